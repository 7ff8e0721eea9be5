"""What the arbiter is told, and what it answers."""

from collections.abc import Callable
from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.crowd import Strain
from thetree.systems.place.crowd.geometry import Box, Step


class MoveIntent(Struct, frozen=True, gc=False):
    id: str
    box: Box
    step: Step
    """The step that they want in this tick, which is `STILL` if they want none."""
    score: int
    pace: int = 1
    """The longest step that they can be asked to take."""
    by_hand: bool = False
    """Someone outside steers them. They bid like anyone else, but take no step that they did not ask for."""


class WalkableArea(Struct, frozen=True):
    """Where solid bodies can stand."""

    is_open: Callable[[str, Box], bool]
    """Whether the unit of that ID could be there, if nobody else were."""
    diffusion_reach: int


class Happening(StrEnum):
    YIELDED = auto()
    DEADLOCK = auto()
    """Each of a ring stood in the next one's way, and the unit won by its score."""
    STALEMATE = auto()
    """A deadlock of equals, in which both step aside."""
    BURST = auto()
    PUSHED = auto()
    """The unit is bursting, and the other had to give way."""
    BOXED = auto()
    DIFFUSED = auto()


class CrowdEvent(Struct, frozen=True, gc=False):
    happening: Happening
    unit_id: str
    other_id: str = ""


class Ruling(Struct, frozen=True):
    steps: dict[str, Step]
    """The steps of all who move, whether as they wished or to make way."""
    held_up: list[str]
    """Those who wanted a step and did not get it."""
    strains: dict[str, Strain]
    """The strains to hand to the next tick. Whoever is at ease is left out."""
    events: list[CrowdEvent]


class Unit(Struct, eq=False, gc=False):
    """An intent, as the tick is being worked out."""

    id: str
    intent: MoveIntent
    box: Box
    strain: Strain
    rank: int
    wish: Step
    """As much of the intent's step as the walls allow."""
    destination: Box
    """Where the wish leads."""
    was_yielding: bool
    taken: Step | None = None
    settled: bool = False
    granted: bool = False
    opposed: bool = False
    has_pushed: bool = False
