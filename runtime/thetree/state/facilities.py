"""What has been built, and who is waiting and being served there."""

from enum import StrEnum

from msgspec import Struct

from thetree.state.world import Cell


class FacilityState(StrEnum):
    MISSING_DEFINITION = "missing_definition"
    CLOSED = "closed"
    NO_ACCESS = "no_access"
    ACTIVE = "active"


class QueueEntry(Struct, frozen=True):
    guest_id: str
    enqueued_at: int
    quoted_price: int


class Service(Struct, frozen=True):
    guest_id: str
    slot: int
    finish_at: int
    waited_minutes: int
    price: int
    paid: bool


class Facility(Struct):
    id: str
    definition_id: str
    door: Cell
    width: int
    height: int
    state: FacilityState = FacilityState.CLOSED
    closed_by_player: bool = False
    revision: int = 0
    queue: list[QueueEntry] = []
    services: list[Service] = []
