from pathlib import Path
from typing import Annotated

import typer

from packc.cli.terminal import say
from packc.diagnostics.finding import RefusalError
from packc.files import write_atomically


def schema(output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for them.")]) -> None:
    """Write JSON Schemas for completion in an editor.

    Example: packc schema -o .schemas
    """
    from packc.emit.json_schema import schema_files

    files = schema_files()
    try:
        output.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            write_atomically(output / name, text.encode())
    except OSError as error:
        raise RefusalError(f"the folder `{output}` cannot be written: {(error.strerror or '').lower()}") from None
    say(f"Wrote {', '.join(files)} in {output}.")
