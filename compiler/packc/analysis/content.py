"""A whole set of packs, linked and surveyed: what rules, the bundle and every tool work from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from packc.analysis.facts import EventFacts, Facts, TextUse
from packc.analysis.story import Story
from packc.diagnostics.finding import Place
from packc.link.library import Library
from packc.link.linker import Linker
from packc.link.locales import Locale
from packc.link.packs import PackSet
from packc.read.disk import Disk
from packc.read.nodes import NodePath, Scalar
from packschema.kinds import model_for
from packschema.model import Definition

D = TypeVar("D", bound=Definition)


@dataclass(frozen=True)
class Content:
    disk: Disk
    library: Library
    linker: Linker
    facts: dict[str, Facts]
    """For every definition, templates and broken ones included, in ID order."""
    locales: list[Locale]

    @property
    def pack_set(self) -> PackSet:
        return self.library.pack_set

    def is_template(self, key: str) -> bool:
        return self.library.definitions[key].header.abstract

    @cached_property
    def in_game(self) -> dict[str, Facts]:
        return {key: facts for key, facts in self.facts.items() if not self.is_template(key)}

    @cached_property
    def events(self) -> dict[str, EventFacts]:
        return {key: facts.event for key, facts in self.facts.items() if facts.event}

    @cached_property
    def story(self) -> Story:
        return Story(self)

    def get(self, key: str | None, model: type[D]) -> D | None:
        """A typed definition, if there is a sound one. This parses its files, so for events prefer the facts."""
        definition = self.linker.link(key).definition if key in self.facts and self.facts[key].sound else None
        return definition if isinstance(definition, model) else None

    def all(self, model: type[D]) -> Iterator[tuple[str, D]]:
        for key in self.facts:
            if model_for(key) is model and (definition := self.get(key, model)):
                yield key, definition

    def place(self, definition_id: str, path: NodePath = (), *, key: bool = False) -> Place:
        return self.linker.link(definition_id).place(path, key=key)

    @cached_property
    def languages(self) -> list[str]:
        return sorted({locale.language for locale in self.locales})

    def translation(self, text: TextUse, language: str) -> Scalar | None:
        """A pack translates only words that it can see, so a rewritten text loses the old one's translations."""
        locales = [
            locale
            for locale in reversed(self.locales)
            if locale.language == language and self.pack_set.sees(locale.pack_id, text.pack_id)
        ]
        for key in (text.key, *text.earlier_keys):
            for locale in locales:
                # Where an edit has moved a text along a list, its author knows it by the old position.
                is_stale = key == text.key and text.moved and locale.pack_id == text.pack_id
                if key in locale.texts and not is_stale:
                    return locale.texts[key]
        return None
