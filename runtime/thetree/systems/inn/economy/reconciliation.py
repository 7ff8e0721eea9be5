"""The check of the books before each settlement."""

from thetree.engine.errors import BoundaryError
from thetree.engine.simulation import Simulation
from thetree.systems.records import ledger


class _Checked:
    """A cache of the first entries of the books, which have been found sound, and of the balances that they leave."""

    def __init__(self, sim: Simulation) -> None:
        self.opening_balances = sim.state.ledger.opening_balances.copy()
        self.entries = sim.state.ledger_entries.entries[:0]
        self.balances = ledger.with_entries(self.opening_balances, ())


def catch_up(sim: Simulation) -> None:
    """Checks the new entries. This is done each hour, so that the minute of the close does not read a whole week."""
    entries, checked = sim.state.ledger_entries.entries, sim.cached(_Checked)
    new = entries[len(checked.entries) :]
    if not any(ledger.faulty_transactions(checked.entries[-1:] + new)):
        checked.entries += new
        checked.balances = ledger.with_entries(checked.balances, new)


def reconcile(sim: Simulation) -> None:
    """Checks the books and corrects nothing. A retry rebuilds the balances; faults in the entries themselves stay."""
    checked, balances = _check_afresh(sim), sim.state.ledger.balances
    if not (_is_complete(sim, checked) and checked.balances == balances and sum(balances.values()) == 0):
        raise _imbalance(sim)


def fold_days_before(sim: Simulation, business_day: int) -> None:
    """Drops old entries. Sound books are still sound without them, so the rest need no second check."""
    checked = _check_afresh(sim)
    is_sound = _is_complete(sim, checked)
    ledger.fold_days_before(sim, business_day)
    if is_sound:
        checked.opening_balances = sim.state.ledger.opening_balances.copy()
        checked.entries = sim.state.ledger_entries.entries.copy()


def _check_afresh(sim: Simulation) -> _Checked:
    """The cache is not trusted, since the check is there to catch whatever changes the books behind its back."""
    entries, checked = sim.state.ledger_entries.entries, sim.cached(_Checked)
    if (
        checked.opening_balances != sim.state.ledger.opening_balances
        or checked.entries != entries[: len(checked.entries)]
    ):
        sim.invalidate(_Checked)
    catch_up(sim)
    return sim.cached(_Checked)


def _is_complete(sim: Simulation, checked: _Checked) -> bool:
    return len(checked.entries) == len(sim.state.ledger_entries.entries)


def _imbalance(sim: Simulation) -> BoundaryError:
    entries, replayed, kept = sim.state.ledger_entries.entries, ledger.replayed_balances(sim), sim.state.ledger.balances
    differing = {account for account in {*replayed, *kept} if replayed.get(account) != kept.get(account)}
    suspects = [number for number, _ in ledger.faulty_transactions(entries)] or [
        it.transaction_id for it in entries if it.debit_account in differing or it.credit_account in differing
    ]
    return BoundaryError(
        "LEDGER_IMBALANCE",
        sim.phrase("notice.ledger_imbalance"),
        fault=next(ledger.faults(sim), f"cached balances differ: {', '.join(sorted(differing))}"),
        first_transaction=min(suspects, default=0),
        last_transaction=max(suspects, default=0),
    )
