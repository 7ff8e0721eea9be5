"""One seeded game under an autopilot, as a worker plays it for `explore` or `diff`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from thetree.autopilot import Autopilot, play_minute, preferred_choice
from thetree.autopilot.dice import Dice
from thetree.game import Game
from thetree.harness import watched_game
from thetree.projections import progress
from thetree.projections.story import DialogView
from treec.playtest.records import ChoiceKey, Coverage, EventGauges, Gauges, day_of
from treec.playtest.workers import effects_of, unpack
from treeschema.commands import ChooseEventOption
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

_MINUTES_BETWEEN_READINGS = 60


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
    restless: bool
    """Once every choice has been taken it goes on to the rarest, where otherwise the autopilot would decide."""


@dataclass
class Played:
    plan: GamePlan
    coverage: Coverage = field(default_factory=Coverage)
    first_days: dict[str | ChoiceKey, int] = field(default_factory=dict)
    gold_by_day: list[int] = field(default_factory=list)
    """The gold of each morning, and last of all that at the end."""
    outcome: str = "crashed"
    ending: str | None = None
    undone: set[str] = field(default_factory=set)
    """Events whose actions failed."""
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
        self._coverage = played.coverage

    def look(self, game: Game) -> None:
        if dialog := game.dialog():
            self._note_choices(game, dialog)
            self._choose(game, dialog)
        if game.minute % _MINUTES_BETWEEN_READINGS == 0:
            self._gauges.note(game, self._coverage)

    def finish(self, game: Game) -> None:
        self._gauges.note(game, self._coverage)
        if dialog := game.dialog():
            self._note_choices(game, dialog)

    def _note_choices(self, game: Game, dialog: DialogView) -> None:
        key, coverage = dialog.event_id, self._coverage
        for choice in dialog.choices:
            if choice.unavailable_because is None:
                coverage.offered[key, choice.name] += 1
            else:
                coverage.greyed_out.setdefault((key, choice.name), choice.unavailable_because)
        withheld = (name for name in self._effects.content.events[key].choices if (key, name) not in coverage.offered)
        gauges = Gauges(self._effects.to_choose(key, name) for name in withheld)
        gauges.note(game, coverage.extremes_when_open.setdefault(key, {}))

    def _choose(self, game: Game, dialog: DialogView) -> None:
        offered = [(dialog.event_id, it.name) for it in dialog.choices if it.unavailable_because is None]
        times = {key: self._curiosity.taken.get(key, 0) + self._coverage.taken[key] for key in offered}
        if not times:
            return
        fewest = min(times.values())
        if fewest == 0 or self._curiosity.restless:
            key = Dice(game, "curiosity").pick([key for key in offered if times[key] == fewest])
        else:
            key = dialog.event_id, preferred_choice(game, self._played.plan.autopilot, dialog)
        game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice=key[1]), source="autopilot")
        self._coverage.taken[key] += 1
        self._played.first_days.setdefault(key, day_of(game.minute))
