"""The bases of everything that a writer can put in a pack."""

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

FieldPath = tuple[str | int, ...]
"""The way from a definition to one of its values, in a writer's field names and list positions."""


class Model(BaseModel):
    # Building validators on first use keeps start-up short for commands that meet few kinds.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)


class Definition(Model):
    """What an ID stands for."""


class Mistake(ValueError):  # noqa: N818 - named as writers meet it
    """Raised by a validator, already in a writer's words. `at` leads from the validated value to the culprit."""

    def __init__(
        self,
        message: str,
        *,
        at: FieldPath = (),
        help: str | None = None,
        code: str = "invalid-value",
        span: tuple[int, int] | None = None,
        known: Collection[str] = (),
    ):
        super().__init__(message)
        self.message = message
        self.at = at
        self.help = help
        self.code = code
        self.span = span
        """The characters at fault, if the culprit is a string."""
        self.known = known
        """What might have been meant there. A near match is offered in place of the help."""


class Word(StrEnum):
    """A closed set of words, matched in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        lowered = value.lower() if isinstance(value, str) else None
        return next((member for member in cls if member.value == lowered), None)


class Keyed(Model):
    """A map with one key, which says what it is, as in `draw: 2`. Any fields after the first may stand beside it."""

    key: ClassVar[str]
    attribute: ClassVar[str]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for name, field in [*cls.model_fields.items()][:1]:
            cls.attribute, cls.key = name, field.alias or name

    @property
    def body(self) -> Any:
        return getattr(self, self.attribute)


class ByKey:
    """Marks a union of `Keyed` models as told apart by key, so one typo is one error.

    It may also have one member for bare values, a `Word` or a string, and one map for any other key.
    """

    def __init__(self, noun: str) -> None:
        self.noun = noun

    @staticmethod
    def split(members: Iterable[Any]) -> tuple[dict[str, type[Keyed]], Any, Any]:
        """Returns the models by key, the member for bare values, and the map."""
        branches, bare, other = {}, None, None
        for member in members:
            plain = get_args(member)[0] if get_origin(member) is Annotated else member
            if get_origin(plain) is dict:
                other = member
            elif issubclass(plain, Keyed):
                branches[plain.key] = plain
            else:
                bare = member
        return branches, bare, other

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """A tagged union would be built anew, with all its branches, for each kind that holds one."""
        branches, bare, other = self.split(get_args(source))

        def validate(value: object) -> object:
            if type(value) is dict:
                for key in value:
                    if key in branches:
                        return branches[key].__pydantic_validator__.validate_python(value)
                if other and len(value) == 1:
                    return _adapter(other).validate_python(value)
            if isinstance(value, Keyed) and branches.get(value.key) is type(value):
                return value
            if isinstance(value, str) and bare:
                return _adapter(bare).validate_python(value)
            raise PydanticCustomError("unknown_branch", "not a known {noun}", {"noun": self.noun})

        return core_schema.no_info_plain_validator_function(validate)


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
