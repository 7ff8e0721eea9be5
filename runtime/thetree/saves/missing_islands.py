"""What becomes of expeditions when their definitions have changed or gone."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.state.expedition import Map
from thetree.systems.expedition import context, pack, space, vitals, voyage
from thetree.systems.expedition.tiles import FIRST_CODE, NOTHING
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.tile import TileLayer


def fit(sim: Simulation) -> Iterator[str]:
    """Yields the IDs that it has had to drop. A game with no island at all keeps the pack and the maps as they are."""
    state, content = sim.state.expeditions, sim.content
    if state.trip and state.trip.island_id not in content.islands:
        yield state.trip.island_id
        voyage.recall(sim)
    if not content.islands:
        return
    yield from sorted(pack.counts(sim).keys() - content.gear.keys())
    state.slots = [it if it and it.gear_id in content.gear else None for it in state.slots]
    if state.job and state.job.craft_id not in content.crafts:
        yield state.job.craft_id
        state.job = None
    for key in sorted(state.maps.keys() & content.islands.keys()):
        yield from _fit_map(sim, state.maps[key], content.islands[key])
    if out := context.current(sim):
        pack.fit_to(sim, out.explorer.slots)
        state.in_hand, out.trip.air = (
            min(state.in_hand, out.explorer.hotbar - 1),
            min(out.trip.air, out.explorer.vitals.air),
        )
        vitals.restore(out)
        if not out.tiles.admits(space.box_around(out.trip.at, out.explorer.body), owner=True):
            vitals.wake_by_the_boat(out)


def _fit_map(sim: Simulation, chart: Map, island: Island) -> Iterator[str]:
    """An object that has gone leaves nothing, and ground leaves sand."""
    tiles, sand = sim.content.tiles, island.terrain.coast.sand
    yield from (key for key in chart.tile_ids if key and key not in tiles)
    chart.tile_ids = [key if key in tiles else "" for key in chart.tile_ids]
    chart.tile_ids += [sand] * (sand not in chart.tile_ids)

    for layer, rows in ((TileLayer.GROUND, chart.ground), (TileLayer.OBJECT, chart.objects)):
        laid = {ord(code) - FIRST_CODE for code in set("".join(rows))}
        yield from (
            key for at, key in enumerate(chart.tile_ids) if key and at in laid and tiles[key].layer is not layer
        )

    def only(layer: TileLayer, rows: list[str], otherwise: str) -> list[str]:
        wrong = (index for index, key in enumerate(chart.tile_ids) if not key or tiles[key].layer is not layer)
        table = dict.fromkeys((FIRST_CODE + index for index in wrong), otherwise)
        return [row.translate(table) for row in rows]

    chart.ground = only(TileLayer.GROUND, chart.ground, chr(FIRST_CODE + chart.tile_ids.index(sand)))
    chart.objects = only(TileLayer.OBJECT, chart.objects, NOTHING)
    chart.creatures = {key: it for key, it in chart.creatures.items() if it.definition_id in sim.content.creatures}
