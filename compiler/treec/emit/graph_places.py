"""Where definitions are written, in terms that tell nothing of the writer's disk outside the packs."""

import os
from pathlib import Path
from typing import NamedTuple

from packc.diagnostics.finding import Place
from packc.link.packs import Pack
from packc.read.nodes import NodePath
from treec.analysis.content import Content


class PlaceInPack(NamedTuple):
    pack_id: str
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.pack_id}/{self.file}:{self.line}"


class Places:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._packs = {pack.folder: name for name, pack in content.pack_set.packs.items()}
        self._files: dict[str, tuple[str, str]] = {}

    def of(self, key: str) -> list[PlaceInPack]:
        """Returns where it is defined, and then each template, override and patch that has a hand in it."""
        linker = self._content.linker
        places = [self._content.place(key), *(it.key.place for it in linker.entries(key))]
        return [*map(self._in_pack, dict.fromkeys(places))]

    def of_part(self, key: str, path: NodePath) -> PlaceInPack:
        return self._in_pack(self._content.place(key, path, key=True))

    def _in_pack(self, place: Place) -> PlaceInPack:
        if place.file not in self._files:
            folder = next(it for it in Path(place.file).parents if it in self._packs)
            self._files[place.file] = self._packs[folder], Path(place.file).relative_to(folder).as_posix()
        return PlaceInPack(*self._files[place.file], place.line)


def why_not_editable(content: Content, pack: Pack) -> str:
    if pack.archive:
        return f"in {pack.archive.name}"
    is_built_in = pack.id not in content.library.given and pack.folder.is_relative_to(content.game.packs)
    return "built in" if is_built_in else ""


def way_to(folder: Path, page_folder: Path) -> str | None:
    """Returns the relative path from a page to a pack, unless it would name folders outside the working one."""
    shared = next((it for it in (page_folder, *page_folder.parents) if folder.is_relative_to(it)), None)
    if shared is None or (shared in Path.home().parents and folder.is_relative_to(Path.home())):
        return None
    is_near = shared in (folder, folder.parent) or shared.is_relative_to(Path.cwd())
    return Path(os.path.relpath(folder, page_folder)).as_posix() if is_near else None
