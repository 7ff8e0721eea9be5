import sys
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.terminal import print_findings, say
from packc.diagnostics.finding import RefusalError, has_errors
from packc.read.names import ARCHIVE_ENDINGS, archive_of, is_archive_name


def package(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the package goes.")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The pack.")] = Path(),
) -> None:
    """Check one pack and write it as one file, for players.

    It is checked with its dependencies, and again with the whole built-in game. Tests and unused files are left out.

    Example: packc package {pack} -o {pack}.pack
    """
    from packc.emit.package import make_package
    from packc.pipeline import compile_for_players
    from packc.read.archives import Archive, ArchiveError

    if not is_archive_name(output.name):
        raise RefusalError(f"`{output}` would not be found as a pack; choose a name that ends in `.pack`")
    files.check_writable(output, ARCHIVE_ENDINGS)
    pack, (content, findings) = compile_for_players(path)
    if findings:
        print_findings(findings, sys.stdout)
    if has_errors(findings):
        raise typer.Exit(1)
    if pack.archive and archive_of(str(output)) and output.samefile(pack.archive):
        raise RefusalError(f"`{output}` is the pack's own source, so it is left as it is; choose another name")
    packaged = make_package(content, pack)
    try:
        Archive(output.name, packaged)
    except ArchiveError as error:
        raise RefusalError(f"players could not open this package, since it {error.strerror}") from None
    _check_replaceable(output)
    files.write(output, packaged)
    say(f"Wrote {output}, with {pack.id} {pack.manifest.version} ({-(-len(packaged) // 1024):,} KiB).")


def _check_replaceable(output: Path) -> None:
    """A `.zip` that is there may be anything, such as the only backup of the pack with its tests."""
    from packc.emit.package import is_package

    if output.suffix.lower() == ".zip" and output.exists() and not is_package(output):
        raise RefusalError(f"`{output}` is not a package, so it is left as it is; choose another name, or delete it")
