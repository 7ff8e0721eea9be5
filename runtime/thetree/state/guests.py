"""The guests who are at the inn, those on the road to it, and what those who left still owe."""

from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.writes import plainly_written


class GuestState(StrEnum):
    SPAWNING = auto()
    ENTERING = auto()
    DECIDING = auto()
    MOVING = auto()
    REPLANNING = auto()
    QUEUING = auto()
    ABANDONING = auto()
    RECEIVING_SERVICE = auto()
    INTERRUPTED = auto()
    FLEEING = auto()
    INCAPACITATED = auto()
    LEAVING = auto()
    DESPAWNING = auto()


class Departure(StrEnum):
    TIME_UP = auto()
    OUT_OF_GOLD = auto()
    CONTENT = auto()
    DISSATISFIED = auto()
    DANGER = auto()
    CHECKED_OUT = auto()
    ORDERED_OUT = auto()
    SENT_AWAY = auto()


@plainly_written
class Guest(Struct, gc=False):
    id: str
    definition_id: str
    name_key: str
    group_id: str
    needs: dict[str, int]
    """The needs in tenths of a point, as they stood at `needs_at`. Since then each has grown by its rate a minute."""
    need_rates: dict[str, int]
    needs_at: int
    planned_exit_at: int
    state: GuestState = GuestState.SPAWNING
    state_entered_at: int = 0
    wake_at: int = 0
    facility_id: str = ""
    service: str = ""
    lodging_id: str = ""
    """The facility in which they hold a bed."""
    gives_up_at: int = 0
    health: int = 100
    injury: int = 0
    illness: int = 0
    suspicion: int = 0
    cravings: dict[str, int] = {}
    visits: dict[str, int] = {}
    """The counts of their visits, by facility definition."""
    satisfaction_total: int = 0
    satisfaction_samples: int = 0
    last_verdict: dict[str, int] = {}
    """The parts of their latest satisfaction."""
    wishes: dict[str, bool] = {}
    """What they came for, by its name in their kind, and whether each has been granted."""
    let_downs: int = 0
    jostles: int = 0
    goodwill: int = 0
    """Points of satisfaction that the owner or the story has won or lost."""
    guided: bool = False
    compensated: bool = False
    slept: bool = False
    stayed_for_care: bool = False
    """They have had their one try at treatment after it was time to go."""
    path_failures: int = 0
    brought_out: bool = False
    departure: Departure | None = None


class Road(Struct):
    """One kind of guest on the way to the inn."""

    remainder: int
    """The guests who are due, in ten-thousandths of a guest."""
    next_group_size: int
    failures: int = 0


class Debtor(Struct, frozen=True):
    name_key: str
    due_at: int


class Belongings(Struct, frozen=True):
    name_key: str
    left_at: int


class Visitors(Struct):
    roads: dict[str, Road] = {}
    groups: dict[str, list[str]] = {}
    """Those of each party who are still here, its leader first. Someone alone has none."""
    heading_for: dict[str, int] = {}
    """How many are walking to each facility, so that a crowd does not set off for one free place."""
    debtors: dict[str, Debtor] = {}
    lost_and_found: dict[str, Belongings] = {}
    evacuated_until: int = 0
