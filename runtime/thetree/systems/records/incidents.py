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
        subject_id = victim_id or facility_id
        notices.notify(
            sim,
            Severity.WARNING,
            definition_id,
            _notice(sim, definition_id, subject_id, has_victim=bool(victim_id)),
            subject_id,
            pause=AutoPause.INJURY if grave else None,
        )
        where = facility.definition_id if facility else ""
        sim.emit(Fact.INCIDENT_CREATED, "incidents", incident.id, incident=definition_id, facility=where)


def _notice(sim: Simulation, definition_id: str, subject_id: str, *, has_victim: bool) -> Message:
    """Tells of an incident by the name of its victim or, if it has none, of its room."""
    definition, name = sim.content.incidents[definition_id], notices.name_of(sim, subject_id)
    if name and has_victim and definition.notice:
        return Message(definition.notice, {"name": name})
    what = Message(definition.display_name)
    return sim.phrase("notice.incident", name=name, what=what) if name else what


def drop_ended(sim: Simulation) -> list[Incident]:
    ended = [incident for incident in sim.state.incidents.values() if incident.ends_at <= sim.now]
    return [sim.journal.pop(sim.state.incidents, incident.id) for incident in ended]
