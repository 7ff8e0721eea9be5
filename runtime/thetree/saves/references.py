"""Names that must lead somewhere. A save's word that its content has not changed is no proof of that."""

from collections.abc import Container, Iterator

from thetree.bundles import find_text
from thetree.engine.simulation import Simulation
from thetree.state.construction import JobKind
from thetree.state.facilities import FacilityState
from thetree.state.message import Message
from thetree.state.progress import QuestState
from thetree.state.story import Actor
from thetree.systems.place.facilities.offerings import offerings
from treeschema.bundle import Bundle
from treeschema.kinds import KINDS
from treeschema.setup import GONE


def dangling(sim: Simulation, bundle: Bundle) -> Iterator[str]:
    lost = [(owner, name) for owner, name, known in _uses(sim) if name not in known]
    lost += [("someone who is remembered", it.definition_id) for it in _remembered_in_error(sim)]
    lost += [
        (owner, phrase.key.rpartition(".")[2]) for owner, phrase in _worded(sim) if not find_text(bundle, phrase.key)
    ]
    return (f"{owner!r} names {name!r}, which is not in the game" for owner, name in lost)


def _remembered_in_error(sim: Simulation) -> Iterator[Actor]:
    content = sim.content
    for it in sim.state.story.persons.values():
        if it.id in content.characters:
            if it.definition_id != it.id:
                yield it
        elif it.definition_id not in content.guests and it.definition_id not in content.roles:
            yield it


def remembered(sim: Simulation) -> set[str]:
    """Lists the definitions of those who are remembered, whom the player may never have met."""
    return {it.definition_id for it in sim.state.story.persons.values()}


def _worded(sim: Simulation) -> Iterator[tuple[str, Message]]:
    """Yields the phrases that are picked by a name in the state."""
    state = sim.state
    if (duel := state.society.duel) and duel.result:
        yield "the duel", sim.phrase(f"duel.{duel.result}", name="")
    yield from ((it.id, sim.phrase(f"finding.{it.finding}")) for it in state.authority.evidence.values())
    yield from ((it.id, sim.phrase(f"part.{key}")) for it in state.guests.values() for key in it.last_verdict)
    for staff in (*state.workforce.staff.values(), *state.workforce.candidates.values()):
        yield from ((staff.id, sim.phrase(f"skill.{key}")) for key in staff.skills)


def definitions_in_use(sim: Simulation) -> set[str]:
    """Lists the definitions in use, in the bundle or not. Of the state's names, only an ID starts with its kind."""
    names = {*(name for _, name, _ in _uses(sim)), *sim.state.talk.memories}
    return {name for name in names if name.partition(".")[0] in KINDS and "." in name}


def _uses(sim: Simulation) -> Iterator[tuple[str, str, Container[str]]]:
    state, content, workforce, story = sim.state, sim.content, sim.state.workforce, sim.state.story
    built = (it for it in state.facilities.values() if it.state is not FacilityState.MISSING_DEFINITION)
    yield from ((it.id, it.definition_id, content.facilities) for it in built)
    yield from ((it.id, it.definition_id, content.guests) for it in state.guests.values())
    yield from ((it.id, it.definition_id, content.incidents) for it in state.incidents.values())
    yield from (
        (it.id, it.role_id, content.roles) for it in (*workforce.staff.values(), *workforce.candidates.values())
    )
    yield from ((it.id, it.facility_id, state.facilities) for it in workforce.staff.values() if it.facility_id)
    yield from ((it.id, it.haul.item_id, content.items) for it in workforce.tasks.values() if it.haul)
    yield from ((it.id, key, content.items) for it in workforce.tasks.values() for key in it.required_items)
    yield from ((key, it.item_id, content.items) for key, stacks in state.goods.inventories.items() for it in stacks)
    yield from (("an order", it.item_id, content.items) for it in state.goods.orders)
    for job in state.construction.jobs.values():
        if job.kind in (JobKind.BUILD, JobKind.FIXTURE, JobKind.REMOVE_FIXTURE):
            yield job.id, job.definition_id, content.facilities if job.kind is JobKind.BUILD else content.fixtures
    chosen = ((state.setup.difficulty, content.difficulties), (state.setup.scenario, content.scenarios))
    yield from (("the game", key, known) for key, known in chosen if key not in ("", GONE))
    yield from _undertakings(sim)
    yield from ((it.id, it.definition_id, content.rumours) for it in state.talk.rumours.values())
    yield from _expeditions(sim)
    yield from _fittings(sim)

    if raid := state.authority.raid:
        yield raid.id, raid.definition_id, content.raids
    instances = (story.open, *story.waiting.values(), *story.scheduled.values())
    yield from ((it.id, it.event_id, content.events) for it in instances if it)


def _undertakings(sim: Simulation) -> Iterator[tuple[str, str, Container[str]]]:
    progress, content = sim.state.progress, sim.content
    yield from (("research", key, content.research) for key in progress.researching)
    yield from (("an investment", key, content.investments) for key in progress.investing)
    yield from (
        ("a quest", key, content.quests) for key, it in progress.quests.items() if it.state is QuestState.ACTIVE
    )


def _fittings(sim: Simulation) -> Iterator[tuple[str, str, Container[str]]]:
    state, content = sim.state, sim.content
    yield from ((key, it, content.fixtures) for key, it in state.world.fixtures.items())
    yield from ((it.id, it.definition_id, content.fixtures) for it in state.movement.lifts.values())
    for job in state.construction.jobs.values():
        yield from ((job.id, key, content.items) for key in job.auto_orders)
    for place in state.facilities.values():
        offered = sim.cached(offerings).get(place.definition_id, {})
        yield from ((place.id, key, content.items) for key in place.auto_orders)
        yield from ((it.id, it.service, offered) for it in (*place.queue, *place.services))


def _expeditions(sim: Simulation) -> Iterator[tuple[str, str, Container[str]]]:
    state, content = sim.state.expeditions, sim.content
    if state.trip:
        yield from (("the expedition", state.trip.island_id, known) for known in (content.islands, state.maps))
    if content.islands:
        yield from (("the pack", it.gear_id, content.gear) for it in state.slots if it)
        yield from (("a station", it.craft_id, content.crafts) for it in [state.job] if it)
    for key in sorted(state.maps.keys() & content.islands.keys()):
        yield from ((key, it, content.tiles) for it in state.maps[key].tile_ids if it)
        yield from ((it.id, it.definition_id, content.creatures) for it in state.maps[key].creatures.values())
