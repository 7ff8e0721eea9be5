"""The bases of everything that a writer can put in a pack."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self, get_args

from pydantic import BaseModel, ConfigDict, Discriminator, GetCoreSchemaHandler, Tag
from pydantic_core import CoreSchema

FieldPath = tuple[str | int, ...]
"""The way from a definition to one of its values, in a writer's field names and list positions."""


class Model(BaseModel):
    # Building validators on first use keeps start-up short for commands that meet few kinds.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)


class Definition(Model):
    """What an ID stands for."""


class Mistake(ValueError):  # noqa: N818 - named as writers meet it
    """Raised by a validator, already in a writer's words. `at` leads from the validated value to the culprit."""

    def __init__(self, message: str, *, at: FieldPath = (), mend: str | None = None, code: str = "invalid-value"):
        super().__init__(message)
        self.message = message
        self.at = at
        self.mend = mend
        self.code = code


class Word(StrEnum):
    """A closed set of words, matched in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        lowered = value.lower() if isinstance(value, str) else None
        return next((member for member in cls if member.value == lowered), None)


class Keyed(Model):
    """A map with one key, which says what it is: a condition, an action or a filtered trigger."""

    key: ClassVar[str]
    attribute: ClassVar[str]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for name, field in cls.model_fields.items():
            cls.attribute, cls.key = name, field.alias or name

    @property
    def body(self) -> Any:
        return getattr(self, self.attribute)


BARE_WORD = "<word>"


def branch_of(value: object) -> str | None:
    """The branch that a value asks for. Angle brackets set branches apart from fields in an error's location."""
    if isinstance(value, dict):
        return f"<{next(iter(value))}>" if len(value) == 1 else None
    if isinstance(value, Keyed):
        return f"<{value.key}>"
    return BARE_WORD if isinstance(value, str) else None


class ByKey:
    """Marks a union of `Keyed` models, and at most one `Word`, as told apart by key, so one typo is one error."""

    def __init__(self, noun: str) -> None:
        self.noun = noun

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        branches: Sequence[Any] = [
            Annotated[member, Tag(f"<{member.key}>" if issubclass(member, Keyed) else BARE_WORD)]
            for member in get_args(source)
        ]
        union = branches[0]
        for branch in branches[1:]:
            union |= branch
        chooser = Discriminator(
            branch_of,
            custom_error_type="unknown_branch",
            custom_error_message="not a known {noun}",
            custom_error_context={"noun": self.noun},
        )
        return handler.generate_schema(Annotated[union, chooser])
