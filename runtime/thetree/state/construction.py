"""Building work."""

from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.facilities import AutoOrder, Policy
from thetree.state.numbers import Whole
from thetree.state.world import Node
from treeschema.space import Rotation

COMPLETE = 10_000


class JobKind(StrEnum):
    BUILD = auto()
    FIXTURE = auto()
    DIG = auto()
    REPAIR = auto()
    UPGRADE = auto()
    DEMOLISH = auto()
    REMOVE_FIXTURE = auto()


class JobState(StrEnum):
    PLANNED = auto()
    CONSTRUCTING = auto()


class Hold(StrEnum):
    """Why no builder has been sent."""

    FUNDS = auto()
    GROUNDWORK = auto()
    OUT_OF_REACH = auto()
    IN_USE = auto()


class Job(Struct):
    id: str
    kind: JobKind
    definition_id: str
    nodes: list[Node]
    """Its cells, the lower left one first."""
    minutes: int
    gold: Whole
    materials: Whole
    created_at: int
    facility_id: str = ""
    rotation: Rotation = Rotation.NONE
    policy: Policy = Policy()
    auto_orders: dict[str, AutoOrder] = {}
    state: JobState = JobState.PLANNED
    gold_paid: Whole = 0
    materials_paid: Whole = 0
    deposit_transaction: int = 0
    started_at: int = 0
    progress: int = 0
    """The work done, in basis points."""
    progress_remainder: int = 0
    worked: bool = False
    hold: Hold | None = None
    warned: bool = False


class Construction(Struct):
    jobs: dict[str, Job] = {}
    completed: int = 0
