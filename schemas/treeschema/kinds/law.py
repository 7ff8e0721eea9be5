"""The player's answers to the law, and raids."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition, Model, Word
from packschema.scalars import Amount, Label, Percent
from treeschema.conditions import Conditions
from treeschema.scalars import Duration, EventId, SpriteId, StoryText


class ResponseEffect(Word):
    SHOW_PAPERS = "show_papers"
    REMEDY = "remedy"
    NEGOTIATE = "negotiate"
    BRIBE = "bribe"
    CONCEAL = "conceal"
    ASK_TO_LEAVE = "ask_to_leave"
    RESIST = "resist"
    PAY_OFF = "pay_off"


class Response(Definition):
    """Something that the player can try, once, during an inspection or a raid."""

    display_name: Label = Field(description="Its name.")
    description: StoryText = Field(description="What it is meant to do.")
    effect: ResponseEffect = Field(
        description="`show_papers` shortens the patrol; `remedy` shuts what has been found and, like `negotiate` and "
        "`bribe`, lessens the evidence; a `bribe` before the visit calls it off; `conceal` hides rooms; `ask_to_leave` "
        "ends the patrol; `resist` destroys evidence and brings a raid; `pay_off` ends a raid."
    )
    power: Percent = Field(50, description="Percent of the time or evidence that it removes, or points of concealment.")
    success_percent: Percent = Field(100, description="The odds that it works.")
    conditions: Conditions = Field((), description="All must hold for it to be tried.")
    gold: Amount = Field(0, description="Gold that it costs.")
    influence: Percent = Field(0, description="Influence that it costs.")
    action_points: Annotated[int, Field(ge=0, le=20)] = Field(0, description="Action points that it costs.")
    failure_heat: Percent = Field(0, description="Points of Heat if it fails.")
    failure_evidence: Percent = Field(0, description="Points of evidence against the inn if it fails.")
    result: StoryText | None = Field(None, description="What the player reads if it works.")
    failure_result: StoryText | None = Field(None, description="What the player reads if it fails.")


class EntryPoint(Word):
    ENTRANCE = "entrance"
    ROOTS = "roots"
    BOUGHS = "boughs"


class Objective(Word):
    GOLD = "gold"
    GOODS = "goods"
    ILLICIT_ROOMS = "illicit_rooms"


class Wave(Model):
    """One band of raiders."""

    threat_strength: Annotated[int, Field(ge=1, le=10_000)] = Field(description="How hard they are to beat.")
    raiders: Annotated[int, Field(ge=1, le=20)] = Field(3, description="How many there are.")
    entry_points: tuple[EntryPoint, ...] = Field(
        (EntryPoint.ENTRANCE,), min_length=1, description="`roots` is the lowest corridor, and `boughs` the highest."
    )


class Raid(Definition):
    """An attack on the inn, fought in rounds."""

    display_name: Label = Field(description="Who is attacking.")
    waves: tuple[Wave, ...] = Field(min_length=1, max_length=10, description="They come one after another.")
    objectives: tuple[Objective, ...] = Field(min_length=1, description="They go for the first that the inn has.")
    retreat_threshold: Percent = Field(30, description="A wave flees when it is down to this share of its strength.")
    max_duration_minutes: Duration = Field(180, description="A wave leaves after this long.")
    loot_percent: Percent = Field(4, description="Of the gold, goods or durability, taken each round once they are in.")
    conditions: Conditions = Field((), description="All must hold for it to come by chance.")
    daily_chance: Percent = Field(0, description="The odds, each morning, that it comes that night.")
    repelled_event: EventId | None = Field(None, description="Scheduled if they took nothing.")
    succeeded_event: EventId | None = Field(None, description="Scheduled if they did.")
    sprite: SpriteId | None = Field(None, description="How the raiders look.")
