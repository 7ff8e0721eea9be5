from pathlib import Path
from typing import Annotated

import typer

from packc.cli.arguments import GameName
from packc.cli.output import check_writable, write
from packc.cli.terminal import say


def schema(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for them.")],
    game: GameName = None,
) -> None:
    """Write JSON Schemas for completion in an editor.

    Inside a pack, they are for that pack's game.

    Example: packc schema -o .schemas
    """
    from packc.emit.json_schema import schema_files
    from packc.link.packs import PackResolver
    from packc.plugins import installed
    from packc.read.discovery import manifests_in
    from packc.read.disk import Disk

    around = [*manifests_in(Disk(), output.absolute().parents, first_only=True)]
    for pack in PackResolver(Disk(), around, installed()).given:
        game = game or pack.manifest.game
    files = schema_files(installed().get(game))
    for name in files:
        check_writable(output / name, (".json",))
    for name, text in files.items():
        write(output / name, text.encode())
    say(f"Wrote {', '.join(files)} in {output}.")
