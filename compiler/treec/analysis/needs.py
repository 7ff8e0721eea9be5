"""What a condition needs of the rest of the game, and when it can hold. Each answer errs towards "can"."""

from collections.abc import Iterable

from treec.analysis.facts import NOTHING, Gate, Prerequisite
from treec.analysis.milestones import CappedVar, CountVar, HandledVar, OccurredVar, RankVar, UsedVar
from treeschema import variables as var
from treeschema.scalars import MINUTES_PER_DAY, Axis, RouteLock
from treeschema.terms import Junction, Predicate, Spans, Term, complement, intersect
from treeschema.triggers import Fact
from treeschema.values import ENDLESS
from treeschema.variables import MovedBy, Variable

CLOCK, DAY, RANK = var.ClockVar(), var.ValueVar("day"), var.ValueVar("rank")
FIRST_MINUTE = 6 * 60
ROUTE = "set_route_lock"

_BOUNDED = ("shield", *Axis)
_BY_ACTION_ALONE = (RouteLock.SOFT, RouteLock.EXCLUSIVE_PENDING, RouteLock.EXCLUSIVE_LOCKED)


def all_needed(needs: Iterable[Prerequisite]) -> Prerequisite:
    parts = tuple([it for it in needs if it is not NOTHING])
    return Gate(False, parts) if parts[1:] else parts[0] if parts else NOTHING


def any_needed(needs: Iterable[Prerequisite]) -> Prerequisite:
    parts = []
    for need in needs:
        if need is NOTHING:
            return NOTHING
        parts.append(need)
    return parts[0] if len(parts) == 1 else Gate(True, tuple(parts))


def after(earlier: Prerequisite, need: Prerequisite) -> Prerequisite:
    """Returns a need that is tested once something else has come about, which must be in time for it."""
    if type(need) is not Gate or need.any:
        return need if earlier is NOTHING else Gate(False, (earlier, need))
    if not (need.parts or need.opens) and need.closes == ENDLESS:
        return earlier
    return need if earlier is NOTHING else Gate(False, (earlier, *need.parts), need.opens, need.closes)


def later(need: Prerequisite, minutes: int) -> Prerequisite:
    return Gate(False, (need,), delay=minutes) if minutes else need


def need_of(term: Term | None) -> Prerequisite:
    """Whatever is true in a new game needs nothing, and neither does a number that play moves freely."""
    if type(term) is Predicate:
        return _need_of_test(term) if term.allowed else NOTHING
    if not isinstance(term, Junction):
        return NOTHING
    if term.any:
        return any_needed(map(need_of, term.parts))
    parts: list[Prerequisite] = []
    opens, closes = 0, ENDLESS
    for need in map(need_of, term.parts):
        if type(need) is not Gate or need.any:
            parts.append(need)
        elif need is not NOTHING:
            parts += need.parts
            opens, closes = max(opens, need.opens), min(closes, need.closes)
    return Gate(False, tuple(parts), opens, closes) if opens or closes < ENDLESS else all_needed(parts)


def at_rank(rank: int) -> Prerequisite:
    return RankVar(rank) if rank > 1 else NOTHING


def _need_of_test(test: Predicate) -> Prerequisite:
    variable, lowest, highest = test.variable, test.allowed[0][0], test.allowed[-1][1]
    if type(variable) is var.ValueVar:
        if variable.name == "day" and (lowest > 1 or highest < ENDLESS):
            return Gate(False, (), (lowest - 1) * MINUTES_PER_DAY, min(ENDLESS, highest * MINUTES_PER_DAY - 1))
        if variable.name == "guests" and lowest > 1:
            return CappedVar("", "guests", lowest, highest)
        return at_rank(lowest) if variable.name == "rank" else NOTHING
    if type(variable) is var.PersonVar and variable.name in _BOUNDED and _is_character(variable.person):
        return CappedVar(variable.person, variable.name, lowest, highest)
    if type(variable) is var.ClockVar or test.passes(0):
        return NOTHING
    if type(variable) is var.CounterVar:
        return _need_to_count(variable.name, test.allowed)
    return variable if variable.moved_by is MovedBy.STORY else _need_to_raise(variable, lowest)


def _need_to_count(counter: str, allowed: Spans) -> Prerequisite:
    above, below = intersect(allowed, ((1, ENDLESS),)), intersect(allowed, ((-ENDLESS, -1),))
    amounts = [*(it[0] for it in above[:1]), *(it[1] for it in below[-1:])]
    return any_needed(CountVar(counter, it, allowed[0][0] == allowed[-1][1]) for it in amounts)


def _need_to_raise(variable: Variable, lowest: int) -> Prerequisite:
    match variable:
        case var.PresentVar(key=key) if not _is_character(key):
            return variable
        case var.QuestActiveVar() | var.RoomsVar() | var.AwayVar():
            return variable
        case var.CarriedVar(gear=gear):
            return HandledVar(gear)
        case var.PathVar():
            return all_needed([var.PresentVar(variable.start), var.PresentVar(variable.to)])
        case var.AnnalsVar(annal=key):
            return all_needed([UsedVar(key), CappedVar(key, "entries", lowest, ENDLESS)])
        case var.HearersVar(rumour=rumour) | var.StrengthVar(rumour=rumour) | var.HeardVar(rumour=rumour) if rumour:
            return UsedVar(rumour)
        case var.MemoryVar(person=person):
            return OccurredVar(person if _is_character(person) else "", variable.intent.value, Fact.OWNER_SPOKE.value)
        case var.RouteVar(person=person) if variable.lock in _BY_ACTION_ALONE:
            return OccurredVar(person if _is_character(person) else "", variable.lock.value, ROUTE)
    return NOTHING


def _is_character(person: str) -> bool:
    return person.startswith("character.")


def leaves(need: Prerequisite) -> list[Variable]:
    if not isinstance(need, Gate):
        return [need]
    found: list[Variable] = []
    for part in need.parts:
        found += leaves(part)
    return found


def values_of(term: Term | None, variable: Variable) -> Spans | None:
    """Returns the values that a variable can have while a term holds, or None if the term does not say."""
    if not isinstance(term, Junction):
        return term.allowed if term and term.variable == variable else None
    found: Spans | None = None
    for part in term.parts:
        if (spans := values_of(part, variable)) is not None:
            spans = complement(spans) if term.any else spans
            found = spans if found is None else intersect(found, spans)
        elif term.any:
            return None
    return complement(found) if term.any and found is not None else found


def must_hold(term: Term | None) -> list[Predicate]:
    """Returns the tests that are under no `any`."""
    if isinstance(term, Predicate):
        return [term]
    found: list[Predicate] = []
    for part in term.parts if term and (not term.any or len(term.parts) == 1) else ():
        found += must_hold(part)
    return found
