"""Events that are scheduled, waiting or open, and the story so far."""

from msgspec import UNSET, Struct, UnsetType, field

from thetree.state.message import Message, Quotes, Readings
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


class Line(Message, frozen=True, omit_defaults=True):
    """A paragraph of a dialog: narration, someone's speech, or the player's answer."""

    speaker: Actor | None = None
    is_answer: bool = False


class Bookmark(Struct, frozen=True):
    """The choices at which an event waits, described so that they can be found again in an edited script."""

    within: list[str]
    label: str
    choices: list[str]
    twin: int
    twins: int
    """How many menus have these very choices; this is the one numbered `twin`."""
    lines_hash: str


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
    texts: list[Line] = []
    """All that its dialog has shown."""
    payments: list[Payment] = []
    """What its automatic actions posted, to be reversed if it is cancelled."""
    revision: int = 0
    first_id: str = ""
    """It takes a new ID at each answer, so that an answer that is sent twice applies once. This is the first."""
    place: Bookmark | None = None
    """It is None in saves that are older than scripts."""
    answered_at: tuple[Bookmark, str] | None = None
    shown: dict[str, Message] = {}
    """Its title, and the texts of the choices that are on offer, by their keys."""
    taken: dict[str, int] = {}
    """How often each choice has been taken, by its key."""
    used_up: list[str] = []
    """The full keys of the `once` choices that have been taken, which a namesake in a later edit cannot change."""
    applied: list[str] = []
    """The fingerprints of the `do` steps that have been applied."""
    spent: list[str] = []
    """Those of them that the script had left behind, and that an edit must not bring round again."""


class Page(Struct, frozen=True):
    """Something that the player reads and need not answer: an event without choices, or what came of a choice."""

    number: int
    minute: int
    event_id: str
    title: Message
    texts: list[Line]
    roles: dict[str, Actor]
    question: list[Line] = []
    """All that came before the last answer."""
    answer: Line | None = None
    first_id: str = ""
    """That of the event's instance, by which the page is known for the end of its dialog."""


class LimitRecord(Struct):
    """What the game's limits on a story must remember."""

    reached: dict[str, dict[str, int]] = {}
    """By limit, and then by the definition that met it: the minute at which that was last noted."""
    summons: list[int] = []
    """The latest minutes at which an event that had happened before called for the player without a dialog."""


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
    persons: dict[str, Actor] = {}
    """Whoever is remembered by each name."""
    showings: Readings = field(default_factory=Readings)
    """How often each `random`, `cycle` and `sequence` has been shown."""
    quotes: Quotes = field(default_factory=Quotes)
    """The lines of scripts that have been shown. Rewording one changes its key, and the journal must outlast that."""
    chance_day: int = 0
    chance_events_opened: int = 0
    limits: LimitRecord | UnsetType = UNSET
    """Most games never need one, and leave it out of their saves and digests."""
