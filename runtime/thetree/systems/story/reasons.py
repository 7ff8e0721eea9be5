"""What a condition asks for, in the player's words: "needs reputation 25, has 18"."""

from collections.abc import Iterable
from functools import reduce

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.systems.story import conditions, narration, secrets, values
from thetree.systems.story.conditions import NOBODY, Roles, UncastError
from treeschema import conditions as schema
from treeschema.conditions import OPERATORS, Comparison, Condition
from treeschema.scalars import clock_face
from treeschema.space import Layer, Zone

Arguments = dict[str, int | str | Message]

_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "gte", "gte": "lt", "gt": "lte", "lte": "gt"}
_MOST_PARTS = 4
"""A reason is one line under a button, so a long list is cut to what can be read there."""


def why_not(sim: Simulation, wanted: Iterable[Condition], roles: Roles = NOBODY) -> Message | None:
    """Why these do not all hold, or None if they do."""
    failing = [describe(sim, it, roles) for it in wanted if not conditions.verdict(sim, it, roles)]
    return _join(sim, sim.phrases.reason.both, failing) if failing else None


def untold(sim: Simulation) -> Message:
    """The neutral line that stands for whatever the player cannot see."""
    return Message(sim.phrases.reason.untold)


def refusal_unless(sim: Simulation, wanted: Iterable[Condition], roles: Roles = NOBODY) -> Refusal | None:
    reason = why_not(sim, wanted, roles)
    return Refusal(ResultCode.NOT_UNLOCKED, reason) if reason else None


def shortage(sim: Simulation, **costs: int) -> Refusal | None:
    """Of the first of these values that the inn has too little of."""
    for name, wanted in costs.items():
        held = sim.state.society.action_points if name == "action_points" else values.game_value(sim, name)
        if held < wanted:
            return Refusal(
                ResultCode.INSUFFICIENT_RESOURCE, _test(sim, values.value_name(sim, name), "gte", wanted, held)
            )
    return None


def describe(sim: Simulation, condition: Condition, roles: Roles = NOBODY) -> Message:
    """For a condition that fails, just the parts that do; for one that holds, all that it asks."""
    try:
        return _describe(sim, condition, roles, wanted=True)
    except UncastError:
        return Message(sim.phrases.reason.exists, {"name": Message(sim.phrases.story.someone)})


def _describe(sim: Simulation, condition: Condition, roles: Roles, *, wanted: bool) -> Message:
    words = sim.phrases.reason
    if not secrets.is_known(sim, condition, roles):
        return untold(sim)
    if (actual := conditions.measure(sim, condition, roles)) is not None:
        return _comparison(sim, _subject(sim, condition, roles), condition.body, actual, wanted)
    match condition:
        case schema.Not(negated=inner):
            return _describe(sim, inner, roles, wanted=not wanted)
        case schema.AllOf(all=parts) | schema.AnyOf(any=parts):
            every_part_needed = isinstance(condition, schema.AllOf) == wanted
            failing = [part for part in parts if conditions.verdict(sim, part, roles) != wanted] or parts
            described = [_describe(sim, part, roles, wanted=wanted) for part in failing]
            if not every_part_needed:
                described = [it for it in described if it != untold(sim)] or described
            return _join(sim, words.both if every_part_needed else words.either, described)
    if_wanted, if_unwanted, arguments = _wording(sim, condition, roles)
    return Message(if_wanted if wanted else if_unwanted, arguments)


def _subject(sim: Simulation, condition: Condition, roles: Roles) -> Message:
    words = sim.phrases.reason
    match condition:
        case schema.PersonIs():
            person = _name(sim, condition.body.person, roles)
            return Message(
                words.feeling, {"name": person, "feeling": Message(getattr(sim.phrases.feeling, condition.key))}
            )
        case schema.HearersIs() | schema.StrengthIs():
            return Message(getattr(words, condition.key), {"rumour": values.name_of(sim, condition.body.rumour)})
        case schema.DeedsIs(deeds=it):
            return _deed(sim, it.deed, it.what)
        case schema.CarryingIs(carrying=it):
            return _deed(sim, condition.key, it.gear)
        case schema.FixturesIs(fixtures=which):
            return values.name_of(sim, which.fixture)
        case schema.FacilitiesIs(facilities=rooms):
            return _rooms(sim, rooms)
    return values.value_name(sim, condition.key)


def _deed(sim: Simulation, deed: str, what: str | None) -> Message:
    """An expedition's words come with its island."""
    words = next(iter(sim.content.islands.values())).words.deed
    return Message(getattr(words, deed), {"name": values.name_of(sim, what) if what else Message(words.anything)})


def _rooms(sim: Simulation, which: schema.RoomCount) -> Message:
    words = sim.phrases.rooms
    name = values.name_of(sim, which.facility) if which.facility else Message(words.any)
    narrowings = (
        (which.tag, words.tagged),
        (which.zone is not Zone.ANY, getattr(words, which.zone)),
        (which.layer, words.back if which.layer is Layer.BACK else words.front),
        (which.min_level > 1, words.of_level),
        (which.working, words.working),
    )
    for applies, phrase in narrowings:
        if applies:
            name = Message(phrase, {"name": name, "tag": which.tag or "", "level": which.min_level})
    return name


def _wording(sim: Simulation, condition: Condition, roles: Roles) -> tuple[str, str, Arguments]:
    words = sim.phrases.reason
    match condition:
        case schema.Happened(happened=event_id):
            return words.happened, words.not_happened, {"name": _title(sim, event_id)}
        case schema.TimeInWindow(time_in_window=(start, end)):
            return words.in_window, words.outside_window, {"start": clock_face(start), "end": clock_face(end)}
        case schema.PathExists(path_exists=way):
            return (
                words.path,
                words.no_path,
                {"start": values.name_of(sim, way.start), "end": values.name_of(sim, way.to)},
            )
        case schema.Remembers(remembers=memory):
            return words.remembers, words.has_forgotten, {"name": _name(sim, memory.person, roles)}
        case schema.HasHeard(has_heard=it):
            rumour = values.name_of(sim, it.rumour) if it.rumour else Message(sim.phrases.story.something)
            return words.has_heard, words.has_not_heard, {"name": _name(sim, it.person, roles), "rumour": rumour}
        case schema.RouteIs(route=route):
            person = _name(sim, route.person, roles)
            return (
                words.route,
                words.not_route,
                {"name": person, "lock": Message(getattr(sim.phrases.route, route.lock))},
            )
    phrases = {
        "entity_exists": (words.exists, words.absent),
        "researched": (words.researched, words.not_happened),
        "quest_done": (words.happened, words.not_happened),
        "quest_active": (words.during, words.not_during),
        "on_expedition": (words.during, words.not_during),
    }
    return *phrases[condition.key], {"name": values.name_of(sim, condition.body)}


def _comparison(sim: Simulation, name: str | Message, test: Comparison, actual: int, wanted: bool) -> Message:
    failing = [it for it in test.tests() if OPERATORS[it[0]](actual, it[1]) != wanted] or test.tests()
    parts = [
        _test(sim, name, operator if wanted else _OPPOSITES[operator], bound, actual) for operator, bound in failing
    ]
    return _join(sim, sim.phrases.reason.both if wanted else sim.phrases.reason.either, parts)


def _test(sim: Simulation, name: str | Message, operator: str, bound: int, actual: int) -> Message:
    return Message(getattr(sim.phrases.reason, operator), {"name": name, "bound": bound, "actual": actual})


def _join(sim: Simulation, joiner: str, parts: list[Message]) -> Message:
    if not parts:
        return Message(sim.phrases.reason.never)
    told = [it for it in parts if it != untold(sim)]
    shown = [*told, untold(sim)] if len(told) < len(parts) else told
    return reduce(lambda first, second: Message(joiner, {"first": first, "second": second}), shown[:_MOST_PARTS])


def _title(sim: Simulation, event_id: str) -> Message:
    """Of its roles, only those of characters are known before it starts."""
    event = sim.content.events[event_id]
    cast = {
        role: conditions.actor_named(sim, it.character, NOBODY)
        for role, it in event.participants.items()
        if it.character
    }
    return Message(event.title, narration.placeholders(sim, cast))


def _name(sim: Simulation, person: str, roles: Roles) -> Message:
    return Message(conditions.actor_named(sim, person, roles).name_key)
