"""A reason, cut into the parts that the page shows each in its own way."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from treec.playtest.report import QUOTED, ExploreReport

_MARKED = re.compile(rf"{QUOTED.pattern}|(?<= )(?:and|or) [\d,]+ more\b")


class ReasonPart(NamedTuple):
    kind: Literal["text", "code", "more"]
    text: str
    name: str = ""
    target: str = ""
    """The ID of the element that it leads to or opens."""


class Prose:
    def __init__(self, report: ExploreReport) -> None:
        self._report = report
        self.rests = {f"more-{number}": rest for number, rest in enumerate(report.more.values())}
        self._ids = dict(zip(report.more, self.rests, strict=True))
        self._lengths = sorted({*map(len, report.more)}, reverse=True)

    def of(self, sentence: str, event: str = "") -> Iterator[ReasonPart]:
        """`event` is the one that the sentence is about."""
        at, last = 0, ""
        for match in _MARKED.finditer(sentence):
            before, at, word = sentence[at : match.start()], match.end(), match[1]
            yield ReasonPart("text", before)
            if word is None:
                yield self._more(match[0], sentence[:at])
            elif before.endswith("choice "):
                yield self._choice(last if before.endswith("(choice ") else event, word)
            else:
                last, is_listed = word, word in self._report.events or word in self._report.usage
                yield ReasonPart("code", word, self._report.names.get(word, ""), word if is_listed else "")
        yield ReasonPart("text", sentence[at:])

    def _choice(self, event: str, key: str) -> ReasonPart:
        own = self._report.events.get(event)
        if own and key in own.choices:
            return ReasonPart("code", key, f"“{own.choices[key].text}”", anchor(event, "choice", key))
        text = self._report.names.get(f"{event}/{key}")
        return ReasonPart("code", key, f"“{text}”" if text else "")

    def _more(self, words: str, so_far: str) -> ReasonPart:
        target = next(filter(None, (self._ids.get(so_far[-length:]) for length in self._lengths)), "")
        return ReasonPart("more" if target else "text", words, target=target)


def anchor(event: str, kind: str, name: str) -> str:
    return f"{event}/{kind}/{name}" if kind else event
