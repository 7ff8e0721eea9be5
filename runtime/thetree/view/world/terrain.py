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


def edges(bounds: Bounds) -> dict[str, Rect]:
    """The lines, one pixel thick, that lie around the map. One with no cellars has none at the bottom."""
    area = area_within(bounds)
    return {
        "left": Rect(area.left - 1, area.top, 1, area.height),
        "right": Rect(area.right, area.top, 1, area.height),
        "top": Rect(area.left, area.top - 1, area.width, 1),
        "bottom": Rect(area.left, area.bottom, area.width, 1) if bounds.depth else Rect(),
    }


def boundary(atlas: Atlas, edge: Rect) -> PieceGroup:
    """Dashes along an edge, and a marker if it is at a side."""
    group, dash = PieceGroup(atlas), atlas.plain(atlas.scenery.theme.bar_ink[:6] + "70")
    if edge.width == 1:
        for y in range(edge.top, edge.bottom - _DASH, 2 * _DASH):
            group.tile(Depth.SOIL, dash, Rect(edge.x, y, 1, _DASH), (edge.x, y))
        group.stand(Depth.HOLLOW, atlas.scenery.works.boundary, (edge.x, 1), edge.x < 0)
    else:
        for x in range(edge.left, edge.right, 2 * _DASH):
            group.tile(Depth.SOIL, dash, Rect(x, edge.y, _DASH, 1), (x, edge.y))
    return group
