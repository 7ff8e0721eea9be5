"""`thetree inspect`."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer

from thetree.cli import modded, options
from thetree.cli.opening import name_backups
from thetree.cli.options import Format
from thetree.saves import folder
from thetree.saves.errors import SaveError
from thetree.saves.inspection import Questions, inspect_save
from treeschema.bundle import Bundle

_WIDTH = 110


def inspect(
    save: Annotated[Path, typer.Argument(metavar="DIR", help="A save.", show_default=False)],
    bundle: options.BundleArgument = None,
    entity: Annotated[str | None, typer.Option(metavar="ID", help="Show all that is kept under this ID.")] = None,
    command: Annotated[int | None, typer.Option(metavar="N", help="Show what became of this order.")] = None,
    guest: Annotated[str | None, typer.Option(metavar="ID", help="Show how this guest chooses.")] = None,
    task: Annotated[str | None, typer.Option(metavar="ID", help="Show this task, and who could take it.")] = None,
    output: options.FormatOption = Format.TEXT,
) -> None:
    """Show a save's manifest, and check its world and its books. Nothing is changed.

    Example: thetree inspect my-inn --guest unit-00000012
    """
    try:
        manifest = folder.read_manifest(save)
    except SaveError as error:
        _refuse(save, [str(error)], options.open_bundle(bundle))
    report = {"manifest": msgspec.to_builtins(manifest)}
    try:
        content = options.open_bundle(bundle) if bundle else modded.bundle_of_recording(manifest.content_packs)
        found, problems = inspect_save(save, content, Questions(entity, command, guest, task))
        report |= {**found, "problems": problems}
    except SaveError as error:
        report["problems"] = [str(error)]
        _refuse(save, [str(error)], None)
    finally:
        _show(report, output)
    if problems:
        _refuse(save, problems, None if "changed_by_loading" in found else content)


def _refuse(save: Path, problems: list[str], unopened_with: Bundle | None) -> NoReturn:
    for problem in problems:
        options.tell("error", f"{save} {problem}")
    if unopened_with:
        name_backups(save, unopened_with)
    raise typer.Exit(1)


def _show(report: dict[str, Any], output: Format) -> None:
    if output is Format.JSON:
        print(json.dumps(report))
        return
    sections = ("\n".join(_lines({name: part})) for name, part in report.items() if name != "problems")
    print(options.plain("\n\n".join(sections)))


def _lines(value: Any) -> Iterator[str]:
    """An outline, in which whatever is flat and short stays on one line."""
    items = (
        ((f"{key}:", part) for key, part in value.items()) if isinstance(value, dict) else (("-", it) for it in value)
    )
    for label, part in items:
        line = _flat(part)
        if line is not None and (len(line) < _WIDTH or not isinstance(part, dict | list | tuple)):
            yield f"{label} {line}".replace("\n", " ")
        elif line is not None and not isinstance(part, dict) and all(" " not in str(it) for it in part):
            yield label
            yield from textwrap.wrap(line, _WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
        elif label == "-":
            yield from (f"{' ' if index else '-'} {inner}" for index, inner in enumerate(_lines(part)))
        else:
            yield label
            yield from (f"  {inner}" for inner in _lines(part))


def _flat(value: Any) -> str | None:
    """Gives a value on one line, or None if it has parts that have parts."""
    if not isinstance(value, dict | list | tuple):
        return "none" if value in (None, "") else str(value).lower() if isinstance(value, bool) else str(value)
    parts = value.values() if isinstance(value, dict) else value
    if any(part and isinstance(part, dict | list | tuple) for part in parts):
        return None
    if isinstance(value, dict):
        return ", ".join(f"{key} {_flat(part)}" for key, part in value.items()) or "none"
    return ", ".join(str(_flat(part)) for part in value) or "none"
