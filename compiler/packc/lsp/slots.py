"""What belongs next in an expression or in a text's braces. It reads no further, so the rest may be missing."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from packschema.text import ALTERNATIVES, EMPHASES

Sort = Literal["truth", "number", "shown"]

_TOKEN = re.compile(r"\w[\w.]*|[=!<>]=|\S")
_IN_TEXT = re.compile(r"[{}(),]")
_IF = re.compile(r"\s*if(?=[\s(])")
_BEFORE_A_TRUTH = ("and", "or", "not")


class Operand(NamedTuple):
    """A place for a name, a number or a call."""

    sort: Sort
    """What may start here: a `truth`, which may be a comparison; a `number`; or whatever braces can show."""
    function: str = ""
    """The function whose argument this is."""
    equal_to: str = ""
    """The word before the `==` or `!=` that this follows."""


class Operator(NamedTuple):
    """The place after an operand."""

    in_condition: bool


class Selector(NamedTuple):
    """The place for `plural` or `select`."""

    subject: str


class Case(NamedTuple):
    """The place for the name of a selector's case."""

    subject: str
    selector: str


Slot = Operand | Operator | Selector | Case


def in_expression(before: str, sort: Sort) -> Operand | Operator:
    tokens = _TOKEN.findall(before)
    if not tokens:
        return Operand(sort)
    brackets, wanted = list[Operand](), Operand("truth" if sort == "truth" else "number")
    for previous, token in zip(["", *tokens], tokens, strict=False):
        if token == "(":
            brackets.append(wanted := Operand("number", previous) if _is_name(previous) else Operand(wanted.sort))
        elif token == ")":
            del brackets[-1:]
        elif token == "," and brackets:
            wanted = brackets[-1]
        elif token in _BEFORE_A_TRUTH:
            wanted = Operand("truth")
        elif not _is_name(token):
            wanted = Operand("number", equal_to=previous if token in ("==", "!=") else "")
    if tokens[-1] == ")" or _is_name(tokens[-1]):
        return Operator(sort == "truth" and all(it.sort == "truth" for it in brackets))
    return wanted


def _is_name(token: str) -> bool:
    return token[:1].isalnum() and token not in _BEFORE_A_TRUTH


@dataclass
class _Brace:
    """A brace that is still open, and the part of its form that has been reached."""

    part: Literal["head", "selector", "cases", "text"]
    start: int
    brackets: int = 0
    subject: str = ""
    selector: str = ""

    def pass_comma(self, words: str, end: int) -> None:
        if self.part == "head":
            is_text = words.strip() in (*ALTERNATIVES, *EMPHASES) or _IF.match(words)
            self.part, self.subject, self.start = "text" if is_text else "selector", words.strip(), end
        else:
            self.part, self.selector = "cases", words.strip()


def in_text(before: str) -> Slot | None:
    """Returns None in the words that the player reads."""
    braces, at = list[_Brace](), 0
    while found := _IN_TEXT.search(before, at):
        sign, at = found[0], found.end()
        if sign == "{" and not braces and before.startswith("{", at):
            at += 1
        elif sign == "{":
            braces.append(_Brace("text" if braces and braces[-1].part == "cases" else "head", at))
        elif sign == "}":
            del braces[-1:]
        elif braces and sign != ",":
            braces[-1].brackets += 1 if sign == "(" else -1
        elif braces and braces[-1].part in ("head", "selector") and braces[-1].brackets <= 0:
            braces[-1].pass_comma(before[braces[-1].start : found.start()], at)
    if not braces or (brace := braces[-1]).part == "text":
        return None
    if brace.part != "head":
        return Selector(brace.subject) if brace.part == "selector" else Case(brace.subject, brace.selector)
    if condition := _IF.match(before, brace.start):
        return in_expression(before[condition.end() :], "truth")
    return in_expression(before[brace.start :], "shown")
