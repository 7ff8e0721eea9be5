"""What named characters remember, and the mood that it leaves them in."""

from thetree.engine.arithmetic import divide_towards_zero, faded
from thetree.engine.simulation import Simulation
from thetree.state.staff import OWNER_ID
from thetree.state.talk import Memory, MemoryKind
from thetree.systems.social import bonds

_INTERACTIONS = (MemoryKind.CHAT, MemoryKind.DIALOGUE)


def of(sim: Simulation, person_id: str) -> list[Memory]:
    return sim.state.talk.memories.get(person_id, [])


def record(sim: Simulation, person_id: str, memory: Memory) -> None:
    """Adds a memory. When full, it forgets things only seen, down to their quota, before any dealing with a person."""
    if person_id not in sim.content.characters:
        return
    balance, kept = sim.content.society_balance.memories, [*of(sim, person_id), memory]
    while len(kept) > balance.capacity:
        del kept[_least_missed([it.kind for it in kept], balance.kept_sights)]
    sim.journal.put(sim.state.talk.memories, person_id, kept)
    sim.naps.announce(person_id)


def _least_missed(kinds: list[MemoryKind], kept_sights: int) -> int:
    if len(kinds) - sum(map(kinds.count, _INTERACTIONS)) > kept_sights:
        return next(index for index, kind in enumerate(kinds) if kind not in _INTERACTIONS)
    # Of dealings, a chat in passing goes before a word with the owner.
    return kinds.index(MemoryKind.CHAT) if MemoryKind.CHAT in kinds[:-1] else 0


def mood(sim: Simulation, person_id: str, towards: str = OWNER_ID) -> int:
    return _rounded(sum(_hundredths(sim, person_id, towards, sim.now)))


def mood_holds(sim: Simulation, person_id: str, minute: int) -> bool:
    """Says whether fading alone is sure to leave the mood towards the owner as it is, up to that minute."""
    now, then = (_hundredths(sim, person_id, OWNER_ID, at) for at in (sim.now, minute))
    return _rounded(sum(map(min, now, then))) == _rounded(sum(map(max, now, then)))


def _hundredths(sim: Simulation, person_id: str, towards: str, minute: int) -> list[int]:
    half_life = sim.content.society_balance.memories.half_life_minutes
    return [faded(it.mood * 100, minute - it.minute, half_life) for it in of(sim, person_id) if it.other_id == towards]


def _rounded(hundredths: int) -> int:
    # To the nearest, or a slight of 3 would be one of 2 within the minute.
    return divide_towards_zero(hundredths + (50 if hundredths > 0 else -50), 100)


def regard(sim: Simulation, person_id: str, towards: str = OWNER_ID) -> int:
    """Gives the sum of affinity, which lasts, and mood, which fades."""
    return bonds.feeling(sim, person_id, "affinity", towards) + mood(sim, person_id, towards)


def recalls(sim: Simulation, person_id: str, intent: str) -> bool:
    return intent in [it.intent for it in of(sim, person_id)]
