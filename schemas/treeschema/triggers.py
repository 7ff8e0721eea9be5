"""The facts that the simulation reports, and the triggers that make an event a candidate to start."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator

from packschema.model import ByKey, Keyed, Model, Word
from treeschema.keyed import Later, define


class Timing(Word):
    """The triggers that are not facts."""

    ANYTIME = "anytime"
    MORNING = "morning"
    SCHEDULED = "scheduled"


class Fact(Word):
    """The kinds of domain event. Each that has a description is also a trigger.

    A member gives its description, the keys by which a trigger may filter it, and what else its payload holds.
    """

    description: str
    filter_keys: frozenset[str]
    payload_keys: frozenset[str]

    def __new__(cls, word: str, description: str = "", filter_keys: str = "", more: str = "") -> Self:
        member = str.__new__(cls, word)
        member._value_, member.description, member.filter_keys = word, description, frozenset(filter_keys.split())
        member.payload_keys = member.filter_keys.union(more.split())
        return member

    TIME_MINUTE_ADVANCED = "time_minute_advanced", "A minute passes."
    DAY_STARTED = "day_started", "It is midnight.", "", "day"
    FACILITY_STATE_CHANGED = (
        "facility_state_changed",
        "A facility's state changes, as from working to not.",
        "facility",
        "state",
    )
    QUEUE_ENTRY_ADDED = "queue_entry_added", "A guest joins a queue.", "facility guest", "name_key unit"
    SERVICE_STARTED = "service_started", "A guest starts to be served.", "facility guest", "name_key unit"
    SERVICE_COMPLETED = "service_completed", "A guest has been served.", "facility guest", "name_key unit"
    INVENTORY_RESERVED = "inventory_reserved", "Goods are set aside for someone.", "item", "count"
    LOGISTICS_REQUEST_CREATED = "logistics_request_created", "Goods need hauling.", "item", "count"
    TASK_ASSIGNED = "task_assigned", "One of the staff is given a task.", "staff task", "name_key unit"
    CONSTRUCTION_COMPLETED = "construction_completed", "A new facility is finished.", "facility"
    STAFF_SHIFT_STARTED = "staff_shift_started", "One of the staff starts work.", "staff", "name_key unit"
    INCIDENT_CREATED = "incident_created", "An incident happens.", "facility incident"
    RELATIONSHIP_THRESHOLD_CROSSED = (
        "relationship_threshold_crossed",
        "A feeling passes a threshold, or a shield breaks.",
        "character feeling",
        "level",
    )
    INSPECTION_STARTED = "inspection_started", "An inspector arrives."
    INSPECTION_RESOLVED = "inspection_resolved", "An inspector gives a verdict.", "verdict"
    RAID_ANNOUNCED = "raid_announced", "Word comes of a raid that has yet to begin.", "raid"
    WORLD_TREE_RANK_ADVANCED = "world_tree_rank_advanced", "The tree gains a rank.", "rank"
    GUEST_ENTERED = "guest_entered", "A guest arrives.", "guest", "name_key unit"
    GUEST_LEFT = (
        "guest_left",
        "A guest leaves.",
        "guest",
        "counts departure missed_wishes name_key satisfaction unit unmet_need",
    )
    LEDGER_TRANSACTION_POSTED = "ledger_transaction_posted", "The inn gains or pays gold.", "category", "transaction"
    EVENT_INSTANCE_READY = "event_instance_ready", "Another event starts.", "category event", "cast"
    GUEST_JOSTLED = "guest_jostled", "A guest is pushed aside at a door or on the stairs.", "guest", "name_key unit"
    RUMOUR_HEARD = "rumour_heard", "A guest is told a rumour.", "guest rumour", "facility name_key unit"
    TESTIMONY_GIVEN = (
        "testimony_given",
        "A rumour reaches an inspector, and becomes evidence.",
        "rumour",
        "facility name_key",
    )
    OWNER_SPOKE = "owner_spoke", "The owner has used a line of the dialogue menu.", "character intent", "name_key"
    GOODS_TRADED = "goods_traded", "The owner buys from a guest, or sells to one.", "guest item", "count name_key unit"
    EXPEDITION_STARTED = "expedition_started", "The owner lands on an island.", "island"
    EXPEDITION_ENDED = "expedition_ended", "The owner comes home from one.", "island"
    CHORE_COMPLETED = "chore_completed", "", "", "event"
    BUILDING_WORK_LOST = "building_work_lost", "", "", "progress"
    FACILITY_CONDITIONS_CHANGED = "facility_conditions_changed"
    DUEL_ENDED = "duel_ended", "", "", "event"
    RAID_ENDED = "raid_ended", "", "", "event"


class FilteredTrigger(Keyed):
    """The base of the triggers that are written with a filter."""


def _filter_by(keys: frozenset[str]) -> type[Model]:
    from treeschema.trigger_filters import FILTERS

    return FILTERS[keys]


for _fact in Fact:
    if _fact.filter_keys:
        define(FilteredTrigger, _fact.value, Later(_filter_by, _fact.filter_keys), _fact.description)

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
