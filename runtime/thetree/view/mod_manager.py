"""What the menus do with mods: choose, install and remove them, and get the bundle for the title or for a save."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from thetree import bundles, mods
from thetree.bundles import Combination
from thetree.mods import BrokenFile, Built, Choice, Clash, Installed, Library, Mod, ModError, Needs, Problem
from thetree.mods.library import ARCHIVE_ENDINGS, built_in_library, describe, paths_in_folder
from thetree.saves import listing
from thetree.saves.manifest import SavedPack
from thetree.view import file_manager
from thetree.view.causes import cause_of
from thetree.view.menu import Menu
from thetree.view.mod_words import ModWords, listed, short
from thetree.view.task import Report
from treeschema.bundle import Bundle

if TYPE_CHECKING:
    from thetree.view.session import Session


class _Chosen(NamedTuple):
    library: Library
    choice: Choice
    built: Built


class _ForSave(NamedTuple):
    library: Library
    needs: Needs
    built: Built


class ModManager:
    def __init__(self, session: "Session", in_play: bool) -> None:
        self.in_play = in_play
        """New games have the chosen mods. It is false while a whole bundle, or a set from `--mod`, is open."""
        self.library = Library({})
        self.choice = Choice(frozenset())
        self.problems: tuple[Problem, ...] = ()
        """What kept some of the chosen mods out of the last build."""
        self.settled: tuple[Clash, ...] = ()
        self._session = session
        self._wants_build = in_play
        self._has_changed = self._is_building = self._is_list_stale = False
        self._dropped: list[Path] = []

    @property
    def is_cancelled(self) -> bool:
        """A build was started and has not ended, so the title's bundle may not be that of the choice."""
        return self._is_building and not self._wants_build

    @property
    def words(self) -> ModWords:
        saved = (pack for it in self._session.slots if it.manifest for pack in it.manifest.content_packs)
        return ModWords(self._session.kit, self.library, saved)

    def update(self) -> bool:
        """Starts whatever has been waiting, and says whether there was anything."""
        if self._dropped:
            dropped, self._dropped = self._dropped, []
            self._take(dropped)
        elif self._is_list_stale and self._session.menu is Menu.MODS:
            self._is_list_stale = False
            self.open_screen()
        elif self._wants_build and self.in_play and not self._session.game and self._session.menu is Menu.MAIN:
            self._wants_build, self._is_building = False, True
            self._build()
        else:
            return False
        return True

    def drop(self, path: Path) -> None:
        self._dropped.append(path)

    def rebuild(self) -> None:
        """The title gets the chosen mods when it is next shown."""
        self._wants_build = True

    def to_built_in_game(self) -> None:
        if self._session.to_title():
            self.in_play = True

    def open_screen(self) -> None:
        """Looks in the folder again first."""

        def show(library: Library) -> None:
            self._adopt(library)
            if self._session.menu is not Menu.MODS:
                self._session.show(Menu.MODS)

        self._session.wait_for(self._session.kit.say("mods.reading"), lambda stop, _: mods.scan(stop), show)

    def open_folder(self) -> None:
        say, folder = self._session.kit.say, mods.mods_folder()
        try:
            file_manager.show_folder(folder)
        except OSError:
            self._session.message = say("mods.folder_unopened", folder=str(folder))
        else:
            self._session.message = say("mods.folder_opened", folder=str(folder))

    def switch_on(self, *ids: str) -> None:
        choice = mods.switch_on(self.library, self.choice, *ids)
        others = choice.on - self.choice.on - set(ids)
        self._choose(choice, self._session.kit.say("mods.also_on", names=self.words.names(others)) if others else "")

    def switch_off(self, *ids: str) -> None:
        choice = mods.switch_off(self.library, self.choice, *ids)
        others = self.choice.on - choice.on - set(ids)
        self._choose(choice, self._session.kit.say("mods.also_off", names=self.words.names(others)) if others else "")

    def dependants(self, mod_id: str) -> frozenset[str]:
        """Gives the mods that are on, and would go off with this one."""
        return self.choice.on - mods.switch_off(self.library, self.choice, mod_id).on - {mod_id}

    def prefer(self, winner: str, loser: str) -> None:
        self._choose(self.choice.preferring(winner, loser))

    def remove(self, target: Mod | BrokenFile) -> None:
        session = self._session
        name = self.words.name(target.id) if isinstance(target, Mod) else short(target.path.name)
        try:
            folder = mods.remove(self.library, target)
        except ModError as error:
            session.message = session.kit.say("mods.failed", cause=cause_of(session.kit, error))
            return
        session.message = ""
        if isinstance(target, Mod):
            self._choose(replace(self.choice, on=self.choice.on - self.dependants(target.id)))
        session.message = session.message or session.kit.say("mods.removed", name=name, folder=str(folder))
        self._is_list_stale = True
        self.open_screen()

    def find_bundle(self, path: Path, then: Callable[[Bundle], object], *, adding: bool = False) -> None:
        """Calls `then` with the bundle for a save, or else shows why there is none. `adding` adds the chosen mods."""
        session, manifest = self._session, listing.slot_at(path).manifest
        if not manifest or (not adding and self._suits(manifest.content_packs)):
            then(session.bundle)
            return
        packs, kit = manifest.content_packs, session.kit
        faulty = [it.pack_id for it in self.problems if not isinstance(it, Clash)]

        def work(stop: Event, report: Report) -> _ForSave:
            library = mods.library_to_play(stop)
            needs = mods.needs_of(library, packs)
            if needs.missing:
                return _ForSave(library, needs, Built(None))
            choice = _for_save(needs.choice, mods.switch_off(library, mods.remembered(library), *faulty), adding)
            report(ModWords(kit, library).names(choice.on))
            return _ForSave(library, needs, mods.build(library, choice, stop))

        def go_on(found: _ForSave) -> None:
            self._adopt(found.library)
            if found.built.bundle:
                then(found.built.bundle)
            elif found.needs.missing:
                session.show(Menu.MISSING_MODS)
                session.notes |= {"missing": found.needs.missing, "combined": any(it.combined for it in packs)}
            else:
                session.show(Menu.MOD_PROBLEMS)
                retry = partial(self.find_bundle, path, then, adding=adding)
                session.notes |= {"problems": found.built.problems, "retry": retry}

        session.wait_for(kit.say("mods.building_for_save"), work, go_on)

    def _suits(self, packs: Sequence[SavedPack]) -> bool:
        """Says whether a save opens with the bundle that is in use."""
        bundle = self._session.bundle
        present = {it.pack_id for it in bundle.packs}
        if not self.in_play:
            lacking = [it for it in mods.mods_of(packs) if it.combined and it.pack_id not in present]
            # The mods from `--mod` would be lost by a switch, so they stay wherever the save opens with them.
            return not lacking or (
                isinstance(bundle, Combination) and all(it.cosmetic or it.removable for it in lacking)
            )
        saved = {it.pack_id for it in packs}
        is_plain = saved == present or (saved < present and not any(it.combined for it in packs))
        return is_plain and bundle is bundles.built_in_game()

    def _adopt(self, library: Library) -> None:
        if _marks(library) != _marks(self.library):
            self.problems = ()
            self.rebuild()
        self.library, self.choice, self._is_list_stale = library, mods.remembered(library), False

    def _choose(self, choice: Choice, message: str = "") -> None:
        try:
            mods.remember(self.library, choice)
        except ModError as error:
            self._session.message = self._session.kit.say("mods.failed", cause=cause_of(self._session.kit, error))
        else:
            self.choice, self._has_changed, self._session.message = choice, True, message
            self.rebuild()

    def _build(self) -> None:
        kit = self._session.kit

        def work(stop: Event, report: Report) -> _Chosen:
            library = mods.library_to_play(stop)
            choice = mods.remembered(library)
            report(ModWords(kit, library).names(choice.on))
            whole = mods.build(library, choice, stop)
            if whole.bundle:
                return _Chosen(library, choice, whole)
            rest = mods.build_what_works(library, choice, stop)
            problems = (*whole.problems, *(it for it in rest.problems if it not in whole.problems))
            return _Chosen(library, choice, replace(rest, problems=problems, settled=whole.settled or rest.settled))

        plain = built_in_library()
        if paths_in_folder() or mods.remembered(plain).on != plain.mods.keys():
            self._session.wait_for(kit.say("mods.building"), work, self._play)
        else:
            self._play(work(Event(), lambda _: None))

    def _play(self, chosen: _Chosen) -> None:
        self.library, self.choice, built = chosen
        self.problems, self.settled, self._is_building = built.problems, built.settled, False
        assert isinstance(built.bundle, Combination)
        self._session.use_bundle(built.bundle)
        if self.problems and self._has_changed:
            self._session.show(Menu.MOD_PROBLEMS)
        self._has_changed = False

    def _take(self, dropped: list[Path]) -> None:
        has_mods = any(map(_looks_like_a_mod, dropped))
        files = [it for it in dropped if has_mods and it.suffix.lower() != ".bundle"]
        for path in dropped:
            if path not in files:
                self._session.open_bundle(path)
        if files:
            # Some may be installed even if the rest are cancelled.
            self._is_list_stale = True
            self.rebuild()
            self._session.wait_for(self._session.kit.say("mods.installing"), partial(self._install, files), self._tell)

    def _install(
        self, files: list[Path], stop: Event, report: Report
    ) -> tuple[Library, dict[Path, Installed | ModError]]:
        results: dict[Path, Installed | ModError] = {}
        # One process then reads them all.
        describe([it for it in files if _looks_like_a_mod(it)], stop)
        while files and not stop.is_set():
            report(f"{short(files[0].name)} ({len(results) + 1}/{len(results) + len(files)})")
            try:
                if not _looks_like_a_mod(files[0]):
                    raise ModError(self._session.kit.say("mods.not_a_mod"))
                results[files[0]] = mods.install(files[0], stop)
            except ModError as error:
                results[files[0]] = error
            del files[0]
        return mods.scan(stop), results

    def _tell(self, outcome: tuple[Library, dict[Path, Installed | ModError]]) -> None:
        session, say, (library, results) = self._session, self._session.kit.say, outcome
        self._adopt(library)
        self._has_changed = True
        session.show(Menu.MODS)
        lines, added = [], []
        for path, result in results.items():
            if isinstance(result, ModError):
                cause = cause_of(session.kit, result).removesuffix(".")
                lines.append(say("mods.not_installed", name=short(path.name), cause=cause))
                continue
            name, version = self.words.name(result.mod.id), short(result.mod.about.version)
            session.notes["picked"] = result.mod.id
            if (playing := library.mods.get(result.mod.id, result.mod)).path != result.mod.path:
                lines.append(say("mods.kept_newer", name=name, version=short(playing.about.version)))
            elif result.replaced:
                lines.append(say("mods.updated", name=name, was=short(result.replaced.about.version), version=version))
            else:
                added.append(name)
        installed = [say("mods.installed", names=listed(session.kit, added))] if added else []
        session.message = "\n".join([*installed, *lines])


def _for_save(own: Choice, chosen: Choice, adding: bool) -> Choice:
    """A save keeps its own winners, unless the chosen mods are added. The player's settle any new clash."""
    first, second = (chosen, own) if adding else (own, chosen)
    winners = first.winners | {it for it in second.winners if not first.winner_between(*it)}
    return Choice(own.on | chosen.on if adding else own.on, winners)


def _marks(library: Library) -> dict[str, str]:
    return {it.id: it.fingerprint for it in library.mods.values()}


def _looks_like_a_mod(path: Path) -> bool:
    return path.suffix.lower() in ARCHIVE_ENDINGS or os.path.isfile(path / "pack.yaml")  # noqa: PTH113 - never raises
