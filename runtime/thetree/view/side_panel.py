"""The pane that shows the open panel."""

from pygame import Rect

from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import PANELS
from thetree.view.ui import parts
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import HEADING, Column, Row, Space, TextBlock

WIDTH = 424
_WINDOW_WIDTHS = {Panel.PACK: 564, Panel.CRAFTS: 920, Panel.HOMECOMING: 600}
"""An island's panels lie in the middle."""


class SidePanel(Pane):
    def __init__(self, ctx: PanelContext, space: Rect) -> None:
        super().__init__(ctx.kit, ctx.kit.theme.page, (24, 20))
        self._ctx = ctx
        self.space = space
        self._sheet: Sheet | None = None
        self._showing: object = None

    def read(self) -> None:
        """Makes the open panel's sheet from the game as it is."""
        self._sheet = self._open_sheet()

    def show_sheet(self) -> None:
        """Lays out the sheet that was last read."""
        ctx = self._ctx
        if (sheet := self._sheet) is None:
            self.hide()
            return
        can_go_back = len(ctx.nav.trail) > 1
        heading = Row(
            can_go_back and parts.small_button("‹", ctx.nav.back, tip=ctx.say("common.back")),
            TextBlock(sheet.title, HEADING, "accent", bold=True, most_lines=2),
            parts.small_button("×", ctx.nav.close, tip=ctx.say("common.close")),
            gap=10,
        )
        head = Column(heading, sheet.tabs or parts.RULE, Space(2))
        width = _WINDOW_WIDTHS.get(ctx.nav.place.panel) if ctx.nav.place else None
        self.show(Column(sheet.body), self.space, ctx.kit.px(width or WIDTH), (0.5, 0.4) if width else (1, 0), head)
        if (showing := (ctx.nav.place and (ctx.nav.place.panel, ctx.nav.place.subject), sheet.tabs)) != self._showing:
            self._showing = showing
            self.scroll_to(0)

    def _open_sheet(self) -> Sheet | None:
        ctx = self._ctx
        while place := ctx.nav.place:
            if sheet := PANELS[place.panel](ctx, place.subject):
                return sheet
            ctx.nav.back()
        return None
