"""The keyword `before`, by which an edit says where an entry of an ordered map goes."""

from collections.abc import Collection, Iterable, Mapping

from packc.diagnostics.wording import code, dotted, listed
from packc.link.edits import ConflictResolver, Edit
from packc.read.nodes import Node, NodePath, Scalar, Table

BEFORE = "before"
PLACING = "With `override` or `extends`: the entry just before which this one goes. Left out, a new one goes last."


def split_placing(edits: Iterable[Edit], *, exists: bool) -> tuple[list[Edit], list[Edit]]:
    """Returns the edits to an entry without their `before`, and the edits to its `before`."""
    rest, placings = [], []
    for edit in edits:
        if not (isinstance(edit.node, Table) and BEFORE in edit.node.values):
            rest.append(edit)
            continue
        placings.append(Edit(edit.node.keys[BEFORE], edit.node.values[BEFORE]))
        if (fields := edit.node.without([BEFORE])).values or not (exists or rest):
            rest.append(Edit(edit.key, fields))
    return rest, placings


def placed(
    resolver: ConflictResolver, names: Collection[str], targets: Mapping[str, Node], path: NodePath
) -> list[str]:
    """Returns the names with each one that has a target just before it. Several keep the order of their edits."""
    ahead: dict[str, list[str]] = {}
    for name, target in targets.items():
        if not isinstance(target, Scalar) or not target.text:
            resolver.refuse("invalid-value", f"`{BEFORE}` takes one name", target.place, f"write `{BEFORE}: NAME`")
        elif target.text in names:
            ahead.setdefault(target.text, []).append(name)
        else:
            others = [it for it in names if it != name]
            help = resolver.suggest(target.text, others) or (f"write {listed(others, 'or')}" if others else "delete it")
            message = f"there is no {code(dotted((*path, target.text)))} to go before"
            resolver.refuse("override-target", message, target.place, help)
    moved = {name for group in ahead.values() for name in group}
    waiting, backwards = [name for name in names if name not in moved], []
    while waiting:
        backwards.append(name := waiting.pop())
        waiting += ahead.get(name, ())
    if looped := sorted(moved.difference(backwards)):
        message = f"`{BEFORE}` goes round in a loop, so {listed(looped)} can have no place"
        resolver.refuse("invalid-value", message, targets[looped[-1]].place, "name an entry that stays where it is")
    return [*reversed(backwards), *looped]
