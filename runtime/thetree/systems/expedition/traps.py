"""Tiles that fill by themselves. What one holds follows from the clock, so it costs nothing until it is looked at."""

from collections import Counter
from collections.abc import Iterator

from thetree.state.expedition import Square, Trap
from thetree.systems.expedition import loot, space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from thetree.systems.expedition.tiles import trap_key
from treeschema.kinds.expedition.tile import Producer


def every_one(ctx: ExpeditionContext) -> Iterator[tuple[Square, Producer]]:
    return ((square, tile.produces) for square, tile in ctx.tiles.every(lambda it: it.produces) if tile.produces)


def batches_in(ctx: ExpeditionContext, square: Square, producer: Producer) -> int:
    trap = _trap_at(ctx, square)
    batches = min(producer.holds, max(0, ctx.sim.now - trap.since) // producer.every_minutes)
    return min(batches, max(1, producer.lifetime - trap.given)) if producer.lifetime else batches


def collect(ctx: ExpeditionContext, square: Square, producer: Producer) -> None:
    trap, batches = _trap_at(ctx, square), batches_in(ctx, square, producer)
    if not loot.gather(ctx, sum((loot.roll(ctx.sim, producer.gives) for _ in range(batches)), Counter())):
        return
    if producer.lifetime and trap.given + batches >= producer.lifetime:
        ctx.cues.add(CueKind.BROKEN, space.middle_of(square), ctx.tiles.object_id(square))
        ctx.tiles.put(square, "")
    else:
        since = ctx.sim.now if batches == producer.holds else trap.since + batches * producer.every_minutes
        ctx.map.traps[trap_key(square)] = Trap(since, trap.given + batches)


def _trap_at(ctx: ExpeditionContext, square: Square) -> Trap:
    """Gives a trap's record. One that was there when the island was found has been filling since the game began."""
    return ctx.map.traps.get(trap_key(square), Trap(0))
