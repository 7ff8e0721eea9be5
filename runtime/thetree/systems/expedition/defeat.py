"""What a defeat costs, and how it is told."""

from thetree.state.expedition import Defeat
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.expedition import pack
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.records import notices


def suffer(ctx: ExpeditionContext, creature_id: str) -> None:
    """Defeats the owner. With no creature, it is by water or hunger."""
    sim, trip, vitals = ctx.sim, ctx.trip, ctx.explorer.vitals
    lost = {key: count for key, count in pack.losses(sim, vitals.defeat_loss_percent).items() if count}
    pack.lose(sim, vitals.defeat_loss_percent)
    trip.down_until, trip.saw_dusk = ctx.now_ms + vitals.defeat_ms, False
    trip.defeat = Defeat(ctx.now_ms, _cause(ctx, creature_id), lost)
    ctx.tell(ctx.island_phrase("news.defeated"))
    notices.notify(sim, Severity.WARNING, "defeat", report(ctx, trip.defeat))


def report(ctx: ExpeditionContext, defeat: Defeat) -> Message:
    gear = ctx.sim.content.gear
    goods = ctx.listed([(Message(gear[key].display_name), count) for key, count in heaviest(ctx, defeat)])
    if goods is None:
        return ctx.island_phrase("defeat.lost_nothing", cause=defeat.cause)
    return ctx.island_phrase("defeat.lost", cause=defeat.cause, goods=goods)


def heaviest(ctx: ExpeditionContext, defeat: Defeat) -> list[tuple[str, int]]:
    """Lists a defeat's losses, the largest first. A save can outlive some of the gear."""
    return sorted((it for it in defeat.lost.items() if it[0] in ctx.sim.content.gear), key=lambda it: (-it[1], it[0]))


def _cause(ctx: ExpeditionContext, creature_id: str) -> Message:
    if creature_id:
        return ctx.island_phrase("defeat.struck", name=Message(ctx.sim.content.creatures[creature_id].display_name))
    return ctx.island_phrase("defeat.starved" if ctx.trip.air else "defeat.drowned")
