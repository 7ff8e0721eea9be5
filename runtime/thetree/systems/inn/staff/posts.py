"""The posts at which staff stand to serve."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, FacilityState
from thetree.state.staff import Staff, StaffState, Task
from thetree.systems.inn.staff import hiring, task_index, tasks, waking
from thetree.systems.place import world
from thetree.systems.place.facilities import status, terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import reservations
from treeschema.kinds.facility import Facility as Definition
from treeschema.scalars import TaskType
from treeschema.services import may_work_in

_STAFFABLE = (*status.WORKING, FacilityState.NO_STAFF)
_ON_DUTY = (StaffState.AVAILABLE, StaffState.MOVING_TO_TASK, StaffState.WORKING)
_SERVE = TaskType.SERVE
_NEWS = (tasks.CHANGED[_SERVE], waking.DUTY, hiring.PAYROLL, world.BUILDING)


def plan(sim: Simulation) -> None:
    """Sees to the posts of every facility. A change of stock matters only if it gives or takes the use for staff."""
    facilities, uses = sim.state.facilities, sim.cached(_uses_when_planned)
    is_due = not sim.naps.is_asleep(_plan_all, sim.now)
    if is_due or any(_has_use_for_staff(sim, facilities[key]) != had for key, had in uses.items()):
        _plan_all(sim, uses)


def _uses_when_planned(sim: Simulation) -> dict[str, bool]:
    """Builds the cache of whether each facility had a use for staff when its posts were last seen to."""
    sim.naps.wake(_plan_all)
    return {}


def _plan_all(sim: Simulation, uses: dict[str, bool]) -> None:
    """Sleeps first, so that any change of its own wakes it again."""
    sim.naps.sleep(_plan_all, *_NEWS)
    assigned: dict[str, list[Staff]] = {}
    for staff in sim.state.workforce.staff.values():
        if staff.facility_id and staff.state in _ON_DUTY:
            assigned.setdefault(staff.facility_id, []).append(staff)
    built, existing = sim.cached(status.by_definition), task_index.of_type(sim, _SERVE)
    staffed = [it.id for kind in sim.cached(_kinds_that_need_staff) if kind in built for it in built[kind]]
    uses.clear()
    for key in sorted({*staffed, *existing, *assigned}):
        facility, posts = sim.state.facilities[key], existing.get(key, ())
        uses[key] = _has_use_for_staff(sim, facility)
        if uses[key]:
            _fill(sim, facility, posts, assigned.get(key, []))
        else:
            for post in posts:
                _close(sim, facility, post)


def _kinds_that_need_staff(sim: Simulation) -> list[str]:
    return [key for key, definition in sim.content.facilities.items() if definition.staff_min]


def _fill(sim: Simulation, facility: Facility, posts: tuple[Task, ...], assigned: list[Staff]) -> None:
    """Posts a facility's own staff who are on duty. If they are too few, places are open to anyone who fits."""
    definition = sim.content.facilities[facility.definition_id]
    own = [staff for staff in assigned if _may_serve(sim, staff, definition)][: definition.most_staff]
    unposted, needed = {staff.id for staff in own}, definition.staff_min - terms.owner_is_at(sim, facility)
    open_places = needed - sum([not staff.winding_down for staff in own])
    # However many a room asks for, there need only be a place for everyone on the staff and for the next to be hired.
    open_places = min(open_places, len(sim.state.workforce.staff) + 1)
    for post in sorted(posts, key=lambda post: not post.staff_id):
        holder = sim.state.workforce.staff.get(post.staff_id)
        if holder:
            post.only_for = holder.id if holder.id in unposted else ""
        if post.only_for:
            wanted = post.only_for in unposted
            unposted.discard(post.only_for)
        elif holder and holder.winding_down and not post.retiring:
            continue
        else:
            # A stand-in stays until those whose place it is have arrived.
            covering = post.staff_id in facility.staff_ids and len(facility.staff_ids) <= needed
            wanted = (open_places > 0 or covering) and (holder is None or holder.facility_id in ("", facility.id))
            open_places -= wanted
        if not wanted:
            _close(sim, facility, post)
        elif holder and post.retiring:
            _set_retiring(sim, post, holder, retiring=False)
    for staff_id in (*sorted(unposted), *[""] * open_places):
        _open(sim, facility, definition, staff_id)


def _may_serve(sim: Simulation, staff: Staff, definition: Definition) -> bool:
    role = sim.content.roles[staff.role_id]
    return _SERVE in role.permitted_task_tags and may_work_in(staff.role_id, role, definition)


def _has_use_for_staff(sim: Simulation, facility: Facility) -> bool:
    """Whether a room needs its staff. One with nothing to serve frees them, and they may fetch what it lacks."""
    if facility.state not in _STAFFABLE:
        return False
    services = sim.cached(offerings)[facility.definition_id].values()
    for offering in services:
        if not offering.inputs or reservations.can_reserve(sim, facility.id, offering.inputs):
            return True
    if facility.services or facility.queue:
        return True
    return not services and sim.content.facilities[facility.definition_id].staff_min > 0


def _open(sim: Simulation, facility: Facility, definition: Definition, only_for: str) -> None:
    role_ids = () if definition.allow_substitutes else definition.required_roles
    permits = definition.content_tags if definition.adult_content else ()
    details = {"only_for": only_for, "role_ids": role_ids, "permits": permits, "skill": definition.primary_skill}
    tasks.create(sim, _SERVE, facility.id, facility.staff_doors, **details)


def _close(sim: Simulation, facility: Facility, post: Task) -> None:
    """Closes a post. Whoever stands there first sees to the guests whom they are serving."""
    holder = sim.state.workforce.staff.get(post.staff_id)
    if holder and any(service.staff_id == holder.id for service in facility.services):
        _set_retiring(sim, post, holder, retiring=True)
        tasks.wind_down(sim, holder, winding_down=True)
    else:
        tasks.cancel(sim, post)


def _set_retiring(sim: Simulation, post: Task, holder: Staff, *, retiring: bool) -> None:
    post.retiring = retiring
    waking.wake(sim, holder)
    sim.naps.announce(tasks.CHANGED[_SERVE])
