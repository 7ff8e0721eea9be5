"""Where in a definition the cursor stands. It goes by indentation and brackets alone, so a half-typed line will do."""

import re
from typing import NamedTuple

from packc.read.nodes import NodePath

_KEY = re.compile(r"""(["']?)([\w.<-]+)\1 *:(?: +|$)""")
_ANCHOR = re.compile(r"(?:&\S+ +)?")
_TOKEN = re.compile(r"""[{}\[\],"']|:(?= |$)|#.*|&\S+|(?=\S)(?:[^{}\[\],:\s]|:(?=\S)|\s++(?!#))+""")
_QUOTED = {'"': re.compile(r'((?:[^"\\]|\\.?)*)("?)'), "'": re.compile(r"((?:[^']|'')*)('?)")}
_WORD_BEFORE, _WORD_AFTER = re.compile(r"[A-Za-z0-9_.]*$"), re.compile(r"[A-Za-z0-9_.]*")
_LONGEST_WORD = 500


class Cursor(NamedTuple):
    path: NodePath
    """The path of the value that is being written, or of the map whose key is."""
    may_be_key: bool
    may_be_value: bool
    word: str
    start: int
    """The word's column, from 0."""
    is_key: bool
    """A colon follows the word already."""
    before: str | None
    """What the value holds before the word, without its quote or its `|`. None outside a value."""
    typed: str
    """The part of the word that is before the cursor."""
    after: str
    """The rest of the line, after the word."""

    def is_followed_by(self, sign: str) -> bool:
        return self.after.lstrip("\"' ").startswith(sign.strip()) if sign.strip() else self.after.startswith(sign)


def cursor_at(lines: list[str], row: int, column: int) -> Cursor:
    line = lines[row] if row < len(lines) else ""
    before = _WORD_BEFORE.search(line, max(0, column - _LONGEST_WORD), column)
    after = _WORD_AFTER.match(line, min(column, len(line)))
    assert before and after
    start, rest = before.start(), line[after.end() :]
    outline = _outline([*lines[:row], line[:start]])
    may_be_key, may_be_value = outline.expects()
    is_key = may_be_key and bool(re.match(r"""["']? *:(?: |$)""", rest))
    held = None if is_key else "" if may_be_value else outline.value
    return Cursor(outline.path, may_be_key, may_be_value, before[0] + after[0], start, is_key, held, before[0], rest)


def closers(lines: list[str], row: int) -> str:
    """Returns the quote and the brackets that are still open at the end of a line, as they would be closed."""
    return _outline(lines[: row + 1]).closers


def _outline(lines: list[str]) -> "_Outline":
    """Reads from the start of the last definition."""
    first = next((n for n in reversed(range(len(lines))) if lines[n][:1] not in " #-]}"), 0) if lines[-1] else -1
    outline = _Outline()
    for text in lines[first:-1]:
        if text.strip() and (outline.is_verbatim or not text.lstrip().startswith("#")):
            outline.read(text)
    outline.read(lines[-1])
    return outline


class _Outline:
    def __init__(self) -> None:
        self._block: list[tuple[int, str | int]] = []
        """Each key or list position on the way here, with its column."""
        self._flow: list[str | int | None] = []
        """Each open bracket holds a list's position, a map's key, or None between keys."""
        self._scalar: list[str] = []
        """The lines of the key or value that is being read."""
        self._style = ""
        """Its open quote, or `|` if it is a block."""
        self._after_key = self._awaits_value = self._has_ended = False
        self._scalar_beyond: int | None = None
        """A line that is indented past this column goes on with it."""

    @property
    def path(self) -> NodePath:
        return (*(step for _, step in self._block), *(step for step in self._flow if step is not None))

    @property
    def value(self) -> str | None:
        is_key = self._flow[-1:] == [None]
        return "\n".join(self._scalar) if self._scalar and not (self._has_ended or is_key) else None

    @property
    def is_verbatim(self) -> bool:
        return bool(self._style)

    @property
    def closers(self) -> str:
        return self._style.strip("|") + "".join("]" if isinstance(it, int) else "}" for it in reversed(self._flow))

    def expects(self) -> tuple[bool, bool]:
        if self._has_ended or self._style == "|" or any(self._scalar):
            return False, False
        if self._flow:
            return not isinstance(self._flow[-1], str), self._flow[-1] is not None
        return not self._after_key, self._awaits_value

    def read(self, text: str) -> None:
        column = len(text) - len(text.lstrip(" "))
        rest, self._has_ended = text[column:], False
        if self._flow:
            self._read_flow(rest)
        elif self._scalar_beyond is not None and column > self._scalar_beyond:
            self._read_scalar(rest)
        elif rest.startswith("#"):
            self._has_ended = True
        else:
            self._scalar, self._style, self._scalar_beyond = [], "", None
            self._open_value(self._read_block(rest, column))

    def _read_block(self, rest: str, column: int) -> str:
        earlier = self._block
        while dash := re.match(r"-( +|$)", rest):
            position = next((it + 1 for at, it in self._block if at == column and isinstance(it, int)), 0)
            self._block = [it for it in self._block if it[0] < column or (it[0] == column and isinstance(it[1], str))]
            self._block.append((column, position))
            rest, column = rest[dash.end() :], column + max(2, dash.end())
        self._block = [it for it in self._block if it[0] < column]
        key = _KEY.match(rest)
        self._block += [(column, key[2])] if key else []
        self._after_key = key is not None
        in_list = bool(self._block) and isinstance(self._block[-1][1], int)
        # A value may stand on the line below its key. A definition's own is always a map.
        is_below = self._awaits_value and self._block == earlier and len(earlier) > 1
        self._awaits_value = self._after_key or in_list or is_below
        return rest[key.end() :] if key else rest

    def _open_value(self, rest: str) -> None:
        rest = _ANCHOR.sub("", rest, count=1)
        if rest[:1] in ("", "#", "&", "*"):
            self._has_ended = bool(rest)
        elif rest[0] in "{[":
            self._read_flow(rest)
        else:
            self._scalar_beyond = self._block[-1][0] if self._block else None
            if rest[0] in "|>":
                self._style, self._has_ended = "|", True
            else:
                self._style = rest[0] if rest[0] in _QUOTED else ""
                self._read_scalar(rest[len(self._style) :])

    def _read_scalar(self, rest: str) -> None:
        if self._style in _QUOTED:
            self._read_quoted(rest, 0)
        else:
            self._scalar.append(rest)
            self._has_ended = not self._style and " #" in f" {rest}"

    def _read_quoted(self, rest: str, at: int) -> int:
        found = _QUOTED[self._style].match(rest, at)
        assert found
        self._scalar.append(found[1])
        if found[2]:
            self._style, self._has_ended = "", True
        return found.end()

    def _read_flow(self, rest: str) -> None:
        at = self._read_quoted(rest, 0) if self._style else 0
        while found := _TOKEN.search(rest, at):
            token, at = found[0], found.end()
            if token in _QUOTED:
                self._style = token
                at = self._read_quoted(rest, at)
            elif token in "{}[],:":
                self._punctuate(token)
                if not self._flow:
                    return
            elif token[0] == "#":
                self._has_ended = True
            elif token[0] != "&":
                self._scalar.append(token)

    def _punctuate(self, sign: str) -> None:
        if sign in "{[":
            self._flow.append(None if sign == "{" else 0)
        elif sign in "}]":
            self._flow.pop()
        elif sign == ",":
            self._flow[-1] = self._flow[-1] + 1 if isinstance(self._flow[-1], int) else None
        elif self._flow[-1] is None:
            self._flow[-1] = "".join(self._scalar).strip()
        self._scalar, self._has_ended = [], sign in "}]"
