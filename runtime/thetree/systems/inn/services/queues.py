"""Queues. Joining one fixes the price and sets the goods aside, and leaving it frees them in the same step."""

from bisect import bisect
from operator import attrgetter

from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, QueueEntry
from thetree.state.guests import Guest, GuestState
from thetree.state.notices import Severity
from thetree.systems.inn.guests import acceptance, needs, stay
from thetree.systems.inn.services import billing, lodging, running
from thetree.systems.place import environment
from thetree.systems.place.facilities import status, terms, waiting
from thetree.systems.place.facilities.offerings import offering, offerings
from thetree.systems.records import inventory, ledger, reservations
from treeschema.kinds.facility import QueueOrder
from treeschema.scalars import LedgerCategory, Need
from treeschema.services import Offering
from treeschema.triggers import Fact

_HURT, _VIP, _ANYONE = range(3)
_PRIORITY = attrgetter("priority")


def join(sim: Simulation, facility: Facility, guest: Guest, service: str) -> bool:
    """Checks everything again at the door, and says whether the guest is now in the queue."""
    offered = sim.cached(offerings).get(facility.definition_id, {}).get(service)
    if facility.state not in status.WORKING or not offered or not acceptance.will_accept(sim, guest, facility, offered):
        return False
    quoted = facility.terms[service]
    wait = terms.expected_wait(sim, facility, quoted.minutes)
    if wait is None:
        return False
    if offered.per_group and guest.group_id:
        quoted = replace(quoted, price=acceptance.quote(sim, guest, facility, offered, quoted))
    request_id = sim.next_id("req")
    held = reservations.reserve(sim, facility.id, offered.inputs, guest.id, "service") if offered.inputs else []
    priority = _priority(sim, facility, guest)
    entry = QueueEntry(request_id, guest.id, service, quoted, facility.policy, held, priority, sim.now, wait)
    place = bisect(facility.queue, entry.priority, key=_PRIORITY)
    sim.journal.insert(facility.queue, place, entry)
    waiting.WITH_QUEUES.note(sim, facility)
    sim.journal.edit(guest).gives_up_at = sim.now + _patience(sim, facility, guest, offered, place)
    guest.service = service
    until = min(guest.gives_up_at, overdue_at(sim, entry))
    stay.enter(sim, guest, GuestState.QUEUING, until=until, facility_id=facility.id)
    running.report(sim, Fact.QUEUE_ENTRY_ADDED, facility, guest)
    return True


def overdue_at(sim: Simulation, entry: QueueEntry) -> int:
    """Gives the minute at which a guest has waited so much longer than expected that they look elsewhere."""
    return entry.enqueued_at + max(1, entry.expected_wait) * sim.content.guest_balance.look_elsewhere_percent // 100 + 1


def leave(sim: Simulation, facility: Facility, guest: Guest, next_state: GuestState) -> None:
    entry = next(entry for entry in facility.queue if entry.guest_id == guest.id)
    with sim.transaction():
        sim.journal.remove(facility.queue, entry)
        reservations.release(sim, entry.reservation_ids)
        _move_group_price(sim, facility, guest, entry)
        running.note_wait(sim, facility, sim.now - entry.enqueued_at)
        for statistics in (facility.today, facility.lifetime):
            sim.journal.edit(statistics).walked_away += 1
        stay.enter(sim, guest, next_state)


def dismiss(sim: Simulation, facility: Facility, next_state: GuestState = GuestState.ABANDONING) -> None:
    _drop_orphan_entries(sim, facility)
    for entry in facility.queue.copy():
        leave(sim, facility, sim.state.guests[entry.guest_id], next_state)


def compensate(sim: Simulation, facility: Facility, guest: Guest) -> bool:
    """Buys more patience, if that is the policy."""
    offer = sim.content.facilities[facility.definition_id].policy_schema.compensation
    if not (offer and facility.policy.compensation) or guest.compensated or ledger.cash(sim) < offer.gold:
        return False
    ledger.pay(sim, offer.gold, LedgerCategory.COST_OF_GOODS, source=facility.id, memo="compensation")
    sim.journal.edit(guest).compensated = True
    guest.gives_up_at = sim.now + max(1, offer.patience_minutes)
    return True


def advance_all(sim: Simulation) -> None:
    if not (queues := waiting.WITH_QUEUES.current(sim)):
        sim.naps.sleep(advance_all, waiting.WITH_QUEUES)
    for facility in queues:
        if running.has_free_slot(facility) and facility.state in status.WORKING:
            _advance(sim, facility)


def _advance(sim: Simulation, facility: Facility) -> None:
    """Fills a facility's free slots. Those who are left take heart from the queue's moving."""
    _drop_orphan_entries(sim, facility)
    while facility.queue and facility.state in status.WORKING and running.has_free_slot(facility):
        _serve_next(sim, facility)
    for entry in facility.queue:
        sim.state.guests[entry.guest_id].gives_up_at += sim.content.guest_balance.patience.progress_minutes


def _serve_next(sim: Simulation, facility: Facility) -> None:
    entry = facility.queue[0]
    guest = sim.state.guests[entry.guest_id]
    if not (billing.can_start(sim, facility, guest, entry.terms.price) and _has_its_goods(sim, facility, entry)):
        leave(sim, facility, guest, GuestState.ABANDONING)
        return
    sim.journal.remove_at(facility.queue, 0)
    service = running.start(sim, facility, entry, running.free_slot(facility))
    if guest.lodging_id == facility.id and not lodging.is_bedtime(sim, guest):
        stay.enter(sim, guest, GuestState.DECIDING)
    else:
        running.settle_in(sim, facility, guest, service)


def _has_its_goods(sim: Simulation, facility: Facility, entry: QueueEntry) -> bool:
    """Whether an entry's goods are there. If they spoiled or were lost during the wait, fresh ones are set aside."""
    held = entry.reservation_ids
    spoiled = held and reservations.any_expired(sim, held) and not inventory.keeps_expired(sim, facility.id)
    if not held or (not spoiled and reservations.intact(sim, held)):
        return True
    reservations.release(sim, held)
    inputs = offering(sim, facility.definition_id, entry.service).inputs
    if not reservations.can_reserve(sim, facility.id, inputs):
        return False
    sim.journal.edit(entry).reservation_ids = reservations.reserve(sim, facility.id, inputs, entry.guest_id, "service")
    return True


def _move_group_price(sim: Simulation, facility: Facility, guest: Guest, left: QueueEntry) -> None:
    """If the one who was to pay for a party leaves the queue, the next of them pays, at the same price."""
    offered = sim.cached(offerings).get(facility.definition_id, {}).get(left.service)
    if offered and offered.per_group and left.terms.price:
        party = {companion.id for companion in stay.companions(sim, guest)}
        if heir := next((it for it in facility.queue if it.guest_id in party and it.service == left.service), None):
            sim.journal.edit(heir).terms = replace(heir.terms, price=left.terms.price)


def _drop_orphan_entries(sim: Simulation, facility: Facility) -> None:
    for entry in facility.queue.copy():
        if entry.guest_id not in sim.state.guests:
            sim.log(Severity.WARNING, "services", "BROKEN_QUEUE_ENTRY", facility.id, entry.guest_id)
            sim.journal.remove(facility.queue, entry)
            reservations.release(sim, entry.reservation_ids)


def _priority(sim: Simulation, facility: Facility, guest: Guest) -> int:
    if sim.content.facilities[facility.definition_id].queue_order is QueueOrder.FIFO:
        return 0
    if guest.health < sim.content.staff_balance.health.unfit:
        return _HURT
    return _VIP if sim.content.guests[guest.definition_id].vip else _ANYONE


def _patience(sim: Simulation, facility: Facility, guest: Guest, offered: Offering, ahead: int) -> int:
    weights = sim.content.guest_balance.patience
    craving = sum([guest.cravings.get(tag, 0) for tag in offered.tags]) if guest.cravings else 0
    minutes = (
        sim.content.guests[guest.definition_id].base_patience
        + environment.comfort(sim, facility.doors[0]) * weights.comfort_percent // 100
        + guest.guided * weights.guided_minutes
        + craving * weights.craving_percent // 100
        - ahead * weights.crowding_minutes
        - needs.level(sim, guest, Need.SLEEP) * weights.tiredness_percent // needs.FULL
        - guest.let_downs * weights.failure_minutes
    )
    return max(1, minutes)
