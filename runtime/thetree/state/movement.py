"""Where everyone is, where they are going, and the lifts that carry them."""

from enum import IntEnum, StrEnum, auto

from msgspec import Struct

from thetree.state.crowd import Strain
from thetree.state.world import Node
from thetree.state.writes import plainly_written


class LiftPriority(IntEnum):
    """A passenger's place in a lift's queue. The lowest boards first."""

    RESCUE = 0
    GUARD = 1
    OWNER = 2
    STARVED = 3
    VIP = 4
    ORDINARY = 5


@plainly_written
class Body(Struct, gc=False):
    id: str
    node: Node
    staff_access: bool
    priority: LiftPriority = LiftPriority.ORDINARY
    speed_percent: int = 100
    laden: bool = False
    goals: tuple[Node, ...] = ()
    route: list[Node] = []
    """The nodes still to walk, the next one last. It is saved, because the costs that chose it have changed since."""
    progress: int = 0
    moved_at: int = 0
    replan_from: int = 0
    overdue_at: int = 0
    """When the walk will have taken twice as long as expected."""
    times_stuck: int = 0
    lift_id: str = ""
    """The lift that they are waiting for or riding."""


class CabinState(StrEnum):
    IDLE = auto()
    MOVING_UP = auto()
    MOVING_DOWN = auto()
    DOOR_OPEN = auto()
    OUTAGE = auto()


class LiftRequest(Struct, frozen=True):
    unit_id: str
    start: Node
    end: Node
    priority: LiftPriority
    enqueued_at: int


class Lift(Struct, gc=False):
    id: str
    definition_id: str
    landings: list[Node]
    node: Node
    state: CabinState = CabinState.IDLE
    direction: int = 0
    busy_until: int = 0
    requests: list[LiftRequest] = []
    riders: list[LiftRequest] = []


@plainly_written
class Movement(Struct, gc=False):
    bodies: dict[str, Body] = {}
    lifts: dict[str, Lift] = {}
    crowds: list[tuple[Node, int]] = []
    """How many are in each cell that is over its capacity, as counted after this minute's walking."""
    stopped: list[str] = []
    """Those who have arrived or lost their way, until their own system has seen to them."""
    strains: dict[str, Strain] = {}
    """The strain of each who has been held up at doors and stairs."""
