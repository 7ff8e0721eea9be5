"""A whole set of packs, linked and surveyed: what rules, the bundle and every tool work from."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Set
from functools import cached_property, wraps
from importlib import import_module
from operator import itemgetter
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple, Self, TypeVar, cast

from packc.analysis import braces
from packc.analysis.facts import AssetUse, Facts, Texts, TextUse, Use
from packc.analysis.inputs import ANYTHING, Inputs, Reads, Topic
from packc.diagnostics.finding import Finding, Place, caused_by
from packc.link.library import Library, Unknown
from packc.link.linker import Linked, Linker
from packc.link.locales import Locale, LocaleFile
from packc.link.packs import PackSet
from packc.link.reading import Mark
from packc.read.disk import Disk
from packc.read.nodes import Node, NodePath, Scalar, descend, every_node
from packschema.languages import fallbacks
from packschema.manifest import TRANSLATED_FIELDS, listing_key
from packschema.markers import Marker, Named, Ref, Text
from packschema.model import Definition
from packschema.text import digest_of_words

C = TypeVar("C", bound="Content")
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


class Doubts(NamedTuple):
    """What could not be read. A rule concludes nothing from the lack of these."""

    words: Set[str]
    """Every word of what is broken or inactive."""
    unread_ids: Set[str]
    broken_ids: Set[str]
    """The definitions in the game that have no typed form."""
    incomplete_packs: Set[str]


def _name_of(rule: object) -> str | None:
    """None for a closure or the like, which its name does not tell from another."""
    if isinstance(rule, FunctionType) and not (rule.__closure__ or "<" in rule.__qualname__):
        return f"{rule.__module__}:{rule.__qualname__}"
    return rule if isinstance(rule, str) else None


def function_of(rule: Callable[..., Any] | str) -> Any:
    if not isinstance(rule, str):
        return rule
    module, _, function = rule.partition(":")
    return getattr(import_module(module), function)


def shared(build: Callable[[C], T]) -> "cached_property[T]":
    """Makes a property of `Content` that is worked out once for all rules."""
    return cached_property(wraps(build)(lambda content: content.cached(build)))


class Content:
    """Each rule gets its own, which notes what the rule reads, so that it is not run again until that changes."""

    def __init__(self, inputs: Inputs) -> None:
        self.game = inputs.pack_set.game
        self._inputs = inputs
        self._surveys = inputs.surveys
        self._reads = Reads()

    def _note(self, topic: Topic, name: str = "") -> None:
        self._reads.inputs.add((topic, name))

    def check(self, rule: Callable[..., Iterable[T]] | str, *arguments: str) -> list[T]:
        """What a rule yields, which is nothing if it has passed on the same inputs. It may be `module:function`."""
        name = _name_of(rule) and ascii((_name_of(rule), *arguments)).encode()
        if name and (inputs := self._inputs.earlier_pass(name)) is not None:
            self._reads.inputs.update(inputs)
            return []
        own = type(self)(self._inputs)
        found = list(function_of(rule)(own, *arguments))
        self._reads.shared.add(own._reads)
        if name and not found:
            self._inputs.note_pass(name, own._reads)
        return found

    def cached(self, build: Callable[[Self], T]) -> T:
        """What several rules share is worked out once, and each of them has then read all that it reads."""
        if build not in self._inputs.shared:
            own = type(self)(self._inputs)
            self._inputs.shared[build] = build(own), own._reads
        built, reads = self._inputs.shared[build]
        self._reads.shared.add(reads)
        return cast("T", built)

    # Anything can be reached through these three, so a rule that touches one runs every time.

    @cached_property
    def disk(self) -> Disk:
        self._note(*ANYTHING)
        return self._inputs.disk

    @cached_property
    def library(self) -> Library:
        self._note(*ANYTHING)
        return self._inputs.library

    @cached_property
    def linker(self) -> Linker:
        self._note(*ANYTHING)
        return self._inputs.linker

    @cached_property
    def pack_set(self) -> PackSet:
        self._note("packs")
        return self._inputs.pack_set

    @cached_property
    def given(self) -> Set[str]:
        """The packs that the writer named."""
        self._note("packs")
        return self._inputs.library.given

    def is_reported(self, pack_id: str) -> bool:
        """Whether a warning that lies wholly in this pack is told."""
        self._note("packs")
        return pack_id in self._inputs.reported

    @cached_property
    def doubts(self) -> Doubts:
        self._note("doubts")
        library = self._inputs.library
        return Doubts(library.doubtful, library.unread_ids, self._inputs.broken, library.pack_set.incomplete)

    @shared
    def facts(self) -> Mapping[str, Facts]:
        """The facts of every definition, templates and broken ones included, in ID order."""
        self._note("facts")
        return {key: self._surveys.facts(it) for key, it in self._surveys.by_id.items()}

    @shared
    def in_game(self) -> Mapping[str, Facts]:
        return {key: facts for key, facts in self.facts.items() if self._surveys.by_id[key].is_in_game}

    @shared
    def ids(self) -> Mapping[str, bool]:
        """Whether each definition is in the game. This is much quicker than the facts."""
        self._note("facts")
        return {key: it.is_in_game for key, it in self._surveys.by_id.items()}

    def facts_of(self, key: str) -> Facts:
        self._note("definition", key)
        return self._surveys.facts(self._surveys.by_id[key])

    @shared
    def texts(self) -> Mapping[str, Texts]:
        self._note("texts")
        return {key: self._surveys.texts(it) for key, it in self._surveys.by_id.items()}

    def texts_of(self, key: str) -> tuple[TextUse, ...]:
        self._note("definition", key)
        return self._surveys.texts(self._surveys.by_id[key]).uses

    def texts_in_game(self, author: str = "") -> list[tuple[str, TextUse]]:
        """The game's texts, or those that one pack wrote, each with its definition's ID."""
        self._note("texts", author)
        surveys = self._surveys
        chosen = (it for it in surveys.by_id.items() if it[1].is_in_game and (not author or author in it[1].authors))
        return [(key, it) for key, each in chosen for it in surveys.texts(each).uses if author in ("", it.pack_id)]

    @cached_property
    def characters(self) -> str:
        """Each character beyond ASCII in the texts of the definitions in which a given pack has a part."""
        self._note("characters")
        return self._inputs.characters

    def characters_of(self, key: str) -> str:
        self._note("definition", key)
        return self._surveys.by_id[key].packed.characters

    @cached_property
    def with_plurals(self) -> list[str]:
        """The definitions whose texts may hold a plural, if a given pack has a part in them."""
        self._note("plurals")
        return self._inputs.with_plurals

    @cached_property
    def assets(self) -> Mapping[str, tuple[AssetUse, ...]]:
        """The files that each definition names, if it names any."""
        self._note("assets")
        return self._surveys.assets

    def read_asset(self, use: AssetUse) -> bytes:
        """The content of one of the `assets`. Raises Mistake."""
        self._note("assets")
        return self._inputs.read_asset(use)

    def is_template(self, key: str) -> bool:
        self._note("facts")
        return self._surveys.by_id[key].is_template

    def owner(self, key: str) -> str:
        """The pack that defines it."""
        self._note("facts")
        return self._surveys.by_id[key].owner

    def authors(self, key: str) -> set[str]:
        """The packs that define, override or patch it."""
        self._note("facts")
        return {*self._surveys.by_id[key].authors}

    def unknown(self, target: str, kinds: Collection[str], pack_id: str) -> Unknown | None:
        """Why the pack cannot name this ID. None if it can, or if the cause is reported elsewhere."""
        self._reads.inputs.update((("facts", ""), ("packs", ""), ("doubts", "")))
        return self._inputs.library.unknown(target, kinds, pack_id)

    @shared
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

    def get(self, key: str | None, model: type[D]) -> D | None:
        """A typed definition, if there is a sound one. This may parse its files, which the facts do not."""
        if not key:
            return None
        self._note("definition", key)
        definition = self._surveys.definition(key)
        return definition if isinstance(definition, model) else None

    def _of_kind(self, kind: str) -> list[str]:
        """The IDs of a kind, templates and broken ones included."""
        self._note("kind", kind)
        return self._inputs.ids_by_kind.get(kind, [])

    def all(self, model: type[D]) -> Iterator[tuple[str, D]]:
        schema = self.game.schema
        for key in (it for kind in schema.kinds_of(model) for it in self._of_kind(kind)):
            if schema.model_for(key) is model and isinstance(definition := self._surveys.definition(key), model):
                yield key, definition

    def linked(self, key: str) -> Linked:
        """A definition's merged tree and marked strings, for which its files are parsed."""
        self._note("definition", key)
        return self._inputs.linker.link(key)

    def place(self, definition_id: str, path: NodePath = (), *, key: bool = False) -> Place:
        return self.linked(definition_id).place(path, key=key)

    def place_in(self, definition_id: str, path: NodePath, start: int, end: int) -> Place:
        """Where some characters of a string were written."""
        node = descend(self.linked(definition_id).tree, path)[1]
        return node.place_of(start, end) if isinstance(node, Scalar) else self.place(definition_id, path)

    def place_of(self, definition_id: str, use: Use) -> Place:
        """Where an ID or a name was written, even if that is inside an expression, a text or a key."""
        if definition_id not in self._marks:
            for mark in self.linked(definition_id).marks:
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

    @shared
    def translated_uses(self) -> list[TranslatedUse]:
        """The IDs and shared names in the translations of story text, which may ask for more than their sources."""
        mentions, spaces = self.game.rules.mentions, self.game.schema.name_spaces

        def uses(marker: Text, node: Scalar) -> Iterator[TranslatedUse]:
            for inner, start, end in mentions(marker, node.text) if "{" in node.text else ():
                if isinstance(inner, Ref) or (isinstance(inner, Named) and inner.space in spaces):
                    yield TranslatedUse(inner, node, start, end)

        story, authors, keys = Text(story=True), set[str](), set[str]()
        for locale in self.locales:
            if naming := [key for key, node in locale.texts.items() if "{" in node.text and any(uses(story, node))]:
                authors |= self.pack_set.visible[locale.pack_id]
                keys.update(naming)
        # Few translations name anything, so most packs' texts need not be read.
        written = sorted((it for author in sorted(authors) for it in self.texts_in_game(author)), key=itemgetter(0))
        return [
            use
            for _, text in written
            if text.story and not keys.isdisjoint((text.key, *text.earlier_keys))
            for language in self.languages
            if (node := self.translation(text, language))
            for use in uses(Text(text.placeholders, story=True), node)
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

    @shared
    def _former_uses(self) -> dict[str, list[Cause]]:
        def words(field: str, value: Node | None) -> set[str]:
            nodes = [*every_node(value)] if value else []
            keys = {str(path[-1]) if path else field for path, _ in nodes}
            return keys | {node.text for _, node in nodes if isinstance(node, Scalar)}

        uses: dict[str, list[Cause]] = defaultdict(list)
        for key in sorted({*self.library.overrides, *self.library.patches}):
            *earlier, final = (stage.tree.values for stage in self.linker.link(key).stages)
            changed = (it for fields in earlier for it in fields.items() if it[1] is not final.get(it[0]))
            lost = {
                (word, field) for field, old in changed for word in words(field, old) - words(field, final.get(field))
            }
            for word, field in sorted(lost):
                uses[word].append((key, field))
        return uses

    @cached_property
    def locale_languages(self) -> list[tuple[str, str]]:
        """The pack and the language of each translation, in load order."""
        self._note("packs")
        return [(it.pack_id, it.language) for it in self._inputs.locales]

    @cached_property
    def languages(self) -> list[str]:
        return sorted({language for _, language in self.locale_languages})

    @cached_property
    def locales(self) -> list[Locale]:
        return [it for pack_id in self.pack_set.packs for it in self.locales_of(pack_id)]

    def locales_of(self, pack_id: str) -> list[Locale]:
        """A pack's own translations, which are parsed only now."""
        return [it.locale for it in self.locale_files(pack_id)]

    def locale_files(self, pack_id: str) -> list[LocaleFile]:
        self._note("locales", pack_id)
        return [it for it in self._inputs.locales if it.pack_id == pack_id]

    def translators_of(self, pack_id: str) -> list[str]:
        """The packs that have translations and can see this one, in load order."""
        return [*dict.fromkeys(it for it, _ in self.locale_languages if self.pack_set.sees(it, pack_id))]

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
        locales = self._latest_first(text.pack_id).get(language, ())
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
            for translator, offer in (it for it in self.locale_languages if self.pack_set.sees(it[0], pack_id)):
                translators[translator].add(offer)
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

    def _latest_first(self, pack_id: str) -> dict[str, list[Locale]]:
        """The files of each language that can see a pack."""
        if pack_id not in self._seeing:
            found = self._seeing[pack_id] = {}
            for locale in (it for each in self.translators_of(pack_id) for it in self.locales_of(each)):
                found.setdefault(locale.language, []).insert(0, locale)
        return self._seeing[pack_id]

    @cached_property
    def _seeing(self) -> dict[str, dict[str, list[Locale]]]:
        return {}
