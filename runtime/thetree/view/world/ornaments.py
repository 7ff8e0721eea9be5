"""What the story hangs on the tree, and what drifts through the air."""

import math
from collections.abc import Sequence
from zlib import crc32

from thetree.view.atlas import Atlas
from thetree.view.world.camera import area_of
from thetree.view.world.canvas import Canvas
from thetree.view.world.lighting import Lighting
from thetree.view.world.pieces import Depth, Piece, PieceGroup
from thetree.view.world.plan import Plan
from thetree.view.world.tree import TreeShape
from treeschema.kinds.art import Ornament

_MOST_SCATTERED = 6000
"""Places that are tried for one ornament. On a tree that would have more, they lie further apart."""
_LARGEST_MOTE = (24, 24)
_MS_PER_PIXEL = 60
_SWAY = 9


def on_tree(atlas: Atlas, tree: TreeShape, ornaments: Sequence[Ornament]) -> PieceGroup:
    group = PieceGroup(atlas)
    for it in ornaments:
        _scatter(group, it.roots, it.spacing, tree.roots.pieces)
        _scatter(group, it.crown, it.spacing, tree.branches.pieces + tree.crown.pieces)
    return group


def garlands(atlas: Atlas, plan: Plan, ornaments: Sequence[Ornament]) -> PieceGroup:
    group, aloft = PieceGroup(atlas), sorted(cell for cell in plan.floors | plan.world.boughs if cell[1] > 0)
    for it in ornaments:
        for cell in aloft if it.garland else ():
            group.hang(Depth.WORKS, it.garland or "", area_of(*cell).midbottom)
        for cell in sorted(plan.world.excavated) if it.cellar_garland else ():
            group.hang(Depth.WORKS, it.cellar_garland or "", area_of(*cell).midtop)
    return group


def draw_drift(canvas: Canvas, sprite_id: str, lit_by: Lighting, spacing: int, *, rising: bool = False) -> None:
    """Draws one mote to each square of the air. The night does not dim one that glows."""
    picture, view = canvas.atlas.whole(sprite_id, within=_LARGEST_MOTE), canvas.view
    lit, (frames, frame_ms) = lit_by.under(0xFFFFFF if picture.glow else 0), picture.loop(canvas.pose)
    blits, now = [], canvas.time_ms
    for column in range(view.left // spacing - 1, view.right // spacing + 1):
        moved = now * (4 + _noise(column, 0) % 4) // (5 * _MS_PER_PIXEL) * (-1 if rising else 1)
        for row in range((view.top - moved) // spacing - 1, (min(0, view.bottom) - moved) // spacing + 1):
            noise = _noise(column, row)
            x = column * spacing + noise % spacing + round(_SWAY * math.sin(now / 900 + noise % 7))
            if (y := row * spacing + (noise >> 12) % spacing + moved) < -picture.size[1]:
                blits.append((lit[frames[(now // frame_ms + noise) % len(frames)]], (x - view.x, y - view.y)))
    canvas.surface.fblits(blits)


def _scatter(group: PieceGroup, sprites: Sequence[str], spacing: int, over: list[Piece]) -> None:
    if not (sprites and over):
        return
    areas = [piece.area for piece in over]
    spacing = max(spacing, math.isqrt(sum(it.width * it.height for it in areas) // _MOST_SCATTERED))
    taken: dict[tuple[int, int], tuple[int, int, int]] = {}
    for piece in over:
        area, frame = piece.area, piece.picture.frame()
        for row in range(area.top // spacing, area.bottom // spacing + 1):
            for column in range(area.left // spacing, area.right // spacing + 1):
                noise, loose = _noise(column, row), spacing * 3 // 4
                x, y = column * spacing + noise % loose, row * spacing + (noise >> 12) % loose
                if area.collidepoint(x, y) and frame.get_at((x - piece.corner[0], y - piece.corner[1])).a:
                    taken[row, column] = x, y, noise >> 20
    for _, (x, y, noise) in sorted(taken.items()):
        sprite_id = sprites[noise // 2 % len(sprites)]
        group.stand(Depth.ORNAMENT, sprite_id, (x, y + group.atlas.whole(sprite_id).size[1] // 2), noise % 2 == 1)


def _noise(column: int, row: int) -> int:
    # The checksum alone is linear, which shows as a pattern.
    return crc32(b"%d %d" % (column, row)) * 2654435761 >> 16 & 0xFFFFFFFF
