"""The parser of `packc`. Each command's module imports what it needs when it runs, so that the others start quickly."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import getdoc
from typing import Annotated

import typer

from packc.game import Wording
from packschema.usage import PlainCommand

_COMMANDS = (
    "new",
    "validate",
    "build",
    "package",
    "show",
    "explain",
    "rename",
    "locale",
    "sheet",
    "schema",
    "lsp",
    "query",
)


def make_app(words: Sequence[str] = ()) -> typer.Typer:
    """The command line, with at least what these words need. Finding the games would slow an unchanged `validate`."""
    name = words[0] if words and "--help" not in words else None
    own = {it: getattr(import_module(f"packc.cli.{it}"), it) for it in ([name] if name in _COMMANDS else _COMMANDS)}
    commands: dict[str, Callable[..., None]] = {}
    wording = Wording()
    if name not in own and name != "--version":
        from packc.plugins import installed

        for game in installed():
            wording = game.wording if game.name == installed().default else wording
            commands |= {it.__name__: it for it in game.commands if it.__name__ not in commands}
            if name in commands:
                break
    app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(help=(getdoc(_options) or "").format_map(wording._asdict()))(_options)
    for title, command in (commands | own).items():
        if title in own and (inner := getattr(sys.modules[command.__module__], "SUBCOMMANDS", None)):
            group = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
            app.add_typer(group, name=title, help=(getdoc(command) or "").format_map(wording._asdict()))
            for word, each in inner.items():
                group.command(word, cls=PlainCommand, help=(getdoc(each) or "").format_map(wording._asdict()))(each)
            continue
        help = (getdoc(command) or "").format_map(wording._asdict()) if title in own else None
        app.command(cls=PlainCommand, help=help)(command)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from packc.plugins import DISTRIBUTION

        print(f"packc {version(DISTRIBUTION)}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Check and build content packs for {title}.

    Example: packc validate {pack}
    """
