"""Named people of the story, and what the owner can do with them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Amount, Label, Name, Percent, Range
from treeschema.actions import Actions, Feelings
from treeschema.conditions import Conditions
from treeschema.kinds.personality import Personality
from treeschema.scalars import (
    CharacterId,
    FacilityId,
    Factor,
    Gender,
    Intent,
    Minutes,
    Points,
    SpriteId,
    StoryText,
    TimeWindow,
)


class Shield(Model):
    """A character's reserve. The three add up to it, and it grows with the inn's rank."""

    status: Percent = Field(0, description="From their station.")
    wariness: Percent = Field(20, description="From their nature.")
    protection: Percent = Field(0, description="From those who stand behind them.")
    resistance: Percent = Field(0, description="Taken off each attempt on it.")


class Fighter(Model):
    """How someone fares in a duel."""

    speed: Percent = Field(5, description="The faster strikes first.")
    skill: Percent = Field(5, description="Counts towards hitting.")
    equipment: Percent = Field(0, description="Counts towards hitting too.")
    defense: Percent = Field(8, description="Counts against being hit.")
    damage: Percent = Field(18, description="Points of health that a hit takes.")
    armor: Percent = Field(0, description="Taken off each hit.")
    yields_at: Percent = Field(20, description="They give in when their health is this or less.")


class Character(Definition):
    """A named person who can play a role in events."""

    display_name: Label = Field(description="The name that fills in a role.")
    description: StoryText | None = Field(None, description="Shown among the player's acquaintances.")
    gender: Gender = Field(Gender.OTHER, description="Which pronouns and forms a text uses of them.")
    adult_verified: bool = Field(False, description="A house member, who may take part in rated events.")
    visiting_hours: TimeWindow | None = Field(
        None, description="When they are at the inn for the owner; left out, always. A role summons them at any hour."
    )
    conditions: Conditions = Field((), description="The player knows them, and can approach them, while all hold.")
    feelings: Feelings = Field(Feelings(), description="How they feel about the owner at first.")
    personality: Personality = Field(Personality(), description="What they are like.")
    haunts: tuple[FacilityId, ...] = Field(
        (), description="The rooms in which they chat, and see what happens, while they are known and at the inn."
    )
    shield: Shield = Field(Shield(), description="Their reserve.")
    route_group: Name = Field("partner", description="The owner can have an exclusive route with one of each group.")
    fighter: Fighter = Field(Fighter(), description="How they fare in a duel.")
    portrait: SpriteId | None = Field(None, description="Shown beside events in which they play a role.")


class OwnerStat(Word):
    REPUTATION = "reputation"
    INFLUENCE = "influence"


class TargetFilter(Model):
    """Whom an action can be aimed at."""

    characters: tuple[CharacterId, ...] | None = Field(None, description="Only these; left out, any character.")
    staff: bool = Field(False, description="Staff who are at the inn, too.")
    guests: bool = Field(False, description="Guests, too.")


class SuccessFormula(Model):
    """The odds, in percent."""

    base: Percent = Field(100, description="Before the target's feelings count.")
    affinity_percent: Factor = Field(0, description="Added for each 100 points of their affinity and mood.")
    trust_percent: Factor = Field(0, description="Added for each 100 points of their trust.")
    fear_percent: Factor = Field(0, description="Added for each 100 points of their fear.")


class Reply(Model):
    """One way of answering the owner."""

    conditions: Conditions = Field((), description="All must hold. Test `target`'s personality, mood or grievances.")
    text: StoryText = Field(description="What the player reads.")
    effects: Feelings = Field(Feelings(), description="Added to the target's feelings.")
    mood: Points = Field(0, description="What the memory of it does to a character's mood, at first.")
    actions: Actions = Field((), description="Applied. One that fails is skipped.")


class OwnerAction(Definition):
    """Something that the owner does with, or to, one person. That person has the role `target`."""

    display_name: Label = Field(description="Its name.")
    intent: Intent | None = Field(
        None, description="Makes it a line of the dialogue menu. The target must be within earshot, awake and free."
    )
    replies: dict[Name, Reply] = Field(
        default_factory=dict,
        description="If it works, the target gives the first of these whose conditions hold, "
        "or else the one that has none.",
    )
    action_points: Annotated[int, Range(0, 20)] = Field(1, description="Action points that it costs.")
    gold: Amount = Field(0, description="Gold that it costs.")
    conditions: Conditions = Field((), description="All must hold for it to be done.")
    required_location: FacilityId | None = Field(None, description="The owner must be present in such a facility.")
    target_filter: TargetFilter = Field(TargetFilter(), description="Whom it can be aimed at.")
    cooldown_minutes: Minutes = Field(0, description="Game minutes before it can be aimed at the same person again.")
    daily_limit: Annotated[int, Range(1, 100)] = Field(5, description="How often a day, at one person.")
    success: SuccessFormula = Field(SuccessFormula(), description="The odds that it works.")
    risk: Percent = Field(0, description="Points of Heat that it draws, whether it works or not.")
    base_damage: Percent = Field(0, description="What it takes off the target's shield. Repeats in a day take less.")
    max_damage: Percent = Field(100, description="The most that it can take.")
    owner_stat: OwnerStat | None = Field(None, description="What of the inn's standing adds to that.")
    effects: Feelings = Field(Feelings(), description="Added to the target's feelings if it works.")
    actions: Actions = Field((), description="Applied if it works.")
    result: StoryText | None = Field(None, description="What the player then reads.")
    failure_actions: Actions = Field((), description="Applied if it does not.")
    failure_result: StoryText | None = Field(None, description="What the player then reads.")

    @model_validator(mode="after")
    def _can_be_aimed(self) -> Self:
        if self.target_filter.characters == () and not (self.target_filter.staff or self.target_filter.guests):
            raise Mistake("it can be aimed at nobody", at=("target_filter",))
        return self

    @model_validator(mode="after")
    def _is_always_answered(self) -> Self:
        unconditional = [name for name, reply in self.replies.items() if not reply.conditions]
        if self.replies and not unconditional:
            raise Mistake("someone might have no answer", at=("replies",), help="add one with no `conditions`")
        if unconditional[1:]:
            message = f"this is never given, since `{unconditional[0]}` has no conditions either"
            raise Mistake(message, at=("replies", unconditional[1]))
        return self
