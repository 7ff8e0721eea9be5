"""What narrows a trigger to some of its facts."""

from pydantic import Field

from packschema.model import Model, Word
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


_MODELS = [it for it in globals().values() if isinstance(it, type) and issubclass(it, Model)]
FILTERS = {frozenset(it.model_fields): it for it in _MODELS}
"""Each filter, by its keys."""
