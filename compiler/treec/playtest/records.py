"""What is noted of a game as it is played."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from thetree.game import Game
from thetree.projections import probes
from treec.analysis.effects import Levers, affordable
from treec.analysis.predicates import Extremes, Predicate, PredicateGroup, needs_of, widen
from treeschema.conditions import AllOf, Condition, TimeInWindow
from treeschema.scalars import MINUTES_PER_DAY

ChoiceKey = tuple[str, str]
"""An event, and the name of one of its choices."""


def day_of(minute: int) -> int:
    return minute // MINUTES_PER_DAY + 1


def all_at_once(event_id: str) -> str:
    """The subject under which an event's conditions are read as one."""
    return f"all {event_id}"


def needs_of_choice(levers: Levers, event_id: str, name: str) -> PredicateGroup:
    choice = levers.content.events[event_id].choices[name]
    return needs_of((*choice.conditions, *affordable(choice.cost)), levers.cast(event_id))


@dataclass
class Coverage:
    """What one game, or several, showed of the story."""

    games: int = 1
    starts: Counter[str] = field(default_factory=Counter)
    taken: Counter[ChoiceKey] = field(default_factory=Counter)
    extremes: Extremes = field(default_factory=dict)
    extremes_when_open: dict[str, Extremes] = field(default_factory=dict)
    """By event, of what its choices need."""
    offered: Counter[ChoiceKey] = field(default_factory=Counter)
    greyed_out: dict[ChoiceKey, str] = field(default_factory=dict)
    """With the reason that the player was first given."""

    def add(self, other: Self) -> None:
        self.games += other.games
        self.starts += other.starts
        self.taken += other.taken
        self.offered += other.offered
        self.greyed_out = other.greyed_out | self.greyed_out
        widen(self.extremes, other.extremes.items())
        for event_id, extremes in other.extremes_when_open.items():
            widen(self.extremes_when_open.setdefault(event_id, {}), extremes.items())


class Gauges:
    """Reads what some needs are about. The time of day is left out, since every hour comes."""

    def __init__(self, needs: Iterable[Predicate]) -> None:
        self._tests: dict[str, Condition] = {
            need.subject: need.condition for need in needs if not isinstance(need.condition, TimeInWindow)
        }

    @classmethod
    def for_events(cls, levers: Levers, event_ids: Iterable[str]) -> Self:
        events = {key: levers.content.events[key] for key in event_ids}
        gauges = cls(need for key in events for need in levers.to_start(key).leaves())
        gauges._tests |= {all_at_once(key): AllOf(all=it.conditions) for key, it in events.items() if it.conditions}
        return gauges

    def read(self, game: Game) -> dict[str, int]:
        readings = zip(self._tests, game.project(probes.readings, self._tests.values()), strict=True)
        return {subject: int(reading) for subject, reading in readings if reading is not None}

    def note(self, game: Game, extremes: Extremes) -> None:
        widen(extremes, ((subject, (reading, reading)) for subject, reading in self.read(game).items()))
