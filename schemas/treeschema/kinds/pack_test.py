"""Pack tests: a writer's own checks, played on the real game. They are no part of a bundle."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import ByKey, Definition, Keyed, Members, Mistake, Model
from packschema.scalars import Amount, Change, Language, Name, Percent, Range
from treeschema.actions import Actions
from treeschema.conditions import Conditions
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter, CounterName, EventId, FlagName, PersonName, Rank

_LONGEST_DAYS = 366
Wait = Annotated[int, Range(0, _LONGEST_DAYS * MINUTES_PER_DAY)]


class Given(Model):
    """How the game stands before its first 06:00. What is left out is as in a new game."""

    scenario: Annotated[str, Ref(("scenario",))] | None = Field(None, description="The scenario, if not the default.")
    difficulty: Annotated[str, Ref(("difficulty",))] | None = Field(None, description="The difficulty, likewise.")
    day: Annotated[int, Range(1, _LONGEST_DAYS)] = Field(1, description="The day on which it starts.")
    gold: Amount | None = Field(None, description="The inn's cash.")
    materials: Amount | None = Field(None, description="Building Materials.")
    reputation: Percent | None = Field(None, description="Reputation.")
    faith: Amount | None = Field(None, description="Faith.")
    influence: Percent | None = Field(None, description="Influence.")
    heat: Percent | None = Field(None, description="Heat.")
    suspicion: Percent | None = Field(None, description="Suspicion.")
    rank: Rank | None = Field(None, description="The tree's rank, if it is above the opening one.")
    flags: tuple[FlagName, ...] = Field((), description="Flags that are set.")
    counters: dict[CounterName, Change] = Field(default_factory=dict, description="Counters and their values.")
    happened: tuple[EventId, ...] = Field((), description="Events that have happened. Their actions are not applied.")
    remembered: dict[PersonName, Annotated[str, Ref(("character",))]] = Field(
        default_factory=dict, description="The character who is remembered by each name."
    )
    content_filter: ContentFilter = Field(ContentFilter.NONE, description="The player's content filter.")


class Awaited(Model):
    """An event, and how long it may take to start."""

    event: EventId = Field(description="The event.")
    within_minutes: Wait = Field(14 * MINUTES_PER_DAY, description="Game minutes from now.")


class WaitFor(Keyed):
    wait_for: Awaited = Field(description="Plays until an event starts. It need not wait for one that is open.")


class WaitMinutes(Keyed):
    wait_minutes: Wait = Field(description="Plays for so many game minutes.")


class ChosenOption(Model):
    """A choice, and how its luck falls."""

    choice: Name = Field(description="The choice.")
    outcome: Name | None = Field(None, description="The outcome that its `random` takes.")


class Choose(Keyed):
    choose: Name | ChosenOption = Field(description="Takes a choice of the open event.")

    @property
    def answer(self) -> ChosenOption:
        return self.choose if isinstance(self.choose, ChosenOption) else ChosenOption(choice=self.choose)


class SaveAndLoad(Keyed):
    save_and_load: bool = Field(description="Saves the game, and goes on from the save.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.save_and_load:
            raise Mistake("this step does nothing", at=("save_and_load",), help="write `true`, or delete it")
        return self


class Expect(Keyed):
    expect: Conditions = Field(min_length=1, description="All of these must hold now.")


class Wording(Model):
    """Words that the player must be shown, or must not be."""

    contains: str | None = Field(None, min_length=1, description="Words that are shown, with their braces filled in.")
    not_contains: str | None = Field(None, min_length=1, description="Words that are not.")
    lang: Language | None = Field(None, description="The language in which the game is played.")

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not (self.contains or self.not_contains):
            raise Mistake("`expect_text` needs `contains` or `not_contains`", code="missing-field")
        return self


class ExpectText(Keyed):
    expect_text: Wording = Field(
        description="Reads all that has been shown since the last `choose`: lines, speakers, choices and their "
        "reasons, or an ending."
    )


class ChoiceLists(Model):
    """The open choices by their state. Each list that is given must be exactly right, in any order."""

    available: tuple[Name, ...] | None = Field(None, description="Those that can be taken.")
    unavailable: tuple[Name, ...] | None = Field(None, description="Those that are greyed out.")
    hidden: tuple[Name, ...] | None = Field(None, description="Those that are not shown.")

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not self.model_fields_set:
            raise Mistake("`expect_choices` needs `available`, `unavailable` or `hidden`", code="missing-field")
        return self


class ExpectChoices(Keyed):
    expect_choices: ChoiceLists = Field(description="Tests the choices at which the game waits.")


class ExpectEnding(Keyed):
    expect_ending: Annotated[str, Ref(("ending",))] = Field(description="The game must have reached this ending.")


class Do(Keyed):
    do: Actions = Field(min_length=1, description="Applies these actions now. If one fails, so does the test.")


class AnyOrder(Keyed):
    """It stands for any of the player's commands."""

    @classmethod
    def members(cls) -> Members:
        """Few tests give orders, so the models of all the commands are imported only for one that does."""
        from treeschema.kinds.orders import BaseOrder

        return BaseOrder.members()


class CommandStep(Keyed):
    command: Annotated[AnyOrder, ByKey("command")] = Field(
        description="Gives an order, as a player does. A facility's, role's or guest's ID stands for the first such "
        "room, employee, guest, candidate or piece of work. If it is refused, the test fails."
    )


Step = Annotated[
    WaitFor
    | WaitMinutes
    | Choose
    | SaveAndLoad
    | Expect
    | ExpectText
    | ExpectChoices
    | ExpectEnding
    | Do
    | CommandStep,
    ByKey("step"),
]


class PackTest(Definition):
    """A test, in the pack's `tests` folder, which `packc test` plays. A game for players is a `scenario`."""

    seed: Annotated[int, Range(0, 10**9)] = Field(1, description="Decides the game's luck.")
    given: Given = Field(Given(), description="How the game stands at first.")
    other_events: tuple[Name, ...] = Field(
        (), description="Packs whose events, quests and raids start too. Those that its own pack writes always do."
    )
    steps: tuple[Step, ...] = Field(min_length=1, description="What is done and expected, in order.")
