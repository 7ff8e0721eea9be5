"""Looks for a real game that starts an event, by what a player can do and nothing else."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf

from thetree.autopilot import Autopilot, follow, play_minute, preferred_choice, strategy_for
from thetree.game import Game
from thetree.harness import watched_game
from thetree.projections.story import DialogView
from thetree.saves.replays.file import Replay
from treec.analysis.effects import Effect
from treec.playtest import goal_orders
from treec.playtest.games import GamePlan
from treec.playtest.heuristic import Heuristic
from treec.playtest.records import Coverage, EventGauges
from treec.playtest.workers import effects_of, pack_up, unpack
from treeschema.bundle import Bundle
from treeschema.commands import ChooseEventOption
from treeschema.kinds.strategy import Strategy, Temperament
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter
from treeschema.triggers import Timing

_TURNS = (Autopilot.CAREFUL, Autopilot.GREEDY, Autopilot.CAREFUL, Autopilot.RANDOM, Autopilot.GREEDY, Autopilot.NONE)
_MINUTES_BETWEEN_ESTIMATES = 60
_MINUTES_TO_SPARE = 10 * MINUTES_PER_DAY
"""What a try may spend on going back, beyond one whole game."""
_MINUTES_PER_FORK = 10
_MOST_FORKS_KEPT = 100


@dataclass(frozen=True)
class SearchStep:
    minute: int
    words: str
    matters: bool
    """It was chosen for the sake of the goal, and not as the autopilot would."""


@dataclass(frozen=True)
class Found:
    plan: GamePlan
    minute: int
    steps: tuple[SearchStep, ...]
    replay: Replay


def search(pool: Executor, bundle: Bundle, goal: str, seeds: range, days: int) -> Iterator[Found | Coverage]:
    """Yields one result for each seed, in their order."""
    events = bundle.registry.events
    replaces = any(it.replacement_event_id == goal for it in events.values())
    plans = []
    for number, seed in enumerate(seeds):
        replacing = replaces and (events[goal].trigger is Timing.SCHEDULED) != (number % 4 == 3)
        content_filter = ContentFilter.REPLACE if replacing else ContentFilter.NONE
        plans.append(GamePlan(seed, days, _TURNS[number % len(_TURNS)], content_filter))
    return pool.map(partial(_try, pack_up(bundle), goal), plans)


def _try(shipment: bytes, goal: str, plan: GamePlan) -> Found | Coverage:
    return _Search(shipment, goal, plan).run()


@dataclass
class _Line:
    game: Game
    steps: tuple[SearchStep, ...] = ()


class _Search:
    """It follows the choice that comes nearest, and keeps the others as forks to go back to."""

    def __init__(self, shipment: bytes, goal: str, plan: GamePlan) -> None:
        effects = effects_of(shipment)
        self._plan, self._heuristic, self._coverage = plan, Heuristic(effects, goal), Coverage()
        self._gauges = EventGauges(effects, self._heuristic.to_start.keys() & effects.content.events.keys())
        self._found_at: int | None = None
        self._first = watched_game(unpack(shipment), plan.seed, plan.content_filter, self._note_start)
        self._last_minute = self._first.minute + plan.days * MINUTES_PER_DAY
        self._minutes_left = plan.days * MINUTES_PER_DAY + _MINUTES_TO_SPARE
        self._forks: list[tuple[float, int, _Line]] = []
        self._serial = count(0, -1)
        # With no way from the start, the game is still played, to learn how near it comes.
        self._had_a_way = self._heuristic.way(self._first).cost < inf
        self._loses_duels = any(it.write and it.write.by_losing for it in self._heuristic.guards) and plan.seed % 3 != 0

    def _note_start(self, event_id: str, minute: int) -> None:
        self._coverage.starts[event_id] += 1
        if event_id == self._heuristic.goal and self._found_at is None:
            self._found_at = minute

    def run(self) -> Found | Coverage:
        line = self._follow(_Line(self._first))
        while self._found_at is None and self._forks and self._minutes_left > 0:
            line = self._follow(heappop(self._forks)[2])
        if self._found_at is None:
            return self._coverage
        # An event has happened only once it is answered, and `thetree run` plays a replay to its end.
        if (dialog := line.game.dialog()) and dialog.event_id == self._heuristic.goal:
            _choose(line.game, dialog, preferred_choice(line.game, Autopilot.NONE, dialog))
        hand_over_at = max(self._found_at - 1, self._last_minute - self._plan.days * MINUTES_PER_DAY)
        return Found(self._plan, self._found_at, line.steps, line.game.recorder.replay(hand_over_at=hand_over_at))

    def _follow(self, line: _Line) -> _Line:
        strategy, estimate_due = None, True
        while self._found_at is None and self._minutes_left > 0 and line.game.minute < self._last_minute:
            if dialog := line.game.dialog():
                estimate_due |= dialog.event_id in self._heuristic.deciding
                line = self._decide(line, dialog)
            game = line.game
            if estimate_due or game.minute % _MINUTES_BETWEEN_ESTIMATES == 0:
                self._gauges.note(game, self._coverage)
                way, estimate_due = self._heuristic.way(game), False
                if game.halted or (way.cost == inf and self._had_a_way):
                    break
                strategy = self._steer(line, [it for it in self._heuristic.guards if it in way.effects])
            self._play_minute(game, strategy)
        self._gauges.note(line.game, self._coverage)
        return line

    def _steer(self, line: _Line, effects: list[Effect]) -> Strategy | None:
        game = line.game
        done, events = goal_orders.give_orders(game, effects), game.bundle.registry.events
        for key in dict.fromkeys((self._heuristic.goal, *(it.source for it in effects))):
            done += goal_orders.set_off(game, events[key]) if key in events and self._found_at is None else []
        line.steps += tuple(SearchStep(game.minute, words, True) for words in done)
        if self._plan.autopilot not in (Autopilot.CAREFUL, Autopilot.GREEDY):
            return None
        return goal_orders.steered(game, strategy_for(game, Temperament(self._plan.autopilot)), effects)

    def _play_minute(self, game: Game, strategy: Strategy | None) -> None:
        self._minutes_left -= 1
        if self._loses_duels:
            goal_orders.lose_duel(game)
        if strategy:
            follow(game, strategy)
            game.step()
        else:
            play_minute(game, self._plan.autopilot)

    def _decide(self, line: _Line, dialog: DialogView) -> _Line:
        offered = [it.name for it in dialog.choices if it.unavailable_because is None]
        if not offered:
            return line
        usual = preferred_choice(line.game, self._plan.autopilot, dialog)
        forks, costs = {}, {}
        for name in offered if dialog.event_id in self._heuristic.deciding and offered[1:] else ():
            forks[name] = line.game.fork()
            _choose(forks[name], dialog, name)
            costs[name] = self._heuristic.way(forks[name]).cost
            self._minutes_left -= _MINUTES_PER_FORK
        matters = len(set(costs.values())) > 1
        best = min(offered, key=lambda name: (costs.get(name, 0), name != usual))
        for name in offered if matters else ():
            if name != best and costs[name] < inf:
                self._keep(costs[name], _Line(forks[name], (*line.steps, _step(line.game, dialog, name, matters))))
        self._coverage.taken[dialog.event_id, best] += 1
        _choose(line.game, dialog, best)
        return _Line(line.game, (*line.steps, _step(line.game, dialog, best, matters)))

    def _keep(self, cost: float, line: _Line) -> None:
        heappush(self._forks, (cost, next(self._serial), line))
        if len(self._forks) > _MOST_FORKS_KEPT:
            self._forks = sorted(self._forks)[:_MOST_FORKS_KEPT]


def _choose(game: Game, dialog: DialogView, name: str) -> None:
    game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice=name), source="autopilot")


def _step(game: Game, dialog: DialogView, name: str, matters: bool) -> SearchStep:
    text = next(it.text for it in dialog.choices if it.name == name)
    return SearchStep(game.minute, f"“{dialog.title}”: choose “{text}” ({dialog.event_id}, {name})", matters)
