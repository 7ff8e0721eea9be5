"""Field types that many of The Tree's kinds share."""

import re
from functools import lru_cache
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PlainSerializer, StringConstraints, WithJsonSchema, model_validator

from packschema.markers import Named, Ref, RefOrRole, Text
from packschema.model import Mistake, Model, Word
from packschema.scalars import Amount, Name, Range

MINUTES_PER_DAY = 1440
LONGEST_MINUTES = 3650 * MINUTES_PER_DAY


FlagName = Annotated[Name, Named("flag")]
CounterName = Annotated[Name, Named("counter")]
PersonName = Annotated[Name, Named("person")]
RoleName = Annotated[Name, Named("role")]
"""One of an event's participants."""

Quantity = Annotated[int, Range(1, 10_000)]
Factor = Annotated[int, Range(0, 1000)]
"""A percentage by which something is multiplied; 100 changes nothing."""
Points = Annotated[int, Range(-100, 100)]
"""A change to something that runs from 0 to 100."""
Rank = Annotated[int, Range(1, 7)]
Speed = Annotated[int, Range(1, 1000)]
"""A percentage of the usual pace, which is never 0, so that all work ends."""
Minutes = Annotated[int, Range(0, LONGEST_MINUTES)]
Duration = Annotated[int, Range(1, LONGEST_MINUTES)]
Days = Annotated[int, Range(0, LONGEST_MINUTES // MINUTES_PER_DAY)]

StoryText = Annotated[str, StringConstraints(min_length=1), Text(story=True)]

AnnalId = Annotated[str, Ref(("annal",))]
CharacterId = Annotated[str, Ref(("character",))]
CraftId = Annotated[str, Ref(("craft",))]
CreatureId = Annotated[str, Ref(("creature",))]
EventId = Annotated[str, Ref(("event",))]
FacilityId = Annotated[str, Ref(("facility",))]
FixtureId = Annotated[str, Ref(("fixture",))]
GearId = Annotated[str, Ref(("gear",))]
GuestId = Annotated[str, Ref(("guest",))]
IncidentId = Annotated[str, Ref(("incident",))]
IslandId = Annotated[str, Ref(("island",))]
ItemId = Annotated[str, Ref(("item",))]
LootId = Annotated[str, Ref(("loot",))]
QuestId = Annotated[str, Ref(("quest",))]
RaceId = Annotated[str, Ref(("race",))]
RaidId = Annotated[str, Ref(("raid",))]
ResearchId = Annotated[str, Ref(("research",))]
RoleId = Annotated[str, Ref(("role",))]
RumourId = Annotated[str, Ref(("rumour",))]
SpriteId = Annotated[str, Ref(("sprite",))]
SupplierId = Annotated[str, Ref(("supplier",))]
TileId = Annotated[str, Ref(("tile",))]
TraitId = Annotated[str, Ref(("trait",))]
Person = Annotated[str, RefOrRole(("character",))]

_CLOCK_FACE = r"^([01]?[0-9]|2[0-3]):([0-5][0-9])$|^24:00$"


def _read_clock_face(typed: object) -> int:
    minute = _minute_of(typed) if isinstance(typed, str) else None
    if minute is None:
        shown = f"`{typed}`" if isinstance(typed, str) else "this"
        raise Mistake(f"{shown} is not a time of day", help="write hours and minutes on a 24-hour clock, as in `18:30`")
    return minute


@lru_cache(maxsize=MINUTES_PER_DAY)
def _minute_of(typed: str) -> int | None:
    if not re.fullmatch(_CLOCK_FACE, typed):
        return None
    hours, minutes = typed.split(":")
    return (int(hours) * 60 + int(minutes)) % MINUTES_PER_DAY


def clock_face(minute: int) -> str:
    return f"{minute % MINUTES_PER_DAY // 60:02}:{minute % 60:02}"


TimeOfDay = Annotated[
    int,
    BeforeValidator(_read_clock_face),
    PlainSerializer(clock_face, return_type=str),
    WithJsonSchema({"title": "time of day", "type": "string", "pattern": _CLOCK_FACE}),
]
TimeWindow = tuple[TimeOfDay, TimeOfDay]


def in_window(minute: int, window: tuple[int, int]) -> bool:
    """Whether a window holds a time, its start included, its end not. It may cross midnight; equal ends are all day."""
    start, end = window
    return (minute - start) % MINUTES_PER_DAY < ((end - start) % MINUTES_PER_DAY or MINUTES_PER_DAY)


class Span(Model):
    """A range from which the game draws a whole number, both ends included."""

    min: Amount = Field(description="The least.")
    max: Amount = Field(description="The most.")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min > self.max:
            raise Mistake(f"`min` ({self.min}) is above `max` ({self.max})", at=("min",))
        return self


class Gender(Word):
    FEMALE = "female"
    MALE = "male"
    OTHER = "other"


class Need(Word):
    HUNGER = "hunger"
    SLEEP = "sleep"
    HYGIENE = "hygiene"
    MEDICAL = "medical"
    LEISURE = "leisure"
    INTIMACY = "intimacy"


class Skill(Word):
    OPERATION = "operation"
    HOSPITALITY = "hospitality"
    COOKING = "cooking"
    MEDICINE = "medicine"
    SECURITY = "security"


class TaskType(Word):
    SERVE = "serve"
    HAUL = "haul"
    CRAFT = "craft"
    CLEAN = "clean"
    BUILD = "build"
    RESCUE = "rescue"
    CHORE = "chore"
    GUARD = "guard"


class Axis(Word):
    """One of the five axes of a personality."""

    SOCIABILITY = "sociability"
    KINDNESS = "kindness"
    BOLDNESS = "boldness"
    THRIFT = "thrift"
    CURIOSITY = "curiosity"


class Intent(Word):
    """What the owner can mean by speaking to someone."""

    SMALL_TALK = "small_talk"
    ASK_HELP = "ask_help"
    OFFER_TRADE = "offer_trade"
    JOKE = "joke"
    APOLOGIZE = "apologize"
    PROVOKE = "provoke"


class Deed(Word):
    """What is counted of the owner's doings on islands."""

    MINED = "mined"
    PLACED = "placed"
    CRAFTED = "crafted"
    DEFEATED = "defeated"
    BROUGHT_HOME = "brought_home"
    NIGHTS = "nights"
    TRIPS = "trips"


class PowerPriority(Word):
    ESSENTIAL = "essential"
    NORMAL = "normal"
    LUXURY = "luxury"


class RouteLock(Word):
    NONE = "none"
    SOFT = "soft"
    EXCLUSIVE_PENDING = "exclusive_pending"
    EXCLUSIVE_LOCKED = "exclusive_locked"
    CLOSED = "closed"


class Verdict(Word):
    NO_ACTION = "no_action"
    WARNING = "warning"
    FINE = "fine"
    TEMPORARY_CLOSURE = "temporary_closure"
    CONFISCATION = "confiscation"
    ARREST_ATTEMPT = "arrest_attempt"
    RAID_ESCALATION = "raid_escalation"


class ContentTag(Word):
    GAMBLING = "gambling"
    SPIRITS = "spirits"
    VIOLENCE = "violence"


class ContentFilter(Word):
    NONE = "none"
    FADE = "fade"
    REPLACE = "replace"
    DISABLE = "disable"


class LedgerCategory(Word):
    REVENUE = "revenue"
    REFUNDS = "refunds"
    COST_OF_GOODS = "cost_of_goods"
    WAGES = "wages"
    MAINTENANCE = "maintenance"
    UTILITIES = "utilities"
    TAXES_AND_INTEREST = "taxes_and_interest"
    FINES = "fines"
    CONSTRUCTION_CASH_FLOW = "construction_cash_flow"
