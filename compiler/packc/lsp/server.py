"""The protocol: its requests, and its way of counting columns."""

import asyncio
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from packc.diagnostics.finding import Finding, Place, RefusalError
from packc.edit.rename import plan_rename
from packc.lsp import expressions, fields, notes
from packc.lsp.fixes import fixes_for
from packc.lsp.site import Site
from packc.lsp.workspace import Workspace
from packc.plugins import DISTRIBUTION
from packc.read.nodes import Items, Node, Source, Table
from packc.read.parser import parse

_SETTLING_SECONDS = 0.005
"""Edits that are already on their way are taken together."""
_LOOK_AGAIN_SECONDS = 1
_WATCHED = "**/*.{yaml,yml,po}"
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_KINDS = {
    fields.COLON: lsp.CompletionItemKind.Field,
    "(": lsp.CompletionItemKind.Function,
    "": lsp.CompletionItemKind.Value,
}
"""The kinds of completion, by what follows the word."""


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("packc", metadata.version(DISTRIBUTION), lsp.TextDocumentSyncKind.Full)
        self.packs = Workspace()
        self.lines = cache(self.packs.lines)
        self._uris: dict[str, str] = {}
        """The files' URIs as the editor spells them, which may be through a link."""
        self._published: set[str] = set()
        self._checking: asyncio.TimerHandle | None = None

    def file(self, uri: str) -> str:
        """A document that is no file, such as an old version from git, goes by its URI, and is in no pack."""
        file = str(Path(path).resolve()) if (path := to_fs_path(uri)) else uri
        self._uris[file] = uri
        return file

    def uri(self, file: str) -> str:
        return self._uris.get(file) or Path(file).as_uri()

    def _units(self, text: str) -> int:
        name = self.workspace.position_encoding or "utf-16"
        encoding, size = _UNITS[getattr(name, "value", name)]
        return len(text.encode(encoding, "replace")) // size

    def line(self, file: str, row: int) -> str:
        return "".join(self.lines(file)[row : row + 1])

    def span(self, file: str, row: int, start: int, end: int) -> lsp.Range:
        line = self.line(file, row)
        return lsp.Range(*(lsp.Position(row, self._units(line[:column])) for column in (start, end)))

    def range(self, place: Place) -> lsp.Range:
        return self.span(place.file, place.line - 1, place.column - 1, place.end_column - 1)

    def location(self, place: Place) -> lsp.Location:
        return lsp.Location(self.uri(place.file), self.range(place))

    def range_of(self, source: Source, start: int, end: int) -> lsp.Range:
        return lsp.Range(*(self.range(source.place(at, at)).start for at in (start, end)))

    def site(self, document: lsp.TextDocumentIdentifier, position: lsp.Position) -> Site | None:
        line = self.line(file := self.file(document.uri), position.line)
        column = bisect_left(range(len(line)), position.character, key=lambda it: self._units(line[:it]))
        return self.packs.site(file, position.line, column)

    def changed(self, uri: str | None = None, text: str | None = None) -> None:
        if uri and text is None:
            self.packs.unsaved.pop(self.file(uri), None)
        elif uri and text is not None:
            self.packs.unsaved[self.file(uri)] = text.encode(errors="replace")
        self.packs.forget(files=uri is None)
        self.lines.cache_clear()
        self.cancel_check()
        self._checking = asyncio.get_running_loop().call_later(_SETTLING_SECONDS, self._publish)

    def cancel_check(self) -> None:
        if self._checking:
            self._checking.cancel()

    def _publish(self) -> None:
        by_file: dict[str, list[lsp.Diagnostic]] = defaultdict(list)
        for finding in self.packs.findings():
            by_file[finding.place.file].append(self.diagnostic(finding))
        for file in sorted({*by_file, *self._published, *self.packs.unsaved}):
            # With the version, an editor can tell findings that it has already typed past.
            version = self.workspace.get_text_document(uri := self.uri(file)).version
            self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, by_file.get(file, []), version))
        self._published = set(by_file)
        self._look_again_later()

    def _look_again_later(self) -> None:
        self._checking = asyncio.get_running_loop().call_later(_LOOK_AGAIN_SECONDS, self._look_again)

    def _look_again(self) -> None:
        if self.packs.is_stale():
            self.changed()
        else:
            self._look_again_later()

    def diagnostic(self, finding: Finding) -> lsp.Diagnostic:
        related = [lsp.DiagnosticRelatedInformation(self.location(it.place), it.message) for it in finding.related]
        return lsp.Diagnostic(
            range=self.range(finding.place),
            message="\n".join(filter(None, (finding.message, finding.help))),
            severity=_SEVERITIES[finding.severity],
            code=finding.code,
            source="packc",
            related_information=related or None,
        )

    def edit(self, edits: Iterable[tuple[str, lsp.TextEdit]]) -> lsp.WorkspaceEdit:
        changes = defaultdict(list)
        for file, edit in edits:
            changes[self.uri(file)].append(edit)
        return lsp.WorkspaceEdit(changes=dict(changes))


server = Server()


@server.feature(lsp.INITIALIZED)
def _start(_: lsp.InitializedParams) -> None:
    folders = [it.uri for it in server.workspace.folders.values()] or filter(None, [server.workspace.root_uri])
    server.packs.roots = {Path(server.file(uri)) for uri in folders}
    # An editor that offers to watch files tells of a change sooner than the server would find it.
    offers = server.client_capabilities.workspace
    if offers and offers.did_change_watched_files and offers.did_change_watched_files.dynamic_registration:
        options = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
        watching = lsp.Registration("packs", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(lsp.RegistrationParams([watching]))


@server.feature(lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def _change_folders(params: lsp.DidChangeWorkspaceFoldersParams) -> None:
    server.packs.roots -= {Path(server.file(it.uri)) for it in params.event.removed}
    server.packs.roots |= {Path(server.file(it.uri)) for it in params.event.added}


@server.feature(lsp.SHUTDOWN)
def _shut_down(_: None) -> None:
    # A check that was still to come would write to a closed pipe.
    server.cancel_check()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def _open(params: lsp.DidOpenTextDocumentParams) -> None:
    server.changed(params.text_document.uri, params.text_document.text)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _change(params: lsp.DidChangeTextDocumentParams) -> None:
    server.changed(uri := params.text_document.uri, server.workspace.get_text_document(uri).source)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _close(params: lsp.DidCloseTextDocumentParams) -> None:
    server.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def _save(_: lsp.DidSaveTextDocumentParams) -> None:
    server.changed()


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _change_on_disk(_: lsp.DidChangeWatchedFilesParams) -> None:
    server.changed()


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", " ", "{", "[", "("]))
def _complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if (site := server.site(params.text_document, params.position)) is None:
        return []
    cursor = site.cursor
    offers = {(it.word, it.sequel): it for it in (*fields.offers(site), *expressions.offers(site, cursor.typed))}
    typed = server.span(str(site.file), params.position.line, cursor.start, cursor.start + len(cursor.word))
    return [
        lsp.CompletionItem(
            label=word,
            kind=_KINDS.get(sequel, lsp.CompletionItemKind.Keyword),
            documentation=meaning or None,
            text_edit=lsp.TextEdit(typed, word if cursor.is_followed_by(sequel) else word + sequel),
        )
        for word, meaning, sequel in offers.values()
    ]


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    text = notes.hover(site) if (site := server.site(params.text_document, params.position)) else ""
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, text)) if text else None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
    site = server.site(params.text_document, params.position)
    return [*map(server.location, notes.definitions(site))] if site else []


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    # Other packs' files are read afresh, so their columns must be too.
    server.lines.cache_clear()
    site = server.site(params.text_document, params.position)
    found = server.packs.references(site, with_declarations=params.context.include_declaration) if site else []
    return [*map(server.location, found)]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.PrepareRenamePlaceholder | None:
    """Helix gives every rename to a server that answers this, and an editor's own word would stop at a dot."""
    site = server.site(params.text_document, params.position)
    if site is None or site.short_name is None:
        return None
    start, word = site.cursor.start, site.cursor.word
    span = server.span(str(site.file), params.position.line, start, start + len(word))
    return lsp.PrepareRenamePlaceholder(span, site.short_name)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    server.lines.cache_clear()
    file, site = server.file(params.text_document.uri), server.site(params.text_document, params.position)
    try:
        if site is None or site.full_name is None:
            raise RefusalError("there is no ID or name here to rename")
        splices = plan_rename(server.packs.scope(file), site.full_name, params.new_name, server.packs.unsaved).splices
    except RefusalError as refusal:
        raise JsonRpcInvalidParams(str(refusal)) from None
    edits = []
    for source, start, end, text in splices:
        # The source ends every line, where the editor's last one may be open.
        is_open = start == len(source.text) and not server.packs.ends_its_last_line(source.path)
        span = server.range_of(source, start - is_open, end - is_open)
        edits.append((source.path, lsp.TextEdit(span, "\n" * is_open + text)))
    return server.edit(edits)


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix]))
def _quick_fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    file, actions = server.file(params.text_document.uri), []
    for finding in server.packs.findings():
        row = finding.place.line - 1
        if finding.place.file == file and params.range.start.line <= row <= params.range.end.line:
            for title, start, end, text in fixes_for(finding, server.line(file, row)):
                edit = server.edit([(file, lsp.TextEdit(server.span(file, row, start, end), text))])
                actions.append(
                    lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, [server.diagnostic(finding)], edit=edit)
                )
    return actions


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    def symbols(table: object, kind: lsp.SymbolKind) -> list[lsp.DocumentSymbol]:
        found = []
        entries = [(key, table.values[name]) for name, key in table.keys.items()] if isinstance(table, Table) else []
        for key, body in entries:
            parts = [it for inner in _maps_named(field, body) for it in symbols(inner, lsp.SymbolKind.EnumMember)]
            whole = server.range_of(key.source, key.start, max(key.end, body.end))
            found.append(lsp.DocumentSymbol(key.text or "?", kind, whole, server.range(key.place), children=parts))
        return found

    file = server.file(params.text_document.uri)
    if (content := server.packs.content(file)) is None:
        return []
    field = content.game.outline_field
    return symbols(parse(file, "\n".join(server.lines(file)).encode()).root, lsp.SymbolKind.Object)


def _maps_named(field: str, node: Node) -> Iterator[Node]:
    """Yields the outermost values of that field, however deep they lie."""
    if isinstance(node, Table):
        for name, value in node.values.items():
            yield from [value] if name == field else _maps_named(field, value)
    elif isinstance(node, Items):
        yield from (found for item in node.items for found in _maps_named(field, item))
