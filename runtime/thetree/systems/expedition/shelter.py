"""Whether the owner is in a house."""

from thetree.engine.simulation import Simulation
from thetree.state.expedition import Square
from thetree.systems.expedition import space
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.place.crowd.geometry import COMPASS, plus


class _Latest:
    """A cache of whether the owner is indoors. It holds until the owner changes square or a tile changes."""

    def __init__(self, _: Simulation) -> None:
        self.asked: tuple[Square, list[str]] | None = None
        self.answer = False


def is_indoors(ctx: ExpeditionContext) -> bool:
    latest, asked = ctx.sim.cached(_Latest), (space.square_of(ctx.trip.at), ctx.map.objects)
    if asked != latest.asked:
        latest.asked, latest.answer = asked, _is_enclosed(ctx, asked[0])
    return latest.answer


def _is_enclosed(ctx: ExpeditionContext, start: Square) -> bool:
    """Whether solid tiles, with a shut door among them, enclose a small enough floor. A doorway is not indoors."""
    seen, waiting, floor, has_door = {start}, [start], 0, False
    while waiting:
        square = waiting.pop()
        if not ctx.tiles.has(square):
            return False
        if (tile := ctx.tiles.object_at(square)) and tile.solid:
            has_door |= tile.owner_passes
            continue
        if (floor := floor + 1) > ctx.explorer.largest_house:
            return False
        waiting += (around := [it for step in COMPASS if (it := plus(square, step)) not in seen])
        seen.update(around)
    return has_door and floor > 0
