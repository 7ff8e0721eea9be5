"""What problems cost: the morning summary's three costliest, and the ledger's page of them all."""

from collections.abc import Callable
from functools import partial

from thetree.projections import building, catalogue, diagnosis
from thetree.projections.diagnosis import Destination, DiagnosisView, ProblemView, Signpost
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.tool import Tool
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import SMALL, Act, Button, Card, Column, Parts, Row, TextBlock, TopRow, Widget
from treeschema.routines import ShiftKind

_IN_THE_SUMMARY = 3
_TO_A_PAGE = 6
_PADDING = (10, 4)
_TABS = {
    Destination.SHIFT: "staff.shift",
    Destination.ROOM: "room.overview",
    Destination.ROOM_POLICY: "room.policy",
    Destination.ROOM_STAFF: "room.staff",
    Destination.ROOM_WORKS: "room.works",
}


def summary(ctx: PanelContext, day: int, turn: Act) -> Parts:
    """A click puts the summary away and goes to the place, from which "back" leads to the day's other problems."""
    if (it := ctx.game.project(diagnosis.diagnosis, day, _IN_THE_SUMMARY)) is None:
        return None

    def open_ledger() -> None:
        turn()
        ctx.nav.open(Panel.LEDGER, tab="ledger.problems", day=day)

    def go(lead: Signpost) -> None:
        open_ledger()
        follow(ctx, lead)

    if not it.problems:
        return parts.strong(ctx.say("problems.none"), "gain")
    at_the_inn = not ctx.game.is_away
    totals = " · ".join(f"{name} {ctx.format.gold(gold)}" for name, gold in it.totals.values() if gold)
    return Column(
        parts.strong(ctx.say("problems.costliest"), "accent"),
        [line(ctx, problem, go if at_the_inn else None) for problem in it.problems],
        Row(
            TextBlock(totals, SMALL, "faint_ink"),
            at_the_inn and parts.small_button(ctx.say("problems.all"), open_ledger),
        ),
        gap=4,
    )


def page(ctx: PanelContext) -> Parts:
    days = ctx.game.project(diagnosis.diagnosed_days)
    if not days:
        return parts.note(ctx.say("ledger.no_days"))
    index = days.index(day) if (day := ctx.nav.notes.get("day")) in days else len(days) - 1
    it = ctx.game.project(diagnosis.diagnosis, days[index])
    assert it
    earlier, later = (ctx.nav.noting("day", days[(index + step) % len(days)]) for step in (-1, 1))
    turner = Row(
        parts.strong(ctx.phrase("summary.heading", day=it.day)),
        len(days) > 1 and [parts.small_button("‹", earlier), parts.small_button("›", later)],
    )
    if not it.problems:
        return turner, parts.strong(ctx.say("problems.none"), "gain")
    return turner, _by_loss(ctx, it), parts.note(ctx.say("problems.method"))


def _by_loss(ctx: PanelContext, it: DiagnosisView) -> Parts:
    """A click on a total shows only that kind of loss, and another shows them all again."""
    only = ctx.nav.notes.get("loss")
    totals = [
        parts.link(
            ctx.nav.noting("loss", None if loss is only else loss),
            parts.pair(name, ctx.format.gold(-gold), "accent" if gold else "ink"),
            on=loss is only,
        )
        for loss, (name, gold) in it.totals.items()
    ]
    shown = [problem for problem in it.problems if only in (None, problem.loss)]
    lines = ctx.widgets.paged(f"{it.day}/{only}", shown, partial(line, ctx, go=partial(follow, ctx)), _TO_A_PAGE)
    return parts.table(totals), Column(lines, gap=4)


def line(ctx: PanelContext, it: ProblemView, go: Callable[[Signpost], None] | None) -> Widget:
    cost = parts.figure(ctx.format.gold(-it.gold), "accent")
    note = ctx.say("problems.when_and_advice", when=it.when, advice=it.advice) if it.when else it.advice
    face = Column(TopRow(parts.strong(it.title), cost, gap=10), TextBlock(sentence(note), SMALL), gap=0)
    if go is None or it.lead is None:
        return Card(face, padding=_PADDING)
    return Button(face, partial(go, it.lead), tip=ctx.say("journal.go_there"), padding=_PADDING)


def follow(ctx: PanelContext, lead: Signpost) -> None:
    nav, (destination, subject) = ctx.nav, lead
    match destination:
        case Destination.BUILD:
            nav.go(Panel.BUILD, tab=ctx.game.project(catalogue.room_categories)[subject] or "build.rooms")
            items = (it for it in ctx.game.project(building.palette) if it.definition_id == subject and it.unlocked)
            if item := next(items, None):
                nav.take_up(Tool(item))
        case Destination.DAY_HIRING | Destination.NIGHT_HIRING:
            shift = ShiftKind.DAY if destination is Destination.DAY_HIRING else ShiftKind.NIGHT
            nav.go(Panel.STAFF, tab="staff.hiring", shift=shift)
        case Destination.ITEM:
            nav.go(Panel.ITEM, subject)
        case Destination.RESEARCH | Destination.RANK:
            nav.go(Panel.PROGRESS, tab="progress.rank" if destination is Destination.RANK else "progress.research")
        case Destination.LAW:
            nav.go(Panel.LAW)
        case _ if nav.visit(subject):
            nav.notes["tab"] = _TABS[destination]
