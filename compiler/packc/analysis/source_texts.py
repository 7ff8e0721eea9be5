"""The texts that a pack's translators work from, each with its words and its place."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.facts import TextUse
from packc.analysis.text_keys import context_of, is_made_of_words, is_retired, keys_ever, owner_of, text_marks
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import code, listed
from packc.link.outline import record_for
from packc.link.packs import Pack
from packc.link.reading import Mark, Reading
from packc.read.nodes import Scalar
from packschema.manifest import TRANSLATED_FIELDS, listing_key
from packschema.markers import Text
from packschema.text import digest_of_words

_LIKENESS = 60
_MOST_COMPARISONS = 1_000_000


class SourceText(NamedTuple):
    key: str
    pack_id: str
    """The pack that wrote these words."""
    language: str
    node: Scalar
    location: str
    """The file, from its pack's folder."""
    label: str = ""
    """For a line of a script, its words after its speaker."""
    speaker: str = ""
    placeholders: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        """The line end that closes a YAML block is no part of what is translated."""
        return self.node.text.strip("\n")

    @property
    def hints(self) -> list[str]:
        """What a translator cannot tell from the words and the key."""
        names = ", ".join(f"{{{it}}}" for it in self.placeholders)
        return [it for it in (self.speaker and f"Speaker: {self.speaker}", names and f"May hold: {names}") if it]


class SourceTexts:
    """The texts that one pack can see. A definition's files are parsed only once one of its texts is asked for."""

    def __init__(self, content: Content, pack: Pack, others: Collection[str] = ()) -> None:
        """The pack is to translate the `others` too. One that has no content translates those that it depends on."""
        self.content, self.pack = content, pack
        self._marks: dict[str, dict[str, Mark]] = {}
        self._ever: dict[str, set[str]] = {}
        visible = content.pack_set.visible[pack.id]
        if stranger := next((it for it in others if it not in visible), None):
            known = f"; it depends on {listed(sorted(visible - {pack.id}))}" * (len(visible) > 1)
            raise RefusalError(f"{code(pack.id)} can translate {code(stranger)} only if it depends on it{known}")
        self.scope = {pack.id, *(others or self._translated_packs())}

    @cached_property
    def language(self) -> str:
        """The language of the texts: the pack's own, unless most are another pack's."""
        packs, uses = self.content.pack_set.packs, (it for _, it in self._uses.values() if it.pack_id in self.scope)
        counts = Counter(packs[it.pack_id].manifest.language for it in uses)
        return max(sorted(counts), key=counts.__getitem__, default=self.pack.manifest.language)

    def get(self, key: str) -> SourceText | None:
        if key not in self._uses:
            return self._unlinked.get(key)
        owner, use = self._uses[key]
        if owner not in self._marks:
            self._marks[owner] = {it.text_key(owner): it for it in reversed(text_marks(self.content, owner))}
        return self._of_mark(key, use.pack_id, self._marks[owner][use.key])

    def asked(self, language: str | None = None, written: Collection[str] = ()) -> list[SourceText]:
        """Returns the texts to translate, in the order of their files. A template's text stands for its children's.

        They are all, or for a `language` those that are `written` in its file and those that nothing else provides.
        """
        content, keys = self.content, dict.fromkeys(written)
        texts = [it for key, it in content.texts_in_game() if not is_retired(key, it)]
        for text in (it for it in texts if it.pack_id in self.scope):
            home = text.key if text.moved else (text.earlier_keys or (text.key,))[-1]
            has_nearer = any(it in keys for it in (text.key, *text.earlier_keys)[:-1]) and not text.moved
            if not (language and (has_nearer or content.translation(text, language))):
                keys[home] = None
        keys |= {key: None for key, it in self._unlinked.items() if it.pack_id in self.scope}
        order = {name: at for at, name in enumerate(content.pack_set.packs)}
        found = (it for it in map(self.get, keys) if it and it.words and (it.language != language or it.key in written))
        return sorted(found, key=lambda it: (order[it.pack_id], it.location != "pack.yaml", it.location, it.node.start))

    def is_own(self, text: SourceText) -> bool:
        """A manifest's source names no pack."""
        return text.pack_id == self.pack.id and text.node.source.pack_id in ("", self.pack.id)

    def is_gone(self, key: str) -> bool:
        """Whether no text has the key, nor could in a set with other packs."""
        if self.get(key):
            return False
        if (owner := owner_of(self.content, key)) is None:
            return not self.content.lacks_optional_packs(self.pack.id)
        if owner not in self._ever:
            self._ever[owner] = set(keys_ever(self.content, owner))
        return key not in self._ever[owner]

    def successors(self, gone: dict[str, str], open_texts: list[SourceText]) -> dict[str, str]:
        """Pairs the keys of edited lines, given with their words, with the lines of their scripts most like them."""
        from rapidfuzz.fuzz import ratio

        lines = defaultdict(list)
        for text in (it for it in open_texts if it.label):
            lines[owner_of(self.content, text.key)].append(text)
        pairs = ((old, new) for old in filter(is_made_of_words, gone) for new in lines[owner_of(self.content, old)])
        scores = [
            (-max(ratio(gone[old][:500], it[:500]) for it in (new.words, new.label)), old, new.key)
            for _, (old, new) in zip(range(_MOST_COMPARISONS), pairs, strict=False)
        ]
        found: dict[str, str] = {}
        taken = set()
        for _, old, new in sorted(it for it in scores if -it[0] >= _LIKENESS):
            if old not in found and new not in taken:
                found[old] = new
                taken.add(new)
        return found

    def _translated_packs(self) -> set[str]:
        """Returns, for a pack of translations alone, the packs that it has begun, or else those that it names."""
        content, manifest = self.content, self.pack.manifest
        if has_content(content, self.pack):
            return set()
        keys = (key for it in content.locales if it.pack_id == self.pack.id for key in it.keys)
        begun = {self._uses[it][1].pack_id for it in keys if it in self._uses}
        return begun or {*manifest.dependencies, *manifest.optional_dependencies} & content.pack_set.packs.keys()

    @cached_property
    def _uses(self) -> dict[str, tuple[str, TextUse]]:
        visible = self.content.pack_set.visible[self.pack.id]
        uses = [(key, it) for key, texts in self.content.texts.items() for it in texts.uses if it.pack_id in visible]
        earlier = {key: (owner, it) for owner, it in uses for key in it.earlier_keys}
        retired = {it.key: (owner, it) for owner, it in uses if is_retired(owner, it)}
        return earlier | retired | {it.key: (owner, it) for owner, it in uses if not is_retired(owner, it)}

    @cached_property
    def _unlinked(self) -> dict[str, SourceText]:
        """The texts of manifests, and those that wait for a pack that is not in the set."""
        return {it.key: it for it in (*self._listings(), *self._dormant())}

    def _listings(self) -> Iterator[SourceText]:
        for pack in map(self.content.pack_set.packs.__getitem__, self.content.pack_set.visible[self.pack.id]):
            for name in TRANSLATED_FIELDS:
                if isinstance(node := pack.tree.values.get(name), Scalar):
                    yield SourceText(listing_key(pack.id, name), pack.id, pack.manifest.language, node, "pack.yaml")

    def _dormant(self) -> Iterator[SourceText]:
        for entry in (it for it in self.content.library.dormant if it.header.select is None):
            marks = Reading(entry.fields, record_for(self.content.game.schema, entry.header.id)).marks
            for mark in (it for it in marks if isinstance(it.marker, Text) and not it.marker.keyed_by_entry):
                yield self._of_mark(mark.text_key(entry.header.id), entry.pack_id, mark)

    def _of_mark(self, key: str, pack_id: str, mark: Mark) -> SourceText:
        packs, source = self.content.pack_set.packs, mark.node.source
        location = Path(source.path).relative_to(packs[source.pack_id].folder).as_posix()
        label = context_of(mark) if is_made_of_words(key) else ""
        # A speaker is the one key of an item of the script.
        is_spoken = bool(label) and [*map(type, mark.path[-2:])] == [int, str]
        names = mark.marker.placeholders if isinstance(mark.marker, Text) else ()
        speaker = str(mark.path[-1]) if is_spoken else ""
        return SourceText(key, pack_id, packs[pack_id].manifest.language, mark.node, location, label, speaker, names)


def has_content(content: Content, pack: Pack) -> bool:
    library = content.library
    edits = (it for each in (*library.overrides.values(), *library.patches.values()) for it in each)
    return any(it.pack_id == pack.id for it in (*library.definitions.values(), *edits, *library.dormant))


def same_words(one: str, other: str) -> bool:
    return digest_of_words(one) == digest_of_words(other)
