"""Whether the owner is in a fight, which the inn's story does not break into."""

from thetree.engine.simulation import Simulation
from thetree.systems.expedition import context, shelter, space
from thetree.systems.expedition.context import ExpeditionContext
from treeschema.conditions import OnExpedition
from treeschema.kinds.event import Event
from treeschema.triggers import Fact, trigger_name


def watch(out: ExpeditionContext) -> None:
    trip = out.trip
    if trip.down_until or _is_hunted(out):
        if out.now_ms > trip.calm_at:
            trip.fight_since = out.sim.state.clock.minute
        trip.calm_at = out.now_ms + out.explorer.calm_ms


def in_a_fight(sim: Simulation) -> bool:
    out = context.current(sim)
    return out is not None and out.now_ms <= out.trip.calm_at


def belongs_to_an_island(event: Event) -> bool:
    on_landing = trigger_name(event.trigger) is Fact.EXPEDITION_STARTED
    return on_landing or any(isinstance(it, OnExpedition) for it in event.conditions)


def _is_hunted(out: ExpeditionContext) -> bool:
    """Whether a hunter is near the owner. Indoors, only one that can strike counts."""
    for creature in out.map.creatures.values():
        attack = out.sim.content.creatures[creature.definition_id].attack
        if attack and (
            space.is_within(creature.at, out.trip.at, attack.range)
            or (space.is_within(creature.at, out.trip.at, out.explorer.danger_range) and not shelter.is_indoors(out))
        ):
            return True
    return False
