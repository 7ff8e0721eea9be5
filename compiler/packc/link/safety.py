"""No edit may weaken a field that the game guards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from packc.diagnostics.finding import Finding
from packc.link.edits import ConflictResolver, Edit
from packc.link.merge import merge
from packc.link.shapes import Record
from packc.read.nodes import Node, Table


class Guard(NamedTuple):
    loss: Callable[[str, Node | None, Node | None, object], str | None]
    """Takes the field's name, its value before and after, and its default, and completes "an edit cannot …"."""
    help: str
    binds_own_pack: bool = True
    """It holds also where a pack extends a definition of its own."""


def weakenings(
    guards: Mapping[str, Guard],
    resolver: ConflictResolver,
    shape: Record,
    base: Table,
    edits: Sequence[Edit],
    *,
    is_own: bool,
) -> Iterator[Finding]:
    """Each edit is held against all the others that come before it or beside it, so load order is no way round."""
    for name, guard in guards.items():
        if name not in shape.fields or (is_own and not guard.binds_own_pack):
            continue
        touching = [inner for edit in edits if (inner := _edit_of(name, edit))]
        field, quiet = shape.fields[name].shape, ConflictResolver(resolver.pack_set)
        default = shape.fields[name].info.default
        for edit in touching:
            own = [other for other in touching if other.pack_id == edit.pack_id]
            others = [other for other in touching if not resolver.pack_set.sees(other.pack_id, edit.pack_id)]
            before = merge(quiet, field, base.values.get(name), others)
            if edit is own[-1] and (loss := guard.loss(name, before, merge(quiet, field, before, own), default)):
                yield Finding("safety-weakened", f"an edit cannot {loss}", edit.place, guard.help)


def _edit_of(name: str, edit: Edit) -> Edit | None:
    if isinstance(edit.node, Table) and name in edit.node.values:
        return Edit(edit.node.keys[name], edit.node.values[name])
    return Edit(edit.key, None) if edit.rest == name else None
