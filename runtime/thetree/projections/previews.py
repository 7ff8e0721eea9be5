"""What a choice will do, as far as the player may know it: luck and branches are only hinted at."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.systems.story import conditions, values
from thetree.systems.story.conditions import Roles
from treeschema import actions as schema
from treeschema.actions import Action, Actions
from treeschema.values import FEELING_RANGES


def effects_of(sim: Simulation, words: Translator, actions: Actions, roles: Roles) -> tuple[str, ...]:
    lines = [
        words.say(Message(words.phrases.story.change, {"name": name, "count": f"{amount:+,}"}))
        for action in actions
        for name, amount in _changes(sim, action, roles)
        if amount
    ]
    if any(isinstance(action, schema.Random) for action in actions):
        lines.append(words.text(words.phrases.story.uncertain))
    return tuple(lines)


def _changes(sim: Simulation, action: Action, roles: Roles) -> Iterator[tuple[Message, int]]:
    match action:
        case schema.AddValue(add_value=changes):
            yield from ((values.value_name(sim, name), amount) for name, amount in changes if amount)
        case schema.AddLedgerEntry(add_ledger_entry=payment):
            yield values.value_name(sim, "gold"), payment.gold
        case schema.AddOrRemoveItem(add_or_remove_item=change):
            yield values.name_of(sim, change.item), change.count
        case schema.AddRelationshipValue(add_relationship_value=it) if it.person in roles or "." in it.person:
            person = Message(conditions.actor_named(sim, it.person, roles).name_key)
            for name in FEELING_RANGES:
                feeling = Message(getattr(sim.phrases.feeling, name))
                yield Message(sim.phrases.reason.feeling, {"name": person, "feeling": feeling}), getattr(it, name)
