"""Edits that start from what is there: `percent` and `add` on a number, `add` and `remove` on a list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from packc.diagnostics.wording import code, did_you_mean, dotted, listed
from packc.link.edits import ConflictResolver, Edit, meaning
from packc.link.reading import WHOLE_NUMBER, Reading
from packc.link.shapes import Leaf, ListOf, MapOf
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, history, spot

NUMBER_VERBS = ("percent", "add")
LIST_VERBS = ("add", "remove", "replace")

_NUMBER_EDIT = MapOf(Leaf("string"), Leaf("number"))


def _verbs(resolver: ConflictResolver, edit: Edit, known: Sequence[str], noun: str, path: NodePath) -> Table | None:
    table = edit.node
    if not isinstance(table, Table):
        resolver.refuse(
            "override-target",
            f"{code(dotted(path))} is {noun}, and has no parts to remove",
            edit.place,
            "to take entries out of a list, write `{remove: [...]}` as its value" if "remove" in known else None,
        )
        return None
    for name, key in table.keys.items():
        if name not in known:
            help = did_you_mean(name, known) or f"write {noun}, or edit it with {listed(known, 'or')}"
            resolver.refuse("unknown-field", f"{noun} cannot be edited with {code(name)}", key.place, help)
            return None
    if not table.values or (len(table.values) > 1 and not table.values.keys() <= {"add", "remove"}):
        resolver.refuse("invalid-value", f"an edit to {noun} takes one of {listed(known, 'or')}", edit.place)
        return None
    return table


def edit_number(
    resolver: ConflictResolver, shape: Leaf, base: Node | None, edits: Sequence[Edit], path: NodePath
) -> Node | None:
    for edit in edits:
        table = _verbs(resolver, edit, NUMBER_VERBS, "a number", path)
        if table is None:
            continue
        ((verb, operand),) = table.values.items()
        reading = Reading(table, _NUMBER_EDIT)
        resolver.findings += reading.findings
        if base is None:
            message = f"{code(dotted(path))} has no value for {code(verb)} to start from"
            resolver.refuse("override-target", message, edit.place, "write a number here")
        elif isinstance(base, Scalar) and WHOLE_NUMBER.fullmatch(base.text) and not reading.findings:
            assert isinstance(operand, Scalar)
            number, amount = int(base.text), int(operand.text)
            result = number + amount if verb == "add" else (number * amount + 50) // 100
            base = Scalar(operand.source, operand.start, operand.end, str(result), True, history(base))
        elif isinstance(base, Scalar) and shape.marker and not reading.findings:
            assert isinstance(operand, Scalar)
            amount = int(operand.text)
            formula = f"({base.text}) + {amount}" if verb == "add" else f"(({base.text}) * {amount} + 50) / 100"
            base = Scalar(operand.source, operand.start, operand.end, formula, False, history(base))
    return base


def items_of(shape: ListOf, node: Node | None) -> list[Node] | None:
    """Returns the items of a list, of which one may stand alone. None if this is no list."""
    return node.items if isinstance(node, Items) else [node] if node and shape.stands_alone(node) else None


def edit_list(
    resolver: ConflictResolver, shape: ListOf, base: Node | None, edits: Sequence[Edit], path: NodePath
) -> Node | None:
    tables = [(edit, table) for edit in edits if (table := _verbs(resolver, edit, LIST_VERBS, "a list", path))]
    if base and shape.stands_alone(base):
        base = Items(base.source, base.start, base.end, [base], base.earlier)
    if not (tables and isinstance(base, Items | None)):
        return base
    editor = _ListEditor(resolver, shape, base.items if base else [], path)
    for edit, table in tables:
        editor.remove(edit, _operands(resolver, shape, table, "remove"))
        editor.add(edit, _operands(resolver, shape, table, "add"))
    *earlier, last = (table for _, table in tables)
    return Items(last.source, last.start, last.end, list(editor.entries.values()), (*history(base), *earlier))


class _ListEditor:
    def __init__(self, resolver: ConflictResolver, shape: ListOf, items: list[Node], path: NodePath) -> None:
        self.resolver, self.item, self.path = resolver, shape.item, path
        self.may_repeat = shape.options.keyed_by_content
        self.entries: dict[int, Node] = {}
        self.numbers = count()
        self.present: dict[str, list[int]] = {}
        """The numbers of the list's entries, by their meaning."""
        self.added: dict[str, list[Edit]] = defaultdict(list)
        self.removed: dict[str, list[Edit]] = defaultdict(list)
        for item in items:
            self._append(item, meaning(item, self.item))

    def _append(self, item: Node, meant: str) -> None:
        self.entries[number := next(self.numbers)] = item
        self.present.setdefault(meant, []).append(number)

    def _unseen(self, edit: Edit, others: list[Edit]) -> list[Edit]:
        return [other for other in others if other is not edit and not self.resolver.follows(edit, other)]

    def _clashes(self, edit: Edit, opposites: list[Edit]) -> bool:
        if rivals := self._unseen(edit, opposites):
            self.resolver.conflict(edit, rivals, f"add and remove the same entry of {code(dotted(self.path))}")
        return bool(rivals)

    def add(self, edit: Edit, items: list[Node]) -> None:
        for item in items:
            meant = meaning(item, self.item)
            self._clashes(edit, self.removed[meant])
            self.added[meant].append(edit)
            # A tag is there or not, but a keyed map twice over does twice as much.
            if self.may_repeat or not (meant in self.present and isinstance(item, Scalar)):
                self._append(item, meant)

    def remove(self, edit: Edit, items: list[Node]) -> None:
        for meant, item in {meaning(item, self.item): item for item in items}.items():
            numbers = self.present.pop(meant, [])
            if not (self._clashes(edit, self.added[meant]) or numbers or self._unseen(edit, self.removed[meant])):
                _nothing_to_remove(self.resolver, item, self.entries.values(), self.path)
            self.removed[meant].append(edit)
            for number in numbers:
                del self.entries[number]


def _operands(resolver: ConflictResolver, shape: ListOf, table: Table, verb: str) -> list[Node]:
    operand = table.values.get(verb)
    items = items_of(shape, operand)
    if operand is not None and items is None:
        place = spot(table.keys[verb], operand)
        resolver.refuse("invalid-value", f"`{verb}` takes a list", place, f"write `{verb}: [...]`")
    return items or []


def _nothing_to_remove(resolver: ConflictResolver, item: Node, present: Iterable[Node], path: NodePath) -> None:
    words = (each.text for each in present if isinstance(each, Scalar))
    help = resolver.suggest(item.text, words) if isinstance(item, Scalar) else None
    message = f"{code(dotted(path))} has no entry {code(item.as_typed.strip())} to remove"
    resolver.refuse("override-target", message, item.place, help or "`packc show` prints what it holds")
