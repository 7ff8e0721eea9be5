"""Field types that any game may use."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from packschema.languages import LANGUAGE_PATTERN, language_tag
from packschema.markers import Text

LARGEST_AMOUNT = 1_000_000_000
"""Keeps every sum that the game makes inside the 64 bits that a save stores."""
LONGEST_NAME = 1000
"""The limit for a name, a tag or an ID, since a save holds those."""
NAME_PATTERN = r"^[a-z0-9]+(_[a-z0-9]+)*$"
ID_PATTERN = r"^[a-z]+(_[a-z]+)*(\.[a-z0-9]+(_[a-z0-9]+)*)+$"

Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN, max_length=LONGEST_NAME)]
Tag = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
Amount = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]
Count = Annotated[int, Field(ge=1, le=LARGEST_AMOUNT)]
Change = Annotated[int, Field(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)]
Percent = Annotated[int, Field(ge=0, le=100)]
Label = Annotated[str, StringConstraints(min_length=1), Text()]
Language = Annotated[str, StringConstraints(pattern=LANGUAGE_PATTERN), AfterValidator(language_tag)]
