"""Where an incident strikes, and how hard: what a room's place, upkeep and neighbours do to its force."""

from thetree.engine.arithmetic import scale
from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.systems.place import world
from thetree.systems.place.facilities import status
from treeschema.kinds.incident import Incident, Protection

_FULL_DIRT = 1000


def force_in(sim: Simulation, definition: Incident, room: Facility | None, force: int) -> int:
    if room is None:
        return force
    exposure = definition.exposure
    added = exposure.per_floor * min(abs(room.y), exposure.most_floors)
    added += exposure.at_full_dirt * room.dirt // _FULL_DIRT
    kept = (100 - it.percent for it in definition.protections.values() if _protects(sim, it, room))
    return scale(force, [100 + added, *kept])


def open_to(sim: Simulation, definition_id: str) -> list[Facility]:
    """Lists the rooms that an incident can strike: those that stand, and do not have it already."""
    struck = {it.facility_id for it in sim.state.incidents.values() if it.definition_id == definition_id}
    rooms = sim.state.facilities.values()
    return [it for it in rooms if it.durability and not it.under_construction and it.id not in struck]


def cells_between(room: Facility, other: Facility) -> int:
    return _cells_to(room, other.x, other.y, other.width, other.height)


def _cells_to(room: Facility, x: int, y: int, width: int = 1, height: int = 1) -> int:
    across = max(0, x - (room.x + room.width - 1), room.x - (x + width - 1))
    return across + max(0, y - (room.y + room.height - 1), room.y - (y + height - 1))


def _protects(sim: Simulation, protection: Protection, room: Facility) -> bool:
    if fixture := sim.content.fixtures.get(protection.by):
        placed = sim.cached(world.fixtures)[fixture.function].items()
        distances = [_cells_to(room, *cell_of(node)) for node, key in placed if key == protection.by]
    else:
        distances = [cells_between(room, it) for it in status.built(sim, protection.by) if it.state.works]
    return any(it <= protection.within_cells for it in distances)
