"""What `explore` found, as plain data. Its JSON is this, and the text and the page are drawn from it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from packc.diagnostics.wording import code
from thetree.autopilot import Autopilot
from treec.analysis.effects import EffectIndex
from treec.analysis.thresholds import threshold
from treec.playtest.blockers import Blockers
from treec.playtest.concerns import Concern, find_concerns
from treec.playtest.games import Played
from treec.playtest.records import Coverage
from treec.playtest.scope import Scope
from treec.playtest.short_lists import ShortLists
from treec.playtest.targets import Sight, Target, choices_of, lines_of, on_one_line
from treec.playtest.unused import UnusedReasons
from treec.playtest.usage import Usage
from treeschema.conditions import all_of
from treeschema.kinds import kind_of
from treeschema.variables import ValueVar

Status = Literal["seen", "reached", "not_seen", "impossible"]
QUOTED = re.compile("`([^`]*)`")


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
    disabled: bool = False
    """It is impossible only because something is disabled."""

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
    needs_day: int
    """The first day on which its own conditions can hold."""

    def parts(self) -> Iterator[tuple[str, str, Sightings]]:
        """Yields the kind and name of each choice and line, and of each branch of a line that has been shown."""
        yield from (("choice", name, it) for name, it in self.choices.items())
        for name, line in self.lines.items():
            yield "line", name, line
            yield from (("branch", f"{name}/{at}", it) for at, it in line.branches.items() if line.has_come)


class Use(Struct):
    kind: str
    name: str
    pack: str
    games: int
    first_day: int | None


class ObstacleReport(Struct):
    cause: str
    subject: str
    subject_name: str
    looks: int
    """How often the games met it."""
    needs: tuple[int, int]
    """The least and the most that the rule asked for."""
    had: tuple[int, int]


class Unused(Struct, kw_only=True):
    id: str
    """The definition, which for a variant or a line is its event."""
    reason: str
    kind: str
    name: str
    pack: str
    part: str | None
    """The name of the variant or line."""
    disabled: bool
    obstacles: list[ObstacleReport]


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
    stopped_when_seen: bool
    days: int
    days_played: list[int]
    """The length of each game."""
    first_seed: int
    autopilots: dict[str, Outcomes]
    events: dict[str, EventReport]
    usage: dict[str, Use]
    """Every definition, other than an event, that was looked for."""
    unused: list[Unused]
    concerns: list[Concern]
    seen_after_each_run: list[int]
    crashes: list[Crash]
    more: dict[str, list[str]]
    """The rest of each list in a reason that ends in "and N more", by that list's wording."""
    names: dict[str, str]
    """What players call each ending and each definition that a reason mentions, and as `EVENT/KEY` its choices."""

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

    @property
    def unused_definitions(self) -> list[Unused]:
        """The unused, without the variants and lines, which are also under their events."""
        return [it for it in self.unused if it.part is None]

    @property
    def shortfall(self) -> int:
        """The number of things that were neither seen nor used, other than those that are disabled."""
        unseen = sum(not (it.has_come or it.disabled) for it in self.everything)
        return unseen + sum(not it.disabled for it in self.unused_definitions)

    def with_status(self, status: Status) -> Iterator[tuple[str, str, str, Sightings]]:
        """Yields an event, a kind and a name with each. An event that never came stands for all of its parts."""
        for key, event in self.events.items():
            parts = [("", "", event), *(event.parts() if event.has_come else ())]
            yield from ((key, kind, name, it) for kind, name, it in parts if it.status == status)


def make_report(
    scope: Scope,
    games: Sequence[Played],
    *,
    interrupted: bool = False,
    stopped_when_seen: bool = False,
    searches: Mapping[int, Coverage] | None = None,
) -> ExploreReport:
    """`searches` holds what the search saw in each seed."""
    survey, unseen, progress = _Reporter(scope, games, searches or {}), set(scope.events), []
    for played in games:
        unseen -= played.coverage.starts.keys()
        progress.append(len(scope.events) - len(unseen))
    by_autopilot = {it.value: [played for played in games if played.plan.autopilot is it] for it in Autopilot}
    events = {key: survey.event(key) for key in scope.events}
    usage = {key: survey.use(key) for key in scope.usables}
    report = ExploreReport(
        packs=[f"{pack.name} {pack.version}" for pack in scope.bundle.packs],
        runs=len(games),
        interrupted=interrupted,
        stopped_when_seen=stopped_when_seen,
        days=games[0].plan.days,
        days_played=[max(1, len(it.gold_by_day) - 1) for it in games],
        first_seed=games[0].plan.seed,
        autopilots={name: _outcomes(own) for name, own in sorted(by_autopilot.items()) if own},
        events=events,
        usage=usage,
        unused=[*(survey.unused(key, it) for key, it in usage.items() if not it.games), *_unused_lines(events)],
        concerns=find_concerns(scope, games, survey.name_of),
        seen_after_each_run=progress,
        crashes=[Crash(it.plan.seed, it.plan.autopilot.value, it.fault) for it in games if it.fault],
        more=survey.lists.rests,
        names={},
    )
    report.names = survey.names(_mentioned(report))
    return report


def _mentioned(report: ExploreReport) -> set[str]:
    sentences = [blocker for it in report.everything for blocker in it.blockers]
    sentences += [*(it.reason for it in report.unused), *(it.message for it in report.concerns)]
    sentences += [phrase for rest in report.more.values() for phrase in rest]
    endings = {key for it in report.autopilots.values() for key in it.endings}
    return endings | {word for it in sentences for word in QUOTED.findall(it)}


def _unused_lines(events: Mapping[str, EventReport]) -> Iterator[Unused]:
    for key, event in events.items():
        for name, line in (it for it in event.lines.items() if not it[1].has_come):
            is_variant = name.startswith("variants.")
            part = f"variant {code(name.split('.')[1])}" if is_variant else f"line {code(name)}"
            why = "; ".join(line.blockers if event.has_come else event.blockers)
            yield Unused(
                id=key,
                reason=f"its {part} was not shown: {'' if event.has_come else 'the event was not seen: '}{why}",
                kind="variant" if is_variant else "line",
                name=event.text,
                pack=event.pack,
                part=name,
                disabled=line.disabled,
                obstacles=[],
            )


def _outcomes(games: list[Played]) -> Outcomes:
    days = range(max(len(it.gold_by_day) for it in games))
    return Outcomes(
        games=len(games),
        outcomes=dict(sorted(Counter(it.outcome for it in games).items())),
        endings=dict(sorted(Counter(it.ending for it in games if it.ending).items())),
        median_gold_by_day=[median_low(it.gold_by_day[n] for it in games if len(it.gold_by_day) > n) for n in days],
    )


class _Reporter:
    def __init__(self, scope: Scope, games: Sequence[Played], searches: Mapping[int, Coverage]) -> None:
        self._content, self._bundle, self._searches = scope.content, scope.bundle, searches
        self._games, usage = games, Usage()
        self._coverage, with_searches = Coverage(games=0), Coverage(games=0)
        self._first_days: dict[Sight, list[int]] = {}
        self._undone = Counter(key for played in games for key in +played.coverage.undone)
        self._endless = Counter(key for played in games for key in played.endless)
        for played in games:
            self._coverage.add(played.coverage)
            usage.add(played.usage)
            for key, day in played.first_days.items():
                self._first_days.setdefault(key, []).append(day)
        for coverage in (self._coverage, *searches.values()):
            with_searches.add(coverage)
        effects, self._impossibilities = EffectIndex(scope.bundle.registry), scope.impossibilities
        self.lists = ShortLists()
        self._obstacles = Blockers(effects, with_searches, self.lists)
        self._reasons = UnusedReasons(effects, self._coverage, usage, self.lists)

    def names(self, words: set[str]) -> dict[str, str]:
        found = {}
        for key in sorted(words):
            found[key] = self.name_of(key)
            if key in self._bundle.registry.events:
                found |= {f"{key}/{at}": it.text for at, it in choices_of(self._bundle, key).items() if at in words}
        return {key: name for key, name in found.items() if name}

    def name_of(self, key: str) -> str:
        """Returns what players call a definition, which for a recipe is what it makes."""
        content = self._bundle.registry
        if recipe := content.recipes.get(key):
            return ", ".join(map(self.name_of, recipe.outputs))
        definition = content.definitions.get(key)
        text_key = getattr(definition, "display_name", None) or getattr(definition, "title", "")
        return on_one_line(self._bundle.source_text.get(text_key, ""))

    def use(self, key: str) -> Use:
        days = [it.usage.first_days[key] for it in self._games if key in it.usage.first_days]
        pack = self._content.library.definitions[key].pack_id
        return Use(kind_of(key), self.name_of(key), pack, len(days), min(days, default=None))

    def unused(self, key: str, use: Use) -> Unused:
        obstacles = [
            ObstacleReport(hurdle.hitch.name.lower(), hurdle.subject, self.name_of(hurdle.subject), *tally[:3])
            for hurdle, tally in self._reasons.furthest(key).items()
        ]
        return Unused(
            id=key,
            reason=self._reasons.of(key),
            kind=use.kind,
            name=use.name,
            pack=use.pack,
            part=None,
            disabled=self._impossibilities.is_disabled(key),
            obstacles=obstacles,
        )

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
            needs_day=max(1, threshold(all_of(self._bundle.registry.events[key].conditions), ValueVar("day"))),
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
            found.status, found.blockers, found.disabled = "impossible", [proof.reason], proof.by_disabling
        else:
            found.status, found.blockers = "not_seen", self._obstacles.of(target)
        return found
