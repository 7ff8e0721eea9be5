"""Everyone is somewhere, is where their records say, and waits for nothing without a deadline."""

from collections import Counter
from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.invariants import progress
from thetree.state.guests import GuestState
from thetree.state.staff import OWNER_ID, StaffState, TaskState
from thetree.systems.inn.guests import needs, stay
from thetree.systems.place import lifts
from thetree.systems.place.graph import Graph
from treeschema.scalars import TaskType

_WITH_A_TASK = (StaffState.MOVING_TO_TASK, StaffState.WORKING)
_MAY_BE_AWAY = (StaffState.OFF_DUTY, StaffState.DETAINED)
_LONGEST_THOUGHT_GAP = 60


def _places(sim: Simulation) -> Iterator[str]:
    state, places = sim.state, sim.state.facilities.values()
    queuing = sorted((entry.guest_id, place.id) for place in places for entry in place.queue)
    if queuing != [(it.id, it.facility_id) for it in state.guests.values() if it.state is GuestState.QUEUING]:
        yield "guests and queues disagree on who is waiting"
    served = {(it.id, it.facility_id) for it in state.guests.values() if it.state is GuestState.RECEIVING_SERVICE}
    served |= {(it.id, it.lodging_id) for it in state.guests.values() if it.lodging_id}
    if sorted((service.guest_id, place.id) for place in places for service in place.services) != sorted(served):
        yield "guests and facilities disagree on who is being served"
    for place in places:
        slots = [service.slot for service in place.services] + place.used_beds
        if len(slots) != len(set(slots)):
            yield f"{place.id!r} has given one place twice"
        if not state.clock.held and any(service.finish_at < sim.now for service in place.services):
            yield f"a service at {place.id!r} has outlasted its end"
        if len(place.queue) > 1 and place.queue != sorted(place.queue, key=lambda it: (it.priority, it.id)):
            yield f"the queue at {place.id!r} is out of order"


def _guests(sim: Simulation) -> Iterator[str]:
    state = sim.state
    for guest in state.guests.values():
        if not set(guest.needs) == set(guest.need_rates) == set(needs.NEEDS):
            yield f"{guest.id!r} does not have exactly the six needs"
        if guest.lodging_id and guest.state in (GuestState.LEAVING, GuestState.DESPAWNING):
            yield f"{guest.id!r} is leaving without having given up their bed"
        if not sim.now - 1 <= guest.wake_at <= max(sim.now + 1, stay.deadline(sim, guest)):
            yield f"{guest.id!r} is {guest.state} with no deadline"
    if state.visitors.heading_for != Counter(
        it.facility_id for it in state.guests.values() if it.state is GuestState.MOVING
    ):
        yield "the count of guests on their way is wrong"
    grouped = sorted((member, key) for key, members in state.visitors.groups.items() for member in members)
    if grouped != [(guest.id, guest.group_id) for guest in state.guests.values() if guest.group_id]:
        yield "guests and their parties disagree"


def _staff(sim: Simulation) -> Iterator[str]:
    state, workforce = sim.state, sim.state.workforce
    held = sorted((key, it.id) for it in workforce.staff.values() for key in (it.task_id, it.next_task_id) if key)
    if held != [(task.id, task.staff_id) for task in workforce.tasks.values() if task.staff_id]:
        yield "tasks and staff disagree on who has which"
        return
    for staff in workforce.staff.values():
        if bool(staff.task_id) != (staff.state in _WITH_A_TASK):
            yield f"{staff.id!r} is {staff.state} with task {staff.task_id!r}"
        if not sim.now - 1 <= max(staff.wake_at, sim.now - 1) <= sim.now + _LONGEST_THOUGHT_GAP:
            yield f"{staff.id!r} is {staff.state} with no deadline"
        if staff.id not in state.movement.bodies and staff.state not in _MAY_BE_AWAY:
            yield f"{staff.id!r} is {staff.state} but nowhere"
        task = workforce.tasks.get(staff.task_id)
        if (staff.id in state.goods.inventories) != bool(task and task.haul and task.haul.picked_up):
            yield f"{staff.id!r} holds goods without a haul, or a haul without goods"
    posts = [it for it in workforce.tasks.values() if it.type is TaskType.SERVE and it.state is TaskState.WORKING]
    at_work = sorted((it.target_id, it.staff_id) for it in posts if not workforce.staff[it.staff_id].winding_down)
    if at_work != [(place.id, staff_id) for place in state.facilities.values() for staff_id in place.staff_ids]:
        yield "facilities and posts disagree on who is at work"
    for task in workforce.tasks.values():
        known = (state.facilities, state.construction.jobs, state.goods.inventories, {"entrance": None})
        if task.type is not TaskType.RESCUE and not any(task.target_id in records for records in known):
            yield f"{task.id!r} is for {task.target_id!r}, which is gone"


def _bodies(sim: Simulation) -> Iterator[str]:
    state, graph = sim.state, sim.cached(Graph)
    bodies = state.movement.bodies
    certain = {*([] if state.expeditions.trip else [OWNER_ID]), *state.guests, *progress.outsiders(sim)}
    if not certain <= set(bodies) <= {*certain, *state.workforce.staff}:
        yield "someone has no body, or a body is nobody's"
    for body in bodies.values():
        if not graph.admits(body.staff_access, body.node) and not lifts.is_riding(sim, body):
            yield f"{body.id!r} stands where there is no way for them"
    called = sorted(
        (it.unit_id, lift.id) for lift in state.movement.lifts.values() for it in (*lift.requests, *lift.riders)
    )
    if called != [(body.id, body.lift_id) for body in bodies.values() if body.lift_id]:
        yield "lifts and their passengers disagree"


CHECKS = (_places, _guests, _staff, _bodies)
