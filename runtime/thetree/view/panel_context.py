"""What a panel works with: the game to read, and one helper each for navigation, orders, formatting and widgets."""

from collections.abc import Callable
from dataclasses import dataclass

from thetree.game import Game
from thetree.projections.reports import NoticeView
from thetree.view.formatting import Formatter
from thetree.view.navigation import Navigator, Panel
from thetree.view.orders import Orders
from thetree.view.panel_widgets import PanelWidgets
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import Parts, Widget
from thetree.view.world.camera import Camera
from thetree.view.world.scene import Scene
from treeschema.controls import Control


@dataclass(frozen=True)
class Sheet:
    """What a panel shows. The title and the tabs stay while the body scrolls."""

    title: str
    body: Parts
    tabs: Widget | None = None


class PanelContext:
    def __init__(
        self, game: Game, kit: Kit, scene: Scene, camera: Camera, answer: Callable[[str], None], debug: bool
    ) -> None:
        """`answer` is told of each order: why it was refused, or nothing if it was carried out."""
        self.game = game
        self.scene = scene
        self.camera = camera
        self.debug = debug
        self.nav = Navigator(game, scene, camera)
        self._answer = answer
        self.use(kit)

    def use(self, kit: Kit) -> None:
        self.kit, self.say, self.phrase = kit, kit.say, kit.phrase
        self.numbers = kit.numbers
        self.orders = Orders(self.game, kit, self.nav, self._answer)
        self.format, self.widgets = Formatter(self.game, kit), PanelWidgets(kit, self.nav)

    def key_label(self, control: Control) -> str:
        return self.kit.words.key_label(control)

    def follow(self, notice: NoticeView) -> None:
        """Reads a notice, and goes to where it happened. One that has no place opens in the journal."""
        self.orders.mark_read(notice)
        self.nav.close()
        if self.nav.visit(notice.entity_id):
            return
        if notice.place:
            self.nav.look_at(*notice.place)
        else:
            self.nav.go(Panel.JOURNAL, tab="journal.notices")
