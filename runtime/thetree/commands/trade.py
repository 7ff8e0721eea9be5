"""Trade between the owner and a guest."""

from thetree.commands.handler import Handler, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.guests import Guest
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.systems.inn.guests import stay
from thetree.systems.records import inventory, ledger
from thetree.systems.social import dialogue, trade
from treeschema.commands import TradeGoods


def _merchant(sim: Simulation, order: TradeGoods) -> tuple[Guest, bool]:
    """The guest, and whether they are the one who sells."""
    selling = order.buyer_id == OWNER_ID
    return sim.state.guests[order.seller_id if selling else order.buyer_id], selling


def _check(sim: Simulation, order: TradeGoods) -> Refusal | None:
    for party, reason in (
        (order.buyer_id, sim.phrase("refusal.no_buyer")),
        (order.seller_id, sim.phrase("refusal.no_seller")),
    ):
        if party != OWNER_ID and party not in sim.state.guests:
            return Refusal(ResultCode.NOT_FOUND, reason, party)
    if order.buyer_id == order.seller_id:
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.same_party"))
    if OWNER_ID not in (order.buyer_id, order.seller_id):
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.not_your_trade"))
    if order.quantity < 1:
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.no_quantity"))
    if order.item not in sim.content.items:
        return not_found(sim, order.item)
    merchant, selling = _merchant(sim, order)
    return dialogue.refusal_of(sim, merchant.id) or _check_terms(sim, order, merchant, selling=selling)


def _check_terms(sim: Simulation, order: TradeGoods, merchant: Guest, *, selling: bool) -> Refusal | None:
    name = Message(merchant.name_key)
    if (left := trade.left(sim, merchant, order.item, selling=selling)) < order.quantity:
        reason = sim.phrase("refusal.sold_out" if selling else "refusal.wants_no_more", name=name, count=left)
        return Refusal(ResultCode.INSUFFICIENT_RESOURCE, reason, order.item)
    gold = trade.quote(sim, merchant, order.item, order.quantity, selling=selling)
    if order.gold not in (None, gold):
        return Refusal(
            ResultCode.CONFLICT, sim.phrase("refusal.conflict"), order.item, sim.phrase("refusal.look_again")
        )
    if selling:
        return ledger.gold_shortage(sim, gold)
    purse = stay.purse(sim, merchant)
    too_poor = Refusal(
        ResultCode.INSUFFICIENT_RESOURCE, sim.phrase("refusal.cannot_pay", name=name, gold=purse), merchant.id
    )
    return inventory.shortage(sim, {order.item: order.quantity}) or (too_poor if purse < gold else None)


def _trade(sim: Simulation, order: TradeGoods) -> None:
    merchant, selling = _merchant(sim, order)
    trade.carry_out(sim, merchant, order.item, order.quantity, selling=selling)


HANDLERS = (Handler(TradeGoods, _check, _trade, moves_gold=True),)
