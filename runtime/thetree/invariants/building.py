"""Ordered work, routes and lifts agree with what is built."""

from collections.abc import Iterator
from itertools import pairwise

from thetree.engine.grid import BACK, FLOOR
from thetree.engine.simulation import Simulation
from thetree.state.construction import COMPLETE, JobKind, JobState
from thetree.state.movement import CabinState
from thetree.systems.place import world
from treeschema.kinds.fixture import Function


def _jobs(sim: Simulation) -> Iterator[str]:
    jobs = sim.state.construction.jobs.values()
    reserved = [node for job in jobs if job.kind is JobKind.BUILD for node in job.nodes]
    if len(reserved) != len(set(reserved).difference(sim.cached(world.occupants))):
        yield "a cell is promised to two rooms"
    for job in jobs:
        paid_up = (job.gold_paid, job.materials_paid) == (job.gold, job.materials)
        if job.gold_paid > job.gold or job.materials_paid > job.materials or not 0 <= job.progress < COMPLETE:
            yield f"{job.id!r} is overpaid, or has outlasted its end"
        if job.state is JobState.CONSTRUCTING and not paid_up:
            yield f"{job.id!r} was begun without being paid for"
    worked_on = {job.facility_id for job in jobs}
    for facility in sim.state.facilities.values():
        if (facility.demolishing or facility.under_construction) and facility.id not in worked_on:
            yield f"{facility.id!r} is shut for work that nobody has ordered"


def _routes(sim: Simulation) -> Iterator[str]:
    for body in sim.state.movement.bodies.values():
        steps = pairwise([*body.route, body.node])
        if any(abs(end - start) not in (1, BACK) and (end - start) % FLOOR for end, start in steps):
            yield f"the route of {body.id!r} has a gap"
        if not body.staff_access and any(node >= BACK for node in body.route):
            yield f"the route of {body.id!r} goes where only staff may"


def _lifts(sim: Simulation) -> Iterator[str]:
    movement = sim.state.movement
    if [lift.landings for lift in movement.lifts.values()] != world.shafts(sim.cached(world.fixtures)[Function.LIFT]):
        yield "cabins and shafts disagree"
    for lift in movement.lifts.values():
        passengers = (*lift.requests, *lift.riders)
        if not {lift.node}.union(*((it.start, it.end) for it in passengers)) <= set(lift.landings):
            yield f"{lift.id!r} is at, or is wanted at, a floor that it does not serve"
        if passengers and lift.state is CabinState.OUTAGE:
            yield f"someone waits for {lift.id!r}, which has stopped"


CHECKS = (_jobs, _routes, _lifts)
