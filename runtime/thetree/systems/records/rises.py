"""The expectations and costs that grow with the days and the rank."""

from thetree.engine.simulation import Simulation
from treeschema.kinds.balance.economy import Rise


def level(sim: Simulation, name: str) -> int:
    """Gives today's figure for one of `balance.economy`'s `rises`."""
    rise: Rise = getattr(sim.content.economy_balance.rises, name)
    return rise.at(sim.business_day, sim.state.standing.rank)
