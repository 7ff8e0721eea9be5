"""Writes a command's result to a file."""

from pathlib import Path

from packc.diagnostics.finding import RefusalError
from packc.files import write_atomically


def check_writable(output: Path, endings: tuple[str, ...]) -> None:
    """Before the work is done. A slip in a name must not cost a writer a file."""
    if output.suffix.lower() in (".yaml", ".yml") or (output.exists() and output.suffix.lower() not in endings):
        raise RefusalError(f"`{output}` is left as it is; choose a name that ends in `{endings[0]}`")
    if output.is_dir():
        raise RefusalError(f"`{output}` is a folder; give a file's name")
    make_folder_for(output)


def make_folder_for(output: Path) -> None:
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
    except OSError:
        raise RefusalError(f"`{output}` cannot be written, since no folder `{output.parent}` can be made") from None


def write(output: Path, content: bytes) -> None:
    try:
        write_atomically(output.resolve(), content)
    except OSError as error:
        raise RefusalError(f"`{output}` cannot be written: {(error.strerror or '').lower()}") from None
