"""Edits that start from what is there: `percent` and `add` on a number, `add` and `remove` on a list."""

from collections.abc import Sequence

from packc.diagnostics.wording import code, did_you_mean, dotted, listed
from packc.link.edits import Edit, Referee, meaning
from packc.link.reading import WHOLE_NUMBER, Reading
from packc.link.shapes import Leaf, ListOf, MapOf
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, history, spot

NUMBER_VERBS = ("percent", "add")
LIST_VERBS = ("add", "remove", "replace")

_NUMBER_EDIT = MapOf(Leaf("string"), Leaf("number"))


def _verbs(referee: Referee, edit: Edit, known: Sequence[str], noun: str, path: NodePath) -> Table | None:
    table = edit.node
    if not isinstance(table, Table):
        referee.refuse(
            "override-target",
            f"{code(dotted(path))} is {noun}, and has no parts to remove",
            edit.place,
            "to take entries out of a list, write `{remove: [...]}` as its value" if "remove" in known else None,
        )
        return None
    for name, key in table.keys.items():
        if name not in known:
            mend = did_you_mean(name, known) or f"write {noun}, or edit it with {listed(known, 'or')}"
            referee.refuse("unknown-field", f"{noun} cannot be edited with {code(name)}", key.place, mend)
            return None
    if not table.values or (len(table.values) > 1 and not table.values.keys() <= {"add", "remove"}):
        referee.refuse("invalid-value", f"an edit to {noun} takes one of {listed(known, 'or')}", edit.place)
        return None
    return table


def edit_number(referee: Referee, base: Node | None, edits: Sequence[Edit], path: NodePath) -> Node | None:
    for edit in edits:
        table = _verbs(referee, edit, NUMBER_VERBS, "a number", path)
        if table is None:
            continue
        ((verb, operand),) = table.values.items()
        reading = Reading(table, _NUMBER_EDIT)
        referee.findings += reading.findings
        if base is None:
            message = f"{code(dotted(path))} has no value for {code(verb)} to start from"
            referee.refuse("override-target", message, edit.place, "write a number here")
        elif isinstance(base, Scalar) and WHOLE_NUMBER.fullmatch(base.text) and not reading.findings:
            assert isinstance(operand, Scalar)
            number, amount = int(base.text), int(operand.text)
            result = number + amount if verb == "add" else (number * amount + 50) // 100
            base = Scalar(operand.source, operand.start, operand.end, str(result), True, history(base))
    return base


def edit_list(referee: Referee, shape: ListOf, base: Node | None, edits: Sequence[Edit], path: NodePath) -> Node | None:
    if not isinstance(base, Items | None):
        return base
    entries = [(item, meaning(item, shape.item)) for item in (base.items if base else ())]
    done: dict[str, list[tuple[str, Edit]]] = {}
    for edit in edits:
        table = _verbs(referee, edit, LIST_VERBS, "a list", path)
        if table is None:
            continue
        for verb in ("remove", "add"):
            operands = [(item, meaning(item, shape.item)) for item in _operands(referee, table, verb)]
            present = {meant for _, meant in entries}
            for item, meant in operands:
                rivals = [(other_verb, other) for other_verb, other in done.get(meant, ()) if other is not edit]
                rivals = [(other_verb, other) for other_verb, other in rivals if not referee.follows(edit, other)]
                for rival in (other for other_verb, other in rivals if other_verb != verb):
                    referee.conflict(edit, rival, f"add and remove the same entry of {code(dotted(path))}")
                # A tag is there or not, but an action twice over does twice as much.
                if verb == "add" and not (meant in present and isinstance(item, Scalar)):
                    entries.append((item, meant))
                    present.add(meant)
                elif verb == "remove" and meant not in present and not rivals:
                    _nothing_to_remove(referee, item, [entry for entry, _ in entries], path)
                    break
            named = {meant for _, meant in operands}
            entries = [entry for entry in entries if verb == "add" or entry[1] not in named]
            for meant in named:
                done.setdefault(meant, []).append((verb, edit))
        base = Items(table.source, table.start, table.end, [item for item, _ in entries], history(base))
    return base


def _operands(referee: Referee, table: Table, verb: str) -> list[Node]:
    operand = table.values.get(verb)
    if operand is not None and not isinstance(operand, Items):
        place = spot(table.keys[verb], operand)
        referee.refuse("invalid-value", f"`{verb}` takes a list", place, f"write `{verb}: [...]`")
    return operand.items if isinstance(operand, Items) else []


def _nothing_to_remove(referee: Referee, item: Node, present: list[Node], path: NodePath) -> None:
    words = [each.text for each in present if isinstance(each, Scalar)]
    mend = did_you_mean(item.text, words) if isinstance(item, Scalar) else None
    message = f"{code(dotted(path))} has no entry {code(item.as_typed.strip())} to remove"
    referee.refuse("override-target", message, item.place, mend or "`packc show` prints what it holds")
