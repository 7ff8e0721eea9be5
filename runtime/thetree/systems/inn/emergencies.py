"""What an incident does to the people and the building."""

from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility
from thetree.state.guests import Departure, Guest, GuestState
from thetree.state.incidents import Incident
from thetree.systems.inn import behaviour
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.staff import abilities, duty, vitals
from thetree.systems.place import environment
from thetree.systems.place.facilities import care
from thetree.systems.records import accounts, incidents, ledger
from treeschema.kinds.incident import Incident as Definition


def on_incident(sim: Simulation, fact: DomainEvent) -> None:
    incident = sim.state.incidents[fact.entity_ids[0]]
    definition, facility = sim.content.incidents[incident.definition_id], sim.state.facilities.get(incident.facility_id)
    environment.incident_changed(sim, incident)
    if guest := sim.state.guests.get(incident.victim_id):
        _harm_guest(sim, guest, definition)
    elif definition.injury and (victim := sim.state.workforce.staff.get(incident.victim_id)):
        vitals.hurt(sim, victim, definition.injury)
    _affect_staff_there(sim, incident, definition, facility)
    if facility:
        for service in facility.services:
            service.saw_danger |= bool(definition.injury or definition.evacuation_minutes)
        if definition.evacuation_minutes:
            care.evacuate(sim, facility, sim.now + definition.evacuation_minutes)
        care.change_durability(sim, facility, -definition.facility_damage * 10)
    if definition.evacuates_inn:
        _evacuate_inn(sim, sim.now + definition.evacuation_minutes)


def clear_ended(sim: Simulation) -> None:
    for incident in incidents.drop_ended(sim):
        environment.incident_changed(sim, incident)


def _harm_guest(sim: Simulation, guest: Guest, definition: Definition) -> None:
    stolen = ledger.Posting(
        accounts.guest_wallet(guest.id), accounts.SYSTEM_SINK, min(definition.stolen_gold, stay.purse(sim, guest))
    )
    ledger.post(sim, accounts.TRANSFER, stolen, source=guest.id, memo="stolen")
    guest.health = max(0, guest.health - definition.injury)
    guest.injury, guest.illness = (
        min(100, guest.injury + definition.injury),
        min(100, guest.illness + definition.illness),
    )
    needs.retune(sim, guest)
    if not guest.health and guest.state is not GuestState.INCAPACITATED:
        behaviour.collapse(sim, guest)
        node = sim.state.movement.bodies[guest.id].node
        incidents.create(sim, sim.content.guest_balance.mishaps.collapse, node, victim_id=guest.id)


def _affect_staff_there(sim: Simulation, incident: Incident, definition: Definition, facility: Facility | None) -> None:
    nodes = (incident.node, *facility.staff_doors) if facility else (incident.node,)
    for staff in sim.state.workforce.staff.values():
        body = sim.state.movement.bodies.get(staff.id)
        if body and (body.node in nodes or definition.evacuates_inn):
            abilities.add_stress(sim, staff, definition.staff_stress)
            if definition.evacuation_minutes:
                duty.flee(sim, staff, sim.now + sim.content.staff_balance.health.flee_minutes)


def _evacuate_inn(sim: Simulation, until: int) -> None:
    visitors = sim.state.visitors
    visitors.evacuated_until = max(visitors.evacuated_until, until)
    for guest in sim.state.guests.values():
        behaviour.send_away(sim, guest, Departure.DANGER)
