"""What the hand does while it is at work: it swings, punches, shears or mines."""

from thetree.state.expedition import Creature, Point, Square
from thetree.state.message import Message
from thetree.systems.expedition import creatures, loot, space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import SignKind
from thetree.systems.place.crowd.geometry import STILL, heading_of
from treeschema.kinds.expedition.gear import Weapon
from treeschema.kinds.expedition.tile import Mining, Tile, TileUse
from treeschema.kinds.expedition.units import SUBSTEP_MS
from treeschema.scalars import Deed

_BARE_HANDS = 100


def wield(out: ExpeditionContext, aim: tuple[int, int] | None) -> None:
    """Sets the hand to work, or stops it. A blow is struck at once, so that a click between substeps is not lost."""
    trip = out.trip
    if aim is not None and trip.aim is None:
        square = space.square_of(out.point_at(aim))
        trip.digs = out.tiles.has(square) and not out.tiles.object_id(square)
    trip.aim = aim
    if aim is None:
        trip.target, trip.progress = "", 0
    elif out.can_act:
        trip.facing = heading_of(aim) if aim != STILL else trip.facing
        _fight(out, out.point_at(aim))


def work(out: ExpeditionContext) -> None:
    trip = out.trip
    point = out.point_at(trip.aim) if trip.aim is not None and out.can_act else None
    if point is None or _fight(out, point):
        trip.target, trip.progress = "", 0
    elif (creature := _pointed_at(out, point)) and not (out.held and out.held.weapon):
        _shear(out, creature)
    else:
        _mine(out, space.square_of(point))


def is_in_reach(out: ExpeditionContext, square: Square) -> bool:
    return out.tiles.has(square) and space.is_within(out.trip.at, space.middle_of(square), out.explorer.reach)


def minable_at(out: ExpeditionContext, square: Square) -> tuple[str, Tile, Mining] | None:
    if not is_in_reach(out, square):
        return None
    tile_id = out.tiles.object_id(square) or (out.tiles.ground_id(square) if out.trip.digs else "")
    tile = out.sim.content.tiles.get(tile_id)
    return (tile_id, tile, tile.mining) if tile and tile.mining else None


def break_tile(out: ExpeditionContext, square: Square, tile_id: str) -> None:
    """Breaks a tile and gathers its drops. With no room for them, it stands."""
    tile = out.sim.content.tiles[tile_id]
    assert tile.mining
    kind = SignKind.LOOTED if tile.use is TileUse.CHEST else SignKind.GAINED
    if loot.gather(out, loot.roll(out.sim, tile.mining.drops), kind):
        out.tiles.put(square, tile.mining.leaves or "")
        out.count(Deed.MINED, tile_id)
        out.signs.add(SignKind.BROKEN, space.middle_of(square), tile_id)


def _fight(out: ExpeditionContext, point: Point) -> bool:
    """Whether the hand is taken up with fighting, even if it must wait for its next blow."""
    trip, weapon = out.trip, (out.held and out.held.weapon) or out.explorer.fist
    victims = _in_the_arc(out, weapon, point) if weapon.arc else _punched(out, point)
    if (victims or weapon.arc) and out.now_ms >= trip.ready_at:
        trip.ready_at = out.now_ms + weapon.cooldown_ms
        out.signs.add(SignKind.SWING, point, out.held_id)
        for creature in victims:
            creature.wounds += weapon.damage
            out.signs.add(SignKind.HIT, creature.at, creature.definition_id, weapon.damage, creature_id=creature.id)
            if creature.wounds >= (out.sim.content.creatures[creature.definition_id].health or 0):
                creatures.vanquish(out, creature)
    return bool(victims or weapon.arc)


def _mortals(out: ExpeditionContext, pixels: int) -> list[Creature]:
    near = (it for it in out.map.creatures.values() if space.is_within(out.trip.at, it.at, pixels))
    return [it for it in near if out.sim.content.creatures[it.definition_id].health]


def _in_the_arc(out: ExpeditionContext, weapon: Weapon, point: Point) -> list[Creature]:
    assert weapon.arc
    at = out.trip.at
    aim = space.towards(at, point) if point != at else out.trip.facing
    return [
        it
        for it in _mortals(out, weapon.arc.radius)
        if space.is_in_arc(aim, space.towards(at, it.at), weapon.arc.degrees)
    ]


def _punched(out: ExpeditionContext, point: Point) -> list[Creature]:
    """Gives whom a punch hits: the hunter in range nearest the aim, or another if aimed at and not to be shorn."""
    kinds, near = out.sim.content.creatures, _mortals(out, out.explorer.punch_range)
    if hunters := [it for it in near if kinds[it.definition_id].attack]:
        return [min(hunters, key=lambda it: space.squared(space.towards(point, it.at)))]
    is_armed, pointed_at = bool(out.held and out.held.weapon), _pointed_at(out, point)
    return [it for it in near if it is pointed_at and (is_armed or not kinds[it.definition_id].fleece)]


def _pointed_at(out: ExpeditionContext, point: Point) -> Creature | None:
    near = (it for it in out.map.creatures.values() if space.is_within(out.trip.at, it.at, out.explorer.punch_range))
    kinds = out.sim.content.creatures
    return next((it for it in near if space.is_within(point, it.at, kinds[it.definition_id].body.width)), None)


def _shear(out: ExpeditionContext, creature: Creature) -> None:
    fleece = out.sim.content.creatures[creature.definition_id].fleece
    if fleece is None or creature.shorn_until > out.now_ms:
        out.trip.target, out.trip.progress = "", 0
    elif _labour(out, creature.id, fleece.shear_ms, _BARE_HANDS) and loot.gather(out, loot.roll(out.sim, fleece.gives)):
        creature.shorn_until = out.now_ms + fleece.regrow_ms


def _mine(out: ExpeditionContext, square: Square) -> None:
    trip, found, tool = out.trip, minable_at(out, square), out.held.tool if out.held else None
    needs = found[2].needs if found else None
    if found and needs and not (tool and tool.kind == needs.kind and tool.tier >= needs.tier):
        out.tell(out.island_phrase("refusal.needs_tool", name=_least_tool(out, needs.kind, needs.tier)))
        found = None
    if found is None:
        trip.target, trip.progress = "", 0
        return
    tile_id, tile, mining = found
    speed = tool.speed_percent if tool and tool.only_on in (None, *tile.tags) else _BARE_HANDS
    if _labour(out, f"{square[0]} {square[1]}", mining.ms, speed):
        break_tile(out, square, tile_id)
    elif (trip.progress // speed - SUBSTEP_MS) % out.explorer.stroke_ms < SUBSTEP_MS:
        out.signs.add(SignKind.STROKE, space.middle_of(square), tile_id)


def _labour(out: ExpeditionContext, target: str, ms: int, speed_percent: int) -> bool:
    """Does one substep of work, and says whether that finished it. To turn to another target is to start again."""
    trip = out.trip
    trip.target, trip.progress = target, trip.progress * (trip.target == target) + SUBSTEP_MS * speed_percent
    if is_done := trip.progress >= ms * _BARE_HANDS:
        trip.target, trip.progress = "", 0
    return is_done


def _least_tool(out: ExpeditionContext, kind: str, tier: int) -> Message:
    tools = [
        (it.tool.tier, it.display_name) for it in out.sim.content.gear.values() if it.tool and it.tool.kind == kind
    ]
    return Message(min((it for it in tools if it[0] >= tier), default=(0, out.sim.phrase("story.something").key))[1])
