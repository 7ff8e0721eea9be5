import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.arguments import Paths
from packc.cli.terminal import given, say
from packc.diagnostics.finding import RefusalError
from packschema.pack_files import YAML_ENDINGS
from treec.cli.packs import checked_content


class BalanceFormat(StrEnum):
    YAML = "yaml"
    HTML = "html"


_PAGE_ENDINGS = (".html", ".htm")
_REPORTED_ERRORS = ("unobtainable-item",)
"""The report shows these, with all that follows from them."""


def balance(
    paths: Paths = None,
    output_format: Annotated[
        BalanceFormat | None, typer.Option("--format", case_sensitive=False, help="The default is yaml, or as -o ends.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here.")] = None,
) -> None:
    """Work out the economy from the definitions alone.

    Example: packc balance harvest_fair -o balance.html
    """
    from treec.economy.definitions import definitions_in
    from treec.economy.tables.report import report_on
    from treec.emit.balance import render_yaml

    ending = output.suffix.lower() if output else ""
    chosen = output_format or (BalanceFormat.HTML if ending in _PAGE_ENDINGS else BalanceFormat.YAML)
    content = checked_content(given(paths), despite=_REPORTED_ERRORS)
    if output and chosen is BalanceFormat.YAML and ending in YAML_ENDINGS:
        _check_yaml_writable(output)
    elif output:
        files.check_writable(output, _PAGE_ENDINGS if chosen is BalanceFormat.HTML else YAML_ENDINGS)
    definitions = definitions_in(content)
    report = report_on(definitions, [*content.pack_set.packs])
    if chosen is BalanceFormat.HTML:
        from treec.emit.balance_page import render_html

        text = render_html(report, definitions, content)
    else:
        text = render_yaml(report)
    if output:
        files.write(output, text.encode())
        say(f"Wrote {output}.")
    else:
        sys.stdout.write(text)


def _check_yaml_writable(output: Path) -> None:
    """It may replace an earlier report, but no YAML that someone has written."""
    from treec.emit.balance import OPENING

    opening = OPENING.encode()
    with files.destination(output) as real:
        # An empty file, as `mktemp` leaves, has nothing to lose.
        if real.exists() and not (real.is_file() and real.read_bytes()[: len(opening)] in (opening, b"")):
            raise RefusalError(f"`{output}` is left as it is, since it is not an earlier report; choose another name")
    files.make_folder_for(output)
