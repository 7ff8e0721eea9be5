"""The `thetree` command."""

import gc
import sys
import traceback
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated

import typer
from platformdirs import user_log_path

from packschema.console import prepare_streams
from packschema.usage import PlainCommand
from thetree.cli.bench import bench
from thetree.cli.inspect import inspect
from thetree.cli.options import tell
from thetree.cli.play import play
from thetree.cli.run import run
from thetree.cli.screenshot import screenshot
from thetree.saves.errors import describe

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (play, run, screenshot, inspect, bench):
    app.command(cls=PlainCommand)(command)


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
    prepare_streams()
    # The modules last as long as the process, so the collector need not walk them while a bundle is read.
    gc.freeze()
    try:
        app()
    except Exception as error:
        _report_failure(error)
        sys.exit(1)
    finally:
        # Python collects once more as it exits.
        gc.freeze()


def _report_failure(error: Exception) -> None:
    """A file that was accepted is not to blame: the game should have played it, or refused it."""
    tell("error", f"the game cannot go on ({describe(error)})")
    tell("note", "this is a fault in the game; please report it")
    log = user_log_path("the-tree", appauthor=False) / "last-failure.log"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text("".join(traceback.format_exception(error)), encoding="utf-8", errors="replace")
        tell("note", f"the details are in {log}")
