"""Taking a facility or a fixture away, with everything that refers to it."""

from thetree.engine.grid import node_at
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.systems.inn.construction import orders, plans
from thetree.systems.inn.logistics import hauling
from thetree.systems.inn.services import interruptions
from thetree.systems.inn.services.interruptions import Interruption
from thetree.systems.inn.staff import hiring, owner, waking
from thetree.systems.place import changes
from thetree.systems.records import inventory, reservations, standing
from treeschema.space import Cell


def is_in_use(sim: Simulation, facility: Facility) -> bool:
    return bool(facility.services or facility.queue or inventory.stacks(sim, facility.id))


def remove_facility(sim: Simulation, facility: Facility, *, lost_percent: int = 0) -> None:
    definition = sim.content.facilities.get(facility.definition_id)
    interruptions.empty(sim, facility, Interruption.FAILED)
    hauling.cancel_all_touching(sim, facility.id)
    reservations.clear_out(sim, facility.id, DOCK, lost_percent)
    for staff in sim.state.workforce.staff.values():
        if staff.facility_id == facility.id:
            hiring.assign(sim, staff, "")
        if staff.place_id == facility.id:
            waking.wake(sim, staff)
    if sim.state.workforce.owner_facility_id == facility.id:
        owner.send_to(sim, "")
    _salvage(sim, definition.build_materials if definition else 0)
    changes.remove_facility(sim, facility)


def remove_fixtures(sim: Simulation, definition_id: str, cells: list[Cell]) -> None:
    fixture = sim.content.fixtures[definition_id]
    for _ in cells:
        _salvage(sim, fixture.build_materials)
    changes.remove_fixtures(sim, fixture.function, [node_at(cell, fixture.layer) for cell in cells])


def emergency_demolish(sim: Simulation, facility: Facility) -> None:
    if job := sim.cached(plans.plans).at_facility.get(facility.id):
        orders.cancel(sim, job)
    remove_facility(sim, facility, lost_percent=sim.content.construction_balance.works.emergency_loss_percent)
    _lose_reputation(sim)


def emergency_remove(sim: Simulation, definition_id: str, cells: list[Cell]) -> None:
    fixture, ordered = sim.content.fixtures[definition_id], sim.cached(plans.plans).removals
    for cell in cells:
        if job := ordered.get((fixture.function, node_at(cell, fixture.layer))):
            orders.cancel(sim, job)
    remove_fixtures(sim, definition_id, cells)
    _lose_reputation(sim)


def _lose_reputation(sim: Simulation) -> None:
    standing.add_value(sim, "reputation", -sim.content.construction_balance.works.emergency_reputation)


def _salvage(sim: Simulation, materials: int) -> None:
    inventory.add_materials(sim, materials * sim.content.construction_balance.works.demolition_refund_percent // 100)
