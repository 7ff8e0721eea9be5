"""What a room holds, and what it keeps on order."""

from functools import partial
from typing import Any

from thetree.projections import goods
from thetree.projections.facility import FacilityPanel
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.widgets import Button, Parts, Space, TextBlock
from treeschema.commands import SetAutoOrder
from treeschema.routines import AutoOrder

_STEP = 5
_MOST = 500
_FIRST_RULE: dict[str, Any] = {"reorder_point": 10, "target_quantity": 20}


def stock(ctx: PanelContext, it: FacilityPanel) -> Parts:
    say = ctx.say
    for_sale = [wares for wares in ctx.game.project(goods.market) if wares.prices or wares.item_id in it.auto_orders]

    in_use = {*it.auto_orders, *(held.item_id for held in it.stock)}

    def line(wares: goods.Wares) -> Parts:
        rule = it.auto_orders.get(wares.item_id)
        shown = ctx.numbers.out_of(rule["reorder_point"], rule["target_quantity"], "–") if rule else ""
        return ctx.widgets.fold(wares.item_id, parts.pair(wares.name, shown), partial(_rule, ctx, it, wares))

    return [
        parts.table(parts.listed((parts.pair(held.name, held.quantity) for held in it.stock), say("stock.empty"))),
        parts.heading(say("stock.standing_orders")),
        parts.note(say("stock.standing_tip")),
        ctx.widgets.paged(
            "wares", sorted(for_sale, key=lambda wares: (wares.item_id not in in_use, wares.name)), line, most=8
        ),
    ]


def _rule(ctx: PanelContext, it: FacilityPanel, wares: goods.Wares) -> Parts:
    say, item_id = ctx.say, wares.item_id
    rule = it.auto_orders.get(item_id, _FIRST_RULE)
    most = max(_MOST, rule["target_quantity"])
    low, low_dial = ctx.widgets.dial(
        f"{item_id}.low", say("stock.reorder_point"), rule["reorder_point"], _STEP, (1, most)
    )
    high, high_dial = ctx.widgets.dial(
        f"{item_id}.high", say("stock.target"), rule["target_quantity"], _STEP, (low, most)
    )
    supplier, suppliers = _supplier(ctx, wares, rule.get("preferred_supplier"))
    cap, cap_controls = _price_cap(ctx, wares, rule.get("max_unit_price"), supplier)
    wanted = AutoOrder(reorder_point=low, target_quantity=high, max_unit_price=cap, preferred_supplier=supplier)
    order = partial(SetAutoOrder, facility_id=it.room.id, item=item_id)
    ending = item_id in it.auto_orders and ctx.orders.order(say("stock.end_order"), order(rule=None))
    confirm = ctx.orders.explained(say("stock.set_order"), order(rule=wanted))
    return low_dial, high_dial, suppliers, cap_controls, Space(2), confirm, ending


def _supplier(ctx: PanelContext, wares: goods.Wares, in_force: str | None) -> tuple[str | None, Parts]:
    say, names = ctx.say, ctx.game.project(goods.supplier_names)
    offers = {None: say("stock.cheapest")} | {
        key: f"{names[key]} · {ctx.format.gold(price)}" for key, price in wares.prices.items()
    }
    if in_force in names:
        # One who has stopped selling stays on the order until the player picks another.
        offers.setdefault(in_force, names[in_force])
    ctx.nav.notes.setdefault(f"{wares.item_id}.supplier", in_force)
    chosen, buttons = ctx.widgets.pick(f"{wares.item_id}.supplier", offers, columns=1)
    return chosen, [
        TextBlock(say("stock.supplier")),
        buttons,
        chosen is not None and parts.note(say("stock.supplier_tip")),
    ]


def _price_cap(
    ctx: PanelContext, wares: goods.Wares, in_force: int | None, supplier: str | None
) -> tuple[int | None, Parts]:
    say, name = ctx.say, f"{wares.item_id}.capped"
    capped = ctx.nav.notes.get(name, in_force is not None)
    switch = [Space(2), Button(say("stock.cap_price"), ctx.nav.noting(name, not capped), on=capped, padding=(3, 4))]
    if not capped:
        return None, switch
    cheapest = min(wares.prices.values(), default=0)
    start = wares.prices.get(supplier or "", cheapest) if in_force is None else in_force
    limits = (0, max(_MOST, start, *wares.prices.values()))
    cap, dial = ctx.widgets.dial(f"{wares.item_id}.cap", say("stock.highest_price"), start, 1, limits)
    return cap, [switch, dial, cap < cheapest and parts.note(say("stock.too_dear"), "accent")]
