"""What one event waits for, and what it can bring about."""

from collections.abc import Mapping
from typing import Literal

from packc.read.nodes import NodePath
from treec.analysis.constraints import clash
from treec.analysis.facts import (
    NEVER,
    NOTHING,
    Barrier,
    Call,
    EventFacts,
    Gate,
    Grant,
    Prerequisite,
    Selector,
    named_variable,
)
from treec.analysis.flow import START, Flow, path_of_actions
from treec.analysis.people import castings
from treeschema.actions import Actions, AddModifier, IfUnmet, ModifierTarget, ScheduleEvent
from treeschema.conditions import during
from treeschema.kinds.event import NO_REPLACEMENT, Event
from treeschema.terms import Junction, Term
from treeschema.triggers import Fact, Timing, payload_keys, trigger_filter, trigger_name
from treeschema.variables import (
    HappenedVar,
    MovedBy,
    RoomsVar,
)

MORNING_MINUTE = 6 * 60

Terms = Mapping[NodePath, Term]
"""Each list of conditions that can hold, by its path. One that cannot is reported already, and blocks nothing."""


def _gate(is_any: bool, needs: list[Prerequisite]) -> Prerequisite:
    parts = [it for it in needs if it is not NOTHING]
    if not parts or (is_any and len(parts) < len(needs)):
        return NOTHING
    return parts[0] if len(parts) == 1 else Gate(is_any, tuple(parts))


def need_of(term: Term | None) -> Prerequisite:
    """Returns only what the story must supply. Numbers, the clock and whatever is true in a new game need nothing."""
    if isinstance(term, Junction):
        return _gate(term.any, [need_of(part) for part in term.parts])
    if term is None or term.variable.moved_by is not MovedBy.STORY or term.passes(0):
        return NOTHING
    return term.variable


class EventSurvey:
    def __init__(self, event: Event, terms: Terms, flow: Flow | None) -> None:
        self.event = event
        self.terms = terms
        self.effects: list[Grant] = []
        self.calls: list[Call] = []
        self.barriers: list[Barrier] = []
        self.selectors: list[Selector] = []
        if trigger_name(event.trigger) is Fact.EVENT_INSTANCE_READY and (
            category := trigger_filter(event.trigger).get("category")
        ):
            self.selectors.append(
                Selector(("trigger", trigger_name(event.trigger).value, "category"), "event", str(category))
            )
        self.followed: set[NodePath] = {("replacement_event_id",)}
        """The paths of the actions and fields whose meaning has been taken into account."""
        self._follow(event.automatic_actions, ("automatic_actions",), NOTHING, at_once=not event.choice_names)
        self._follow(event.fallback_actions, ("fallback_actions",), NOTHING)
        self._follow(event.failure_actions, ("failure_actions",), NOTHING)
        for role, participant in event.participants.items():
            if participant.remember_as:
                self.followed.add(("participants", role, "remember_as"))
                self.effects.append(Grant(named_variable("person", participant.remember_as), NOTHING))
        if flow:
            self._follow_script(flow)
            return
        for name, choice in event.choices.items():
            guard = need_of(terms.get(("choices", name, "conditions")))
            self._follow(choice.actions, ("choices", name, "actions"), guard)

    def _follow_script(self, flow: Flow) -> None:
        needs = {edge: need_of(edge.guard) for edge in flow.edges if edge.source != START}
        guards = {
            path_of_actions(flow, edge): _gate(False, [needs[it] for it in (*flow.passed(edge.source), edge)])
            for edge in needs
            if edge.actions
        }
        for path, actions in flow.program.action_lists():
            self._follow(actions, path, guards.get(path, NEVER), at_once=path in guards and not flow.program.menus)
        for edge, need in needs.items():
            if need is not NOTHING and not edge.is_refusal:
                path = (*edge.entry.path, "conditions") if edge.entry else flow.program.steps[edge.source].path
                self.barriers.append(Barrier(path, need))

    def _follow(self, listed: Actions, at: NodePath, guard: Prerequisite, *, at_once: bool = False) -> None:
        for index, action in enumerate(listed):
            path = (*at, index, action.key)
            for write in action.writes():
                if write.variable.moved_by is MovedBy.STORY or type(action) is ScheduleEvent:
                    self.followed.add(path)
                    self.effects += [] if write.clears else [Grant(write.variable, guard)]
            if type(action) is ScheduleEvent:
                body = action.schedule_event
                instant, patient = at_once and body.is_at_once, body.if_unmet is IfUnmet.WAIT
                self.calls.append(Call(body.event, (*path, "event"), body.repeat, instant, patient))
            elif type(action) is AddModifier and (tag := action.add_modifier.tag):
                is_arrivals = action.add_modifier.target is ModifierTarget.ARRIVALS
                self.selectors.append(Selector((*path, "tag"), "guest" if is_arrivals else "facility", tag))
            for inner, actions, term in action.nested():
                needed = guard if term is None or clash(term) is not None else _gate(False, [guard, need_of(term)])
                self._follow(actions, (*path, *inner), needed, at_once=at_once)

    def _obstacle(self) -> Literal["", "scheduled", "chance", "morning"]:
        event = self.event
        if event.trigger is Timing.SCHEDULED:
            return "scheduled"
        if event.chance == 0:
            return "chance"
        if event.trigger is Timing.MORNING and (term := self.terms.get(("conditions",))):
            at_dawn = during((MORNING_MINUTE, MORNING_MINUTE + 1))
            return "" if clash(Junction(False, [at_dawn, term])) is None else "morning"
        return ""

    def _opening(self) -> Prerequisite:
        name, wanted = trigger_name(self.event.trigger), trigger_filter(self.event.trigger)
        if name is Fact.EVENT_INSTANCE_READY and "event" in wanted:
            return HappenedVar(str(wanted["event"]))
        at_a_room = "guest" in payload_keys(self.event.trigger) and "facility" in wanted
        return RoomsVar(str(wanted["facility"]), working=True) if at_a_room else NOTHING

    def facts(self) -> EventFacts:
        event, obstacle = self.event, self._obstacle()
        awaited: list[Prerequisite] = [
            named_variable("person", it.remembered) for it in event.participants.values() if it.remembered
        ]
        return EventFacts(
            needs=_gate(False, [need_of(self.terms.get(("conditions",))), *awaited]),
            opening=NEVER if obstacle else self._opening(),
            obstacle=obstacle,
            effects=tuple(self.effects),
            calls=tuple(self.calls),
            castings=castings(event),
            replacement=None if event.replacement_event_id == NO_REPLACEMENT else event.replacement_event_id,
            conditional=bool(event.conditions or event.participants or event.location_rule),
            rated=event.adult_content,
            disabled=event.disabled,
            category=event.category,
            selectors=tuple(self.selectors),
            barriers=tuple(self.barriers),
            choices=event.choice_names,
        )
