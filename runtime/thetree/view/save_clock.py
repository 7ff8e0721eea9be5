"""Decides in which frame an autosave starts."""

from thetree.game import Game

_MS_PER_MINUTE = 60_000
_PATIENCE_MS = 100


class SaveClock:
    """Runs from a game's last save, or from when it was opened."""

    def __init__(self, game: Game | None) -> None:
        self.age_ms = 0
        self.has_orders = False
        """Orders move a game even while its clock stands."""
        self._minute = game and game.minute
        self._due_at_ms: int | None = None

    def strikes(self, game: Game, every_minutes: int, *, busy: bool) -> bool:
        """A `busy` frame has had other work, perhaps a day's books, so the save waits a little for another."""
        has_moved = self.has_orders or game.minute != self._minute
        due = game.saver.wants_autosave or (has_moved and 0 < every_minutes * _MS_PER_MINUTE <= self.age_ms)
        if not due:
            return False
        if self._due_at_ms is None:
            self._due_at_ms = self.age_ms
        return not busy or self.age_ms - self._due_at_ms >= _PATIENCE_MS
