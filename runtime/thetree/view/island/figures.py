"""The owner and the creatures: how each stands, walks, works, swims and sleeps."""

import pygame
from pygame import Rect, Surface

from thetree.projections.island import CreatureView, MapPoint, OwnerView
from thetree.view.atlas import clear_surface
from thetree.view.island.art import FINENESS, TILE, Art
from thetree.view.island.camera import IslandCamera, Point
from thetree.view.island.pieces import IslandPiece
from treeschema.kinds.art import Pose
from treeschema.kinds.expedition.creature import Build

_HURT, _STRUCK = (170, 20, 20), (130, 130, 130)
_FOAM = (255, 255, 255, 190)
_SUNKEN_PERCENT = 40
_RIPPLE_MS = 320
_SMALL_GEAR = 9
_GRIPS = {
    (1, 0): ((7, -10, 0), (10, -18, 0), (11, -4, -90)),
    (0, 1): ((9, -11, 0), (9, -18, 0), (-1, -2, 180)),
    (0, -1): ((9, -11, 0), (9, -18, 0), (2, -19, 90)),
}
"""By facing: where the middle of a tool is from the foot, and its turn, when it is carried, raised and struck with."""


def foot_of(camera: IslandCamera, at: MapPoint, body: Build) -> Point:
    x, y = camera.local(at)
    return x, y + body.height // (2 * FINENESS)


def creature(
    art: Art, camera: IslandCamera, it: CreatureView, at: MapPoint, time_ms: int, is_struck: bool
) -> IslandPiece:
    kind = art.registry.creatures[it.definition_id]
    figure = (it.is_shorn and kind.fleece and kind.fleece.shorn_figure) or kind.figure
    pose = Pose.WALK if it.is_walking else Pose.WORK if it.is_striking else Pose.IDLE
    image = art.figure(figure, it.facing, kind.colour).frame(pose, time_ms)
    foot = foot_of(camera, at, kind.body)
    return IslandPiece(
        foot[1], art.tinted(image, _STRUCK) if is_struck else image, image.get_rect(midbottom=foot), it.at
    )


def owner(
    art: Art, camera: IslandCamera, it: OwnerView, at: MapPoint, time_ms: int, work_ms: int, is_hurt: bool
) -> list[IslandPiece]:
    """The body comes first. `work_ms` is how long the hand has been at work."""
    explorer = art.island.explorer
    foot = foot_of(camera, at, explorer.body)
    if it.is_asleep or it.is_down:
        return [_lying(art, camera.area_of(it.bed).midbottom if it.bed else foot, it, time_ms)]
    picture = art.figure(explorer.figure, it.facing)
    strokes, stroke_ms = picture.loop(Pose.WORK)
    # A blow lands as the button goes down, so the work starts with its last frame.
    stroke = (work_ms // stroke_ms - 1) % len(strokes)
    image = strokes[stroke] if it.is_working else picture.frame(Pose.WALK if it.is_walking else Pose.IDLE, time_ms)
    image = art.tinted(image, _HURT) if is_hurt else image
    if it.is_swimming:
        image = _swimming(image, time_ms)
        return [IslandPiece(foot[1], image, image.get_rect(midbottom=(foot[0], foot[1] - 2)))]
    body = IslandPiece(foot[1], image, image.get_rect(midbottom=foot))
    return [body, _in_hand(art, it, foot, 1 + min(1, stroke) if it.is_working else 0)] if it.held_id else [body]


def _lying(art: Art, foot: Point, it: OwnerView, time_ms: int) -> IslandPiece:
    picture = art.figure(art.island.explorer.figure, (0, 1))
    image = art.turned(picture.frame(), 90) if it.is_down else picture.frame(Pose.SLEEP, time_ms)
    return IslandPiece(foot[1] + 0.5, image, image.get_rect(midbottom=foot))


def _swimming(frame: Surface, time_ms: int) -> Surface:
    above, swell = max(1, frame.height * (100 - _SUNKEN_PERCENT) // 100), time_ms // _RIPPLE_MS % 2
    image = clear_surface((frame.width + 4, above + 3))
    pygame.draw.ellipse(image, _FOAM, Rect(swell, above - 4, image.width - 2 * swell, 7), 1)
    image.blit(frame, (2, swell), (0, 0, frame.width, above - swell))
    return image


def _in_hand(art: Art, it: OwnerView, foot: Point, grip: int) -> IslandPiece:
    gear, is_left, is_away = art.registry.gear[it.held_id], it.facing[0] < 0, not it.facing[0] and it.facing[1] < 0
    x, y, degrees = _GRIPS[(1, 0) if it.facing[0] else (0, -1) if is_away else (0, 1)][grip]
    has_handle = gear.tool or gear.weapon or gear.light_radius
    if not has_handle:
        x, y, degrees = x * 2 // 3, y * 3 // 4, 0
    image = art.turned(art.gear(it.held_id, TILE if has_handle else _SMALL_GEAR), degrees, is_left)
    area = image.get_rect(center=(foot[0] + (-x if is_left else x), foot[1] + y))
    return IslandPiece(foot[1] + (-0.25 if is_away else 0.25), image, area)
