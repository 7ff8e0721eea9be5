"""The player's overlays: which cells are well, and which are not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from thetree.engine.arithmetic import scale
from thetree.engine.grid import cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.facilities import Facility
from thetree.state.world import Node
from thetree.systems.place import environment, world
from thetree.systems.place import mana as mana_system
from thetree.systems.place import support as support_system
from thetree.systems.place.facilities import terms
from thetree.systems.place.graph import Graph
from treeschema.kinds.fixture import Function
from treeschema.space import Aspect, Cell, Layer

_NEAR_LIMIT_PERCENT = 80
_FILTHY = 60


class Tone(StrEnum):
    GOOD = auto()
    FAIR = auto()
    BAD = auto()
    PLAIN = auto()


class OverlayPatch(NamedTuple):
    block: tuple[int, int, int, int]
    """The patch's lower left cell, its width and its height."""
    tone: Tone
    label: str = ""
    """Figures and signs, which need no translation."""


class OverlayLink(NamedTuple):
    start: Cell
    end: Cell
    tone: Tone


class OverlayView(NamedTuple):
    patches: tuple[OverlayPatch, ...]
    links: tuple[OverlayLink, ...] = ()


class Focus(NamedTuple):
    """What the player is looking at."""

    layer: Layer = Layer.FRONT
    person_id: str | None = None


def crowding(sim: Simulation, _: Translator, focus: Focus) -> OverlayView:
    """A way is bad where people are being slowed, and a room where nobody more can join its queue."""
    present = Counter(body.node for body in sim.state.movement.bodies.values() if body.route)
    capacity, slowed = sim.cached(Graph).capacity, dict(sim.state.movement.crowds)
    ways = {
        cell_of(node): Tone.FAIR if present.get(node, 0) >= max(2, capacity[node]) else Tone.GOOD
        for node in open_ways(sim, focus.layer)
        if node not in slowed
    }
    rooms = [
        over(it, queue_tone(sim, it), f"{len(it.services)}/{it.capacity}" + f" +{len(it.queue)}" * bool(it.queue))
        if it.capacity
        else over(it, Tone.GOOD)
        for it in rooms_in(sim, focus.layer)
    ]
    jams = [at(node, Tone.BAD) for node in slowed if layer_of(node) is focus.layer]
    return OverlayView((*rows(ways), *rooms, *jams))


def dirt(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    """A room is grubby from the point at which a cleaner is called."""
    grubby = sim.content.staff_balance.clean_at_dirt

    def tone(points: int) -> Tone:
        return Tone.GOOD if points < grubby else Tone.FAIR if points < _FILTHY else Tone.BAD

    level = sim.cached(environment.Environment).level
    ways = {cell_of(node): tone(100 - level(Aspect.CLEANLINESS, node)) for node in open_ways(sim, focus.layer)}
    rooms = [over(it, tone(it.dirt // 10), words.numbers.percent(it.dirt // 10)) for it in rooms_in(sim, focus.layer)]
    return OverlayView((*rows(ways), *rooms))


def mana(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    cells, users = dict.fromkeys(tree_cells(sim), Tone.PLAIN), []
    for network in sim.cached(mana_system.networks):
        cells.update(dict.fromkeys(network.cells, Tone.PLAIN if network.on_tree or network.plants else Tone.BAD))
        users += [patch for it in network.consumers if (patch := supply_of(sim, words, it.id, focus.layer))]
    for patch in users:
        x, y, width, height = patch.block
        for cell in ((x + across, y + up) for across in range(width) for up in range(height)):
            cells.pop(cell, None)
    return OverlayView((*rows(cells), *users))


def support(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    """Each span of built floor shows its load against what it can bear. Both layers share it."""
    structure, cells, labels = support_system.as_built(sim), dict.fromkeys(tree_cells(sim), Tone.PLAIN), []
    cells.update(dict.fromkeys(structure.capacities.keys() - cells.keys(), Tone.BAD))
    for span in structure.spans():
        load = sum(structure.weights.get(cell, 0) for cell in span)
        limit = sum(structure.capacities[cell] for cell in span)
        tone = Tone.BAD if load > limit else Tone.FAIR if load * 100 >= limit * _NEAR_LIMIT_PERCENT else Tone.GOOD
        cells.update(dict.fromkeys(span, tone))
        labels.append(
            (min(span, key=lambda cell: (cell[1], abs(cell[0]), cell[0])), words.numbers.out_of(load, limit, "/"))
        )
    cells.update({cell: Tone.GOOD for cell in structure.capacities if cell[1] <= 0})
    cells.update(dict.fromkeys(structure.unsupported(), Tone.BAD))
    cells.update(_ground_support(sim))
    marks = [OverlayPatch((*cell, 1, 1), cells.pop(cell), label) for cell, label in labels]
    return OverlayView((*rows(cells), *marks))


def heat(sim: Simulation, words: Translator, focus: Focus) -> OverlayView:
    """A room's figure is its Heat for each service. Hidden ways show where a den would draw less."""
    hidden = [node for node in open_ways(sim, focus.layer) if environment.exposure_percent(sim, node) < 100]
    rooms = []
    for room in rooms_in(sim, focus.layer):
        exposure = environment.exposure_percent(sim, room.doors[0])
        if drawn := heat_tenths(sim, room):
            tenths = scale(drawn, [exposure])
            tone = Tone.BAD if exposure >= 100 else Tone.FAIR if tenths else Tone.GOOD
            rooms.append(over(room, tone, words.numbers.plus + words.numbers.decimal(tenths, 10)))
        else:
            rooms.append(over(room, Tone.PLAIN))
    return OverlayView((*rows(dict.fromkeys(map(cell_of, hidden), Tone.GOOD)), *rooms))


def heat_tenths(sim: Simulation, room: Facility) -> int:
    """Gives the Heat that each service would make if nothing hid it."""
    if not (definition := sim.content.facilities.get(room.definition_id)):
        return 0
    return definition.heat_per_service + sum(it.heat_per_service for it in terms.active_modes(definition, room.policy))


def queue_tone(sim: Simulation, room: Facility) -> Tone:
    if len(room.services) + len(room.used_beds) + len(room.queue) < room.capacity:
        return Tone.GOOD
    return Tone.BAD if room.queue and terms.expected_wait(sim, room, 1) is None else Tone.FAIR


def supply_of(sim: Simulation, words: Translator, consumer_id: str, layer: Layer) -> OverlayPatch | None:
    """Finds a consumer's supply, or gives None for one in the other layer."""
    percent = mana_system.supply_percent(sim, consumer_id)
    tone = Tone.GOOD if percent == 100 else Tone.FAIR if percent else Tone.BAD
    if room := sim.state.facilities.get(consumer_id):
        return over(room, tone, words.numbers.percent(percent)) if room.layer is layer else None
    landings = sim.state.movement.lifts[consumer_id].landings
    return (
        OverlayPatch((*cell_of(landings[0]), 1, len(landings)), tone, words.numbers.percent(percent))
        if layer_of(landings[0]) is layer
        else None
    )


def rooms_in(sim: Simulation, layer: Layer) -> list[Facility]:
    return [it for it in sim.state.facilities.values() if it.layer is layer]


def open_ways(sim: Simulation, layer: Layer) -> list[Node]:
    """Lists the ways that do not pass through a room."""
    return [it for it in sim.cached(Graph).capacity.keys() - sim.cached(world.occupants) if layer_of(it) is layer]


def tree_cells(sim: Simulation) -> Iterable[Cell]:
    bounds, half = world.bounds(sim), sim.state.world.trunk_half_width
    trunk = {(x, y) for x in range(-half, half + 1) for y in range(-bounds.depth, bounds.top + 1)}
    return trunk | sim.cached(world.bough_cells)


def over(room: Facility, tone: Tone, label: str = "") -> OverlayPatch:
    return OverlayPatch((room.x, room.y, room.width, room.height), tone, label)


def at(node: Node, tone: Tone, label: str = "") -> OverlayPatch:
    return OverlayPatch((*cell_of(node), 1, 1), tone, label)


def rows(cells: Mapping[Cell, Tone]) -> Iterator[OverlayPatch]:
    for tone in Tone:
        yield from (OverlayPatch((*run, 1), tone) for run in runs([cell for cell, its in cells.items() if its is tone]))


def runs(cells: Iterable[Cell]) -> Iterator[tuple[int, int, int]]:
    """Finds each unbroken row of cells: its first column, its floor and its length."""
    every = set(cells)
    for x, y in sorted(cell for cell in every if (cell[0] - 1, cell[1]) not in every):
        length = 1
        while (x + length, y) in every:
            length += 1
        yield x, y, length


def _ground_support(sim: Simulation) -> dict[Cell, Tone]:
    dug, hard = sim.cached(world.excavated_cells), sim.content.construction_balance.excavation.shoring_hardness
    shored = set(map(cell_of, sim.cached(world.fixtures)[Function.SHORING]))
    return {
        cell: Tone.GOOD
        if cell in shored or world.hardness(sim, cell) < hard
        else Tone.BAD
        if support_system.lacks_shoring(sim, cell, dug.__contains__, shored.__contains__)
        else Tone.FAIR
        for cell in dug
    }
