"""What the parts of a service are worth to a guest. The compiler and the game both go by these."""

from collections.abc import Mapping

from msgspec import Struct

from treeschema.kinds.balance.guest import UtilityWeights
from treeschema.kinds.balance.society import PersonalityRules
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.kinds.personality import swayed
from treeschema.prices import NEUTRAL_DEMAND
from treeschema.scalars import Axis, Need
from treeschema.services import Offering

_NEEDS = tuple(Need)


class GuestWeights(Struct, frozen=True, gc=False):
    """The weights of `balance.guest`'s `utility`, in hundredths."""

    need_relief: dict[str, int]
    novelty: int
    group_fit: int
    price_burden: int
    wait_minutes: int
    risk: int

    def price_penalty(self, price: int, purse: int) -> int:
        percent_of_purse = price * 100 // purse if price < purse else 100 if price else 0
        return percent_of_purse * self.price_burden // 100

    def risk_penalty(self, risk: int, tolerance: int) -> int:
        return risk * (100 - tolerance) * self.risk // 10_000


def weights_of(weights: UtilityWeights, rules: PersonalityRules, levels: Mapping[str, int]) -> GuestWeights:
    """Gives the weights of a guest with that level on each axis of personality."""
    sway = {axis: swayed(rules.sway_percent, level) for axis, level in levels.items()}
    return GuestWeights(
        {str(need): weights.need_relief * (100 + sway.get(rules.need_axes.get(need, ""), 0)) for need in _NEEDS},
        novelty=weights.novelty * (100 + sway[Axis.CURIOSITY]),
        group_fit=weights.group_fit * (100 + sway[Axis.SOCIABILITY]),
        price_burden=weights.price_burden * (100 + sway[Axis.THRIFT]),
        wait_minutes=weights.wait_minutes * (100 - sway[Axis.KINDNESS]),
        risk=weights.risk * (100 - sway[Axis.BOLDNESS]),
    )


def liking(weights: UtilityWeights, tastes: Guest, definition: Facility, offering: Offering) -> int:
    """Gives a guest's preferences, less their scruples."""
    preference = sum(tastes.preference_weights.get(tag, 0) for tag in offering.tags)
    return preference * weights.preference - definition.illicit * tastes.legal_sensitivity * weights.illegality


def wishes_for(tastes: Guest, offering: Offering) -> tuple[str, ...]:
    """Names the wishes that draw a guest to a service. They go by its usual price, and hope for the quality."""
    return tuple(
        name
        for name, wish in tastes.wishes.items()
        if wish.tag in offering.tags and (wish.max_price is None or offering.price <= wish.max_price)
    )


def quality_utility(quality: int, sensitivity: int, weight: int) -> int:
    return quality * sensitivity // 100 * weight


def demand_utility(demand: int, percent: int) -> int:
    return (demand - NEUTRAL_DEMAND) * percent // 100
