"""An island's pictures, with a stand-in for whatever has none."""

from functools import lru_cache

import pygame
from pygame import Surface

from thetree.view.atlas import Atlas, Picture, colour
from treeschema.kinds.art import Pose
from treeschema.kinds.expedition.creature import FigureSprites
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.units import TILE_PIXELS
from treeschema.registry import Registry

TILE = 16
"""In pixels of the art, in which the island is drawn before it is enlarged."""
FINENESS = TILE_PIXELS // TILE
"""The simulation's pixels to one of those."""

_LARGEST = (4 * TILE, 4 * TILE)
_SPECKS = ((3, 2), (11, 5), (6, 9), (13, 12), (2, 13))


def scatter(*numbers: int) -> int:
    """Sixteen bits that look random, and are the same for the same numbers."""
    bits = 0
    for number in numbers:
        bits = (bits ^ number) * 0x9E3779B1 % 2**32
        bits ^= bits >> 15
    return bits >> 8 & 0xFFFF


def frame_at(picture: Picture, variant: int, time_ms: int, pose: Pose = Pose.IDLE) -> Surface:
    """Picks a frame. With no animation the frames are variants. With one, neighbours are out of step."""
    if not picture.animations:
        return picture.frames[variant % len(picture.frames)]
    frames, frame_ms = picture.loop(pose)
    return frames[(time_ms // frame_ms + variant) % len(frames)]


def icon_of(atlas: Atlas, registry: Registry, island: Island, gear_id: str) -> str:
    return atlas.or_stand_in(registry.gear[gear_id].sprite, island.signs.gear)


class Art:
    def __init__(self, atlas: Atlas, registry: Registry, island: Island) -> None:
        self.atlas, self.registry, self.island = atlas, registry, island
        self.ground = lru_cache(None)(self._ground)
        self.lip = lru_cache(None)(self._lip)
        self.thing = lru_cache(None)(self._thing)
        self.tinted = lru_cache(None)(_tinted)
        self.faded = lru_cache(None)(_faded)
        self.turned = lru_cache(None)(_turned)
        self._stand_in = lru_cache(None)(self._make_stand_in)

    def figure(self, figure: FigureSprites | None, facing: tuple[int, int], digits: str = "ffffff") -> Picture:
        """`digits` is the colour of its stand-in."""
        if figure is None:
            return self._stand_in(digits)
        sprite_id = (figure.side if facing[0] else figure.up if facing[1] < 0 else None) or figure.down
        return self._own(sprite_id, flip=facing[0] < 0 and bool(figure.side)) or self._stand_in(digits)

    def gear(self, gear_id: str, side: int = TILE) -> Surface:
        return self.atlas.whole(icon_of(self.atlas, self.registry, self.island, gear_id), within=(side, side)).frame()

    def cracks(self, percent: int) -> Surface:
        frames = self.atlas.whole(self.island.signs.cracks, within=(TILE, TILE)).frames
        return frames[max(0, min(len(frames) - 1, percent * len(frames) // 100))]

    def _own(self, sprite_id: str | None, flip: bool = False) -> Picture | None:
        has_art = sprite_id and self.atlas.or_stand_in(sprite_id, "")
        return self.atlas.whole(sprite_id, flip, _LARGEST) if sprite_id and has_art else None

    def _ground(self, tile_id: str) -> Picture:
        """Opaque, and of exactly a tile's size."""
        tile = self.registry.tiles[tile_id]
        plain, own = Surface((TILE, TILE)), self._own(tile.sprite)
        plain.fill(colour(tile.colour))
        if own is None:
            for x, y in _SPECKS:
                plain.fill(colour(tile.colour).lerp("black", 0.12), (x, y, 2, 1))
            return Picture([plain])
        frames = [plain.copy() for _ in own.frames]
        for frame, drawn in zip(frames, own.frames, strict=True):
            frame.blit(pygame.transform.scale(drawn, (TILE, TILE)))
        return Picture(frames, own.animations)

    def _lip(self, tile_id: str, degrees: int, variant: int) -> Surface | None:
        if (own := self._own(self.registry.tiles[tile_id].edge_sprite)) is None:
            return None
        whole = Surface((TILE, TILE), pygame.SRCALPHA)
        whole.blit(own.frames[variant % len(own.frames)])
        return pygame.transform.rotate(whole, degrees)

    def _thing(self, tile_id: str, is_full: bool = False) -> Picture:
        tile = self.registry.tiles[tile_id]
        full = self._own(tile.produces.full_sprite) if is_full and tile.produces else None
        return full or self._own(tile.sprite) or self._stand_in(tile.colour)

    def _make_stand_in(self, digits: str) -> Picture:
        frame = self.atlas.whole(self.island.signs.tile, within=_LARGEST).frame()
        dyed = pygame.transform.grayscale(frame)
        dyed.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_ADD)
        dyed.fill(colour(digits), special_flags=pygame.BLEND_RGB_MULT)
        return Picture([dyed])


def _tinted(frame: Surface, added: tuple[int, int, int]) -> Surface:
    tinted = frame.copy()
    tinted.fill(added, special_flags=pygame.BLEND_RGB_ADD)
    return tinted


def _faded(frame: Surface) -> Surface:
    faded = frame.convert_alpha()
    faded.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


def _turned(frame: Surface, degrees: int, flip: bool = False) -> Surface:
    return pygame.transform.flip(pygame.transform.rotate(frame, degrees), flip, False)
