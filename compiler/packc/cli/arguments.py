"""The arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH",
        show_default=False,
        help="A pack, a folder of packs, or a file in a pack. The default is the current folder.",
    ),
]
GameName = Annotated[str | None, typer.Option("--game", metavar="NAME", help="Which installed game it is for.")]
