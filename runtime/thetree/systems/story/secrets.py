"""Which conditions the player can see for themselves, and so may be told of."""

from thetree.engine.simulation import Simulation
from thetree.systems.social import rumours
from thetree.systems.story import conditions
from thetree.systems.story.conditions import Roles
from treeschema import conditions as schema
from treeschema.conditions import Condition
from treeschema.kinds.progress import Starter


def is_known(sim: Simulation, condition: Condition, roles: Roles) -> bool:
    """Whether words for it would give nothing away. The parts of `all`, `any` and `not` are judged one by one."""
    match condition:
        case schema.HasFlag() | schema.NotHasFlag() | schema.CounterIs() | schema.AnnalsIs():
            return False
        case schema.DeedsIs() | schema.CarryingIs():
            return bool(sim.content.islands)
        case schema.Happened() | schema.QuestDone() | schema.QuestActive() | schema.EntityExists():
            return has_met(sim, condition.body, roles)
    subjects = (getattr(condition.body, field, None) for field in ("person", "rumour"))
    return all(has_met(sim, subject, roles) for subject in subjects if subject)


def has_met(sim: Simulation, key: str, roles: Roles) -> bool:
    """Whether the player has come across that event, quest, character or rumour. Anything else is no secret."""
    content = sim.content
    if event := content.events.get(key):
        return event.foreground and key in sim.state.story.happened
    if quest := content.quests.get(key):
        on_offer = quest.started_by is Starter.PLAYER and conditions.all_hold(sim, quest.conditions)
        return on_offer or key in sim.state.progress.quests
    if character := content.characters.get(key):
        return any(it.id == key for it in roles.values()) or conditions.all_hold(sim, character.conditions)
    return key not in content.rumours or any(rumours.everyone_with(sim, key))
