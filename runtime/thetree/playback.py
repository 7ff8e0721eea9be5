"""Plays a replay through a game's own controls, and compares the game with it hour by hour."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from thetree.engine.clock import day_of
from thetree.game import Game
from thetree.projections.reports import Receipt
from thetree.saves import reconcile
from thetree.saves.renames import Renamer
from thetree.saves.replays.file import End, Hour, Order, Replay, Start
from thetree.saves.replays.rules import rules_digest
from thetree.saves.saving import game_version
from treeschema.bundle import Bundle
from treeschema.scalars import clock_face


@dataclass
class PlaybackResult:
    agreed_until: int
    diverged_at: int | None = None
    """The first of the recording's digests that the game did not match."""
    refused: list[tuple[int, Receipt]] = field(default_factory=list)
    """The orders, by minute, that were accepted when it was recorded and are not now."""

    def describe(self) -> str:
        """Completes "<the file> ...", or is empty if the game went as recorded."""
        sentences = []
        if self.diverged_at is not None:
            sentences.append(
                f"diverges from this game by {_when(self.diverged_at)} (minute {self.diverged_at}), "
                f"with no difference found up to {_when(self.agreed_until)}"
            )
        if self.refused:
            minute, first = self.refused[0]
            sentences.append(
                f"{'It has' if sentences else 'has'} orders that are now refused: {len(self.refused)}, "
                f"from `{first.command.type}` on {_when(minute)} ({first.reason.rstrip('.')})"
            )
        return ". ".join(sentences)


def difference(start: Start, bundle: Bundle) -> str:
    """How the recording's bundle and rules differ from these. It completes "was recorded ...", or is empty."""
    causes = []
    if start.content_digest != bundle.content_digest:
        then, now = (", ".join(map(str, packs)) for packs in (start.content_packs, reconcile.packs_of(bundle)))
        change = f"{then}, whose definitions have changed since" if then == now else f"{then}; this one has {now}"
        causes.append(f"with another bundle ({change})")
    if start.rules_digest != rules_digest():
        then, now = start.game_version, game_version()
        build = f"another build of {then}" if then == now else f"{then}; this is {now}"
        causes.append(f"under another version of the game's rules ({build})")
    return " and ".join(causes)


def cause_of_divergence(start: Start, bundle: Bundle) -> str:
    if causes := difference(start, bundle):
        return f"It was recorded {causes}"
    return "Its bundle and rules are the same as these, so this is a bug in the game, unless the file was edited"


def play_back(
    game: Game,
    replay: Replay,
    *,
    until: int | None = None,
    on_minute: Callable[[], object] = lambda: None,
    stop_at_divergence: bool = False,
) -> PlaybackResult:
    """The game must stand at the replay's start. It is left paused, and its own recording has every hour."""
    game.recorder.notes_hours = True
    verdict, renamer = PlaybackResult(game.minute), Renamer(game.bundle)
    last_minute = replay.end.minute if until is None else until
    for entry in (*replay.entries, replay.end):
        while game.minute < min(entry.minute, last_minute) and not game.halted:
            game.step()
            on_minute()
        if entry.minute > last_minute:
            break
        if game.minute < entry.minute:
            # The game has halted where the recorded one went on.
            verdict.diverged_at = verdict.diverged_at or entry.minute
            break
        for _ in range(game.substep, entry.substep) if game.is_away and not isinstance(entry, Hour) else ():
            game.run_substep()
        if isinstance(entry, Order):
            game.pacer.resume() if entry.queued else game.pacer.pause()
            receipt = game.submit(replace(entry.command, payload=renamer.value(entry.command.payload)))
            if not receipt.ok:
                verdict.refused.append((entry.minute, receipt))
        elif verdict.diverged_at is None:
            _compare(game, entry, verdict)
        if stop_at_divergence and (verdict.diverged_at or verdict.refused):
            break
    game.pacer.pause()
    return verdict


def _compare(game: Game, entry: Hour | End, verdict: PlaybackResult) -> None:
    if (game.minute, game.digest()) == (entry.minute, entry.digest):
        verdict.agreed_until = entry.minute
    elif entry.digest is not None:
        verdict.diverged_at = entry.minute


def _when(minute: int) -> str:
    return f"day {day_of(minute)} at {clock_face(minute)}"
