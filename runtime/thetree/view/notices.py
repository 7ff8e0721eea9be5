"""Slips that tell of something for a while, and lead to where it happened."""

from collections import deque
from dataclasses import dataclass
from functools import partial

from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import SMALL, Act, Button, Icon, Row, TextBlock, Widget

_LASTS_MS = 12_000
_FLEETING_MS = 4_000
_MOST = 3
_MOST_LINES = 3


@dataclass(eq=False)
class _Slip:
    text: str
    alarming: bool
    lead: Act | None
    left_ms: int
    fleeting: bool = False
    dismiss: Act | None = None


class NoticeStack:
    def __init__(self) -> None:
        self._slips: deque[_Slip] = deque(maxlen=_MOST)

    @property
    def texts(self) -> list[str]:
        return [slip.text for slip in self._slips]

    def add(self, text: str, alarming: bool = True, lead: Act | None = None, dismiss: Act | None = None) -> None:
        """A click on the slip follows its `lead` or, if it has none, calls `dismiss`."""
        self.drop(text)
        self._slips.append(_Slip(text, alarming, lead, _LASTS_MS, dismiss=dismiss))

    def flash(self, text: str, alarming: bool = True) -> None:
        """The answer to a click, which goes even while the clock stands."""
        self.drop(text)
        self._slips.append(_Slip(text, alarming, None, _FLEETING_MS, fleeting=True))

    def drop(self, *texts: str) -> None:
        for slip in [slip for slip in self._slips if slip.text in texts]:
            self._slips.remove(slip)

    def lead_nowhere(self) -> None:
        for slip in self._slips:
            slip.lead = None

    def age(self, elapsed_ms: int, *, paused: bool) -> bool:
        """Ages the notices, and says whether any has gone."""
        for slip in self._slips:
            slip.left_ms -= elapsed_ms if slip.fleeting or not paused else 0
        gone = [slip.text for slip in self._slips if slip.left_ms <= 0]
        self.drop(*gone)
        return bool(gone)

    def widgets(self, kit: Kit) -> list[Widget]:
        return [
            Button(
                Row(slip.alarming and Icon(kit.icons.trouble), TextBlock(slip.text, SMALL + 1, most_lines=_MOST_LINES)),
                partial(self._take, slip),
                tip=kit.say("journal.go_there") if slip.lead else "",
            )
            for slip in reversed(self._slips)
        ]

    def _take(self, slip: _Slip) -> None:
        if slip in self._slips:
            self._slips.remove(slip)
        if act := slip.lead or slip.dismiss:
            act()
