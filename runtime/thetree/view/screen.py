"""The game's screen: takes input, lets time pass, and draws on any surface."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from thetree.game import AutoPause, Game, Speed
from thetree.skipping import EndReason, SkipEnd
from thetree.view import hud, side_panel
from thetree.view.atlas import Size
from thetree.view.camera_control import CAMERA_CONTROLS
from thetree.view.dialog import Dialog
from thetree.view.dialog_queue import DialogQueue
from thetree.view.inn_screen import InnScreen
from thetree.view.island.crossing import Crossing
from thetree.view.island.screen import IslandScreen
from thetree.view.keyboard import position_of
from thetree.view.keymap import Keymap
from thetree.view.navigation import Panel
from thetree.view.notices import NoticeStack
from thetree.view.panel_context import PanelContext
from thetree.view.refresh_scheduler import RefreshScheduler, RefreshTask
from thetree.view.settings import Settings
from thetree.view.side_panel import SidePanel
from thetree.view.ui.kit import Kit
from thetree.view.ui.pane import Desktop, Pane, is_click
from thetree.view.ui.widgets import MIDDLE, Act, Bar, Button, Column, TextBlock
from thetree.view.world.camera import Camera, Point
from thetree.view.world.scene import Scene
from treeschema.commands import StartExpedition
from treeschema.controls import SPEEDS, Control, KeyContext

_SPEED_KEYS = dict(zip(SPEEDS, hud.SPEEDS, strict=True))
_OPENING_A_PANEL = (*hud.PANEL_KEYS, Control.ISLAND, Control.LAYER)
_DIGITS = {digit: ord(digit) for digit in "123456789"}
"""A dialog's answers are the top row's keys, whatever those type without Shift."""
_DIALOG_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, *_DIGITS.values())
_PANEL_MS, _OVERLAY_MS, _GOALS_MS, _SLOW_PANEL_MS = 250, 333, 1000, 2000
"""While the clock runs, these are made anew this often."""
_WORLD_PATIENCE_MS, _BARS_PATIENCE_MS = 25, 70
"""The world may lag by two frames, which does not show, since people are still on their way to their last places."""
_SLOW_PANELS = (Panel.PEOPLE,)
"""They check every action on everyone, and little in them changes by itself."""
_WHEEL_AND_CLICKS = (pygame.MOUSEWHEEL, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
"""An open dialog takes these from beside it too."""
_TRAY_WIDTH = 400
_MARGIN = 8


@dataclass(frozen=True)
class Surroundings:
    """What the screen may ask of the window that it is in."""

    open_menu: Act = lambda: None
    leave: Act = lambda: None
    play_sound: Callable[[str], None] = lambda _: None
    play_tune: Callable[[str], None] = lambda _: None
    note_order: Act = lambda: None
    quick_save: Callable[[], str] = str
    keymap: Callable[[], Keymap] = lambda: Keymap({}, {})
    debug: bool = False
    dialogs: bool = True


class Screen:
    def __init__(self, game: Game, kit: Kit, size: Size, settings: Settings, around: Surroundings) -> None:
        self.game = game
        self.paused_by_player = False
        """A dialog stops the clock too, but only until it is closed."""
        self.camera = Camera(_below_bar(kit, size))
        self.scene = Scene(kit.atlas, self.camera, game.snapshot())
        self.ctx = PanelContext(game, kit, self.scene, self.camera, self._answer, around.debug)
        self.notices = NoticeStack()
        self.inn = InnScreen(self.ctx)
        self.island: IslandScreen | None = None
        """The island is shown in place of the inn while the owner is away."""
        self.crossing: Crossing | None = None
        self._around = around
        self._dialogs = DialogQueue(self.ctx, around.leave)
        self._why_paused = self._why_stopped = ""
        """What ended the last skip: on the banner of its pause, or else on a slip."""
        self._meters: set[str] = set()
        self._last_notice = max((it.number for it in game.history.notices() if it.minute < game.minute), default=0)
        self._seen_version = -1
        self._panel_task = RefreshTask(lambda: self.panel.read(), self._show_panel, every_ms=_PANEL_MS)
        self._scheduler = RefreshScheduler(
            RefreshTask(self._read_world, self._show_world, patience_ms=_WORLD_PATIENCE_MS),
            RefreshTask(self._show_bars, patience_ms=_BARS_PATIENCE_MS),
            self._panel_task,
            RefreshTask(self._show_overlay, every_ms=_OVERLAY_MS),
            RefreshTask(self._show_goals, every_ms=_GOALS_MS),
        )
        for note in game.saver.load_notes():
            self.notices.add(note)
        self.dialog = Dialog(kit, Rect())
        self.fit(kit, size, settings)
        if game.pacer.awaits_player and self.dialog.page and self.dialog.page.choices:
            # A loaded game shows all that was said before the choices at which it waits.
            self.dialog.show_all()

    def take_over_from(self, other: "Screen") -> None:
        """Copies the camera, layer, pause and dialog's place from the same game's screen before a swap of bundles."""
        self.camera.take_over_from(other.camera)
        self.paused_by_player, self.scene.layer = other.paused_by_player, other.scene.layer
        self._refresh()
        self.dialog.take_over_from(other.dialog)

    def fit(self, kit: Kit, size: Size, settings: Settings) -> None:
        """Lays everything out for a new size, language or scale."""
        self.kit, self._settings, self._whole = kit, settings, Rect((0, 0), size)
        self.ctx.use(kit)
        self.game.pacer.set_auto_pause(settings.auto_pause)
        self.camera.resize(_below_bar(kit, size))
        margin = kit.px(_MARGIN)
        self._space = self._whole.inflate(-2 * margin, -2 * (kit.px(hud.BAR_HEIGHT) + margin))
        self._tray_space = self._space.move_to(width=kit.px(_TRAY_WIDTH)).move_to(centerx=self._space.centerx)
        self._tray_space.right = min(self._tray_space.right, self._space.right - kit.px(side_panel.WIDTH) - margin)
        self.inn.fit(self._whole, self._space)
        self._desktop = Desktop(kit)
        self.bar, self.tray = Pane(kit, kit.theme.bar, (12, 0)), Pane(kit)
        self.panel, self.dialog, dialog_before = SidePanel(self.ctx, self._space), Dialog(kit, self._space), self.dialog
        if self.island:
            self.island.fit(self.camera.screen)
        self._refresh()
        self.dialog.take_over_from(dialog_before)

    @property
    def panes(self) -> list[Pane]:
        """The panes that take the mouse now, from the back to the front."""
        return [self.bar, self.dialog] if self.dialog.page else [*self._active.panes, self.tray, self.bar, self.panel]

    @property
    def _active(self) -> InnScreen | IslandScreen:
        return self.island or self.inn

    def handle(self, event: Event) -> None:
        if self.crossing:
            self._desktop.handle(event, [])
            return
        button = self._desktop.handle(event, self.panes)
        if (
            self.dialog.page
            and event.type in _WHEEL_AND_CLICKS
            and not (button or self._desktop.pane_under(self.panes))
        ):
            self.dialog.handle(event)
        if not self.dialog.page:
            self._active.handle(event, self._pointer_in_world(), self.panel)
        if button and (not self.dialog.page or self.dialog.accepts_click()):
            self._around.play_sound("refuse" if button.refusal else "click")
            if not button.refusal:
                button.act()
        needs_refresh = event.type == pygame.KEYDOWN and self._press(event)
        is_a_blow = self.island and not (button or self.ctx.nav.place)
        if (is_click(event) and not is_a_blow) or needs_refresh:
            self._refresh()
            self.game.pacer.give_way()

    def update(self, elapsed_ms: int) -> bool:
        """Says whether it has given the frame work enough, so that what can wait should."""
        game = self.game
        if self.crossing:
            self._cross(self.crossing, elapsed_ms)
            return True
        was_running, gives_way = not game.pacer.paused, game.pacer.skip_next_frame
        # A skip leaves no idle time, so an autosave would make its frames twice as long.
        if game.pacer.skip and (game.saver.wants_autosave or game.saver.is_autosaving):
            game.pacer.give_way()
        ticks = game.pacer.advance(elapsed_ms)
        if game.pacer.stopped:
            self._end_skip(game.pacer.stopped)
        elif was_running and game.pacer.paused:
            self._catch_up(stopped_itself=True)
        # On an island every step and blow is an order, and none of them is news of the inn.
        elif ticks if self.island else game.version != self._seen_version:
            self._catch_up()
        self.dialog.age(elapsed_ms)
        if self.notices.age(elapsed_ms, paused=game.pacer.paused):
            self._scheduler.touch()
        if self.island:
            self.island.update(elapsed_ms, self._pointer_in_world())
            self._panel_task.stale |= not game.pacer.paused
        else:
            self.inn.update(elapsed_ms, self._pointer_in_world())
        self.scene.is_busy = self._scheduler.take_turn(elapsed_ms, busy=gives_way or ticks > 0)
        return self.scene.is_busy

    def draw(self, surface: Surface) -> None:
        if self.crossing:
            self.crossing.draw(surface)
            return
        self._active.draw(surface)
        if self.dialog.page:
            surface.blit(self.kit.shade(surface.size), self.camera.screen, self.camera.screen)
        else:
            self.tray.draw(surface)
            self.panel.draw(surface)
        self.bar.draw(surface)
        self.dialog.draw(surface)
        label = () if self.island else self.inn.pointing.label_at(self._pointer_in_world())
        self._desktop.draw_tip(surface, [self.bar] if self.dialog.page else self.panes, *label)
        if self.island and not self.dialog.page:
            self.island.draw_lifted(surface, self._desktop.pointer)

    def report_failed_save(self, text: str) -> None:
        self.notices.add(text)
        self.paused_by_player |= AutoPause.SAVE_FAILED in self._settings.auto_pause
        self._refresh()

    def step_back(self) -> None:
        """A menu has come over it."""
        self._active.let_go()
        self._desktop.handle(Event(pygame.WINDOWLEAVE), self.panes)
        self.tray.hide()
        self._scheduler.touch()

    def _refresh(self) -> None:
        """Brings everything into line with the game, at once."""
        self._catch_up()
        self._scheduler.run_all()

    def _catch_up(self, stopped_itself: bool = False) -> None:
        game = self.game
        self._follow_the_owner()
        self._dialogs.gather(self._settings.day_summary)
        self._gather_notices()
        page = self._dialogs.current() if self._around.dialogs else None
        if page and page != self.dialog.page:
            self._active.let_go()
            self._around.play_sound("page")
        self.dialog.turn_to(page, player_is_busy=bool(self.island))
        self.notices.drop(game.top_bar().warning, *((page.title, page.text) if page else ()))
        self.paused_by_player |= stopped_itself and page is None and not (game.halted or self._dialogs.is_holding_back)
        if page or self.paused_by_player or self.island:
            game.pacer.skip = None
        should_stand = self.paused_by_player or page is not None or game.halted
        if should_stand and not game.pacer.paused:
            game.pacer.pause()
        elif game.pacer.paused and not should_stand:
            game.pacer.resume()
        self._seen_version = game.version
        self._scheduler.touch()

    def _cross(self, crossing: Crossing, elapsed_ms: int) -> None:
        crossing.update(elapsed_ms)
        if crossing.percent == 100:
            self.crossing, self.paused_by_player = None, False
            self.ctx.orders.submit(StartExpedition(island=crossing.island_id))
            self._refresh()

    def _follow_the_owner(self) -> None:
        """A halted game shows the inn, wherever the owner is: nothing moves on the island, and the books are here."""
        ctx = self.ctx
        if ctx.nav.bound_for:
            self._active.let_go()
            self.crossing, ctx.nav.bound_for = Crossing(ctx, ctx.nav.bound_for), ""
        if (self.game.is_away and not self.game.halted) != bool(self.island):
            ctx.nav.close()
            self.notices.lead_nowhere()
            self.island = None if self.island else IslandScreen(ctx, self.camera.screen, self._around.play_tune)
        self.panel.space = self._active.space

    def _gather_notices(self) -> None:
        for notice in self.game.history.notices(self._last_notice):
            self._last_notice = notice.number
            lead = None if self.island else partial(self.ctx.follow, notice)
            self.notices.add(notice.text, notice.severity != "info", lead, partial(self.ctx.orders.mark_read, notice))
            self._around.play_sound("alarm" if notice.severity == "critical" else "notice")

    def _read_world(self) -> None:
        """The game keeps the snapshot until something changes."""
        if not self.island:
            self.game.snapshot()

    def _show_world(self) -> None:
        if not self.island:
            self.scene.update(self.game.snapshot(), self.game.pacer.minute_progress_percent)

    def _show_overlay(self) -> None:
        if not self.island:
            self.inn.show_overlay()

    def _show_bars(self) -> None:
        ctx, kit, whole = self.ctx, self.kit, self._whole
        self._meters |= hud.meters_that_matter(ctx)
        paused = self.paused_by_player or self.game.halted
        self.bar.show(
            hud.top_bar(ctx, self._meters, paused, self._set_speed, self._skip, self._around.open_menu),
            whole,
            whole.width,
        )
        self._active.show_hud()
        text = self.game.top_bar().warning or self._why_paused or kit.say("bar.paused")
        banner = paused and Button(text, partial(self._set_speed, None), on=True)
        if skip := self.game.pacer.skip:
            along = Bar((self.game.minute - skip.start) * 100 // (skip.until - skip.start), height=6)
            banner = Button(
                Column(TextBlock(kit.say("bar.skipping"), bold=True, across=MIDDLE), along), self._skip, on=True
            )
        self.tray.show(Column(banner, self.notices.widgets(kit), gap=4), self._tray_space, self._tray_space.width)

    def _show_goals(self) -> None:
        # The game is ahead of the reader, and a new quest would give away lines that are still to come.
        if not (self.dialog.page and self.dialog.page.conversation):
            self._active.show_goals()

    def _show_panel(self) -> None:
        self.panel.show_sheet()
        if not self.island:
            self.inn.pointing.aim(self._pointer_in_world(), afresh=True)
            self.inn.show_tool()
        slow = self.ctx.nav.place and self.ctx.nav.place.panel in _SLOW_PANELS
        self._panel_task.every_ms = _SLOW_PANEL_MS if slow else _PANEL_MS

    def _pointer_in_world(self) -> Point | None:
        covered = self.dialog.page or self._desktop.pane_under(self.panes)
        return None if covered else self._desktop.pointer

    def _press(self, event: Event) -> bool:
        """Says whether more than the camera may have changed."""
        ctx, position = self.ctx, position_of(event)
        control = self._around.keymap().control_of(event, KeyContext.ISLAND if self.island else KeyContext.INN)
        key = _DIGITS.get(position, event.key)
        opens_a_panel = control in _OPENING_A_PANEL and key not in _DIALOG_KEYS
        if self.dialog.page and self.dialog.page.carry_on and opens_a_panel and not self.dialog.has_more_lines:
            # A page may well have told the player to press this.
            self.dialog.press(pygame.K_ESCAPE)
            self._catch_up()
        if self.dialog.page:
            if key == pygame.K_ESCAPE and not (self.dialog.page.carry_on or self.dialog.has_more_lines):
                self._around.open_menu()
            self.dialog.press(key)
            return True
        if key == pygame.K_ESCAPE:
            (self._skip if self.game.pacer.skip else ctx.nav.back if ctx.nav.trail else self._around.open_menu)()
            return True
        if control is Control.PAUSE:
            self._set_speed(None)
        elif control is Control.SKIP:
            self._skip()
        elif control is Control.SAVE:
            self.notices.flash(self._around.quick_save(), alarming=False)
        elif control in _SPEED_KEYS:
            self._set_speed(_SPEED_KEYS[control])
        elif control:
            self._active.press(control, position)
        return control is not None and control not in CAMERA_CONTROLS

    def _set_speed(self, speed: Speed | None) -> None:
        self._dialogs.recall_halt()
        self.game.pacer.skip, self._why_paused = None, ""
        self.paused_by_player = speed is None and not self.paused_by_player and not self.game.halted
        if speed:
            self.game.pacer.set_speed(speed)

    def _skip(self) -> None:
        """Starts a skip to morning, or pauses in the middle of one."""
        pacer = self.game.pacer
        if pacer.skip:
            self._set_speed(None)
        else:
            self._set_speed(pacer.speed)
            if not (self.game.halted or self.dialog.page):
                self.notices.drop(self._why_stopped)
                pacer.skip_to_morning()

    def _end_skip(self, stop: SkipEnd) -> None:
        """After a page the clock runs on. After a warning it stands, and the banner says why."""
        say, self.game.pacer.stopped = self.kit.say, None
        self._catch_up(stopped_itself=self.game.pacer.paused or stop.reason is EndReason.NOTICE)
        page, message = self.dialog.page, stop.message
        why = self.game.project(lambda _, words: words.say(message)) if message else page.title if page else ""
        if stop.reason is EndReason.MORNING:
            self.notices.flash(say("bar.skipped"), alarming=False)
        elif self.paused_by_player and why:
            self._why_paused = say("bar.skip_stopped", why=why)
        elif why:
            self._why_stopped = say("bar.skip_stopped", why=why)
            self.notices.add(self._why_stopped, alarming=False)
        self._show_bars()

    def _answer(self, refusal: str) -> None:
        self._around.play_sound("refuse" if refusal else "place" if self.ctx.nav.tool else "confirm")
        if refusal:
            self.notices.flash(refusal)
        else:
            self._around.note_order()


def _below_bar(kit: Kit, size: Size) -> Rect:
    height = kit.px(hud.BAR_HEIGHT - 4)
    return Rect(0, height, size[0], max(1, size[1] - height))
