from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.locale import OnePack, OtherPacks, one_pack, translatable_language
from packc.cli.terminal import say
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import counted, listed

_ENDING = ".xlsx"
_MOST_REFUSALS_TOLD = 50


def sheet() -> None:
    """Send texts out to a spreadsheet, and take its edits back.

    Example: packc sheet export {pack} -o texts.xlsx
    """


def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the workbook goes.")],
    path: OnePack = Path(),
    languages: Annotated[
        list[str] | None,
        typer.Option("--lang", metavar="LANG", help="A column, new or not. Repeat it for more. The default is all."),
    ] = None,
    others: OtherPacks = None,
) -> None:
    """Write a pack's texts as a workbook.

    It has a row for each text, and a column for each language.

    Example: packc sheet export {pack} -o texts.xlsx --lang fr
    """
    from packc.analysis.source_texts import SourceTexts
    from packc.edit.locale import with_sources_recorded
    from packc.edit.splices import write_all
    from packc.sheets import exporting

    if output.suffix.lower() != _ENDING:
        raise RefusalError(f"`{output}` would be an Excel workbook; choose a name that ends in `{_ENDING}`")
    files.check_writable(output, (_ENDING,))
    wanted = dict.fromkeys(map(translatable_language, languages or ()))
    content, pack = one_pack(path, others or ())
    texts = SourceTexts(content, pack, others or ())
    wanted = wanted or dict.fromkeys(sorted(it.language for it in content.locales if it.pack_id == pack.id))
    done = exporting.export(texts, [it for it in wanted if it != texts.language])
    _keep_edits(output, done.rows, [texts.language, *wanted])
    files.write(output, done.content)
    say(f"Wrote {output}, with {counted(len(done.rows), 'text')} in {listed([texts.language, *done.languages])}.")
    if done.too_long:
        say(f"Left out, since no cell could hold them: {listed(done.too_long)}.")
    try:
        write_all(recorded := {} if pack.archive else with_sources_recorded(texts))
    except RefusalError as refusal:
        say(f"Warning: some translations cannot go stale, since their sources could not be noted: {refusal}")
        return
    for file in sorted(recorded):
        say(f"Noted each translation's source in {shown_path(file)}, so that a change to it is seen.")


def import_(
    workbook: Annotated[Path, typer.Argument(metavar="FILE", help="A workbook from `packc sheet export`.")],
    path: OnePack = Path(),
) -> None:
    """Write a workbook's edited cells back.

    Source texts are written too, and nothing else changes. If any cell is refused, no file does.

    Example: packc sheet import texts.xlsx {pack}
    """
    from packc.analysis.source_texts import SourceTexts
    from packc.edit.splices import refuse_archived, write_all
    from packc.sheets.importing import CellsRefusedError, plan_import
    from packc.sheets.reading import read_sheet

    content, pack = one_pack(path)
    refuse_archived([str(pack.manifest_path)])
    texts = SourceTexts(content, pack)
    read = read_sheet(workbook, [texts.language, *(it.language for it in content.locales if it.pack_id == pack.id)])
    if read.unread:
        say(f"Not read, since no language's code heads them: the columns {listed(read.unread)}.")
    try:
        plan = plan_import(texts, read)
    except CellsRefusedError as error:
        for refusal in error.refusals[:_MOST_REFUSALS_TOLD]:
            say(f"{workbook}: {refusal}")
        raise RefusalError(f"{counted(len(error.refusals), 'problem')}, so no file has been changed") from None
    write_all(plan.files)
    taken = {texts.language: plan.edits.sources, **plan.edits.translations}
    cells = [f"{len(it):,} in {name}" for name, it in taken.items() if it]
    say(f"Took the edited cells: {', '.join(cells)}." if cells else "The pack already has all that the sheet says.")
    if cleared := sum(not it.cell.text for each in taken.values() for it in each.values()):
        say(f"Blanked, since the cell has been emptied: {counted(cleared, 'translation')}.")
    if plan.made_stale:
        say(f"Marked as stale, since the source has changed: {counted(plan.made_stale, 'translation')}.")
    for file in sorted(plan.files):
        say(f"  {shown_path(file)}")


def _keep_edits(output: Path, rows: dict[str, dict[str, str]], languages: list[str]) -> None:
    """A workbook that is there may hold the only copy of someone's work."""
    from packc.sheets.edits import edited_cells
    from packc.sheets.reading import read_sheet
    from packschema.renaming import rename

    if not output.exists():
        return
    try:
        old = read_sheet(output, languages)
        is_spent = not old.unread and all(rows.get(key, {}).get(head) == it.text for key, head, it in edited_cells(old))
    except RefusalError:
        is_spent = False
    if not is_spent:
        names = (output.with_name(f"{output.stem}.old{it if it > 1 else ''}{output.suffix}") for it in count(1))
        with files.destination(output) as real:
            rename(real, kept := next(it for it in names if not it.exists()))
        say(f"{output} held what the pack does not, so it has been kept as {kept}.")


SUBCOMMANDS = {"export": export, "import": import_}
