"""Whether the owner is in a fight, which the inn's story does not break into."""

from thetree.engine.simulation import Simulation
from thetree.systems.expedition import context, shelter, space
from thetree.systems.expedition.context import ExpeditionContext
from treeschema.kinds.event import Event
from treeschema.triggers import Fact, trigger_name


def watch(ctx: ExpeditionContext) -> None:
    trip = ctx.trip
    if trip.down_until or _is_hunted(ctx):
        if ctx.now_ms > trip.calm_at:
            trip.fight_since = ctx.sim.state.clock.minute
        trip.calm_at = ctx.now_ms + ctx.explorer.calm_ms


def in_a_fight(sim: Simulation) -> bool:
    ctx = context.current(sim)
    return ctx is not None and ctx.now_ms <= ctx.trip.calm_at


def belongs_to_an_island(event: Event) -> bool:
    on_landing = trigger_name(event.trigger) is Fact.EXPEDITION_STARTED
    return on_landing or any(not isinstance(it, str) and it.key == "on_expedition" for it in event.conditions)


def _is_hunted(ctx: ExpeditionContext) -> bool:
    """Whether a hunter is near the owner. Indoors, only one that can strike counts."""
    for creature in ctx.map.creatures.values():
        attack = ctx.sim.content.creatures[creature.definition_id].attack
        if attack and (
            space.is_within(creature.at, ctx.trip.at, attack.range)
            or (space.is_within(creature.at, ctx.trip.at, ctx.explorer.danger_range) and not shelter.is_indoors(ctx))
        ):
            return True
    return False
