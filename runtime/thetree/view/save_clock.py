"""Decides in which frame an autosave starts."""

from thetree.game import Game

_MS_PER_MINUTE = 60_000


class SaveClock:
    """Runs from a game's last save, or from when it was opened."""

    def __init__(self, game: Game | None) -> None:
        self.age_ms = 0
        self.has_orders = False
        """Orders move a game even while its clock stands."""
        self._minute = game and game.minute
        self._put_off = False

    def strikes(self, game: Game, every_minutes: int, *, busy: bool) -> bool:
        """A `busy` frame has paid for a tick, perhaps a whole day's books, so it leaves the save to the next."""
        has_moved = self.has_orders or game.minute != self._minute
        due = game.saver.wants_autosave or (has_moved and 0 < every_minutes * _MS_PER_MINUTE <= self.age_ms)
        self._put_off = due and busy and not self._put_off
        return due and not self._put_off
