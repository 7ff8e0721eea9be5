from typing import Annotated

import typer

from packc.cli.terminal import Paths, given, say
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import counted


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="Its present name.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")],
    paths: Paths = None,
) -> None:
    """Rename {symbols} everywhere.

    The old name is listed under `renamed`, so that saves follow. Give every pack that names it.

    Example: packc rename {id} {new_id} {pack}
    """
    from packc.edit.rename import plan_rename, rewritten
    from packc.edit.splices import write_all
    from packc.read.disk import Disk

    files = rewritten(Disk(), plan_rename(given(paths), old, new, {}))
    write_all(files)
    say(f"Renamed `{old}` to `{new}` in {counted(len(files), 'file')}:")
    for file in sorted(files):
        say(f"  {shown_path(file)}")
