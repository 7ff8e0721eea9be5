"""An island while it is being generated, and its random numbers."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from thetree.state.expedition import Square
from treeschema.kinds.expedition.terrain import Terrain
from treeschema.scalars import Span

Option = TypeVar("Option")
Work = Iterator[None]
"""A step of generation, which yields after each millisecond or so."""


class WorldgenRandom:
    """A linear congruential generator: an island takes too many draws to hash each one."""

    def __init__(self, seed: int) -> None:
        self._state = seed % 2**32

    def below(self, limit: int) -> int:
        self._state = (self._state * 1_664_525 + 1_013_904_223) % 2**32
        # The low bits of such a generator repeat quickly.
        return self._state * limit >> 32

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def within(self, span: Span) -> int:
        return self.between(span.min, span.max)

    def passes(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, options: Sequence[Option]) -> Option:
        return options[self.below(len(options))]


class IslandDraft:
    """An island being generated. Each layer is rows of tile IDs, and an empty ID is no object."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain, self.width, self.height = terrain, terrain.width, terrain.height
        self.ground = [[terrain.coast.water] * self.width for _ in range(self.height)]
        self.objects = [[""] * self.width for _ in range(self.height)]
        self.heights = [[0] * self.width for _ in range(self.height)]
        self.sea: set[Square] = set()
        self.landing: Square = (0, 0)

    def has(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def somewhere_inland(self, rng: WorldgenRandom, width: int = 1, height: int = 1) -> Square:
        """The top left of a rectangle of that size."""
        margin = self.terrain.margin
        return rng.between(margin, self.width - margin - width), rng.between(margin, self.height - margin - height)

    def flood(self, x: int, y: int) -> None:
        if self.has(x, y):
            self.ground[y][x], self.objects[y][x] = self.terrain.coast.water, ""
