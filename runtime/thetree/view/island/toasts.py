"""Short-lived slips: what has been gained, what was in a chest, and why something cannot be done."""

from collections import Counter
from dataclasses import dataclass

from thetree.projections.island import CueKind, CueView
from thetree.view.island.gear import Kitbag
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.widgets import PLAIN, Card, Centred, Column, Row, TextBlock, Widget

_GAIN_MS, _WORD_MS, _CHEST_MS = 3000, 3500, 5000
_MOST_GAINS, _MOST_WORDS, _MOST_LOOT = 5, 2, 8


@dataclass
class _Toast:
    left_ms: int
    count: int = 0


class Toasts:
    def __init__(self) -> None:
        self._gains: dict[str, _Toast] = {}
        self._words: dict[str, _Toast] = {}
        self._loot: dict[str, _Toast] = {}

    def tell(self, text: str) -> None:
        self._words.pop(text, None)
        self._words[text] = _Toast(_WORD_MS)

    def take(self, cues: list[CueView]) -> None:
        looted = Counter[str]()
        for cue in cues:
            if cue.text:
                self.tell(cue.text)
            elif cue.kind is CueKind.GAINED:
                earlier = self._gains.pop(cue.subject_id, _Toast(0))
                self._gains[cue.subject_id] = _Toast(_GAIN_MS, earlier.count + cue.count)
            elif cue.kind is CueKind.LOOTED:
                looted[cue.subject_id] += cue.count
        if looted:
            self._loot = {key: _Toast(_CHEST_MS, count) for key, count in looted.items()}

    def age(self, elapsed_ms: int) -> None:
        for toasts in (self._gains, self._words, self._loot):
            for key, toast in [*toasts.items()]:
                toast.left_ms -= elapsed_ms
                if toast.left_ms <= 0:
                    del toasts[key]

    def gains(self, bag: Kitbag) -> Widget:
        return Column((parts.slip(it) for it in _lines(bag, self._gains)[-_MOST_GAINS:]), gap=3)

    def words(self) -> list[Widget]:
        texts = [TextBlock(it, PLAIN, "bar_ink", bold=True, most_lines=3, snug=True) for it in self._words]
        return [Centred(Card(it, "ink", padding=(14, 6))) for it in texts[-_MOST_WORDS:]]

    def chest(self, ctx: PanelContext, bag: Kitbag) -> Widget | None:
        lines = _lines(bag, self._loot)[:_MOST_LOOT]
        return Column(parts.heading(bag.island_say("chest")), lines, gap=4) if lines else None


def _lines(bag: Kitbag, toasts: dict[str, _Toast]) -> list[Widget]:
    return [Row(bag.icon(key), parts.strong(bag.name(key, it.count)), gap=8) for key, it in toasts.items()]
