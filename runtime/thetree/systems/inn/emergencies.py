"""What an incident does to the people and the building."""

from thetree.engine.arithmetic import scale
from thetree.engine.randomness import Stream, draw, passes
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility
from thetree.state.guests import Departure, Guest, GuestState
from thetree.state.incidents import Incident
from thetree.systems.inn import behaviour, hazards
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.staff import abilities, duty, tasks, vitals
from thetree.systems.place import environment
from thetree.systems.place.facilities import care
from thetree.systems.records import accounts, incidents, inventory, ledger
from treeschema.kinds.incident import Incident as Definition
from treeschema.kinds.incident import Spread
from treeschema.scalars import TaskType
from treeschema.triggers import Fact
from treeschema.values import ENDLESS


def on_incident(sim: Simulation, fact: DomainEvent) -> None:
    incident = sim.state.incidents[fact.entity_ids[0]]
    definition, facility = sim.content.incidents[incident.definition_id], sim.state.facilities.get(incident.facility_id)
    environment.incident_changed(sim, incident)
    force = hazards.force_in(sim, definition, facility, incident.force)
    if guest := sim.state.guests.get(incident.victim_id):
        _harm_guest(sim, guest, definition, force)
    elif definition.injury and (victim := sim.state.workforce.staff.get(incident.victim_id)):
        vitals.hurt(sim, victim, scale(definition.injury, [force]))
    _affect_staff_there(sim, incident, definition, facility, force)
    if facility:
        _harm_room(sim, incident, definition, facility, force)
        if spread := definition.spread:
            work = {"minutes": spread.work_minutes, "priority": spread.priority, "dangerous": True}
            chore = tasks.create(sim, TaskType.CHORE, facility.id, facility.staff_doors, **work)
            sim.journal.edit(incident).task_id, incident.next_round_at = chore.id, sim.now + spread.round_minutes
    if definition.evacuates_inn:
        _evacuate_inn(sim, sim.now + definition.evacuation_minutes)


def run(sim: Simulation) -> None:
    """Ends what has been dealt with or has had its time, and gives what still spreads its round."""
    for incident in [it for it in sim.state.incidents.values() if 0 < it.next_round_at <= sim.now]:
        definition, room = sim.content.incidents[incident.definition_id], sim.state.facilities.get(incident.facility_id)
        spread, untended = definition.spread, incident.task_id in sim.state.workforce.tasks
        in_time = spread and sim.now <= incident.created_at + spread.rounds * spread.round_minutes
        if spread and in_time and untended and room and room.durability:
            _round(sim, incident, definition, spread, room)
        else:
            _stop(sim, incident)
    for incident in incidents.drop_ended(sim):
        _stop(sim, incident)
        environment.incident_changed(sim, incident)
    dates = [at for it in sim.state.incidents.values() for at in (it.next_round_at, it.ends_at) if at]
    sim.naps.sleep(run, Fact.INCIDENT_CREATED, until=min(dates, default=ENDLESS))


def _round(sim: Simulation, incident: Incident, definition: Definition, spread: Spread, room: Facility) -> None:
    sim.journal.edit(incident).next_round_at = sim.now + spread.round_minutes
    force = hazards.force_in(sim, definition, room, incident.force)
    _harm_room(sim, incident, definition, room, scale(force, [spread.harm_percent]))
    passed_on = scale(incident.force, [spread.force_percent])
    for other in hazards.open_to(sim, incident.definition_id):
        if hazards.cells_between(room, other) <= spread.reach_cells:
            chance = scale(spread.chance, [hazards.force_in(sim, definition, other, passed_on)])
            if passes(sim, Stream.EVENT, incident.definition_id, chance):
                incidents.create(sim, incident.definition_id, other.doors[0], facility_id=other.id, force=passed_on)


def _stop(sim: Simulation, incident: Incident) -> None:
    if chore := sim.state.workforce.tasks.get(incident.task_id):
        tasks.cancel(sim, chore)
    sim.journal.edit(incident).task_id, incident.next_round_at = "", 0


def _harm_room(sim: Simulation, incident: Incident, definition: Definition, room: Facility, force: int) -> None:
    for service in room.services:
        service.saw_danger |= bool(definition.injury or definition.evacuation_minutes)
    for key in [it.guest_id for it in (*room.services, *room.queue)] if definition.harms_everyone else ():
        if key != incident.victim_id:
            _harm_guest(sim, sim.state.guests[key], definition, _with_luck(sim, incident, force))
    if lost := min(100, scale(definition.goods_lost_percent, [force])):
        for item_id, count in sorted(inventory.available_in(sim, room.id).items()):
            inventory.use_up(sim, room.id, item_id, count * lost // 100)
    if definition.evacuation_minutes:
        care.evacuate(sim, room, sim.now + scale(definition.evacuation_minutes, [force]))
    care.change_durability(sim, room, -scale(definition.facility_damage * 10, [force]))


def _with_luck(sim: Simulation, incident: Incident, force: int) -> int:
    return scale(force, [draw(sim, Stream.EVENT, incident.definition_id, 50, 150)])


def _harm_guest(sim: Simulation, guest: Guest, definition: Definition, force: int) -> None:
    injury, illness = scale(definition.injury, [force]), scale(definition.illness, [force])
    stolen = ledger.Posting(
        accounts.guest_wallet(guest.id), accounts.SYSTEM_SINK, min(definition.stolen_gold, stay.purse(sim, guest))
    )
    ledger.post(sim, accounts.TRANSFER, stolen, source=guest.id, memo="stolen")
    guest.health = max(0, guest.health - injury)
    guest.injury, guest.illness = min(100, guest.injury + injury), min(100, guest.illness + illness)
    needs.retune(sim, guest)
    if not guest.health and guest.state is not GuestState.INCAPACITATED:
        behaviour.collapse(sim, guest)
        node = sim.state.movement.bodies[guest.id].node
        incidents.create(sim, sim.content.guest_balance.mishaps.collapse, node, victim_id=guest.id)


def _affect_staff_there(
    sim: Simulation, incident: Incident, definition: Definition, facility: Facility | None, force: int
) -> None:
    nodes = (incident.node, *facility.staff_doors) if facility else (incident.node,)
    for staff in sim.state.workforce.staff.values():
        body = sim.state.movement.bodies.get(staff.id)
        if body and (body.node in nodes or definition.evacuates_inn):
            abilities.add_stress(sim, staff, definition.staff_stress)
            if definition.evacuation_minutes:
                duty.flee(sim, staff, sim.now + sim.content.staff_balance.health.flee_minutes)
            if (
                definition.harms_everyone
                and definition.injury
                and body.node in nodes
                and staff.id != incident.victim_id
            ):
                vitals.hurt(sim, staff, scale(definition.injury, [_with_luck(sim, incident, force)]))


def _evacuate_inn(sim: Simulation, until: int) -> None:
    visitors = sim.state.visitors
    visitors.evacuated_until = max(visitors.evacuated_until, until)
    for guest in sim.state.guests.values():
        behaviour.send_away(sim, guest, Departure.DANGER)
