"""Fills in the forms of a text. Babel knows each language's plurals and numbers, and is loaded when one is needed."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple, Self

from packschema.model import Mistake
from packschema.text import ALTERNATIVES, EMPHASES, Form, Parts, parse_text

if TYPE_CHECKING:
    from babel import Locale

# Noncharacters, which Unicode keeps for a program's own use, mark emphasis while a text is put together.
_OPENING = {"italic": "\ufdd0", "bold": "\ufdd2"}
_CLOSING = {"italic": "\ufdd1", "bold": "\ufdd3"}
_MARK = re.compile("[\ufdd0-\ufdd3]")


class Emphasis(NamedTuple):
    start: int
    end: int
    kind: str


class Styled(str):
    """Plain text that also knows which of its stretches are emphasised."""

    emphases: tuple[Emphasis, ...] = ()

    @classmethod
    def each_of(cls, marked: Iterable[str]) -> list[Self]:
        """Takes the marks out of rendered text. An emphasis may run on from one piece into the next."""
        depths, pieces = dict.fromkeys(EMPHASES, 0), []
        for text in marked:
            plain, found, at = cls(_MARK.sub("", text)), [], 0
            for run, mark in zip(_MARK.split(text), [*_MARK.findall(text), ""], strict=True):
                found += [Emphasis(at, at + len(run), kind) for kind, depth in depths.items() if depth > 0 and run]
                at += len(run)
                for kind in EMPHASES:
                    depths[kind] += (mark == _OPENING[kind]) - (mark == _CLOSING[kind])
            plain.emphases = tuple(found)
            pieces.append(plain)
        return pieces


def styled(marked: str) -> str:
    return Styled.each_of([marked])[0] if _MARK.search(marked) else marked


@cache
def locale_of(language: str) -> "Locale":
    """A language that CLDR does not know is treated as English."""
    from babel import Locale, UnknownLocaleError

    for tag in (language, language.partition("-")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(tag, sep="-")
    return Locale("en")


@lru_cache(maxsize=4096)
def format_number(number: int, language: str) -> str:
    if language == "en":
        return f"{number:,}"
    from babel.numbers import format_decimal

    return format_decimal(number, locale=locale_of(language))


def plural_category(kind: str, number: int, language: str) -> str:
    # Plain English needs no locale data, which is slow to load.
    if language == "en" and kind == "plural":
        return "one" if abs(number) == 1 else "other"
    locale = locale_of(language)
    return str((locale.plural_form if kind == "plural" else locale.ordinal_form)(abs(number)))


class Renderer:
    """Fills in one text from named arguments. A game subclasses it for the forms that ask about its state."""

    def __init__(self, language: str, arguments: Mapping[str, object]) -> None:
        self.language, self.arguments = language, arguments

    def render(self, text: str) -> str:
        """Returns the text with its emphasis marked, for `styled`. One that cannot be read is shown as it is."""
        try:
            return self._parts(parse_text(text), 0)
        except Mistake:
            return text

    def value(self, form: Form) -> int | str:
        """Returns what a form's expression comes to: a number, a name, or a case of a `select`."""
        value = self.arguments.get(form.expr.word if form.expr else "", "")
        return value if isinstance(value, int) else str(value)

    def option(self, form: Form) -> int:
        """Returns which option an `if`, `random`, `cycle` or `sequence` shows."""
        return 0

    def number(self, value: int) -> str:
        return format_number(value, self.language)

    def _parts(self, parts: Parts, count: int) -> str:
        pieces: list[str] = []
        for part in parts:
            piece = _MARK.sub("", part) if isinstance(part, str) else self._form(part, count)
            # A form that shows nothing must not leave the spaces on both its sides.
            piece = piece.removeprefix(" ") if pieces and pieces[-1].endswith(" ") else piece
            pieces += [piece] if piece else []
        return "".join(pieces)

    def _form(self, form: Form, count: int) -> str:
        if form.kind in EMPHASES:
            return _OPENING[form.kind] + self._parts(form.options[0], count) + _CLOSING[form.kind]
        if form.kind == "if" or form.kind in ALTERNATIVES:
            at = self.option(form)
            return self._parts(form.options[at], count) if 0 <= at < len(form.options) else ""
        value = count if form.kind == "#" else self.value(form)
        if not form.cases:
            return self.number(value) if isinstance(value, int) else value
        wanted = [str(value), "other"]
        if isinstance(value, int) and form.kind != "select":
            count = value - form.offset
            wanted = [f"={value}", plural_category(form.kind, count, self.language), "other"]
        return self._parts(form.options[next(form.cases.index(it) for it in wanted if it in form.cases)], count)


def fill(text: str, language: str, **arguments: object) -> str:
    return styled(Renderer(language, arguments).render(text))
