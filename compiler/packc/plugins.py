"""Finds the installed games through their entry points. A pack only picks among them, and never names code."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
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
        self._others = iter(entries)
        self._first = next(self._others)
        self._loaded: dict[str, Game] = {}
        self.default = self._first.name

    @cached_property
    def _entries(self) -> dict[str, EntryPoint]:
        """They are sought only when a pack names another game than the default."""
        entries = {self.default: self._first}
        for entry in self._others:
            entries.setdefault(entry.name, entry)
        return entries

    def get(self, name: str | None = None, part: str = "packages") -> Game:
        """The game, with that part of it loaded; `packages` needs its models and its rules. Raises GameError."""
        name = name or self.default
        if (entry := self._first if name == self.default else self._entries.get(name)) is None:
            raise GameError(f"the game {code(name)} is not installed, only {listed(sorted(self._entries))}")
        try:
            if name not in self._loaded:
                described = entry.load()
                if not (isinstance(described, type) and issubclass(described, Game)):
                    raise TypeError("it is no subclass of packc.game.Game")
                self._loaded[name] = described(name)
            getattr(self._loaded[name], part)
        except Exception as error:
            cause = f"{code(entry.value)} raised {type(error).__name__}: {error}"
            raise GameError(f"the game {code(name)} is installed, but broken: {cause}") from error
        return self._loaded[name]

    def __iter__(self) -> Iterator[Game]:
        """Leaves out a broken game, which troubles only the packs that are for it."""
        for name in self._entries:
            with suppress(GameError):
                yield self.get(name, "commands")


def _entry_points() -> Iterator[EntryPoint]:
    own = distribution(DISTRIBUTION).entry_points.select(group=GROUP)
    if not own:
        raise RefusalError("the default game is missing; install the toolkit again")
    yield from own
    yield from sorted(entry_points(group=GROUP), key=lambda entry: entry.name)


@cache
def installed() -> Games:
    return Games(_entry_points())
