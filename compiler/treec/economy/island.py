"""The processes of an expedition."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from treec.economy.amounts import Amounts, EconomicCost, Number
from treec.economy.definitions import Definitions
from treec.economy.loot import expected_yields
from treec.economy.process import ANY_FILTER, FOOD, MATERIALS, MOST_PLACES, UNFILTERED, Device, Process, ProcessKind
from treec.economy.regions import origins, regions_of
from treec.economy.toolbox import ANY_LIGHT, Toolbox, ToolChoice, minutes_for
from treeschema.kinds.expedition.creature import Creature
from treeschema.kinds.expedition.gear import Weapon
from treeschema.kinds.expedition.tile import Mining, Producer, Tile, TileLayer, TileUse
from treeschema.kinds.expedition.units import MINUTE_MS
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

_REPLACING = frozenset({ContentFilter.REPLACE})
_MOST_STAGES = 8


class Expedition:
    def __init__(self, definitions: Definitions) -> None:
        self._definitions, tiles = definitions, definitions.tiles
        self._yields = expected_yields(definitions.loot)
        self._by_island = {key: regions_of(key, island) for key, island in definitions.islands.items()}
        self.regions = {name: found for regions in self._by_island.values() for name, found in regions.items()}
        self.found_in = origins(tiles, self.regions)
        self.placed_from = origins(tiles, {key: [it.places] for key, it in definitions.gear.items() if it.places})
        self._given = origins(tiles, {key: [key] for key in definitions.gifts if key in tiles})

    def processes(self, toolbox: Toolbox) -> Iterator[Process]:
        if not self._definitions.islands:
            return
        for key, tile in self._definitions.tiles.items():
            yield from self._of_a_tile(key, tile, toolbox)
        yield from self._of_creatures(toolbox)
        for key, craft in self._definitions.crafts.items():
            yield Process(
                ProcessKind.CRAFT,
                key,
                uses=craft.inputs,
                makes={craft.output: craft.count},
                tools=(craft.station,) if craft.station else (),
                wait_minutes=Fraction(craft.ms, MINUTE_MS),
                driver=craft.station if craft.ms else None,
            ).netted()
        for key, gear in self._definitions.gear.items():
            if gear.food:
                yield Process(ProcessKind.EAT, key, uses={key: 1}, relieves={FOOD: gear.food})
            if haul := gear.at_the_inn:
                yield Process(ProcessKind.HAUL, key, uses={key: haul.per}, makes={haul.item or MATERIALS: haul.count})

    def strippings(self) -> Iterator[Process]:
        """The processes that put gear down, break it, and go on to break each object that it leaves."""
        for key, gear in self._definitions.gear.items():
            found: dict[str, Number] = {}
            stages = [*islice(self._stages(gear.places), _MOST_STAGES)]
            for good, count in (drop for mining in stages for drop in self._loot(mining.drops).items()):
                found[good] = found.get(good, 0) + count
            if stages[1:]:
                yield Process(ProcessKind.SALVAGE, key, uses={key: 1}, makes=found).netted()

    def _stages(self, key: str | None) -> Iterator[Mining]:
        """The stages of mining a tile, which never end if it leaves itself."""
        while (tile := self._definitions.tiles.get(key or "")) and tile.layer is TileLayer.OBJECT and tile.mining:
            yield tile.mining
            key = tile.mining.leaves

    def _has_ground(self, key: str) -> bool:
        """The owner may lay or uncover ground that no region begins with."""
        return key in self.found_in or key in self.placed_from

    def _loot(self, key: str | None) -> Amounts:
        return self._yields.get(key or "", {})

    def _of_a_tile(self, key: str, tile: Tile, toolbox: Toolbox) -> Iterator[Process]:
        regions, placed_from = tuple(self.found_in.get(key, ())), self.placed_from.get(key, ())
        if regions:
            yield Process(ProcessKind.FIND, key, places=regions, makes={key: 1})
        if key in self._given:
            yield Process(ProcessKind.GIFT, key, makes={key: 1}, priced=False)
        for gear in placed_from:
            yield Process(ProcessKind.PLACE, gear, f"as {key}", uses={gear: 1}, makes={key: 1})
        if tile.produces:
            yield self._trap(key, tile.produces)
        if not (tile.mining and (drops := self._loot(tile.mining.drops))):
            return
        # A chest opens at once, so all of its cost is in finding it, and that the definitions do not tell.
        is_chest = tile.use is TileUse.CHEST
        priced = bool(regions) and not is_chest
        for way in [ToolChoice(Fraction(0))] if is_chest else toolbox.to_mine(tile.mining, tile.tags):
            how, cost = _how(way), EconomicCost(way.minutes)
            if regions or key in self._given:
                yield Process(ProcessKind.MINE, key, how, regions, {}, drops, tools=way.tools, cost=cost, priced=priced)
            for gear in placed_from:
                salvage = Process(
                    ProcessKind.SALVAGE, gear, how, uses={gear: 1}, makes=drops, tools=way.tools, cost=cost
                )
                if (netted := salvage.netted()).makes:
                    yield netted

    def _trap(self, key: str, producer: Producer) -> Process:
        """Each batch uses up its share of a trap. One that lasts for ever has no share to charge."""
        per_day, lifetime = Fraction(MINUTES_PER_DAY, producer.every_minutes), producer.lifetime
        regions = dict.fromkeys(region for ground in producer.on for region in self.found_in.get(ground, ()))
        can_stand = key in self.found_in or any(map(self._has_ground, producer.on))
        return Process(
            ProcessKind.PRODUCE,
            key,
            places=tuple(regions)[:MOST_PLACES],
            uses={key: Fraction(1, lifetime)} if lifetime else {},
            makes=self._loot(producer.gives),
            tools=(() if lifetime else (key,)) + (() if can_stand else producer.on[:1]),
            cost=EconomicCost(device_days=1 / per_day),
            wait_minutes=producer.every_minutes,
            device=Device(
                (f"on {' or '.join(producer.on)}",) if producer.on else (), per_day, producer.holds, lifetime
            ),
            priced=lifetime is not None,
        )

    def _of_creatures(self, toolbox: Toolbox) -> Iterator[Process]:
        definitions = self._definitions
        for key, island in definitions.islands.items():
            homes: dict[str, dict[str, None]] = {}
            for spawn in island.spawns.values():
                regions = [name for name, tiles in self._by_island[key].items() if not {*tiles}.isdisjoint(spawn.on)]
                if regions or any(map(self._has_ground, spawn.on)):
                    homes.setdefault(spawn.creature, {}).update(dict.fromkeys(regions))
            for name, places in homes.items():
                yield from self._as_filtered(name, tuple(places), island.explorer.fist, toolbox, priced=True)
        fist = next(iter(definitions.islands.values())).explorer.fist
        for name in definitions.gifts:
            yield from self._as_filtered(name, (), fist, toolbox, priced=False)

    def _as_filtered(
        self, key: str, places: tuple[str, ...], fist: Weapon, toolbox: Toolbox, *, priced: bool
    ) -> Iterator[Process]:
        creatures = self._definitions.creatures
        if key not in creatures:
            return
        comers = {key: UNFILTERED if creatures[key].adult_content else ANY_FILTER}
        if (other := creatures[key].content_replacement_id) and other in creatures:
            comers.setdefault(other, _REPLACING)
        for name, filters in comers.items():
            for kind, way, loot, wait in self._ways_with(creatures[name], fist, toolbox):
                if makes := self._loot(loot):
                    yield Process(
                        kind,
                        name,
                        _how(way),
                        places,
                        makes=makes,
                        tools=way.tools,
                        cost=EconomicCost(way.minutes),
                        wait_minutes=Fraction(wait, MINUTE_MS),
                        priced=priced,
                        filters=filters,
                    )

    def _ways_with(
        self, creature: Creature, fist: Weapon, toolbox: Toolbox
    ) -> Iterator[tuple[ProcessKind, ToolChoice, str | None, int]]:
        """Each with its loot, and the milliseconds until it can be done again."""
        yield from ((ProcessKind.HUNT, way, creature.drops, 0) for way in toolbox.to_hunt(creature, fist))
        if creature.dispelled_by_light:
            yield ProcessKind.HUNT, ToolChoice(Fraction(0), (ANY_LIGHT,)), creature.drops, 0
        if fleece := creature.fleece:
            yield ProcessKind.SHEAR, ToolChoice(minutes_for(fleece.shear_ms)), fleece.gives, fleece.regrow_ms


def _how(way: ToolChoice) -> str:
    return "".join(f"with {tool}" for tool in way.tools)
