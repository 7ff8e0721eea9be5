from pathlib import Path
from typing import Annotated

import typer

from packc.cli.output import check_writable, write
from packc.cli.terminal import say


def schema(output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for them.")]) -> None:
    """Write JSON Schemas for completion in an editor.

    Example: packc schema -o .schemas
    """
    from packc.emit.json_schema import schema_files

    files = schema_files()
    for name in files:
        check_writable(output / name, (".json",))
    for name, text in files.items():
        write(output / name, text.encode())
    say(f"Wrote {', '.join(files)} in {output}.")
