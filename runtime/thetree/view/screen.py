"""The game's screen: takes input, lets time pass, and draws on any surface."""

from collections.abc import Hashable

import pygame
from pygame import Event, Rect, Surface

from packschema.commands import CloseFacility, OpenFacility, Payload
from thetree.game import Game
from thetree.projections.inn import RoomView
from thetree.view.atlas import Atlas, Size, clear_surface, colour
from thetree.view.steering import Steering
from thetree.view.teller import Teller
from thetree.view.ui import top_bar
from thetree.view.ui.kit import Kit
from thetree.view.ui.page import Page
from thetree.view.ui.room_panel import RoomPanel
from thetree.view.ui.tags import Notices, tag
from thetree.view.world.camera import Camera, Point
from thetree.view.world.scene import Scene, cause_icon

_SPEED_KEYS = dict(zip((pygame.K_1, pygame.K_2, pygame.K_3), top_bar.SPEEDS, strict=True))


class Screen:
    def __init__(self, game: Game, size: Size, *, dialogs: bool = True) -> None:
        self.game = game
        self.paused_by_player = False
        """A dialog stops the clock too, but only until it is closed."""
        self.wants_to_quit = False
        self.page: Page | None = None
        self.room_panel: RoomPanel | None = None
        self.kit = Kit(game.bundle, game.language, Atlas(game.bundle), size)
        self.camera = Camera(_below_bar(size))
        self.scene = Scene(self.kit.atlas, self.camera, game.snapshot())
        self.notices = Notices(self.kit)
        self._steering = Steering(self.camera)
        self._teller = Teller(game, self.kit, self._order, self.quit)
        self._dialogs = dialogs
        self._page_key: Hashable = None
        self._panel_key: object = None
        self._seen_version = -1
        self._last_notice = max((it.number for it in game.notices() if it.minute < game.minute), default=0)
        self._pointer: Point | None = None
        self._time_ms = 0
        self._fit(size)
        self._catch_up()

    def resize(self, size: Size) -> None:
        self.kit.manager.set_window_resolution(size)
        self.camera.resize(_below_bar(size))
        self.bar.close()
        self._fit(size)
        self._page_key = None
        self._catch_up()

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pointer = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
        if self.page:
            if not self.page.handle(event):
                self.kit.manager.process_events(event)
        elif not self.kit.manager.process_events(event):
            if event.type == pygame.KEYDOWN:
                self._press(event.key)
            if clicked := self._steering.handle(event, self._pointer_in_world()):
                self._choose_room(self.scene.room_at(clicked))
        self._catch_up()

    def update(self, elapsed_ms: int) -> None:
        self._time_ms += elapsed_ms
        was_running = not self.game.paused
        self.game.advance(elapsed_ms)
        stopped_itself = was_running and self.game.paused
        self._steering.update(elapsed_ms)
        self.kit.manager.update(elapsed_ms / 1000)
        if stopped_itself and self.game.snapshot().top_bar.warning and not self.game.halted:
            self.paused_by_player = True
        self._catch_up()
        if self.page:
            self.page.update(elapsed_ms)
        elif not self.game.paused:
            self.notices.age(elapsed_ms)

    def draw(self, surface: Surface) -> None:
        space = self.camera.screen
        self.scene.draw(surface, self._time_ms, self.room_panel.room_id if self.room_panel else None)
        if self.page:
            surface.blit(self._shade, space)
        elif self.game.paused:
            words = self.game.snapshot().top_bar.warning or self.kit.say(self.kit.words.bar.paused)
            banner = tag(self.kit, words, width=space.width // 2)
            surface.blit(banner, banner.get_rect(midtop=(space.centerx, space.top + 12)))
        self.notices.draw(surface, space)
        self.kit.manager.draw_ui(surface)
        if (pointer := self._pointer_in_world()) and (label := self._label_at(pointer)):
            surface.blit(label, label.get_rect(topleft=(pointer[0] + 14, pointer[1] + 20)).clamp(space))

    def quit(self) -> None:
        self.wants_to_quit = True

    def _fit(self, size: Size) -> None:
        self.bar = top_bar.Bar(self.kit, size[0], self._toggle_pause, self._set_speed)
        self._shade = clear_surface(self.camera.screen.size)
        self._shade.fill(colour(self.kit.theme.shade))

    def _catch_up(self) -> None:
        """Brings everything on the screen into line with the game."""
        game = self.game
        if game.snapshot().version != self._seen_version:
            self._seen_version = game.snapshot().version
            self._teller.gather()
            self._gather_notices()
        self._turn_page()
        should_stand = self.paused_by_player or self.page is not None or game.halted
        if should_stand and not game.paused:
            game.pause()
        elif game.paused and not should_stand:
            game.resume()
        snapshot = game.snapshot()
        self.scene.update(snapshot, game.minute_progress_percent)
        self.bar.update(snapshot.top_bar, self.paused_by_player or game.halted)
        self._update_room_panel()

    def _gather_notices(self) -> None:
        for notice in self.game.notices(self._last_notice):
            self._last_notice = notice.number
            # The page of a halt gives its cause already.
            if notice.text != self.game.snapshot().top_bar.warning:
                self.notices.add(notice.text, alarming=notice.severity != "info")
                self.paused_by_player |= notice.severity == "critical"

    def _turn_page(self) -> None:
        current = self._teller.current(self.game.snapshot()) if self._dialogs else None
        if self.page and not (current and current[0] == self._page_key):
            self.page.close()
            self.page = None
        if current and not self.page:
            self._choose_room(None)
            self._steering.let_go()
            self._page_key, self.page = current[0], Page(self.kit, current[1](), self.camera.screen)

    def _chosen_room(self) -> RoomView | None:
        room_id = self.room_panel.room_id if self.room_panel else None
        return next((room for room in self.game.snapshot().rooms if room.id == room_id), None) if room_id else None

    def _choose_room(self, room: RoomView | None) -> None:
        if self.room_panel:
            self.room_panel.close()
        self.room_panel = RoomPanel(self.kit, room.id, self._toggle_room) if room else None
        self._panel_key = None

    def _update_room_panel(self) -> None:
        room = self._chosen_room()
        area = self.scene.screen_area(room.id) if room else None
        if not (self.room_panel and room and area):
            self._choose_room(None)
        elif (key := (room, area, self.camera.screen)) != self._panel_key:
            self._panel_key = key
            icon = None if room.working else cause_icon(self.kit.atlas, room)
            self.room_panel.update(room, icon, area, self.camera.screen)

    def _pointer_in_world(self) -> Point | None:
        pointer = self._pointer
        if not pointer or self.page or (self.room_panel and self.room_panel.area.collidepoint(pointer)):
            return None
        return pointer if self.camera.screen.collidepoint(pointer) else None

    def _label_at(self, pointer: Point) -> Surface | None:
        kit = self.kit
        if person := self.scene.person_at(pointer):
            name = kit.say(kit.words.person, name=person.name, kind=person.kind)
            need = getattr(kit.icons, person.strongest_need)
            return tag(kit, person.kind if person.name == person.kind else name, person.thought, need)
        room = self.scene.room_at(pointer)
        return tag(kit, room.name, room.status) if room and room != self._chosen_room() else None

    def _press(self, key: int) -> None:
        if key == pygame.K_SPACE:
            self._toggle_pause()
        elif key in _SPEED_KEYS:
            self._set_speed(_SPEED_KEYS[key])
        elif key == pygame.K_ESCAPE:
            self._choose_room(None)
            self._teller.recall_halt()

    def _toggle_pause(self) -> None:
        self._teller.recall_halt()
        self.paused_by_player = not self.paused_by_player and not self.game.halted

    def _set_speed(self, speed: top_bar.Speed) -> None:
        self._teller.recall_halt()
        self.game.set_speed(speed)
        self.paused_by_player = False

    def _toggle_room(self) -> None:
        if room := self._chosen_room():
            command = OpenFacility if room.closed_by_player else CloseFacility
            self._order(command(facility_id=room.id), room.revision)

    def _order(self, payload: Payload, revision: int | None) -> None:
        # A paused game carries out an order at once, so a refusal can be shown. `_catch_up` starts the clock again.
        self.game.pause()
        receipt = self.game.submit(payload, expected_revision=revision)
        if not receipt.ok:
            self.notices.add(f"{receipt.reason} {receipt.mend}".strip())


def _below_bar(size: Size) -> Rect:
    return Rect(0, top_bar.HEIGHT, size[0], max(1, size[1] - top_bar.HEIGHT))
