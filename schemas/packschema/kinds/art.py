"""Art."""

from packschema.model import Definition


class Palette(Definition):
    """Colours."""


class Sprite(Definition):
    """A picture."""


class Scenery(Definition):
    """The tree, the ground and the sky."""
