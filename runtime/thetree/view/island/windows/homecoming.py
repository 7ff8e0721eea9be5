"""What the inn would get, and the way home."""

from thetree.projections import expedition
from thetree.projections.expedition import CargoLine
from thetree.view.island.gear import Kitbag
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.widgets import Card, Column, Row, TextBlock, Widget
from treeschema.commands import EndExpedition


def homecoming(ctx: PanelContext, _: str) -> Sheet:
    bag, view = Kitbag(ctx), ctx.game.project(expedition.homecoming)
    kept = ctx.nav.notes.get("kept", frozenset())

    def line(it: CargoLine) -> Widget:
        is_kept = it.gear_id in kept
        goods = (
            bag.island_say("homecoming.kept")
            if is_kept
            else bag.island_say("counted", name=it.name_at_the_inn, count=it.given)
        )
        toggle = parts.small_button(
            bag.island_say("homecoming.keep"), ctx.nav.noting("kept", kept ^ {it.gear_id}), on=is_kept
        )
        given = parts.strong(goods, "faint_ink" if is_kept else "gain")
        return Row(
            bag.icon(it.gear_id),
            TextBlock(bag.name(it.gear_id, it.taken)),
            parts.figure("›", "faint_ink"),
            given,
            toggle,
            gap=10,
        )

    order = EndExpedition(keep=tuple(sorted(kept & {it.gear_id for it in view.cargo})), abandon=not view.is_at_the_boat)
    warning = bag.island_say("homecoming.warning", percent=view.loss_percent) if view.loss_percent else ""
    leave = (
        ctx.orders.grave_order(bag.island_say("homecoming.abandon"), order, warning)
        if view.loss_percent
        else ctx.orders.order(bag.island_say("homecoming.go"), order)
    )
    is_asking = ctx.nav.notes.get("asking") == order
    return Sheet(
        bag.island_say("homecoming.title"),
        [
            bool(warning) and not is_asking and Card(TextBlock(warning, ink="accent", bold=True), edge="accent"),
            parts.heading(bag.island_say("homecoming.cargo")),
            Column(parts.listed(map(line, view.cargo), bag.island_say("homecoming.nothing")), gap=3),
            parts.note(bag.island_say("homecoming.rest")),
            leave,
        ],
    )
