"""Every game keeps its own recording. It costs a line an hour and a line an order."""

from dataclasses import dataclass, field, replace
from typing import Self

from thetree.saves import migrations, reconcile, world_file
from thetree.saves.replays.file import FORMAT_VERSION, MAX_REPLAY_DAYS, End, Hour, Order, Replay, Start
from thetree.saves.replays.rules import rules_digest
from thetree.saves.saving import game_version
from thetree.state.game import GameState
from treeschema.bundle import Bundle
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter


@dataclass
class Recorder:
    seed: int
    content_filter: ContentFilter
    minute: int
    state: bytes | None
    """Where it started, unless that was a new game."""
    entries: list[Order | Hour] = field(default_factory=list)

    @classmethod
    def starting_at(cls, state: GameState, *, new: bool) -> Self:
        encoded = None if new else world_file.encode(state)
        return cls(state.seed, state.standing.content_filter, state.clock.minute, encoded)

    def add(self, entry: Order | Hour) -> None:
        """A recording that has grown too long to be written grows no further."""
        if entry.minute - self.minute <= MAX_REPLAY_DAYS * MINUTES_PER_DAY:
            self.entries.append(entry)

    def fork(self) -> Self:
        return replace(self, entries=[*self.entries])

    def replay(self, bundle: Bundle, end: End) -> Replay:
        start = Start(
            replay_format=FORMAT_VERSION,
            game_version=game_version(),
            rules_digest=rules_digest(),
            content_digest=bundle.content_digest,
            content_packs=reconcile.packs_of(bundle),
            seed=self.seed,
            content_filter=self.content_filter,
            minute=self.minute,
            save_format=migrations.current_format() if self.state else 0,
            world=self.state and world_file.compress(self.state),
        )
        return Replay(start, tuple(self.entries), end)
