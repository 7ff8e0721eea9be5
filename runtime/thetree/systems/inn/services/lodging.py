"""Beds. A lodger holds theirs until checkout, wherever they are, and it must be cleaned before the next."""

from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, QueueEntry, Reason, Service
from thetree.state.guests import Guest
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.services import billing, running
from thetree.systems.place.facilities.offerings import offering
from thetree.systems.records import reservations
from thetree.systems.records.standing import TENTHS
from treeschema.scalars import Need, in_window

_NO_BAR_TO_STAYING = frozenset({Reason.OUTSIDE_HOURS, Reason.NO_STAFF, Reason.WORN, Reason.BROWNOUT})


def is_bedtime(sim: Simulation, guest: Guest) -> bool:
    balance = sim.content.guest_balance.lodging
    sleepy = needs.level(sim, guest, Need.SLEEP) >= balance.sleepy_need * TENTHS
    return sleepy or in_window(sim.now, (balance.bedtime, balance.checkout_at))


def decide_extensions(sim: Simulation) -> None:
    for guest in [guest for guest in sim.state.guests.values() if guest.lodging_id]:
        if night := running.service_of(sim.state.facilities[guest.lodging_id], guest.id):
            wants_another_night(sim, guest, night)


def wants_another_night(sim: Simulation, guest: Guest, night: Service) -> bool:
    """Whether a lodger stays on. It is decided once: as the business day starts, or at a checkout before that."""
    if night.extends is None:
        pleased = stay.satisfaction(sim, guest) >= sim.content.guest_balance.lodging.extend_satisfaction
        odds = sim.content.guests[guest.definition_id].extend_stay_percent
        able = pleased and odds > 0 and stay.purse(sim, guest) >= night.terms.price
        sim.journal.edit(night).extends = able and passes(sim, Stream.GUEST_DECISION, guest.id, odds)
    return bool(night.extends)


def extend(sim: Simulation, facility: Facility, ended: Service) -> None:
    """Starts another night in the same bed, at today's price. If they cannot pay after all, they check out."""
    terms, guest = facility.terms.get(ended.service), sim.state.guests[ended.guest_id]
    inputs = offering(sim, facility.definition_id, ended.service).inputs
    if (
        terms
        and _NO_BAR_TO_STAYING.issuperset(facility.reasons)
        and billing.can_start(sim, facility, guest, terms.price)
        and reservations.can_reserve(sim, facility.id, inputs)
    ):
        held = reservations.reserve(sim, facility.id, inputs, guest.id, "service")
        sim.journal.remove(facility.used_beds, ended.slot)
        entry = QueueEntry("", guest.id, ended.service, terms, facility.policy, held, 0, sim.now, 0)
        running.start(sim, facility, entry, ended.slot)
