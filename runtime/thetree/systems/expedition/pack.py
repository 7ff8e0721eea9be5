"""The owner's slots. A change is worked out on a copy, so it happens whole or not at all."""

from collections.abc import Mapping

from thetree.engine.simulation import Simulation
from thetree.state.expedition import GearStack

Slots = list[GearStack | None]


def counts(sim: Simulation) -> dict[str, int]:
    held: dict[str, int] = {}
    for stack in filter(None, sim.state.expeditions.slots):
        held[stack.gear_id] = held.get(stack.gear_id, 0) + stack.count
    return held


def fit_to(sim: Simulation, size: int) -> None:
    """Grows the pack to so many slots. It never shrinks, so nothing is lost on an island that allows fewer."""
    state = sim.journal.edit(sim.state.expeditions)
    state.slots = [*state.slots, *[None] * (size - len(state.slots))]


def after(sim: Simulation, changes: Mapping[str, int]) -> Slots | None:
    """Gives the slots after these changes, or None if there are too few to take away, or there is no room."""
    slots = [*sim.state.expeditions.slots]
    for gear_id, count in sorted(changes.items(), key=lambda change: change[1] > 0):
        left = (
            _take(slots, gear_id, -count) if count < 0 else _add(slots, gear_id, count, sim.content.gear[gear_id].stack)
        )
        if left:
            return None
    return slots


def change(sim: Simulation, changes: Mapping[str, int]) -> bool:
    if (slots := after(sim, changes)) is not None:
        sim.journal.edit(sim.state.expeditions).slots = slots
    return slots is not None


def use_one_in_hand(sim: Simulation) -> None:
    state = sim.journal.edit(sim.state.expeditions)
    state.slots = [*state.slots]
    if held := state.slots[state.in_hand]:
        state.slots[state.in_hand] = _stack(held.gear_id, held.count - 1)


def move(sim: Simulation, start: int, end: int | None) -> None:
    state = sim.journal.edit(sim.state.expeditions)
    slots = state.slots = [*state.slots]
    moved, met = slots[start], None if end is None else slots[end]
    if moved and met and start != end and moved.gear_id == met.gear_id:
        count = max(0, min(moved.count, sim.content.gear[met.gear_id].stack - met.count))
        arrived, left = met.count + count, moved.count - count
        moved, met = _stack(met.gear_id, arrived), _stack(met.gear_id, left)
    slots[start] = met
    if end is not None:
        slots[end] = moved


def losses(sim: Simulation, percent: int) -> dict[str, int]:
    """Gives that share of each kind of gear, rounded down, so that a single tool is kept."""
    return {gear_id: count * percent // 100 for gear_id, count in counts(sim).items()}


def lose(sim: Simulation, percent: int) -> None:
    change(sim, {gear_id: -count for gear_id, count in losses(sim, percent).items()})


def _stack(gear_id: str, count: int) -> GearStack | None:
    return GearStack(gear_id, count) if count else None


def _take(slots: Slots, gear_id: str, count: int) -> int:
    """Takes gear from the back, so that the hotbar keeps its own longest. Returns how many were lacking."""
    for index in reversed(range(len(slots))):
        if (stack := slots[index]) and stack.gear_id == gear_id:
            taken = min(count, stack.count)
            slots[index], count = _stack(gear_id, stack.count - taken), count - taken
    return count


def _add(slots: Slots, gear_id: str, count: int, most: int) -> int:
    """Adds gear to stacks of the same, and then to empty slots. Returns how many did not fit."""
    alike = [index for index, stack in enumerate(slots) if stack and stack.gear_id == gear_id]
    for index in (*alike, *(index for index, stack in enumerate(slots) if stack is None)):
        stack = slots[index]
        held = stack.count if stack else 0
        added = max(0, min(count, most - held))
        slots[index], count = _stack(gear_id, held + added), count - added
    return count
