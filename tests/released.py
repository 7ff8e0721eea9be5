"""The files that each release wrote. Never regenerate them: they stand for what players and writers have."""

import lzma
import tarfile
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
FIRST_RELEASE = FIXTURES / "release_0.1.0"


def unpack_bundle(folder):
    """The first release's built-in game, as a file."""
    path = folder / "released.bundle"
    path.write_bytes(lzma.decompress((FIRST_RELEASE / "builtin.bundle.xz").read_bytes()))
    return path


def unpack_packs(folder, *names):
    """Some of the packs that the first release shipped. They are archived so that `packc` does not find them here."""
    with tarfile.open(FIRST_RELEASE / "packs.tar.xz") as archive:
        wanted = [it for it in archive if it.name.partition("/")[0] in names]
        archive.extractall(folder, wanted, filter="data")
    return [folder / name for name in names]
