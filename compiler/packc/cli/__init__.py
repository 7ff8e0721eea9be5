"""The `packc` command. Each command's module imports what it needs when it runs, so that the others start quickly."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from packc.cli import build, explain, locale, lsp, new, rename, schema, show, validate
from packc.cli.terminal import say
from packc.diagnostics.finding import RefusalError
from treec.cli import balance, diff, explore, graph, play, reach, test

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
_MAKING = (new, validate, build, play, show, explain, graph, rename, locale, schema, lsp)
for module in (*_MAKING, test, explore, reach, diff, balance):
    app.command()(getattr(module, module.__name__.rpartition(".")[2]))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"packc {version('the-tree')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Check and build content packs for The Tree.

    Example: packc validate harvest_fair
    """


def main() -> None:
    # A compilation keeps nearly all that it allocates, so the collector would only walk it again and again.
    gc.disable()
    # We use no plugin of pydantic, which would search every installed package for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe has no say in its encoding, and pre-commit, CI logs and editors all read UTF-8.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app()
    except RefusalError as refusal:
        say(f"packc: {refusal}")
        sys.exit(1)
    except OSError as error:
        # Such as a full disk behind the output, or a current folder that has been deleted.
        say(f"packc: the system refused to go on: {(error.strerror or 'no reason given').lower()}")
        sys.exit(1)
    finally:
        # Python collects once more as it exits, even with the collector off.
        gc.freeze()
