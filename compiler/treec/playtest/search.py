"""Looks for a real game that shows an event, a choice or a line, by what a player can do and nothing else."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf

from thetree.autopilot import Autopilot, follow, play_minute, preferred_choice, strategy_for
from thetree.autopilot.answers import MOST_REPEATS, available, take_first
from thetree.game import Game
from thetree.harness import WatchedGame
from thetree.projections.story import DialogView
from thetree.projections.transcript import Offer, OpenMenu, ReadingMark, open_menu
from thetree.saves.replays.file import Replay
from treec.analysis.effects import Effect
from treec.playtest import goal_orders
from treec.playtest.event_watch import EventWatch
from treec.playtest.games import MOST_EVENTS_IN_A_MINUTE, GamePlan
from treec.playtest.records import Coverage, lines_since
from treec.playtest.targets import Target
from treec.playtest.workers import effects_of, heuristic_for, pack_up, unpack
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
    answered: OpenMenu | None = None


@dataclass(frozen=True)
class Found:
    plan: GamePlan
    minute: int
    steps: tuple[SearchStep, ...]
    replay: Replay
    words: str
    """The line that was sought, as the player read it."""
    openings: tuple[int, ...]
    """The minutes at which the target's event started."""
    coverage: Coverage
    """All that the search saw, in any of its forks."""


def search(
    pool: Executor, bundle: Bundle, target: Target, seeds: range, days: int, turns: tuple[Autopilot, ...] = _TURNS
) -> Iterator[Found | Coverage]:
    """Yields one result for each seed, in their order."""
    plans = plans_for(bundle, target.event, seeds, days, turns)
    return pool.map(partial(try_plan, pack_up(bundle), target), plans)


def plans_for(
    bundle: Bundle, goal: str, seeds: range, days: int, turns: tuple[Autopilot, ...] = _TURNS
) -> list[GamePlan]:
    events = bundle.registry.events
    replaces = any(it.replacement_event_id == goal for it in events.values())
    plans = []
    for number, seed in enumerate(seeds):
        replacing = replaces and (events[goal].trigger is Timing.SCHEDULED) != (number % 4 == 3)
        content_filter = ContentFilter.REPLACE if replacing else ContentFilter.NONE
        plans.append(GamePlan(seed, days, turns[number % len(turns)], content_filter))
    return plans


def try_plan(shipment: bytes, target: Target, plan: GamePlan) -> Found | Coverage:
    return _Search(shipment, target, plan).run()


@dataclass
class _Line:
    """One line of play."""

    game: WatchedGame
    steps: tuple[SearchStep, ...] = ()
    mark: ReadingMark = field(default_factory=ReadingMark)
    openings: tuple[int, ...] = ()
    found: str | None = None
    """Once the target has come, the words of its line."""
    trail: dict[tuple[str, int], float] = field(default_factory=dict)
    """The lowest estimate with which it has stood at each menu of each conversation."""


class _Search:
    """It follows the choice that comes nearest, and keeps the others as forks to go back to."""

    def __init__(self, shipment: bytes, target: Target, plan: GamePlan) -> None:
        effects = effects_of(shipment)
        self._plan, self._heuristic, self._coverage = plan, heuristic_for(shipment, target), Coverage()
        self._coverage.filters[plan.content_filter] += 1
        self._target, self._has_opened = target, False
        on_the_way = self._heuristic.to_start.keys() & effects.content.events.keys()
        self._watch = EventWatch(effects, unpack(shipment), self._coverage, on_the_way, self._note_start)
        self._first = WatchedGame.watched(unpack(shipment), plan.seed, plan.content_filter, [self._watch])
        self._first.recorder.notes_hours = True
        self._last_minute = self._first.minute + plan.days * MINUTES_PER_DAY
        self._minutes_left = plan.days * MINUTES_PER_DAY + _MINUTES_TO_SPARE
        self._forks: list[tuple[float, int, _Line]] = []
        self._serial = count(0, -1)
        # With no way from the start, the game is still played, to learn how near it comes.
        self._had_a_way = self._heuristic.way(self._first).cost < inf
        self._loses_duels = any(it.write and it.write.by_losing for it in self._heuristic.guards) and plan.seed % 3 != 0

    def _note_start(self, event_id: str, minute: int) -> None:
        self._has_opened |= event_id == self._target.event

    def run(self) -> Found | Coverage:
        line = self._follow(self._observe(_Line(self._first)))
        while line.found is None and self._forks and self._minutes_left > 0:
            line = self._follow(heappop(self._forks)[2])
        if line.found is None:
            return self._coverage
        game = line.game
        # An event has happened only once it is answered, and `thetree run` plays a replay to its end.
        if (menu := game.project(open_menu)) and menu.event_id == self._target.event:
            take_first(game)
        hand_over_at = max(line.openings[-1] - 1, self._last_minute - self._plan.days * MINUTES_PER_DAY)
        replay = game.recorder.replay(hand_over_at=hand_over_at)
        return Found(
            self._plan, game.minute, _whole_talks(line.steps), replay, line.found, line.openings, self._coverage
        )

    def _observe(self, line: _Line) -> _Line:
        """Notes what the last move has shown. It follows every move, in a fork too."""
        target, (shown, line.mark) = self._target, lines_since(line.game, line.mark)
        if self._has_opened:
            line.openings, self._has_opened = (*line.openings, line.game.minute), False
            line.found = "" if target.kind == "event" else line.found
        for key, words in shown:
            self._coverage.shown[key] += 1
            line.found = words if key == target.line else line.found
        return line

    def _goes_on(self, line: _Line) -> bool:
        return line.found is None and self._minutes_left > 0

    def _follow(self, line: _Line) -> _Line:
        strategy, estimate_due = None, True
        while self._goes_on(line) and line.game.minute < self._last_minute:
            talks = set[str]()
            while self._goes_on(line) and (menu := line.game.project(open_menu)) and available(menu):
                if len(talks := talks | {menu.conversation_id}) > MOST_EVENTS_IN_A_MINUTE:
                    break
                estimate_due |= menu.event_id in self._heuristic.deciding
                line = self._decide(line, menu)
            game = line.game
            if line.found is None and (estimate_due or game.minute % _MINUTES_BETWEEN_ESTIMATES == 0):
                way, estimate_due = self._heuristic.way(game), False
                if game.halted or (way.cost == inf and self._had_a_way):
                    break
                strategy = self._steer(line, [it for it in self._heuristic.guards if it in way.effects])
                # An errand may have opened an event, which the autopilot must not be left to answer.
                if not talks and (menu := game.project(open_menu)) and available(menu):
                    continue
            if line.found is None:
                self._play_minute(game, strategy)
                self._observe(line)
        self._watch.finish(line.game.probe())
        return line

    def _steer(self, line: _Line, effects: list[Effect]) -> Strategy | None:
        game = line.game
        done, events = goal_orders.give_orders(game, effects), game.bundle.registry.events
        for key in dict.fromkeys((self._heuristic.goal, *(it.source for it in effects))):
            done += goal_orders.set_off(game, events[key]) if key in events and not self._has_opened else []
        line.steps += tuple(SearchStep(game.minute, words, True) for words in done)
        self._observe(line)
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

    def _decide(self, line: _Line, menu: OpenMenu) -> _Line:
        usual = preferred_choice(line.game, self._plan.autopilot, menu)
        offers = {it.name: it for it in menu.offers if it.times_taken < MOST_REPEATS}
        self._watch.note_menu(line.game, menu)
        dialog = line.game.dialog()
        assert dialog
        if menu.event_id not in self._heuristic.deciding or len(offers) == 1:
            self._answer(line, menu, offers[usual])
            line.steps += (_step(line.game, dialog, menu, usual, matters=line.found is not None),)
            return line
        forks, ranks = {}, {}
        for name, offer in offers.items():
            forks[name] = self._answer(replace(line, game=line.game.fork()), menu, offer)
            ranks[name] = self._rank(forks[name], offer)
            self._minutes_left -= _MINUTES_PER_FORK
        best = min(offers, key=lambda name: (ranks[name], offers[name].times_taken, name != usual))
        matters = len(set(ranks.values())) > 1
        for name, fork in forks.items():
            fork.steps += (_step(line.game, dialog, menu, name, matters=matters),)
            if matters and name != best and not ranks[name][0] and ranks[name][1] < inf:
                self._keep(ranks[name][1], fork)
        return forks[best]

    def _answer(self, line: _Line, menu: OpenMenu, offer: Offer) -> _Line:
        line.game.submit(ChooseEventOption(instance_id=menu.instance_id, choice=offer.name), source="autopilot")
        self._coverage.taken[menu.event_id, offer.key] += 1
        if (menu.event_id, offer.key) == self._target.sight:
            line.found, self._has_opened = "", False
        return self._observe(line)

    def _rank(self, fork: _Line, offer: Offer) -> tuple[bool, float]:
        """Returns whether an answer has only gone round a hub again, and then how far the target is."""
        if fork.found is not None:
            return False, -1
        cost, menu = self._heuristic.way(fork.game).cost, fork.game.project(open_menu)
        if menu is None:
            fork.trail = {}
            return False, cost
        before = fork.trail.get(place := (menu.conversation_id, menu.address))
        fork.trail = fork.trail | {place: cost if before is None else min(cost, before)}
        is_circling = offer.times_taken > 0 and before is not None and cost >= before
        return is_circling, 0 if is_circling else cost

    def _keep(self, cost: float, line: _Line) -> None:
        heappush(self._forks, (cost, next(self._serial), line))
        if len(self._forks) > _MOST_FORKS_KEPT:
            self._forks = sorted(self._forks)[:_MOST_FORKS_KEPT]


def _step(game: Game, dialog: DialogView, menu: OpenMenu, name: str, *, matters: bool) -> SearchStep:
    choice = next(it for it in dialog.choices if it.name == name)
    words = f"“{dialog.title}”: choose “{choice.text}” ({dialog.event_id}, {choice.key})"
    return SearchStep(game.minute, words, matters, menu)


def _whole_talks(steps: tuple[SearchStep, ...]) -> tuple[SearchStep, ...]:
    """If one answer of a conversation matters, a player needs them all."""
    talks = {it.answered.conversation_id for it in steps if it.answered and it.matters}
    return tuple(replace(it, matters=it.answered.conversation_id in talks) if it.answered else it for it in steps)
