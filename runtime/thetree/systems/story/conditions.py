"""The one evaluator of conditions. Beside each evaluation stands its description, for when it fails."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from packschema import conditions as schema
from packschema.conditions import OPERATORS, Comparison, Condition
from packschema.kinds import kind_of
from packschema.scalars import clock_face, in_window
from thetree.engine.clock import day_of
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.records import ledger, standing

_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "gte", "gte": "lt", "gt": "lte", "lte": "gt"}


def game_value(sim: Simulation, name: str) -> int:
    match name:
        case "day":
            return day_of(sim.now)
        case "gold":
            return ledger.cash(sim)
        case "materials":
            return sim.state.goods.materials
        case "guests":
            return len(sim.state.guests)
    return standing.value(sim, name)


def holds(sim: Simulation, condition: Condition) -> bool:
    return _EVALUATORS[type(condition)](sim, condition)


def all_hold(sim: Simulation, conditions: Iterable[Condition]) -> bool:
    return all(holds(sim, condition) for condition in conditions)


def why_not(sim: Simulation, conditions: Iterable[Condition]) -> Message | None:
    """Why these do not all hold, or None if they do."""
    failing = [_describe(sim, condition, wanted=True) for condition in conditions if not holds(sim, condition)]
    return _join(sim, sim.phrases.reason.both, failing) if failing else None


def describe_test(sim: Simulation, name: str | Message, operator: str, bound: int, actual: int) -> Message:
    return Message(getattr(sim.phrases.reason, operator), {"name": name, "bound": bound, "actual": actual})


def value_name(sim: Simulation, name: str) -> Message:
    return Message(getattr(sim.phrases.value, name))


def _exists(sim: Simulation, definition_id: str) -> bool:
    match kind_of(definition_id):
        case "facility":
            return bool(status.built(sim, definition_id))
        case "role":
            return any(staff.role_id == definition_id for staff in sim.state.workforce.staff.values())
        case "character":
            hours = sim.content.characters[definition_id].visiting_hours
            return hours is None or in_window(sim.now, hours)
    return any(guest.definition_id == definition_id for guest in sim.state.guests.values())


def _path_exists(sim: Simulation, way: schema.Way) -> bool:
    return any(
        paths.nearest_cost(paths.distances(sim, start.doors, staff=False), end.doors) is not None
        for start in status.built(sim, way.start)
        for end in status.built(sim, way.to)
    )


def _value_holds(sim: Simulation, condition: schema.ValueIs) -> bool:
    comparison: Comparison = condition.body
    return comparison.holds(game_value(sim, condition.key))


_EVALUATORS: dict[type, Callable[[Simulation, Any], bool]] = {
    **dict.fromkeys(schema.ValueIs.__subclasses__(), _value_holds),
    schema.CounterIs: lambda sim, it: it.counter.holds(standing.counter(sim, it.counter.name)),
    schema.HasFlag: lambda sim, it: it.has_flag in sim.state.standing.flags,
    schema.NotHasFlag: lambda sim, it: it.not_has_flag not in sim.state.standing.flags,
    schema.Happened: lambda sim, it: it.happened in sim.state.story.happened,
    schema.TimeInWindow: lambda sim, it: in_window(sim.now, it.time_in_window),
    schema.EntityExists: lambda sim, it: _exists(sim, it.entity_exists),
    schema.PathExists: lambda sim, it: _path_exists(sim, it.path_exists),
    schema.AllOf: lambda sim, it: all_hold(sim, it.all),
    schema.AnyOf: lambda sim, it: any(holds(sim, part) for part in it.any),
    schema.Not: lambda sim, it: not holds(sim, it.negated),
}


def _describe(sim: Simulation, condition: Condition, *, wanted: bool) -> Message:
    """What it would take for a condition that is not `wanted` to become so."""
    words = sim.phrases.reason
    match condition:
        case schema.ValueIs():
            name = condition.key
            return _describe_comparison(sim, value_name(sim, name), condition.body, game_value(sim, name), wanted)
        case schema.CounterIs(counter=test):
            return _describe_comparison(sim, _spoken(test.name), test, standing.counter(sim, test.name), wanted)
        case schema.Not(negated=inner):
            return _describe(sim, inner, wanted=not wanted)
        case schema.AllOf(all=parts) | schema.AnyOf(any=parts):
            every_part_needed = isinstance(condition, schema.AllOf) == wanted
            failing = [_describe(sim, part, wanted=wanted) for part in parts if holds(sim, part) != wanted]
            return _join(sim, words.both if every_part_needed else words.either, failing)
    if_wanted, if_unwanted, arguments = _wording(sim, condition)
    return Message(if_wanted if wanted else if_unwanted, arguments)


def _wording(sim: Simulation, condition: Condition) -> tuple[str, str, dict[str, int | str | Message]]:
    words = sim.phrases.reason
    match condition:
        case schema.HasFlag(has_flag=flag):
            return words.flag_on, words.flag_off, {"name": _spoken(flag)}
        case schema.NotHasFlag(not_has_flag=flag):
            return words.flag_off, words.flag_on, {"name": _spoken(flag)}
        case schema.Happened(happened=event_id):
            return words.happened, words.not_happened, {"name": Message(sim.content.events[event_id].title)}
        case schema.TimeInWindow(time_in_window=(start, end)):
            return words.in_window, words.outside_window, {"start": clock_face(start), "end": clock_face(end)}
        case schema.EntityExists(entity_exists=definition_id):
            return words.exists, words.absent, {"name": _name_of(sim, definition_id)}
        case schema.PathExists(path_exists=way):
            return words.path, words.no_path, {"start": _name_of(sim, way.start), "end": _name_of(sim, way.to)}
    raise AssertionError(f"no wording for {condition!r}")


def _describe_comparison(sim: Simulation, name: str | Message, test: Comparison, actual: int, wanted: bool) -> Message:
    parts = [
        describe_test(sim, name, operator if wanted else _OPPOSITES[operator], bound, actual)
        for operator, bound in test.tests()
        if OPERATORS[operator](actual, bound) != wanted
    ]
    return _join(sim, sim.phrases.reason.both if wanted else sim.phrases.reason.either, parts)


def _join(sim: Simulation, joiner: str, parts: list[Message]) -> Message:
    if not parts:
        return Message(sim.phrases.reason.never)
    # A reason is one line under a button, so a long list is cut to what can be read there.
    return reduce(lambda first, second: Message(joiner, {"first": first, "second": second}), parts[:4])


def _name_of(sim: Simulation, definition_id: str) -> Message:
    return Message(sim.content.definitions[definition_id].__dict__["display_name"])


def _spoken(name: str) -> str:
    return name.replace("_", " ")
