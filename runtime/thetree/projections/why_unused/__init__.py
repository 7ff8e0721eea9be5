"""What keeps a room, guest, recipe or undertaking from being used, by the tests that the rules themselves make."""

from collections.abc import Collection, Iterator
from itertools import islice

from thetree.engine.simulation import Simulation
from thetree.projections.why_unused.guests import at_the_door, for_newcomer, guests_of_kind, of_guest
from thetree.projections.why_unused.holdups import Hitch, Holdup
from thetree.projections.why_unused.rooms import being_built, of_facility, of_recipe
from thetree.projections.why_unused.undertakings import of_investment, of_order, of_quest, of_research, of_role
from thetree.projections.words import Translator
from thetree.state.progress import QuestState
from thetree.systems.inn.construction import placement
from thetree.systems.place.facilities import status
from thetree.systems.story import conditions
from treeschema.kinds import kind_of
from treeschema.kinds.progress import Starter

__all__ = ["KINDS", "Hitch", "Holdup", "at_the_door", "for_newcomer", "holdups_of", "in_use"]

_BY_KIND = {
    "facility": of_facility,
    "guest": of_guest,
    "recipe": of_recipe,
    "quest": of_quest,
    "research": of_research,
    "investment": of_investment,
    "role": of_role,
    "owner_action": of_order,
    "island": of_order,
}
KINDS = tuple(_BY_KIND)
"""The kinds of definition whose use can be followed."""


def in_use(sim: Simulation, _: Translator, keys: Collection[str]) -> list[str]:
    """Returns those whose use leaves a mark on the state. A service, a batch and a voyage do not."""
    state, content = sim.state, sim.content
    marks = {*state.progress.researched, *state.progress.matured}
    marks.update(key for key, it in state.progress.quests.items() if it.state is QuestState.DONE)
    marks.update(it.role_id for it in state.workforce.staff.values())
    marks.update(key for it in state.society.relationships.values() for key in it.last_used)
    stations = {it.station for it in content.recipes.values()}
    for room in state.facilities.values():
        definition = content.facilities[room.definition_id]
        if room.state.works and not (definition.capacity or definition.produces or room.definition_id in stations):
            marks.add(room.definition_id)
    return [key for key in keys if key in marks]


def holdups_of(sim: Simulation, _: Translator, key: str) -> list[Holdup]:
    return [*islice(_locks(sim, key), 1)] or [*_BY_KIND[kind_of(key)](sim, key)]


def _locks(sim: Simulation, key: str) -> Iterator[Holdup]:
    """Yields what keeps the player from ordering it, or a guest from coming, unless it is there already."""
    definition, progress, rank = sim.content.definitions[key], sim.state.progress, sim.state.standing.rank
    is_begun = key in progress.quests or key in progress.researching or key in progress.investing
    if is_begun or status.built(sim, key) or being_built(sim, key) or any(guests_of_kind(sim, key)):
        return
    # `getattr` is very slow for a field that a model lacks.
    is_room, fields = key in sim.content.facilities, vars(definition)
    if fields.get("disabled"):
        yield Holdup(Hitch.DISABLED)
    if is_room and placement.offered_instead(sim, key) != key:
        yield Holdup(Hitch.FILTERED)
    if (needed := placement.unlock_rank_of(sim, key) if is_room else fields.get("unlock_rank", 0)) > rank:
        yield Holdup(Hitch.RANK, needs=needed, had=rank)
    wanted = fields.get("research_requirements", ())
    yield from (Holdup(Hitch.RESEARCH, it) for it in wanted if it not in progress.researched)
    if fields.get("started_by") is Starter.ACTION:
        yield Holdup(Hitch.NOT_STARTED)
    if not conditions.may_all_hold(sim, fields.get("conditions", ())):
        yield Holdup(Hitch.CONDITIONS)
