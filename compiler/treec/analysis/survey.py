"""Adds to a definition's facts what its conditions and actions mean."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from msgspec.structs import astuple

from packc.analysis import survey
from packc.analysis.facts import Use
from packc.diagnostics.finding import Finding
from packc.link.linker import Linked
from packc.link.reading import Mark
from packc.link.shapes import value_at
from packc.read.nodes import NodePath, Scalar
from packschema.markers import Named, Text
from treec.analysis import text
from treec.analysis.constraints import Constraint, ConstraintGroup, all_of, clash, demands_of, during, every_demand
from treec.analysis.events import EventSurvey
from treec.analysis.facts import Facts, called, touched
from treeschema.kinds.event import Event

_NAME_ROLES: dict[str, Literal["sets", "clears"]] = {
    "set_flag": "sets",
    "add_counter": "sets",
    "set_counter": "sets",
    "clear_flag": "clears",
}
_USED_UP = ("inventory_inputs", "mana_fuel", "inputs", "tool", "equipment_requirements", "meal_item")


class Survey(survey.Survey):
    def __init__(self, linked: Linked) -> None:
        super().__init__(linked)
        self.conditions: dict[NodePath, Constraint | ConstraintGroup] = {}
        for path in linked.keyed_paths.get("condition", ()) if linked.definition else ():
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
        linked, plain = self.linked, super().facts()
        names, references = plain.names, plain.references
        roles = tuple(
            Use(mark.path, name, mark.node.source.pack_id)
            for mark in linked.marks
            if "{" in mark.node.text
            for name in text.roles_in(mark.marker, mark.node.text)
        )
        story = None
        if isinstance(linked.definition, Event):
            story = EventSurvey(linked.definition, {p: t for p, t in self.conditions.items() if p not in self.clashes})
        followed = story.followed if story else set()
        free = [touched(n.space, n.value) for n in names if n.role in ("sets", "unknown") and n.path not in followed]
        free += [
            called(r.value) for r in references if r.role == "gives" and "event" in r.kinds and r.path not in followed
        ]
        own: tuple[Any, ...] = (*astuple(plain), roles, tuple(free), story.facts() if story else None)
        return Facts(*own)

    def text_faults(self, node: Scalar, marker: Text) -> Iterable[Finding]:
        return text.faults(node, marker.placeholders, marker.story, roles=None)

    def name_role(self, mark: Mark) -> Literal["sets", "clears", "needs", "reads", "unknown"]:
        """A condition `needs` a name if it fails while the name is untouched."""
        if not isinstance(mark.marker, Named):
            return "reads"
        noun, key = mark.within[-1] if mark.within else ("", "")
        if noun != "condition":
            return _NAME_ROLES.get(key, "unknown")
        demand = self._demands_by_path.get(mark.path) or self._demands_by_path.get(mark.path[:-1])
        return "needs" if demand and demand.allowed and not demand.holds_at_zero else "reads"

    @cached_property
    def _demands_by_path(self) -> dict[NodePath, Constraint]:
        return {demand.path: demand for demand in self.demands}

    def reference_role(self, mark: Mark) -> Literal["needs", "gives", "names"]:
        """Whatever the analysis does not know `gives`, which can cause no error."""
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
