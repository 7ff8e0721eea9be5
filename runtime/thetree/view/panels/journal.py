"""What has happened: the story, the notices and the closed days."""

from collections.abc import Sequence
from functools import partial

from thetree.projections import hearsay, reports, story
from thetree.projections.hearsay import AnnalLine
from thetree.projections.reports import DayView, NoticeView
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.transcript import line_widgets
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import PLAIN, TITLE, Column, Parts, Row, TextBlock, Widget
from treeschema.commands import MarkNoticesRead

_LINES_TO_A_PAGE = 40


def journal(ctx: PanelContext, _: str) -> Sheet:
    pages = {"journal.story": _story, "journal.annals": _annals, "journal.notices": _notices, "journal.days": _days}
    count = ctx.game.project(reports.unread_count)
    # The count on the dock promises notices. The tab then stays, so that nothing moves under the reader.
    ctx.nav.notes.setdefault("tab", "journal.notices" if count else "journal.story")
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("dock.journal"), pages[tab](ctx), tabs)


def accounts(ctx: PanelContext, rows: Sequence[tuple[str, str]]) -> Parts:
    """The last row is the profit. Building is no part of that sum, so it goes underneath."""
    building = sentence(ctx.phrase("category.construction_cash_flow"))
    above: list[Widget] = []
    below: list[Widget] = []
    for name, figure in rows[:-1]:
        (below if sentence(name) == building else above).append(_account(ctx, name, figure))
    return above, profit(ctx, rows), below


def profit(ctx: PanelContext, rows: Sequence[tuple[str, str]]) -> Widget:
    return parts.total(_account(ctx, *rows[-1]))


def _account(ctx: PanelContext, name: str, figure: str) -> Widget:
    return parts.pair(name, figure, "accent" if figure.startswith(ctx.numbers.minus) else "gain")


def _story(ctx: PanelContext) -> Parts:
    def line(entry: story.JournalHeading) -> Parts:
        answer = entry.answer and ctx.say("journal.you_chose", answer=entry.answer)
        face = Column(
            parts.note(ctx.format.when(entry.minute)), parts.strong(entry.title), parts.note(answer, "accent"), gap=0
        )
        return ctx.widgets.fold(f"page{entry.number}", face, partial(inside, entry))

    def inside(entry: story.JournalHeading) -> Parts:
        def lines(first: int) -> Parts:
            said = ctx.game.project(story.journal_lines, entry.number, slice(first, first + _LINES_TO_A_PAGE))
            return Column(line_widgets(said, PLAIN))

        return ctx.widgets.paged(f"lines{entry.number}", [*range(0, entry.line_count, _LINES_TO_A_PAGE)], lines, 1)

    entries = ctx.game.project(story.journal_headings)
    return ctx.widgets.paged("story", entries, line, 7) if entries else parts.note(ctx.say("journal.nothing"))


def _annals(ctx: PanelContext) -> Parts:
    def line(it: AnnalLine) -> Parts:
        return Column(parts.note(ctx.format.when(it.minute)), TextBlock(it.text), gap=0)

    lines = ctx.game.project(hearsay.all_annals)[::-1]
    return ctx.widgets.paged("annals", lines, line, 7) if lines else parts.note(ctx.say("journal.nothing"))


def _notices(ctx: PanelContext) -> Parts:

    def line(notice: NoticeView) -> Parts:
        is_new = not notice.read
        text = TextBlock(notice.text, ink="ink" if notice.severity == "info" else "accent", bold=is_new)
        when = ctx.format.when(notice.minute) + (f"  ×{ctx.numbers.whole(notice.count)}" if notice.count > 1 else "")
        mark = Column(is_new and TextBlock("•", TITLE, "accent", bold=True), width=10)
        return parts.link(partial(ctx.follow, notice), mark, Column(parts.note(when), text, gap=0))

    if not (notices := ctx.game.history.notices()[::-1]):
        return parts.note(ctx.say("journal.nothing"))
    tally = parts.strong(ctx.say("journal.unread", count=ctx.game.project(reports.unread_count)))
    return Row(tally, ctx.orders.small_order(ctx.say("journal.mark_read"), MarkNoticesRead())), ctx.widgets.paged(
        "notices", notices, line, 8
    )


def _days(ctx: PanelContext) -> Parts:
    def line(day: DayView) -> Parts:
        others = [parts.pair(*row) for row in day.trade + day.standing]
        return ctx.widgets.fold(
            f"day{day.day}",
            parts.pair(day.heading, day.accounts[-1][1]),
            lambda: [accounts(ctx, day.accounts), others],
        )

    days = ctx.game.history.days()[::-1]
    return ctx.widgets.paged("days", days, line) if days else parts.note(ctx.say("ledger.no_days"))
