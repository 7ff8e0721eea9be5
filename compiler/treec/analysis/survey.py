"""Adds to a definition's facts what its conditions and actions mean."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import astuple

from packc.analysis import survey
from packc.analysis.facts import NameUse, Reference, Use
from packc.diagnostics.finding import Finding
from packc.link.linker import Linked
from packc.link.reading import Mark
from packc.link.shapes import value_at
from packc.read.nodes import NodePath, Scalar
from packschema.markers import Expression, Named, Text
from treec.analysis import text
from treec.analysis.constraints import clash
from treec.analysis.events import EventSurvey
from treec.analysis.facts import Facts, named_variable
from treeschema.actions import BaseAction
from treeschema.conditions import all_of, during, term_at
from treeschema.kinds.event import Event
from treeschema.terms import Junction, Term
from treeschema.variables import DueVar, MovedBy
from treeschema.writes import Write

_VARIABLES = ("flag", "counter")
_USED_UP = ("inventory_inputs", "mana_fuel", "inputs", "tool", "equipment_requirements", "meal_item")


class Survey(survey.Survey):
    def __init__(self, linked: Linked) -> None:
        super().__init__(linked)
        self.conditions: dict[NodePath, Term] = {}
        for path in linked.keyed_paths.get("condition", ()) if linked.definition else ():
            found = value_at(linked.definition, path)
            self.conditions[path] = all_of(found, path) if isinstance(found, tuple) else term_at(found, path)
        tested = dict(self.conditions)
        # An event's conditions are tested as it starts, which is inside its window.
        if isinstance(event := linked.definition, Event) and event.start_window and event.conditions:
            window = during(event.start_window, ("start_window",))
            tested[("conditions",)] = Junction(False, [window, tested[("conditions",)]])
        self.clashes = {path: found for path, term in tested.items() if (found := clash(term)) is not None}
        self.predicates = [test for term in self.conditions.values() for test in term.predicates()]
        needed = (it for it in self.predicates if it.variable.moved_by is MovedBy.STORY and it.allowed)
        self._needed = {(it.path[:-1], it.variable.subject) for it in needed if not it.passes(0)}

    def facts(self) -> Facts:
        linked, plain = self.linked, super().facts()
        names, references = plain.names, plain.references
        roles = tuple(Use(it.path, it.value, it.pack_id) for it in names if it.role == "shows")
        story = None
        if isinstance(linked.definition, Event):
            story = EventSurvey(linked.definition, {p: t for p, t in self.conditions.items() if p not in self.clashes})
        followed = story.followed if story else set()
        uses: list[NameUse | Reference] = [*names, *references]
        loose = [it for it in uses if it.role in ("sets", "unknown", "gives")]
        loose = [it for it in loose if not (it.path in followed or it.path[:-1] in followed)]
        free = [
            named_variable(it.space, it.value) for it in loose if isinstance(it, NameUse) and it.space in _VARIABLES
        ]
        free += [DueVar(it.value) for it in loose if isinstance(it, Reference) and "event" in it.kinds]
        own: tuple[Any, ...] = (*astuple(plain), roles, tuple(free), story.facts() if story else None)
        return Facts(*own)

    def text_faults(self, node: Scalar, marker: Text) -> Iterable[Finding]:
        return text.faults(node, marker.placeholders, marker.story, roles=None)

    def name_role(self, mark: Mark, marker: Named, name: str) -> str:
        """Says whether the string `sets`, `clears`, `needs`, `reads` or `shows` the name.

        A condition needs a name if it fails while the name is untouched.
        """
        noun = mark.within[-1][0] if mark.within else ""
        if isinstance(mark.marker, Text):
            return "shows" if marker.space == "role" else "reads"
        if marker.space not in _VARIABLES:
            return "sets" if mark.path[-1] in ("remember_as", "label") else "reads"
        if noun == "condition":
            return (
                "needs" if any((mark.path[: len(mark.path) - up], name) in self._needed for up in range(3)) else "reads"
            )
        if isinstance(mark.marker, Expression):
            return "reads"
        if noun == "action":
            return "clears" if any(it.clears for it in self._writes_to(mark)) else "sets"
        return "unknown"

    def _writes_to(self, mark: Mark) -> list[Write]:
        """Returns what the action around a name or an ID does to it."""
        if self.linked.definition is None:
            return []
        path, key = mark.path, mark.within[-1][1]
        end = len(path) - 1
        while path[end] != key or type(path[end - 1]) is not int:
            end -= 1
        action: BaseAction = value_at(self.linked.definition, path[:end])
        return [it for it in action.writes() if mark.node.text in astuple(it.variable)]

    def reference_role(self, mark: Mark) -> Literal["needs", "gives", "names"]:
        """Whatever the analysis does not know `gives`, which can cause no error."""
        noun = mark.within[-1][0] if mark.within else ""
        if noun in ("condition", "trigger") or isinstance(mark.marker, Expression | Text):
            return "names"
        for write in self._writes_to(mark) if noun == "action" else ():
            if write.clears or write.relays or not write.direction:
                return "names"
            return "gives" if write.direction > 0 else "needs"
        field = mark.path[-2] if mark.is_key or isinstance(mark.path[-1], int) else mark.path[-1]
        if field == "stock" and self.linked.definition and not value_at(self.linked.definition, mark.path):
            return "names"
        if field == "items":
            return "needs" if mark.is_key else "names"
        return "needs" if field in _USED_UP else "names" if field in ("auto_orders", "buys") else "gives"
