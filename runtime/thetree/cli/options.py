"""The options that several commands share, and their refusals."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from packschema.pack_files import owning_pack
from thetree import bundles
from thetree.bundles import BUILT_IN_BUNDLE
from thetree.saves.errors import SaveError
from treeschema.bundle import Bundle, BundleError
from treeschema.scalars import ContentFilter


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False, help="How to report.")]
BundleArgument = Annotated[
    Path | None,
    typer.Argument(metavar="[BUNDLE]", help="A bundle from `packc build`.", show_default="the built-in game"),
]
LoadOption = Annotated[Path | None, typer.Option("--load", metavar="DIR", help="Go on from this save.")]
ReplayOption = Annotated[Path | None, typer.Option("--replay", metavar="FILE", help="Play this recording first.")]
RecordOption = Annotated[Path | None, typer.Option("--record", metavar="FILE", help="Write a replay of the game here.")]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", min=0, max=2**63 - 1, help="Decides a new game's luck.", show_default="1"),
]
DifficultyOption = Annotated[
    str | None, typer.Option("--difficulty", metavar="NAME", help="A new game's difficulty, such as easy or hard.")
]
ScenarioOption = Annotated[
    str | None, typer.Option("--scenario", metavar="NAME", help="A new game's scenario, such as sandbox.")
]
LanguageOption = Annotated[
    str | None, typer.Option("--lang", metavar="LANG", help="The language, such as en, ja or pt-BR.")
]
ContentFilterOption = Annotated[
    ContentFilter | None,
    typer.Option("--content-filter", case_sensitive=False, help="What becomes of rated content.", show_default="none"),
]

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Text from a pack or a save must not be able to drive the terminal."""
    return _CONTROL_CHARACTERS.sub("\ufffd", text)


def tell(kind: str, message: str) -> None:
    print(plain(f"{kind}: {message}"), file=sys.stderr)


def refuse(message: str) -> NoReturn:
    tell("error", message)
    raise typer.Exit(1)


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turns the failure of a save or a replay into a refusal that names it."""
    try:
        yield
    except SaveError as error:
        refuse(f"{path} {error}")


def keep_out_of_packs(path: Path) -> None:
    if pack := owning_pack(path):
        refuse(f"{path} is read as part of the pack {pack.name}; write it outside that folder")


def require_language(bundle: Bundle, language: str | None) -> None:
    if language and not bundles.nearest_language(language, bundle.languages):
        refuse(f"this game has no language {language!r}; it has {', '.join(bundle.languages)}")


def require_built_in() -> None:
    if not BUILT_IN_BUNDLE.exists():
        refuse("the built-in game has not been compiled; run `make bundle`")


@contextmanager
def refusing_bundle(path: Path | None) -> Iterator[None]:
    try:
        yield
    except BundleError as error:
        refuse(f"{path or 'the built-in game'} {error}")


def open_bundle(path: Path | None) -> Bundle:
    if path is None:
        require_built_in()
    if path and os.path.isdir(path):  # noqa: PTH112 - unlike `Path.is_dir`, it never raises
        refuse(f"{path} is a folder; `packc play` opens a pack, and `--load` opens a save")
    with refusing_bundle(path):
        return bundles.open_bundle(path or BUILT_IN_BUNDLE)
