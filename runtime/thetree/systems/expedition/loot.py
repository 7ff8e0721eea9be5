"""Rolls loot tables, and puts what is found in the pack."""

from collections import Counter
from collections.abc import Iterator

from thetree.engine.randomness import Stream, draw, passes, pick_weighted
from thetree.engine.simulation import Simulation
from thetree.systems.expedition import pack
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from treeschema.kinds.expedition.loot import MOST_ROLLS, Drop, Loot


def roll(sim: Simulation, loot_id: str | None) -> Counter[str]:
    """Rolls a table. The compiler refuses one that holds itself, but bundles come from anyone, so rolls are capped."""
    found, waiting = Counter[str](), [(loot_id, 1)] if loot_id else []
    for _ in range(MOST_ROLLS):
        if not waiting:
            break
        key, times = waiting.pop()
        for drop in _drops(sim, key, sim.content.loot[key]):
            if drop.chance == 100 or passes(sim, Stream.LOOT, key, drop.chance):
                count = times * draw(sim, Stream.LOOT, key, drop.count.min, drop.count.max)
                waiting += [(drop.loot, count)] if drop.loot else []
                found.update({drop.gear: count} if drop.gear else {})
    return found


def gather(ctx: ExpeditionContext, found: Counter[str], kind: CueKind = CueKind.GAINED) -> bool:
    """Puts all that was found in the pack or, with no room, none of it, and says which."""
    if not pack.change(ctx.sim, found):
        ctx.tell(ctx.island_phrase("refusal.pack_full"))
        return False
    for gear_id, count in found.items():
        ctx.cues.add(kind, ctx.trip.at, gear_id, count)
    return True


def _drops(sim: Simulation, key: str, table: Loot) -> Iterator[Drop]:
    yield from table.always.values()
    weights = {name: option.weight for name, option in table.one_of.items()}
    for _ in range(draw(sim, Stream.LOOT, key, table.draws.min, table.draws.max) if weights else 0):
        name = pick_weighted(sim, Stream.LOOT, key, weights)
        if table.no_repeats:
            del weights[name]
        yield table.one_of[name]
