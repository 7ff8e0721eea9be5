"""How clean, pretty, loud, safe and hidden each cell is. A change touches only the cells that its source reaches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from thetree.engine.arithmetic import clamp, divide_towards_zero
from thetree.engine.grid import BACK, FLOOR, NODE_COUNT, cell_of, node_at
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.incidents import Incident
from thetree.state.world import Node
from thetree.systems.place import world
from treeschema.kinds.fixture import Function
from treeschema.places import EnvironmentSource
from treeschema.space import Aspect

_BAND = 10
"""Dirt and noise reach the cells in steps of this many points, so that most services change no cell."""
_CLEANLINESS, _BEAUTY, _NOISE, _SECURITY = Aspect.CLEANLINESS, Aspect.BEAUTY, Aspect.NOISE, Aspect.SECURITY
_STEER_ROUTES = (_CLEANLINESS, _SECURITY, None)

Source = tuple[Aspect | None, int, int, int, bool]
"""An `EnvironmentSource` as a plain tuple, which compares quickly. With no aspect, it adds to the cost of routes."""
Reach = list[tuple[Node, int]]


class Emitter(Struct, frozen=True, gc=False):
    node: Node
    width: int
    height: int
    source: Source

    def can_be_damped_at(self, node: Node) -> bool:
        (x, y), (left, bottom), (_, _, radius, _, passes) = cell_of(node), cell_of(self.node), self.source
        near = -radius <= x - left < self.width + radius and -radius <= y - bottom < self.height + radius
        return near and radius > 0 and not passes


class Environment:
    """A cache of each aspect's level at each node, and of what that adds to routes."""

    def __init__(self, sim: Simulation) -> None:
        balance = sim.content.construction_balance
        self._base, self._walking = balance.environment.base, balance.walking
        self.totals: dict[Aspect | None, dict[Node, int]] = {aspect: {} for aspect in (*Aspect, None)}
        usual_tolls = [self._toll(0)] * FLOOR
        self._tolls_by_floor: defaultdict[int, list[int]] = defaultdict(usual_tolls.copy)
        self.tolls_before = [*accumulate(usual_tolls[:-1], initial=0)] * (NODE_COUNT // FLOOR)
        """The sum of the tolls to the left of each node, so that those of a walk along a floor are one subtraction."""
        self._emitters: dict[str, Sequence[Emitter]] = {}
        self._reaches: dict[str, dict[Emitter, Reach]] = {}
        """The reaches by owner, past emitters' too: a room's noise and dirt keep coming back to the same strengths."""
        for function, placed in sim.cached(world.fixtures).items():
            for node, definition_id in placed.items():
                if emitters := _fixture_emitters(sim, definition_id, node):
                    self.set(sim, world.fixture_key(function, node), emitters)
        for facility in sim.state.facilities.values():
            self.set(sim, facility.id, _facility_emitters(sim, facility))
        for incident in sim.state.incidents.values():
            self.set(sim, incident.id, _incident_emitters(sim, incident))

    def level(self, aspect: Aspect, node: Node) -> int:
        points = self._base + self.totals[aspect].get(node, 0)
        return 0 if points < 0 else 100 if points > 100 else points

    def set(self, sim: Simulation, key: str, emitters: Sequence[Emitter]) -> None:
        gone, reaches = list(self._emitters.get(key, ())), self._reaches.setdefault(key, {})
        for emitter in emitters:
            if emitter in gone:
                gone.remove(emitter)
            else:
                if emitter not in reaches:
                    reach = reach_of(sim, emitter)
                    reaches[emitter] = [(node, amount) for node, amount in reach if amount and 0 <= node < NODE_COUNT]
                self._apply(emitter.source[0], reaches[emitter], 1)
        for emitter in gone:
            self._apply(emitter.source[0], reaches[emitter], -1)
        self._emitters[key] = emitters

    def forget(self, sim: Simulation, key: str) -> None:
        self.set(sim, key, ())
        del self._emitters[key], self._reaches[key]

    def redo_near(self, sim: Simulation, node: Node) -> None:
        """Spreads nearby sources again, since a partition or staff door has come or gone here."""
        for key, reaches in [*self._reaches.items()]:
            if any(emitter.source[2] and emitter.can_be_damped_at(node) for emitter in reaches):
                emitters = self._emitters[key]
                self.forget(sim, key)
                self.set(sim, key, emitters)

    def _apply(self, aspect: Aspect | None, reach: Reach, sign: int) -> None:
        totals = self.totals[aspect]
        for node, amount in reach:
            totals[node] = totals.get(node, 0) + sign * amount
        if aspect in _STEER_ROUTES:
            self._retoll(reach)

    def _retoll(self, reach: Reach) -> None:
        leftmost: dict[int, int] = {}
        for node, _ in reach:
            floor, column = divmod(node, FLOOR)
            if (toll := self._toll(node)) != self._tolls_by_floor[floor][column]:
                self._tolls_by_floor[floor][column] = toll
                leftmost[floor] = min(column, leftmost.get(floor, column))
        for floor, column in leftmost.items():
            first, tolls = floor * FLOOR + column, self._tolls_by_floor[floor][column:-1]
            self.tolls_before[first : (floor + 1) * FLOOR] = accumulate(tolls, initial=self.tolls_before[first])

    def _toll(self, node: Node) -> int:
        """Gives what dirt, danger and avoidance add to the cost of entering a node."""
        dirt = (100 - self.level(_CLEANLINESS, node)) * self._walking.dirt_cost_percent // 100
        danger = self._walking.safe_security - self.level(_SECURITY, node)
        return dirt + (danger if danger > 0 else 0) + self.totals[None].get(node, 0)


def level(sim: Simulation, aspect: Aspect, node: Node) -> int:
    return sim.cached(Environment).level(aspect, node)


def comfort(sim: Simulation, node: Node) -> int:
    """Gives a cell's cleanliness and beauty less its noise, which is 0 where nothing affects it."""
    at = sim.cached(Environment).level
    base = sim.content.construction_balance.environment.base
    return (at(_CLEANLINESS, node) + at(_BEAUTY, node) - at(_NOISE, node) - base) // 3


def exposure_percent(sim: Simulation, node: Node) -> int:
    """How much of the Heat of what happens here is noticed."""
    return 100 + sim.content.construction_balance.environment.base - level(sim, Aspect.CONCEALMENT, node)


def facility_changed(sim: Simulation, facility: Facility) -> None:
    if cache := sim.cached_for_update(Environment):
        if facility.id in sim.state.facilities:
            cache.set(sim, facility.id, _facility_emitters(sim, facility))
        else:
            cache.forget(sim, facility.id)


def fixture_changed(sim: Simulation, function: Function, node: Node) -> None:
    if cache := sim.cached_for_update(Environment):
        if definition_id := sim.cached(world.fixtures)[function].get(node):
            cache.set(sim, world.fixture_key(function, node), _fixture_emitters(sim, definition_id, node))
        else:
            cache.forget(sim, world.fixture_key(function, node))
        if function in (Function.PARTITION, Function.STAFF_DOOR):
            cache.redo_near(sim, node)


def incident_changed(sim: Simulation, incident: Incident) -> None:
    if cache := sim.cached_for_update(Environment):
        if incident.id in sim.state.incidents:
            cache.set(sim, incident.id, _incident_emitters(sim, incident))
        else:
            cache.forget(sim, incident.id)


def emitters_of(sources: Sequence[EnvironmentSource], node: Node, width: int = 1, height: int = 1) -> list[Emitter]:
    return [
        Emitter(node, width, height, (it.aspect, it.strength, it.radius, it.falloff_percent, it.passes_partitions))
        for it in sources
    ]


def reach_of(sim: Simulation, emitter: Emitter) -> Iterator[tuple[Node, int]]:
    """Yields what an emitter adds to each node, weakened by distance, floors, partitions and a change of layer."""
    balance, fixtures = sim.content.construction_balance.environment, sim.cached(world.fixtures)
    _, strength, radius, falloff_percent, passes = emitter.source
    partitions, doors = ({}, {}) if passes else (fixtures[Function.PARTITION], fixtures[Function.STAFF_DOOR])
    spread = _spread(emitter.width, emitter.height, strength, radius, falloff_percent, balance.other_floor_percent)
    for offset, beyond_edge, amount in spread:
        node = emitter.node + offset
        for passed in range(node, node - beyond_edge, -1 if beyond_edge > 0 else 1) if partitions else ():
            amount = _damped(sim, partitions, passed, amount)
        yield node, divide_towards_zero(amount, 100)
        if radius:
            amount = _damped(sim, doors, node | BACK, divide_towards_zero(amount * balance.other_layer_percent, 100))
            yield node ^ BACK, divide_towards_zero(amount, 100)


@lru_cache(maxsize=1024)
def _spread(
    width: int, height: int, strength: int, radius: int, falloff_percent: int, floor_percent: int
) -> list[tuple[int, int, int]]:
    """Lists a reach in the open: each node's offset, its columns beyond the source, and the hundredths there."""
    found = []
    for up in range(-radius, height + radius):
        floors = max(-up, up - height + 1, 0)
        for across in range(floors - radius, width + radius - floors):
            beyond_edge = across - clamp(across, 0, width - 1)
            amount = strength * max(0, 100 - falloff_percent * (abs(beyond_edge) + floors))
            amount = divide_towards_zero(amount * floor_percent**floors, 100**floors)
            if abs(amount) >= 100:
                found.append((up * FLOOR + across, beyond_edge, amount))
    return found


def _damped(sim: Simulation, dampers: Mapping[Node, str], node: Node, amount: int) -> int:
    damping = node in dampers and sim.content.fixtures[dampers[node]].damping_percent
    return divide_towards_zero(amount * (100 - damping), 100) if damping else amount


def _fixture_emitters(sim: Simulation, definition_id: str, node: Node) -> list[Emitter]:
    fixture = sim.content.fixtures[definition_id]
    return emitters_of(fixture.environment_sources, node) + _avoidance_emitters(node, fixture.avoidance_cost)


def _incident_emitters(sim: Simulation, incident: Incident) -> list[Emitter]:
    definition = sim.content.incidents[incident.definition_id]
    return emitters_of(definition.environment_sources, incident.node) + _avoidance_emitters(
        incident.node, definition.avoidance_cost
    )


def _avoidance_emitters(node: Node, cost: int | None) -> list[Emitter]:
    return [Emitter(node, 1, 1, (None, cost, 0, 0, True))] if cost else []


def bands(facility: Facility) -> tuple[int, int]:
    """The dirt and the noise that a facility gives off."""
    return facility.dirt // 10 // _BAND * _BAND, facility.noise // _BAND * _BAND


def _facility_emitters(sim: Simulation, facility: Facility) -> list[Emitter]:
    definition = sim.content.facilities.get(facility.definition_id)
    node = node_at((facility.x, facility.y), facility.layer)
    emitters = emitters_of(definition.environment_sources if definition else (), node, facility.width, facility.height)
    dirt, noise = bands(facility)
    balance = sim.content.construction_balance.environment
    for aspect, strength, reach in ((_CLEANLINESS, -dirt, 0), (_NOISE, noise, balance.noise_radius)):
        if strength:
            source = (aspect, strength, reach, balance.noise_falloff_percent, False)
            emitters.append(Emitter(node, facility.width, facility.height, source))
    return emitters
