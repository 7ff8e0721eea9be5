"""Saves and autosaves one game, and remembers the save that it came from."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from thetree.driver import Driver
from thetree.engine.digest import digest_of
from thetree.real_time import GamePacer
from thetree.saves import folder, reconcile, saving, world_file
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SaveManifest
from thetree.state.notices import AutoPause, Severity

_AUTOSAVER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")


class Saver:
    def __init__(self, driver: Driver, pacer: GamePacer) -> None:
        self._driver, self._pacer = driver, pacer
        self.identity = saving.Identity()
        self.changes = reconcile.LoadChanges()
        self.source: tuple[Path, SaveManifest, str] | None = None
        self._autosaving: Future[Path] | None = None

    def load_notes(self) -> list[str]:
        """Lists what loading repaired, or found changed or missing."""
        return [*dict.fromkeys(map(self._driver.words.say, self.changes.notes))]

    def losses(self) -> list[str]:
        """Lists what loading dropped, which the save still has."""
        return [*dict.fromkeys(map(self._driver.words.say, self.changes.losses.values()))]

    def untouched_save(self) -> Path | None:
        """Gives the save that the game was loaded from, if neither has changed since."""
        if not self.source or self._driver.inside_a_minute:
            return None
        path, manifest, digest = self.source
        return path if (folder.manifest_in(path), digest_of(self._driver.sim.state)) == (manifest, digest) else None

    def save(self, path: Path, thumbnail_png: bytes | None = None) -> None:
        """Writes a save. If that raises `SaveError`, any save that was there is still there."""
        if self._autosaving:
            # It may be writing to this very folder, but its failure is no reason to refuse this save.
            self._autosaving.exception()
        saving.save(self._capture(thumbnail_png), path)

    @property
    def is_autosaving(self) -> bool:
        return self._autosaving is not None and not self._autosaving.done()

    @property
    def wants_autosave(self) -> bool:
        """An autosave is due, or `start_autosave` has a failure to report."""
        if self.is_autosaving:
            return False
        return self._driver.sim.autosave_requested or bool(self._autosaving and self._autosaving.exception())

    def autosave(self, thumbnail_png: bytes | None = None) -> Path:
        """Writes an autosave, or raises `SaveError`. Only windowed play calls this."""
        if self._autosaving:
            self._autosaving.exception()
        self._driver.sim.autosave_requested, self._autosaving = False, None
        with self._failure_is_critical():
            return saving.autosave(self._capture(thumbnail_png))

    def start_autosave(self, thumbnail_png: bytes | None = None) -> None:
        """Takes a copy, and leaves the rest to a thread. Raises the `SaveError` of the one before, if it failed."""
        last, self._autosaving = self._autosaving, None
        with self._failure_is_critical():
            if last:
                last.result()
            self._driver.sim.autosave_requested = False
            self._autosaving = _AUTOSAVER.submit(saving.autosave, self._capture(thumbnail_png))

    @contextmanager
    def _failure_is_critical(self) -> Iterator[None]:
        """Logs a failure, but leaves the state alone, so that a full disk changes no digest."""
        try:
            yield
        except SaveError as error:
            self._driver.sim.log(Severity.CRITICAL, "saves", "AUTOSAVE_FAILED", cause=str(error))
            if AutoPause.SAVE_FAILED in self._driver.sim.auto_pause:
                self._pacer.pause()
            raise

    def _capture(self, thumbnail_png: bytes | None) -> saving.Capture:
        if self._driver.inside_a_minute:
            raise SaveError("is unchanged, because the game broke off in the middle of a minute", "broke_off")
        driver = self._driver
        state, journal = world_file.encode(driver.sim.state), driver.sim.diagnostics.records()
        return saving.Capture(
            driver.bundle, self.identity, state, self._pacer.speed, journal, thumbnail_png, driver.language
        )
