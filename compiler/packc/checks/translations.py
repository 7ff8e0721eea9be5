"""Translations match the texts that there are."""

from collections.abc import Iterator

from packc.analysis.braces import has_braces
from packc.analysis.content import Content
from packc.analysis.facts import TextUse
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, counted, listed, nearest
from packc.link.locales import Locale


def check(content: Content) -> Iterator[Finding]:
    if not content.locales:
        return
    translated = {name for locale in content.locales for name in content.pack_set.visible[locale.pack_id]}
    for key, facts in content.in_game.items():
        for text in facts.texts:
            for language in content.languages if text.pack_id in translated else ():
                if (node := content.translation(text, language)) and has_braces(node.text):
                    yield from content.translation_faults(key, text, node)
    texts = {text.key: text for facts in content.facts.values() for text in facts.texts}
    former = {key for facts in content.facts.values() for key in facts.former_keys}
    excused = _excused(content)
    for locale in content.locales:
        if not locale.sound or locale.pack_id in content.pack_set.incomplete:
            continue
        unknown = [key for key in locale.keys if key not in texts and key not in former]
        unknown = [key for key in unknown if excused.isdisjoint(_stems(key))]
        untranslated = texts.keys() - locale.texts.keys() if unknown else set()
        meant = {key: nearest(key, untranslated) for key in unknown[:MOST_SUGGESTIONS]}
        yield from (_unknown(locale, key, meant.get(key)) for key in unknown)
        yield from _missing(content, locale, misspelt=set(meant.values()))
        yield from _unseen(content, locale, texts)


def _excused(content: Content) -> set[str]:
    """The IDs whose texts cannot be known."""
    library = content.library
    broken = {key for key, facts in content.in_game.items() if not facts.sound}
    return library.unread_ids | library.doubtful | broken | {entry.header.id for entry in library.dormant}


def _stems(key: str) -> Iterator[str]:
    parts = key.split(".")
    return (".".join(parts[:length]) for length in range(2, len(parts)))


def _unknown(locale: Locale, key: str, meant: str | None) -> Finding:
    help = f"did you mean `{meant}`?" if meant else "delete it, or correct it"
    message = f"no text has the key {code(key)}"
    return Finding("unknown-translation", message, locale.keys[key].place, help, severity="warning")


def _missing(content: Content, locale: Locale, misspelt: set[str | None]) -> Iterator[Finding]:
    if locale.language == content.pack_set.packs[locale.pack_id].manifest.language:
        return
    missing = {
        (text.earlier_keys or (text.key,))[-1]: None
        for facts in content.in_game.values()
        for text in facts.texts
        if facts.sound and text.pack_id == locale.pack_id and not content.translation(text, locale.language)
    }
    if keys := [key for key in missing if key not in misspelt]:
        message = f"this file lacks {counted(len(keys), 'text')} of its pack: {listed(keys, most=5)}"
        help = "until they are added, players read them in the language in which they were written"
        yield Finding("missing-translation", message, locale.start, help, severity="warning")


def _unseen(content: Content, locale: Locale, texts: dict[str, TextUse]) -> Iterator[Finding]:
    """Translations of a pack that this one does not depend on, which never apply. One finding for each such pack."""
    unrelated: dict[str, str] = {}
    for key in filter(texts.__contains__, locale.texts):
        owner = next(content.library.definitions[stem] for stem in _stems(key) if stem in content.facts).pack_id
        if not (
            content.pack_set.sees(locale.pack_id, owner) or content.pack_set.sees(locale.pack_id, texts[key].pack_id)
        ):
            unrelated.setdefault(owner, key)
    for owner, key in unrelated.items():
        message = f"this translates the pack {code(owner)}, which this one does not depend on, so it has no effect"
        help = f"add {code(owner)} to `dependencies` or `optional_dependencies` in `pack.yaml`"
        yield Finding("unknown-translation", message, locale.keys[key].place, help, severity="warning")
