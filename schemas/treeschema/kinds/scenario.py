"""Scenarios: the games that New game offers, each with its start and its terms."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from packschema.markers import Ordered, Ref
from packschema.model import Mistake, Model
from packschema.scalars import Amount, Name, Percent, Range
from treeschema.actions import ChangeBy
from treeschema.conditions import Conditions
from treeschema.kinds.difficulty import Offered
from treeschema.kinds.progress import Goal
from treeschema.scalars import StoryText

EndingId = Annotated[str, Ref(("ending",))]
IdPrefix = Annotated[str, StringConstraints(max_length=200)]


class Start(Model):
    """How the inn stands on the first morning. What is left out is as the balance tables have it."""

    layout: Annotated[str, Ref(("layout",))] | None = Field(None, description="The opening inn, with its rank.")
    gold: Amount | None = Field(None, description="The inn's cash.")
    materials: Amount | None = Field(None, description="Building Materials.")
    reputation: Percent | None = Field(None, description="Reputation.")
    faith: Amount = Field(0, description="Faith.")
    influence: Percent = Field(0, description="Influence.")
    heat: Percent = Field(0, description="Heat.")
    suspicion: Percent = Field(0, description="Suspicion.")


class Defeat(Model):
    """A way to lose before the time is up. It is judged on the hour."""

    conditions: Conditions = Field(min_length=1, description="The game is lost when all of these hold.")
    text: StoryText = Field(description="What the player reads among the terms.")
    ending: EndingId = Field(description="The ending that is then told.")


class ScoreItem(Model):
    """A line of the score, which is worked out at the ending. One of no points is not shown."""

    text: StoryText = Field(description="What the player reads.")
    points: ChangeBy = Field(description="Its points, such as `reputation * 20`.")
    conditions: Conditions = Field((), description="All must hold for it to count.")
    won: bool = Field(False, description="It counts only if the game is won.")


class Scenario(Offered):
    """A game that New game offers: its start, its story and its terms. What `packc test` plays is a `test`."""

    start: Start = Field(Start(), description="How the inn stands at first.")
    story: tuple[IdPrefix, ...] = Field(
        (),
        description="Its own events, quests and raids, which start by themselves only in the scenarios that list them. "
        "`event.fair` stands for every ID that begins with those words. What no scenario lists comes in all.",
    )
    goals: tuple[Goal, ...] = Field((), description="The terms of victory, which are always in the player's sight.")
    days: Annotated[int, Range(1, 365)] | None = Field(
        None, description="The goals are judged at 06:00 after this many days. Left out, there is no deadline."
    )
    wins_early: bool = Field(False, description="It is won on the first hour at which the goals hold, before `days`.")
    won_ending: EndingId | None = Field(
        None, description="Told if the goals are met. Left out, it is for an event to judge them and `end_game`."
    )
    lost_ending: EndingId | None = Field(None, description="Told if they are not met when `days` have passed.")
    defeats: dict[Name, Defeat] = Field(default_factory=dict, description="Ways to lose at any time.")
    bankruptcy: bool = Field(True, description="`false` lets debts stand unpaid for ever.")
    unlock_all: bool = Field(
        False, description="Every room, fixture, recipe, role, supplier and rank can be had at once, on the whole map."
    )
    score: Annotated[dict[Name, ScoreItem], Ordered()] = Field(
        default_factory=dict, description="The lines of the score, in order. Left out, they are the default scenario's."
    )

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if self.won_ending and not (self.goals or self.days):
            raise Mistake("it would be won in its first hour", at=("won_ending",), help="add `goals` or `days`")
        if self.lost_ending and not (self.goals and self.days):
            raise Mistake("this ending would never be told", at=("lost_ending",), help="add `goals` and `days`")
        if self.wins_early and not (self.goals and self.days and self.won_ending):
            raise Mistake("`wins_early` needs `goals`, `days` and `won_ending`", at=("wins_early",))
        if self.won_ending and self.goals and self.days and not self.lost_ending:
            raise Mistake("nothing would happen if the goals were missed", at=("days",), help="add `lost_ending`")
        if self.lost_ending and not self.won_ending:
            raise Mistake("nothing would happen if the goals were met", at=("lost_ending",), help="add `won_ending`")
        return self

    def tells(self, definition_id: str) -> bool:
        return any(begins_with(definition_id, prefix) for prefix in self.story)


def begins_with(definition_id: str, prefix: str) -> bool:
    return f"{definition_id}.".startswith(f"{prefix}.")
