"""What every rule is handed: the state, the content, and the means to change the one under the other."""

from collections.abc import Callable
from dataclasses import dataclass
from types import TracebackType
from typing import Any, Protocol, TypeVar

from thetree.engine.clock import business_day_of
from thetree.engine.diagnostics import DiagnosticLog, LogRecord, real_timestamp
from thetree.engine.domain_events import Outbox
from thetree.engine.errors import InvalidBatchError
from thetree.engine.journal import Journal
from thetree.engine.naps import Naps, Topic
from thetree.state.domain_events import DomainEvent
from thetree.state.game import GameState
from thetree.state.message import Message
from thetree.state.notices import AutoPause, Severity
from treeschema.kinds.phrases import Phrases
from treeschema.registry import Registry
from treeschema.setup import in_force
from treeschema.triggers import Fact
from treeschema.variables import Variable

Cache = TypeVar("Cache")

TOUCHED = Topic()
"""Any call of `Simulation.touch`."""

_KEPT_SOUNDS = 8


@dataclass(frozen=True, eq=False)
class PlayedSound:
    """One playing of a sound. It equals only itself, so that a listener can tell which it has heard."""

    sound_id: str


class Simulation:
    def __init__(
        self, state: GameState, content: Registry, versions_of: Callable[[str], dict[str, str]] = lambda _: {}
    ) -> None:
        self.versions_of = versions_of
        """Gives a text by language. Nothing that the digest covers may depend on it."""
        self.state = state
        self.content = in_force(content, state.setup)
        """The definitions, as the game's difficulty and scenario adjust them."""
        self.difficulty, self.scenario = state.setup.difficulty_in(content), state.setup.scenario_in(content)
        (self._phrases_id,) = content.all(Phrases)
        self.journal = Journal()
        self.outbox = Outbox(state.history, self.journal)
        self.naps = Naps(self.journal)
        self.diagnostics = DiagnosticLog()
        self.now = state.clock.minute
        """The effective minute. It is one ahead of the clock while a tick's commands run."""
        self.command_id = 0
        self.actions_run = 0
        """How many of the story's actions the present minute or command has run."""
        self.closing_day = False
        self.pause_requested = False
        self.auto_pause = frozenset(AutoPause) - {AutoPause.FACILITY_STOPPED}
        self.autosave_requested = False
        self.fixed_outcome: str | None = None
        """How a `random` action falls, for a pack test that has asked."""
        self.sounds: tuple[PlayedSound, ...] = ()
        """The latest that the story has played. They are no part of the state."""
        self.touched: set[Variable] = set()
        """The flags, counters and events that may have changed since the story last looked."""
        self.caches = _Caches(self)
        self.cached: _Cached = self.caches.__getitem__
        """Something derived from the state, built on first use. Dropping it at any time must change no result."""
        self._transaction = _Transaction(self.journal, self.outbox)

    @property
    def business_day(self) -> int:
        """The day on the books. What the settlement itself books at 06:00 belongs to the day that is closing."""
        return business_day_of(self.now) - self.closing_day

    def transaction(self) -> "_Transaction":
        """Opens a transaction, whose journalled writes and domain events all stand, or none. Transactions nest."""
        return self._transaction

    def invalidate(self, build: "Callable[[Simulation], Any]") -> None:
        self.caches.pop(build, None)

    def cached_for_update(self, build: "Callable[[Simulation], Cache]") -> Cache | None:
        """The cache, if it has been built, for the caller to bring up to date. A rollback then drops it."""
        if self.journal.marks:
            self.journal.on_rollback(self.caches.pop, build, None)
        return self.caches.get(build)

    def touch(self, variable: Variable) -> None:
        """Tells the story that a flag, a counter or an event may have changed."""
        self.touched.add(variable)
        self.naps.announce(variable)
        self.naps.announce(TOUCHED)

    def next_number(self, series: str) -> int:
        return self.journal.add(self.state.last_ids, series, 1)

    def next_id(self, series: str) -> str:
        """Gives an ID that is never reused, and is padded so that IDs sort in the order in which they were made."""
        return f"{series}-{str(self.journal.add(self.state.last_ids, series, 1)).zfill(8)}"

    def phrase(self, key: str, /, **arguments: int | str | Message) -> Message:
        """Makes a message of a key of the `phrases` catalogue, such as `refusal.busy`."""
        return Message(f"{self._phrases_id}.{key}", arguments)

    def emit(self, fact: Fact, source: str, /, *entity_ids: str, **payload: int | str) -> None:
        number = self.state.history.count + len(self.outbox.uncommitted) + 1
        self.outbox.hold(DomainEvent(number, fact, self.now, source, [*entity_ids], payload, self.command_id))

    def play_sound(self, sound_id: str) -> None:
        self.journal.on_rollback(setattr, self, "sounds", self.sounds)
        self.sounds = (*self.sounds, PlayedSound(sound_id))[-_KEPT_SOUNDS:]

    def log(self, severity: Severity, subsystem: str, code: str, /, *entity_ids: str, **context: int | str) -> None:
        self.diagnostics.add(
            LogRecord(
                real_timestamp=real_timestamp(),
                absolute_minute=self.now,
                severity=severity,
                subsystem=subsystem,
                code=code,
                entity_ids=list(entity_ids),
                command_id=self.command_id,
                message=code.replace("_", " ").capitalize(),
                context=context,
            )
        )


class _Cached(Protocol):
    def __call__(self, build: Callable[[Simulation], Cache], /) -> Cache: ...


class _Caches(dict[Callable[[Simulation], Any], Any]):
    """A map that fills itself, since rules ask for a cache hundreds of times in a minute."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._sim = sim

    def __missing__(self, build: Callable[[Simulation], Cache]) -> Cache:
        cache = self[build] = build(self._sim)
        self._sim.journal.on_rollback(self.pop, build, None)
        return cache

    def clear(self) -> None:
        super().clear()
        self._sim.naps.wake_all()


class _Transaction:
    def __init__(self, journal: Journal, outbox: Outbox) -> None:
        self._journal = journal
        self._outbox = outbox

    def __enter__(self) -> None:
        self._journal.begin()

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        journal = self._journal
        if kind:
            journal.roll_back()
        elif len(journal.marks) > 1:
            journal.marks.pop()
        else:
            try:
                if self._outbox.uncommitted:
                    self._outbox.commit()
            except InvalidBatchError:
                journal.roll_back()
                raise
            journal.commit()
