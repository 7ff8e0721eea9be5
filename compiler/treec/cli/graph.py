import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.arguments import Paths
from packc.cli.terminal import given, say
from treec.cli.packs import checked_content, require_event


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
_DRAWN_ERRORS = ("unreachable-event", "unreachable-content", "event-cycle", "flag-never-set", "impossible-condition")
"""A picture is the best way to see these."""


def graph(
    paths: Paths = None,
    output_format: Annotated[
        GraphFormat | None, typer.Option("--format", case_sensitive=False, help="The default is html, or as -o ends.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here.")] = None,
    every_event: Annotated[bool, typer.Option("--all", help="Draw the dependencies' events too.")] = False,
    around: Annotated[str | None, typer.Option(metavar="ID", help="Draw only this event and its neighbours.")] = None,
) -> None:
    """Draw which event leads to which.

    Example: packc graph harvest_fair -o fair.html
    """
    from treec.analysis.event_graph import event_graph
    from treec.emit.graph import render_dot, render_mermaid
    from treec.emit.graph_page.page import render_html

    if output:
        files.check_writable(output, (*_ENDINGS,))
    content = checked_content(given(paths), despite=_DRAWN_ERRORS)
    if around:
        require_event(around, [key for key in content.events if key in content.in_game])
    found = event_graph(content, every_event=every_event, around=around)
    match output_format or _ENDINGS.get(output.suffix.lower() if output else "", GraphFormat.HTML):
        case GraphFormat.HTML:
            text = render_html(found, output.resolve().parent if output else Path.cwd())
        case GraphFormat.MERMAID:
            text = render_mermaid(found)
        case GraphFormat.DOT:
            text = render_dot(found)
    if output:
        files.write(output, text.encode())
        say(f"Wrote {output}.")
    else:
        sys.stdout.write(text)
