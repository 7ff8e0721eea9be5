"""Finds a place for any room, with the digging, stairs, support and Mana that it needs there."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from thetree.autopilot.groundwork import Catalogue, Draft, NoWayError, Routes
from thetree.game import Game
from thetree.projections.ground import Ground, LayerCell, ground
from treeschema.commands import BuildFacility, BuildFixtures, ExcavateCells
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.space import Cell, Layer, Rotation, Shape, Zone, rectangle

_PLACES_DRAFTED = 24
"""It bounds what a room that fits nowhere costs at each try."""
_SPARE_CELLS = 3


@dataclass(frozen=True)
class Site:
    orders: tuple[ExcavateCells | BuildFixtures | BuildFacility, ...]
    """They can all be given at once, in this sequence."""
    gold: int
    materials: int


def find_site(game: Game, facility_id: str, zone: Zone = Zone.ANY) -> Site | None:
    """Returns about the cheapest way to build it. Locks and the inn's purse are the caller's to mind."""
    return _Siting(game, facility_id, zone).best()


def places_for_fixture(game: Game, fixture_id: str) -> Iterator[BuildFixtures]:
    """Yields orders for one more of a fixture, on and beside the ways. The game has yet to judge them."""
    piece, site = game.bundle.registry.fixtures[fixture_id], game.project(ground, for_staff=True)
    on_ways = sorted({cell for cell, _ in site.ways}, key=lambda it: (abs(it[0]) + abs(it[1]), it))
    beside = [(x + step, y) for x, y in on_ways for step in (-1, 1)]
    for x, y in dict.fromkeys((*on_ways, *beside)):
        if ((x, y), piece.layer) not in site.fixtures[piece.function] and site.bounds.holds(x, y + 1):
            yield BuildFixtures(fixture=fixture_id, x=x, y=y, to_y=y + (piece.function is Function.LIFT))


class _Siting:
    def __init__(self, game: Game, facility_id: str, zone: Zone) -> None:
        content = game.bundle.registry
        self._key, self._room, self._zone = facility_id, content.facilities[facility_id], zone
        self._ground: Ground = game.project(ground, for_staff=not self._room.capacity)
        self._catalogue = Catalogue(content, self._ground)
        self._layers = {Layer.FRONT, self._room.layer}
        self._reach = content.construction_balance.works.reach_cells
        # The trunk is where stairs must go on every floor, and a lift may grow too.
        self._shafts = {0, *(x for (x, _), _ in self._ground.fixtures[Function.LIFT])}
        floors = [y for (_, y), _ in self._ground.ways]
        lowest, highest = self._room.lowest_floor, self._room.highest_floor
        climb = max(0, 0 if lowest is None else lowest - max(floors), 0 if highest is None else min(floors) - highest)
        self._margin = max(self._room.footprint.width, self._room.footprint.height, climb) + _SPARE_CELLS

    def best(self) -> Site | None:
        for _, x, y, rotation in islice(sorted(self._estimates()), _PLACES_DRAFTED):
            shape, drafts = self._room.shape_at(x, y, rotation), []
            for strong_floors in (False, True) if y > 0 else (False,):
                with suppress(NoWayError):
                    drafts.append(self._draft(shape, Draft(self._catalogue, strong_floors=strong_floors)))
            if draft := min(drafts, key=lambda it: it.gold, default=None):
                orders = (*draft.orders, BuildFacility(facility=self._key, x=x, y=y, rotation=rotation))
                return Site(orders, draft.gold + self._room.build_gold, draft.materials + self._room.build_materials)
        return None

    def _estimates(self) -> Iterator[tuple[tuple[int, int], int, int, Rotation]]:
        """Yields each place where it would fit, with its rough cost and how far it is from the foot of the trunk."""
        room, routes = self._room, self._catalogue.routes(self._layers, self._margin)
        for rotation in room.rotations:
            across, up = room.shape_at(0, 0, rotation).doors[0]
            for (door, layer), (cost, _) in routes.items():
                x, y = door[0] - across, door[1] - up
                if layer is room.layer and self._fits(shape := room.shape_at(x, y, rotation)):
                    with suppress(NoWayError):
                        cost += sum(self._catalogue.to_clear(it, stood_on=it[1] == y) for it in shape.cells())
                        yield (cost, abs(x) + abs(y)), x, y, rotation

    def _fits(self, shape: Shape) -> bool:
        room, site = self._room, self._ground
        in_the_way = [site.fixtures[it] for it in WALKABLE if it is not Function.CORRIDOR or not room.pass_through]
        in_zone = shape.fits(self._zone) and room.may_stand(shape)
        if not in_zone or shape.y < 0 < shape.y + shape.height:
            return False
        for cell in shape.cells():
            place = cell, room.layer
            if (
                cell[0] in self._shafts
                or not site.bounds.holds(*cell)
                or any(place in it for it in (site.rooms, *in_the_way))
            ):
                return False
        covering = (x for (x, y), _ in site.rooms if y > shape.y and shape.x <= x < shape.x + shape.width)
        return not (room.produces and room.produces.needs_open_sky and next(covering, None) is not None)

    def _draft(self, shape: Shape, draft: Draft) -> Draft:
        room, cells = self._room, shape.cells()
        own = {(cell, room.layer) for cell in cells}
        routes = self._catalogue.routes(self._layers, self._margin, () if room.pass_through else own, own)
        base = [cell for cell in cells if cell[1] == shape.y]
        draft.lay_way(routes, (shape.doors[0], room.layer))
        # A corridor through the room lets builders reach its far end, and the inn grow beyond it.
        for place in [(it, room.layer) for it in base] if room.pass_through and draft.orders else ():
            draft.lay_way(routes, place)
        draft.spread(base, stood_on=True)
        draft.spread(cells, stood_on=False)
        for cell in [it for it in cells if it in draft.worked]:
            self._bring_within_reach(draft, routes, cell)
        draft.hold_up(dict.fromkeys(base, room.weight_per_cell * shape.height))
        if room.mana_draw or room.mana_output or room.mana_storage:
            draft.lay_conduit(cells)
        return draft

    def _bring_within_reach(self, draft: Draft, routes: Routes, cell: Cell) -> None:
        (x, y), reach = cell, self._reach
        around: list[LayerCell] = [
            (it, layer)
            for it in rectangle(x - reach, y - reach, x + reach, y + reach)
            for layer in sorted(self._layers)
        ]
        if draft.ways.isdisjoint(around):
            if not (options := [(routes[it][0], it) for it in around if it in routes]):
                raise NoWayError
            draft.lay_way(routes, min(options)[1])
