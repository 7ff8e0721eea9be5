"""Notes which rooms, guests, recipes and undertakings a game uses, and what stands in the way of the rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from thetree.harness import Probe, Watcher
from thetree.projections import probes, why_unused
from thetree.projections.why_unused import Hitch, Holdup
from treec.analysis.predicates import Extremes, widen
from treec.playtest.records import Gauges, day_of
from treeschema.conditions import all_of
from treeschema.kinds import kind_of
from treeschema.registry import Registry
from treeschema.triggers import Fact

_MINUTES_BETWEEN_LOOKS = 10


class Hurdle(NamedTuple):
    """A kind of holdup. They sort by how far a game had come."""

    at_the_inn: bool
    hitch: Hitch
    subject: str


class HurdleTally(NamedTuple):
    looks: int
    needs: tuple[int, int]
    had: tuple[int, int]
    words: str

    def merged(self, other: "HurdleTally") -> "HurdleTally":
        needs, had = _spanning(self.needs, other.needs), _spanning(self.had, other.had)
        return HurdleTally(self.looks + other.looks, needs, had, self.words or other.words)


def _spanning(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    return one if one == other else (min(one[0], other[0]), max(one[1], other[1]))


@dataclass
class Usage:
    """What one game, or several, made of some definitions."""

    first_days: dict[str, int] = field(default_factory=dict)
    """The day on which each was first used."""
    hurdles: dict[str, dict[Hurdle, HurdleTally]] = field(default_factory=dict)
    extremes: Extremes = field(default_factory=dict)
    """The extremes, over every minute, of what their conditions read."""
    extremes_of_goals: dict[str, Extremes] = field(default_factory=dict)
    """The extremes, by quest, of what its goals read while it was under way."""

    def note(self, key: str, it: Holdup) -> None:
        tally = HurdleTally(1, (it.needs, it.needs), (it.had, it.had), it.words)
        self._count(key, Hurdle(it.at_the_inn, it.hitch, it.subject), tally)

    def add(self, other: Self) -> None:
        self.first_days = other.first_days | self.first_days
        for key, hurdles in other.hurdles.items():
            for hurdle, tally in hurdles.items():
                self._count(key, hurdle, tally)
        widen(self.extremes, other.extremes.items())
        for key, extremes in other.extremes_of_goals.items():
            widen(self.extremes_of_goals.setdefault(key, {}), extremes.items())

    def _count(self, key: str, hurdle: Hurdle, tally: HurdleTally) -> None:
        hurdles = self.hurdles.setdefault(key, {})
        hurdles[hurdle] = hurdles[hurdle].merged(tally) if hurdle in hurdles else tally


def with_prerequisites(content: Registry, keys: Iterable[str]) -> list[str]:
    """Adds the research and stations that they need, and a station's recipes, whose fates explain theirs."""

    def needs(key: str) -> Iterator[str]:
        yield from getattr(content.definitions[key], "research_requirements", ())
        if recipe := content.recipes.get(key):
            yield recipe.station
        if (room := content.facilities.get(key)) and not room.capacity:
            yield from (name for name, it in content.recipes.items() if it.station == key)

    found = [*keys]
    known = {*found}
    for key in found:
        found += (fresh := [it for it in dict.fromkeys(needs(key)) if it not in known])
        known.update(fresh)
    return found


class UsageWatch(Watcher):
    """It counts every use, but asks what is in the way only of those that are `in_doubt`, until they are used."""

    def __init__(self, content: Registry, usage: Usage, keys: Iterable[str], in_doubt: Iterable[str]) -> None:
        self._content, self._usage = content, usage
        self._in_doubt = dict.fromkeys(with_prerequisites(content, in_doubt))
        self._unused = {*keys, *self._in_doubt}
        self._quests = {key: Gauges([all_of(it.goals)]) for key, it in content.quests.items() if key in self._in_doubt}
        self._gauges = self._make_gauges()

    def on_fact(self, probe: Probe, fact: Fact, payload: Mapping[str, int | str]) -> None:
        if fact is Fact.GUEST_ENTERED and self._in_doubt:
            for key, holdup in probe.project(why_unused.for_newcomer, str(payload["unit"]), self._in_doubt):
                self._usage.note(key, holdup)
        elif fact in (Fact.SERVICE_STARTED, Fact.SERVICE_COMPLETED):
            # A lodger has been served once they have a bed.
            if fact is Fact.SERVICE_COMPLETED or self._content.facilities[str(payload["facility"])].lodging:
                self.use(probe.minute, str(payload["facility"]), str(payload["guest"]))
        elif fact is Fact.GOODS_TRADED:
            self.use(probe.minute, str(payload["guest"]))
        elif fact is Fact.EXPEDITION_STARTED:
            self.use(probe.minute, str(payload["island"]))

    def on_trace(self, probe: Probe, code: str, entity_ids: Sequence[str], context: Mapping[str, int | str]) -> None:
        if code == "BATCH_FINISHED":
            self.use(probe.minute, *entity_ids)
        elif code == "ARRIVALS_REFUSED" and entity_ids[0] in self._in_doubt:
            for holdup in probe.project(why_unused.at_the_door, entity_ids[0]):
                self._usage.note(entity_ids[0], holdup)

    def before_events(self, probe: Probe) -> None:
        if not self._unused:
            return
        self._gauges.follow(probe, self._usage.extremes)
        for key in probe.project(probes.active_quests, self._quests) if self._quests else ():
            self._quests[key].follow(probe, self._usage.extremes_of_goals.setdefault(key, {}))
        if probe.minute % _MINUTES_BETWEEN_LOOKS == 1:
            self.look(probe)

    def look(self, probe: Probe) -> None:
        self.use(probe.minute, *probe.project(why_unused.in_use, sorted(self._unused)))
        for key in self._in_doubt:
            for holdup in probe.project(why_unused.holdups_of, key):
                self._usage.note(key, holdup)

    def use(self, minute: int, *keys: str) -> None:
        for key in filter(self._unused.__contains__, keys):
            self._usage.first_days[key] = day_of(minute)
            self._unused.remove(key)
            if key in self._in_doubt:
                del self._in_doubt[key]
                self._gauges = self._make_gauges()

    def _make_gauges(self) -> Gauges:
        definitions = (self._content.definitions[key] for key in self._in_doubt if kind_of(key) != "recipe")
        return Gauges(all_of(getattr(it, "conditions", ())) for it in definitions)
