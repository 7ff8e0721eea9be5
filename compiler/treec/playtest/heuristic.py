"""How far a game is from starting an event: the cheapest way there, were no step to undo another."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from thetree.game import Game
from thetree.projections import probes
from treec.analysis.effects import Lever, Levers, called
from treec.analysis.predicates import Predicate, PredicateGroup, needs_of
from treec.playtest.records import Gauges
from treeschema import conditions as ask
from treeschema.kinds.character import TARGET
from treeschema.kinds.progress import Starter
from treeschema.triggers import TriggerName, trigger_filter

_MOVED_BY_LEVERS_ALONE = (ask.HasFlag, ask.CounterIs, ask.Happened, ask.Researched, ask.QuestDone)
_RISING_ONLY = (ask.DayIs, ask.RankIs, ask.FaithLifetimeIs, ask.GuestsLifetimeIs, ask.ConvictionsIs)
_PER_PULL = 0.25
_WINDFALLS_TO_A_GOAL = 8
_LEAST_SCALE = {"gold": 4000}
"""So that the price of a choice does not draw in every event that gives a few coins."""
_WHOLE_GAP = 4
"""What a number that is nowhere near counts for, where an event that has yet to start counts for 1."""


@dataclass(frozen=True)
class Estimate:
    cost: float
    levers: frozenset[Lever] = frozenset()

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.cost + other.cost, self.levers | other.levers)


HERE, _BY_CHANCE, NO_WAY = Estimate(0), Estimate(20), Estimate(inf)


def _cheapest(ways: Iterable[Estimate]) -> Estimate:
    return min(ways, key=lambda way: way.cost, default=NO_WAY)


def _is_worth_planning_for(lever: Lever, need: Predicate) -> bool:
    """The inn's own values move all day. Short of a windfall, only a choice's immediate effect on them is weighed."""
    if not isinstance(need.condition, ask.ValueIs):
        return True
    scale = max(_LEAST_SCALE.get(need.subject, 0), *(abs(bound) for _, bound in need.condition.body.tests()))
    return _WINDFALLS_TO_A_GOAL * abs(lever.amount) >= scale


class Heuristic:
    def __init__(self, levers: Levers, goal: str) -> None:
        self.levers, self.goal = levers, goal
        self.to_start: dict[str, PredicateGroup] = {}
        """For the goal and all that may lead to it, nearest first."""
        self.openers: dict[str, list[Lever]] = {}
        self.levers_in: dict[str, list[Lever]] = {goal: []}
        self.guards: dict[Lever, PredicateGroup] = {}
        needs = {need.subject: need for need in self._survey()}
        self._gauges = Gauges(needs.values())
        subjects = [*needs, *map(called, self.to_start)]
        self.deciding = {it.source for subject in subjects for it in levers.by_subject.get(subject, ()) if it.choice}
        self.deciding.update(it.source for it in self.guards if it.choice)
        """The events whose choices can make a difference."""

    def _survey(self) -> list[Predicate]:
        levers, waiting, needs = self.levers, [self.goal], list[Predicate]()
        for source in waiting:
            self.to_start[source], self.openers[source] = levers.to_start(source), self._openers(source)
            found, unread = [*self.openers[source]], [*self.to_start[source].leaves()]
            while found or unread:
                if unread:
                    needs.append(need := unread.pop())
                    found += [it for it in levers.all_for(need) if _is_worth_planning_for(it, need)]
                elif (lever := found.pop()) not in self.guards:
                    cast = {TARGET: lever.person} if lever.person else levers.cast(lever.source)
                    own = levers.content.owner_actions[lever.source].conditions if lever.person else ()
                    self.guards[lever] = needs_of((*lever.guards, *own), cast)
                    unread += self.guards[lever].leaves()
                    waiting += [] if lever.source in self.levers_in else [lever.source]
                    self.levers_in.setdefault(lever.source, []).append(lever)
        return needs

    def _openers(self, source: str) -> list[Lever]:
        """What starts it, other than its own trigger or the player."""
        by_subject, event = self.levers.by_subject, self.levers.content.events.get(source)
        found = [*by_subject.get(called(source), ()), *by_subject.get(f"quest_active {source}", ())]
        awaited = trigger_filter(event.trigger).get("event") if event else None
        return [it for it in found if it.amount > 0 and it.source != source] + (
            [Lever(str(awaited))] if awaited else []
        )

    def way(self, game: Game) -> Estimate:
        return _Estimator(self, self._gauges.read(game), game.project(probes.prospects)).way()


class _Estimator:
    def __init__(self, compass: Heuristic, readings: dict[str, int], prospects: probes.Prospects) -> None:
        self._compass, self._readings, self._prospects = compass, readings, prospects
        self._content = compass.levers.content
        self._ways = dict.fromkeys(compass.to_start, NO_WAY)
        self._pulls = dict.fromkeys(compass.guards, NO_WAY)

    def way(self) -> Estimate:
        """A fixed point. Going from the farthest source to the goal, a chain settles in one pass."""
        improved = True
        while improved:
            improved = False
            for source in reversed(self._ways):
                if (way := self._to_source(source)).cost < self._ways[source].cost:
                    self._ways[source], improved = way, True
                for lever in self._compass.levers_in.get(source, ()):
                    way = (
                        self._ways[source]
                        + self._to_meet(self._compass.guards[lever])
                        + Estimate(0, frozenset({lever}))
                    )
                    if way.cost < self._pulls[lever].cost:
                        self._pulls[lever], improved = way, True
        return self._ways[self._compass.goal]

    def _to_source(self, source: str) -> Estimate:
        prospects, event = self._prospects, self._content.events.get(source)
        if source == prospects.open or (source in prospects.under_way and not event):
            return HERE
        if (source in prospects.over and source not in prospects.coming) or (event and event.disabled):
            return NO_WAY
        conditions = self._to_meet(self._compass.to_start[source])
        if source in prospects.coming or source in prospects.under_way:
            return conditions + Estimate(0.5)
        opened = _cheapest(self._pulls[it] for it in self._compass.openers[source])
        if event:
            waits = event.trigger is TriggerName.SCHEDULED or "event" in trigger_filter(event.trigger)
            return conditions + Estimate(1) + (opened if waits else HERE)
        quest, raid = self._content.quests.get(source), self._content.raids.get(source)
        if quest and quest.started_by is Starter.ACTION:
            return opened + Estimate(1)
        return Estimate(1) + _cheapest((opened, conditions + (_BY_CHANCE if raid else HERE)))

    def _to_meet(self, needs: Predicate | PredicateGroup) -> Estimate:
        if isinstance(needs, PredicateGroup):
            ways = [self._to_meet(part) for part in needs.parts]
            return _cheapest(ways) if needs.any else sum(ways, HERE)
        reading = self._readings.get(needs.subject)
        if reading is None or needs.passes(reading):
            return HERE
        goal = needs.nearest(reading)
        if goal is None or (isinstance(needs.condition, _RISING_ONLY) and goal < reading):
            return NO_WAY
        gap = Estimate(1 + _WHOLE_GAP * abs(goal - reading) / max(abs(goal), abs(reading), 1) * needs.is_number)
        ways = [
            self._pulls[lever] + Estimate(_PER_PULL * abs(goal - reading) / max(abs(lever.amount), 1))
            for lever in self._compass.levers.toward(needs, reading)
            if lever in self._pulls
        ]
        return gap + _cheapest(ways + ([] if isinstance(needs.condition, _MOVED_BY_LEVERS_ALONE) else [_BY_CHANCE]))
