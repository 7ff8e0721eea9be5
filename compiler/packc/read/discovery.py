"""Finds the packs that paths stand for, in folders and in archives."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from packc.diagnostics.finding import Finding, Place, RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import code
from packc.read.disk import Disk
from packc.read.folders import entries_of, is_environment, manifest_name
from packc.read.names import archive_of, is_archive_name, is_misnamed_manifest, is_skipped
from packschema.pack_files import MANIFEST_NAMES

_SKIP_FILE = ".packc-skip"
"""A folder that holds it is searched for packs only if it is named."""


def find_manifests(
    disk: Disk, paths: Sequence[Path], skipped: list[Finding] | None = None, *, archives: bool = True
) -> list[Path]:
    """The manifest of each pack that the paths stand for. What only looks like a pack is added to `skipped`."""
    found: set[Path] = set()
    for path in paths:
        if (archive := archive_of(str(path.absolute()))) and (error := _fault_of(disk, Path(archive))):
            raise _refusal(Path(archive), error)
        real = disk.resolve(str(path.absolute()))
        if real is None:
            raise RefusalError(f"there is no file or folder `{path}`")
        # A link to an archive may lead to a file that is not named like one.
        top = path.absolute() if archive and not archive_of(real) else Path(real)
        search = _Search(disk, archives=archives)
        above = [it for it in top.parents if not archive or archive_of(str(it))]
        around = list(search.below(top)) or list(manifests_in(disk, above, first_only=True))
        if not around:
            raise _no_pack(top, search.skipped)
        found.update(around)
        if skipped is not None:
            skipped += search.skipped
    return sorted(found)


def _fault_of(disk: Disk, archive: Path) -> OSError | None:
    try:
        disk.list(str(archive))
    except OSError as error:
        return error
    return None


def _reason(error: OSError) -> str:
    from packc.read.archives import ArchiveError

    said = error.strerror or "no reason given"
    return said if isinstance(error, ArchiveError) else f"cannot be read: {said.lower()}"


def _refusal(archive: Path, error: OSError) -> RefusalError:
    return RefusalError(f"`{shown_path(str(archive))}` {_reason(error)}")


def _no_pack(path: Path, skipped: Sequence[Finding]) -> RefusalError:
    hint = "".join(f". `{shown_path(it.place.file)}`: {it.message}" for it in skipped[:1])
    what = "a pack is a folder that holds a `pack.yaml`, or a `.pack` or `.zip` of one"
    return RefusalError(f"there is no pack in or around `{shown_path(str(path))}`; {what}{hint}")


class _Search:
    def __init__(self, disk: Disk, *, archives: bool = True) -> None:
        self._disk, self._archives = disk, archives
        self.skipped: list[Finding] = []

    def below(self, top: Path) -> Iterator[Path]:
        disk = self._disk
        archive = archive_of(str(top))
        waiting = [(top, False)]
        while waiting:
            folder, in_pack = waiting.pop()
            entries = entries_of(disk, folder)
            is_named = folder == top or str(folder.parent) == archive
            if not is_named and any(entry.name == _SKIP_FILE for entry in entries):
                continue
            if name := manifest_name(entries):
                in_pack = True
                yield folder / name
            elif is_environment(entries):
                continue
            entries = [entry for entry in entries if not is_skipped(entry.name)]
            waiting += [(folder / it.name, in_pack) for it in entries if it.is_folder and not it.is_link]
            # Inside a pack a link is a stranger's, and an archive is an old release or a backup.
            if in_pack:
                continue
            links = [folder / it.name for it in entries if it.is_folder and it.is_link]
            if links and not any(manifests_in(disk, top.parents, first_only=True)):
                yield from manifests_in(disk, links)
            for name in (it.name for it in entries if not it.is_folder):
                if is_misnamed_manifest(name) and not self._is_in_a_pack(top):
                    message = f"this folder is not read as a pack, since the file here is called {code(name)}"
                    self._skip(folder / name, message, "name it `pack.yaml`; your file manager may hide the ending")
                elif is_archive_name(name) and self._archives and not archive and not self._is_in_a_pack(top):
                    yield from self.inside(folder / name)

    def _is_in_a_pack(self, path: Path) -> bool:
        """It lists no folder, since a cached run would then be dropped at any change in, say, the home folder."""
        return any(self._disk.resolve(str(folder / name)) for folder in path.parents for name in MANIFEST_NAMES)

    def inside(self, archive: Path) -> Iterator[Path]:
        from packc.read.archives import ArchiveError, NotAPackError

        real = self._disk.resolve(str(archive))
        error = _fault_of(self._disk, archive)
        if error is None:
            yield from self.below(Path(real) if real and archive_of(real) else archive)
        elif isinstance(error, ArchiveError) and not isinstance(error, NotAPackError):
            raise _refusal(archive, error)
        elif not isinstance(error, NotAPackError) or error.looks_like_one:
            self._skip(archive, f"this file is left out, since it {_reason(error)}")

    def _skip(self, path: Path, message: str, help: str | None = None) -> None:
        self.skipped.append(Finding("skipped-pack", message, Place(str(path)), help, severity="warning"))


def manifests_in(disk: Disk, folders: Sequence[Path], *, first_only: bool = False) -> Iterator[Path]:
    for folder in folders:
        if name := manifest_name(entries_of(disk, folder)):
            yield Path(disk.resolve(str(folder)) or folder) / name
            if first_only:
                return


def manifests_beside(disk: Disk, parent: Path) -> list[Path]:
    """The manifests of the packs that are folders directly inside a folder."""
    folders = [parent / e.name for e in entries_of(disk, parent) if e.is_folder and not is_skipped(e.name)]
    return list(manifests_in(disk, folders))


def manifests_archived_in(disk: Disk, parent: Path) -> list[Path]:
    """The manifests in the sound archives directly inside a folder."""
    found: list[Path] = []
    for name, is_folder, _ in () if archive_of(str(parent)) else entries_of(disk, parent):
        if is_archive_name(name) and not is_folder and not is_skipped(name):
            with suppress(RefusalError):
                found += _Search(disk).inside(parent / name)
    return found
