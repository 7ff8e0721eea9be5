"""The actions by which an event reaches into the running inn."""

from collections.abc import Callable

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, pick
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.state.guests import GuestState
from thetree.state.standing import Modifier
from thetree.state.story import Payment
from thetree.systems.inn import hazards
from thetree.systems.inn.economy import demand
from thetree.systems.inn.guests import stay
from thetree.systems.inn.services import interruptions
from thetree.systems.inn.services.interruptions import Interruption
from thetree.systems.inn.staff import tasks
from thetree.systems.law import inspections, raids, responses
from thetree.systems.place import movement
from thetree.systems.place.facilities import care, status
from thetree.systems.records import accounts, incidents, inventory, ledger, standing
from thetree.systems.story import law_answers, limits, values
from thetree.systems.story.actions.executor import ActionRun, absent, apply, apply_all
from thetree.systems.story.limits import Limit
from treeschema import actions as schema
from treeschema.actions import FacilityOrder, RoomOrder
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.scalars import MINUTES_PER_DAY, LedgerCategory, TaskType
from treeschema.space import Shape

_STRUCK_FIRST: dict[RoomOrder, Callable[[Facility], int]] = {
    RoomOrder.RANDOM: lambda _: 0,
    RoomOrder.BUSIEST: lambda it: -len(it.services) - len(it.queue),
    RoomOrder.MOST_WORN: lambda it: it.durability,
    RoomOrder.HIGHEST: lambda it: -it.y,
    RoomOrder.LOWEST: lambda it: it.y,
}


@apply.register
def _add_value(action: schema.AddValue, sim: Simulation, run: ActionRun) -> None:
    for name, amount in [(name, run.number(sim, it)) for name, it in action.add_value]:
        values.add(sim, name, amount)
    limits.require_small(sim, sim.state.goods.materials, sim.state.standing.faith_lifetime)


@apply.register
def _add_ledger_entry(action: schema.AddLedgerEntry, sim: Simulation, run: ActionRun) -> None:
    payment = action.add_ledger_entry
    limits.require_room_in_the_books(sim)
    if (gold := run.number(sim, payment.gold)) >= 0:
        category = payment.category or LedgerCategory.REVENUE
        number = ledger.earn(sim, gold, category, source=run.event_id)
    else:
        category = payment.category or LedgerCategory.COST_OF_GOODS
        pay = ledger.pay if payment.if_short is schema.IfShort.FAIL else ledger.pay_or_owe
        number = pay(sim, -gold, category, source=run.event_id)
    # The books balance, so cash and debt are bounded by what has been gained and spent under each category.
    limits.require_small(sim, ledger.balance(sim, accounts.result_account(category)))
    sim.journal.append(run.payments, Payment(number, gold, category))


@apply.register
def _add_or_remove_item(action: schema.AddOrRemoveItem, sim: Simulation, run: ActionRun) -> None:
    change = action.add_or_remove_item
    if (count := run.number(sim, change.count)) >= 0:
        lots = [it.item_id for it in inventory.stacks(sim, DOCK)]
        limits.require_room(sim, Limit.GOODS, lots.count(change.item), len(lots))
        inventory.create(sim, DOCK, change.item, count)
    else:
        inventory.take(sim, {change.item: -count})


@apply.register
def _add_modifier(action: schema.AddModifier, sim: Simulation, run: ActionRun) -> None:
    modifier = action.add_modifier
    ends_at = sim.now + run.number(sim, modifier.for_days) * MINUTES_PER_DAY + run.number(sim, modifier.for_minutes)
    standing.add_modifier(sim, Modifier(modifier.target, run.number(sim, modifier.percent), modifier.tag, ends_at))
    demand.recompute(sim)
    status.refresh_all(sim)


@apply.register
def _set_facility_state(action: schema.SetFacilityState, sim: Simulation, run: ActionRun) -> None:
    change = action.set_facility_state
    for facility in _built(sim, change.facility):
        if change.state in (FacilityOrder.BROKEN, FacilityOrder.REPAIRED):
            care.change_durability(
                sim, facility, FULL_DURABILITY * (1 if change.state is FacilityOrder.REPAIRED else -1)
            )
        elif change.for_minutes:
            care.close_by_order(
                sim, facility, max(facility.closed_until, sim.now + run.number(sim, change.for_minutes))
            )
        else:
            if change.state is FacilityOrder.OPEN:
                care.close_by_order(sim, facility, 0)
            care.set_closed(sim, facility, closed=change.state is FacilityOrder.CLOSED)


@apply.register
def _create_incident(action: schema.CreateIncident, sim: Simulation, run: ActionRun) -> None:
    wanted = action.create_incident
    on_record = [it.definition_id for it in sim.state.incidents.values()]
    limits.require_room(sim, Limit.INCIDENTS, on_record.count(wanted.incident), len(on_record))
    victim = run.roles.get(wanted.victim or "")
    body, guest = (
        (sim.state.movement.bodies.get(victim.id), sim.state.guests.get(victim.id)) if victim else (None, None)
    )
    facility = sim.state.facilities.get(guest.facility_id) if guest and guest.state is not GuestState.MOVING else None
    if wanted.facility and not (facility and facility.definition_id == wanted.facility):
        facility = pick(sim, Stream.EVENT, wanted.incident, _built(sim, wanted.facility))
    node = facility.doors[0] if facility else body.node if body else sim.state.world.entrance
    incidents.create(
        sim, wanted.incident, node, facility_id=facility.id if facility else "", victim_id=body.id if body else ""
    )


@apply.register
def _strike_rooms(action: schema.StrikeRooms, sim: Simulation, run: ActionRun) -> None:
    strike, definitions = action.strike_rooms, sim.content.facilities
    rooms = [
        it
        for it in hazards.open_to(sim, strike.incident)
        if (definition := definitions.get(it.definition_id))
        and strike.facility in (None, it.definition_id)
        and strike.tag in (None, *definition.tags)
        and Shape(it.x, it.y, it.width, it.height, (), ()).fits(strike.zone)
    ]
    order, force = _STRUCK_FIRST[strike.first], run.number(sim, strike.force)
    for _ in range(min(len(rooms), run.number(sim, strike.count))):
        on_record = [it.definition_id for it in sim.state.incidents.values()]
        limits.require_room(sim, Limit.INCIDENTS, on_record.count(strike.incident), len(on_record))
        first = min(map(order, rooms))
        room = pick(sim, Stream.EVENT, strike.incident, [it for it in rooms if order(it) == first])
        rooms = [it for it in rooms if it is not room]
        incidents.create(sim, strike.incident, room.doors[0], facility_id=room.id, force=force)


@apply.register
def _create_task(action: schema.CreateTask, sim: Simulation, run: ActionRun) -> None:
    """The same chore is not asked for again while it waits, so that a looping event cannot pile them up."""
    chore = action.create_task
    facility = _built(sim, chore.facility)[0] if chore.facility else None
    target_id, goals = (facility.id, facility.staff_doors) if facility else (DOCK, (sim.state.world.entrance,))
    usual = tasks.rules_for(sim, TaskType.CHORE)
    details = {
        "minutes": run.number(sim, chore.minutes),
        "priority": usual.priority if chore.priority is None else run.number(sim, chore.priority),
        "dangerous": usual.dangerous if chore.dangerous is None else chore.dangerous,
        "skill": chore.skill,
        "skill_min": run.number(sim, chore.required_skill_min),
        "role_ids": (chore.role,) if chore.role else (),
        "subject_id": chore.then_event or "",
    }
    chores = [it for it in sim.state.workforce.tasks.values() if it.type is TaskType.CHORE]
    waiting = [
        it for it in chores if (it.target_id, it.subject_id, it.staff_id) == (target_id, details["subject_id"], "")
    ]
    if not any(all(getattr(task, name) == value for name, value in details.items()) for task in waiting):
        limits.require_room(sim, Limit.CHORES, len(waiting), len(chores))
        tasks.create(sim, TaskType.CHORE, target_id, goals, **details)


@apply.register
def _teleport_entity_for_recovery(action: schema.TeleportEntityForRecovery, sim: Simulation, run: ActionRun) -> None:
    actor = run.roles.get(action.teleport_entity_for_recovery.actor)
    body = actor and sim.state.movement.bodies.get(actor.id)
    if not body:
        raise absent(sim, actor.name_key if actor else sim.phrase("story.someone").key)
    if staff := sim.state.workforce.staff.get(body.id):
        tasks.release(sim, staff)
    elif (guest := sim.state.guests.get(body.id)) and guest.state is not GuestState.INCAPACITATED:
        interruptions.withdraw(sim, guest, Interruption.WALKED_OUT, gives_up_bed=False)
        stay.enter(sim, guest, GuestState.DECIDING)
    movement.teleport_to_entrance(sim, body)


@apply.register
def _start_inspection(action: schema.StartInspection, sim: Simulation, run: ActionRun) -> None:
    inspections.schedule(sim, sim.now + run.number(sim, action.start_inspection.after_minutes))
    limits.summon(sim, run.event_id)


@apply.register
def _start_raid(action: schema.StartRaid, sim: Simulation, run: ActionRun) -> None:
    raids.schedule(sim, action.start_raid, sim.now)
    limits.summon(sim, run.event_id)


@apply.register
def _try_response(action: schema.TryResponse, sim: Simulation, run: ActionRun) -> None:
    if refusal := law_answers.untimely(sim, action.try_response):
        raise RefusedError(refusal)
    response = sim.content.responses[action.try_response]
    works = responses.attempt(sim, action.try_response, law_answers.odds_of(sim, response))
    if result := response.result if works else response.failure_result:
        sim.journal.append(run.results, result)
    apply_all(sim, response.actions if works else (), run)


def _built(sim: Simulation, definition_id: str) -> list[Facility]:
    if found := status.built(sim, definition_id):
        return found
    raise absent(sim, sim.content.facilities[definition_id].display_name)
