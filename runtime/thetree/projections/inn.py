"""The building, as it is drawn."""

from collections.abc import Iterator

from msgspec import Struct

from thetree.engine.grid import BACK, cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections import explanations
from thetree.projections.words import Translator
from thetree.state.construction import COMPLETE, Job, JobKind
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.state.movement import Lift
from thetree.systems.place import world
from thetree.systems.place.facilities import status
from treeschema.kinds.art import Scenery
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.places import Bounds
from treeschema.space import Cell, Layer


class FixtureView(Struct, frozen=True):
    definition_id: str
    function: Function
    layer: Layer
    cell: Cell
    sprite: str | None


class WorldView(Struct, frozen=True):
    """The same object for as long as none of it changes."""

    bounds: Bounds
    entrance: Cell
    trunk_half_width: int
    boughs: frozenset[Cell]
    excavated: frozenset[Cell]
    fixtures: tuple[FixtureView, ...]
    walkways: tuple[Cell, ...]
    """Every cell of the front layer that can be walked on."""


class RoomView(Struct, frozen=True):
    id: str
    revision: int
    definition_id: str
    name: str
    sprite: str | None
    x: int
    y: int
    width: int
    height: int
    layer: Layer
    door: Cell
    level: int
    working: bool
    closed_by_player: bool
    status: str
    """That it is open, or why it is not."""
    cause: str
    """The name of that status among the phrases: `active`, `closed`, `out_of_stock` and so on."""
    capacity: int
    served: int
    queuing: int


class SiteView(Struct, frozen=True):
    """Building work."""

    id: str
    kind: str
    name: str
    definition_id: str
    sprite: str | None
    layer: Layer
    cells: tuple[Cell, ...]
    progress_percent: int
    status: str
    function: Function | None
    """The function of the fixture that is being put in or taken out."""
    held_up: bool
    """Something other than the want of a builder stops it."""


class CargoView(Struct, frozen=True):
    """Goods that lie about: a delivery at the entrance, or a load that was dropped."""

    layer: Layer
    cell: Cell
    stacks: int
    is_delivery: bool


class LiftView(Struct, frozen=True):
    id: str
    layer: Layer
    cabin: Cell
    state: str
    riders: int
    waiting: int


class HazardView(Struct, frozen=True):
    """An incident that can be seen in a room, such as a fire."""

    room_id: str
    sprite: str


class _LatestWorld:
    """Use through `sim.cached`. A large map takes milliseconds to describe, and seldom changes."""

    def __init__(self, _: Simulation) -> None:
        self.made_from: tuple[object, ...] = ()
        self.view: WorldView | None = None
        self.fixtures: dict[tuple[str, int], FixtureView] = {}


class _LatestRooms(dict[str, tuple[tuple[object, ...], RoomView]]):
    """Use through `sim.cached`. Each room's view, with all that it was made from. Most do not change in a minute."""

    def __init__(self, _: Simulation) -> None:
        super().__init__()


def world_view(sim: Simulation) -> WorldView:
    latest, state = sim.cached(_LatestWorld), sim.state.world
    made_from = (state.revision, sim.state.standing.rank)
    if latest.view is None or latest.made_from != made_from:
        fixtures = sim.cached(world.fixtures)
        latest.fixtures = {
            (key, node): latest.fixtures.get((key, node))
            or FixtureView(key, function, layer_of(node), cell_of(node), sim.content.fixtures[key].sprite)
            for function, placed in fixtures.items()
            for node, key in sorted(placed.items())
        }
        latest.made_from, latest.view = (
            made_from,
            WorldView(
                bounds=world.bounds(sim),
                entrance=cell_of(state.entrance),
                trunk_half_width=state.trunk_half_width,
                boughs=sim.cached(world.bough_cells),
                excavated=sim.cached(world.excavated_cells),
                fixtures=tuple(latest.fixtures.values()),
                walkways=tuple(sorted({cell_of(node) for it in WALKABLE for node in fixtures[it] if node < BACK})),
            ),
        )
    return latest.view


def rooms(sim: Simulation, words: Translator) -> Iterator[RoomView]:
    latest = sim.cached(_LatestRooms)
    for it in sim.state.facilities.values():
        made_from = (
            (words, it.definition_id, it.revision, it.level, it.state, it.closed_by_player, it.capacity),
            (*it.reasons, it.closed_until, it.evacuated_until, explanations.lacking(sim, it)),
            (len(it.services), len(it.queue), len(it.used_beds)),
        )
        known = latest.get(it.id)
        if not known or known[0] != made_from:
            known = latest[it.id] = made_from, room_view(sim, words, it)
        yield known[1]


def room_view(sim: Simulation, words: Translator, facility: Facility) -> RoomView:
    definition = sim.content.facilities.get(facility.definition_id)
    cause, message = explanations.troubles(sim, facility)[0]
    return RoomView(
        id=facility.id,
        revision=facility.revision,
        definition_id=facility.definition_id,
        name=words.text(definition.display_name) if definition else facility.definition_id,
        sprite=definition.sprite if definition else None,
        x=facility.x,
        y=facility.y,
        width=facility.width,
        height=facility.height,
        layer=facility.layer,
        door=cell_of(facility.doors[0]),
        level=facility.level,
        working=facility.state in status.WORKING and cause != "out_of_stock",
        closed_by_player=facility.closed_by_player,
        status=words.say(message),
        cause=cause,
        capacity=facility.capacity,
        served=len(facility.services),
        queuing=len(facility.queue),
    )


def sites(sim: Simulation, words: Translator) -> Iterator[SiteView]:
    manned = explanations.manned_jobs(sim)
    return (_site_view(sim, words, job, job.id in manned) for job in sim.state.construction.jobs.values())


def _site_view(sim: Simulation, words: Translator, job: Job, manned: bool) -> SiteView:
    fixture = sim.content.fixtures.get(job.definition_id)
    definition = sim.content.facilities.get(job.definition_id) or fixture
    return SiteView(
        id=job.id,
        kind=job.kind.value,
        name=words.text(definition.display_name)
        if definition
        else words.phrase("job.dig" if job.kind is JobKind.DIG else "job.demolish"),
        definition_id=job.definition_id,
        sprite=definition.sprite if definition else None,
        layer=layer_of(job.nodes[0]),
        cells=tuple(map(cell_of, job.nodes)),
        progress_percent=job.progress * 100 // COMPLETE,
        status=words.say(explanations.job_status(sim, job, manned=manned)),
        function=fixture.function if fixture else None,
        held_up=job.hold is not None,
    )


def cargo(sim: Simulation) -> Iterator[CargoView]:
    goods = sim.state.goods
    for key, node in {DOCK: sim.state.world.entrance, **goods.cargo}.items():
        if stacks := goods.inventories.get(key):
            yield CargoView(layer_of(node), cell_of(node), len(stacks), key == DOCK)


def ornaments(sim: Simulation) -> tuple[str, ...]:
    flags = sim.state.standing.flags
    return tuple(name for name, it in sim.cached(_scenery).ornaments.items() if all(key in flags for key in it.flags))


def _scenery(sim: Simulation) -> Scenery:
    return sim.content.only(Scenery)


def hazards(sim: Simulation) -> Iterator[HazardView]:
    """Only a room's latest counts, or an evacuation for a flood would light an old fire again."""
    kinds, incidents = sim.content.incidents, sim.state.incidents.values()
    for room_id, incident in {it.facility_id: it for it in incidents if kinds[it.definition_id].sprite}.items():
        kind, room = kinds[incident.definition_id], sim.state.facilities.get(room_id)
        is_over = kind.evacuation_minutes and room and room.evacuated_until <= sim.now and not incident.next_round_at
        if kind.sprite and room and not is_over:
            yield HazardView(room_id, kind.sprite)


def lift_view(lift: Lift) -> LiftView:
    return LiftView(
        lift.id, layer_of(lift.node), cell_of(lift.node), lift.state.value, len(lift.riders), len(lift.requests)
    )
