"""What a choice will do, as far as the player may know it: luck and branches are only hinted at."""

from contextlib import suppress

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.state.story import Actor
from thetree.systems.story import readers, resolution
from treeschema.arithmetic import evaluate
from treeschema.script import Choice
from treeschema.variables import ValueVar, Variable


def shown_changes(sim: Simulation, choice: Choice, roles: dict[str, Actor]) -> list[tuple[Variable, int]]:
    """Returns what a choice is shown to add to each variable. A formula sees the cost paid, and earlier writes."""
    if choice.hide_effects:
        return []
    paid = resolution.price_of(sim, choice.cost, roles)[0]
    moved: dict[Variable, int] = {ValueVar(name): -amount for name, amount in paid.items()}

    def read(variable: Variable) -> int:
        return variable.range.clamp(readers.read_or_zero(sim, variable, roles) + moved.get(variable, 0))

    shown = []
    for action in choice.actions:
        amounts = [
            (it, it.amount if isinstance(it.amount, int) else it.amount.limits.clamp(evaluate(it.amount.number, read)))
            for it in action.writes()
        ]
        for write, amount in amounts:
            moved[write.variable] = moved.get(write.variable, 0) + (
                amount - read(write.variable) if write.sets else amount
            )
            shown += [(write.variable, amount)] if write.variable.is_previewed and amount else []
    return shown


def effects_of(sim: Simulation, words: Translator, choice: Choice, roles: dict[str, Actor]) -> tuple[str, ...]:
    lines = []
    for variable, amount in shown_changes(sim, choice, roles):
        with suppress(readers.UncastError):
            if isinstance(name := readers.words_for(sim, variable, roles), Message):
                lines.append(words.phrase("story.change", name=name, count=words.numbers.signed(amount)))
    if not choice.hide_effects and any(inner.guard is None for it in choice.actions for inner in it.nested()):
        lines.append(words.phrase("story.uncertain"))
    return tuple(lines)
