"""What a guest's personality does to the weights by which they choose."""

from thetree.engine.simulation import Simulation
from thetree.systems.records import personality
from treeschema.utility import GuestWeights, weights_of


class Preferences(dict[str, GuestWeights]):
    """A cache of each guest's own weights."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._sim = sim

    def __missing__(self, guest_id: str) -> GuestWeights:
        content, levels = self._sim.content, personality.of(self._sim, guest_id)
        personality.forget_the_departed(self._sim, self)
        weights = self[guest_id] = weights_of(
            content.guest_balance.utility, content.society_balance.personalities, levels
        )
        return weights
