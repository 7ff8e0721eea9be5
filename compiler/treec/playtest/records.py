"""What is noted of a game as it is played."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from thetree.game import Game
from thetree.harness import Probe
from thetree.projections import probes
from thetree.projections.missed_events import MissReason
from thetree.projections.transcript import ReadingMark, read_on
from treec.analysis.effects import EffectIndex
from treec.analysis.flow import Flow
from treec.analysis.predicates import Extremes, widen
from treec.playtest.targets import ChoiceKey, LineKey, Target, lines_of
from treeschema.actions import every_action
from treeschema.bundle import Bundle
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter
from treeschema.terms import Term
from treeschema.variables import ClockVar, Variable


def day_of(minute: int) -> int:
    return minute // MINUTES_PER_DAY + 1


class Miss(NamedTuple):
    """An occasion on which an event did not start."""

    event: str
    when: str
    """One of `trigger`, `minute` (a look at an `anytime` event), `turn`, `expiry` and `end`."""
    reason: MissReason
    subject: str = ""


@dataclass
class Coverage:
    """What one game, or several, showed of the story."""

    games: int = 1
    last_day: int = 1
    filters: Counter[ContentFilter] = field(default_factory=Counter)
    starts: Counter[str] = field(default_factory=Counter)
    taken: Counter[ChoiceKey] = field(default_factory=Counter)
    shown: Counter[LineKey] = field(default_factory=Counter)
    watched: Counter[str] = field(default_factory=Counter)
    """The games in which each event's `misses` and `extremes` were noted."""
    misses: Counter[Miss] = field(default_factory=Counter)
    undone: Counter[str] = field(default_factory=Counter)
    """How often each event's actions failed."""
    extremes: Extremes = field(default_factory=dict)
    """The extremes, over every minute, of what the watched events need."""
    extremes_when_missed: dict[tuple[str, str], Extremes] = field(default_factory=dict)
    """The extremes, by event and occasion, of the conditions that failed it."""
    extremes_when_open: dict[str, Extremes] = field(default_factory=dict)
    """The extremes, by event, of what its choices and lines need."""
    offered: Counter[ChoiceKey] = field(default_factory=Counter)
    closed: Counter[ChoiceKey] = field(default_factory=Counter)
    """How often the script came to a choice that could not be taken."""
    dead_ends: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """How often an event came to choices that were all closed, by whether they were its own or a script's."""
    greyed_out: dict[ChoiceKey, str] = field(default_factory=dict)
    """The reason that the player was first given for each greyed choice."""

    def times(self, target: Target) -> int:
        if target.line:
            return self.shown[target.line]
        return self.taken[target.event, target.name] if target.name else self.starts[target.event]

    def add(self, other: Self) -> None:
        self.games += other.games
        self.last_day = max(self.last_day, other.last_day)
        for name, counter in vars(other).items():
            if isinstance(counter, Counter):
                getattr(self, name).update(+counter)
        self.greyed_out = other.greyed_out | self.greyed_out
        widen(self.extremes, other.extremes.items())
        for event_id, extremes in other.extremes_when_open.items():
            widen(self.extremes_when_open.setdefault(event_id, {}), extremes.items())
        for occasion, extremes in other.extremes_when_missed.items():
            widen(self.extremes_when_missed.setdefault(occasion, {}), extremes.items())


def lines_since(game: Game, mark: ReadingMark) -> tuple[list[tuple[LineKey, str]], ReadingMark]:
    """Returns each line and branch that has been shown since a bookmark, with its words, and a new bookmark."""
    shown, mark = game.project(read_on, mark)
    return [(LineKey(it.event_id, it.text_key, at), it.words) for it in shown for at in (None, *it.branches)], mark


class Gauges:
    """Reads the variables of some terms. The time of day is left out unless it is asked for, since every hour comes."""

    def __init__(self, terms: Iterable[Term], *, with_clock: bool = False) -> None:
        tested = {it.variable for term in terms for it in term.predicates()}
        self._variables = {*tested, *(it for variable in tested for it in variable.inputs)}
        self._variables -= set() if with_clock else {ClockVar()}
        self._restless = [it for it in self._variables if not probes.is_announced(it)]
        self._is_new = True

    def read(self, game: Game) -> dict[Variable, int]:
        return game.project(probes.readings, self._variables)

    def note(self, game: Game | Probe, extremes: Extremes, *, with_roles: bool = False) -> None:
        readings = game.project(probes.readings, self._variables, with_roles=with_roles)
        widen(extremes, ((variable, (reading, reading)) for variable, reading in readings.items()))

    def follow(self, probe: Probe, extremes: Extremes) -> None:
        """Notes them cheaply, if it is called in every minute before the story looks at its events."""
        is_due = self._is_new or probe.minute % 60 == 0 or probe.project(probes.has_news)
        variables, self._is_new = self._variables if is_due else self._restless, False
        for variable, reading in probe.project(probes.readings, variables, with_roles=False).items():
            known = extremes.get(variable)
            if known is None or not known[0] <= reading <= known[1]:
                widen(extremes, [(variable, (reading, reading))])


def inner_gauges(effects: EffectIndex, bundle: Bundle, event_id: str) -> Gauges:
    """Returns the gauges of what an event's choices and lines need."""
    event = effects.content.events[event_id]
    terms = [it.guard for it in Flow(event).edges if it.guard]
    terms += [it for line in lines_of(bundle, event_id).values() for it in line.needs]
    terms += [effects.to_choose(event_id, key, with_items=True) for key in event.program.entries]
    lists = (event.automatic_actions, *(it for _, it in event.program.action_lists()))
    terms += [guard for each in lists for it in every_action(each) for _, _, guard in it.nested() if guard]
    return Gauges(it.cast(effects.cast(event_id)) for it in terms)
