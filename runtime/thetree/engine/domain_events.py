"""Domain events: held back until their transaction commits, then recorded as a batch and delivered in order."""

from collections import deque
from collections.abc import Iterator

from thetree.engine.digest import append_to_log
from thetree.engine.errors import InvalidBatchError
from thetree.engine.journal import Journal
from thetree.state.domain_events import DomainEvent, Fact
from thetree.state.log import Log

_KEPT_HISTORY = 128
_GUEST = ("guest", "unit", "name_key")
_STAFF = ("staff", "unit", "name_key")

PAYLOAD_KEYS: dict[Fact, frozenset[str]] = {
    Fact.TIME_MINUTE_ADVANCED: frozenset(),
    Fact.DAY_STARTED: frozenset({"day"}),
    Fact.FACILITY_STATE_CHANGED: frozenset({"facility", "state"}),
    Fact.QUEUE_ENTRY_ADDED: frozenset({"facility", *_GUEST}),
    Fact.SERVICE_STARTED: frozenset({"facility", *_GUEST}),
    Fact.SERVICE_COMPLETED: frozenset({"facility", *_GUEST}),
    Fact.INVENTORY_RESERVED: frozenset({"item", "count"}),
    Fact.LOGISTICS_REQUEST_CREATED: frozenset({"item", "count"}),
    Fact.TASK_ASSIGNED: frozenset({"task", *_STAFF}),
    Fact.CHORE_COMPLETED: frozenset({"event"}),
    Fact.CONSTRUCTION_COMPLETED: frozenset({"facility"}),
    Fact.FACILITY_CONDITIONS_CHANGED: frozenset(),
    Fact.STAFF_SHIFT_STARTED: frozenset(_STAFF),
    Fact.INCIDENT_CREATED: frozenset({"incident", "facility"}),
    Fact.GUEST_ENTERED: frozenset(_GUEST),
    Fact.GUEST_LEFT: frozenset({"satisfaction", "departure", "unmet_need", "counts", *_GUEST}),
    Fact.LEDGER_TRANSACTION_POSTED: frozenset({"transaction", "category"}),
    Fact.EVENT_INSTANCE_READY: frozenset({"event", "category"}),
}


class Outbox:
    def __init__(self, history: Log[DomainEvent], journal: Journal) -> None:
        self._history = history
        self._journal = journal
        self._uncommitted: list[DomainEvent] = []
        self.undelivered: deque[DomainEvent] = deque()

    @property
    def next_id(self) -> int:
        return self._history.count + len(self._uncommitted) + 1

    def hold(self, event: DomainEvent) -> None:
        self._journal.append(self._uncommitted, event)

    def check_batch(self) -> None:
        """IDs run on from the history without a gap, so neither a duplicate nor a resent event gets through."""
        for expected_id, event in enumerate(self._uncommitted, self._history.count + 1):
            if event.domain_event_id != expected_id or event.payload.keys() != PAYLOAD_KEYS[event.event_type]:
                raise InvalidBatchError(event)

    def release_batch(self) -> None:
        for event in self._uncommitted:
            append_to_log(self._journal, self._history, event, keep=_KEPT_HISTORY)
        self.undelivered.extend(self._uncommitted)
        self._uncommitted.clear()

    def drain(self) -> Iterator[DomainEvent]:
        """Whatever a subscriber emits meanwhile goes after all that is already here."""
        while self.undelivered:
            yield self.undelivered.popleft()
