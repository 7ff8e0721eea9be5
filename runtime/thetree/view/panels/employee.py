"""One of the staff: how they are, where and when they work."""

from functools import partial

from thetree.projections import people
from thetree.projections.people import StaffLine
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import staff, talk
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts, Row
from treeschema.commands import AssignStaff, DismissStaff, RemoveStaff, SetShiftTemplate
from treeschema.routines import Shift, ShiftKind
from treeschema.scalars import clock_face

_HOUR = 60


def employee(ctx: PanelContext, staff_id: str) -> Sheet | None:
    line = next((it for it in ctx.game.project(people.roster).staff if it.id == staff_id), None)
    if line is None:
        return None
    pages = {"staff.about": _about, "staff.workplace": _workplace, "staff.shift": _shift}
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("person", name=line.name, kind=line.role), pages[tab](ctx, line), tabs)


def _about(ctx: PanelContext, line: StaffLine) -> Parts:
    say = ctx.say
    doing = Column(
        parts.strong(line.doing), parts.note(" · ".join(line.traits)), parts.note(line.absence, "accent"), gap=0
    )
    return [
        Row(staff.figure_of(ctx, line), doing),
        parts.table(
            parts.pair(say("staff.wage"), ctx.format.gold(line.wage)),
            bool(line.owed) and parts.pair(say("staff.owed"), ctx.format.gold(line.owed), "accent"),
            parts.meter(say("staff.health"), line.health),
            parts.meter(say("staff.fatigue"), line.fatigue, high_is_good=False),
            parts.meter(say("staff.stress"), line.stress, high_is_good=False),
            parts.meter(say("staff.morale"), line.morale),
            parts.meter(say("staff.loyalty"), line.loyalty),
        ),
        talk.opener(ctx, line.id),
        parts.heading(say("staff.skills")),
        parts.table(parts.pair(*skill) for skill in line.skills),
        parts.strong(say("staff.leaving"), "accent")
        if line.leaving
        else ctx.orders.grave_order(say("staff.dismiss"), DismissStaff(staff_id=line.id), say("staff.dismiss_warning")),
    ]


def _workplace(ctx: PanelContext, line: StaffLine) -> Parts:
    def offer(room_id: str) -> Parts:
        order = AssignStaff(staff_id=line.id, facility_id=room_id)
        return ctx.orders.setting(ctx.format.name_of(room_id), order, on=room_id == line.facility_id), staff.risks(
            ctx, order
        )

    return [
        ctx.orders.setting(ctx.say("staff.anywhere"), RemoveStaff(staff_id=line.id), on=not line.facility_id),
        ctx.widgets.paged("page", [room.id for room in ctx.game.snapshot().rooms], offer, most=10),
    ]


def _shift(ctx: PanelContext, line: StaffLine) -> Parts:
    say, today = ctx.say, ctx.game.snapshot().top_bar.day
    day, days = ctx.widgets.pick("day", {None: say("staff.every_day"), today + 1: say("staff.tomorrow_only")})
    order = partial(SetShiftTemplate, staff_id=line.id, day=day)
    kinds = [
        ctx.orders.setting(say(f"shift.{kind}"), order(shift=Shift(kind=kind)), on=not day and line.shift == kind)
        for kind in (ShiftKind.DAY, ShiftKind.NIGHT, ShiftKind.OFF)
    ]
    start, start_dial = ctx.widgets.dial("start", say("staff.starts"), line.shift_start // _HOUR, 1, (0, 23))
    length, length_dial = ctx.widgets.dial("length", say("staff.lasts"), line.shift_minutes // _HOUR or 8, 1, (1, 24))
    hours = clock_face(start * _HOUR), clock_face((start + length) * _HOUR)
    flex = Shift.model_validate({"kind": ShiftKind.FLEX, "hours": hours})
    return [
        parts.pair(say(f"shift.{line.shift}"), line.hours),
        days,
        Row(kinds),
        parts.card(
            start_dial,
            length_dial,
            ctx.orders.explained(say("staff.set_hours", start=hours[0], end=hours[1]), order(shift=flex)),
        ),
        parts.note(say("staff.shift_tip")),
    ]
