"""Small arrangements of widgets that many panels use."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from thetree.view.ui.kit import Ink, Kit, sentence
from thetree.view.ui.number import Number
from thetree.view.ui.widgets import (
    MIDDLE,
    PLAIN,
    RIGHT,
    SMALL,
    TITLE,
    Act,
    Bar,
    Button,
    Card,
    Centred,
    Column,
    Enlarging,
    FittedImage,
    Icon,
    Parts,
    Row,
    Space,
    TextBlock,
    TopRow,
    Widget,
    flatten,
)

T = TypeVar("T")

RULE = Bar(100, "button", 2)
FIGURE = (44, 56)
"""Room for a person."""
MOUNT = 4
"""The width of the frame round a picture."""


def title(text: str) -> Widget:
    return Column(TextBlock(text, TITLE, "accent", bold=True), RULE, gap=3)


def heading(text: str) -> Widget:
    return Column(Space(4), TextBlock(text, PLAIN, "accent", bold=True), RULE, gap=2)


def strong(text: str, ink: Ink = "ink") -> Widget:
    return TextBlock(sentence(text), PLAIN, ink, bold=True)


def note(text: str, ink: Ink = "faint_ink") -> Widget | None:
    return TextBlock(sentence(text), SMALL, ink) if text else None


def badge(count: int) -> Widget:
    return Card(Number(count, TextBlock("", SMALL - 2, "bar_ink", bold=True, snug=True)), "accent", padding=(4, 0))


def figure(value: object, ink: Ink = "ink", *, with_sign: bool = False) -> Widget:
    text = TextBlock("" if isinstance(value, int) else str(value), PLAIN, ink, True, RIGHT, snug=True)
    return Number(value, text, with_sign) if isinstance(value, int) else text


def pair(name: str, value: object, ink: Ink = "ink") -> Widget:
    return Row(TextBlock(sentence(name)), figure(value, ink))


def signed(name: str, points: int) -> Widget:
    return Row(TextBlock(sentence(name)), figure(points, "accent" if points < 0 else "gain", with_sign=True))


def total(row: Widget) -> Widget:
    return Card(row, "button", padding=(4, 2))


def table(*rows: Parts) -> Widget:
    return Column(rows, gap=2)


def card(*parts: Parts) -> Widget:
    return Card(Column(parts, gap=4))


def meter(name: str, points: int, *, high_is_good: bool = True, most: int = 100, shown: str | None = None) -> Widget:
    percent = points * 100 // max(1, most)
    good = percent if high_is_good else 100 - percent
    ink: Ink = "gain" if good >= 50 else "button_edge" if good >= 30 else "accent"
    text = TextBlock(shown or "", SMALL + 1, bold=True, across=RIGHT)
    number = text if shown else Number(points, text)
    return Row(TextBlock(sentence(name), SMALL + 1), Bar(percent, ink), Column(number, width=70 if shown else 34))


def gauge(name: str, points: int, most: int = 100) -> Widget:
    """A meter of something that is neither good nor bad."""
    number = Column(Number(points, TextBlock("", SMALL + 1, bold=True, across=RIGHT)), width=44)
    return Row(TextBlock(sentence(name), SMALL + 1), Bar(points * 100 // most, "button_edge"), number)


def grid(columns: int, parts: Parts) -> Widget:
    cells = list(flatten(parts))
    cells += [Space()] * (-len(cells) % columns)
    return Column(TopRow(cells[start : start + columns]) for start in range(0, len(cells), columns))


def small_button(face: str | Widget, act: Act, refusal: str = "", tip: str = "", on: bool = False) -> Button:
    return Button(face, act, refusal, tip, on, wide=False, padding=(9, 3))


def link(act: Act, *parts: Parts, on: bool = False, tip: str = "") -> Widget:
    """A line of a list, which leads somewhere."""
    return Button(Row(parts, gap=8), act, on=on, tip=tip, flat=True, padding=(8, 4))


def options(names: Mapping[T, str], chosen: T, choose: Callable[[T], object], columns: int = 4) -> Widget:
    buttons = [Button(name, partial(choose, key), on=key == chosen, padding=(3, 4)) for key, name in names.items()]
    return grid(max(1, min(columns, len(buttons))), buttons)


def stepper(name: str, shown: str, less: Button, more: Button) -> Widget:
    return Row(TextBlock(name), less, Column(TextBlock(shown, PLAIN, bold=True, across=MIDDLE), width=58), more)


def listed(rows: Iterable[Parts], otherwise: str) -> Parts:
    return list(flatten(rows)) or note(otherwise)


def sprite(kit: Kit, sprite_id: str | None, stand_in: str, size: tuple[int, int]) -> Widget:
    return FittedImage(kit.cut_out(kit.atlas.or_stand_in(sprite_id, stand_in)), size, Enlarging.AS_ICONS)


def portrait(
    kit: Kit,
    sprite_id: str | None,
    side: int,
    time_ms: int = 0,
    below: Parts = None,
    figure_id: str | None = None,
    dimmed: bool = False,
) -> Widget:
    """Every portrait has the same frame. Someone who has none is shown by their figure, or else by the stand-in."""
    atlas = kit.atlas
    if (own := atlas.or_stand_in(sprite_id, "")) or not (body := atlas.or_stand_in(figure_id, "")):
        image = atlas.whole(own or atlas.scenery.stand_ins.portrait).frame(time_ms=time_ms)
    else:
        image = kit.cut_out(body)
    return Column(Centred(_mount(FittedImage(image, (side, side), dimmed=dimmed))), below, width=side + 2 * MOUNT + 1)


def illustration(kit: Kit, sprite_id: str, within: tuple[int, int], time_ms: int = 0) -> Widget:
    return Centred(_mount(FittedImage(kit.atlas.whole(sprite_id).frame(time_ms=time_ms), within, snug=True)))


def _mount(picture: Widget) -> Widget:
    edge = MOUNT // 2, MOUNT // 2
    return Card(Card(picture, "button", "button_edge", edge), None, "ink", edge)


def slip(*parts: Parts, icon: str | None = None) -> Widget:
    """A small note that lies on the world."""
    body = Column(parts, gap=2)
    return Card(Row(Icon(icon), body, gap=8) if icon else body, "bar_ink", "ink", (10, 7))
