"""Rectangles and steps in whole numbers. `y` grows downwards."""

from typing import NamedTuple

Step = tuple[int, int]
STILL: Step = (0, 0)
COMPASS: tuple[Step, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Box(NamedTuple):
    """A rectangle, whose right and bottom edges are outside it."""

    left: int
    top: int
    right: int
    bottom: int

    def moved(self, step: Step) -> "Box":
        return Box(self.left + step[0], self.top + step[1], self.right + step[0], self.bottom + step[1])

    def swept(self, step: Step) -> "Box":
        """Gives all that the box covers on its way."""
        x, y = step
        return Box(self.left + min(x, 0), self.top + min(y, 0), self.right + max(x, 0), self.bottom + max(y, 0))

    def overlaps(self, other: "Box") -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def reach(self, heading: Step) -> int:
        """How far its leading edge lies along that heading."""
        x, y = heading
        return x * (self.right if x > 0 else self.left) + y * (self.bottom if y > 0 else self.top)

    def length(self, heading: Step) -> int:
        return self.right - self.left if heading[0] else self.bottom - self.top

    def offset_from(self, other: "Box") -> Step:
        """Gives the step from the other's centre to its own, doubled so that it stays whole."""
        return self.left + self.right - other.left - other.right, self.top + self.bottom - other.top - other.bottom


def along_axes(step: Step) -> tuple[Step, Step]:
    """Splits a step into its longer part and its shorter."""
    across, down = (step[0], 0), (0, step[1])
    return (across, down) if abs(step[0]) >= abs(step[1]) else (down, across)


def heading_of(step: Step) -> Step:
    """The point of the compass that it is nearest to."""
    x, y = along_axes(step)[0]
    return (x > 0) - (x < 0), (y > 0) - (y < 0)


def right_of(heading: Step) -> Step:
    return -heading[1], heading[0]


def times(step: Step, factor: int) -> Step:
    return step[0] * factor, step[1] * factor


def plus(one: Step, other: Step) -> Step:
    return one[0] + other[0], one[1] + other[1]


def dot(one: Step, other: Step) -> int:
    return one[0] * other[0] + one[1] * other[1]
