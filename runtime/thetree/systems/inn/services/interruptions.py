"""How services end: on time, or early because the facility, its staff or the guest gave out."""

from enum import Enum, auto

from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility, FacilityState, Reason, Service, Stall
from thetree.state.guests import Belongings, Guest, GuestState
from thetree.state.notices import Severity
from thetree.state.staff import TaskState
from thetree.systems.inn.guests import stay
from thetree.systems.inn.services import billing, lodging, queues, running
from thetree.systems.place.facilities import status, terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import reservations
from treeschema.scalars import TaskType

_WRECKED = (FacilityState.MISSING_DEFINITION, FacilityState.BROKEN)


class Interruption(Enum):
    FAILED = auto()
    """The inn's fault: the guest pays nothing."""
    EVACUATED = auto()
    """What was paid stays paid, and nothing more is asked."""
    WALKED_OUT = auto()
    """The guest pays for the part that they had."""


def finish_due(sim: Simulation) -> None:
    for facility_id in running.ENDINGS.take_due(sim):
        facility = sim.state.facilities.get(facility_id)
        while facility and facility.services and (service := facility.services[0]).finish_at <= sim.now:
            if service.stall:
                interrupt(sim, facility, service, Interruption.FAILED)
            elif service.reservation_ids and not _has_its_goods(sim, service):
                sim.log(Severity.CRITICAL, "services", "SERVICE_FAILED", service.id, facility.id)
                reservations.release(sim, service.reservation_ids)
                interrupt(sim, facility, service, Interruption.FAILED)
            else:
                guest = sim.state.guests[service.guest_id]
                stays_on = guest.lodging_id == facility.id and lodging.wants_another_night(sim, guest, service)
                running.complete(sim, facility, service)
                if stays_on:
                    lodging.extend(sim, facility, service)
    running.ENDINGS.sleep(sim, finish_due)


def on_facility_change(sim: Simulation, fact: DomainEvent) -> None:
    if facility := sim.state.facilities.get(fact.entity_ids[0]):
        review(sim, facility)


def review(sim: Simulation, facility: Facility) -> None:
    """Brings the queue and the services into line with the facility. Doing it twice changes nothing more."""
    if Reason.EVACUATED in facility.reasons:
        empty(sim, facility, Interruption.EVACUATED)
    elif facility.state in _WRECKED:
        empty(sim, facility, Interruption.FAILED)
    else:
        # A queue outlasts a change of shift, since guests have their patience as a deadline.
        if facility.state not in (*status.WORKING, FacilityState.NO_STAFF):
            queues.dismiss(sim, facility)
        for service in facility.services.copy():
            _stall_or_resume(sim, facility, service)


def empty(sim: Simulation, facility: Facility, cause: Interruption) -> None:
    queues.dismiss(sim, facility, GuestState.FLEEING if cause is Interruption.EVACUATED else GuestState.ABANDONING)
    for service in facility.services.copy():
        interrupt(sim, facility, service, cause)


def withdraw(sim: Simulation, guest: Guest, cause: Interruption, *, gives_up_bed: bool = True) -> None:
    """Takes a guest out of their queue or service."""
    facility = sim.state.facilities.get(guest.facility_id)
    if facility and guest.state is GuestState.QUEUING:
        queues.leave(sim, facility, guest, GuestState.DECIDING)
    for place in (facility, sim.state.facilities.get(guest.lodging_id)):
        if (
            place
            and (gives_up_bed or place.id != guest.lodging_id)
            and (service := running.service_of(place, guest.id))
        ):
            interrupt(sim, place, service, cause)


def interrupt(sim: Simulation, facility: Facility, service: Service, cause: Interruption) -> None:
    guest = sim.state.guests[service.guest_id]
    left = service.minutes_left if service.stall else service.finish_at - sim.now
    used_percent = max(0, 100 - 100 * left // service.minutes)
    price = service.terms.price
    due = {
        Interruption.FAILED: 0,
        Interruption.EVACUATED: price * bool(service.transaction_id),
        Interruption.WALKED_OUT: price * used_percent // 100,
    }[cause]
    offered = sim.cached(offerings).get(facility.definition_id, {}).get(service.service)
    with sim.transaction():
        if not reservations.can_consume(sim, service.reservation_ids):
            reservations.audit(sim)
        parts = running.verdict_parts(sim, facility, service, offered) if offered else {}
        parts["interruption"] = -sim.content.guest_balance.satisfaction.interruption
        running.record(sim, facility, service, stay.rate(sim, guest, parts))
        reservations.consume(sim, service.reservation_ids, used_percent)
        if service.transaction_id:
            billing.refund(sim, facility, guest, service, price - due)
        elif due and offered:
            billing.charge_afterwards(sim, facility, guest, service, due)
        if guest.lodging_id == facility.id and cause is not Interruption.WALKED_OUT:
            sim.journal.put(sim.state.visitors.lost_and_found, guest.id, Belongings(guest.name_key, sim.now))
        running.remove(
            sim,
            facility,
            service,
            guest,
            GuestState.FLEEING if cause is Interruption.EVACUATED else GuestState.INTERRUPTED,
        )


def _has_its_goods(sim: Simulation, service: Service) -> bool:
    """Whether a service's goods are there. Only that could stop a completion half-way, so it is asked first."""
    if reservations.can_consume(sim, service.reservation_ids):
        return True
    reservations.audit(sim)
    return reservations.intact(sim, service.reservation_ids)


def _stall_or_resume(sim: Simulation, facility: Facility, service: Service) -> None:
    balance = sim.content.guest_balance
    if sim.state.guests[service.guest_id].lodging_id == facility.id:
        return
    stall = Stall.POWER if Reason.NO_POWER in facility.reasons else None
    if not _is_attended(sim, facility, service):
        stall = stall or Stall.STAFF
    if stall is not service.stall:
        sim.journal.edit(service).minutes_left = service.minutes_left if service.stall else service.finish_at - sim.now
        service.stall = stall
        waits = {Stall.POWER: balance.outage_minutes, Stall.STAFF: balance.stand_in_minutes, None: service.minutes_left}
        running.set_finish(sim, facility, service, sim.now + max(1, waits[stall]))
        running.settle_in(sim, facility, sim.state.guests[service.guest_id], service)


def _is_attended(sim: Simulation, facility: Facility, service: Service) -> bool:
    """Hands the service to someone else if its own server has gone."""
    workforce = sim.state.workforce
    staff = workforce.staff.get(service.staff_id)
    post = staff and workforce.tasks.get(staff.task_id)
    if post and (post.type, post.target_id, post.state) == (TaskType.SERVE, facility.id, TaskState.WORKING):
        return True
    stand_in = running.least_busy(sim, facility)
    sim.journal.edit(service).staff_id = stand_in.id if stand_in else ""
    return (
        bool(stand_in)
        or terms.owner_is_at(sim, facility)
        or not sim.content.facilities[facility.definition_id].staff_min
    )
