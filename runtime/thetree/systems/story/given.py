"""Sets a new game up as a pack test asks."""

from thetree.engine.simulation import Simulation
from thetree.systems.inn import progression
from thetree.systems.place import changes
from thetree.systems.records import accounts, ledger, standing
from thetree.systems.story import readers, values
from treeschema.kinds.pack_test import Given


def arrange(given: Given, sim: Simulation) -> None:
    for name in ("materials", "reputation", "faith", "influence", "heat", "suspicion"):
        if (wanted := getattr(given, name)) is not None:
            values.add(sim, name, wanted - values.game_value(sim, name))
    if given.gold is not None:
        gained, ends = given.gold - ledger.cash(sim), (accounts.SYSTEM_SOURCE, accounts.PLAYER_CASH)
        source, destination = ends if gained > 0 else ends[::-1]
        ledger.post(sim, accounts.TRANSFER, ledger.Posting(source, destination, abs(gained)))
    while sim.state.standing.rank < (given.rank or 0):
        sim.state.standing.rank += 1
        progression.note_rank(sim)
    for flag in given.flags:
        standing.set_flag(sim, flag, on=True)
    for name, number in given.counters.items():
        standing.set_counter(sim, name, number)
    for event_id in given.happened:
        sim.state.story.happened[event_id] = sim.state.story.last_started[event_id] = 0
    for name, character_id in given.remembered.items():
        sim.state.story.persons[name] = readers.actor_named(sim, character_id, {})
    changes.settle_everything(sim)
