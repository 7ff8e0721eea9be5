"""Reads a workbook that anyone may have edited, by the heads of its columns and the keys of its rows."""

import io
import re
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import code
from packc.read.characters import CONTROL, composed
from packc.sheets import layout
from packc.sheets.layout import AS_EXPORTED, CONTEXT, KEY, STALE, WAS
from packschema.languages import is_known, language_tag

_HEAD_ROWS = 20
_EXCELS_ROWS = 1_048_576
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")
_LINE_BREAK = re.compile("\r\n?|\v")
_SHEET = re.compile(rb"<(?:\w+:)?sheet[\s/>]")
_AS_TEXT = "set the cell's format to Text and type it again"


class Value(NamedTuple):
    address: str
    text: str
    fault: str = ""
    """Why it cannot be taken for a text."""


@dataclass
class Sheet:
    rows: list[dict[str, Value]] = field(default_factory=list)
    """The cells of each row by their heads: `KEY`, `STALE`, and tags."""
    exported: dict[str, dict[str, str]] = field(default_factory=dict)
    """The texts as they were exported, by key and then by head."""
    unread: list[str] = field(default_factory=list)
    """The heads of the columns that name no language."""


def read_sheet(path: Path, languages: Collection[str]) -> Sheet:
    """A column is read if its head is one of the `languages`, or one that CLDR knows."""
    try:
        with path.open("rb") as file:
            content = file.read(layout.MAX_BYTES + 1)
    except OSError as error:
        raise RefusalError(f"`{path}` cannot be read: {(error.strerror or '').lower()}") from None
    try:
        with warnings.catch_warnings(action="ignore"):
            _check_size(content)
            return _Reader(content, languages).read()
    except RefusalError as refusal:
        raise RefusalError(f"`{path}` {refusal}") from None
    # openpyxl has no error of its own: whatever a damaged part trips over is raised.
    except Exception:
        raise RefusalError(f"`{path}` is damaged, or is no Excel workbook; save it again as `.xlsx`") from None


def _check_size(content: bytes) -> None:
    if len(content) > layout.MAX_BYTES:
        raise RefusalError(f"is larger than the limit of {layout.MAX_BYTES // 2**20} MiB")
    if not content.startswith(b"PK") or b"opendocument.spreadsheet" in content[:200]:
        raise RefusalError("is not an `.xlsx` workbook, or has a password; save it as `.xlsx`, without one")
    with ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(it.file_size for it in parts) > layout.MAX_UNPACKED_BYTES:
            raise RefusalError(f"unpacks past the limit of {layout.MAX_UNPACKED_BYTES // 2**20} MiB")
        if any(it.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for it in parts):
            raise ValueError
        elements = 0
        for part in parts:
            with archive.open(part) as file:
                stored = file.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in stored and not part.filename.endswith(".svg"):
                raise RefusalError("declares XML entities, which no spreadsheet program writes")
            elements += stored.count(b"<") - stored.count(b"</")
            if elements > layout.MAX_ELEMENTS:
                raise RefusalError(f"holds more than the limit of {layout.MAX_ELEMENTS:,} XML elements")
            if sum(1 for _ in _SHEET.finditer(stored)) > layout.MAX_SHEETS:
                raise RefusalError(f"has more than the limit of {layout.MAX_SHEETS} sheets")


class _Reader:
    def __init__(self, content: bytes, languages: Collection[str]) -> None:
        self._content, self._languages = content, languages
        self._cells = self._characters = 0
        self._sheet = Sheet()

    def read(self) -> Sheet:
        book = load_workbook(io.BytesIO(self._content), read_only=True, keep_links=False)
        tables = [(it, heads) for it in book.worksheets if (heads := self._heads(it))]
        shown = [it for it, _ in tables if it.title != AS_EXPORTED]
        if not shown:
            raise RefusalError(f"has no column headed `{KEY}`; start from a sheet that `packc sheet export` wrote")
        for page, (first, columns) in tables:
            rows = [*self._rows(page, first, columns, f"{page.title}!" if shown[1:] else "")]
            if page.title == AS_EXPORTED:
                self._sheet.exported = {it[KEY].text: {head: each.text for head, each in it.items()} for it in rows}
            else:
                self._sheet.rows += rows
        return self._sheet

    def _heads(self, page: Any) -> tuple[int, dict[str, int]] | None:
        """Returns the number of the row of heads, and the index of each column that is read."""
        # The size that a file states is often wrong.
        page.reset_dimensions()
        for number, row in enumerate(page.iter_rows(max_row=_HEAD_ROWS, values_only=True), 1):
            heads = {at: str(it).strip() for at, it in enumerate(row) if it is not None and str(it).strip()}
            if KEY not in map(str.lower, heads.values()):
                continue
            if max(heads) >= layout.MAX_COLUMNS:
                raise RefusalError(f"has more than the limit of {layout.MAX_COLUMNS} columns")
            columns: dict[str, int] = {}
            for at, typed in heads.items():
                head = typed.lower() if typed.lower() in (KEY, STALE) else language_tag(typed)
                # `ID` and `No` over a column are not Indonesian and Norwegian.
                is_new_language = (head not in ("id", "no") or typed == head) and is_known(head)
                if not (head in (KEY, STALE, *self._languages) or is_new_language):
                    self._sheet.unread += [typed] * (typed.lower() not in (WAS, CONTEXT))
                elif columns.setdefault(head, at) != at:
                    raise RefusalError(f"has two columns headed {code(head)}; rename or delete one")
            return number, columns
        return None

    def _rows(self, page: Any, first: int, columns: dict[str, int], lead: str) -> Iterator[dict[str, Value]]:
        width, last, results = max(columns.values()) + 1, None, None
        for number, row in enumerate(page.iter_rows(min_row=first + 1, max_col=width), first + 1):
            if number > _EXCELS_ROWS:
                raise ValueError
            # A run of absent rows is one object again and again.
            if row is last or all(row[at].value is None for at in columns.values()):
                last = row
                continue
            if number > layout.MAX_ROWS + _HEAD_ROWS:
                raise RefusalError(f"has more than the limit of {layout.MAX_ROWS:,} rows")
            if results is None and any(row[at].data_type == "f" for at in columns.values()):
                results = self._results(page.title, columns.values())
            values = {
                head: _value(f"{lead}{get_column_letter(at + 1)}{number}", row[at], (number, at) in (results or ()))
                for head, at in columns.items()
            }
            self._spend(len(values), sum(len(it.text) for it in values.values()))
            yield values

    def _results(self, title: str, columns: Collection[int]) -> set[tuple[int, int]]:
        """Returns the cells that have a value. A formula has none unless a spreadsheet has worked it out."""
        page: Any = load_workbook(io.BytesIO(self._content), read_only=True, data_only=True, keep_links=False)[title]
        page.reset_dimensions()
        rows = page.iter_rows(max_row=layout.MAX_ROWS + _HEAD_ROWS, max_col=max(columns) + 1, values_only=True)
        return {(number, at) for number, row in enumerate(rows, 1) for at in columns if row[at] is not None}

    def _spend(self, cells: int, characters: int) -> None:
        self._cells, self._characters = self._cells + cells, self._characters + characters
        if self._cells > layout.MAX_CELLS or self._characters > layout.MAX_UNPACKED_BYTES:
            limits = f"{layout.MAX_CELLS:,} cells or {layout.MAX_UNPACKED_BYTES:,} characters"
            raise RefusalError(f"holds more than the limit of {limits}")


def _value(address: str, cell: Any, has_result: bool) -> Value:
    value = cell.value
    if value is None:
        return Value(address, "")
    if cell.data_type == "f" and (has_result or not isinstance(value, str)):
        return Value(address, str(value), f"is a formula; paste its result as a value, or {_AS_TEXT}")
    if cell.data_type == "e":
        return Value(address, str(value), f"holds the error {code(value)}; {_AS_TEXT}")
    if isinstance(value, str):
        text = _ESCAPED.sub(lambda it: chr(int(it[1], 16)), value[: 2 * layout.MAX_CELL_LENGTH])
        text = composed(_LINE_BREAK.sub("\n", text).strip("\n"))
        if control := CONTROL.search(text):
            return Value(address, text, f"holds a control character (U+{ord(control[0]):04X}); delete it")
        is_too_long = len(value) > layout.MAX_CELL_LENGTH
        return Value(address, text, f"is longer than the limit of {layout.MAX_CELL_LENGTH:,} characters" * is_too_long)
    is_whole = type(value) in (int, float) and abs(value) < 10**15 and value == int(value)
    if is_whole and cell.number_format in ("General", "@"):
        return Value(address, str(int(value)))
    # How it was typed is lost: 1,5 and 1.50 are one number, and 3/4 may have become a date.
    made = "a truth value" if cell.data_type == "b" else "a date or a time" if cell.data_type == "d" else "a number"
    return Value(address, str(value), f"has been turned into {made}, so what was typed is lost; {_AS_TEXT}")
