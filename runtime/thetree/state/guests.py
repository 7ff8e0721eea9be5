"""The guests who are at the inn."""

from enum import StrEnum

from msgspec import Struct

from thetree.state.world import Cell


class GuestState(StrEnum):
    DECIDING = "deciding"
    MOVING = "moving"
    QUEUING = "queuing"
    RECEIVING_SERVICE = "receiving_service"
    LEAVING = "leaving"


class Guest(Struct):
    id: str
    definition_id: str
    name_key: str
    cell: Cell
    needs: dict[str, int]
    """In tenths of a point."""
    planned_exit_at: int
    state: GuestState = GuestState.DECIDING
    facility_id: str = ""
    route: list[Cell] = []
    """The cells still to walk, the next one last."""
    step_progress: int = 0
    satisfaction_total: int = 0
    satisfaction_samples: int = 0
    visits: dict[str, int] = {}
    """By facility definition."""
