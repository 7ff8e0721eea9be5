"""Freezes a mid-game save of today's format, which every later version must open: `python -m tools.freeze_save`."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from packc.api import build_bundle
from thetree.autopilot import Autopilot, play_minute
from thetree.game import Game
from thetree.saves import migrations
from treeschema.bundle import decode_bundle
from treeschema.commands import BuildFacility, PurchaseMaterials
from treeschema.scalars import MINUTES_PER_DAY

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"

_ROOM = "facility.keepsake.nook"
_QUESTION = "event.keepsake.parcel"
_LATEST_MINUTE = 7 * MINUTES_PER_DAY


def play_to_mid_game(pack: Path) -> Game:
    """A game with the pack's room built, its event open, building work under way and an order in the queue."""
    game = Game.new(decode_bundle(build_bundle([pack])))
    _order_room(game)
    while not ((dialog := game.dialog()) and dialog.event_id == _QUESTION):
        if game.halted or game.minute > _LATEST_MINUTE:
            sys.exit(f"{_QUESTION} had not opened by minute {game.minute}")
        play_minute(game, Autopilot.CAREFUL)
    _order_room(game)
    game.pacer.resume()
    if not (receipt := game.submit(PurchaseMaterials(quantity=1))).ok:
        sys.exit(f"no order could be left in the queue: {receipt.reason}")
    return game


def facts_of(game: Game) -> dict[str, object]:
    """What a player would miss, and no change of content may take away."""
    bar, rooms = game.top_bar(), game.snapshot().rooms
    return {
        "minute": bar.minute,
        "rank": bar.rank,
        "reputation": bar.reputation,
        "services_completed": bar.services_completed,
        "profits": [day.accounts[-1][1] for day in game.history.days()],
        "rooms": {room.id: [room.x, room.y, room.width, room.height] for room in rooms},
    }


def _order_room(game: Game) -> None:
    if not any(game.submit(BuildFacility(facility=_ROOM, x=x, y=y)).ok for x, y in game.snapshot().world.walkways):
        sys.exit(f"there is nowhere to build {_ROOM}")


def main() -> None:
    fixture = FIXTURES / f"save_format_{migrations.current_format()}"
    if not fixture.exists():
        shutil.copytree(FIXTURES / f"save_format_{migrations.current_format() - 1}" / "pack", fixture / "pack")
    game = play_to_mid_game(fixture / "pack")
    # Saved elsewhere first, so that no backups are left among the fixtures.
    with TemporaryDirectory() as scratch:
        game.saver.save(Path(scratch, "save"))
        shutil.copytree(Path(scratch, "save"), fixture / "save", dirs_exist_ok=True)
    (fixture / "facts.json").write_text(json.dumps(facts_of(game), indent=2) + "\n", encoding="utf-8")
    print(f"Froze day {game.top_bar().day}, {game.top_bar().clock} in tests/fixtures/{fixture.name}.")


if __name__ == "__main__":
    main()
