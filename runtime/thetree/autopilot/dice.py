"""An autopilot's luck, which comes from the seed and the minute alone, so that a save and a load change no move."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from thetree.game import Game

Option = TypeVar("Option")


class Dice:
    def __init__(self, game: Game, purpose: str) -> None:
        self._prefix = f"{game.seed}/{game.minute}/{purpose}"
        self._throws = 0

    def between(self, lowest: int, highest: int) -> int:
        self._throws += 1
        bits = int.from_bytes(blake2b(f"{self._prefix}/{self._throws}".encode(), digest_size=8).digest())
        return lowest + bits % (highest - lowest + 1)

    def pick(self, options: Sequence[Option]) -> Option:
        return options[self.between(0, len(options) - 1)]
