"""What shows for a moment and is heard: chips, arcs, flashes and the figures of a blow."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Color, Surface, Vector2

from thetree.projections.island import CueKind, CueView, IslandView, MapPoint
from thetree.view.atlas import colour
from thetree.view.island.art import FINENESS, Art, scatter
from thetree.view.island.camera import IslandCamera
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import BODY
from treeschema.kinds.expedition.gear import Arc

_GRAVITY = 200
"""Pixels a second, each second."""
_DRAG, _DRAG_MS = 0.88, 1000 / 60
_LIFE_MS = (350, 650)
_SPEEDS = (90, 220)
_CHIPS = {CueKind.STROKE: 3, CueKind.BROKEN: 14, CueKind.PLACED: 6, CueKind.HIT: 7, CueKind.VANQUISHED: 18}
_MOST_CHIPS, _MOST_FIGURES = 400, 12
_FLASH_MS, _SWEEP_MS, _FIGURE_MS = 180, 200, 700
_PAIN, _STEEL = "ff5a4a", "ffffff"


@dataclass(slots=True)
class Chip:
    at: Vector2
    velocity: Vector2
    colour: Color
    left_ms: int


class Effects:
    def __init__(self, art: Art, play_tune: Callable[[str], None]) -> None:
        self.chips: deque[Chip] = deque(maxlen=_MOST_CHIPS)
        self._art, self._play_tune = art, play_tune
        self._now_ms = 0
        self._flashes: dict[str, int] = {}
        self._sweep: tuple[int, Arc, float] | None = None
        self._figures: deque[tuple[int, MapPoint, int, str]] = deque(maxlen=_MOST_FIGURES)

    def is_flashing(self, creature_id: str = "") -> bool:
        """Says whether a creature is flashing or, with no ID, the owner."""
        return creature_id in self._flashes

    def take(self, cues: list[CueView], island: IslandView) -> None:
        for cue in cues:
            self._show(cue, island)
        for tune in dict.fromkeys(filter(None, map(self._tune_of, cues))):
            self._play_tune(tune)

    def age(self, elapsed_ms: int) -> None:
        self._now_ms += elapsed_ms
        self._flashes = {key: until for key, until in self._flashes.items() if until > self._now_ms}
        for chip in self.chips:
            chip.left_ms -= elapsed_ms
            chip.velocity.y += _GRAVITY * elapsed_ms / 1000
            chip.velocity *= _DRAG ** (elapsed_ms / _DRAG_MS)
            chip.at += chip.velocity * elapsed_ms / 1000
        self.chips = deque((it for it in self.chips if it.left_ms > 0), _MOST_CHIPS)

    def draw_chips(self, canvas: Surface, camera: IslandCamera) -> None:
        for chip in self.chips:
            side = 2 if chip.left_ms > _LIFE_MS[0] // 2 else 1
            pygame.draw.rect(canvas, chip.colour, (camera.local((chip.at.x, chip.at.y)), (side, side)))

    def draw_sweep(self, canvas: Surface, camera: IslandCamera, owner: MapPoint) -> None:
        """A crescent whose head crosses the arc, and whose tail then catches up."""
        if not self._sweep or (done := (self._now_ms - self._sweep[0]) / _SWEEP_MS) >= 1:
            return
        (_, arc, aim), middle = self._sweep, Vector2(camera.local(owner))
        tail, head, steps = max(0, 2 * done - 1), min(1, 0.35 + 2 * done), range(13)
        angles = [aim + arc.degrees * (2 * (tail + (head - tail) * step / steps[-1]) - 1) for step in steps]
        rim = [Vector2(arc.radius / FINENESS, 0).rotate(angle) for angle in angles]
        inner = [it * (1 - 0.22 * math.sin(math.pi * (step / steps[-1]) ** 2)) for step, it in enumerate(rim)]
        pygame.draw.polygon(canvas, colour(_STEEL), [middle + it for it in (*rim, *reversed(inner))])

    def draw_figures(self, surface: Surface, camera: IslandCamera, kit: Kit) -> None:
        for since, at, count, ink in self._figures:
            if (done := (self._now_ms - since) / _FIGURE_MS) < 1:
                x, y = camera.to_screen((at[0], at[1] - 58 - 22 * done))
                for digits, drop in ((kit.theme.ink, kit.pixel), (ink, 0)):
                    block = kit.type.block(kit.numbers.whole(count), kit.px(BODY + 2), digits, surface.width, True, 1)
                    block.draw(surface, pygame.Rect(x + drop, y + drop, 0, 0), 0.5)

    def _show(self, cue: CueView, island: IslandView) -> None:
        registry, now = self._art.registry, self._now_ms
        subject = registry.tiles.get(cue.subject_id) or registry.creatures.get(cue.subject_id)
        if subject and cue.kind in _CHIPS:
            self._burst(cue, subject.colour, _CHIPS[cue.kind])
        match cue.kind:
            case CueKind.HIT:
                self._flashes |= {it.id: now + _FLASH_MS for it in island.creatures if it.id == cue.creature_id}
                self._figures.append((now, cue.at, cue.count, _STEEL))
            case CueKind.HURT:
                self._flashes[""] = now + _FLASH_MS
                self._burst(cue, _PAIN, _CHIPS[CueKind.HIT])
                self._figures.append((now, cue.at, -cue.count, _PAIN))
            case CueKind.SWING if (gear := registry.gear.get(cue.subject_id)) and gear.weapon and gear.weapon.arc:
                way = (Vector2(cue.at) - island.owner.at) or Vector2(island.owner.facing)
                self._sweep = now, gear.weapon.arc, way.as_polar()[1]

    def _burst(self, cue: CueView, digits: str, count: int) -> None:
        for index in range(count):
            turn, speed, life = (scatter(cue.number, index, salt) / 0xFFFF for salt in range(3))
            velocity = Vector2(pygame.math.lerp(*_SPEEDS, speed), 0).rotate(360 * turn) - (0, _SPEEDS[0] / 2)
            shade = colour(digits).lerp("white" if index % 2 else "black", 0.25)
            self.chips.append(Chip(Vector2(cue.at), velocity, shade, round(pygame.math.lerp(*_LIFE_MS, life))))

    def _tune_of(self, cue: CueView) -> str | None:
        sounds, registry = self._art.island.sounds, self._art.registry
        match cue.kind:
            case CueKind.STROKE | CueKind.BROKEN:
                mining = registry.tiles[cue.subject_id].mining
                return mining.sound if mining else None
            case CueKind.HURT if cue.subject_id:
                attack = registry.creatures[cue.subject_id].attack
                return (attack and attack.sound) or sounds.hurt
        return {
            CueKind.PLACED: sounds.place,
            CueKind.SWING: sounds.swing,
            CueKind.HIT: sounds.hit,
            CueKind.HURT: sounds.hurt,
            CueKind.GAINED: sounds.pickup,
            CueKind.LOOTED: sounds.pickup,
            CueKind.ATE: sounds.eat,
            CueKind.NIGHTFALL: sounds.nightfall,
        }.get(cue.kind)
