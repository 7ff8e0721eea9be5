"""Domain events: held back until their transaction commits, then recorded as a batch and delivered in order."""

from collections import deque

from thetree.engine.digest import rolled
from thetree.engine.errors import InvalidBatchError
from thetree.engine.journal import Journal
from thetree.state.domain_events import DomainEvent
from thetree.state.log import Log

_KEPT_HISTORY = 128
_HISTORY_LIMIT = 2 * _KEPT_HISTORY


class Outbox:
    def __init__(self, history: Log[DomainEvent], journal: Journal) -> None:
        self._history = history
        self._journal = journal
        self.uncommitted: list[DomainEvent] = []
        self.undelivered: deque[DomainEvent] = deque()

    def hold(self, event: DomainEvent) -> None:
        """Keeps an event until the open transaction commits. Outside one, the event is a batch of its own."""
        if self._journal.marks:
            self._journal.append(self.uncommitted, event)
        else:
            _check(event, self._history.count + 1)
            self._record(event)

    def commit(self) -> None:
        """Moves the uncommitted events into the history, or raises `InvalidBatchError` and changes nothing."""
        for number, event in enumerate(self.uncommitted, self._history.count + 1):
            _check(event, number)
        for event in self.uncommitted:
            self._record(event)
        self.uncommitted.clear()

    def _record(self, event: DomainEvent) -> None:
        history = self._history
        history.count = event.domain_event_id
        history.entries.append(event)
        self.undelivered.append(event)
        # Hashing many events at once, as they are dropped, is far cheaper than hashing each as it comes.
        while len(history.entries) >= _HISTORY_LIMIT:
            history.hash = rolled(history.hash, history.entries[:_KEPT_HISTORY])
            del history.entries[:_KEPT_HISTORY]


def _check(event: DomainEvent, number: int) -> None:
    """IDs run on from the history without a gap, so neither a duplicate nor a resent event gets through."""
    keys, payload = event.event_type.payload_keys, event.payload
    if event.domain_event_id != number or len(payload) != len(keys) or not keys.issuperset(payload):
        raise InvalidBatchError(event)
