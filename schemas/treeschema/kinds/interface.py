"""The window's own words and icons."""

from pydantic import Field

from packschema.model import Definition, Model
from treeschema.kinds.catalogue import Catalogue
from treeschema.scalars import SpriteId


class InterfaceIcons(Model):
    """The signs on buttons and meters, of about 11 by 11 pixels."""

    build: SpriteId = Field(description="The build palette.")
    staff: SpriteId = Field(description="The staff.")
    stock: SpriteId = Field(description="Stock.")
    ledger: SpriteId = Field(description="The ledger.")
    progress: SpriteId = Field(description="Goals, rank and research.")
    people: SpriteId = Field(description="Relationships.")
    law: SpriteId = Field(description="Inspections and raids.")
    journal: SpriteId = Field(description="The journal.")
    overlays: SpriteId = Field(description="Overlays.")
    layer: SpriteId = Field(description="The switch between the front and the back.")
    undo: SpriteId = Field(description="Undo.")
    dig: SpriteId = Field(description="Digging.")
    materials: SpriteId = Field(description="Materials.")
    faith: SpriteId = Field(description="Faith.")
    influence: SpriteId = Field(description="Influence.")
    heat: SpriteId = Field(description="Heat.")
    met: SpriteId = Field(description="A requirement that is met.")
    unmet: SpriteId = Field(description="A requirement that is not met yet.")


class Interface(Definition, Catalogue):
    """The window's own words. A game has one; override it to reword it.

    A word that is left out is the built-in game's.
    """

    icons: InterfaceIcons = Field(description="The signs on buttons and meters.")
