"""Which event leads to which: by a schedule, or by something that the other waits for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import networkx as nx

from packschema.model import Definition
from treec.analysis.content import Content
from treec.analysis.effects import Lever, Levers, called
from treec.analysis.facts import started
from treec.analysis.predicates import Predicate, needs_of
from treec.analysis.story import attainable
from treeschema import conditions as ask
from treeschema.kinds import kind_of
from treeschema.registry import Registry
from treeschema.triggers import trigger_filter, trigger_name

_TALK_TESTS = (ask.AnnalsIs, ask.HearersIs, ask.StrengthIs, ask.HasHeard, ask.Remembers)
_STORY_TESTS = (ask.HasFlag, ask.CounterIs, ask.Happened, ask.RouteIs, ask.QuestDone, ask.QuestActive, ask.Researched)


class GraphEdge(NamedTuple):
    source: str
    target: str
    kind: Literal["starts", "enables", "blocks"]
    label: str


@dataclass(frozen=True)
class GraphNode:
    """An event, or a quest, raid or the like on the way to one."""

    title: str
    trigger: str
    is_dead: bool
    in_loop: bool


@dataclass(frozen=True)
class EventGraph:
    steps: dict[str, GraphNode]
    links: list[GraphEdge]


def event_graph(content: Content, *, every_event: bool) -> EventGraph:
    """Of the events that the given packs write and their neighbours, or of all if they write none."""
    definitions = {key: it for key in content.in_game if (it := content.get(key, Definition))}
    levers = Levers(Registry(definitions))
    events = levers.content.events
    own = [key for key in events if content.authors(key) & content.library.given]
    shown = set(own if own and not every_event else events)
    every_link = dict.fromkeys(link for key in (*events, *levers.content.quests) for link in _links_to(levers, key))
    links = [link for link in every_link if link.source in shown or link.target in shown]
    onward: nx.DiGraph[str] = nx.DiGraph([(it.source, it.target) for it in every_link if it.kind != "blocks"])
    looping = {key for group in nx.strongly_connected_components(onward) if len(group) > 1 for key in group}
    looping.update(source for source, target in onward.edges if source == target)
    reached = attainable(content.story.rules())
    steps = {}
    for key in sorted(shown.union(*((it.source, it.target) for it in links))):
        event = events.get(key)
        title = event.title if event else definitions[key].__dict__["display_name"]
        trigger = trigger_name(event.trigger) if event else kind_of(key)
        steps[key] = GraphNode(
            " ".join(title.split()), trigger, bool(event) and started(key) not in reached, key in looping
        )
    return EventGraph(steps, links)


def _links_to(levers: Levers, key: str) -> Iterator[GraphEdge]:
    event = levers.content.events.get(key)
    for lever in levers.by_subject.get(called(key) if event else f"quest_active {key}", ()):
        if event or lever.source != key:
            yield GraphEdge(lever.source, key, "starts" if lever.amount > 0 else "blocks", lever.choice)
    if event and (awaited := trigger_filter(event.trigger).get("event")):
        yield GraphEdge(str(awaited), key, "starts", "")
    wanted = {"": levers.to_start(key)}
    wanted |= {name: needs_of(it.conditions, levers.cast(key)) for name, it in (event.choices if event else {}).items()}
    for choice, needs in wanted.items():
        for need in (it for it in needs.leaves() if isinstance(it.condition, (*_STORY_TESTS, *_TALK_TESTS))):
            # What does not hold in a new game is helped towards its nearest pass; what does, away from failing.
            rises = (need.nearest(0) or 0) > 0 or (need.passes(0) and need.passes(10**9))
            for lever in (it for it in levers.all_for(need) if it.source != key):
                helps = lever.amount == 0 or (lever.amount > 0) == rises
                yield GraphEdge(lever.source, key, "enables" if helps else "blocks", _label(lever, need, choice))


def _label(lever: Lever, need: Predicate, choice: str) -> str:
    subject = "" if isinstance(need.condition, ask.Happened | ask.QuestDone) else need.subject.partition(" ")[2]
    words = ": ".join(filter(None, (lever.choice, subject)))
    return f"{words} (for {choice})".strip() if choice else words
