"""From a choice of mods to the bundle that plays them."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from packschema.queries import Broken, Clash, Problem
from thetree import bundles
from thetree.bundles import Combination
from thetree.mods import cache
from thetree.mods.choice import Choice, remembered
from thetree.mods.compilation import ModSet, compilation_of, start_ahead
from thetree.mods.compiler import CancelledError, ModError, go_on_unless
from thetree.mods.library import Library, built_in_library, paths_in_folder, scan
from treeschema.bundle import Bundle, BundleError, read_bundle

_last_opened: dict[str, Combination] = {}


@dataclass(frozen=True)
class Built:
    bundle: Combination | None
    problems: tuple[Problem, ...] = ()
    """What stands in the way. Beside a bundle, each says why the mod with its `pack_id` was left out."""
    settled: tuple[Clash, ...] = ()
    report: str = ""
    """The problems as the compiler prints them."""


def build(library: Library, choice: Choice, stop: Event | None = None) -> Built:
    """Gives a bundle or problems. If it is the same set as last time, it gives the very same bundle."""
    return _build(ModSet.chosen(library, choice), stop)


def build_paths(paths: Sequence[Path]) -> Built:
    """Builds all of the built-in game with these, without the wait for their descriptions."""
    built_in = [it.pack_id for it in bundles.built_in_packs()]
    return _build(ModSet({it: cache.fingerprint(it) for it in paths}, built_in, []), None)


def _build(packs: ModSet, stop: Event | None) -> Built:
    if packs.is_the_built_in_game:
        return Built(bundles.built_in_game())

    def opened(bundle: Bundle) -> Combination:
        _last_opened.clear()
        return _last_opened.setdefault(packs.key, Combination.marking(bundle, packs.winners))

    outcome = packs.recall()
    if outcome and not outcome.problems:
        with suppress(BundleError):
            bundle = _last_opened.get(packs.key) or opened(read_bundle(cache.find("bundles", packs.key)))
            return Built(bundle, settled=outcome.settled)
    elif outcome:
        return Built(None, outcome.problems, outcome.settled, outcome.report)
    go_on_unless(stop)
    try:
        with closing(compilation_of(packs)) as compilation:
            outcome, fresh = compilation.finish(stop)
    except (ModError, BundleError, OSError) as error:
        reason = f"the bundle {error}" if isinstance(error, BundleError) else str(error)
        return Built(None, (Broken("", reason),), report=f"error: {reason}\n")
    return Built(opened(fresh) if fresh else None, outcome.problems, outcome.settled, outcome.report)


def build_what_works(library: Library, choice: Choice, stop: Event | None = None) -> Built:
    """Leaves mods out until the rest combine, so it always gives a bundle. Of two that clash, the later goes."""
    left_out: dict[str, Problem] = {}
    while (built := build(library, choice, stop)).bundle is None:
        blamed: dict[str, Problem] = {}
        for problem in built.problems:
            if problem.pack_id in choice.on and not (isinstance(problem, Clash) and problem.other in blamed):
                blamed.setdefault(problem.pack_id, problem)
        if not any(library.mods[it].path for it in blamed):
            reason = getattr(built.problems[0], "reason", built.report)
            left_out |= {it.id: Broken(it.id, reason) for it in library.mods.values() if it.path and it.id in choice.on}
            return Built(bundles.built_in_game(), tuple(left_out.values()) or built.problems)
        left_out |= blamed
        choice = replace(choice, on=choice.on - blamed.keys())
    return replace(built, problems=tuple(left_out.values()))


def library_to_play(stop: Event | None = None) -> Library:
    """A player who has no mods waits for no process."""
    return scan(stop) if paths_in_folder() else built_in_library()


def bundle_to_start_with() -> Combination:
    """Gives the remembered choice if it has been built, and otherwise the built-in game. It waits for no process."""
    stop = Event()
    stop.set()
    with suppress(CancelledError):
        library = library_to_play(stop)
        return build_what_works(library, remembered(library), stop).bundle or bundles.built_in_game()
    _build_ahead()
    return bundles.built_in_game()


def _build_ahead() -> None:
    """Starts on the likeliest set, so that it is built while the window opens. A wrong guess is dropped."""
    library = scan(guessing=True)
    packs = ModSet.chosen(library, remembered(library))
    if not (packs.is_the_built_in_game or packs.recall()):
        start_ahead(packs)
