"""One seeded game under an autopilot, as a worker plays it for `explore` or `diff`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from thetree.autopilot import Autopilot, play_minute, preferred_choice
from thetree.autopilot.answers import available
from thetree.autopilot.dice import Dice
from thetree.game import Game
from thetree.harness import watched_game
from thetree.projections import progress
from thetree.projections.transcript import Bookmark, OpenMenu, open_menu
from treec.playtest.records import Coverage, EventGauges, Gauges, day_of, inner_gauges, lines_since
from treec.playtest.targets import ChoiceKey, Sight
from treec.playtest.workers import effects_of, unpack
from treeschema.commands import ChooseEventOption
from treeschema.program import Program
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

_MINUTES_BETWEEN_READINGS = 60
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
    """What earlier games have shown."""

    seen: frozenset[str]
    taken: Mapping[ChoiceKey, int]
    offered: frozenset[ChoiceKey]
    restless: bool
    """Once every choice has been taken it goes on to the rarest, where otherwise the autopilot would decide."""


@dataclass
class Played:
    plan: GamePlan
    coverage: Coverage = field(default_factory=Coverage)
    first_days: dict[Sight, int] = field(default_factory=dict)
    gold_by_day: list[int] = field(default_factory=list)
    """The gold of each morning, and last of all that at the end."""
    outcome: str = "crashed"
    ending: str | None = None
    undone: set[str] = field(default_factory=set)
    """Events whose actions failed."""
    endless: set[str] = field(default_factory=set)
    """Events that were left open, in a hub with no way out."""
    fault: str = ""


def play(shipment: bytes, plan: GamePlan, curiosity: Curiosity | None = None) -> Played:
    """Without curiosity it is the very game that `thetree run` plays."""
    played = Played(plan)

    def note_start(event_id: str, minute: int) -> None:
        played.coverage.starts[event_id] += 1
        played.first_days.setdefault(event_id, day_of(minute))

    game = watched_game(unpack(shipment), plan.seed, plan.content_filter, note_start)
    try:
        _play_out(game, played, _Explorer(shipment, played, curiosity) if curiosity else None)
    except Exception as error:
        # Finding such a game is what playtests are for, so the others go on.
        played.fault = f"{type(error).__name__} on day {day_of(game.minute)}: {error}"
        return played
    ending, bar = game.project(progress.ending), game.top_bar()
    played.outcome, played.ending = bar.outcome, ending.definition_id if ending else None
    played.gold_by_day.append(bar.gold)
    played.undone = {str(it.context["event"]) for it in game.history.diagnostics() if it.code == "EVENT_ACTIONS_UNDONE"}
    return played


def _play_out(game: Game, played: Played, explorer: "_Explorer | None") -> None:
    for minute in range(played.plan.days * MINUTES_PER_DAY):
        if game.halted or game.ended:
            break
        if minute % MINUTES_PER_DAY == 0:
            played.gold_by_day.append(game.top_bar().gold)
        if explorer:
            explorer.look(game)
        play_minute(game, played.plan.autopilot)
    if explorer:
        explorer.finish(game)


class _Explorer:
    def __init__(self, shipment: bytes, played: Played, curiosity: Curiosity) -> None:
        self._effects, self._played, self._curiosity = effects_of(shipment), played, curiosity
        self._gauges = EventGauges(self._effects, sorted(self._effects.content.events.keys() - curiosity.seen))
        self._coverage, self._mark = played.coverage, Bookmark()
        self._inner_gauges: dict[str, Gauges] = {}
        self._given_up = ""

    def look(self, game: Game) -> None:
        self._note_lines(game)
        conversations = set[str]()
        while (menu := game.project(open_menu)) and len(conversations) <= MOST_EVENTS_IN_A_MINUTE:
            if menu.instance_id == self._given_up and not available(menu):
                break
            conversations.add(menu.conversation_id)
            self._note_choices(game, menu)
            if not (available(menu) and self._choose(game, menu)):
                self._given_up = menu.instance_id
                break
            self._note_lines(game)
        if game.minute % _MINUTES_BETWEEN_READINGS == 0:
            self._gauges.note(game, self._coverage)

    def finish(self, game: Game) -> None:
        self._gauges.note(game, self._coverage)
        self._note_lines(game)
        if menu := game.project(open_menu):
            self._note_choices(game, menu)
            self._played.endless.update([menu.event_id] if menu.offers and not available(menu) else [])

    def _note_lines(self, game: Game) -> None:
        lines, self._mark = lines_since(game, self._mark)
        for key, _ in lines:
            self._coverage.shown[key] += 1
            self._played.first_days.setdefault(key, day_of(game.minute))
        for event_id in {key.event for key, _ in lines}:
            self._note_readings(game, event_id)

    def _note_readings(self, game: Game, key: str) -> None:
        if key not in self._inner_gauges:
            self._inner_gauges[key] = inner_gauges(self._effects, game.bundle, key)
        self._inner_gauges[key].note(game, self._coverage.extremes_when_open.setdefault(key, {}))

    def _note_choices(self, game: Game, menu: OpenMenu) -> None:
        key, coverage = menu.event_id, self._coverage
        coverage.offered.update((key, it.key) for it in menu.offers)
        self._note_readings(game, key)
        entries = self._effects.content.events[key].program.menus[menu.address].entries.values()
        unexplained = {(key, it.key) for it in entries if not it.choice.hidden_if_unavailable}
        if unexplained - coverage.offered.keys() - coverage.greyed_out.keys() and (dialog := game.dialog()):
            for choice in dialog.choices:
                if choice.unavailable_because is not None:
                    coverage.greyed_out.setdefault((key, choice.key), choice.unavailable_because)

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
