"""Queues, and the services that guests pay for."""

from itertools import count

from packschema.kinds.facility import PaymentMode
from packschema.scalars import LedgerCategory
from thetree.engine.clock import next_time_of_day
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.facilities import Facility, FacilityState, QueueEntry, Service
from thetree.state.guests import Guest, GuestState
from thetree.systems.inn import guests
from thetree.systems.place import facilities
from thetree.systems.records import accounts, inventory, ledger, standing


def join_queue(sim: Simulation, facility: Facility, guest: Guest) -> None:
    sim.journal.append(facility.queue, QueueEntry(guest.id, sim.now, facilities.price(sim, facility)))
    guests.set_state(sim, guest, GuestState.QUEUING, facility.id)
    _report(sim, Fact.QUEUE_ENTRY_ADDED, facility, guest)


def advance_queues(sim: Simulation) -> None:
    for facility in sim.state.facilities.values():
        for entry in facility.queue.copy():
            guest = sim.state.guests[entry.guest_id]
            patience = sim.content.guests[guest.definition_id].base_patience
            if facility.state is not FacilityState.ACTIVE:
                _give_up(sim, facility, entry)
            elif len(facility.services) < sim.content.facilities[facility.definition_id].capacity:
                _start(sim, facility, entry)
            elif sim.now - entry.enqueued_at >= patience:
                _give_up(sim, facility, entry)


def finish_due(sim: Simulation) -> None:
    for facility in sim.state.facilities.values():
        for service in [service for service in facility.services if service.finish_at <= sim.now]:
            _complete(sim, facility, service)


def turn_out(sim: Simulation, guest: Guest) -> None:
    """Ends whatever the guest was doing at a facility, with no further charge or effect."""
    if facility := sim.state.facilities.get(guest.facility_id):
        sim.journal.edit(facility).queue = [entry for entry in facility.queue if entry.guest_id != guest.id]
        facility.services = [service for service in facility.services if service.guest_id != guest.id]
    guests.set_state(sim, guest, GuestState.DECIDING)
    guest.route = []


def _give_up(sim: Simulation, facility: Facility, entry: QueueEntry) -> None:
    guest = sim.state.guests[entry.guest_id]
    turn_out(sim, guest)
    guests.rate(sim, guest, sim.content.guest_balance.let_down_satisfaction)
    sim.journal.add(guest.visits, facility.definition_id, 1)


def _start(sim: Simulation, facility: Facility, entry: QueueEntry) -> None:
    definition, guest = sim.content.facilities[facility.definition_id], sim.state.guests[entry.guest_id]
    prepaid = definition.payment_mode is PaymentMode.PREPAID
    finish_at = sim.now + definition.base_service_minutes
    if definition.lodging:
        finish_at = next_time_of_day(sim.now, sim.content.guest_balance.checkout_at)
    slot = next(slot for slot in count() if all(service.slot != slot for service in facility.services))
    with sim.transaction():
        inventory.take(sim, definition.inventory_inputs)
        for item_id, number in definition.inventory_inputs.items():
            sim.emit(Fact.INVENTORY_RESERVED, "inventory", facility.id, item=item_id, count=number)
        if prepaid:
            _charge(sim, facility, guest, entry.quoted_price)
        sim.journal.remove(facility.queue, entry)
        waited = sim.now - entry.enqueued_at
        sim.journal.append(facility.services, Service(guest.id, slot, finish_at, waited, entry.quoted_price, prepaid))
        guests.set_state(sim, guest, GuestState.RECEIVING_SERVICE, facility.id)
        _report(sim, Fact.SERVICE_STARTED, facility, guest)
        facilities.refresh_all(sim)


def _complete(sim: Simulation, facility: Facility, service: Service) -> None:
    definition, guest = sim.content.facilities[facility.definition_id], sim.state.guests[service.guest_id]
    balance = sim.content.guest_balance
    with sim.transaction():
        if not service.paid:
            _charge(sim, facility, guest, service.price)
        wait_penalty = service.waited_minutes * balance.wait_penalty_percent // 100
        price_penalty = (
            service.price * balance.price_penalty_percent // max(1, guests.purse(sim, guest) + service.price)
        )
        guests.rate(sim, guest, definition.base_quality - wait_penalty - price_penalty)
        guests.change_needs(sim, guest, definition.need_effects)
        sim.journal.add(guest.visits, facility.definition_id, 1)
        standing.add_heat_tenths(sim, definition.heat_per_service)
        turn_out(sim, guest)
        if definition.lodging:
            guest.planned_exit_at = sim.now + balance.stay_after_checkout_minutes
        _report(sim, Fact.SERVICE_COMPLETED, facility, guest)


def _charge(sim: Simulation, facility: Facility, guest: Guest, price: int) -> None:
    spent = ledger.Move(accounts.guest_wallet(guest.id), accounts.GUEST_SPENDING, price)
    taken = ledger.Move(accounts.facility_revenue(facility.id), accounts.PLAYER_CASH, price)
    ledger.post(sim, LedgerCategory.REVENUE, spent, taken, source=facility.id)


def _report(sim: Simulation, fact: Fact, facility: Facility, guest: Guest) -> None:
    sim.emit(fact, "services", facility.id, guest.id, facility=facility.definition_id, **guests.facts_about(guest))
