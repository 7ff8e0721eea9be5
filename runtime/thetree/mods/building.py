"""From a choice of mods to the bundle that plays them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from packschema.queries import Broken, Build, Clash, Outcome, Problem
from thetree import bundles
from thetree.bundles import Combination
from thetree.mods import cache
from thetree.mods.choice import Choice, remembered
from thetree.mods.compiler import CancelledError, ModError, ask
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
    ids = choice.on & library.mods.keys()
    files = {it.path: it.fingerprint for it in library.mods.values() if it.path and it.id in ids}
    built_in = [it.pack_id for it in bundles.built_in_packs() if not it.removable or it.pack_id in ids]
    return _build(files, built_in, sorted(pair for pair in choice.winners if ids.issuperset(pair)), stop)


def build_paths(paths: Sequence[Path]) -> Built:
    """Builds all of the built-in game with these, without the wait for their descriptions."""
    return _build(
        {it: cache.fingerprint(it) for it in paths}, [it.pack_id for it in bundles.built_in_packs()], [], None
    )


def _build(files: dict[Path, str], built_in: list[str], winners: list[tuple[str, str]], stop: Event | None) -> Built:
    if not files and len(built_in) == len(bundles.built_in_packs()):
        return Built(bundles.built_in_game())
    key = cache.key_of(built_in, sorted(files.values()), winners)
    # Problems name files, so they are kept by where those are.
    problems_key = cache.key_of(key, sorted(files))

    def opened(bundle: Bundle) -> Combination:
        _last_opened.clear()
        return _last_opened.setdefault(key, Combination.marking(bundle, winners))

    outcome = cache.recall(key, Outcome) or cache.recall(problems_key, Outcome)
    if outcome and not outcome.problems:
        with suppress(BundleError):
            bundle = _last_opened.get(key) or opened(read_bundle(cache.find("bundles", key)))
            return Built(bundle, settled=outcome.settled)
    elif outcome:
        return Built(None, outcome.problems, outcome.settled, outcome.report)
    try:
        outcome, fresh = _compile(files, built_in, winners, key, problems_key, stop)
    except (ModError, BundleError, OSError) as error:
        reason = f"the bundle {error}" if isinstance(error, BundleError) else str(error)
        return Built(None, (Broken("", reason),), report=f"error: {reason}\n")
    return Built(opened(fresh) if fresh else None, outcome.problems, outcome.settled, outcome.report)


def _compile(
    files: dict[Path, str],
    built_in: list[str],
    winners: list[tuple[str, str]],
    key: str,
    problems_key: str,
    stop: Event | None,
) -> tuple[Outcome, Bundle | None]:
    with TemporaryDirectory(prefix="thetree-") as scratch:
        output = Path(scratch, "game.bundle")
        outcome = ask(Build(str(output), [str(it.absolute()) for it in files], built_in, winners), Outcome, stop)
        bundle = None if outcome.problems else read_bundle(output)
        # If a mod has changed since it was described, the result is not that of these inputs.
        if all(cache.fingerprint(path) == mark for path, mark in files.items()):
            if bundle:
                cache.keep("bundles", {key: output.read_bytes()})
            cache.keep_answers({key if bundle else problems_key: outcome})
    return outcome, bundle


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
    """Gives the remembered choice if it has been built, and otherwise the built-in game. It starts no process."""
    stop = Event()
    stop.set()
    with suppress(CancelledError):
        library = library_to_play(stop)
        return build_what_works(library, remembered(library), stop).bundle or bundles.built_in_game()
    return bundles.built_in_game()
