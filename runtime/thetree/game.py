"""A running game: the one object that the view, autopilots and playtests hold."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from thetree.bundles import nearest_language
from thetree.commands import dispatcher
from thetree.driver import DEFAULT_LANGUAGE, Driver
from thetree.engine.clock import FIRST_MINUTE
from thetree.engine.digest import digest_of
from thetree.engine.pacing import Speed
from thetree.engine.simulation import PlayedSound, Simulation
from thetree.projections import reports, story
from thetree.projections.history import History
from thetree.projections.snapshot import Snapshot, TopBar, take_snapshot, top_bar
from thetree.projections.words import Translator
from thetree.real_time import GamePacer
from thetree.saver import Saver
from thetree.saves import folder, loading, migrations, names, reconcile, saving, world_file
from thetree.saves.errors import SaveError
from thetree.saves.replays.file import Order, Replay
from thetree.saves.replays.recorder import Recorder
from thetree.state.clock import Clock
from thetree.state.commands import Command, CommandRecord
from thetree.state.game import GameState
from thetree.state.notices import AutoPause
from thetree.timetable import TIMETABLE, Timetable
from treeschema.bundle import Bundle
from treeschema.commands import Payload
from treeschema.controls import Control
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter
from treeschema.setup import DEFAULT_SETUP, Setup

__all__ = ["DEFAULT_LANGUAGE", "AutoPause", "Game", "Speed"]

P = ParamSpec("P")
View = TypeVar("View")


class Game:
    """A game starts paused. While it is paused, commands take effect at once and only `step` moves the clock."""

    def __init__(self, bundle: Bundle, state: GameState, timetable: Timetable = TIMETABLE) -> None:
        self._driver = Driver(bundle, state, timetable)
        self.pacer = GamePacer(self._driver, self.step, self.run_substep)
        self.saver = Saver(self._driver, self.pacer)
        self.recorder = Recorder(self._driver, new=True)
        self._snapshot: Snapshot | None = None

    @classmethod
    def new(
        cls,
        bundle: Bundle,
        seed: int = 1,
        *,
        setup: Setup = DEFAULT_SETUP,
        content_filter: ContentFilter = ContentFilter.NONE,
        timetable: Timetable = TIMETABLE,
        day: int = 1,
    ) -> Self:
        clock = Clock(FIRST_MINUTE + (day - 1) * MINUTES_PER_DAY)
        state = GameState(seed, clock, setup=setup.resolved(bundle.registry))
        state.standing.content_filter = content_filter
        game = cls(bundle, state, timetable)
        state.standing.balance_versions = reconcile.balance_versions(game._sim)
        game._driver.kernel.set_up()
        game._driver.kernel.open_first_day()
        return game

    @classmethod
    def load(
        cls, bundle: Bundle, path: Path, language: str = DEFAULT_LANGUAGE, built_in: Callable[[], Bundle] | None = None
    ) -> Self:
        """Opens a save, or raises `SaveError`. The save is only read, and no time passes."""
        files = folder.read_save(path)
        game = cls(bundle, loading.state_of(files, bundle))
        game.set_language(language)
        glossary = names.Glossary(files.manifest.names, game.language, built_in)
        game.saver.changes = loading.settle_in(game._sim, game._driver.kernel, files, bundle, glossary)
        game.recorder = Recorder(game._driver, new=False)
        whole = saving.Identity(files.manifest.save_id, files.manifest.created_at_real)
        game.saver.identity, game.pacer.awaits_player = whole.without(game.saver.changes.losses), True
        game.saver.source = (path, files.manifest, game.digest())
        game.pacer.speed = files.manifest.speed
        game.pacer.skip_next_frame = True
        return game

    @classmethod
    def at_start_of(cls, bundle: Bundle, replay: Replay) -> Self:
        """Opens a replay at its start, for `thetree.playback` to take on, or raises `SaveError`."""
        start = replay.start
        reconcile.require_packs(start.content_packs, bundle)
        if start.world is None:
            game = cls.new(
                bundle,
                start.seed,
                setup=reconcile.require_setup(start.setup, bundle),
                content_filter=start.content_filter,
            )
        else:
            game = cls(bundle, world_file.unpack(start.world, start.save_format, bundle))
            game._adopt(start.content_digest)
        if game.minute != start.minute:
            raise SaveError("is damaged: its game does not stand at the minute at which it starts")
        return game

    @classmethod
    def at_end_of(cls, bundle: Bundle, replay: Replay) -> Self:
        """Opens a replay's last state, which it must hold, as a save would be opened, or raises `SaveError`."""
        assert replay.end.world is not None
        reconcile.require_packs(replay.start.content_packs, bundle)
        game = cls(bundle, world_file.unpack(replay.end.world, replay.end.save_format, bundle))
        game._adopt(replay.start.content_digest)
        if game.minute != replay.end.minute:
            raise SaveError("is damaged: its last state does not stand at the minute at which it ends")
        return game

    def fork(self) -> Self:
        """Makes a copy, which has this game's recording so far."""
        copy = type(self)(self.bundle, world_file.decode(world_file.encode(self._sim.state)), self._driver.timetable)
        copy.recorder = self.recorder.fork(copy._driver)
        return copy

    def swap_bundle(self, bundle: Bundle) -> None:
        """Saves and loads, in memory. If that raises `SaveError`, this game goes on as it was."""
        reconcile.require_packs(reconcile.packs_of(self.bundle), bundle)
        state = world_file.bring_up_to_date(world_file.encode(self._sim.state), migrations.current_format(), bundle)
        swapped = type(self)(bundle, world_file.decode(state), self._driver.timetable)
        for record in self.history.diagnostics():
            swapped._sim.diagnostics.add(record)
        swapped._sim.auto_pause = self._sim.auto_pause
        swapped._adopt(self.bundle.content_digest, names.Glossary(names.in_use(self._sim, self.bundle, self.language)))
        self._driver.bundle, self._driver.sim, self._driver.kernel = bundle, swapped._sim, swapped._driver.kernel
        swapped.recorder.notes_hours = self.recorder.notes_hours
        self.recorder, self.saver.changes = swapped.recorder.fork(self._driver), swapped.saver.changes
        self.saver.identity = self.saver.identity.without(self.saver.changes.losses)
        self.pacer.balance, self.pacer.skip = bundle.registry.time_balance, None
        self.set_language(self._driver.language)

    def _adopt(self, content_digest: str, glossary: names.Glossary | None = None) -> None:
        changed = content_digest != self.bundle.content_digest
        self.saver.changes = reconcile.adopt(
            self._sim, self._driver.kernel, self.bundle, content_changed=changed, glossary=glossary
        )
        self.recorder = Recorder(self._driver, new=False)

    def submit(self, order: Payload | Command, **envelope: Any) -> reports.Receipt:
        """Takes a payload, with any of `Command`'s other fields, or a whole command that is being sent again."""
        command = order if isinstance(order, Command) else dispatcher.command_for(order, **envelope)
        at_once = self.pacer.paused or self.halted or self.is_away
        known = len(self._sim.state.commands.records)
        record = dispatcher.accept(self._sim, command, earliest=self.minute + (not at_once))
        if len(self._sim.state.commands.records) > known:
            self.recorder.add(Order(self.minute, command, queued=not at_once, substep=self.substep))
        if at_once:
            self.recorder.record(self._driver.kernel.run_immediate_commands)
        self._driver.version += 1
        return reports.receipt(self._driver.words, record)

    def check(self, payload: Payload) -> reports.Receipt:
        """Gives the answer that `submit` would give now, with nothing changed."""
        command = dispatcher.command_for(payload)
        return reports.receipt(self._driver.words, CommandRecord(command, True, dispatcher.check(self._sim, command)))

    def step(self) -> None:
        """Runs one game minute, paused or not, unless the game is halted."""
        self._pass(self._driver.kernel.tick)

    def run_substep(self) -> None:
        """Runs a tenth of a minute on an expedition, and otherwise a whole one."""
        self._pass(self._driver.kernel.substep)

    def _pass(self, time: Callable[[], None]) -> None:
        sim = self._driver.sim
        sim.pause_requested = False
        self.recorder.record(time)
        if sim.pause_requested or sim.state.clock.halt:
            self.pacer.paused = True
        # A snapshot is of the inn, which stands still between minutes.
        if sim.state.expeditions.trip is None or not self.substep:
            self._driver.version += 1

    def set_language(self, language: str) -> None:
        language = nearest_language(language, self.bundle.languages) or language
        labels, self._driver.language = self._driver.words.key_labels, language
        self._driver.words = Translator(self.bundle, language, self._sim.state.story.quotes)
        self.label_keys(labels)

    def label_keys(self, labels: Mapping[Control, str]) -> None:
        """Says which key a text names for each control."""
        self._driver.words.label_keys(labels)
        self._driver.version += 1

    @property
    def _sim(self) -> Simulation:
        return self._driver.sim

    @property
    def bundle(self) -> Bundle:
        return self._driver.bundle

    @property
    def language(self) -> str:
        return self._driver.language

    @property
    def history(self) -> History:
        return History(self._sim, self._driver.words)

    @property
    def seed(self) -> int:
        return self._sim.state.seed

    @property
    def setup(self) -> Setup:
        return self._sim.state.setup.resolved(self.bundle.registry)

    @property
    def minute(self) -> int:
        return self._driver.sim.state.clock.minute

    @property
    def version(self) -> int:
        """A number that goes up whenever a snapshot may have gone stale."""
        return self._driver.version

    @property
    def is_away(self) -> bool:
        """The owner is on an expedition. Time then passes in substeps, and commands take effect at once."""
        return self._sim.state.expeditions.trip is not None

    @property
    def substep(self) -> int:
        """The number of substeps that have run since the clock last moved."""
        trip = self._driver.sim.state.expeditions.trip
        return trip.substep if trip else 0

    @property
    def halted(self) -> bool:
        return self._driver.sim.state.clock.halt is not None

    @property
    def ended(self) -> bool:
        """The story has reached an ending. The player may play on."""
        return self._driver.sim.state.progress.ending is not None

    def text(self, key: str) -> str:
        return self._driver.words.text(key)

    def snapshot(self) -> Snapshot:
        """Gives the game as the view sees it, and the same object until something changes."""
        if self._snapshot is None or self._snapshot.version != self._driver.version:
            self._snapshot = take_snapshot(self._sim, self._driver.words, self.pacer, self._driver.version)
        return self._snapshot

    def sounds(self) -> tuple[PlayedSound, ...]:
        """Gives the latest sounds that the story has played, for a view that takes no snapshot."""
        return self._sim.sounds

    def project(
        self, projection: Callable[Concatenate[Simulation, Translator, P], View], *args: P.args, **kwargs: P.kwargs
    ) -> View:
        """Runs one of the functions in `thetree.projections` on this game."""
        return projection(self._driver.sim, self._driver.words, *args, **kwargs)

    def violations(self) -> list[str]:
        """Lists what is inconsistent in the state or its caches. It is slow, and empty unless there is a bug."""
        # Imported here so that a game which is never checked does not wait for the checks.
        from thetree import invariants

        return [*invariants.violations(self._sim), *invariants.stale_caches(self._sim)]

    def top_bar(self) -> TopBar:
        return top_bar(self._sim, self._driver.words, self.pacer)

    def dialog(self) -> story.DialogView | None:
        return story.dialog_view(self._sim, self._driver.words)

    def digest(self) -> str:
        return digest_of(self._sim.state)
