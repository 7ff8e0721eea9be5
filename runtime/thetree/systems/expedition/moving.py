"""Everyone's step goes through the crowd's arbiter, the owner's like any other."""

from thetree.state.staff import OWNER_ID
from thetree.systems.expedition import creatures, space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.place.crowd.arbiter import arbitrate
from thetree.systems.place.crowd.geometry import STILL, Box, Step, heading_of, plus, right_of, times
from thetree.systems.place.crowd.terms import MoveIntent, WalkableArea


def move(ctx: ExpeditionContext) -> None:
    trip, body = ctx.trip, ctx.explorer.body
    box = space.box_around(trip.at, body)
    intents = [MoveIntent(OWNER_ID, box, _owners_step(ctx, box), body.score, max(1, body.speed), by_hand=True)]
    for creature in ctx.map.creatures.values():
        body, step = ctx.sim.content.creatures[creature.definition_id].body, creatures.wanted_step(ctx, creature)
        intents.append(
            MoveIntent(creature.id, space.box_around(creature.at, body), step, body.score, max(1, body.speed))
        )
    area = WalkableArea(
        lambda key, place: ctx.tiles.admits(place, owner=key == OWNER_ID), ctx.island.diffusion_reach * space.PIXEL
    )
    ruling = arbitrate(intents, trip.strains, ctx.island.crowd, area)
    trip.at, trip.strains = plus(trip.at, ruling.steps.get(OWNER_ID, STILL)), ruling.strains
    for creature in ctx.map.creatures.values():
        creature.at = plus(creature.at, ruling.steps.get(creature.id, STILL))


def _owners_step(ctx: ExpeditionContext, box: Box) -> Step:
    trip = ctx.trip
    if trip.steering == STILL or not ctx.can_act:
        return STILL
    if not trip.aim:
        trip.facing = heading_of(trip.steering)
    speed = ctx.explorer.body.speed * ctx.tiles.speed_percent(trip.at) // 100
    step = space.of_length(trip.steering, speed)
    if 0 not in trip.steering or ctx.tiles.admits(box.moved(step), owner=True):
        return step
    return _round_the_corner(ctx, box, step, speed)


def _round_the_corner(ctx: ExpeditionContext, box: Box, step: Step, speed: int) -> Step:
    """Eases a walk that only just misses a gap into it, since a doorway is barely wider than the owner."""
    side = right_of(heading_of(step))
    shifts = (
        times(side, sign * pixels * space.PIXEL)
        for pixels in range(1, space.TILE // space.PIXEL // 2)
        for sign in (1, -1)
    )
    for shift in shifts:
        if ctx.tiles.admits(box.moved(plus(step, shift)), owner=True):
            return space.of_length(shift, min(speed, max(map(abs, shift))))
    return step
