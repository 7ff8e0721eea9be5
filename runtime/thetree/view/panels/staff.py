"""The staff, their shifts, and this morning's candidates."""

from functools import partial

from thetree.projections import people, relationships
from thetree.projections.people import Roster, StaffLine
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Bar, Column, Parts, Row, Space, TextBlock, Widget
from treeschema.commands import AssignStaff, HireStaff
from treeschema.routines import Shift, ShiftKind
from treeschema.scalars import MINUTES_PER_DAY, clock_face, in_window

_HOUR = 60
_NAME_WIDTH = 104


def staff(ctx: PanelContext, _: str) -> Sheet:
    pages = {"staff.roster": _roster, "staff.shifts": _shifts, "staff.hiring": _hiring}
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("dock.staff"), pages[tab](ctx, ctx.game.project(people.roster)), tabs)


def figure_of(ctx: PanelContext, line: StaffLine) -> Widget:
    return parts.sprite(ctx.kit, line.sprite, ctx.kit.atlas.scenery.stand_ins.person, parts.FIGURE)


def summary(ctx: PanelContext, line: StaffLine) -> Widget:
    post = ctx.format.name_of(line.facility_id) or ctx.say("staff.anywhere")
    name = parts.strong(ctx.say("person", name=line.name, kind=line.role))
    about = parts.note(f"{post} · {line.absence or line.doing}", "accent" if line.absence else "faint_ink")
    return parts.link(partial(ctx.nav.go, Panel.EMPLOYEE, line.id), figure_of(ctx, line), Column(name, about, gap=0))


def risks(ctx: PanelContext, order: AssignStaff) -> Parts:
    """Whom they would fall out with there."""
    warnings = ctx.game.project(relationships.rivalry_warnings, order.staff_id, order.facility_id)
    return [parts.note(warning, "accent") for warning in warnings]


def _roster(ctx: PanelContext, roster: Roster) -> Parts:
    say = ctx.say
    return [
        ctx.widgets.paged("page", list(roster.staff), partial(summary, ctx), most=7),
        parts.total(parts.pair(say("staff.wages"), ctx.format.gold(sum(line.wage for line in roster.staff)))),
        bool(roster.owner_facility_id)
        and ctx.nav.visiting(
            roster.owner_facility_id, parts.pair(say("staff.owner_at"), ctx.format.name_of(roster.owner_facility_id))
        ),
        bool(roster.waiting_tasks)
        and [
            parts.heading(say("staff.waiting_tasks")),
            parts.table(parts.pair(*task) for task in roster.waiting_tasks),
        ],
    ]


def _shifts(ctx: PanelContext, roster: Roster) -> Parts:
    now = ctx.game.snapshot().top_bar.minute_of_day // _HOUR * _HOUR

    def hours(line: StaffLine) -> Widget:
        window = line.shift_start, line.shift_start + line.shift_minutes
        cells = (
            Bar(100 * (bool(line.shift_minutes) and in_window(hour, window)), "accent" if hour == now else "gain", 14)
            for hour in range(0, MINUTES_PER_DAY, _HOUR)
        )
        name = Column(
            TextBlock(line.name, SMALL, bold=True, most_lines=1),
            TextBlock(line.role, SMALL - 2, most_lines=1),
            gap=0,
            width=_NAME_WIDTH,
        )
        return parts.link(partial(ctx.nav.go, Panel.EMPLOYEE, line.id), name, Row(cells, gap=1), tip=line.hours)

    marks = (TextBlock(clock_face(hour), SMALL - 2, "faint_ink") for hour in range(0, MINUTES_PER_DAY, 6 * _HOUR))
    return [
        Row(Column(Space(), width=_NAME_WIDTH + 16), marks, Column(Space(), width=8), gap=0),
        ctx.widgets.paged("page", list(roster.staff), hours, most=8),
        parts.note(ctx.say("staff.shifts_tip")),
    ]


def _hiring(ctx: PanelContext, roster: Roster) -> Parts:
    say = ctx.say
    kind, shifts = ctx.widgets.pick("shift", {kind: say(f"shift.{kind}") for kind in (ShiftKind.DAY, ShiftKind.NIGHT)})

    def candidate(line: StaffLine) -> Widget:
        about = Column(
            parts.strong(say("person", name=line.name, kind=line.role)),
            parts.note(" · ".join(line.traits), "ink"),
            parts.note(" · ".join(f"{name} {level}" for name, level in line.skills if level)),
            gap=0,
        )
        hire = HireStaff(candidate_id=line.id, shift=Shift(kind=kind))
        return parts.card(
            Row(figure_of(ctx, line), about), ctx.orders.explained(say("staff.hire", gold=line.wage), hire)
        )

    return [shifts, [candidate(line) for line in roster.candidates], parts.note(say("staff.hiring_tip"))]
