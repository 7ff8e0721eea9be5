"""The staff: the roles that they are hired for, and the races and traits that set them apart."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import Definition, Mistake
from packschema.scalars import Amount, Label, Name, Range, Tag
from treeschema.scalars import ContentTag, Factor, Gender, ItemId, Points, Rank, Skill, Span, Speed, SpriteId, TaskType

HIGHEST_SKILL = 999
HIGHEST_OPERATION = 100
Share = Annotated[int, Range(0, 1000)]


class Role(Definition):
    """A job that staff are hired for."""

    display_name: Label = Field(description="The job's name.")
    permitted_task_tags: tuple[TaskType, ...] = Field(
        min_length=1, description="What they do; the first is their trade."
    )
    base_wage: Amount = Field(description="Gold for a full shift.")
    starting_skills: dict[Skill, Span] = Field(default_factory=dict, description="A candidate's skills, 0 to 999.")
    skill_growth_table: tuple[Share, ...] = Field(
        (6, 4, 3, 2, 1),
        min_length=1,
        description="Skill gained by a task, from the lowest band of skill to the highest.",
    )
    uniform_tags: tuple[Tag, ...] = Field((), description="Guests who like these tags enjoy being served by them.")
    legal_permissions: tuple[ContentTag, ...] = Field((), description="They may work rated facilities with these tags.")
    equipment_requirements: tuple[ItemId, ...] = Field((), description="They cannot start a shift without these.")
    hiring_weight: Share = Field(1, description="How often candidates for it turn up.")
    unlock_rank: Rank = Field(1, description="Candidates turn up from this rank.")
    adult_verified: bool = Field(True, description="Its staff are house members, who may join rated events.")
    sprite: SpriteId | None = Field(None, description="How they look. Left out, they get a stand-in.")

    @model_validator(mode="after")
    def _skills_are_in_range(self) -> Self:
        for skill, span in self.starting_skills.items():
            if span.max > HIGHEST_SKILL:
                raise Mistake(f"skills run from 0 to {HIGHEST_SKILL}", at=("starting_skills", skill.value, "max"))
        return self


class Trait(Definition):
    """A bundle of modifiers. Those of someone's race and traits multiply."""

    display_name: Label = Field(description="Its name.")
    hiring_weight: Share = Field(1, description="How often candidates have it.")
    work_speed_percent: Speed = Field(100, description="How fast they work.")
    walk_speed_percent: Speed = Field(100, description="How fast they walk.")
    fatigue_percent: Factor = Field(100, description="How fast they tire.")
    night_fatigue_percent: Factor = Field(100, description="How fast they tire at night, on top of that.")
    stress_percent: Factor = Field(100, description="How much things get to them.")
    wage_percent: Factor = Field(100, description="What they ask to be paid.")
    quality: Points = Field(0, description="Points added to the quality of their work.")
    clashes_with: tuple[Annotated[str, Ref(("trait", "race"))], ...] = Field(
        (), description="Sharing a facility with someone of these breeds rivalry."
    )


class Race(Trait):
    """A people. Everyone on the staff is of one, and has its modifiers."""

    names: dict[Name, Label] = Field(min_length=1, description="Personal names, one drawn for each of them.")
    genders: dict[str, Gender] = Field(
        default_factory=dict,
        description="By each of `names` as it is spelt, as in `{Odo: male}`. Any other is `other`.",
    )


def task_speed_percent(pace_percent: int, operation: int, operation_speed_percent: int) -> int:
    """Gives the speed at a task of someone with that pace and that Operation."""
    return pace_percent * (100 + operation * operation_speed_percent // 100) // 100
