"""Domain events: held back until their transaction commits, then recorded as a batch and delivered in order."""

from collections import deque

from thetree.engine.digest import rolled
from thetree.engine.errors import InvalidBatchError
from thetree.engine.journal import Journal
from thetree.state.domain_events import DomainEvent
from thetree.state.log import Log

_KEPT_HISTORY = 128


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
            self.publish([event])

    def publish(self, batch: list[DomainEvent]) -> None:
        """Empties the batch into the history, or raises `InvalidBatchError` and changes nothing.

        IDs run on from the history without a gap, so neither a duplicate nor a resent event gets through.
        """
        history = self._history
        count = history.count
        for event in batch:
            count += 1
            if event.domain_event_id != count or event.payload.keys() != event.event_type.payload_keys:
                raise InvalidBatchError(event)
        history.count = count
        entries = history.entries
        entries.extend(batch)
        self.undelivered.extend(batch)
        batch.clear()
        # Hashing many events at once, as they are dropped, is far cheaper than hashing each as it comes.
        while len(entries) >= 2 * _KEPT_HISTORY:
            history.hash = rolled(history.hash, entries[:_KEPT_HISTORY])
            del entries[:_KEPT_HISTORY]
