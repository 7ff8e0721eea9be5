"""The words of the expedition's screen."""

from packschema.model import Model
from packschema.scalars import Label


class ScreenWords(Model):
    """The words of the expedition's screen."""

    expedition: Label
