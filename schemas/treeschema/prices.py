"""What moves prices and purses. The compiler and the game both go by these."""

from treeschema.kinds.balance import EconomyBalance, GuestBalance
from treeschema.kinds.balance.society import Haggling
from treeschema.kinds.guest import Deal
from treeschema.kinds.personality import swayed
from treeschema.rounding import clamp, divide_towards_zero, scale

NEUTRAL_DEMAND = 100
HIGHEST_DEMAND = 200


def percent_for_demand(economy: EconomyBalance, demand: int) -> int:
    return 100 + divide_towards_zero((demand - NEUTRAL_DEMAND) * economy.demand.price_percent, 100)


def percent_for_quality(economy: EconomyBalance, points_gained: int) -> int:
    return max(0, 100 + divide_towards_zero(points_gained * economy.quality_price_percent, 100))


def purse_at(balance: GuestBalance, wealth: int, influence: int) -> int:
    """Gives the gold that a guest brings to an inn of that Influence."""
    return scale(wealth, [100 + (balance.arrivals.wealth_percent_at_full_influence - 100) * influence // 100])


def deal_price(balance: Haggling, deal: Deal, thrift: int, affinity: int, traded: int, *, selling: bool) -> int:
    """Gives a merchant's price for one more, when so many have been traded already."""
    margin = swayed(balance.thrift_percent, thrift) - divide_towards_zero(balance.dislike_percent * affinity, 100)
    margin += balance.scarcity_percent * traded // deal.count
    price = scale(deal.price, [100 + margin if selling else 100 - margin])
    return clamp(price, balance.lowest_price, balance.highest_price)
