"""Puts the `text`, `variants` or `result` of an edit in place of the lines of a script that tell the same part."""

from collections.abc import Sequence

from msgspec.structs import replace

from packc.diagnostics.wording import code
from packc.link.edits import ConflictResolver, Edit
from packc.link.reading import displaced
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, every_node, history
from treec.edit.menus import CHOICES, SCRIPT, rewrite_menus, with_value, without
from treeschema.script import STEP_KEYS

_MEND = "write `script` in its place, with all the steps; `packc show` prints those that are there"


def refuse_lost_variants(resolver: ConflictResolver, base: Table, merged: Node | None) -> None:
    """A variant that an edit gives no conditions has probably become an `{if …}` of the text."""
    text, variants = base.values.get("text"), merged.values.get("variants") if isinstance(merged, Table) else None
    if "variants" in base.values or not (isinstance(text, Scalar) and "{if" in text.text):
        return
    for name, variant in variants.values.items() if isinstance(variants, Table) else ():
        if isinstance(variants, Table) and isinstance(variant, Table) and "conditions" not in variant.values:
            message = f"this event has no variant {code(name)} to edit: its text varies by `{{if …}}`"
            help = "edit `text`; or give this `conditions`, which makes it a new variant"
            resolver.refuse("override-target", message, variants.keys[name].place, help)


class ProseEdits:
    """The edits of one step of merging, as they bear on scripts."""

    def __init__(self, resolver: ConflictResolver, edits: Sequence[Edit]) -> None:
        self.resolver = resolver
        self._writers = {(it.source, it.start): edit for edit in edits if edit.node for _, it in every_node(edit.node)}

    def folded(self, event: Table) -> Table:
        def fold_results(menu: Table) -> Table:
            choices = ((name, it) for name, it in menu.values.items() if isinstance(it, Table))
            folded = {name: self._folded(it, ("result",), (CHOICES, name)) for name, it in choices}
            return replace(menu, values=menu.values | folded)

        if (
            self._writer(event.values.get(SCRIPT))
            and CHOICES in event.values
            and not self._writer(event.values[CHOICES])
        ):
            return self._refuse_both(event, ())
        tree = rewrite_menus(self._folded(event, ("text", "variants"), ()), fold_results)
        assert isinstance(tree, Table)
        return tree

    def _writer(self, node: Node | None) -> Edit | None:
        return self._writers.get((node.source, node.start)) if node else None

    def _folded(self, owner: Table, fields: Sequence[str], path: NodePath) -> Table:
        if isinstance(script := owner.values.get(SCRIPT), Items):
            author = self._writer(script.items[0] if script.items else script)
            for field in fields:
                owner = self._fold(owner, field, path, author) if field in owner.values else owner
        return owner

    def _fold(self, owner: Table, field: str, path: NodePath, author: Edit | None) -> Table:
        script, prose = owner.values[SCRIPT], owner.values[field]
        assert isinstance(script, Items)
        teller = self._writer(prose)
        if teller is None or teller is author:
            return self._refuse_both(owner, path) if author and not teller else owner
        rest, edit = without(owner, field), Edit(owner.keys[field], prose)
        if author and self.resolver.follows(author, teller):
            return rest
        if author and not self.resolver.pack_set.sees(teller.pack_id, author.pack_id):
            clash = f"disagree: one writes a `script`, and one edits {code(field)}"
            self.resolver.conflict(edit, [Edit(owner.keys[SCRIPT], script)], clash)
            return rest
        steps = self._retold(script.items, edit, (*path, field))
        return rest if steps is None else with_value(rest, SCRIPT, replace(script, items=steps))

    def _refuse_both(self, owner: Table, path: NodePath) -> Table:
        fields = [it for it in ("text", "variants", CHOICES) if it in owner.values] if not path else ["result"]
        names = ", ".join(".".join(map(str, (*path, it))) for it in fields)
        message = f"a `script` stands in place of {code(fields[0])}, which is still there"
        help = f"add `remove: [{names}]` among the definition's fields"
        self.resolver.refuse("invalid-value", message, owner.keys[SCRIPT].place, help)
        return without(owner, *fields)

    def _retold(self, steps: list[Node], edit: Edit, path: NodePath) -> list[Node] | None:
        """The lines that open a script are its text. A result is all of a choice's lines, so none may follow."""
        kinds = [*map(_kind_of, steps)]
        end = next((at for at, kind in enumerate(kinds) if kind not in ("line", "do")), len(steps))
        later = kinds[end:] if path[0] == CHOICES else kinds[end : (*kinds, CHOICES).index(CHOICES)]
        if not {"line", "if", CHOICES}.isdisjoint(later):
            message = f"this is told by a script that branches, so no one part of it is the {code(path[-1])}"
            self.resolver.refuse("override-target", message, edit.key.place, _MEND)
            return None
        lines = [step for step in steps[:end] if _kind_of(step) == "line"]
        first = kinds.index("line") if lines else 0
        told = self._lines(edit, lines, path)
        others = [step for step in steps[first:end] if _kind_of(step) != "line"]
        return None if told is None else [*steps[:first], *told, *others, *steps[end:]]

    def _lines(self, edit: Edit, lines: list[Node], path: NodePath) -> list[Node] | None:
        if isinstance(edit.node, Scalar) and path != ("variants",):
            earlier = (*(history(lines[0]) if lines and isinstance(lines[0], Scalar) else ()), *edit.node.earlier)
            return [displaced(replace(edit.node, earlier=earlier), path)]
        if not (isinstance(edit.node, Table) and path == ("variants",)):
            wanted = "a map of variants" if path == ("variants",) else "text, in quotes if it opens with a bracket"
            self.resolver.refuse("invalid-value", f"{code(path[-1])} takes {wanted}", edit.place)
            return None
        for name, variant in reversed(edit.node.values.items()):
            fields = variant.values if isinstance(variant, Table) else {}
            if fields.keys() != {"conditions", "text"} or not isinstance(text := fields["text"], Scalar):
                message = f"this event is told by a script, which has no variant {code(name)} to edit"
                help = "give it just `conditions` and `text`, to add it; or write `script`, with all the steps"
                self.resolver.refuse("override-target", message, edit.node.keys[name].place, help)
                return None
            at = variant.source, variant.start, variant.end
            branches: dict[str, Node] = {
                "if": fields["conditions"],
                "then": Items(*at, [displaced(text, (*path, name, "text"))]),
                "else": Items(*at, lines),
            }
            lines = [Table(*at, {it: replace(edit.node.keys[name], text=it) for it in branches}, branches)]
        return lines


def _kind_of(step: Node) -> str:
    return next((it for it in STEP_KEYS if isinstance(step, Table) and it in step.values), "line")
