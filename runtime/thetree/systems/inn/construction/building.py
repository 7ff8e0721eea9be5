"""Sends builders to work that is ready for them, and finishes it."""

from packschema.kinds.fixture import Function
from packschema.scalars import TaskType
from packschema.space import Cell, Layer, neighbours, rectangle
from thetree.engine.errors import RefusedError
from thetree.engine.grid import cell_of, node_at
from thetree.engine.simulation import Simulation
from thetree.state.construction import COMPLETE, Hold, Job, JobKind, JobState
from thetree.state.domain_events import Fact
from thetree.state.facilities import FULL_DURABILITY
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.staff import Staff, Task, TaskState
from thetree.state.world import Node
from thetree.systems.inn.construction import demolition, orders, placement, plans
from thetree.systems.inn.logistics import purchasing
from thetree.systems.inn.staff import abilities, dispatch, tasks
from thetree.systems.place import changes, paths, support, world
from thetree.systems.place.facilities import care, status
from thetree.systems.records import notices

_ONE_CELL = (JobKind.FIXTURE, JobKind.DIG, JobKind.REMOVE_FIXTURE)
_SHUTS_THE_FACILITY = (JobKind.UPGRADE, JobKind.DEMOLISH)


def plan(sim: Simulation) -> None:
    if sim.now % dispatch.PERIOD_MINUTES == 0 and sim.state.construction.jobs:
        _send_for_builders(sim)


def work(sim: Simulation) -> None:
    jobs = sim.state.construction.jobs
    finished = False
    for staff, task in tasks.under_way(sim) if jobs else ():
        if task.type is TaskType.BUILD and task.staff_id:
            finished |= _work_a_minute(sim, staff, task, jobs[task.target_id])
    if finished:
        # The next cell of a corridor has just come within reach, and its builder should not stand idle.
        _send_for_builders(sim)


def _send_for_builders(sim: Simulation) -> None:
    works, manned = sim.content.construction_balance.works, set()
    for task in [task for task in sim.state.workforce.tasks.values() if task.type is TaskType.BUILD]:
        if task.state is TaskState.BLOCKED:
            tasks.cancel(sim, task)
        else:
            manned.add(task.target_id)
    for job in sim.state.construction.jobs.values():
        if job.id not in manned:
            hold = _hold_on(sim, job)
            places = () if hold else _places_to_stand(sim, job)
            job.hold = hold or (None if places else Hold.OUT_OF_REACH)
            for _ in range(0 if job.hold else 1 if job.kind in _ONE_CELL else works.max_builders):
                tasks.create(
                    sim, TaskType.BUILD, job.id, places, minutes=job.minutes * (COMPLETE - job.progress) // COMPLETE
                )
        if (
            job.state is JobState.PLANNED
            and not job.warned
            and sim.now - job.created_at >= works.stalled_warning_minutes
        ):
            job.warned = True
            why = Message(getattr(sim.phrases.hold, job.hold or "no_builder"))
            notices.notify(sim, Severity.WARNING, "stalled", Message(sim.phrases.notice.stalled, {"reason": why}))


def _hold_on(sim: Simulation, job: Job) -> Hold | None:
    if placement.deposit_shortage(sim, job.gold - job.gold_paid, job.materials - job.materials_paid):
        return Hold.FUNDS
    facility = sim.state.facilities.get(job.facility_id)
    if facility and job.kind is JobKind.DEMOLISH and (facility.services or facility.queue or _can_be_emptied(sim, job)):
        return Hold.IN_USE
    return None if facility or _groundwork_is_done(sim, job) else Hold.GROUNDWORK


def _can_be_emptied(sim: Simulation, job: Job) -> bool:
    """Goods that no carrier can reach do not hold up a demolition; they end at the entrance."""
    facility = sim.state.facilities[job.facility_id]
    reachable = paths.nearest_cost(paths.from_entrance(sim, staff=True), facility.staff_doors) is not None
    return reachable and demolition.is_in_use(sim, facility)


def _groundwork_is_done(sim: Simulation, job: Job) -> bool:
    cells, fixtures = [cell_of(node) for node in job.nodes], sim.cached(world.fixtures)

    def has_footing(cell: Cell) -> bool:
        return cell[1] <= 0 or world.is_tree(sim, cell) or node_at(cell) in fixtures[Function.FLOOR]

    if job.kind is JobKind.DIG:
        return cells[0][1] == -1 or any(near[1] < 0 and world.is_open(sim, near) for near in neighbours(cells[0]))
    if job.kind is JobKind.REMOVE_FIXTURE:
        return not placement.still_needed(sim, job.definition_id, cells, support.as_built(sim))
    if not all(world.is_open(sim, cell) for cell in cells):
        return False
    if job.kind is JobKind.BUILD:
        return _is_clear(sim, job) and (cells[0][1] <= 0 or _would_stand(sim, job))
    fixture = sim.content.fixtures[job.definition_id]
    if fixture.support:
        pillars = fixtures[Function.PILLAR]
        return any(
            world.is_tree(sim, it) or (it[1] > 0 and has_footing(it)) or node_at(it) in pillars
            for it in (cells[0], *neighbours(cells[0]))
        )
    return fixture.function in (Function.CONDUIT, Function.SHORING) or has_footing(cells[0])


def _is_clear(sim: Simulation, job: Job) -> bool:
    """A way that was to be removed first may still be there."""
    fixtures, through = sim.cached(world.fixtures), sim.content.facilities[job.definition_id].pass_through
    in_the_way = (Function.STAIRS, Function.LIFT) if through else (Function.STAIRS, Function.LIFT, Function.CORRIDOR)
    return not any(node in fixtures[function] for function in in_the_way for node in job.nodes)


def _would_stand(sim: Simulation, job: Job) -> bool:
    structure, shape = support.as_built(sim), plans.shape_of(sim, job)
    structure.add_room(sim, job.definition_id, shape)
    return structure.unsupported(sim).isdisjoint(shape.cells())


def _places_to_stand(sim: Simulation, job: Job) -> tuple[Node, ...]:
    """The nearest ways within reach. Nobody stands on the way that they are taking up."""
    (left, bottom), (right, top) = cell_of(job.nodes[0]), cell_of(job.nodes[-1])
    reach, reachable = sim.content.construction_balance.works.reach_cells, paths.from_entrance(sim, staff=True)
    ranked = [
        ((max(bottom - y, y - top, 0), max(left - x, x - right, 0)), cost, node)
        for x, y in rectangle(left - reach, bottom - reach, right + reach, top + reach)
        for layer in Layer
        if (cost := reachable[node := node_at((x, y), layer)]) is not None
        and not (job.kind is JobKind.REMOVE_FIXTURE and node == job.nodes[0])
    ]
    return (min(ranked)[2],) if ranked else ()


def _work_a_minute(sim: Simulation, staff: Staff, task: Task, job: Job) -> bool:
    if job.state is JobState.PLANNED and not _begin(sim, job):
        tasks.cancel(sim, task)
        return False
    works, node = sim.content.construction_balance.works, sim.state.movement.bodies[staff.id].node
    same_floor = any(cell_of(node)[1] == cell_of(cell)[1] for cell in job.nodes)
    definition = sim.content.facilities.get(job.definition_id)
    effort = abilities.work_speed_percent(sim, staff) * (100 - (definition.build_difficulty if definition else 0))
    effort *= 100 if same_floor else works.awkward_reach_percent
    gained, job.progress_remainder = divmod(job.progress_remainder + COMPLETE * effort, job.minutes * 100**3)
    job.progress, job.worked = min(COMPLETE, job.progress + gained), True
    if job.progress < COMPLETE:
        return False
    with sim.transaction():
        tasks.complete(sim, task)
        orders.close(sim, job)
        _finish(sim, job)
    return True


def _begin(sim: Simulation, job: Job) -> bool:
    """The rest of the price is paid once, by the first builder to arrive."""
    if _hold_on(sim, job):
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
            Message(sim.phrases.notice.built, {"name": status.name_of(sim, built)}),
            built.id,
        )
    elif job.kind is JobKind.FIXTURE:
        changes.add_fixture(sim, job.definition_id, job.nodes[0])
    elif job.kind is JobKind.REMOVE_FIXTURE:
        demolition.remove_fixture(sim, job.definition_id, cell)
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
