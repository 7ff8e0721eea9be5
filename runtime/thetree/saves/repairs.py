"""The only faults that a load mends. Each loses nothing, since the rest of the state says what is right."""

from collections.abc import Iterator

from thetree import invariants
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.notices import Severity
from thetree.systems.inn.staff import tasks
from thetree.systems.records import ledger, notices


def repair(sim: Simulation) -> None:
    """Actor locks, cells and distances need none: they are not saved, but follow from what is."""
    workforce = sim.state.workforce
    if orphans := sum(bool(it.staff_id) and it.staff_id not in workforce.staff for it in workforce.tasks.values()):
        tasks.reopen_orphans(sim)
        notices.notify(sim, Severity.WARNING, "tasks_reopened", sim.phrase("notice.tasks_reopened", count=orphans))
    kept, replayed = sim.state.ledger.balances, ledger.replayed_balances(sim)
    if kept != replayed and not _awaits_a_retry(sim):
        for account in sorted(it for it in {*kept, *replayed} if kept.get(it) != replayed.get(it)):
            was, now = kept.get(account, 0), replayed.get(account, 0)
            sim.log(Severity.WARNING, "saves", "BALANCE_REBUILT", account, was=was, now=now)
        ledger.rebuild_balances(sim)
        notices.notify(sim, Severity.WARNING, "books_recounted", sim.phrase("notice.books_recounted"))


def beyond_repair(sim: Simulation) -> Iterator[str]:
    halted_for = set(ledger.faults(sim)) if _awaits_a_retry(sim) else set()
    return (violation for violation in invariants.violations(sim) if violation not in halted_for)


def _awaits_a_retry(sim: Simulation) -> bool:
    """A game that awaits a retry keeps the books that halted it: they are evidence, for the player to recount."""
    return sim.state.clock.halt is Halt.BOUNDARY_FAILED
