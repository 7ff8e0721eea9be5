"""Fonts that packs bring."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Asset
from packschema.model import Definition
from packschema.scalars import Language

FontFile = Annotated[str, Asset((".ttf", ".otf"))]


class Font(Definition):
    """A font for characters that the game's own lack, or for a language that should look otherwise."""

    file: FontFile = Field(description="A TrueType or OpenType file, of the regular weight.")
    bold_file: FontFile | None = Field(None, description="The bold weight. Left out, `file` is thickened.")
    languages: tuple[Language, ...] = Field(
        (), max_length=64, description="In these it comes before the game's fonts. In others it comes after them."
    )
