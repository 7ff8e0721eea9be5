"""A set of The Tree's packs, with its events and the analysis of its story."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from packc.analysis import content
from packc.analysis.facts import TextUse
from packc.diagnostics.finding import Finding
from packc.read.nodes import Scalar
from treec.analysis.facts import EventFacts, Facts
from treec.analysis.story import StoryAnalysis
from treec.analysis.text import faults
from treeschema.story_text import PRONOUNS


class Content(content.Content):
    facts: Mapping[str, Facts]
    in_game: Mapping[str, Facts]

    @cached_property
    def events(self) -> dict[str, EventFacts]:
        return {key: facts.event for key, facts in self.facts.items() if facts.event}

    @cached_property
    def story(self) -> StoryAnalysis:
        free = [each for facts in self.in_game.values() for each in facts.free_milestones]
        return StoryAnalysis(self, self.events, free)

    def may_be_dropped(self, expression: str) -> bool:
        return expression.rpartition(".")[2].lower() in PRONOUNS

    def translation_faults(self, key: str, text: TextUse, node: Scalar) -> Iterable[Finding]:
        return faults(node, text.placeholders, text.story, self.story.roles(key))
