"""A whole set of packs, linked and surveyed: what rules, the bundle and every tool work from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self, TypeVar, cast

import msgspec

from packc.analysis import braces
from packc.analysis.facts import Facts, TextUse, Use
from packc.cache import Memo
from packc.diagnostics.finding import Finding, Place, caused_by
from packc.game import Game
from packc.link.library import Library
from packc.link.linker import Linker
from packc.link.locales import Locale
from packc.link.packs import PackSet
from packc.link.reading import Mark
from packc.read.disk import Disk, digest
from packc.read.nodes import NodePath, Scalar, Table, descend, every_node
from packschema.kinds import TEST, kind_of
from packschema.markers import Marker, Text
from packschema.model import Definition

D = TypeVar("D", bound=Definition)
T = TypeVar("T")
Cause = NodePath
"""An ID, and then the path of one of its values."""


class TranslatedUse(NamedTuple):
    """An ID or a name in the braces of a translation."""

    marker: Marker
    node: Scalar
    start: int
    end: int

    @property
    def value(self) -> str:
        return self.node.text[self.start : self.end]

    @property
    def place(self) -> Place:
        return self.node.place_of(self.start, self.end)


@dataclass(frozen=True)
class Content:
    disk: Disk
    library: Library
    linker: Linker
    facts: Mapping[str, Facts]
    """The facts of every definition, templates and broken ones included, in ID order."""
    locales: list[Locale]
    passed: Memo[bool]
    """Whether a rule found nothing in an earlier run, by its `fingerprint`."""

    @property
    def pack_set(self) -> PackSet:
        return self.library.pack_set

    @property
    def game(self) -> Game:
        return self.pack_set.game

    def fingerprint(self, rule: Callable[..., object], kinds: Iterable[str]) -> bytes:
        """A digest of a rule's name, and of every definition of those kinds."""
        seen = [(key, self.linker.fingerprint(key)) for kind in kinds for key in self._ids_by_kind.get(kind, ())]
        return digest(msgspec.msgpack.encode((rule.__module__, rule.__qualname__, seen)))

    @cached_property
    def _ids_by_kind(self) -> dict[str, list[str]]:
        ids = defaultdict(list)
        for key in self.facts:
            ids[kind_of(key)].append(key)
        return ids

    def cached(self, build: Callable[[Self], T]) -> T:
        """What several rules share is worked out once."""
        if build not in self._built:
            self._built[build] = build(self)
        return cast("T", self._built[build])

    @cached_property
    def _built(self) -> dict[object, object]:
        return {}

    def is_template(self, key: str) -> bool:
        return self.library.definitions[key].header.abstract

    @cached_property
    def in_game(self) -> Mapping[str, Facts]:
        return {key: facts for key, facts in self.facts.items() if kind_of(key) != TEST and not self.is_template(key)}

    @cached_property
    def names(self) -> dict[str, set[str]]:
        """The names that the game's definitions use, by their space."""
        names = defaultdict(set)
        for facts in self.in_game.values():
            for use in facts.names:
                names[use.space].add(use.value)
        return dict(names)

    def translation_faults(self, key: str, text: TextUse, node: Scalar) -> Iterable[Finding]:
        return braces.faults(node, text.placeholders)

    def authors(self, key: str) -> set[str]:
        """The packs that define, override or patch it."""
        return {entry.pack_id for entry in self.linker.entries(key)}

    def get(self, key: str | None, model: type[D]) -> D | None:
        """A typed definition, if there is a sound one. This parses its files, which the facts do not."""
        definition = self.linker.link(key).definition if key and key in self.facts and self.facts[key].sound else None
        return definition if isinstance(definition, model) else None

    def all(self, model: type[D]) -> Iterator[tuple[str, D]]:
        for key in self._ids_by_model.get(model, ()):
            if definition := self.get(key, model):
                yield key, definition

    @cached_property
    def _ids_by_model(self) -> dict[type | None, list[str]]:
        ids = defaultdict(list)
        for key in self.facts:
            ids[self.game.schema.model_for(key)].append(key)
        return ids

    def place(self, definition_id: str, path: NodePath = (), *, key: bool = False) -> Place:
        return self.linker.link(definition_id).place(path, key=key)

    def place_in(self, definition_id: str, path: NodePath, start: int, end: int) -> Place:
        """Where some characters of a string were written."""
        node = descend(self.linker.link(definition_id).tree, path)[1]
        return node.place_of(start, end) if isinstance(node, Scalar) else self.place(definition_id, path)

    def place_of(self, definition_id: str, use: Use) -> Place:
        """Where an ID or a name was written, even if that is inside an expression, a text or a key."""
        if definition_id not in self._marks:
            for mark in self.linker.link(definition_id).marks:
                self._marks[definition_id].setdefault(mark.path, []).append(mark)
        for mark in self._marks[definition_id].get(use.path, ()):
            if (text := mark.node.text) == use.value:
                return mark.node.place
            for _, start, end in self.game.rules.mentions(mark.marker, text):
                if text[start:end] == use.value:
                    return mark.node.place_of(start, end)
        return self.place(definition_id, use.path)

    @cached_property
    def _marks(self) -> dict[str, dict[NodePath, list[Mark]]]:
        return defaultdict(dict)

    @cached_property
    def translatable(self) -> list[tuple[str, TextUse]]:
        """The texts of the packs that some translation can see, each with its definition's ID."""
        packs = {name for locale in self.locales for name in self.pack_set.visible[locale.pack_id]}
        return [(key, it) for key, facts in self.in_game.items() for it in facts.texts if it.pack_id in packs]

    @cached_property
    def translated_uses(self) -> list[TranslatedUse]:
        """What the translations of story text name. They may ask for things that their sources do not."""
        with_braces = {key for it in self.locales for key, node in it.texts.items() if "{" in node.text}
        texts = (
            it for _, it in self.translatable if it.story and not with_braces.isdisjoint((it.key, *it.earlier_keys))
        )
        return [
            TranslatedUse(marker, node, start, end)
            for text in texts
            for language in self.languages
            if (node := self.translation(text, language))
            for marker, start, end in self.game.rules.mentions(Text(text.placeholders, story=True), node.text)
        ]

    def traced(self, finding: Finding, causes: Iterable[Cause]) -> Finding:
        """If a pack that loads after the one at fault has edited one of the causes, the finding goes to that edit."""
        order = {name: position for position, name in enumerate(self.pack_set.packs)}
        folders = {pack.folder: order[name] for name, pack in self.pack_set.packs.items()}
        latest = next((folders[each] for each in Path(finding.place.file).parents if each in folders), 0)
        edit = None
        for key, *path in causes:
            for entry in self.linker.entries(str(key))[1:] if key in self.facts else ():
                if order[entry.pack_id] > latest and (place := entry.edit_at(tuple(path))):
                    latest, edit = order[entry.pack_id], place
        return caused_by(finding, edit) if edit else finding

    def former_uses(self, word: str) -> list[Cause]:
        """The fields that held a name or an ID until an override or a patch took it out."""
        return self._former_uses.get(word, [])

    @cached_property
    def _former_uses(self) -> dict[str, list[Cause]]:
        def words(tree: Table) -> set[tuple[str, str | int]]:
            nodes = [(path, node) for path, node in every_node(tree) if path]
            values = {(node.text, path[0]) for path, node in nodes if isinstance(node, Scalar)}
            return values | {(str(path[-1]), path[0]) for path, _ in nodes}

        uses: dict[str, list[Cause]] = defaultdict(list)
        for key in sorted({*self.library.overrides, *self.library.patches}):
            *earlier, final = (words(stage.tree) for stage in self.linker.link(key).stages)
            for word, field in sorted(set().union(*earlier) - final):
                uses[word].append((key, field))
        return uses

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
