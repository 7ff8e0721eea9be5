"""Follows a strategy's build order."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from thetree.autopilot import wings
from thetree.autopilot.siting import Site
from thetree.autopilot.turn_context import TurnContext
from thetree.game import Game
from thetree.projections import building, facility, ground, observations
from treeschema.commands import (
    BuildFacility,
    BuildFixtures,
    ExcavateCells,
    PurchaseMaterials,
    RepairFacility,
    UpgradeFacility,
)
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.kinds.strategy import Project, WantedLevel, WantedRoom, Wing
from treeschema.space import Cell, rectangle

_PLACES_TRIED = 3
"""How many places that look free are tried. It bounds what a room that can never be built costs at each move."""
_LARGEST_PURCHASE = 10_000
_COST = "cost"

Groundwork = ExcavateCells | BuildFixtures


def build(turn: TurnContext) -> None:
    """Orders the next piece of work, unless the builders have as much as the strategy gives them at once."""
    if turn.affairs.builders_busy:
        provide(turn, 0, turn.affairs.materials_owed)
    if has_hands_free(turn):
        _BuildPlanner(turn).order_next()


def has_hands_free(turn: TurnContext) -> bool:
    return (
        not turn.affairs.builders_busy or max(1, turn.game.project(ground.works).rooms) < turn.strategy.builds_at_once
    )


class _BuildPlanner:
    def __init__(self, turn: TurnContext) -> None:
        self.turn, self.game, self.content = turn, turn.game, turn.game.bundle.registry

    @cached_property
    def _rooms(self) -> list[tuple[str, Cell]]:
        return self.game.project(ground.rooms_by_place)

    def order_next(self) -> None:
        worn = (room for room in self.turn.affairs.rooms if room.durability < self.turn.strategy.repair_below)
        if not any(work_on(self.turn, RepairFacility(facility_id=room.id)) for room in worn):
            any(map(self._pursue, self.turn.strategy.build_order.values()))

    def _pursue(self, project: Project) -> bool:
        """Works towards a project, and says whether it has been ordered or is being saved up for."""
        room = project.room
        if room and self._count(room.facility) >= room.count:
            room = None
        # Groundwork is for its room, and is not wanted once that has found a place.
        wanted = room or not project.room
        if not (wanted or project.wing or project.back_ways or project.upgrade) or not self.turn.holds(project):
            return False
        if room and not self.turn.may_build(room.facility):
            return False
        is_building = wanted and self._build(self._groundwork(project), room)
        return (
            is_building
            or self._extend(project.wing)
            or (project.back_ways and self._order(wings.next_back_way(self.game)))
            or self._upgrade(project.upgrade)
        )

    def _order(self, site: Site | None) -> bool:
        return site is not None and (
            not provide(self.turn, site.gold, site.materials) or all(map(self.turn.order, site.orders))
        )

    def _extend(self, wing: Wing | None) -> bool:
        for key in wings.missing_rooms(self._rooms, wing) if wing else ():
            if not self.turn.may_build(key):
                continue
            # Drafting is the costly part, and can wait for the price of the room itself.
            if self.content.facilities[key].build_gold > self.turn.spare_gold:
                return True
            if wing and self._order(wings.site_in(self.game, wing, key)):
                return True
        return False

    def _count(self, definition_id: str) -> int:
        return self.turn.affairs.planned_rooms.count(definition_id) + len(self.turn.rooms(definition_id))

    def _groundwork(self, project: Project) -> Iterator[Groundwork]:
        yield from (ExcavateCells(**vars(it)) for it in project.dig if not self.game.project(ground.is_dug, it))
        yield from (BuildFixtures(**vars(it)) for it in project.fixtures if not self.game.project(ground.is_laid, it))

    def _build(self, groundwork: Iterator[Groundwork], room: WantedRoom | None) -> bool:
        previews = ((order, self.game.project(building.preview, order)) for order in groundwork)
        to_do = ((order, report) for order, report in previews if report and report.cells)
        # Each order stands on those before it, so only the first can be judged before any is given.
        reports = [(order, report) for order, report in islice(to_do, 1) if _is_feasible(report)]
        if not reports and not (room and self._place_for(room)):
            return False
        # The other previews can wait for the price of the room itself.
        if room and self.content.facilities[room.facility].build_gold > self.turn.spare_gold:
            return True
        reports += to_do if reports else ()
        gold, materials = sum(it.gold for _, it in reports), sum(it.materials for _, it in reports)
        if room:
            definition = self.content.facilities[room.facility]
            gold, materials = gold + definition.build_gold, materials + definition.build_materials
        if provide(self.turn, gold, materials):
            for order, _ in reports:
                self.turn.order(order)
            if room and (place := self._place_for(room)):
                self.turn.order(place)
        return True

    def _place_for(self, room: WantedRoom) -> BuildFacility | None:
        def suitable(cell: Cell) -> BuildFacility | None:
            order = BuildFacility(facility=room.facility, x=cell[0], y=cell[1], rotation=rotation)
            report = self.game.project(building.preview, order)
            return order if report and _is_feasible(report) else None

        rotation = self.content.facilities[room.facility].rotations[0]
        others = map(suitable, islice(self._free_places(room), _PLACES_TRIED))
        return suitable((room.x, room.y)) or next(filter(None, others), None)

    def _free_places(self, room: WantedRoom) -> Iterator[Cell]:
        """Yields the free places along the ways, nearest first."""
        definition = self.content.facilities[room.facility]
        fixtures = self.game.project(observations.world).fixtures
        ways = {(it.function, it.cell) for it in fixtures if it.layer is definition.layer}
        corridors = {cell for function, cell in ways if function is Function.CORRIDOR}
        free = corridors - {
            cell for function, cell in ways if function in WALKABLE and function is not Function.CORRIDOR
        }
        for other in self.game.snapshot().rooms:
            if other.layer is definition.layer:
                free.difference_update(
                    rectangle(other.x, other.y, other.x + other.width - 1, other.y + other.height - 1)
                )
        for x, y in sorted(free, key=lambda cell: (abs(cell[1] - room.y), abs(cell[0] - room.x), cell)):
            shape = definition.shape_at(x, y, definition.rotations[0])
            floor = rectangle(x, y, x + shape.width - 1, y)
            if free.issuperset(floor) and definition.may_stand(shape):
                yield x, y

    def _upgrade(self, wanted: WantedLevel | None) -> bool:
        rooms = [room for room in self.turn.rooms(wanted.facility) if room.level < wanted.level] if wanted else []
        return any(work_on(self.turn, UpgradeFacility(facility_id=room.id)) for room in rooms)


def work_on(turn: TurnContext, order: RepairFacility | UpgradeFacility) -> bool:
    """Orders a repair or an upgrade, and says whether it has been ordered or must be saved up for."""
    panel = turn.game.project(facility.panel, order.facility_id)
    cost = panel and (panel.repair_cost if isinstance(order, RepairFacility) else panel.upgrade_cost)
    if not panel or not cost or panel.job_id:
        return False
    return not provide(turn, cost.gold, cost.materials) or turn.order(order)


def price_of(game: Game, gold: int, materials: int) -> int:
    """Gives that gold, with the price of the Materials that the inn lacks."""
    lacking = max(0, materials - game.project(observations.value, "materials"))
    return gold + lacking * game.bundle.registry.economy_balance.materials_price


def provide(turn: TurnContext, gold: int, materials: int) -> bool:
    """Whether the inn can pay for it all. If so, it buys the Materials that it lacks."""
    if gold and turn.affairs.builders_busy and turn.strategy.builds_at_once > 1:
        # What is in hand must not be promised twice.
        gold, materials = gold + turn.game.project(ground.works).gold_owed, materials + turn.affairs.materials_owed
    lacking = max(0, materials - turn.value("materials"))
    if price_of(turn.game, gold, materials) > turn.spare_gold:
        return False
    lots = (min(_LARGEST_PURCHASE, lacking - bought) for bought in range(0, lacking, _LARGEST_PURCHASE))
    return all(turn.order(PurchaseMaterials(quantity=lot)) for lot in lots)


def _is_feasible(report: building.PlacementView) -> bool:
    return all(problem.name == _COST for problem in report.problems)
