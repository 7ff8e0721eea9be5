"""The messages for a value that does not have its field's form."""

import re
from collections.abc import Collection

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import a, code, counted, did_you_mean, listed, nearest, quote_it
from packc.link.shapes import Leaf, ListOf, MapOf, OneKey, Record, Row, Shape, Unshaped
from packc.read.characters import CONTROL, confusing_character, misplaced_character
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, descend, spot
from packc.read.syntax import rest_of_line
from packschema.kinds import KINDS
from packschema.manifest import Keywords
from packschema.markers import Ref, Text
from packschema.model import Definition

MOST_UNKNOWN_FIELDS = 20

_CUTTING_COMMENT = re.compile(r" #\S")
_FORMS = {"number": "a whole number", "boolean": "`true` or `false`", "string": "a single value"}
_MOST_FIELDS_LISTED = 12


def subject(path: NodePath) -> str:
    """What a message calls the value at a path."""
    name = next((step for step in reversed(path) if isinstance(step, str)), None)
    if name is None:
        return "this"
    return code(name) if name is path[-1] else f"each entry of {code(name)}"


def misread_text(node: Scalar) -> Finding | None:
    """Prose that YAML reads without complaint, but not as it was meant."""
    source = node.source
    if not node.plain:
        return _escaped_control(node)
    if node.text.startswith(("｜", "＞")) and rest_of_line(source, node.start) in ("｜", "＞") and node.text[1:]:
        return misplaced_character(source, node.start)
    if _CUTTING_COMMENT.match(source.text, node.end):
        message = "YAML takes ` #` for the start of a comment, so the rest of this text would be lost"
        mend = f"{quote_it(rest_of_line(source, node.start))} (or, for a comment, put a space after the `#`)"
        return Finding("cut-text", message, source.place(node.end + 1, len(source.text)), mend)
    if node.start in source.unused_anchors:
        anchor = node.as_typed.split()[0]
        message = f"YAML takes {code(anchor)} for an anchor, so it would be lost from this text"
        return Finding("cut-text", message, source.place(node.start, node.start + len(anchor)), quote_it(node.as_typed))
    return None


def _escaped_control(node: Scalar) -> Finding | None:
    if (control := CONTROL.search(node.text)) is None:
        return None
    message = f"a backslash inside these double quotes makes a control character (U+{ord(control[0]):04X})"
    return Finding("encoding", message, node.place, "write `\\\\` for a backslash, or put the text in single quotes")


def misread_name(node: Scalar, *, is_tag: bool) -> Finding | None:
    """The same for a string that is not prose."""
    if node.text.isascii() or "\n" in node.text:
        return None if node.plain else _escaped_control(node)
    if is_tag and node.plain and (comma := re.search("[、，]", node.as_typed)):
        return misplaced_character(node.source, node.start + comma.start())
    return confusing_character(node.source, node.start, node.end, is_free=True) or _escaped_control(node)


def wrong_form(root: Node, path: NodePath, node: Node, shape: Shape) -> Finding:
    key, found = descend(root, path)
    place = spot(key, node) if found is node else node.place
    if isinstance(node, Scalar) and node.is_blank:
        mend = f"write {_wanted(shape)}, or delete the line"
        if rest_of_line(node.source, node.end).startswith("#") and isinstance(shape, Leaf | Unshaped):
            mend += "; a value that starts with `#` needs quotes"
        return Finding("invalid-value", f"{subject(path)} has no value", place, mend)
    if isinstance(shape, Leaf) and isinstance(shape.marker, Text):
        message = f"{subject(path)} is text, but YAML reads this as {'a list' if isinstance(node, Items) else 'a map'}"
        return Finding("invalid-value", message, place, quote_it(node.as_typed.rstrip()))
    is_short = isinstance(node, Scalar) or (isinstance(node, Items) and isinstance(shape, Row))
    if is_short and (odd := confusing_character(node.source, node.start, node.end)):
        return odd
    name = subject(path) if found is node else f"a name in {subject(path[:-1])}"
    return Finding("invalid-value", f"{name} must be {_wanted(shape)}, not {_written(node)}", place, _mend(node, shape))


def _written(node: Node) -> str:
    if isinstance(node, Scalar):
        return code(node.text) if node.text else "empty"
    if isinstance(node, Items):
        return f"a list of {counted(len(node.items), 'value')}"
    return "a map" if node.values else "an empty map"


def _wanted(shape: Shape) -> str:
    match shape:
        case Leaf(marker=Text()):
            return "some text"
        case Leaf(marker=Ref(kinds=kinds)):
            return f"the ID of {a(' or '.join(kinds))}"
        case Leaf(form="word"):
            return listed(shape.words, "or", most=20)
        case Leaf():
            return _FORMS[shape.form]
        case ListOf():
            return "a list"
        case Row():
            return f"a list of {counted(len(shape.items), 'value')}"
        case OneKey():
            return a(shape.noun)
    return "a map" if isinstance(shape, MapOf | Record) else "a value"


def _mend(node: Node, shape: Shape) -> str | None:
    text = node.text if isinstance(node, Scalar) else None
    if text and not isinstance(shape, Leaf) and (tight := re.match(r"(-|[a-z_]+:)(?=[^\s\d])|[a-z_]+:(?=\d)", text)):
        return f"put a space after {code(tight[0])}"
    match shape:
        case Leaf(form="word") if text:
            return did_you_mean(text, shape.words)
        case Leaf(form="number"):
            return _number_mend(node)
        case ListOf() if isinstance(node, Table) and node.values.keys() & {"add", "remove", "replace"}:
            return "a list can be edited only under `override` or `extends`; here, write it whole"
        case ListOf() if not isinstance(node, Items):
            return f"write {code(f'[{text}]')}" if text else "start each entry with a plain `-` and a space"
        case Row():
            return f"write it in brackets, as in `[{', '.join(['…'] * len(shape.items))}]`"
        case MapOf() | Record() | OneKey():
            return _map_mend(node, shape)
    return None


def _number_mend(node: Node) -> str | None:
    if isinstance(node, Table) and node.values.keys() & {"add", "percent"}:
        return "a number can be edited only under `override` or `extends`"
    digits = isinstance(node, Scalar) and re.fullmatch(r"([-+]?[0-9]+(?:[, ][0-9]{3})*)(?:\.0| ?[%G]|[,;])?", node.text)
    return f"write {code(re.sub('[, ]', '', digits[1]))}" if digits and len(digits[1]) < 30 else None


def _map_mend(node: Node, shape: MapOf | Record | OneKey) -> str:
    if isinstance(shape, OneKey) and isinstance(node, Items):
        return "write just one, with no `-` or square brackets" + (
            "; `all` and `any` join several" * ("all" in shape.branches)
        )
    if isinstance(shape, OneKey):
        return f"write its name, a colon and its value; the names are {listed(shape.branches)}"
    if isinstance(node, Items):
        return "leave out the `-` or the square brackets, and write each entry as `name: …`"
    if isinstance(shape, MapOf):
        return "write each entry as `name: …`"
    if "gte" in shape.fields and isinstance(node, Scalar) and (number := re.search(r"-?[0-9]{1,10}", node.text)):
        return f"write `{{gte: {number[0]}}}` for that or more, `{{lte: {number[0]}}}` for that or less, or use `eq`"
    required = [name for name, member in shape.fields.items() if member.info.is_required()]
    if len(required) == 1 and isinstance(node, Scalar):
        return f"write {code(f'{{{required[0]}: {node.as_typed}}}')}"
    return f"its fields are {listed(shape.fields)}"


def stray_field(table: Table, entry: Record) -> Finding | None:
    """A field of one entry that has slipped out to stand beside the entries."""
    above = None
    for name, value in table.values.items():
        if name in entry.fields and not isinstance(value, Table):
            mend = (
                f"indent it further, under {code(above)}" if above else "put a name above it, and indent it under that"
            )
            return Finding(
                "invalid-value", f"{code(name)} is a field, but a name belongs here", table.keys[name].place, mend
            )
        above = name
    return None


def same_key(table: Table, name: str) -> Finding:
    first = next((key for other, key in table.keys.items() if other.lower() == name.lower()), table.keys[name])
    message = f"{code(name)} is written twice in one place"
    return Finding(
        "duplicate-key", message, table.keys[name].place, None, (Related(first.place, "first written here"),)
    )


def unknown_field(table: Table, name: str, shape: Record) -> tuple[Finding, Collection[str]]:
    """The finding, and the fields whose absence it accounts for."""
    key = table.keys[name]
    known = [*shape.fields, *(Keywords.model_fields if issubclass(shape.model, Definition) else ())]
    if slip := _slip_in_key(table, name):
        return slip, known
    # An edit may well mean a field that the definition has already.
    meant = nearest(name, [field for field in known if table.earlier or field not in table.values])
    mend = None if meant else _new_place(table, name, shape)
    if not (meant or mend):
        meant = _only_text_lacking(table, shape) if isinstance(table.values[name], Scalar) else None
        mend = f"the fields here are {listed(shape.fields, most=_MOST_FIELDS_LISTED)}" if shape.fields else None
    mend = f"did you mean `{meant}`?" if meant else mend
    return Finding("unknown-field", f"there is no field {code(name)} here", key.place, mend), [meant] if meant else []


def _only_text_lacking(table: Table, shape: Record) -> str | None:
    """Writers guess `name` for `title`, and `description` for `text`."""
    lacking = [name for name, member in shape.fields.items() if member.info.is_required() and name not in table.values]
    inner = shape.fields[lacking[0]].shape if len(lacking) == 1 else None
    return lacking[0] if isinstance(inner, Leaf) and isinstance(inner.marker, Text) else None


def _new_place(table: Table, name: str, shape: Record) -> str | None:
    """The mend for a key that is right, but stands at the wrong level."""
    head, *rest = name.split(".")
    if rest and head in shape.fields:
        return f"write each part as a key of its own: {code(': {'.join([head, *rest]) + ': …' + '}' * len(rest))}"
    if rest and head in KINDS:
        return "an ID starts at the left edge; move it and its fields back"
    owner = _owner_above(table, name, shape)
    return owner and f"if it belongs under {code(owner)}, indent it further"


def _owner_above(table: Table, name: str, shape: Record) -> str | None:
    names = list(table.values)
    above = names[names.index(name) - 1] if names[0] != name else None
    inner = shape.fields[above].shape if above in shape.fields else None
    inner = inner.value if isinstance(inner, MapOf) else inner
    return above if isinstance(inner, Record) and name in inner.fields else None


def _slip_in_key(table: Table, name: str) -> Finding | None:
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
    mend = f"write {code(typed.replace(',', ''))}" if re.fullmatch(r"[-+]?\d+(,\d{3})+", typed) else quote_it(typed)
    return Finding("yaml-syntax", message, key.source.place(start, end), mend)


def unknown_branch(table: Table, shape: OneKey) -> Finding:
    name, *others = table.values
    for each in table.values:
        if slip := _slip_in_key(table, each):
            return slip
    if name in shape.branches:
        body = shape.branches[name].fields[name].shape
        belongs = isinstance(body, Record) and others[0] in body.fields
        mend = f"indent it further, under {code(name)}" if belongs else "start each with its own `- `"
        message = f"{a(shape.noun)} has one key, and {code(others[0])} is a second beside {code(name)}"
        return Finding("invalid-value", message, table.keys[others[0]].place, mend)
    if shape.words and name in shape.words.words:
        message = f"the {shape.noun} {code(name)} takes nothing after it"
        return Finding("invalid-value", message, table.keys[name].place, f"write just {code(name)}")
    mend = did_you_mean(name, shape.branches) or f"the {shape.noun}s are {listed(shape.branches, most=40)}"
    return Finding("unknown-field", f"there is no {shape.noun} {code(name)}", table.keys[name].place, mend)
