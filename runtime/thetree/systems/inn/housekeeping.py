"""The inn's standing work: posts, cleaning, cooking and first aid, and the finishing of every timed task."""

from collections import Counter

from packschema.kinds.facility import Facility as Definition
from packschema.kinds.item import Recipe
from packschema.scalars import Skill, TaskType
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.facilities import Facility, FacilityState
from thetree.state.guests import GuestState
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task
from thetree.systems.inn import behaviour
from thetree.systems.inn.logistics import wants
from thetree.systems.inn.staff import abilities, dispatch, tasks, vitals
from thetree.systems.place.facilities import care, status, terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory, reservations

_STAFFABLE = (*status.WORKING, FacilityState.NO_STAFF)
_ON_DUTY = (StaffState.AVAILABLE, StaffState.MOVING_TO_TASK, StaffState.WORKING)


def plan(sim: Simulation) -> None:
    """Makes the tasks that should exist and cancels those that should not, so no change to the inn can strand one."""
    if sim.now % dispatch.PERIOD_MINUTES == 0 or _something_just_happened(sim):
        replan(sim)


def replan(sim: Simulation) -> None:
    existing: dict[tuple[TaskType, str], list[Task]] = {}
    for task in sim.state.workforce.tasks.values():
        if not task.haul:
            existing.setdefault((task.type, task.target_id), []).append(task)
    assigned: dict[str, list[Staff]] = {}
    for staff in sim.state.workforce.staff.values():
        if staff.facility_id and staff.state in _ON_DUTY:
            assigned.setdefault(staff.facility_id, []).append(staff)
    stations, dirty_at = sim.cached(wants.recipes_by_station), sim.content.staff_balance.clean_at_dirt * 10
    for facility in sim.state.facilities.values():
        posts = existing.get((TaskType.SERVE, facility.id), [])
        definition = sim.content.facilities.get(facility.definition_id)
        if posts or facility.id in assigned or (definition and definition.staff_min):
            _plan_posts(sim, facility, definition, posts, assigned.get(facility.id, []))
        if facility.definition_id in stations:
            _plan_batches(
                sim, facility, stations[facility.definition_id], existing.get((TaskType.CRAFT, facility.id), [])
            )
        if (facility.dirt >= dirty_at or facility.used_beds) and (TaskType.CLEAN, facility.id) not in existing:
            tasks.create(
                sim, TaskType.CLEAN, facility.id, facility.staff_doors, minutes=sim.content.staff_balance.clean_minutes
            )
    _plan_rescues(sim, {key[1]: found[0] for key, found in existing.items() if key[0] is TaskType.RESCUE})


def work(sim: Simulation) -> None:
    for staff, task in tasks.under_way(sim):
        if task.type in _FINISHERS and task.staff_id:
            task.work_done += abilities.work_speed_percent(sim, staff)
            if task.work_done >= task.minutes * HUNDREDTHS:
                with sim.transaction():
                    _FINISHERS[task.type](sim, staff, task)
                    tasks.complete(sim, task)


def _something_just_happened(sim: Simulation) -> bool:
    latest = next(reversed(sim.state.incidents.values()), None)
    return latest is not None and latest.created_at == sim.now


def _plan_posts(
    sim: Simulation, facility: Facility, definition: Definition | None, posts: list[Task], own: list[Staff]
) -> None:
    """Its own staff stand there. If they are too few, places are open to anyone who fits."""
    wanted: Counter[str] = Counter()
    if definition and _has_use_for_staff(sim, facility, definition):
        wanted.update(
            staff.id
            for staff in own[: definition.most_staff]
            if TaskType.SERVE in sim.content.roles[staff.role_id].permitted_task_tags
        )
        staying = sum(not staff.winding_down for staff in own if staff.id in wanted)
        wanted[""] = definition.staff_min - terms.owner_is_at(sim, facility) - staying
    serving = {service.staff_id for service in facility.services}
    for post in sorted(posts, key=lambda post: not post.staff_id):
        holder = sim.state.workforce.staff.get(post.staff_id)
        if holder and holder.winding_down and not post.only_for:
            continue
        wanted[post.only_for] -= 1
        if wanted[post.only_for] < 0 and not (holder and holder.id in serving and not facility.staff_ids[1:]):
            tasks.cancel(sim, post)
    for staff_id in wanted.elements() if definition else ():
        assert definition
        role_ids = () if definition.allow_substitutes else definition.required_roles
        permits = definition.content_tags if definition.adult_content else ()
        details = {"only_for": staff_id, "role_ids": role_ids, "permits": permits, "skill": definition.primary_skill}
        tasks.create(sim, TaskType.SERVE, facility.id, facility.staff_doors, **details)


def _has_use_for_staff(sim: Simulation, facility: Facility, definition: Definition) -> bool:
    """A room with nothing to serve frees its staff, who may then fetch what it lacks."""
    if facility.state not in _STAFFABLE:
        return False
    services = sim.cached(offerings)[facility.definition_id].values()
    if not services:
        return definition.staff_min > 0
    return bool(facility.services or facility.queue) or any(
        reservations.can_reserve(sim, facility.id, it.inputs) for it in services
    )


def _plan_batches(sim: Simulation, station: Facility, recipes: dict[str, Recipe], batches: list[Task]) -> None:
    if station.state not in status.WORKING:
        for batch in batches:
            tasks.cancel(sim, batch)
        return
    workplaces = sim.content.facilities[station.definition_id].workplaces
    for recipe_id, recipe in recipes.items():
        begun = [batch for batch in batches if batch.subject_id == recipe_id]
        if len(batches) >= workplaces or (recipe.tool and not inventory.available(sim, station.id, recipe.tool)):
            continue
        ready = min(inventory.available(sim, station.id, item_id) // count for item_id, count in recipe.outputs.items())
        unclaimed = 1 + sum(not batch.staff_id for batch in begun)
        needed = {item_id: count * unclaimed for item_id, count in recipe.inputs.items()}
        if ready + len(begun) < recipe.stock_batches * workplaces and reservations.can_reserve(sim, station.id, needed):
            details = {"minutes": recipe.minutes, "skill": recipe.skill, "required_items": dict(recipe.inputs)}
            batches.append(
                tasks.create(sim, TaskType.CRAFT, station.id, station.staff_doors, subject_id=recipe_id, **details)
            )


def _plan_rescues(sim: Simulation, rescues: dict[str, Task]) -> None:
    state = sim.state
    down = [it.id for it in state.workforce.staff.values() if it.state is StaffState.INCAPACITATED or it.stranded_since]
    down += [it.id for it in state.guests.values() if not it.health and it.state is GuestState.INCAPACITATED]
    for unit_id, rescue in rescues.items():
        if unit_id not in down or state.movement.bodies[unit_id].node not in rescue.goals:
            tasks.cancel(sim, rescue)
    for unit_id in down:
        if unit_id not in rescues or rescues[unit_id].id not in state.workforce.tasks:
            goals, minutes = (state.movement.bodies[unit_id].node,), sim.content.staff_balance.health.first_aid_minutes
            tasks.create(sim, TaskType.RESCUE, unit_id, goals, minutes=minutes, skill=Skill.MEDICINE)


def _finish_cleaning(sim: Simulation, _: Staff, task: Task) -> None:
    care.clean(sim, sim.state.facilities[task.target_id])


def _finish_batch(sim: Simulation, staff: Staff, task: Task) -> None:
    station, recipe = sim.state.facilities[task.target_id], sim.content.recipes[task.subject_id]
    if not reservations.intact(sim, task.reservation_ids):
        reservations.release(sim, task.reservation_ids)
        return
    quality = abilities.work_quality(sim, staff, recipe.skill, level=station.level, difficulty=recipe.difficulty)
    quality += reservations.quality_bonus(sim, task.reservation_ids)
    reservations.consume(sim, task.reservation_ids)
    for item_id, count in recipe.outputs.items():
        inventory.create(sim, station.id, item_id, count, quality)
    care.use(sim, station)


def _finish_rescue(sim: Simulation, _: Staff, task: Task) -> None:
    staff, guest = sim.state.workforce.staff.get(task.target_id), sim.state.guests.get(task.target_id)
    if staff and staff.state is StaffState.INCAPACITATED:
        vitals.revive(sim, staff)
    elif guest and guest.state is GuestState.INCAPACITATED:
        behaviour.revive(sim, guest)


def _finish_chore(sim: Simulation, staff: Staff, task: Task) -> None:
    sim.emit(Fact.CHORE_COMPLETED, "staff", task.id, staff.id, event=task.subject_id)


_FINISHERS = {
    TaskType.CLEAN: _finish_cleaning,
    TaskType.CRAFT: _finish_batch,
    TaskType.RESCUE: _finish_rescue,
    TaskType.CHORE: _finish_chore,
}
