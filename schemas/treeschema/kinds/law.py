"""The player's answers to the law, and raids."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition, Model, Word
from packschema.scalars import Amount, Label, Percent, Range
from treeschema.actions import Actions
from treeschema.conditions import Conditions
from treeschema.formulas import EXPRESSION, Formula, or_formula
from treeschema.scalars import Duration, EventId, Factor, Minutes, SpriteId, StoryText
from treeschema.script import Price

PercentBy = Annotated[int | Formula, EXPRESSION, or_formula(Percent)]


class ResponseEffect(Word):
    SHOW_PAPERS = "show_papers"
    REMEDY = "remedy"
    NEGOTIATE = "negotiate"
    BRIBE = "bribe"
    CONCEAL = "conceal"
    ASK_TO_LEAVE = "ask_to_leave"
    RESIST = "resist"
    PAY_OFF = "pay_off"
    HIRE_GUARDS = "hire_guards"
    HIDE_TAKINGS = "hide_takings"
    SHUT_ROOMS = "shut_rooms"

    @property
    def answers_a_raid(self) -> bool:
        return self.value in ("pay_off", "hire_guards", "hide_takings", "shut_rooms")


class Response(Definition):
    """Something that the player can try, once, during an inspection or a raid."""

    display_name: Label = Field(description="Its name.")
    description: StoryText = Field(description="What it is meant to do.")
    effect: ResponseEffect = Field(
        description="`show_papers` shortens the patrol; `remedy` shuts what has been found and, like `negotiate` and "
        "`bribe`, lessens the evidence; a `bribe` before the visit calls it off; `conceal` hides rooms; `ask_to_leave` "
        "ends the patrol; `resist` destroys evidence and brings a raid; `pay_off` ends a raid. Before a raid, "
        "`hire_guards` adds to the defence, `hide_takings` keeps gold from raiders who want it, and `shut_rooms` "
        "closes the illicit rooms, so that fewer come."
    )
    power: Percent = Field(
        50,
        description="Percent of the time, evidence, gold or raiders that it removes; percent of the raiders' strength "
        "that it hires; or points of concealment.",
    )
    success_percent: PercentBy = Field(100, description="The odds that it works.")
    conditions: Conditions = Field((), description="All must hold for it to be tried.")
    gold: Price = Field(0, description="Gold that it costs, such as `fine_at_stake / 2`.")
    influence: PercentBy = Field(0, description="Influence that it costs.")
    reputation: PercentBy = Field(0, description="Reputation that it costs.")
    action_points: Annotated[int, Range(0, 20)] = Field(0, description="Action points that it costs.")
    failure_heat: Percent = Field(0, description="Points of Heat if it fails.")
    failure_evidence: Percent = Field(0, description="Points of evidence against the inn if it fails.")
    closure_minutes: Minutes = Field(
        0, description="How long the rooms that `remedy` or `shut_rooms` shuts cannot be reopened."
    )
    ends_inspection: bool = Field(False, description="If it works, the inspector looks no further.")
    levy_percent: Factor = Field(
        0, description="Of the `fine_at_stake`, what the raid that `resist` brings collects if it gets in."
    )
    actions: Actions = Field((), description="Applied if it works. One that fails is skipped.")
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

    threat_strength: Annotated[int, Range(1, 10_000)] = Field(description="How hard they are to beat.")
    raiders: Annotated[int, Range(1, 20)] = Field(3, description="How many there are.")
    entry_points: tuple[EntryPoint, ...] = Field(
        (EntryPoint.ENTRANCE,), min_length=1, description="`roots` is the lowest corridor, and `boughs` the highest."
    )


class Growth(Model):
    """Percent that is added to every wave's strength, as the inn stands when the raid is called."""

    per_rank: Factor = Field(0, description="For each rank above the first.")
    at_full_influence: Factor = Field(0, description="At Influence 100.")
    at_full_heat: Factor = Field(0, description="At Heat 100.")


class Raid(Definition):
    """An attack on the inn, fought in rounds."""

    display_name: Label = Field(description="Who is attacking.")
    waves: tuple[Wave, ...] = Field(min_length=1, max_length=10, description="They come one after another.")
    objectives: tuple[Objective, ...] = Field(min_length=1, description="They go for the first that the inn has.")
    retreat_threshold: Percent = Field(30, description="A wave flees when it is down to this share of its strength.")
    max_duration_minutes: Duration = Field(180, description="A wave leaves after this long.")
    loot_percent: Percent = Field(4, description="Of the gold, goods or durability, taken each round once they are in.")
    most_loot_per_strength: Amount | None = Field(
        None, description="The most gold that they can carry, for each point of their strongest wave."
    )
    levy_per_strength: Annotated[int, Range(0, 10_000)] = Field(
        0, description="Gold for each such point, paid or owed as soon as they are in, whatever they came for."
    )
    growth: Growth = Field(Growth(), description="How it grows with the inn.")
    warning_minutes: Minutes = Field(0, description="The least notice that it gives. With any, it comes on the hour.")
    conditions: Conditions = Field((), description="All must hold for it to come by chance.")
    daily_chance: Percent = Field(0, description="The odds, each morning, that it comes that night.")
    repelled_event: EventId | None = Field(None, description="Scheduled if they took nothing.")
    succeeded_event: EventId | None = Field(None, description="Scheduled if they did.")
    sprite: SpriteId | None = Field(None, description="How the raiders look.")
