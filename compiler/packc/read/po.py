"""Reads a gettext PO file, and keeps where each string was typed. Babel's reader keeps no columns, and passes over
a missing quote or a repeated entry without a word.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, field

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code
from packc.read.characters import composed, decode
from packc.read.nodes import Scalar, Source, Table
from packc.read.parser import MAX_FILE_BYTES

RULE = "po-syntax"
MAX_ENTRIES = 100_000
CHARSET = re.compile(rb'(?<=charset=)[\w.:-]{1,40}(?= ?\\n|")', re.IGNORECASE)

_GETTEXT_CODECS = re.compile(r"iso8859-\d+|koi8-.|cp\d{3,4}|gb.*|euc_..|big5.*|shift_jis|johab|tis-620")
_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_LINE = re.compile(rf"[ \t]*(?P<keyword>msg[a-z_]+(?:\[\d\])?)?[ \t]*(?P<strings>(?:{_STRING}[ \t]*)*+)(?P<rest>.*)")
_LEAD = re.compile(r"^[ \t]*(#~ ?\||#[~|.:,]?|)(.*)$", re.MULTILINE)
_QUOTED = re.compile(_STRING)
_PREVIOUS = re.compile(rf"(?:^|\s)msgid((?:\s*{_STRING})++)")
_ESCAPE = re.compile(r"\\r\\n|(?:\\[0-3][0-7]{2}|\\[0-7]{1,2}|\\x[0-9a-fA-F]{1,2})++|\\.")
_BYTE = re.compile(r"\\(x?)(\w+)")
_ESCAPED = {"r\\n": "\n", **dict(zip('rntabfv"\\', '\n\n\t\a\b\f\v"\\', strict=True))}
_MAY_FOLLOW = {
    "msgctxt": ("",),
    "msgid": ("", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
    **{f"msgstr[{it}]": (f"msgstr[{it - 1}]" if it else "msgid_plural",) for it in range(10)},
}


class PoString(Scalar):
    """A string from its first quote to its last, over any number of lines."""

    @property
    def place(self) -> Place:
        """A wrapped string opens with `""`, so this is its first line that holds something."""
        first = next((it for it in _QUOTED.finditer(self.as_typed) if it[0] != '""'), None)
        start, end = first.span() if first else (0, 2)
        return self.source.place(self.start + start, self.start + end)

    def typed_span(self, start: int, end: int) -> tuple[int, int]:
        """Returns where in the file some characters of the text stand."""
        spans = _spans(self.as_typed, self.text)
        return self.start + spans[start][0], self.start + spans[max(start, end - 1)][1]

    def place_of(self, start: int, end: int) -> Place:
        if start >= len(self.text):
            return self.place
        return self.source.place(*self.typed_span(start, min(end, len(self.text))))


class PoEntry(Struct):
    start: int
    end: int = 0
    """With `start`, its whole lines, comments included."""
    strings: dict[str, PoString] = field(default_factory=dict)
    """The strings by their keywords."""
    comments: dict[str, list[str]] = field(default_factory=dict)
    """The comments by their signs, such as `#.`."""
    is_obsolete: bool = False

    def text(self, keyword: str) -> str:
        return self.strings[keyword].text if keyword in self.strings else ""

    @property
    def is_header(self) -> bool:
        return not (self.text("msgid") or "msgctxt" in self.strings or self.is_obsolete)

    @property
    def marks(self) -> list[str]:
        return [it.strip() for line in self.comments.get("#,", ()) for it in line.split(",") if it.strip()]

    @property
    def previous(self) -> str | None:
        """The `msgid` that a fuzzy translation was made for, if the file says."""
        if found := _PREVIOUS.search(" ".join(self.comments.get("#|", ()))):
            with suppress(ValueError):
                return _unquoted(found[1])
        return None


class PoDocument(NamedTuple):
    source: Source
    entries: list[PoEntry]
    findings: list[Finding]
    """If there is one, the file is unreadable and has no entries."""

    @property
    def keyed(self) -> dict[str, PoEntry]:
        """The entries in use, by their keys."""
        return {it.text("msgctxt"): it for it in self.entries if it.text("msgctxt") and not it.is_obsolete}

    @property
    def table(self) -> Table:
        """The translations, as a YAML file would map them."""
        keyed = {key: it.strings for key, it in self.keyed.items() if "msgstr" in it.strings}
        keys: dict[str, Scalar] = {key: it["msgctxt"] for key, it in keyed.items()}
        return Table(self.source, 0, len(self.source.text), keys, {key: it["msgstr"] for key, it in keyed.items()})


def charset_of(content: bytes) -> str:
    """Returns the header's charset, unless the file is UTF-8, as it is from an editor that knows no header."""
    with suppress(UnicodeDecodeError):
        content.decode()
        return "utf-8"
    with suppress(LookupError):
        name = codecs.lookup(found[0].decode()).name if (found := CHARSET.search(content)) else ""
        return name if _GETTEXT_CODECS.fullmatch(name) else "utf-8"
    return "utf-8"


def parse_po(path: str, content: bytes, pack_id: str = "") -> PoDocument:
    if len(content) > MAX_FILE_BYTES:
        message = f"this file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
        return PoDocument(Source(path, "", pack_id), [], [Finding("limit-exceeded", message, Place(path))])
    with suppress(UnicodeDecodeError):
        content = content.decode(charset_of(content)).encode()
    source, fault = decode(path, content, pack_id)
    try:
        return PoDocument(source, [], [fault]) if fault else PoDocument(source, list(_Reader(source).entries()), [])
    except _UnreadableError as error:
        return PoDocument(source, [], [error.finding])


class _UnreadableError(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._entry: PoEntry | None = None
        self._spans: dict[str, tuple[int, int]] = {}
        self._keyword = ""

    def entries(self) -> Iterator[PoEntry]:
        count = 0
        for line in _LEAD.finditer(self._source.text):
            sign, body = line[1], line[2].strip()
            if not body and sign in ("", "#~"):
                continue
            data = _LINE.match(self._source.text, line.start(2)) if sign in ("", "#~") else None
            if self._keyword.startswith("msgstr") and (not data or data["keyword"] in ("msgctxt", "msgid")):
                yield self._finished()
                if (count := count + 1) > MAX_ENTRIES:
                    message = f"this file holds more than the limit of {MAX_ENTRIES:,} entries"
                    raise self._fault(message, *line.span(), rule="limit-exceeded")
            entry = self._entry = self._entry or PoEntry(line.start())
            entry.end = line.end() + 1
            if data:
                entry.is_obsolete = entry.is_obsolete if self._keyword else sign == "#~"
                self._take(entry, data, is_obsolete=sign == "#~")
            else:
                entry.comments.setdefault("#|" if sign.endswith("|") else sign, []).append(body)
        if self._keyword:
            yield self._finished()

    def _take(self, entry: PoEntry, line: re.Match[str], *, is_obsolete: bool) -> None:
        keyword, (start, end) = line["keyword"], line.span("strings")
        end = start + len(line["strings"].rstrip())
        if line["rest"].startswith("#") and end > start:
            entry.comments.setdefault("#", []).append(line["rest"][1:].strip())
        elif line["rest"] or end == start:
            raise self._malformed(line)
        if is_obsolete != entry.is_obsolete:
            raise self._fault("only some lines of this entry start with `#~`", *line.span(), "start all so, or none")
        if keyword and self._keyword not in _MAY_FOLLOW.get(keyword, ()):
            help = "an entry has a `msgctxt`, a `msgid` and a `msgstr`, in that order"
            raise self._fault(f"{code(keyword)} cannot stand here", *line.span("keyword"), help)
        self._keyword = keyword or self._keyword
        if not self._keyword:
            raise self._fault("this string belongs to no `msgctxt`, `msgid` or `msgstr`", start, end)
        self._spans[self._keyword] = self._spans.get(self._keyword, (start, end))[0], end

    def _malformed(self, line: re.Match[str]) -> _UnreadableError:
        rest, span = line["rest"], line.span("rest")
        if rest.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            return self._fault("a merge has left its conflict here", *span, "keep one side, and delete the marks")
        if line["strings"]:
            return self._fault("this stands after the closing quote", *span, 'write a quote inside a text as `\\"`')
        if rest.startswith('"'):
            return self._fault("this quote is not closed on its line", *span, 'start and end each line with `"`')
        if line["keyword"] or rest.startswith(("“", "„", "'", "«")):
            return self._fault(
                "a string must stand here", *(span if rest else line.span()), 'put it between `"` and `"`'
            )
        help = "each line is a comment, a string in quotes, or one after `msgctxt`, `msgid` or `msgstr`"
        return self._fault("this is no line of a PO file", *span, help)

    def _finished(self) -> PoEntry:
        entry, text = self._entry, self._source.text
        assert entry
        if not self._keyword.startswith("msgstr"):
            raise self._fault("this entry ends without a `msgstr`", *self._spans[self._keyword], 'add `msgstr ""`')
        for keyword, (start, end) in self._spans.items():
            try:
                entry.strings[keyword] = PoString(self._source, start, end, _unquoted(text[start:end]), False)
            except ValueError as error:
                at = next(it.start() for it in _ESCAPE.finditer(text, start, end) if it[0] == error.args[0])
                help = "write `\\\\` for a backslash, and `\\n` for a line break"
                raise self._fault(f"{code(error.args[0])} stands for no character", at, at + 2, help) from None
        self._entry, self._spans, self._keyword = None, {}, ""
        return entry

    def _fault(self, message: str, start: int, end: int, help: str | None = None, rule: str = RULE) -> _UnreadableError:
        return _UnreadableError(Finding(rule, message, self._source.place(start, end), help))


def _unquoted(typed: str) -> str:
    """Raises ValueError, with an escape that means nothing."""
    text = "".join(_ESCAPE.sub(_unescaped, it[1:-1]) for it in _QUOTED.findall(typed))
    return text if text.isascii() else composed(text)


def _unescaped(escape: re.Match[str]) -> str:
    try:
        if known := _ESCAPED.get(escape[0][1:]):
            return known
        if text := bytes(int(it, 16 if x else 8) for x, it in _BYTE.findall(escape[0])).decode():
            return text
    except ValueError:
        pass
    raise ValueError(escape[0])


@lru_cache(maxsize=8)
def _spans(typed: str, text: str) -> list[tuple[int, int]]:
    """Returns where each character of a text stands in its typed form."""
    raw: list[tuple[str, int, int]] = []
    for string in _QUOTED.finditer(typed):
        at, end = string.start() + 1, string.end() - 1
        for escape in _ESCAPE.finditer(typed, at, end):
            raw += [(typed[it], it, it + 1) for it in range(at, escape.start())]
            raw += [(it, *escape.span()) for it in _unescaped(escape)]
            at = escape.end()
        raw += [(typed[it], it, it + 1) for it in range(at, end)]
    spans, at = [], 0
    for character in text:
        # An accent that was typed apart has been joined to its letter.
        ahead = "".join(it[0] for it in raw[at : at + 4])
        size = next((it for it in range(1, 5) if unicodedata.normalize("NFC", ahead[:it]) == character), 1)
        spans.append((raw[min(at, len(raw) - 1)][1], raw[min(at + size, len(raw)) - 1][2]))
        at += size
    return spans
