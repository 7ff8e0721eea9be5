"""The earth, and the edge of the map."""

from pygame import Rect

from thetree.view.atlas import Atlas
from thetree.view.world.camera import area_of
from thetree.view.world.pieces import Depth, PieceGroup
from treeschema.pixels import CELL_HEIGHT
from treeschema.places import Bounds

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
