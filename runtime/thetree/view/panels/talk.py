"""One person: all that the owner can say to them or do with them, what they deal in, and what they are like."""

from functools import partial

from thetree.projections import conversation, relationships
from thetree.projections.conversation import OWNER_ID, TalkOption, TalkView, Ware
from thetree.projections.relationships import Acquaintance, ActionLine
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import Button, Column, Parts, Row, TextBlock, Tip, TopRow, Widget
from treeschema.commands import QueuePersonalAction, SetOwnerPresence, TradeGoods
from treeschema.scalars import RouteLock


def opener(ctx: PanelContext, person_id: str) -> Widget:
    return Button(ctx.say("talk.talk"), partial(ctx.nav.go, Panel.TALK, person_id))


def talk(ctx: PanelContext, person_id: str) -> Sheet | None:
    if (it := ctx.game.project(conversation.conversation, person_id)) is None:
        return None
    pages = {"talk.say": _menu, **({"talk.trade": _trade} if it.wares else {}), "talk.about": _about}
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("talk.with_whom", name=it.name), pages[tab](ctx, person_id, it), tabs)


def action_points(ctx: PanelContext) -> Widget:
    return parts.total(parts.pair(ctx.say("people.points_left"), ctx.game.snapshot().top_bar.action_points))


def route(ctx: PanelContext, it: Acquaintance) -> Parts:
    return it.route_lock is not RouteLock.NONE and parts.note(ctx.say("people.route", state=it.route), "accent")


def face(ctx: PanelContext, it: Acquaintance, side: int) -> Parts:
    return not it.is_staff and parts.portrait(ctx.kit, it.portrait, side)


def _obstacle(ctx: PanelContext, it: TalkView) -> Parts:
    room = it.room_to_go_to
    going = ctx.say("talk.go_over", name=ctx.format.name_of(room))
    return bool(it.obstacle) and parts.card(
        TextBlock(it.obstacle, ink="accent"), bool(room) and ctx.orders.order(going, SetOwnerPresence(facility_id=room))
    )


def _menu(ctx: PanelContext, person_id: str, it: TalkView) -> Parts:
    """All that the owner can say to them or do with them."""
    known = ctx.game.project(relationships.acquaintance, person_id)

    def entry(each: TalkOption | ActionLine) -> Widget:
        button = ctx.orders.order(each.name, QueuePersonalAction(action=each.action_id, target_id=person_id))
        costs = {"action_points": each.action_points, "gold": each.gold}
        cost = " · ".join(
            f"{ctx.kit.value_name(name)} {ctx.numbers.whole(count)}" for name, count in costs.items() if count
        )
        told = (
            parts.note(cost or ctx.say("talk.free")),
            isinstance(each, ActionLine) and parts.note(_outlook(ctx, each)),
        )
        refusal = "" if it.obstacle and isinstance(each, TalkOption) else button.refusal
        return Column(button, parts.note(refusal, "accent") or told, gap=1)

    deeds = sorted(known.actions if known else (), key=lambda each: (bool(each.unavailable_because), each.gold))
    return [
        known is not None and _standing(ctx, known),
        action_points(ctx),
        _obstacle(ctx, it),
        parts.grid(2, [map(entry, it.lines), map(entry, deeds)]),
        _personality(it),
    ]


def _standing(ctx: PanelContext, it: Acquaintance) -> Widget:
    shown = ctx.numbers.out_of(it.shield, it.shield_max)
    reserve = parts.meter(ctx.phrase("feeling.shield"), it.shield, high_is_good=False, most=it.shield_max, shown=shown)
    feelings = parts.table(
        bool(it.shield_max) and Tip(reserve, ctx.say("people.reserve_tip")),
        [parts.pair(name, points) for name, points in it.feelings if points],
        route(ctx, it),
    )
    return Column(TopRow(face(ctx, it, 48), parts.note(it.description, "ink"), gap=12), feelings, gap=3)


def _outlook(ctx: PanelContext, action: ActionLine) -> str:
    changes = [
        *action.effects,
        (ctx.phrase("feeling.shield"), -action.shield_damage),
        (ctx.kit.value_name("heat"), action.heat),
    ]
    effects = (f"{sentence(name)} {ctx.numbers.signed(points)}" for name, points in changes if points)
    return " · ".join((ctx.say("people.odds", percent=action.success_percent), *effects))


def _personality(it: TalkView) -> Widget:
    return parts.card(parts.table(parts.gauge(name, level) for name, level in it.personality))


def _about(ctx: PanelContext, _: str, it: TalkView) -> Parts:
    say = ctx.say

    def memory(each: tuple[int, str, int]) -> Parts:
        minute, text, mood = each
        felt = bool(mood) and parts.figure(mood, "gain" if mood > 0 else "accent", with_sign=True)
        return Row(Column(parts.note(ctx.format.when(minute)), TextBlock(text), gap=0), felt)

    heard = (
        Column(TextBlock(text), hushed and parts.note(say("talk.hushed"), "gain"), gap=0) for text, hushed in it.heard
    )
    return [
        parts.heading(say("talk.has_heard")),
        parts.listed(heard, say("talk.heard_nothing")),
        it.memories is not None
        and [
            parts.heading(say("talk.memories")),
            parts.total(parts.signed(ctx.phrase("feeling.mood"), it.mood)),
            ctx.widgets.paged("memories", list(it.memories), memory, 6)
            if it.memories
            else parts.note(say("talk.no_memories")),
        ],
    ]


def _trade(ctx: PanelContext, person_id: str, it: TalkView) -> Parts:
    say = ctx.say

    def ware(each: Ware) -> Widget:
        count = (
            say("talk.left", count=each.left)
            if each.they_sell
            else say("talk.wanted", count=each.left, held=each.in_stock)
        )
        price = ctx.game.project(conversation.quote, person_id, each.item_id, 1) or 0
        face = Column(parts.pair(each.name, ctx.format.gold(price)), parts.note(count), gap=0)
        return ctx.widgets.fold(each.item_id, face, partial(_deal, ctx, person_id, each))

    sides = (("talk.selling", True), ("talk.buying", False))
    lists = ((heading, [ware(each) for each in it.wares if each.they_sell == side]) for heading, side in sides)
    return _obstacle(ctx, it), [[parts.heading(say(heading)), wares] for heading, wares in lists if wares]


def _deal(ctx: PanelContext, person_id: str, ware: Ware) -> Parts:
    most = ware.left if ware.they_sell else max(1, min(ware.left, ware.in_stock))
    quantity, dial = ctx.widgets.dial(f"{ware.item_id} quantity", ctx.say("talk.quantity"), most, 1, (1, most))
    gold = ctx.game.project(conversation.quote, person_id, ware.item_id, quantity)
    buyer, seller = (OWNER_ID, person_id) if ware.they_sell else (person_id, OWNER_ID)
    order = TradeGoods(buyer_id=buyer, seller_id=seller, item=ware.item_id, quantity=quantity, gold=gold)
    return dial, ctx.orders.explained(
        ctx.say("talk.buy" if ware.they_sell else "talk.sell", count=quantity, gold=gold or 0), order
    )
