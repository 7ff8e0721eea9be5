"""No edit may loosen a content rating."""

from collections.abc import Iterator, Sequence

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from packc.link.edits import ConflictResolver, Edit
from packc.link.merge import merge
from packc.link.reading import BOOLEANS
from packc.link.shapes import Record
from packc.read.nodes import Items, Node, Scalar, Table
from treeschema.kinds.event import NO_REPLACEMENT

_GUARDED = ("adult_content", "content_tags", "replacement_event_id", "content_replacement_id", "adult_verified")


def weakenings(
    referee: ConflictResolver, shape: Record, base: Table, edits: Sequence[Edit], *, may_verify: bool
) -> Iterator[Finding]:
    """Each edit is held against all the others that come before it or beside it, so load order is no way round."""
    for name in _GUARDED:
        if name not in shape.fields or (may_verify and name == "adult_verified"):
            continue
        touching = [inner for edit in edits if (inner := _edit_of(name, edit))]
        field, quiet = shape.fields[name].shape, ConflictResolver(referee.pack_set)
        default = shape.fields[name].info.default
        for edit in touching:
            own = [other for other in touching if other.pack_id == edit.pack_id]
            others = [other for other in touching if not referee.pack_set.sees(other.pack_id, edit.pack_id)]
            before = merge(quiet, field, base.values.get(name), others)
            if edit is own[-1] and (loss := _loss(name, before, merge(quiet, field, before, own), default)):
                help = "players' content filters rely on it; write a new definition if you need a different one"
                yield Finding("safety-weakened", f"an edit cannot {loss}", edit.place, help)


def _edit_of(name: str, edit: Edit) -> Edit | None:
    if isinstance(edit.node, Table) and name in edit.node.values:
        return Edit(edit.node.keys[name], edit.node.values[name])
    return Edit(edit.key, None) if edit.rest == name else None


def _is_on(node: Node | None, default: object) -> bool | None:
    """None for a value that is refused anyway."""
    return BOOLEANS.get(node.text.lower()) if isinstance(node, Scalar) else bool(default) if node is None else None


def _words(node: Node | None) -> set[str]:
    return {item.text.lower() for item in node.items if isinstance(item, Scalar)} if isinstance(node, Items) else set()


def _loss(name: str, before: Node | None, after: Node | None, default: object) -> str | None:
    was_on, is_on = _is_on(before, default), _is_on(after, default)
    if name == "adult_content":
        return "turn `adult_content` off" if was_on and is_on is False else None
    if name == "adult_verified":
        return "turn `adult_verified` on" if is_on and was_on is False else None
    if name == "content_tags":
        dropped = sorted(_words(before) - _words(after)) if isinstance(after, Items | None) else []
        return f"drop {code(dropped[0])} from `content_tags`" if dropped else None
    had_one = isinstance(before, Scalar) and before.text.lower() != NO_REPLACEMENT
    has_none = after is None or (isinstance(after, Scalar) and after.text.lower() == NO_REPLACEMENT)
    return f"remove the replacement in `{name}`" if had_one and has_none else None
