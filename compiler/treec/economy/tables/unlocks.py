"""The rank and the research without which a route is closed."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from treec.analysis.thresholds import threshold
from treec.economy.definitions import Definitions
from treec.economy.process import Process, ProcessKind
from treec.economy.regions import island_of
from treec.graphs import components
from treeschema.conditions import all_of
from treeschema.kinds.progress import Research
from treeschema.variables import ResearchedVar, ValueVar

_RANK = ValueVar("rank")
_MOST_NAMED = 24


class Unlock(NamedTuple):
    rank: int = 1
    research: tuple[str, ...] = ()
    """Each comes after the research that it needs."""
    conditions_of: tuple[str, ...] = ()
    """The definitions whose `conditions` ask for something else as well."""


class Unlocks:
    def __init__(self, definitions: Definitions) -> None:
        it, research = definitions, definitions.all(Research)
        self._gates = {**it.facilities, **it.recipes, **it.suppliers, **it.guests, **it.islands, **research}
        self._own, self._of_research = cache(self._read), dict[str, Unlock]()
        for members in components(research, lambda key: self._own(key).research):
            for key in members:
                self._of_research[key] = _together([self._of(key), Unlock(research=(key,))])

    def of(self, steps: Iterable[Process]) -> Unlock:
        return _together([self._of(key) for step in steps for key in _gates_of(step) if key in self._gates])

    def _of(self, key: str) -> Unlock:
        own = self._own(key)
        return _together([*(self._of_research.get(it, Unlock()) for it in own.research), own])

    def _read(self, key: str) -> Unlock:
        definition = self._gates[key]
        term = all_of(getattr(definition, "conditions", ()))
        tested = dict.fromkeys(test.variable for test in term.predicates())
        studies = [it for it in tested if isinstance(it, ResearchedVar) and threshold(term, it)]
        rank = threshold(term, _RANK)
        return Unlock(
            max(rank, getattr(definition, "unlock_rank", 1)),
            (*getattr(definition, "research_requirements", ()), *(it.research for it in studies)),
            (key,) if tested.keys() - {*studies, *[_RANK] * (rank > 1)} else (),
        )


def _gates_of(step: Process) -> Iterator[str]:
    yield from (step.source, *step.tools)
    if step.kind in (ProcessKind.BUY, ProcessKind.SELL):
        # The variant ends with the supplier or the merchant.
        yield step.variant.rpartition(" ")[2]
    elif len(islands := {island_of(place) for place in step.places}) == 1:
        yield from islands


def _together(unlocks: list[Unlock]) -> Unlock:
    return Unlock(
        max((it.rank for it in unlocks), default=1),
        tuple(dict.fromkeys(key for it in unlocks for key in it.research))[-_MOST_NAMED:],
        tuple(dict.fromkeys(key for it in unlocks for key in it.conditions_of))[-_MOST_NAMED:],
    )
