"""For each kind, what becomes of a game when a definition that it uses is gone or has changed."""

from collections.abc import Iterator
from itertools import accumulate

from thetree.engine.grid import cell_of, layer_of, node_at
from thetree.engine.simulation import Simulation
from thetree.saves import missing_islands, references
from thetree.state.construction import JobKind
from thetree.state.facilities import Policy, QueueEntry, Service
from thetree.state.guests import GuestState
from thetree.state.progress import QuestState
from thetree.state.story import Actor
from thetree.systems.inn.construction import orders
from thetree.systems.inn.guests import departure, stay
from thetree.systems.inn.services import billing
from thetree.systems.inn.staff import hiring, payroll, tasks
from thetree.systems.law import raids
from thetree.systems.place import lifts, movement, world
from thetree.systems.place.facilities import policy
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory, reservations, unlocks
from thetree.systems.social.rumours import RumourIndex
from thetree.systems.story import conversation, queue, resolution, retelling, values
from treeschema.kinds.fixture import Function
from treeschema.scalars import TaskType
from treeschema.setup import GONE, Setup

_SHAFTS = (Function.STAIRS, Function.LIFT)


def forget_all(sim: Simulation) -> list[str]:
    """Returns the definitions that the game has lost something of: those that have gone, or no longer fit.

    Each step meets only definitions that the steps before it have left.
    """
    lost = (references.definitions_in_use(sim) | references.remembered(sim)) - sim.content.definitions.keys()
    lost.update(_fixtures(sim))
    for step in (_incidents, _items, _talk, _services, _guests):
        step(sim)
    lost.update(_work(sim))
    for step in (_setup, _staff, _policies, _persons, _events, _undertakings):
        step(sim)
    lost.update(missing_islands.fit(sim))
    return sorted(lost)


def _fixtures(sim: Simulation) -> Iterator[str]:
    """A fixture follows its definition to a new function or layer, if its cell has room for it there.

    Otherwise it becomes another of its old function, and is taken out only if there is none.
    """
    placed, fixtures = sim.state.world.fixtures, sim.content.fixtures
    astray = {key: it for key, it in sorted(placed.items()) if _place_for(sim, key, it) != key}
    for key in astray:
        del placed[key]
    homeless = {}
    for key, definition_id in astray.items():
        if (place := _place_for(sim, key, definition_id)) and _is_free(sim, place):
            placed[place] = definition_id
        else:
            homeless[key] = definition_id
    for key, definition_id in homeless.items():
        yield definition_id
        if _is_free(sim, key) and (alike := next((it for it in fixtures if _place_for(sim, key, it) == key), None)):
            placed[key] = alike
    sim.caches.clear()
    lifts.fit_shafts(sim)
    for lift in sim.state.movement.lifts.values():
        lift.definition_id = placed[f"{Function.LIFT}:{lift.landings[0]}"]


def _place_for(sim: Simulation, key: str, definition_id: str) -> str | None:
    """The key under which that fixture belongs, in the cell of this one."""
    fixture, cell = sim.content.fixtures.get(definition_id), cell_of(int(key.partition(":")[2]))
    return world.fixture_key(fixture.function, node_at(cell, fixture.layer)) if fixture else None


def _is_free(sim: Simulation, key: str) -> bool:
    function, _, node = key.partition(":")
    rivals = _SHAFTS if function in _SHAFTS else (Function(function),)
    return not any(world.fixture_key(it, int(node)) in sim.state.world.fixtures for it in rivals)


def _incidents(sim: Simulation) -> None:
    sim.state.incidents = {
        key: it for key, it in sim.state.incidents.items() if it.definition_id in sim.content.incidents
    }


def _talk(sim: Simulation) -> None:
    """A rumour is forgotten, and so is what a character who has gone remembered. Annals stay as they were written."""
    talk, content = sim.state.talk, sim.content
    talk.rumours = {key: it for key, it in talk.rumours.items() if it.definition_id in content.rumours}
    talk.memories = {key: it for key, it in talk.memories.items() if key in content.characters}
    talk.acquainted = [key for key in talk.acquainted if key in content.characters]
    sim.invalidate(RumourIndex)


def _items(sim: Simulation) -> None:
    """Writes off goods whose definition has gone, and drops their orders and hauls."""
    goods, items = sim.state.goods, sim.content.items
    for task in [task for task in sim.state.workforce.tasks.values() if task.haul and task.haul.item_id not in items]:
        assert task.haul
        task.haul.picked_up = False
    for inventory_id, stacks in sorted(goods.inventories.items()):
        for stack in [stack for stack in stacks if stack.item_id not in items]:
            reservations.release(sim, [key for key, it in goods.reservations.items() if it.stack_id == stack.id])
            inventory.destroy(sim, inventory_id, stack, stack.quantity)
    goods.orders = [order for order in goods.orders if order.item_id in items]
    facilities, jobs = sim.state.facilities.values(), sim.state.construction.jobs.values()
    for standing_orders in (*(it.auto_orders for it in facilities), *(it.auto_orders for it in jobs)):
        for item_id in set(standing_orders) - set(items):
            del standing_orders[item_id]


def _services(sim: Simulation) -> None:
    """A guest whose service, or whose own kind, has gone is refunded. A facility stays, as a placeholder."""
    for facility in sim.state.facilities.values():
        definition = sim.content.facilities.get(facility.definition_id)
        offered = sim.cached(offerings).get(facility.definition_id, {})
        requests: list[QueueEntry | Service] = [*facility.queue, *facility.services]
        for request in requests:
            guest = sim.state.guests[request.guest_id]
            as_it_was = definition and (
                not (definition.lodging and guest.lodging_id)
                if isinstance(request, QueueEntry)
                else definition.lodging == (guest.lodging_id == facility.id)
            )
            if as_it_was and request.service in offered and guest.definition_id in sim.content.guests:
                continue
            reservations.release(sim, request.reservation_ids)
            if isinstance(request, QueueEntry):
                facility.queue.remove(request)
            else:
                billing.refund(sim, facility, guest, request, request.terms.price if request.transaction_id else 0)
                facility.services.remove(request)
                guest.lodging_id = "" if guest.lodging_id == facility.id else guest.lodging_id
            if guest.facility_id == facility.id and guest.state is not GuestState.MOVING:
                stay.enter(sim, guest, GuestState.DECIDING)
        if definition and not definition.lodging:
            facility.used_beds = []


def _guests(sim: Simulation) -> None:
    for guest in [guest for guest in sim.state.guests.values() if guest.definition_id not in sim.content.guests]:
        departure.depart(sim, guest)


def _work(sim: Simulation) -> Iterator[str]:
    """Building work is called off as if by the player. Other tasks are asked for again if they still make sense."""
    content = sim.content
    for job in [*sim.state.construction.jobs.values()]:
        defined = job.definition_id in content.facilities or job.definition_id in content.fixtures
        if job.kind is JobKind.BUILD and defined:
            definition = content.facilities[job.definition_id]
            shape = definition.shape_at(*cell_of(job.nodes[0]), job.rotation)
            defined = [node_at(cell, definition.layer) for cell in shape.cells()] == job.nodes
        elif job.kind in (JobKind.FIXTURE, JobKind.REMOVE_FIXTURE) and defined:
            placed = sim.state.world.fixtures.get(f"{content.fixtures[job.definition_id].function}:{job.nodes[0]}")
            defined = content.fixtures[job.definition_id].layer is layer_of(job.nodes[0]) and (placed is None) == (
                job.kind is JobKind.FIXTURE
            )
        if not defined and job.kind not in (JobKind.DIG, JobKind.DEMOLISH):
            yield job.definition_id
            job.worked = False
            orders.cancel(sim, job)
    for task in [*sim.state.workforce.tasks.values()]:
        recipe = content.recipes.get(task.subject_id)
        stale_batch = task.type is TaskType.CRAFT and (
            recipe is None
            or recipe.inputs != task.required_items
            or unlocks.lacking_research(sim, recipe.research_requirements) is not None
            or recipe.station != sim.state.facilities[task.target_id].definition_id
        )
        if task.id in sim.state.workforce.tasks and (
            stale_batch or (task.haul and task.haul.item_id not in content.items)
        ):
            tasks.cancel(sim, task)


def _setup(sim: Simulation) -> None:
    """The game goes on with no difficulty's adjustments, or with no scenario's terms and none of any one's story."""
    was = sim.state.setup
    sim.state.setup = Setup(
        was.difficulty if sim.difficulty or not was.difficulty else GONE,
        was.scenario if sim.scenario or not was.scenario else GONE,
    )


def _staff(sim: Simulation) -> None:
    """Someone whose role has gone leaves, with their wages booked."""
    workforce = sim.state.workforce
    workforce.candidates = {key: it for key, it in workforce.candidates.items() if it.role_id in sim.content.roles}
    for staff in [staff for staff in workforce.staff.values() if staff.role_id not in sim.content.roles]:
        payroll.book_wage(sim, staff)
        hiring.remove_from_roster(sim, staff)


def _policies(sim: Simulation) -> None:
    for facility in sim.state.facilities.values():
        definition = sim.content.facilities.get(facility.definition_id)
        if definition and any(
            policy.refusal_of(sim, definition, facility.level, it) for it in (facility.policy, policy.wanted(facility))
        ):
            facility.policy, facility.pending_policy = Policy(), None


def _persons(sim: Simulation) -> None:
    """Someone whose character or kind has gone is forgotten. One whose name alone has gone is called by their kind."""
    persons = sim.state.story.persons
    for name, actor in [*persons.items()]:
        if actor.definition_id not in sim.content.definitions:
            del persons[name]
        elif not sim.versions_of(actor.name_key):
            persons[name] = Actor(actor.id, actor.definition_id, values.name_of(sim, actor.definition_id).key)


def _events(sim: Simulation) -> None:
    story, events = sim.state.story, sim.content.events
    for instances in (story.scheduled, story.waiting):
        for instance in [instance for instance in instances.values() if instance.event_id not in events]:
            del instances[instance.id]
    sim.invalidate(queue.Queue)
    if story.open and story.open.event_id not in events:
        story.open = None
    # Without its event, nothing would say whether the content filter applies to a line.
    for key in [
        it for it in story.quotes.entries if events.keys().isdisjoint(accumulate(it.split("."), "{}.{}".format))
    ]:
        del story.quotes.entries[key]
    for instance in filter(None, (story.open, *story.waiting.values())):
        if instance.started:
            retelling.retell(sim, instance)
    if story.open and conversation.menu_of(sim, story.open) is None:
        resolution.close_with(sim, story.open, ())


def _undertakings(sim: Simulation) -> None:
    """Research, investments, quests and raids that are under way are dropped. What is done stays on record."""
    progress, content, raid = sim.state.progress, sim.content, sim.state.authority.raid
    active = [key for key, quest in progress.quests.items() if quest.state is QuestState.ACTIVE]
    for key in sorted({*progress.researching, *progress.investing, *active} - content.definitions.keys()):
        for under_way in (progress.researching, progress.investing, progress.quests):
            under_way.pop(key, None)
    if raid and raid.definition_id not in content.raids:
        raids.turn_back(sim, raid)
        for raider_id in raid.raider_ids:
            movement.despawn(sim, raider_id)
        sim.state.authority.raid = None
