"""What the editor has open, and what the compiler makes of it. It speaks in files, lines and characters."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from packc.analysis.content import Content
from packc.analysis.mentions import Mention, symbols_in
from packc.cache import Cache
from packc.diagnostics.finding import Finding, Place, RefusalError, sorted_unique
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import dotted
from packc.edit.rename import mentions_of, symbols_of
from packc.emit.show import show
from packc.game import Game
from packc.link.paths import members, shapes_at
from packc.lsp import fields
from packc.lsp.cursor import Cursor, cursor_at
from packc.pipeline import Compilation, compile_packs
from packc.read.characters import decode
from packc.read.disk import Disk
from packc.read.folders import find_manifests
from packc.read.parser import MAX_FILE_BYTES
from packschema.kinds import kind_of

_MOST_SETTERS = 8


class Workspace:
    def __init__(self) -> None:
        self.unsaved: dict[str, bytes] = {}
        self.roots: list[Path] = []
        """The editor's folders."""
        self._caches: dict[Path, Cache] = {}
        self._compiled: dict[Path, Compilation] = {}
        self._readable: dict[Path, Content] = {}

    def forget(self) -> None:
        """Something has changed."""
        self._compiled.clear()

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
            cache = self._caches.setdefault(manifest, Cache(keeps_objects=True))
            done = self._compiled[manifest] = compile_packs([manifest], Disk(dict(self.unsaved)), cache)
            if not done.content.library.unread_ids or manifest not in self._readable:
                self._readable[manifest] = done.content
        return self._compiled[manifest]

    def content(self, file: str) -> Content | None:
        """The content as it last was when every file could be read, so that a half-typed line hides no ID."""
        if (manifest := self._manifest(file)) is None:
            return None
        self._compile(manifest)
        return self._readable[manifest]

    def game(self, file: str) -> Game:
        return content.game if (content := self.content(file)) else Game()

    def cursor(self, file: str, row: int, column: int) -> Cursor:
        return cursor_at(self.lines(file), row, column)

    def symbol(self, file: str, cursor: Cursor) -> str | None:
        """The ID or name under the cursor. A translation's key stands for its ID."""
        content, word = self.content(file), cursor.word
        path = (*cursor.path, word) if cursor.is_key else cursor.path
        if content is None:
            return None
        known, marked = symbols_of(content), symbols_in(content.library, Path(file), path, word, is_key=cursor.is_key)
        stems = [word.rsplit(".", cut)[0] for cut in range(1, word.count("."))] if cursor.is_key else []
        is_translation = Path(file).parent.name.lower() == "locales"
        candidates = [*(it for it, _ in marked), word, *stems * is_translation]
        return next((it for it in candidates if it in known), None)

    def scope(self, file: str) -> list[Path]:
        """The file's pack, and those in the editor's folders that depend on it."""
        content, manifest = self.content(file), self._manifest(file)
        if not content or not manifest:
            return []
        found = {manifest}
        for root in self.roots:
            with suppress(RefusalError):
                for other in find_manifests(Disk(), [root]):
                    pack_set = self._compile(other).content.pack_set
                    packs = [*pack_set.packs.values()] if pack_set.game is content.game else []
                    named = {name for pack in packs for name in pack.manifest.optional_dependencies}
                    is_user = any(it.manifest_path == manifest for it in packs) or named & content.library.given
                    found.update([other] if is_user else [])
        return sorted(found)

    def mentions(self, file: str, symbol: str) -> list[Mention]:
        """The mentions that set a name come first."""
        content = compile_packs(self.scope(file), Disk(self.unsaved)).content
        setters = {(it.file, it.line) for it in _setters(content, symbol)}
        found = mentions_of(content, symbol, [*content.pack_set.packs.values()])
        return sorted(found, key=lambda it: (it.place.file, it.place.line) not in setters)

    def definitions(self, file: str, symbol: str) -> list[Place]:
        """A name is defined at the places that set it."""
        if (content := self.content(file)) is None:
            return []
        if entry := content.library.definitions.get(symbol) or content.library.inactive.get(symbol):
            return [entry.key.place]
        return _setters(content, symbol)

    def hover(self, file: str, cursor: Cursor) -> str:
        """Plain text, so that a pack's words stay words."""
        return "\n\n".join(self._notes(content, file, cursor)) if (content := self.content(file)) else ""

    def _notes(self, content: Content, file: str, cursor: Cursor) -> Iterator[str]:
        if symbol := self.symbol(file, cursor):
            places = [f"{shown_path(it.file)}:{it.line}" for it in self.definitions(file, symbol)[:_MOST_SETTERS]]
            if kind_of(symbol) in content.game.schema.name_spaces:
                yield f"A {kind_of(symbol)}, set at {', '.join(places)}" if places else "Nothing sets it."
            else:
                named = show(content, symbol).definition if symbol in content.facts else {}
                title = next(filter(None, map(named.get, content.game.title_fields)), symbol)
                yield f"{title}\nDefined at {places[0]}"
        path = (*cursor.path, cursor.word) if cursor.is_key else cursor.path
        for shape in shapes_at(content.library, Path(file), path[:-1]) if path else ():
            if member := members(shape).get(str(path[-1])):
                yield fields.meaning(member)
        if path and path[0] in content.facts and (writes := show(content, str(path[0])).sources.get(dotted(path[1:]))):
            yield "Set by " + ", then by ".join(f"{it.pack} at {it.file}:{it.line}" for it in writes)


def _setters(content: Content, symbol: str) -> list[Place]:
    space, _, name = symbol.partition(".")
    uses = ((key, use) for key, facts in content.in_game.items() for use in facts.names)
    return [content.place(key, it.path) for key, it in uses if (it.space, it.value, it.role) == (space, name, "sets")]
