"""Decides which page the player should be reading, and what each of its buttons does."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

from packschema.commands import ChooseEventOption, Payload, RetryBoundary
from thetree.game import Game
from thetree.projections.reports import DayView
from thetree.projections.snapshot import Snapshot, TopBar
from thetree.projections.story import DialogView, PageView
from thetree.view.atlas import colour
from thetree.view.ui.kit import Kit
from thetree.view.ui.page import Content, Option, Row

Order = Callable[[Payload, int | None], None]


class Teller:
    """What needs no answer comes first, in the order it happened; then a halt; then the event that awaits a choice."""

    def __init__(self, game: Game, kit: Kit, order: Order, leave: Callable[[], None]) -> None:
        self._game = game
        self._kit = kit
        self._order = order
        self._leave = leave
        self._unread: deque[DayView | PageView] = deque()
        self._halt_set_aside = False
        # Whatever a loaded game told before this minute has been read.
        self._last_page = max((page.number for page in game.pages() if page.minute < game.minute), default=0)
        self._last_day = max((day.day for day in game.days()), default=0)

    def gather(self) -> None:
        days, pages = self._game.days(self._last_day), self._game.pages(self._last_page)
        self._last_day = days[-1].day if days else self._last_day
        self._last_page = pages[-1].number if pages else self._last_page
        self._unread += [*days, *pages]

    def recall_halt(self) -> None:
        self._halt_set_aside = False

    def current(self, snapshot: Snapshot) -> tuple[Hashable, Callable[[], Content]] | None:
        """Something that is equal for as long as the page stays the same, and a way to fill the page."""
        if self._unread:
            first = self._unread[0]
            return first, partial(self._day, first) if isinstance(first, DayView) else partial(self._page, first)
        if snapshot.top_bar.halt:
            return None if self._halt_set_aside else (snapshot.top_bar.halt, partial(self._halt, snapshot.top_bar))
        return (snapshot.dialog, partial(self._event, snapshot.dialog)) if snapshot.dialog else None

    def _event(self, dialog: DialogView) -> Content:
        kit = self._kit
        choices = tuple(
            Option(
                choice.text,
                partial(
                    self._order, ChooseEventOption(instance_id=dialog.instance_id, choice=choice.name), dialog.revision
                ),
                cost=kit.say(kit.words.dialog.cost, cost=choice.cost) if choice.cost else "",
                refusal=_sentence(choice.unavailable_because or ""),
            )
            for choice in dialog.choices
        )
        return Content(
            dialog.title, "\n\n".join(dialog.paragraphs), self._portrait(dialog), dialog.speaker, (), choices
        )

    def _page(self, page: PageView) -> Content:
        carry_on = Option(self._kit.say(self._kit.words.dialog.carry_on), partial(self._put_away, page))
        return Content(page.title, "\n\n".join(page.paragraphs), self._portrait(page), page.speaker, carry_on=carry_on)

    def _day(self, day: DayView) -> Content:
        kit = self._kit
        inks = {"+": colour(kit.theme.gain), "-": kit.accent}
        accounts = tuple(
            Row(name, figure, inks.get(figure[:1]), total=number == len(day.accounts))
            for number, (name, figure) in enumerate(day.accounts, 1)
        )
        others = tuple(Row(name, figure) for name, figure in day.trade + day.standing)
        caption = kit.words.dialog.carry_on if self._game.halted else kit.words.dialog.next_day
        return Content(
            day.heading, tables=(accounts, others), carry_on=Option(kit.say(caption), partial(self._put_away, day))
        )

    def _halt(self, bar: TopBar) -> Content:
        say, words = self._kit.say, self._kit.words.halt
        others = Option(say(words.look_around), self._set_halt_aside), Option(say(words.quit), self._leave)
        if bar.outcome == "bankrupt":
            return Content(say(words.bankrupt), bar.warning, choices=others)
        retry = Option(say(words.retry), partial(self._order, RetryBoundary(), None))
        return Content(say(words.unsettled), bar.warning, choices=(retry, *others))

    def _portrait(self, told: DialogView | PageView) -> str | None:
        atlas = self._kit.atlas
        return atlas.or_stand_in(told.portrait, atlas.scenery.stand_ins.portrait) if told.speaker else None

    def _put_away(self, read: DayView | PageView) -> None:
        if self._unread and self._unread[0] is read:
            self._unread.popleft()

    def _set_halt_aside(self) -> None:
        self._halt_set_aside = True


def _sentence(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]
