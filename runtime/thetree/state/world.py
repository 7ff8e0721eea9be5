"""The ways through the tree."""

from msgspec import Struct

Cell = tuple[int, int]


class World(Struct):
    entrance: Cell = (0, 0)
    walkways: list[Cell] = []
    stairs: list[tuple[Cell, Cell]] = []
    """Each flight, from its lower cell to its upper."""
