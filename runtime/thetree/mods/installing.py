"""Puts mods in the folder and takes them out. No file of the player's is ever overwritten or deleted."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from thetree import bundles
from thetree.mods import cache, choice
from thetree.mods.compiler import ModError
from thetree.mods.library import ARCHIVE_ENDINGS, BrokenFile, Library, Mod, describe, mods_folder, reserved_reason, scan
from thetree.saves import disk


class Installed(NamedTuple):
    library: Library
    """The library as it now is."""
    mod: Mod
    """The copy. If it is not `library.mods[mod.id]`, a newer version is installed, and goes on playing."""
    replaced: Mod | None
    """The version that played until now, if this one has taken its place."""


def removed_folder() -> Path:
    return mods_folder().with_name("removed-mods")


def install(source: Path, stop: Event | None = None) -> Installed:
    """Copies an archive or a folder in, and switches it on with what it needs. Raises `ModError` if it is no mod."""
    (given,) = describe([source], stop)
    if isinstance(given, BrokenFile):
        raise ModError(given.reason)
    if any(it.pack_id == given.id for it in bundles.built_in_packs()):
        raise ModError(reserved_reason(given.id))
    before = scan(stop)
    playing = before.mods.get(given.id)
    if playing and playing.path and playing.fingerprint == given.fingerprint:
        place = playing.path
    else:
        with _writing(mods_folder()):
            place = _copy_in(source, given)
    library = scan(stop)
    copy = next((it for it in (*library.mods.values(), *library.superseded) if it.path == place), None)
    if copy is None:
        raise ModError(next((it.reason for it in library.broken if it.path == place), "its copy has gone"))
    choice.remember_as_on(choice.switch_on(library, choice.Choice(frozenset()), copy.id).on)
    is_new = playing and playing.path != place and library.mods[copy.id] is copy
    return Installed(library, copy, playing if is_new else None)


def remove(library: Library, target: Mod | BrokenFile) -> Path:
    """Moves a broken file, or every version of a mod, to the folder that it returns. Raises `ModError`."""
    older = [it for it in library.superseded if isinstance(target, Mod) and it.id == target.id]
    with _writing(removed_folder()):
        # The one that plays goes last, so that a failure never leaves an older one playing.
        for path in filter(None, (it.path for it in (*older, target))):
            _move(path, _free_place(removed_folder(), path.name))
    return removed_folder()


def _move(source: Path, target: Path) -> None:
    """`shutil.move` alone would take a virus scanner's refusal for another disk, and delete half of a folder."""
    try:
        disk.move(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(source, target)


def _copy_in(source: Path, mod: Mod) -> Path:
    """The copy is hidden until it is whole, from this game and from any other that is running."""
    if mods_folder().resolve().is_relative_to(source.resolve()):
        raise ModError("it holds the mods folder, so it cannot be copied there")
    is_folder, name = source.is_dir(), source.resolve().name
    if name.startswith((".", "~$")) or not (is_folder or name.lower().endswith(ARCHIVE_ENDINGS)):
        name = mod.id if is_folder else f"{mod.id}{ARCHIVE_ENDINGS[0]}"
    with TemporaryDirectory(prefix=".", dir=mods_folder()) as scratch:
        draft = Path(scratch, name)
        if is_folder:
            shutil.copytree(source, draft, symlinks=True, ignore=partial(_not_of_the_mod, source))
            os.utime(draft)
        else:
            shutil.copyfile(source, draft)
        disk.move(draft, place := _free_place(mods_folder(), name))
    return place


def _not_of_the_mod(mod: Path, folder: str, names: list[str]) -> list[str]:
    paths = (Path(folder, name) for name in names)
    return [it.name for it in paths if it.name in cache.TOOL_FOLDERS or not (it.is_dir() or cache.may_count(it, mod))]


def _free_place(folder: Path, name: str) -> Path:
    names = (name if number == 1 else f"{Path(name).stem} ({number}){Path(name).suffix}" for number in count(1))
    return next(folder / it for it in names if not os.path.lexists(folder / it))


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        disk.make_folder(folder)
        yield
    except OSError as error:
        raise ModError(f"{folder} cannot be written: {disk.explain(error, folder)}") from error
