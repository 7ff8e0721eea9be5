"""Every cache that is in use must equal one built afresh from the state."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.systems.inn.construction import plans
from thetree.systems.inn.guests import stay
from thetree.systems.inn.services import running
from thetree.systems.place import mana, paths, world
from thetree.systems.place.environment import Environment
from thetree.systems.place.facilities import status
from thetree.systems.place.graph import Graph
from thetree.systems.records import ledger

_PLAIN = (
    world.fixtures,
    world.occupants,
    world.excavated_cells,
    status.by_definition,
    mana.networks,
    paths.crowding,
    plans.plans,
)


def stale_caches(sim: Simulation) -> Iterator[str]:
    fresh = Simulation(sim.state, sim.content)
    for build in _PLAIN:
        if build in sim.caches and sim.caches[build] != fresh.cached(build):
            yield f"the cache {build.__name__} is stale"
    if (kept := sim.caches.get(Environment)) and (kept.totals, kept.tolls) != (
        (new := fresh.cached(Environment)).totals,
        new.tolls,
    ):
        yield "the environment is stale"
    if graph := sim.caches.get(Graph):
        yield from _stale_graph(sim, graph, fresh.cached(Graph))
    for agenda in (stay.WAKING, running.ENDINGS, status.REVIEWS):
        if agenda.heap in sim.caches and not set(agenda.deadlines(sim)) <= set(sim.caches[agenda.heap]):
            yield "an agenda has lost a deadline"
    if ledger.replayed_balances(sim) != sim.state.ledger.balances:
        yield "the cached balances differ from the entries"


def _stale_graph(sim: Simulation, kept: Graph, new: Graph) -> Iterator[str]:
    if (kept.capacity, kept.crossings, kept.sides, kept.links) != (new.capacity, new.crossings, new.sides, new.links):
        yield "the graph is stale"
    doors = [door for facility in sim.state.facilities.values() for door in facility.staff_doors]
    for staff in (False, True):
        old, rebuilt = (graph.distances(staff, (sim.state.world.entrance,)) for graph in (kept, new))
        if any(old[door] != rebuilt[door] for door in doors):
            yield "cached distances are stale"
