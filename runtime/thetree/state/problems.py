"""What has gone wrong today, and what the problems of past days cost."""

from msgspec import Struct

from thetree.state.numbers import Whole
from thetree.state.writes import plainly_written
from treeschema.problems import Cause


@plainly_written
class Trouble(Struct, gc=False):
    """Today's tally of one cause at one place."""

    cause: Cause
    place_id: str
    """A facility, one of the staff, or "" for the whole inn."""
    definition_id: str
    """The kind of facility where it happened, or that was lacking."""
    subject: str
    """A need, a wish's tag, an item or a kind of guest, as its cause has it."""
    text_key: str
    """The words of a wish, or a person's name."""
    count: Whole = 0
    gold: Whole = 0
    points: Whole = 0
    """Points of satisfaction lost, each on one service."""
    guests: Whole = 0
    """Guests whose whole visit was lost."""
    by_hour: dict[str, int] = {}


class TroubleSpot(Struct, frozen=True, array_like=True):
    id: str
    level: int


class Problem(Struct, frozen=True, omit_defaults=True):
    """One cause at one kind of facility over a whole day, with its cost."""

    cause: Cause
    count: Whole
    gold: Whole
    definition_id: str = ""
    subject: str = ""
    text_key: str = ""
    places: tuple[TroubleSpot, ...] = ()
    """Where it happened, the costliest first."""
    hours: tuple[Whole, Whole] | None = None
    """The hour of the day at which the bulk of it began, and how many hours that lasted."""


class Diagnosis(Struct, frozen=True):
    day: int
    problems: tuple[Problem, ...]
    """The costliest, first to last."""
    totals: dict[str, int]
    """The cost of all of the day's problems, by kind of loss."""
