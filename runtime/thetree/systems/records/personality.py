"""What each person is like. It follows from the seed, their ID and their kind, so a save need not hold it."""

from typing import Any

from thetree.engine.arithmetic import clamp
from thetree.engine.randomness import Stream, random_bits
from thetree.engine.simulation import Simulation
from thetree.state.story import Actor
from treeschema.kinds.personality import Personality
from treeschema.scalars import Axis

AXES = tuple(axis.value for axis in Axis)
_ANYONE = Personality()
_MOST_DEPARTED = 500


class Personalities(dict[str, dict[str, int]]):
    """A cache of each person's level on each axis."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._sim = sim

    def __missing__(self, person_id: str) -> dict[str, int]:
        state, content = self._sim.state, self._sim.content
        if character := content.characters.get(person_id):
            return self.setdefault(person_id, dict(character.personality))
        person = state.guests.get(person_id) or _remembered(self._sim, person_id)
        kind, spread = (
            content.guests.get(person.definition_id) if person else None,
            content.society_balance.personalities.spread,
        )
        means = kind.personality if kind else _ANYONE
        bits, axes = random_bits(state.seed, Stream.PERSONALITY, person_id, 0), {}
        for axis in AXES:
            bits, roll = divmod(bits, 2 * spread + 1)
            axes[axis] = clamp(getattr(means, axis) + roll - spread, 0, 100)
        forget_the_departed(self._sim, self)
        self[person_id] = axes
        return axes


def forget_the_departed(sim: Simulation, by_person: dict[str, Any]) -> None:
    """Drops those who have left from a cache, many at a time."""
    guests, staff = sim.state.guests, sim.state.workforce.staff
    if len(by_person) > _MOST_DEPARTED + len(guests) + len(staff):
        for key in by_person.keys() - guests.keys() - staff.keys():
            del by_person[key]


def of(sim: Simulation, person_id: str) -> dict[str, int]:
    """Gives someone's personality. One who has left and is not remembered is middling, even if still in the cache."""
    state = sim.state
    known = person_id in state.guests or person_id in state.workforce.staff or person_id in sim.content.characters
    return sim.cached(Personalities)[person_id] if known or _remembered(sim, person_id) else dict(_ANYONE)


def _remembered(sim: Simulation, person_id: str) -> Actor | None:
    return next((it for it in sim.state.story.persons.values() if it.id == person_id), None)
