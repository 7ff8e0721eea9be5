"""A field's type and default in a writer's words, for hover text and the reference of fields."""

import json
from collections.abc import Callable

from pydantic_core import to_jsonable_python

from packc.diagnostics.wording import a, listed
from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, Member, OneKey, Record, Shape, Unshaped
from packschema.markers import Asset, Expression, Named, Ref, RefOrRole, Text
from packschema.scalars import LARGEST_AMOUNT, NAME_PATTERN

Titles = Callable[[Record | OneKey], str]


def describe(shape: Shape, title: Titles) -> str:
    match shape:
        case Leaf():
            return _leaf(shape)
        case ListOf(item):
            return f"list of {describe(item, title)}" + ", or one expression" * shape.takes_an_expression
        case FixedList(items):
            return f"[{', '.join(describe(item, title) for item in items)}]"
        case MapOf(key, value):
            return f"map from {describe(key, title)} to {describe(value, title)}"
        case Either(options):
            return " or ".join(describe(option, title) for option in options)
        case Unshaped(json_schema=hint):
            return str((hint or {}).get("title", "any value"))
    return title(shape)


def _leaf(leaf: Leaf) -> str:
    match leaf.marker:
        case Text(placeholders, story):
            holds = f" with {listed(f'{{{name}}}' for name in placeholders)}" if placeholders else ""
            return ("story text" if story else "text") + holds
        case RefOrRole(kinds):
            return f"{' or '.join(kinds)} ID, or a role"
        case Ref(kinds, words):
            return f"{' or '.join(kinds)} ID" + (f" or {listed(words, 'or')}" if words else "")
        case Asset(suffixes):
            return f"path of {a(listed(suffixes, 'or'))} file"
        case Expression() if leaf.form == "string":
            return "expression"
        case Named(space):
            return f"{space} name"
    if leaf.form == "number":
        return _number(leaf.lowest, leaf.highest) + (", or an expression" if leaf.marker else "")
    if leaf.form == "string":
        return "name" if leaf.pattern == NAME_PATTERN else "string"
    return listed(leaf.words or ("true", "false"), "or", most=100)


def _number(lowest: int | None, highest: int | None) -> str:
    if lowest is None or lowest == -LARGEST_AMOUNT:
        return "number"
    return f"number from {lowest:,}" + ("" if highest in (None, LARGEST_AMOUNT) else f" to {highest:,}")


def default_of(member: Member) -> str | None:
    """The default as a writer would type it. None if the field is required, or is absent or empty by default."""
    if member.info.is_required() or member.info.default_factory or member.info.default in (None, ()):
        return None
    return json.dumps(to_jsonable_python(member.info.default, by_alias=True, exclude_none=True)).replace('"', "")
