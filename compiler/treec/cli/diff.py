import json
import sys
from contextlib import suppress
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli.show import ShowFormat
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import counted
from packc.read.names import is_archive_name
from treec.cli import playing
from treec.cli.packs import checked_content

if TYPE_CHECKING:
    from treeschema.bundle import Bundle


class Player(StrEnum):
    CAREFUL = "careful"
    GREEDY = "greedy"
    RANDOM = "random"
    IDLE = "idle"
    NONE = "none"


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A bundle, a package, or a folder of packs.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="Another.")],
    runs: Annotated[
        int | None, typer.Option(metavar="N", min=2, max=playing.MOST_GAMES, help="Play so many seeds on both.")
    ] = None,
    days: playing.Days = playing.CAMPAIGN_DAYS,
    seed: playing.Seed = 1,
    autopilot: Annotated[Player, typer.Option(case_sensitive=False, help="Who plays.")] = Player.CAREFUL,
    output_format: Annotated[
        ShowFormat, typer.Option("--format", case_sensitive=False, help="How it is written.")
    ] = ShowFormat.TEXT,
    workers: playing.Workers = None,
    cluster: playing.Cluster = None,
) -> None:
    """Say what has changed between two bundles or packages.

    It exits with 1 if saves would suffer, as when an ID, a role or a choice that they hold has gone.

    Example: packc diff released.bundle game.bundle --runs 40
    """
    from thetree.autopilot import Autopilot
    from treec.playtest import diff_text
    from treec.playtest.changes import compare
    from treec.playtest.comparison import contrast
    from treec.playtest.games import GamePlan, play
    from treec.playtest.workers import executor, pack_up

    bundles = _open(old), _open(new)
    changes, in_play = compare(*bundles), None
    if output_format is ShowFormat.TEXT:
        print(diff_text.render_changes(changes), end="", flush=True)
    if runs:
        plans = [GamePlan(seed + number, days, Autopilot(autopilot)) for number in range(runs) for _ in bundles]
        with executor(workers, cluster) as pool:
            played = pool.map(play, [pack_up(it) for it in bundles] * runs, plans)
            games = playing.until_interrupted(played, len(plans), "games")
        if crashed := next((game for game in games if game.fault), None):
            raise RefusalError(f"the game of seed {crashed.plan.seed} crashed: {crashed.fault}")
        pairs = [*zip(games[::2], games[1::2], strict=False)]
        in_play = contrast(pairs, bundles[1]) if pairs[1:] else None
    if output_format is ShowFormat.JSON:
        print(json.dumps({**asdict(changes), "play": in_play and asdict(in_play)}, indent=2))
    elif in_play:
        sys.stdout.write("\n" + diff_text.render_contrast(in_play, f"{counted(days, 'day')}, {autopilot}"))
    raise typer.Exit(1 if changes.breaks_saves else 0)


def _is_bundle(path: Path) -> bool:
    """A bundle may have any name. Its first entry, unlike a package's, is followed by `format_version`."""
    with suppress(OSError), path.open("rb") as file:
        return b'manifest.json{"format_version"' in file.read(64)
    return False


def _open(path: Path) -> "Bundle":
    from thetree.bundles import open_bundle
    from treec.emit.bundle import make_bundle
    from treeschema.bundle import BundleError

    if path.is_dir() or (is_archive_name(path.name) and not _is_bundle(path)):
        return make_bundle(checked_content([path]))
    try:
        return open_bundle(path)
    except BundleError as error:
        raise RefusalError(f"`{path}` {error}") from None
