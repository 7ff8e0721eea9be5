"""The lines of a conversation: how they look, and which of them have been shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from thetree.projections.story import LineView
from thetree.view.ui.emphasis import joined
from thetree.view.ui.kit import Ink
from thetree.view.ui.widgets import BODY, Card, Column, Directed, Onward, Quote, TextBlock, TopRow, Widget

_BATCH = 30
"""This many lines are laid out at a time, so that a long conversation costs no more than a short one."""
_ANSWER_INDENT = 48


@dataclass(frozen=True)
class Conversation:
    earlier: tuple[LineView, ...]
    latest: tuple[LineView, ...]
    """The lines since the last answer, which appear one by one."""
    has_speakers: bool


class Transcript:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self._lines = conversation.earlier + conversation.latest
        self._shown = self._start = self._stop = 0
        self.show(1)

    @property
    def shown(self) -> int:
        """How many of the latest lines have appeared."""
        return self._shown - len(self.conversation.earlier)

    @property
    def is_finished(self) -> bool:
        return self._shown == len(self._lines)

    @property
    def is_at_end(self) -> bool:
        """Whether the lines that are laid out reach to the newest."""
        return self._stop == self._shown

    @property
    def newest(self) -> LineView | None:
        return self._lines[self._shown - 1] if self._shown else None

    @property
    def last_spoken(self) -> LineView | None:
        return next((it for it in reversed(self._lines[: self._shown]) if it.speaker), None)

    def show(self, count: int | None = None) -> None:
        """Shows that many of the latest lines, or all of them, and goes to the newest."""
        whole = len(self._lines)
        self._shown = self._stop = whole if count is None else min(whole, len(self.conversation.earlier) + count)
        self._start = max(0, self._stop - _BATCH)

    def go_to_start(self) -> None:
        self._start, self._stop = 0, min(self._shown, _BATCH)

    def reach_back(self) -> int:
        """Lays out more of the earlier lines, and returns how many."""
        more = min(self._start, _BATCH)
        self._start -= more
        return more

    def reach_on(self) -> int:
        """Lays out more of the later lines, and returns how many."""
        more = min(self._shown - self._stop, _BATCH)
        self._stop += more
        return more

    def widgets(self) -> list[Widget]:
        return [
            _line(self._lines, at, BODY, "faint_ink" if at < len(self.conversation.earlier) - 1 else "ink")
            for at in range(self._start, self._stop)
        ]


def line_widgets(lines: Sequence[LineView], size: int) -> list[Widget]:
    return [Directed(Column(_line(lines, at, size, "ink") for at in range(len(lines))))]


def _line(lines: Sequence[LineView], at: int, size: int, ink: Ink) -> Widget:
    """Narration is plain, speech is beside a rule and under a name, and the player's answer is on a lit card."""
    line = lines[at]
    text = TextBlock(joined("\n\n", line.paragraphs), size, ink)
    if line.is_answer:
        mark = Column(Onward(size), width=8)
        return TopRow(Column(width=_ANSWER_INDENT), Card(TopRow(mark, text), "button_lit", padding=(12, 4)), gap=0)
    if not line.speaker:
        return text
    goes_on = at > 0 and lines[at - 1].speaker == line.speaker
    name = not goes_on and TextBlock(line.speaker, size - 3, "accent", bold=True, most_lines=1)
    return Quote(Column(name, text, gap=0))
