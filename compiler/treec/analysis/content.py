"""A set of The Tree's packs, with its events and the analysis of its story."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, cast

from packc.analysis import content
from packc.analysis.content import shared
from packc.analysis.facts import TextUse
from packc.diagnostics.finding import Finding
from packc.read.nodes import Scalar
from packschema.markers import Named, Text
from treec.analysis.facts import EventFacts, Facts, Source
from treec.analysis.milestones import ServedVar
from treec.analysis.text import faults, mentions
from treeschema.kinds import kind_of
from treeschema.story_text import PRONOUNS
from treeschema.variables import RoomsVar, Variable

if TYPE_CHECKING:
    from treec.analysis.story import StoryAnalysis


class Content(content.Content):
    facts: Mapping[str, Facts]
    in_game: Mapping[str, Facts]

    @shared
    def events(self) -> dict[str, EventFacts]:
        return {key: facts.event for key, facts in self.facts.items() if facts.event}

    @shared
    def sources(self) -> dict[str, Source]:
        """The events, and every other definition that waits for something or brings something about."""
        return {key: source for key, facts in self.facts.items() if (source := facts.event or facts.source)}

    @shared
    def readers(self) -> dict[str, list[str]]:
        """The definitions whose trigger, conditions or goals ask about each name or ID."""
        found = defaultdict(list)
        for key in self.sources:
            for use in (*self.facts[key].names, *self.facts[key].references):
                if use.path[0] in ("trigger", "conditions", "goals"):
                    found[use.value].append(key)
        return dict(found)

    @shared
    def story(self) -> "StoryAnalysis":
        from treec.analysis.story import StoryAnalysis

        free = [each for facts in self.in_game.values() for each in facts.free_milestones]
        return StoryAnalysis(self, self.events, self.sources, free, self._unworkable)

    def _unworkable(self) -> Iterator[Variable]:
        from treec.viability import Stage, unworkable

        for key, stage in unworkable(self).items():
            if key not in self.sources:
                continue
            if stage is Stage.EXISTS or kind_of(key) not in ("facility", "guest"):
                yield self.sources[key].start
            elif kind_of(key) == "guest":
                yield ServedVar("", key)
            else:
                yield RoomsVar(key, working=True) if stage is Stage.WORKS else ServedVar(key)

    def may_be_dropped(self, expression: str) -> bool:
        return expression.rpartition(".")[2].lower() in PRONOUNS

    def translation_faults(self, key: str, text: TextUse, node: Scalar) -> Iterable[Finding]:
        # More roles only excuse more, so most texts pass without the analysis of who hands which on.
        spans = mentions(Text(text.placeholders, story=text.story), node.text)
        named = {node.text[start:end] for marker, start, end in spans if marker == Named("role")}
        own = event.roles if named and (event := cast("Facts", self.facts_of(key)).event) else []
        if named.issubset(own) and not any(faults(node, text.placeholders, text.story, own)):
            return ()
        return faults(node, text.placeholders, text.story, self.story.roles(key))
