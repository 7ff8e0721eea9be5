"""Health, food and air; defeat, and sleep."""

from thetree.systems.expedition import defeat, shelter, space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from treeschema.kinds.expedition.island import Rate
from treeschema.kinds.expedition.units import SUBSTEP_MS


def is_swimming(ctx: ExpeditionContext) -> bool:
    return ctx.tiles.ground_at(space.square_of(ctx.trip.at)).water


def pass_substep(ctx: ExpeditionContext) -> None:
    trip, vitals = ctx.trip, ctx.explorer.vitals
    if trip.down_until:
        if ctx.now_ms >= trip.down_until:
            wake_by_the_boat(ctx)
        return
    swimming, wounded = is_swimming(ctx), trip.health < vitals.health
    loss = _due(ctx, "drowning", vitals.drowning, swimming and not trip.air)
    loss += _due(ctx, "starving", vitals.starving, not trip.food)
    gain = _due(ctx, "fed", vitals.fed_healing, wounded and trip.food >= vitals.well_fed_from)
    gain += _due(ctx, "sheltered", vitals.sheltered_healing, wounded and trip.is_night and shelter.is_indoors(ctx))
    trip.air = max(0, trip.air - _due(ctx, "breath", vitals.breath, swimming))
    trip.air = min(vitals.air, trip.air + _due(ctx, "recovery", vitals.recovery, not swimming))
    was_fed, trip.food = trip.food, max(0, trip.food - _due(ctx, "hunger", vitals.hunger, True))
    if trip.food <= vitals.hungry_at < was_fed:
        ctx.tell(ctx.island_phrase("news.hungry"))
    restore(ctx, health=gain)
    if loss:
        hurt(ctx, loss)


def restore(ctx: ExpeditionContext, *, health: int = 0, food: int = 0) -> None:
    trip, vitals = ctx.trip, ctx.explorer.vitals
    trip.health, trip.food = min(vitals.health, trip.health + health), min(vitals.food, trip.food + food)


def hurt(ctx: ExpeditionContext, points: int, creature_id: str = "") -> None:
    trip = ctx.trip
    trip.health = max(0, trip.health - points)
    ctx.cues.add(CueKind.HURT, trip.at, creature_id, points)
    if not trip.health:
        defeat.suffer(ctx, creature_id)


def wake_by_the_boat(ctx: ExpeditionContext) -> None:
    """Restores the owner at the landing, which is cleared of whatever stands there, so that no wall shuts them in."""
    trip, vitals, landing = ctx.trip, ctx.explorer.vitals, ctx.map.landing
    trip.at, trip.down_until, trip.timers = space.middle_of(landing), 0, {}
    trip.health, trip.food, trip.air = vitals.health, vitals.food, vitals.air
    if not ctx.tiles.admits(space.box_of(landing), owner=True):
        ctx.tiles.put(landing, "")
    beside = zip(ctx.map.creatures.values(), ctx.bodies(with_owner=False), strict=True)
    ctx.map.creatures = {it.id: it for it, box in beside if not (it.nocturnal or box.overlaps(space.box_of(landing)))}


def _due(ctx: ExpeditionContext, name: str, rate: Rate, applies: bool) -> int:
    """The points of a steady effect that fall in this substep. Its clock starts afresh whenever it stops."""
    timers = ctx.trip.timers
    if not applies:
        timers.pop(name, None)
        return 0
    times, timers[name] = divmod(timers.get(name, 0) + SUBSTEP_MS, rate.every_ms)
    return times * rate.points
