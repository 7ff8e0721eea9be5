"""A tenth of a minute on an island. The order here is part of the game."""

from thetree.engine.clock import SUBSTEPS_PER_MINUTE
from thetree.engine.simulation import Simulation
from thetree.systems.expedition import context, crafting, creatures, danger, handwork, moving, vitals
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from treeschema.scalars import MINUTES_PER_DAY, Deed, in_window

_RULES = (
    moving.move,
    handwork.work,
    creatures.act,
    creatures.come_by_night,
    vitals.pass_substep,
    crafting.run_station,
    danger.watch,
)


def run(sim: Simulation) -> None:
    """Runs one substep, if this minute has any left. Nothing stirs while the owner sleeps."""
    ctx = context.current(sim)
    if ctx and ctx.trip.substep < SUBSTEPS_PER_MINUTE:
        ctx.trip.substep += 1
        for rule in () if ctx.trip.asleep else _RULES:
            rule(ctx)


def follow_the_clock(sim: Simulation) -> None:
    """Brings dusk, dawn and the day's herds. Night on an island is the inn's."""
    if ctx := context.current(sim):
        was_night, ctx.trip.is_night = ctx.trip.is_night, in_window(sim.now, sim.content.time_balance.night)
        if ctx.trip.is_night and not was_night:
            ctx.trip.saw_dusk = True
            ctx.cues.add(CueKind.NIGHTFALL, ctx.trip.at, message=ctx.island_phrase("news.nightfall"))
        # A night that fills the whole day must still let the sleeper wake.
        elif was_night and (not ctx.trip.is_night or sim.now % MINUTES_PER_DAY == sim.content.time_balance.night[1]):
            _dawn(ctx)
        creatures.restock_herds(ctx)
    else:
        # Only a command starts one.
        sim.naps.sleep(follow_the_clock)


def _dawn(ctx: ExpeditionContext) -> None:
    trip, rest = ctx.trip, ctx.explorer.vitals
    creatures.remove_nocturnal(ctx)
    ctx.tell(ctx.island_phrase("news.dawn"))
    if trip.saw_dusk:
        ctx.count(Deed.NIGHTS, trip.island_id)
    if trip.asleep:
        vitals.restore(ctx, health=rest.sleep_health, food=rest.sleep_food)
    trip.asleep = trip.saw_dusk = False
