"""The base of whatever holds the game's own words."""

from pydantic import ConfigDict

from packschema.model import Model


class Catalogue(Model):
    """Texts in nested groups, under keys that the built-in packs state and that the compiler checks.

    The game finds a text by its key and not through this model, so any keys will do in a bundle.
    """

    model_config = ConfigDict(extra="allow")
