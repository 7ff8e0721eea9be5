"""Which service a guest would like most."""

from msgspec import Struct

from thetree.engine.clock import next_time_of_day
from thetree.engine.randomness import Stream, draw_bits
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.guests import Guest, GuestState
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.guests.acceptance import has_had_a_bed, quote, will_accept
from thetree.systems.inn.guests.interests import DemandUtilities, Interest, on_offer, quality_utilities
from thetree.systems.inn.guests.preferences import Preferences
from thetree.systems.place import paths
from thetree.systems.place.facilities import status, terms
from thetree.systems.place.facilities.listings import Listing, expected_quality, is_only_outside_hours
from thetree.systems.records.standing import TENTHS
from treeschema.scalars import Need, in_window

_UNBOUNDED = 1 << 62
_MEDICAL = Need.MEDICAL.value
_QUEUING, _MOVING = GuestState.QUEUING, GuestState.MOVING


class ServiceOption(Struct, frozen=True, order=True, gc=False):
    """A service at one facility. It sorts best first: by urgency, utility, the shorter walk and the facility's ID."""

    not_urgent: bool
    negated_utility: int
    travel_minutes: int
    facility_id: str
    service: str


class _Prospect(Struct, frozen=True, order=True, gc=False):
    """A service that is on offer somewhere. Sorts most promising first."""

    not_urgent: bool
    negated_ceiling: int
    """The most that it could be worth: with no walk or wait, and the best of everything that any facility has."""
    tie_break: int
    interest: Interest
    listing: Listing
    appeal: int
    allowance: int
    """How much of the ceiling is for quality and company, less the shortest walk."""
    shortest_walk: int
    """The minutes until it opens, if it is closed: nobody sets off who would get there sooner."""


class Chooser:
    """One guest's view of the inn at one moment."""

    def __init__(self, sim: Simulation, guest: Guest) -> None:
        self.sim, self.guest = sim, guest
        self.balance = sim.content.guest_balance
        self.weights = self.balance.utility
        self.tastes = sim.content.guests[guest.definition_id]
        self.needs = needs.current(sim, guest)
        self.purse = stay.purse(sim, guest)
        self._is_ill = self.needs[_MEDICAL] >= self.balance.unmet_need * TENTHS
        self._is_hurt = guest.health < sim.content.staff_balance.health.unfit
        self.in_distress = self._is_ill or self._is_hurt
        self._per_minute_walked = self.weights.travel_minutes
        self._costs = paths.distances(sim, (sim.state.movement.bodies[guest.id].node,), staff=False)
        self._pace = sim.content.construction_balance.walking.cost_per_minute
        self._companions_at = [it.facility_id for it in stay.companions(sim, guest)] if guest.group_id else []
        self._queuing_at = guest.facility_id if guest.state is _QUEUING else ""
        self._on_their_way = self._others_ahead()
        self._worth_of_quality = sim.cached(quality_utilities)[guest.definition_id]
        self._demand_utilities = sim.cached(DemandUtilities)
        self._own_weights = sim.cached(Preferences)[guest.id]
        self._per_companion = self._own_weights.group_fit // 100

    def best(self, threshold: int) -> ServiceOption | None:
        """Finds the best option. Services are tried from the most promising down, until none could beat the best."""
        sim, jitter = self.sim, self.balance.utility_jitter
        jitter_seed = draw_bits(sim, Stream.GUEST_DECISION, self.guest.id) | 1 if jitter else 0
        best = ServiceOption(True, 1 - threshold, -1, "", "")
        for prospect in self._prospects(threshold, jitter):
            if (prospect.not_urgent, prospect.negated_ceiling) > (best.not_urgent, best.negated_utility):
                break
            best = self._best_for(prospect, jitter, jitter_seed, best)
        return best if best.facility_id else None

    def is_urgent(self, interest: Interest) -> bool:
        """Whether a service would help a guest who is ill or hurt. Nothing else is an emergency."""
        return (self._is_ill and interest.offering.treats) or (self._is_hurt and interest.definition.healing > 0)

    def appeal_parts(self, interest: Interest) -> tuple[int, int, int, int, int]:
        """Need relief, preference, demand, craving, and novelty or repetition."""
        guest, own_weights, relief, craving = self.guest, self._own_weights, 0, 0
        for need, points in interest.reliefs:
            level = self.needs[need] // TENTHS
            relief += (level if level < points else points) * own_weights.need_relief[need]
        for tag in interest.offering.tags if guest.cravings else ():
            if tag in guest.cravings:
                craving += guest.cravings[tag] * self.weights.craving
        liking = interest.liking
        if visits := guest.visits.get(interest.definition_id):
            novelty = -visits * self.weights.repetition
        else:
            novelty = own_weights.novelty // 100
            if interest.wishes and False in map(guest.wishes.get, interest.wishes):
                liking += self.weights.wish
        return relief // 100, liking, self._demand_utilities[interest], craving, novelty

    def place_parts(self, facility: Facility, interest: Interest) -> tuple[int, tuple[int, ...]] | None:
        """The minutes to get there; then quality, companions, price, travel, wait and risk. None if it is no option."""
        sim, offered = self.sim, facility.terms.get(interest.offering.name)
        cost = paths.nearest_cost(self._costs, facility.doors)
        if offered is None or cost is None:
            return None
        travel = -(-cost // self._pace)
        if facility.state not in status.WORKING and not self._opens_in_time(facility, interest, travel):
            return None
        wait = terms.expected_wait(sim, facility, offered.minutes, self._on_their_way.get(facility.id, 0))
        if wait is None or wait >= self.balance.max_wait_minutes or travel > self._longest_walk(interest):
            return None
        price = quote(sim, self.guest, facility, interest.offering, offered) if self._companions_at else offered.price
        return travel, (
            self._worth_of_quality[expected_quality(facility, offered)],
            self._companions_at.count(facility.id) * self._per_companion,
            -self._own_weights.price_penalty(price, self.purse),
            -travel * self._per_minute_walked,
            -(wait * self._own_weights.wait_minutes // 100),
            -self._own_weights.risk_penalty(offered.risk, self.tastes.risk_tolerance),
        )

    def _prospects(self, threshold: int, jitter: int) -> list[_Prospect]:
        sim, own_weights, found = self.sim, self._own_weights, []
        had_a_bed = has_had_a_bed(self.guest)
        company = [it.definition_id for key in self._companions_at if (it := sim.state.facilities.get(key))]
        for index, (interest, listing) in enumerate(on_offer(sim, self.guest.definition_id)):
            if had_a_bed and interest.definition.lodging:
                continue
            key, offering = interest.definition_id, interest.offering
            allowance = self._worth_of_quality[listing.best_quality]
            if key in company:
                allowance += company.count(key) * self._per_companion
            shortest_walk = 0
            if not listing.any_open and (hours := interest.definition.opening_hours):
                shortest_walk = next_time_of_day(sim.now, hours[0]) - sim.now
                allowance -= shortest_walk * self._per_minute_walked
            appeal, urgent = sum(self.appeal_parts(interest)), self.in_distress and self.is_urgent(interest)
            ceiling = appeal + allowance + jitter
            if urgent or ceiling >= threshold:
                if not offering.per_group:
                    ceiling -= own_weights.price_penalty(listing.lowest_price, self.purse)
                if listing.lowest_risk:
                    ceiling -= own_weights.risk_penalty(listing.lowest_risk, self.tastes.risk_tolerance)
                found.append(
                    _Prospect(not urgent, -ceiling, index, interest, listing, appeal, allowance, shortest_walk)
                )
        found.sort()
        return found

    def _best_for(self, prospect: _Prospect, jitter: int, jitter_seed: int, best: ServiceOption) -> ServiceOption:
        """Betters the best option if it can, weighing facilities from the most promising down; one mostly does."""
        interest, ceiling = prospect.interest, -prospect.negated_ceiling
        slack = ceiling + best.negated_utility if prospect.not_urgent == best.not_urgent else _UNBOUNDED
        for shortfall, key, offset, facility in self._shortfalls(prospect, jitter, jitter_seed, slack):
            if shortfall > slack:
                break
            is_accepted = key == self._queuing_at or will_accept(self.sim, self.guest, facility, interest.offering)
            if is_accepted and (found := self.place_parts(facility, interest)):
                utility = prospect.appeal + sum(found[1]) + offset
                option = ServiceOption(prospect.not_urgent, -utility, found[0], key, interest.offering.name)
                if option < best:
                    best, slack = option, ceiling - utility
        return best

    def _shortfalls(
        self, prospect: _Prospect, jitter: int, jitter_seed: int, slack: int
    ) -> list[tuple[int, str, int, Facility]]:
        """Lists the facilities that fall short of the ceiling by no more than the slack, with their jitter."""
        sim, costs, pace, company = self.sim, self._costs, self._pace, self._companions_at
        shortest, longest = prospect.shortest_walk, self._longest_walk(prospect.interest)
        allowance, worth_of_quality = prospect.allowance, self._worth_of_quality
        per_step, per_wait = self._per_minute_walked, self._own_weights.wait_minutes
        on_their_way, too_long, found = self._on_their_way, self.balance.max_wait_minutes, []
        for key, provider in prospect.listing.providers.items():
            facility = provider.facility
            wait = terms.expected_wait(sim, facility, provider.terms.minutes, on_their_way.get(key, 0))
            if wait is None or wait >= too_long:
                continue
            loss = allowance - worth_of_quality[provider.quality] + wait * per_wait // 100
            if key in company:
                loss -= company.count(key) * self._per_companion
            if loss > slack:
                continue
            doors = facility.doors
            cost = costs[doors[0]] if len(doors) == 1 else paths.nearest_cost(costs, doors)
            if cost is None or not shortest <= (travel := -(-cost // pace)) <= longest:
                continue
            if (loss := loss + travel * per_step) <= slack:
                # Each facility's jitter comes from its own number, so it does not depend on which others are weighed.
                offset = (jitter_seed * provider.number >> 32) % (2 * jitter + 1) - jitter
                found.append((loss + jitter - offset, key, offset, facility))
        found.sort()
        return found

    def _longest_walk(self, interest: Interest) -> int:
        """Gives the minutes that the guest has for getting to a service. Lodgers and the ill take what it needs."""
        if self.guest.lodging_id or (self.in_distress and self.is_urgent(interest)):
            return _UNBOUNDED
        return self.guest.planned_exit_at - self.sim.now

    def _others_ahead(self) -> dict[str, int]:
        """By facility, how many more than its queue would be served before this guest."""
        guest, walking = self.guest, self.sim.state.visitors.heading_for
        if guest.state is _MOVING:
            return {**walking, guest.facility_id: walking[guest.facility_id] - 1}
        if self._queuing_at:
            queue = [entry.guest_id for entry in self.sim.state.facilities[self._queuing_at].queue]
            return {**walking, self._queuing_at: queue.index(guest.id) - len(queue)}
        return walking

    def _opens_in_time(self, facility: Facility, interest: Interest, travel: int) -> bool:
        hours = interest.definition.opening_hours
        return is_only_outside_hours(facility) and hours is not None and in_window(self.sim.now + travel, hours)
