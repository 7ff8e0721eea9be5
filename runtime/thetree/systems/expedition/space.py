"""An island's geometry, in whole numbers."""

from collections.abc import Iterator
from math import isqrt

from thetree.state.expedition import Point, Square
from thetree.systems.place.crowd.geometry import Box, Step
from treeschema.kinds.expedition.creature import Build
from treeschema.kinds.expedition.units import SUBSTEP_MS, TILE_PIXELS

PIXEL = 1000 // SUBSTEP_MS
TILE = TILE_PIXELS * PIXEL


def square_of(point: Point) -> Square:
    return point[0] // TILE, point[1] // TILE


def middle_of(square: Square) -> Point:
    return square[0] * TILE + TILE // 2, square[1] * TILE + TILE // 2


def box_of(square: Square) -> Box:
    return Box(square[0] * TILE, square[1] * TILE, (square[0] + 1) * TILE, (square[1] + 1) * TILE)


def box_around(point: Point, body: Build) -> Box:
    across, down = body.width * PIXEL // 2, body.height * PIXEL // 2
    return Box(point[0] - across, point[1] - down, point[0] + across, point[1] + down)


def squares_under(box: Box) -> Iterator[Square]:
    for row in range(box.top // TILE, (box.bottom - 1) // TILE + 1):
        for column in range(box.left // TILE, (box.right - 1) // TILE + 1):
            yield column, row


def towards(start: Point, end: Point) -> Step:
    return end[0] - start[0], end[1] - start[1]


def squared(step: Step) -> int:
    return step[0] ** 2 + step[1] ** 2


def is_within(one: Point, other: Point, pixels: int) -> bool:
    """Whether the two points are nearer than so many pixels."""
    return squared(towards(one, other)) < (pixels * PIXEL) ** 2


def of_length(direction: Step, length: int) -> Step:
    whole = isqrt(squared(direction) * 10**6) or 1
    x, y = (abs(part) * length * 1000 // whole * (1 if part > 0 else -1) for part in direction)
    return x, y


def is_in_arc(aim: Step, offset: Step, degrees: int) -> bool:
    """Whether an offset is within so many degrees of the aim, to a fifth of a degree, by Bhaskara's cosine."""
    folded = min(degrees, 180 - degrees)
    above, below = (32_400 - 4 * folded**2) * (1 if degrees <= 90 else -1), 32_400 + folded**2
    return (aim[0] * offset[0] + aim[1] * offset[1]) * below >= above * (
        isqrt(squared(aim) * squared(offset)) + (above < 0)
    )
