"""The files that each release wrote. Never regenerate them: they stand for what players and writers have."""

import lzma
import tarfile
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
FIRST_RELEASE = FIXTURES / "release_0.1.0"
RELEASES = sorted(FIXTURES.glob("release_*"))


def unpack_bundle(folder, release=FIRST_RELEASE):
    """The game that its saves were played on, as a file."""
    path = folder / "released.bundle"
    path.write_bytes(lzma.decompress((release / "builtin.bundle.xz").read_bytes()))
    return path


def pack_names(release):
    """The packs that it shipped, and any package that it made."""
    with tarfile.open(release / "packs.tar.xz") as archive:
        return sorted({name.partition("/")[0] for name in archive.getnames()})


def unpack_packs(folder, *names, release=FIRST_RELEASE):
    """They are archived so that `packc` does not find them here."""
    with tarfile.open(release / "packs.tar.xz") as archive:
        wanted = [it for it in archive if it.name.partition("/")[0] in names]
        archive.extractall(folder, wanted, filter="data")
    return [folder / name for name in names]
