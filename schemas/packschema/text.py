"""Parses the forms in display text: `{name}`, `{if …, a|b}`, `{random, a|b}`, ICU's plurals, and emphasis."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from zlib import crc32

from msgspec import Struct

from packschema.expressions import Expr, parse_expression
from packschema.model import Mistake

DEEPEST = 16
ALTERNATIVES = ("random", "cycle", "sequence")
EMPHASES = ("italic", "bold")
COUNTING = ("plural", "selectordinal")
SELECTORS = (*COUNTING, "select")
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")

_SPECIAL = re.compile(r"[{}|#]")
_IN_HEAD = re.compile(r"[{}(),]")
_IF = re.compile(r"\s*if[\s(]")
_GAP = re.compile(r"\s*\n\s*| ?")
_SPACE = re.compile(r"\s*")
_SELECTOR = re.compile(r"\s*(\w*)\s*([,}]?)")
_OFFSET = re.compile(r"\s*offset:\s*([0-9]{1,9})")
_CASE = re.compile(r"(=-?[0-9]{1,15}|\w+)\s*\{")


class Form(Struct, frozen=True):
    """One pair of braces, or the `#` of a plural."""

    kind: str
    """`value`, `if`, `#`, or one of `ALTERNATIVES`, `EMPHASES` and `SELECTORS`."""
    start: int
    end: int
    expr: Expr | None = None
    options: "tuple[Parts, ...]" = ()
    cases: tuple[str, ...] = ()
    """The name of each option of a selector."""
    offset: int = 0
    number: int = 0
    """Which of its text's `ALTERNATIVES` it is. Unlike `start`, this outlasts a rewording or a new name."""


Parts = tuple[str | Form, ...]


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text


def digest_of_words(text: str) -> int:
    """Changes when a text is reworded, but not when its lines are wrapped anew."""
    return crc32(" ".join(text.split()).encode(errors="replace"))


@lru_cache(maxsize=8192)
def parse_text(text: str) -> Parts:
    """Raises `Mistake`, with the characters at fault."""
    return _Parser(text).parse() if has_braces(text) else (text,)


def every_form(parts: Parts) -> Iterator[Form]:
    for part in parts:
        if isinstance(part, Form):
            yield part
            for option in part.options:
                yield from every_form(option)


def _fault(message: str, start: int, end: int, help: str | None = None, known: tuple[str, ...] = ()) -> Mistake:
    return Mistake(message, help=help, code="placeholder", span=(start, end), known=known)


def _unmatched(text: str, at: int) -> Mistake:
    help = f"close it, or write `{text[at] * 2}` to show the brace itself"
    return _fault(f"this `{text[at]}` has no partner", at, at + 1, help)


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._numbers = count()
        self._closed = False
        """Whether the option that was read last ended its form."""

    def parse(self) -> Parts:
        text, parts = self._text, list[str | Form]()
        while found := _SPECIAL.search(text, self._at):
            sign, at = found[0], found.start()
            parts.append(text[self._at : at])
            if sign in "|#" or text.startswith(sign * 2, at):
                parts.append(sign)
                self._at = at + (1 if sign in "|#" else 2)
            elif sign == "}":
                raise _unmatched(text, at)
            else:
                parts.append(self._form(at, 1, in_plural=False))
        return (*filter(None, (*parts, text[self._at :])),)

    def _form(self, start: int, depth: int, *, in_plural: bool) -> Form:
        text = self._text
        if depth > DEEPEST:
            message = f"these braces are nested more than {DEEPEST} deep"
            raise Mistake(message, help="split the text up", code="limit-exceeded", span=(start, start + 1))
        end = self._end_of_head(start)
        head, self._at = text[start + 1 : end].strip(), end + 1
        if text[end] == "}":
            return self._value(start, end)
        if head in ALTERNATIVES or head in EMPHASES:
            number = next(self._numbers) if head in ALTERNATIVES else 0
            options = self._options(start, depth, in_plural, split=head in ALTERNATIVES)
            return Form(head, start, self._at, None, options, number=number)
        if condition := _IF.match(text, start + 1, end):
            expr = parse_expression(text, condition.end() - 1, end)
            options = self._options(start, depth, in_plural, split=True)
            if options[2:]:
                raise _fault("an `if` has two texts at most", start, self._at, "put another `{if …}` in the second")
            return Form("if", start, self._at, expr, options)
        return self._selector(start, end, depth, in_plural)

    def _end_of_head(self, start: int) -> int:
        brackets = 0
        for found in _IN_HEAD.finditer(self._text, start + 1):
            if found[0] == "}" or (found[0] == "," and brackets <= 0):
                return found.start()
            if found[0] == "{":
                break
            brackets += (found[0] == "(") - (found[0] == ")")
        raise _unmatched(self._text, start)

    def _value(self, start: int, end: int) -> Form:
        typed = self._text[start + 1 : end]
        word = re.match(r"\s*(\w*)(.?)", typed, re.DOTALL)
        if word and word[1] in ("if", *ALTERNATIVES, *EMPHASES) and word[2] not in ("", "."):
            example = "if CONDITION, this|that" if word[1] == "if" else f"{word[1]}, …"
            raise _fault(f"a comma is missing in this `{word[1]}`", start, end + 1, f"write `{{{example}}}`")
        if not typed.strip():
            raise _fault("these braces are empty", start, end + 1, "put a name in them, or write `{{}}` to show them")
        if "|" in typed.replace("||", ""):
            raise _fault("nothing says which of these to show", start, end + 1, "start it with `random,` or `if …,`")
        # A role may be called `not` or `or`.
        is_name = re.fullmatch(r"\w+", typed)
        expr = Expr("word", start + 1, end, typed) if is_name else parse_expression(self._text, start + 1, end)
        return Form("value", start, end + 1, expr)

    def _options(self, start: int, depth: int, in_plural: bool, *, split: bool) -> tuple[Parts, ...]:
        self._skip(_GAP)
        options = [self._option(start, depth, in_plural, split)]
        while not self._closed:
            options.append(self._option(start, depth, in_plural, split))
        return tuple(options)

    def _option(self, start: int, depth: int, in_plural: bool, split: bool) -> Parts:
        """Reads up to and including the `}` or `|` that ends it."""
        text, parts = self._text, list[str | Form]()
        while found := _SPECIAL.search(text, self._at):
            sign, at = found[0], found.start()
            before, self._at = text[self._at : at], at + 1
            if sign == "|" and split and before[-1:].isspace() and text[at + 1 : at + 2].isspace():
                # Space on both sides of a bar only lays the options out.
                before = before.rstrip()
                self._skip(_SPACE)
            parts.append(before)
            if sign == "}" or (sign == "|" and split):
                self._closed = sign == "}"
                return (*filter(None, parts),)
            if sign == "{":
                parts.append(self._form(at, depth + 1, in_plural=in_plural))
            else:
                parts.append(Form("#", at, at + 1) if sign == "#" and in_plural else sign)
        raise _unmatched(text, start)

    def _skip(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _selector(self, start: int, comma: int, depth: int, in_plural: bool) -> Form:
        text, named = self._text, self._skip(_SELECTOR)
        assert named
        kind = named[1]
        if kind == "number" and named[2] == "}":
            return Form("value", start, self._at, parse_expression(text, start + 1, comma))
        if kind not in SELECTORS:
            if "}" not in text[comma:]:
                raise _unmatched(text, start)
            is_selector = named[2] == ","
            span, known = (
                (named.span(1), SELECTORS) if is_selector else ((start + 1, comma), (*ALTERNATIVES, *EMPHASES))
            )
            help = "the forms are `if`, `random`, `cycle`, `sequence`, `italic`, `bold`, `plural` and `select`"
            raise _fault("this is no form of text", *span, help, known)
        if named[2] != ",":
            raise _fault(f"a comma must follow `{kind}`", *named.span(1), f"write `{kind}, other {{…}}`")
        expr, offset = parse_expression(text, start + 1, comma), self._skip(_OFFSET) if kind != "select" else None
        cases = self._cases(kind, start, depth, in_plural or kind != "select")
        if "other" not in cases:
            raise _fault(f"this `{kind}` has no `other`", *named.span(1), "add `other {…}`, for whatever else comes")
        return Form(kind, start, self._at, expr, (*cases.values(),), (*cases,), int(offset[1]) if offset else 0)

    def _cases(self, kind: str, start: int, depth: int, in_plural: bool) -> dict[str, Parts]:
        text, cases = self._text, dict[str, Parts]()
        while self._skip(_SPACE) and not text.startswith("}", self._at):
            if (case := self._skip(_CASE)) is None:
                if text.count("}", self._at) <= text.count("{", self._at):
                    raise _unmatched(text, start)
                help = "write each as a word and its text in braces, with no commas: `one {…} other {…}`"
                raise _fault(f"a case of the `{kind}` must stand here", self._at, self._at + 1, help)
            name = f"={int(case[1][1:])}" if case[1][0] == "=" else case[1]
            if name in cases:
                raise _fault("this case is written twice", *case.span(1))
            if kind != "select" and name[0] != "=" and name not in PLURAL_CATEGORIES:
                help = f"write `={name}`" if name.isdigit() else "write `one`, `other`, or a number as in `=2`"
                raise _fault("this is no form of the plural", *case.span(1), help, PLURAL_CATEGORIES)
            cases[name] = self._option(case.end() - 1, depth, in_plural, split=False)
        self._at += 1
        return cases
