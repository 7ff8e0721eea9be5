"""The pane that shows the open panel."""

from pygame import Rect

from thetree.projections.building import PlacementView
from thetree.view.panel_context import Panel, PanelContext, Sheet
from thetree.view.panels import PANELS, build
from thetree.view.ui import parts
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import HEADING, Column, Row, Space, TextBlock

_WIDTH = 424
_WINDOW_WIDTHS = {Panel.PACK: 564, Panel.CRAFTS: 920, Panel.HOMECOMING: 600}
"""An island's panels lie in the middle."""


class SidePanel(Pane):
    def __init__(self, desk: PanelContext, space: Rect) -> None:
        super().__init__(desk.kit, desk.kit.theme.page, (24, 20))
        self._desk = desk
        self.space = space
        self._showing: object = None

    def refresh(self, report: PlacementView | None) -> None:
        desk = self._desk
        if (sheet := self._sheet(report)) is None:
            self.hide()
            return
        can_go_back = len(desk.trail) > 1 or desk.tool is not None
        heading = Row(
            can_go_back and parts.small_button("‹", desk.back, tip=desk.say("common.back")),
            TextBlock(sheet.title, HEADING, "accent", bold=True, most_lines=2),
            parts.small_button("×", desk.close, tip=desk.say("common.close")),
            gap=10,
        )
        head = Column(heading, sheet.tabs or parts.RULE, Space(2))
        width = _WINDOW_WIDTHS.get(desk.place.panel) if desk.place else None
        self.show(Column(sheet.body), self.space, desk.kit.px(width or _WIDTH), (0.5, 0.4) if width else (1, 0), head)
        if (
            showing := (desk.place and (desk.place.panel, desk.place.subject), sheet.tabs, not desk.tool)
        ) != self._showing:
            self._showing = showing
            self.scroll_to(0)

    def _sheet(self, report: PlacementView | None) -> Sheet | None:
        desk = self._desk
        if desk.tool:
            return build.placing(desk, desk.tool, report)
        while place := desk.place:
            if sheet := PANELS[place.panel](desk, place.subject):
                return sheet
            desk.back()
        return None
