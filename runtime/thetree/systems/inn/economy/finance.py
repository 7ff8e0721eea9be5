"""The inn's worth, its loan, and what happens when it cannot pay."""

from thetree.engine.arithmetic import scale
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.notices import Severity
from thetree.systems.place import world
from thetree.systems.records import accounts, ledger, notices
from treeschema.scalars import LedgerCategory


def assets(sim: Simulation) -> int:
    built = sum(facility.invested_gold for facility in sim.state.facilities.values())
    for placed in sim.cached(world.fixtures).values():
        kinds = [*placed.values()]
        for definition_id in set(kinds):
            built += kinds.count(definition_id) * sim.content.fixtures[definition_id].build_gold
    return ledger.cash(sim) + scale(built, [sim.content.economy_balance.built_asset_percent]) - ledger.debt(sim)


def take_loan(sim: Simulation) -> None:
    sim.journal.edit(sim.state.economy).loan_taken = True
    gold = sim.content.economy_balance.loan.gold
    ledger.post(sim, accounts.TRANSFER, ledger.Posting(accounts.LOAN_PAYABLE, accounts.PLAYER_CASH, gold), memo="loan")


def repay_loan(sim: Simulation, at_most: int) -> None:
    move = ledger.Posting(accounts.PLAYER_CASH, accounts.LOAN_PAYABLE, min(at_most, ledger.loan(sim)))
    ledger.post(sim, accounts.TRANSFER, move, memo="loan")


def charge_interest(sim: Simulation) -> None:
    interest = scale(ledger.loan(sim), [sim.content.economy_balance.loan.daily_interest_percent])
    ledger.pay_or_owe(sim, interest, LedgerCategory.TAXES_AND_INTEREST, source="loan")


def judge_arrears(sim: Simulation) -> None:
    if sim.scenario and not sim.scenario.bankruptcy:
        return
    economy, owed = sim.journal.edit(sim.state.economy), ledger.arrears(sim)
    economy.settlements_in_arrears = economy.settlements_in_arrears + 1 if owed else 0
    left = sim.content.economy_balance.bankrupt_after_settlements - economy.settlements_in_arrears
    if owed and left <= 0:
        sim.journal.edit(sim.state.clock).halt = Halt.BANKRUPT
        notices.notify(sim, Severity.CRITICAL, "bankrupt", sim.phrase("notice.bankrupt"))
    elif owed:
        warning = sim.phrase("notice.in_arrears", gold=owed, settlements=left)
        notices.notify(sim, Severity.WARNING, "arrears", warning)
