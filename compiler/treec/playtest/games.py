"""One seeded game under an autopilot, as a worker plays it for `explore` or `diff`."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from thetree.autopilot import Autopilot, play_minute, preferred_choice, strategy_for
from thetree.autopilot.answers import available
from thetree.autopilot.dice import Dice
from thetree.game import Game
from thetree.harness import WatchedGame, Watcher
from thetree.projections import probes, progress
from thetree.projections.transcript import OpenMenu, ReadingMark, open_menu
from treec.playtest import effort
from treec.playtest.event_watch import EventWatch
from treec.playtest.heuristic import Heuristic
from treec.playtest.pursuit import Pursuit
from treec.playtest.records import Coverage, day_of, lines_since
from treec.playtest.targets import ChoiceKey, Sight, Target
from treec.playtest.usage import Usage, UsageWatch
from treec.playtest.workers import effects_of, heuristic_for, unpack
from treeschema.commands import ChooseEventOption
from treeschema.kinds.strategy import Temperament
from treeschema.program import Program
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

_MOST_TARGETS_WEIGHED = 40
"""With more than these still to be seen, a game does not ask whether it could yet come to any."""
MOST_EVENTS_IN_A_MINUTE = 20
"""Events that schedule each other with no delay could be answered for ever."""


@dataclass(frozen=True)
class GamePlan:
    seed: int
    days: int
    autopilot: Autopilot
    content_filter: ContentFilter = ContentFilter.NONE


@dataclass(frozen=True)
class Curiosity:
    """What is looked for, what earlier games have shown, and how this one goes about the rest."""

    taken: Mapping[ChoiceKey, int] = field(default_factory=dict)
    offered: frozenset[ChoiceKey] = frozenset()
    own: frozenset[str] = frozenset()
    usables: tuple[str, ...] = ()
    missing: tuple[Target, ...] = ()
    unused: tuple[str, ...] = ()
    hopeless: frozenset[str] = frozenset()
    restless: bool = False
    """Once every choice has been taken it goes on to the rarest, where otherwise the autopilot would decide."""
    pursues: bool = False
    """It builds, hires and does whatever else the missing and the unused need."""
    ends_early: bool = False
    """It ends on the first morning with nothing left for it to find."""
    effort_rotation: int | None = None
    """With a number, the effort of a minute is counted once a day."""


@dataclass
class Played:
    plan: GamePlan
    coverage: Coverage = field(default_factory=Coverage)
    usage: Usage = field(default_factory=Usage)
    first_days: dict[Sight, int] = field(default_factory=dict)
    gold_by_day: list[int] = field(default_factory=list)
    """The gold of each morning, and last of all that at the end."""
    outcome: str = "crashed"
    ending: str | None = None
    endless: set[str] = field(default_factory=set)
    """Events in a hub with no way out."""
    busiest_day: tuple[int, Counter[str]] = field(default_factory=lambda: (1, Counter()))
    """The day with most dialogs of the given packs, and those by event."""
    most_other_dialogs: int = 0
    """The most in a day of all other packs."""
    worst_effort: effort.Effort | None = None
    limits: list[probes.LimitReached] = field(default_factory=list)
    fault: str = ""


def play(shipment: bytes, plan: GamePlan, curiosity: Curiosity | None = None) -> Played:
    """Without curiosity it is the very game that `thetree run` plays."""
    played, bundle, dialogs = Played(plan), unpack(shipment), defaultdict[int, Counter[str]](Counter)
    played.coverage.filters[plan.content_filter] += 1

    def note_start(event_id: str, minute: int) -> None:
        played.first_days.setdefault(event_id, day_of(minute))
        if bundle.registry.events[event_id].foreground:
            dialogs[day_of(minute)][event_id] += 1

    unseen = [it.event for it in curiosity.missing if it.kind == "event"] if curiosity else []
    watch = EventWatch(effects_of(shipment), bundle, played.coverage, unseen, note_start)
    explorer = _Explorer(shipment, played, curiosity, watch) if curiosity else None
    watchers: list[Watcher] = [watch, explorer.usage_watch] if explorer else [watch]
    game = WatchedGame.watched(bundle, plan.seed, plan.content_filter, watchers)
    try:
        _play_out(game, played, explorer)
    except Exception as error:
        # Finding such a game is what playtests are for, so the others go on.
        played.fault = f"{type(error).__name__} on day {day_of(game.minute)}: {error}"
        return played
    ending, bar = game.project(progress.ending), game.top_bar()
    played.outcome, played.ending = bar.outcome, ending.definition_id if ending else None
    played.gold_by_day.append(bar.gold)
    played.limits = game.project(probes.limits_reached)
    played.endless.update(it.source_id for it in played.limits if it.limit == "answers")
    for day, counts in dialogs.items() if curiosity else ():
        own = Counter({key: count for key, count in counts.items() if curiosity and key in curiosity.own})
        played.busiest_day = max(played.busiest_day, (day, own), key=lambda it: it[1].total())
        played.most_other_dialogs = max(played.most_other_dialogs, counts.total() - own.total())
    return played


def _play_out(game: WatchedGame, played: Played, explorer: "_Explorer | None") -> None:
    for minute in range(played.plan.days * MINUTES_PER_DAY):
        if game.halted or game.ended:
            break
        if minute % MINUTES_PER_DAY == 0:
            if explorer and explorer.has_done(game, is_first_day=not minute):
                break
            played.gold_by_day.append(game.top_bar().gold)
        if explorer:
            explorer.play_minute(game)
        else:
            play_minute(game, played.plan.autopilot)
    if explorer:
        explorer.finish(game)


class _Explorer:
    def __init__(self, shipment: bytes, played: Played, curiosity: Curiosity, watch: EventWatch) -> None:
        self._effects, self._played, self._curiosity, self._watch = effects_of(shipment), played, curiosity, watch
        self._shipment, self._coverage, self._mark = shipment, played.coverage, ReadingMark()
        self.usage_watch = UsageWatch(self._effects.content, played.usage, curiosity.usables, curiosity.unused)
        self._pursuit: Pursuit | None = None
        self._ways: dict[Sight, Heuristic] = {}
        """The estimates of those targets to which the game had a way at its start."""
        self._given_up = ""

    def has_done(self, game: Game, *, is_first_day: bool) -> bool:
        curiosity = self._curiosity
        if not curiosity.ends_early:
            return False
        missing = [it for it in curiosity.missing if not self._coverage.times(it)]
        if is_first_day:
            ways = ((it, heuristic_for(self._shipment, it)) for it in missing if len(missing) <= _MOST_TARGETS_WEIGHED)
            self._ways = {it.sight: way for it, way in ways if way.way(game).cost < inf}
            return False
        if not curiosity.hopeless.union(self._played.usage.first_days).issuperset(curiosity.unused):
            return False
        open_event = game.project(probes.open_event)
        return all(
            it.event != open_event and it.sight in self._ways and self._ways[it.sight].way(game).cost == inf
            for it in missing
        )

    def play_minute(self, game: WatchedGame) -> None:
        played, curiosity = self._played, self._curiosity
        self._look(game)
        if curiosity.effort_rotation is not None and effort.is_due(game.minute, curiosity.effort_rotation):
            played.worst_effort = max(filter(None, (played.worst_effort, effort.measure(game))))
        if not (curiosity.pursues and (curiosity.missing or curiosity.unused)):
            play_minute(game, played.plan.autopilot)
            return
        self._pursuit = self._pursuit or Pursuit(
            self._effects,
            strategy_for(game, Temperament(played.plan.autopilot)),
            (curiosity.unused, curiosity.missing),
            (played.coverage, played.usage, self.usage_watch),
        )
        # What an order opens must be answered here, where the answer is counted, and not by the strategy.
        self._pursuit.move(game, lambda: self._look(game))
        game.step()

    def _look(self, game: WatchedGame) -> None:
        self._note_lines(game)
        conversations = set[str]()
        while (menu := game.project(open_menu)) and len(conversations) <= MOST_EVENTS_IN_A_MINUTE:
            if menu.instance_id == self._given_up and not available(menu):
                break
            conversations.add(menu.conversation_id)
            self._watch.note_menu(game, menu)
            if not (available(menu) and self._choose(game, menu)):
                self._given_up = menu.instance_id
                break
            self._note_lines(game)

    def finish(self, game: WatchedGame) -> None:
        self._note_lines(game)
        self._watch.finish(game.probe())
        self.usage_watch.look(game.probe())
        if menu := game.project(open_menu):
            self._watch.note_menu(game, menu)
            self._played.endless.update([menu.event_id] if menu.offers and not available(menu) else [])

    def _note_lines(self, game: WatchedGame) -> None:
        lines, self._mark = lines_since(game, self._mark)
        for key, _ in lines:
            self._coverage.shown[key] += 1
            self._played.first_days.setdefault(key, day_of(game.minute))

    def _choose(self, game: Game, menu: OpenMenu) -> bool:
        program = self._effects.content.events[menu.event_id].program
        entries = program.menus[menu.address].entries
        times = {name: self._rarest_under(menu, program, name) for name in available(menu)}
        fewest = min(times.values())
        rarest = [name for name in times if times[name] == fewest]
        if fewest == 0 and not self._curiosity.restless:
            # It hears a hub out before it leaves. The restless may leave early, and see what comes of that.
            rarest = [it for it in rarest if menu.address in program.reachable_from(entries[it].target)] or rarest
        if fewest == 0 or self._curiosity.restless:
            name = Dice(game, f"curiosity {sum(menu.taken.values()) or ''}".strip()).pick(rarest)
        else:
            name = preferred_choice(game, self._played.plan.autopilot, menu)
        self._coverage.taken[key := (menu.event_id, entries[name].key)] += 1
        self._played.first_days.setdefault(key, day_of(game.minute))
        return game.submit(ChooseEventOption(instance_id=menu.instance_id, choice=name), source="autopilot").ok

    def _rarest_under(self, menu: OpenMenu, program: Program, name: str) -> int:
        """Returns how often a choice has been taken, or 0 while one inside it has been passed over every time."""

        def times(key: ChoiceKey) -> int:
            return self._curiosity.taken.get(key, 0) + self._coverage.taken[key]

        entry = program.menus[menu.address].entries[name]
        inside = {
            (menu.event_id, key) for key, it in program.entries.items() if it.path[: len(entry.path)] == entry.path
        }
        is_fresh = any(not times(it) for it in inside if it in self._curiosity.offered or it in self._coverage.offered)
        return 0 if is_fresh else times((menu.event_id, entry.key))
