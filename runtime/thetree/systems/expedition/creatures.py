"""How creatures come and go, what they want, and what they do to the owner."""

from thetree.engine.randomness import Stream, draw, pick
from thetree.engine.simulation import Simulation
from thetree.state.expedition import Creature, Point
from thetree.systems.expedition import loot, space, vitals
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from thetree.systems.place.crowd.geometry import COMPASS, STILL, Step, heading_of
from thetree.systems.records import standing
from treeschema.kinds.expedition.island import Spawn
from treeschema.kinds.expedition.units import SUBSTEP_MS
from treeschema.scalars import ContentFilter, Deed

MOST_CREATURES = 64
_TRIES = 20


def is_allowed(sim: Simulation, definition_id: str) -> bool:
    return not sim.content.creatures[definition_id].adult_content or standing.rated_content_allowed(sim)


def as_filtered(sim: Simulation, definition_id: str) -> str | None:
    """The creature that comes for this one. A replacement that is rated itself fails safe."""
    if is_allowed(sim, definition_id):
        return definition_id
    other = sim.content.creatures[definition_id].content_replacement_id
    return (
        other
        if other and sim.state.standing.content_filter is ContentFilter.REPLACE and is_allowed(sim, other)
        else None
    )


def add(ctx: ExpeditionContext, definition_id: str, at: Point, *, nocturnal: bool = False) -> bool:
    """Puts a creature on the island, and says whether there was room for it."""
    box = space.box_around(at, ctx.sim.content.creatures[definition_id].body)
    is_free = ctx.tiles.admits(box, owner=False) and not any(map(box.overlaps, ctx.bodies()))
    if not is_free or len(ctx.map.creatures) >= MOST_CREATURES:
        return False
    creature = Creature(ctx.sim.next_id("beast"), definition_id, at, nocturnal=nocturnal)
    ctx.sim.journal.put(ctx.map.creatures, creature.id, creature)
    return True


def restock_herds(ctx: ExpeditionContext) -> None:
    if ctx.map.stocked_on != ctx.sim.business_day:
        ctx.map.stocked_on = ctx.sim.business_day
        for spawn in ctx.island.spawns.values():
            for _ in range(0 if spawn.by_night_every_ms else spawn.most):
                _bring_one(ctx, spawn)


def come_by_night(ctx: ExpeditionContext) -> None:
    for spawn in ctx.island.spawns.values() if ctx.trip.is_night else ():
        if spawn.by_night_every_ms and ctx.now_ms % spawn.by_night_every_ms < SUBSTEP_MS:
            _bring_one(ctx, spawn)


def remove_nocturnal(ctx: ExpeditionContext) -> None:
    ctx.map.creatures = {key: it for key, it in ctx.map.creatures.items() if not it.nocturnal}


def wanted_step(ctx: ExpeditionContext, creature: Creature) -> Step:
    definition, trip = ctx.sim.content.creatures[creature.definition_id], ctx.trip
    if not definition.attack:
        if ctx.now_ms >= creature.ready_at:
            direction = pick(ctx.sim, Stream.CREATURES, creature.id, (*COMPASS, *[STILL] * definition.rest_weight))
            creature.ready_at, creature.walking = ctx.now_ms + definition.wander_ms, direction != STILL
            creature.heading = direction if creature.walking else creature.heading
        way = creature.heading
    else:
        way = space.towards(creature.at, trip.at)
        creature.heading = heading_of(way)
        creature.walking = not (trip.down_until or space.is_within(creature.at, trip.at, definition.attack.range))
    is_held = trip.target == creature.id
    speed = definition.body.speed * ctx.tiles.speed_percent(creature.at) // 100
    if is_held or not creature.walking:
        return STILL
    return _hunters_step(ctx, creature, way, speed) if definition.attack else space.of_length(way, speed)


def _hunters_step(ctx: ExpeditionContext, creature: Creature, way: Step, speed: int) -> Step:
    """Gives a hunter's step. Along a wall or a shore it keeps its whole pace, while that brings it nearer."""
    box = space.box_around(creature.at, ctx.sim.content.creatures[creature.definition_id].body)
    straight, (x, y) = space.of_length(way, speed), (max(-speed, min(speed, it)) for it in way)
    steps = (it for it in (straight, (x, 0), (0, y)) if it != STILL and ctx.tiles.admits(box.moved(it), owner=False))
    return next(steps, straight)


def act(ctx: ExpeditionContext) -> None:
    trip, lamp = ctx.trip, ctx.held.light_radius if ctx.held else 0
    for creature in [*ctx.map.creatures.values()]:
        definition = ctx.sim.content.creatures[creature.definition_id]
        attack, is_ready = definition.attack, ctx.can_act and ctx.now_ms >= max(creature.ready_at, trip.safe_until)
        if not is_allowed(ctx.sim, creature.definition_id):
            del ctx.map.creatures[creature.id]
        elif definition.dispelled_by_light and (
            space.is_within(creature.at, trip.at, lamp) or ctx.tiles.is_lit(creature.at)
        ):
            defeat_creature(ctx, creature)
        elif attack and is_ready and space.is_within(creature.at, trip.at, attack.range):
            creature.ready_at, trip.safe_until = ctx.now_ms + attack.every_ms, ctx.now_ms + ctx.explorer.vitals.grace_ms
            vitals.hurt(ctx, attack.damage, creature.definition_id)


def defeat_creature(ctx: ExpeditionContext, creature: Creature) -> None:
    del ctx.map.creatures[creature.id]
    ctx.count(Deed.DEFEATED, creature.definition_id)
    ctx.cues.add(CueKind.VANQUISHED, creature.at, creature.definition_id)
    loot.gather(ctx, loot.roll(ctx.sim, ctx.sim.content.creatures[creature.definition_id].drops))


def _bring_one(ctx: ExpeditionContext, spawn: Spawn) -> None:
    sim, kind, away = ctx.sim, as_filtered(ctx.sim, spawn.creature), spawn.tiles_away
    if kind is None or sum(it.definition_id == kind for it in ctx.map.creatures.values()) >= spawn.most:
        return
    (column, row), nocturnal = space.square_of(ctx.trip.at), bool(spawn.by_night_every_ms)
    for _ in range(_TRIES):
        far, aside = (draw(sim, Stream.CREATURES, kind, low, away.max) for low in (away.min, -away.max))
        x, y = pick(sim, Stream.CREATURES, kind, ((far, aside), (-far, aside), (aside, far), (aside, -far)))
        square, at = (column + x, row + y), space.middle_of((column + x, row + y))
        suits = ctx.tiles.has(square) and ctx.tiles.ground_id(square) in spawn.on
        if suits and not (nocturnal and ctx.tiles.is_lit(at)) and add(ctx, kind, at, nocturnal=nocturnal):
            return
