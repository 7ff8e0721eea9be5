"""What keeps any story from holding the player, filling a save or stalling a minute. No pack can change these."""

from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import UNSET

from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.notices import Severity
from thetree.state.story import EventInstance, LimitRecord, Page
from thetree.systems.records import notices
from thetree.systems.story import readers
from thetree.systems.story.narration import KEPT_PAGES
from treeschema.kinds.event import Event
from treeschema.scalars import MINUTES_PER_DAY

WINDOW_HOURS = 6
MOST_STOPS = 24
MOST_REPEATED_ANSWERS = 50
MOST_OF_A_KIND = 1000
MOST_IN_ALL = 5000
MOST_ENTRIES_A_DAY = 50_000
ACTIONS_PER_MINUTE = 10_000
LARGEST_TOTAL = 10**14
"""Every account at this size still adds up to a number that a save can hold."""

WALK_AWAY = "walk-away"
"""The game's own choice. No writer's can have this name."""

_ALWAYS_ALLOWED = 10
"""So many of a kind fit even when others have taken all the room."""
_SHORTEST_WINDOW_MS = 180_000


class Limit(StrEnum):
    description: str
    """What came of it, for the writer."""

    def __new__(cls, word: str, description: str) -> Self:
        member = str.__new__(cls, word)
        member._value_, member.description = word, description
        return member

    DIALOGS = (
        "dialogs",
        f"it was put off, since events had stopped the game {MOST_STOPS} times, "
        f"or shown {KEPT_PAGES} dialogs, in {WINDOW_HOURS} hours",
    )
    ANSWERS = "answers", f"the player walked away from it, as they may after {MOST_REPEATED_ANSWERS} repeated answers"
    SUMMONS = (
        "summons",
        f"events had brought {MOST_STOPS} duels, raids, inspections, routes to confirm or errors "
        f"in {WINDOW_HOURS} hours, so it could bring no more",
    )
    SCHEDULES = (
        "schedules",
        f"it could not schedule an event: {MOST_OF_A_KIND:,} of it, or {MOST_IN_ALL:,} in all, wait",
    )
    INCIDENTS = (
        "incidents",
        f"it could not create an incident: {MOST_OF_A_KIND:,} of it, or {MOST_IN_ALL:,} in all, are on record",
    )
    CHORES = "chores", f"it could not create a task: {MOST_OF_A_KIND:,} like it, or {MOST_IN_ALL:,} in all, wait"
    GOODS = (
        "goods",
        f"it could not add an item: {MOST_OF_A_KIND:,} lots of it, or {MOST_IN_ALL:,} in all, lie at the entrance",
    )
    LEDGER = "ledger", f"it could not book gold or bring a guest: the day's books had {MOST_ENTRIES_A_DAY:,} entries"
    TOTALS = "totals", f"it would have taken gold, debt, Faith or Materials past {LARGEST_TOTAL:,}"
    ACTIONS = "actions", f"it was put off or cut short, since the minute had run {ACTIONS_PER_MINUTE:,} actions"


class LimitError(RefusedError):
    """An action would pass a limit. Whoever catches this calls `note`, which the rollback would have undone."""

    def __init__(self, sim: Simulation, limit: Limit) -> None:
        super().__init__(Refusal(ResultCode.OCCUPIED, sim.phrase("refusal.story_limit")))
        self.limit = limit


class Reached(NamedTuple):
    source_id: str
    limit: Limit
    minute: int


def reached(sim: Simulation) -> list[Reached]:
    """Lists each definition that has met a limit in this game, with when that was last noted."""
    met = _record(sim).reached
    return sorted(Reached(key, limit, minute) for limit in Limit for key, minute in met.get(limit, {}).items())


def note(sim: Simulation, limit: Limit, source_id: str, *, put_off: bool = False) -> None:
    """Tells the player and the log, once a day for each limit and definition."""
    last = _record(sim).reached.get(limit, {}).get(source_id)
    if last is None or sim.now - last >= MINUTES_PER_DAY:
        _mark(sim, limit, source_id)
        event = sim.content.events.get(source_id)
        name = readers.story_text(sim, event.title) if event and event.foreground else sim.phrase("story.something")
        notice = (
            sim.phrase("notice.story_put_off", name=name)
            if put_off
            else sim.phrase("notice.story_cut_short", name=name)
        )
        notices.notify(sim, Severity.WARNING, notice.key, notice)


def note_failure(sim: Simulation, error: RefusedError, source_id: str) -> None:
    if isinstance(error, LimitError):
        note(sim, error.limit, source_id)


def require_room(sim: Simulation, limit: Limit, of_its_kind: int, in_all: int) -> None:
    if of_its_kind >= MOST_OF_A_KIND or (in_all >= MOST_IN_ALL and of_its_kind >= _ALWAYS_ALLOWED):
        raise LimitError(sim, limit)


def require_small(sim: Simulation, *totals: int) -> None:
    if any(abs(it) > LARGEST_TOTAL for it in totals):
        raise LimitError(sim, Limit.TOTALS)


def require_room_in_the_books(sim: Simulation) -> None:
    entries = sim.state.ledger_entries.entries
    if len(entries) >= MOST_ENTRIES_A_DAY and entries[-MOST_ENTRIES_A_DAY].business_day == sim.business_day:
        raise LimitError(sim, Limit.LEDGER)


def count_action(sim: Simulation) -> None:
    """An event that began within the minute's allowance has as much again in which to finish."""
    sim.actions_run += 1
    if sim.actions_run > 2 * ACTIONS_PER_MINUTE:
        raise LimitError(sim, Limit.ACTIONS)


def summon(sim: Simulation, source_id: str) -> None:
    """Counts something other than a dialog that stops the game for the player, or raises `LimitError`."""
    story = sim.state.story
    is_first_run = source_id in story.last_started and source_id not in story.happened
    if source_id in sim.content.events and not is_first_run:
        recent = [it for it in _record(sim).summons if it > _window_start(sim)]
        if len(recent) >= MOST_STOPS:
            raise LimitError(sim, Limit.SUMMONS)
        _edit_record(sim).summons = [*recent, sim.now]


def puts_off(sim: Simulation, event_id: str, event: Event) -> bool:
    """Whether an event must stay in the queue for now. It loses its turn, and nothing else."""
    if sim.actions_run >= ACTIONS_PER_MINUTE:
        note(sim, Limit.ACTIONS, event_id, put_off=True)
        return True
    if not event.foreground:
        return False
    if (left_at := _record(sim).reached.get(Limit.ANSWERS, {}).get(event_id)) and left_at > _window_start(sim):
        return True
    if is_flood := sim.cached(_Stops).are_too_many_for(sim, event_id):
        note(sim, Limit.DIALOGS, event_id, put_off=True)
    return is_flood


def may_walk_away(sim: Simulation, instance: EventInstance) -> bool:
    """Whether the open dialog has gone round so often, alone or with its follow-ups, that the game offers a way out."""
    shown = [it.event_id for it in _event_pages(sim, since=sim.now)]
    repeats = sum(instance.taken.values()) - len(instance.taken) + len(shown) - len(set(shown))
    was_left = instance.event_id in _record(sim).reached.get(Limit.ANSWERS, ())
    return was_left or repeats >= MOST_REPEATED_ANSWERS or len(shown) >= KEPT_PAGES


def note_walking_away(sim: Simulation, event_id: str) -> None:
    _mark(sim, Limit.ANSWERS, event_id)


class _Stops:
    """The dialogs that the journal shows for the window, worked out again whenever that or the minute changes."""

    def __init__(self, _: Simulation) -> None:
        self._as_of: tuple[int, int] | None = None
        self._events: set[str] = set()
        self._stops = self._dialogs = 0

    def are_too_many_for(self, sim: Simulation, event_id: str) -> bool:
        if self._as_of != (as_of := (sim.now, sim.state.pages.hash)):
            # The present minute is left out, so that nothing is put off in the middle of a conversation.
            pages = [it for it in _event_pages(sim, since=_window_start(sim) + 1) if it.minute < sim.now]
            self._as_of, self._events = as_of, {it.event_id for it in pages}
            self._stops, self._dialogs = len({it.minute for it in pages}), len(pages)
        started_at = sim.state.story.last_started.get(event_id)
        if started_at == sim.now:
            return False
        if event_id in self._events:
            return self._stops >= MOST_STOPS or self._dialogs >= KEPT_PAGES
        return started_at is not None and self._dialogs >= KEPT_PAGES


def _event_pages(sim: Simulation, since: int) -> list[Page]:
    return [it for it in sim.state.pages.entries if it.minute >= since and it.event_id in sim.content.events]


def _window_start(sim: Simulation) -> int:
    """A pack that speeds the clock up gains nothing by it."""
    minutes = _SHORTEST_WINDOW_MS // sim.content.time_balance.real_ms_per_minute
    return sim.now - max(WINDOW_HOURS * MINUTES_PER_HOUR, minutes)


def _mark(sim: Simulation, limit: Limit, source_id: str) -> None:
    record = _edit_record(sim)
    if limit not in record.reached:
        sim.journal.put(record.reached, limit.value, {})
    sim.journal.put(record.reached[limit], source_id, sim.now)
    sim.log(Severity.WARNING, "events", "STORY_LIMIT_REACHED", source=source_id, limit=limit.value)


def _record(sim: Simulation) -> LimitRecord:
    return sim.state.story.limits or LimitRecord()


def _edit_record(sim: Simulation) -> LimitRecord:
    story = sim.state.story
    if story.limits is UNSET:
        sim.journal.edit(story).limits = LimitRecord()
    return sim.journal.edit(_record(sim))
