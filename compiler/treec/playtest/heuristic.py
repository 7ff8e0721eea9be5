"""How far a game is from a target: the cheapest way there, were no step to undo another."""

from collections.abc import Iterable
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from math import inf
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from thetree.game import Game
from thetree.projections import probes
from thetree.projections.transcript import OpenMenu, open_menu
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.flow import START, Edge, Flow
from treec.analysis.predicates import is_number
from treec.playtest.records import Gauges
from treec.playtest.targets import Spot, Target
from treeschema.actions import every_action
from treeschema.arithmetic import FormulaVar
from treeschema.formulas import REMEMBERED
from treeschema.kinds.progress import Starter
from treeschema.terms import Junction, Predicate, Spans, Term
from treeschema.triggers import Timing, trigger_filter
from treeschema.variables import DueVar, MovedBy, QuestActiveVar, SameVar, ValueVar, Variable
from treeschema.writes import Write

Readings = dict[Variable, int]

_PER_USE = 0.25
_PER_ANSWER = 1 / 1024
_LONG_STRIDE = 1000
"""A change that gets past any rounding in a formula."""
_WINDFALLS_TO_A_GOAL = 8
_LEAST_SCALE = {"gold": 4000}
"""So that the price of a choice does not draw in every event that gives a few coins."""
_WHOLE_GAP = 4
"""What a number that is nowhere near counts for, where an event that has yet to start counts for 1."""


class Estimate(Struct, frozen=True, gc=False):
    cost: float
    effects: frozenset[Effect] = frozenset()

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.cost + other.cost, self.effects | other.effects)


class _Gap(NamedTuple):
    """How far a test is from passing, and what would close that."""

    size: Estimate
    uses: list[tuple[Effect, float]]
    """Each effect that helps, with the cost of using it as often as it would take."""
    otherwise: Estimate


HERE, _BY_CHANCE, NO_WAY = Estimate(0), Estimate(20), Estimate(inf)
_NOTHING = Junction(False, ())


def _cheapest(ways: Iterable[Estimate]) -> Estimate:
    return min(ways, key=attrgetter("cost"), default=NO_WAY)


def _worth_planning_for(effects: EffectIndex, test: Predicate) -> list[Effect]:
    """The inn's own values move all day. Short of a windfall, only a choice's immediate effect on them is weighed."""
    found = []
    for variable in test.variable.inputs:
        least = 0
        if isinstance(variable, ValueVar):
            least = max([_LEAST_SCALE.get(variable.name, 0), *(abs(bound) for _, bound in test.bounds)])
        found += [it for it in effects.on(variable) if _WINDFALLS_TO_A_GOAL * abs(it.amount) >= least]
    return found


def helping(effects: EffectIndex, test: Predicate, reading: int, readings: Readings | None = None) -> list[Effect]:
    """Returns the effects that bring a test nearer to passing. A formula is tried out on the readings of its inputs."""
    formula, goal, known = test.variable, test.nearest(reading), readings or {}
    if not isinstance(formula, FormulaVar) or goal is None:
        return effects.toward(test, reading)
    now, found = {it: known.get(it, 1) for it in formula.inputs}, []
    for variable, value in now.items():
        before = formula.worked_out(now.__getitem__)
        for moved in (value + _LONG_STRIDE, value - _LONG_STRIDE):
            # Where no one input moves it, as in `min(a, b)`, they may do so together.
            gain = formula.worked_out((now | {variable: moved}).__getitem__) - before
            gain = gain or formula.worked_out(lambda it, by=moved - value: now[it] + by) - before  # type: ignore[misc]
            if gain * (goal - reading) > 0:
                found += effects.toward(Predicate(variable, ((moved, moved),)), value)
    return found


class _Script:
    """The ways through one event, with what each needs and the effects that lie on it."""

    def __init__(self, effects: EffectIndex, key: str) -> None:
        self.flow, cast = Flow(effects.content.events[key]), effects.cast(key)
        self.needs: dict[Edge, Term] = {}
        self._writes: list[tuple[Spot, Write]] = []
        for edge in (it for it in self.flow.edges if it.source != START):
            if needs := effects.to_choose(key, edge.entry.key) if edge.entry else edge.guard:
                self.needs[edge] = needs.cast(cast)
            spot = edge.entry.key if edge.entry else edge.source
            self._writes += [(spot, it) for action in every_action(edge.actions) for it in action.writes()]

    def spots_of(self, effect: Effect) -> list[Spot]:
        return [spot for spot, write in self._writes if write == effect.write]


class Heuristic:
    def __init__(self, effects: EffectIndex, target: Target) -> None:
        self.effects, self.target, self.goal = effects, target, target.event
        self.script = cache(partial(_Script, effects))
        self.last_needs = Junction(False, target.needs).cast(effects.cast(self.goal))
        self.to_start: dict[str, Junction] = {}
        """The conditions of the goal and of all that may lead to it, nearest first."""
        self.openers: dict[str, list[Effect]] = {}
        self.effects_in: dict[str, list[Effect]] = {self.goal: []}
        self.guards: dict[Effect, Junction] = {}
        self._rememberers: dict[str, set[str]] = {}
        for key, event in effects.content.events.items():
            for name in filter(None, (it.remember_as for it in event.participants.values())):
                self._rememberers.setdefault(REMEMBERED + name, set()).add(key)
        needs = self._survey()
        self._gauges = Gauges(needs)
        variables = {*(it for test in needs for it in test.variable.inputs), *map(DueVar, self.to_start)}
        self.deciding = {it.source for variable in variables for it in effects.on(variable) if it.choice}
        self.deciding.update(it.source for it in self.guards if it.choice)
        self.deciding.update(it for it in self.to_start if it in effects.content.events and self._has_ways(it))
        """The events whose choices can make a difference."""

    def _has_ways(self, key: str) -> bool:
        """Whether it matters how its script goes."""
        return self.effects.content.events[key].has_script if key != self.goal else bool(self.target.spots)

    def _inner_needs(self, source: str) -> list[Predicate]:
        if source not in self.effects.content.events or not self._has_ways(source):
            return []
        terms = [*self.script(source).needs.values(), *([self.last_needs] if source == self.goal else [])]
        return [test for term in terms for test in term.predicates()]

    def _survey(self) -> list[Predicate]:
        effects, waiting, needs = self.effects, [self.goal], list[Predicate]()
        for source in waiting:
            self.to_start[source], self.openers[source] = effects.to_start(source), self._openers(source)
            found, unread = [*self.openers[source]], [*self.to_start[source].predicates()]
            unread += self._inner_needs(source)
            while found or unread:
                if unread:
                    needs.append(test := unread.pop())
                    found += _worth_planning_for(effects, test)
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
        return _Estimator(self, self._gauges.read(game), game.project(probes.prospects), game.project(open_menu)).way()

    def is_settled(self, variable: Variable, over: frozenset[str]) -> bool:
        """Whether it asks who is remembered, and no event is left that could remember someone else."""
        people = (variable.person, variable.other) if isinstance(variable, SameVar) else ("",)
        return all(it in self.effects.content.characters or self._rememberers.get(it, {""}) <= over for it in people)


class _Estimator:
    def __init__(
        self, heuristic: Heuristic, readings: Readings, prospects: probes.Prospects, menu: OpenMenu | None
    ) -> None:
        self._menu = menu if menu and menu.event_id in heuristic.deciding else None
        self._heuristic, self._readings, self._prospects = heuristic, readings, prospects
        self._content = heuristic.effects.content
        self._ways = dict.fromkeys(heuristic.to_start, NO_WAY)
        self._costs = dict.fromkeys(heuristic.guards, NO_WAY)
        self._gaps: dict[tuple[Variable, Spans], _Gap] = {}

    def way(self) -> Estimate:
        """Finds a fixed point. Going from the farthest source to the goal, a chain settles in one pass."""
        improved = True
        while improved:
            improved = False
            for source in reversed(self._ways):
                if (way := self._to_source(source)).cost < self._ways[source].cost:
                    self._ways[source], improved = way, True
                ahead = self._ahead(source)
                for effect in self._heuristic.effects_in.get(source, ()):
                    if (way := self._to_effect(effect, ahead)).cost < self._costs[effect].cost:
                        self._costs[effect], improved = Estimate(way.cost, way.effects | {effect}), True
        return self._to_target()

    def _to_target(self) -> Estimate:
        goal, spots = self._heuristic.goal, self._heuristic.target.spots
        if not spots:
            return self._ways[goal]
        ahead, afresh = self._ahead(goal), self._walk(goal, START, {})
        ways = [ahead.get(it, NO_WAY) for it in spots] + [self._ways[goal] + afresh.get(it, NO_WAY) for it in spots]
        return _cheapest(ways) + self._to_meet(self._heuristic.last_needs)

    def _to_effect(self, effect: Effect, ahead: dict[Spot, Estimate]) -> Estimate:
        if not ahead and self._ways[effect.source].cost >= self._costs[effect].cost:
            return self._costs[effect]
        guards = self._to_meet(self._heuristic.guards[effect])
        afresh = self._ways[effect.source] + guards
        if not ahead:
            return afresh
        # What has no place in the script, such as the event's having happened, is still to come.
        spots = self._heuristic.script(effect.source).spots_of(effect)
        walked = _cheapest(ahead.get(it, NO_WAY) for it in spots) if spots else HERE
        # A guard that can no longer be met may be one that the conversation has passed already.
        return _cheapest((afresh, walked + (guards if guards.cost < inf else Estimate(1))))

    def _ahead(self, source: str) -> dict[Spot, Estimate]:
        """Returns the cheapest way to each place that is still to come in that event, if it is open."""
        menu = self._menu
        return self._walk(source, menu.address, menu.taken) if menu and menu.event_id == source else {}

    def _walk(self, source: str, start: int, taken: dict[str, int]) -> dict[Spot, Estimate]:
        script, serial, found = self._heuristic.script(source), count(), dict[Spot, Estimate]()
        waiting: list[tuple[float, int, Spot, Estimate]] = [(0, next(serial), start, HERE)]
        while waiting:
            _, _, spot, way = heappop(waiting)
            if spot in found:
                continue
            found[spot] = way
            for edge in script.flow.onward[spot] if isinstance(spot, int) else ():
                if not (edge.entry and edge.entry.choice.once and edge.entry.key in taken):
                    onward = (
                        way + self._to_meet(script.needs.get(edge, _NOTHING)) + Estimate(_PER_ANSWER * bool(edge.entry))
                    )
                    for there in (edge.target, edge.entry.key) if edge.entry else (edge.target,):
                        heappush(waiting, (onward.cost, next(serial), there, onward))
        return found

    def _to_source(self, source: str) -> Estimate:
        """Returns the way to its next start. For an open event whose choices matter, that is the one after this."""
        prospects, event = self._prospects, self._content.events.get(source)
        if (source == prospects.open and not self._menu) or (source in prospects.under_way and not event):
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
        key = needs.variable, needs.allowed
        size, uses, way = self._gaps.get(key) or self._gaps.setdefault(key, self._gap(needs))
        # Of two that cost the same, the earlier is taken.
        for effect, use in reversed(uses):
            if (known := self._costs[effect]).cost + use <= way.cost:
                way = Estimate(known.cost + use, known.effects)
        return size + way

    def _gap(self, test: Predicate) -> _Gap:
        reading = self._readings.get(test.variable)
        if reading is None or test.passes(reading):
            return _Gap(HERE, [], HERE)
        goal = test.nearest(reading)
        if goal is None or (test.variable.only_rises and goal < reading):
            return _Gap(HERE, [], NO_WAY)
        if self._heuristic.is_settled(test.variable, self._prospects.over):
            return _Gap(HERE, [], NO_WAY)
        size = Estimate(1 + _WHOLE_GAP * abs(goal - reading) / max(abs(goal), abs(reading), 1) * is_number(test))
        uses = [
            (effect, _PER_USE * abs(goal - reading) / max(abs(effect.amount), 1))
            for effect in helping(self._heuristic.effects, test, reading, self._readings)
            if effect in self._costs
        ]
        is_the_storys = all(it.moved_by is MovedBy.STORY for it in test.variable.inputs)
        return _Gap(size, uses, NO_WAY if is_the_storys else _BY_CHANCE)
