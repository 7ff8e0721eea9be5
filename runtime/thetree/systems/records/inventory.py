"""The inn's stock of goods."""

from collections.abc import Mapping

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message


def available(sim: Simulation, item_id: str) -> int:
    return sim.state.stock.get(item_id, 0)


def shortage(sim: Simulation, wanted: Mapping[str, int]) -> Refusal | None:
    for item_id, count in wanted.items():
        if (held := available(sim, item_id)) < count:
            name = Message(sim.content.items[item_id].display_name)
            reason = Message(sim.phrases.reason.gte, {"name": name, "bound": count, "actual": held})
            return Refusal(ResultCode.INSUFFICIENT_RESOURCE, reason, item_id)
    return None


def give(sim: Simulation, item_id: str, count: int) -> None:
    sim.journal.add(sim.state.stock, item_id, count)


def take(sim: Simulation, wanted: Mapping[str, int]) -> None:
    if refusal := shortage(sim, wanted):
        raise RefusedError(refusal)
    for item_id, count in wanted.items():
        sim.journal.add(sim.state.stock, item_id, -count)
