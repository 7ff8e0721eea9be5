"""The bases of everything that a writer can put in a pack."""

import inspect
import sys
from collections.abc import Callable, Collection
from enum import StrEnum
from functools import cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Self, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

FieldPath = tuple[str | int, ...]
"""The way from a definition to one of its values, in a writer's field names and list positions."""


class Model(BaseModel):
    # Building validators on first use keeps start-up short for commands that meet few kinds.
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True, protected_namespaces=()
    )


@cache
def field_types(model: type[Model]) -> dict[str, Any]:
    """The fields' annotations, by attribute. `get_type_hints` would evaluate all of pydantic's own for each model."""
    declared = SimpleNamespace(__annotations__=inspect.get_annotations(model))
    own = get_type_hints(declared, vars(sys.modules[model.__module__]), include_extras=True)
    bases = (it for it in reversed(model.__bases__) if issubclass(it, Model))
    return {name: hint for base in bases for name, hint in field_types(base).items()} | own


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

    # pydantic would evaluate these again for each subclass.
    if TYPE_CHECKING:
        key: ClassVar[str]
        attribute: ClassVar[str]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for name, field in [*cls.model_fields.items()][:1]:
            cls.attribute, cls.key = name, field.alias or name

    @classmethod
    def members(cls) -> "Members":
        """The models that it stands for in a union: itself or, if it has no fields, its heirs in its own module."""
        if cls.model_fields:
            return {cls.key: lambda: cls}
        heirs = (it for it in cls.__subclasses__() if it.__module__ == cls.__module__)
        return _deferred.get(cls) or {key: make for heir in heirs for key, make in heir.members().items()}

    @classmethod
    def defer(cls, key: str, make: "Callable[[], type[Keyed]]") -> None:
        """Adds an heir that is made only when it is needed. A class has either such heirs or others."""
        _deferred.setdefault(cls, {})[key] = make

    @property
    def body(self) -> Any:
        return getattr(self, self.attribute)


Members = dict[str, Callable[[], type[Keyed]]]
"""What gives the model of each key."""

_deferred: dict[type[Keyed], Members] = {}


class ByKey:
    """Marks a union of `Keyed` models as told apart by key, so one typo is one error.

    It may also have one member for bare values, a `Word` or a string, and one map for any other key.
    """

    def __init__(self, noun: str) -> None:
        self.noun = noun

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """A tagged union would be built anew, with all its branches, for each kind that holds one."""
        branches, bare, other = split_union(source)
        validators: dict[str, Callable[[object], object]] = {}

        def validate(value: object) -> object:
            if type(value) is dict:
                for key in value:
                    if key in validators:
                        return validators[key](value)
                    if key in branches:
                        validators[key] = branches[key]().__pydantic_validator__.validate_python
                        return validators[key](value)
                if other and len(value) == 1:
                    return _validator(other)(value)
            if isinstance(value, str) and bare:
                return _validator(bare)(value)
            if isinstance(value, Keyed) and value.key in branches and branches[value.key]() is type(value):
                return value
            raise PydanticCustomError("unknown_branch", "not a known {noun}", {"noun": self.noun})

        return core_schema.no_info_plain_validator_function(validate)


class UnionParts(NamedTuple):
    branches: Members
    bare: Any
    other: Any


@cache
def split_union(union: Any) -> UnionParts:
    """Sorts the members of a `ByKey` union into the models by key, the member for bare values, and the map."""
    branches: Members = {}
    bare = other = None
    for member in get_args(union) or (union,):
        plain = get_args(member)[0] if get_origin(member) is Annotated else member
        if get_origin(plain) is dict:
            other = member
        elif issubclass(plain, Keyed):
            branches |= plain.members()
        else:
            bare = member
    return UnionParts(branches, bare, other)


@cache
def _validator(form: Any) -> Callable[[object], object]:
    return TypeAdapter(form).validator.validate_python
