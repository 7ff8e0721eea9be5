"""What the law knows and is doing, and raids."""

from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.numbers import Whole
from thetree.state.world import Node
from treeschema.kinds.law import Objective
from treeschema.scalars import Verdict

INSPECTOR_ID = "inspector"


class EvidenceSource(StrEnum):
    SEARCH = auto()
    INCIDENT = auto()
    TESTIMONY = auto()
    BOOKS = auto()
    CONDUCT = auto()


class Evidence(Struct):
    id: str
    subject: str
    """What it is evidence of. The same subject never counts twice."""
    source: EvidenceSource
    finding: str
    severity: int
    facility_id: str
    node: Node
    found_at: int
    expires_at: int
    resolution_id: str = ""
    """The ID of the verdict that has answered for it."""


class Lead(StrEnum):
    """How an inspector knows of a place."""

    DECLARED = auto()
    SEEN = auto()
    TOLD = auto()
    KNOWN = auto()
    HUNCH = auto()
    INCIDENT = auto()


class PatrolStop(Struct, frozen=True):
    lead: Lead
    node: Node
    facility_id: str = ""


class InspectionState(StrEnum):
    SCHEDULED = auto()
    ARRIVING = auto()
    CHECK_IN = auto()
    PATROLLING = auto()
    REVIEWING = auto()
    RESOLVING = auto()
    DEPARTING = auto()
    CLOSED = auto()
    BLOCKED_ENTRY = auto()
    INTERRUPTED = auto()
    HOSTILE = auto()
    CANCELLED = auto()


class Inspection(Struct):
    id: str
    until: int
    """When this state, or the search of this place, ends."""
    state: InspectionState = InspectionState.SCHEDULED
    patrol_ends_at: int = 0
    stops: list[PatrolStop] = []
    heading_for: PatrolStop | None = None
    searching: bool = False
    searched: list[PatrolStop] = []
    unreachable: list[PatrolStop] = []
    trail: list[Node] = []
    concealment: int = 0
    responses: list[str] = []
    ended_early: InspectionState | None = None


class Resolution(Struct, frozen=True):
    id: str
    minute: int
    verdict: Verdict
    points: int
    fine: int
    ended_early: InspectionState | None
    unreachable: int


class Case(Struct, frozen=True):
    due_at: int
    facility_ids: list[str]


class Raid(Struct):
    id: str
    definition_id: str
    until: int
    """When this wave comes, and then when it gives up."""
    wave: Whole = 0
    raider_ids: list[str] = []
    objective: Objective | None = None
    facility_id: str = ""
    strength: int = 0
    door: int = 0
    round: int = 0
    next_round_at: int = 0
    retreating: bool = False
    looted: int = 0
    """Rounds in which they took something."""
    gold_lost: int = 0
    strength_percent: Whole = 100
    hired: Whole = 0
    """Points of defence that have been hired against it."""
    hidden_percent: Whole = 0
    """How much of the inn's gold is out of their reach."""
    levy: Whole = 0
    """Gold that they collect as they get in, on top of their own `levy_per_strength`."""
    gold_carried: Whole = 0
    responses: list[str] = []


class Authority(Struct):
    inspection_level: int = 0
    convictions: int = 0
    next_draw_day: int = 0
    inspection: Inspection | None = None
    """The inspection that is coming or under way, or the last."""
    evidence: dict[str, Evidence] = {}
    testimonies: dict[str, int] = {}
    """When word of each facility goes stale."""
    known_illegal: dict[str, int] = {}
    books_read_up_to: int = 0
    resolutions: list[Resolution] = []
    cases: list[Case] = []
    raid: Raid | None = None
