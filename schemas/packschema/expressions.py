"""Parses expressions, such as `a > 2 * b and not c`. What their names mean is for the game to say."""

import re
from collections.abc import Iterator

from msgspec import Struct

from packschema.model import Mistake

LONGEST_EXPRESSION = 4000
MOST_TOKENS = 400
DEEPEST = 32
LARGEST_NUMBER = 10**15

COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
_STRENGTHS = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, 4), "+": 5, "-": 5, "*": 6, "/": 6}
_PREFIXES = {"not": 3, "-": 7, "+": 7}
_TOKEN = re.compile(r"\w+(?:\.\w+)*|===|!==|=>|=<|<>|&&|\|\||//|\*\*|[=!<>]=|\S")
_MEANT = {
    **dict.fromkeys(("=", "===", "is"), "=="),
    **dict.fromkeys(("<>", "!==", "≠"), "!="),
    **dict.fromkeys(("&&", "&", "AND", "And"), "and"),
    **dict.fromkeys(("||", "|", "OR", "Or"), "or"),
    **dict.fromkeys(("!", "NOT", "Not"), "not"),
    **dict.fromkeys(("=>", "≥"), ">="),
    **dict.fromkeys(("=<", "≤"), "<="),
    **dict.fromkeys(("x", "×"), "*"),
    **dict.fromkeys(("//", "÷"), "/"),
    "−": "-",
}
_ADVICE = {
    "%": "for a percentage, multiply and then divide, as in `gold * 10 / 100`",
    ",": "numbers have no commas, and conditions are joined by `and` or `or`",
    ":": "an expression has no colons; compare with `==`, `<` or `>`",
    **dict.fromkeys("'\"“”‘’", "names and IDs take no quotes"),
    **dict.fromkeys("{}", "names need no braces in an expression"),
}


class Expr(Struct, frozen=True):
    """A node of an expression, with the characters that it covers."""

    op: str
    """An operator, `word` for a name or a number, or `call`."""
    start: int
    end: int
    word: str = ""
    args: "tuple[Expr, ...]" = ()

    def fault(self, message: str, help: str | None = None, known: tuple[str, ...] = ()) -> Mistake:
        return Mistake(message, help=help, code="expression", span=(self.start, self.end), known=known)

    def words(self) -> Iterator["Expr"]:
        if self.op == "word":
            yield self
        for arg in self.args:
            yield from arg.words()


def parse_expression(text: str, start: int = 0, end: int | None = None) -> Expr:
    """Parses that stretch of a text. Raises `Mistake`, with the characters at fault."""
    end = len(text) if end is None else end
    whole = Expr("", start, end)
    if end - start > LONGEST_EXPRESSION:
        raise _past_limit(whole, f"is longer than {LONGEST_EXPRESSION:,} characters")
    tokens = [Expr("word", *it.span(), it[0]) for it in _TOKEN.finditer(text, start, end)]
    if len(tokens) > MOST_TOKENS:
        raise _past_limit(whole, f"has more than {MOST_TOKENS} names, numbers and signs")
    if not tokens:
        raise whole.fault("an expression is missing here")
    return _Parser(tokens).parse()


def _past_limit(at: Expr, excess: str) -> Mistake:
    return Mistake(f"this expression {excess}", help="split it up", code="limit-exceeded", span=(at.start, at.end))


def _is_word(token: Expr) -> bool:
    return token.word[0].isalnum() or token.word[0] == "_"


class _Parser:
    """Precedence climbing."""

    def __init__(self, tokens: list[Expr]) -> None:
        self._tokens, self._at = tokens, 0

    def parse(self) -> Expr:
        tree = self._operation(0, 0)
        if self._at < len(self._tokens):
            raise self._unexpected(self._tokens[self._at])
        return tree

    def _peek(self) -> str:
        return self._tokens[self._at].word if self._at < len(self._tokens) else ""

    def _take(self) -> Expr:
        if self._at == len(self._tokens):
            last = self._tokens[-1]
            raise last.fault(f"something must follow this `{last.word}`")
        self._at += 1
        return self._tokens[self._at - 1]

    def _operation(self, weakest: int, depth: int) -> Expr:
        left, compared = self._operand(depth), False
        while _STRENGTHS.get(self._peek(), 0) > weakest:
            sign = self._take()
            if compared and sign.word in COMPARISONS:
                raise sign.fault("comparisons cannot be chained", "write two, with `and` between them")
            compared = sign.word in COMPARISONS
            right = self._operation(_STRENGTHS[sign.word], depth)
            left = Expr(sign.word, left.start, right.end, args=(left, right))
        return left

    def _operand(self, depth: int) -> Expr:
        token = self._take()
        if depth > DEEPEST:
            raise _past_limit(token, f"is nested more than {DEEPEST} deep")
        if token.word in _PREFIXES:
            inner = self._operation(_PREFIXES[token.word], depth + 1)
            return Expr(token.word, token.start, inner.end, args=(inner,))
        if token.word == "(":
            inner = self._operation(0, depth + 1)
            self._close(token)
            return inner
        if not _is_word(token) or token.word in _STRENGTHS or _MEANT.get(token.word) == "not":
            raise self._unexpected(token)
        if self._peek() != "(":
            return token
        opening, args = self._take(), [self._operation(0, depth + 1)]
        while self._peek() == ",":
            self._take()
            args.append(self._operation(0, depth + 1))
        return Expr("call", token.start, self._close(opening).end, token.word, tuple(args))

    def _close(self, opening: Expr) -> Expr:
        if not self._peek():
            raise opening.fault("this `(` is never closed", "add a `)`")
        if (token := self._take()).word != ")":
            raise self._unexpected(token)
        return token

    def _unexpected(self, token: Expr) -> Mistake:
        word = token.word
        if word in _MEANT:
            return token.fault(f"`{word}` is not an operator", f"write `{_MEANT[word]}`")
        if word == ")":
            return token.fault("this `)` closes nothing, or comes too soon")
        if word in _STRENGTHS:
            return token.fault(f"a name or a number must come before this `{word}`")
        if _is_word(token) or word == "(":
            return token.fault("an operator is missing before this", "join the two with `and`, `==`, `*` or the like")
        return token.fault("this sign has no meaning in an expression", _ADVICE.get(word))
