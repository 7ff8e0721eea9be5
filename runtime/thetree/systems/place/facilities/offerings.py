"""Each facility definition's services."""

from thetree.engine.simulation import Simulation
from treeschema.services import Offering, offerings_of


def offerings(sim: Simulation) -> dict[str, dict[str, Offering]]:
    """Builds the cache of each definition's services, the default one first."""
    return {key: offerings_of(definition, sim.content.items) for key, definition in sim.content.facilities.items()}


def offering(sim: Simulation, definition_id: str, service: str) -> Offering:
    return sim.cached(offerings)[definition_id][service]
