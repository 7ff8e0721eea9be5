"""Sends builders to work that is ready for them, and finishes it."""

from thetree.engine.clock import next_round
from thetree.engine.errors import RefusedError
from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.state.construction import COMPLETE, Hold, Job, JobKind, JobState
from thetree.state.domain_events import DomainEvent
from thetree.state.notices import Severity
from thetree.state.staff import Staff, Task, TaskState
from thetree.systems.inn.construction import demolition, orders
from thetree.systems.inn.construction.readiness import Readiness
from thetree.systems.inn.logistics import purchasing
from thetree.systems.inn.staff import abilities, dispatch, task_index, tasks
from thetree.systems.place import changes, world
from thetree.systems.place.facilities import care, status
from thetree.systems.records import notices
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.scalars import TaskType
from treeschema.triggers import Fact

_BUILD = TaskType.BUILD
_ONE_CELL = (JobKind.FIXTURE, JobKind.DIG, JobKind.REMOVE_FIXTURE)
_SHUTS_THE_FACILITY = (JobKind.UPGRADE, JobKind.DEMOLISH)


def plan(sim: Simulation) -> None:
    if not sim.state.construction.jobs:
        sim.naps.sleep(plan)
        return
    if sim.now % dispatch.PERIOD_MINUTES == 0:
        _send_for_builders(sim)
    sim.naps.sleep(plan, until=next_round(sim.now, dispatch.PERIOD_MINUTES))


def work(sim: Simulation) -> None:
    jobs = sim.state.construction.jobs
    finished = False
    for staff, task in tasks.under_way(sim, (_BUILD,), work):
        if task.staff_id:
            finished |= _work_a_minute(sim, staff, task, jobs[task.target_id])
    if finished:
        # The next cell of a corridor has just come within reach, and its builder should not stand idle.
        _send_for_builders(sim)


def on_work_lost(sim: Simulation, fact: DomainEvent) -> None:
    if job := sim.state.construction.jobs.get(fact.entity_ids[0]):
        job.progress = max(0, job.progress - int(fact.payload["progress"]))


def _send_for_builders(sim: Simulation) -> None:
    works, manned = sim.content.construction_balance.works, set()
    for task in task_index.all_of_type(sim, _BUILD):
        if task.state is TaskState.BLOCKED:
            tasks.cancel(sim, task)
        else:
            manned.add(task.target_id)
    jobs = sim.state.construction.jobs.values()
    if unmanned := [job for job in jobs if job.id not in manned]:
        survey = Readiness(sim)
        for job in unmanned:
            _send_for(sim, survey, job)
    ordered_by = sim.now - works.stalled_warning_minutes
    first_id = ""
    for job in [job for job in jobs if job.created_at <= ordered_by and not job.warned]:
        job.warned = True
        if job.state is JobState.PLANNED:
            why, first_id = sim.phrase(f"hold.{job.hold or 'no_builder'}"), first_id or job.id
            notices.notify(sim, Severity.WARNING, "stalled", sim.phrase("notice.stalled", reason=why), first_id)


def _send_for(sim: Simulation, survey: Readiness, job: Job) -> None:
    one_cell = job.kind in _ONE_CELL
    job.hold = Hold.OUT_OF_REACH if one_cell and not survey.is_near_a_way(job.nodes[0]) else survey.hold_on(job)
    if job.hold:
        return
    if (place := survey.place_to_stand(job)) is None:
        job.hold = Hold.OUT_OF_REACH
        return
    minutes = job.minutes * (COMPLETE - job.progress) // COMPLETE
    for _ in range(1 if one_cell else sim.content.construction_balance.works.max_builders):
        tasks.create(sim, TaskType.BUILD, job.id, (place,), minutes=minutes)


def _work_a_minute(sim: Simulation, staff: Staff, task: Task, job: Job) -> bool:
    if job.state is JobState.PLANNED and not _begin(sim, job):
        tasks.cancel(sim, task)
        return False
    works, node = sim.content.construction_balance.works, sim.state.movement.bodies[staff.id].node
    same_floor = cell_of(job.nodes[0])[1] <= cell_of(node)[1] <= cell_of(job.nodes[-1])[1]
    definition = sim.content.facilities.get(job.definition_id)
    effort = abilities.work_speed_percent(sim, staff) * (100 - (definition.build_difficulty if definition else 0))
    effort *= 100 if same_floor else works.awkward_reach_percent
    gained, job.progress_remainder = divmod(job.progress_remainder + COMPLETE * effort, job.minutes * 100**3)
    job.progress, job.worked = min(COMPLETE, job.progress + gained), True
    if job.progress < COMPLETE:
        if not sim.content.staff_balance.tasks.build.keeps_progress:
            task.work_done += gained
        return False
    with sim.transaction():
        tasks.complete(sim, task)
        orders.close(sim, job)
        _finish(sim, job)
    return True


def _begin(sim: Simulation, job: Job) -> bool:
    """Starts a job, if it can start. The rest of the price is paid once, as the first builder arrives."""
    if Readiness(sim).hold_on(job):
        return False
    try:
        orders.pay_the_rest(sim, job)
    except RefusedError:
        return False
    job.state, job.started_at = JobState.CONSTRUCTING, sim.now
    if job.kind in _SHUTS_THE_FACILITY:
        facility = sim.state.facilities[job.facility_id]
        facility.under_construction = True
        status.refresh(sim, facility)
    return True


def _finish(sim: Simulation, job: Job) -> None:
    sim.journal.edit(sim.state.construction).completed += 1
    cell, facility = cell_of(job.nodes[0]), sim.state.facilities.get(job.facility_id)
    if job.kind is JobKind.BUILD:
        built = changes.new_facility(sim, job.definition_id, *cell, job.rotation)
        built.policy, built.auto_orders = job.policy, job.auto_orders
        changes.add_facility(sim, built)
        purchasing.order_for_new_facility(sim, built)
        sim.emit(Fact.CONSTRUCTION_COMPLETED, "construction", built.id, facility=job.definition_id)
        notices.notify(
            sim,
            Severity.INFO,
            "built",
            sim.phrase("notice.built", name=status.name_of(sim, built)),
            built.id,
        )
    elif job.kind is JobKind.FIXTURE:
        changes.add_fixture(sim, job.definition_id, job.nodes[0])
    elif job.kind is JobKind.REMOVE_FIXTURE:
        demolition.remove_fixtures(sim, job.definition_id, [cell])
    elif job.kind is JobKind.DIG:
        world.excavate(sim, job.nodes[0])
    elif facility and job.kind is JobKind.DEMOLISH:
        demolition.remove_facility(sim, facility)
    elif facility:
        sim.journal.edit(facility).under_construction = False
        if job.kind is JobKind.UPGRADE:
            facility.level, facility.invested_gold = facility.level + 1, facility.invested_gold + job.gold
        care.change_durability(sim, facility, FULL_DURABILITY)
        status.refresh(sim, facility)
