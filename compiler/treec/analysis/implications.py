"""What a trigger implies at the moment that it fires."""

from collections.abc import Iterator

from treec.analysis.needs import CLOCK, DAY, FIRST_MINUTE, RANK
from treeschema.terms import Predicate
from treeschema.triggers import Fact, Timing, Trigger, trigger_filter, trigger_name
from treeschema.variables import AwayVar, PresentVar

_PATH = ("trigger",)
_MINUTES = {Timing.MORNING: FIRST_MINUTE, Fact.DAY_STARTED: 0}
_MAY_BE_GONE = (Fact.GUEST_LEFT, Fact.FACILITY_STATE_CHANGED)


def implied_by(trigger: Trigger) -> Iterator[Predicate]:
    name, wanted = trigger_name(trigger), trigger_filter(trigger)
    if name in _MINUTES:
        yield Predicate.of(CLOCK, ("eq", _MINUTES[name]), path=_PATH)
    if name is Fact.DAY_STARTED:
        yield Predicate.of(DAY, ("gte", 2), path=_PATH)
    if name is Fact.WORLD_TREE_RANK_ADVANCED:
        yield Predicate.of(RANK, ("gte", int(wanted.get("rank", 2))), path=_PATH)
    if "rank" in wanted:
        yield Predicate.of(RANK, ("lte", int(wanted["rank"])), path=_PATH)
    if "island" in wanted:
        yield Predicate.of(AwayVar(str(wanted["island"])), negated=name is Fact.EXPEDITION_ENDED, path=_PATH)
    if name not in _MAY_BE_GONE:
        for key in (wanted[it] for it in ("facility", "guest", "staff") if it in wanted):
            yield Predicate.of(PresentVar(str(key)), path=_PATH)
