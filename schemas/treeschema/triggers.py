"""What makes an event a candidate to start."""

from typing import Annotated

from pydantic import Field

from packschema.model import ByKey, Keyed, Model, Word
from packschema.scalars import Name
from treeschema.scalars import (
    CharacterId,
    EventId,
    FacilityId,
    GuestId,
    IncidentId,
    Intent,
    IslandId,
    ItemId,
    LedgerCategory,
    Rank,
    RoleId,
    RumourId,
    TaskType,
    Verdict,
)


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
    LOGISTICS_REQUEST_CREATED = "logistics_request_created"
    TASK_ASSIGNED = "task_assigned"
    CONSTRUCTION_COMPLETED = "construction_completed"
    STAFF_SHIFT_STARTED = "staff_shift_started"
    INCIDENT_CREATED = "incident_created"
    RELATIONSHIP_THRESHOLD_CROSSED = "relationship_threshold_crossed"
    INSPECTION_STARTED = "inspection_started"
    INSPECTION_RESOLVED = "inspection_resolved"
    WORLD_TREE_RANK_ADVANCED = "world_tree_rank_advanced"
    GUEST_ENTERED = "guest_entered"
    GUEST_LEFT = "guest_left"
    LEDGER_TRANSACTION_POSTED = "ledger_transaction_posted"
    EVENT_INSTANCE_READY = "event_instance_ready"
    RUMOUR_HEARD = "rumour_heard"
    TESTIMONY_GIVEN = "testimony_given"
    GUEST_JOSTLED = "guest_jostled"
    OWNER_SPOKE = "owner_spoke"
    GOODS_TRADED = "goods_traded"
    EXPEDITION_STARTED = "expedition_started"
    EXPEDITION_ENDED = "expedition_ended"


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


class StaffFilter(Model):
    """Narrows a trigger to one role."""

    staff: RoleId | None = Field(None, description="Only for staff of this role.")


class TaskFilter(StaffFilter):
    """Narrows a trigger to one type of task, one role, or both."""

    task: TaskType | None = Field(None, description="Only for this type of task.")


class IncidentFilter(FacilityFilter):
    """Narrows a trigger to one incident, one facility, or both."""

    incident: IncidentId | None = Field(None, description="Only this incident.")


class Feeling(Word):
    AFFINITY = "affinity"
    TRUST = "trust"
    FEAR = "fear"
    OBLIGATION = "obligation"
    JEALOUSY = "jealousy"
    SHIELD = "shield"


class FeelingFilter(Model):
    """Narrows a trigger to one character, one feeling, or both."""

    character: CharacterId | None = Field(None, description="Only for this character.")
    feeling: Feeling | None = Field(None, description="Only for this feeling.")


class VerdictFilter(Model):
    """Narrows a trigger to one verdict."""

    verdict: Verdict | None = Field(None, description="Only this verdict.")


class RankFilter(Model):
    """Narrows a trigger to one rank."""

    rank: Rank | None = Field(None, description="Only on reaching this rank.")


class LedgerFilter(Model):
    """Narrows a trigger to one line of the accounts."""

    category: LedgerCategory | None = Field(None, description="Only in this category.")


class EventFilter(Model):
    """Narrows a trigger to one event, or one category of them."""

    event: EventId | None = Field(None, description="Only this event.")
    category: Name | None = Field(None, description="Only events of this category.")


class RumourFilter(Model):
    """Narrows a trigger to one rumour."""

    rumour: RumourId | None = Field(None, description="Only this rumour.")


class HearerFilter(RumourFilter, GuestFilter):
    """Narrows a trigger to one rumour, one kind of guest, or both."""


class DialogueFilter(Model):
    """Narrows a trigger to one intent, one character, or both."""

    intent: Intent | None = Field(None, description="Only with this intent.")
    character: CharacterId | None = Field(None, description="Only to this character.")


class TradeFilter(ItemFilter, GuestFilter):
    """Narrows a trigger to one item, one kind of guest, or both."""


class IslandFilter(Model):
    """Narrows a trigger to one island."""

    island: IslandId | None = Field(None, description="Only this island.")


class OnFacilityStateChanged(Keyed):
    facility_state_changed: FacilityFilter = Field(description="A facility's state changes, as from working to not.")


class OnQueueEntryAdded(Keyed):
    queue_entry_added: VisitFilter = Field(description="A guest joins a queue.")


class OnServiceStarted(Keyed):
    service_started: VisitFilter = Field(description="A guest starts to be served.")


class OnServiceCompleted(Keyed):
    service_completed: VisitFilter = Field(description="A guest has been served.")


class OnInventoryReserved(Keyed):
    inventory_reserved: ItemFilter = Field(description="Goods are set aside for someone.")


class OnLogisticsRequestCreated(Keyed):
    logistics_request_created: ItemFilter = Field(description="Goods need hauling.")


class OnTaskAssigned(Keyed):
    task_assigned: TaskFilter = Field(description="One of the staff is given a task.")


class OnConstructionCompleted(Keyed):
    construction_completed: FacilityFilter = Field(description="A new facility is finished.")


class OnStaffShiftStarted(Keyed):
    staff_shift_started: StaffFilter = Field(description="One of the staff starts work.")


class OnIncidentCreated(Keyed):
    incident_created: IncidentFilter = Field(description="An incident happens.")


class OnRelationshipThresholdCrossed(Keyed):
    relationship_threshold_crossed: FeelingFilter = Field(
        description="A feeling passes a threshold, or a shield breaks."
    )


class OnInspectionResolved(Keyed):
    inspection_resolved: VerdictFilter = Field(description="An inspector gives a verdict.")


class OnWorldTreeRankAdvanced(Keyed):
    world_tree_rank_advanced: RankFilter = Field(description="The tree gains a rank.")


class OnGuestEntered(Keyed):
    guest_entered: GuestFilter = Field(description="A guest arrives.")


class OnGuestLeft(Keyed):
    guest_left: GuestFilter = Field(description="A guest leaves.")


class OnLedgerTransactionPosted(Keyed):
    ledger_transaction_posted: LedgerFilter = Field(description="The inn gains or pays gold.")


class OnEventInstanceReady(Keyed):
    event_instance_ready: EventFilter = Field(description="Another event starts.")


class OnRumourHeard(Keyed):
    rumour_heard: HearerFilter = Field(description="A guest is told a rumour.")


class OnTestimonyGiven(Keyed):
    testimony_given: RumourFilter = Field(description="A rumour reaches an inspector, and becomes evidence.")


class OnGuestJostled(Keyed):
    guest_jostled: GuestFilter = Field(description="A guest is pushed aside at a door or on the stairs.")


class OnOwnerSpoke(Keyed):
    owner_spoke: DialogueFilter = Field(description="The owner has used a line of the dialogue menu.")


class OnGoodsTraded(Keyed):
    goods_traded: TradeFilter = Field(description="The owner buys from a guest, or sells to one.")


class OnExpeditionStarted(Keyed):
    expedition_started: IslandFilter = Field(description="The owner lands on an island.")


class OnExpeditionEnded(Keyed):
    expedition_ended: IslandFilter = Field(description="The owner comes home from one.")


Trigger = Annotated[
    TriggerName
    | OnFacilityStateChanged
    | OnQueueEntryAdded
    | OnServiceStarted
    | OnServiceCompleted
    | OnInventoryReserved
    | OnLogisticsRequestCreated
    | OnTaskAssigned
    | OnConstructionCompleted
    | OnStaffShiftStarted
    | OnIncidentCreated
    | OnRelationshipThresholdCrossed
    | OnInspectionResolved
    | OnWorldTreeRankAdvanced
    | OnGuestEntered
    | OnGuestLeft
    | OnLedgerTransactionPosted
    | OnEventInstanceReady
    | OnRumourHeard
    | OnTestimonyGiven
    | OnGuestJostled
    | OnOwnerSpoke
    | OnGoodsTraded
    | OnExpeditionStarted
    | OnExpeditionEnded,
    ByKey("trigger"),
]

TRIGGERS_WITH_A_GUEST = frozenset(
    {
        TriggerName.QUEUE_ENTRY_ADDED,
        TriggerName.SERVICE_STARTED,
        TriggerName.SERVICE_COMPLETED,
        TriggerName.GUEST_ENTERED,
        TriggerName.GUEST_LEFT,
        TriggerName.RUMOUR_HEARD,
        TriggerName.GUEST_JOSTLED,
        TriggerName.GOODS_TRADED,
    }
)
TRIGGERS_WITH_STAFF = frozenset({TriggerName.TASK_ASSIGNED, TriggerName.STAFF_SHIFT_STARTED})


def trigger_name(trigger: Trigger) -> TriggerName:
    return trigger if isinstance(trigger, TriggerName) else TriggerName(trigger.key)


def trigger_filter(trigger: Trigger) -> dict[str, int | str]:
    """What the domain event's payload must hold."""
    return {} if isinstance(trigger, TriggerName) else trigger.body.model_dump(mode="json", exclude_none=True)


def subjects_of(trigger: Trigger | None) -> tuple[str, ...]:
    """Which of a person (`who`), a thing (`what`) and a facility (`place`) its facts are about."""
    name = trigger and trigger_name(trigger)
    return tuple(subject for subject, names in _SUBJECTS.items() if name in names)


_SUBJECTS = {
    "who": {
        *TRIGGERS_WITH_A_GUEST,
        *TRIGGERS_WITH_STAFF,
        TriggerName.RELATIONSHIP_THRESHOLD_CROSSED,
        TriggerName.TESTIMONY_GIVEN,
        TriggerName.OWNER_SPOKE,
    },
    "what": {
        TriggerName.INVENTORY_RESERVED,
        TriggerName.LOGISTICS_REQUEST_CREATED,
        TriggerName.INCIDENT_CREATED,
        TriggerName.EVENT_INSTANCE_READY,
        TriggerName.RUMOUR_HEARD,
        TriggerName.TESTIMONY_GIVEN,
        TriggerName.GOODS_TRADED,
    },
    "place": {
        TriggerName.FACILITY_STATE_CHANGED,
        TriggerName.QUEUE_ENTRY_ADDED,
        TriggerName.SERVICE_STARTED,
        TriggerName.SERVICE_COMPLETED,
        TriggerName.CONSTRUCTION_COMPLETED,
        TriggerName.INCIDENT_CREATED,
        TriggerName.RUMOUR_HEARD,
        TriggerName.TESTIMONY_GIVEN,
    },
}
