"""The words for space, and the geometry on which the compiler and the game must agree."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple

from packschema.model import Word
from packschema.scalars import Range

FARTHEST = 100
"""No map reaches further than this from the foot of the trunk, in any direction."""

Coordinate = Annotated[int, Range(-FARTHEST, FARTHEST)]
AvoidanceCost = Annotated[int, Range(0, 10_000)]
Cell = tuple[int, int]
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Layer(Word):
    FRONT = "front"
    BACK = "back"


class Zone(Word):
    ABOVE_GROUND = "above_ground"
    BOUNDARY = "boundary"
    UNDERGROUND = "underground"
    ANY = "any"


class Rotation(Word):
    """How a facility is turned. A quarter turn swaps width and height; from a half turn on, the doors are mirrored."""

    NONE = "0"
    QUARTER = "90"
    HALF = "180"
    THREE_QUARTERS = "270"


class Aspect(Word):
    CLEANLINESS = "cleanliness"
    BEAUTY = "beauty"
    NOISE = "noise"
    SECURITY = "security"
    CONCEALMENT = "concealment"


class Shape(NamedTuple):
    """A facility as it stands, from its lower left cell."""

    x: int
    y: int
    width: int
    height: int
    doors: tuple[Cell, ...]
    """The doors in the facility's own layer."""
    staff_doors: tuple[Cell, ...]
    """The doors in the back layer."""

    def cells(self) -> list[Cell]:
        return rectangle(self.x, self.y, self.x + self.width - 1, self.y + self.height - 1)

    def fits(self, zone: Zone) -> bool:
        if zone is Zone.UNDERGROUND:
            return self.y + self.height <= 0
        return self.y > 0 if zone is Zone.ABOVE_GROUND else self.y == 0 or zone is Zone.ANY


def rectangle(x: int, y: int, other_x: int, other_y: int) -> list[Cell]:
    """Lists the cells from the first corner to the second, row by row."""
    return [(column, floor) for floor in _through(y, other_y) for column in _through(x, other_x)]


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def components(cells: Iterable[Cell]) -> Iterator[set[Cell]]:
    """The groups of cells that touch side to side, lowest first."""
    left = set(cells)
    for start in sorted(left):
        if start in left:
            group: set[Cell] = set()
            wave = {start}
            while wave:
                group |= wave
                left -= wave
                wave = left.intersection([(x + across, y + up) for x, y in wave for across, up in _SIDES])
            yield group


def anchored_spans(is_tree: Callable[[Cell], bool], frame: Iterable[Cell]) -> list[set[Cell]]:
    """The groups of floors and pillars above the ground that are joined to the tree."""
    groups = components(cell for cell in frame if cell[1] > 0 and not is_tree(cell))
    return [group for group in groups if any(is_tree(near) for cell in group for near in neighbours(cell))]


def unsupported_cells(
    is_tree: Callable[[Cell], bool],
    floors: set[Cell],
    capacities: Mapping[Cell, int],
    weights: Mapping[Cell, int],
    spans: list[set[Cell]] | None = None,
) -> set[Cell]:
    """Of the cells in `weights`, those above the ground that nothing holds up.

    The tree holds any weight. Built floors hold as a span, which must touch the tree and have the capacity for all
    that stands on it. A caller that has the `anchored_spans` already can hand them in.
    """
    held: set[Cell] = set()
    for span in anchored_spans(is_tree, capacities) if spans is None else spans:
        loaded = span.intersection(weights)
        if sum(map(capacities.__getitem__, span)) >= sum(map(weights.__getitem__, loaded)):
            held |= loaded & floors
    return {cell for cell in weights if cell[1] > 0 and cell not in held and not is_tree(cell)}


def _through(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
