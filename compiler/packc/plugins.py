"""Finds the installed games through their entry points. A pack only picks among them, and never names code."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, distribution, entry_points

from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import code, listed
from packc.game import Game

GROUP = "packc.games"
DISTRIBUTION = "the-tree"
"""The one that ships `packc`. Its game is the default."""


class GameError(RefusalError):
    """A game is not installed, or cannot be loaded."""


class Games:
    """The games at some entry points, of which the first is the default."""

    def __init__(self, entries: Iterable[EntryPoint]) -> None:
        self._entries: dict[str, EntryPoint] = {}
        for entry in entries:
            self._entries.setdefault(entry.name, entry)
        self._loaded: dict[str, Game] = {}
        self.default = next(iter(self._entries))

    def get(self, name: str | None = None, part: str = "packages") -> Game:
        """The game, with that part of it loaded; `packages` needs its models and its rules. Raises GameError."""
        name = name or self.default
        if name not in self._entries:
            raise GameError(f"the game {code(name)} is not installed, only {listed(sorted(self._entries))}")
        try:
            if name not in self._loaded:
                described = self._entries[name].load()
                if not (isinstance(described, type) and issubclass(described, Game)):
                    raise TypeError("it is no subclass of packc.game.Game")
                self._loaded[name] = described(name)
            getattr(self._loaded[name], part)
        except Exception as error:
            cause = f"{code(self._entries[name].value)} raised {type(error).__name__}: {error}"
            raise GameError(f"the game {code(name)} is installed, but broken: {cause}") from error
        return self._loaded[name]

    def __iter__(self) -> Iterator[Game]:
        """Leaves out a broken game, which troubles only the packs that are for it."""
        for name in self._entries:
            with suppress(GameError):
                yield self.get(name, "commands")


@cache
def installed() -> Games:
    own = distribution(DISTRIBUTION).entry_points.select(group=GROUP)
    if not own:
        raise RefusalError("the default game is missing; install the toolkit again")
    return Games([*own, *sorted(entry_points(group=GROUP), key=lambda entry: entry.name)])
