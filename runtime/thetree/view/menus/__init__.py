"""The title and the in-game menu. Each page is a function from the session to what it shows."""

from collections.abc import Callable

from pygame import Rect

from thetree.view.menus import bundles, controls, main, preferences, saves
from thetree.view.panel_context import Sheet
from thetree.view.session import Menu, Session
from thetree.view.ui import parts
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import MIDDLE, TITLE, Card, Column, Row, Space, TextBlock

_PAGES: dict[Menu, Callable[[Session], Sheet]] = {
    Menu.MAIN: main.main,
    Menu.SAVE: saves.save,
    Menu.LOAD: saves.load,
    Menu.RECOVERY: saves.recovery,
    Menu.LOSSES: saves.losses,
    Menu.SETTINGS: preferences.preferences,
    Menu.BUNDLES: bundles.bundles,
    Menu.HELP: controls.controls,
}
_NARROW, _WIDE = 400, 720
_GAME_TITLE = 46


def show_menu(session: Session, pane: Pane, space: Rect) -> None:
    if session.menu is None:
        pane.hide()
        return
    kit, sheet = session.kit, _PAGES[session.menu](session)
    message = bool(session.message) and Card(TextBlock(session.message, bold=True, most_lines=6), "button_lit")
    if session.menu is Menu.MAIN:
        heading = TextBlock(sheet.title, TITLE if session.game else _GAME_TITLE, "accent", True, MIDDLE, most_lines=2)
        head = Column(heading, parts.RULE, message, Space(2))
        pane.show(Column(sheet.body), space, kit.px(_NARROW), (0.5, 0.3 if session.game else 0), head)
    else:
        back = parts.small_button(kit.say("menu.back"), session.back)
        head = Column(Row(TextBlock(sheet.title, TITLE, "accent", bold=True), back), parts.RULE, message, Space(2))
        pane.show(Column(sheet.body, gap=8), space, kit.px(_WIDE), (0.5, 0.2), head)
