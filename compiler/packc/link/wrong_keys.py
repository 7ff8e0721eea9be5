"""The messages for a key that does not belong where it stands."""

import re
from collections.abc import Container

from msgspec.structs import replace

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import a, code, did_you_mean, listed, nearest, quote_it
from packc.link.shapes import Leaf, MapOf, Member, OneKey, Record
from packc.read.characters import confusing_character
from packc.read.nodes import Node, NodePath, Scalar, Table
from packschema.manifest import Keywords
from packschema.markers import Text
from packschema.model import Definition

MOST_UNKNOWN_FIELDS = 20
MOVE_ID_BACK = "an ID starts at the left edge, with its fields indented below it"

_MOST_FIELDS_LISTED = 12


def stray_field(table: Table, entry: Record) -> Finding | None:
    """A field of one entry that has slipped out to stand beside the entries."""
    above = None
    for name, value in table.values.items():
        if not isinstance(value, Table) and name in entry.fields:
            help = (
                f"indent it further, under {code(above)}" if above else "put a name above it, and indent it under that"
            )
            return Finding(
                "invalid-value", f"{code(name)} is a field, but a name belongs here", table.keys[name].place, help
            )
        above = name
    return None


def same_key(table: Table, name: str) -> Finding:
    first = next((key for other, key in table.keys.items() if other.lower() == name.lower()), table.keys[name])
    message = f"{code(name)} is written twice in one place"
    return Finding(
        "duplicate-key", message, table.keys[name].place, None, (Related(first.place, "first written here"),)
    )


def is_underindented(table: Table, name: str, shape: Record) -> bool:
    """Whether an unknown key follows a map that was left empty, and so was meant to be indented under it."""
    above = _field_above(table, name, shape)
    value = table.values[above] if above else None
    return isinstance(value, Scalar) and value.is_blank and isinstance(shape.fields[above].shape, MapOf | Record)


def _field_above(table: Table, name: str, shape: Record) -> str:
    """The field that was typed above a key, or "". Merging puts new keys last, so it goes by positions."""
    key, fields = table.keys[name], (table.keys[field] for field in shape.fields if field in table.keys)
    above = [(other.start, other.text) for other in fields if other.source is key.source and other.start < key.start]
    return max(above, default=(0, ""))[1]


def unknown_field(table: Table, name: str, shape: Record, kinds: Container[str]) -> tuple[Finding, list[NodePath]]:
    """The finding, and the fields whose absence it accounts for."""
    known = [*shape.fields, *(Keywords.model_fields if issubclass(shape.model, Definition) else ())]
    if mistake := _mistake_in_key(table, name):
        return mistake, [(field,) for field in known]
    help, meant = _guess_field(table, name, shape, known, kinds)
    finding = Finding("unknown-field", f"there is no field {code(name)} here", table.keys[name].place, help)
    return finding, [meant] if meant else []


def _guess_field(
    table: Table, name: str, shape: Record, known: list[str], kinds: Container[str]
) -> tuple[str | None, NodePath]:
    """The help, and the path of the field that was probably meant."""
    head, *rest = name.split(".")
    if rest and head in shape.fields:
        return f"write each part as a key of its own: {code(': {'.join([head, *rest]) + ': …' + '}' * len(rest))}", ()
    if rest and head in kinds:
        return MOVE_ID_BACK, ()
    # An edit may well mean a field that the definition has already.
    if meant := nearest(name, [field for field in known if table.earlier or field not in table.values]):
        return f"did you mean `{meant}`?", (meant,)
    above = _field_above(table, name, shape)
    inner = shape.fields[above].shape if above else None
    inner = inner.value if isinstance(inner, MapOf) else inner
    if isinstance(inner, Record) and name in inner.fields:
        return f"if it belongs under {code(above)}, indent it further", (above, name)
    if isinstance(table.values[name], Scalar) and (meant := _only_text_lacking(table, shape)):
        return f"did you mean `{meant}`?", (meant,)
    for field, member in shape.fields.items():
        if isinstance(item := getattr(member.shape, "item", None), OneKey) and name in item.branches:
            return f"{code(name)} is {a(item.noun)}: put it in the list `{field}`", ()
    return f"the fields here are {listed(shape.fields, most=_MOST_FIELDS_LISTED)}" if shape.fields else None, ()


def _only_text_lacking(table: Table, shape: Record) -> str | None:
    """Writers guess `name` for `title`, and `description` for `text`."""
    lacking = [name for name, member in shape.fields.items() if _is_expected(member) and name not in table.values]
    inner = shape.fields[lacking[0]].shape if len(lacking) == 1 else None
    return lacking[0] if isinstance(inner, Leaf) and isinstance(inner.marker, Text) else None


def _is_expected(member: Member) -> bool:
    """A field that another may stand in for says so with `json_schema_extra={"usual": True}`."""
    return member.info.is_required() or member.info.json_schema_extra == {"usual": True}


def _mistake_in_key(table: Table, name: str) -> Finding | None:
    """Inside braces, a comma in prose or a colon with no space makes a key that nobody meant."""
    key, value = table.keys[name], table.values[name]
    if odd := confusing_character(key.source, key.start, key.end):
        return odd
    if not (isinstance(value, Scalar) and value.is_blank):
        return None
    if tight := re.match(r"[a-z_]+:(?=\S)", name):
        return Finding(
            "yaml-syntax", "a space must follow this colon", key.place, f"put a space after {code(tight[0])}"
        )
    has_no_colon = not key.source.text.startswith(":", key.end)
    before = [
        each
        for each in table.values.values()
        if isinstance(each, Scalar) and each.text and each.source is key.source and each.end < key.start
    ]
    if not (has_no_colon and before and before[-1].plain):
        return None
    strays = [other for other in table.keys.values() if other.start >= key.start]
    end = key.end
    for other in strays:
        if other.source.text.startswith(":", other.end):
            break
        end = other.end
    start = before[-1].start
    typed = key.source.text[start:end]
    message = "inside braces a comma ends the value, so YAML takes the rest of this for a field"
    help = f"write {code(typed.replace(',', ''))}" if re.fullmatch(r"[-+]?\d+(,\d{3})+", typed) else quote_it(typed)
    return Finding("yaml-syntax", message, key.source.place(start, end), help)


def unknown_branch(table: Table, shape: OneKey) -> Finding:
    name, *others = table.values
    for each in table.values:
        if mistake := _mistake_in_key(table, each):
            return mistake
    if name in shape.branches:
        body = shape.branches[name].fields[name].shape
        belongs = isinstance(body, Record) and others[0] in body.fields
        belongs |= isinstance(body, MapOf) and _is_blank(table.values[name])
        help = f"indent it further, under {code(name)}" if belongs else "start each with its own `- `"
        message = f"{a(shape.noun)} has one key, and {code(others[0])} is a second beside {code(name)}"
        return Finding("invalid-value", message, table.keys[others[0]].place, help)
    if shape.words and name in shape.words.words:
        message = f"the {shape.noun} {code(name)} takes nothing after it"
        return Finding("invalid-value", message, table.keys[name].place, f"write just {code(name)}")
    if owner := next((key for key, branch in shape.branches.items() if name in branch.fields), None):
        message = f"{code(name)} is a part of {code(owner)}, and no {shape.noun} by itself"
        help = f"delete its `-`, and line it up under the {code(owner)} that it belongs to"
        return Finding("unknown-field", message, table.keys[name].place, help)
    if shape.other and table.as_typed[0] == "{" and all(map(_is_blank, table.values.values())):
        return _text_as_map(table)
    if shape.other and others and not nearest(name, shape.branches):
        message = f"{a(shape.noun)} has one key, and {code(others[0])} is a second beside {code(name)}"
        return Finding("invalid-value", message, table.keys[others[0]].place, "start each with its own `- `")
    help = did_you_mean(name, shape.branches) or f"the {shape.noun}s are {listed(shape.branches, most=40)}"
    return Finding("unknown-field", f"there is no {shape.noun} {code(name)}", table.keys[name].place, help)


def wrong_other_key(table: Table, name: str, value: Node, shape: OneKey) -> Finding | None:
    """Judges a map whose one key is free. A colon in bare text makes one, and so does a misspelt branch."""
    assert shape.other and isinstance(shape.other.key, Leaf)
    if (
        not isinstance(value, Scalar)
        and re.fullmatch(r"\w+", name)
        and not (table.as_typed[len(name) :].startswith(": {") and not nearest(name, shape.branches))
    ):
        return unknown_branch(table, shape)
    if re.fullmatch(shape.other.key.pattern or ".*", name) and not _is_blank(value):
        return None
    finding = _text_as_map(table)
    if re.fullmatch(shape.other.key.pattern or ".*", name.lower()) and not _is_blank(value):
        return replace(finding, help=f"{finding.help}; or if {code(name)} is a name, write {code(name.lower())}")
    return finding


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_blank


def _text_as_map(table: Table) -> Finding:
    typed = table.as_typed.strip() if table.as_typed[0] == "{" else table.source.rest_of_line(table.start)
    message = "YAML takes this text for a map, because of its " + ("brace" if typed[0] == "{" else "colon")
    return Finding("invalid-value", message, table.source.place(table.start, table.start + len(typed)), quote_it(typed))
