"""Setting out, and coming home."""

from collections.abc import Container
from typing import NamedTuple

from thetree.engine.simulation import Simulation
from thetree.state.expedition import Trip
from thetree.state.goods import DOCK
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.expedition import creatures, pack, space, vitals
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.worldgen import generator
from thetree.systems.inn.staff import owner
from thetree.systems.records import inventory, notices
from treeschema.kinds.expedition.tile import TileUse
from treeschema.scalars import Deed, in_window
from treeschema.triggers import Fact


class Cargo(NamedTuple):
    gear_id: str
    taken: int
    item_id: str | None
    """The item that the inn gets, or None for Materials."""
    given: int


def set_out(sim: Simulation, island_id: str) -> None:
    state, explorer = sim.state.expeditions, sim.content.islands[island_id].explorer
    if island_id not in state.maps:
        state.maps[island_id] = generator.finish(sim, island_id)
    pack.fit_to(sim, explorer.slots)
    state.in_hand = min(state.in_hand, explorer.hotbar - 1)
    state.trip = Trip(island_id, (0, 0), 0, 0, 0, returns_to=sim.state.workforce.owner_facility_id)
    state.trip.is_night = in_window(sim.now, sim.content.time_balance.night)
    owner.leave(sim)
    ctx = ExpeditionContext(sim, state.trip)
    vitals.wake_by_the_boat(ctx)
    creatures.restock_herds(ctx)
    ctx.count(Deed.TRIPS, island_id)
    sim.emit(Fact.EXPEDITION_STARTED, "expedition", island=island_id)


def is_at_the_boat(ctx: ExpeditionContext) -> bool:
    """Whether the owner is by the boat. The landing counts too, whatever a changed pack has made of the boat."""
    near = ctx.tiles.around(ctx.trip.at, ctx.explorer.use_range)
    on_landing = space.square_of(ctx.trip.at) == ctx.map.landing
    return on_landing or any((tile := ctx.tiles.object_at(square)) and tile.use is TileUse.BOAT for square in near)


def loss_percent(ctx: ExpeditionContext) -> int:
    """Gives the share of the pack that leaving now would cost. Someone who lies defeated has paid already."""
    return 0 if is_at_the_boat(ctx) or ctx.trip.down_until else ctx.explorer.vitals.defeat_loss_percent


def cargo(sim: Simulation, held: dict[str, int], keep: Container[str] = ()) -> list[Cargo]:
    """What the inn would get for that gear."""
    hauls = ((key, count, sim.content.gear[key].at_the_inn) for key, count in sorted(held.items()) if key not in keep)
    return [
        Cargo(key, count - count % haul.per, haul.item, count // haul.per * haul.count)
        for key, count, haul in hauls
        if haul and count >= haul.per
    ]


def come_home(ctx: ExpeditionContext, keep: Container[str]) -> None:
    sim = ctx.sim
    with sim.transaction():
        pack.lose(sim, loss_percent(ctx))
        unloaded = cargo(sim, pack.counts(sim), keep)
        pack.change(sim, {it.gear_id: -it.taken for it in unloaded})
        for it in unloaded:
            ctx.count(Deed.BROUGHT_HOME, it.gear_id, it.taken)
            inventory.create(sim, DOCK, it.item_id, it.given) if it.item_id else inventory.add_materials(sim, it.given)
        notices.notify(sim, Severity.INFO, "expedition", _report(ctx, unloaded))
        sim.emit(Fact.EXPEDITION_ENDED, "expedition", island=ctx.trip.island_id)
    creatures.remove_nocturnal(ctx)
    recall(sim)


def recall(sim: Simulation) -> None:
    """The owner walks in at the entrance, and goes back to work."""
    if trip := sim.state.expeditions.trip:
        sim.state.expeditions.trip = None
        owner.enter(sim, "")
        owner.send_to(sim, trip.returns_to if trip.returns_to in sim.state.facilities else "")


def name_at_the_inn(sim: Simulation, item_id: str | None) -> Message:
    return Message(sim.content.items[item_id].display_name) if item_id else sim.phrase("value.materials")


def _report(ctx: ExpeditionContext, unloaded: list[Cargo]) -> Message:
    sim, totals = ctx.sim, dict[str | None, int]()
    for it in unloaded:
        totals[it.item_id] = totals.get(it.item_id, 0) + it.given
    goods = ctx.listed([(name_at_the_inn(sim, key), count) for key, count in totals.items()])
    return ctx.island_phrase("news.came_home", goods=goods) if goods else ctx.island_phrase("news.empty_handed")
