"""What a choice will do, as far as the player may know it: luck and branches are only hinted at."""

from contextlib import suppress

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.systems.story import readers
from treeschema.actions import Actions
from treeschema.variables import Write


def shown_writes(actions: Actions) -> list[Write]:
    return [it for action in actions for it in action.writes() if it.variable.is_previewed and it.amount]


def effects_of(sim: Simulation, words: Translator, actions: Actions, roles: readers.Roles) -> tuple[str, ...]:
    lines = []
    for write in shown_writes(actions):
        with suppress(readers.UncastError):
            if isinstance(name := readers.words_for(sim, write.variable, roles), Message):
                lines.append(words.phrase("story.change", name=name, count=f"{write.amount:+,}"))
    if any(inner.guard is None for action in actions for inner in action.nested()):
        lines.append(words.phrase("story.uncertain"))
    return tuple(lines)
