import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli import output as files
from packc.cli.arguments import Paths
from packc.cli.terminal import given, print_findings, say
from packc.diagnostics.finding import RefusalError, has_errors
from packc.diagnostics.wording import listed
from packschema.pack_files import YAML_ENDINGS

if TYPE_CHECKING:
    from packc.analysis.content import Content
    from packc.link.edits import Winners


def build(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the bundle goes.")],
    paths: Paths = None,
    prefer: Annotated[
        list[str] | None,
        typer.Option(metavar="WINNER:LOSER", help="Where these two packs clash, the first wins. It may be repeated."),
    ] = None,
) -> None:
    """Check packs and write their bundle. On an error, a bundle already there is left as it was.

    Example: packc build {pack} {other_pack} -o game.bundle
    """
    from packc.emit.bundle import make_bundle
    from packschema.bundle import encode_bundle

    with files.destination(output) as real:
        _check_replaceable(output, real)
    bundle = make_bundle(content := buildable_content(given(paths), _winners(prefer or [])))
    files.write(output, encode_bundle(bundle, content.game.schema))
    say(f"Wrote {output}, with {', '.join(f'{pack.pack_id} {pack.version}' for pack in bundle.packs)}.")


def _winners(typed: list[str]) -> "Winners":
    pairs = {(winner.strip(), loser.strip()) for winner, _, loser in (it.partition(":") for it in typed)}
    for winner, loser in sorted(pairs):
        if not (winner and loser) or winner == loser:
            raise typer.BadParameter("write the IDs of two packs, as in `winner:loser`", param_hint="--prefer")
        if (loser, winner) in pairs:
            raise typer.BadParameter(f"{listed([winner, loser])} cannot each win over the other", param_hint="--prefer")
    return frozenset(pairs)


def buildable_content(paths: list[Path], winners: "Winners" = frozenset()) -> "Content":
    """Prints any findings, and exits if there are errors."""
    from packc.pipeline import compile_packs

    content, findings = compile_packs(paths, winners=winners)
    if (packs := content.pack_set.packs) and (unknown := {it for pair in winners for it in pair} - packs.keys()):
        raise RefusalError(f"`--prefer` names {listed(sorted(unknown))}, but the packs here are {listed(packs)}")
    if findings:
        print_findings(findings, sys.stdout)
    if has_errors(findings):
        raise typer.Exit(1)
    return content


def _check_replaceable(output: Path, real: Path) -> None:
    if real.suffix.lower() in YAML_ENDINGS and not real.exists():
        raise RefusalError(f"`{output}` would be read as a pack's content; name the bundle like `game.bundle`")
    if not real.exists():
        return
    if not real.is_file():
        raise RefusalError(f"`{output}` is not a file; `-o` takes the bundle's name, such as `game.bundle`")
    with real.open("rb") as file:
        opening = file.read(64)
    if opening and real.suffix != ".bundle" and not (opening.startswith(b"PK") and b"manifest.json" in opening):
        raise RefusalError(f"`{output}` is not a bundle, so it is left as it is; choose another name, or delete it")
