"""Where in a definition the cursor stands. It goes by indentation and brackets alone, so a half-typed line will do."""

import re
from typing import NamedTuple

from packc.read.nodes import NodePath

_KEY = re.compile(r"""["']?([\w.<-]+)["']? *:(?: +|$)""")
_TOKEN = re.compile(r"""[{}\[\],]|"(?:[^"\\]|\\.)*"|'[^']*'|:(?= |$)|#.*|(?:[^{}\[\],:\s]|:(?=\S))+""")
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


def cursor_at(lines: list[str], row: int, column: int) -> Cursor:
    line = lines[row] if row < len(lines) else ""
    before = _WORD_BEFORE.search(line, max(0, column - _LONGEST_WORD), column)
    after = _WORD_AFTER.match(line, min(column, len(line)))
    assert before and after
    start = before.start()
    own = [*lines[:row], line[:start]]
    first = next((n for n in reversed(range(len(own))) if own[n][:1] not in " #-]}"), 0) if start else len(own) - 1
    outline = _Outline()
    for text in own[first:-1]:
        if text.strip() and not text.lstrip().startswith("#"):
            outline.read(text)
    outline.read(own[-1])
    is_key = bool(re.match(r"""["']? *:(?: |$)""", line[after.end() :]))
    return Cursor(outline.path, *outline.expects(), line[start : after.end()], start, is_key)


class _Outline:
    def __init__(self) -> None:
        self._block: list[tuple[int, str | int]] = []
        """Each key or list position on the way here, with its column."""
        self._flow: list[str | int | None] = []
        """Each open bracket holds a list's position, a map's key, or None between keys."""
        self._last_word = ""
        self._after_key = self._in_prose = False
        self._prose_beyond: int | None = None

    @property
    def path(self) -> NodePath:
        return (*(step for _, step in self._block), *(step for step in self._flow if step is not None))

    def expects(self) -> tuple[bool, bool]:
        if self._in_prose:
            return False, False
        if self._flow:
            return not isinstance(self._flow[-1], str), self._flow[-1] is not None
        in_list = bool(self._block) and isinstance(self._block[-1][1], int)
        return not self._after_key, self._after_key or in_list

    def read(self, text: str) -> None:
        column = len(text) - len(text.lstrip(" "))
        self._in_prose = self._prose_beyond is not None and column > self._prose_beyond
        if self._in_prose:
            return
        self._prose_beyond, rest = None, text[column:]
        if not self._flow:
            rest = self._read_block(rest, column)
        if self._flow or rest[:1] in ("{", "["):
            self._read_flow(rest)
        elif rest.strip("\"'"):
            self._in_prose, self._prose_beyond = True, self._block[-1][0] if self._block else None
            # An anchor or a comment leaves the value to the lines below.
            self._prose_beyond = None if re.fullmatch(r"(&\S+ *)?(#.*)?", rest) else self._prose_beyond

    def _read_block(self, rest: str, column: int) -> str:
        while dash := re.match(r"-( +|$)", rest):
            position = next((it + 1 for at, it in self._block if at == column and isinstance(it, int)), 0)
            self._block = [it for it in self._block if it[0] < column or (it[0] == column and isinstance(it[1], str))]
            self._block.append((column, position))
            rest, column = rest[dash.end() :], column + max(2, dash.end())
        self._block = [it for it in self._block if it[0] < column]
        key = _KEY.match(rest)
        self._block += [(column, key[1])] if key else []
        self._after_key = key is not None
        return rest[key.end() :] if key else rest

    def _read_flow(self, rest: str) -> None:
        for token in _TOKEN.findall(rest):
            if token in ("{", "["):
                self._flow.append(None if token == "{" else 0)
            elif not self._flow:
                return
            elif token in ("}", "]"):
                self._flow.pop()
            elif token == ",":
                self._flow[-1] = self._flow[-1] + 1 if isinstance(self._flow[-1], int) else None
            elif token == ":" and self._flow[-1] is None:
                self._flow[-1] = self._last_word
            else:
                self._last_word = token.strip("\"'")
