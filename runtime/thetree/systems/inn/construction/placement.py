"""Whether something can be built in a place, with every reason why not."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from thetree.engine.arithmetic import divide_up, scale
from thetree.engine.grid import BACK, FLOOR, cell_of, node_at
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.construction import COMPLETE
from thetree.systems.inn.construction import connections, plans
from thetree.systems.place import environment, mana, support, world
from thetree.systems.records import inventory, ledger, standing, unlocks
from treeschema.kinds.facility import Facility as Definition
from treeschema.kinds.fixture import STANDING, WALKABLE, Fixture, Function
from treeschema.scalars import ContentFilter
from treeschema.space import Aspect, Cell, Layer, Rotation, Shape, components, neighbours

MOST_CELLS_AT_ONCE = 400


@dataclass
class PlacementReport:
    cells: list[Cell]
    gold: int = 0
    materials: int = 0
    minutes: int = 0
    problems: dict[str, tuple[Refusal, list[Cell]]] = field(default_factory=dict)
    """Each problem by its name, with the cells that it is about."""
    access_points: tuple[Cell, ...] = ()
    mana_connected: bool | None = None
    """Whether Mana will reach it, or None if it has no use for Mana."""
    environment_change: dict[Aspect, int] = field(default_factory=dict)
    daily_gold: int = 0
    heat_tenths_per_service: int = 0

    @property
    def refusal(self) -> Refusal | None:
        return next((refusal for refusal, _ in self.problems.values()), None)

    def note(self, sim: Simulation, name: str, code: ResultCode, cells: Iterable[Cell], **words: int) -> None:
        if cells := sorted(cells):
            reason = sim.phrase(f"placement.{name}", **words)
            self.problems[name] = (Refusal(code, reason), cells)


def deposit_of(sim: Simulation, amount: int) -> int:
    return scale(amount, [sim.content.construction_balance.works.deposit_percent])


def deposit_shortage(sim: Simulation, gold: int, materials: int) -> Refusal | None:
    return ledger.gold_shortage(sim, gold) or inventory.materials_shortage(sim, materials)


def offered_instead(sim: Simulation, definition_id: str) -> str | None:
    """The facility itself, its replacement, or None, as the content filter has it."""
    definition = sim.content.facilities[definition_id]
    if not definition.adult_content or standing.rated_content_allowed(sim):
        return definition_id
    replacement = sim.content.facilities.get(definition.content_replacement_id or "")
    replacing = (
        sim.state.standing.content_filter is ContentFilter.REPLACE and replacement and not replacement.adult_content
    )
    return definition.content_replacement_id if replacing else None


def unlock_rank_of(sim: Simulation, definition_id: str) -> int:
    """Gives the rank that unlocks a facility. A replacement can be built as soon as what it stands in for could."""
    replaced = [key for key in sim.cached(_replaceable)[definition_id] if offered_instead(sim, key) == definition_id]
    return min([sim.content.facilities[key].unlock_rank for key in (definition_id, *replaced)])


def _replaceable(sim: Simulation) -> dict[str, list[str]]:
    """Builds the cache of the facilities that each may stand in for."""
    found: dict[str, list[str]] = {key: [] for key in sim.content.facilities}
    for key, definition in sim.content.facilities.items():
        if definition.content_replacement_id in found:
            found[definition.content_replacement_id].append(key)
    return found


def for_facility(
    sim: Simulation, definition_id: str, x: int, y: int, rotation: Rotation, layer: Layer | None = None
) -> PlacementReport:
    definition = sim.content.facilities[definition_id]
    shape = definition.shape_at(x, y, rotation)
    cells = shape.cells()
    report = PlacementReport(cells, definition.build_gold, definition.build_materials, definition.build_minutes)
    wrong = ResultCode.INVALID_LOCATION
    report.note(
        sim,
        "filtered_out",
        ResultCode.CONTENT_DISABLED,
        cells if offered_instead(sim, definition_id) != definition_id else (),
    )
    _note_lock(sim, report, unlock_rank_of(sim, definition_id), definition.research_requirements)
    report.note(sim, "wrong_rotation", wrong, () if rotation in definition.rotations else cells)
    report.note(sim, "wrong_layer", wrong, () if layer in (None, definition.layer) else cells)
    if definition.lowest_floor is not None and y < definition.lowest_floor:
        report.note(sim, "too_low", wrong, cells, floor=definition.lowest_floor)
    elif definition.highest_floor is not None and y > definition.highest_floor:
        report.note(sim, "too_high", wrong, cells, floor=definition.highest_floor)
    elif not definition.may_stand(shape):
        report.note(sim, "wrong_zone", wrong, cells)
    _note_ground(sim, report)
    report.note(sim, "occupied", ResultCode.OCCUPIED, (cell for cell in cells if _is_taken(sim, definition, cell)))
    if y > 0:
        structure = plans.structure(sim)
        failing = structure.unsupported()
        structure.add_room(sim, definition_id, shape)
        report.note(sim, "unsupported", wrong, structure.unsupported() - failing.difference(cells))
    _note_connections(sim, report, definition, shape)
    _note_cost(sim, report, deposit_of(sim, report.gold), deposit_of(sim, report.materials))
    _forecast(sim, report, definition, shape)
    return report


def for_fixtures(sim: Simulation, definition_id: str, area: list[Cell]) -> PlacementReport:
    """Reports on building fixtures. Cells that already have one are passed over, so that a drag may cross them."""
    fixture = sim.content.fixtures[definition_id]
    cells = [cell for cell in area if not plans.will_have(sim, fixture.function, node_at(cell, fixture.layer))]
    if fixture.function in (Function.FLOOR, Function.PILLAR):
        cells = [cell for cell in cells if not world.is_tree(sim, cell)]
    count = len(cells)
    report = PlacementReport(
        cells, fixture.build_gold * count, fixture.build_materials * count, fixture.build_minutes * count
    )
    if _note_size(sim, report, area):
        return report
    _note_lock(sim, report, fixture.unlock_rank, fixture.research_requirements)
    _note_ground(sim, report)
    report.note(sim, "occupied", ResultCode.OCCUPIED, (cell for cell in cells if _blocks_fixture(sim, fixture, cell)))
    _note_fixture_rules(sim, report, fixture)
    _note_cost(
        sim, report, deposit_of(sim, fixture.build_gold) * count, deposit_of(sim, fixture.build_materials) * count
    )
    return report


def for_excavation(sim: Simulation, area: list[Cell]) -> PlacementReport:
    cells = [cell for cell in area if not plans.will_be_open(sim, cell)]
    report = PlacementReport(cells)
    if _note_size(sim, report, area):
        return report
    digs = [sim.content.construction_balance.excavation.by_hardness[world.hardness(sim, cell)] for cell in cells]
    report.gold, report.materials = sum(dig.gold for dig in digs), sum(dig.materials for dig in digs)
    begun = (sim.state.world.dig_progress.get(str(node_at(cell)), 0) for cell in cells)
    left = (dig.minutes * (COMPLETE - progress) for dig, progress in zip(digs, begun, strict=True))
    report.minutes = divide_up(sum(left), COMPLETE)
    wrong = ResultCode.INVALID_LOCATION
    report.note(sim, "out_of_bounds", wrong, (cell for cell in cells if not world.bounds(sim).holds(*cell)))
    isolated = (group for group in components(cells) if not any(_opens_onto(sim, cell) for cell in group))
    report.note(sim, "isolated", ResultCode.NO_ACCESS, (cell for group in isolated for cell in group))
    dug = {*sim.cached(world.excavated_cells), *sim.cached(plans.plans).digs, *cells}.__contains__
    shored = partial(plans.will_be_shored, sim)
    span = sim.content.construction_balance.excavation.shoring_span
    report.note(
        sim,
        "needs_shoring",
        wrong,
        (cell for cell in cells if support.lacks_shoring(sim, cell, dug, shored)),
        count=span,
    )
    _note_cost(
        sim, report, sum(deposit_of(sim, dig.gold) for dig in digs), sum(deposit_of(sim, dig.materials) for dig in digs)
    )
    return report


def removable(sim: Simulation, definition_id: str, area: list[Cell], *, emergency: bool) -> list[Cell]:
    """The cells that have this fixture. Only an emergency overtakes a removal that is already ordered."""
    fixture, ordered = sim.content.fixtures[definition_id], sim.cached(plans.plans).removals
    built = sim.cached(world.fixtures)[fixture.function]
    nodes = {cell: node for cell in area if built.get(node := node_at(cell, fixture.layer)) == definition_id}
    return [cell for cell, node in nodes.items() if emergency or (fixture.function, node) not in ordered]


def for_removal(sim: Simulation, definition_id: str, area: list[Cell], *, emergency: bool) -> PlacementReport:
    cells = removable(sim, definition_id, area, emergency=emergency)
    report = PlacementReport(cells)
    if not _note_size(sim, report, area):
        report.note(sim, "needed", ResultCode.OCCUPIED, _still_needed(sim, definition_id, set(cells), emergency))
    return report


def _still_needed(sim: Simulation, definition_id: str, cells: set[Cell], emergency: bool) -> set[Cell]:
    """The cells that would be left wrong without these fixtures. In an emergency, rooms may lose their support."""
    fixture, entrance = sim.content.fixtures[definition_id], sim.state.world.entrance
    if fixture.function in WALKABLE:
        built = sim.cached(world.fixtures)
        others = (it for it in WALKABLE if it is not fixture.function and entrance in built[it])
        last = not any(plans.will_have(sim, it, entrance) for it in others)
        return {cell for cell in cells if last and node_at(cell, fixture.layer) == entrance}
    if fixture.function is Function.SHORING:

        def is_shored(cell: Cell) -> bool:
            return cell not in cells and plans.will_be_shored(sim, cell)

        def is_dug(cell: Cell) -> bool:
            return cell[1] < 0 and plans.will_be_open(sim, cell)

        return {cell for cell in cells if support.lacks_shoring(sim, cell, is_dug, is_shored)}
    needed = set()
    if fixture.function is Function.FLOOR:
        needed = {it for it in cells if plans.will_be_stood_on(sim, it) or (emergency and world.is_stood_on(sim, it))}
    if fixture.support and not emergency:
        structure = plans.structure(sim)
        failing, anchored = structure.unsupported(), set().union(*structure.spans())
        for cell in cells:
            structure.remove_fixture(sim, definition_id, cell)
        needed |= (structure.unsupported() - failing) | anchored.difference(cells, *structure.spans())
    return needed


def _note_size(sim: Simulation, report: PlacementReport, area: list[Cell]) -> bool:
    if len(report.cells) > MOST_CELLS_AT_ONCE:
        report.note(sim, "too_many_cells", ResultCode.INVALID_PAYLOAD, area[:1], count=MOST_CELLS_AT_ONCE)
    elif not report.cells:
        report.note(sim, "nothing_to_do", ResultCode.CONFLICT, area[:1])
    return bool(report.problems)


def _note_lock(sim: Simulation, report: PlacementReport, rank: int, research_ids: tuple[str, ...]) -> None:
    if refusal := unlocks.lacking_research(sim, research_ids):
        report.problems["unresearched"] = (refusal, report.cells)
    report.note(
        sim, "locked", ResultCode.NOT_UNLOCKED, report.cells if rank > sim.state.standing.rank else (), count=rank
    )


def _note_ground(sim: Simulation, report: PlacementReport) -> None:
    bounds, wrong = world.bounds(sim), ResultCode.INVALID_LOCATION
    report.note(sim, "out_of_bounds", wrong, (cell for cell in report.cells if not bounds.holds(*cell)))
    report.note(
        sim,
        "not_excavated",
        wrong,
        (it for it in report.cells if bounds.holds(*it) and not plans.will_be_open(sim, it)),
    )


def _note_cost(sim: Simulation, report: PlacementReport, gold: int, materials: int) -> None:
    if refusal := deposit_shortage(sim, gold, materials):
        report.problems["cost"] = (refusal, [])


def _is_taken(sim: Simulation, definition: Definition, cell: Cell) -> bool:
    node = node_at(cell, definition.layer)
    in_the_way = [function for function in WALKABLE if function is not Function.CORRIDOR or not definition.pass_through]
    return plans.room_definition_at(sim, node) is not None or any(plans.will_have(sim, it, node) for it in in_the_way)


def _blocks_fixture(sim: Simulation, fixture: Fixture, cell: Cell) -> bool:
    node = node_at(cell, fixture.layer)
    if (fixture.function, node) in sim.cached(plans.plans).removals:
        return True
    if fixture.function not in WALKABLE:
        return False
    if room_id := plans.room_definition_at(sim, node):
        room = sim.content.facilities.get(room_id)
        return fixture.function is not Function.CORRIDOR or not (room and room.pass_through)
    rival = {Function.STAIRS: Function.LIFT, Function.LIFT: Function.STAIRS}.get(fixture.function)
    return rival is not None and plans.will_have(sim, rival, node)


def _note_fixture_rules(sim: Simulation, report: PlacementReport, fixture: Fixture) -> None:
    cells, function, wrong = report.cells, fixture.function, ResultCode.INVALID_LOCATION
    if fixture.support:
        report.note(sim, "wrong_zone", wrong, (cell for cell in cells if cell[1] <= 0))
        groups = components(cell for cell in cells if cell[1] > 0)
        loose = (group for group in groups if not connections.will_be_anchored(sim, group))
        report.note(sim, "unsupported", wrong, (cell for group in loose for cell in group))
    elif function is Function.SHORING:
        report.note(sim, "wrong_zone", wrong, (cell for cell in cells if cell[1] >= 0))
    elif function in STANDING:
        bare = (
            it
            for it in cells
            if it[1] > 0 and not world.is_tree(sim, it) and not plans.will_have(sim, Function.FLOOR, node_at(it))
        )
        report.note(sim, "unsupported", wrong, bare)
    nodes = {node_at(cell, fixture.layer) for cell in cells}
    if function is Function.LIFT:
        alone = (
            it
            for it in nodes
            if not any(near in nodes or plans.will_have(sim, function, near) for near in (it - FLOOR, it + FLOOR))
        )
        report.note(sim, "needs_shaft", wrong, map(cell_of, alone))
        if fixture.cabin and fixture.cabin.mana_draw:
            dark = (shaft for shaft in components(cells) if not connections.will_have_mana(sim, shaft))
            report.note(sim, "no_mana", ResultCode.NO_ACCESS, (cell for shaft in dark for cell in shaft))
    elif function is Function.STAFF_DOOR:
        blind = (
            node for node in nodes if not (plans.will_have_way(sim, node) and plans.will_have_way(sim, node - BACK))
        )
        report.note(sim, "no_access", ResultCode.NO_ACCESS, map(cell_of, blind))


def _opens_onto(sim: Simulation, cell: Cell) -> bool:
    """Whether a dig can start here: beside a dug cell, or under a way on the ground floor."""
    under_a_way = cell[1] == -1 and any(plans.will_have_way(sim, node_at((cell[0], 0), layer)) for layer in Layer)
    return under_a_way or any(near[1] < 0 and plans.will_be_open(sim, near) for near in neighbours(cell))


def _note_connections(sim: Simulation, report: PlacementReport, definition: Definition, shape: Shape) -> None:
    staff_only = not definition.capacity
    doors = [node_at(cell, definition.layer) for cell in shape.doors]
    doors += [node_at(cell, Layer.BACK) for cell in shape.staff_doors if staff_only]
    served = connections.will_be_reached(sim, doors, staff=staff_only)
    report.access_points = shape.doors
    report.note(sim, "no_access", ResultCode.NO_ACCESS, () if served else shape.doors)
    if mana.conducts(definition):
        report.mana_connected = bool(definition.mana_output) or connections.will_have_mana(sim, set(report.cells))
        report.note(
            sim,
            "no_mana",
            ResultCode.NO_ACCESS,
            () if report.mana_connected or not definition.mana_draw else report.cells,
        )


def _forecast(sim: Simulation, report: PlacementReport, definition: Definition, shape: Shape) -> None:
    origin, door = node_at((shape.x, shape.y), definition.layer), node_at(shape.doors[0], definition.layer)
    change: Counter[Aspect] = Counter()
    for emitter in environment.emitters_of(definition.environment_sources, origin, shape.width, shape.height):
        if aspect := emitter.source[0]:
            change[aspect] += dict(environment.reach_of(sim, emitter)).get(door, 0)
    report.environment_change = {aspect: points for aspect, points in change.items() if points}
    periods = 24 * 60 // mana.PERIOD_MINUTES
    report.daily_gold = (
        definition.maintenance_gold
        + definition.mana_draw * periods * sim.content.economy_balance.mana_price_per_thousand // 1000
    )
    exposure = max(0, environment.exposure_percent(sim, door) - change[Aspect.CONCEALMENT])
    report.heat_tenths_per_service = scale(definition.heat_per_service, [exposure])
