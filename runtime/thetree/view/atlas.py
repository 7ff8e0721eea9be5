"""Turns a bundle's sprites into surfaces, each when it is first wanted."""

import io
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface

from packschema.model import Mistake
from thetree.projections.looks import Variant
from treeschema.bundle import Bundle
from treeschema.kinds.art import Animation, Look, Palette, Pose, Scenery, Sprite
from treeschema.kinds.fixture import Fixture
from treeschema.kinds.legends import Legends
from treeschema.pixels import CLEAR, MAX_SHEET_HEIGHT, MAX_SHEET_WIDTH, grid_frames, png_size

Size = tuple[int, int]

_SMALLEST_SHEET = (96, 40)
_ANKLE_ROWS = 4


@lru_cache(1024)
def colour(digits: str) -> pygame.Color:
    """The colour is shared, so it must not be changed."""
    return pygame.Color(f"#{digits}")


def clear_surface(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def read_png(png: bytes) -> Surface | None:
    """Decodes a picture, or gives None if it is damaged or absurdly large: files may come from anyone."""
    try:
        png_size(png)
        return pygame.image.load(io.BytesIO(png), "png").convert_alpha()
    except (Mistake, pygame.error):
        return None


@dataclass(frozen=True, eq=False)
class Picture:
    """A sprite's own frames, without its props."""

    frames: list[Surface]
    animations: dict[Pose, Animation] = field(default_factory=dict)
    glow: int = 0

    @cached_property
    def size(self) -> Size:
        return self.frames[0].get_size()

    def frame(self, pose: Pose = Pose.IDLE, time_ms: int = 0) -> Surface:
        animation = self.animations.get(pose) or self.animations.get(Pose.IDLE)
        if animation is None:
            return self.frames[0]
        return self.frames[animation.frames[time_ms // animation.frame_ms % len(animation.frames)] - 1]

    def loop(self, pose: Pose) -> tuple[list[Surface], int]:
        """The frames in the order shown, and the milliseconds for each. A picture that stands still has one."""
        return self._loops.get(pose) or self._loops.get(Pose.IDLE) or (self.frames[:1], 1)

    @cached_property
    def _loops(self) -> dict[Pose, tuple[list[Surface], int]]:
        return {
            pose: ([self.frames[n - 1] for n in (it.frames if len(set(it.frames)) > 1 else it.frames[:1])], it.frame_ms)
            for pose, it in self.animations.items()
        }

    def shrunk(self, within: Size) -> "Picture":
        if self.size[0] <= within[0] and self.size[1] <= within[1]:
            return self
        fitted = self.frames[0].get_rect().fit((0, 0), within)
        size = max(1, fitted.width), max(1, fitted.height)
        return replace(self, frames=[pygame.transform.smoothscale(frame, size) for frame in self.frames])


@dataclass(frozen=True)
class Part:
    """A picture, placed by the middle of its foot, with y upwards."""

    picture: Picture
    x: int
    y: int
    in_front: bool = False


class Atlas:
    def __init__(self, bundle: Bundle) -> None:
        self.scenery = bundle.registry.only(Scenery)
        self.legends = bundle.registry.only(Legends)
        self.sprites = bundle.registry.all(Sprite)
        self.fixture_functions = {it.sprite: it.function for it in bundle.registry.all(Fixture).values() if it.sprite}
        """What each sprite that a fixture names is a picture of."""
        self._palettes = bundle.registry.all(Palette)
        self._assets = bundle.assets
        self._pictures: dict[tuple[str, bool], Picture | None] = {}
        self._parts: dict[tuple[str, bool], tuple[Part, ...]] = {}
        self._wholes: dict[tuple[str, bool, Size | None], Picture] = {}
        self._sheets: dict[tuple[Surface, Size], Surface] = {}
        self._picture_sheets: dict[Picture, Picture] = {}
        self._plains: dict[str, Picture] = {}
        self._outlines: dict[Surface, Rect] = {}
        self._crops: dict[tuple[Surface, Size, Size], Surface] = {}
        self._halves: dict[Picture, Picture] = {}

    def own(self, sprite_id: str, flip: bool = False) -> Picture | None:
        """Gives a sprite's own picture, or None if it is only props, or its file cannot be read."""
        key = sprite_id, flip
        if key not in self._pictures:
            self._pictures[key] = self._mirrored(sprite_id) if flip else self._decoded(Variant.parse(sprite_id))
        return self._pictures[key]

    def props(self, sprite_id: str, flip: bool = False) -> list[Part]:
        return [
            Part(picture, -prop.x if flip else prop.x, prop.y, prop.in_front)
            for prop in self.sprites[Variant.parse(sprite_id).sprite_id].props.values()
            if (picture := self.own(prop.sprite, prop.flip != flip))
        ]

    def parts(self, sprite_id: str, flip: bool = False) -> tuple[Part, ...]:
        key = sprite_id, flip
        if key not in self._parts:
            own = self.own(sprite_id, flip)
            self._parts[key] = *([Part(own, 0, 0)] if own else []), *self.props(sprite_id, flip)
        return self._parts[key]

    def whole(self, sprite_id: str, flip: bool = False, within: Size | None = None) -> Picture:
        """The sprite with its props held still on it, shrunk if it is larger than `within`."""
        key = sprite_id, flip, within
        if key not in self._wholes:
            own = self.own(sprite_id, flip) or Picture([clear_surface((1, 1))])
            props = self.props(sprite_id, flip)
            first = _flatten(own.frames[0], props)
            # Far-flung props could make every frame enormous.
            if len(own.frames) * first.width * first.height > MAX_SHEET_WIDTH * MAX_SHEET_HEIGHT:
                flat = Picture([first], glow=own.glow)
            else:
                flat = replace(own, frames=[first, *(_flatten(frame, props) for frame in own.frames[1:])])
            self._wholes[key] = flat.shrunk(within) if within else flat
        return self._wholes[key]

    def or_stand_in(self, sprite_id: str | None, stand_in: str) -> str:
        return sprite_id if sprite_id and (self.own(sprite_id) or self.props(sprite_id)) else stand_in

    def outline(self, frame: Surface) -> Rect:
        """The part of a frame that is not clear."""
        if frame not in self._outlines:
            self._outlines[frame] = frame.get_bounding_rect()
        return self._outlines[frame]

    def cropped(self, frame: Surface, crop: Rect) -> Surface:
        """A part of a frame, and the same surface each time."""
        key = frame, crop.topleft, crop.size
        if key not in self._crops:
            self._crops[key] = frame.subsurface(crop)
        return self._crops[key]

    def upper_half(self, tile: Picture) -> Picture:
        if tile not in self._halves:
            half = (0, 0, tile.size[0], (tile.size[1] + 1) // 2)
            self._halves[tile] = replace(tile, frames=[frame.subsurface(half) for frame in tile.frames])
        return self._halves[tile]

    def plain(self, digits: str) -> Picture:
        """A tile of one colour."""
        if digits not in self._plains:
            self._plains[digits] = Picture([clear_surface(_SMALLEST_SHEET)])
            self._plains[digits].frames[0].fill(colour(digits))
        return self._plains[digits]

    def sheet_of(self, tile: Picture) -> Picture:
        if tile not in self._picture_sheets:
            self._picture_sheets[tile] = replace(
                tile, frames=[self.repeated(it, _SMALLEST_SHEET) for it in tile.frames]
            )
        return self._picture_sheets[tile]

    def repeated(self, tile: Surface, at_least: Size) -> Surface:
        """Whole copies of a tile side by side, so that filling an area with a tiny one takes few blits."""
        if (tile, at_least) not in self._sheets:
            width, height = tile.get_size()
            across, down = -(-at_least[0] // width), -(-at_least[1] // height)
            sheet = clear_surface((across * width, down * height))
            sheet.fblits([(tile, (x * width, y * height)) for x in range(across) for y in range(down)])
            self._sheets[tile, at_least] = sheet
        return self._sheets[tile, at_least]

    def _decoded(self, variant: Variant) -> Picture | None:
        sprite = self.sprites[variant.sprite_id]
        return Picture(frames, sprite.animations, sprite.glow) if (frames := self._frames(sprite, variant)) else None

    def _mirrored(self, sprite_id: str) -> Picture | None:
        own = self.own(sprite_id)
        return own and replace(own, frames=[pygame.transform.flip(frame, True, False) for frame in own.frames])

    def _frames(self, sprite: Sprite, variant: Variant) -> list[Surface]:
        if sprite.pixels and sprite.palette:
            palette, frames = self._palettes[sprite.palette], grid_frames(sprite.pixels)
            colours = {key: bytes(colour(digits)).decode("latin-1") for key, digits in palette.colours.items()}
            if variant.look:
                frames = _in_look(frames, sprite, palette.looks[variant.look], variant.picks)
            return [_paint(rows, colours) for rows in frames]
        return _cut(self._assets[sprite.image], sprite.image_frames) if sprite.image else []


def _in_look(frames: list[list[str]], sprite: Sprite, look: Look, picks: tuple[int, ...]) -> list[list[str]]:
    for options, pick in zip(look.features.values(), picks, strict=True):
        swaps = str.maketrans(options[pick])
        frames = [[row.translate(swaps) for row in rows] for rows in frames]
    lying = {n for pose, it in sprite.animations.items() if pose in (Pose.SLEEP, Pose.BATHE) for n in it.frames}
    return [rows if n in lying else _shortened(rows, look.shorter_by) for n, rows in enumerate(frames, 1)]


def _shortened(rows: list[str], by: int) -> list[str]:
    """Clear rows go on top, so that all the frames stay one size."""
    kept = rows[: -_ANKLE_ROWS - by] + rows[-_ANKLE_ROWS:]
    return [CLEAR * len(rows[0])] * (len(rows) - len(kept)) + kept


def _paint(rows: list[str], colours: dict[str, str]) -> Surface:
    """Each colour is its four bytes as characters, so that one translation does every pixel."""
    keys = "".join(rows)
    pixels = keys.translate({ord(key): colours.get(key, "\0" * 4) for key in set(keys)}).encode("latin-1")
    return pygame.image.frombytes(pixels, (len(rows[0]), len(rows)), "RGBA").convert_alpha()


def _cut(png: bytes, count: int) -> list[Surface]:
    if not (sheet := read_png(png)):
        return []
    width = sheet.width // count
    return [sheet.subsurface(index * width, 0, width, sheet.height) for index in range(count)] if width else []


def _flatten(frame: Surface, props: list[Part]) -> Surface:
    if not props:
        return frame
    layers = [(frame, frame.get_rect(midbottom=(0, 0)))]
    layers += [(part.picture.frame(), part.picture.frame().get_rect(midbottom=(part.x, -part.y))) for part in props]
    bounds = layers[0][1].unionall([place for _, place in layers])
    flat = clear_surface(bounds.size)
    flat.fblits([(layer, (place.x - bounds.x, place.y - bounds.y)) for layer, place in layers])
    return flat
