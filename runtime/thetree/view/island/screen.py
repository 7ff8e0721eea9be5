"""The island's half of the game's screen. The top bar, dialogs, notices and the open panel are shared."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect, Surface

from thetree.projections import expedition
from thetree.projections import island as projection
from thetree.projections.expedition import Usage
from thetree.projections.island import IslandView
from thetree.view.island import hud
from thetree.view.island.art import Art
from thetree.view.island.camera import IslandCamera, Point
from thetree.view.island.controls import IslandControls
from thetree.view.island.gear import Kitbag
from thetree.view.island.minimap import IslandMinimap
from thetree.view.island.scene import IslandRenderer
from thetree.view.island.toasts import Toasts
from thetree.view.island.window_pointer import WindowPointer
from thetree.view.keymap import WAYS
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.ui.kit import sentence
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import Column
from treeschema.commands import Interact, Payload, SelectSlot
from treeschema.controls import SLOTS, Control

_ASKS = {Usage.STATION: Panel.CRAFTS, Usage.BOAT: Panel.HOMECOMING}
_MARGIN, _SLIP_WIDTH, _GAIN_WIDTH, _PROMPT_WIDTH = 8, 240, 200, 640


class IslandScreen:
    def __init__(self, ctx: PanelContext, below_bar: Rect, play_tune: Callable[[str], None]) -> None:
        self._ctx, self._game, self._bag = ctx, ctx.game, Kitbag(ctx)
        art = Art(ctx.kit.atlas, self._bag.registry, self._bag.island)
        self.scene = IslandRenderer(art, below_bar, self._look(), play_tune)
        self.toasts = Toasts()
        self._controls = IslandControls(self._game, self.scene, self._give)
        self._in_window = WindowPointer(ctx, self._bag)
        self._last_cue = max((it.number for it in self._game.project(projection.cues, 0)), default=0)
        self._shown: object = None
        self.fit(below_bar)

    def fit(self, below_bar: Rect) -> None:
        kit, scene = self._ctx.kit, self.scene
        self._whole, view = below_bar, below_bar.move_to(height=max(1, below_bar.height - kit.px(hud.BAR_HEIGHT)))
        self.space = view.inflate(-2 * kit.px(_MARGIN), -2 * kit.px(_MARGIN))
        scene.camera = IslandCamera(view)
        scene.camera.follow(scene.places[""], scene.island)
        self.minimap = IslandMinimap(kit, scene.island, self._bag.island.signs.dock, self.space.bottomleft)
        self.bar, self.chest = Pane(kit, kit.theme.bar, (14, 0)), Pane(kit, kit.theme.page, (24, 18))
        self.prompt, self.words, self.gains, self.slips, self.quests = (Pane(kit) for _ in range(5))
        self._shown = None

    @property
    def panes(self) -> list[Pane]:
        """The panes that take the mouse. The rest let it through, so that no slip gets in the way of a blow."""
        return [self.prompt, self.bar]

    @property
    def slips_and_panes(self) -> list[Pane]:
        return [self.quests, self.slips, self.gains, self.chest, self.words, *self.panes]

    def handle(self, event: Event, pointer: Point | None, window: Pane) -> None:
        """`pointer` is None unless it is on the island itself."""
        ctx, hotbar = self._ctx, self._bag.island.explorer.hotbar
        self._in_window.handle(event, window)
        self._controls.note(event, pointer is not None and not ctx.nav.place)
        if event.type == pygame.MOUSEWHEEL and event.y and not ctx.nav.place:
            in_hand = self._game.project(expedition.pack_view).in_hand
            self._give(SelectSlot(slot=(in_hand + (1 if event.y < 0 else -1)) % hotbar))
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            # A click can be over within one frame.
            self._obey(pointer)

    def press(self, control: Control, position: str) -> None:
        ctx = self._ctx
        if control in WAYS:
            self._controls.walk(WAYS[control], position)
        elif control in hud.WINDOW_KEYS:
            ctx.nav.toggle(hud.WINDOW_KEYS[control])
        elif control is Control.USE:
            (ctx.nav.close if ctx.nav.place else self._use)()
        elif control in SLOTS[: self._bag.island.explorer.hotbar]:
            self._give(SelectSlot(slot=SLOTS.index(control)))

    def let_go(self) -> None:
        self._controls.let_go()
        self._obey(None)

    def update(self, elapsed_ms: int, pointer: Point | None) -> None:
        game, scene = self._game, self.scene
        scene.update(self._look(), game.pacer.substep_progress_percent, 0 if game.pacer.paused else elapsed_ms)
        self._obey(pointer)
        self.toasts.age(elapsed_ms)
        if cues := game.project(projection.cues, self._last_cue):
            self._last_cue = cues[-1].number
            scene.effects.take(cues, scene.island)
            self.toasts.take(cues)
        if (shown := (scene.island.now_ms, self._last_cue)) != self._shown or game.pacer.paused:
            self._shown = shown
            self.show_hud()

    def draw(self, surface: Surface) -> None:
        self.scene.draw(surface, self._ctx.kit)
        self.minimap.draw(surface, self.scene.island)
        for pane in self.slips_and_panes:
            pane.draw(surface)

    def draw_lifted(self, surface: Surface, pointer: Point | None) -> None:
        self._in_window.draw(surface, pointer)

    def show_hud(self) -> None:
        ctx, bag, space, px = self._ctx, self._bag, self.space, self._ctx.kit.px
        owner, pack = self._look().owner, self._game.project(expedition.pack_view)
        self.bar.show(hud.bottom_bar(ctx, bag, owner, pack, self._give), self._whole, self._whole.width, (0, 1))
        chance = None if ctx.nav.place else self._game.project(expedition.prompt)
        prompt = hud.prompt(ctx, chance, self._use) if chance else None
        self.prompt.show(prompt, space, (prompt and prompt.own_width(ctx.kit)) or 0, (0.5, 1))
        above_prompt = space.move_to(height=space.height - px(44))
        self.words.show(Column(self.toasts.words(), gap=4), above_prompt, px(_PROMPT_WIDTH), (0.5, 1))
        self.gains.show(self.toasts.gains(bag), space, px(_GAIN_WIDTH), (1, 1))
        self.slips.show(hud.slips(ctx, bag, owner, pack), space, px(_SLIP_WIDTH), (1, 0))
        self.chest.show(self.toasts.chest(ctx, bag), space, px(_SLIP_WIDTH), (1, 0.4))

    def show_goals(self) -> None:
        above_map = self.space.move_to(height=max(1, self.minimap.area.top - self.space.top))
        self.quests.show(hud.quests(self._ctx), above_map, self._ctx.kit.px(_SLIP_WIDTH))

    def _look(self) -> IslandView:
        island = self._game.project(projection.scene)
        assert island
        return island

    def _obey(self, pointer: Point | None) -> None:
        if self._game.is_away:
            self._controls.obey(pointer, is_free=not (self._ctx.nav.place or self._game.pacer.paused))

    def _use(self) -> None:
        chance = self._game.project(expedition.prompt)
        if chance and chance.usage in _ASKS:
            self._ctx.nav.open(_ASKS[chance.usage])
        elif not self._game.pacer.paused:
            self._give(Interact())

    def _give(self, order: Payload) -> None:
        game = self._game
        if isinstance(order, SelectSlot) and order.slot == game.project(expedition.pack_view).in_hand:
            return
        if not (receipt := game.submit(order)).ok:
            self.toasts.tell(sentence(receipt.reason))
        self.scene.update(self._look(), game.pacer.substep_progress_percent, 0)
        self._shown = None
