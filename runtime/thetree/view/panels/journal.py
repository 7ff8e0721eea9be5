"""What has happened: the story, the notices and the closed days."""

from collections.abc import Sequence
from functools import partial

from thetree.projections import hearsay, reports, story
from thetree.projections.hearsay import AnnalLine
from thetree.projections.reports import DayView, NoticeView
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import TITLE, Column, Parts, Row, TextBlock, Widget
from treeschema.commands import MarkNoticesRead


def journal(desk: PanelContext, _: str) -> Sheet:
    pages = {"journal.story": _story, "journal.annals": _annals, "journal.notices": _notices, "journal.days": _days}
    count = desk.game.project(reports.unread_count)
    # The count on the dock promises notices. The tab then stays, so that nothing moves under the reader.
    desk.notes.setdefault("tab", "journal.notices" if count else "journal.story")
    tab, tabs = desk.tabs(*pages)
    return Sheet(desk.say("dock.journal"), pages[tab](desk), tabs)


def accounts(desk: PanelContext, rows: Sequence[tuple[str, str]]) -> Parts:
    """The last row is the profit. Building is no part of that sum, so it goes underneath."""
    building = sentence(desk.phrase("category.construction_cash_flow"))
    above: list[Widget] = []
    below: list[Widget] = []
    for name, figure in rows[:-1]:
        (below if sentence(name) == building else above).append(_account(name, figure))
    return above, parts.total(_account(*rows[-1])), below


def _account(name: str, figure: str) -> Widget:
    return parts.pair(name, figure, "accent" if figure.startswith("-") else "gain")


def _story(desk: PanelContext) -> Parts:
    def line(entry: story.JournalEntry) -> Parts:
        page = entry.page
        answer = entry.answer and desk.say("journal.you_chose", answer=entry.answer)
        face = Column(parts.note(desk.when(page.minute)), parts.strong(page.title), parts.note(answer, "accent"), gap=0)
        return desk.fold(
            f"page{page.number}", face, lambda: [TextBlock(it) for it in (*entry.question, *page.paragraphs)]
        )

    entries = desk.game.project(story.journal)
    return desk.paged("story", entries, line, 7) if entries else parts.note(desk.say("journal.nothing"))


def _annals(desk: PanelContext) -> Parts:
    def line(it: AnnalLine) -> Parts:
        return Column(parts.note(desk.when(it.minute)), TextBlock(it.text), gap=0)

    lines = desk.game.project(hearsay.all_annals)[::-1]
    return desk.paged("annals", lines, line, 7) if lines else parts.note(desk.say("journal.nothing"))


def _notices(desk: PanelContext) -> Parts:

    def line(notice: NoticeView) -> Parts:
        is_new = not notice.read
        text = TextBlock(notice.text, ink="ink" if notice.severity == "info" else "accent", bold=is_new)
        when = desk.when(notice.minute) + (f"  ×{notice.count}" if notice.count > 1 else "")
        mark = Column(is_new and TextBlock("•", TITLE, "accent", bold=True), width=10)
        return parts.link(partial(desk.follow, notice), mark, Column(parts.note(when), text, gap=0))

    if not (notices := desk.game.history.notices()[::-1]):
        return parts.note(desk.say("journal.nothing"))
    tally = parts.strong(desk.say("journal.unread", count=desk.game.project(reports.unread_count)))
    return Row(tally, desk.small_order(desk.say("journal.mark_read"), MarkNoticesRead())), desk.paged(
        "notices", notices, line, 8
    )


def _days(desk: PanelContext) -> Parts:
    def line(day: DayView) -> Parts:
        others = [parts.pair(*row) for row in day.trade + day.standing]
        return desk.fold(
            f"day{day.day}",
            parts.pair(day.heading, day.accounts[-1][1]),
            lambda: [accounts(desk, day.accounts), others],
        )

    days = desk.game.history.days()[::-1]
    return desk.paged("days", days, line) if days else parts.note(desk.say("ledger.no_days"))
