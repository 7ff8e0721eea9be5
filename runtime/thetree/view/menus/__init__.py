"""The title and the in-game menu. Each page is a function from the session to what it shows."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from thetree.view.menu import Menu
from thetree.view.menus import bundles, controls, languages, main, mod_problems, new_game, preferences, results, saves
from thetree.view.menus.mods import ModsScreen
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.task import PendingWork
from thetree.view.ui import parts
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import HEADING, MIDDLE, TITLE, Button, Card, Column, Row, Space, Sweep, TextBlock, Widget

_PAGES: dict[Menu, Callable[[Session], Sheet]] = {
    Menu.MAIN: main.main,
    Menu.NEW_GAME: new_game.new_game,
    Menu.RESULTS: results.results,
    Menu.SAVE: saves.save,
    Menu.LOAD: saves.load,
    Menu.RECOVERY: saves.recovery,
    Menu.LOSSES: saves.losses,
    Menu.SETTINGS: preferences.preferences,
    Menu.LANGUAGES: languages.languages,
    Menu.BUNDLES: bundles.bundles,
    Menu.HELP: controls.controls,
    Menu.MOD_PROBLEMS: mod_problems.problems,
    Menu.MISSING_MODS: mod_problems.missing,
}
_NARROW, _MIDDLING, _WIDE = 400, 520, 720
_GAME_TITLE = 46


def show_menu(session: Session, pane: Pane, mods: ModsScreen, space: Rect) -> None:
    kit, task = session.kit, session.task
    message = bool(session.message) and Card(TextBlock(session.message, bold=True, most_lines=6), "button_lit")
    if session.menu is Menu.MODS and not (task and task.is_seen):
        mods.show(pane, space, message)
        return
    mods.hide()
    if session.menu is None:
        pane.hide()
        return
    if task and task.is_seen:
        pane.show(_waiting(session, task), space, kit.px(_MIDDLING), (0.5, 0.4))
        return
    sheet = _PAGES[session.menu](session)
    if session.menu is Menu.MAIN:
        heading = TextBlock(sheet.title, TITLE if session.game else _GAME_TITLE, "accent", True, MIDDLE, most_lines=2)
        head = Column(heading, parts.RULE, message, Space(2))
        pane.show(Column(sheet.body), space, kit.px(_NARROW), (0.5, 0.3 if session.game else 0), head)
    else:
        back = parts.small_button(kit.say("menu.back"), session.back)
        head = Column(
            Row(TextBlock(sheet.title, TITLE, "accent", bold=True), back), parts.RULE, sheet.tabs, message, Space(2)
        )
        pane.show(Column(sheet.body, gap=8), space, kit.px(_WIDE), (0.5, 0.2), head)


def _waiting(session: Session, task: PendingWork[Any]) -> Widget:
    say = session.kit.say
    return Column(
        TextBlock(task.title, HEADING, "accent", bold=True),
        TextBlock(task.detail or " ", most_lines=3),
        Sweep(task.age_ms),
        parts.note(say("mods.waited", count=task.age_ms // 1000)),
        Button(say("mods.cancel"), session.cancel_task, padding=(10, 8)),
        gap=8,
    )
