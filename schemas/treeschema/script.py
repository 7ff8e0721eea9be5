"""Choices, and the steps of a conversation."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import ListOptions, Named
from packschema.model import ByKey, Keyed, Mistake, Model
from packschema.scalars import Amount, Count, Name, Percent
from treeschema.actions import Actions
from treeschema.conditions import Conditions
from treeschema.formulas import EXPRESSION, Formula, or_formula
from treeschema.scalars import ItemId, RoleName, StoryText

OWNER = "owner"
"""The speaker who needs no role."""
END = "end"

LabelName = Annotated[Name, Named("label")]
Price = Annotated[int | Formula, EXPRESSION, or_formula(Amount)]


class Cost(Model):
    """What a choice takes from the inn. The choice is unavailable while the inn has less."""

    gold: Price = Field(0, description="Gold.")
    materials: Price = Field(0, description="Building Materials.")
    faith: Price = Field(0, description="Points of Faith.")
    influence: Annotated[int | Formula, EXPRESSION, or_formula(Percent)] = Field(0, description="Points of Influence.")
    items: dict[ItemId, Annotated[int | Formula, EXPRESSION, or_formula(Count)]] = Field(
        default_factory=dict, description="How many of each item."
    )


class Choice(Model):
    """One answer that the player can give."""

    text: StoryText = Field(description="What the button says.")
    result: StoryText | None = Field(None, description="What the player reads after choosing it.")
    script: "Script | None" = Field(None, description="The steps that follow its actions, in place of `result`.")
    conditions: Conditions = Field((), description="All must hold for it to be taken.")
    cost: Cost | None = Field(None, description="Paid when it is taken.")
    actions: Actions = Field((), description="Applied in order when it is taken.")
    once: bool = Field(False, description="Hides it, once it has been taken, for the rest of that conversation.")
    hidden_if_unavailable: bool = Field(False, description="Hides it, where it would be greyed out with the reason.")
    unavailable_text: StoryText | None = Field(None, description="The reason that is given while it is greyed out.")
    hide_effects: bool = Field(False, description="Shows no preview of its actions. Its cost still shows.")

    @model_validator(mode="after")
    def _has_one_sequel(self) -> Self:
        if self.result and self.script is not None:
            help = "make the result the first line of the script"
            raise Mistake("a choice has a `result` or a `script`, and not both", at=("result",), help=help)
        return self


class ChoicesStep(Keyed):
    choices: dict[Name, Choice] = Field(
        min_length=1, description="Waits for an answer. Afterwards, or if none can be taken, the next step follows."
    )


class DoStep(Keyed):
    do: Actions = Field(min_length=1, description="Applies actions, as one list under the `transaction_policy`.")


class IfStep(Keyed):
    """Two runs of steps, and the conditions that pick one."""

    conditions: Annotated[Conditions, ListOptions(one_may_stand_alone=True)] = Field(
        alias="if", description="All must hold for `then`."
    )
    then: "Script" = Field(description="The steps that follow if they hold.")
    otherwise: "Script" = Field((), alias="else", description="The steps that follow if they do not.")


class LabelStep(Keyed):
    label: LabelName = Field(description="Names a place for `goto`.")


class GotoStep(Keyed):
    goto: LabelName = Field(description="Jumps to a label anywhere in the same event. `end` ends the event.")


Speech = dict[RoleName, StoryText]

if TYPE_CHECKING:
    Step = str | Speech | ChoicesStep | DoStep | IfStep | LabelStep | GotoStep
else:
    Step = Annotated[StoryText | Speech | ChoicesStep | DoStep | IfStep | LabelStep | GotoStep, ByKey("script step")]
Script = Annotated[tuple[Step, ...], ListOptions(keyed_by_content=True)]

STEP_KEYS = tuple(it.key for it in (ChoicesStep, DoStep, IfStep, LabelStep, GotoStep))
