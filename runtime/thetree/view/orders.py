"""Gives the player's orders to the game, and makes the buttons that do so."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from thetree.game import Game
from thetree.projections.reports import NoticeView, Receipt
from thetree.view.navigation import Navigator
from thetree.view.ui import parts
from thetree.view.ui.emphasis import joined
from thetree.view.ui.kit import Kit, sentence
from thetree.view.ui.widgets import Act, Button, Card, Column, Row, TextBlock, Widget
from treeschema.commands import MarkNoticesRead, Payload


@dataclass(frozen=True)
class Orders:
    _game: Game
    _kit: Kit
    _nav: Navigator
    _answer: Callable[[str], None]

    def mark_read(self, notice: NoticeView) -> None:
        if not self.refusal(order := MarkNoticesRead(number=notice.number)):
            self.submit(order)

    def refusal(self, payload: Payload) -> str:
        return _refusal(self._game.check(payload))

    def submit(self, payload: Payload, then: Act | None = None, revision: int | None = None) -> None:
        # A paused game carries out an order at once, so its answer can be shown. The screen starts the clock again.
        self._game.pacer.pause()
        receipt = self._game.submit(payload, expected_revision=revision)
        self._answer(_refusal(receipt))
        if receipt.ok and then:
            then()

    def order(self, face: str | Widget, payload: Payload, *, then: Act | None = None, tip: str = "") -> Button:
        """A button that gives an order, and is greyed out with the game's reason while it would be refused."""
        return Button(face, partial(self.submit, payload, then), self.refusal(payload), tip)

    def small_order(self, face: str, payload: Payload, tip: str = "") -> Button:
        return parts.small_button(face, partial(self.submit, payload), self.refusal(payload), tip)

    def setting(self, face: str, payload: Payload, *, on: bool, tip: str = "") -> Button:
        """Makes a button for one of several orders, of which the one in force is lit."""
        return Button(face, lambda: None, on=True, tip=tip) if on else self.order(face, payload, tip=tip)

    def explained(self, face: str, payload: Payload, detail: str = "") -> Widget:
        """An order with its cost, or the reason against it, written underneath."""
        button = self.order(face, payload)
        return Column(button, parts.note(detail), parts.note(button.refusal, "accent"), gap=2)

    def grave_order(self, face: str, payload: Payload, warning: str) -> Widget:
        """An order that cannot be taken back is asked for twice."""
        button = self.order(face, payload, then=self._nav.noting("asking", None))
        if self._nav.notes.get("asking") != payload:
            return replace(button, act=self._nav.noting("asking", payload))
        answers = Row(
            replace(button, face=self._kit.say("common.confirm")),
            Button(self._kit.say("common.cancel"), self._nav.noting("asking", None)),
        )
        return Card(Column(parts.strong(face), TextBlock(warning, ink="accent"), answers), edge="accent")


def _refusal(receipt: Receipt) -> str:
    return "" if receipt.ok else sentence(joined(" ", filter(None, (receipt.reason, receipt.mend))))
