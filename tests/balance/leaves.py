"""Every value of every balance table, and other values that a writer could give it."""

from collections.abc import Iterator
from enum import Enum
from itertools import islice

from pydantic import ValidationError

from packschema.model import Keyed, Model
from treeschema.kinds import BALANCE_TABLES, kind_of
from treeschema.scalars import clock_face

EACH = "*"
"""A step into every record of a list. A list or map of plain values is one leaf, and is changed as a whole."""
LOW = (-1000, -100, 0, 1, 2, 10, 100)
HIGH = (100_000, 10_000, 1000, 200, 101, 100, 60, 50, 30, 20, 8, 6, 4, 3)


def is_record(value):
    return isinstance(value, Model) and not isinstance(value, Keyed)


def is_list_of_records(value):
    return isinstance(value, tuple) and bool(value) and all(map(is_record, value))


def leaves(content):
    """Each as its table's ID and the fields that lead to it."""
    return [path for key in BALANCE_TABLES for path in _paths(content.definitions[key], (key,))]


def _paths(value, path):
    if is_list_of_records(value):
        yield from _paths(value[0], (*path, EACH))
    elif is_record(value):
        for name in type(value).model_fields:
            yield from _paths(getattr(value, name), (*path, name))
    else:
        yield path


def name_of(leaf):
    return ".".join(leaf)


def changed_tables(content, leaf) -> Iterator[Model]:
    """The table, valid, with only that value different: first at each extreme, then nearer."""
    table = content.definitions[leaf[0]]
    fields, typed = table.model_dump(mode="json"), table
    for step in leaf[1:]:
        typed = typed[0] if step == EACH else getattr(typed, step)
    old = next(_holders(fields, leaf[1:-1]))[leaf[-1]]
    for ladder in _ladders(content, old, typed):
        valid = filter(None, (_with(table, fields, leaf, new) for new in ladder))
        yield from (it for it in islice(valid, 1) if it != table)


def _with(table, fields, leaf, new):
    for holder in _holders(fields, leaf[1:-1]):
        holder[leaf[-1]] = new
    try:
        return type(table).model_validate(fields)
    except ValidationError:
        return None


def _holders(fields, steps):
    if not steps:
        yield fields
        return
    for inner in fields if steps[0] == EACH else (fields[steps[0]],):
        yield from _holders(inner, steps[1:])


def _ladders(content, old, typed):
    """Of each list of values, the first that is valid is worth trying."""
    if isinstance(old, bool):
        return [[not old]]
    if isinstance(typed, Enum):
        return [[member.value] for member in reversed(type(typed))]
    if isinstance(old, int):
        return [LOW, HIGH, [old * 2], [old // 2]]
    if isinstance(old, list | dict):
        refills = [[_refilled(old, number) for number in numbers] for numbers in (LOW, HIGH)]
        return [*refills, [old[::-1] if isinstance(old, list) else {}]]
    if isinstance(typed, int):
        return [[clock_face(typed + hours * 60)] for hours in (12, -2)]
    if old in content.definitions:
        others = [key for key in content.definitions if kind_of(key) == kind_of(old) and key != old]
        return [[key] for key in others[:2]]
    if old is None:
        return []
    return [[next(iter(content.items.values())).display_name]]


def _refilled(value, number):
    if isinstance(value, list):
        return [_refilled(it, number) for it in value]
    if isinstance(value, dict):
        return {key: _refilled(it, number) for key, it in value.items()}
    return number if type(value) is int else value
