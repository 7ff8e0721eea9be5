"""How clean, pretty, loud, safe and hidden each cell is. A change touches only the cells that its source reaches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from packschema.kinds.fixture import Function
from packschema.space import Aspect, EnvironmentSource
from thetree.engine.arithmetic import clamp, divide_towards_zero
from thetree.engine.grid import BACK, FLOOR, NODE_COUNT, cells_apart, node_at
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.incidents import Incident
from thetree.state.world import Node
from thetree.systems.place import world

_BAND = 10
"""Dirt and noise reach the cells in steps of this many points, so that most services change no cell."""
_SPREAD_FALLOFF_PERCENT = 30
_LONGEST_REACH = 8 + 16 + 16
_KEPT_REACHES = 20_000

Source = tuple[Aspect, int, int, int, bool]
"""An `EnvironmentSource` as a plain tuple, which compares quickly."""


class Emitter(NamedTuple):
    node: Node
    width: int
    height: int
    source: Source


class Environment:
    def __init__(self, sim: Simulation) -> None:
        self._base = sim.content.construction_balance.environment.base
        self._walking = sim.content.construction_balance.walking
        self.totals: dict[Aspect, dict[Node, int]] = {aspect: {} for aspect in Aspect}
        self.tolls = [self._toll(0)] * NODE_COUNT
        """What dirt and danger add to the cost of entering each node."""
        self._emitters: dict[str, dict[Emitter, list[tuple[Node, int]]]] = {}
        self._reaches: dict[Emitter, list[tuple[Node, int]]] = {}
        for function, placed in sim.cached(world.fixtures).items():
            for node, definition_id in placed.items():
                self.set(sim, world.fixture_key(function, node), _fixture_emitters(sim, definition_id, node))
        for facility in sim.state.facilities.values():
            self.set(sim, facility.id, _facility_emitters(sim, facility))
        for incident in sim.state.incidents.values():
            self.set(sim, incident.id, _incident_emitters(sim, incident))

    def level(self, aspect: Aspect, node: Node) -> int:
        return clamp(self._base + self.totals[aspect].get(node, 0), 0, 100)

    def set(self, sim: Simulation, key: str, emitters: Sequence[Emitter]) -> None:
        old, new = self._emitters.pop(key, {}), {}
        for emitter in emitters:
            if emitter in old:
                new[emitter] = old.pop(emitter)
            elif emitter not in new:
                new[emitter] = self._reach(sim, emitter)
                self._apply(emitter.source[0], new[emitter], 1)
        for emitter, amounts in old.items():
            self._apply(emitter.source[0], amounts, -1)
        if new:
            self._emitters[key] = new

    def _reach(self, sim: Simulation, emitter: Emitter) -> list[tuple[Node, int]]:
        """A facility's noise and dirt keep coming back to the same few strengths."""
        if emitter not in self._reaches:
            if len(self._reaches) > _KEPT_REACHES:
                self._reaches.clear()
            self._reaches[emitter] = [(node, amount) for node, amount in reach_of(sim, emitter) if amount]
        return self._reaches[emitter]

    def redo_near(self, sim: Simulation, node: Node) -> None:
        self._reaches.clear()
        for key, emitters in [*self._emitters.items()]:
            if any(it.source[2] and cells_apart(it.node, node) <= _LONGEST_REACH for it in emitters):
                kept = list(emitters)
                self.set(sim, key, ())
                self.set(sim, key, kept)

    def _apply(self, aspect: Aspect, amounts: list[tuple[Node, int]], sign: int) -> None:
        totals = self.totals[aspect]
        for node, amount in amounts:
            if total := totals.get(node, 0) + sign * amount:
                totals[node] = total
            else:
                del totals[node]
        if aspect is Aspect.CLEANLINESS or aspect is Aspect.SECURITY:
            for node, _ in amounts:
                self.tolls[node] = self._toll(node)

    def _toll(self, node: Node) -> int:
        dirt = (100 - self.level(Aspect.CLEANLINESS, node)) * self._walking.dirt_cost_percent // 100
        return dirt + max(0, self._walking.safe_security - self.level(Aspect.SECURITY, node))


def level(sim: Simulation, aspect: Aspect, node: Node) -> int:
    return sim.cached(Environment).level(aspect, node)


def comfort(sim: Simulation, node: Node) -> int:
    """0 where nothing affects the cell."""
    at = sim.cached(Environment).level
    base = sim.content.construction_balance.environment.base
    return (at(Aspect.CLEANLINESS, node) + at(Aspect.BEAUTY, node) - at(Aspect.NOISE, node) - base) // 3


def exposure_percent(sim: Simulation, node: Node) -> int:
    """How much of the Heat of what happens here is noticed."""
    return 100 + sim.content.construction_balance.environment.base - level(sim, Aspect.CONCEALMENT, node)


def facility_changed(sim: Simulation, facility: Facility) -> None:
    if cache := sim.cached_for_update(Environment):
        cache.set(sim, facility.id, _facility_emitters(sim, facility) if facility.id in sim.state.facilities else ())


def fixture_changed(sim: Simulation, function: Function, node: Node) -> None:
    if cache := sim.cached_for_update(Environment):
        definition_id = sim.cached(world.fixtures)[function].get(node)
        cache.set(
            sim, world.fixture_key(function, node), _fixture_emitters(sim, definition_id, node) if definition_id else ()
        )
        if function in (Function.PARTITION, Function.STAFF_DOOR):
            cache.redo_near(sim, node)


def incident_changed(sim: Simulation, incident: Incident) -> None:
    if cache := sim.cached_for_update(Environment):
        cache.set(sim, incident.id, _incident_emitters(sim, incident) if incident.id in sim.state.incidents else ())


def emitters_of(sources: Sequence[EnvironmentSource], node: Node, width: int = 1, height: int = 1) -> list[Emitter]:
    return [
        Emitter(node, width, height, (it.aspect, it.strength, it.radius, it.falloff_percent, it.passes_partitions))
        for it in sources
    ]


def reach_of(sim: Simulation, emitter: Emitter) -> Iterator[tuple[Node, int]]:
    """What it adds to each node, weakened by distance, floors, partitions and the boundary between the layers."""
    balance = sim.content.construction_balance.environment
    _, strength, radius, falloff_percent, passes_partitions = emitter.source
    for up in range(-radius, emitter.height + radius):
        floors = max(-up, up - emitter.height + 1, 0)
        row = emitter.node + up * FLOOR
        for across in range(floors - radius, emitter.width + radius - floors):
            edge = clamp(across, 0, emitter.width - 1)
            amount = strength * max(0, 100 - falloff_percent * (abs(across - edge) + floors))
            amount = divide_towards_zero(amount * balance.other_floor_percent**floors, 100**floors)
            if not passes_partitions:
                for passed in range(across, edge, 1 if across < edge else -1):
                    amount = _damped(sim, Function.PARTITION, row + passed, amount)
            yield row + across, divide_towards_zero(amount, 100)
            if radius:
                amount = divide_towards_zero(amount * balance.other_layer_percent, 100)
                if not passes_partitions:
                    amount = _damped(sim, Function.STAFF_DOOR, (row + across) | BACK, amount)
                yield (row + across) ^ BACK, divide_towards_zero(amount, 100)


def _damped(sim: Simulation, function: Function, node: Node, amount: int) -> int:
    definition_id = sim.cached(world.fixtures)[function].get(node)
    damping = definition_id and sim.content.fixtures[definition_id].damping_percent
    return divide_towards_zero(amount * (100 - damping), 100) if damping else amount


def _fixture_emitters(sim: Simulation, definition_id: str, node: Node) -> list[Emitter]:
    return emitters_of(sim.content.fixtures[definition_id].environment_sources, node)


def _incident_emitters(sim: Simulation, incident: Incident) -> list[Emitter]:
    return emitters_of(sim.content.incidents[incident.definition_id].environment_sources, incident.node)


def bands(facility: Facility) -> tuple[int, int]:
    """The dirt and the noise that a facility gives off."""
    return facility.dirt // 10 // _BAND * _BAND, facility.noise // _BAND * _BAND


def _facility_emitters(sim: Simulation, facility: Facility) -> list[Emitter]:
    definition, node = (
        sim.content.facilities.get(facility.definition_id),
        node_at((facility.x, facility.y), facility.layer),
    )
    emitters = emitters_of(definition.environment_sources if definition else (), node, facility.width, facility.height)
    dirt, noise = bands(facility)
    radius = sim.content.construction_balance.environment.noise_radius
    for aspect, strength, reach in ((Aspect.CLEANLINESS, -dirt, 0), (Aspect.NOISE, noise, radius)):
        if strength:
            source = (aspect, strength, reach, _SPREAD_FALLOFF_PERCENT, False)
            emitters.append(Emitter(node, facility.width, facility.height, source))
    return emitters
