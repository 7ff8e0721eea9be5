"""The `thetree` command."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from thetree.cli.bench import bench
from thetree.cli.play import play
from thetree.cli.run import run
from thetree.cli.screenshot import screenshot

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (play, run, screenshot, bench):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context, show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """Keep an inn on a world tree. With no command, the game opens in a window.

    Example: thetree play my.bundle --lang ja
    """
    if show_version:
        print(f"thetree {version('the-tree')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app()
