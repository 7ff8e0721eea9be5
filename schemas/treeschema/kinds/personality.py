"""What someone is like."""

from pydantic import Field

from packschema.model import Model
from packschema.scalars import Percent

MIDDLING = 50


class Personality(Model):
    """Five axes, each from 0 to 100."""

    sociability: Percent = Field(MIDDLING, description="The sociable chat, tell, and keep with their companions.")
    kindness: Percent = Field(MIDDLING, description="The kind are good company, and mind a queue less.")
    boldness: Percent = Field(MIDDLING, description="The bold mind risk less.")
    thrift: Percent = Field(MIDDLING, description="The thrifty mind prices more, and drive a harder bargain.")
    curiosity: Percent = Field(MIDDLING, description="The curious want to try what is new.")


def swayed(percent: int, level: int) -> int:
    """That share of a percentage, from all of it against at level 0 to all of it at 100."""
    return percent * (level - MIDDLING) // MIDDLING
