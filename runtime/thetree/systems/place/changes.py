"""Changes to the building, each with all that follows from it: ways, lifts, Mana, support and the environment."""

from thetree.engine.clock import next_round
from thetree.engine.grid import BACK, node_at, shared
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.world import Node
from thetree.systems.place import back_ways, environment, graph, lifts, mana, movement, paths, support, world
from thetree.systems.place.facilities import listings, status
from thetree.systems.records import inventory
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.space import Layer, Rotation


def new_facility(sim: Simulation, definition_id: str, x: int, y: int, rotation: Rotation) -> Facility:
    """Makes a facility that is not yet part of the inn."""
    definition = sim.content.facilities[definition_id]
    shape = definition.shape_at(x, y, rotation)
    doors = tuple(shared(node_at(cell, definition.layer)) for cell in shape.doors)
    staff_doors = (*doors, *(shared(node_at(cell, Layer.BACK)) for cell in shape.staff_doors))
    size = (shape.width, shape.height)
    return Facility(
        sim.next_id("fac"),
        definition_id,
        x,
        y,
        *size,
        definition.layer,
        rotation,
        doors,
        staff_doors,
        sim.now,
        definition.build_gold,
    )


def add_facility(sim: Simulation, facility: Facility) -> None:
    sim.journal.put_in_order(sim.state.facilities, facility.id, facility)
    _rooms_changed(sim, facility)
    status.refresh(sim, facility)


def remove_facility(sim: Simulation, facility: Facility) -> None:
    sim.journal.pop(sim.state.facilities, facility.id)
    _rooms_changed(sim, facility)


def add_fixture(sim: Simulation, definition_id: str, node: Node) -> None:
    world.add_fixture(sim, definition_id, node)
    function = sim.content.fixtures[definition_id].function
    environment.fixture_changed(sim, function, node)
    _fixtures_changed(sim, function, [node], added=True)


def remove_fixtures(sim: Simulation, function: Function, nodes: list[Node]) -> None:
    for node in nodes:
        world.remove_fixture(sim, function, node)
        environment.fixture_changed(sim, function, node)
    _fixtures_changed(sim, function, nodes, added=False)


def settle_everything(sim: Simulation) -> None:
    """Rebuilds all that follows from the building, after it has been laid out or changed wholesale."""
    for cache in (world.occupants, status.by_definition, environment.Environment, support.frame, support.loads):
        sim.invalidate(cache)
    sim.invalidate(back_ways.service_passages)
    lifts.fit_shafts(sim)
    review_everything(sim)


def review_everything(sim: Simulation) -> None:
    """Brings Mana, the ways and every room into line, after a change to what they go by, such as the rank."""
    mana.networks_changed(sim)
    lifts.follow_power(sim)
    graph.changed_everywhere(sim)
    sim.invalidate(paths.crowding)
    movement.recover_displaced(sim)
    _check_support(sim)
    status.refresh_all(sim)


def warm_up(sim: Simulation) -> None:
    """Builds the caches that are slow on a large map while a game opens, and not in its first minute."""
    for cache in (graph.Graph, environment.Environment, support.frame, mana.networks):
        sim.cached(cache)


def run_mana(sim: Simulation) -> None:
    changed = mana.take_restored(sim)
    if sim.now % mana.PERIOD_MINUTES == 0:
        changed = [*changed, *mana.share_out(sim, spend=True)]
    if changed:
        _power_changed(sim, changed)
    if not sim.state.mana.restored:
        sim.naps.sleep(run_mana, mana.RESTORED, until=next_round(sim.now, mana.PERIOD_MINUTES))


def _rooms_changed(sim: Simulation, facility: Facility) -> None:
    world.note_occupant(sim, facility)
    inventory.note_change(sim, facility.id)
    sim.naps.announce(world.BUILDING)
    sim.invalidate(support.loads)
    sim.invalidate(status.by_definition)
    listings.forget(sim, facility.definition_id)
    environment.facility_changed(sim, facility)
    definition = sim.content.facilities.get(facility.definition_id)
    if definition is None or mana.conducts(definition):
        _power_changed(sim, mana.networks_changed(sim))
    if facility.y > 0:
        _check_support(sim)


def _fixtures_changed(sim: Simulation, function: Function, nodes: list[Node], *, added: bool) -> None:
    is_back_way = function in (*WALKABLE, Function.STAFF_DOOR) and any(node >= BACK for node in nodes)
    if is_back_way:
        sim.invalidate(back_ways.service_passages)
    if function is Function.LIFT:
        lifts.fit_shafts(sim)
        dimmed = mana.networks_changed(sim)
        lifts.follow_power(sim)
        _ways_changed(sim, [*nodes, *sim.cached(world.fixtures)[Function.LIFT]])
        status.refresh_each(sim, dimmed)
    elif function is Function.CONDUIT:
        _power_changed(sim, mana.networks_changed(sim))
    elif function in (*WALKABLE, Function.STAFF_DOOR):
        _ways_changed(sim, nodes, only_gained=added)
    elif function in (Function.FLOOR, Function.PILLAR):
        sim.invalidate(support.frame)
        # More floor takes nothing away from rooms that all stand.
        if not added or any(facility.unsupported for facility in sim.state.facilities.values()):
            _check_support(sim)
    if is_back_way and back_ways.quality_at_stake(sim):
        status.reprice(sim)


def _power_changed(sim: Simulation, consumer_ids: list[str]) -> None:
    if lifts.follow_power(sim):
        _ways_changed(sim, [*sim.cached(world.fixtures)[Function.LIFT]])
    status.refresh_each(sim, consumer_ids)


def _ways_changed(sim: Simulation, nodes: list[Node], *, only_gained: bool = False) -> None:
    graph.changed(sim, nodes)
    sim.invalidate(paths.crowding)
    if not only_gained:
        movement.recover_displaced(sim)
    status.refresh_access(sim, only_gained=only_gained)


def _check_support(sim: Simulation) -> None:
    """Marks the rooms that have lost their support. Nothing collapses: they are broken until they have some again."""
    failing = support.as_built(sim).unsupported()
    for facility in sim.state.facilities.values():
        unsupported = bool(failing) and not failing.isdisjoint(world.cells_of(facility)[: facility.width])
        if unsupported != facility.unsupported:
            sim.journal.edit(facility).unsupported = unsupported
            status.refresh(sim, facility)
