from typing import Annotated

import typer

from packc.cli.arguments import Paths
from packc.cli.terminal import checked_content, given, say
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import counted


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="Its present name.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its new name.")],
    paths: Paths = None,
) -> None:
    """Rename {symbols} everywhere.

    The old name is listed under `renamed`, so that saves follow. Give every pack that names it. {renaming_inside}

    Example: packc rename {id} {new_id} {pack}
    """
    from packc.edit.rename import plan_rename, rewritten
    from packc.edit.splices import write_all
    from packc.read.disk import Disk

    plan = plan_rename(given(paths), old, new, {})
    files = rewritten(Disk(), plan.splices)
    write_all(files)
    if any(it.lower().endswith(".po") for it in files):
        from packc.edit.locale import updated_templates

        # A merge with the old template would undo the new keys, and set their translations aside.
        write_all(templates := updated_templates(checked_content(given(paths))))
        files |= templates
    say(f"Renamed `{old}` to `{new}` in {counted(len(files), 'file')}:")
    for file in sorted(files):
        say(f"  {shown_path(file)}")
    say(plan.effect_on_saves)
