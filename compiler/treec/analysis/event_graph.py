"""Which event leads to which: by a schedule, or by something that the other waits for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import astuple

from packschema.markers import Expression, Marker, Named, Text
from packschema.model import Definition
from packschema.walk import marked_values
from treec.analysis.content import Content
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.flow import Flow, inputs_of
from treec.analysis.story import attainable
from treec.analysis.text import mentions
from treec.graphs import components
from treeschema.arithmetic import FormulaVar
from treeschema.conditions import all_of
from treeschema.kinds import kind_of
from treeschema.kinds.event import Event
from treeschema.registry import Registry
from treeschema.story_text import variables_in
from treeschema.terms import Predicate
from treeschema.triggers import trigger_filter, trigger_name
from treeschema.variables import (
    DueVar,
    HappenedVar,
    MovedBy,
    QuestActiveVar,
    Variable,
)

_FAR = 1000


class GraphEdge(NamedTuple):
    source: str
    target: str
    kind: Literal["starts", "enables", "blocks", "varies"]
    """`varies` changes what the target says or which way its script goes, and not whether it starts."""
    label: str
    is_for_a_choice: bool = False

    @property
    def leads_on(self) -> bool:
        """Whether it helps the target to start."""
        return self.kind in ("starts", "enables") and not self.is_for_a_choice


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
    needed = [link for key in (*events, *effects.content.quests) for link in _links_to(effects, key)]
    people = [*_links_by_people(events)]
    needed += [it for it in people if it.kind != "varies"]
    linked = {(it.source, it.target) for it in needed}
    varying = [*people, *(link for key in events for link in _variations_of(effects, key))]
    every_link = dict.fromkeys([*needed, *(it for it in varying if (it.source, it.target) not in linked)])
    links = [link for link in every_link if link.source in shown or link.target in shown]
    onward = defaultdict(list)
    for link in (it for it in every_link if it.leads_on):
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
    entries = event.program.entries if event else {}
    wanted = {name: all_of(it.choice.conditions).cast(effects.cast(key)) for name, it in entries.items()}
    wanted = {"": effects.to_start(key), **wanted}
    for choice, term in wanted.items():
        for test, variable in ((each, it) for each in term.predicates() for it in each.variable.inputs):
            for effect in _movers(effects, variable, key):
                kind: Literal["enables", "blocks"] = "enables" if _enables(effect, test, variable) else "blocks"
                yield GraphEdge(effect.source, key, kind, _label(effect, variable, choice), bool(choice))


def _movers(effects: EffectIndex, variable: Variable, reader: str) -> list[Effect]:
    is_the_storys = variable.moved_by in (MovedBy.STORY, MovedBy.BOTH)
    return [it for it in effects.on(variable) if it.source != reader] if is_the_storys else []


def _variations_of(effects: EffectIndex, key: str) -> Iterator[GraphEdge]:
    """Yields the links to an event from whatever its branches, variants, amounts and texts read."""
    event = effects.content.events[key]
    terms = [*(it.guard for it in Flow(event).edges), *(all_of(it.conditions) for it in event.variants.values())]
    read = sorted({it for term in terms for it in inputs_of(term)}, key=repr)
    for marked in marked_values(event):
        if isinstance(marked.marker, Text):
            read += variables_in(marked.value)
        elif isinstance(marked.marker, Expression):
            read += variables_in(f"{{{marked.value}}}")
    for variable in (it.cast(effects.cast(key)) for it in read):
        yield from (
            GraphEdge(it.source, key, "varies", _label(it, variable, "")) for it in _movers(effects, variable, key)
        )


def _links_by_people(events: Mapping[str, Event]) -> Iterator[GraphEdge]:
    """Yields the links from each event that remembers someone to those that cast or name that person."""
    keepers = defaultdict(list)
    for key, event in events.items():
        for name in filter(None, (it.remember_as for it in event.participants.values())):
            keepers[name].append(key)
    for key, event in events.items() if keepers else ():
        cast = {it.remembered for it in event.participants.values()}
        spans = ((it.value, span) for it in marked_values(event) for span in mentions(it.marker, it.value))
        for name in (text[start:end] for text, (marker, start, end) in spans if _is_person(marker)):
            for keeper in (it for it in keepers[name] if it != key):
                yield GraphEdge(keeper, key, "enables" if name in cast else "varies", f"person.{name}")


def _is_person(marker: Marker) -> bool:
    return isinstance(marker, Named) and marker.space == "person"


def _enables(effect: Effect, test: Predicate, variable: Variable) -> bool:
    """What does not hold in a new game is helped towards its nearest pass; what does, away from failing."""
    if isinstance(formula := test.variable, FormulaVar):
        lower, higher = (formula.worked_out(lambda it, to=to: to if it == variable else 1) for to in (0, _FAR))  # type: ignore[misc]
        start = formula.worked_out(lambda _: 0)
        wants_more = test.passes(formula.range.highest) if test.passes(start) else (test.nearest(start) or 0) > start
        return ((effect.amount >= 0) == (higher >= lower)) == wants_more
    if test.passes(0) and not (effect.write and effect.write.sets):
        return (effect.amount > 0) == test.passes(test.variable.range.highest)
    return effect.helps(test, 0)


def _label(effect: Effect, variable: Variable, choice: str) -> str:
    subject = " ".join(it for it in astuple(variable) if isinstance(it, str) and it != effect.source)
    words = ": ".join(filter(None, (effect.choice, subject)))
    return f"{words} (for {choice})".strip() if choice else words
