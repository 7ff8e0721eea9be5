"""The inn and the law: the odds, the inspection and its evidence, and raids."""

from msgspec import Struct

from thetree.engine.grid import cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections.progress import why_not
from thetree.projections.words import Translator
from thetree.state.authority import Evidence, Inspection, InspectionState, Raid, Resolution
from thetree.systems.law import evidence, inspections, raid_forecast, raids, responses, verdicts
from thetree.systems.story import law_answers, readers
from treeschema.commands import ScheduleInspectionResponse
from treeschema.kinds.law import Response, ResponseEffect
from treeschema.space import Cell, Layer


class EvidenceLine(Struct, frozen=True):
    text: str
    points: int
    facility_id: str
    cell: Cell
    layer: Layer
    found_at: int
    answered_for: bool


class InspectionView(Struct, frozen=True):
    state: str
    status: str
    has_arrived: bool
    patrol_ends_at: int | None
    trail: tuple[tuple[Cell, Layer], ...]
    """Where the inspector has walked."""
    searched: tuple[Cell, ...]


class RaidView(Struct, frozen=True):
    name: str
    has_begun: bool
    comes_at: int
    likely_loss: int
    retreating: bool
    wave: int
    waves: int
    round: int
    strength: int
    full_strength: int
    door: int
    defenders: int
    defense: tuple[tuple[str, int], ...]
    facility_id: str
    gold_lost: int


class LawVisits(Struct, frozen=True):
    inspection: InspectionView | None
    """The one that is coming or under way, or the last."""
    raid: RaidView | None


class ResponseLine(Struct, frozen=True):
    response_id: str
    effect: ResponseEffect
    name: str
    description: str
    success_percent: int
    gold: int
    influence: int
    reputation: int
    action_points: int
    failure_heat: int
    failure_evidence: int
    rooms_shut: int
    shut_until: int | None
    """When those rooms may open again, if the player cannot reopen them at will."""
    levy: int
    """What the raid that it brings would come to collect."""
    loss_after: int | None
    """What the raid would be likely to cost if it worked, where it answers one."""
    unavailable_because: str | None


class Law(Struct, frozen=True):
    chance_percent: int
    """The chance of an inspection, if one were drawn now."""
    inspection_level: int
    convictions: int
    case_due_at: int | None
    evidence_points: int
    fine_at_stake: int
    likely_verdict: str
    """What the evidence so far would lead to."""
    evidence: tuple[EvidenceLine, ...]
    inspection: InspectionView | None
    """The one that is coming or under way, or the last."""
    verdicts: tuple[tuple[int, str], ...]
    """The minute and words of each, latest first."""
    raid: RaidView | None
    responses: tuple[ResponseLine, ...]
    """Every response is listed, with any reason that it cannot be tried."""


def visitors(sim: Simulation, words: Translator) -> LawVisits:
    inspection, raid = sim.state.authority.inspection, sim.state.authority.raid
    return LawVisits(_inspection(words, inspection) if inspection else None, _raid(sim, words, raid) if raid else None)


def law(sim: Simulation, words: Translator) -> Law:
    authority, points = sim.state.authority, evidence.points(sim)
    fine = points * sim.content.authority_balance.penalties.fine_per_point
    at_stake, visiting = verdicts.fine_at_stake(sim), visitors(sim, words)
    return Law(
        chance_percent=inspections.chance_percent(sim),
        inspection_level=authority.inspection_level,
        convictions=authority.convictions,
        case_due_at=min((case.due_at for case in authority.cases), default=None),
        evidence_points=points,
        fine_at_stake=at_stake,
        likely_verdict=words.phrase(f"verdict.{verdicts.verdict_for(sim, points)}", gold=fine),
        evidence=tuple(_evidence(words, it) for it in authority.evidence.values() if it.expires_at > sim.now),
        inspection=visiting.inspection,
        verdicts=tuple((it.minute, _verdict(words, it)) for it in reversed(authority.resolutions)),
        raid=visiting.raid,
        responses=tuple(_response(sim, words, key, it, at_stake) for key, it in sim.content.responses.items()),
    )


def _response(sim: Simulation, words: Translator, key: str, it: Response, fine_at_stake: int) -> ResponseLine:
    occasion = None if law_answers.untimely(sim, key) else responses.occasion_for(sim, it)
    after = responses.raid_after(sim, occasion, it) if isinstance(occasion, Raid) else None
    return ResponseLine(
        response_id=key,
        effect=it.effect,
        name=words.text(it.display_name),
        description=words.say(readers.story_text(sim, it.description)),
        success_percent=law_answers.odds_of(sim, it),
        **law_answers.price_of(sim, it),
        failure_heat=it.failure_heat,
        failure_evidence=it.failure_evidence,
        rooms_shut=len(responses.rooms_shut_by(sim, it.effect)),
        shut_until=sim.now + it.closure_minutes if it.closure_minutes else None,
        levy=fine_at_stake * it.levy_percent // 100,
        loss_after=raid_forecast.loss(sim, after) if after else None,
        unavailable_because=why_not(sim, words, ScheduleInspectionResponse(response=key)),
    )


def _evidence(words: Translator, it: Evidence) -> EvidenceLine:
    text = words.phrase(f"finding.{it.finding}")
    return EvidenceLine(
        text, it.severity, it.facility_id, cell_of(it.node), layer_of(it.node), it.found_at, bool(it.resolution_id)
    )


def _verdict(words: Translator, it: Resolution) -> str:
    verdict = words.phrase(f"verdict.{it.verdict}", gold=it.fine)
    ending = it.ended_early and words.phrase(f"inspection.{it.ended_early}")
    return f"{verdict} ({ending})" if ending else verdict


def _inspection(words: Translator, it: Inspection) -> InspectionView:
    return InspectionView(
        state=it.state.value,
        status=words.phrase(f"inspection.{it.state}"),
        has_arrived=it.state not in (InspectionState.SCHEDULED, InspectionState.CANCELLED),
        patrol_ends_at=it.patrol_ends_at if it.state is InspectionState.PATROLLING else None,
        trail=tuple((cell_of(node), layer_of(node)) for node in it.trail),
        searched=tuple(cell_of(stop.node) for stop in it.searched),
    )


def _raid(sim: Simulation, words: Translator, it: Raid) -> RaidView:
    definition = sim.content.raids[it.definition_id]
    guards = raids.defenders(sim) if raids.has_begun(it) else raids.expected_guards(sim, it)
    target = raids.target_of(sim, it)[1]
    return RaidView(
        name=words.text(definition.display_name),
        has_begun=raids.has_begun(it),
        comes_at=it.until,
        likely_loss=raid_forecast.loss(sim, it),
        retreating=it.retreating,
        wave=min(it.wave + 1, len(definition.waves)),
        waves=len(definition.waves),
        round=it.round,
        strength=max(0, it.strength) if raids.has_begun(it) else raid_forecast.strength(sim, it),
        full_strength=raids.strength_of(it, raids.wave_of(sim, it)),
        door=it.door,
        defenders=len(guards),
        defense=tuple(
            (words.phrase(f"defense.{name}"), points)
            for name, points in raids.defense_parts(sim, it, guards).items()
            if points
        ),
        facility_id=target.id if target else "",
        gold_lost=it.gold_lost,
    )
