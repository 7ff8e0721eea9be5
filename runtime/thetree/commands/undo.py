"""Taking back an order that has not yet taken effect."""

from thetree.commands.handler import Handler
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.construction import Job
from thetree.state.undo import ChangedPolicy, ChangedShift, OrderedWork, Undoable
from thetree.systems.inn.construction import orders
from thetree.systems.inn.staff import roster
from thetree.systems.place.facilities import policy
from treeschema.commands import Undo

_KEPT_ORDERS = 20


def remember(sim: Simulation, order: Undoable) -> None:
    sim.journal.edit(sim.state).undo = [*sim.state.undo, order][-_KEPT_ORDERS:]


def _untouched_jobs(sim: Simulation, order: OrderedWork) -> list[Job]:
    return [job for key in order.job_ids if (job := sim.state.construction.jobs.get(key)) and not job.worked]


def _is_open(sim: Simulation, order: Undoable) -> bool:
    match order:
        case OrderedWork():
            return bool(_untouched_jobs(sim, order))
        case ChangedShift():
            return order.staff_id in sim.state.workforce.staff
        case ChangedPolicy():
            facility = sim.state.facilities.get(order.facility_id)
            return facility is not None and facility.pending_policy is not None


def _check(sim: Simulation, _: Undo) -> Refusal | None:
    if any(_is_open(sim, order) for order in sim.state.undo):
        return None
    return Refusal(ResultCode.NOT_FOUND, sim.phrase("refusal.nothing_to_undo"))


def _apply(sim: Simulation, _: Undo) -> None:
    *earlier, latest = (order for order in sim.state.undo if _is_open(sim, order))
    sim.journal.edit(sim.state).undo = earlier
    match latest:
        case OrderedWork():
            for job in _untouched_jobs(sim, latest):
                orders.cancel(sim, job)
        case ChangedShift():
            roster.set_contract(sim, sim.state.workforce.staff[latest.staff_id], latest.previous, latest.day)
        case ChangedPolicy():
            policy.withdraw_pending(sim, sim.state.facilities[latest.facility_id], latest.previous_pending)


HANDLERS = (Handler(Undo, _check, _apply, moves_gold=True),)
