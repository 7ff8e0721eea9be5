"""The books. Gold moves only by entries here, and an entry is never changed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from thetree.engine.clock import business_day_of
from thetree.engine.digest import rolled
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.ledger import LedgerEntry
from thetree.systems.records import accounts
from treeschema.scalars import LedgerCategory
from treeschema.triggers import Fact
from treeschema.variables import ValueVar

_CATEGORIES = frozenset({*LedgerCategory, accounts.TRANSFER})
_GOLD = ValueVar("gold")


class Posting(Struct, frozen=True, gc=False):
    credit: str
    debit: str
    amount: int


def balance(sim: Simulation, account: str) -> int:
    return sim.state.ledger.balances.get(account, 0)


def cash(sim: Simulation) -> int:
    return balance(sim, accounts.PLAYER_CASH)


def arrears(sim: Simulation) -> int:
    return -sum(
        amount for account, amount in sim.state.ledger.balances.items() if account.startswith(accounts.PAYABLES)
    )


def loan(sim: Simulation) -> int:
    return -balance(sim, accounts.LOAN_PAYABLE)


def debt(sim: Simulation) -> int:
    return arrears(sim) + loan(sim)


def gold_shortage(sim: Simulation, wanted: int) -> Refusal | None:
    return short_of_gold(sim, wanted, cash(sim)) if wanted > cash(sim) else None


def short_of_gold(sim: Simulation, wanted: int, held: int) -> Refusal:
    reason = sim.phrase("reason.gte", name=sim.phrase("value.gold"), bound=wanted, actual=held)
    return Refusal(ResultCode.INSUFFICIENT_RESOURCE, reason)


def post(sim: Simulation, category: str, *moves: Posting, source: str = "", memo: str = "", related: int = 0) -> int:
    """Books all of the moves as one transaction, or refuses. Returns its ID, or 0 if they move nothing."""
    if not (after := _balances_after(sim, moves)):
        return 0
    balances, journal = sim.state.ledger.balances, sim.journal
    for account, amount in after.items():
        if amount:
            journal.put(balances, account, amount)
        else:
            journal.discard(balances, account)
    if accounts.PLAYER_CASH in after:
        sim.naps.announce_level(_GOLD, after[accounts.PLAYER_CASH])
    number, now, day = sim.next_number("transaction"), sim.now, sim.business_day
    log, entries = journal.edit(sim.state.ledger_entries), []
    for move in moves:
        if move.amount:
            entry = LedgerEntry(number, now, day, move.debit, move.credit, move.amount, category, source, related, memo)
            entries.append(entry)
            journal.append(log.entries, entry)
    log.count += len(entries)
    log.hash = rolled(log.hash, entries)
    if category != accounts.TRANSFER:
        sim.emit(Fact.LEDGER_TRANSACTION_POSTED, "ledger", source, transaction=number, category=str(category))
    return number


def earn(sim: Simulation, gold: int, category: LedgerCategory, *, source: str = "", related: int = 0) -> int:
    move = Posting(accounts.result_account(category), accounts.PLAYER_CASH, gold)
    return post(sim, category, move, source=source, related=related)


def pay(sim: Simulation, gold: int, category: LedgerCategory, *, source: str = "", memo: str = "") -> int:
    """Pays a cost, or refuses if the cash is short."""
    move = Posting(accounts.PLAYER_CASH, accounts.result_account(category), gold)
    return post(sim, category, move, source=source, memo=memo)


def pay_or_owe(sim: Simulation, gold: int, category: LedgerCategory, *, source: str = "", related: int = 0) -> int:
    """Pays a cost. What the cash does not cover becomes debt."""
    expense, paid = accounts.result_account(category), min(gold, cash(sim))
    payable = accounts.TAX_PAYABLE if category is LedgerCategory.TAXES_AND_INTEREST else accounts.SUPPLIER_PAYABLE
    moves = Posting(accounts.PLAYER_CASH, expense, paid), Posting(payable, expense, gold - paid)
    return post(sim, category, *moves, source=source, related=related)


def pay_taxes_and_suppliers(sim: Simulation) -> None:
    for payable in (accounts.TAX_PAYABLE, accounts.SUPPLIER_PAYABLE):
        post(sim, accounts.TRANSFER, Posting(accounts.PLAYER_CASH, payable, min(cash(sim), -balance(sim, payable))))


def result_of(entry: LedgerEntry) -> int:
    """What the entry adds to the inn's profit."""
    gain, cost = entry.credit_account.startswith(accounts.RESULTS), entry.debit_account.startswith(accounts.RESULTS)
    return (gain - cost) * entry.amount


def replayed_balances(sim: Simulation) -> dict[str, int]:
    return with_entries(sim.state.ledger.opening_balances, sim.state.ledger_entries.entries)


def with_entries(opening: dict[str, int], entries: Iterable[LedgerEntry]) -> dict[str, int]:
    balances = defaultdict(int, opening)
    for entry in entries:
        balances[entry.debit_account] += entry.amount
        balances[entry.credit_account] -= entry.amount
    return {account: amount for account, amount in balances.items() if amount}


def faults(sim: Simulation) -> Iterator[str]:
    """What is wrong with the entries themselves, which nothing may mend."""
    for number, fault in faulty_transactions(sim.state.ledger_entries.entries):
        yield f"transaction {number} {fault}"
    if sum(sim.state.ledger.opening_balances.values()):
        yield "debits and credits differ"


def faulty_transactions(entries: Sequence[LedgerEntry]) -> Iterator[tuple[int, str]]:
    used = {entry.debit_account for entry in entries} | {entry.credit_account for entry in entries}
    unknown = {account for account in used if accounts.family_of(account) not in accounts.FAMILIES}
    last_number = last_minute = 0
    for entry in entries:
        number = entry.transaction_id
        if entry.amount <= 0 or (unknown and not unknown.isdisjoint((entry.debit_account, entry.credit_account))):
            yield number, "has an unknown account or no amount"
        if entry.category not in _CATEGORIES:
            yield number, "has an unknown category"
        # The entries of one transaction stand together and share their minute.
        if number < last_number or (number == last_number and entry.absolute_minute != last_minute):
            yield number, "is booked twice"
        last_number, last_minute = number, entry.absolute_minute


def rebuild_balances(sim: Simulation) -> None:
    """Replays the balances: they are only a cache of the entries, and the one part of the books that may be rebuilt."""
    sim.journal.edit(sim.state.ledger).balances = replayed_balances(sim)


def fold_days_before(sim: Simulation, business_day: int) -> None:
    ledger, log = sim.journal.edit(sim.state.ledger), sim.journal.edit(sim.state.ledger_entries)
    # In the minute of a close, the entries of two days are mingled.
    end = bisect_left(log.entries, business_day, key=lambda it: business_day_of(it.absolute_minute - 1))
    early = log.entries[:end]
    if old := [entry for entry in early if entry.business_day < business_day]:
        ledger.opening_balances = with_entries(ledger.opening_balances, old)
        log.entries = [entry for entry in early if entry.business_day >= business_day] + log.entries[end:]


def _balances_after(sim: Simulation, moves: Iterable[Posting]) -> dict[str, int]:
    """Gives the balances that the moves would leave. Raises `RefusedError` for an overdraft that is not allowed."""
    before = sim.state.ledger.balances
    after: dict[str, int] = {}
    for move in moves:
        if not (amount := move.amount):
            continue
        credit, debit = move.credit, move.debit
        left = after[credit] = after.get(credit, before.get(credit, 0)) - amount
        if left < 0 and accounts.family_of(credit) not in accounts.MAY_BE_NEGATIVE:
            raise RefusedError(short_of_gold(sim, amount, left + amount))
        after[debit] = after.get(debit, before.get(debit, 0)) + amount
    return after
