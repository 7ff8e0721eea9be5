"""The expectations and costs that grow with the days and the rank."""

from thetree.engine.simulation import Simulation
from treeschema.kinds.balance.economy import Rise, Rises

NAMES = tuple(Rises.model_fields)


def level(sim: Simulation, name: str) -> int:
    """Gives today's figure for one of `balance.economy`'s `rises`."""
    return level_at(sim, name, sim.business_day, sim.state.standing.rank)


def level_at(sim: Simulation, name: str, day: int, rank: int) -> int:
    rise: Rise = getattr(sim.content.economy_balance.rises, name)
    return rise.at(day, rank)
