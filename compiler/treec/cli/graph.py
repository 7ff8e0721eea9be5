import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.terminal import Paths, given, say
from treec.cli.packs import checked_content


class GraphFormat(StrEnum):
    HTML = "html"
    MERMAID = "mermaid"
    DOT = "dot"


_ENDINGS = {
    ".html": GraphFormat.HTML,
    ".htm": GraphFormat.HTML,
    ".mmd": GraphFormat.MERMAID,
    ".dot": GraphFormat.DOT,
    ".gv": GraphFormat.DOT,
}
_DRAWN_ERRORS = ("unreachable-event", "event-cycle", "flag-never-set", "impossible-condition")
"""A picture is the best way to see these."""


def graph(
    paths: Paths = None,
    output_format: Annotated[
        GraphFormat | None, typer.Option("--format", case_sensitive=False, help="The default is html, or as -o ends.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here.")] = None,
    every_event: Annotated[bool, typer.Option("--all", help="Draw the dependencies' events too.")] = False,
) -> None:
    """Draw which event leads to which.

    Example: packc graph harvest_fair -o fair.html
    """
    from treec.analysis.event_graph import event_graph
    from treec.emit.graph import render_dot, render_html, render_mermaid

    if output:
        files.check_writable(output, (*_ENDINGS,))
    found = event_graph(checked_content(given(paths), despite=_DRAWN_ERRORS), every_event=every_event)
    chosen = output_format or _ENDINGS.get(output.suffix.lower() if output else "", GraphFormat.HTML)
    text = {GraphFormat.HTML: render_html, GraphFormat.MERMAID: render_mermaid, GraphFormat.DOT: render_dot}[chosen](
        found
    )
    if output:
        files.write(output, text.encode())
        say(f"Wrote {output}.")
    else:
        sys.stdout.write(text)
