"""Lays out a wing: a row of rooms along one floor, outwards from the trunk, with all that they stand on."""

from collections import Counter
from contextlib import suppress

from thetree.autopilot.groundwork import Catalogue, Draft, NoWayError
from thetree.autopilot.siting import Site
from thetree.game import Game
from thetree.projections.ground import Ground, ground, lacking_back_ways
from treeschema.commands import BuildFacility
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.kinds.strategy import Wing
from treeschema.space import Cell, Layer, Shape, rectangle


def missing_rooms(rooms: list[tuple[str, Cell]], wing: Wing) -> list[str]:
    """Lists the wing's rooms that are neither built nor ordered on its floor and side, in its order."""
    there = Counter(key for key, (x, y) in rooms if y == wing.y and (x < 0) == (wing.x < 0))
    missing = []
    for key in wing.rooms:
        there[key] -= 1
        if there[key] < 0:
            missing.append(key)
    return missing


def site_in(game: Game, wing: Wing, facility_id: str) -> Site | None:
    """Drafts a room at the first free place in the wing. Locks and the inn's purse are the caller's to mind."""
    content, site = game.bundle.registry, game.project(ground, for_staff=True)
    room, outwards = content.facilities[facility_id], -1 if wing.x < 0 else 1
    # A door on the side of the trunk saves its guests the length of the room.
    shapes = (
        (min(room.rotations, key=lambda it: abs(room.shape_at(x, wing.y, it).doors[0][0])), x)
        for near in range(wing.x, outwards * (site.bounds.half_width + 1), outwards)
        for x in [near if outwards > 0 else near - room.footprint.width + 1]
    )
    for rotation, x in shapes:
        if _is_free(site, room, shape := room.shape_at(x, wing.y, rotation)):
            try:
                draft = _draft(Draft(Catalogue(content, site)), room, shape)
            except NoWayError:
                return None
            orders = (*draft.orders, BuildFacility(facility=facility_id, x=x, y=wing.y, rotation=rotation))
            return Site(orders, draft.gold + room.build_gold, draft.materials + room.build_materials)
    return None


def next_back_way(game: Game) -> Site | None:
    """Drafts the back corridor and staff door of one room that needs them and has none on order."""
    if not (cells := game.project(lacking_back_ways)):
        return None
    catalogue = Catalogue(game.bundle.registry, game.project(ground, for_staff=True))
    for cell in cells:
        with suppress(NoWayError):
            _lay_corridor(draft := Draft(catalogue), cell, Layer.BACK)
            draft.add(Function.STAFF_DOOR, (cell, Layer.BACK))
            if draft.orders and game.check(draft.orders[0]).ok:
                return Site(tuple(draft.orders), draft.gold, draft.materials)
    return None


def _is_free(site: Ground, room: Facility, shape: Shape) -> bool:
    taken = (site.rooms, site.fixtures[Function.STAIRS], site.fixtures[Function.LIFT])
    return room.may_stand(shape) and all(
        site.bounds.holds(*cell) and not any((cell, room.layer) in it for it in taken) for cell in shape.cells()
    )


def _draft(draft: Draft, room: Facility, shape: Shape) -> Draft:
    _lay_corridor(draft, (shape.x if shape.x < 0 else shape.x + shape.width - 1, shape.y), room.layer)
    draft.spread(shape.cells(), stood_on=False)
    draft.hold_up({cell: room.weight_per_cell * shape.height for cell in shape.cells() if cell[1] == shape.y})
    if room.mana_draw or room.mana_output or room.mana_storage:
        draft.lay_conduit(shape.cells())
    return draft


def _lay_corridor(draft: Draft, end: Cell, layer: Layer) -> None:
    """Lays a corridor from the middle of the trunk, where one at the back gets its door."""
    for cell in rectangle(0, end[1], *end):
        draft.make_footing(cell)
        if not any(draft.has(it, (cell, layer)) for it in WALKABLE):
            draft.add(Function.CORRIDOR, (cell, layer))
        draft.ways.add((cell, layer))
    if layer is Layer.BACK:
        draft.add(Function.STAFF_DOOR, ((0, end[1]), layer))
