"""What one event waits for, and what it can bring about."""

from collections.abc import Iterable, Mapping
from typing import Literal

from packc.read.nodes import NodePath
from treec.analysis.constraints import Constraint, ConstraintGroup, clash, during
from treec.analysis.facts import (
    NEVER,
    NOTHING,
    Call,
    Effect,
    EventFacts,
    Gate,
    Need,
    Selector,
    called,
    started,
    touched,
    working,
)
from treeschema.actions import Actions, IfUnmet, ModifierTarget
from treeschema.kinds.event import NO_REPLACEMENT, Event
from treeschema.triggers import TRIGGERS_WITH_A_GUEST, OnEventInstanceReady, TriggerName, trigger_filter, trigger_name

MORNING_MINUTE = 6 * 60

Terms = Mapping[NodePath, Constraint | ConstraintGroup]
"""Each list of conditions that can hold, by its path. One that cannot is reported already, and blocks nothing."""


def _gate(is_any: bool, needs: Iterable[Need]) -> Need:
    parts = tuple(needs)
    if NOTHING in parts:
        if is_any:
            return NOTHING
        parts = tuple(part for part in parts if part != NOTHING)
    return parts[0] if len(parts) == 1 else Gate(is_any, parts)


def need_of(term: Constraint | ConstraintGroup | None) -> Need:
    """Only what the story must supply. Numbers, the clock and whatever is true in a new game need nothing."""
    if isinstance(term, ConstraintGroup):
        return _gate(term.any, [need_of(part) for part in term.parts]) if term.parts else NOTHING
    if term is None or term.space not in ("flag", "counter", "happened") or term.holds_at_zero:
        return NOTHING
    return started(term.name) if term.space == "happened" else touched(term.space, term.name)


class EventSurvey:
    def __init__(self, event: Event, terms: Terms) -> None:
        self.event = event
        self.terms = terms
        self.effects: list[Effect] = []
        self.calls: list[Call] = []
        self.selectors: list[Selector] = []
        if isinstance(event.trigger, OnEventInstanceReady) and (category := event.trigger.body.category):
            self.selectors.append(Selector(("trigger", event.trigger.key, "category"), "event", category))
        self.followed: set[NodePath] = {("replacement_event_id",)}
        """The paths of the names and IDs whose meaning has been taken into account."""
        self._follow(event.automatic_actions, ("automatic_actions",), NOTHING, at_once=not event.choices)
        self._follow(event.fallback_actions, ("fallback_actions",), NOTHING)
        self._follow(event.failure_actions, ("failure_actions",), NOTHING)
        for name, choice in event.choices.items():
            if choice.actions:
                guard = need_of(terms.get(("choices", name, "conditions")))
                self._follow(choice.actions, ("choices", name, "actions"), guard)

    def _follow(self, listed: Actions, at: NodePath, guard: Need, *, at_once: bool = False) -> None:
        for index, action in enumerate(listed):
            key, body = action.key, action.body
            path = (*at, index, key)
            if key == "set_flag":
                self._brings(touched("flag", body), guard, path)
            elif key in ("add_counter", "set_counter"):
                self._brings(touched("counter", body.name), guard, (*path, "name"))
            elif key == "schedule_event":
                self._brings(called(body.event), guard, (*path, "event"))
                waits = body.after_minutes or body.after_days or body.at is not None
                instant, patient = at_once and not waits, body.if_unmet is IfUnmet.WAIT
                self.calls.append(Call(body.event, (*path, "event"), body.repeat, instant, patient))
            elif key == "add_modifier" and body.tag:
                is_arrivals = body.target is ModifierTarget.ARRIVALS
                self.selectors.append(Selector((*path, "tag"), "guest" if is_arrivals else "facility", body.tag))
            elif key == "if":
                inner = _gate(False, [guard, need_of(self.terms.get((*path, "conditions")))])
                self._follow(body.then, (*path, "then"), inner, at_once=at_once)
                self._follow(body.otherwise, (*path, "else"), guard, at_once=at_once)
            elif key == "random":
                for name, outcome in body.items():
                    self._follow(outcome.actions, (*path, name, "actions"), guard, at_once=at_once)

    def _brings(self, milestone: str, guard: Need, path: NodePath) -> None:
        self.effects.append(Effect(milestone, guard))
        self.followed.add(path)

    def _obstacle(self) -> Literal["", "scheduled", "chance", "morning"]:
        event = self.event
        if event.trigger is TriggerName.SCHEDULED:
            return "scheduled"
        if event.chance == 0:
            return "chance"
        if event.trigger is TriggerName.MORNING and (term := self.terms.get(("conditions",))):
            at_dawn = during(MORNING_MINUTE, MORNING_MINUTE + 1, ("trigger",))
            return "" if clash(ConstraintGroup(False, [at_dawn, term])) is None else "morning"
        return ""

    def _opening(self) -> Need:
        name, wanted = trigger_name(self.event.trigger), trigger_filter(self.event.trigger)
        if name is TriggerName.EVENT_INSTANCE_READY and "event" in wanted:
            return started(str(wanted["event"]))
        return working(str(wanted["facility"])) if name in TRIGGERS_WITH_A_GUEST and "facility" in wanted else NOTHING

    def facts(self) -> EventFacts:
        event, obstacle = self.event, self._obstacle()
        return EventFacts(
            needs=need_of(self.terms.get(("conditions",))),
            opening=NEVER if obstacle else self._opening(),
            obstacle=obstacle,
            effects=tuple(self.effects),
            calls=tuple(self.calls),
            roles=tuple(event.participants),
            replacement=None if event.replacement_event_id == NO_REPLACEMENT else event.replacement_event_id,
            conditional=bool(event.conditions or event.participants or event.location_rule),
            rated=event.adult_content,
            disabled=event.disabled,
            category=event.category,
            selectors=tuple(self.selectors),
        )
