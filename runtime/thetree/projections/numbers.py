"""Numbers as a language writes them."""

from functools import cache, lru_cache
from typing import NamedTuple

from packschema.rendering import format_number, locale_of


class Numbers(NamedTuple):
    language: str

    def whole(self, number: int) -> str:
        return (self.minus if number < 0 else "") + format_number(abs(number), self.language)

    def signed(self, number: int) -> str:
        return (_symbols(self.language).plus if number >= 0 else "") + self.whole(number)

    def decimal(self, number: int, per: int) -> str:
        """Writes `number / per` with no trailing zeros. `per` is a power of ten."""
        whole, rest = divmod(abs(number), per)
        fraction = str(per + rest)[1:].rstrip("0")
        digits = self.whole(whole) + (_symbols(self.language).point + fraction if fraction else "")
        return self.minus + digits if number < 0 else digits

    def percent(self, percent: int) -> str:
        return _percent(percent, self.language)

    def out_of(self, part: int, whole: int, between: str = " / ") -> str:
        return self.whole(part) + between + self.whole(whole)

    @property
    def minus(self) -> str:
        return _symbols(self.language).minus

    @property
    def plus(self) -> str:
        return _symbols(self.language).plus


class _Symbols(NamedTuple):
    plus: str
    minus: str
    point: str


# English is spared the cost of loading Babel.
@cache
def _symbols(language: str) -> _Symbols:
    if language == "en":
        return _Symbols("+", "-", ".")
    symbols = locale_of(language).number_symbols["latn"]
    return _Symbols(symbols["plusSign"], symbols["minusSign"], symbols["decimal"])


@lru_cache(maxsize=1024)
def _percent(percent: int, language: str) -> str:
    if language == "en":
        return f"{percent:,}%"
    from babel.numbers import format_percent

    return format_percent(percent / 100, locale=locale_of(language))
