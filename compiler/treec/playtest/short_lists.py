"""Lists that a reason cuts short, kept so that the page can show the rest."""

from collections.abc import Iterable

from packc.diagnostics.wording import code, joined

MOST_LISTED = 4
_MOST_NAMES = 12


class ShortLists:
    def __init__(self) -> None:
        self.rests: dict[str, list[str]] = {}
        """What each list leaves out, by its wording, which ends in "N more"."""

    def of_phrases(self, phrases: list[str]) -> str:
        return self._cut(phrases, "and", MOST_LISTED) or ", ".join(phrases)

    def of_names(self, names: Iterable[str], last: str = "and") -> str:
        phrases = [*map(code, names)]
        return self._cut(phrases, last, _MOST_NAMES) or joined(phrases, last)

    def _cut(self, phrases: list[str], last: str, most: int) -> str | None:
        """It shows more if it must, so that one wording never stands for two lists."""
        for count in range(most, len(phrases)):
            rest = phrases[count:]
            wording = f"{', '.join(phrases[:count])} {last} {len(rest):,} more"
            if self.rests.setdefault(wording, rest) == rest:
                return wording
        return None
