"""What the editor has open, and what the compiler makes of it. It speaks in files, lines and characters."""

from contextlib import suppress
from pathlib import Path

from packc.analysis.content import Content
from packc.cache import Cache
from packc.diagnostics.finding import Finding, Place, RefusalError, sorted_unique
from packc.edit.rename import mentions_of
from packc.game import Game
from packc.lsp.cursor import closers, cursor_at
from packc.lsp.local_names import declared_at, used_at
from packc.lsp.notes import set_at
from packc.lsp.site import Local, Site
from packc.pipeline import Compilation, compile_packs
from packc.read.characters import decode
from packc.read.discovery import find_manifests
from packc.read.disk import Disk
from packc.read.parser import MAX_FILE_BYTES, parse


class Workspace:
    def __init__(self) -> None:
        self.unsaved: dict[str, bytes] = {}
        self.roots: list[Path] = []
        """The editor's folders."""
        self._caches: dict[Path, Cache] = {}
        self._compiled: dict[Path, Compilation] = {}
        self._readable: dict[Path, Content] = {}
        self._mended: dict[str, bytes] = {}
        """The file that is being typed, made readable. Findings never come from it."""

    def forget(self) -> None:
        """Something has changed."""
        self._compiled.clear()
        self._mended = {}

    def lines(self, file: str) -> list[str]:
        with suppress(OSError):
            return decode(file, Disk(self.unsaved).read(file, MAX_FILE_BYTES), "")[0].text.split("\n")
        return [""]

    def ends_its_last_line(self, file: str) -> bool:
        return Disk(self.unsaved).read(file, MAX_FILE_BYTES).rstrip(b"\0").endswith((b"\n", b"\r"))

    def findings(self) -> list[Finding]:
        """The findings of each pack that has a file open, alone with its dependencies."""
        packs = sorted({manifest for file in self.unsaved if (manifest := self._manifest(file))})
        return sorted_unique(finding for manifest in packs for finding in self._compile(manifest).findings)

    def _manifest(self, file: str) -> Path | None:
        with suppress(RefusalError):
            return find_manifests(Disk(), [Path(file)])[0]
        return None

    def _compile(self, manifest: Path) -> Compilation:
        if manifest not in self._compiled:
            self._compiled[manifest] = self._read(manifest, dict(self.unsaved))
        return self._compiled[manifest]

    def _read(self, manifest: Path, texts: dict[str, bytes]) -> Compilation:
        done = compile_packs([manifest], Disk(texts), self._caches.setdefault(manifest, Cache(keeps_objects=True)))
        if not done.content.library.unread_ids or manifest not in self._readable:
            self._readable[manifest] = done.content
        return done

    def content(self, file: str) -> Content | None:
        """The content as it last was when every file could be read, so that a half-typed line hides no ID."""
        if (manifest := self._manifest(file)) is None:
            return None
        self._compile(manifest)
        return self._readable[manifest]

    def game(self, file: str) -> Game:
        return content.game if (content := self.content(file)) else Game()

    def site(self, file: str, row: int, column: int) -> Site | None:
        if (manifest := self._manifest(file)) is None:
            return None
        lines, (draft, findings) = self.lines(file), self._compile(manifest)
        if any(it.code == "yaml-syntax" and it.place.file == file for it in findings):
            self._mended = _mended(file, lines, min(row, len(lines) - 1))
            draft = self._read(manifest, self.unsaved | self._mended).content if self._mended else draft
        return Site(self._readable[manifest], draft, Path(file), cursor_at(lines, row, column))

    def scope(self, file: str) -> list[Path]:
        """The file's pack, and those in the editor's folders that depend on it."""
        content, manifest = self.content(file), self._manifest(file)
        if not content or not manifest:
            return []
        found = {manifest}
        for root in self.roots:
            with suppress(RefusalError):
                for other in find_manifests(Disk(), [root], archives=False):
                    pack_set = self._compile(other).content.pack_set
                    packs = [*pack_set.packs.values()] if pack_set.game is content.game else []
                    named = {name for pack in packs for name in pack.manifest.optional_dependencies}
                    is_user = any(it.manifest_path == manifest for it in packs) or named & content.library.given
                    found.update([other] if is_user else [])
        return sorted(found)

    def references(self, site: Site, *, with_declarations: bool) -> list[Place]:
        """The places that declare or set a name come first."""
        if (symbol := site.symbol) is None:
            return []
        content = compile_packs(self.scope(str(site.file)), Disk(self.unsaved | self._mended)).content
        if isinstance(symbol, Local):
            return declared_at(site, symbol) * with_declarations + used_at(site, content, symbol)
        setters = {(it.file, it.line) for it in set_at(content, symbol)}
        found = mentions_of(content, symbol, [*content.pack_set.packs.values()])
        places = [it.place for it in found if with_declarations or it.path != (symbol,)]
        return sorted(places, key=lambda it: (it.file, it.line) not in setters)


def _mended(file: str, lines: list[str], row: int) -> dict[str, bytes]:
    """Makes the file readable, if closing what a line leaves open does that, or else leaving the line out."""
    for line in (lines[row] + closers(lines, row), ""):
        text = "\n".join([*lines[:row], line, *lines[row + 1 :]]).encode()
        if parse(file, text).root:
            return {file: text}
    return {}
