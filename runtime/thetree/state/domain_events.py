"""Facts that have happened."""

from enum import StrEnum

from msgspec import Struct


class Fact(StrEnum):
    TIME_MINUTE_ADVANCED = "time_minute_advanced"
    DAY_STARTED = "day_started"
    FACILITY_STATE_CHANGED = "facility_state_changed"
    QUEUE_ENTRY_ADDED = "queue_entry_added"
    SERVICE_STARTED = "service_started"
    SERVICE_COMPLETED = "service_completed"
    INVENTORY_RESERVED = "inventory_reserved"
    LOGISTICS_REQUEST_CREATED = "logistics_request_created"
    TASK_ASSIGNED = "task_assigned"
    CHORE_COMPLETED = "chore_completed"
    BUILDING_WORK_LOST = "building_work_lost"
    CONSTRUCTION_COMPLETED = "construction_completed"
    FACILITY_CONDITIONS_CHANGED = "facility_conditions_changed"
    STAFF_SHIFT_STARTED = "staff_shift_started"
    INCIDENT_CREATED = "incident_created"
    RELATIONSHIP_THRESHOLD_CROSSED = "relationship_threshold_crossed"
    DUEL_ENDED = "duel_ended"
    INSPECTION_STARTED = "inspection_started"
    INSPECTION_RESOLVED = "inspection_resolved"
    RAID_ENDED = "raid_ended"
    WORLD_TREE_RANK_ADVANCED = "world_tree_rank_advanced"
    GUEST_ENTERED = "guest_entered"
    GUEST_LEFT = "guest_left"
    LEDGER_TRANSACTION_POSTED = "ledger_transaction_posted"
    EVENT_INSTANCE_READY = "event_instance_ready"
    GUEST_JOSTLED = "guest_jostled"
    RUMOUR_HEARD = "rumour_heard"
    TESTIMONY_GIVEN = "testimony_given"
    OWNER_SPOKE = "owner_spoke"
    GOODS_TRADED = "goods_traded"
    EXPEDITION_STARTED = "expedition_started"
    EXPEDITION_ENDED = "expedition_ended"


class DomainEvent(Struct, frozen=True, array_like=True, gc=False):
    domain_event_id: int
    event_type: Fact
    absolute_minute: int
    source_service: str
    entity_ids: list[str]
    payload: dict[str, int | str]
    causation_command_id: int
    """0 if no command caused it."""
