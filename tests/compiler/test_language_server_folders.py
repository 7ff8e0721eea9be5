"""The server among several packs and folders, rooted at just one of the packs."""

from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pytest_lsp import LanguageClient

from packc.lsp.scope import with_dependents
from packc.read.disk import Disk
from tests.compiler.desk import Desk, event, needs
from tests.compiler.lsp_client import server

ON_THE_ID = lsp.Position(0, 9)
pytestmark = pytest.mark.asyncio(loop_scope="module")


def add_user(desk, name, at, on="base"):
    desk.pack(event(name, needs("happened: event.t.first")), name, on=(on,), at=at)


def opened(client, name):
    path = client.desk.root / name
    client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(path.as_uri(), "yaml", 1, path.read_text("utf-8")))
    )
    return lsp.TextDocumentIdentifier(path.as_uri())


@pytest_lsp.fixture(config=server(), scope="module", loop_scope="module")
async def client(lsp_client: LanguageClient, tmp_path_factory):
    lsp_client.desk = desk = Desk(tmp_path_factory.mktemp("folders").resolve())
    desk.pack(event("first"), "base", at="packs/base")
    add_user(desk, "beside", "packs/beside")
    add_user(desk, "far", "elsewhere/far")
    lsp_client.watched = []
    lsp_client.feature(lsp.CLIENT_REGISTER_CAPABILITY)(lambda it: lsp_client.watched.extend(it.registrations))
    watching = lsp.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
    abilities = lsp.ClientCapabilities(lsp.WorkspaceClientCapabilities(did_change_watched_files=watching))
    await lsp_client.initialize_session(lsp.InitializeParams(abilities, root_uri=(desk.root / "packs/base").as_uri()))
    yield
    await lsp_client.shutdown_session()


async def test_a_rename_covers_the_packs_beside_it_and_the_folders_that_the_editor_has_now(client):
    document = opened(client, "packs/base/e.yaml")
    folder = lsp.WorkspaceFolder((client.desk.root / "elsewhere").as_uri(), "elsewhere")
    for added, removed, more in (([], [], set()), ([folder], [], {"far"}), ([], [folder], set())):
        change = lsp.WorkspaceFoldersChangeEvent(added, removed)
        client.workspace_did_change_workspace_folders(lsp.DidChangeWorkspaceFoldersParams(change))
        edit = await client.text_document_rename_async(lsp.RenameParams(document, ON_THE_ID, "event.t.opening"))
        assert {Path(uri).parent.name for uri in edit.changes} == {"base", "beside", *more}


async def test_the_editor_is_given_the_whole_id_to_edit(client):
    document = opened(client, "packs/base/e.yaml")
    found = await client.text_document_prepare_rename_async(lsp.PrepareRenameParams(document, ON_THE_ID))
    assert (found.placeholder, found.range.end.character) == ("event.t.first", 13)


async def test_a_change_on_disk_is_found_though_the_editor_tells_of_none(client):
    uri = opened(client, "packs/beside/e.yaml").uri

    async def until(codes):
        await client.until(lambda: uri in client.diagnostics and [it.code for it in client.diagnostics[uri]] == codes)

    await until([])
    add_user(client.desk, "beside", "packs/beside", on="core")
    await until(["unknown-reference"])
    add_user(client.desk, "beside", "packs/beside")
    await until([])
    assert [it.method for it in client.watched] == [lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES]


@pytest.mark.parametrize(
    "name", ["compose.yaml", "packs/base/.github/ci.yml", "packs/base/.pre-commit-config.yaml", "packs/base/env/a.yaml"]
)
async def test_yaml_that_is_no_part_of_a_pack_is_left_alone(client, name):
    client.desk.write("packs/base/env/pyvenv.cfg", "")
    client.desk.write(name, event("first"))
    document = opened(client, name)
    assert not await client.text_document_completion_async(lsp.CompletionParams(document, ON_THE_ID))
    assert not await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(document))


async def test_a_document_that_is_no_file_is_left_alone(client):
    item = lsp.TextDocumentItem("untitled:Untitled-1", "yaml", 1, event("first"))
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
    document = lsp.TextDocumentIdentifier(item.uri)
    assert not await client.text_document_completion_async(lsp.CompletionParams(document, ON_THE_ID))


async def test_dependents_are_followed_from_folder_to_folder_but_not_into_a_copy(desk):
    for top in ("now", "copy"):
        desk.pack(event("first"), "base", at=f"{top}/base")
    add_user(desk, "of_the_copy", "copy/user")
    add_user(desk, "second", "a/second")
    add_user(desk, "third", "b/third", on="second")
    found = with_dependents(Disk(), desk.root / "now/base/pack.yaml", [desk.root])
    assert [it.parent.relative_to(desk.root).as_posix() for it in found] == ["a/second", "b/third", "now/base"]
