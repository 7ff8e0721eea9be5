"""Decides which page the player should be reading, and what each of its buttons does."""

from collections import deque
from functools import partial

from packschema.commands import ChooseEventOption, RetryBoundary
from thetree.projections import books
from thetree.projections.reports import DayView
from thetree.projections.snapshot import TopBar
from thetree.projections.story import ChoiceView, DialogView, PageView
from thetree.view.desk import Desk
from thetree.view.dialog import Option, Page
from thetree.view.panels import journal
from thetree.view.ui import parts
from thetree.view.ui.chart import Chart
from thetree.view.ui.kit import Ink, sentence
from thetree.view.ui.widgets import Act, Column, TopRow


class Teller:
    """What needs no answer comes first, in the order it happened; then a halt; then the event that awaits a choice."""

    def __init__(self, desk: Desk, leave: Act) -> None:
        game = desk.game
        self._desk = desk
        self._leave = leave
        self._unread: deque[DayView | PageView] = deque()
        self._halt_set_aside = False
        # Whatever a loaded game told before this minute has been read.
        self._last_page = max((page.number for page in game.pages() if page.minute < game.minute), default=0)
        self._last_day = max((day.day for day in game.days()), default=0)

    def gather(self, with_days: bool) -> None:
        game = self._desk.game
        days, pages = game.days(self._last_day), game.pages(self._last_page)
        self._last_day = days[-1].day if days else self._last_day
        self._last_page = pages[-1].number if pages else self._last_page
        self._unread += [*days, *pages] if with_days else pages

    def recall_halt(self) -> None:
        self._halt_set_aside = False

    def current(self) -> Page | None:
        snapshot = self._desk.game.snapshot()
        if self._unread:
            first = self._unread[0]
            return self._day(first) if isinstance(first, DayView) else self._page(first)
        if snapshot.top_bar.halt:
            return None if self._halt_set_aside else self._halt(snapshot.top_bar)
        return self._event(snapshot.dialog) if snapshot.dialog else None

    def _event(self, dialog: DialogView) -> Page:
        def option(choice: ChoiceView) -> Option:
            order = ChooseEventOption(instance_id=dialog.instance_id, choice=choice.name)
            act = partial(self._desk.submit, order, revision=dialog.revision)
            return Option(choice.text, act, self._details(choice), sentence(choice.unavailable_because or ""))

        text, choices = "\n\n".join(dialog.paragraphs), tuple(map(option, dialog.choices))
        return Page(dialog.title, text, dialog.portrait, dialog.speaker, choices=choices)

    def _details(self, choice: ChoiceView) -> tuple[tuple[str, Ink], ...]:
        desk = self._desk
        return ((desk.say(desk.words.dialog.cost, cost=choice.cost), "accent"),) if choice.cost else ()

    def _page(self, page: PageView) -> Page:
        carry_on = Option(self._desk.say(self._desk.words.dialog.carry_on), partial(self._put_away, page))
        return Page(page.title, "\n\n".join(page.paragraphs), page.portrait, page.speaker, carry_on=carry_on)

    def _day(self, day: DayView) -> Page:
        desk, words = self._desk, self._desk.words.dialog
        others = (parts.pair(*row) for row in day.trade + day.standing)
        profits = tuple((str(it.day), it.profit) for it in desk.game.project(books.books).days)
        rooms = [(gold, name) for key, gold in day.profit_by_facility.items() if (name := desk.name_of(key))]
        best = max(rooms, default=(0, ""))
        extra = Column(
            TopRow(parts.table(journal.accounts(day)), parts.table(others), gap=34),
            best[0] > 0 and parts.note(desk.say(words.best_room, name=best[1], gold=best[0]), "gain"),
            len(profits) > 1 and [parts.heading(desk.say(desk.kit.phrases.summary.profit)), Chart(profits)],
        )
        caption = desk.say(words.carry_on if desk.game.halted else words.next_day)
        return Page(day.heading, extra=extra, carry_on=Option(caption, partial(self._put_away, day)))

    def _halt(self, bar: TopBar) -> Page:
        say, words = self._desk.say, self._desk.words.halt
        others = Option(say(words.look_around), self._set_halt_aside), Option(say(words.quit), self._leave)
        if bar.outcome == "bankrupt":
            return Page(say(words.bankrupt), bar.warning, choices=others)
        retry = Option(say(words.retry), partial(self._desk.submit, RetryBoundary()))
        return Page(say(words.unsettled), bar.warning, choices=(retry, *others))

    def _put_away(self, read: DayView | PageView) -> None:
        if self._unread and self._unread[0] is read:
            self._unread.popleft()

    def _set_halt_aside(self) -> None:
        self._halt_set_aside = True
