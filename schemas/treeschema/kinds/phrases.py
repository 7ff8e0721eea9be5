"""What the simulation says to the player: reasons, notices, and the names of things."""

from packschema.model import Definition
from treeschema.kinds.catalogue import Catalogue


class Phrases(Definition, Catalogue):
    """What the simulation says to the player. A game has one; override it to reword it.

    A phrase that is left out is the built-in game's.
    """
