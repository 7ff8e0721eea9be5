"""A room's price and policies. Pointing at a change previews it."""

from typing import Any

from thetree.projections import facility
from thetree.projections.facility import FacilityPanel
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.widgets import Parts, Row, TextBlock, Tip
from treeschema.commands import SetFacilityPolicy

_PRICE_STEP = 10


def policies(ctx: PanelContext, it: FacilityPanel) -> Parts:
    say, wanted = ctx.say, it.pending_policy or it.policy

    def change(**fields: Any) -> SetFacilityPolicy:
        return SetFacilityPolicy(facility_id=it.room.id, **fields)

    def one_of(field: str, names: dict[str, str]) -> Parts:
        orders = {key: change(**{field: key}) for key in names}
        return [
            ctx.orders.setting(names[key], order, on=wanted[field] == key, tip=_preview(ctx, order))
            for key, order in orders.items()
        ]

    def switch(name: str) -> Parts:
        order = change(**{name: not wanted[name]})
        button = ctx.orders.small_order(
            say("policy.turn_off" if wanted[name] else "policy.turn_on"), order, _preview(ctx, order)
        )
        state = parts.figure(
            say("common.enabled" if wanted[name] else "common.disabled"),
            "gain" if wanted[name] else "faint_ink",
        )
        return Row(Tip(TextBlock(say(f"policy.{name}")), say(f"policy.{name}_tip")), state, button, gap=10)

    (least, most), percent = it.price_percent_range, wanted["price_percent"]
    lower, higher = (
        change(price_percent=max(least, percent - _PRICE_STEP)),
        change(price_percent=min(most, percent + _PRICE_STEP)),
    )
    less, more = (
        ctx.orders.small_order(sign, order, _preview(ctx, order)) for sign, order in (("–", lower), ("+", higher))
    )
    return [
        parts.stepper(say("room.price"), ctx.numbers.percent(percent), less, more),
        parts.table(parts.pair(line.name, ctx.format.gold(line.price)) for line in it.services),
        parts.note(say("policy.price_tip")),
        it.pending_policy is not None and parts.note(say("policy.pending"), "accent"),
        [switch(name) for name in it.switches],
        bool(it.modes)
        and [parts.heading(say("policy.mode")), parts.grid(2, one_of("mode", {"": say("policy.usual"), **it.modes}))],
        ctx.widgets.fold(
            "admit",
            parts.pair(say("policy.admits"), say("policy.some" if wanted["admit_only"] else "policy.everyone")),
            lambda: one_of("admit_only", {"": say("policy.everyone"), **it.admissions}),
        ),
    ]


def _preview(ctx: PanelContext, order: SetFacilityPolicy) -> str:
    names = {"price": "room.price", "quality": "room.quality", "minutes": "room.minutes", "risk": "room.risk"}
    return "\n".join(
        ctx.say(
            "policy.change",
            service=now.name,
            name=ctx.say(key),
            before=getattr(now, field),
            after=getattr(then, field),
        )
        for now, then in ctx.game.project(facility.policy_preview, order)
        for field, key in names.items()
        if getattr(now, field) != getattr(then, field)
    )
