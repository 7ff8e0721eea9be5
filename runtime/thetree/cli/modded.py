"""The bundle of the built-in game with mods: those of `--mod`, of a save, or of the mods folder."""

import sys
from collections.abc import Sequence
from pathlib import Path

import typer

from thetree import mods
from thetree.bundles import nearest_language
from thetree.cli import options
from thetree.mods.building import build_paths
from thetree.mods.library import built_in_library, describe, newest
from thetree.mods.needs import as_recorded
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SavedPack
from treeschema.bundle import Bundle


def bundle_with(given: Sequence[Path]) -> Bundle:
    return _bundle_of(build_paths(given))


def bundle_of_recording(packs: Sequence[SavedPack], given: Sequence[Path] = (), *, is_replay: bool = False) -> Bundle:
    """Gives the game that had these packs, and any mods `given`. Raises `SaveError` if it lacks one that it needs."""
    options.require_built_in()
    added = _described(given)
    wanted = {it.pack_id for it in mods.mods_of(packs)} - {it.id for it in added}
    installed = mods.library_to_play() if wanted else built_in_library()
    if not (added or any(it.combined for it in packs) or wanted & installed.mods.keys()):
        return options.open_bundle(None)

    def build(library: mods.Library) -> mods.Built:
        needs = mods.needs_of(library := library.with_mods(added), packs)
        if needs.missing:
            raise _lack_of(needs.missing, library)
        return mods.build(library, mods.switch_on(library, needs.choice, *(it.id for it in added)))

    # A save goes on with its mods' updates if they combine, but a replay goes the same way only without them.
    recorded = as_recorded(installed, packs)
    first, second = (recorded, installed) if is_replay else (installed, recorded)
    built = build(first)
    if built.bundle is None and second != first and (other := build(second)).bundle:
        options.tell("warning", f"it is opened with other versions of its mods, since {_explain(built.problems[0])}")
        return other.bundle
    return _bundle_of(built)


def bundle_for_the_menu(language: str | None) -> Bundle | None:
    """Gives what a window can open with at once, unless the language may be in a mod that is yet to be built."""
    options.require_built_in()
    with options.refusing_bundle(None):
        bundle = mods.bundle_to_start_with()
    return bundle if not language or nearest_language(language, bundle.languages) else None


def remembered_bundle() -> Bundle:
    """Gives the game with the mods that the player has switched on, less any that cannot be played."""
    options.require_built_in()
    if not mods.has_chosen():
        return options.open_bundle(None)
    library = mods.library_to_play()
    built = mods.build_what_works(library, mods.remembered(library))
    for file in library.broken:
        options.tell("warning", f"{file.path} is left out: {file.reason}")
    for problem in built.problems:
        options.tell("warning", f"the mod {problem.pack_id} is left out: {_explain(problem)}")
    assert built.bundle
    return built.bundle


def _described(paths: Sequence[Path]) -> list[mods.Mod]:
    described = describe(sorted(set(paths))) if paths else []
    if broken := [it for it in described if isinstance(it, mods.BrokenFile)]:
        for file in broken:
            options.tell("error", f"{file.path} cannot be played as a mod: {file.reason}")
        raise typer.Exit(1)
    sound = [it for it in described if isinstance(it, mods.Mod)]
    playing = {it.id: it for it in newest(sound)}
    for mod in (it for it in sound if it.fingerprint != playing[it.id].fingerprint):
        other = playing[mod.id]
        if mod.about.version == other.about.version and not (other.path and other.path.is_dir()):
            options.refuse(f"{mod.path} and {other.path} differ, but both are {mod.id} {mod.about.version}; give one")
        options.tell("note", f"{mod.path} is left out, since {other.path} is {mod.id} {other.about.version}")
    return list(playing.values())


def _lack_of(missing: Sequence[SavedPack], library: mods.Library) -> SaveError:
    names = ", ".join(f"{it.name} ({it})" if it.name not in ("", it.pack_id) else str(it) for it in missing)
    unread = "".join(f". {it.path.name} is there, but is no sound mod: {it.reason}" for it in library.broken[:3])
    return SaveError(f"needs mods that are not installed: {names}. Put their files in {mods.mods_folder()}{unread}")


def _bundle_of(built: mods.Built) -> Bundle:
    if built.bundle:
        return built.bundle
    print(options.plain(built.report), end="", file=sys.stderr)
    if culprits := sorted({it.pack_id for it in built.problems if it.pack_id}):
        options.tell("error", f"the game cannot be built with {', '.join(culprits)}")
    if any(isinstance(it, mods.Clash) and it.can_be_won for it in built.problems):
        options.tell("note", "to say which wins, use the Mods screen, or `packc build --prefer WINNER:LOSER`")
    raise typer.Exit(1)


def _explain(problem: mods.Problem) -> str:
    match problem:
        case mods.MissingDependency(pack_id, needs, versions):
            return f"{pack_id} needs the mod {needs} {versions}".strip()
        case mods.WrongVersion(pack_id, needs, versions, found):
            return f"{pack_id} needs {needs} {versions}, and the one here is {found}"
        case mods.Clash() if problem.field:
            return f"{problem.reason}, in `{problem.definition}`"
    return problem.reason
