"""Health, food and air; defeat, and sleep."""

from thetree.systems.expedition import defeat, shelter, space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import SignKind
from treeschema.kinds.expedition.island import Rate
from treeschema.kinds.expedition.units import SUBSTEP_MS


def is_swimming(out: ExpeditionContext) -> bool:
    return out.tiles.ground_at(space.square_of(out.trip.at)).water


def pass_substep(out: ExpeditionContext) -> None:
    trip, vitals = out.trip, out.explorer.vitals
    if trip.down_until:
        if out.now_ms >= trip.down_until:
            wake_by_the_boat(out)
        return
    swimming, wounded = is_swimming(out), trip.health < vitals.health
    loss = _due(out, "drowning", vitals.drowning, swimming and not trip.air)
    loss += _due(out, "starving", vitals.starving, not trip.food)
    gain = _due(out, "fed", vitals.fed_healing, wounded and trip.food >= vitals.well_fed_from)
    gain += _due(out, "sheltered", vitals.sheltered_healing, wounded and trip.is_night and shelter.is_indoors(out))
    trip.air = max(0, trip.air - _due(out, "breath", vitals.breath, swimming))
    trip.air = min(vitals.air, trip.air + _due(out, "recovery", vitals.recovery, not swimming))
    was_fed, trip.food = trip.food, max(0, trip.food - _due(out, "hunger", vitals.hunger, True))
    if trip.food <= vitals.hungry_at < was_fed:
        out.tell(out.island_phrase("news.hungry"))
    restore(out, health=gain)
    if loss:
        hurt(out, loss)


def restore(out: ExpeditionContext, *, health: int = 0, food: int = 0) -> None:
    trip, vitals = out.trip, out.explorer.vitals
    trip.health, trip.food = min(vitals.health, trip.health + health), min(vitals.food, trip.food + food)


def hurt(out: ExpeditionContext, points: int, creature_id: str = "") -> None:
    trip = out.trip
    trip.health = max(0, trip.health - points)
    out.signs.add(SignKind.HURT, trip.at, creature_id, points)
    if not trip.health:
        defeat.suffer(out, creature_id)


def wake_by_the_boat(out: ExpeditionContext) -> None:
    """Restores the owner at the landing, which is cleared of whatever stands there, so that no wall shuts them in."""
    trip, vitals, landing = out.trip, out.explorer.vitals, out.map.landing
    trip.at, trip.down_until, trip.timers = space.middle_of(landing), 0, {}
    trip.health, trip.food, trip.air = vitals.health, vitals.food, vitals.air
    if not out.tiles.admits(space.box_of(landing), owner=True):
        out.tiles.put(landing, "")
    beside = zip(out.map.creatures.values(), out.bodies(with_owner=False), strict=True)
    out.map.creatures = {it.id: it for it, box in beside if not (it.nocturnal or box.overlaps(space.box_of(landing)))}


def _due(out: ExpeditionContext, name: str, rate: Rate, applies: bool) -> int:
    """The points of a steady effect that fall in this substep. Its clock starts afresh whenever it stops."""
    timers = out.trip.timers
    if not applies:
        timers.pop(name, None)
        return 0
    times, timers[name] = divmod(timers.get(name, 0) + SUBSTEP_MS, rate.every_ms)
    return times * rate.points
