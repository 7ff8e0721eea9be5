"""Which definition leads to which: by an action that names it, or by a change to something that it reads."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import astuple

from packschema.model import Definition
from treec.analysis.changes import Change, name_of, story_changes, verb_of, words_of
from treec.analysis.content import Content
from treec.analysis.effects import EffectIndex
from treec.analysis.fixed_point import attainable
from treec.analysis.influence import Influence, influence, range_in_play
from treec.analysis.reads import Read, Stake, reads_in
from treec.graphs import components
from treeschema.kinds import kind_of
from treeschema.registry import Registry
from treeschema.values import ValueRange
from treeschema.variables import QuestDoneVar, Variable

LinkKind = Literal["starts", "enables", "blocks", "opens", "closes", "sways", "varies", "replaces", "shares"]

SHARED = "shared"
"""The kind of a node that stands for a variable."""

STORY_KINDS = ("event", "quest", "research", "ending")
"""These are drawn even with no link."""
_MOST_LINKS_PER_USE = 6
"""Past this a variable has a node, so that links number its writers plus its readers, and not their product."""

_OF_A_CONDITION: dict[Influence, LinkKind] = {"helps": "enables", "hinders": "blocks", "either": "sways"}
_OF_A_CHOICE: dict[Influence, LinkKind] = {"helps": "opens", "hinders": "closes", "either": "sways"}
_VERBS = {
    "starts": "triggers",
    "enables": "helps",
    "blocks": "works against",
    "opens": "helps to open",
    "closes": "works against",
    "sways": "may help or hinder",
    "varies": "can change",
}


class Sentence(NamedTuple):
    """A link's words, in pieces that many links share. It has places for two titles and the texts of two choices."""

    who: str
    does: str
    outcome: str = ""
    reason: str = ""


class GraphEdge(NamedTuple):
    """A replacement has neither a change nor a read, and a link to or from a variable has only one."""

    source: str
    target: str
    kind: LinkKind
    change: Change | None = None
    read: Read | None = None

    @property
    def leads_on(self) -> bool:
        return self.kind in ("starts", "enables")

    @property
    def label(self) -> str:
        """A few words to stand on an arrow."""
        change, read = self.change, self.read
        if not change:
            return (read.words.replace("`", "") or "starts") if read else "is replaced by"
        words = verb_of(change.write) if read and read.stake is Stake.CALL else words_of(change.write, self.source)
        words = f"choice {change.choice} {words}" if change.choice else words
        return (f"{words} (for choice {read.choice})" if read and read.choice else words).replace("`", "")

    @property
    def sentence(self) -> Sentence:
        change, read = self.change, self.read
        whom = "the choice {opened} in {target}" if read and read.choice else "{target}"
        if not change:
            if not read:
                return Sentence("Under the `replace` content filter, {target}", "", " is shown in place of {source}")
            return Sentence("A shared value", "", f" bears on {whom}", read.words)
        who = "choosing {taken} in {source}" if change.choice else "{source}"
        who = f"If {change.only_if}, {who}" if change.only_if else who[0].upper() + who[1:]
        if read and read.stake is Stake.CALL:
            return Sentence(who, "", f" {verb_of(change.write)} {whom}")
        does = f" {words_of(change.write, self.source)}"
        return Sentence(who, does, f", which {_VERBS[self.kind]} {whom}", read.words) if read else Sentence(who, does)


@dataclass(frozen=True)
class GraphNode:
    kind: str
    title: str
    definition: Definition | None = None
    is_dead: bool = False
    in_loop: bool = False


@dataclass(frozen=True)
class EventGraph:
    content: Content
    steps: dict[str, GraphNode]
    links: list[GraphEdge]


def event_graph(content: Content, *, every_event: bool, around: str | None = None) -> EventGraph:
    """Returns the graph of one definition or else of what the given packs write, with the neighbours of those."""
    definitions = {key: it for key in content.in_game if (it := content.get(key, Definition))}
    variables: dict[str, GraphNode] = {}
    every_link = [*_links(EffectIndex(Registry(definitions)), variables)]
    linked = {end for it in every_link for end in (it.source, it.target)}
    drawn = [key for key in definitions if key in linked or kind_of(key) in STORY_KINDS]
    own = [key for key in drawn if content.authors(key) & content.library.given]
    shown = {around} if around else set(own if own and not every_event else drawn)
    links = _touching(every_link, shown, variables)
    looping, reached = _looping(every_link), attainable(content.story.gating())

    def node(key: str) -> GraphNode:
        definition, kind = definitions[key], kind_of(key)
        title = getattr(definition, "title", None) or getattr(definition, "display_name", None) or key
        end = QuestDoneVar(key) if kind == "quest" else content.sources[key].start if key in content.sources else None
        is_dead = kind in STORY_KINDS and end is not None and end not in reached
        return GraphNode(kind, " ".join(title.split()), definition, is_dead, key in looping)

    keys = sorted(shown.union(*((it.source, it.target) for it in links)))
    return EventGraph(content, {key: variables.get(key) or node(key) for key in keys}, links)


def _links(effects: EffectIndex, variables: dict[str, GraphNode]) -> Iterator[GraphEdge]:
    """Adds to `variables` a node for each that is too widely shared to link its writers to its readers."""
    changes, content = story_changes(effects), effects.content
    reads: dict[Variable, dict[tuple[str, str, str], Read]] = defaultdict(dict)
    # An autopilot's strategy reads the story, but is no part of it.
    for key in (it for it in content.definitions if it not in content.strategies):
        for read in (it for it in reads_in(effects, key) if it.variable in changes):
            reads[read.variable][key, read.choice, read.words] = read
    for variable, readers in reads.items():
        writers = changes[variable]
        if len(writers) * len(readers) > _MOST_LINKS_PER_USE * (len(writers) + len(readers)):
            key = ":".join([SHARED, str(variable.__struct_config__.tag), *map(str, astuple(variable))])
            variables[key] = GraphNode(SHARED, name_of(variable).replace("`", ""))
            yield from (GraphEdge(it.source, key, "shares", change=it) for it in writers)
            yield from (GraphEdge(key, it.reader, "shares", read=it) for it in readers.values())
            continue
        possible = range_in_play(variable, [it.write for it in writers])
        for read in readers.values():
            for change in (it for it in writers if it.source != read.reader or _calls_itself(it, read)):
                yield GraphEdge(change.source, read.reader, _kind_of(change, read, possible), change, read)
    for key, event in content.events.items():
        if event.replacement_event_id in content.events:
            yield GraphEdge(key, event.replacement_event_id, "replaces")


def _calls_itself(change: Change, read: Read) -> bool:
    return read.stake is Stake.CALL and kind_of(change.source) == "event"


def _kind_of(change: Change, read: Read, possible: ValueRange) -> LinkKind:
    if read.stake in (Stake.CALL, Stake.TRIGGER):
        return "starts" if change.write.amount else "blocks"
    if read.stake is Stake.VARIATION or not read.test:
        return "varies"
    kinds = _OF_A_CHOICE if read.stake is Stake.CHOICE else _OF_A_CONDITION
    return kinds[influence(change.write, read.test, read.variable, possible)]


def _touching(links: list[GraphEdge], shown: set[str], variables: Collection[str]) -> list[GraphEdge]:
    """A variable's node brings with it those on its far side, who are neighbours too."""
    sources = shown | {it.target for it in links if it.source in shown and it.target in variables}
    targets = shown | {it.source for it in links if it.target in shown and it.source in variables}
    return [it for it in links if it.source in sources or it.target in targets]


def _looping(links: Iterable[GraphEdge]) -> set[str]:
    onward = defaultdict(list)
    for link in (it for it in links if it.leads_on):
        onward[link.source].append(link.target)
    groups = components([*onward], onward.__getitem__)
    return {key for group in groups for key in group if len(group) > 1 or key in onward[key]}
