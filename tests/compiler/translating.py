"""The translators' commands, run in this process on a desk."""

from contextlib import contextmanager
from pathlib import Path

import openpyxl

from packc.analysis.source_texts import SourceTexts
from packc.edit.locale import update_locale
from packc.edit.splices import write_all
from packc.pipeline import compile_packs
from packc.sheets.exporting import export
from packc.sheets.importing import plan_import
from packc.sheets.reading import read_sheet
from tests.support import CACHE

BOOK = "texts.xlsx"


def texts_of(desk, pack="mod"):
    content, findings = compile_packs([desk.root / pack], cache=CACHE)
    assert [it for it in findings if it.severity == "error"] == []
    return SourceTexts(content, content.pack_set.packs[pack])


def update(desk, language="fr", wanted=None, pack="mod"):
    texts = texts_of(desk, pack)
    done = update_locale(texts.content, texts.pack, language, wanted)
    write_all({done.path: done.content} if done.content else {})
    if done.replaced:
        Path(done.replaced).unlink()
    return Path(done.path).read_text("utf-8")


def replace_in(desk, name, old, new):
    text = (desk.root / name).read_text("utf-8")
    assert old in text, text
    desk.write(name, text.replace(old, new))


def codes(desk):
    return [it.code for it in desk.findings()]


def snapshot(desk):
    return {it: it.read_bytes() for it in desk.root.rglob("*") if it.is_file() and it.suffix != ".xlsx"}


def send(desk, *languages, pack="mod"):
    desk.write(BOOK, export(texts_of(desk, pack), languages).content)


def take(desk, name=BOOK, pack="mod"):
    write_all(plan_import(texts_of(desk, pack), read_sheet(desk.root / name, ["en"]), CACHE).files)


@contextmanager
def editing(desk):
    book = openpyxl.load_workbook(desk.root / BOOK)
    yield book.active
    book.save(desk.root / BOOK)


def cell(sheet, words, head):
    """The cell under a head, in the row whose key ends in the words or whose source is them."""
    (row,) = [it for it in sheet.iter_rows(min_row=2) if it[0].value.endswith(words) or it[1].value == words]
    return row[[it.value for it in sheet[1]].index(head)]


def edit(desk, words, **cells):
    with editing(desk) as sheet:
        for it, value in [(cell(sheet, words, head), value) for head, value in cells.items()]:
            it.value = value
