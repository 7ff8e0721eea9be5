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


def stations_near(out: ExpeditionContext) -> set[str]:
    squares = out.tiles.around(out.trip.at, out.explorer.use_range)
    return {read(square) for square in squares for read in (out.tiles.object_id, out.tiles.ground_id)}


def refusal_of(out: ExpeditionContext, craft_id: str, times: int) -> Refusal | None:
    content, held = out.sim.content, pack.counts(out.sim)
    craft = content.crafts[craft_id]
    for gear_id, count in craft.inputs.items():
        if held.get(gear_id, 0) < count * times:
            return inventory.too_few(out.sim, content.gear[gear_id].display_name, count * times, held.get(gear_id, 0))
    if craft.station and craft.station not in stations_near(out):
        return refused(
            out.island_phrase("refusal.needs_station", name=Message(content.tiles[craft.station].display_name)),
            ResultCode.INVALID_LOCATION,
        )
    if craft.ms:
        return (
            refused(out.island_phrase("refusal.station_busy"))
            if out.state.job and out.state.job.craft_id != craft_id
            else None
        )
    changes = _used(craft, times)
    changes[craft.output] += craft.count * times
    return (
        refused(out.island_phrase("refusal.pack_full"), code=ResultCode.OCCUPIED)
        if pack.after(out.sim, changes) is None
        else None
    )


def start(out: ExpeditionContext, craft_id: str, times: int) -> None:
    craft, job = out.sim.content.crafts[craft_id], out.state.job
    pack.change(out.sim, _used(craft, times))
    if not craft.ms:
        _hand_over(out, craft, times)
    else:
        out.state.job = (
            CraftJob(craft_id, job.batches + times, job.next_at)
            if job
            else CraftJob(craft_id, times, out.now_ms + craft.ms)
        )


def run_station(out: ExpeditionContext) -> None:
    """Hands over a station's batch when it is done. One for which the pack has no room waits."""
    job = out.state.job
    if job and out.now_ms >= job.next_at and _hand_over(out, craft := out.sim.content.crafts[job.craft_id], 1):
        out.state.job = CraftJob(job.craft_id, job.batches - 1, job.next_at + craft.ms) if job.batches > 1 else None


def _used(craft: Craft, times: int) -> Counter[str]:
    return Counter({gear_id: -count * times for gear_id, count in craft.inputs.items()})


def _hand_over(out: ExpeditionContext, craft: Craft, times: int) -> bool:
    if fits := loot.gather(out, Counter({craft.output: craft.count * times})):
        out.count(Deed.CRAFTED, craft.output, craft.count * times)
    return fits
