"""Retrying a time boundary that failed."""

from thetree.commands.handler import Handler, already_so
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.commands import Refusal
from thetree.systems.records import ledger
from treeschema.commands import RetryBoundary


def _check(sim: Simulation, _: RetryBoundary) -> Refusal | None:
    return None if sim.state.clock.halt is Halt.BOUNDARY_FAILED else already_so(sim)


def _apply(sim: Simulation, _: RetryBoundary) -> None:
    """Lifts the halt; the kernel then goes on from the step that failed."""
    ledger.rebuild_balances(sim)
    sim.journal.edit(sim.state.clock).halt = None


HANDLERS = (Handler(RetryBoundary, _check, _apply),)
