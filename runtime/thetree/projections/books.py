"""The ledger."""

from itertools import islice

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.systems.inn.economy import day_book, finance
from thetree.systems.records import accounts, ledger

_SHOWN_ENTRIES = 50


class EntryLine(Struct, frozen=True):
    transaction_id: int
    minute: int
    category: str
    gold: int
    source_id: str


class DayFigures(Struct, frozen=True):
    day: int
    totals: dict[str, int]
    profit: int
    gold: int
    assets: int


class Books(Struct, frozen=True):
    cash: int
    assets: int
    arrears: int
    loan: int
    loan_on_offer: int
    """The gold that can be borrowed, which is 0 once the loan has been taken."""
    owed_by_guests: int
    today: tuple[tuple[str, int], ...]
    profit_today: int
    profit_today_by_facility: dict[str, int]
    entries: tuple[EntryLine, ...]
    """The latest gains and costs, newest first."""
    days: tuple[DayFigures, ...]


def books(sim: Simulation, words: Translator) -> Books:
    today, state = day_book.accounts_today(sim), sim.state

    def label(category: str) -> str:
        return words.phrase(f"category.{category}")

    results = (
        (it, ledger.result_of(it)) for it in reversed(state.ledger_entries.entries) if it.category != accounts.TRANSFER
    )
    lines = (
        EntryLine(it.transaction_id, it.absolute_minute, label(it.category), gold, it.source_entity_id)
        for it, gold in results
        if gold
    )
    return Books(
        cash=ledger.cash(sim),
        assets=finance.assets(sim),
        arrears=ledger.arrears(sim),
        loan=ledger.loan(sim),
        loan_on_offer=0 if state.economy.loan_taken else sim.content.economy_balance.loan.gold,
        owed_by_guests=sum(
            gold for key, gold in state.ledger.balances.items() if key.startswith(accounts.DEBT_RECEIVABLE)
        ),
        today=tuple((label(category), gold) for category, gold in today.totals.items()),
        profit_today=today.profit,
        profit_today_by_facility=today.by_facility,
        entries=tuple(islice(lines, _SHOWN_ENTRIES)),
        days=tuple(DayFigures(it.day, dict(it.totals), it.profit, it.gold, it.assets) for it in state.days.entries),
    )
