"""The messages for a value that does not have its field's form."""

import re

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import a, code, counted, did_you_mean, listed, quote_it
from packc.link.shapes import FixedList, Leaf, ListOf, MapOf, OneKey, Record, Shape, Unshaped
from packc.read.characters import confusing_character
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, descend, spot
from packschema.markers import Ref, Text

_FORMS = {"number": "a whole number", "boolean": "`true` or `false`", "string": "a single value"}


def subject(path: NodePath) -> str:
    """What a message calls the value at a path."""
    name = next((step for step in reversed(path) if isinstance(step, str)), None)
    if name is None:
        return "this"
    return code(name) if name is path[-1] else f"each entry of {code(name)}"


def wrong_form(root: Node, path: NodePath, node: Node, shape: Shape) -> Finding:
    key, found = descend(root, path)
    place = spot(key, node) if found is node else node.place
    if isinstance(node, Scalar) and node.is_blank:
        help = f"write {_wanted(shape)}, or delete the line"
        if isinstance(shape, MapOf | Record):
            help = "indent what belongs to it further than this line, or delete the line"
        if node.source.rest_of_line(node.end).startswith("#") and isinstance(shape, Leaf | Unshaped):
            help += "; a value that starts with `#` needs quotes"
        return Finding("invalid-value", f"{subject(path)} has no value", place, help)
    if isinstance(shape, Leaf) and isinstance(shape.marker, Text):
        message = f"{subject(path)} is text, but YAML reads this as {'a list' if isinstance(node, Items) else 'a map'}"
        return Finding("invalid-value", message, place, quote_it(node.as_typed.rstrip()))
    is_short = isinstance(node, Scalar) or (isinstance(node, Items) and isinstance(shape, FixedList))
    if is_short and (odd := confusing_character(node.source, node.start, node.end)):
        return odd
    name = subject(path) if found is node else f"a name in {subject(path[:-1])}"
    return Finding("invalid-value", f"{name} must be {_wanted(shape)}, not {_written(node)}", place, _help(node, shape))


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
        case FixedList():
            return f"a list of {counted(len(shape.items), 'value')}"
        case OneKey():
            return a(shape.noun)
    return "a map" if isinstance(shape, MapOf | Record) else "a value"


def _help(node: Node, shape: Shape) -> str | None:
    text = node.text if isinstance(node, Scalar) else None
    if text and not isinstance(shape, Leaf) and (tight := re.match(r"(-|[a-z_]+:)(?=[^\s\d])|[a-z_]+:(?=\d)", text)):
        return f"put a space after {code(tight[0])}"
    match shape:
        case Leaf(form="word") if text:
            return did_you_mean(text, shape.words)
        case Leaf(form="number"):
            return _number_help(node)
        case ListOf() if isinstance(node, Table) and node.values.keys() & {"add", "remove", "replace"}:
            return "a list can be edited only under `override` or `extends`; here, write it whole"
        case ListOf() if not isinstance(node, Items):
            return f"write {code(f'[{text}]')}" if text else "start each entry with a plain `-` and a space"
        case FixedList():
            return f"write it in brackets, as in `[{', '.join(['…'] * len(shape.items))}]`"
        case MapOf() | Record() | OneKey():
            return _map_help(node, shape)
    return None


def _number_help(node: Node) -> str | None:
    if isinstance(node, Table) and node.values.keys() & {"add", "percent"}:
        return "a number can be edited only under `override` or `extends`"
    digits = isinstance(node, Scalar) and re.fullmatch(r"([-+]?[0-9]+(?:[, ][0-9]{3})*)(?:\.0| ?[%G]|[,;])?", node.text)
    return f"write {code(re.sub('[, ]', '', digits[1]))}" if digits and len(digits[1]) < 30 else None


def _map_help(node: Node, shape: MapOf | Record | OneKey) -> str:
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
