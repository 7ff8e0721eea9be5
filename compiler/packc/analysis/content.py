"""A whole set of packs, linked and surveyed: what rules, the bundle and every tool work from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self, TypeVar, cast

import msgspec

from packc import typed_cache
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
from packschema.languages import fallbacks
from packschema.manifest import TRANSLATED_FIELDS, listing_key
from packschema.markers import Marker, Text
from packschema.model import Definition
from packschema.text import digest_of_words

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
    """Whether a rule found nothing in an earlier run, by its `fingerprint` or another key of all that it saw."""
    typed: Memo[bytes] | None = None
    """Definitions that an earlier run typed, if they are wanted only for checks."""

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

    def may_be_dropped(self, expression: str) -> bool:
        """Whether a translation may go without this placeholder, since it only serves the source's grammar."""
        return False

    def lacks_optional_packs(self, pack_id: str) -> bool:
        packs = self.pack_set.packs
        return not packs[pack_id].manifest.optional_dependencies.keys() <= packs.keys()

    def authors(self, key: str) -> set[str]:
        """The packs that define, override or patch it."""
        return {entry.pack_id for entry in self.linker.entries(key)}

    def get(self, key: str | None, model: type[D]) -> D | None:
        """A typed definition, if there is a sound one. This may parse its files, which the facts do not."""
        if not (key and key in self.facts and self.facts[key].sound):
            return None
        if key not in self._definitions:
            self._definitions[key] = self._definition(key)
        definition = self._definitions[key]
        return definition if isinstance(definition, model) else None

    def _definition(self, key: str) -> Definition | None:
        def link() -> Definition | None:
            return self.linker.link(key).definition

        if self.typed is None:
            return link()
        return typed_cache.recall(self.typed, self.linker.fingerprint(key), link)

    @cached_property
    def _definitions(self) -> dict[str, Definition | None]:
        return {}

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

    @cached_property
    def listing_texts(self) -> dict[str, TextUse]:
        """The names and descriptions in the manifests, by key."""
        return {
            (key := listing_key(pack.id, name)): TextUse(key, pack.id, digest_of_words(words))
            for pack in self.pack_set.packs.values()
            for name in TRANSLATED_FIELDS
            if (words := getattr(pack.manifest, name))
        }

    def translation(self, text: TextUse, language: str) -> Scalar | None:
        """A pack translates only words that it can see, so a rewritten text loses the old one's translations."""
        locales = self._latest_first.get((language, text.pack_id), ())
        for key in (text.key, *text.earlier_keys):
            for locale in locales:
                # Where an edit has moved a text along a list, its author knows it by the old position.
                is_anothers = text.moved and key == text.key and locale.pack_id == text.pack_id
                if locale.has(key, text.digest) and not is_anothers:
                    return locale.texts[key]
        return None

    def shown_translation(self, text: TextUse, language: str) -> Scalar | None:
        """Returns what a player of the language gets in place of the source, which a related language may provide."""
        return next(filter(None, (self.translation(text, it) for it in self.serving(language, text.pack_id))), None)

    def serving(self, language: str, pack_id: str) -> list[str]:
        """Returns the languages in which a reader gets a pack's texts, best first, and none worse than its own."""
        if (language, pack_id) not in self._serving:
            own = self.pack_set.packs[pack_id].manifest.language
            translators: dict[str, set[str]] = defaultdict(lambda: {own})
            for locale in (it for it in self.locales if self.pack_set.sees(it.pack_id, pack_id)):
                translators[locale.pack_id].add(locale.language)
            # Each pack offers its best, so one's `ja-JP` serves for `ja` though another has `ja` itself.
            offered = {it for each in (*translators.values(), {own}) for it in fallbacks(language, each)}
            order: list[str] = []
            while best := fallbacks(language, offered - {*order})[:1]:
                order += best
            self._serving[language, pack_id] = order[: order.index(own) + 1] if own in order else order
        return self._serving[language, pack_id]

    @cached_property
    def _serving(self) -> dict[tuple[str, str], list[str]]:
        return {}

    @cached_property
    def _latest_first(self) -> dict[tuple[str, str], list[Locale]]:
        """The files of each language that can see each pack."""
        found = defaultdict(list)
        for locale in reversed(self.locales):
            for pack_id in self.pack_set.visible[locale.pack_id]:
                found[locale.language, pack_id].append(locale)
        return dict(found)
