"""One guest: what they want, how they judge the inn, and why they choose as they do."""

from functools import partial

from thetree.projections import people
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import outlook, talk
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts, Row


def guest(ctx: PanelContext, guest_id: str) -> Sheet | None:
    if (it := ctx.game.project(people.guest_detail, guest_id)) is None:
        return None
    say, kit = ctx.say, ctx.kit
    sprite = next((person.sprite for person in ctx.game.snapshot().people if person.id == guest_id), None)
    rooms = {room.id: room.name for room in ctx.game.snapshot().rooms}
    doing = (
        say("guest.until", doing=it.doing, time=ctx.format.when(it.deadline_at))
        if it.deadline_at > ctx.game.minute
        else it.doing
    )
    satisfaction = parts.pair(
        say("guest.satisfaction"), say("guest.no_verdict") if it.satisfaction is None else it.satisfaction
    )
    return Sheet(
        it.name,
        [
            Row(
                parts.sprite(kit, sprite, kit.atlas.scenery.stand_ins.person, parts.FIGURE),
                Column(
                    parts.strong(doing),
                    parts.note(say("guest.leaves", kind=it.kind, time=ctx.format.when(it.leaves_at))),
                    gap=0,
                ),
            ),
            bool(it.facility_id)
            and ctx.nav.visiting(it.facility_id, parts.pair(say("guest.at"), ctx.format.name_of(it.facility_id))),
            ctx.widgets.fold(
                "verdict",
                satisfaction,
                lambda: (
                    bool(it.last_verdict) and [parts.note(say("guest.last_verdict")), _itemised(ctx, it.last_verdict)]
                ),
            ),
            parts.table(
                [parts.signed(name, points) for name, points in it.stay_verdict],
                parts.pair(say("guest.purse"), ctx.format.gold(it.purse)),
                bool(it.debt) and parts.pair(say("guest.owes"), ctx.format.gold(it.debt), "accent"),
            ),
            outlook.wish_list(ctx, it.wishes),
            talk.opener(ctx, guest_id),
            parts.heading(say("guest.needs")),
            parts.table(
                [parts.meter(name, points, high_is_good=False) for name, points in it.needs],
                it.health < 100 and parts.meter(say("staff.health"), it.health),
            ),
            parts.heading(say("guest.options")),
            parts.listed(
                (
                    ctx.widgets.fold(
                        f"{option.facility_id}.{option.name}",
                        parts.pair(
                            ctx.format.name_of(option.facility_id)
                            if option.name == rooms.get(option.facility_id)
                            else option.name,
                            option.utility,
                        ),
                        partial(_itemised, ctx, option.parts),
                    )
                    for option in it.options
                ),
                say("guest.no_options"),
            ),
            [
                ctx.nav.visiting(key, parts.pair(say("guest.companion"), ctx.format.name_of(key)))
                for key in it.companion_ids
                if key != it.id
            ],
        ],
    )


def _itemised(ctx: PanelContext, terms: people.Parts) -> Parts:
    in_all = parts.pair(ctx.say("guest.verdict"), sum(points for _, points in terms))
    return [parts.signed(name, points) for name, points in terms], parts.total(in_all)
