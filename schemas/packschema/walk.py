"""Finds the marked strings of a definition."""

from collections.abc import Callable, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from packschema.markers import Marker
from packschema.model import FieldPath, Model, field_types


class Marked(NamedTuple):
    path: FieldPath
    marker: Marker
    value: str
    is_key: bool


_Visit = Callable[[Any, FieldPath, list[Marked]], None]


def marked_values(model: Model) -> list[Marked]:
    """Every marked string in the model, in field order. The path of a map's key ends with that key."""
    found: list[Marked] = []
    _visit_model(model, (), found)
    return found


def _visit_model(model: Any, path: FieldPath, found: list[Marked]) -> None:
    if isinstance(model, Model):
        values = model.__dict__
        for attribute, name, visit in _plan(type(model)):
            if (value := values[attribute]) is not None and (type(value) is not tuple or value):
                visit(value, (*path, name), found)


@cache
def _plan(model: type[Model]) -> tuple[tuple[str, str, _Visit], ...]:
    def steps() -> Iterator[tuple[str, str, _Visit]]:
        annotations = field_types(model)
        for attribute, field in model.model_fields.items():
            if visit := _visitor(annotations[attribute]):
                yield attribute, field.alias or attribute, visit

    return tuple(steps())


def _marker_of(annotation: Any) -> Marker | None:
    extras = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
    return next((extra for extra in extras if isinstance(extra, Marker)), None)


def _visitor(annotation: Any) -> _Visit | None:
    """How to search a value of this type, or None if it can hold nothing marked."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if marker := _marker_of(annotation):
        return lambda value, path, found: found.extend([Marked(path, marker, value, False)] * isinstance(value, str))
    if origin is Annotated:
        return _visitor(arguments[0])
    if origin in (Union, UnionType):
        return _union_visitor({_form_of(it): visit for it in arguments if (visit := _visitor(it))})
    if origin in (tuple, list):
        return _sequence_visitor(_visitor(arguments[0]))
    if origin is dict:
        return _map_visitor(_marker_of(arguments[0]), _visitor(arguments[1]))
    return _visit_model if isinstance(annotation, type) and issubclass(annotation, Model) else None


def _form_of(annotation: Any) -> type:
    plain = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
    if get_origin(plain) in (Union, UnionType):
        return object
    return next(it for it in (str, dict, tuple, list, object) if issubclass(get_origin(plain) or plain, it))


def _union_visitor(visits: dict[type, _Visit]) -> _Visit | None:
    if len(visits) < 2:
        return next(iter(visits.values()), None)

    def visit(value: Any, path: FieldPath, found: list[Marked]) -> None:
        if chosen := visits.get(str if isinstance(value, str) else type(value)) or visits.get(object):
            chosen(value, path, found)

    return visit


def _sequence_visitor(visit_item: _Visit | None) -> _Visit | None:
    if visit_item is None:
        return None

    def visit(items: Any, path: FieldPath, found: list[Marked]) -> None:
        for index, item in enumerate(items):
            visit_item(item, (*path, index), found)

    return visit


def _map_visitor(key_marker: Marker | None, visit_value: _Visit | None) -> _Visit | None:
    if key_marker is None and visit_value is None:
        return None

    def visit(entries: Any, path: FieldPath, found: list[Marked]) -> None:
        for key, value in entries.items():
            if key_marker:
                found.append(Marked((*path, key), key_marker, key, True))
            if visit_value:
                visit_value(value, (*path, key), found)

    return visit
