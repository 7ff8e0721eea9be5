"""The earth, the tree, and the edge of the map."""

import math

from pygame import Rect

from thetree.projections.overlays import runs
from thetree.view.atlas import Atlas
from thetree.view.world.camera import FLOOR_THICKNESS, area_of
from thetree.view.world.pieces import Depth, PieceGroup
from thetree.view.world.plan import Plan
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Bounds

_LOWEST_CROWN_FLOOR = 2
_BOUGH_INSET = 26
"""A bough thins to its tip this far inside its end."""
_TIP_DROP = 14
_CLUMP_SPACING = (92, 52)
_DASH = 6


def earth(atlas: Atlas, area: Rect) -> PieceGroup:
    """The earth has no end, so this is the part of it in an area."""
    group, ground, top = PieceGroup(atlas), atlas.scenery.ground, 0
    for number, stratum in enumerate(ground.strata.values(), 1):
        depth = max(0, area.bottom - top) if number == len(ground.strata) else stratum.floors * CELL_HEIGHT
        group.tile(Depth.SOIL, atlas.whole(stratum.sprite), area.clip(area.x, top, area.width, depth), (0, top))
        top += depth
    meadow, turf = atlas.whole(ground.meadow), atlas.whole(ground.turf)
    for depth, band, top in ((Depth.SOIL, meadow, -meadow.size[1]), (Depth.TREE, turf, 0)):
        group.tile(depth, band, area.clip(area.x, top, area.width, band.size[1]), (0, top))
    return group


def trunk_top(plan: Plan) -> int:
    return -max(_LOWEST_CROWN_FLOOR, plan.top_floor) * CELL_HEIGHT - CELL_HEIGHT // 2


def tree(atlas: Atlas, plan: Plan) -> PieceGroup:
    group, art, top = PieceGroup(atlas), atlas.scenery.tree, trunk_top(plan)
    group.hang(Depth.SOIL, art.roots, (0, 0))
    _spread_foliage(group, plan.reach * CELL_WIDTH, top)
    for x, y, length in runs(plan.world.boughs):
        _add_bough(group, area_of(x, y, length), plan.world.trunk_half_width * CELL_WIDTH + CELL_WIDTH)
    trunk = atlas.whole(art.trunk)
    width, half = trunk.size[0], plan.world.trunk_half_width * CELL_WIDTH + CELL_WIDTH // 2
    # A trunk that is wider than its picture is several stems, with the middle one in front.
    for offset in [*range(half - width // 2, 0, -max(CELL_WIDTH, width * 2 // 3)), 0]:
        for left in sorted({-offset - width // 2, offset - width // 2}):
            group.tile(Depth.TREE, trunk, Rect(left, top, width, -top), (left, 0))
    group.stand(Depth.TREE, art.foot, (0, 0))
    group.stand(Depth.TREE, art.crown, (0, top))
    return group


def area_within(bounds: Bounds) -> Rect:
    return area_of(-bounds.half_width, -bounds.depth, 2 * bounds.half_width + 1, bounds.depth + bounds.top + 1)


def boundary(atlas: Atlas, bounds: Bounds) -> PieceGroup:
    """A marker at each side, and dashes all round."""
    group, area = PieceGroup(atlas), area_within(bounds)
    dash = atlas.plain(atlas.scenery.theme.bar_ink[:6] + "70")
    for x in (area.left - 1, area.right):
        for y in range(area.top, area.bottom - _DASH, 2 * _DASH):
            group.tile(Depth.SOIL, dash, Rect(x, y, 1, _DASH), (x, y))
        group.stand(Depth.HOLLOW, atlas.scenery.works.boundary, (x, 1), x < 0)
    for y in (area.top - 1, area.bottom) if bounds.depth else (area.top - 1,):
        for x in range(area.left, area.right, 2 * _DASH):
            group.tile(Depth.SOIL, dash, Rect(x, y, _DASH, 1), (x, y))
    return group


def _add_bough(group: PieceGroup, cells: Rect, trunk_reach: int) -> None:
    art, top = group.atlas.scenery.tree, cells.bottom - FLOOR_THICKNESS // 2
    inset = min(_BOUGH_INSET, cells.width // 2)
    # An end that meets the trunk runs on behind it.
    left = 0 if 0 <= cells.left <= trunk_reach else cells.left + inset
    right = 0 if -trunk_reach <= cells.right <= 0 else cells.right - inset
    for end, leftwards in ((left, True), (right, False)):
        if end:
            group.stand(Depth.TREE, art.bough_tip, (end, top + _TIP_DROP), leftwards)
    bough = group.atlas.whole(art.bough)
    group.tile(Depth.TREE, bough, Rect(left, top, right - left, bough.size[1]), (0, top))


def _spread_foliage(group: PieceGroup, reach: int, top: int) -> None:
    """A dome of leaves behind the crown, as wide as the inn."""
    art, (across, up) = group.atlas.scenery.tree, _CLUMP_SPACING
    if reach <= group.atlas.whole(art.crown).size[0] // 2 + across // 2:
        return
    rows = 2 + min(4, reach // (2 * across) + 1)
    for row in reversed(range(rows)):
        clumps = round(reach * math.sqrt(1 - (row / rows) ** 2) / across)
        for index in sorted(range(-clumps, clumps + 1 - row % 2), key=abs, reverse=True):
            x = index * across + row % 2 * across // 2
            droop = 44 * x * x // (reach * reach) + (index * 7 + row * 5) % 4 * 6
            group.stand(Depth.SOIL, art.foliage, (x, top - 76 - row * up + droop), (index + row) % 2 == 1)
