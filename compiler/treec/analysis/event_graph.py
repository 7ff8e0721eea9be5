"""Which event leads to which: by a schedule, or by something that the other waits for."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import astuple

from packschema.model import Definition
from treec.analysis.content import Content
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.story import attainable
from treec.graphs import components
from treeschema.kinds import kind_of
from treeschema.registry import Registry
from treeschema.terms import Predicate
from treeschema.triggers import trigger_filter, trigger_name
from treeschema.variables import (
    DueVar,
    HappenedVar,
    MovedBy,
    QuestActiveVar,
)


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
    """Returns the graph of the events that the given packs write and their neighbours, or of all if they write none."""
    definitions = {key: it for key in content.in_game if (it := content.get(key, Definition))}
    effects = EffectIndex(Registry(definitions))
    events = effects.content.events
    own = [key for key in events if content.authors(key) & content.library.given]
    shown = set(own if own and not every_event else events)
    every_link = dict.fromkeys(link for key in (*events, *effects.content.quests) for link in _links_to(effects, key))
    links = [link for link in every_link if link.source in shown or link.target in shown]
    onward = defaultdict(list)
    for link in (it for it in every_link if it.kind != "blocks"):
        onward[link.source].append(link.target)
    groups = components([*onward], onward.__getitem__)
    looping = {key for group in groups for key in group if len(group) > 1 or key in onward[key]}
    reached = attainable(content.story.rules())
    steps = {}
    for key in sorted(shown.union(*((it.source, it.target) for it in links))):
        event = events.get(key)
        title = event.title if event else definitions[key].__dict__["display_name"]
        trigger = trigger_name(event.trigger) if event else kind_of(key)
        steps[key] = GraphNode(
            " ".join(title.split()), trigger, bool(event) and HappenedVar(key) not in reached, key in looping
        )
    return EventGraph(steps, links)


def _links_to(effects: EffectIndex, key: str) -> Iterator[GraphEdge]:
    event = effects.content.events.get(key)
    for effect in effects.on(DueVar(key) if event else QuestActiveVar(key)):
        if event or effect.source != key:
            yield GraphEdge(effect.source, key, "starts" if effect.amount > 0 else "blocks", effect.choice)
    if event and (awaited := trigger_filter(event.trigger).get("event")):
        yield GraphEdge(str(awaited), key, "starts", "")
    wanted = {"": effects.to_start(key)} | {
        name: effects.to_choose(key, name) for name in (event.choices if event else ())
    }
    for choice, term in wanted.items():
        for test in (it for it in term.predicates() if it.variable.moved_by in (MovedBy.STORY, MovedBy.BOTH)):
            for effect in (it for it in effects.on(test.variable) if it.source != key):
                kind: Literal["enables", "blocks"] = "enables" if _enables(effect, test) else "blocks"
                yield GraphEdge(effect.source, key, kind, _label(effect, test, choice))


def _enables(effect: Effect, test: Predicate) -> bool:
    """What does not hold in a new game is helped towards its nearest pass; what does, away from failing."""
    if test.passes(0) and not (effect.write and effect.write.sets):
        return (effect.amount > 0) == test.passes(test.variable.range.highest)
    return effect.helps(test, 0)


def _label(effect: Effect, test: Predicate, choice: str) -> str:
    subject = " ".join(it for it in astuple(test.variable) if isinstance(it, str) and it != effect.source)
    words = ": ".join(filter(None, (effect.choice, subject)))
    return f"{words} (for {choice})".strip() if choice else words
