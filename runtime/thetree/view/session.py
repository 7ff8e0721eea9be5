"""One sitting: the bundle, the game being played, the settings, and what the menus do to them."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from threading import Event
from typing import Any, TypeVar

from msgspec.structs import replace

from packschema.languages import base_language, language_tag
from thetree import bundles
from thetree.game import DEFAULT_LANGUAGE, Game
from thetree.mods import ModError
from thetree.projections import progress, terms
from thetree.saves import listing, recovery
from thetree.saves.errors import SaveError
from thetree.saves.results import Result, add_result, read_results
from thetree.view import keyboard
from thetree.view.atlas import Atlas, Size, read_png
from thetree.view.causes import cause_of
from thetree.view.filtering import set_filter, tighten_filter
from thetree.view.host import Host
from thetree.view.keymap import Keymap
from thetree.view.menu import Menu
from thetree.view.mod_manager import ModManager
from thetree.view.pictures import thumbnail_of
from thetree.view.save_clock import SaveClock
from thetree.view.settings import Settings, write_settings
from thetree.view.sound import Sounds
from thetree.view.task import UNSEEN_MS, PendingWork, Report
from thetree.view.ui.kit import Kit
from treeschema.bundle import Bundle, BundleError
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter
from treeschema.setup import Setup

T = TypeVar("T")

_REMEMBERED_THUMBNAILS = 32


class Session:
    def __init__(
        self,
        bundle: Bundle,
        game: Game | None,
        settings: Settings,
        language: str | None,
        size: Size,
        follows_mods: bool = False,
        host: Host | None = None,
    ) -> None:
        """With no game it opens at the title. `language` outranks the setting, for this sitting only."""
        self.game = game
        self.save_clock = SaveClock(game)
        self.settings = settings
        self.menu = None if game else Menu.MAIN
        self.notes: dict[str, Any] = {}
        """What the player has picked on the menu's page."""
        self.message = ""
        """How the last thing asked of a menu went."""
        self.slots = listing.list_slots()
        self.results: list[Result] = []
        self._had_ended = bool(game and game.ended)
        self.mods = ModManager(self, follows_mods)
        self.task: PendingWork[Any] | None = None
        """What the player is waiting for. Until it ends, the menu does nothing but cancel it."""
        self.wants_to_quit = False
        self.on_next_game: Callable[[Game], None] | None = None
        self.thumbnail = lru_cache(_REMEMBERED_THUMBNAILS)(read_png)
        self._language = language or settings.language
        self._host, self._size = host or Host(), size
        self.keymap = Keymap(keyboard.read_layout(), settings.keys)
        self._quick_slot: Path | None = None
        self._take_bundle(bundle)

    def resize(self, size: Size) -> None:
        self._size = size
        self._apply_settings()

    def read_layout(self) -> None:
        self.keymap = Keymap(keyboard.read_layout(), self.settings.keys)
        self._apply_settings()

    def show(self, menu: Menu | None) -> None:
        self.menu, self.message, self.notes = menu or (None if self.game else Menu.MAIN), "", {}
        if self.menu in (Menu.SAVE, Menu.LOAD, Menu.MODS) or not self.game:
            self.slots = listing.list_slots()
        if self.menu in (Menu.NEW_GAME, Menu.RESULTS):
            self.results = read_results(self.bundle)

    def back(self) -> None:
        self.show(None if self.menu is Menu.MAIN else self.notes.get("back_to", Menu.MAIN))

    def wait_for(self, title: str, work: Callable[[Event, Report], T], then: Callable[[T], object]) -> None:
        self.cancel_task()
        self.task = PendingWork(title, work, then)
        if not self.menu:
            self.menu, self.task.age_ms = Menu.MAIN, UNSEEN_MS

    def cancel_task(self) -> None:
        if self.task:
            self.task.job.cancel()
        self.task = None

    def update(self, elapsed_ms: int) -> bool:
        """Sees to the task, or starts the next. Says whether the menu may have changed."""
        if not (task := self.task):
            return self.mods.update()
        task.age_ms += elapsed_ms
        if not task.job.done:
            return task.is_seen
        self.task = None
        try:
            task.finish()
        except (ModError, OSError) as error:
            self.message = self.kit.say("mods.failed", cause=cause_of(self.kit, error))
        return True

    def quit(self) -> None:
        self.wants_to_quit = True

    def new_game(self, seed: int, setup: Setup) -> None:
        self._play(Game.new(self.bundle, seed, setup=setup, content_filter=self.settings.content_filter))

    def note_ending(self) -> str:
        """Keeps the result of a game that has just ended. Returns why it could not, if so."""
        game = self.game
        if not (game and game.ended and not self._had_ended and (ending := game.project(progress.ending))):
            return ""
        self._had_ended, score, setup = True, game.project(terms.score), game.setup
        day, points = ending.minute // MINUTES_PER_DAY + 1, score.total if score else None
        try:
            add_result(
                Result(
                    ending.definition_id, setup.scenario, setup.difficulty, game.seed, day, points, str(ending.title)
                )
            )
        except OSError as error:
            return self.kit.say("results.not_kept", cause=cause_of(self.kit, error))
        return ""

    def load(self, path: Path, content_filter: ContentFilter | None = None, *, adding_mods: bool = False) -> None:
        """Opens a save with its mods. If it will not open, or would lose something, a page asks what to do."""
        self.mods.find_bundle(path, partial(self._load, path, content_filter), adding=adding_mods)

    def _load(self, path: Path, content_filter: ContentFilter | None, bundle: Bundle) -> None:
        try:
            game = Game.load(bundle, path, self.kit.language, partial(bundles.open_bundle, bundles.BUILT_IN_BUNDLE))
        except SaveError as error:
            self.show(Menu.RECOVERY)
            self.message = self.kit.say("saves.not_loaded", cause=cause_of(self.kit, error, path.name))
            self.notes |= {"backups": recovery.usable_backups(path, bundle), "filter": content_filter}
            return
        if content_filter:
            set_filter(game, content_filter)
        else:
            tighten_filter(game, self.settings.content_filter)
        if losses := game.saver.losses():
            self.show(Menu.LOSSES)
            self.notes |= {"losses": losses, "go_on": partial(self._play, game)}
        else:
            self._play(game)

    def to_title(self) -> bool:
        """Says whether the game has been left."""
        self.mods.rebuild()
        return self._play(None)

    def save(self, path: Path | None = None) -> None:
        """Saves over that save, or else in a new slot."""
        assert self.game
        path = path or self._new_slot(self.game)
        try:
            self.game.saver.save(path, thumbnail_of(self.game, self.atlas))
        except SaveError as error:
            self.message = self.save_failure(error, path)
        else:
            self.save_clock = SaveClock(self.game)
            self.show(Menu.SAVE)
            self.message = self.kit.say("saves.saved", name=path.name)

    def quick_save(self) -> str:
        """Saves in a new slot the first time, and then over that one. Returns how it went."""
        assert self.game
        path = self._quick_slot or self._new_slot(self.game)
        try:
            self.game.saver.save(path, thumbnail_of(self.game, self.atlas))
        except SaveError as error:
            return self.save_failure(error, path)
        self._quick_slot, self.save_clock = path, SaveClock(self.game)
        return self.kit.say("saves.saved", name=path.name)

    def autosave(self) -> Path | None:
        """Autosaves, or raises `SaveError`. A save that was only looked at makes none, and so pushes none out."""
        if not self.game:
            return None
        return self.game.saver.untouched_save() or self.game.saver.autosave(thumbnail_of(self.game, self.atlas))

    def autosave_if_due(self, *, busy: bool) -> None:
        """Starts an autosave if one is due, or raises `SaveError`."""
        if self.game and self.save_clock.strikes(self.game, self.settings.autosave_minutes, busy=busy):
            self.save_clock = SaveClock(self.game)
            self.game.saver.start_autosave(thumbnail_of(self.game, self.atlas))

    def note_order(self) -> None:
        self.save_clock.has_orders = True

    def save_failure(self, error: SaveError, path: Path | None = None) -> str:
        name = path.name if path else self.kit.say("saves.autosave")
        return self.kit.phrase("notice.save_failed", cause=cause_of(self.kit, error, name))

    def open_bundle(self, path: Path) -> None:
        try:
            bundle = bundles.open_bundle(path)
        except BundleError as error:
            self.menu = self.menu or Menu.MAIN
            self.message = self.kit.say("bundles.refused", cause=cause_of(self.kit, error, path.name))
            return
        if self._play(None):
            self._take_bundle(bundle)
            self.mods.in_play = False
            self.message = self.kit.say("bundles.opened", name=path.name)

    def use_bundle(self, bundle: Bundle) -> None:
        if bundle is not self.bundle:
            self._take_bundle(bundle)

    def reload(self, bundle: Bundle) -> None:
        """The game goes on with the new bundle. If that raises `SaveError`, it goes on with the old."""
        if self.game:
            self.game.swap_bundle(bundle)
        self._take_bundle(bundle)

    def change(self, **changes: Any) -> None:
        self.settings, self._language = replace(self.settings, **changes), changes.get("language", self._language)
        if self.game and "content_filter" in changes:
            set_filter(self.game, self.settings.content_filter)
        if "keys" in changes:
            self.keymap = Keymap(self.keymap.layout, self.settings.keys)
        self._apply_settings()
        try:
            write_settings(self.settings)
        except OSError as error:
            self.message = self.kit.say("settings.not_kept", cause=cause_of(self.kit, error))

    def _new_slot(self, game: Game) -> Path:
        return listing.new_slot(self.kit.say("bar.day", day=game.top_bar().day))

    def _play(self, game: Game | None) -> bool:
        """The game that is left is saved first. If it cannot be, it is left only when the player asks again."""
        try:
            self.autosave()
        except SaveError as error:
            self.menu, self.message = (
                self.menu or Menu.MAIN,
                f"{self.save_failure(error)} {self.kit.say('saves.ask_again')}",
            )
            if not self.notes.get("warned"):
                self.notes["warned"] = True
                return False
        self.game, self.save_clock, self._quick_slot = game, SaveClock(game), None
        self._had_ended = bool(game and game.ended)
        if game and game.bundle is not self.bundle:
            # The save has brought its own mods.
            self.mods.in_play = True
            self._take_bundle(game.bundle)
        self.show(None)
        self._apply_settings()
        if game and self.on_next_game:
            self.on_next_game(game)
            self.on_next_game = None
        return True

    def _take_bundle(self, bundle: Bundle) -> None:
        self.bundle, self.atlas, self.sounds = bundle, Atlas(bundle), Sounds(bundle)
        self.kit = Kit(bundle, bundle.packs[0].language, self.atlas)
        self._apply_settings()

    def _best_language(self) -> str:
        """The player's choice, or else the system's. For the system, another region's is better than none."""
        system = (it for tag in self._host.languages for it in (tag, base_language(language_tag(tag))))
        wanted = (self._language, *system, DEFAULT_LANGUAGE)
        found = (bundles.nearest_language(it, self.bundle.languages) for it in wanted)
        return next(filter(None, found), self.bundle.packs[0].language)

    def _apply_settings(self) -> None:
        language = self._best_language()
        scale = self.settings.scale_for(self._size, self._host.scale_percent)
        if (language, scale) != (self.kit.language, self.kit.scale_percent):
            self.kit = Kit(self.bundle, language, self.atlas, scale)
        self.kit.words.label_keys(labels := self.keymap.labels(self.kit))
        if self.game:
            self.game.set_language(language)
            self.game.label_keys(labels)
        self.sounds.set_volume(self.settings.volume_percent, self.settings.music_percent)
