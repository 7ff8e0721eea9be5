"""A running game: the one object that the view, autopilots and playtests hold."""

import secrets
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import msgspec

from packschema.bundle import Bundle
from packschema.commands import Payload
from packschema.scalars import ContentFilter
from thetree import invariants
from thetree.commands import dispatcher
from thetree.engine.clock import FIRST_MINUTE, day_of
from thetree.engine.diagnostics import LogRecord, real_timestamp
from thetree.engine.digest import digest_of
from thetree.engine.errors import RefusedError
from thetree.engine.pacing import Pacer, Speed
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.projections import reports, story
from thetree.projections.snapshot import Snapshot, TopBar, take_snapshot, top_bar
from thetree.projections.words import Translator
from thetree.saves import adoption, autosaves, folder, world_file
from thetree.saves.errors import SaveError
from thetree.saves.manifest import FORMAT_VERSION, Manifest
from thetree.state.clock import Clock
from thetree.state.commands import Command, CommandRecord
from thetree.state.game import GameState
from thetree.state.notices import Severity
from thetree.timetable import TIMETABLE, Timetable

DEFAULT_LANGUAGE = "en"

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
        self._save_id = secrets.token_hex(4)
        self._created_at_real = real_timestamp()

    @classmethod
    def new(
        cls,
        bundle: Bundle,
        seed: int = 1,
        *,
        content_filter: ContentFilter = ContentFilter.NONE,
        timetable: Timetable = TIMETABLE,
    ) -> Self:
        state = GameState(seed, Clock(FIRST_MINUTE))
        game = cls(bundle, state, timetable)
        state.standing.content_filter = content_filter
        state.standing.balance_versions = adoption.balance_versions(game._sim)
        game._kernel.set_up()
        game._kernel.open_first_day()
        return game

    @classmethod
    def load(cls, bundle: Bundle, path: Path) -> Self:
        """Raises `SaveError`. The save is only read, and no time passes."""
        files = folder.read_save(path)
        adoption.require_packs(files.manifest.content_packs, bundle)
        game = cls(bundle, world_file.unpack_world(files.world, bundle.renamed))
        game._adopt(content_changed=files.manifest.content_digest != bundle.content_digest)
        game._save_id, game._created_at_real = files.manifest.save_id, files.manifest.created_at_real
        game._pacer.speed = files.manifest.speed
        game._pacer.skip_next_frame = True
        return game

    def fork(self) -> Self:
        return type(self)(self.bundle, world_file.copy_state(self._sim.state), self._timetable)

    def swap_bundle(self, bundle: Bundle) -> None:
        """A save and a load, in memory. If that raises `SaveError`, this game goes on as it was."""
        adoption.require_packs(adoption.packs_of(self.bundle), bundle)
        swapped = type(self)(bundle, world_file.copy_state(self._sim.state, bundle.renamed), self._timetable)
        swapped._adopt(content_changed=bundle.content_digest != self.bundle.content_digest)
        self.bundle, self._sim, self._kernel = bundle, swapped._sim, swapped._kernel
        self._pacer.balance = bundle.registry.time_balance
        self.set_language(self._language)

    def _adopt(self, *, content_changed: bool) -> None:
        try:
            adoption.adopt(self._sim, content_changed=content_changed)
            self._kernel.deliver()
            violation = next(invariants.violations(self._sim), None)
        except (LookupError, ValueError, AssertionError, StopIteration, ZeroDivisionError, RefusedError) as error:
            raise SaveError(f"is damaged: its parts do not fit together ({type(error).__name__})") from error
        if violation:
            raise SaveError(f"is damaged: {violation}")

    def save(self, path: Path, thumbnail_png: bytes | None = None) -> None:
        """Raises `SaveError`, and then any save that was there is still there."""
        state = self._sim.state
        if violation := next(invariants.violations(self._sim), None):
            raise SaveError(f"was not saved to, because the game is inconsistent: {violation}")
        world = world_file.pack_world(state)
        manifest = Manifest(
            format_version=FORMAT_VERSION,
            game_version=version("the-tree"),
            save_id=self._save_id,
            display_name=path.resolve().name.encode(errors="replace").decode(),
            created_at_real=self._created_at_real,
            updated_at_real=real_timestamp(),
            absolute_minute=state.clock.minute,
            day=day_of(state.clock.minute),
            seed=state.seed,
            speed=self._pacer.speed,
            checksum_world=folder.checksum(world),
            content_digest=self.bundle.content_digest,
            content_packs=adoption.packs_of(self.bundle),
            enabled_filter_profile=state.standing.content_filter.value,
        )
        journal = msgspec.json.Encoder().encode_lines(self.diagnostics())
        folder.write_save(path, folder.SaveFiles(manifest, world, journal, thumbnail_png))

    @property
    def wants_autosave(self) -> bool:
        return self._sim.autosave_requested

    def autosave(self, thumbnail_png: bytes | None = None) -> Path:
        """Raises `SaveError`. Only windowed play calls this."""
        self._sim.autosave_requested = False
        path = autosaves.next_autosave_folder(self._save_id)
        self.save(path, thumbnail_png)
        return path

    def submit(self, order: Payload | Command, **envelope: Any) -> reports.Receipt:
        """Takes a payload, with any of `Command`'s other fields, or a whole command that is being sent again."""
        command = order if isinstance(order, Command) else dispatcher.command_for(order, **envelope)
        at_once = self._pacer.paused or self.halted
        record = dispatcher.accept(self._sim, command, earliest=self.minute + (not at_once))
        if at_once:
            self._kernel.run_immediate_commands()
        self._changed()
        return reports.receipt(self._words, record)

    def check(self, payload: Payload) -> reports.Receipt:
        """The answer that `submit` would give now, with nothing changed."""
        command = dispatcher.command_for(payload)
        return reports.receipt(self._words, CommandRecord(command, True, dispatcher.check(self._sim, command)))

    def step(self) -> None:
        """Runs one game minute, paused or not, unless the game is halted."""
        self._sim.pause_requested = False
        self._kernel.tick()
        self._pacer.paused |= self._sim.pause_requested or self.halted
        self._changed()

    def advance(self, elapsed_ms: int) -> int:
        """Runs the minutes that one frame's real time calls for, and returns how many. The game may pause itself."""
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
    def paused(self) -> bool:
        return self._pacer.paused

    @property
    def halted(self) -> bool:
        return self._sim.state.clock.halt is not None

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
        return [story.page_view(self._sim, self._words, page) for page in pages if page.number > after]

    def days(self, after: int = 0) -> list[reports.DayView]:
        """Summaries of the closed days after that one."""
        return [reports.day_view(self._words, day) for day in self._sim.state.days.entries if day.day > after]

    def notices(self, after: int = 0) -> list[reports.NoticeView]:
        """Recent notices numbered above `after`."""
        return [reports.notice_view(self._words, it) for it in self._sim.state.notices if it.number > after]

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
