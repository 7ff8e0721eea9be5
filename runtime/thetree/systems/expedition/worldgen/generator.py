"""Runs the steps of generation, all at once or a little at a time. Either way the island is the same."""

from collections.abc import Iterator

from thetree.engine.randomness import Stream, random_bits
from thetree.engine.simulation import Simulation
from thetree.state.expedition import Map
from thetree.systems.expedition.tiles import FIRST_CODE
from thetree.systems.expedition.worldgen import growth, land, ruins
from thetree.systems.expedition.worldgen.draft import IslandDraft, WorldgenRandom
from treeschema.kinds.expedition.terrain import Terrain

_STEPS = (
    land.raise_hills,
    land.shape_the_coast,
    land.cut_rivers,
    land.dig_ponds,
    land.sand_the_banks,
    growth.scatter_ores,
    growth.plant_woods,
    ruins.build_ruins,
    land.beach_the_boat,
)


class _Generator:
    def __init__(self, terrain: Terrain, seed: int, island_id: str) -> None:
        self.percent = 0
        self.map: Map | None = None
        self.work = self._generate(IslandDraft(terrain), seed, island_id)

    def _generate(self, draft: IslandDraft, seed: int, island_id: str) -> Iterator[None]:
        for number, step in enumerate(_STEPS):
            self.percent = 100 * number // len(_STEPS)
            # Each step has its own generator, so that a pack which adds an ore moves no river.
            yield from step(draft, WorldgenRandom(random_bits(seed, Stream.TERRAIN, island_id, number)))
        codes, rows = {"": chr(FIRST_CODE)}, []
        for row in (*draft.ground, *draft.objects):
            rows.append("".join([codes.get(it) or codes.setdefault(it, chr(FIRST_CODE + len(codes))) for it in row]))
            yield
        self.percent, self.map = 100, Map([*codes], rows[: draft.height], rows[draft.height :], draft.landing)


def _generators(_: Simulation) -> dict[str, _Generator]:
    return {}


def advance(sim: Simulation, island_id: str) -> int:
    """Does a millisecond or so of any work that is left, and gives the percentage done. No state changes."""
    if island_id in sim.state.expeditions.maps:
        return 100
    generators = sim.cached(_generators)
    if island_id not in generators:
        generators[island_id] = _Generator(sim.content.islands[island_id].terrain, sim.state.seed, island_id)
    next(generators[island_id].work, None)
    return generators[island_id].percent


def finish(sim: Simulation, island_id: str) -> Map:
    while advance(sim, island_id) < 100:
        pass
    generated = sim.cached(_generators).pop(island_id).map
    assert generated
    return generated
