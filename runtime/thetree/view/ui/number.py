"""A widget for a number, which is written as the player's language writes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import SizedWidget, TextBlock, Widget


@dataclass(frozen=True)
class Number(Widget):
    value: int
    style: TextBlock
    """The number takes the place of its text."""
    signed: bool = False

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        return self._written(kit).lay(kit, width)

    def own_width(self, kit: Kit) -> int | None:
        return self._written(kit).own_width(kit) if self.style.snug else None

    def texts(self) -> Iterator[str]:
        yield f"{self.value:+,}" if self.signed else f"{self.value:,}"

    def _written(self, kit: Kit) -> TextBlock:
        return replace(self.style, text=(kit.numbers.signed if self.signed else kit.numbers.whole)(self.value))
