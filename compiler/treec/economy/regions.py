"""Where each tile is to be found."""

from collections.abc import Iterator, Mapping
from functools import partial

from treec.economy.process import MOST_PLACES
from treec.graphs import spread
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.terrain import Ruin
from treeschema.kinds.expedition.tile import Tile


def regions_of(key: str, island: Island) -> dict[str, list[str]]:
    """The tiles that the coast, and each band, wood and ruin, is generated with."""
    terrain = island.terrain
    ores: dict[str | None, list[str]] = {}
    for ore in terrain.ores.values():
        ores.setdefault(ore.within, []).append(ore.tile)
    found: dict[str, list[str | None]] = {"coast": [terrain.coast.water, terrain.coast.sand, terrain.coast.boat]}
    for name, band in terrain.bands.items():
        found[f"bands.{name}"] = [band.ground, *spread([band.object], lambda rock: ores.get(rock, ()))]
    for name, woods in terrain.woods.items():
        if woods.percent or (woods.forests and woods.forests.count and woods.forests.percent):
            found[f"woods.{name}"] = [woods.on, woods.tree, woods.leaves]
    for name, ruin in terrain.ruins.items():
        if ruin.count:
            found[f"ruins.{name}"] = [*_built_of(ruin)]
    return {f"{key}/{name}": [*dict.fromkeys(filter(None, tiles))] for name, tiles in found.items()}


def island_of(region: str) -> str:
    return region.partition("/")[0]


def origins(tiles: Mapping[str, Tile], sources: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """The sources of each tile: those that have it, or have a tile that turns into it or leaves it."""
    found: dict[str, list[str]] = {}

    def onward(source: str, key: str) -> list[str]:
        if key not in tiles or len(found.setdefault(key, [])) == MOST_PLACES:
            return []
        found[key].append(source)
        mining = tiles[key].mining
        return [it for it in (tiles[key].turns_into, mining.leaves if mining else None) if it]

    for source, first in sources.items():
        spread(first, partial(onward, source))
    return found


def _built_of(ruin: Ruin) -> Iterator[str | None]:
    yield ruin.floor
    yield from ruin.walls if ruin.fallen_percent < 100 else ()
    yield from (furnishing.tile for furnishing in ruin.contents.values() if furnishing.chance)
