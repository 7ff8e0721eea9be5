"""What the player can try against an inspection or a raid."""

from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, EvidenceSource, Inspection, InspectionState, Raid
from thetree.systems.law import evidence, inspections, raids
from thetree.systems.place.facilities import care
from thetree.systems.records import standing
from treeschema.kinds.law import Response, ResponseEffect

_BEFORE_THE_PATROL_ENDS = (InspectionState.ARRIVING, InspectionState.CHECK_IN, InspectionState.PATROLLING)
_BEFORE_THE_VERDICT = (*_BEFORE_THE_PATROL_ENDS, InspectionState.REVIEWING)
_TIMELY = {
    ResponseEffect.SHOW_PAPERS: _BEFORE_THE_PATROL_ENDS,
    ResponseEffect.REMEDY: (InspectionState.PATROLLING, InspectionState.REVIEWING),
    ResponseEffect.NEGOTIATE: (InspectionState.PATROLLING, InspectionState.REVIEWING),
    ResponseEffect.BRIBE: (InspectionState.SCHEDULED, *_BEFORE_THE_VERDICT),
    ResponseEffect.CONCEAL: (InspectionState.SCHEDULED, *_BEFORE_THE_PATROL_ENDS),
    ResponseEffect.ASK_TO_LEAVE: _BEFORE_THE_PATROL_ENDS,
    ResponseEffect.RESIST: _BEFORE_THE_VERDICT,
}


def occasion_for(sim: Simulation, response: Response) -> Inspection | Raid | None:
    """Gives the inspection or raid that a response would answer, if this is a time for it."""
    if response.effect is ResponseEffect.PAY_OFF:
        raid = sim.state.authority.raid
        return raid if raid and not raid.retreating else None
    inspection = inspections.under_way(sim)
    return inspection if inspection and inspection.state in _TIMELY[response.effect] else None


def attempt(sim: Simulation, response_id: str) -> bool:
    """Tries a response whose cost has been paid, and says whether it worked."""
    response = sim.content.responses[response_id]
    occasion = occasion_for(sim, response)
    assert occasion
    sim.journal.append(occasion.responses, response_id)
    works = passes(sim, Stream.AUTHORITY, response_id, response.success_percent)
    if not works:
        standing.add_value(sim, "heat", response.failure_heat)
        body = sim.state.movement.bodies.get(INSPECTOR_ID)
        node = body.node if body else sim.state.world.entrance
        evidence.add(
            sim, f"{occasion.id}/{response_id}", EvidenceSource.CONDUCT, "conduct", response.failure_evidence, node
        )
    if isinstance(occasion, Raid):
        if works:
            raids.turn_back(sim, occasion, for_good=True)
    elif response.effect is ResponseEffect.RESIST:
        evidence.weaken(sim, response.power * works)
        inspections.end_early(sim, occasion, InspectionState.HOSTILE)
        raids.schedule_law_raid(sim)
    elif works:
        _take_effect(sim, sim.journal.edit(occasion), response)
    return works


def _take_effect(sim: Simulation, inspection: Inspection, response: Response) -> None:
    match response.effect:
        case ResponseEffect.SHOW_PAPERS:
            inspection.patrol_ends_at -= sim.content.authority_balance.patrol.budget_minutes * response.power // 100
        case ResponseEffect.CONCEAL:
            inspection.concealment += response.power
        case ResponseEffect.ASK_TO_LEAVE:
            inspections.end_early(sim, inspection, InspectionState.INTERRUPTED)
        case ResponseEffect.BRIBE if inspection.state is InspectionState.SCHEDULED:
            inspections.end_early(sim, inspection, InspectionState.CANCELLED)
        case _:
            found = (
                {it.facility_id for it in evidence.standing_against(sim)}
                if response.effect is ResponseEffect.REMEDY
                else set()
            )
            for facility_id in sorted(found & sim.state.facilities.keys()):
                care.set_closed(sim, sim.state.facilities[facility_id], closed=True)
            evidence.weaken(sim, response.power)
