"""Settles a clash for the pack that was named its winner, by taking the loser's part in it out of its edits."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from msgspec.structs import replace

from packc.diagnostics.wording import code, dotted
from packc.link.edits import ConflictResolver, Dispute, Edit, meaning
from packc.link.relative import items_of
from packc.link.shapes import ListOf
from packc.read.nodes import Items, Node, Table


def overrules_entries(resolver: ConflictResolver, shape: ListOf, edits: Sequence[Edit]) -> bool:
    """Notes each entry that one pack adds and another removes, so that the loser keeps the rest of its edit."""
    told = len(resolver.disputes)
    for adder, remover in permutations(edits, 2) if resolver.winners else ():
        loser = resolver.loser(adder, remover)
        if loser is None or resolver.follows(adder, remover) or resolver.follows(remover, adder):
            continue
        added, removed = _entries(shape, adder, "add"), _entries(shape, remover, "remove")
        clash = f"add and remove the same entry of {code(dotted(resolver.path))}"
        resolver.disputes += [
            Dispute(adder, remover, resolver.path, clash, entry)
            for meant, entry in (added if loser is adder else removed).items()
            if meant in added and meant in removed
        ]
    return len(resolver.disputes) > told


def _entries(shape: ListOf, edit: Edit, verb: str) -> dict[str, Node]:
    written = edit.node.values.get(verb) if isinstance(edit.node, Table) else None
    return {meaning(it, shape.item): it for it in items_of(shape, written) or ()}


def without_losers(edits: Sequence[Edit], disputes: Iterable[Dispute]) -> list[Edit] | None:
    """Gives the edits less all that has lost, or None if that takes nothing away."""
    losers = {(it.loser.source, it.loser.start, it.loser.end) for it in disputes if it.loser}

    def has_lost(node: Node) -> bool:
        return (node.source, node.start, node.end) in losers

    def pruned(node: Node) -> Node | None:
        """Gives the same node if all of it stands, and None if nothing does."""
        if has_lost(node):
            return None
        if isinstance(node, Items) and any(map(has_lost, node.items)):
            items = [it for it in node.items if not has_lost(it)]
            return replace(node, items=items) if items else None
        if not isinstance(node, Table):
            return node
        values = {
            name: kept for name, it in node.values.items() if not has_lost(node.keys[name]) and (kept := pruned(it))
        }
        if all(values.get(name) is it for name, it in node.values.items()):
            return node
        return replace(node, keys={name: node.keys[name] for name in values}, values=values) if values else None

    if not losers:
        return None
    left = [it._replace(node=it.node and pruned(it.node)) for it in edits]
    pairs = list(zip(edits, left, strict=True))
    kept = [new for old, new in pairs if (new.node if old.node else not has_lost(old.key))]
    return kept if len(kept) < len(edits) or any(old.node is not new.node for old, new in pairs) else None
