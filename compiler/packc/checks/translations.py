"""Translations match the texts that there are."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from packc.analysis import braces
from packc.analysis.braces import has_braces
from packc.analysis.content import Content
from packc.analysis.facts import TextUse
from packc.analysis.text_keys import (
    context_of,
    former_keys,
    is_made_of_words,
    is_retired,
    keys_ever,
    owner_of,
    stems,
    successors,
    text_marks,
)
from packc.checks import dropped_placeholders, plurals
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, counted, listed, nearest
from packc.link.locales import Locale
from packc.read.names import is_po

RULE = "unknown-translation"
STALE = "stale-translation"

_RULES = frozenset((RULE, STALE, braces.RULE, plurals.RULE))
_IGNORE = re.compile(r"#\s*packc:\s*ignore\[([^\]\n]{0,200})\]")


def check(content: Content) -> Iterator[Finding]:
    """It goes pack by pack, so that an edit to one leaves the translations of the others unread."""
    translators = dict.fromkeys(pack_id for pack_id, _ in content.locale_languages)
    for pack_id in translators:
        yield from content.check(_check_form, pack_id)
    found = []
    for pack_id in filter(content.translators_of, content.pack_set.packs):
        found += content.check(_check_texts_by, pack_id)
    for pack_id in translators:
        # These are all warnings.
        found += content.check(_check_keys, pack_id) if content.is_reported(pack_id) else []
    silenced = _silenced(content) if found else set()
    yield from (it for it in found if (it.place.file, it.place.line, it.code) not in silenced or it.severity == "error")


def _check_form(content: Content, pack_id: str) -> Iterator[Finding]:
    return (it for file in content.locale_files(pack_id) for it in file.findings)


def _check_texts_by(content: Content, pack_id: str) -> Iterator[Finding]:
    for key, text in content.texts_in_game(pack_id):
        for language in content.languages:
            if (node := content.translation(text, language)) is None:
                continue
            faults = [*content.translation_faults(key, text, node)] if has_braces(node.text) else []
            yield from (*faults, *plurals.faults(node, language))
            if text.braced and not (faults or is_retired(key, text)) and node.source.pack_id in content.given:
                yield from dropped_placeholders.faults(content, text.braced, node)


def _check_keys(content: Content, pack_id: str) -> Iterator[Finding]:
    if pack_id in content.pack_set.incomplete:
        return
    texts, former = {it.key: it for _, it in content.texts_in_game(pack_id)} | content.listing_texts, set[str]()
    # Most packs translate only themselves, so the texts of the others need not be read.
    if not all(it.keys.keys() <= texts.keys() for it in content.locales_of(pack_id)):
        texts = {text.key: text for each in content.texts.values() for text in each.uses} | content.listing_texts
        former = {key for each in content.texts.values() for key in each.former_keys}
    replaced = cache(lambda owner: set(keys_ever(content, owner) if owner else ()))
    for locale in (it for it in content.locales_of(pack_id) if it.sound):
        unknown = [key for key in locale.keys if key not in texts and key not in former]
        excused = _excused(content) if unknown else set()
        unknown = [it for it in unknown if excused.isdisjoint(stems(it)) and it not in replaced(owner_of(content, it))]
        if content.lacks_optional_packs(locale.pack_id):
            # An ID that nothing here defines may be the absent pack's.
            unknown = [it for it in unknown if owner_of(content, it)]
        lines = {key for key in unknown if is_made_of_words(key) and owner_of(content, key)}
        untranslated = texts.keys() - locale.texts.keys() if unknown else set()
        meant = {key: _meant(content, key, untranslated) for key in unknown[:MOST_SUGGESTIONS] if key not in lines}
        meant |= _edited_lines(content, locale, [it for it in unknown if it in lines and it in locale.texts])
        meant |= {key: it for key, it in former_keys(content).items() if key in unknown} if unknown else {}
        yield from ((_gone if key in lines else _unknown)(locale, key, meant.get(key)) for key in unknown)
        stale = _stale_keys(content, locale)
        yield from (_stale(locale, key) for key in stale)
        yield from _missing(content, locale, told={*meant.values(), *stale})
        yield from _unseen(content, locale, texts)


def _silenced(content: Content) -> set[tuple[str, int, str]]:
    """A PO file has no comments at the ends of lines, so a translator's comment counts for all of its entry."""
    found = set[tuple[str, int, str]]()
    for locale in content.locales:
        for key, notes in locale.notes.items():
            last = locale.texts.get(key) or locale.marked_stale.get(key) or locale.keys[key]
            for rule in (
                it for names in _IGNORE.findall(notes) for it in _RULES.intersection(re.split(r"[,\s]+", names))
            ):
                lines = range(locale.keys[key].place.line, last.source.place(last.end, last.end).line + 1)
                found.update((locale.start.file, line, rule) for line in lines)
    return found


def _stale_keys(content: Content, locale: Locale) -> list[str]:
    """Returns the entries that are marked as stale, or were made for other words than any text of their key has."""
    if not (locale.sources or locale.marked_stale):
        return []
    digests: dict[str, set[int | None]] = defaultdict(set)
    for text in (*(it for _, it in content.texts_in_game()), *content.listing_texts.values()):
        if content.pack_set.sees(locale.pack_id, text.pack_id):
            for key in (text.key, *text.earlier_keys):
                # Under a key that a moved text has taken, the entry may be for the text that was there.
                digests[key] |= {text.digest, *([locale.sources.get(key)] if text.moved else [])}
    changed = (key for key in locale.texts if key in locale.sources and locale.sources[key] not in digests.get(key, ()))
    return [key for key in (*locale.marked_stale, *changed) if key in digests]


def _stale(locale: Locale, key: str) -> Finding:
    message = "the source has changed since this was translated, so players get the source's words"
    if key not in locale.marked_stale:
        help = f"run `packc locale {locale.language}`, which sets the new words beside the old"
    elif is_po(locale.start.file):
        help = "correct it, and take off its `fuzzy` mark, which editors call “needs work”"
    else:
        help = "correct it; or, if it still holds, delete the line above that says STALE"
    return Finding(STALE, message, (locale.marked_stale.get(key) or locale.texts[key]).place, help, severity="warning")


def _excused(content: Content) -> set[str]:
    """The IDs whose texts cannot be known."""
    doubts = content.doubts
    return {*doubts.unread_ids, *doubts.words, *doubts.broken_ids, *(it.header.id for it in content.library.dormant)}


def _meant(content: Content, key: str, untranslated: set[str]) -> str | None:
    """A key whose ID is right is wrong in its field, so another definition's key is no answer."""
    owner = owner_of(content, key)
    return nearest(key, [it for it in untranslated if it.startswith(f"{owner}.")] if owner else untranslated)


def _unknown(locale: Locale, key: str, meant: str | None) -> Finding:
    help = f"did you mean `{meant}`?" if meant else "delete it, or correct it"
    return Finding(RULE, f"no text has the key {code(key)}", locale.keys[key].place, help, severity="warning")


def _gone(locale: Locale, key: str, meant: str | None) -> Finding:
    """A line that seems to have been edited has a stale translation, and one that has been deleted an unknown one."""
    message = "the line that this translates has been edited or deleted, so this is no longer shown"
    help = f"check it against the new words, and move it to `{meant}`" if meant else None
    help = help or f"move it to its new line, which `packc locale {locale.language}` lists, or delete it"
    if is_po(locale.start.file):
        help = f"run `packc locale {locale.language}`, which moves it to its new line or sets it aside"
    return Finding(STALE if meant else RULE, message, locale.keys[key].place, help, severity="warning")


def _edited_lines(content: Content, locale: Locale, stale: list[str]) -> dict[str, str]:
    """Returns the likely new key of each line that has been edited."""
    by_owner, found = defaultdict(list), dict[str, str]()
    for key in stale[:MOST_SUGGESTIONS]:
        by_owner[owner_of(content, key) or ""].append(locale.keys[key])
    for owner in by_owner.keys() & content.ids.keys():
        lines = {it.text_key(owner): context_of(it) for it in text_marks(content, owner) if it.content_key}
        open_lines = {key: it for key, it in lines.items() if key not in locale.texts}
        found |= successors(by_owner[owner], open_lines, locale.msgids)
    return found


def _missing(content: Content, locale: Locale, told: set[str | None]) -> Iterator[Finding]:
    if content.pack_set.packs[locale.pack_id].manifest.language in content.serving(locale.language, locale.pack_id):
        return
    missing = {
        (text.earlier_keys or (text.key,))[-1]: None
        for key, text in content.texts_in_game(locale.pack_id)
        if key not in content.doubts.broken_ids and not is_retired(key, text)
        if text.key not in told and not content.translation(text, locale.language)
        if not content.shown_translation(text, locale.language)
    }
    if keys := [key for key in missing if key not in told]:
        message = f"this file lacks {counted(len(keys), 'text')} of its pack: {listed(keys, most=5)}"
        help = "until they are added, players read them in the language in which they were written"
        yield Finding("missing-translation", message, locale.start, help, severity="warning")


def _unseen(content: Content, locale: Locale, texts: dict[str, TextUse]) -> Iterator[Finding]:
    """Translations of a pack that this one does not depend on, which never apply. One finding for each such pack."""
    unrelated: dict[str, str] = {}
    for key in filter(texts.__contains__, locale.texts):
        if not content.pack_set.sees(locale.pack_id, owner := texts[key].pack_id):
            entry = content.library.definitions.get(owner_of(content, key) or "")
            if not content.pack_set.sees(locale.pack_id, owner := entry.pack_id if entry else owner):
                unrelated.setdefault(owner, key)
    for owner, key in unrelated.items():
        message = f"this translates the pack {code(owner)}, which this one does not depend on, so it has no effect"
        help = f"add {code(owner)} to `dependencies` or `optional_dependencies` in `pack.yaml`"
        yield Finding(RULE, message, locale.keys[key].place, help, severity="warning")
