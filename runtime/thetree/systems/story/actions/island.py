"""The actions on the owner's pack and on an island."""

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import ResultCode
from thetree.systems.expedition import context, creatures, pack, placing, space
from thetree.systems.place.crowd.geometry import plus
from thetree.systems.records import inventory
from thetree.systems.story.actions.executor import ActionRun, apply
from treeschema import actions as schema


@apply.register
def _give_gear(action: schema.GiveGear, sim: Simulation, run: ActionRun) -> None:
    change = action.give_gear
    pack.fit_to(sim, min((it.explorer.slots for it in sim.content.islands.values()), default=0))
    if pack.change(sim, {change.gear: (count := run.number(sim, change.count))}):
        return
    if count < 0:
        name_key, held = sim.content.gear[change.gear].display_name, pack.counts(sim).get(change.gear, 0)
        raise RefusedError(inventory.too_few(sim, name_key, -count, held))
    when_full = (context.island_phrase(it, "refusal.pack_full") for it in sim.content.islands)
    full = next(when_full, sim.phrase("refusal.not_the_moment"))
    raise RefusedError(context.refused(full, code=ResultCode.OCCUPIED))


@apply.register
def _put_on_island(action: schema.PutOnIsland, sim: Simulation, run: ActionRun) -> None:
    """A creature that the content filter rules out is passed over, so that the story goes on."""
    wanted = action.put_on_island
    if (out := context.current(sim)) is None:
        raise RefusedError(context.refused(sim.phrase("refusal.not_the_moment")))
    square = plus(space.square_of(out.trip.at), (run.number(sim, wanted.x), run.number(sim, wanted.y)))
    if wanted.what in sim.content.creatures:
        kind = creatures.as_filtered(sim, wanted.what)
        is_done = kind is None or creatures.add(out, kind, space.middle_of(square))
    elif is_done := out.tiles.has(square) and not placing.is_obstructed(out, square, wanted.what):
        out.tiles.put(square, wanted.what)
    if not is_done:
        raise RefusedError(context.refused(out.island_phrase("refusal.in_the_way"), code=ResultCode.OCCUPIED))
