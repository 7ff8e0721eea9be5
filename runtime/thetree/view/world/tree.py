"""The tree: as tall as the inn, and as great as its rank."""

import math

from pygame import Rect

from thetree.projections.overlays import runs
from thetree.view.atlas import Atlas
from thetree.view.world.camera import FLOOR_THICKNESS, area_of
from thetree.view.world.pieces import Depth, PieceGroup
from thetree.view.world.plan import Plan
from treeschema.kinds.art import Tree
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH

_LOWEST_CROWN_FLOOR = 2
_BOUGH_INSET = 26
"""A bough thins to its tip this far inside its end."""
_TIP_DROP = 14
_CLUMP_SPACING = (92, 52)
_LIMB_SPACING = 5 * CELL_HEIGHT // 2


def trunk_top(plan: Plan) -> int:
    return -max(_LOWEST_CROWN_FLOOR, plan.top_floor) * CELL_HEIGHT - CELL_HEIGHT // 2


class TreeShape:
    """The tree's pieces, apart by what ornaments go on them."""

    def __init__(self, atlas: Atlas, art: Tree, plan: Plan) -> None:
        self._atlas, self._art, top = atlas, art, trunk_top(plan)
        self.roots, self.branches, self.trunk, self.crown = (PieceGroup(atlas) for _ in range(4))
        self.roots.hang(Depth.SOIL, art.roots, (0, 0))
        if not art.stages:
            self._spread_foliage(plan.reach * CELL_WIDTH, top)
        self._add_limbs(top)
        for x, y, length in runs(plan.world.boughs):
            self._add_bough(area_of(x, y, length), plan.world.trunk_half_width * CELL_WIDTH + CELL_WIDTH)
        self._add_trunk(plan.world.trunk_half_width * CELL_WIDTH + CELL_WIDTH // 2, top)
        self.crown.stand(Depth.TREE, art.crown, (0, top))

    def whole(self) -> PieceGroup:
        group = PieceGroup(self._atlas)
        for part in (self.roots, self.branches, self.trunk, self.crown):
            group.pieces += part.pieces
            group.lamps += part.lamps
        return group

    def _add_trunk(self, half: int, top: int) -> None:
        bark = self._atlas.whole(self._art.trunk)
        width = bark.size[0]
        # A trunk that is wider than its picture is several stems, with the middle one in front.
        for offset in [*range(half - width // 2, 0, -max(CELL_WIDTH, width * 2 // 3)), 0]:
            for left in sorted({-offset - width // 2, offset - width // 2}):
                self.trunk.tile(Depth.TREE, bark, Rect(left, top, width, -top), (left, 0))
        self.trunk.stand(Depth.TREE, self._art.foot, (0, 0))

    def _add_limbs(self, top: int) -> None:
        """They are counted from the ground, so that none moves when the inn grows taller."""
        if limb := self._art.limb:
            height, edge = self._atlas.whole(limb).size[1], self._atlas.whole(self._art.trunk).size[0] // 2
            for index, y in enumerate(range(-_LIMB_SPACING, top + height // 2, -_LIMB_SPACING)):
                leftwards, x = index % 2 == 1, edge - index * 5 % 3 * edge // 3
                self.branches.stand(Depth.SOIL, limb, (-x if leftwards else x, y), leftwards)

    def _add_bough(self, cells: Rect, trunk_reach: int) -> None:
        top, inset = cells.bottom - FLOOR_THICKNESS // 2, min(_BOUGH_INSET, cells.width // 2)
        # An end that meets the trunk runs on behind it.
        left = 0 if 0 <= cells.left <= trunk_reach else cells.left + inset
        right = 0 if -trunk_reach <= cells.right <= 0 else cells.right - inset
        for end, leftwards in ((left, True), (right, False)):
            if end:
                self.branches.stand(Depth.TREE, self._art.bough_tip, (end, top + _TIP_DROP), leftwards)
        bough = self._atlas.whole(self._art.bough)
        self.branches.tile(Depth.TREE, bough, Rect(left, top, right - left, bough.size[1]), (0, top))

    def _spread_foliage(self, reach: int, top: int) -> None:
        """A dome of leaves behind the crown, as wide as the inn."""
        art, (across, up) = self._art, _CLUMP_SPACING
        if reach <= self._atlas.whole(art.crown).size[0] // 2 + across // 2:
            return
        rows = 2 + min(4, reach // (2 * across) + 1)
        for row in reversed(range(rows)):
            clumps = round(reach * math.sqrt(1 - (row / rows) ** 2) / across)
            for index in sorted(range(-clumps, clumps + 1 - row % 2), key=abs, reverse=True):
                x = index * across + row % 2 * across // 2
                droop = 44 * x * x // (reach * reach) + (index * 7 + row * 5) % 4 * 6
                self.branches.stand(Depth.SOIL, art.foliage, (x, top - 76 - row * up + droop), (index + row) % 2 == 1)
