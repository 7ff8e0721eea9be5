"""Ordering building work, and calling it off."""

from typing import Any, NamedTuple

from thetree.engine.arithmetic import divide_up, scale
from thetree.engine.grid import node_at
from thetree.engine.simulation import Simulation
from thetree.state.construction import COMPLETE, Job, JobKind, JobState
from thetree.state.facilities import Facility, Policy
from thetree.state.world import Node
from thetree.systems.inn.construction import placement, plans
from thetree.systems.inn.staff import tasks
from thetree.systems.place import world
from thetree.systems.place.facilities import policy, status
from thetree.systems.records import inventory, ledger
from treeschema.kinds.facility import FULL_DURABILITY, Upgrade
from treeschema.scalars import LedgerCategory
from treeschema.space import Cell, Rotation

_BUILDING = LedgerCategory.CONSTRUCTION_CASH_FLOW


class BuildCost(NamedTuple):
    gold: int
    materials: int
    minutes: int


def build(sim: Simulation, definition_id: str, x: int, y: int, rotation: Rotation, blueprint: Facility | None) -> Job:
    definition = sim.content.facilities[definition_id]
    nodes = [node_at(cell, definition.layer) for cell in definition.shape_at(x, y, rotation).cells()]
    cost = BuildCost(definition.build_gold, definition.build_materials, definition.build_minutes)
    job = _order(sim, JobKind.BUILD, definition_id, nodes, cost, rotation=rotation)
    if blueprint:
        copied = policy.wanted(blueprint)
        # A new room is at level 1, where some of what its blueprint allows may still be locked.
        job.policy = Policy() if policy.refusal_of(sim, definition, 1, copied) else copied
        job.auto_orders = dict(blueprint.auto_orders)
    return job


def build_fixture(sim: Simulation, definition_id: str, cell: Cell) -> Job:
    fixture = sim.content.fixtures[definition_id]
    cost = BuildCost(fixture.build_gold, fixture.build_materials, fixture.build_minutes)
    return _order(sim, JobKind.FIXTURE, definition_id, [node_at(cell, fixture.layer)], cost)


def remove_fixture(sim: Simulation, definition_id: str, cell: Cell) -> Job:
    fixture = sim.content.fixtures[definition_id]
    cost = BuildCost(0, 0, _demolition_minutes(sim, fixture.build_minutes))
    return _order(sim, JobKind.REMOVE_FIXTURE, definition_id, [node_at(cell, fixture.layer)], cost)


def dig(sim: Simulation, cell: Cell) -> Job:
    effort, node = sim.content.construction_balance.excavation.by_hardness[world.hardness(sim, cell)], node_at(cell)
    progress = sim.state.world.dig_progress.get(str(node), 0)
    return _order(
        sim, JobKind.DIG, "", [node], BuildCost(effort.gold, effort.materials, effort.minutes), progress=progress
    )


def repair_cost(sim: Simulation, facility: Facility) -> BuildCost:
    definition = sim.content.facilities[facility.definition_id]
    share = (FULL_DURABILITY - facility.durability) * sim.content.construction_balance.works.repair_percent
    gold, materials, minutes = (
        divide_up(amount * share, 100 * FULL_DURABILITY)
        for amount in (definition.build_gold, definition.build_materials, definition.build_minutes)
    )
    return BuildCost(gold, materials, max(1, minutes))


def next_upgrade(sim: Simulation, facility: Facility) -> Upgrade | None:
    return next(iter(sim.content.facilities[facility.definition_id].upgrades[facility.level - 1 :]), None)


def upgrade_cost(step: Upgrade) -> BuildCost:
    return BuildCost(step.build_gold, step.build_materials, step.build_minutes)


def work_on(sim: Simulation, facility: Facility, kind: JobKind, cost: BuildCost) -> Job:
    sim.journal.edit(facility).revision += 1
    return _order(sim, kind, facility.definition_id, world.nodes_of(facility), cost, facility_id=facility.id)


def demolish(sim: Simulation, facility: Facility) -> Job:
    definition = sim.content.facilities.get(facility.definition_id)
    job = work_on(
        sim,
        facility,
        JobKind.DEMOLISH,
        BuildCost(0, 0, _demolition_minutes(sim, definition.build_minutes if definition else 1)),
    )
    facility.demolishing = True
    status.refresh(sim, facility)
    return job


def refund_of(sim: Simulation, job: Job) -> tuple[int, int]:
    """Gives the gold and Materials that cancelling returns: all that was paid, until a builder has done something."""
    works, done = sim.content.construction_balance.works, 100 * job.progress // COMPLETE
    if job.state is JobState.PLANNED or not job.worked:
        return job.gold_paid, job.materials_paid
    if done >= works.late_refund_from:
        return 0, job.materials * works.late_refund_percent // 100
    percent = works.early_refund_percent if done < works.middle_refund_from else works.middle_refund_percent
    return 0, job.materials * (COMPLETE - job.progress) * percent // (100 * COMPLETE)


def cancel(sim: Simulation, job: Job) -> None:
    gold, materials = refund_of(sim, job)
    ledger.earn(sim, gold, _BUILDING, source=job.id, related=job.deposit_transaction)
    inventory.add_materials(sim, materials)
    if job.kind is JobKind.DIG and job.progress:
        world.keep_dig_progress(sim, job.nodes[0], job.progress)
    close(sim, job)
    if facility := sim.state.facilities.get(job.facility_id):
        sim.journal.edit(facility).demolishing = facility.under_construction = False
        facility.revision += 1
        status.refresh(sim, facility)


def close(sim: Simulation, job: Job) -> None:
    for task in [task for task in sim.state.workforce.tasks.values() if task.target_id == job.id]:
        tasks.cancel(sim, task)
    sim.journal.pop(sim.state.construction.jobs, job.id)
    sim.invalidate(plans.plans)


def pay_the_rest(sim: Simulation, job: Job) -> None:
    """Pays a job's remaining gold and Materials. Raises `RefusedError` if either is short, and then pays neither."""
    with sim.transaction():
        _pay(sim, job, job.gold - job.gold_paid, job.materials - job.materials_paid)


def _order(
    sim: Simulation, kind: JobKind, definition_id: str, nodes: list[Node], cost: BuildCost, **details: Any
) -> Job:
    job = Job(
        sim.next_id("job"), kind, definition_id, nodes, cost.minutes, cost.gold, cost.materials, sim.now, **details
    )
    job.deposit_transaction = _pay(
        sim, job, placement.deposit_of(sim, cost.gold), placement.deposit_of(sim, cost.materials)
    )
    sim.journal.put(sim.state.construction.jobs, job.id, job)
    sim.invalidate(plans.plans)
    return job


def _pay(sim: Simulation, job: Job, gold: int, materials: int) -> int:
    inventory.add_materials(sim, -materials)
    sim.journal.edit(job).gold_paid += gold
    job.materials_paid += materials
    return ledger.pay(sim, gold, _BUILDING, source=job.id)


def _demolition_minutes(sim: Simulation, build_minutes: int) -> int:
    return max(1, scale(build_minutes, [sim.content.construction_balance.works.demolition_minutes_percent]))
