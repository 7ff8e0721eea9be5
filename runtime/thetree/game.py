"""A running game: the one object that the view, autopilots and playtests hold."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from msgspec.structs import replace

from thetree import invariants
from thetree.commands import dispatcher
from thetree.engine.clock import FIRST_MINUTE
from thetree.engine.diagnostics import LogRecord
from thetree.engine.digest import digest_of
from thetree.engine.pacing import Pacer, Speed
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.projections import reports, story
from thetree.projections.snapshot import Snapshot, TopBar, take_snapshot, top_bar
from thetree.projections.words import Translator
from thetree.saves import folder, loading, migrations, names, reconcile, saving, world_file
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SaveManifest
from thetree.saves.replays.file import End, Hour, Order, Replay
from thetree.saves.replays.recorder import Recorder
from thetree.state.clock import Clock
from thetree.state.commands import Command, CommandRecord
from thetree.state.game import GameState
from thetree.state.notices import AutoPause, Severity
from thetree.timetable import TIMETABLE, Timetable
from treeschema.bundle import Bundle
from treeschema.commands import Payload
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

DEFAULT_LANGUAGE = "en"

__all__ = ["DEFAULT_LANGUAGE", "AutoPause", "Game"]
_AUTOSAVER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")

P = ParamSpec("P")
View = TypeVar("View")


class Game:
    """A game starts paused. While it is paused, commands take effect at once and only `step` moves the clock."""

    def __init__(self, bundle: Bundle, state: GameState, timetable: Timetable = TIMETABLE) -> None:
        self.bundle = bundle
        self._timetable = timetable
        self._sim = Simulation(state, bundle.registry)
        self._kernel = Kernel(self._sim, timetable)
        self._pacer = Pacer(bundle.registry.time_balance)
        self._language = DEFAULT_LANGUAGE
        self._words = Translator(bundle, DEFAULT_LANGUAGE)
        self._version = 0
        self._snapshot: Snapshot | None = None
        self.identity = saving.Identity()
        self.awaits_player = False
        """It was taken up in the middle, so a window shows it paused."""
        self._changes = reconcile.LoadChanges()
        self._source: tuple[Path, SaveManifest, str] | None = None
        self._autosaving: Future[Path] | None = None
        self._recorder = Recorder.starting_at(state, new=True)
        self._inside_a_minute = False

    @classmethod
    def new(
        cls,
        bundle: Bundle,
        seed: int = 1,
        *,
        content_filter: ContentFilter = ContentFilter.NONE,
        timetable: Timetable = TIMETABLE,
        day: int = 1,
    ) -> Self:
        state = GameState(seed, Clock(FIRST_MINUTE + (day - 1) * MINUTES_PER_DAY))
        state.standing.content_filter = content_filter
        game = cls(bundle, state, timetable)
        state.standing.balance_versions = reconcile.balance_versions(game._sim)
        game._kernel.set_up()
        game._kernel.open_first_day()
        return game

    @classmethod
    def load(
        cls, bundle: Bundle, path: Path, language: str = DEFAULT_LANGUAGE, built_in: Callable[[], Bundle] | None = None
    ) -> Self:
        """Raises `SaveError`. The save is only read, and no time passes."""
        files = folder.read_save(path)
        game = cls(bundle, loading.state_of(files, bundle))
        game.set_language(language)
        glossary = names.Glossary(files.manifest.names, language, built_in)
        game._changes = loading.settle_in(game._sim, game._kernel, files, bundle, glossary)
        game._recorder = Recorder.starting_at(game._sim.state, new=False)
        whole = saving.Identity(files.manifest.save_id, files.manifest.created_at_real)
        game.identity, game.awaits_player = whole.without(game._changes.losses), True
        game._source = (path, files.manifest, game.digest())
        game._pacer.speed = files.manifest.speed
        game._pacer.skip_next_frame = True
        return game

    @classmethod
    def at_start_of(cls, bundle: Bundle, replay: Replay) -> Self:
        """Raises `SaveError`. `saves.replays.playback` takes the game on from there."""
        start = replay.start
        reconcile.require_packs(start.content_packs, bundle)
        if start.world is None:
            game = cls.new(bundle, start.seed, content_filter=start.content_filter)
        else:
            game = cls(bundle, world_file.unpack(start.world, start.save_format, bundle))
            game._adopt(start.content_digest)
        if game.minute != start.minute:
            raise SaveError("is damaged: its game does not stand at the minute at which it starts")
        return game

    @classmethod
    def at_end_of(cls, bundle: Bundle, replay: Replay) -> Self:
        """Raises `SaveError`. The replay must hold its last state, which is opened as a save would be."""
        assert replay.end.world is not None
        reconcile.require_packs(replay.start.content_packs, bundle)
        game = cls(bundle, world_file.unpack(replay.end.world, replay.end.save_format, bundle))
        game._adopt(replay.start.content_digest)
        if game.minute != replay.end.minute:
            raise SaveError("is damaged: its last state does not stand at the minute at which it ends")
        return game

    def fork(self) -> Self:
        """The copy has this game's recording so far."""
        copy = type(self)(self.bundle, world_file.decode(world_file.encode(self._sim.state)), self._timetable)
        copy._recorder = self._recorder.fork()
        return copy

    def swap_bundle(self, bundle: Bundle) -> None:
        """A save and a load, in memory. If that raises `SaveError`, this game goes on as it was."""
        reconcile.require_packs(reconcile.packs_of(self.bundle), bundle)
        state = world_file.bring_up_to_date(world_file.encode(self._sim.state), migrations.current_format(), bundle)
        swapped = type(self)(bundle, world_file.decode(state), self._timetable)
        for record in self.diagnostics():
            swapped._sim.diagnostics.add(record)
        swapped._sim.auto_pause = self._sim.auto_pause
        swapped._adopt(self.bundle.content_digest, names.Glossary(names.in_use(self._sim, self.bundle, self._language)))
        self.bundle, self._sim, self._kernel = bundle, swapped._sim, swapped._kernel
        self._recorder, self._changes = swapped._recorder, swapped._changes
        self.identity = self.identity.without(self._changes.losses)
        self._pacer.balance = bundle.registry.time_balance
        self.set_language(self._language)

    def _adopt(self, content_digest: str, glossary: names.Glossary | None = None) -> None:
        changed = content_digest != self.bundle.content_digest
        self._changes = reconcile.adopt(
            self._sim, self._kernel, self.bundle, content_changed=changed, glossary=glossary
        )
        self._recorder = Recorder.starting_at(self._sim.state, new=False)

    def load_notes(self) -> list[str]:
        """What loading repaired, or found changed or missing."""
        return [*dict.fromkeys(map(self._words.say, self._changes.notes))]

    def losses(self) -> list[str]:
        """What loading dropped, which the save still has."""
        return [*dict.fromkeys(map(self._words.say, self._changes.losses.values()))]

    def untouched_save(self) -> Path | None:
        """The save that it was loaded from, if neither has changed since."""
        if not self._source or self._inside_a_minute:
            return None
        path, manifest, digest = self._source
        return path if (folder.manifest_in(path), self.digest()) == (manifest, digest) else None

    def recording(self, *, hand_over_at: int | None = None) -> Replay:
        """The game since it was started or loaded, or its bundle was swapped."""
        end = End(self._sim.now, None, hand_over_at, self.substep)
        if not self._inside_a_minute:
            world = world_file.compress(world_file.encode(self._sim.state))
            end = replace(end, digest=self.digest(), save_format=migrations.current_format(), world=world)
        return self._recorder.replay(self.bundle, end)

    def save(self, path: Path, thumbnail_png: bytes | None = None) -> None:
        """Raises `SaveError`, and then any save that was there is still there."""
        if self._autosaving:
            # It may be writing to this very folder, but its failure is no reason to refuse this save.
            self._autosaving.exception()
        saving.save(self._capture(thumbnail_png), path)

    @property
    def wants_autosave(self) -> bool:
        """It is time for one, or `start_autosave` has a failure to report."""
        if (last := self._autosaving) and not last.done():
            return False
        return self._sim.autosave_requested or bool(last and last.exception())

    def autosave(self, thumbnail_png: bytes | None = None) -> Path:
        """Raises `SaveError`. Only windowed play calls this."""
        if self._autosaving:
            self._autosaving.exception()
        self._sim.autosave_requested, self._autosaving = False, None
        with self._failure_is_critical():
            return saving.autosave(self._capture(thumbnail_png))

    def start_autosave(self, thumbnail_png: bytes | None = None) -> None:
        """Takes a copy, and leaves the rest to a thread. Raises the `SaveError` of the one before, if it failed."""
        last, self._autosaving = self._autosaving, None
        with self._failure_is_critical():
            if last:
                last.result()
            self._sim.autosave_requested = False
            self._autosaving = _AUTOSAVER.submit(saving.autosave, self._capture(thumbnail_png))

    @contextmanager
    def _failure_is_critical(self) -> Iterator[None]:
        """It leaves the state alone, so that a full disk changes no digest."""
        try:
            yield
        except SaveError as error:
            self._sim.log(Severity.CRITICAL, "saves", "AUTOSAVE_FAILED", cause=str(error))
            if AutoPause.SAVE_FAILED in self._sim.auto_pause:
                self.pause()
            raise

    def _capture(self, thumbnail_png: bytes | None) -> saving.Capture:
        if self._inside_a_minute:
            raise SaveError("is unchanged, because the game broke off in the middle of a minute")
        state = world_file.encode(self._sim.state)
        return saving.Capture(
            self.bundle, self.identity, state, self._pacer.speed, self.diagnostics(), thumbnail_png, self._language
        )

    def submit(self, order: Payload | Command, **envelope: Any) -> reports.Receipt:
        """Takes a payload, with any of `Command`'s other fields, or a whole command that is being sent again."""
        command = order if isinstance(order, Command) else dispatcher.command_for(order, **envelope)
        at_once = self._pacer.paused or self.halted or self.is_away
        known = len(self._sim.state.commands.records)
        record = dispatcher.accept(self._sim, command, earliest=self.minute + (not at_once))
        if len(self._sim.state.commands.records) > known:
            self._recorder.add(Order(self.minute, command, queued=not at_once, substep=self.substep))
        if at_once:
            self._run(self._kernel.run_immediate_commands)
        self._changed()
        return reports.receipt(self._words, record)

    def check(self, payload: Payload) -> reports.Receipt:
        """The answer that `submit` would give now, with nothing changed."""
        command = dispatcher.command_for(payload)
        return reports.receipt(self._words, CommandRecord(command, True, dispatcher.check(self._sim, command)))

    def step(self) -> None:
        """Runs one game minute, paused or not, unless the game is halted."""
        self._pass(self._kernel.tick)

    def run_substep(self) -> None:
        """A tenth of a minute on an expedition, and otherwise a whole one."""
        self._pass(self._kernel.substep)

    def _pass(self, time: Callable[[], None]) -> None:
        self._sim.pause_requested = False
        self._run(time)
        self._pacer.paused |= self._sim.pause_requested or self.halted
        # A snapshot is of the inn, which stands still between minutes.
        if not self.substep:
            self._changed()

    def _run(self, rules: Callable[[], None]) -> None:
        """If the rules raise, the game is left inside its minute, and can no longer be saved."""
        hours = self._sim.hourly_digests
        last_hour = hours[-1] if hours else None
        self._inside_a_minute = True
        rules()
        self._inside_a_minute = False
        if hours and hours[-1] is not last_hour:
            self._recorder.add(Hour(*hours[-1]))

    def advance(self, elapsed_ms: int) -> int:
        """Runs the minutes that one frame's real time calls for, and returns how many. The game may pause itself."""
        if trip := self._sim.state.expeditions.trip:
            before = self.minute
            if trip.asleep:
                self._pacer.hurry(self.step, self._pacer.balance.max_ticks_per_frame, lambda: not trip.asleep)
            else:
                self._pacer.run_substeps(elapsed_ms, self.run_substep)
            return self.minute - before
        was_overloaded = self._pacer.overloaded
        ticks = self._pacer.run_frame(elapsed_ms, self.step)
        if self._pacer.overloaded and not was_overloaded:
            self._sim.log(Severity.WARNING, "kernel", "CLOCK_BACKLOG", minutes=self._pacer.backlog_minutes)
        return ticks

    def pause(self) -> None:
        self._pacer.paused = True
        self._changed()

    def resume(self) -> None:
        self._pacer.paused = self.halted
        self._changed()

    def set_speed(self, speed: Speed) -> None:
        self._pacer.speed = speed
        self._changed()

    def set_auto_pause(self, kinds: Iterable[AutoPause]) -> None:
        """What the game pauses itself for, besides dialogs and halts."""
        self._sim.auto_pause = frozenset(kinds)

    def set_language(self, language: str) -> None:
        self._language, self._words = language, Translator(self.bundle, language)
        self._changed()

    def _changed(self) -> None:
        self._version += 1
        self._snapshot = None

    @property
    def language(self) -> str:
        return self._language

    @property
    def seed(self) -> int:
        return self._sim.state.seed

    @property
    def minute(self) -> int:
        return self._sim.state.clock.minute

    @property
    def minute_progress_percent(self) -> int:
        """How near the next tick is in real time, for moving people smoothly."""
        return self._pacer.minute_progress_percent

    @property
    def is_away(self) -> bool:
        """The owner is on an expedition. Time then passes in substeps, and commands take effect at once."""
        return self._sim.state.expeditions.trip is not None

    @property
    def substep(self) -> int:
        """How many have run since the clock last moved."""
        trip = self._sim.state.expeditions.trip
        return trip.substep if trip else 0

    @property
    def substep_progress_percent(self) -> int:
        return self._pacer.substep_progress_percent

    @property
    def paused(self) -> bool:
        return self._pacer.paused

    @property
    def halted(self) -> bool:
        return self._sim.state.clock.halt is not None

    @property
    def ended(self) -> bool:
        """The story has reached an ending. The player may play on."""
        return self._sim.state.progress.ending is not None

    def text(self, key: str) -> str:
        return self._words.text(key)

    def snapshot(self) -> Snapshot:
        """The same object until something changes."""
        if self._snapshot is None:
            self._snapshot = take_snapshot(self._sim, self._words, self._pacer, self._version)
        return self._snapshot

    def project(
        self, projection: Callable[Concatenate[Simulation, Translator, P], View], *args: P.args, **kwargs: P.kwargs
    ) -> View:
        """Runs one of the functions in `thetree.projections` on this game."""
        return projection(self._sim, self._words, *args, **kwargs)

    def violations(self) -> list[str]:
        """Whatever is inconsistent in the state or its caches. It is slow, and empty unless there is a bug."""
        return [*invariants.violations(self._sim), *invariants.stale_caches(self._sim)]

    def top_bar(self) -> TopBar:
        return top_bar(self._sim, self._words, self._pacer)

    def dialog(self) -> story.DialogView | None:
        return story.dialog_view(self._sim, self._words)

    def pages(self, after: int = 0) -> list[story.PageView]:
        """Recent pages numbered above `after`."""
        pages = self._sim.state.pages.entries
        return [story.page_view(self._sim, self._words, page) for page in pages if page.number > after and page.texts]

    def days(self, after: int = 0) -> list[reports.DayView]:
        """Summaries of the closed days after that one."""
        return [reports.day_view(self._words, day) for day in self._sim.state.days.entries if day.day > after]

    def notices(self, after: int = 0) -> list[reports.NoticeView]:
        """Recent notices numbered above `after`."""
        return [reports.notice_view(self._sim, self._words, it) for it in self._sim.state.notices if it.number > after]

    def events_happened(self) -> list[str]:
        happened = self._sim.state.story.happened
        return sorted(happened, key=lambda event_id: (happened[event_id], event_id))

    def digest(self) -> str:
        return digest_of(self._sim.state)

    def hourly_digests(self) -> list[tuple[int, str]]:
        """The minute and digest at each recent hour since this game was started or loaded."""
        return list(self._sim.hourly_digests)

    def diagnostics(self) -> list[LogRecord]:
        return self._sim.diagnostics.records()
