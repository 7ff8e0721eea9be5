import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli.terminal import Paths, given, print_findings, say
from packc.diagnostics.finding import RefusalError, has_errors
from packc.files import write_atomically

if TYPE_CHECKING:
    from packschema.bundle import Bundle


def build(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the bundle goes.")],
    paths: Paths = None,
) -> None:
    """Check packs and write their bundle. On an error, a bundle already there is left as it was.

    Example: packc build harvest_fair hard_times -o game.bundle
    """
    from packschema.bundle import encode_bundle

    try:
        _protect(output)
        bundle = checked_bundle(given(paths))
        output.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(output.resolve(), encode_bundle(bundle))
    except OSError as error:
        raise RefusalError(f"`{output}` cannot be written: {(error.strerror or '').lower()}") from None
    say(f"Wrote {output}, with {', '.join(f'{pack.pack_id} {pack.version}' for pack in bundle.packs)}.")


def checked_bundle(paths: list[Path]) -> "Bundle":
    """Prints any findings, and exits if there are errors."""
    from packc.emit.bundle import make_bundle
    from packc.pipeline import compile_packs

    content, findings = compile_packs(paths)
    if findings:
        print_findings(findings, sys.stdout)
    if has_errors(findings):
        raise typer.Exit(1)
    return make_bundle(content)


def _protect(output: Path) -> None:
    """A slip in `-o` must not cost a writer a file."""
    if output.suffix.lower() in (".yaml", ".yml") and not output.exists():
        raise RefusalError(f"`{output}` would be read as a pack's content; name the bundle like `game.bundle`")
    if not output.exists():
        return
    if not output.is_file():
        raise RefusalError(f"`{output}` is not a file; `-o` takes the bundle's name, such as `game.bundle`")
    with output.open("rb") as file:
        opening = file.read(64)
    if opening and output.suffix != ".bundle" and not (opening.startswith(b"PK") and b"manifest.json" in opening):
        raise RefusalError(f"`{output}` is not a bundle, so it is left as it is; choose another name, or delete it")
