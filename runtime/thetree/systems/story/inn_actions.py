"""The actions by which an event reaches into the running inn."""

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, pick
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.state.guests import GuestState
from thetree.state.message import Message
from thetree.state.story import Actor
from thetree.systems.inn.guests import stay
from thetree.systems.inn.services import interruptions
from thetree.systems.inn.staff import tasks
from thetree.systems.place import movement
from thetree.systems.place.facilities import care, status
from thetree.systems.records import incidents
from treeschema.actions import CreateIncidentArgs, CreateTaskArgs, FacilityChange, FacilityOrder
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.scalars import TaskType


def set_facility_state(sim: Simulation, change: FacilityChange) -> None:
    for facility in _built(sim, change.facility):
        if change.state in (FacilityOrder.BROKEN, FacilityOrder.REPAIRED):
            care.change_durability(
                sim, facility, FULL_DURABILITY * (1 if change.state is FacilityOrder.REPAIRED else -1)
            )
        elif change.for_minutes:
            care.close_by_order(sim, facility, max(facility.closed_until, sim.now + change.for_minutes))
        else:
            if change.state is FacilityOrder.OPEN:
                care.close_by_order(sim, facility, 0)
            care.set_closed(sim, facility, closed=change.state is FacilityOrder.CLOSED)


def create_incident(sim: Simulation, mishap: CreateIncidentArgs, roles: dict[str, Actor]) -> None:
    victim = roles.get(mishap.victim or "")
    body, guest = (
        (sim.state.movement.bodies.get(victim.id), sim.state.guests.get(victim.id)) if victim else (None, None)
    )
    facility = sim.state.facilities.get(guest.facility_id) if guest and guest.state is not GuestState.MOVING else None
    if mishap.facility and not (facility and facility.definition_id == mishap.facility):
        facility = pick(sim, Stream.EVENT, mishap.incident, _built(sim, mishap.facility))
    node = facility.doors[0] if facility else body.node if body else sim.state.world.entrance
    incidents.create(
        sim, mishap.incident, node, facility_id=facility.id if facility else "", victim_id=body.id if body else ""
    )


def create_task(sim: Simulation, chore: CreateTaskArgs) -> None:
    """The same chore is not asked for again while it waits, so that a looping event cannot pile them up."""
    facility = _built(sim, chore.facility)[0] if chore.facility else None
    target_id, goals = (facility.id, facility.staff_doors) if facility else (DOCK, (sim.state.world.entrance,))
    usual = tasks.rules_for(sim, TaskType.CHORE)
    details = {
        "minutes": chore.minutes,
        "priority": usual.priority if chore.priority is None else chore.priority,
        "dangerous": usual.dangerous if chore.dangerous is None else chore.dangerous,
        "skill": chore.skill,
        "skill_min": chore.required_skill_min,
        "role_ids": (chore.role,) if chore.role else (),
        "subject_id": chore.then_event or "",
    }
    waiting = (
        it
        for it in sim.state.workforce.tasks.values()
        if (it.type, it.target_id, it.staff_id) == (TaskType.CHORE, target_id, "")
    )
    if not any(all(getattr(task, name) == value for name, value in details.items()) for task in waiting):
        tasks.create(sim, TaskType.CHORE, target_id, goals, **details)


def teleport(sim: Simulation, actor: Actor | None) -> None:
    body = actor and sim.state.movement.bodies.get(actor.id)
    if not body:
        name = Message(actor.name_key if actor else sim.phrases.story.someone)
        raise RefusedError(Refusal(ResultCode.NOT_FOUND, Message(sim.phrases.reason.exists, {"name": name})))
    if staff := sim.state.workforce.staff.get(body.id):
        tasks.release(sim, staff)
    elif (guest := sim.state.guests.get(body.id)) and guest.state is not GuestState.INCAPACITATED:
        interruptions.withdraw(sim, guest, interruptions.Cause.WALKED_OUT, gives_up_bed=False)
        stay.enter(sim, guest, GuestState.DECIDING)
    movement.teleport_to_entrance(sim, body)


def _built(sim: Simulation, definition_id: str) -> list[Facility]:
    if found := status.built(sim, definition_id):
        return found
    name = Message(sim.content.facilities[definition_id].display_name)
    raise RefusedError(Refusal(ResultCode.NOT_FOUND, Message(sim.phrases.reason.exists, {"name": name})))
