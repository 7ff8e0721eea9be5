"""The same seeds on two bundles. Each seed is a pair, so luck that both share does not blur the difference."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from treec.playtest.games import Played
from treeschema.bundle import Bundle

Pair = tuple[Played, Played]
_NORMAL = 1.96
_STUDENT = (12.706, 4.303, 3.182, 2.776)


@dataclass(frozen=True)
class MeanShift:
    """Means, and the 95% confidence interval of the change."""

    old: float
    new: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True)
class PlayComparison:
    runs: int
    gold: MeanShift
    wins: MeanShift
    events: dict[str, MeanShift]
    """The share of games in which each starts, for those where any pair differs."""


def contrast(pairs: Sequence[Pair], new: Bundle) -> PlayComparison:
    """Takes two pairs or more."""
    seen = [({new.renamed.get(key, key) for key in a.coverage.starts}, set(b.coverage.starts)) for a, b in pairs]
    differing = sorted({key for before, after in seen for key in before ^ after})
    return PlayComparison(
        runs=len(pairs),
        gold=mean_shift([(a.gold_by_day[-1], b.gold_by_day[-1]) for a, b in pairs]),
        wins=share_shift([(a.outcome == "won", b.outcome == "won") for a, b in pairs]),
        events={key: share_shift([(key in before, key in after) for before, after in seen]) for key in differing},
    )


def mean_shift(pairs: Sequence[tuple[int, int]]) -> MeanShift:
    """Student's t. Beyond the table, the series is within 0.01 of it."""
    changes, freedom = [new - old for old, new in pairs], len(pairs) - 1
    t = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else _NORMAL + 2.37 / freedom + 3.2 / freedom**2
    margin = t * stdev(changes) / sqrt(len(pairs))
    return MeanShift(*_means(pairs), fmean(changes) - margin, fmean(changes) + margin)


def share_shift(pairs: Sequence[tuple[bool, bool]]) -> MeanShift:
    """Agresti and Min's interval. It adds half a pair to each case, so a few pairs that agree claim no certainty."""
    total = len(pairs) + 2
    gained, lost = (0.5 + pairs.count(case) for case in ((False, True), (True, False)))
    change = (gained - lost) / total
    margin = _NORMAL * sqrt(gained + lost - (gained - lost) ** 2 / total) / total
    return MeanShift(*_means(pairs), max(-1.0, change - margin), min(1.0, change + margin))


def _means(pairs: Sequence[tuple[int, int]]) -> tuple[float, float]:
    return fmean(old for old, _ in pairs), fmean(new for _, new in pairs)
