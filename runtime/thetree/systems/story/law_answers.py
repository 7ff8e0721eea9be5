"""A response to the law as the player meets it: its price and odds now, and what is told of it."""

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.systems.law import responses
from thetree.systems.story import readers
from treeschema.kinds.law import Response


def price_of(sim: Simulation, response: Response) -> dict[str, int]:
    names = ("action_points", "gold", "influence", "reputation")
    return {name: readers.number(sim, getattr(response, name)) for name in names}


def odds_of(sim: Simulation, response: Response) -> int:
    return readers.number(sim, response.success_percent)


def untimely(sim: Simulation, response_id: str) -> Refusal | None:
    if (occasion := responses.occasion_for(sim, sim.content.responses[response_id])) is None:
        return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.not_the_moment"))
    if response_id in occasion.responses:
        return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.tried_already"))
    return None
