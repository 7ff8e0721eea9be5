"""Which service a guest would like most."""

from typing import NamedTuple

from packschema.kinds.facility import Facility as Definition
from packschema.kinds.guest import Guest as GuestDefinition
from packschema.scalars import Need, in_window
from thetree.engine.randomness import Stream, draw_bits
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Reason, Terms
from thetree.state.guests import Guest, GuestState
from thetree.systems.inn.guests import needs, stay
from thetree.systems.place import paths
from thetree.systems.place.facilities import status, terms
from thetree.systems.place.facilities.offerings import Offering, offerings
from thetree.systems.records import reservations
from thetree.systems.records.standing import TENTHS

_BEST_QUALITY = 100
_ONLY_THE_HOUR = ([Reason.OUTSIDE_HOURS], [Reason.OUTSIDE_HOURS, Reason.NO_STAFF])


class Interest(NamedTuple):
    """One service of one kind of facility, as one kind of guest sees it whatever their mood."""

    definition_id: str
    definition: Definition
    offering: Offering
    liking: int
    """Their preferences, less their scruples."""


class Option(NamedTuple):
    """Sorts best first: by urgency, utility, the shorter walk and then the facility's ID."""

    not_urgent: bool
    negated_utility: int
    travel_minutes: int
    facility_id: str
    service: str


def admits(tastes: GuestDefinition, definition: Definition) -> bool:
    """Membership and scruples. The content filter closes a facility, so it needs no test here."""
    return (tastes.adult_verified or not definition.adult_content) and not (
        definition.illicit and tastes.legal_sensitivity == 100
    )


def is_only_outside_hours(facility: Facility) -> bool:
    """Its staff take their posts when it opens."""
    return facility.reasons in _ONLY_THE_HOUR


def interests(sim: Simulation) -> dict[str, list[Interest]]:
    """Use through `sim.cached`."""
    weights = sim.content.guest_balance.utility

    def liking(tastes: GuestDefinition, definition: Definition, offering: Offering) -> int:
        preference = sum(tastes.preference_weights.get(tag, 0) for tag in offering.tags)
        return preference * weights.preference - definition.illicit * tastes.legal_sensitivity * weights.illegality

    return {
        guest_id: [
            Interest(key, definition, offering, liking(tastes, definition, offering))
            for key, definition in sim.content.facilities.items()
            if admits(tastes, definition)
            for offering in sim.cached(offerings)[key].values()
        ]
        for guest_id, tastes in sim.content.guests.items()
    }


def quote(sim: Simulation, guest: Guest, facility: Facility, offering: Offering, offered: Terms) -> int:
    """Nothing, if the service is for the group and a companion has already been quoted for it."""
    if offering.per_group:
        companions = {companion.id for companion in stay.companions(sim, guest)}
        for request in (*facility.queue, *facility.services):
            if request.guest_id in companions and request.service == offering.name and request.terms.price:
                return 0
    return offered.price


def will_accept(sim: Simulation, guest: Guest, facility: Facility, offering: Offering) -> bool:
    """All but whether it is working, can be reached and has room."""
    tastes, offered = sim.content.guests[guest.definition_id], facility.terms.get(offering.name)
    return (
        offered is not None
        and admits(tastes, sim.content.facilities[facility.definition_id])
        and (not facility.policy.admit_only or facility.policy.admit_only in tastes.tags)
        and offered.risk <= tastes.risk_tolerance
        and offered.quality >= tastes.min_quality
        and quote(sim, guest, facility, offering, offered)
        <= stay.purse(sim, guest) + stay.credit_left(sim, guest, facility)
        and reservations.can_reserve(sim, facility.id, offering.inputs)
    )


class Chooser:
    """One guest's view of the inn at one moment."""

    def __init__(self, sim: Simulation, guest: Guest) -> None:
        self.sim, self.guest = sim, guest
        self.balance = sim.content.guest_balance
        self.weights = self.balance.utility
        self.tastes = sim.content.guests[guest.definition_id]
        self.needs = needs.current(sim, guest)
        self.purse = stay.purse(sim, guest)
        self.in_distress = self.needs[Need.MEDICAL] >= self.balance.unmet_need * TENTHS or (
            guest.health < sim.content.staff_balance.health.unfit
        )
        self._costs = paths.distances(sim, (sim.state.movement.bodies[guest.id].node,), staff=False)
        self._companions_at = [companion.facility_id for companion in stay.companions(sim, guest)]
        self._heading_for = guest.facility_id if guest.state is GuestState.MOVING else ""
        self._demand = sim.state.demand.index.get(guest.definition_id, {})

    def best(self, threshold: int) -> Option | None:
        """Kinds of facility are tried from the most appealing down, until none could beat the best so far."""
        sim, weights, jitter = self.sim, self.weights, self.balance.utility_jitter
        built = sim.cached(status.by_definition)
        whim = draw_bits(sim, Stream.GUEST_DECISION, self.guest.id) | 1 if jitter else 0
        luck = jitter + len(self._companions_at) * weights.group_fit
        finest = _BEST_QUALITY * self.tastes.quality_sensitivity // 100 * weights.quality
        ranked = [
            (not (self.in_distress and it.offering.treats), -sum(self.appeal_parts(it)), index, it)
            for index, it in enumerate(sim.cached(interests)[self.guest.definition_id])
            if it.definition_id in built and not (it.definition.lodging and self.guest.lodging_id)
        ]
        best = Option(True, 1 - threshold, -1, "", "")
        for not_urgent, negated_appeal, _, interest in sorted(ranked):
            if (not_urgent, negated_appeal - luck - finest) > best[:2]:
                break
            for negated_ceiling, _, facility in self._by_promise(built[interest.definition_id], interest.offering):
                if (not_urgent, negated_appeal - luck + negated_ceiling) > best[:2]:
                    break
                if found := self.place_parts(facility, interest):
                    # Each facility's whim comes from its own number, so it does not depend on which others are weighed.
                    fancy = (whim * int(facility.id[4:]) >> 32) % (2 * jitter + 1) - jitter
                    option = Option(
                        not_urgent,
                        negated_appeal - sum(found[1]) - fancy,
                        found[0],
                        facility.id,
                        interest.offering.name,
                    )
                    if option < best and will_accept(sim, self.guest, facility, interest.offering):
                        best = option
        return best if best.facility_id else None

    def _by_promise(self, facilities: list[Facility], offering: Offering) -> list[tuple[int, str, Facility]]:
        """By the most that quality and the walk could let each be worth, which is far cheaper to know than its worth."""
        name, costs, sensitivity = offering.name, self._costs, self.tastes.quality_sensitivity
        per_quality, per_minute = self.weights.quality, self.weights.travel_minutes
        pace = self.sim.content.construction_balance.walking.cost_per_minute
        return sorted(
            [
                (
                    cost // pace * per_minute
                    - (offered.quality + (offered.quality if it.rating is None else it.rating))
                    // 2
                    * sensitivity
                    // 100
                    * per_quality,
                    it.id,
                    it,
                )
                for it in facilities
                if (offered := it.terms.get(name))
                and (cost := costs[it.doors[0]] if len(it.doors) == 1 else paths.nearest_cost(costs, it.doors))
                is not None
            ]
        )

    def appeal_parts(self, interest: Interest) -> tuple[int, int, int, int, int]:
        """Need relief, preference, demand, craving, and novelty or repetition."""
        weights, offering, guest, relief = self.weights, interest.offering, self.guest, 0
        for need, points in offering.need_effects.items():
            level = self.needs[need] // TENTHS
            relief += level if level < -points else -points
        demand = terms.demand_for(offering.tags, self._demand) - terms.NEUTRAL_DEMAND
        craving = sum([guest.cravings.get(tag, 0) for tag in offering.tags]) if guest.cravings else 0
        visits = guest.visits.get(interest.definition_id, 0)
        return (
            relief * weights.need_relief,
            interest.liking,
            demand * self.sim.content.economy_balance.demand.utility_percent // 100,
            craving * weights.craving,
            -visits * weights.repetition if visits else weights.novelty,
        )

    def place_parts(self, facility: Facility, interest: Interest) -> tuple[int, tuple[int, ...]] | None:
        """The minutes to get there; then quality, companions, price, travel, wait and risk. None if it is no option."""
        sim, weights, offered = self.sim, self.weights, facility.terms.get(interest.offering.name)
        cost = paths.nearest_cost(self._costs, facility.doors)
        if offered is None or cost is None:
            return None
        travel = -(-cost // sim.content.construction_balance.walking.cost_per_minute)
        if facility.state not in status.WORKING and not self._opens_in_time(facility, interest, travel):
            return None
        on_their_way = sim.state.visitors.heading_for.get(facility.id, 0) - (self._heading_for == facility.id)
        wait = terms.expected_wait(sim, facility, offered.minutes, on_their_way)
        if wait is None or wait >= self.balance.max_wait_minutes:
            return None
        if sim.now + travel > self.guest.planned_exit_at and not (self.guest.lodging_id or self.in_distress):
            return None
        quality = offered.quality if facility.rating is None else (offered.quality + facility.rating) // 2
        price = quote(sim, self.guest, facility, interest.offering, offered) if self._companions_at else offered.price
        return travel, (
            quality * self.tastes.quality_sensitivity // 100 * weights.quality,
            self._companions_at.count(facility.id) * weights.group_fit,
            -(min(100, price * 100 // (self.purse or 1)) * weights.price_burden),
            -travel * weights.travel_minutes,
            -wait * weights.wait_minutes,
            -(offered.risk * (100 - self.tastes.risk_tolerance) * weights.risk // 100),
        )

    def _opens_in_time(self, facility: Facility, interest: Interest, travel: int) -> bool:
        hours = interest.definition.opening_hours
        return is_only_outside_hours(facility) and hours is not None and in_window(self.sim.now + travel, hours)
