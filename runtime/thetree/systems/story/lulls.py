"""For how long a variable stays as it is, so that whatever waits for it can sleep."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from msgspec import Struct

from thetree.engine.clock import MINUTES_PER_HOUR, next_time_of_day
from thetree.engine.simulation import Simulation
from thetree.systems.inn.staff import hiring
from thetree.systems.place import world
from thetree.systems.social import memories, rumours
from treeschema import variables as var
from treeschema.kinds import kind_of
from treeschema.terms import Term
from treeschema.triggers import Fact
from treeschema.values import ENDLESS
from treeschema.variables import Variable


class Lull(Struct, frozen=True):
    """A variable keeps its value before `until`, unless one of the topics is announced or everything is woken."""

    topics: tuple[Hashable, ...] = ()
    until: int = ENDLESS


_LullOf = Callable[[Simulation, Any], Lull]

_NONE = Lull(until=0)
_UNBROKEN = Lull()
"""That of what only commands, actions and the daily steps change."""
_GUESTS = Lull((Fact.GUEST_ENTERED, Fact.GUEST_LEFT))
_STAFF = Lull((hiring.PAYROLL,))
_BUILDING = Lull((world.BUILDING,))
_ANNOUNCED_VALUES = ("gold", "materials", "reputation", "faith", "faith_lifetime", "influence", "heat", "suspicion")
"""Each change to one of these is announced with its new level."""
_OF_VALUES = {
    **dict.fromkeys(("day", "rank", "last_satisfaction"), _UNBROKEN),
    **dict.fromkeys(("guests", "guests_lifetime"), _GUESTS),
    **{name: Lull((var.ValueVar(name),)) for name in _ANNOUNCED_VALUES},
    "staff_count": _STAFF,
}


def sleep_on(sim: Simulation, sleeper: Hashable, variables: Iterable[Variable], until: int = ENDLESS) -> None:
    """Lets a sleeper sleep until that minute, or until one of the variables may have changed."""
    topics: list[Hashable] = []
    for variable in variables:
        for source in variable.inputs:
            lull = lull_of(sim, source)
            topics += lull.topics
            until = min(until, lull.until)
    if until > sim.now + 1:
        sim.naps.sleep(sleeper, *topics, until=until)


def sleep_within(sim: Simulation, sleeper: Hashable, variable: Variable, levels: range) -> None:
    """Lets a sleeper sleep until the variable may have left these levels."""
    if isinstance(variable, var.ValueVar) and variable.name in _ANNOUNCED_VALUES:
        sim.naps.sleep_within(sleeper, variable, levels)
    else:
        sleep_on(sim, sleeper, (variable,))


def sleep_on_term(sim: Simulation, sleeper: Hashable, term: Term, until: int = ENDLESS) -> None:
    sleep_on(sim, sleeper, [it.variable for it in term.predicates()], until)


def lull_of(sim: Simulation, variable: Variable) -> Lull:
    lull = _LULLS.get(type(variable))
    return lull(sim, variable) if lull else _NONE


def _lull_of_person(sim: Simulation, variable: var.PersonVar | var.MemoryVar | var.RouteVar | var.HeardVar) -> Lull:
    """Only changes to characters are announced. Who is remembered by a name may change as any event starts."""
    person = variable.person
    if person not in sim.content.characters:
        return _NONE
    if isinstance(variable, var.HeardVar):
        forgotten_at = [rumours.forgotten_at(sim, it) for it in rumours.tellable_by(sim, person)]
        return Lull((person,), min(forgotten_at, default=ENDLESS))
    is_mood = isinstance(variable, var.PersonVar) and variable.name == "mood"
    return Lull((person,), _mood_moves_at(sim, person) if is_mood else ENDLESS)


def _lull_of_hearers(sim: Simulation, variable: var.HearersVar) -> Lull:
    return Lull((variable.rumour,), min(rumours.hearers(sim, variable.rumour).values(), default=ENDLESS))


def _lull_of_presence(sim: Simulation, variable: var.PresentVar) -> Lull:
    key = variable.key
    if character := sim.content.characters.get(key):
        return Lull(
            until=min((next_time_of_day(sim.now, it) for it in character.visiting_hours or ()), default=ENDLESS)
        )
    return {"facility": _BUILDING, "role": _STAFF, "guest": _GUESTS}.get(kind_of(key), _NONE)


def _mood_moves_at(sim: Simulation, person_id: str) -> int:
    """Looks no more than an hour ahead, and is then asked again."""
    ahead = range(sim.now + 1, sim.now + MINUTES_PER_HOUR + 1)
    if memories.mood_holds(sim, person_id, ahead[-1]):
        return ahead.stop
    return ahead[bisect_left(ahead, True, key=lambda at: not memories.mood_holds(sim, person_id, at))]


def _for_each(lull: _LullOf, *kinds: type[Variable]) -> dict[type[Variable], _LullOf]:
    return dict.fromkeys(kinds, lull)


_LULLS: dict[type[Variable], _LullOf] = {
    var.ValueVar: lambda _, it: _OF_VALUES.get(it.name, _NONE),
    var.FilterVar: lambda *_: _UNBROKEN,
    var.PresentVar: _lull_of_presence,
    var.HearersVar: _lull_of_hearers,
    **_for_each(_lull_of_person, var.PersonVar, var.MemoryVar, var.RouteVar, var.HeardVar),
    **_for_each(lambda *_: _BUILDING, var.RoomsVar, var.FixturesVar),
    **_for_each(lambda _, it: Lull((it,)), var.FlagVar, var.CounterVar, var.HappenedVar),
    **_for_each(
        lambda _, it: Lull((it.subject,)), var.ResearchedVar, var.QuestDoneVar, var.QuestActiveVar, var.AnnalsVar
    ),
    **_for_each(
        lambda sim, _: _NONE if sim.state.expeditions.trip else _UNBROKEN, var.AwayVar, var.CarriedVar, var.DeedsVar
    ),
}
"""A variable that is not listed is read in every minute for as long as something waits for it."""
