"""Every cache that is in use must equal one built afresh from the state."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.systems.inn.construction import plans
from thetree.systems.inn.economy import day_book
from thetree.systems.inn.guests import interests, stay
from thetree.systems.inn.guests.preferences import Preferences
from thetree.systems.inn.logistics import stocktake
from thetree.systems.inn.services import running
from thetree.systems.inn.staff import backlog, task_index, waking
from thetree.systems.place import back_ways, mana, movement, paths, support, world
from thetree.systems.place.environment import Environment
from thetree.systems.place.facilities import listings, status, terms, waiting
from thetree.systems.place.graph import Graph
from thetree.systems.records import inventory, ledger
from thetree.systems.social import rumours
from thetree.systems.story import queue, schedule, triggers, wakeup_index

_PLAIN = (
    world.fixtures,
    world.occupants,
    world.excavated_cells,
    status.by_definition,
    mana.networks,
    support.frame,
    support.loads,
    paths.crowding,
    back_ways.service_passages,
    plans.plans,
    backlog.lines,
    task_index.by_type,
    task_index.begun,
)


def stale_caches(sim: Simulation) -> Iterator[str]:
    fresh = Simulation(sim.state, sim.content)
    for build in _PLAIN:
        if build in sim.caches and sim.caches[build] != fresh.cached(build):
            yield f"the cache {build.__name__} is stale"
    if (kept := sim.caches.get(Environment)) and _effects_of(kept) != _effects_of(fresh.cached(Environment)):
        yield "the environment is stale"
    if graph := sim.caches.get(Graph):
        yield from _stale_graph(sim, graph, fresh.cached(Graph))
    for agenda in (stay.WAKING, waking.WAKING, running.ENDINGS, status.REVIEWS, status.BATCHES, schedule.APPOINTMENTS):
        index = sim.caches.get(agenda.index)
        if index and any(key not in index.by_minute.get(minute, ()) for minute, key in agenda.deadlines(sim)):
            yield "an agenda has lost a deadline"
    if any(it.current(sim) != it.afresh(sim) for it in (waiting.WITH_QUEUES, movement.WITH_ROUTES)):
        yield "a queue or a walker has been overlooked"
    yield from _stale_offers(sim, fresh)
    yield from _stale_stock(sim, fresh)
    yield from _stale_story(sim, fresh)
    yield from _stale_talk(sim, fresh)
    if day_book.DayBook in sim.caches and day_book.accounts_today(sim) != day_book.accounts_today(fresh):
        yield "the day's accounts are stale"
    if ledger.replayed_balances(sim) != sim.state.ledger.balances:
        yield "the cached balances differ from the entries"


def _effects_of(environment: Environment) -> object:
    levels = [{node: it for node, it in totals.items() if it} for totals in environment.totals.values()]
    return levels, environment.tolls_before


def _stale_offers(sim: Simulation, fresh: Simulation) -> Iterator[str]:
    for lazy in (listings.Listings, interests.DemandUtilities):
        if any(kept != lazy(fresh)[key] for key, kept in sim.caches.get(lazy, {}).items()):
            yield f"the cache {lazy.__name__} is stale"
    selections = sim.caches[listings.Listings].selections if listings.Listings in sim.caches else {}
    for kind, kept in selections.items():
        if [it for _, it in kept] != [it for _, it in interests.on_offer(fresh, kind)]:
            yield "what is on offer to a kind of guest is stale"
    # While the clock is held at a boundary, the minute's own changes have yet to be made.
    for facility in () if sim.state.clock.held else sim.state.facilities.values():
        if facility.id in sim.state.mana.restored:
            continue  # Its power has come back, which it notices next minute.
        if facility.reasons != status.reasons_for(fresh, facility):
            yield f"the state of {facility.id!r} is stale"
        elif facility.terms and facility.terms != terms.terms_under(fresh, facility, facility.policy):
            yield f"the terms of {facility.id!r} are stale"


def _stale_stock(sim: Simulation, fresh: Simulation) -> Iterator[str]:
    # While the clock is held at a boundary, goods that have just gone out of date have yet to spoil.
    kept = sim.caches.get(stocktake.Stocktake)
    if kept and inventory.uncounted in sim.caches and not sim.state.clock.held:
        for key in sorted(kept.counts.keys() - sim.cached(inventory.uncounted)):
            if kept.counts[key] != stocktake.count(fresh, key):
                yield f"the count of {key!r} is stale"


def _stale_story(sim: Simulation, fresh: Simulation) -> Iterator[str]:
    if (kept := sim.caches.get(queue.Queue)) and vars(kept) != vars(fresh.cached(queue.Queue)):
        yield "the event queue is stale"
    if index := sim.caches.get(wakeup_index.WakeupIndex):
        index.awake(sim)
        if any(triggers.is_due(fresh, key, sim.content.events[key]) for key in index.asleep()):
            yield "an event that is due is asleep"


def _stale_talk(sim: Simulation, fresh: Simulation) -> Iterator[str]:
    if kept := sim.caches.get(rumours.RumourIndex):
        rebuilt = fresh.cached(rumours.RumourIndex)
        people = {*kept.by_person, *rebuilt.by_person}
        if kept.tellings != rebuilt.tellings or any(
            rumours.known_to(sim, it) != rumours.known_to(fresh, it) for it in people
        ):
            yield "the rumour index is stale"
    leanings = sim.caches.get(Preferences, {})
    if any(leanings[key] != fresh.cached(Preferences)[key] for key in leanings.keys() & sim.state.guests.keys()):
        yield "a guest's leanings are stale"


def _stale_graph(sim: Simulation, kept: Graph, new: Graph) -> Iterator[str]:
    if (kept.capacity, kept.crossings) != (new.capacity, new.crossings):
        yield "the graph is stale"
    for costs, rebuilt_costs in zip(kept.step_costs, new.step_costs, strict=True):
        if any(costs[offset] != rebuilt_costs[offset] for offset in {*costs, *rebuilt_costs}):
            yield "the costs of steps are stale"
    doors = [door for facility in sim.state.facilities.values() for door in facility.staff_doors]
    for staff, network in kept.networks.items():
        rebuilt = new.networks[staff]
        if (network.places, network.links) != (rebuilt.places, rebuilt.links):
            yield "the junctions are stale"
        starts = [*doors, *(stretch.start for stretch in rebuilt.stretches())]
        for end in (sim.state.world.entrance, *doors[:1], *doors[-1:]):
            if any(network.distances((end,))[node] != rebuilt.distances((end,))[node] for node in starts):
                yield "cached distances are stale"
