"""What one event waits for, and what it can bring about."""

from collections.abc import Iterator

from treec.analysis.consequences import Consequences, Terms
from treec.analysis.counter_gains import Gain, along_script, counter_changes
from treec.analysis.facts import NEVER, NOTHING, CounterChange, EventFacts, Obstacle, Pace, Prerequisite, named_variable
from treec.analysis.flow import START, Flow, may_fail, path_of_actions
from treec.analysis.milestones import CappedVar, HandledVar
from treec.analysis.needs import after, all_needed, any_needed, must_hold, need_of
from treec.analysis.pace import attended_by, calendar_of, goes_by_the_calendar
from treec.analysis.people import castings
from treec.analysis.start_needs import (
    casting_obstacle,
    need_to_cast,
    need_to_find_guests,
    need_to_fire,
    trigger_obstacle,
)
from treeschema.actions import Actions, Random, SetFlag, every_action
from treeschema.formulas import extent
from treeschema.kinds.event import NO_REPLACEMENT, Event, OnceScope
from treeschema.scalars import LedgerCategory
from treeschema.script import Choice
from treeschema.triggers import Fact, Timing, trigger_filter, trigger_name
from treeschema.values import ENDLESS
from treeschema.variables import DueVar, HappenedVar
from treeschema.writes import Emission

_A_CHANCE = CappedVar("", "chance", 1, 1)
_PAYMENT = Emission(Fact.LEDGER_TRANSACTION_POSTED, {"category": LedgerCategory.COST_OF_GOODS})


def paid_for(choice: Choice) -> list[Emission]:
    return [_PAYMENT] if choice.cost and choice.cost.gold else []


class EventSurvey(Consequences):
    def __init__(self, key: str, event: Event, terms: Terms, flow: Flow | None) -> None:
        super().__init__(terms, {role: it.fixed_character for role, it in event.participants.items()})
        self.key, self.event, self.flow = key, event, flow
        self.start = start = HappenedVar(key)
        self.conditions = terms.get(("conditions",))
        self.musts = must_hold(self.conditions)
        self.fires = self.waits_for(need_to_fire(event.trigger))
        # One that expires closes by its fallback even if it never started, and so may be queued again.
        self.closing = any_needed([start, DueVar(key), self._queued()]) if event.expires_after else start
        self.note_category(event.trigger)
        self.followed.add(("replacement_event_id",))
        if event.automatic_actions:
            self.follow(event.automatic_actions, ("automatic_actions",), start, at_once=not event.choice_names)
        for name, actions in (("fallback_actions", event.fallback_actions), ("failure_actions", event.failure_actions)):
            if actions:
                self.follow(actions, (name,), self.closing, is_prompt=False, may_recur=True)
        for role, participant in event.participants.items():
            if participant.remember_as:
                self.followed.add(("participants", role, "remember_as"))
                self.grant(named_variable("person", participant.remember_as), start)
        for name in event.variants:
            self.barrier("variants", name, "conditions")
        if flow:
            self._follow_script(flow)
            return
        for name, choice in event.choices.items():
            guard = after(start, self.barrier("choices", name, "conditions")) if choice.conditions else start
            self.follow(choice.actions, ("choices", name, "actions"), self._paying(choice, guard))

    def _paying(self, choice: Choice, guard: Prerequisite) -> Prerequisite:
        if not (choice.cost and choice.cost.items):
            return guard
        goods = (HandledVar(item) for item, count in choice.cost.items.items() if extent(count).lowest)
        return all_needed([guard, self.waits_for(all_needed(goods))])

    def _queued(self) -> Prerequisite:
        if self.event.trigger is Timing.SCHEDULED:
            return NEVER
        return after(self.fires, NOTHING if self.event.participants else need_of(self.conditions))

    def _follow_script(self, flow: Flow) -> None:
        needs = {edge: self.waits_for(need_of(edge.guard)) for edge in flow.edges if edge.source != START}
        ways = {path_of_actions(flow, edge): edge for edge in needs if edge.actions}
        for path, actions in flow.program.action_lists():
            if (edge := ways.get(path)) is None:
                self.follow(actions, path, NEVER)
                continue
            guard = after(all_needed([self.start, *(needs[it] for it in flow.passed(edge.source))]), needs[edge])
            guard = self._paying(edge.entry.choice, guard) if edge.entry else guard
            self.follow(actions, path, guard, at_once=not flow.program.menus, may_recur=edge.source in flow.in_a_loop)
        for edge, need in needs.items():
            if not edge.is_refusal:
                self.bar((*edge.entry.path, "conditions") if edge.entry else flow.program.steps[edge.source].path, need)

    def _obstacle(self) -> Obstacle:
        event = self.event
        if event.trigger is Timing.SCHEDULED:
            return "scheduled"
        if event.chance == 0:
            return "chance"
        return (
            trigger_obstacle(event.trigger, self.conditions) or (event.participants and casting_obstacle(event)) or ""
        )

    def _opening(self) -> Prerequisite:
        event = self.event
        if event.chance is None and event.location_rule is None:
            return self.fires
        chance = NOTHING if event.chance is None else _A_CHANCE
        return all_needed([self.fires, self.waits_for(all_needed([chance, need_to_find_guests(event)]))])

    def _action_lists(self) -> list[Actions]:
        event = self.event
        own = (
            [it for _, it in event.program.action_lists()]
            if self.flow
            else [it.actions for it in event.choices.values()]
        )
        return [event.automatic_actions, event.fallback_actions, event.failure_actions, *own]

    def _most(self, gain: Gain) -> int:
        event, fallback = self.event, gain(self.event.fallback_actions)
        if gain(event.failure_actions) or (fallback and event.expires_after):
            return ENDLESS
        if self.flow:
            return along_script(self.flow, gain) + fallback
        return gain(event.automatic_actions) + max([fallback, *(gain(it.actions) for it in event.choices.values())])

    def _counter_changes(self) -> tuple[CounterChange, ...]:
        event = self.event
        is_at_once = not (event.choice_names or event.expires_after)
        return counter_changes(self._action_lists(), self._most, self.closing, self.conditions, is_at_once=is_at_once)

    def _sure_flags(self) -> tuple[str, ...]:
        event = self.event
        flags = _flags_set_by(event.automatic_actions) if event.automatic_actions else set()
        choices = event.choices.values()
        if choices and not event.expires_after and all(it.actions for it in choices) and not event.participants:
            is_answered = any(not (it.conditions or it.cost) for it in choices)
            flags |= set.intersection(*(_flags_set_by(it.actions) for it in choices)) if is_answered else set()
        return tuple(sorted(flags))

    def _emissions(self) -> Iterator[Emission]:
        yield from (it for each in self._action_lists() for action in every_action(each) for it in action.emits())
        choices = (it.choice for it in self.event.program.entries.values()) if self.event.choice_names else ()
        yield from (it for choice in choices for it in paid_for(choice))

    def _outcomes(self) -> tuple[tuple[str | None, str], ...]:
        event = self.event
        lists: list[tuple[str | None, Actions]] = [(name, it.actions) for name, it in event.choices.items()]
        lists = [(None, it) for _, it in event.program.action_lists()] if self.flow else lists
        draws = ((choice, it) for choice, each in lists for it in every_action(each) if isinstance(it, Random))
        return tuple((choice, name) for choice, it in draws for name in it.random)

    def _pace(self, needs: Prerequisite) -> Pace:
        event, by_chance = self.event, self.event.chance is not None
        is_sure = not (by_chance or event.participants or event.location_rule) and goes_by_the_calendar(self.conditions)
        return Pace(
            trigger_name(event.trigger).value,
            trigger_filter(event.trigger) or None,
            event.scope.value,
            event.cooldown_minutes,
            *calendar_of(self.conditions, needs),
            event.start_window,
            event.expires_after,
            by_chance,
            is_sure and (self.conditions is not None or not event.conditions),
            (*attended_by(self.musts), *filter(None, [event.location_rule])),
        )

    def facts(self) -> EventFacts:
        event, obstacle = self.event, self._obstacle()
        needs: Prerequisite = self.need("conditions")
        pace, opening = self._pace(needs), NEVER if obstacle else self._opening()
        if event.participants or event.location_rule:
            needs = after(self.waits_for(need_to_cast(event)), needs)
        self.ban(self.start, self.musts)
        return EventFacts(
            self.start,
            needs,
            opening,
            obstacle,
            pace,
            counter_changes=self._counter_changes() if self.counts else (),
            sets=self._sure_flags(),
            emits=tuple(self._emissions()) if pace.scope == OnceScope.NONE else (),
            calls=tuple(self.calls),
            castings=castings(event) if event.participants else (),
            replacement=None if event.replacement_event_id == NO_REPLACEMENT else event.replacement_event_id,
            conditional=bool(event.conditions or event.participants or event.location_rule),
            foreground=event.foreground,
            rated=event.adult_content,
            disabled=event.disabled,
            category=event.category,
            choices=event.choice_names,
            outcomes=self._outcomes() if self.draws else (),
            **self.fields(),
        )


def _flags_set_by(actions: Actions) -> set[str]:
    """A list that may fail may be undone."""
    flags = {it.set_flag for it in actions if type(it) is SetFlag}
    return set() if flags and any(map(may_fail, every_action(actions))) else flags
