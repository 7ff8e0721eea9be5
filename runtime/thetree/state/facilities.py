"""What has been built, and who is waiting and being served there."""

from enum import StrEnum, auto

from msgspec import Struct, field

from thetree.state.numbers import Whole
from thetree.state.world import Node
from thetree.state.writes import plainly_written
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.space import Layer, Rotation


class FacilityState(StrEnum):
    """Whether a facility works, or why not. Of several states that apply, the first is the facility's."""

    MISSING_DEFINITION = auto()
    BROKEN = auto()
    CONSTRUCTING = auto()
    CLOSED = auto()
    NO_ACCESS = auto()
    NO_POWER = auto()
    NO_STAFF = auto()
    DEGRADED = auto()
    ACTIVE = auto()

    @property
    def works(self) -> bool:
        return self in _WORKING


_WORKING = (FacilityState.ACTIVE, FacilityState.DEGRADED)


class Reason(StrEnum):
    MISSING_DEFINITION = auto()
    WORN_OUT = auto()
    UNSUPPORTED = auto()
    UNDER_CONSTRUCTION = auto()
    EVACUATED = auto()
    CLOSED_BY_ORDER = auto()
    DEMOLISHING = auto()
    CLOSED = auto()
    FILTERED_OUT = auto()
    OUTSIDE_HOURS = auto()
    NO_ACCESS = auto()
    NO_POWER = auto()
    NO_STAFF = auto()
    WORN = auto()
    BROWNOUT = auto()


class Policy(Struct, frozen=True, omit_defaults=True):
    price_percent: Whole = 100
    admit_only: str = ""
    mode: str = ""
    high_risk: bool = False
    serve_expired: bool = False
    safeguards: bool = False
    compensation: bool = False


class AutoOrder(Struct, frozen=True):
    reorder_point: int
    target_quantity: int
    max_unit_price: int | None = None
    preferred_supplier: str | None = None


class Terms(Struct, frozen=True, array_like=True, gc=False):
    """One service as the facility offers it now."""

    price: Whole
    quality: int
    minutes: int
    risk: int


class Request(Struct, gc=False):
    """One guest's service. Its terms hold from the moment that they joined the queue."""

    id: str
    guest_id: str
    service: str
    terms: Terms
    policy: Policy
    reservation_ids: list[str]


class QueueEntry(Request):
    priority: int
    enqueued_at: int
    expected_wait: int


class Stall(StrEnum):
    POWER = auto()
    STAFF = auto()


@plainly_written
class Service(Request):
    slot: int
    started_at: int
    finish_at: int
    """When the service ends or, while it is stalled, when it fails."""
    minutes: int
    waited_minutes: int
    staff_id: str = ""
    hospitality: int = 0
    transaction_id: int = 0
    """The transaction of its payment, once it is paid."""
    on_credit: Whole = 0
    stall: Stall | None = None
    minutes_left: int = 0
    spoiled: bool = False
    saw_danger: bool = False
    extends: bool | None = None
    """Whether its lodger wants another night, once they have decided."""


@plainly_written
class Statistics(Struct, gc=False):
    services: int = 0
    walked_away: int = 0
    waited_minutes: int = 0


@plainly_written
class Facility(Struct, gc=False):
    id: str
    definition_id: str
    x: int
    y: int
    width: int
    height: int
    layer: Layer
    rotation: Rotation
    doors: tuple[Node, ...]
    staff_doors: tuple[Node, ...]
    """The doors, and any hatches to the back."""
    created_at: int
    invested_gold: Whole = 0
    level: int = 1
    revision: int = 0
    state: FacilityState = FacilityState.CONSTRUCTING
    reasons: list[Reason] = []
    terms: dict[str, Terms] = {}
    capacity: int = 0
    review_at: int = 0
    """When the clock alone next changes its state or its prices; 0 if it never will."""
    durability: int = FULL_DURABILITY
    """Durability is in tenths, as is `dirt`."""
    dirt: int = 0
    noise: int = 0
    unsupported: bool = False
    under_construction: bool = False
    demolishing: bool = False
    closed_by_player: bool = False
    closed_until: int = 0
    evacuated_until: int = 0
    policy: Policy = Policy()
    pending_policy: Policy | None = None
    auto_orders: dict[str, AutoOrder] = {}
    staff_ids: list[str] = []
    """Those who count as at work in it."""
    queue: list[QueueEntry] = []
    services: list[Service] = []
    used_beds: list[int] = []
    """Slots that need cleaning before the next lodger."""
    rating: int | None = None
    recent_wait: int = 0
    today: Statistics = field(default_factory=Statistics)
    lifetime: Statistics = field(default_factory=Statistics)
    next_batch_at: int = 0
    """When what it `produces` next gathers; 0 while it is not working."""
