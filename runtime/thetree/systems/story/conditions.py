"""The one evaluator of conditions."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

from thetree.engine.simulation import Simulation
from thetree.state.progress import QuestState
from thetree.state.story import Actor
from thetree.systems.expedition import context, pack
from thetree.systems.inn import progression
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.records import standing
from thetree.systems.social import annals, memories, routes, rumours
from thetree.systems.story import values
from treeschema import conditions as schema
from treeschema.conditions import Comparison, Condition
from treeschema.scalars import in_window

Roles = Mapping[str, Actor]
NOBODY: Roles = {}


class UncastError(Exception):
    """A condition or action names a role that nobody is playing."""


def actor_named(sim: Simulation, person: str, roles: Roles) -> Actor:
    """A character's ID, or a role."""
    if character := sim.content.characters.get(person):
        return Actor(person, person, character.display_name)
    if person not in roles:
        raise UncastError(person)
    return roles[person]


def verdict(sim: Simulation, condition: Condition, roles: Roles = NOBODY) -> bool | None:
    """None if it depends on a role that has not been cast."""
    try:
        return _holds(sim, condition, roles)
    except UncastError:
        return None


def all_hold(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> bool:
    return all(verdict(sim, condition, roles) for condition in conditions)


def may_all_hold(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> bool:
    """Before the cast is complete."""
    return all(verdict(sim, condition, roles) is not False for condition in conditions)


def measure(sim: Simulation, condition: Condition, roles: Roles) -> int | None:
    """The number that a comparison tests, or None for any other condition."""
    reader = _MEASURES.get(type(condition))
    return reader(sim, condition, roles) if reader else None


def _holds(sim: Simulation, condition: Condition, roles: Roles) -> bool:
    if reader := _MEASURES.get(type(condition)):
        comparison: Comparison = condition.body
        return comparison.holds(reader(sim, condition, roles))
    return _TESTS[type(condition)](sim, condition.body, roles)


def _path_exists(sim: Simulation, way: schema.PathEnds, _: Roles) -> bool:
    return any(
        paths.nearest_cost(paths.distances(sim, start.doors, staff=False), end.doors) is not None
        for start in status.built(sim, way.start)
        for end in status.built(sim, way.to)
    )


def _has_heard(sim: Simulation, hearsay: schema.HasHeardTest, roles: Roles) -> bool:
    heard = (it.rumour.definition_id for it in rumours.on_the_tongue(sim, actor_named(sim, hearsay.person, roles).id))
    return any(hearsay.rumour in (None, key) and sim.content.rumours[key].evidence >= hearsay.damning for key in heard)


_MEASURES: dict[type, Callable[[Simulation, Any, Roles], int]] = {
    **dict.fromkeys(schema.ValueIs.__subclasses__(), lambda sim, it, _: values.game_value(sim, it.key)),
    **dict.fromkeys(
        (it for it in get_args(get_args(Condition)[0]) if issubclass(it, schema.PersonIs)),
        lambda sim, it, roles: values.about_person(sim, actor_named(sim, it.body.person, roles).id, it.key),
    ),
    schema.HearersIs: lambda sim, it, _: len({h.telling.hearer_id for h in rumours.everyone_with(sim, it.body.rumour)}),
    schema.StrengthIs: lambda sim, it, _: max(
        (rumours.strength(sim, heard) for heard in rumours.everyone_with(sim, it.body.rumour)), default=0
    ),
    schema.AnnalsIs: lambda sim, it, _: annals.times_written(sim, it.annals.annal),
    schema.DeedsIs: lambda sim, it, _: context.times_done(sim, it.deeds.deed, it.deeds.what),
    schema.CarryingIs: lambda sim, it, _: pack.counts(sim).get(it.carrying.gear, 0),
    schema.CounterIs: lambda sim, it, _: standing.counter(sim, it.counter.name),
    schema.FacilitiesIs: lambda sim, it, _: values.count_rooms(sim, it.facilities),
    schema.FixturesIs: lambda sim, it, _: values.count_fixtures(sim, it.fixtures),
}
_TESTS: dict[type, Callable[[Simulation, Any, Roles], bool]] = {
    schema.HasFlag: lambda sim, flag, _: flag in sim.state.standing.flags,
    schema.NotHasFlag: lambda sim, flag, _: flag not in sim.state.standing.flags,
    schema.Happened: lambda sim, event_id, _: event_id in sim.state.story.happened,
    schema.TimeInWindow: lambda sim, window, _: in_window(sim.now, window),
    schema.EntityExists: lambda sim, key, _: values.exists(sim, key),
    schema.PathExists: _path_exists,
    schema.RouteIs: lambda sim, it, roles: routes.lock_of(sim, actor_named(sim, it.person, roles).id) is it.lock,
    schema.Remembers: lambda sim, it, roles: memories.recalls(sim, actor_named(sim, it.person, roles).id, it.intent),
    schema.HasHeard: _has_heard,
    schema.OnExpedition: lambda sim, key, _: (trip := sim.state.expeditions.trip) is not None and trip.island_id == key,
    schema.Researched: lambda sim, key, _: key in sim.state.progress.researched,
    schema.QuestDone: lambda sim, key, _: progression.quest_state(sim, key) is QuestState.DONE,
    schema.QuestActive: lambda sim, key, _: progression.quest_state(sim, key) is QuestState.ACTIVE,
    schema.AllOf: lambda sim, parts, roles: all(_holds(sim, part, roles) for part in parts),
    schema.AnyOf: lambda sim, parts, roles: any(_holds(sim, part, roles) for part in parts),
    schema.Not: lambda sim, inner, roles: not _holds(sim, inner, roles),
}
