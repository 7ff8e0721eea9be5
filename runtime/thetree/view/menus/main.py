"""The first page: the title's, or the game's."""

from functools import partial

from thetree.bundles import Combination
from thetree.saves import listing
from thetree.saves.reconcile import packs_of
from thetree.view import mod_words
from thetree.view.formatting import Formatter
from thetree.view.menu import Menu
from thetree.view.menus import languages, saves
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import BODY, MIDDLE, SMALL, Act, Button, Column, Parts, Space, TextBlock, Widget


def main(session: Session) -> Sheet:
    say = session.kit.say

    def page(key: str, menu: Menu) -> Widget:
        return Button(say(key), partial(session.show, menu), padding=(6, 7))

    mods = Button(say("menu.mods"), session.mods.open_screen, padding=(6, 7))
    if session.game:
        pages = [
            page("menu.save", Menu.SAVE),
            page("menu.load", Menu.LOAD),
            page("menu.settings", Menu.SETTINGS),
            mods,
            page("menu.controls", Menu.HELP),
        ]
        leaving = [
            Button(say("menu.to_title"), session.to_title, padding=(6, 7)),
            Button(say("menu.quit"), session.quit, padding=(6, 7)),
        ]
        return Sheet(
            say("bar.menu"),
            [
                _large(say("menu.resume"), session.back),
                pages,
                leaving,
                parts.note(f"""{Formatter(session.game, session.kit).setup()}\n{say("menu.autosaves")}"""),
            ],
        )
    newest = listing.latest(session.slots)
    others = [
        page("menu.load", Menu.LOAD),
        page("menu.results", Menu.RESULTS),
        page("menu.settings", Menu.SETTINGS),
        mods,
        page("menu.bundles", Menu.BUNDLES),
        page("menu.controls", Menu.HELP),
    ]
    return Sheet(
        say("title"),
        [
            TextBlock(say("menu.tagline"), ink="faint_ink", across=MIDDLE),
            Space(2),
            newest is not None
            and _large(say("menu.carry_on"), partial(session.load, newest.path), saves.moment(session, newest)),
            _large(say("menu.new_game"), partial(session.show, Menu.NEW_GAME)),
            _mods_in_play(session),
            parts.grid(2, others),
            Button(say("menu.quit"), session.quit, padding=(6, 7)),
            len(session.bundle.languages) > 1 and languages.picker(session),
        ],
    )


def _mods_in_play(session: Session) -> Parts:
    say, manager = session.kit.say, session.mods
    if not manager.in_play and not isinstance(session.bundle, Combination):
        return Button(say("bundles.built_in"), manager.to_built_in_game, flat=True)
    summary = mod_words.summary(session.kit, packs_of(session.bundle))
    told = bool(summary) and TextBlock(summary, SMALL, across=MIDDLE, most_lines=4)
    if not manager.in_play or session.task:
        return told
    if manager.is_cancelled:
        return told, Button(say("mods.not_built"), manager.rebuild, on=True)
    show_why = partial(session.show, Menu.MOD_PROBLEMS)
    return told, bool(manager.problems or manager.library.broken) and Button(say("mods.left_out"), show_why, on=True)


def _large(text: str, act: Act, detail: str = "") -> Widget:
    face = Column(
        TextBlock(text, BODY + 1, bold=True, across=MIDDLE),
        bool(detail) and TextBlock(detail, SMALL, across=MIDDLE),
        gap=0,
    )
    return Button(face, act, padding=(10, 8))
