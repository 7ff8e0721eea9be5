"""What `explore` found, as plain data. Its JSON is this, and the text and the page are drawn from it."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from thetree.autopilot import Autopilot
from treec.analysis.content import Content
from treec.analysis.effects import EffectIndex
from treec.playtest.blockers import Blockers, Impossibilities
from treec.playtest.games import Played
from treec.playtest.records import ChoiceKey, Coverage
from treeschema.bundle import Bundle

Status = Literal["seen", "not_seen", "impossible"]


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


class EventReport(Sightings):
    pack: str
    games_with_failed_actions: int
    choices: dict[str, Sightings]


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


def make_report(
    content: Content, bundle: Bundle, games: Sequence[Played], *, every_event: bool, interrupted: bool
) -> ExploreReport:
    """Reports on the events that the given packs write, or on all if they write none."""
    own = [key for key in bundle.registry.events if content.authors(key) & content.library.given]
    keys = own if own and not every_event else [*bundle.registry.events]
    survey, unseen, progress = _EventReporter(content, bundle, games), set(keys), []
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
    def __init__(self, content: Content, bundle: Bundle, games: Sequence[Played]) -> None:
        self._content, self._bundle, self._coverage = content, bundle, Coverage(games=0)
        self._first_days: dict[str | ChoiceKey, list[int]] = {}
        self._undone = Counter(key for played in games for key in played.undone)
        for played in games:
            self._coverage.add(played.coverage)
            for key, day in played.first_days.items():
                self._first_days.setdefault(key, []).append(day)
        self._obstacles = Blockers(EffectIndex(bundle.registry), self._coverage)
        self._impossibilities = Impossibilities(content)

    def event(self, key: str) -> EventReport:
        event = self._bundle.registry.events[key]
        sightings = self._sightings(key, event.title, self._coverage.starts[key])
        if not sightings.times:
            self._explain(sightings, self._impossibilities.of_event(key), self._obstacles.of_event(key))
        choices = {}
        for name, choice in event.choices.items():
            choices[name] = self._sightings((key, name), choice.text, self._coverage.taken[key, name])
            if not choices[name].times:
                proof = self._impossibilities.of_choice(key, event, name)
                self._explain(choices[name], proof, self._obstacles.of_choice(key, name))
        return EventReport(
            **asdict(sightings),
            pack=self._content.library.definitions[key].pack_id,
            games_with_failed_actions=self._undone[key],
            choices=choices,
        )

    def _sightings(self, key: str | ChoiceKey, text_key: str, times: int) -> Sightings:
        days = sorted(self._first_days.get(key, ()))
        return Sightings(
            text=" ".join(self._bundle.source_text[text_key].split()),
            status="seen",
            games=len(days),
            times=times,
            first_day=min(days, default=None),
            usual_first_day=median_low(days) if days else None,
            first_days=dict(Counter(days)),
            blockers=[],
        )

    @staticmethod
    def _explain(sightings: Sightings, proof: str | None, obstacles: list[str]) -> None:
        sightings.status, sightings.blockers = ("impossible", [proof]) if proof else ("not_seen", obstacles)
