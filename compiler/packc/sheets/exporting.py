"""Writes a pack's texts as a workbook: a row for each text, and a column for each language."""

import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter

from packc.analysis.source_texts import SourceText, SourceTexts
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import sanitize, width_of
from packc.edit.locale import open_translation
from packc.edit.translation import Translation
from packc.read.characters import CONTROL
from packc.sheets.layout import AS_EXPORTED, CONTEXT, KEY, MAX_CELL_LENGTH, MAX_CELLS, MAX_ROWS, STALE, WAS

_WIDTHS = {KEY: 34, STALE: 9, WAS: 40, CONTEXT: 32}
_TEXT_WIDTH = 56
_LINE_HEIGHT, _TALLEST_ROW = 16, 409
_LOOKS_ESCAPED = re.compile(r"_(?=x00[015][0-9A-Fa-f]_)")


class Export(NamedTuple):
    content: bytes
    rows: dict[str, dict[str, str]]
    """The cells by key, and then by head."""
    languages: list[str]
    too_long: list[str]
    """The keys of the texts that were left out, since no cell could hold them."""


def translations_of(texts: SourceTexts, language: str) -> dict[str, Translation]:
    """Returns a file's entries by today's keys: that of an edited line is under the line that is most like it."""
    entries = {key: it for key, it in open_translation(texts, language).entries.items() if it.text}
    gone = {key: it.source for key, it in entries.items() if texts.is_gone(key)}
    open_texts = [it for it in texts.asked() if it.key not in entries] if gone else []
    return entries | {new: entries[old] for old, new in texts.successors(gone, open_texts).items()}


def export(texts: SourceTexts, languages: Sequence[str]) -> Export:
    tables = {it: translations_of(texts, it) for it in languages}
    heads = [KEY, texts.language, *languages, STALE, WAS, CONTEXT]
    rows, too_long = [], []
    for text in texts.asked(None, [key for table in tables.values() for key in table]):
        row = _row(
            texts,
            text,
            {name: it.get(text.key, Translation(text.key)).under(text.words) for name, it in tables.items()},
        )
        if any(len(it) > MAX_CELL_LENGTH for it in row):
            too_long.append(text.key)
        else:
            rows.append(row)
    if len(rows) >= MAX_ROWS or 2 * (len(rows) + 1) * len(heads) > MAX_CELLS:
        raise RefusalError(
            f"the sheet would be past the limit of {MAX_ROWS:,} rows or {MAX_CELLS // 2:,} cells;"
            " choose fewer languages with `--lang`"
        )
    return Export(
        _workbook(heads, rows), {it[0]: dict(zip(heads, it, strict=True)) for it in rows}, [*languages], too_long
    )


def _row(texts: SourceTexts, text: SourceText, entries: dict[str, Translation]) -> list[str]:
    stale = {name: it.previous for name, it in entries.items() if it.is_stale}
    inside = "" if text.pack_id == texts.pack.id else f"{text.pack_id}/"
    context = "\n".join(map(sanitize, [*text.hints, f"{inside}{text.location}:{text.node.place.line}"]))
    was = "\n\n".join(dict.fromkeys(filter(None, stale.values())))[: MAX_CELL_LENGTH // 2]
    cells = [text.key, text.words, *(it.text.strip("\n") for it in entries.values()), ", ".join(stale), was, context]
    return [_LOOKS_ESCAPED.sub("_x005F_", CONTROL.sub("", it)) for it in cells]


def _lines_taken(words: str, head: str) -> int:
    return sum(width_of(it) // _WIDTHS.get(head, _TEXT_WIDTH) + 1 for it in words.split("\n"))


def _workbook(heads: list[str], rows: list[list[str]]) -> bytes:
    book = Workbook(write_only=True)
    for name, colour, fill in (
        ("Text", "000000", None),
        ("Head", "000000", "DDE5D8"),
        ("Aside", "666666", None),
        ("Stale", "000000", "FFE8B0"),
    ):
        # In a cell of the format Text, whatever is typed stays as it is typed.
        style = NamedStyle(f"packc {name}", Font("Calibri", 11, b=name == "Head", color=colour), number_format="@")
        style.alignment = Alignment(wrap_text=True, vertical="top")
        style.fill = PatternFill("solid", fgColor=fill) if fill else PatternFill()
        book.add_named_style(style)
    sheet, copy = book.create_sheet("texts"), book.create_sheet(AS_EXPORTED)
    copy.sheet_state = "hidden"
    for at, head in enumerate(heads, 1):
        sheet.column_dimensions[get_column_letter(at)].width = _WIDTHS.get(head, _TEXT_WIDTH)
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(heads))}{len(rows) + 1}"

    def cell(words: str, style: str) -> Cell:
        made = WriteOnlyCell(sheet, words or None)
        made.style = f"packc {style}"
        if words:
            made.data_type = "s"
        if words.startswith(("=", "+", "-", "@", "'")):
            made.quotePrefix = True
        return made

    kept = heads.index(STALE) + 1
    sheet.append([cell(it, "Head") for it in heads])
    copy.append([cell(it, "Head") for it in heads[:kept]])
    for number, row in enumerate(rows, 2):
        # LibreOffice does not fit the rows of a file to their wrapped text.
        if (lines := max(map(_lines_taken, row, heads))) > 1:
            sheet.row_dimensions[number].height = min(_TALLEST_ROW, lines * _LINE_HEIGHT)
        stale = row[kept - 1].split(", ")
        styles = ["Stale" if it in stale else "Aside" if it in _WIDTHS else "Text" for it in heads]
        sheet.append([*map(cell, row, styles)])
        copy.append([cell(it, "Text") for it in row[:kept]])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
