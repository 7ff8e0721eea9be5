"""The best terms that each service can come to, and how far each kind of guest can get towards using it.

Each bound is taken by itself, though no one moment may have them all. That errs towards "can".
"""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from itertools import accumulate
from operator import attrgetter

from packc.read.nodes import NodePath
from treec.viability.inn import Inn
from treeschema import prices, utility
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.kinds.policy import PolicyMode
from treeschema.rounding import clamp, scale
from treeschema.scalars import Axis
from treeschema.services import Offering, admits, offerings_of
from treeschema.values import FEELING_RANGES, VALUE_RANGES

_IN_A_PROFILE = {"base_price": "price", "base_quality": "quality", "base_service_minutes": "minutes"}


class ServiceGate(IntEnum):
    """What stands between a guest and a service, in the order in which it is met."""

    ADMISSION = auto()
    RISK = auto()
    QUALITY = auto()
    PRICE = auto()
    APPEAL = auto()
    NONE = auto()


class Offer:
    """One service at its best, with any level, policy and demand, and with the owner there."""

    def __init__(self, inn: Inn, key: str, room: Facility, offering: Offering) -> None:
        self.inn, self.key, self.room, self.offering = inn, key, room, offering
        self.quality, self.price = self._quality(max), self._lowest_price()
        self.is_for_emergencies = offering.treats or room.healing > 0
        """The ill or the hurt take it, whatever it is worth to them."""
        self.risk = clamp(room.risk_level + sum(self._modes("risk_level", min, 0)), 0, 100)

    def path(self, field: str) -> NodePath:
        """Says where a field of the facility is written for this service."""
        profile, own = self.room.service_profiles.get(self.offering.name), _IN_A_PROFILE.get(field, field)
        return (field,) if getattr(profile, own, None) is None else ("service_profiles", self.offering.name, own)

    def allow_for_discounts(self) -> None:
        """Takes the story's modifiers into account. That is slow, so it is left until a price is in the way."""
        if self.price and self.inn.can_be_discounted(self.offering.tags):
            self.price = 0

    def _lowest_price(self) -> int:
        inn, room, offering = self.inn, self.room, self.offering
        worst = self._quality(min, -inn.building.works.degraded_quality - max(inn.building.walking.no_back_way_quality))
        percents = [
            room.policy_schema.price.min_percent,
            *self._modes("price_percent", min, 100),
            *(min(100, it.price_percent) for it in room.upgrades),
            prices.percent_for_demand(inn.economy, 0 if offering.tags else prices.NEUTRAL_DEMAND),
            prices.percent_for_quality(inn.economy, worst - offering.quality),
        ]
        return min(room.max_price, scale(offering.price, percents))

    @property
    def minutes(self) -> int:
        pace = scale(self.inn.best_pace_percent, self._modes("speed_percent", max, 100))
        return -(-self.offering.minutes * 100 // pace)

    def _modes(self, field: str, best: Callable[[list[int]], int], neutral: int) -> list[int]:
        """Gives the best that each of the policies can do to a field. Each can also be left off."""
        schema, read = self.room.policy_schema, attrgetter(field)
        rivals: list[list[PolicyMode]] = [[*schema.modes.values()]]
        rivals += [[it] for it in (schema.high_risk, schema.safeguards, schema.serve_expired) if it]
        return [best([neutral, *map(read, modes)]) for modes in rivals]

    def _quality(self, best: Callable[[list[int]], int], more: int = 0) -> int:
        levels = [*accumulate((it.quality for it in self.room.upgrades), initial=0)][self.offering.unlock_level - 1 :]
        bonus = sum(self._modes("quality", best, 0)) + best(levels) + best([0, self.inn.relationships.owner_quality])
        return clamp(self.offering.quality + bonus + more, 0, 100)


class Customer:
    """One kind of guest at their richest and most willing."""

    def __init__(self, inn: Inn, key: str, guest: Guest) -> None:
        self.inn, self.key, self.guest = inn, key, guest
        spread = inn.society.personalities.spread
        self._ends = [
            {it.value: clamp(getattr(guest.personality, it) + by, 0, 100) for it in Axis} for by in (-spread, spread)
        ]
        self._weights = [
            utility.weights_of(inn.guest_balance.utility, inn.society.personalities, it) for it in self._ends
        ]
        brought = max(prices.purse_at(inn.guest_balance, guest.wealth_max, it) for it in VALUE_RANGES["influence"])
        self.purse = brought + sum(it.count * self.deal_price(item, selling=True) for item, it in guest.sells.items())

    def deal_price(self, item_id: str, *, selling: bool) -> int:
        """Gives the price that leaves them the most gold."""
        deal = (self.guest.sells if selling else self.guest.buys)[item_id]
        thrift, affinity = self._ends[1][Axis.THRIFT], FEELING_RANGES["affinity"].lowest
        traded = deal.count - 1 if selling else 0
        return prices.deal_price(self.inn.society.haggling, deal, thrift, affinity, traded, selling=selling)

    def can_spend(self, room: Facility) -> int:
        return self.purse + self.guest.credit_limit_gold * room.allows_credit

    def is_let_in(self, offer: Offer) -> ServiceGate:
        """Gives the first of the gates that also decide whether they come to the inn at all."""
        if not admits(self.guest, offer.room):
            return ServiceGate.ADMISSION
        if offer.risk > self.guest.risk_tolerance:
            return ServiceGate.RISK
        return ServiceGate.QUALITY if offer.quality < self.guest.min_quality else ServiceGate.NONE

    def stopped_by(self, offer: Offer, market: "Market", *, is_rated: bool) -> ServiceGate:
        """A room has no rating until somebody has chosen it."""
        if (gate := self.is_let_in(offer)) is not ServiceGate.NONE:
            return gate
        if offer.price > self.can_spend(offer.room):
            return ServiceGate.PRICE
        if offer.is_for_emergencies:
            return ServiceGate.NONE
        is_worth_it = self.appeal(offer, market, is_rated=is_rated) >= self.inn.guest_balance.exit_threshold
        return ServiceGate.NONE if is_worth_it else ServiceGate.APPEAL

    def appeal(self, offer: Offer, market: "Market | None", *, is_rated: bool = False) -> int:
        """Gives the most that a first visit can be worth. With no market, demand is neutral and nothing is craved.

        The price is left out, since a modifier may take it away.
        """
        guest, offering, balance = self.guest, offer.offering, self.inn.guest_balance
        effects = offering.need_effects.items()
        relief = sum(max(-points * it.need_relief[need] for it in self._weights) for need, points in effects)
        quality = max(offer.quality, (offer.quality + 100) // 2 * is_rated)
        return (
            relief // 100
            + utility.liking(balance.utility, guest, offer.room, offering)
            + balance.utility.wish * bool(utility.wishes_for(guest, offering))
            + utility.quality_utility(quality, guest.quality_sensitivity, balance.utility.quality)
            + max(it.novelty // 100 - it.risk_penalty(offer.risk, guest.risk_tolerance) for it in self._weights)
            + (market.best_mood(offering) if market else 0)
            + balance.utility_jitter
        )


class Market:
    """Every service that can be on offer, and every kind of guest."""

    def __init__(self, inn: Inn) -> None:
        self.inn = inn
        self.offers = {
            key: [Offer(inn, key, room, it) for it in offerings_of(room, inn.items).values()]
            for key, room in inn.rooms.items()
            if room.capacity and key not in inn.dead
        }
        self.customers = [Customer(inn, key, guest) for key, guest in inn.guests.items()]
        self._craved = {tag for it in inn.rooms.values() for tag, points in it.addiction.items() if points > 0}

    def every_offer(self) -> Iterator[Offer]:
        return (it for offers in self.offers.values() for it in offers)

    def best_mood(self, offering: Offering) -> int:
        """Gives the most that demand and craving can add."""
        demand = prices.HIGHEST_DEMAND if offering.tags else prices.NEUTRAL_DEMAND
        craving = 100 * len(self._craved.intersection(offering.tags)) * self.inn.guest_balance.utility.craving
        return utility.demand_utility(demand, self.inn.economy.demand.utility_percent) + craving
