"""What can be built, and the preview of building it."""

from msgspec import Struct

from thetree.commands import building
from thetree.engine.grid import node_at
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.systems.inn.construction import placement, plans
from thetree.systems.place import environment, mana, world
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import unlocks
from thetree.systems.story import conditions, reasons
from treeschema.kinds.fixture import Function
from treeschema.scalars import Need
from treeschema.space import Aspect, Cell, Layer, Rotation, Zone


class Buildable(Struct, frozen=True):
    definition_id: str
    name: str
    sprite: str | None
    function: Function | None
    """A fixture's function, or None for a facility."""
    layer: Layer
    width: int
    height: int
    rotations: tuple[Rotation, ...]
    gold: int
    materials: int
    minutes: int
    unlock_rank: int
    unlocked: bool
    relieves: tuple[Need, ...] = ()
    zones: tuple[Zone, ...] = (Zone.ANY,)
    capacity: int = 0
    price: int = 0
    staff_needed: int = 0
    unmet: str = ""
    """Why its conditions do not hold, as far as the player may know."""


class PlacementProblem(Struct, frozen=True):
    name: str
    code: str
    reason: str
    cells: tuple[Cell, ...]


class PlacementView(Struct, frozen=True):
    can_build: bool
    problems: tuple[PlacementProblem, ...]
    """Every problem with the placement is listed at once."""
    cells: tuple[Cell, ...]
    unsupported_cells: tuple[Cell, ...]
    access_points: tuple[Cell, ...]
    mana_connected: bool | None
    gold: int
    materials: int
    minutes: int
    environment_change: dict[Aspect, int]
    daily_gold: int
    heat_tenths_per_service: int


class CellView(Struct, frozen=True):
    is_tree: bool
    is_open: bool
    hardness: int | None
    """The hardness of ground that has not been dug."""
    has_mana: bool
    facility_id: str
    job_id: str
    environment: dict[Aspect, int]


def is_unlocked(sim: Simulation, facility_id: str) -> bool:
    definition = sim.content.facilities[facility_id]
    return (
        placement.offered_instead(sim, facility_id) == facility_id
        and placement.unlock_rank_of(sim, facility_id) <= sim.state.standing.rank
        and not unlocks.lacking_research(sim, definition.research_requirements)
        and conditions.all_hold(sim, definition.conditions)
    )


def palette(sim: Simulation, words: Translator) -> list[Buildable]:
    """What the content filter rules out is left out. A replacement is offered as soon as what it replaces would be."""
    rank, found = sim.state.standing.rank, []
    for key, it in sim.content.facilities.items():
        if placement.offered_instead(sim, key) == key:
            unlock_rank = placement.unlock_rank_of(sim, key)
            size, cost = (
                (it.footprint.width, it.footprint.height),
                (it.build_gold, it.build_materials, it.build_minutes),
            )
            name = words.text(it.display_name)
            usual = next(iter(sim.cached(offerings)[key].values()), None)
            relieves = tuple(Need(need) for need, points in usual.need_effects.items() if points < 0) if usual else ()
            unmet = words.say(reason) if (reason := reasons.why_not(sim, it.conditions)) else ""
            head = (
                key,
                name,
                it.sprite,
                None,
                it.layer,
                *size,
                it.rotations,
                *cost,
                unlock_rank,
                is_unlocked(sim, key),
            )
            price = usual.price if usual else 0
            found.append(Buildable(*head, relieves, it.allowed_zones, it.capacity, price, it.staff_min, unmet))
    for key, piece in sim.content.fixtures.items():
        cost = (piece.build_gold, piece.build_materials, piece.build_minutes)
        look = (words.text(piece.display_name), piece.sprite, piece.function, piece.layer)
        found.append(
            Buildable(
                key,
                *look,
                1,
                1,
                (Rotation.NONE,),
                *cost,
                piece.unlock_rank,
                piece.unlock_rank <= rank and not unlocks.lacking_research(sim, piece.research_requirements),
            )
        )
    return found


def preview(sim: Simulation, words: Translator, order: building.Placement) -> PlacementView | None:
    """Previews a building order, or gives None if it names a definition that there is not."""
    if (report := building.report_on(sim, order)) is None:
        return None
    problems = [
        PlacementProblem(name, it.code, words.say(it.reason), tuple(cells))
        for name, (it, cells) in report.problems.items()
    ]
    return PlacementView(
        can_build=not problems,
        problems=tuple(problems),
        cells=tuple(report.cells),
        unsupported_cells=next((it.cells for it in problems if it.name == "unsupported"), ()),
        access_points=report.access_points,
        mana_connected=report.mana_connected,
        gold=report.gold,
        materials=report.materials,
        minutes=report.minutes,
        environment_change=report.environment_change,
        daily_gold=report.daily_gold,
        heat_tenths_per_service=report.heat_tenths_per_service,
    )


def cell(sim: Simulation, _: Translator, at: Cell, layer: Layer = Layer.FRONT) -> CellView | None:
    """Describes a cell, or gives None outside the map."""
    if not world.bounds(sim).holds(*at):
        return None
    node, is_open = node_at(at, layer), world.is_open(sim, at)
    job = sim.cached(plans.plans).rooms.get(node)
    return CellView(
        is_tree=world.is_tree(sim, at),
        is_open=is_open,
        hardness=None if is_open else world.hardness(sim, at),
        has_mana=world.is_tree(sim, at)
        or any(at in it.cells and (it.on_tree or it.has_furnace) for it in sim.cached(mana.networks)),
        facility_id=sim.cached(world.occupants).get(node, ""),
        job_id=job.id if job else "",
        environment={aspect: environment.level(sim, aspect, node) for aspect in Aspect},
    )
