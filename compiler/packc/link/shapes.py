"""The form that each field takes in YAML, derived from the models. Reading, merging and the manuals all follow it."""

from collections.abc import Callable
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from msgspec import Struct
from pydantic import BeforeValidator, PlainValidator, WithJsonSchema, WrapValidator
from pydantic.fields import FieldInfo

from packc.read.nodes import Items, Node, Scalar, Table
from packschema.markers import Expression, ListOptions, Marker, Ordered
from packschema.model import ByKey, Model, field_types, split_union

_RESHAPING = (BeforeValidator, PlainValidator, WrapValidator)


class Leaf(Struct, frozen=True):
    form: Literal["string", "number", "boolean", "word"]
    marker: Marker | None = None
    words: tuple[str, ...] = ()
    lowest: int | None = None
    highest: int | None = None
    pattern: str | None = None


class ListOf(Struct, frozen=True):
    item: "Shape"
    options: ListOptions = ListOptions()

    @property
    def takes_an_expression(self) -> bool:
        bare = self.item.words if isinstance(self.item, OneKey) else None
        return bare is not None and isinstance(bare.marker, Expression)

    def stands_alone(self, node: Node) -> bool:
        """Whether this is one item, written without the list."""
        if isinstance(node, Scalar):
            return not node.is_blank and self.takes_an_expression
        return isinstance(node, Table) and self.options.one_may_stand_alone


class FixedList(Struct, frozen=True):
    """A list of a fixed length, such as `[start, end]`."""

    items: "tuple[Shape, ...]"


class MapOf(Struct, frozen=True):
    key: "Shape"
    value: "Shape"
    order: Ordered | None = None


class Member(Struct, frozen=True):
    shape: "Shape"
    attribute: str
    info: FieldInfo


class Record:
    """A model's form. It is worked out on first use, since a model may hold itself, and most are never met."""

    def __init__(self, make: Callable[[], type[Model]]) -> None:
        self._make = make

    @cached_property
    def model(self) -> type[Model]:
        return self._make()

    @cached_property
    def fields(self) -> dict[str, Member]:
        """The fields, by a writer's names."""
        return _fields_of(self.model)


@cache
def _fields_of(model: type[Model]) -> dict[str, Member]:
    hints = field_types(model)
    return {
        info.alias or name: Member(shape_of(hints[name], tuple(info.metadata)), name, info)
        for name, info in model.model_fields.items()
    }


class OneKey(Struct, frozen=True, eq=False):
    """A map whose one key says what it is, or one of some bare `words`."""

    noun: str
    branches: dict[str, Record]
    words: Leaf | None
    other: MapOf | None = None
    """The form of a map whose one key is none of the branches."""

    def branch_of(self, table: Table) -> str:
        """Returns the key of the branch with several fields that this map is, or ""."""
        return next((it for it in table.values if it in self.branches and len(self.branches[it].fields) > 1), "")


class Either(Struct, frozen=True):
    """Several forms, told apart by whether a value, a list or a map was written."""

    options: "tuple[Shape, ...]"


class Unshaped(Struct, frozen=True):
    """Passed on as it was typed, for a validator of the model to read."""

    marker: Marker | None = None
    json_schema: dict[str, Any] | None = None
    read: Callable[[Any], object] | None = None


Shape: TypeAlias = Leaf | ListOf | FixedList | MapOf | Record | OneKey | Either | Unshaped

_NODE_OF: dict[type, type] = {Leaf: Scalar, ListOf: Items, FixedList: Items, MapOf: Table, Record: Table, OneKey: Table}


@cache
def record_of(model: type[Model]) -> Record:
    return Record(lambda: model)


def option_for(shape: Shape, node: Node) -> Shape:
    """The form that was written, if the shape has several."""
    if not isinstance(shape, Either):
        return shape
    options = [option_for(option, node) for option in shape.options]
    fitting = [option for option in options if isinstance(node, _NODE_OF.get(type(option), ()))]
    if len(fitting) == 1:
        return fitting[0]
    takes_anything = any(isinstance(it, Unshaped) and it.marker is None for it in options)
    return Unshaped() if fitting or takes_anything else options[0]


def shape_of(annotation: Any, extras: tuple[Any, ...] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        nested = [each for extra in arguments[1:] for each in getattr(extra, "metadata", [extra])]
        return shape_of(arguments[0], (*nested, *extras))
    if by_key := next((extra for extra in extras if isinstance(extra, ByKey)), None):
        return _one_key(by_key.noun, annotation)
    if origin in (Union, UnionType):
        return _union([member for member in arguments if member is not NoneType], extras)
    shape = _container(origin, arguments, extras) if origin else _simple(annotation, extras)
    if not any(isinstance(extra, _RESHAPING) for extra in extras):
        return shape
    is_value = isinstance(shape, Leaf | Unshaped)
    hint = next((extra.json_schema for extra in extras if isinstance(extra, WithJsonSchema)), None)
    read: Any = next((extra.func for extra in extras if isinstance(extra, BeforeValidator)), None)
    return Unshaped(_marker(extras), hint, read) if is_value else Either((shape, Unshaped()))


def _marker(extras: tuple[Any, ...]) -> Marker | None:
    return next((extra for extra in extras if isinstance(extra, Marker)), None)


@cache
def _one_key(noun: str, union: Any) -> OneKey:
    members, *rest = split_union(union)
    bare, other = (it and shape_of(it) for it in rest)
    assert isinstance(bare, Leaf | None) and isinstance(other, MapOf | None)
    return OneKey(noun, {key: Record(make) for key, make in members.items()}, bare, other)


def _union(members: list[Any], extras: tuple[Any, ...]) -> Shape:
    if isinstance(_marker(extras), Expression):
        return shape_of(int, extras)
    options = tuple(shape_of(member, extras) for member in members)
    return options[0] if len(options) == 1 else Either(options)


def _container(origin: Any, arguments: tuple[Any, ...], extras: tuple[Any, ...]) -> Shape:
    if origin is dict:
        order = next((it for it in extras if isinstance(it, Ordered)), None)
        return MapOf(shape_of(arguments[0]), shape_of(arguments[1]), order)
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return ListOf(shape_of(arguments[0]), *[it for it in extras if isinstance(it, ListOptions)][-1:])
    if origin is tuple:
        return FixedList(tuple(map(shape_of, arguments)))
    return Unshaped()


def _words(enumeration: type[Enum]) -> Leaf:
    return Leaf("word", words=tuple(str(member.value) for member in enumeration))


def _simple(annotation: Any, extras: tuple[Any, ...]) -> Shape:
    if annotation is str:
        pattern = next((extra.pattern for extra in extras if getattr(extra, "pattern", None)), None)
        return Leaf("string", _marker(extras), pattern=pattern)
    if annotation is bool:
        return Leaf("boolean")
    if annotation is int:
        lowest = [extra.ge for extra in extras if hasattr(extra, "ge")]
        highest = [extra.le for extra in extras if hasattr(extra, "le")]
        return Leaf(
            "number", _marker(extras), lowest=lowest[-1] if lowest else None, highest=highest[-1] if highest else None
        )
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return _words(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Model):
        validators = annotation.__pydantic_decorators__.model_validators.values()
        reshaped = any(validator.info.mode != "after" for validator in validators)
        return Either((record_of(annotation), Unshaped())) if reshaped else record_of(annotation)
    return Unshaped()


def value_at(value: Any, path: tuple[str | int, ...]) -> Any:
    """The part of a typed definition that a path of a writer's names leads to."""
    for step in path:
        form: type = type(value)
        attributes = _attributes_of(form)
        value = value[step] if attributes is None else getattr(value, attributes[step])
    return value


@cache
def _attributes_of(form: type) -> dict[str | int, str] | None:
    """A model's attributes by a writer's names, or None for a list or a map."""
    return {name: it.attribute for name, it in record_of(form).fields.items()} if issubclass(form, Model) else None
