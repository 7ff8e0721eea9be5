"""What a raid is likely to cost: its rounds, played through with no luck and with those who should be on guard."""

from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.state.authority import Raid
from thetree.systems.law import raids
from thetree.systems.place import paths
from thetree.systems.records import ledger
from treeschema.kinds.law import Objective


def strength(sim: Simulation, raid: Raid) -> int:
    return raids.strongest(sim, raid, raid.wave + raid.retreating)


def defense(sim: Simulation, raid: Raid) -> int:
    return max(0, sum(raids.defense_parts(sim, raid, raids.expected_guards(sim, raid)).values()))


def loss(sim: Simulation, raid: Raid) -> int:
    """Gives the gold that is still to be lost. The goods or the room that they came for are not counted."""
    rounds = _rounds_of_looting(sim, raid)
    lost, carried = raids.levy_of(sim, raid) if rounds and not raid.looted else 0, 0
    cash = max(0, ledger.cash(sim) - lost)
    for _ in range(rounds if raids.target_of(sim, raid)[0] is Objective.GOLD else 0):
        if not (gold := raids.plunder(sim, raid, cash - carried, raid.gold_carried + carried)):
            break
        carried += gold
    return lost + carried


def _rounds_of_looting(sim: Simulation, raid: Raid) -> int:
    balance, definition = sim.content.authority_balance.defense, sim.content.raids[raid.definition_id]
    guards, door, looting = raids.expected_guards(sim, raid), raids.door_of(sim, raid), 0
    health = [it.health for it in guards]
    for number in range(raid.wave + raid.retreating, len(definition.waves)):
        full, fighting = raids.strength_of(raid, definition.waves[number]), number == raid.wave and raid.raider_ids
        left = raid.strength if fighting else full
        minutes = raid.until - sim.now if fighting else definition.max_duration_minutes - _walk_minutes(sim, raid)
        wave = replace(raid, wave=number)
        hits = [
            max(0, sum(raids.defense_parts(sim, wave, guards[:count]).values())) * balance.hit_percent // 100
            for count in range(len(health) + 1)
        ]
        for rounds_left in range(minutes // balance.round_minutes, 0, -1):
            left -= hits[len(health)]
            if 100 * left <= full * definition.retreat_threshold:
                break
            harm = max(1, left * balance.harm_percent // 100)
            if health:
                health[-1] -= harm
                health = [it for it in health if it > 0]
            elif door > 0:
                door -= harm
            elif hits[0]:
                looting += 1
            else:
                # Nothing wears them down any more, however long they stay.
                looting += rounds_left
                break
    return looting


def _walk_minutes(sim: Simulation, raid: Raid) -> int:
    room = raids.target_of(sim, raid)[1]
    cost = paths.nearest_cost(paths.from_entrance(sim, staff=True), room.doors) if room else 0
    return (cost or 0) // sim.content.construction_balance.walking.cost_per_minute
