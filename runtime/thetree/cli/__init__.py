"""The `thetree` command. Only the module of the command that is run is imported."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from packschema.console import prepare_streams
from packschema.usage import PlainCommand

_COMMANDS = ("play", "run", "screenshot", "inspect", "bench")


def make_app(words: Sequence[str] = ()) -> typer.Typer:
    """The command line, with at least what these words need."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_root)
    for name in [it for it in _COMMANDS if it in words[:1]] or _COMMANDS:
        app.command(cls=PlainCommand)(getattr(import_module(f"thetree.cli.{name}"), name))
    return app


def _root(
    context: typer.Context, show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """Keep an inn on a world tree. With no command, the game opens in a window.

    Example: thetree play my.bundle --lang ja
    """
    if show_version:
        from importlib.metadata import version

        print(f"thetree {version('the-tree')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from thetree.cli.play import play

        play()


def main() -> None:
    # The modules and the bundle last as long as the process, so the collector has nothing to find until play begins.
    gc.disable()
    # We use no plugin of pydantic, which would search every installed package for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    prepare_streams()
    try:
        make_app(sys.argv[1:])()
    except Exception as error:
        _report_failure(error)
        sys.exit(1)
    finally:
        # Python collects once more as it exits.
        gc.freeze()


# CPython maps its stack of frames 16 KB at a time, and unmaps each piece on leaving it. Imports cross such an edge
# thousands of times, for a twelfth of a start. One large frame makes it map a piece that has room for all the rest.
main.__code__ = main.__code__.replace(co_stacksize=2**14)


def _report_failure(error: Exception) -> None:
    """A file that was accepted is not to blame: the game should have played it, or refused it."""
    import traceback

    from platformdirs import user_log_path

    from thetree.cli.options import tell
    from thetree.saves.errors import describe

    tell("error", f"the game cannot go on ({describe(error)})")
    tell("note", "this is a fault in the game; please report it")
    log = user_log_path("the-tree", appauthor=False) / "last-failure.log"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text("".join(traceback.format_exception(error)), encoding="utf-8", errors="replace")
        tell("note", f"the details are in {log}")
