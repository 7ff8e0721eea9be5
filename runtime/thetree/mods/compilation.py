"""One run of `packc` on a set of mods, which may be started before the game waits for it."""

import atexit
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple, Self

from packschema.queries import Build, Outcome
from thetree import bundles
from thetree.mods import cache
from thetree.mods.choice import Choice
from thetree.mods.compiler import ModError, Question
from thetree.mods.library import Library
from treeschema.bundle import Bundle, read_bundle


class ModSet(NamedTuple):
    """All that goes into a bundle."""

    files: dict[Path, str]
    """The mods, with their fingerprints."""
    built_in: list[str]
    winners: list[tuple[str, str]]

    @classmethod
    def chosen(cls, library: Library, choice: Choice) -> Self:
        ids = choice.on & library.mods.keys()
        files = {it.path: it.fingerprint for it in library.mods.values() if it.path and it.id in ids}
        built_in = [it.pack_id for it in bundles.built_in_packs() if not it.removable or it.pack_id in ids]
        return cls(files, built_in, sorted(pair for pair in choice.winners if ids.issuperset(pair)))

    @property
    def is_the_built_in_game(self) -> bool:
        return not self.files and len(self.built_in) == len(bundles.built_in_packs())

    @property
    def key(self) -> str:
        return cache.key_of(self.built_in, sorted(self.files.values()), self.winners)

    @property
    def problems_key(self) -> str:
        """Problems name files, so they are kept by where those are."""
        return cache.key_of(self.key, sorted(self.files))

    def recall(self) -> Outcome | None:
        return cache.recall(self.key, Outcome) or cache.recall(self.problems_key, Outcome)


class Compilation:
    """`packc` at work on a set."""

    def __init__(self, packs: ModSet) -> None:
        self.packs = packs
        with ExitStack() as stack:
            self._output = Path(stack.enter_context(TemporaryDirectory(prefix="thetree-")), "game.bundle")
            query = Build(str(self._output), [str(it.absolute()) for it in packs.files], packs.built_in, packs.winners)
            self._question = stack.enter_context(closing(Question(query)))
            self.close = stack.pop_all().close

    def finish(self, stop: Event | None) -> tuple[Outcome, Bundle | None]:
        outcome, packs = self._question.wait(Outcome, stop), self.packs
        bundle = None if outcome.problems else read_bundle(self._output)
        # If a mod has changed since it was described, the result is not that of these inputs.
        if all(cache.fingerprint(path) == mark for path, mark in packs.files.items()):
            if bundle:
                cache.keep("bundles", {packs.key: self._output.read_bytes()})
            cache.keep_answers({packs.key if bundle else packs.problems_key: outcome})
        return outcome, bundle


_ahead: list[Compilation] = []
"""The one that was started before anything asked for it, if any."""


def start_ahead(packs: ModSet) -> None:
    with suppress(ModError, OSError):
        _ahead.append(compilation_of(packs))


def compilation_of(packs: ModSet) -> Compilation:
    """Gives the one that was started ahead, if it is of this set. Otherwise that is dropped for a new one."""
    if _ahead and _ahead[0].packs == packs:
        return _ahead.pop()
    _drop_what_is_ahead()
    return Compilation(packs)


@atexit.register
def _drop_what_is_ahead() -> None:
    while _ahead:
        _ahead.pop().close()
