"""Charging for a service, once, and giving the gold back."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Service
from thetree.state.guests import Guest
from thetree.systems.inn.guests import stay
from thetree.systems.records import accounts, incidents, ledger
from thetree.systems.records.ledger import Posting
from treeschema.kinds.facility import PaymentMode
from treeschema.scalars import LedgerCategory


def can_start(sim: Simulation, facility: Facility, guest: Guest, price: int) -> bool:
    """Whether a guest can begin a service. One who must pay first must be able to pay or to owe it."""
    if sim.content.facilities[facility.definition_id].payment_mode is PaymentMode.POSTPAID:
        return True
    return (short := price - stay.purse(sim, guest)) <= 0 or short <= stay.credit_left(sim, guest, facility)


def charge(sim: Simulation, facility: Facility, guest: Guest, service: Service, gold: int) -> None:
    """Charges a guest for a service. What their purse does not cover, they owe."""
    paid = min(gold, stay.purse(sim, guest))
    revenue = accounts.facility_revenue(facility.id)
    sim.journal.edit(service).on_credit = gold - paid
    service.transaction_id = ledger.post(
        sim,
        LedgerCategory.REVENUE,
        Posting(accounts.guest_wallet(guest.id), accounts.GUEST_SPENDING, paid),
        Posting(revenue, accounts.PLAYER_CASH, paid),
        Posting(revenue, accounts.debt_receivable(guest.id), gold - paid),
        source=facility.id,
        memo=_memo(sim, facility),
    )


def charge_afterwards(sim: Simulation, facility: Facility, guest: Guest, service: Service, gold: int) -> None:
    """Charges for a service that stays given. The guest pays what they can, and the rest is an incident."""
    most = stay.purse(sim, guest) + stay.credit_left(sim, guest, facility)
    charge(sim, facility, guest, service, min(gold, most))
    if gold > most:
        incident_id = sim.content.guest_balance.mishaps.unpaid_bill
        incidents.create(sim, incident_id, facility.doors[0], facility_id=facility.id, victim_id=guest.id)


def refund(sim: Simulation, facility: Facility, guest: Guest, service: Service, gold: int) -> None:
    """Posts the reverse of a payment, and names that payment. What was owed is forgiven first."""
    forgiven = min(gold, service.on_credit, stay.owes(sim, guest.id))
    returned, revenue = gold - forgiven, accounts.facility_revenue(facility.id)
    from_cash = min(returned, ledger.cash(sim))
    ledger.post(
        sim,
        LedgerCategory.REFUNDS,
        Posting(accounts.GUEST_SPENDING, accounts.guest_wallet(guest.id), returned),
        Posting(accounts.PLAYER_CASH, revenue, from_cash),
        Posting(accounts.SUPPLIER_PAYABLE, revenue, returned - from_cash),
        Posting(accounts.debt_receivable(guest.id), revenue, forgiven),
        source=facility.id,
        memo=_memo(sim, facility),
        related=service.transaction_id,
    )


def _memo(sim: Simulation, facility: Facility) -> str:
    definition = sim.content.facilities.get(facility.definition_id)
    return accounts.UNDECLARED if definition and definition.illicit else ""
