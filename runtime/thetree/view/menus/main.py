"""The first page: the title's, or the game's."""

from functools import partial

from thetree.saves import listing
from thetree.view.menus import preferences, saves
from thetree.view.panel_context import Sheet
from thetree.view.session import Menu, Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import BODY, MIDDLE, SMALL, Act, Button, Column, Space, TextBlock, Widget


def main(session: Session) -> Sheet:
    say = session.kit.say

    def page(key: str, menu: Menu) -> Widget:
        return Button(say(key), partial(session.show, menu), padding=(6, 7))

    if session.game:
        pages = [
            page("menu.save", Menu.SAVE),
            page("menu.load", Menu.LOAD),
            page("menu.settings", Menu.SETTINGS),
            page("menu.controls", Menu.HELP),
        ]
        leaving = [
            Button(say("menu.to_title"), session.to_title, padding=(6, 7)),
            Button(say("menu.quit"), session.quit, padding=(6, 7)),
        ]
        return Sheet(
            say("bar.menu"),
            [_large(say("menu.resume"), session.back), pages, leaving, parts.note(say("menu.autosaves"))],
        )
    languages = preferences.languages(session)
    newest = listing.latest(session.slots)
    others = [
        page("menu.load", Menu.LOAD),
        page("menu.settings", Menu.SETTINGS),
        page("menu.bundles", Menu.BUNDLES),
        Button(say("menu.quit"), session.quit, padding=(6, 7)),
    ]
    return Sheet(
        say("title"),
        [
            TextBlock(say("menu.tagline"), ink="faint_ink", across=MIDDLE),
            Space(2),
            newest is not None
            and _large(say("menu.carry_on"), partial(session.load, newest.path), saves.moment(session, newest)),
            _large(say("menu.new_game"), session.new_game),
            parts.grid(2, others),
            len(languages) > 1
            and parts.options(languages, session.kit.language, lambda it: session.change(language=it)),
        ],
    )


def _large(text: str, act: Act, detail: str = "") -> Widget:
    face = Column(
        TextBlock(text, BODY + 1, bold=True, across=MIDDLE),
        bool(detail) and TextBlock(detail, SMALL, across=MIDDLE),
        gap=0,
    )
    return Button(face, act, padding=(10, 8))
