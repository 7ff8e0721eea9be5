"""Quotes, and trade with the guests who deal in goods."""

from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.goods import DOCK
from thetree.state.guests import Guest
from thetree.systems.inn.guests import stay
from thetree.systems.records import accounts, inventory, ledger, personality, standing
from thetree.systems.social import bonds
from treeschema.kinds.guest import Deal
from treeschema.kinds.item import LegalStatus
from treeschema.prices import deal_price
from treeschema.scalars import Axis, LedgerCategory
from treeschema.triggers import Fact


def deals(sim: Simulation, merchant: Guest, *, selling: bool) -> dict[str, Deal]:
    definition = sim.content.guests[merchant.definition_id]
    return definition.sells if selling else definition.buys


def left(sim: Simulation, merchant: Guest, item_id: str, *, selling: bool) -> int:
    """How many more they will sell, or buy."""
    deal = deals(sim, merchant, selling=selling).get(item_id)
    return max(0, deal.count - _traded(sim, merchant, item_id)) if deal else 0


def wares(sim: Simulation, merchant: Guest) -> int:
    return sum(
        left(sim, merchant, item_id, selling=selling) > 0
        for selling in (True, False)
        for item_id in deals(sim, merchant, selling=selling)
    )


def quote(sim: Simulation, merchant: Guest, item_id: str, quantity: int, *, selling: bool) -> int:
    """Gives the price of them all. Each is priced by itself, so that splitting an order changes nothing."""
    balance, deal = sim.content.society_balance.haggling, deals(sim, merchant, selling=selling)[item_id]
    thrift, affinity = personality.of(sim, merchant.id)[Axis.THRIFT], bonds.feeling(sim, merchant.id, "affinity")
    done = _traded(sim, merchant, item_id)
    return sum(deal_price(balance, deal, thrift, affinity, it, selling=selling) for it in range(done, done + quantity))


def carry_out(sim: Simulation, merchant: Guest, item_id: str, quantity: int, *, selling: bool) -> None:
    """Makes a trade. One entry in the books moves the inn's gold and the merchant's."""
    gold, wallet = quote(sim, merchant, item_id, quantity, selling=selling), accounts.guest_wallet(merchant.id)
    category = LedgerCategory.COST_OF_GOODS if selling else LedgerCategory.REVENUE
    result = accounts.result_account(category)
    if selling:
        inventory.create(sim, DOCK, item_id, quantity)
        moves = ledger.Posting(accounts.PLAYER_CASH, result, gold), ledger.Posting(accounts.EARNINGS, wallet, gold)
    else:
        inventory.take(sim, {item_id: quantity})
        moves = (
            ledger.Posting(wallet, accounts.GUEST_SPENDING, gold),
            ledger.Posting(result, accounts.PLAYER_CASH, gold),
        )
    ledger.post(sim, category, *moves, source=merchant.id, memo=item_id)
    if sim.content.items[item_id].legal_status is LegalStatus.ILLEGAL:
        standing.add_value(sim, "heat", sim.content.authority_balance.heat_per_illegal_purchase)
    traded = sim.state.talk.traded
    sim.journal.put(
        traded, merchant.id, {**traded.get(merchant.id, {}), item_id: _traded(sim, merchant, item_id) + quantity}
    )
    sim.emit(Fact.GOODS_TRADED, "society", merchant.id, item=item_id, count=quantity, **stay.facts_about(merchant))


def on_guest_left(sim: Simulation, fact: DomainEvent) -> None:
    sim.journal.discard(sim.state.talk.traded, fact.entity_ids[0])


def _traded(sim: Simulation, merchant: Guest, item_id: str) -> int:
    return sim.state.talk.traded.get(merchant.id, {}).get(item_id, 0)
