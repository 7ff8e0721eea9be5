"""Where staff go for goods, for rest and for care."""

from collections.abc import Callable

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.state.staff import Staff
from thetree.state.world import Node
from thetree.systems.place import paths
from thetree.systems.place.facilities import status


def doors_of(sim: Simulation, inventory_id: str) -> tuple[Node, ...]:
    """Gives the doors of an inventory: a facility, the entrance or a pile of cargo."""
    if facility := sim.state.facilities.get(inventory_id):
        return facility.staff_doors
    return (sim.state.world.entrance if inventory_id == DOCK else sim.state.goods.cargo[inventory_id],)


def occupy(sim: Simulation, staff: Staff, place_id: str) -> None:
    """Takes a place in this facility, or in none, and gives up the one that they had."""
    for key, change in ((staff.place_id, -1), (place_id, 1)):
        if key:
            sim.journal.add(sim.state.workforce.resting, key, change)
    sim.journal.edit(staff).place_id = place_id


def free_bed(sim: Simulation, staff: Staff) -> Facility | None:
    def has_room(facility: Facility) -> bool:
        others = sim.state.workforce.resting.get(facility.id, 0) - (staff.place_id == facility.id)
        return others < sim.content.facilities[facility.definition_id].staff_beds

    return _nearest(sim, staff, sim.cached(_kinds_with_beds), has_room)


def infirmary(sim: Simulation, staff: Staff) -> Facility | None:
    return _nearest(sim, staff, sim.cached(_kinds_that_heal), lambda _: True)


def _kinds_with_beds(sim: Simulation) -> list[str]:
    return [key for key, definition in sim.content.facilities.items() if definition.staff_beds]


def _kinds_that_heal(sim: Simulation) -> list[str]:
    return [key for key, definition in sim.content.facilities.items() if definition.healing]


def _nearest(sim: Simulation, staff: Staff, kinds: list[str], suits: Callable[[Facility], bool]) -> Facility | None:
    """Finds the nearest facility that suits, or their present place while it still does."""
    body = sim.state.movement.bodies.get(staff.id)
    if body is None:
        return None
    costs = [
        (facility.id != staff.place_id, cost, facility.id)
        for kind in kinds
        for facility in status.built(sim, kind)
        if facility.state in status.WORKING
        and suits(facility)
        and (cost := paths.distances(sim, facility.staff_doors, staff=True)[body.node]) is not None
    ]
    return sim.state.facilities[min(costs)[-1]] if costs else None
