from pathlib import Path
from typing import Annotated

import typer

from packc.cli.arguments import GameName
from packc.cli.terminal import say
from packc.diagnostics.finding import RefusalError
from packschema.console import quoted


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    pack_id: Annotated[str | None, typer.Option("--id", metavar="NAME", help="The default is the folder's.")] = None,
    game_name: GameName = None,
) -> None:
    """Start a pack.

    It has {starter}, editor settings and a pre-commit configuration.

    Example: packc new my_pack
    """
    import re

    from packc.edit.splices import write_all
    from packc.edit.starter import starter_files
    from packc.link.validation import snake_case
    from packc.plugins import installed
    from packschema.scalars import NAME_PATTERN

    game = installed().get(game_name)
    name = pack_id or snake_case(folder.resolve().name)
    if name == game.base_pack or not re.fullmatch(NAME_PATTERN, name):
        raise RefusalError(f"a pack cannot be called `{name or folder.name}`; give it a name such as `--id my_pack`")
    if folder.exists() and (not folder.is_dir() or any(not it.name.startswith(".") for it in folder.iterdir())):
        raise RefusalError(f"`{folder}` is not an empty folder, so it is left as it is")
    files = {folder / path: text for path, text in starter_files(game, name).items()}
    # A repository's own hook or editor settings stay.
    write_all({str(path): text.encode() for path, text in files.items() if not path.exists()})
    say(f"Started the pack `{name}`. {game.wording.next_step.format(folder=quoted(folder))}")
