"""Buying, selling and borrowing."""

from thetree.commands.handler import Handler, already_so, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.systems.inn.economy import finance
from thetree.systems.inn.logistics import purchasing
from thetree.systems.records import inventory, ledger
from treeschema.commands import PurchaseGoods, PurchaseMaterials, RepayLoan, SellGoods, TakeLoan


def _supplier(sim: Simulation, order: PurchaseGoods) -> str | None:
    return next((key for key in purchasing.offers(sim, order.item) if order.supplier in (None, key)), None)


def _check_purchase(sim: Simulation, order: PurchaseGoods) -> Refusal | None:
    if order.item not in sim.content.items:
        return not_found(sim, order.item)
    if (supplier_id := _supplier(sim, order)) is None:
        return Refusal(ResultCode.NOT_UNLOCKED, sim.phrase("refusal.nobody_sells"), order.item)
    return ledger.gold_shortage(sim, purchasing.offers(sim, order.item)[supplier_id] * order.quantity)


def _purchase(sim: Simulation, order: PurchaseGoods) -> None:
    purchasing.order(sim, order.item, order.quantity, _supplier(sim, order) or "")


def _check_sale(sim: Simulation, order: SellGoods) -> Refusal | None:
    return (
        inventory.shortage(sim, {order.item: order.quantity})
        if order.item in sim.content.items
        else not_found(sim, order.item)
    )


def _check_materials(sim: Simulation, order: PurchaseMaterials) -> Refusal | None:
    return ledger.gold_shortage(sim, order.quantity * sim.content.economy_balance.materials_price)


def _check_loan(sim: Simulation, _: TakeLoan) -> Refusal | None:
    return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.loan_taken")) if sim.state.economy.loan_taken else None


def _check_repayment(sim: Simulation, order: RepayLoan) -> Refusal | None:
    return ledger.gold_shortage(sim, min(order.gold, ledger.loan(sim))) if ledger.loan(sim) else already_so(sim)


HANDLERS = (
    Handler(PurchaseGoods, _check_purchase, _purchase, moves_gold=True),
    Handler(
        SellGoods, _check_sale, lambda sim, order: purchasing.sell(sim, order.item, order.quantity), moves_gold=True
    ),
    Handler(
        PurchaseMaterials, _check_materials, lambda sim, it: purchasing.buy_materials(sim, it.quantity), moves_gold=True
    ),
    Handler(TakeLoan, _check_loan, lambda sim, _: finance.take_loan(sim), moves_gold=True),
    Handler(RepayLoan, _check_repayment, lambda sim, order: finance.repay_loan(sim, order.gold), moves_gold=True),
)
