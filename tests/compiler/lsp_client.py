"""An editor's side of the language server."""

import asyncio
import sys
from pathlib import Path

from lsprotocol import types as lsp
from pytest_lsp import ClientServerConfig, LanguageClient
from pytest_lsp.client import DEFAULT_CLIENT_FEATURES, register_lsp_features

PACKC = [str(Path(sys.executable).with_name("packc")), "lsp"]


class Client(LanguageClient):
    """It waits for a state, where `wait_for_notification` would miss one that came just before the wait began."""

    def __init__(self):
        super().__init__()
        self.versions, self._published = {}, asyncio.Event()
        register_lsp_features(self, DEFAULT_CLIENT_FEATURES | {lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: _take_findings})

    async def until(self, holds):
        async with asyncio.timeout(60):
            while not holds():
                self._published.clear()
                await self._published.wait()

    async def findings(self, uri, version):
        await self.until(lambda: self.versions.get(uri) == version)
        return self.diagnostics[uri]


def _take_findings(client: Client, params: lsp.PublishDiagnosticsParams):
    client.diagnostics[params.uri], client.versions[params.uri] = params.diagnostics, params.version
    client._published.set()


def server(**settings):
    return ClientServerConfig(server_command=PACKC, client_factory=Client, **settings)


class Editor:
    """`‸` in a text is the cursor."""

    def __init__(self, client, root, name="b"):
        self.file = f"mod/{name}.yaml"
        self.client, self.root, self.uri = client, root, (root / self.file).as_uri()
        self.document, self.version = lsp.TextDocumentIdentifier(self.uri), 1

    async def open(self):
        opened = lsp.TextDocumentItem(self.uri, "yaml", self.version, (self.root / self.file).read_text("utf-8"))
        self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(opened))
        return await self.client.findings(self.uri, self.version)

    async def type(self, text):
        before = text.partition("‸")[0].split("\n")
        self.at = lsp.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)
        self.version += 1
        self.text = text.replace("‸", "")
        change = lsp.TextDocumentContentChangeWholeDocument(self.text)
        document = lsp.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        return await self.client.findings(self.uri, self.version)
