"""The staff, their shifts and their tasks, and the owner."""

from enum import StrEnum, auto

from msgspec import Struct, field

from thetree.state.numbers import Whole
from thetree.state.world import Node
from thetree.state.writes import plainly_written
from treeschema.routines import ShiftKind
from treeschema.scalars import ContentTag, Skill, TaskType

OWNER_ID = "owner"
HUNDREDTHS = 100


class StaffState(StrEnum):
    OFF_DUTY = auto()
    COMMUTING = auto()
    AVAILABLE = auto()
    MOVING_TO_TASK = auto()
    WORKING = auto()
    BREAKING = auto()
    EATING = auto()
    SLEEPING = auto()
    SEEKING_MEDICAL = auto()
    FLEEING = auto()
    INCAPACITATED = auto()
    STRIKE = auto()
    DETAINED = auto()


class Absence(StrEnum):
    PATH_BLOCKED = auto()
    NO_EQUIPMENT = auto()
    PERSONAL = auto()
    INCIDENT = auto()


class Contract(Struct, frozen=True):
    kind: ShiftKind
    start: int
    minutes: int


@plainly_written
class Shift(Struct, gc=False):
    """One turn of duty, named after the day on which it starts, wherever it ends."""

    id: str
    start: int
    end: int
    comes_in_at: int
    started: bool = False
    had_meal_break: bool = False
    worked_minutes: int = 0
    absence: Absence | None = None


@plainly_written
class Workday(Struct, gc=False):
    """What someone has done since the last settlement."""

    minutes: Whole = 0
    overtime_minutes: Whole = 0
    hazard_minutes: Whole = 0
    tired_minutes: Whole = 0
    tasks_done: int = 0
    fed: bool = False
    hungry: bool = False
    housed: bool = False
    learned: dict[str, int] = {}
    """Skill gained, by type of task."""


@plainly_written
class Staff(Struct, gc=False):
    id: str
    role_id: str
    traits: tuple[str, ...]
    """Their race, then their traits."""
    name_key: str
    wage: Whole
    skills: dict[str, int]
    contract: Contract
    morale: int
    loyalty: int
    health: int = 100
    fatigue: int = 0
    """Fatigue is in hundredths, as is `stress`."""
    stress: int = 0
    revision: int = 0
    facility_id: str = ""
    overrides: dict[str, Contract] = {}
    """The shifts that replace the standing one, by the day on which each starts."""
    shift: Shift | None = None
    next_shift: Shift | None = None
    state: StaffState = StaffState.OFF_DUTY
    until: int = 0
    """When a break, a meal, treatment or the like ends; 0 while they are on their way to it."""
    wake_at: int = 0
    place_id: str = ""
    """The facility in which they rest or are treated."""
    task_id: str = ""
    next_task_id: str = ""
    winding_down: bool = False
    stranded_since: int = 0
    detained_until: int = 0
    on_strike: bool = False
    leaving: bool = False
    today: Workday = field(default_factory=Workday)


class TaskState(StrEnum):
    """Where a task stands. A `reserved` one is next for a busy carrier; one that ends in any way is removed."""

    OPEN = auto()
    RESERVED = auto()
    MOVING = auto()
    WORKING = auto()
    BLOCKED = auto()


class Haul(Struct, gc=False):
    source_id: str
    item_id: str
    quantity: Whole
    picked_up: bool = False


@plainly_written
class Task(Struct, gc=False):
    id: str
    type: TaskType
    target_id: str
    goals: tuple[Node, ...]
    priority: int
    interrupt_level: int
    dangerous: bool
    created_at: int
    deadline_at: int
    minutes: int = 0
    work_done: int = 0
    """The work so far, in hundredths of a minute. A builder's is the job's progress that an interruption undoes."""
    skill: Skill = Skill.OPERATION
    skill_min: int = 0
    role_ids: tuple[str, ...] = ()
    permits: tuple[ContentTag, ...] = ()
    only_for: str = ""
    required_items: dict[str, int] = {}
    reservation_ids: list[str] = []
    subject_id: str = ""
    """A craft's recipe, or the event that follows a chore."""
    haul: Haul | None = None
    state: TaskState = TaskState.OPEN
    staff_id: str = ""
    retry_count: int = 0
    retry_at: int = 0
    retiring: bool = False
    """A post that is no longer wanted, whose holder is finishing with their guests."""


@plainly_written
class Workforce(Struct, gc=False):
    staff: dict[str, Staff] = {}
    candidates: dict[str, Staff] = {}
    tasks: dict[str, Task] = {}
    resting: dict[str, int] = {}
    """How many staff have a place in each facility, to sleep, rest or be treated. Not in ID order."""
    dispatch_due: bool = False
    owner_facility_id: str = ""
    owner_present: bool = False
    hauls_completed: int = 0
