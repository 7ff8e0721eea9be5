"""What a player of the packs would suffer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from packc.diagnostics.wording import code, counted, listed
from thetree.projections.missed_events import MissReason
from treec.playtest import effort
from treec.playtest.games import Played
from treec.playtest.scope import Scope

_DIALOGS_ALWAYS_BEARABLE = 20
"""It is about twice core's busiest day."""
_TIMES_THE_DIALOGS = 2
_TIMES_THE_EFFORT = 3


class Concern(Struct, kw_only=True):
    kind: Literal["dialogs", "no_choice", "starved", "slow", "limit"]
    id: str | None
    """The definition that is most to blame, if one is."""
    name: str
    message: str
    games: int
    seed: int
    """That of the first game in which it was met, or for `dialogs` and `slow` the worst."""
    figures: dict[str, int]


def find_concerns(scope: Scope, games: Sequence[Played], name_of: Callable[[str], str]) -> list[Concern]:
    found = [*_dialogs(games), *_dead_ends(scope, games), *_starved(scope, games), *_limits(games), *_slowness(games)]
    for concern in found:
        concern.name = name_of(concern.id) if concern.id else ""
    return found


def _concern(kind: str, key: str | None, message: str, games: Sequence[Played], **figures: int) -> Concern:
    seed = games[0].plan.seed
    return Concern(kind=kind, id=key, name="", message=message, games=len(games), seed=seed, figures=figures)  # type: ignore[arg-type]


def _dialogs(games: Sequence[Played]) -> Iterator[Concern]:
    others = max(it.most_other_dialogs for it in games)
    bearable = max(_DIALOGS_ALWAYS_BEARABLE, _TIMES_THE_DIALOGS * others)
    flooded = [it for it in games if it.busiest_day[1].total() > bearable]
    if flooded := sorted(flooded, key=lambda it: -it.busiest_day[1].total()):
        day, dialogs = flooded[0].busiest_day
        (key, times), total = dialogs.most_common(1)[0], dialogs.total()
        message = f"Your events opened {total:,} dialogs on day {day}, {times:,} of them {code(key)}"
        message += f"; the rest of the game never opened more than {others:,} in a day." if others else "."
        yield _concern("dialogs", key, message, flooded, dialogs=total, day=day, of_this_event=times, usual=others)


def _dead_ends(scope: Scope, games: Sequence[Played]) -> Iterator[Concern]:
    events, reported = scope.bundle.registry.events, {*scope.events}
    for key, is_own in sorted({it for game in games for it in +game.coverage.dead_ends if it[0] in reported}):
        met = [it for it in games if it.coverage.dead_ends[key, is_own]]
        times, starts = (
            sum(it.coverage.dead_ends[key, is_own] for it in met),
            sum(it.coverage.starts[key] for it in games),
        )
        outcome = "its script went on past them"
        if is_own:
            outcome = "it closed by its `fallback_actions`" if events[key].fallback_actions else "it closed unanswered"
        message = (
            f"{code(key)} came to its choices with none open, {counted(times, 'time')} in {counted(starts, 'start')}"
        )
        yield _concern("no_choice", key, f"{message}, and {outcome}.", met, times=times, starts=starts)


def _starved(scope: Scope, games: Sequence[Played]) -> Iterator[Concern]:
    """An event is starved if the cap took more of its turns than it was left, and more than one."""
    capped, met, content = Counter[str](), defaultdict[str, list[Played]](list), scope.bundle.registry
    for game in games:
        for miss, times in (+game.coverage.misses).items():
            if miss.reason is MissReason.CAPPED:
                capped[miss.event] += times
                met[miss.event].append(game)
    starts, cap = sum((it.coverage.starts for it in games), Counter[str]()), content.time_balance.chance_events_per_day
    by_chance = [key for key, _ in starts.most_common() if content.events[key].chance is not None]
    for key in (it for it in scope.events if capped[it] > max(1, starts[it])):
        message = (
            f"{code(key)} won its chance {counted(capped[key], 'time')} on a day whose {counted(cap, 'event')} "
            f"by chance had started already, and started {counted(starts[key], 'time')}"
        )
        rivals = [it for it in by_chance if it != key][:3]
        message += f"; those that started most were {listed(rivals)}." if rivals else "."
        yield _concern("starved", key, message, met[key], dropped=capped[key], starts=starts[key], cap=cap)


def _limits(games: Sequence[Played]) -> Iterator[Concern]:
    met = defaultdict[tuple[str, str], list[Played]](list)
    for game in games:
        for it in game.limits:
            met[it.source_id, it.description].append(game)
    for (key, description), where in sorted(met.items(), key=lambda it: it[0]):
        yield _concern("limit", key, f"{code(key)} met a limit of the game's: {description}.", where)


def _slowness(games: Sequence[Played]) -> Iterator[Concern]:
    measured = [(it.worst_effort, it) for it in games if it.worst_effort]
    if not measured:
        return
    worst, game = max(measured, key=lambda it: it[0])
    if usual := effort.outdone(worst, effort.usual_efforts(game.plan.seed, worst.day), _TIMES_THE_EFFORT):
        factor = worst.calls_per_minute // usual.calls_per_minute
        message = (
            f"On day {worst.day} a minute took {factor:,} times the work of the built-in game's busiest so far, "
            f"with {counted(worst.guests, 'guest')} at the inn against {usual.guests:,}, and "
            f"{counted(worst.pending_events, 'event')} scheduled or waiting against {usual.pending_events:,}."
        )
        figures = {"factor": factor, "usual_calls_per_minute": usual.calls_per_minute, **worst._asdict()}
        yield _concern("slow", None, message, [game], **figures)
