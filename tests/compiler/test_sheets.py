"""Spreadsheets, out and back, after all that translators do in them."""

import datetime
import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from packc.diagnostics.finding import RefusalError
from packc.sheets import layout
from packc.sheets.importing import CellsRefusedError
from tests.compiler.desk import event, scripted
from tests.compiler.translating import (
    BOOK,
    cell,
    codes,
    edit,
    editing,
    replace_in,
    send,
    snapshot,
    take,
    update,
)

A = "event.t.a"
formats = pytest.mark.parametrize("form", ["yaml", "po"])
AWKWARD = [
    "=1+1",
    "- a",
    "+33",
    "@you",
    "#N/A",
    "007",
    "yes",
    "a: b #c, [d]",
    " a ",
    "'a' \"b\" \\",
    "a\nb\n\n c",
    "a\nb\n\nc",
    "_x0041_",
    "a\u2028b\tc",
    "word " * 40 + "end",
]


@pytest.fixture
def sent(desk):
    desk.pack("# Keep me.\n" + event("a") + event("b"))
    desk.write(
        "mod/locales/fr.yaml",
        f"# Mine.\n{A}.title:   Titre  # Too.\n{A}.text: Texte\nevent.t.b.title: Autre\nevent.t.b.text:\n",
    )
    send(desk, "fr")


def refused(desk, says):
    before = snapshot(desk)
    with pytest.raises(CellsRefusedError) as error:
        take(desk)
    assert any(re.search(says, it) for it in error.value.refusals), error.value.refusals
    assert snapshot(desk) == before


@pytest.mark.parametrize(
    "typed",
    [
        "text: Old  # c\n",
        "text: 'Old'\n",
        "text: |  # c\n    Old\n\n",
        "text: >-\n    Old\n    er\n",
        "text: Old\n    er\n",
        "FLOW",
    ],
)
def test_any_words_go_into_a_value_of_any_style(desk, typed):
    body = (
        "{title: T, text: Old, trigger: morning}\n"
        if typed == "FLOW"
        else f"\n  title: T\n  {typed}  trigger: morning\n"
    )
    desk.pack("".join(f"event.t.e{at}: {body}" for at in range(len(AWKWARD))))
    send(desk, "fr")
    with editing(desk) as sheet:
        for at, words in enumerate(AWKWARD):
            for head in ("en", "fr"):
                (it := cell(sheet, f"e{at}.text", head)).value = words
                it.data_type = "s"
    take(desk)
    bundle = desk.bundle()
    for table in (bundle.source_text, bundle.locales["fr"]):
        assert [table[f"event.t.e{at}.text"].rstrip("\n") for at in range(len(AWKWARD))] == AWKWARD
    assert (desk.root / "mod/e.yaml").read_text("utf-8").count("  # c") == len(AWKWARD) * ("# c" in typed)


def test_rows_and_columns_may_be_sorted_moved_added_and_deleted(desk, sent):
    before = snapshot(desk)
    take(desk)
    assert snapshot(desk) == before
    edit(desk, "b.text", fr=42)
    with editing(desk) as sheet:
        heads, *rows = [[it.value for it in row][::-1] for row in sheet.rows]
        sheet.delete_rows(1, 9)
        for row in (
            ["My work"],
            [],
            ["ID", *heads, "pt_br"],
            *([7, *it, "Um\r\ndois"] for it in rows[:0:-1]),
            [],
            ["The end"],
        ):
            sheet.append(row)
    take(desk)
    assert (desk.fields("event.t.b", "fr")["text"], desk.fields(A, "pt-BR")["text"]) == ("42", "Um\ndois")
    assert (
        (desk.root / "mod/locales/fr.yaml")
        .read_text()
        .startswith(f"# Mine.\n{A}.title:   Titre  # Too.\n{A}.text: Texte\n")
    )


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        ({"fr": datetime.date(2020, 3, 4)}, "C3, fr of `event.t.a.text`, has been turned into a"),
        ({"fr": 1.5}, "C3.*a number"),
        ({"fr": "a_x0007_"}, "C3.*control character"),
        ({"fr": "Le {jour}"}, "C3.*nothing fills in"),
        ({"en": "On {dya}"}, "B3.*nothing fills in"),
        ({"en": None}, "B3.*is empty"),
        ({"key": None}, "C3.*no text has"),
    ],
)
def test_one_bad_cell_is_named_and_no_file_changes(desk, sent, cells, says):
    edit(desk, "b.text", fr="Bon")
    edit(desk, "a.text", **cells)
    refused(desk, says)


def test_a_cell_that_has_also_changed_in_the_pack_is_refused(desk, sent):
    edit(desk, "a.title", fr="Le mien")
    replace_in(desk, "mod/locales/fr.yaml", "Titre", "Le sien")
    refused(desk, "C2, fr of `event.t.a.title`, has also changed in the pack, which has `Le sien`")


def test_a_column_that_was_sorted_alone_is_refused(desk, sent):
    for key, words in (("a.title", "Autre"), ("a.text", "Titre"), ("b.title", "Texte")):
        edit(desk, key, fr=words)
    refused(desk, "sorted")


def test_words_that_are_written_once_are_not_edited_for_one_row(desk):
    desk.pack(event("a", text="&it Shared") + event("b", text="*it"))
    send(desk)
    edit(desk, "a.text", en="Mine")
    refused(desk, "written once")


def test_a_translation_of_words_that_have_since_changed_is_stale(desk, sent):
    edit(desk, "b.text", fr="Ancien")
    replace_in(desk, "mod/e.yaml", "Something", "Nothing")
    desk.rename("event.t.b", "event.t.c")
    take(desk)
    assert codes(desk) == ["stale-translation"] * 2
    send(desk, "fr")
    edit(desk, "c.text", stale=None)
    take(desk)
    assert (desk.fields(A, "fr")["text"], desk.fields("event.t.c", "fr")["text"]) == ("Nothing happens.", "Ancien")


@formats
def test_an_edited_line_carries_its_translations_along(desk, form):
    desk.pack(scripted("owner: Teh end.", "Rain.", "owner: Teh end."))
    for language in ("de", "fr"):
        update(desk, language, form)
    send(desk, "de", "fr")
    edit(desk, "Teh end.", de="Ende.", fr="Fin.")
    take(desk)
    send(desk, "fr")
    edit(desk, "Teh end.", en="Quite other words.", fr="Autre.")
    take(desk)
    assert desk.fields(A, "fr")["script"] == [{"owner": "Autre."}, "Rain.", {"owner": "Autre."}]
    assert desk.fields(A, "de")["script"][0] == {"owner": "Quite other words."}
    assert [it.place.excerpt.count("Ende.") for it in desk.findings() if it.code != "missing-translation"] == [1]
    assert "Teh end." in update(desk, "de")
    assert "stale-translation" in codes(desk)
    before = snapshot(desk)
    take(desk)
    assert snapshot(desk) == before


def test_an_export_keeps_a_workbook_whose_edits_are_not_in_the_pack(desk, sent):
    edit(desk, "b.text", fr="Bon")
    edited = (desk.root / BOOK).read_bytes()
    assert desk.run("sheet", "export", "mod", "-o", BOOK).returncode == 0
    assert (desk.root / "texts.old.xlsx").read_bytes() == edited


@pytest.mark.parametrize(
    ("limit", "says"),
    [
        ("MAX_BYTES", "larger"),
        ("MAX_UNPACKED_BYTES", "unpacks"),
        ("MAX_SHEETS", "sheets"),
        ("MAX_COLUMNS", "columns"),
        ("MAX_CELLS", "cells"),
        ("MAX_ELEMENTS", "elements"),
    ],
)
def test_the_limits_hold(desk, sent, monkeypatch, limit, says):
    monkeypatch.setattr(layout, limit, 1)
    with pytest.raises(RefusalError, match=says):
        take(desk)


@pytest.mark.parametrize(("part", "says"), [("<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", "entities"), ("<a", "damaged")])
def test_what_is_no_workbook_is_refused(desk, sent, part, says):
    with zipfile.ZipFile(desk.root / BOOK, "w") as archive:
        archive.writestr("[Content_Types].xml", part)
    with pytest.raises(RefusalError, match=says):
        take(desk)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_sheet_that_libreoffice_has_saved_again_gives_only_its_edits(desk):
    desk.pack("".join(event(f"e{at}", text=json.dumps(it)) for at, it in enumerate(AWKWARD)))
    send(desk, "fr")
    edit(desk, "e0.title", fr="Un\ntitre")
    profile = f"-env:UserInstallation={(desk.root.parent / 'office').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "again", BOOK],
        check=True,
        capture_output=True,
    )
    before = snapshot(desk)
    take(desk, f"again/{BOOK}")
    assert snapshot(desk).items() > before.items()
    assert desk.bundle().locales["fr"] == {"event.t.e0.title": "Un\ntitre"}


def test_cores_japanese_goes_to_po_and_to_a_sheet_and_back_with_the_same_bundle(desk):
    shutil.copytree(
        Path(__file__).parents[2] / "packs/core", desk.root / "core", ignore=shutil.ignore_patterns("tests")
    )
    bundle = desk.built("core")
    update(desk, "ja", "po", "core")
    assert ([it.name for it in (desk.root / "core/locales").iterdir()], desk.built("core")) == (["ja.po"], bundle)
    send(desk, "ja", pack="core")
    with editing(desk) as sheet:
        for (it,) in sheet.parent[layout.AS_EXPORTED].iter_rows(min_row=2, min_col=3, max_col=3):
            it.value = None
        assert sheet.max_row > 2000
    (desk.root / "core/locales/ja.po").unlink()
    take(desk, pack="core")
    assert ([it.name for it in (desk.root / "core/locales").iterdir()], desk.built("core")) == (["ja.yaml"], bundle)


def test_a_manifests_description_is_edited_like_any_source(desk):
    patch = "patch.t.p: {if_pack: other, select: event.t.*, edit: {priority: 1}}\n"
    desk.pack(event("a") + patch, extra='description: Old  # Mine.\noptional_dependencies: {other: ">=1"}')
    send(desk, "fr")
    edit(desk, "mod.description", en="New: cats.", fr="Des chats.")
    edit(desk, "a.title", en="Cats")
    take(desk)
    assert 'description: "New: cats."  # Mine.' in (desk.root / "mod/pack.yaml").read_text()
    assert codes(desk) == ["missing-translation"]


def test_a_translation_that_an_export_has_seen_can_go_stale(desk, sent):
    assert desk.run("sheet", "export", "mod", "-o", BOOK).returncode == 0
    assert "title:   Titre  # Too.\n" in (desk.root / "mod/locales/fr.yaml").read_text()
    replace_in(desk, "mod/e.yaml", "Something", "Nothing")
    assert codes(desk) == ["missing-translation", "stale-translation"]
