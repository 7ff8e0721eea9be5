"""What the editor has open, and what the compiler makes of it. It speaks in files, lines and characters."""

from contextlib import suppress
from pathlib import Path

from packc.analysis.content import Content
from packc.cache import Cache
from packc.diagnostics.finding import Finding, Place, sorted_unique
from packc.edit.rename import mentions_of
from packc.lsp.changes import ChangeDetector, ReadFiles, SparingDisk
from packc.lsp.cursor import closers, cursor_at
from packc.lsp.local_names import declared_at, used_at
from packc.lsp.notes import set_at
from packc.lsp.scope import manifest_of, with_dependents
from packc.lsp.site import Local, Site
from packc.pipeline import Compilation, compile_packs
from packc.read.characters import decode
from packc.read.disk import Disk, Observation
from packc.read.parser import MAX_FILE_BYTES, parse


class Workspace:
    def __init__(self) -> None:
        self.unsaved: dict[str, bytes] = {}
        self.roots: set[Path] = set()
        """The editor's folders."""
        self._caches: dict[Path, Cache] = {}
        self._compiled: dict[Path, Compilation] = {}
        self._readable: dict[Path, Content] = {}
        self._mended: dict[str, bytes] = {}
        """The file that is being typed, made readable. Findings never come from it."""
        self._checked: list[Path] = []
        self._observed: dict[Path, tuple[Observation, ...]] = {}
        self._detector = ChangeDetector()
        self._read_files: ReadFiles = {}

    def forget(self, *, files: bool = False) -> None:
        """Something has changed: an open document, or else `files` on the disk."""
        if files:
            self._read_files.clear()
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
        self._checked = self._open_packs()
        return sorted_unique(finding for manifest in self._checked for finding in self._compile(manifest).findings)

    def is_stale(self) -> bool:
        """Says whether the last findings rest on a file or a folder that has changed since."""
        observations = (it for manifest in self._checked for it in self._observed.get(manifest, ()))
        return self._checked != self._open_packs() or self._detector.any_changed(Disk(self.unsaved), observations)

    def _open_packs(self) -> list[Path]:
        return sorted({manifest for file in self.unsaved if (manifest := manifest_of(Path(file)))})

    def _compile(self, manifest: Path) -> Compilation:
        if manifest not in self._compiled:
            self._compiled[manifest] = self._read(manifest, disk := SparingDisk(dict(self.unsaved), self._read_files))
            self._observed[manifest] = disk.observations
        return self._compiled[manifest]

    def _read(self, manifest: Path, disk: Disk) -> Compilation:
        done = compile_packs([manifest], disk, self._caches.setdefault(manifest, Cache(keeps_objects=True)))
        if not done.content.library.unread_ids or manifest not in self._readable:
            self._readable[manifest] = done.content
        return done

    def content(self, file: str) -> Content | None:
        """The content as it last was when every file could be read, so that a half-typed line hides no ID."""
        if (manifest := manifest_of(Path(file))) is None:
            return None
        self._compile(manifest)
        return self._readable[manifest]

    def site(self, file: str, row: int, column: int) -> Site | None:
        if (manifest := manifest_of(Path(file))) is None:
            return None
        lines, (draft, findings) = self.lines(file), self._compile(manifest)
        if any(it.code == "yaml-syntax" and it.place.file == file for it in findings):
            self._mended = _mended(file, lines, min(row, len(lines) - 1))
            draft = self._read(manifest, Disk(self.unsaved | self._mended)).content if self._mended else draft
        return Site(self._readable[manifest], draft, Path(file), cursor_at(lines, row, column))

    def scope(self, file: str) -> list[Path]:
        """The packs that references and a rename cover."""
        manifest = manifest_of(Path(file))
        return with_dependents(Disk(self.unsaved), manifest, self.roots) if manifest else []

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
