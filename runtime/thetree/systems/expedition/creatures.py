"""How creatures come and go, what they want, and what they do to the owner."""

from thetree.engine.randomness import Stream, draw, pick
from thetree.engine.simulation import Simulation
from thetree.state.expedition import Creature, Point
from thetree.systems.expedition import loot, space, vitals
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import SignKind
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


def add(out: ExpeditionContext, definition_id: str, at: Point, *, nocturnal: bool = False) -> bool:
    """Puts a creature on the island, and says whether there was room for it."""
    box = space.box_around(at, out.sim.content.creatures[definition_id].body)
    is_free = out.tiles.admits(box, owner=False) and not any(map(box.overlaps, out.bodies()))
    if not is_free or len(out.map.creatures) >= MOST_CREATURES:
        return False
    creature = Creature(out.sim.next_id("beast"), definition_id, at, nocturnal=nocturnal)
    out.sim.journal.put(out.map.creatures, creature.id, creature)
    return True


def make_up_herds(out: ExpeditionContext) -> None:
    if out.map.stocked_on != out.sim.business_day:
        out.map.stocked_on = out.sim.business_day
        for spawn in out.island.spawns.values():
            for _ in range(0 if spawn.by_night_every_ms else spawn.most):
                _bring_one(out, spawn)


def come_by_night(out: ExpeditionContext) -> None:
    for spawn in out.island.spawns.values() if out.trip.is_night else ():
        if spawn.by_night_every_ms and out.now_ms % spawn.by_night_every_ms < SUBSTEP_MS:
            _bring_one(out, spawn)


def banish_the_nocturnal(out: ExpeditionContext) -> None:
    out.map.creatures = {key: it for key, it in out.map.creatures.items() if not it.nocturnal}


def wanted_step(out: ExpeditionContext, creature: Creature) -> Step:
    definition, trip = out.sim.content.creatures[creature.definition_id], out.trip
    if not definition.attack:
        if out.now_ms >= creature.ready_at:
            whim = pick(out.sim, Stream.CREATURES, creature.id, (*COMPASS, *[STILL] * definition.rest_weight))
            creature.ready_at, creature.walking = out.now_ms + definition.wander_ms, whim != STILL
            creature.heading = whim if creature.walking else creature.heading
        way = creature.heading
    else:
        way = space.towards(creature.at, trip.at)
        creature.heading = heading_of(way)
        creature.walking = not (trip.down_until or space.is_within(creature.at, trip.at, definition.attack.range))
    is_held = trip.target == creature.id
    speed = definition.body.speed * out.tiles.speed_percent(creature.at) // 100
    if is_held or not creature.walking:
        return STILL
    return _hunters_step(out, creature, way, speed) if definition.attack else space.of_length(way, speed)


def _hunters_step(out: ExpeditionContext, creature: Creature, way: Step, speed: int) -> Step:
    """Gives a hunter's step. Along a wall or a shore it keeps its whole pace, while that brings it nearer."""
    box = space.box_around(creature.at, out.sim.content.creatures[creature.definition_id].body)
    straight, (x, y) = space.of_length(way, speed), (max(-speed, min(speed, it)) for it in way)
    steps = (it for it in (straight, (x, 0), (0, y)) if it != STILL and out.tiles.admits(box.moved(it), owner=False))
    return next(steps, straight)


def act(out: ExpeditionContext) -> None:
    trip, lamp = out.trip, out.held.light_radius if out.held else 0
    for creature in [*out.map.creatures.values()]:
        definition = out.sim.content.creatures[creature.definition_id]
        attack, is_ready = definition.attack, out.can_act and out.now_ms >= max(creature.ready_at, trip.safe_until)
        if not is_allowed(out.sim, creature.definition_id):
            del out.map.creatures[creature.id]
        elif definition.dispelled_by_light and (
            space.is_within(creature.at, trip.at, lamp) or out.tiles.is_lit(creature.at)
        ):
            vanquish(out, creature)
        elif attack and is_ready and space.is_within(creature.at, trip.at, attack.range):
            creature.ready_at, trip.safe_until = out.now_ms + attack.every_ms, out.now_ms + out.explorer.vitals.grace_ms
            vitals.hurt(out, attack.damage, creature.definition_id)


def vanquish(out: ExpeditionContext, creature: Creature) -> None:
    del out.map.creatures[creature.id]
    out.count(Deed.DEFEATED, creature.definition_id)
    out.signs.add(SignKind.VANQUISHED, creature.at, creature.definition_id)
    loot.gather(out, loot.roll(out.sim, out.sim.content.creatures[creature.definition_id].drops))


def _bring_one(out: ExpeditionContext, spawn: Spawn) -> None:
    sim, kind, away = out.sim, as_filtered(out.sim, spawn.creature), spawn.tiles_away
    if kind is None or sum(it.definition_id == kind for it in out.map.creatures.values()) >= spawn.most:
        return
    (column, row), nocturnal = space.square_of(out.trip.at), bool(spawn.by_night_every_ms)
    for _ in range(_TRIES):
        far, aside = (draw(sim, Stream.CREATURES, kind, low, away.max) for low in (away.min, -away.max))
        x, y = pick(sim, Stream.CREATURES, kind, ((far, aside), (-far, aside), (aside, far), (aside, -far)))
        square, at = (column + x, row + y), space.middle_of((column + x, row + y))
        suits = out.tiles.has(square) and out.tiles.ground_id(square) in spawn.on
        if suits and not (nocturnal and out.tiles.is_lit(at)) and add(out, kind, at, nocturnal=nocturnal):
            return
