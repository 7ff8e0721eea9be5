"""One guest: what they want, how they judge the inn, and why they choose as they do."""

from functools import partial

from thetree.projections import people
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import talk
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts, Row


def guest(desk: PanelContext, guest_id: str) -> Sheet | None:
    if (it := desk.game.project(people.guest_detail, guest_id)) is None:
        return None
    say, kit = desk.say, desk.kit
    sprite = next((person.sprite for person in desk.game.snapshot().people if person.id == guest_id), None)
    rooms = {room.id: room.name for room in desk.game.snapshot().rooms}
    doing = (
        say("guest.until", doing=it.doing, time=desk.when(it.deadline_at))
        if it.deadline_at > desk.game.minute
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
                    parts.note(say("guest.leaves", kind=it.kind, time=desk.when(it.leaves_at))),
                    gap=0,
                ),
            ),
            bool(it.facility_id)
            and desk.visiting(it.facility_id, parts.pair(say("guest.at"), desk.name_of(it.facility_id))),
            desk.fold(
                "verdict",
                satisfaction,
                lambda: (
                    bool(it.last_verdict) and [parts.note(say("guest.last_verdict")), _itemised(desk, it.last_verdict)]
                ),
            ),
            parts.table(
                [parts.signed(name, points) for name, points in it.stay_verdict],
                parts.pair(say("guest.purse"), desk.gold(it.purse)),
                bool(it.debt) and parts.pair(say("guest.owes"), desk.gold(it.debt), "accent"),
            ),
            talk.opener(desk, guest_id),
            parts.heading(say("guest.needs")),
            parts.table(
                [parts.meter(name, points, high_is_good=False) for name, points in it.needs],
                it.health < 100 and parts.meter(say("staff.health"), it.health),
            ),
            parts.heading(say("guest.options")),
            parts.listed(
                (
                    desk.fold(
                        f"{option.facility_id}.{option.name}",
                        parts.pair(
                            desk.name_of(option.facility_id)
                            if option.name == rooms.get(option.facility_id)
                            else option.name,
                            option.utility,
                        ),
                        partial(_itemised, desk, option.parts),
                    )
                    for option in it.options
                ),
                say("guest.no_options"),
            ),
            [
                desk.visiting(key, parts.pair(say("guest.companion"), desk.name_of(key)))
                for key in it.companion_ids
                if key != it.id
            ],
        ],
    )


def _itemised(desk: PanelContext, terms: people.Parts) -> Parts:
    in_all = parts.pair(desk.say("guest.verdict"), sum(points for _, points in terms))
    return [parts.signed(name, points) for name, points in terms], parts.total(in_all)
