"""The `packc` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)
Paths = Annotated[list[Path] | None, typer.Argument()]


def _bundle(paths: list[Path] | None) -> bytes:
    from packc.api import BuildError, build_bundle

    try:
        return build_bundle(paths or [Path()])
    except BuildError as error:
        sys.exit(str(error))


@app.command()
def validate(paths: Paths = None) -> None:
    _bundle(paths)


@app.command()
def build(output: Annotated[Path, typer.Option("-o")], paths: Paths = None) -> None:
    from packc.files import write_atomically

    write_atomically(output, _bundle(paths))


@app.command()
def play(paths: Paths = None) -> None:
    from packschema.bundle import decode_bundle
    from thetree.cli.play import play_bundle

    play_bundle(decode_bundle(_bundle(paths)))


def main() -> None:
    app()
