"""What the hand does while it is at work: it swings, punches, shears or mines."""

from thetree.state.expedition import Creature, Point, Square
from thetree.state.message import Message
from thetree.systems.expedition import creatures, loot, space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from thetree.systems.place.crowd.geometry import STILL, heading_of
from treeschema.kinds.expedition.gear import Weapon
from treeschema.kinds.expedition.tile import Mining, Tile, TileUse
from treeschema.kinds.expedition.units import SUBSTEP_MS
from treeschema.scalars import Deed

_BARE_HANDS = 100


def wield(ctx: ExpeditionContext, aim: tuple[int, int] | None) -> None:
    """Sets the hand to work, or stops it. A blow is struck at once, so that a click between substeps is not lost."""
    trip = ctx.trip
    if aim is not None and trip.aim is None:
        square = space.square_of(ctx.point_at(aim))
        trip.digs = ctx.tiles.has(square) and not ctx.tiles.object_id(square)
    trip.aim = aim
    if aim is None:
        trip.target, trip.progress = "", 0
    elif ctx.can_act:
        trip.facing = heading_of(aim) if aim != STILL else trip.facing
        _fight(ctx, ctx.point_at(aim))


def work(ctx: ExpeditionContext) -> None:
    trip = ctx.trip
    point = ctx.point_at(trip.aim) if trip.aim is not None and ctx.can_act else None
    if point is None or _fight(ctx, point):
        trip.target, trip.progress = "", 0
    elif (creature := _pointed_at(ctx, point)) and not (ctx.held and ctx.held.weapon):
        _shear(ctx, creature)
    else:
        _mine(ctx, space.square_of(point))


def is_in_reach(ctx: ExpeditionContext, square: Square) -> bool:
    return ctx.tiles.has(square) and space.is_within(ctx.trip.at, space.middle_of(square), ctx.explorer.reach)


def minable_at(ctx: ExpeditionContext, square: Square) -> tuple[str, Tile, Mining] | None:
    if not is_in_reach(ctx, square):
        return None
    tile_id = ctx.tiles.object_id(square) or (ctx.tiles.ground_id(square) if ctx.trip.digs else "")
    tile = ctx.sim.content.tiles.get(tile_id)
    return (tile_id, tile, tile.mining) if tile and tile.mining else None


def break_tile(ctx: ExpeditionContext, square: Square, tile_id: str) -> None:
    """Breaks a tile and gathers its drops. With no room for them, it stands."""
    tile = ctx.sim.content.tiles[tile_id]
    assert tile.mining
    kind = CueKind.LOOTED if tile.use is TileUse.CHEST else CueKind.GAINED
    if loot.gather(ctx, loot.roll(ctx.sim, tile.mining.drops), kind):
        ctx.tiles.put(square, tile.mining.leaves or "")
        ctx.count(Deed.MINED, tile_id)
        ctx.cues.add(CueKind.BROKEN, space.middle_of(square), tile_id)


def _fight(ctx: ExpeditionContext, point: Point) -> bool:
    """Whether the hand is taken up with fighting, even if it must wait for its next blow."""
    trip, weapon = ctx.trip, (ctx.held and ctx.held.weapon) or ctx.explorer.fist
    victims = _in_the_arc(ctx, weapon, point) if weapon.arc else _punched(ctx, point)
    if (victims or weapon.arc) and ctx.now_ms >= trip.ready_at:
        trip.ready_at = ctx.now_ms + weapon.cooldown_ms
        ctx.cues.add(CueKind.SWING, point, ctx.held_id)
        for creature in victims:
            creature.wounds += weapon.damage
            ctx.cues.add(CueKind.HIT, creature.at, creature.definition_id, weapon.damage, creature_id=creature.id)
            if creature.wounds >= (ctx.sim.content.creatures[creature.definition_id].health or 0):
                creatures.defeat_creature(ctx, creature)
    return bool(victims or weapon.arc)


def _damageable(ctx: ExpeditionContext, pixels: int) -> list[Creature]:
    near = (it for it in ctx.map.creatures.values() if space.is_within(ctx.trip.at, it.at, pixels))
    return [it for it in near if ctx.sim.content.creatures[it.definition_id].health]


def _in_the_arc(ctx: ExpeditionContext, weapon: Weapon, point: Point) -> list[Creature]:
    assert weapon.arc
    at = ctx.trip.at
    aim = space.towards(at, point) if point != at else ctx.trip.facing
    return [
        it
        for it in _damageable(ctx, weapon.arc.radius)
        if space.is_in_arc(aim, space.towards(at, it.at), weapon.arc.degrees)
    ]


def _punched(ctx: ExpeditionContext, point: Point) -> list[Creature]:
    """Gives whom a punch hits: the hunter in range nearest the aim, or another if aimed at and not to be shorn."""
    kinds, near = ctx.sim.content.creatures, _damageable(ctx, ctx.explorer.punch_range)
    if hunters := [it for it in near if kinds[it.definition_id].attack]:
        return [min(hunters, key=lambda it: space.squared(space.towards(point, it.at)))]
    is_armed, pointed_at = bool(ctx.held and ctx.held.weapon), _pointed_at(ctx, point)
    return [it for it in near if it is pointed_at and (is_armed or not kinds[it.definition_id].fleece)]


def _pointed_at(ctx: ExpeditionContext, point: Point) -> Creature | None:
    near = (it for it in ctx.map.creatures.values() if space.is_within(ctx.trip.at, it.at, ctx.explorer.punch_range))
    kinds = ctx.sim.content.creatures
    return next((it for it in near if space.is_within(point, it.at, kinds[it.definition_id].body.width)), None)


def _shear(ctx: ExpeditionContext, creature: Creature) -> None:
    fleece = ctx.sim.content.creatures[creature.definition_id].fleece
    if fleece is None or creature.shorn_until > ctx.now_ms:
        ctx.trip.target, ctx.trip.progress = "", 0
    elif _add_progress(ctx, creature.id, fleece.shear_ms, _BARE_HANDS) and loot.gather(
        ctx, loot.roll(ctx.sim, fleece.gives)
    ):
        creature.shorn_until = ctx.now_ms + fleece.regrow_ms


def _mine(ctx: ExpeditionContext, square: Square) -> None:
    trip, found, tool = ctx.trip, minable_at(ctx, square), ctx.held.tool if ctx.held else None
    needs = found[2].needs if found else None
    if found and needs and not (tool and tool.kind == needs.kind and tool.tier >= needs.tier):
        ctx.tell(ctx.island_phrase("refusal.needs_tool", name=_least_tool(ctx, needs.kind, needs.tier)))
        found = None
    if found is None:
        trip.target, trip.progress = "", 0
        return
    tile_id, tile, mining = found
    speed = tool.speed_percent if tool and tool.only_on in (None, *tile.tags) else _BARE_HANDS
    if _add_progress(ctx, f"{square[0]} {square[1]}", mining.ms, speed):
        break_tile(ctx, square, tile_id)
    elif (trip.progress // speed - SUBSTEP_MS) % ctx.explorer.stroke_ms < SUBSTEP_MS:
        ctx.cues.add(CueKind.STROKE, space.middle_of(square), tile_id)


def _add_progress(ctx: ExpeditionContext, target: str, ms: int, speed_percent: int) -> bool:
    """Does one substep of work, and says whether that finished it. To turn to another target is to start again."""
    trip = ctx.trip
    trip.target, trip.progress = target, trip.progress * (trip.target == target) + SUBSTEP_MS * speed_percent
    if is_done := trip.progress >= ms * _BARE_HANDS:
        trip.target, trip.progress = "", 0
    return is_done


def _least_tool(ctx: ExpeditionContext, kind: str, tier: int) -> Message:
    tools = [
        (it.tool.tier, it.display_name) for it in ctx.sim.content.gear.values() if it.tool and it.tool.kind == kind
    ]
    return Message(min((it for it in tools if it[0] >= tier), default=(0, ctx.sim.phrase("story.something").key))[1])
