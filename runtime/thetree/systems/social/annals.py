"""The inn's own history, of bounded length."""

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.talk import AnnalEntry


def times_written(sim: Simulation, annal_id: str) -> int:
    return sim.state.talk.annals_written.get(annal_id, 0)


def write(sim: Simulation, annal_id: str, text: Message) -> None:
    """Adds a line. When the annals are full the oldest of the least weight goes, so a long game keeps its beginning."""
    talk = sim.state.talk
    sim.journal.add(talk.annals_written, annal_id, 1)
    sim.naps.announce(annal_id)
    sim.journal.append(talk.annals, AnnalEntry(sim.now, sim.content.annals[annal_id].weight, text))
    while len(talk.annals) > sim.content.society_balance.annals.capacity:
        sim.journal.remove(talk.annals, min(talk.annals, key=lambda it: it.weight))


def highlights(sim: Simulation, until: int) -> list[AnnalEntry]:
    """Lists the weightiest lines up to that minute, in the order in which they were written."""
    entries = [(place, it) for place, it in enumerate(sim.state.talk.annals) if it.minute <= until]
    chosen = sorted(entries, key=lambda it: -it[1].weight)[: sim.content.society_balance.annals.told_at_the_end]
    return [entry for _, entry in sorted(chosen, key=lambda it: it[0])]
