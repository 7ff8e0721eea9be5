"""Writes a command's result to a file. A slip in a name must not cost a writer a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.files import write_atomically
from packschema.pack_files import YAML_ENDINGS, owning_pack


@contextmanager
def destination(output: Path) -> Iterator[Path]:
    """The file that the name leads to, which is the one to judge. It is never a pack's source."""
    real = Path(os.path.realpath(output))
    try:
        if pack := owning_pack(real):
            what = "is" if real == output.absolute() else f"leads to `{shown_path(str(real))}`, which is"
            raise RefusalError(
                f"`{output}` {what} read as part of the pack `{pack.name}`; write it outside that folder"
            )
        yield real
    except OSError as error:
        raise RefusalError(f"`{output}` cannot be written: {(error.strerror or '').lower()}") from None


def check_writable(output: Path, endings: tuple[str, ...]) -> None:
    """A command calls this before it does its work."""
    with destination(output) as real:
        if real.suffix.lower() in YAML_ENDINGS or (real.exists() and real.suffix.lower() not in endings):
            what = f"a link to `{shown_path(str(real))}`, which is " if output.is_symlink() else ""
            raise RefusalError(f"`{output}` is {what}left as it is; choose a name that ends in `{endings[0]}`")
        if real.is_dir():
            raise RefusalError(f"`{output}` is a folder; give a file's name")
    make_folder_for(output)


def make_folder_for(output: Path) -> None:
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
    except OSError:
        raise RefusalError(f"`{output}` cannot be written, since no folder `{output.parent}` can be made") from None


def write(output: Path, content: bytes) -> None:
    """It replaces the file and never writes into it, so a hard link to it keeps what it held."""
    with destination(output) as real:
        output.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(real, content)
