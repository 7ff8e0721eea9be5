import sys
from enum import StrEnum
from typing import Annotated

import typer

from packc.cli.arguments import Paths
from packc.cli.terminal import compiled, given, known_language, print_findings
from packc.diagnostics.finding import RefusalError, has_errors
from packc.diagnostics.wording import did_you_mean


class ShowFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def show(
    definition_id: Annotated[str, typer.Argument(metavar="ID", help="The definition.")],
    paths: Paths = None,
    language: Annotated[str | None, typer.Option("--lang", metavar="LANG", help="Show its translation.")] = None,
    output_format: Annotated[
        ShowFormat, typer.Option("--format", case_sensitive=False, help="How it is written.")
    ] = ShowFormat.TEXT,
) -> None:
    """Print a definition after merging.

    Each field comes with the pack, file and line that set it.

    Example: packc show {shown_id} {pack}
    """
    from packc.emit import show as emit

    content, findings = compiled(given(paths))
    if has_errors(findings):
        print_findings([finding for finding in findings if finding.severity == "error"], sys.stderr)
    if definition_id not in content.facts:
        help = did_you_mean(definition_id, content.facts)
        raise RefusalError(f"these packs have no definition `{definition_id}`" + (f"; {help}" if help else ""))
    languages = {*content.languages, *(pack.manifest.language for pack in content.pack_set.packs.values())}
    shown = emit.show(content, definition_id, language and known_language(language, languages))
    sys.stdout.write(emit.render_json(shown) if output_format is ShowFormat.JSON else emit.render_text(shown))
    raise typer.Exit(1 if has_errors(findings) else 0)
