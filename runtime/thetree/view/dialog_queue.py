"""Decides which page the player should be reading, and what each of its buttons does."""

from collections import deque
from collections.abc import Callable
from functools import partial

from thetree.projections import expedition, hearsay, progress, relationships, story
from thetree.view import pages
from thetree.view.dialog_page import DialogPage
from thetree.view.panel_context import PanelContext
from thetree.view.ui.widgets import Act

_ANNALS_TO_A_PAGE = 7


class DialogQueue:
    """What needs no answer comes first, in the order it happened; then a halt; then whatever awaits an answer.

    Nothing comes between an answer and what follows from it but an urgent event. During a fight on an island, the
    inn's pages are held back.
    """

    def __init__(self, ctx: PanelContext, leave: Act) -> None:
        game, ending = ctx.game, ctx.game.project(progress.ending)
        self._ctx = ctx
        self._leave = leave
        self._unread: deque[Callable[[], DialogPage]] = deque()
        self._held: list[Callable[[], DialogPage]] = []
        self._closing: deque[Callable[[], DialogPage]] = deque()
        """The last pages of the conversations in `_begun`."""
        self._begun: set[str] = set()
        self._halt_set_aside = self._duelling = self._fighting = False
        # Whatever a loaded game told before this minute, or before the fight that it is in, has been read.
        read_until = game.project(expedition.fight_since) or game.minute
        self._last_page = max((page.number for page in game.history.pages() if page.minute < read_until), default=0)
        self._last_day = max((day.day for day in game.history.days()), default=0)
        self._ending_told = ending is not None and ending.minute < read_until
        self._last_defeat = defeat.at_ms if (defeat := game.project(expedition.last_defeat)) else 0

    def gather(self, with_days: bool) -> None:
        ctx, game, turn = self._ctx, self._ctx.game, self._turn
        self._fighting = game.project(expedition.fight_since) is not None
        if (defeat := game.project(expedition.last_defeat)) and defeat.at_ms != self._last_defeat:
            self._last_defeat = defeat.at_ms
            self._unread.append(partial(pages.defeat, ctx, defeat, turn))
        duel = game.project(relationships.duel)
        if duel and duel.result and self._duelling:
            self._unread.append(partial(pages.duel, ctx, duel, turn))
        self._duelling = bool(duel and not duel.result)
        for day in game.history.days(self._last_day):
            self._last_day = day.day
            self._held += [partial(pages.day, ctx, day, turn)] if with_days else []
        for page in game.history.pages(self._last_page):
            self._last_page = page.number
            if page.conversation_id in self._begun:
                self._begun.remove(page.conversation_id)
                self._closing.append(partial(pages.told, ctx, page, self._closing.popleft))
                continue
            comes_now = self._fighting and game.project(expedition.is_island_event, page.event_id)
            (self._unread if comes_now else self._held).append(partial(pages.told, ctx, page, turn))
        if not self._ending_told and (ending := game.project(progress.ending)):
            self._ending_told = True
            self._held.append(partial(pages.ending, ctx, ending, turn))
            told = game.project(hearsay.annals_at_the_end)
            for first in range(0, len(told), _ANNALS_TO_A_PAGE):
                self._held.append(partial(pages.annals, ctx, told[first : first + _ANNALS_TO_A_PAGE], turn))
            self._held += [partial(pages.epilogue, ctx, ending, it, turn) for it in ending.epilogues]
            self._held.append(partial(pages.reckoning, ctx, ending, turn, self._leave))
        if not self._fighting:
            self._unread += self._held
            self._held.clear()

    @property
    def is_holding_back(self) -> bool:
        """Something will stop the clock as soon as the fight is over."""
        return self._fighting and bool(self._held or self._ctx.game.project(relationships.route_questions))

    def recall_halt(self) -> None:
        self._halt_set_aside = False

    def current(self) -> DialogPage | None:
        ctx = self._ctx
        if self._closing:
            return self._closing[0]()
        if self._unread and not self._is_between_lines():
            return self._unread[0]()
        if ctx.game.halted:
            return None if self._halt_set_aside else pages.halt(ctx, self._set_halt_aside, self._leave)
        if dialog := ctx.game.dialog():
            self._begun.add(dialog.conversation_id)
            return pages.event(ctx, dialog)
        if self._duelling and (duel := ctx.game.project(relationships.duel)):
            return pages.duel(ctx, duel, self._turn)
        questions = () if self._fighting else ctx.game.project(relationships.route_questions)
        return next((pages.route(ctx, it) for it in questions), None)

    def _is_between_lines(self) -> bool:
        game = self._ctx.game
        can_go_on = not game.halted and (game.dialog() is not None or not self._fighting)
        return can_go_on and game.project(story.is_in_conversation)

    def _turn(self) -> None:
        self._unread.popleft()

    def _set_halt_aside(self) -> None:
        self._halt_set_aside = True
