"""What makes an event a candidate to start."""

from typing import Annotated

from pydantic import Field

from packschema.model import ByKey, Keyed, Model, Word
from packschema.scalars import EventId, FacilityId, GuestId, ItemId, LedgerCategory, Name


class TriggerName(Word):
    ANYTIME = "anytime"
    MORNING = "morning"
    SCHEDULED = "scheduled"
    # The rest are domain events: facts that the simulation reports.
    TIME_MINUTE_ADVANCED = "time_minute_advanced"
    DAY_STARTED = "day_started"
    FACILITY_STATE_CHANGED = "facility_state_changed"
    QUEUE_ENTRY_ADDED = "queue_entry_added"
    SERVICE_STARTED = "service_started"
    SERVICE_COMPLETED = "service_completed"
    INVENTORY_RESERVED = "inventory_reserved"
    GUEST_ENTERED = "guest_entered"
    GUEST_LEFT = "guest_left"
    LEDGER_TRANSACTION_POSTED = "ledger_transaction_posted"
    EVENT_INSTANCE_READY = "event_instance_ready"


class FacilityFilter(Model):
    """Narrows a trigger to one facility."""

    facility: FacilityId | None = Field(None, description="Only at this facility.")


class GuestFilter(Model):
    """Narrows a trigger to one kind of guest."""

    guest: GuestId | None = Field(None, description="Only for this kind of guest.")


class VisitFilter(FacilityFilter, GuestFilter):
    """Narrows a trigger to one facility, one kind of guest, or both."""


class ItemFilter(Model):
    """Narrows a trigger to one item."""

    item: ItemId | None = Field(None, description="Only for this item.")


class LedgerFilter(Model):
    """Narrows a trigger to one line of the accounts."""

    category: LedgerCategory | None = Field(None, description="Only in this category.")


class EventFilter(Model):
    """Narrows a trigger to one event, or one category of them."""

    event: EventId | None = Field(None, description="Only this event.")
    category: Name | None = Field(None, description="Only events of this category.")


class OnFacilityStateChanged(Keyed):
    facility_state_changed: FacilityFilter = Field(description="A facility starts or stops working.")


class OnQueueEntryAdded(Keyed):
    queue_entry_added: VisitFilter = Field(description="A guest joins a queue.")


class OnServiceStarted(Keyed):
    service_started: VisitFilter = Field(description="A guest starts to be served.")


class OnServiceCompleted(Keyed):
    service_completed: VisitFilter = Field(description="A guest has been served.")


class OnInventoryReserved(Keyed):
    inventory_reserved: ItemFilter = Field(description="Goods are set aside for someone.")


class OnGuestEntered(Keyed):
    guest_entered: GuestFilter = Field(description="A guest arrives.")


class OnGuestLeft(Keyed):
    guest_left: GuestFilter = Field(description="A guest leaves.")


class OnLedgerTransactionPosted(Keyed):
    ledger_transaction_posted: LedgerFilter = Field(description="The inn gains or pays gold.")


class OnEventInstanceReady(Keyed):
    event_instance_ready: EventFilter = Field(description="Another event starts.")


Trigger = Annotated[
    TriggerName
    | OnFacilityStateChanged
    | OnQueueEntryAdded
    | OnServiceStarted
    | OnServiceCompleted
    | OnInventoryReserved
    | OnGuestEntered
    | OnGuestLeft
    | OnLedgerTransactionPosted
    | OnEventInstanceReady,
    ByKey("trigger"),
]

TRIGGERS_WITH_A_GUEST = frozenset(
    {
        TriggerName.QUEUE_ENTRY_ADDED,
        TriggerName.SERVICE_STARTED,
        TriggerName.SERVICE_COMPLETED,
        TriggerName.GUEST_ENTERED,
        TriggerName.GUEST_LEFT,
    }
)


def trigger_name(trigger: Trigger) -> TriggerName:
    return trigger if isinstance(trigger, TriggerName) else TriggerName(trigger.key)


def trigger_filter(trigger: Trigger) -> dict[str, str]:
    """What the domain event's payload must hold."""
    return {} if isinstance(trigger, TriggerName) else trigger.body.model_dump(mode="json", exclude_none=True)
