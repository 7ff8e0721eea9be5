"""Stock, the market and hauling."""

from functools import partial

from thetree.projections import goods
from thetree.projections.goods import HaulLine, Wares
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import build
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts, Row, TextBlock
from treeschema.commands import PurchaseGoods, SellGoods

_LOT = 10
_MOST = 500


def stock(ctx: PanelContext, _: str) -> Sheet:
    pages = {"stock.goods": _goods, "stock.hauling": _hauling, "stock.deliveries": _deliveries}
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("dock.stock"), pages[tab](ctx), tabs)


def item(ctx: PanelContext, item_id: str) -> Sheet | None:
    wares = next((it for it in ctx.game.project(goods.market) if it.item_id == item_id), None)
    if wares is None:
        return None
    say, logistics = ctx.say, ctx.game.project(goods.logistics)
    held = next((it for it in logistics.stock if it.item_id == item_id), None)
    count, dial = ctx.widgets.dial("count", say("stock.quantity"), _LOT, 5, (1, _MOST))
    purchases = [
        ctx.orders.explained(
            say("stock.buy", count=count, gold=count * price),
            PurchaseGoods(item=item_id, quantity=count, supplier=key),
            ctx.game.project(goods.supplier_names)[key],
        )
        for key, price in wares.prices.items()
    ]
    return Sheet(
        wares.name,
        [
            parts.table(
                parts.pair(say("stock.in_stock"), held.quantity if held else 0),
                parts.pair(say("stock.reserved"), held.reserved if held else 0),
                [
                    parts.pair(say("stock.arrives", time=ctx.format.when(it.arrives_at)), it.quantity)
                    for it in logistics.orders
                    if it.item_id == item_id
                ],
            ),
            dial,
            parts.listed(purchases, say("stock.not_sold")),
            bool(wares.sell_price)
            and ctx.orders.explained(
                say("stock.sell", count=count, gold=count * wares.sell_price), SellGoods(item=item_id, quantity=count)
            ),
        ],
    )


def _goods(ctx: PanelContext) -> Parts:
    held = {line.item_id: line.quantity for line in ctx.game.project(goods.stock)}
    market = [it for it in ctx.game.project(goods.market) if it.prices or it.item_id in held]

    def line(wares: Wares) -> Parts:
        price = next((ctx.format.gold(gold) for gold in wares.prices.values()), "")
        count = Column(parts.figure(held.get(wares.item_id, 0)), width=44)
        return parts.link(
            partial(ctx.nav.go, Panel.ITEM, wares.item_id),
            TextBlock(wares.name),
            TextBlock(price, ink="faint_ink", snug=True),
            count,
        )

    return [
        parts.note(ctx.say("stock.goods_tip")),
        Column(
            ctx.widgets.paged("page", sorted(market, key=lambda it: (it.item_id not in held, it.name)), line, most=10),
            gap=3,
        ),
        build.materials_order(ctx),
        _lost_property(ctx),
    ]


def _lost_property(ctx: PanelContext) -> Parts:
    say, lost = ctx.say, ctx.game.project(goods.lost_property)

    def line(it: goods.LostLine) -> Parts:
        return Row(
            TextBlock(it.owner),
            TextBlock(say("stock.kept_until", time=ctx.format.when(it.kept_until)), ink="faint_ink", snug=True),
        )

    return bool(lost) and [parts.heading(say("stock.lost_property")), ctx.widgets.paged("lost", lost, line, most=5)]


def _hauling(ctx: PanelContext) -> Parts:
    say, logistics = ctx.say, ctx.game.project(goods.logistics)

    def line(haul: HaulLine) -> Parts:
        source, destination = (
            ctx.format.name_of(key) or say("stock.gate") for key in (haul.source_id, haul.destination_id)
        )
        status = " · ".join(filter(None, (haul.status, ctx.format.name_of(haul.carrier_id))))
        return ctx.nav.visiting(
            haul.carrier_id or haul.destination_id,
            Column(
                parts.pair(haul.name, haul.quantity),
                parts.note(
                    say("stock.route", source=source, destination=destination, time=ctx.format.when(haul.deadline_at)),
                    "ink",
                ),
                parts.note(status, "accent" if haul.state == "blocked" else "faint_ink"),
                gap=0,
            ),
        )

    return [
        ctx.widgets.paged("hauls", list(logistics.hauls), line, most=6)
        if logistics.hauls
        else parts.note(say("stock.no_hauls")),
        parts.pair(say("stock.hauled"), logistics.hauls_completed),
    ]


def _deliveries(ctx: PanelContext) -> Parts:
    say, logistics = ctx.say, ctx.game.project(goods.logistics)

    def line(order: goods.OrderLine) -> Parts:
        arrival = f"{order.supplier} · {say('stock.arrives', time=ctx.format.when(order.arrives_at))}"
        return parts.card(parts.pair(order.name, order.quantity), parts.note(arrival))

    return (
        ctx.widgets.paged("orders", list(logistics.orders), line, most=7)
        if logistics.orders
        else parts.note(say("stock.no_deliveries"))
    )
