"""Translations match the texts that there are."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.checks import placeholders
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, counted, did_you_mean, listed
from packc.link.locales import Locale


def check(content: Content) -> Iterator[Finding]:
    if not content.locales:
        return
    for key, facts in content.in_game.items():
        for text in facts.texts:
            for language in content.languages:
                node = content.translation(text, language)
                if node and ("{" in node.text or "}" in node.text):
                    yield from placeholders.faults(node, text.placeholders, text.story, content.story.roles(key))
    known = {text.key for facts in content.facts.values() for text in facts.texts}
    former = {key for facts in content.facts.values() for key in facts.former_keys}
    for locale in content.locales:
        if locale.sound and locale.pack_id not in content.pack_set.incomplete:
            yield from _missing(content, locale)
            yield from _unknown(content, locale, known, former)


def _missing(content: Content, locale: Locale) -> Iterator[Finding]:
    if locale.language == content.pack_set.packs[locale.pack_id].manifest.language:
        return
    missing = {
        (text.earlier_keys or (text.key,))[-1]: None
        for facts in content.in_game.values()
        for text in facts.texts
        if facts.sound and text.pack_id == locale.pack_id and not content.translation(text, locale.language)
    }
    if missing:
        message = f"this file lacks {counted(len(missing), 'text')} of its pack: {listed(missing, most=5)}"
        mend = "until they are added, players read them in the language in which they were written"
        yield Finding("missing-translation", message, locale.start, mend, severity="warning")


def _unknown(content: Content, locale: Locale, known: set[str], former: set[str]) -> Iterator[Finding]:
    library = content.library
    excused = library.unread_ids | library.inactive.keys() | library.dormant_targets | library.doubtful
    excused |= {key for key, facts in content.in_game.items() if not facts.sound}
    unknown = [key for key in locale.keys if key not in known and key not in former]
    for number, key in enumerate(unknown):
        parts = key.split(".")
        if excused.isdisjoint(".".join(parts[:length]) for length in range(2, len(parts))):
            mend = did_you_mean(key, known - locale.texts.keys()) if number < MOST_SUGGESTIONS else None
            message = f"no text has the key {code(key)}"
            place = locale.keys[key].place
            yield Finding("unknown-translation", message, place, mend or "delete it, or correct it", severity="warning")
