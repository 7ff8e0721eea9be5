from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pytest_lsp import LanguageClient

from packc.lsp.cursor import cursor_at
from tests.compiler.desk import Desk, does, event
from tests.compiler.lsp_client import Editor, server

FIRST = event("first", does("set_flag: met"), "choices: {wave: {text: Wave}}")
HEAD = "event.t.b:\n  title: B\n  text: B\n  trigger: anytime\n"
pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_lsp.fixture(config=server(), scope="module", loop_scope="module")
async def client(lsp_client: LanguageClient, tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("editor").resolve())
    desk.pack(FIRST)
    desk.write("mod/b.yaml", "")
    await lsp_client.initialize_session(lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=desk.root.as_uri()))
    lsp_client.editor = Editor(lsp_client, desk.root)
    await lsp_client.editor.open()
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client):
    return client.editor


async def test_unsaved_text_is_checked_and_mended_at_the_right_column_after_a_surrogate_pair(client, editor):
    line = "  choices: {go: {text: 旅𠮟, conditions: [{has_flag: met}, {happened: ‸event.t.frist}]}}\n"
    (found,) = await editor.type(HEAD + line)
    assert (found.code, found.range.start) == ("unknown-reference", editor.at)
    context = lsp.CodeActionContext([found])
    (fix,) = await client.text_document_code_action_async(lsp.CodeActionParams(editor.document, found.range, context))
    assert [*fix.edit.changes[editor.uri]] == [lsp.TextEdit(found.range, "event.t.first")]


async def test_an_edit_brings_and_clears_findings_in_another_file(client, editor):
    other = (editor.root / "mod/e.yaml").as_uri()
    for text, codes in ((HEAD, ["flag-never-read"]), (HEAD + "  conditions: [{has_flag: met}]\n", [])):
        await editor.type(text)
        await client.text_document_hover_async(lsp.HoverParams(editor.document, editor.at))
        assert [it.code for it in client.diagnostics[other]] == codes


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("  cond‸", "conditions", "has_flag"),
        ("  conditions:\n    - has‸", "has_flag", "set_flag"),
        ("  conditions:\n  - day: {gte: 1}\n  - has_flag: m‸", "met", "has_flag"),
        ("  automatic_actions: [{schedule_event: {event: event.t.‸", "event.t.first", "character.mira"),
        ("  choices:\n    go:\n      text: |\n        a: b\n      actions:\n        - ‸", "set_flag", "day"),
        ("  conditions: [{has_heard: {rumour: ‸", "rumour.vice.games", "annal.inn.built"),
        ("  automatic_actions:\n    - write_annal: ‸", "annal.inn.built", "rumour.vice.games"),
        ("  automatic_actions:\n    - pass_rumour: {‸", "from", "teller"),
        ("  choices:\n    go:\n      text: Press {key.‸", "key.build", "day"),
        ("  once_scope: ‸", "per_day", "title"),
    ],
)
async def test_a_half_typed_line_is_completed(client, editor, typed, offered, withheld):
    await editor.type(HEAD + typed)
    items = await client.text_document_completion_async(lsp.CompletionParams(editor.document, editor.at))
    assert (offered in [it.label for it in items], withheld in [it.label for it in items]) == (True, False)


async def test_nothing_is_completed_inside_prose():
    lines = ["event.a:", "  text: |", "    trig"]
    assert cursor_at(lines, 2, 8)[1:3] == (False, False)


async def test_hover_gives_a_fields_meaning_and_who_set_it(client, editor):
    await editor.type("facility.food.cafeteria:\n  override: true\n  build_g‸old: 450\n")
    text = (await client.text_document_hover_async(lsp.HoverParams(editor.document, editor.at))).contents.value
    assert "number from 0" in text
    assert "Set by core at" in text and "then by mod at" in text


async def test_a_flag_leads_to_what_sets_it_and_is_renamed_in_both_files(client, editor):
    await editor.type(HEAD + "  conditions: [{has_flag: m‸et}]\n")
    (setter,) = await client.text_document_definition_async(lsp.DefinitionParams(editor.document, editor.at))
    uses = await client.text_document_references_async(
        lsp.ReferenceParams(lsp.ReferenceContext(True), editor.document, editor.at)
    )
    assert ([it.uri for it in uses], uses[0]) == ([(editor.root / "mod/e.yaml").as_uri(), editor.uri], setter)
    edit = await client.text_document_rename_async(lsp.RenameParams(editor.document, editor.at, "known"))
    assert {Path(uri).name: edits[0].new_text for uri, edits in edit.changes.items()} == {
        "b.yaml": "known",
        "e.yaml": "known",
        "pack.yaml": "renamed:\n  flag.met: flag.known\n",
    }


async def test_a_rename_reaches_into_a_po_file(client, editor):
    (editor.root / "mod/locales").mkdir(exist_ok=True)
    po = editor.root / "mod/locales/fr.po"
    po.write_text('msgctxt "event.t.b.text"\nmsgid "Old"\nmsgstr "É {if flag.met, oui}"\n', "utf-8")
    await editor.type(HEAD + "  conditions: [{has_flag: m‸et}]\n")
    edit = await client.text_document_rename_async(lsp.RenameParams(editor.document, editor.at, "known"))
    po.unlink()
    (change,) = edit.changes[po.as_uri()]
    assert (change.new_text, change.range) == ("known", lsp.Range(lsp.Position(2, 19), lsp.Position(2, 22)))


async def test_the_outline_has_events_and_their_choices(client, editor):
    await editor.type(HEAD + "  choices: {go: {text: Go}}\n")
    (symbol,) = await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(editor.document))
    assert (symbol.name, [it.name for it in symbol.children]) == ("event.t.b", ["go"])
