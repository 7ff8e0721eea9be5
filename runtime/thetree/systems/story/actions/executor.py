"""Runs lists of actions. Each action has one function, in the module of its family, that is registered here."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import singledispatch

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.state.story import Actor, Payment
from thetree.systems.story import limits, readers
from treeschema import actions as schema
from treeschema.actions import Action
from treeschema.formulas import Formula

_ANNOUNCED = (
    schema.SetFlag,
    schema.ClearFlag,
    schema.AddCounter,
    schema.SetCounter,
    schema.ScheduleEvent,
    schema.CancelEvent,
    schema.WriteAnnal,
    schema.PlaySound,
    schema.If,
    schema.Random,
)
"""The actions that touch only the story, and announce what they change. Any other wakes every sleeper."""


@dataclass
class ActionRun:
    """One run of a list of actions: whom it is for, and what it leaves for the event to tell."""

    event_id: str
    roles: dict[str, Actor]
    skips_failures: bool = False
    results: list[str | Message] = field(default_factory=list)
    """Keys of story text, and messages that are filled in already."""
    payments: list[Payment] = field(default_factory=list)
    instance_id: str = ""

    def number(self, sim: Simulation, amount: int | Formula) -> int:
        return readers.number(sim, amount, self.roles)


@singledispatch
def apply(action: Action, sim: Simulation, run: ActionRun) -> None:
    raise NotImplementedError(action.key)


def apply_all(sim: Simulation, actions: Iterable[Action], run: ActionRun) -> None:
    """Raises `RefusedError` at the first action that fails, unless the run skips failures."""
    for action in actions:
        try:
            with nullcontext() if type(action) in _ANNOUNCED else sim.naps.suspended(), sim.transaction():
                limits.count_action(sim)
                apply(action, sim, run)
        except RefusedError as error:
            if not run.skips_failures:
                raise
            limits.note_failure(sim, error, run.event_id)


def absent(sim: Simulation, name_key: str) -> RefusedError:
    """Returns the failure of an action that needs someone or something at the inn."""
    return RefusedError(Refusal(ResultCode.NOT_FOUND, sim.phrase("reason.exists", name=Message(name_key))))


def actor_for(sim: Simulation, person: str, run: ActionRun) -> Actor:
    try:
        return readers.actor_named(sim, person, run.roles)
    except readers.UncastError:
        raise absent(sim, sim.phrase("story.someone").key) from None
