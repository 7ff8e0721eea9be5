"""The pack. A stack is picked up with one click and put down with the next, or dragged."""

from functools import partial

from thetree.projections import expedition
from thetree.view.island.gear import Kitbag
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.widgets import Button, Column, Row
from treeschema.commands import MoveStack

LIFTED = "lifted"
"""The note of the slot whose stack has been picked up."""
_COLUMNS = 10


def pack(ctx: PanelContext, _: str) -> Sheet:
    bag, slots = Kitbag(ctx), ctx.game.project(expedition.pack_view).slots
    _say, hotbar = ctx.say, bag.island.explorer.hotbar
    if (lifted := ctx.nav.notes.get(LIFTED)) is not None and not slots[lifted]:
        lifted = ctx.nav.notes[LIFTED] = None
    buttons = [bag.slot(index, it, partial(_click, ctx, index), on=index == lifted) for index, it in enumerate(slots)]
    if lifted is not None and (stack := slots[lifted]):
        caption = bag.island_say("pack.throw_away", goods=bag.name(*stack))
        bin_ = ctx.orders.order(caption, MoveStack(slot=lifted), then=ctx.nav.noting(LIFTED, None))
    else:
        bin_ = Button(bag.island_say("pack.throw_nothing"), lambda: None, bag.island_say("pack.how"))
    return Sheet(
        bag.island_say("pack.title"),
        [
            parts.note(bag.island_say("pack.hotbar")),
            bag.rows(buttons[:hotbar], _COLUMNS),
            parts.RULE,
            Column(bag.rows(buttons[hotbar:], _COLUMNS), gap=4),
            parts.note(bag.island_say("pack.how")),
            Row(bin_),
        ],
    )


def move(ctx: PanelContext, start: int, end: int) -> None:
    ctx.nav.notes[LIFTED] = None
    if start != end and ctx.game.check(order := MoveStack(slot=start, to=end)).ok:
        ctx.orders.submit(order)


def _click(ctx: PanelContext, index: int) -> None:
    if (lifted := ctx.nav.notes.get(LIFTED)) is None:
        ctx.nav.notes[LIFTED] = index
    else:
        move(ctx, lifted, index)
