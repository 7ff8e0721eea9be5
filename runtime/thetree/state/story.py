"""Events that are scheduled, waiting or open, and the story so far."""

from msgspec import Struct

from thetree.state.message import Message
from thetree.state.numbers import Whole
from treeschema.scalars import LedgerCategory


class Actor(Struct, frozen=True):
    id: str
    """A unit's ID, or a character's."""
    definition_id: str
    name_key: str


class Payment(Struct, frozen=True):
    transaction_id: int
    gold: Whole
    category: LedgerCategory


class EventInstance(Struct):
    id: str
    event_id: str
    due_at: int
    scheduled: bool = False
    waits_if_unmet: bool = False
    cause: Actor | None = None
    roles: dict[str, Actor] = {}
    extended_minutes: int = 0
    started: bool = False
    present_roles: list[str] = []
    """Those whose actors were at the inn when it started, and so can go missing."""
    texts: list[Message] = []
    payments: list[Payment] = []
    """What its automatic actions posted, to be reversed if it is cancelled."""
    revision: int = 0


class Page(Struct, frozen=True):
    """Something that the player reads and need not answer: an event without choices, or what came of a choice."""

    number: int
    minute: int
    event_id: str
    title: Message
    texts: list[Message]
    roles: dict[str, Actor]
    question: list[Message] = []
    answer: Message | None = None


class Story(Struct):
    scheduled: dict[str, EventInstance] = {}
    waiting: dict[str, EventInstance] = {}
    open: EventInstance | None = None
    follow_ups: dict[str, str] = {}
    """Each waiting instance that was scheduled with no delay and has not had its turn, and any that led to it."""
    happened: dict[str, int] = {}
    """The minute at which each event was first resolved."""
    last_started: dict[str, int] = {}
    met: dict[str, dict[str, int]] = {}
    """For events that happen once per cast: the minute at which each cast met."""
    rolled_on: dict[str, int] = {}
    """The last day on which each `anytime` event rolled its chance."""
    chance_day: int = 0
    chance_events_opened: int = 0
