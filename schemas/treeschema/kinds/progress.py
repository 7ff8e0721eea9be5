"""What the player works towards: research, investments, quests, and the endings."""

from typing import Annotated

from pydantic import Field

from packschema.model import ByKey, Definition, FieldPath, Model, Word
from packschema.scalars import Amount, Label, Name
from treeschema.actions import Actions
from treeschema.conditions import BaseCondition, ConditionExpression, Conditions, all_of
from treeschema.scalars import CharacterId, Days, Duration, ResearchId, SpriteId, StoryText
from treeschema.terms import Term


class Undertaking(Definition):
    display_name: Label = Field(description="Its name.")
    description: StoryText = Field(description="What the player reads before starting it.")
    conditions: Conditions = Field((), description="All must hold for it to be started.")
    actions: Actions = Field((), description="Applied when it is done. One that fails is skipped.")
    result: StoryText | None = Field(None, description="What the player then reads.")


class Research(Undertaking):
    """Study, one at a time, paid for in Faith. Facilities and recipes name what they need of it."""

    faith: Amount = Field(description="Faith that it costs.")
    minutes: Duration = Field(description="Game minutes that it takes.")
    research_requirements: tuple[ResearchId, ...] = Field((), description="Research that must be done first.")


class Investment(Undertaking):
    """Gold that is laid out now, for something that matures in days."""

    gold: Amount = Field(description="Gold that it costs.")
    days: Annotated[Days, Field(ge=1)] = Field(description="Days until it matures.")
    repeatable: bool = Field(False, description="It can be made again once it has matured.")


class Starter(Word):
    PLAYER = "player"
    ITSELF = "itself"
    ACTION = "action"


class WordedGoal(BaseCondition):
    """A goal in the writer's words."""

    conditions: Conditions = Field(min_length=1, description="It is met while all of these hold.")
    text: StoryText = Field(description="What the player reads.")

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        return all_of(self.conditions, path, negated)


Goal = Annotated[ConditionExpression | BaseCondition | WordedGoal, ByKey("condition")]


class Quest(Undertaking):
    """Something to achieve, perhaps by a deadline."""

    display_name: StoryText = Field(description="Its name.")
    goals: tuple[Goal, ...] = Field(min_length=1, description="It is done when all of these hold at once.")
    deadline_minutes: Duration | None = Field(None, description="Game minutes from its start; left out, no deadline.")
    failure_actions: Actions = Field((), description="Applied if the deadline passes.")
    failure_result: StoryText | None = Field(None, description="What the player then reads.")
    started_by: Starter = Field(
        Starter.PLAYER,
        description="The `player`; `itself`, once its conditions hold; or only a `start_quest` `action`.",
    )


class Outcome(Word):
    WON = "won"
    LOST = "lost"


class Epilogue(Model):
    """What became of someone. Of those for one character, the first that holds is told."""

    character: CharacterId | None = Field(None, description="Whom it is about.")
    conditions: Conditions = Field((), description="All must hold for it to be told.")
    text: StoryText = Field(description="What the player reads.")


class Ending(Definition):
    """How the story ends. The `end_game` action brings one about; the player may play on afterwards."""

    title: StoryText = Field(description="Its heading.")
    text: StoryText = Field(description="What the player reads.")
    picture: SpriteId | None = Field(None, description="An illustration, shown above the text.")
    outcome: Outcome = Field(description="Whether the game is `won` or `lost`.")
    epilogues: dict[Name, Epilogue] = Field(default_factory=dict, description="Told after the text, in order.")
