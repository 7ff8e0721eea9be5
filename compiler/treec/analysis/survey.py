"""Adds to a definition's facts what its conditions and actions mean."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from msgspec.structs import astuple

from packc.analysis import survey
from packc.analysis.facts import NameUse, Reference, Use
from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import nearest
from packc.link.linker import Linked
from packc.link.reading import Mark
from packc.link.shapes import value_at
from packc.read.nodes import NodePath, Scalar, descend
from packschema.markers import Expression, Named, Text
from treec.analysis import text
from treec.analysis.branches import dead_by_the_trigger
from treec.analysis.clashes import span_of
from treec.analysis.constraints import clash
from treec.analysis.events import EventSurvey
from treec.analysis.facts import EventFacts, Facts, Source, named_variable
from treec.analysis.flow import Flow
from treec.analysis.people import questions
from treec.analysis.sources import SourceSurvey
from treeschema.actions import BaseAction
from treeschema.conditions import all_of, during, term_at
from treeschema.formulas import extent
from treeschema.kinds import NAME_SPACES
from treeschema.kinds.event import Event
from treeschema.program import Say
from treeschema.script import STEP_KEYS
from treeschema.terms import Junction, Predicate, Term
from treeschema.variables import DueVar, MovedBy, Variable
from treeschema.writes import Write

ACTION_KEYS = frozenset(BaseAction.members())

_STORY = MovedBy.STORY
_MAY_BRING_ABOUT = ("sets", "unknown", "gives")
_VARIABLES = ("flag", "counter")
_NAME_IN_BRACES = re.compile(rf"(?:{'|'.join(NAME_SPACES)})\.(\w+)")
_USED_UP = ("inventory_inputs", "mana_fuel", "inputs", "tool", "equipment_requirements", "meal_item")


class Survey(survey.Survey):
    def __init__(self, linked: Linked) -> None:
        super().__init__(linked)
        self.conditions: dict[NodePath, Term] = {}
        self.tests: dict[NodePath, list[Predicate]] = {}
        """The tests in each of the conditions."""
        self.predicates: list[Predicate] = []
        self.clashes: dict[NodePath, list[Predicate]] = {}
        event = linked.definition if isinstance(linked.definition, Event) else None
        for path in linked.keyed_paths.get("condition", ()) if linked.definition else ():
            found = value_at(linked.definition, path)
            term = self.conditions[path] = all_of(found, path) if isinstance(found, tuple) else term_at(found, path)
            self.tests[path] = term.predicates()
            self.predicates += self.tests[path]
            # An event's conditions are tested as it starts, which is inside its window.
            if path == ("conditions",) and event and event.start_window and event.conditions:
                term = Junction(False, [during(event.start_window, ("start_window",)), term])
            if (dead_end := clash(term)) is not None:
                self.clashes[path] = dead_end
        self._needed = {
            (it.path[:-1], it.variable.subject)
            for it in self.predicates
            if it.variable.moved_by is _STORY and it.allowed and not it.passes(0)
        }
        self.flow = Flow(event) if event and event.has_script else None

    @cached_property
    def has_misspelt_step(self) -> bool:
        """Whether a speaker looks like a slip for `goto`, say, so that the script does not run as it was meant to."""
        if self.flow is None:
            return False
        speakers = {it.speaker for it in self.flow.program.steps if isinstance(it, Say) and it.speaker}
        return any(nearest(it, STEP_KEYS) for it in speakers - self.flow.event.participants.keys())

    def place_of_test(self, path: NodePath) -> Place:
        node, span = descend(self.linked.tree, path)[1], span_of(path)
        return node.place_of(*span) if span and isinstance(node, Scalar) else self.linked.place(path)

    def facts(self) -> Facts:
        linked, plain = self.linked, super().facts()
        names, references = plain.names, plain.references
        roles = tuple([Use(it.path, it.value, it.pack_id) for it in names if it.role == "shows"])
        event, source, followed = self._story(references)
        free = _free_milestones((*names, *references), followed)
        worked_out = [it for it in linked.marks if "{" in it.node.text or type(it.marker) is Expression]
        asked = tuple(questions(worked_out)) if worked_out and linked.definition else ()
        doubtful = self._doubtful_names(worked_out, names) if worked_out or self.flow else ()
        own: tuple[Any, ...] = (*astuple(plain), roles, free, event, source, asked, doubtful)
        own += (bool(dead_by_the_trigger(self)),)
        return Facts(*own)

    def _story(self, references: Iterable[Reference]) -> tuple[EventFacts | None, Source | None, set[NodePath]]:
        """Returns what it waits for and brings about, and the paths whose meaning has gone into that."""
        key, definition = self.linked.id, self.linked.definition
        possible = self.conditions
        if self.clashes:
            possible = {path: term for path, term in possible.items() if path not in self.clashes}
        if isinstance(definition, Event):
            event = EventSurvey(key, definition, possible, self.flow)
            event.note_tags(self.predicates)
            return event.facts(), None, event.followed
        other = SourceSurvey(key, possible, references)
        other.note_tags(self.predicates)
        return None, other.facts(definition) if definition else None, other.followed

    def _doubtful_names(self, marks: list[Mark], names: Iterable[NameUse]) -> tuple[str, ...]:
        found = {name for it in marks if "." in it.node.text for name in _NAME_IN_BRACES.findall(it.node.text)}
        if found:
            found -= {it.value for it in names}
        if self.flow:
            found |= {it.text for it in self.flow.program.steps if isinstance(it, Say) and it.speaker in ACTION_KEYS}
        return tuple(sorted(found))

    def text_faults(self, node: Scalar, marker: Text) -> Iterable[Finding]:
        return text.faults(node, marker.placeholders, marker.story, roles=None)

    def name_role(self, mark: Mark, marker: Named, name: str) -> str:
        """Says whether the string `sets`, `clears`, `needs`, `reads` or `shows` the name.

        A condition needs a name if it fails while the name is untouched.
        """
        noun = mark.within[-1][0] if mark.within else ""
        if type(mark.marker) is Text:
            return "shows" if marker.space == "role" else "reads"
        if marker.space not in _VARIABLES:
            field = None if mark.is_key else mark.path[-1]
            return "sets" if field in ("remember_as", "label") else "needs" if field == "remembered" else "reads"
        if noun == "condition":
            path = mark.path
            return "reads" if self._needed.isdisjoint([(path, name), (path[:-1], name), (path[:-2], name)]) else "needs"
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
        if noun in ("condition", "trigger") or isinstance(mark.marker, (Expression, Text)):
            return "names"
        for write in self._writes_to(mark) if noun == "action" else ():
            if write.clears or write.relays:
                return "names"
            return "needs" if write.direction < 0 else "gives" if extent(write.amount).highest > 0 else "names"
        field = mark.path[-2] if mark.is_key or isinstance(mark.path[-1], int) else mark.path[-1]
        if field == "stock" and self.linked.definition and not value_at(self.linked.definition, mark.path):
            return "names"
        if field == "items":
            return "needs" if mark.is_key else "names"
        return "needs" if field in _USED_UP else "names" if field in ("auto_orders", "buys") else "gives"


def _free_milestones(uses: Iterable[NameUse | Reference], followed: set[NodePath]) -> tuple[Variable, ...]:
    """Returns what the uses may bring about at paths that the analysis has not followed."""
    found: list[Variable] = []
    for use in uses:
        if use.role not in _MAY_BRING_ABOUT or use.path in followed or use.path[:-1] in followed:
            continue
        if isinstance(use, NameUse) and use.space in NAME_SPACES:
            found.append(named_variable(use.space, use.value))
        elif isinstance(use, Reference) and "event" in use.kinds:
            found.append(DueVar(use.value))
    return tuple(found)
