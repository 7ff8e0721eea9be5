"""The facts that the simulation reports, and the triggers that make an event a candidate to start."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, Field

from packschema.model import ByKey, Keyed, Model, Word
from packschema.scalars import Name
from treeschema.keyed import define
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
    RaidId,
    Rank,
    RoleId,
    RumourId,
    TaskType,
    Verdict,
)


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


class RaidFilter(Model):
    """Narrows a trigger to one raid."""

    raid: RaidId | None = Field(None, description="Only this raid.")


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


class Timing(Word):
    """The triggers that are not facts."""

    ANYTIME = "anytime"
    MORNING = "morning"
    SCHEDULED = "scheduled"


class Fact(Word):
    """The kinds of domain event. Each that has a description is also a trigger.

    A member gives its description, the filter that a trigger may have, and what else its payload holds.
    """

    description: str
    filter: type[Model] | None
    payload_keys: frozenset[str]

    def __new__(cls, word: str, description: str = "", filter: type[Model] | None = None, more: str = "") -> Self:
        member = str.__new__(cls, word)
        member._value_, member.description, member.filter = word, description, filter
        member.payload_keys = frozenset((*(filter.model_fields if filter else ()), *more.split()))
        return member

    TIME_MINUTE_ADVANCED = "time_minute_advanced", "A minute passes."
    DAY_STARTED = "day_started", "It is midnight.", None, "day"
    FACILITY_STATE_CHANGED = (
        "facility_state_changed",
        "A facility's state changes, as from working to not.",
        FacilityFilter,
        "state",
    )
    QUEUE_ENTRY_ADDED = "queue_entry_added", "A guest joins a queue.", VisitFilter, "name_key unit"
    SERVICE_STARTED = "service_started", "A guest starts to be served.", VisitFilter, "name_key unit"
    SERVICE_COMPLETED = "service_completed", "A guest has been served.", VisitFilter, "name_key unit"
    INVENTORY_RESERVED = "inventory_reserved", "Goods are set aside for someone.", ItemFilter, "count"
    LOGISTICS_REQUEST_CREATED = "logistics_request_created", "Goods need hauling.", ItemFilter, "count"
    TASK_ASSIGNED = "task_assigned", "One of the staff is given a task.", TaskFilter, "name_key unit"
    CONSTRUCTION_COMPLETED = "construction_completed", "A new facility is finished.", FacilityFilter
    STAFF_SHIFT_STARTED = "staff_shift_started", "One of the staff starts work.", StaffFilter, "name_key unit"
    INCIDENT_CREATED = "incident_created", "An incident happens.", IncidentFilter
    RELATIONSHIP_THRESHOLD_CROSSED = (
        "relationship_threshold_crossed",
        "A feeling passes a threshold, or a shield breaks.",
        FeelingFilter,
        "level",
    )
    INSPECTION_STARTED = "inspection_started", "An inspector arrives."
    INSPECTION_RESOLVED = "inspection_resolved", "An inspector gives a verdict.", VerdictFilter
    RAID_ANNOUNCED = "raid_announced", "Word comes of a raid that has yet to begin.", RaidFilter
    WORLD_TREE_RANK_ADVANCED = "world_tree_rank_advanced", "The tree gains a rank.", RankFilter
    GUEST_ENTERED = "guest_entered", "A guest arrives.", GuestFilter, "name_key unit"
    GUEST_LEFT = (
        "guest_left",
        "A guest leaves.",
        GuestFilter,
        "counts departure missed_wishes name_key satisfaction unit unmet_need",
    )
    LEDGER_TRANSACTION_POSTED = "ledger_transaction_posted", "The inn gains or pays gold.", LedgerFilter, "transaction"
    EVENT_INSTANCE_READY = "event_instance_ready", "Another event starts.", EventFilter, "cast"
    GUEST_JOSTLED = "guest_jostled", "A guest is pushed aside at a door or on the stairs.", GuestFilter, "name_key unit"
    RUMOUR_HEARD = "rumour_heard", "A guest is told a rumour.", HearerFilter, "facility name_key unit"
    TESTIMONY_GIVEN = (
        "testimony_given",
        "A rumour reaches an inspector, and becomes evidence.",
        RumourFilter,
        "facility name_key",
    )
    OWNER_SPOKE = "owner_spoke", "The owner has used a line of the dialogue menu.", DialogueFilter, "name_key"
    GOODS_TRADED = "goods_traded", "The owner buys from a guest, or sells to one.", TradeFilter, "count name_key unit"
    EXPEDITION_STARTED = "expedition_started", "The owner lands on an island.", IslandFilter
    EXPEDITION_ENDED = "expedition_ended", "The owner comes home from one.", IslandFilter
    CHORE_COMPLETED = "chore_completed", "", None, "event"
    BUILDING_WORK_LOST = "building_work_lost", "", None, "progress"
    FACILITY_CONDITIONS_CHANGED = "facility_conditions_changed"
    DUEL_ENDED = "duel_ended", "", None, "event"
    RAID_ENDED = "raid_ended", "", None, "event"


class FilteredTrigger(Keyed):
    """The base of the triggers that are written with a filter."""


for _fact in Fact:
    if _fact.filter:
        define(FilteredTrigger, _fact.value, _fact.filter, _fact.description)

TRIGGERS: dict[str, Timing | Fact] = {it.value: it for it in (*Timing, *(it for it in Fact if it.description))}

if TYPE_CHECKING:
    Trigger = Timing | Fact | FilteredTrigger
else:
    TriggerWord = Word("TriggerWord", {it.name: it.value for it in TRIGGERS.values()})
    Trigger = Annotated[
        TriggerWord | FilteredTrigger,
        ByKey("trigger"),
        AfterValidator(lambda it: TRIGGERS[it] if isinstance(it, str) else it),
    ]

_SUBJECTS = {"who": {"name_key", "character"}, "what": {"rumour", "incident", "item", "event"}, "place": {"facility"}}


def trigger_name(trigger: Trigger) -> Timing | Fact:
    return trigger if isinstance(trigger, str) else TRIGGERS[trigger.key]


def trigger_filter(trigger: Trigger) -> dict[str, int | str]:
    """Returns what the domain event's payload must hold."""
    return {} if isinstance(trigger, str) else trigger.body.model_dump(mode="json", exclude_none=True)


def payload_keys(trigger: Trigger | None) -> frozenset[str]:
    name = trigger and trigger_name(trigger)
    return name.payload_keys if isinstance(name, Fact) else frozenset()


def subjects_of(trigger: Trigger | None) -> tuple[str, ...]:
    """Returns which of a person (`who`), a thing (`what`) and a facility (`place`) its facts are about."""
    return tuple(subject for subject, keys in _SUBJECTS.items() if keys & payload_keys(trigger))
