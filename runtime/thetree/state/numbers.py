"""Ranges that the rules keep to, and that loading checks."""

from typing import Annotated

from msgspec import Meta

Whole = Annotated[int, Meta(ge=0)]
"""A count of gold, goods or anything else that a rule would pay, move or look up without asking for its sign."""
