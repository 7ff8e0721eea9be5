"""Overlays for those who make the game: the simulation's workings, laid over the inn."""

from itertools import pairwise

from thetree.engine.grid import cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections import overlays, people
from thetree.projections.overlays import (
    Focus,
    OverlayLink,
    OverlayPatch,
    OverlayView,
    Tone,
    at,
    over,
    rooms_in,
    rows,
    runs,
)
from thetree.projections.words import Translator
from thetree.state.guests import GuestState
from thetree.state.staff import TaskState
from thetree.systems.place import environment, mana, support, world
from thetree.systems.place import paths as path_system
from thetree.systems.place.graph import Graph
from thetree.systems.records import inventory
from treeschema.space import Cell, Layer

_TASK_TONES = {TaskState.OPEN: Tone.PLAIN, TaskState.WORKING: Tone.GOOD, TaskState.BLOCKED: Tone.BAD}


def paths(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    graph, tone = sim.cached(Graph), Tone.GOOD if focus.layer is Layer.FRONT else Tone.FAIR
    nodes = [node for node in graph.capacity if layer_of(node) is focus.layer]
    links = [OverlayLink((x, y), (x + length - 1, y), tone) for x, y, length in runs(map(cell_of, nodes))]
    doors = []
    for node in sorted(graph.crossings.keys() & nodes):
        crossings = graph.crossings[node]
        doors += [at(node, Tone.PLAIN) for other in crossings if layer_of(other) is not focus.layer]
        if above := [other for other in crossings if other > node and layer_of(other) is focus.layer]:
            links.append(OverlayLink(cell_of(node), cell_of(min(above)), tone))
    return OverlayView(tuple(doors), tuple(links))


def unreachable(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    guests, staff = (path_system.from_entrance(sim, staff=it) for it in (False, True))
    tones = {
        cell_of(node): Tone.GOOD if guests[node] is not None else Tone.FAIR if staff[node] is not None else Tone.BAD
        for node in sim.cached(Graph).capacity
        if layer_of(node) is focus.layer
    }
    cut_off = [it for it in rooms_in(sim, focus.layer) if path_system.nearest_cost(staff, it.staff_doors) is None]
    return OverlayView((*rows(tones), *(over(it, Tone.BAD) for it in cut_off)))


def zones(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    bounds = world.bounds(sim)
    left, width = -bounds.half_width, 2 * bounds.half_width + 1
    bands = ((1, bounds.top, Tone.GOOD), (0, 1, Tone.FAIR), (-bounds.depth, bounds.depth, Tone.BAD))
    return OverlayView(
        (
            *(OverlayPatch((left, floor, width, floors), tone) for floor, floors, tone in bands if floors),
            *(over(it, Tone.PLAIN, f"{it.x},{it.y}") for it in rooms_in(sim, focus.layer)),
        )
    )


def support_graph(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    """The player's overlay, with each room's weight and a link wherever a span takes hold of the tree."""
    structure = support.as_built(sim)
    anchors = [
        OverlayLink((x, y), near, Tone.PLAIN)
        for span in structure.spans()
        for x, y in sorted(span)
        for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if world.is_tree(sim, near)
    ]
    weights = [
        over(it, Tone.BAD if it.unsupported else Tone.GOOD, str(definition.weight_per_cell * it.width * it.height))
        for it in rooms_in(sim, focus.layer)
        if it.y > 0 and (definition := sim.content.facilities.get(it.definition_id))
    ]
    return OverlayView((*overlays.support(sim, words, focus).patches, *weights), tuple(anchors))


def mana_networks(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    """A consumer's label is its network, its draw and its supply."""
    patches: list[OverlayPatch] = []
    for number, network in enumerate(sim.cached(mana.networks)):
        patches += rows(dict.fromkeys(network.cells, Tone.PLAIN))
        for consumer in network.consumers:
            if patch := overlays.supply_of(sim, words, consumer.id, focus.layer):
                patches.append(patch._replace(label=f"#{number} {consumer.draw} {patch.label}"))
    return OverlayView(tuple(patches))


def queues(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    """Slots taken, then queue places taken."""
    patches = []
    for it in rooms_in(sim, focus.layer):
        if it.capacity:
            places = sim.content.facilities[it.definition_id].queue_capacity
            label = f"{len(it.services) + len(it.used_beds)}/{it.capacity} {len(it.queue)}/{places}"
            patches.append(over(it, overlays.queue_tone(sim, it), label))
    return OverlayView(tuple(patches))


def reservations(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    patches = []
    for room in rooms_in(sim, focus.layer):
        if stacks := inventory.stacks(sim, room.id):
            reserved, held = sum(it.reserved for it in stacks), sum(it.quantity for it in stacks)
            tone = Tone.BAD if reserved == held else Tone.FAIR if reserved else Tone.GOOD
            patches.append(over(room, tone, f"{reserved}/{held}"))
    return OverlayView(tuple(patches))


def utility(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    """The selected guest's three best choices. With none selected, where each guest has chosen to go."""
    rooms, guests = sim.state.facilities, sim.state.guests
    if focus.person_id in guests and (guest := people.guest_detail(sim, words, focus.person_id)):
        ranked = list(zip(guest.options, (Tone.GOOD, Tone.FAIR, Tone.PLAIN), strict=False))
        start = _cell_of_person(sim, focus.person_id)
        return OverlayView(
            tuple(over(rooms[it.facility_id], tone, str(it.utility)) for it, tone in reversed(ranked)),
            tuple(OverlayLink(start, cell_of(rooms[it.facility_id].doors[0]), tone) for it, tone in reversed(ranked)),
        )
    going = [it for it in guests.values() if it.state is GuestState.MOVING and it.facility_id in rooms]
    return OverlayView(
        (),
        tuple(
            OverlayLink(_cell_of_person(sim, it.id), cell_of(rooms[it.facility_id].doors[0]), Tone.GOOD) for it in going
        ),
    )


def tasks(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    """Marks the tasks. At each cell, one that somebody has is shown, with the number of the others."""
    by_node: dict[int, list[tuple[Tone, str]]] = {}
    links = []
    placed = [task for task in sim.state.workforce.tasks.values() if task.goals]
    for task in sorted(placed, key=lambda it: bool(it.staff_id)):
        node, tone = task.goals[0], _TASK_TONES.get(task.state, Tone.FAIR)
        by_node.setdefault(node, []).append((tone, task.type.value))
        if task.staff_id in sim.state.movement.bodies:
            links.append(OverlayLink(_cell_of_person(sim, task.staff_id), cell_of(node), tone))
    patches = [
        at(node, found[-1][0], found[-1][1] + f" +{len(found) - 1}" * (len(found) > 1))
        for node, found in by_node.items()
        if layer_of(node) is focus.layer
    ]
    return OverlayView(tuple(patches), tuple(links))


def scrutiny(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    """How much of what happens in each room is noticed, where evidence lies, and where the inspector means to go."""
    patches = []
    for room in rooms_in(sim, focus.layer):
        exposure = environment.exposure_percent(sim, room.doors[0])
        definition = sim.content.facilities.get(room.definition_id)
        suspect = overlays.heat_tenths(sim, room) or (definition and definition.illicit)
        patches.append(over(room, Tone.BAD if suspect else Tone.GOOD if exposure < 100 else Tone.FAIR, f"{exposure}%"))
    authority = sim.state.authority
    patches += [at(it.node, Tone.BAD) for it in authority.evidence.values() if layer_of(it.node) is focus.layer]
    stops = [cell_of(stop.node) for stop in authority.inspection.stops] if authority.inspection else []
    return OverlayView(tuple(patches), tuple(OverlayLink(start, end, Tone.BAD) for start, end in pairwise(stops)))


def locks(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    story, bodies = sim.state.story, sim.state.movement.bodies
    events = [*((it, Tone.FAIR) for it in story.waiting.values()), *([(story.open, Tone.BAD)] if story.open else [])]
    return OverlayView(
        tuple(
            at(bodies[actor.id].node, tone, event.event_id)
            for event, tone in events
            for actor in event.roles.values()
            if actor.id in bodies
        )
    )


def _cell_of_person(sim: Simulation, person_id: str) -> Cell:
    return cell_of(sim.state.movement.bodies[person_id].node)
