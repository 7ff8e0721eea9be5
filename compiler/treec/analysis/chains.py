"""The events that set each other off, by schedules, duels, chores, raids and triggers, with no pause and no way out."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from packc.read.nodes import NodePath
from treec.analysis.consequences import delay_of
from treec.analysis.constraints import clash
from treec.analysis.content import Content
from treec.analysis.events import paid_for
from treec.analysis.facts import EventFacts
from treec.analysis.feedback import action_lists, causes_of, may_undo, payment_of, undoes, way_through
from treec.analysis.flow import START, Edge, Flow, path_of_actions
from treec.analysis.milestone_ways import Dead, Ways
from treec.analysis.milestones import ECONOMY, BeatenVar
from treec.graphs import components
from treeschema import actions as schema
from treeschema.actions import Actions, BaseAction
from treeschema.conditions import all_of
from treeschema.formulas import extent
from treeschema.kinds.balance import EconomyBalance
from treeschema.kinds.event import Event
from treeschema.kinds.law import Raid
from treeschema.terms import Junction, Predicate
from treeschema.triggers import Fact
from treeschema.values import ENDLESS
from treeschema.variables import HappenedVar, ValueVar
from treeschema.writes import Emission, Write

BRIEF_MINUTES = 30
"""A dialog that comes back sooner than this floods the player."""
_MOST_PAYMENTS = 30
_GOLD = ValueVar("gold")

Node = str | tuple[str, str]
"""An event or a raid; or a fact, with the event or the category that it is about."""


class Link(NamedTuple):
    """One way in which an event sets off another."""

    target: str
    path: NodePath
    minutes: int = 0
    fact: Emission | None = None
    guards: tuple[Predicate, ...] = ()


def can_repeat(event: EventFacts) -> bool:
    """A chance ends a chain sooner or later."""
    return event.pace.scope == "none" and not (event.pace.by_chance or event.disabled)


class Chains:
    def __init__(self, content: Content) -> None:
        self._content = content
        reached = content.story.possible[1]
        self._events = {key: it for key, it in content.events.items() if can_repeat(it) and it.start in reached}
        self._listeners: dict[Node, list[str]] = defaultdict(list)
        for key, event in self._events.items():
            wanted = event.pace.wanted or {}
            about = wanted.get("event") or wanted.get("category", "")
            self._listeners[
                event.pace.trigger, str(about) if event.pace.trigger == Fact.EVENT_INSTANCE_READY else ""
            ].append(key)

    def __iter__(self) -> Iterator[dict[str, list[Link]]]:
        """Yields each set of events that never lets go, with the links by which each of them leads on."""
        roots: list[Node] = [*self._events]
        for group in components(roots, self._may_lead_to):
            if group[1:] or group[0] in self._may_lead_to(group[0]):
                events = {key: it for key in group if isinstance(key, str) and (it := self._content.get(key, Event))}
                links = _Tangle(self._content, events).closed()
                onward = {key: [it.target for it in links[key]] for key in sorted(links)}
                for members in map(set, components(onward, onward.__getitem__)):
                    inside = {key: [it for it in links[key] if it.target in members] for key in sorted(members)}
                    if all(inside.values()) and not _runs_down(self._content, events, inside):
                        yield inside

    def _may_lead_to(self, node: Node) -> list[Node]:
        if isinstance(node, tuple):
            return [*self._listeners.get(node, ())]
        source = self._content.sources[node]
        called = (it.target for it in source.summonses if it.delay.least < BRIEF_MINUTES and it.delay.at is None)
        found: list[Node] = [
            it for it in called if it in self._events or (it.startswith("raid.") and it in self._content.sources)
        ]
        if isinstance(source, EventFacts):
            found += [(Fact.EVENT_INSTANCE_READY.value, it) for it in {"", node, source.category or ""}]
            found += [(it.fact.value, "") for it in source.emits]
        return [it for it in found if isinstance(it, str) or it in self._listeners]


class _Tangle:
    """A greatest fixed point: an event stays in while every way through it leads to one that is still in."""

    def __init__(self, content: Content, events: dict[str, Event]) -> None:
        self._content = content
        self._events = dict(events)
        self._flows = {key: Flow(it) for key, it in events.items()}
        self._listeners = defaultdict(list)
        for key in sorted(events):
            self._listeners[content.events[key].pace.trigger].append(key)

    def closed(self) -> dict[str, list[Link]]:
        links: dict[str, list[Link]] = {}
        led_from, waiting = defaultdict(set), set(self._events)
        while waiting:
            if (key := waiting.pop()) not in self._events:
                continue
            if found := self._links_of(key):
                links[key] = found
                for link in found:
                    led_from[link.target].add(key)
            else:
                del self._events[key]
                links.pop(key, None)
                waiting |= led_from[key]
        return links

    def _links_of(self, key: str) -> list[Link]:
        event, flow = self._events[key], self._flows[key]
        about = {"event": key, "category": event.category or ""}
        found = {edge: self._along(flow, edge) for edge in flow.edges if edge.entry or not edge.is_answer}
        found[flow.edges[0]] += self._heard(Emission(Fact.EVENT_INSTANCE_READY, about), ("trigger",))
        # While its dialog is open, its own trigger passes it over.
        is_asking = bool(event.choice_names)
        found[flow.edges[0]] = [
            it for it in found[flow.edges[0]] if not (is_asking and it.fact and it.target == key and not it.minutes)
        ]
        closed = {edge for edge, links in found.items() if links}
        links = [it for each in found.values() for it in each]
        if (way := way_through(flow, closed)) is None:
            return links
        # A last way out that has conditions is none, unless the loop can bring them about.
        door = next((it for it in way if it.entry and it.guard), None)
        if door is None or door.entry is None or way_through(flow, {*closed, door}) is not None:
            return []
        shut = all_of(door.entry.choice.conditions, negated=True)
        if clash(Junction(False, [all_of(event.conditions), shut])) is not None:
            return []
        return [it._replace(guards=(*it.guards, *shut.predicates())) for it in links]

    def _along(self, flow: Flow, edge: Edge) -> list[Link]:
        path = ("automatic_actions",) if edge.source == START else path_of_actions(flow, edge)
        paid = paid_for(edge.entry.choice) if edge.entry else []
        return [
            *self._of_list(edge.actions, path),
            *(it for each in paid for it in self._heard(each, (*path[:-1], "cost"))),
        ]

    def _of_list(self, actions: Actions, at: NodePath) -> list[Link]:
        return [link for index, it in enumerate(actions) for link in self._of_action(it, (*at, index, it.key))]

    def _of_action(self, action: BaseAction, path: NodePath) -> list[Link]:
        if nested := action.nested():
            branches = [self._of_list(it.actions, (*path, *it.path)) for it in nested]
            if all(branches):
                return [it for links in branches for it in links]
            guarded = ((it.guard.predicates(), links) for it, links in zip(nested, branches, strict=True) if it.guard)
            return [it._replace(guards=(*it.guards, *tests)) for tests, links in guarded for it in links]
        heard = [link for it in action.emits() for link in self._heard(it, path)]
        ends, minutes = self._ends_of(action)
        if ends and minutes < BRIEF_MINUTES and all(self._is_ready(it, minutes) for it in ends):
            return [*heard, *(Link(str(it), path, minutes) for it in ends)]
        return heard

    def _ends_of(self, action: BaseAction) -> tuple[list[str | None], int]:
        """Returns the events of which one is sure to follow an action, and after how long."""
        if isinstance(action, schema.ScheduleEvent) and action.schedule_event.at is None:
            return [action.schedule_event.event], delay_of(action.schedule_event).most
        if isinstance(action, schema.StartDuel):
            duel = action.start_duel
            is_hopeless = isinstance(Ways(self._content, {}).to(BeatenVar(duel.person)), Dead)
            return [duel.lost_event] if is_hopeless else [duel.won_event, duel.lost_event], 0
        if isinstance(action, schema.CreateTask):
            return [action.create_task.then_event], extent(action.create_task.minutes).highest
        if isinstance(action, schema.StartRaid) and (raid := self._content.get(action.start_raid, Raid)):
            return [raid.repelled_event, raid.succeeded_event], raid.warning_minutes
        return [], 0

    def _is_ready(self, key: str | None, minutes: int) -> bool:
        """A call that comes during a cooldown is dropped."""
        return key in self._events and self._events[key].cooldown_minutes <= minutes

    def _heard(self, fact: Emission, path: NodePath) -> list[Link]:
        found = []
        for key in self._listeners.get(fact.fact, ()) if fact.after_minutes < BRIEF_MINUTES else ():
            wanted = self._content.events[key].pace.wanted or {}
            is_rested = key in self._events and self._events[key].cooldown_minutes <= fact.after_minutes
            if is_rested and wanted.items() <= fact.payload.items():
                found.append(Link(key, path, fact.after_minutes, fact))
        return found


def _runs_down(content: Content, events: dict[str, Event], links: dict[str, list[Link]]) -> bool:
    """Whether the loop changes something that it depends on."""
    members = {key: events[key] for key in links}
    every_link = [it for each in links.values() for it in each]
    tests = [it for key, event in members.items() for it in causes_of(key, event)]
    tests += [it for link in every_link for it in link.guards]
    writes = [Write(HappenedVar(key), sets=True) for key in members]
    writes += [
        it
        for event in members.values()
        for entry in event.program.entries.values()
        for it in payment_of(entry.choice.cost)
    ]
    actions = [it for event in members.values() for each in action_lists(event) for it in each]
    is_cancelled = any(
        isinstance(it, schema.CancelEvent) and it.cancel_event in members for it in schema.every_action(tuple(actions))
    )
    states = {it.fact.state for it in every_link if it.fact and it.fact.state}
    if any(it.fact for it in every_link):
        tests = [it for it in tests if not _lets_it_drain(content, it, actions)]
    is_undone = tests and (may_undo(actions, tests) or any(undoes(write, it) for write in writes for it in tests))
    return len(states) == 1 or is_cancelled or bool(is_undone)


def _lets_it_drain(content: Content, test: Predicate, actions: list[BaseAction]) -> bool:
    """Whether it is a floor under the gold so low that the loop pays out a new inn's purse, little by little."""
    if test.variable != _GOLD or not (economy := content.get(ECONOMY, EconomyBalance)):
        return False
    writes = (it for action in schema.every_action(tuple(actions)) for it in action.writes() if it.variable == _GOLD)
    paid = sum(max(0, -extent(it.amount).lowest) for it in writes)
    return bool(paid) and test.passes(ENDLESS) and test.passes(economy.starting_gold - _MOST_PAYMENTS * paid)
