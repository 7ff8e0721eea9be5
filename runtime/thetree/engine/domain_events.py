"""Domain events: held back until their transaction commits, then recorded as a batch and delivered in order."""

from collections import deque

from msgspec.structs import astuple

from thetree.engine.digest import rolled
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
    Fact.BUILDING_WORK_LOST: frozenset({"progress"}),
    Fact.CONSTRUCTION_COMPLETED: frozenset({"facility"}),
    Fact.FACILITY_CONDITIONS_CHANGED: frozenset(),
    Fact.STAFF_SHIFT_STARTED: frozenset(_STAFF),
    Fact.INCIDENT_CREATED: frozenset({"incident", "facility"}),
    Fact.RELATIONSHIP_THRESHOLD_CROSSED: frozenset({"character", "feeling", "level"}),
    Fact.DUEL_ENDED: frozenset({"event"}),
    Fact.INSPECTION_STARTED: frozenset(),
    Fact.INSPECTION_RESOLVED: frozenset({"verdict"}),
    Fact.RAID_ENDED: frozenset({"event"}),
    Fact.WORLD_TREE_RANK_ADVANCED: frozenset({"rank"}),
    Fact.GUEST_ENTERED: frozenset(_GUEST),
    Fact.GUEST_LEFT: frozenset({"satisfaction", "departure", "unmet_need", "counts", *_GUEST}),
    Fact.LEDGER_TRANSACTION_POSTED: frozenset({"transaction", "category"}),
    Fact.EVENT_INSTANCE_READY: frozenset({"event", "category", "cast"}),
    Fact.GUEST_JOSTLED: frozenset(_GUEST),
    Fact.RUMOUR_HEARD: frozenset({"rumour", "facility", *_GUEST}),
    Fact.TESTIMONY_GIVEN: frozenset({"rumour", "facility", "name_key"}),
    Fact.OWNER_SPOKE: frozenset({"intent", "character", "name_key"}),
    Fact.EXPEDITION_STARTED: frozenset({"island"}),
    Fact.EXPEDITION_ENDED: frozenset({"island"}),
    Fact.GOODS_TRADED: frozenset({"item", "count", *_GUEST}),
}


class Outbox:
    def __init__(self, history: Log[DomainEvent], journal: Journal) -> None:
        self._history = history
        self._journal = journal
        self.uncommitted: list[DomainEvent] = []
        self.undelivered: deque[DomainEvent] = deque()

    def hold(self, event: DomainEvent) -> None:
        """Until the open transaction commits. Outside one, the event is a batch of its own."""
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
            if event.domain_event_id != count or event.payload.keys() != PAYLOAD_KEYS[event.event_type]:
                raise InvalidBatchError(event)
        history.count = count
        entries = history.entries
        entries.extend(batch)
        self.undelivered.extend(batch)
        batch.clear()
        # Hashing many events at once, as they are dropped, is far cheaper than hashing each as it comes.
        while len(entries) >= 2 * _KEPT_HISTORY:
            history.hash = rolled(history.hash, [*map(astuple, entries[:_KEPT_HISTORY])])
            del entries[:_KEPT_HISTORY]
