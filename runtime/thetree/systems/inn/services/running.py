"""A service from its start to its end."""

from bisect import bisect
from operator import attrgetter

from msgspec.structs import replace

from thetree.engine.agenda import Agenda
from thetree.engine.arithmetic import clamp, divide_towards_zero, scale
from thetree.engine.clock import next_time_of_day
from thetree.engine.randomness import Stream, draw, passes
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, QueueEntry, Service
from thetree.state.guests import Guest, GuestState
from thetree.state.staff import Staff
from thetree.systems.inn.guests import needs, stay, wishes
from thetree.systems.inn.services import billing
from thetree.systems.inn.staff import abilities
from thetree.systems.place import environment
from thetree.systems.place.facilities import care, listings, terms
from thetree.systems.place.facilities.offerings import offering
from thetree.systems.records import incidents, inventory, reservations, standing
from treeschema.kinds.facility import FULL_DURABILITY, PaymentMode
from treeschema.kinds.policy import PolicyMode
from treeschema.scalars import TaskType
from treeschema.services import Offering
from treeschema.triggers import Fact

ENDINGS = Agenda(
    lambda sim: ((it.finish_at, place.id) for place in sim.state.facilities.values() for it in place.services)
)
_FINISH_AT, _SLOT = attrgetter("finish_at"), attrgetter("slot")


def report(sim: Simulation, fact: Fact, facility: Facility, guest: Guest) -> None:
    sim.emit(fact, "services", facility.id, guest.id, facility=facility.definition_id, **stay.facts_about(guest))


def service_of(facility: Facility, guest_id: str) -> Service | None:
    return next((service for service in facility.services if service.guest_id == guest_id), None)


def has_free_slot(facility: Facility) -> bool:
    return len(facility.services) + len(facility.used_beds) < facility.capacity


def free_slot(facility: Facility) -> int:
    """Gives the lowest slot that is neither in use nor waiting to be cleaned."""
    taken, slot = {*map(_SLOT, facility.services), *facility.used_beds}, 0
    while slot in taken:
        slot += 1
    return slot


def least_busy(sim: Simulation, facility: Facility) -> Staff | None:
    if len(facility.staff_ids) < 2:
        return sim.state.workforce.staff[facility.staff_ids[0]] if facility.staff_ids else None
    loads = [service.staff_id for service in facility.services]
    return sim.state.workforce.staff[min(facility.staff_ids, key=loads.count)]


def set_finish(sim: Simulation, facility: Facility, service: Service, minute: int) -> None:
    """Sets when a service ends, and keeps the facility's services in that order."""
    if service.finish_at:
        sim.journal.remove(facility.services, service)
    sim.journal.edit(service).finish_at = minute
    sim.journal.insert(facility.services, bisect(facility.services, minute, key=_FINISH_AT), service)
    ENDINGS.note(sim, minute, facility.id)


def start(sim: Simulation, facility: Facility, entry: QueueEntry, slot: int) -> Service:
    """Starts the service of a queue's entry. Check `billing.can_start` first."""
    definition, guest = sim.content.facilities[facility.definition_id], sim.state.guests[entry.guest_id]
    quoted, policy, staff = entry.terms, entry.policy, least_busy(sim, facility)
    if policy.safeguards != facility.policy.safeguards:
        # House rules are those of the moment at which the service starts; the rest is as it was quoted.
        policy = replace(policy, safeguards=facility.policy.safeguards)
        quoted = replace(quoted, risk=terms.risk_under(definition, policy))
    request = (sim.next_id("svc"), guest.id, entry.service, quoted, policy, entry.reservation_ids)
    service = Service(*request, slot, sim.now, 0, quoted.minutes, waited_minutes=sim.now - entry.enqueued_at)
    service.spoiled = bool(entry.reservation_ids) and reservations.any_expired(sim, entry.reservation_ids)
    if definition.lodging:
        service.minutes = next_time_of_day(sim.now, sim.content.guest_balance.lodging.checkout_at) - sim.now
        sim.journal.edit(guest).lodging_id = facility.id
    elif staff:
        service.staff_id, service.minutes = staff.id, -(-quoted.minutes * 100 // abilities.pace_percent(sim, staff))
    if staff:
        service.hospitality = _hospitality(sim, facility, staff, guest)
    if definition.payment_mode is PaymentMode.PREPAID:
        billing.charge(sim, facility, guest, service, entry.terms.price)
    set_finish(sim, facility, service, sim.now + service.minutes)
    report(sim, Fact.SERVICE_STARTED, facility, guest)
    return service


def settle_in(sim: Simulation, facility: Facility, guest: Guest, service: Service) -> None:
    """Keeps a guest in a service. They walk out of one that runs long past their time, but not out of a bed."""
    walks_out_at = max(sim.now, guest.planned_exit_at) + sim.content.guest_balance.overstay_minutes + 1
    until = service.finish_at + 1 if guest.lodging_id else min(service.finish_at + 1, walks_out_at)
    stay.enter(sim, guest, GuestState.RECEIVING_SERVICE, until=until, facility_id=facility.id)


def remove(sim: Simulation, facility: Facility, service: Service, guest: Guest, next_state: GuestState) -> None:
    sim.journal.remove(facility.services, service)
    if guest.lodging_id == facility.id:
        sim.journal.edit(guest).lodging_id = ""
        care.leave_bed(sim, facility, service.slot)
    if guest.facility_id == facility.id and guest.state is GuestState.RECEIVING_SERVICE:
        stay.enter(sim, guest, next_state)


def complete(sim: Simulation, facility: Facility, service: Service) -> None:
    definition, guest = sim.content.facilities[facility.definition_id], sim.state.guests[service.guest_id]
    offered = offering(sim, facility.definition_id, service.service)
    modes = terms.active_modes(definition, service.policy, spoiled=service.spoiled)
    parts = verdict_parts(sim, facility, service, offered)
    reservations.consume(sim, service.reservation_ids)
    for item_id, count in definition.inventory_outputs.items():
        inventory.create(sim, facility.id, item_id, count)
    if service.terms.price and not service.transaction_id:
        billing.charge_afterwards(sim, facility, guest, service, service.terms.price)
    remove(sim, facility, service, guest, GuestState.DECIDING)
    _affect_guest(sim, facility, guest, offered, modes)
    wishes.grant(sim, guest, offered.tags, service.terms.price, parts["quality"])
    record(sim, facility, service, stay.rate(sim, guest, parts))
    for statistics in (facility.today, facility.lifetime):
        sim.journal.edit(statistics).services += 1
    _apply_side_effects(sim, facility, modes)
    _risk_mishaps(sim, facility, guest, service)
    if staff := sim.state.workforce.staff.get(service.staff_id):
        abilities.learn(sim, staff, str(TaskType.SERVE), definition.primary_skill)
    report(sim, Fact.SERVICE_COMPLETED, facility, guest)


def verdict_parts(sim: Simulation, facility: Facility, service: Service, offered: Offering) -> dict[str, int]:
    weights, schema = (
        sim.content.guest_balance.satisfaction,
        sim.content.facilities[facility.definition_id].policy_schema,
    )
    markup = (service.terms.price - offered.price) * 100 // offered.price if offered.price else 0
    spoiled = schema.serve_expired.quality if service.spoiled and schema.serve_expired else 0
    goods = reservations.quality_bonus(sim, service.reservation_ids) if service.reservation_ids else 0
    quality, tastes = (
        service.terms.quality + goods + spoiled,
        sim.content.guests[sim.state.guests[service.guest_id].definition_id],
    )
    expected = wishes.expected_quality(sim, tastes)
    return {
        "quality": quality,
        "expectations": 0
        if expected is None
        else divide_towards_zero((quality - expected) * weights.expectation_percent, 100),
        "wear": -((FULL_DURABILITY - facility.durability) * weights.wear_percent // FULL_DURABILITY),
        "hospitality": service.hospitality,
        "comfort": divide_towards_zero(environment.comfort(sim, facility.doors[0]) * weights.comfort_percent, 100),
        "price": -divide_towards_zero(markup * weights.price_percent * tastes.price_sensitivity, 10_000),
        "wait": -(service.waited_minutes * weights.wait_percent // 100),
        "danger": -weights.danger * service.saw_danger,
    }


def record(sim: Simulation, facility: Facility, service: Service, verdict: int) -> None:
    """Notes the wait and the verdict of a service that has ended, well or badly."""
    note_wait(sim, facility, service.waited_minutes)
    listings.rate(sim, facility, verdict if facility.rating is None else _running_mean(sim, facility.rating, verdict))


def note_wait(sim: Simulation, facility: Facility, minutes: int) -> None:
    sim.journal.edit(facility).recent_wait = _running_mean(sim, facility.recent_wait, minutes)
    for statistics in (facility.today, facility.lifetime):
        sim.journal.edit(statistics).waited_minutes += minutes


def _running_mean(sim: Simulation, mean: int, sample: int) -> int:
    """Moves a mean towards a sample, by at least 1, so that it does reach a sample that keeps coming."""
    step = -(-abs(sample - mean) // sim.content.guest_balance.rating_services)
    return mean + step if sample > mean else mean - step


def _hospitality(sim: Simulation, facility: Facility, staff: Staff, guest: Guest) -> int:
    weights, skill = (
        sim.content.guest_balance.satisfaction,
        sim.content.facilities[facility.definition_id].primary_skill,
    )
    above = (
        abilities.work_quality(sim, staff, skill, level=facility.level) - sim.content.staff_balance.work_quality.base
    )
    likings = sim.content.guests[guest.definition_id].preference_weights
    uniform = sum([likings.get(tag, 0) for tag in sim.content.roles[staff.role_id].uniform_tags])
    return divide_towards_zero(above * weights.hospitality_percent + uniform * weights.uniform_percent, 100)


def _affect_guest(
    sim: Simulation, facility: Facility, guest: Guest, offered: Offering, modes: list[PolicyMode]
) -> None:
    definition = sim.content.facilities[facility.definition_id]
    needs.change(sim, guest, offered.need_effects)
    sim.journal.add(guest.visits, facility.definition_id, 1)
    for tag, points in definition.addiction.items():
        before = guest.cravings.get(tag, 0)
        gain = scale(points, [mode.addiction_percent for mode in modes]) if points > 0 else points
        sim.journal.add(guest.cravings, tag, clamp(before + gain, 0, 100) - before)
    if healing := definition.healing:
        guest.health = min(100, guest.health + healing)
        guest.injury, guest.illness = max(0, guest.injury - healing), max(0, guest.illness - healing)
    if definition.illicit:
        scruples = sim.content.guests[guest.definition_id].legal_sensitivity
        guest.suspicion = min(
            100, guest.suspicion + scruples * sim.content.authority_balance.guest_suspicion_percent // 100
        )
    guest.guided |= definition.guidance
    if definition.lodging:
        guest.slept = True
        guest.planned_exit_at = sim.now + sim.content.guest_balance.lodging.stay_after_checkout_minutes


def _apply_side_effects(sim: Simulation, facility: Facility, modes: list[PolicyMode]) -> None:
    definition = sim.content.facilities[facility.definition_id]
    care.use(sim, facility)
    if definition.faith_per_service:
        standing.add_faith_tenths(sim, definition.faith_per_service)
    if heat := definition.heat_per_service + sum([mode.heat_per_service for mode in modes]):
        standing.add_heat_tenths(sim, scale(heat, [environment.exposure_percent(sim, facility.doors[0])]))


def _risk_mishaps(sim: Simulation, facility: Facility, guest: Guest, service: Service) -> None:
    mishaps, schema = sim.content.guest_balance.mishaps, sim.content.facilities[facility.definition_id].policy_schema
    risk = service.terms.risk + (schema.serve_expired.risk_level if service.spoiled and schema.serve_expired else 0)
    if (
        risk > 0
        and draw(sim, Stream.GUEST_DECISION, guest.id, 1, 10_000) <= risk * mishaps.accident_percent_at_full_risk
    ):
        incidents.create(sim, mishaps.accident, facility.doors[0], facility_id=facility.id, victim_id=guest.id)
    if service.spoiled and passes(sim, Stream.GUEST_DECISION, guest.id, mishaps.food_poisoning_percent):
        incidents.create(sim, mishaps.food_poisoning, facility.doors[0], facility_id=facility.id, victim_id=guest.id)
