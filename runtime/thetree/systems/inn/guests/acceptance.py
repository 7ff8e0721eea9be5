"""Whether a guest is let in to a service, would put up with it, and can pay for it."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Terms
from thetree.state.guests import Guest
from thetree.systems.inn.guests import stay
from thetree.systems.records import reservations
from treeschema.kinds.guest import Guest as GuestDefinition
from treeschema.services import Offering, admits


def suits(tastes: GuestDefinition, facility: Facility, offered: Terms) -> bool:
    """Whether this kind of guest is let in, and would put up with it."""
    return (
        offered.risk <= tastes.risk_tolerance
        and offered.quality >= tastes.min_quality
        and (not facility.policy.admit_only or facility.policy.admit_only in tastes.tags)
    )


def quote(sim: Simulation, guest: Guest, facility: Facility, offering: Offering, offered: Terms) -> int:
    """Gives a guest's price. It is 0 if the service is for the group and a companion has already been quoted for it."""
    if offering.per_group and guest.group_id:
        companions = {companion.id for companion in stay.companions(sim, guest)}
        for request in (*facility.queue, *facility.services):
            if request.guest_id in companions and request.service == offering.name and request.terms.price:
                return 0
    return offered.price


def will_accept(sim: Simulation, guest: Guest, facility: Facility, offering: Offering) -> bool:
    """Whether a guest could take a service, leaving aside whether it is working, can be reached and has room."""
    offered = facility.terms.get(offering.name)
    if offered is None or (offering.inputs and not reservations.can_reserve(sim, facility.id, offering.inputs)):
        return False
    tastes, definition = sim.content.guests[guest.definition_id], sim.content.facilities[facility.definition_id]
    if not (admits(tastes, definition) and suits(tastes, facility, offered)):
        return False
    if definition.lodging and has_had_a_bed(guest):
        return False
    short = quote(sim, guest, facility, offering, offered) - stay.purse(sim, guest)
    return short <= 0 or short <= stay.credit_left(sim, guest, facility)


def has_had_a_bed(guest: Guest) -> bool:
    """Whether a guest holds a bed or has slept. A second night is had only by staying on in the same bed."""
    return bool(guest.lodging_id) or guest.slept
