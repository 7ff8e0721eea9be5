"""What staff do apart from tasks: coming in, going home, resting, eating and seeking care."""

from collections.abc import Callable

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.movement import Body
from thetree.state.staff import Absence, Staff, StaffState
from thetree.state.world import Node
from thetree.systems.inn.staff import abilities, hiring, payroll, places, tasks, waking
from thetree.systems.place import movement, paths
from thetree.systems.records import inventory, reservations
from treeschema.triggers import Fact


def come_in(sim: Simulation, staff: Staff) -> Body:
    if staff.id not in sim.state.movement.bodies:
        speed = max(1, abilities.modifiers(sim, staff).walk_speed_percent)
        movement.spawn(sim, Body(staff.id, sim.state.world.entrance, staff_access=True, speed_percent=speed))
    return sim.state.movement.bodies[staff.id]


def commute(sim: Simulation, staff: Staff) -> None:
    """Fetches equipment, goes to their facility, and starts the shift when it is time."""
    shift, body = staff.shift, come_in(sim, staff)
    assert shift
    if not _equip(sim, staff, body):
        return
    facility = sim.state.facilities.get(staff.facility_id)
    if (
        facility
        and movement.go(sim, body, facility.staff_doors)
        and not movement.has_arrived(body, facility.staff_doors)
    ):
        return
    if paths.from_entrance(sim, staff=True)[body.node] is not None and sim.now >= shift.start:
        sim.journal.edit(shift).started = True
        staff.state = StaffState.AVAILABLE
        sim.naps.announce(waking.DUTY)
        sim.emit(Fact.STAFF_SHIFT_STARTED, "staff", staff.id, **abilities.facts_about(staff))
        tasks.request_dispatch(sim)


def cause_of_lateness(sim: Simulation, staff: Staff, *, personal: bool) -> Absence:
    if personal or staff.on_strike:
        return Absence.PERSONAL
    if staff.state is not StaffState.COMMUTING:
        return Absence.INCIDENT
    return Absence.NO_EQUIPMENT if missing_equipment(sim, staff) else Absence.PATH_BLOCKED


def missing_equipment(sim: Simulation, staff: Staff) -> list[str]:
    needed = dict.fromkeys(sim.content.roles[staff.role_id].equipment_requirements)
    return [item_id for item_id in needed if not inventory.available(sim, hiring.kit_of(staff.id), item_id)]


def go_home(sim: Simulation, staff: Staff) -> None:
    if staff.id in sim.state.movement.bodies and _reach(sim, staff, (sim.state.world.entrance,)):
        movement.despawn(sim, staff.id)
    if staff.leaving and staff.id not in sim.state.movement.bodies:
        payroll.book_wage(sim, staff)
        hiring.remove_from_roster(sim, staff)


def picket(sim: Simulation, staff: Staff) -> None:
    come_in(sim, staff)
    _reach(sim, staff, (sim.state.world.entrance,))


def flee(sim: Simulation, staff: Staff) -> None:
    _reach(sim, staff, (sim.state.world.entrance,))


def sleep(sim: Simulation, staff: Staff) -> None:
    if not staff.until and _reach(sim, staff, sim.state.facilities[staff.place_id].staff_doors):
        staff.until = sim.now
    sim.journal.edit(staff.today).housed |= bool(staff.until)


def take_break(sim: Simulation, staff: Staff) -> None:
    """Has someone rest, in the staff's own room if there is one, and otherwise where they stand."""
    body, place = come_in(sim, staff), sim.state.facilities.get(staff.place_id)
    walking = place and movement.go(sim, body, place.staff_doors) and not movement.has_arrived(body, place.staff_doors)
    if not staff.until and not walking:
        staff.until = sim.now + sim.content.staff_balance.fatigue.break_minutes


def eat(sim: Simulation, staff: Staff) -> None:
    balance = sim.content.staff_balance
    come_in(sim, staff)
    if not staff.until and staff.shift:
        sim.journal.edit(staff.shift).had_meal_break = True
        staff.until = sim.now + balance.meal_minutes
        try:
            inventory.take(sim, {balance.meal_item: 1})
        except RefusedError:
            sim.journal.edit(staff.today).hungry = True
        else:
            sim.journal.edit(staff.today).fed = True


def seek_care(sim: Simulation, staff: Staff) -> None:
    place = sim.state.facilities[staff.place_id]
    definition = sim.content.facilities[place.definition_id]
    if staff.until and sim.now >= staff.until:
        staff.health, staff.until = min(100, staff.health + definition.healing), 0
        waking.wake(sim, staff)
    elif not staff.until and _reach(sim, staff, place.staff_doors):
        staff.until = sim.now + definition.base_service_minutes


ERRANDS: dict[StaffState, Callable[[Simulation, Staff], None]] = {
    StaffState.OFF_DUTY: go_home,
    StaffState.DETAINED: go_home,
    StaffState.COMMUTING: commute,
    StaffState.BREAKING: take_break,
    StaffState.EATING: eat,
    StaffState.SLEEPING: sleep,
    StaffState.SEEKING_MEDICAL: seek_care,
    StaffState.FLEEING: flee,
    StaffState.STRIKE: picket,
}


def _reach(sim: Simulation, staff: Staff, goals: tuple[Node, ...]) -> bool:
    body = sim.state.movement.bodies[staff.id]
    return movement.go(sim, body, goals) and movement.has_arrived(body, goals)


def _equip(sim: Simulation, staff: Staff, body: Body) -> bool:
    for item_id in missing_equipment(sim, staff):
        lockers = [
            (cost, key)
            for key in inventory.shelves(sim)
            if inventory.available(sim, key, item_id)
            and (cost := paths.distances(sim, places.doors_of(sim, key), staff=True)[body.node]) is not None
        ]
        if not lockers or not _reach(sim, staff, places.doors_of(sim, min(lockers)[1])):
            return False
        taken = reservations.reserve(sim, min(lockers)[1], {item_id: 1}, staff.id, "equipment")
        reservations.move(sim, taken, hiring.kit_of(staff.id), still_reserved=False)
    return True
