"""What a guest's personality does to the weights by which they choose."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.systems.records import personality
from treeschema.scalars import Axis, Need

_NEEDS = tuple(Need)


class GuestWeights(Struct, frozen=True, gc=False):
    """The weights of `balance.guest`'s `utility`, in hundredths."""

    need_relief: dict[str, int]
    novelty: int
    group_fit: int
    price_burden: int
    wait_minutes: int
    risk: int


class Preferences(dict[str, GuestWeights]):
    """A cache of each guest's own weights."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._sim = sim

    def __missing__(self, guest_id: str) -> GuestWeights:
        balance, weights = self._sim.content.society_balance.personalities, self._sim.content.guest_balance.utility
        sway = {
            axis: personality.swayed(balance.sway_percent, level)
            for axis, level in personality.of(self._sim, guest_id).items()
        }
        personality.forget_the_departed(self._sim, self)
        own_weights = self[guest_id] = GuestWeights(
            {need: weights.need_relief * (100 + sway.get(balance.need_axes.get(need, ""), 0)) for need in _NEEDS},
            novelty=weights.novelty * (100 + sway[Axis.CURIOSITY]),
            group_fit=weights.group_fit * (100 + sway[Axis.SOCIABILITY]),
            price_burden=weights.price_burden * (100 + sway[Axis.THRIFT]),
            wait_minutes=weights.wait_minutes * (100 - sway[Axis.KINDNESS]),
            risk=weights.risk * (100 - sway[Axis.BOLDNESS]),
        )
        return own_weights
