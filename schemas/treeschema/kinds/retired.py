"""Texts that a pack no longer tells."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Definition


class Retired(Definition):
    """Texts that were taken out of a pack, kept for the saves that quote them and the translations that name them."""

    texts: dict[str, Annotated[str, Text(story=True, keyed_by_entry=True)]] = Field(
        description="Each by its former locale key."
    )
