"""Mana networks: who is joined to a source, and who goes without when there is not enough."""

from dataclasses import dataclass, field

from msgspec import Struct

from thetree.engine.arithmetic import scale
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.grid import cell_of
from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, FacilityState
from thetree.state.mana import ManaSupply
from thetree.systems.place import world
from thetree.systems.records import inventory, reservations, standing
from treeschema.actions import ModifierTarget
from treeschema.kinds.facility import Facility as FacilityDefinition
from treeschema.kinds.fixture import Function
from treeschema.scalars import PowerPriority
from treeschema.space import Cell, components

PERIOD_MINUTES = 10
RESTORED = Topic()
"""A consumer has more Mana than it had."""
_FULL = ManaSupply(100)
_SERVED_FIRST = list(PowerPriority)
_SHUT = (FacilityState.MISSING_DEFINITION, FacilityState.BROKEN, FacilityState.CONSTRUCTING, FacilityState.CLOSED)


class Consumer(Struct, frozen=True, order=True):
    rank: int
    id: str
    draw: int


@dataclass
class ManaNetwork:
    on_tree: bool
    cells: set[Cell] = field(default_factory=set)
    consumers: list[Consumer] = field(default_factory=list)
    """The consumers, in the order in which they are served."""
    plants: list[str] = field(default_factory=list)
    """The facilities that give or keep Mana."""
    has_furnace: bool = False


def conducts(definition: FacilityDefinition) -> bool:
    return bool(definition.mana_draw or definition.mana_output or definition.mana_storage)


def networks(sim: Simulation) -> list[ManaNetwork]:
    """Builds the cache of Mana networks. The tree, conduits, lift shafts and whatever uses Mana all conduct it."""
    state = sim.state
    rooms = [
        (facility, definition)
        for facility in state.facilities.values()
        if (definition := sim.content.facilities.get(facility.definition_id)) and conducts(definition)
    ]
    fixtures = sim.cached(world.fixtures)
    cells = {cell for facility, _ in rooms for cell in world.cells_of(facility)}
    found = [ManaNetwork(on_tree=True)]
    network_at: dict[Cell, ManaNetwork] = {}
    for group in components(cells.union(map(cell_of, (*fixtures[Function.CONDUIT], *fixtures[Function.LIFT])))):
        network = found[0] if world.touches_tree(sim, group) else ManaNetwork(on_tree=False)
        if not network.on_tree:
            found.append(network)
        network.cells |= group
        network_at.update(dict.fromkeys(group, network))
    for facility, definition in rooms:
        network = network_at[facility.x, facility.y]
        if definition.mana_draw:
            network.consumers.append(
                Consumer(_SERVED_FIRST.index(definition.power_priority), facility.id, definition.mana_draw)
            )
        if definition.mana_output or definition.mana_storage:
            network.plants.append(facility.id)
            network.has_furnace |= definition.mana_output > 0
    for lift in state.movement.lifts.values():
        if (cabin := sim.content.fixtures[lift.definition_id].cabin) and cabin.mana_draw:
            consumer = Consumer(_SERVED_FIRST.index(cabin.power_priority), lift.id, cabin.mana_draw)
            network_at[cell_of(lift.node)].consumers.append(consumer)
    for network in found:
        network.consumers.sort()
    return found


def tree_output(sim: Simulation) -> int:
    usual = sim.content.construction_balance.mana.tree_output[sim.state.standing.rank - 1]
    return scale(usual, standing.modifier_percents(sim, ModifierTarget.MANA, ()))


def supply_percent(sim: Simulation, consumer_id: str) -> int:
    return sim.state.mana.supply.get(consumer_id, _FULL).percent


def networks_changed(sim: Simulation) -> list[str]:
    """Shares Mana out again at once, spending none. Returns the consumers that have less than before."""
    sim.invalidate(networks)
    mana = sim.state.mana
    known = {consumer.id for network in sim.cached(networks) for consumer in network.consumers}
    for gone in sorted(set(mana.supply) - known):
        sim.journal.discard(mana.supply, gone)
    for records in (mana.stored, mana.fuelled_until):
        for gone in sorted(set(records) - set(sim.state.facilities)):
            sim.journal.discard(records, gone)
    return share_out(sim, spend=False)


def share_out(sim: Simulation, *, spend: bool) -> list[str]:
    """Shares Mana out, and returns the consumers with less than before. Those with more are seen to next minute."""
    mana, dimmed = sim.journal.edit(sim.state.mana), []
    for network in sim.cached(networks):
        left = from_tree = tree_output(sim) * network.on_tree
        stores = []
        for facility_id in network.plants:
            left += _output(sim, plant := sim.state.facilities[facility_id], spend)
            if not _is_shut(plant):
                stores.append(plant)
                left += mana.stored.get(facility_id, 0)
        for consumer in network.consumers:
            before = mana.supply.get(consumer.id, _FULL)
            percent = _share(sim, consumer, before, left)
            if percent != before.percent:
                _set_supply(sim, consumer.id, before.percent, percent)
                dimmed += [consumer.id] * (percent < before.percent)
            if percent and not _is_idle(sim, consumer):
                left = left - consumer.draw if left > consumer.draw else 0
        if spend:
            mana.drawn_this_hour += max(0, from_tree - _store(sim, stores, left))
    return dimmed


def take_restored(sim: Simulation) -> list[str]:
    restored = sim.state.mana.restored
    if restored:
        sim.journal.edit(sim.state.mana).restored = []
    return restored


def tally_hour(sim: Simulation) -> None:
    mana = sim.journal.edit(sim.state.mana)
    mana.drawn_today, mana.drawn_this_hour = mana.drawn_today + mana.drawn_this_hour, 0


def take_days_draw(sim: Simulation) -> int:
    tally_hour(sim)
    drawn, sim.state.mana.drawn_today = sim.state.mana.drawn_today, 0
    return drawn


def _share(sim: Simulation, consumer: Consumer, before: ManaSupply, left: int) -> int:
    """Gives the percentage of its draw that a consumer can have."""
    if left >= consumer.draw and before.percent:
        return 100
    balance, percent = sim.content.construction_balance.mana, min(100, left * 100 // consumer.draw)
    held_off = not before.percent and sim.now - before.stopped_at < balance.min_outage_minutes
    return 0 if percent < balance.brownout_percent or held_off else percent


def _set_supply(sim: Simulation, consumer_id: str, before: int, percent: int) -> None:
    mana = sim.state.mana
    sim.journal.put(mana.supply, consumer_id, ManaSupply(percent, 0 if percent else sim.now))
    if percent < before:
        sim.diagnostics.trace("MANA_SHORT", consumer_id, before=before)
    elif consumer_id not in mana.restored:
        sim.journal.append(mana.restored, consumer_id)
        sim.naps.announce(RESTORED)


def _is_idle(sim: Simulation, consumer: Consumer) -> bool:
    """Whether a consumer is a shut facility, which takes nothing but is told what it could."""
    facility = sim.state.facilities.get(consumer.id)
    return facility is not None and not facility.services and _is_shut(facility)


def _is_shut(facility: Facility) -> bool:
    """Whether a facility is shut. One that is just being added is not, and is judged once it has had its share."""
    return facility.state in _SHUT and bool(facility.reasons)


def _output(sim: Simulation, plant: Facility, spend: bool) -> int:
    definition, fuelled_until = sim.content.facilities[plant.definition_id], sim.state.mana.fuelled_until
    if _is_shut(plant) or plant.state is FacilityState.NO_STAFF:
        return 0
    if definition.mana_fuel and fuelled_until.get(plant.id, 0) <= sim.now:
        if not reservations.can_reserve(sim, plant.id, definition.mana_fuel):
            return 0
        if spend:
            for item_id, count in definition.mana_fuel.items():
                inventory.use_up(sim, plant.id, item_id, count)
            sim.journal.put(fuelled_until, plant.id, sim.now + MINUTES_PER_HOUR)
    return definition.mana_output


def _store(sim: Simulation, plants: list[Facility], spare: int) -> int:
    """Puts spare Mana in store, and returns what there was no room for."""
    stored = sim.state.mana.stored
    for plant in plants:
        kept = min(spare, sim.content.facilities[plant.definition_id].mana_storage)
        sim.journal.add(stored, plant.id, kept - stored.get(plant.id, 0))
        spare -= kept
    return spare
