"""What research has made possible."""

from collections.abc import Iterable

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message


def lacking_research(sim: Simulation, research_ids: Iterable[str | None]) -> Refusal | None:
    for research_id in research_ids:
        if research_id and research_id not in sim.state.progress.researched:
            name = Message(sim.content.research[research_id].display_name)
            return Refusal(ResultCode.NOT_UNLOCKED, sim.phrase("reason.researched", name=name), research_id)
    return None
