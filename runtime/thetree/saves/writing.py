"""Puts a save in its place so that, wherever the process dies, that place opens as the old save or the new one."""

import shutil
from contextlib import suppress
from pathlib import Path

from packschema.renaming import rename
from thetree.saves import disk, migrations
from thetree.saves.errors import SaveError
from thetree.saves.folder import (
    JOURNAL,
    MANIFEST,
    THUMBNAIL,
    WORLD,
    SaveFiles,
    backups_of,
    is_cut_off,
    is_litter,
    manifest_in,
    read_manifest,
    read_save,
    real_path,
    set_aside,
)
from thetree.saves.manifest import encode_manifest

BACKUP_GENERATIONS = 2

_UNFINISHED = "unfinished"


def check_replaceable(folder: Path, save_id: str) -> None:
    """Saving replaces the whole folder, so it must be new, empty, or a sound save of that game and nothing else."""
    try:
        folder = real_path(folder)
        if folder.exists():
            _require_only_a_save(folder)
        if (there := manifest_in(folder)) and there.save_id != save_id:
            raise SaveError(
                f"holds another game (seed {there.seed}, day {there.day}), and has been left as it is; "
                "choose another folder, or delete this one first",
                "occupied",
            )
        if backups_of(folder).is_symlink():
            raise SaveError(f"has a link in place of {backups_of(folder).name}, where its backups belong", "link")
        disk.require_writable(folder)
    except OSError as error:
        raise _refused(error, folder) from error


def write_save(folder: Path, files: SaveFiles, generations: int = BACKUP_GENERATIONS) -> None:
    """Writes a save. If that fails, the old one stands, and what was written is left among the backups."""
    check_replaceable(folder, files.manifest.save_id)
    folder = real_path(folder)
    contents = {WORLD: files.world, JOURNAL: files.journal, THUMBNAIL: files.thumbnail or b""}
    contents[MANIFEST] = encode_manifest(files.manifest)
    draft = backups_of(folder) / disk.unique(_UNFINISHED)
    try:
        _finish_last_time(folder, generations)
        disk.make_folder(draft)
        for name, content in contents.items():
            disk.write(draft / name, content)
        disk.sync_folder(draft)
        _verify(draft, files)
        _swap_in(draft, folder)
    except OSError as error:
        raise _refused(error, folder, sum(map(len, contents.values()))) from error
    # The game is safe by now, and the next save makes up for anything that goes wrong here.
    with suppress(OSError):
        _make_backup(folder, generations)
        backups_of(folder).rmdir()


def _refused(error: OSError, folder: Path, needed_bytes: int = 0) -> SaveError:
    found = disk.diagnose(error, folder, needed_bytes)
    return SaveError(f"cannot be saved to: {found}", found.cause.key, **found.cause.details)


def _require_only_a_save(folder: Path) -> None:
    entries = sorted(entry for entry in folder.iterdir() if not is_litter(entry))
    for entry in entries:
        if entry.name not in (MANIFEST, WORLD, THUMBNAIL, JOURNAL) or entry.is_dir():
            raise SaveError(
                f"holds {entry.name!r}, which is no part of a save; choose a new or empty folder", "occupied"
            )
    if entries:
        try:
            read_save(folder)
        except SaveError as error:
            raise SaveError(f"{error}. It has been left as it is; choose a new or empty folder", "occupied") from error
    if folder == Path.cwd():
        raise SaveError("is the current folder, and saving replaces the whole folder; save from outside it", "occupied")


def _finish_last_time(folder: Path, generations: int) -> None:
    if is_cut_off(folder):
        disk.move(set_aside(folder), folder)
    _make_backup(folder, generations)
    for unfinished in backups_of(folder).glob(f"{_UNFINISHED}-*"):
        _discard(unfinished)


def _verify(draft: Path, files: SaveFiles) -> None:
    try:
        if read_save(draft).manifest != files.manifest:
            raise SaveError(f"has another {MANIFEST}")
    except SaveError as error:
        raise SaveError(f"is unchanged, because the new save, read back from {draft}, {error}", "unsound") from error


def _swap_in(draft: Path, folder: Path) -> None:
    try:
        if folder.exists():
            disk.move(folder, set_aside(folder))
        disk.move(draft, folder)
    except BaseException:
        # Even if this fails too, a load finds the old save where it lies.
        with suppress(OSError):
            if is_cut_off(folder):
                disk.move(set_aside(folder), folder)
        raise


def _make_backup(folder: Path, generations: int) -> None:
    """The save that was set aside becomes backup 1. One of an older format is kept for good instead."""
    previous, backups = set_aside(folder), backups_of(folder)
    if not previous.exists():
        return
    if not (previous / MANIFEST).exists():
        _discard(previous)
        return
    with suppress(SaveError):
        if (format_version := read_manifest(previous).format_version) < migrations.current_format():
            disk.move(previous, backups / disk.unique(f"format-{format_version}"))
            return
    line = [previous, *(backups / str(number) for number in range(1, generations + 1))]
    gap = next((index for index, place in enumerate(line) if not place.exists()), None)
    if gap is None:
        _discard(line[gap := generations])
    for index in reversed(range(gap)):
        disk.move(line[index], line[index + 1])


def _discard(folder: Path) -> None:
    """Deletes a folder, renaming it first, so that nothing half deleted can be taken for a save."""
    doomed = rename(folder, folder.with_name(disk.unique(_UNFINISHED)))
    shutil.rmtree(doomed, ignore_errors=True)
