"""The window's own words."""

from packschema.model import Definition


class Interface(Definition):
    """The window's own words. A game has one; override it to reword it."""
