"""An inspector questions whoever is in a room, and a rumour that reaches them is evidence and a lead."""

from thetree.engine.arithmetic import divide_up
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, EvidenceSource, Inspection, Lead, PatrolStop
from thetree.state.facilities import Facility
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.law import evidence
from thetree.systems.records import notices, personality
from thetree.systems.social import memories, presence, rumours
from treeschema.kinds.balance.society import FULL_STRENGTH
from treeschema.kinds.personality import MIDDLING
from treeschema.scalars import Axis
from treeschema.triggers import Fact


def question(sim: Simulation, inspection: Inspection, facility: Facility) -> None:
    name_key = sim.content.authority_balance.patrol.inspector_name
    for person_id in presence.in_room(sim, facility) if facility.definition_id in sim.content.facilities else ():
        damning = [
            it for it in rumours.tellable_by(sim, person_id) if sim.content.rumours[it.rumour.definition_id].evidence
        ]
        for heard in damning if damning and _will_talk(sim, person_id) else ():
            if told := rumours.tell(sim, heard, INSPECTOR_ID, name_key):
                _record_testimony(sim, inspection, told, heard.telling.name_key)


def _will_talk(sim: Simulation, person_id: str) -> bool:
    balance, staff = sim.content.society_balance.chats, sim.state.workforce.staff.get(person_id)
    loyalty = max(staff.loyalty if staff else 0, memories.regard(sim, person_id))
    odds = balance.questioning_chance * personality.of(sim, person_id)[Axis.SOCIABILITY] // MIDDLING
    return loyalty < balance.loyal_from and passes(sim, Stream.TALK, person_id, odds)


def _record_testimony(sim: Simulation, inspection: Inspection, heard: rumours.Heard, witness_name_key: str) -> None:
    """Files a rumour as evidence. Word of one room counts once in an inspection, however many bring it."""
    rumour = heard.rumour
    definition, place = sim.content.rumours[rumour.definition_id], sim.state.facilities.get(rumour.facility_id)
    severity = divide_up(definition.evidence * rumours.strength(sim, heard), FULL_STRENGTH)
    subject = f"{inspection.id}/{rumour.facility_id or rumour.definition_id}/told"
    node = place.doors[0] if place else sim.state.movement.bodies[INSPECTOR_ID].node
    evidence.add(sim, subject, EvidenceSource.TESTIMONY, "testimony", severity, node, place.id if place else "")
    known = (*inspection.stops, *inspection.searched, *inspection.unreachable)
    if place and not any(stop.facility_id == place.id for stop in known):
        sim.journal.append(inspection.stops, PatrolStop(Lead.TOLD, node, place.id))
    told = sim.phrase("notice.testimony", name=Message(witness_name_key), rumour=Message(definition.display_name))
    notices.notify(sim, Severity.WARNING, "testimony", told, INSPECTOR_ID)
    about = {"rumour": rumour.definition_id, "facility": rumour.place_id, "name_key": witness_name_key}
    sim.emit(Fact.TESTIMONY_GIVEN, "authority", inspection.id, **about)
