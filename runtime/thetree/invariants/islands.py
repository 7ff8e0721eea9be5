"""Maps are whole, and whatever is on one stands within it."""

from collections.abc import Iterator

from thetree.engine.clock import SUBSTEPS_PER_MINUTE
from thetree.engine.simulation import Simulation
from thetree.state.expedition import Map, Square
from thetree.systems.expedition import creatures, space
from thetree.systems.expedition.tiles import FIRST_CODE
from treeschema.commands import FARTHEST_AIM
from treeschema.kinds.expedition.gear import LARGEST_BATCH
from treeschema.kinds.expedition.island import MOST_SLOTS
from treeschema.kinds.expedition.terrain import LARGEST_SIDE

_MOST_TILE_IDS = 10_000


def _maps(sim: Simulation) -> Iterator[str]:
    for key, chart in sim.state.expeditions.maps.items():
        widths, height = {len(row) for row in (*chart.ground, *chart.objects)}, len(chart.ground)
        if (
            len(widths) != 1
            or height != len(chart.objects)
            or not 0 < min(*widths, height) <= max(*widths, height) <= LARGEST_SIDE
        ):
            yield f"the map of {key!r} is not a rectangle of a lawful size"
            continue
        ids = {chr(FIRST_CODE + index): it for index, it in enumerate(chart.tile_ids[:_MOST_TILE_IDS])}
        if not (all(map(ids.get, set("".join(chart.ground)))) and set("".join(chart.objects)) <= ids.keys()):
            yield f"the map of {key!r} has a square of no tile"
        beasts = chart.creatures
        if len(beasts) > creatures.MOST_CREATURES or [it.id for it in beasts.values()] != sorted(beasts):
            yield f"the creatures of {key!r} are too many, or misfiled"
        if not all(_has(chart, it) for it in (chart.landing, *(space.square_of(it.at) for it in beasts.values()))):
            yield f"something is off the map of {key!r}"
        if any(it.wounds < 0 or max(map(abs, it.heading)) > 1 for it in beasts.values()):
            yield f"a creature of {key!r} has wounds or a heading out of range"


def _pack(sim: Simulation) -> Iterator[str]:
    state = sim.state.expeditions
    if len(state.slots) > MOST_SLOTS or any(it and not 1 <= it.count <= LARGEST_BATCH for it in state.slots):
        yield "the owner's pack has too many slots, or a stack of no lawful size"
    if state.in_hand < 0 or (state.trip and state.in_hand >= len(state.slots)) or (state.job and state.job.batches < 1):
        yield "the owner holds a slot that is not there, or a station has no work"


def _trip(sim: Simulation) -> Iterator[str]:
    state = sim.state.expeditions
    if trip := state.trip:
        if trip.island_id not in state.maps or not _has(state.maps[trip.island_id], space.square_of(trip.at)):
            yield "the owner is off the map"
        if min(trip.health, trip.food, trip.air, trip.progress, *trip.timers.values()) < 0:
            yield "the owner has less than nothing of something"
        if not 0 <= trip.substep < SUBSTEPS_PER_MINUTE or max(map(abs, trip.steering + trip.facing)) > 1:
            yield "the expedition's substep or steering is out of its range"
        if trip.aim and max(map(abs, trip.aim)) > FARTHEST_AIM:
            yield "the owner's aim is out of its range"


def _has(chart: Map, square: Square) -> bool:
    return 0 <= square[1] < len(chart.ground) and 0 <= square[0] < len(chart.ground[square[1]])


CHECKS = (_maps, _pack, _trip)
