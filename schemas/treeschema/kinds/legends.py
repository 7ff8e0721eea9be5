"""What the colours of the overlays mean."""

from pydantic import Field

from packschema.model import Definition, Model
from treeschema.kinds.art import Colour
from treeschema.kinds.catalogue import Catalogue


class Tones(Model):
    """The four colours of every overlay."""

    good: Colour = Field(description="All is well.")
    fair: Colour = Field(description="Worth watching.")
    bad: Colour = Field(description="Needs mending.")
    plain: Colour = Field(description="Neither good nor bad.")


class Legends(Definition, Catalogue):
    """The colours and words of the overlays. A game has one. A legend that is left out is the built-in game's."""

    tones: Tones = Field(description="The colours, which the preview of building uses too.")
