"""The tree, what has been dug out beneath it, and the fixtures built on it."""

from msgspec import Struct

Node = int
"""A cell of one layer, as `engine.grid` numbers them."""


class World(Struct):
    entrance: Node = 0
    trunk_half_width: int = 0
    boughs: list[Node] = []
    excavated: list[Node] = []
    dig_progress: dict[str, int] = {}
    """The progress of digging that was called off, in basis points, by node."""
    fixtures: dict[str, str] = {}
    """The definition of each fixture, by its function, a colon and its node."""
    revision: int = 0
    graph_revision: int = 0
