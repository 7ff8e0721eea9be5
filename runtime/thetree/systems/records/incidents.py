"""The record of what has gone wrong. Higher systems hear of each incident and see to its consequences."""

from thetree.engine.simulation import Simulation
from thetree.state.incidents import Incident
from thetree.state.message import Message
from thetree.state.notices import AutoPause, Severity
from thetree.state.world import Node
from thetree.systems.records import notices, standing
from treeschema.triggers import Fact


def create(
    sim: Simulation, definition_id: str, node: Node, *, facility_id: str = "", victim_id: str = "", force: int = 100
) -> None:
    definition, facility = sim.content.incidents[definition_id], sim.state.facilities.get(facility_id)
    ends_at = sim.now + definition.lasts_minutes
    incident = Incident(sim.next_id("inc"), definition_id, node, facility_id, victim_id, sim.now, ends_at, force)
    with sim.transaction():
        sim.journal.put(sim.state.incidents, incident.id, incident)
        standing.add_value(sim, "heat", definition.heat)
        staff = sim.state.workforce.staff.get(victim_id)
        grave = staff is not None and staff.health - definition.injury < sim.content.staff_balance.health.unfit
        notice = Message(definition.display_name)
        notices.notify(
            sim,
            Severity.WARNING,
            definition_id,
            notice,
            facility_id or victim_id,
            pause=AutoPause.INJURY if grave else None,
        )
        where = facility.definition_id if facility else ""
        sim.emit(Fact.INCIDENT_CREATED, "incidents", incident.id, incident=definition_id, facility=where)


def drop_ended(sim: Simulation) -> list[Incident]:
    ended = [incident for incident in sim.state.incidents.values() if incident.ends_at <= sim.now]
    return [sim.journal.pop(sim.state.incidents, incident.id) for incident in ended]
