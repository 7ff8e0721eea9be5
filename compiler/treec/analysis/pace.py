"""What a definition's conditions say of the days and hours at which it can start."""

from collections.abc import Iterable, Iterator

from treec.analysis.facts import Gate, Prerequisite
from treec.analysis.needs import CLOCK, DAY, values_of
from treeschema.terms import Junction, Predicate, Spans, Term
from treeschema.values import ENDLESS
from treeschema.variables import PresentVar, RoomsVar


def calendar_of(conditions: Term | None, needs: Prerequisite) -> tuple[int, int, Spans | None]:
    """Returns the first and the last minute of the game, and the times of day, at which they can hold."""
    opens, closes = (needs.opens, needs.closes) if type(needs) is Gate else (0, ENDLESS)
    return opens, closes, values_of(conditions, CLOCK)


def attended_by(tests: Iterable[Predicate]) -> Iterator[str]:
    """Yields the characters and the facilities within whose own hours the tests can all hold."""
    for test in tests:
        it = test.variable
        if type(it) is PresentVar and it.key.startswith("character.") and not test.passes(0):
            yield it.key
        elif type(it) is RoomsVar and it.facility and it.working and not test.passes(0):
            yield it.facility


def goes_by_the_calendar(conditions: Term | None) -> bool:
    """Whether they hold at every time that `calendar_of` allows."""
    if conditions is None:
        return True
    if isinstance(conditions, Junction):
        return not conditions.any and all(map(goes_by_the_calendar, conditions.parts))
    return conditions.variable == CLOCK or (conditions.variable == DAY and len(conditions.allowed) == 1)
