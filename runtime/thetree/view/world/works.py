"""Building work and goods that lie about."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from thetree.projections.inn import CargoView, SiteView
from thetree.view.atlas import Atlas, Part, Picture
from thetree.view.world.camera import FLOOR_THICKNESS, area_of, foot_of
from thetree.view.world.fittings import add_fixture
from thetree.view.world.pieces import Depth, PieceGroup
from thetree.view.world.plan import RoomPlan
from thetree.view.world.rooms import Interior
from treeschema.kinds.fixture import Function
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Cell, Layer

STAGES = 10
"""How many times a site's picture changes before it is done."""
_PILE = ((0, 0), (1, 0), (-1, 0), (0.5, 1), (-0.5, 1), (0, 2))
"""Where each load is, in loads across and up."""
LARGEST_PILE = len(_PILE)
_PLAN_OPACITY = 110
_AROUND_A_CELL = (2 * CELL_WIDTH, CELL_HEIGHT)


def site(atlas: Atlas, work: SiteView, shown: Layer) -> PieceGroup:
    group, art, done = PieceGroup(atlas), atlas.scenery.works, work.progress_percent * STAGES // 100
    depth = Depth.WORKS if work.layer is shown else Depth.OTHER_LAYER
    if work.kind == "build":
        _add_rising_room(group, RoomPlan.around(work.cells, work.layer, work.sprite), done, work.layer is shown)
    for cell in work.cells:
        area = area_of(*cell)
        if work.kind == "dig":
            dug = area.move_to(height=area.height * done // STAGES)
            group.tile(Depth.HOLLOW, atlas.whole(atlas.scenery.ground.hollow), dug, area.topleft)
            group.stand(Depth.WORKS, art.digging, area.midbottom)
        elif work.function:
            if work.kind == "fixture":
                sketch = _faded(fixture_picture(atlas, work.function, work.layer, work.sprite))
                group.place(depth, [Part(sketch, 0, 0)], area.inflate(_AROUND_A_CELL).midbottom)
            group.stand(depth, art.stakes, (area.centerx, area.bottom - FLOOR_THICKNESS + 1))
        else:
            group.stand(depth, art.scaffold, area.midbottom)
    return group


def pile(atlas: Atlas, goods: CargoView, shown: Layer) -> PieceGroup:
    group, art, (x, bottom) = PieceGroup(atlas), atlas.scenery.works, foot_of(*goods.cell)
    depth, bottom = Depth.WORKS if goods.layer is shown else Depth.OTHER_LAYER, bottom - FLOOR_THICKNESS
    if goods.is_delivery:
        inwards = 1 if x <= 0 else -1
        group.stand(min(depth, Depth.CLUTTER), art.cart, (x + inwards * 2 * CELL_WIDTH, bottom), inwards < 0)
    load = atlas.whole(art.cargo, within=(CELL_WIDTH, CELL_WIDTH))
    width, height = load.size
    loads = [Part(load, round(across * (width - 1)), up * (height - 1)) for across, up in _PILE[: goods.stacks]]
    group.place(depth, loads, (x, bottom))
    return group


@lru_cache(maxsize=32)
def room_picture(atlas: Atlas, sprite: str | None, width: int, height: int) -> Picture:
    interior = Interior(atlas, RoomPlan(0, 0, width, height, Layer.FRONT, sprite))
    return Picture([interior.inside(in_use=True).flattened(interior.area)])


@lru_cache(maxsize=32)
def fixture_picture(atlas: Atlas, function: Function, layer: Layer, sprite: str | None) -> Picture:
    """Draws a fixture, with its cell in the middle."""
    group, cell = PieceGroup(atlas), (0, 0)
    add_fixture(group, function, layer, sprite, cell)
    return Picture([group.flattened(area_of(*cell).inflate(_AROUND_A_CELL))])


def area_around(cells: tuple[Cell, ...]) -> Rect:
    return RoomPlan.around(cells, Layer.FRONT, None).area


def _add_rising_room(group: PieceGroup, plan: RoomPlan, done: int, is_shown: bool) -> None:
    """A rising room starts as a faint plan, and fills in from the floor up."""
    picture, area = room_picture(group.atlas, plan.sprite, plan.width, plan.height), plan.area
    depth = Depth.WORKS if is_shown else Depth.OTHER_LAYER
    group.place(depth, [Part(_faded(picture), 0, 0)], area.midbottom)
    if is_shown:
        built = area.clip(area.move(0, area.height - area.height * done // STAGES))
        group.place(depth, [Part(picture, 0, 0)], area.midbottom, built)


@lru_cache(maxsize=64)
def _faded(picture: Picture) -> Picture:
    faint: Surface = picture.frames[0].copy()
    faint.fill((255, 255, 255, _PLAN_OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
    return Picture([faint])
