"""The islands that the owner has seen, the owner's pack, and the expedition that is under way."""

from msgspec import Struct

from thetree.state.crowd import Strain
from thetree.state.message import Message

Point = tuple[int, int]
"""A place in twentieths of a pixel, so that a speed in pixels a second is a step in each substep."""
Square = tuple[int, int]
"""A column and a row of tiles."""


class GearStack(Struct, frozen=True, array_like=True, gc=False):
    gear_id: str
    count: int


class Creature(Struct, gc=False):
    id: str
    definition_id: str
    at: Point
    wounds: int = 0
    heading: tuple[int, int] = (0, 1)
    walking: bool = False
    ready_at: int = 0
    """When it may next strike or, if it wanders, change its mind. Like every time here, in ms since day 1."""
    shorn_until: int = 0
    nocturnal: bool = False


class Trap(Struct, frozen=True):
    since: int
    """The minute from which it has been filling."""
    given: int = 0


class Map(Struct):
    tile_ids: list[str]
    """What each character of the rows stands for, from `0` upwards. The first is empty, for no object."""
    ground: list[str]
    objects: list[str]
    landing: Square
    creatures: dict[str, Creature] = {}
    traps: dict[str, Trap] = {}
    """The traps, by column and row with a space between."""
    stocked_on: int = 0
    """The last business day on which its herds were made up."""


class CraftJob(Struct, frozen=True):
    """A station's work, whose inputs have been taken."""

    craft_id: str
    batches: int
    next_at: int


class Defeat(Struct, frozen=True):
    at: int
    cause: Message
    lost: dict[str, int]
    """The counts that were lost, by gear."""


class Trip(Struct):
    island_id: str
    at: Point
    health: int
    food: int
    air: int
    substep: int = 0
    """How many of this minute's substeps have run."""
    steering: tuple[int, int] = (0, 0)
    facing: tuple[int, int] = (0, -1)
    aim: tuple[int, int] | None = None
    """The point aimed at, in pixels from the owner, while the hand is at work."""
    digs: bool = False
    """The hand was set to work on bare ground. Otherwise it stops at the ground, once the object on it has gone."""
    target: str = ""
    progress: int = 0
    """The work done on that target, in hundredths of a millisecond of bare-handed work."""
    ready_at: int = 0
    safe_until: int = 0
    down_until: int = 0
    """While defeated, when the owner wakes by the boat."""
    asleep: bool = False
    is_night: bool = False
    saw_dusk: bool = False
    """Whether the owner saw night fall, and has not been defeated since."""
    timers: dict[str, int] = {}
    """The milliseconds that each steady effect has run up."""
    strains: dict[str, Strain] = {}
    returns_to: str = ""
    """The facility in which the owner was at work."""
    fight_since: int = 0
    """The minute in which the latest fight began."""
    calm_at: int = 0
    """When that fight counts as over."""
    defeat: Defeat | None = None
    """The latest defeat."""


class Expeditions(Struct):
    trip: Trip | None = None
    maps: dict[str, Map] = {}
    slots: list[GearStack | None] = []
    in_hand: int = 0
    job: CraftJob | None = None
    deeds: dict[str, dict[str, int]] = {}
    """The counts of the owner's doings, by deed and then by what it was done to."""
