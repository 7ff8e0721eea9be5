"""Crafts, made by hand at once or by a station over time."""

from collections import Counter

from thetree.state.commands import Refusal, ResultCode
from thetree.state.expedition import CraftJob
from thetree.state.message import Message
from thetree.systems.expedition import loot, pack
from thetree.systems.expedition.context import ExpeditionContext, refused
from thetree.systems.records import inventory
from treeschema.kinds.expedition.gear import Craft
from treeschema.scalars import Deed


def stations_near(ctx: ExpeditionContext) -> set[str]:
    squares = ctx.tiles.around(ctx.trip.at, ctx.explorer.use_range)
    return {read(square) for square in squares for read in (ctx.tiles.object_id, ctx.tiles.ground_id)}


def refusal_of(ctx: ExpeditionContext, craft_id: str, times: int) -> Refusal | None:
    content, held = ctx.sim.content, pack.counts(ctx.sim)
    craft = content.crafts[craft_id]
    for gear_id, count in craft.inputs.items():
        if held.get(gear_id, 0) < count * times:
            return inventory.too_few(ctx.sim, content.gear[gear_id].display_name, count * times, held.get(gear_id, 0))
    if craft.station and craft.station not in stations_near(ctx):
        return refused(
            ctx.island_phrase("refusal.needs_station", name=Message(content.tiles[craft.station].display_name)),
            ResultCode.INVALID_LOCATION,
        )
    if craft.ms:
        return (
            refused(ctx.island_phrase("refusal.station_busy"))
            if ctx.state.job and ctx.state.job.craft_id != craft_id
            else None
        )
    changes = _used(craft, times)
    changes[craft.output] += craft.count * times
    return (
        refused(ctx.island_phrase("refusal.pack_full"), code=ResultCode.OCCUPIED)
        if pack.after(ctx.sim, changes) is None
        else None
    )


def start(ctx: ExpeditionContext, craft_id: str, times: int) -> None:
    craft, job = ctx.sim.content.crafts[craft_id], ctx.state.job
    pack.change(ctx.sim, _used(craft, times))
    if not craft.ms:
        _hand_over(ctx, craft, times)
    else:
        ctx.state.job = (
            CraftJob(craft_id, job.batches + times, job.next_at)
            if job
            else CraftJob(craft_id, times, ctx.now_ms + craft.ms)
        )


def run_station(ctx: ExpeditionContext) -> None:
    """Hands over a station's batch when it is done. One for which the pack has no room waits."""
    job = ctx.state.job
    if job and ctx.now_ms >= job.next_at and _hand_over(ctx, craft := ctx.sim.content.crafts[job.craft_id], 1):
        ctx.state.job = CraftJob(job.craft_id, job.batches - 1, job.next_at + craft.ms) if job.batches > 1 else None


def _used(craft: Craft, times: int) -> Counter[str]:
    return Counter({gear_id: -count * times for gear_id, count in craft.inputs.items()})


def _hand_over(ctx: ExpeditionContext, craft: Craft, times: int) -> bool:
    if fits := loot.gather(ctx, Counter({craft.output: craft.count * times})):
        ctx.count(Deed.CRAFTED, craft.output, craft.count * times)
    return fits
