"""What the player can try against an inspection or a raid."""

from msgspec.structs import replace

from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, EvidenceSource, Inspection, InspectionState, Raid
from thetree.state.facilities import Facility
from thetree.systems.law import evidence, inspections, raids, verdicts
from thetree.systems.place.facilities import care
from thetree.systems.records import standing
from treeschema.kinds.law import Objective, Response, ResponseEffect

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
    if response.effect.answers_a_raid:
        raid = sim.state.authority.raid
        return raid if raid and _is_of_use(sim, raid, response.effect) else None
    inspection = inspections.under_way(sim)
    return inspection if inspection and inspection.state in _TIMELY[response.effect] else None


def _is_of_use(sim: Simulation, raid: Raid, effect: ResponseEffect) -> bool:
    if raid.retreating or effect is ResponseEffect.PAY_OFF or raids.has_begun(raid):
        return effect is ResponseEffect.PAY_OFF and not raid.retreating
    if effect is ResponseEffect.HIDE_TAKINGS:
        return raids.target_of(sim, raid)[0] is Objective.GOLD
    return effect is not ResponseEffect.SHUT_ROOMS or bool(rooms_shut_by(sim, effect))


def rooms_shut_by(sim: Simulation, effect: ResponseEffect) -> list[Facility]:
    rooms = sim.state.facilities.values()
    if effect is ResponseEffect.SHUT_ROOMS:
        return [it for it in rooms if evidence.is_illicit(sim, it)]
    found = {it.facility_id for it in evidence.standing_against(sim)} if effect is ResponseEffect.REMEDY else set()
    return [it for it in rooms if it.id in found]


def raid_after(sim: Simulation, raid: Raid, response: Response) -> Raid:
    """Gives a copy of a raid as it would be if this response worked."""
    match response.effect:
        case ResponseEffect.HIRE_GUARDS:
            return replace(raid, hired=raid.hired + raids.strongest(sim, raid) * response.power // 100)
        case ResponseEffect.HIDE_TAKINGS:
            return replace(raid, hidden_percent=100 - (100 - raid.hidden_percent) * (100 - response.power) // 100)
        case ResponseEffect.SHUT_ROOMS:
            return replace(raid, strength_percent=raid.strength_percent * (100 - response.power) // 100)
    return replace(raid, retreating=True, wave=len(sim.content.raids[raid.definition_id].waves))


def attempt(sim: Simulation, response_id: str, success_percent: int) -> bool:
    """Tries a response whose cost has been paid, and says whether it worked."""
    response = sim.content.responses[response_id]
    occasion = occasion_for(sim, response)
    assert occasion
    sim.journal.append(occasion.responses, response_id)
    works = passes(sim, Stream.AUTHORITY, response_id, success_percent)
    levy = verdicts.fine_at_stake(sim) * response.levy_percent // 100
    if not works:
        standing.add_value(sim, "heat", response.failure_heat)
        body = sim.state.movement.bodies.get(INSPECTOR_ID)
        node = body.node if body else sim.state.world.entrance
        evidence.add(
            sim, f"{occasion.id}/{response_id}", EvidenceSource.CONDUCT, "conduct", response.failure_evidence, node
        )
    if isinstance(occasion, Raid):
        if works and response.effect is ResponseEffect.PAY_OFF:
            raids.turn_back(sim, occasion, for_good=True)
        elif works:
            after, raid = raid_after(sim, occasion, response), sim.journal.edit(occasion)
            raid.hired, raid.hidden_percent = after.hired, after.hidden_percent
            raid.strength_percent = after.strength_percent
            _shut(sim, response)
    elif response.effect is ResponseEffect.RESIST:
        evidence.weaken(sim, response.power * works)
        inspections.end_early(sim, occasion, InspectionState.HOSTILE)
        raids.schedule_law_raid(sim, levy)
    elif works:
        _take_effect(sim, sim.journal.edit(occasion), response)
        if response.ends_inspection and occasion.state in (InspectionState.SCHEDULED, *_BEFORE_THE_VERDICT):
            inspections.end_early(sim, occasion, InspectionState.INTERRUPTED)
    return works


def _shut(sim: Simulation, response: Response) -> None:
    for room in rooms_shut_by(sim, response.effect):
        if response.closure_minutes:
            care.close_by_order(sim, room, max(room.closed_until, sim.now + response.closure_minutes))
        else:
            care.set_closed(sim, room, closed=True)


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
            _shut(sim, response)
            evidence.weaken(sim, response.power)
