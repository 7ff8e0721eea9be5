"""Going to an island and coming back, and the owner's controls there."""

from collections.abc import Callable

from thetree.commands.handler import Handler, P, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.systems.expedition import context, crafting, handwork, pack, placing, space, using, voyage
from thetree.systems.expedition.context import ExpeditionContext, refused
from thetree.systems.social import duels
from thetree.systems.story import owner_actions, reasons
from treeschema import commands


def _check_start(sim: Simulation, order: commands.StartExpedition) -> Refusal | None:
    if (island := sim.content.islands.get(order.island)) is None:
        return not_found(sim, order.island)
    if duels.under_way(sim):
        return Refusal(ResultCode.LOCKED_BY_EVENT, sim.phrase("refusal.duel_under_way"))
    return reasons.refusal_unless(sim, island.conditions) or reasons.shortage(sim, action_points=island.action_points)


def _start(sim: Simulation, order: commands.StartExpedition) -> None:
    owner_actions.spend(sim, order.island, sim.content.islands[order.island].action_points, 0)
    voyage.set_out(sim, order.island)


def _control(
    payload: type[P],
    apply: Callable[[ExpeditionContext, P], None],
    check: Callable[[ExpeditionContext, P], Refusal | None] = lambda ctx, order: None,
    *,
    takes_a_deed: bool = False,
) -> Handler[P]:
    """Makes an island control's handler. No deed is done asleep or defeated, but a key's state is still noted."""

    def checked(sim: Simulation, order: P) -> Refusal | None:
        if (ctx := context.current(sim)) is None:
            return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.not_the_moment"))
        return refused(ctx.island_phrase("refusal.helpless")) if takes_a_deed and not ctx.can_act else check(ctx, order)

    def applied(sim: Simulation, order: P) -> None:
        ctx = context.current(sim)
        assert ctx
        apply(ctx, order)

    return Handler(payload, checked, applied, is_fleeting=payload is not commands.EndExpedition)


def _check_end(ctx: ExpeditionContext, order: commands.EndExpedition) -> Refusal | None:
    if order.abandon or voyage.is_at_the_boat(ctx):
        return None
    return refused(ctx.island_phrase("refusal.far_from_boat"), code=ResultCode.INVALID_LOCATION)


def _steer(ctx: ExpeditionContext, order: commands.Steer) -> None:
    ctx.trip.steering = order.x, order.y


def _square(ctx: ExpeditionContext, order: commands.PlaceTile) -> tuple[int, int]:
    return space.square_of(ctx.point_at((order.x, order.y)))


def _check_use(ctx: ExpeditionContext, _: commands.Interact) -> Refusal | None:
    chance = using.best_interaction(ctx)
    return chance.refusal if chance else refused(ctx.island_phrase("refusal.nothing_to_do"), code=ResultCode.NOT_FOUND)


def _use(ctx: ExpeditionContext, _: commands.Interact) -> None:
    if chance := using.best_interaction(ctx):
        using.take(ctx, chance)


def _select(ctx: ExpeditionContext, order: commands.SelectSlot) -> None:
    ctx.state.in_hand = order.slot


def _check_move(ctx: ExpeditionContext, order: commands.MoveStack) -> Refusal | None:
    slots = ctx.state.slots
    return None if max(order.slot, order.to or 0) < len(slots) and slots[order.slot] else not_found(ctx.sim, "")


def _check_craft(ctx: ExpeditionContext, order: commands.CraftGear) -> Refusal | None:
    known = order.craft in ctx.sim.content.crafts
    return crafting.refusal_of(ctx, order.craft, order.times) if known else not_found(ctx.sim, order.craft)


HANDLERS = (
    Handler(commands.StartExpedition, _check_start, _start, needs_the_owner=True),
    _control(commands.EndExpedition, lambda ctx, order: voyage.come_home(ctx, order.keep), _check_end),
    _control(commands.Steer, _steer),
    _control(commands.Wield, lambda ctx, order: handwork.wield(ctx, (order.x, order.y) if order.held else None)),
    _control(
        commands.PlaceTile,
        lambda ctx, order: placing.place(ctx, _square(ctx, order)),
        lambda ctx, order: placing.refusal_of(ctx, _square(ctx, order)),
        takes_a_deed=True,
    ),
    _control(commands.Interact, _use, _check_use, takes_a_deed=True),
    _control(
        commands.SelectSlot, _select, lambda ctx, it: None if it.slot < ctx.explorer.hotbar else not_found(ctx.sim, "")
    ),
    _control(commands.MoveStack, lambda ctx, order: pack.move(ctx.sim, order.slot, order.to), _check_move),
    _control(
        commands.CraftGear, lambda ctx, it: crafting.start(ctx, it.craft, it.times), _check_craft, takes_a_deed=True
    ),
)
