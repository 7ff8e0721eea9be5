"""How far a game is from starting an event: the cheapest way there, were no step to undo another."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from thetree.game import Game
from thetree.projections import probes
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.predicates import is_number
from treec.playtest.records import Gauges
from treeschema.kinds.progress import Starter
from treeschema.terms import Junction, Predicate, Term
from treeschema.triggers import Timing, trigger_filter
from treeschema.variables import DueVar, MovedBy, QuestActiveVar, ValueVar, Variable

_PER_USE = 0.25
_WINDFALLS_TO_A_GOAL = 8
_LEAST_SCALE = {"gold": 4000}
"""So that the price of a choice does not draw in every event that gives a few coins."""
_WHOLE_GAP = 4
"""What a number that is nowhere near counts for, where an event that has yet to start counts for 1."""


@dataclass(frozen=True)
class Estimate:
    cost: float
    effects: frozenset[Effect] = frozenset()

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.cost + other.cost, self.effects | other.effects)


HERE, _BY_CHANCE, NO_WAY = Estimate(0), Estimate(20), Estimate(inf)


def _cheapest(ways: Iterable[Estimate]) -> Estimate:
    return min(ways, key=lambda way: way.cost, default=NO_WAY)


def _is_worth_planning_for(effect: Effect, test: Predicate) -> bool:
    """The inn's own values move all day. Short of a windfall, only a choice's immediate effect on them is weighed."""
    if not isinstance(test.variable, ValueVar):
        return True
    scale = max(_LEAST_SCALE.get(test.variable.name, 0), *(abs(bound) for _, bound in test.bounds))
    return _WINDFALLS_TO_A_GOAL * abs(effect.amount) >= scale


class Heuristic:
    def __init__(self, effects: EffectIndex, goal: str) -> None:
        self.effects, self.goal = effects, goal
        self.to_start: dict[str, Junction] = {}
        """The conditions of the goal and of all that may lead to it, nearest first."""
        self.openers: dict[str, list[Effect]] = {}
        self.effects_in: dict[str, list[Effect]] = {goal: []}
        self.guards: dict[Effect, Junction] = {}
        needs = self._survey()
        self._gauges = Gauges(needs)
        variables = {*(it.variable for it in needs), *map(DueVar, self.to_start)}
        self.deciding = {it.source for variable in variables for it in effects.on(variable) if it.choice}
        self.deciding.update(it.source for it in self.guards if it.choice)
        """The events whose choices can make a difference."""

    def _survey(self) -> list[Predicate]:
        effects, waiting, needs = self.effects, [self.goal], list[Predicate]()
        for source in waiting:
            self.to_start[source], self.openers[source] = effects.to_start(source), self._openers(source)
            found, unread = [*self.openers[source]], [*self.to_start[source].predicates()]
            while found or unread:
                if unread:
                    needs.append(test := unread.pop())
                    found += [it for it in effects.on(test.variable) if _is_worth_planning_for(it, test)]
                elif (effect := found.pop()) not in self.guards:
                    self.guards[effect] = Junction(False, effect.guards).cast(
                        effects.cast(effect.source, effect.person)
                    )
                    unread += self.guards[effect].predicates()
                    waiting += [] if effect.source in self.effects_in else [effect.source]
                    self.effects_in.setdefault(effect.source, []).append(effect)
        return needs

    def _openers(self, source: str) -> list[Effect]:
        """Returns what starts it, other than its own trigger or the player."""
        event = self.effects.content.events.get(source)
        found = [*self.effects.on(DueVar(source)), *self.effects.on(QuestActiveVar(source))]
        awaited = trigger_filter(event.trigger).get("event") if event else None
        return [it for it in found if it.amount > 0 and it.source != source] + (
            [Effect(str(awaited))] if awaited else []
        )

    def way(self, game: Game) -> Estimate:
        return _Estimator(self, self._gauges.read(game), game.project(probes.prospects)).way()


class _Estimator:
    def __init__(self, heuristic: Heuristic, readings: dict[Variable, int], prospects: probes.Prospects) -> None:
        self._heuristic, self._readings, self._prospects = heuristic, readings, prospects
        self._content = heuristic.effects.content
        self._ways = dict.fromkeys(heuristic.to_start, NO_WAY)
        self._costs = dict.fromkeys(heuristic.guards, NO_WAY)

    def way(self) -> Estimate:
        """Finds a fixed point. Going from the farthest source to the goal, a chain settles in one pass."""
        improved = True
        while improved:
            improved = False
            for source in reversed(self._ways):
                if (way := self._to_source(source)).cost < self._ways[source].cost:
                    self._ways[source], improved = way, True
                for effect in self._heuristic.effects_in.get(source, ()):
                    way = (
                        self._ways[source]
                        + self._to_meet(self._heuristic.guards[effect])
                        + Estimate(0, frozenset({effect}))
                    )
                    if way.cost < self._costs[effect].cost:
                        self._costs[effect], improved = way, True
        return self._ways[self._heuristic.goal]

    def _to_source(self, source: str) -> Estimate:
        prospects, event = self._prospects, self._content.events.get(source)
        if source == prospects.open or (source in prospects.under_way and not event):
            return HERE
        if (source in prospects.over and source not in prospects.coming) or (event and event.disabled):
            return NO_WAY
        conditions = self._to_meet(self._heuristic.to_start[source])
        if source in prospects.coming or source in prospects.under_way:
            return conditions + Estimate(0.5)
        opened = _cheapest(self._costs[it] for it in self._heuristic.openers[source])
        if event:
            waits = event.trigger is Timing.SCHEDULED or "event" in trigger_filter(event.trigger)
            return conditions + Estimate(1) + (opened if waits else HERE)
        quest, raid = self._content.quests.get(source), self._content.raids.get(source)
        if quest and quest.started_by is Starter.ACTION:
            return opened + Estimate(1)
        return Estimate(1) + _cheapest((opened, conditions + (_BY_CHANCE if raid else HERE)))

    def _to_meet(self, needs: Term) -> Estimate:
        if isinstance(needs, Junction):
            ways = [self._to_meet(part) for part in needs.parts]
            return _cheapest(ways) if needs.any else sum(ways, HERE)
        reading = self._readings.get(needs.variable)
        if reading is None or needs.passes(reading):
            return HERE
        goal = needs.nearest(reading)
        if goal is None or (needs.variable.only_rises and goal < reading):
            return NO_WAY
        gap = Estimate(1 + _WHOLE_GAP * abs(goal - reading) / max(abs(goal), abs(reading), 1) * is_number(needs))
        ways = [
            self._costs[effect] + Estimate(_PER_USE * abs(goal - reading) / max(abs(effect.amount), 1))
            for effect in self._heuristic.effects.toward(needs, reading)
            if effect in self._costs
        ]
        return gap + _cheapest(ways + ([] if needs.variable.moved_by is MovedBy.STORY else [_BY_CHANCE]))
