"""Field types that any game may use."""

from typing import Annotated, Any

from msgspec import Struct
from pydantic import AfterValidator, GetCoreSchemaHandler, StringConstraints
from pydantic_core import CoreSchema, core_schema

from packschema.languages import LANGUAGE_PATTERN, language_tag
from packschema.markers import Text

LARGEST_AMOUNT = 1_000_000_000
"""Keeps every sum that the game makes inside the 64 bits that a save stores."""
LONGEST_NAME = 1000
"""The limit for a name, a tag or an ID, since a save holds those."""
NAME_PATTERN = r"^[a-z0-9]+(_[a-z0-9]+)*$"
ID_PATTERN = r"^[a-z]+(_[a-z]+)*(\.[a-z0-9]+(_[a-z0-9]+)*)+$"


class Range(Struct, frozen=True):
    """Goes in `Annotated`, on a whole number. It means `Field(ge=…, le=…)`, and is quicker to build a validator of."""

    ge: int
    le: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.int_schema(ge=self.ge, le=self.le)


Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN, max_length=LONGEST_NAME)]
Tag = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
Amount = Annotated[int, Range(0, LARGEST_AMOUNT)]
Count = Annotated[int, Range(1, LARGEST_AMOUNT)]
Change = Annotated[int, Range(-LARGEST_AMOUNT, LARGEST_AMOUNT)]
Percent = Annotated[int, Range(0, 100)]
Label = Annotated[str, StringConstraints(min_length=1), Text()]
Language = Annotated[str, StringConstraints(pattern=LANGUAGE_PATTERN), AfterValidator(language_tag)]
