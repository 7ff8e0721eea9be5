"""The inn and the law: the odds, the inspection and its evidence, and raids."""

from dataclasses import dataclass

from thetree.engine.grid import cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections.progress import why_not
from thetree.projections.words import Translator
from thetree.state.authority import Evidence, Inspection, InspectionState, Raid, Resolution
from thetree.systems.law import evidence, inspections, raids, verdicts
from thetree.systems.story import readers
from treeschema.commands import ScheduleInspectionResponse
from treeschema.kinds.law import ResponseEffect
from treeschema.space import Cell, Layer


@dataclass(frozen=True, slots=True)
class EvidenceLine:
    text: str
    points: int
    facility_id: str
    cell: Cell
    layer: Layer
    found_at: int
    answered_for: bool


@dataclass(frozen=True, slots=True)
class InspectionView:
    state: str
    status: str
    has_arrived: bool
    patrol_ends_at: int | None
    trail: tuple[tuple[Cell, Layer], ...]
    """Where the inspector has walked."""
    searched: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class RaidView:
    name: str
    has_begun: bool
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


@dataclass(frozen=True, slots=True)
class ResponseLine:
    response_id: str
    effect: ResponseEffect
    name: str
    description: str
    success_percent: int
    gold: int
    influence: int
    action_points: int
    failure_heat: int
    unavailable_because: str | None


@dataclass(frozen=True, slots=True)
class Law:
    chance_percent: int
    """The chance of an inspection, if one were drawn now."""
    inspection_level: int
    convictions: int
    case_due_at: int | None
    evidence_points: int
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


def law(sim: Simulation, words: Translator) -> Law:
    authority, points = sim.state.authority, evidence.points(sim)
    fine = points * sim.content.authority_balance.penalties.fine_per_point
    return Law(
        chance_percent=inspections.chance_percent(sim),
        inspection_level=authority.inspection_level,
        convictions=authority.convictions,
        case_due_at=min((case.due_at for case in authority.cases), default=None),
        evidence_points=points,
        likely_verdict=words.phrase(f"verdict.{verdicts.verdict_for(sim, points)}", gold=fine),
        evidence=tuple(_evidence(words, it) for it in authority.evidence.values() if it.expires_at > sim.now),
        inspection=_inspection(words, authority.inspection) if authority.inspection else None,
        verdicts=tuple((it.minute, _verdict(words, it)) for it in reversed(authority.resolutions)),
        raid=_raid(sim, words, authority.raid) if authority.raid else None,
        responses=tuple(
            ResponseLine(
                key,
                it.effect,
                words.text(it.display_name),
                words.say(readers.story_text(sim, it.description)),
                *(it.success_percent, it.gold, it.influence, it.action_points, it.failure_heat),
                why_not(sim, words, ScheduleInspectionResponse(response=key)),
            )
            for key, it in sim.content.responses.items()
        ),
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
    return RaidView(
        name=words.text(definition.display_name),
        has_begun=bool(it.raider_ids or it.wave),
        retreating=it.retreating,
        wave=min(it.wave + 1, len(definition.waves)),
        waves=len(definition.waves),
        round=it.round,
        strength=max(0, it.strength),
        full_strength=raids.wave_of(sim, it).threat_strength,
        door=it.door,
        defenders=len(raids.defenders(sim)),
        defense=tuple(
            (words.phrase(f"defense.{name}"), points) for name, points in raids.defense_parts(sim, it).items() if points
        ),
        facility_id=it.facility_id,
        gold_lost=it.gold_lost,
    )
