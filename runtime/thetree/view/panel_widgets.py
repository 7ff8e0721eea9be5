"""Widgets that keep their state in the open panel's notes: tabs, dials, folds and pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from thetree.view.navigation import Navigator
from thetree.view.ui import parts
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import Card, Column, Parts, TextBlock, Widget, flatten

T = TypeVar("T")


@dataclass(frozen=True)
class PanelWidgets:
    _kit: Kit
    _nav: Navigator

    def pick(self, name: str, names: Mapping[T, str], columns: int = 5) -> tuple[T, Widget]:
        """Buttons of which one is lit, and which that is. It is the first until the player picks another."""
        chosen = self._nav.notes[name] if self._nav.notes.get(name, ...) in names else next(iter(names))
        return chosen, parts.options(names, chosen, partial(self._nav.notes.__setitem__, name), columns)

    def tabs(self, *keys: str) -> tuple[str, Widget]:
        """The tabs are known by the keys of their words."""
        return self.pick("tab", {key: self._kit.say(key) for key in keys})

    def dial(self, name: str, label: str, start: int, step: int, limits: tuple[int, int]) -> tuple[int, Widget]:
        """A number that the player sets before giving an order."""

        def within(number: int) -> int:
            return max(limits[0], min(limits[1], number))

        value = within(self._nav.notes.get(name, start))
        less = parts.small_button("–", self._nav.noting(name, within((value - 1) // step * step)))
        more = parts.small_button("+", self._nav.noting(name, within((value // step + 1) * step)))
        return value, parts.stepper(label, self._kit.numbers.whole(value), less, more)

    def fold(self, name: str, line: Parts, inside: Callable[[], Parts]) -> Widget:
        """A line that opens into more, as a figure does into its sum."""
        is_open = bool(self._nav.notes.get(name))
        sign = Column(TextBlock("–" if is_open else "+", ink="button_edge", bold=True), width=12)
        opener = parts.link(self._nav.noting(name, not is_open), sign, line)
        more = list(flatten(inside())) if is_open else []
        return Column(opener, bool(more) and Card(Column(more, gap=3), None, padding=(16, 2)), gap=2)

    def paged(self, name: str, items: list[T], line: Callable[[T], Parts], most: int = 12) -> Parts:
        """A long list, a page at a time, so that its length never slows a frame."""
        pages = max(1, -(-len(items) // most))
        page = min(self._nav.notes.get(name, 0), pages - 1)
        back = parts.small_button("‹", self._nav.noting(name, (page - 1) % pages))
        on = parts.small_button("›", self._nav.noting(name, (page + 1) % pages))
        shown = self._kit.numbers.out_of(page + 1, pages)
        turner = pages > 1 and parts.stepper(self._kit.say("common.page"), shown, back, on)
        return turner, [line(item) for item in items[page * most : (page + 1) * most]]
