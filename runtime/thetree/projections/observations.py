"""What the panels show, as bare figures without words: cheap enough for an autopilot to read all day."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from msgspec.structs import asdict

from thetree.engine.simulation import Simulation
from thetree.projections import inn, previews
from thetree.projections.words import Translator
from thetree.state.construction import Hold, JobKind
from thetree.state.staff import OWNER_ID
from thetree.systems.law import evidence, inspections
from thetree.systems.place.facilities import policy
from thetree.systems.social import duels, routes
from thetree.systems.story import conditions, conversation, resolution
from treeschema.conditions import Conditions
from treeschema.scalars import RouteLock
from treeschema.variables import PersonVar, ValueVar


@dataclass(frozen=True, slots=True)
class RoomSummary:
    id: str
    definition_id: str
    level: int
    durability: int
    closed: bool
    policy: dict[str, Any]
    """The policy as it will be once any change has taken effect."""


@dataclass(frozen=True, slots=True)
class Worker:
    id: str
    role_id: str
    wage: int
    facility_id: str
    shift: str
    hours: tuple[int, int]
    """The start of the shift, and its length in minutes."""


@dataclass(frozen=True, slots=True)
class Affairs:
    rooms: tuple[RoomSummary, ...]
    staff: tuple[Worker, ...]
    """The staff, without those who are leaving."""
    candidates: tuple[Worker, ...]
    owner_facility_id: str
    planned_rooms: tuple[str, ...]
    """The definition of each facility that is ordered."""
    builders_busy: bool
    """There is building work that will go ahead without anything else being built."""
    materials_owed: int
    researched: frozenset[str]
    researching: bool
    quests_started: frozenset[str]
    inspector_expected: bool
    raided: bool
    evidence_points: int


@dataclass(frozen=True, slots=True)
class Bout:
    round: int
    owner_health: int


def affairs(sim: Simulation, _: Translator) -> Affairs:
    state, jobs = sim.state, sim.state.construction.jobs.values()
    staff, candidates = (
        tuple(
            Worker(
                it.id, it.role_id, it.wage, it.facility_id, it.contract.kind, (it.contract.start, it.contract.minutes)
            )
            for _, it in sorted(people.items())
            if not it.leaving
        )
        for people in (state.workforce.staff, state.workforce.candidates)
    )
    return Affairs(
        rooms=tuple(
            RoomSummary(
                it.id, it.definition_id, it.level, it.durability // 10, it.closed_by_player, asdict(policy.wanted(it))
            )
            for it in state.facilities.values()
        ),
        staff=staff,
        candidates=candidates,
        owner_facility_id=state.workforce.owner_facility_id,
        planned_rooms=tuple(job.definition_id for job in jobs if job.kind is JobKind.BUILD),
        builders_busy=any(job.hold not in (Hold.GROUNDWORK, Hold.OUT_OF_REACH) for job in jobs),
        materials_owed=sum(job.materials - job.materials_paid for job in jobs),
        researched=frozenset(state.progress.researched),
        researching=bool(state.progress.researching),
        quests_started=frozenset(state.progress.quests),
        inspector_expected=inspections.under_way(sim) is not None,
        raided=state.authority.raid is not None,
        evidence_points=evidence.points(sim),
    )


def world(sim: Simulation, _: Translator) -> inn.WorldView:
    return inn.world_view(sim)


def all_hold(sim: Simulation, _: Translator, wanted: Conditions) -> bool:
    return conditions.all_hold(sim, wanted)


def bout(sim: Simulation, _: Translator) -> Bout | None:
    """The round of a duel that waits for a move."""
    duel = duels.under_way(sim)
    return Bout(duel.round, duels.health_of(sim, OWNER_ID)) if duel else None


def pending_routes(sim: Simulation, _: Translator) -> list[str]:
    bonds = sim.state.society.relationships.values()
    return sorted(routes.partner_in(it) for it in bonds if it.route_lock is RouteLock.EXCLUSIVE_PENDING)


def stakes(sim: Simulation, _: Translator) -> dict[str, Counter[str]]:
    """Gives the changes that the cost and preview of each open choice show, by value or feeling."""
    found: dict[str, Counter[str]] = {}
    instance = sim.state.story.open
    menu = instance and conversation.menu_of(sim, instance)
    for name, entry in menu.entries.items() if instance and menu else ():
        assert instance
        changes = found[name] = Counter()
        changes.subtract(resolution.price_of(sim, entry.choice.cost, instance.roles)[0])
        for variable, amount in previews.shown_changes(sim, entry.choice, instance.roles):
            if isinstance(variable, ValueVar | PersonVar):
                changes[variable.name] += amount
    return found
