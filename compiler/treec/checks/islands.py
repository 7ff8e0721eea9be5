"""An island's definitions fit one another: each tile is in its layer, and every loot table comes to an end."""

from collections.abc import Iterator

from packc.analysis.facts import Reference
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean
from treec.analysis.content import Content
from treeschema.kinds.expedition.creature import Creature
from treeschema.kinds.expedition.gear import Gear
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.loot import MOST_ROLLS, Loot
from treeschema.kinds.expedition.tile import Tile, TileLayer, TileUse

RULE = "impossible-island"

_GROUND_FIELDS = ("ground", "water", "sand", "floor", "on")
_EITHER_FIELDS = ("places", "station", "among", "what")


def check(content: Content) -> Iterator[Finding]:
    tiles = dict(content.all(Tile))
    for key, facts in content.in_game.items() if tiles else ():
        for use in facts.references if facts.sound else ():
            if use.value in tiles and (wanted := _layer_for(use, tiles.get(key))) not in (None, tiles[use.value].layer):
                message = f"this needs a tile of the `{wanted}` layer, and {code(use.value)} is not one"
                yield content.traced(Finding(RULE, message, content.place(key, use.path)), [(use.value, "layer")])
    for key, island in content.all(Island):
        yield from _check_island(content, key, island, tiles)
    yield from _check_loot(content)
    yield from _check_tools(content, tiles)
    for key, creature in content.all(Creature):
        if (other := content.get(creature.content_replacement_id, Creature)) and other.adult_content:
            message = f"the replacement {code(creature.content_replacement_id or '')} is rated too"
            yield Finding(
                "content-rating", message, content.place(key, ("content_replacement_id",)), "name an unrated one"
            )


def _layer_for(use: Reference, owner: Tile | None) -> TileLayer | None:
    field = use.path[-2] if isinstance(use.path[-1], int) else use.path[-1]
    if owner and field == "leaves":
        return owner.layer
    return None if field in _EITHER_FIELDS else TileLayer.GROUND if field in _GROUND_FIELDS else TileLayer.OBJECT


def _check_island(content: Content, key: str, island: Island, tiles: dict[str, Tile]) -> Iterator[Finding]:
    terrain, coast = island.terrain, island.terrain.coast

    def fault(message: str, help: str, *path: str) -> Finding:
        return Finding(RULE, message, content.place(key, path), help)

    if coast.boat in tiles and tiles[coast.boat].use is not TileUse.BOAT:
        yield fault("the owner could not sail home in this", "give the tile `use: boat`", "terrain", "coast", "boat")
    if coast.sand in tiles and tiles[coast.sand].water:
        yield fault("the owner would land in water, and drown", "name dry ground", "terrain", "coast", "sand")
    objects = {band.object for band in terrain.bands.values()}
    for name, ore in terrain.ores.items():
        if ore.within in tiles and ore.within not in objects:
            help = "name the `object` of one of its `bands`, or an earlier ore"
            yield fault(
                f"there is no {code(ore.within)} yet to scatter this in", help, "terrain", "ores", name, "within"
            )
        objects.add(ore.tile)
    grounds = {coast.sand, coast.water, *(band.ground for band in terrain.bands.values())}
    for name, woods in terrain.woods.items():
        if woods.on in tiles and woods.on not in grounds:
            help = "name the `ground` of one of its `bands`"
            yield fault(
                f"the island has no {code(woods.on)} for these to grow on", help, "terrain", "woods", name, "on"
            )
    for name, spawn in island.spawns.items():
        if all(it in tiles and tiles[it].water for it in spawn.on):
            yield fault("creatures stay out of water, so none would appear", "name dry ground", "spawns", name, "on")


def _check_loot(content: Content) -> Iterator[Finding]:
    """The most rolls that each table can take are worked out from the innermost tables outwards."""
    tables, rolls = dict(content.all(Loot)), dict[str, int]()
    inner = {
        key: [it.loot for it in (*table.always.values(), *table.one_of.values()) if it.loot in tables]
        for key, table in tables.items()
    }
    waiting, outer = {key: len(names) for key, names in inner.items()}, dict[str | None, list[str]]()
    for key, names in inner.items():
        for name in names:
            outer.setdefault(name, []).append(key)
    ready = [key for key, count in waiting.items() if not count]
    for key in ready:
        table = tables[key]
        drawn = table.draws.max * max((rolls.get(it.loot or "", 0) for it in table.one_of.values()), default=0)
        rolls[key] = 1 + drawn + sum(rolls.get(it.loot or "", 0) for it in table.always.values())
        if rolls[key] > MOST_ROLLS:
            rolls[key] = 0
            yield Finding(
                "limit-exceeded",
                f"this can take more than {MOST_ROLLS:,} rolls",
                content.place(key),
                "nest fewer tables",
            )
        for name in outer.get(key, ()):
            waiting[name] -= 1
            ready += [] if waiting[name] else [name]
    endless, seen = next((it for it in tables if it not in rolls), ""), set()
    while endless and endless not in seen:
        seen.add(endless)
        endless = next(it for it in inner[endless] if it and it not in rolls)
    if endless:
        yield Finding(RULE, "this table holds itself, so a roll of it might never end", content.place(endless))


def _check_tools(content: Content, tiles: dict[str, Tile]) -> Iterator[Finding]:
    if content.doubts.incomplete_packs:
        return
    tools = {key: gear.tool for key, gear in content.all(Gear) if gear.tool}
    tags, kinds = {tag for tile in tiles.values() for tag in tile.tags}, {tool.kind for tool in tools.values()}
    for key, tool in tools.items():
        if tool.only_on and tool.only_on not in tags | content.doubts.words:
            place, message = content.place(key, ("tool", "only_on")), f"no tile has the tag {code(tool.only_on)}"
            yield Finding("unknown-reference", message, place, did_you_mean(tool.only_on, tags), severity="warning")
    for key, tile in tiles.items():
        needs = tile.mining and tile.mining.needs
        if (
            needs
            and needs.kind not in content.doubts.words
            and not any(it.kind == needs.kind and it.tier >= needs.tier for it in tools.values())
        ):
            help = (
                did_you_mean(needs.kind, kinds) if needs.kind not in kinds else "add such a tool, or lower the `tier`"
            )
            message = f"no gear is a {code(needs.kind)} of tier {needs.tier} or more, so this cannot be mined"
            yield Finding(RULE, message, content.place(key, ("mining", "needs")), help)
