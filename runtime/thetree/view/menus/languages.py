"""The choice of language, each under its own name."""

from collections import Counter
from functools import cache, partial
from unicodedata import normalize

from packschema.rendering import locale_of
from thetree.bundles import find_text
from thetree.view.menu import Menu
from thetree.view.mod_words import short
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import Button, Row, Widget

_MOST_IN_A_ROW = 3


def picker(session: Session) -> Widget:
    """A few languages stand in a row. More have a page, behind the name of the present one."""
    kit, count = session.kit, len(session.bundle.languages)
    if count <= _MOST_IN_A_ROW:
        return _buttons(session)
    name, show = _name(kit, kit.language), partial(_show_all, session)
    return Row(
        Button(name, show, on=True, padding=(3, 4)),
        Button(kit.say("settings.all_languages", count=count), show, padding=(3, 4)),
    )


def languages(session: Session) -> Sheet:
    return Sheet(session.kit.say("settings.language"), _buttons(session))


def _show_all(session: Session) -> None:
    before = session.menu
    session.show(Menu.LANGUAGES)
    session.notes["back_to"] = before


def _buttons(session: Session) -> Widget:
    names = {it: _name(session.kit, it) for it in session.bundle.languages}
    uses = Counter(names.values())
    apart = {tag: name if uses[name] == 1 else f"{name} ({tag})" for tag, name in names.items()}
    listed = dict(sorted(apart.items(), key=lambda it: normalize("NFKD", it[1]).casefold()))
    return parts.options(listed, session.kit.language, lambda it: session.change(language=it), _MOST_IN_A_ROW)


def _name(kit: Kit, language: str) -> str:
    """A language is called what its translator calls it, unless that is the word for another. CLDR names the rest."""
    versions = {}
    if found := find_text(kit.bundle, kit.key_of("settings.language_name")):
        versions = {tag or found[0].packs[0].language: name for tag, name in found[0].versions(found[1]).items()}
    own = versions.get(language, "")
    is_borrowed = any(own == name and len(tag) <= len(language) for tag, name in versions.items() if tag != language)
    return short(own if own and not is_borrowed else _name_in_cldr(language))


@cache
def _name_in_cldr(language: str) -> str:
    locale = locale_of(language)
    name = locale.get_display_name() if locale.language != "en" or language.startswith("en-") else None
    return name[:1].title() + name[1:] if name else "English" if language == "en" else language
