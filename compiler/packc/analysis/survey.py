"""Boils a linked definition down to its facts."""

import re
from functools import cached_property
from typing import Literal

from packc.analysis.facts import AssetUse, Facts, NameUse, Reference, TextUse, Use, called, touched
from packc.diagnostics.wording import dotted
from packc.link.linker import Linked
from packc.link.reading import Mark
from packc.link.shapes import value_at
from packc.read.nodes import NodePath, Scalar, every_node
from packschema.markers import Asset, Named, Ref, RefOrRole, Text
from packschema.placeholders import BRACES, COUNTER_PREFIX
from packschema.scalars import NAME_PATTERN
from treec.analysis.constraints import Constraint, ConstraintGroup, all_of, clash, demands_of, during, every_demand
from treec.analysis.events import EventSurvey
from treeschema.kinds.event import Event
from treeschema.values import VALUE_RANGES

_NAME = re.compile(NAME_PATTERN.removeprefix("^"))
_NAME_ROLES: dict[str, Literal["sets", "clears"]] = {
    "set_flag": "sets",
    "add_counter": "sets",
    "set_counter": "sets",
    "clear_flag": "clears",
}
_USED_UP = ("inventory_inputs", "mana_fuel", "inputs", "tool", "equipment_requirements", "meal_item")


class Survey:
    """One definition, as the rules that need no other see it."""

    def __init__(self, linked: Linked) -> None:
        self.linked = linked
        self.conditions: dict[NodePath, Constraint | ConstraintGroup] = {}
        for path in linked.condition_paths if linked.definition else ():
            found = value_at(linked.definition, path)
            self.conditions[path] = all_of(found, path) if isinstance(found, tuple) else demands_of(found, path)
        tested = dict(self.conditions)
        # An event's conditions are tested as it starts, which is inside its window.
        if isinstance(event := linked.definition, Event) and event.start_window and event.conditions:
            window = during(*event.start_window, ("start_window",))
            tested[("conditions",)] = ConstraintGroup(False, [window, tested[("conditions",)]])
        self.clashes = {path: found for path, term in tested.items() if (found := clash(term)) is not None}
        self.demands = [demand for term in self.conditions.values() for demand in every_demand(term)]

    def facts(self) -> Facts:
        linked = self.linked
        references, names, texts, assets, roles = [], [], [], [], []
        for mark in linked.marks:
            marker, use = mark.marker, (mark.path, mark.node.text, mark.node.source.pack_id)
            if isinstance(marker, Text):
                texts.append(self._text(mark, marker))
                for name in _story_placeholders(mark.node.text, marker) if "{" in use[1] else ():
                    if name.startswith(COUNTER_PREFIX) and _NAME.fullmatch(name, len(COUNTER_PREFIX)):
                        names.append(NameUse(use[0], name.removeprefix(COUNTER_PREFIX), use[2], "counter", "reads"))
                    else:
                        roles.append(Use(use[0], name, use[2]))
            elif isinstance(marker, Named) and (linked.definition or _NAME.fullmatch(use[1])):
                names.append(NameUse(*use, marker.space, self._name_role(mark)))
            elif isinstance(marker, RefOrRole) and "." not in use[1]:
                names.append(NameUse(*use, "role", "reads"))
            elif isinstance(marker, Ref):
                references.append(Reference(*use, marker.kinds, mark.is_key, self._reference_role(mark)))
            elif isinstance(marker, Asset):
                assets.append(AssetUse(*use, marker.suffixes))
        story = None
        if isinstance(linked.definition, Event):
            story = EventSurvey(linked.definition, {p: t for p, t in self.conditions.items() if p not in self.clashes})
        followed = story.followed if story else set()
        free = [touched(n.space, n.value) for n in names if n.role in ("sets", "unknown") and n.path not in followed]
        free += [
            called(r.value) for r in references if r.role == "gives" and "event" in r.kinds and r.path not in followed
        ]
        return Facts(
            sound=linked.definition is not None,
            references=tuple(references),
            names=tuple(names),
            texts=tuple(texts),
            assets=tuple(assets),
            roles_shown=tuple(roles),
            former_keys=self._former_keys(),
            free_milestones=tuple(free),
            event=story.facts() if story else None,
        )

    def _name_role(self, mark: Mark) -> Literal["sets", "clears", "needs", "reads", "unknown"]:
        noun, key = mark.within[-1] if mark.within else ("", "")
        if noun != "condition":
            return _NAME_ROLES.get(key, "unknown")
        demand = self._demands_by_path.get(mark.path) or self._demands_by_path.get(mark.path[:-1])
        return "needs" if demand and demand.allowed and not demand.holds_at_zero else "reads"

    @cached_property
    def _demands_by_path(self) -> dict[NodePath, Constraint]:
        return {demand.path: demand for demand in self.demands}

    def _reference_role(self, mark: Mark) -> Literal["needs", "gives", "names"]:
        noun, key = mark.within[-1] if mark.within else ("", "")
        if noun in ("condition", "trigger") or key in ("cancel_event", "pass_rumour", "hush_rumour"):
            return "names"
        if key in ("add_or_remove_item", "give_gear") and self.linked.definition:
            count = value_at(self.linked.definition, mark.path[:-1]).count
            return "needs" if count < 0 else "gives" if count else "names"
        field = mark.path[-2] if mark.is_key or isinstance(mark.path[-1], int) else mark.path[-1]
        if field == "stock" and self.linked.definition and not value_at(self.linked.definition, mark.path):
            return "names"
        if field == "items":
            return "needs" if mark.is_key else "names"
        return "needs" if field in _USED_UP else "names" if field in ("auto_orders", "buys") else "gives"

    def _text(self, mark: Mark, marker: Text) -> TextUse:
        key, author = dotted((self.linked.id, *mark.path)), mark.node
        if len(self.linked.stages) == 1:
            return TextUse(key, author.source.pack_id, marker.story, marker.placeholders)
        # To write the same words again changes nothing, so their translations stay.
        writes = [author]
        for write in reversed(author.earlier):
            if not (isinstance(write, Scalar) and write.text == author.text):
                break
            writes.append(write)
        earlier = [
            (stage_id, path)
            for stage_id, paths in reversed(self._paths_by_stage)
            for write in writes
            if (found := paths.get((write.source, write.start)))
            for path in ([mark.path] if mark.path in found else found[:1])
        ]
        others = dict.fromkeys(dotted((stage_id, *path)) for stage_id, path in earlier)
        others.pop(key, None)
        moved = any(stage_id == self.linked.id and path != mark.path for stage_id, path in earlier)
        return TextUse(key, writes[-1].source.pack_id, marker.story, marker.placeholders, tuple(others), moved)

    @cached_property
    def _paths_by_stage(self) -> list[tuple[str, dict[tuple[object, int], list[NodePath]]]]:
        """For each step of merging but the last, where each written value stood."""
        stages = []
        for stage in self.linked.stages[:-1]:
            paths: dict[tuple[object, int], list[NodePath]] = {}
            for path, node in every_node(stage.tree):
                if isinstance(node, Scalar):
                    paths.setdefault((node.source, node.start), []).append(path)
            stages.append((stage.id, paths))
        return stages

    def _former_keys(self) -> tuple[str, ...]:
        linked = self.linked
        if not any(stage.id == linked.id for stage in linked.stages[:-1]):
            return ()
        # A map's layers hold what overrides added and later ones removed.
        trees = [*(stage.tree for stage in linked.stages if stage.id == linked.id), *linked.tree.earlier]
        present = {path for path, _ in every_node(linked.tree)}
        gone = {path for tree in trees for path, node in every_node(tree) if isinstance(node, Scalar)} - present
        return tuple(sorted(dotted((linked.id, *path)) for path in gone))


def _story_placeholders(text: str, marker: Text) -> list[str]:
    """Those that can only be counters or roles."""
    names = (match["name"] for match in BRACES.finditer(text) if marker.story)
    return list(dict.fromkeys(it for it in names if it is not None and it not in (*VALUE_RANGES, *marker.placeholders)))
