"""What is noted of a game as it is played."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from thetree.game import Game
from thetree.projections import probes
from thetree.projections.transcript import Bookmark, read_on
from treec.analysis.effects import EffectIndex
from treec.analysis.flow import Flow
from treec.analysis.predicates import Extremes, widen
from treec.playtest.targets import ChoiceKey, LineKey, Target, lines_of
from treeschema.bundle import Bundle
from treeschema.conditions import all_of
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.terms import Term
from treeschema.variables import ClockVar, Variable


def day_of(minute: int) -> int:
    return minute // MINUTES_PER_DAY + 1


@dataclass
class Coverage:
    """What one game, or several, showed of the story."""

    games: int = 1
    starts: Counter[str] = field(default_factory=Counter)
    taken: Counter[ChoiceKey] = field(default_factory=Counter)
    shown: Counter[LineKey] = field(default_factory=Counter)
    extremes: Extremes = field(default_factory=dict)
    held_at_once: dict[str, bool] = field(default_factory=dict)
    """Whether all of an event's conditions were ever seen to hold together."""
    extremes_when_open: dict[str, Extremes] = field(default_factory=dict)
    """The extremes, by event, of what its choices and lines need."""
    offered: Counter[ChoiceKey] = field(default_factory=Counter)
    greyed_out: dict[ChoiceKey, str] = field(default_factory=dict)
    """The reason that the player was first given for each greyed choice."""

    def times(self, target: Target) -> int:
        if target.line:
            return self.shown[target.line]
        return self.taken[target.event, target.name] if target.name else self.starts[target.event]

    def add(self, other: Self) -> None:
        self.games += other.games
        self.starts += other.starts
        self.taken += other.taken
        self.shown += other.shown
        self.offered += other.offered
        self.greyed_out = other.greyed_out | self.greyed_out
        self.held_at_once |= {
            key: held or self.held_at_once.get(key, False) for key, held in other.held_at_once.items()
        }
        widen(self.extremes, other.extremes.items())
        for event_id, extremes in other.extremes_when_open.items():
            widen(self.extremes_when_open.setdefault(event_id, {}), extremes.items())


def lines_since(game: Game, mark: Bookmark) -> tuple[list[tuple[LineKey, str]], Bookmark]:
    """Returns each line and branch that has been shown since a bookmark, with its words, and a new bookmark."""
    shown, mark = game.project(read_on, mark)
    return [(LineKey(it.event_id, it.text_key, at), it.words) for it in shown for at in (None, *it.branches)], mark


class Gauges:
    """Reads the variables of some terms. The time of day is left out, since every hour comes."""

    def __init__(self, terms: Iterable[Term]) -> None:
        tested = {it.variable for term in terms for it in term.predicates()}
        self._variables = {*tested, *(it for variable in tested for it in variable.inputs)} - {ClockVar()}

    def read(self, game: Game) -> dict[Variable, int]:
        return game.project(probes.readings, self._variables)

    def note(self, game: Game, extremes: Extremes) -> None:
        widen(extremes, ((variable, (reading, reading)) for variable, reading in self.read(game).items()))


def inner_gauges(effects: EffectIndex, bundle: Bundle, event_id: str) -> Gauges:
    """Returns the gauges of what an event's choices and lines need."""
    event = effects.content.events[event_id]
    terms = [it.guard for it in Flow(event).edges if it.guard]
    terms += [it for line in lines_of(bundle, event_id).values() for it in line.needs]
    terms += [effects.to_choose(event_id, key) for key in event.program.entries]
    return Gauges(it.cast(effects.cast(event_id)) for it in terms)


class EventGauges:
    """Notes how near some events come to starting."""

    def __init__(self, effects: EffectIndex, event_ids: Iterable[str]) -> None:
        self._terms = {key: all_of(effects.content.events[key].conditions) for key in event_ids}
        self._gauges = Gauges(map(effects.to_start, self._terms))

    def note(self, game: Game, coverage: Coverage) -> None:
        self._gauges.note(game, coverage.extremes)
        for key, term in self._terms.items():
            if not coverage.held_at_once.get(key) and (held := game.project(probes.holds, term)) is not None:
                coverage.held_at_once[key] = held
