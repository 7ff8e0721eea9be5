"""Which of several packs with one `pack_id` counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from packc.read.disk import Disk, digest
from packc.read.folders import entries_of
from packc.read.names import is_skipped
from packc.read.parser import MAX_FILE_BYTES

if TYPE_CHECKING:
    from packc.link.packs import Pack


def without_outranked(disk: Disk, packs: Sequence["Pack"], default_game: str) -> list["Pack"]:
    """A folder outranks an archive, and a higher version a lower. Equals all stay, unless one is a mere copy."""
    namesakes = defaultdict(list)
    for pack in packs:
        namesakes[pack.manifest.game or default_game, pack.id].append(pack)
    kept = {pack.manifest_path for rivals in namesakes.values() for pack in _best(disk, rivals)}
    return [pack for pack in packs if pack.manifest_path in kept]


def _best(disk: Disk, rivals: list["Pack"]) -> list["Pack"]:
    rivals = [pack for pack in rivals if not pack.archive] or rivals
    # A broken manifest has no version to go by, and its findings must be told.
    if len(rivals) == 1 or any(pack.findings for pack in rivals):
        return rivals
    from packaging.version import Version

    highest = max(Version(pack.manifest.version) for pack in rivals)
    rivals = [pack for pack in rivals if Version(pack.manifest.version) == highest]
    if len(rivals) == 1 or not rivals[0].archive:
        return rivals
    return [*{tuple(_contents(disk, pack.folder, "tests")): pack for pack in rivals}.values()]


def _contents(disk: Disk, folder: Path, left_out: str = "") -> Iterator[object]:
    for name, is_folder, _ in entries_of(disk, folder):
        if is_skipped(name) or name == left_out:
            continue
        try:
            path = folder / name
            yield name, tuple(_contents(disk, path)) if is_folder else digest(disk.read(str(path), MAX_FILE_BYTES))
        except OSError:
            yield folder
