"""What a defeat costs, and how it is told."""

from thetree.state.expedition import Defeat
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.expedition import pack
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.records import notices


def suffer(out: ExpeditionContext, creature_id: str) -> None:
    """Defeats the owner. With no creature, it is by water or hunger."""
    sim, trip, vitals = out.sim, out.trip, out.explorer.vitals
    lost = {key: count for key, count in pack.losses(sim, vitals.defeat_loss_percent).items() if count}
    pack.lose(sim, vitals.defeat_loss_percent)
    trip.down_until, trip.saw_dusk = out.now_ms + vitals.defeat_ms, False
    trip.defeat = Defeat(out.now_ms, _cause(out, creature_id), lost)
    out.tell(out.island_phrase("news.defeated"))
    notices.notify(sim, Severity.WARNING, "defeat", report(out, trip.defeat))


def report(out: ExpeditionContext, defeat: Defeat) -> Message:
    gear = out.sim.content.gear
    goods = out.listed([(Message(gear[key].display_name), count) for key, count in heaviest(out, defeat)])
    if goods is None:
        return out.island_phrase("defeat.lost_nothing", cause=defeat.cause)
    return out.island_phrase("defeat.lost", cause=defeat.cause, goods=goods)


def heaviest(out: ExpeditionContext, defeat: Defeat) -> list[tuple[str, int]]:
    """Lists a defeat's losses, the largest first. A save can outlive some of the gear."""
    return sorted((it for it in defeat.lost.items() if it[0] in out.sim.content.gear), key=lambda it: (-it[1], it[0]))


def _cause(out: ExpeditionContext, creature_id: str) -> Message:
    if creature_id:
        return out.island_phrase("defeat.struck", name=Message(out.sim.content.creatures[creature_id].display_name))
    return out.island_phrase("defeat.starved" if out.trip.air else "defeat.drowned")
