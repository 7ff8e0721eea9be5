"""Where the player is: the open panels, what is picked in them, and the tool in hand."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import Any

from thetree.game import Game
from thetree.projections import people
from thetree.projections.bodies import OWNER_ID, PersonView
from thetree.view.tool import Tool
from thetree.view.ui import parts
from thetree.view.ui.widgets import Act, Parts, Widget
from thetree.view.world.camera import Camera
from thetree.view.world.scene import Scene
from treeschema.space import Cell, Layer, Zone


class Panel(StrEnum):
    BUILD = auto()
    STAFF = auto()
    STOCK = auto()
    LEDGER = auto()
    PROGRESS = auto()
    PEOPLE = auto()
    LAW = auto()
    JOURNAL = auto()
    OVERLAYS = auto()
    FACILITY = auto()
    SITE = auto()
    GUEST = auto()
    EMPLOYEE = auto()
    ITEM = auto()
    TALK = auto()
    RUMOUR = auto()
    EXPEDITION = auto()
    PACK = auto()
    CRAFTS = auto()
    HOMECOMING = auto()


_OF_ONE_SUBJECT = {Panel.FACILITY, Panel.SITE, Panel.GUEST, Panel.EMPLOYEE, Panel.ITEM, Panel.TALK, Panel.RUMOUR}


@dataclass(frozen=True)
class PanelLocation:
    panel: Panel
    subject: str
    notes: dict[str, Any]
    """What the player has opened, picked or dialled there."""


class Navigator:
    def __init__(self, game: Game, scene: Scene, camera: Camera) -> None:
        self._game, self._scene, self._camera = game, scene, camera
        self.trail: list[PanelLocation] = []
        """The open panel comes last, after those that led to it."""
        self.tool: Tool | None = None
        self.bound_for = ""
        """The island to which the player has chosen to cross."""

    @property
    def place(self) -> PanelLocation | None:
        return self.trail[-1] if self.trail else None

    @property
    def section(self) -> Panel | None:
        """The open panel or, if that is of one room, person or thing, the one from which it was reached."""
        return next((it.panel for it in reversed(self.trail) if it.panel not in _OF_ONE_SUBJECT), None)

    @property
    def notes(self) -> dict[str, Any]:
        return self.trail[-1].notes if self.trail else {}

    def open(self, panel: Panel, subject: str = "", **notes: object) -> None:
        self.close()
        self.go(panel, subject, **notes)

    def go(self, panel: Panel, subject: str = "", **notes: object) -> None:
        """Opens a panel from which the player can come back."""
        self.trail.append(PanelLocation(panel, subject, notes))

    def toggle(self, panel: Panel) -> None:
        if self.section is panel:
            self.close()
        else:
            self.open(panel)

    def back(self) -> None:
        if self.tool:
            self.tool = None
        elif self.trail:
            self.trail.pop()

    def close(self) -> None:
        self.trail, self.tool = [], None

    def take_up(self, tool: Tool) -> None:
        self.tool = tool
        if tool.item:
            self._scene.layer = tool.item.layer
        column, floor = self._scene.cell_at(self._camera.screen.center)
        if floor > 0 and (tool.item is None or tool.item.zones == (Zone.UNDERGROUND,)):
            self._scene.look_at((column, 0))

    def put_down(self) -> None:
        self.tool = None

    def look_at(self, cell: Cell, layer: Layer) -> None:
        self._scene.layer = layer
        self._scene.look_at(cell)

    def visit(self, entity_id: str) -> bool:
        """Shows a room, a person or building work, and opens its panel. False if it is not to be found."""
        snapshot = self._game.snapshot()
        if room := next((it for it in snapshot.rooms if it.id == entity_id), None):
            self.look_at((room.x + room.width // 2, room.y), room.layer)
            self.go(Panel.FACILITY, entity_id)
        elif person := next((it for it in snapshot.people if it.id == entity_id), None):
            self.look_at((person.x_hundredths // 100, person.y_hundredths // 100), person.layer)
            self.go(self.panel_for(person), entity_id)
        elif site := next((it for it in snapshot.sites if it.id == entity_id), None):
            self.look_at(site.cells[0], site.layer)
            self.go(Panel.SITE, entity_id)
        elif any(it.id == entity_id for it in self._game.project(people.roster).staff):
            self.go(Panel.EMPLOYEE, entity_id)
        else:
            return False
        return True

    def panel_for(self, person: PersonView) -> Panel:
        """The owner is on the roster's page, and inspectors and raiders are the law's business."""
        if person.is_guest:
            return Panel.GUEST
        if any(it.id == person.id for it in self._game.project(people.roster).staff):
            return Panel.EMPLOYEE
        return Panel.STAFF if person.id == OWNER_ID else Panel.LAW

    def noting(self, name: str, value: object) -> Act:
        return partial(self.notes.__setitem__, name, value)

    def visiting(self, entity_id: str, *line: Parts) -> Widget:
        return parts.link(partial(self.visit, entity_id), line)
