"""What a panel works with: the game to read, orders to give, and a memory of where the player is."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from typing import Any, TypeVar

from thetree.game import Game
from thetree.projections import people
from thetree.projections.bodies import PersonView
from thetree.projections.reports import NoticeView
from thetree.projections.snapshot import Snapshot
from thetree.view.tool import Tool
from thetree.view.ui import parts
from thetree.view.ui.kit import Kit, sentence
from thetree.view.ui.widgets import Act, Button, Card, Column, Parts, Row, TextBlock, Widget, flatten
from thetree.view.world.camera import Camera
from thetree.view.world.scene import Scene
from treeschema.commands import MarkNoticesRead, Payload
from treeschema.scalars import MINUTES_PER_DAY, clock_face
from treeschema.space import Cell, Layer, Zone

T = TypeVar("T")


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
    CHARACTER = auto()
    TALK = auto()
    RUMOUR = auto()
    EXPEDITION = auto()
    PACK = auto()
    CRAFTS = auto()
    HOMECOMING = auto()


@dataclass(frozen=True)
class Sheet:
    """What a panel shows. The title and the tabs stay while the body scrolls."""

    title: str
    body: Parts
    tabs: Widget | None = None


@dataclass(frozen=True)
class PanelLocation:
    panel: Panel
    subject: str
    notes: dict[str, Any]
    """What the player has opened, picked or dialled there."""


class PanelContext:
    def __init__(
        self, game: Game, kit: Kit, scene: Scene, camera: Camera, answer: Callable[[str], None], debug: bool
    ) -> None:
        """`answer` is told of each order: why it was refused, or nothing if it was carried out."""
        self.game = game
        self.scene = scene
        self.camera = camera
        self.debug = debug
        self.trail: list[PanelLocation] = []
        """The open panel last, after those that led to it."""
        self.tool: Tool | None = None
        self.bound_for = ""
        """The island to which the player has chosen to cross."""
        self._answer = answer
        self._named: tuple[Snapshot | None, dict[str, str]] = None, {}
        self.use(kit)

    def use(self, kit: Kit) -> None:
        self.kit, self.say, self.phrase = kit, kit.say, kit.phrase

    @property
    def place(self) -> PanelLocation | None:
        return self.trail[-1] if self.trail else None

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
        if self.trail and self.trail[0].panel is panel:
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
            self.scene.layer = tool.item.layer
        column, floor = self.scene.cell_at(self.camera.screen.center)
        if floor > 0 and (tool.item is None or tool.item.zones == (Zone.UNDERGROUND,)):
            self.scene.look_at((column, 0))

    def look_at(self, cell: Cell, layer: Layer) -> None:
        self.scene.layer = layer
        self.scene.look_at(cell)

    def visit(self, entity_id: str) -> bool:
        """Shows a room, a person or building work, and opens its panel. False if it is not to be found."""
        snapshot = self.game.snapshot()
        if room := next((it for it in snapshot.rooms if it.id == entity_id), None):
            self.look_at((room.x + room.width // 2, room.y), room.layer)
            self.go(Panel.FACILITY, entity_id)
        elif person := next((it for it in snapshot.people if it.id == entity_id), None):
            self.look_at((person.x_hundredths // 100, person.y_hundredths // 100), person.layer)
            self.go(self.panel_for(person), entity_id)
        elif site := next((it for it in snapshot.sites if it.id == entity_id), None):
            self.look_at(site.cells[0], site.layer)
            self.go(Panel.SITE, entity_id)
        else:
            return False
        return True

    def panel_for(self, person: PersonView) -> Panel:
        """The owner is on the roster's page, and inspectors and raiders are the law's business."""
        if person.is_guest:
            return Panel.GUEST
        if any(it.id == person.id for it in self.game.project(people.roster).staff):
            return Panel.EMPLOYEE
        return Panel.STAFF if person.kind == self.kit.phrase("story.owner") else Panel.LAW

    def mark_read(self, notice: NoticeView) -> None:
        if not self.refusal(order := MarkNoticesRead(number=notice.number)):
            self.submit(order)

    def follow(self, notice: NoticeView) -> None:
        """Reads a notice, and goes to where it happened. One that has no place opens in the journal."""
        self.mark_read(notice)
        self.close()
        if self.visit(notice.entity_id):
            return
        if notice.place:
            self.look_at(*notice.place)
        else:
            self.go(Panel.JOURNAL, tab="journal.notices")

    def name_of(self, entity_id: str) -> str:
        """Of a room or a person. Rooms of one kind are numbered."""
        if (snapshot := self.game.snapshot()) is not self._named[0]:
            names = {person.id: person.name for person in snapshot.people}
            alike, seen = Counter(room.name for room in snapshot.rooms), Counter[str]()
            for room in snapshot.rooms:
                seen[room.name] += 1
                names[room.id] = f"{room.name} {seen[room.name]}" if alike[room.name] > 1 else room.name
            self._named = snapshot, names
        return self._named[1].get(entity_id, "")

    def when(self, minute: int) -> str:
        """The time, with its day unless that is today."""
        day = minute // MINUTES_PER_DAY + 1
        today = day == self.game.snapshot().top_bar.day
        return clock_face(minute) if today else self.say("common.when", day=day, time=clock_face(minute))

    def span(self, minutes: int) -> str:
        (hours, rest) = divmod(minutes, 60)
        if minutes > MINUTES_PER_DAY and not minutes % MINUTES_PER_DAY:
            return self.say("common.days", count=minutes // MINUTES_PER_DAY)
        return self.say(
            "common.minutes" if not hours else "common.hours_minutes" if rest else "common.hours", h=hours, m=rest
        )

    def gold(self, gold: int) -> str:
        return self.say("common.gold", gold=gold)

    def cost(self, gold: int, materials: int = 0, minutes: int = 0) -> str:
        counted = materials and self.say("common.materials", count=materials)
        return " · ".join(it for it in (self.gold(gold), counted, minutes and self.span(minutes)) if it)

    def refusal(self, payload: Payload) -> str:
        receipt = self.game.check(payload)
        return "" if receipt.ok else sentence(f"{receipt.reason} {receipt.mend}".strip())

    def submit(self, payload: Payload, then: Act | None = None, revision: int | None = None) -> None:
        # A paused game carries out an order at once, so its answer can be shown. The screen starts the clock again.
        self.game.pacer.pause()
        receipt = self.game.submit(payload, expected_revision=revision)
        self._answer("" if receipt.ok else sentence(f"{receipt.reason} {receipt.mend}".strip()))
        if receipt.ok and then:
            then()

    def order(self, face: str | Widget, payload: Payload, *, then: Act | None = None, tip: str = "") -> Button:
        """A button that gives an order, and is greyed out with the game's reason while it would be refused."""
        return Button(face, partial(self.submit, payload, then), self.refusal(payload), tip)

    def small_order(self, face: str, payload: Payload, tip: str = "") -> Button:
        return parts.small_button(face, partial(self.submit, payload), self.refusal(payload), tip)

    def setting(self, face: str, payload: Payload, *, on: bool, tip: str = "") -> Button:
        """One of several orders, of which the one in force is lit."""
        return Button(face, lambda: None, on=True, tip=tip) if on else self.order(face, payload, tip=tip)

    def explained(self, face: str, payload: Payload, detail: str = "") -> Widget:
        """An order with its cost, or the reason against it, written underneath."""
        button = self.order(face, payload)
        return Column(button, parts.note(detail), parts.note(button.refusal, "accent"), gap=2)

    def grave_order(self, face: str, payload: Payload, warning: str) -> Widget:
        """An order that cannot be taken back is asked for twice."""
        button = self.order(face, payload, then=self.noting("asking", None))
        if self.notes.get("asking") != payload:
            return replace(button, act=self.noting("asking", payload))
        answers = Row(
            replace(button, face=self.say("common.confirm")),
            Button(self.say("common.cancel"), self.noting("asking", None)),
        )
        return Card(Column(parts.strong(face), TextBlock(warning, ink="accent"), answers), edge="accent")

    def noting(self, name: str, value: object) -> Act:
        return partial(self.notes.__setitem__, name, value)

    def pick(self, name: str, names: Mapping[T, str], columns: int = 5) -> tuple[T, Widget]:
        """Buttons of which one is lit, and which that is. It is the first until the player picks another."""
        chosen = self.notes[name] if self.notes.get(name, ...) in names else next(iter(names))
        return chosen, parts.options(names, chosen, partial(self.notes.__setitem__, name), columns)

    def tabs(self, *keys: str) -> tuple[str, Widget]:
        """The tabs are known by the keys of their words."""
        return self.pick("tab", {key: self.say(key) for key in keys})

    def dial(self, name: str, label: str, start: int, step: int, limits: tuple[int, int]) -> tuple[int, Widget]:
        """A number that the player sets before giving an order."""

        def within(number: int) -> int:
            return max(limits[0], min(limits[1], number))

        value = within(self.notes.get(name, start))
        less = parts.small_button("–", self.noting(name, within((value - 1) // step * step)))
        more = parts.small_button("+", self.noting(name, within((value // step + 1) * step)))
        return value, parts.stepper(label, f"{value:,}", less, more)

    def fold(self, name: str, line: Parts, inside: Callable[[], Parts]) -> Widget:
        """A line that opens into more, as a figure does into its sum."""
        is_open = bool(self.notes.get(name))
        sign = Column(TextBlock("–" if is_open else "+", ink="button_edge", bold=True), width=12)
        opener = parts.link(self.noting(name, not is_open), sign, line)
        more = list(flatten(inside())) if is_open else []
        return Column(opener, bool(more) and Card(Column(more, gap=3), None, padding=(16, 2)), gap=2)

    def paged(self, name: str, items: list[T], line: Callable[[T], Parts], most: int = 12) -> Parts:
        """A long list, a page at a time, so that its length never slows a frame."""
        pages = max(1, -(-len(items) // most))
        page = min(self.notes.get(name, 0), pages - 1)
        back = parts.small_button("‹", self.noting(name, (page - 1) % pages))
        on = parts.small_button("›", self.noting(name, (page + 1) % pages))
        turner = pages > 1 and parts.stepper(self.say("common.page"), f"{page + 1} / {pages}", back, on)
        return turner, [line(item) for item in items[page * most : (page + 1) * most]]

    def visiting(self, entity_id: str, *line: Parts) -> Widget:
        return parts.link(partial(self.visit, entity_id), line)
