"""Translations match the texts that there are."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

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
from packc.checks import plurals
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, counted, listed, nearest
from packc.link.locales import Locale

RULE = "unknown-translation"


def check(content: Content) -> Iterator[Finding]:
    yield from plurals.check(content)
    if not content.locales:
        return
    for key, text in content.translatable:
        for language in content.languages:
            if (node := content.translation(text, language)) and has_braces(node.text):
                yield from content.translation_faults(key, text, node)
                yield from plurals.faults(node, language)
    texts = {text.key: text for facts in content.facts.values() for text in facts.texts}
    former = {key for facts in content.facts.values() for key in facts.former_keys}
    excused = _excused(content)
    replaced = cache(lambda owner: set(keys_ever(content, owner) if owner else ()))
    for locale in content.locales:
        if not locale.sound or locale.pack_id in content.pack_set.incomplete:
            continue
        unknown = [key for key in locale.keys if key not in texts and key not in former]
        unknown = [it for it in unknown if excused.isdisjoint(stems(it)) and it not in replaced(owner_of(content, it))]
        stale = {key for key in unknown if is_made_of_words(key) and owner_of(content, key)}
        untranslated = texts.keys() - locale.texts.keys() if unknown else set()
        meant = {key: nearest(key, untranslated) for key in unknown[:MOST_SUGGESTIONS] if key not in stale}
        meant |= _edited_lines(content, locale, [it for it in unknown if it in stale and it in locale.texts])
        meant |= {key: it for key, it in former_keys(content).items() if key in unknown} if unknown else {}
        yield from ((_stale if key in stale else _unknown)(locale, key, meant.get(key)) for key in unknown)
        yield from _missing(content, locale, misspelt=set(meant.values()))
        yield from _unseen(content, locale, texts)


def _excused(content: Content) -> set[str]:
    """The IDs whose texts cannot be known."""
    library = content.library
    broken = {key for key, facts in content.in_game.items() if not facts.sound}
    return library.unread_ids | library.doubtful | broken | {entry.header.id for entry in library.dormant}


def _unknown(locale: Locale, key: str, meant: str | None) -> Finding:
    help = f"did you mean `{meant}`?" if meant else "delete it, or correct it"
    return Finding(RULE, f"no text has the key {code(key)}", locale.keys[key].place, help, severity="warning")


def _stale(locale: Locale, key: str, meant: str | None) -> Finding:
    message = "the line that this translates has been edited or deleted, so this is no longer shown"
    help = f"check it against the new words, and move it to `{meant}`" if meant else None
    help = help or f"move it to its new line, which `packc locale {locale.language}` lists, or delete it"
    return Finding(RULE, message, locale.keys[key].place, help, severity="warning")


def _edited_lines(content: Content, locale: Locale, stale: list[str]) -> dict[str, str]:
    """Returns the likely new key of each line that has been edited."""
    by_owner, found = defaultdict(list), dict[str, str]()
    for key in stale[:MOST_SUGGESTIONS]:
        by_owner[owner_of(content, key) or ""].append(locale.keys[key])
    for owner in by_owner.keys() & content.facts.keys():
        lines = {it.text_key(owner): context_of(it) for it in text_marks(content, owner) if it.content_key}
        found |= successors(by_owner[owner], {key: it for key, it in lines.items() if key not in locale.texts})
    return found


def _missing(content: Content, locale: Locale, misspelt: set[str | None]) -> Iterator[Finding]:
    if locale.language == content.pack_set.packs[locale.pack_id].manifest.language:
        return
    missing = {
        (text.earlier_keys or (text.key,))[-1]: None
        for key, text in content.translatable
        if text.pack_id == locale.pack_id and content.facts[key].sound and not is_retired(key, text)
        if not content.translation(text, locale.language)
    }
    if keys := [key for key in missing if key not in misspelt]:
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
