"""What `explore` found, as plain data. Its JSON is this, and the text and the page are drawn from it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from thetree.autopilot import Autopilot
from treec.analysis.content import Content
from treec.analysis.effects import EffectIndex
from treec.playtest.blockers import Blockers, Impossibilities
from treec.playtest.games import Played
from treec.playtest.records import Coverage
from treec.playtest.targets import Sight, Target, choices_of, lines_of, on_one_line
from treeschema.bundle import Bundle

Status = Literal["seen", "reached", "not_seen", "impossible"]


class Sightings(Struct, kw_only=True):
    text: str
    status: Status
    games: int
    times: int
    first_day: int | None
    """The earliest in any game."""
    usual_first_day: int | None
    first_days: dict[int, int]
    """The number of games in which it first came on each day."""
    blockers: list[str]
    reached_in_seed: int | None = None
    """The seed in which the search found what no game had seen."""

    @property
    def has_come(self) -> bool:
        return self.status in ("seen", "reached")


class LineReport(Sightings):
    speaker: str
    branches: dict[str, Sightings]
    """The branches of its `{if}`s, as `if1`, `else1`, `if2` and so on."""


class EventReport(Sightings):
    pack: str
    games_with_failed_actions: int
    choices: dict[str, Sightings]
    """Every choice, nested or not, by its key."""
    lines: dict[str, LineReport]
    games_left_in_a_hub: int

    def parts(self) -> Iterator[tuple[str, str, Sightings]]:
        """Yields the kind and name of each choice and line, and of each branch of a line that has been shown."""
        yield from (("choice", name, it) for name, it in self.choices.items())
        for name, line in self.lines.items():
            yield "line", name, line
            yield from (("branch", f"{name}/{at}", it) for at, it in line.branches.items() if line.has_come)


class Outcomes(Struct):
    games: int
    outcomes: dict[str, int]
    endings: dict[str, int]
    median_gold_by_day: list[int]
    """The median is of the games that lasted so long."""


class Crash(Struct):
    seed: int
    autopilot: str
    fault: str


class ExploreReport(Struct):
    packs: list[str]
    runs: int
    interrupted: bool
    days: int
    first_seed: int
    autopilots: dict[str, Outcomes]
    events: dict[str, EventReport]
    seen_after_each_run: list[int]
    crashes: list[Crash]

    def count(self, status: Status) -> int:
        return sum(event.status == status for event in self.events.values())

    @property
    def choices(self) -> list[Sightings]:
        return [choice for event in self.events.values() for choice in event.choices.values()]

    @property
    def lines(self) -> list[LineReport]:
        return [line for event in self.events.values() for line in event.lines.values()]

    @property
    def branches(self) -> list[Sightings]:
        return [branch for line in self.lines for branch in line.branches.values()]

    @property
    def everything(self) -> list[Sightings]:
        return [*self.events.values(), *self.choices, *self.lines, *self.branches]

    def with_status(self, status: Status) -> Iterator[tuple[str, str, str, Sightings]]:
        """Yields an event, a kind and a name with each. An event that never came stands for all of its parts."""
        for key, event in self.events.items():
            parts = [("", "", event), *(event.parts() if event.has_come else ())]
            yield from ((key, kind, name, it) for kind, name, it in parts if it.status == status)


def reported_events(content: Content, bundle: Bundle, *, every_event: bool) -> list[str]:
    """Returns the events that the given packs write, or all if they write none."""
    own = [key for key in bundle.registry.events if content.authors(key) & content.library.given]
    return own if own and not every_event else [*bundle.registry.events]


def make_report(
    content: Content,
    bundle: Bundle,
    games: Sequence[Played],
    *,
    every_event: bool,
    interrupted: bool,
    searches: Mapping[int, Coverage] | None = None,
) -> ExploreReport:
    """`searches` holds what the search saw in each seed."""
    keys = reported_events(content, bundle, every_event=every_event)
    survey, unseen, progress = _EventReporter(content, bundle, games, searches or {}), set(keys), []
    for played in games:
        unseen -= played.coverage.starts.keys()
        progress.append(len(keys) - len(unseen))
    by_autopilot = {it.value: [played for played in games if played.plan.autopilot is it] for it in Autopilot}
    return ExploreReport(
        packs=[f"{pack.name} {pack.version}" for pack in bundle.packs],
        runs=len(games),
        interrupted=interrupted,
        days=games[0].plan.days,
        first_seed=games[0].plan.seed,
        autopilots={name: _outcomes(own) for name, own in sorted(by_autopilot.items()) if own},
        events={key: survey.event(key) for key in keys},
        seen_after_each_run=progress,
        crashes=[Crash(it.plan.seed, it.plan.autopilot.value, it.fault) for it in games if it.fault],
    )


def _outcomes(games: list[Played]) -> Outcomes:
    days = range(max(len(it.gold_by_day) for it in games))
    return Outcomes(
        games=len(games),
        outcomes=dict(sorted(Counter(it.outcome for it in games).items())),
        endings=dict(sorted(Counter(it.ending for it in games if it.ending).items())),
        median_gold_by_day=[median_low(it.gold_by_day[n] for it in games if len(it.gold_by_day) > n) for n in days],
    )


class _EventReporter:
    def __init__(
        self, content: Content, bundle: Bundle, games: Sequence[Played], searches: Mapping[int, Coverage]
    ) -> None:
        self._content, self._bundle, self._searches = content, bundle, searches
        self._coverage, with_searches = Coverage(games=0), Coverage(games=0)
        self._first_days: dict[Sight, list[int]] = {}
        self._undone = Counter(key for played in games for key in played.undone)
        self._endless = Counter(key for played in games for key in played.endless)
        for played in games:
            self._coverage.add(played.coverage)
            for key, day in played.first_days.items():
                self._first_days.setdefault(key, []).append(day)
        for coverage in (self._coverage, *searches.values()):
            with_searches.add(coverage)
        self._obstacles = Blockers(EffectIndex(bundle.registry), with_searches)
        self._impossibilities = Impossibilities(content)

    def event(self, key: str) -> EventReport:
        title, lines = self._bundle.source_text[self._bundle.registry.events[key].title], dict[str, LineReport]()
        for name, target in lines_of(self._bundle, key).items():
            if target.kind == "line":
                lines[name] = LineReport(**asdict(self._sightings(target)), speaker=target.speaker, branches={})
            else:
                line, _, branch = name.rpartition("/")
                lines[line].branches[branch] = self._sightings(target)
        return EventReport(
            **asdict(self._sightings(Target(key, text=on_one_line(title)))),
            pack=self._content.library.definitions[key].pack_id,
            games_with_failed_actions=self._undone[key],
            choices={name: self._sightings(it) for name, it in choices_of(self._bundle, key).items()},
            lines=lines,
            games_left_in_a_hub=self._endless[key],
        )

    def _sightings(self, target: Target) -> Sightings:
        days = sorted(self._first_days.get(target.sight, ()))
        found = Sightings(
            text=target.text,
            status="seen",
            games=len(days),
            times=self._coverage.times(target),
            first_day=min(days, default=None),
            usual_first_day=median_low(days) if days else None,
            first_days=dict(Counter(days)),
            blockers=[],
        )
        if found.times:
            return found
        if seeds := [seed for seed, coverage in self._searches.items() if coverage.times(target)]:
            found.status, found.reached_in_seed = "reached", min(seeds)
        elif proof := self._impossibilities.of(target):
            found.status, found.blockers = "impossible", [proof]
        else:
            found.status, found.blockers = "not_seen", self._obstacles.of(target)
        return found
