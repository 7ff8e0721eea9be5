"""Feelings and shields. A pair has no record until something has passed between them."""

from collections.abc import Iterable

from thetree.engine.arithmetic import clamp
from thetree.engine.simulation import Simulation
from thetree.state.relationships import Relationship, Stance
from thetree.state.staff import OWNER_ID
from treeschema.scalars import RouteLock
from treeschema.triggers import Fact
from treeschema.values import FEELING_RANGES

SHIELD = "shield"


def find(sim: Simulation, one: str, other: str = OWNER_ID) -> Relationship | None:
    return sim.state.society.relationships.get(" ".join(sorted((one, other))))


def between(sim: Simulation, one: str, other: str = OWNER_ID) -> Relationship:
    """Gives a pair's relationship for the caller to change, and makes the record if there is none."""
    found = find(sim, one, other)
    if found is None:
        first, second = sorted((one, other))
        found = Relationship(first, second, _first_stance(sim, first, second), _first_stance(sim, second, first))
        sim.journal.put(sim.state.society.relationships, f"{first} {second}", found)
    if other == OWNER_ID:
        sim.naps.announce(one)
    return sim.journal.edit(found)


def stance_of(sim: Simulation, person: str, towards: str = OWNER_ID) -> Stance:
    """Gives how one person stands towards another, for reading only: it makes no record."""
    found = find(sim, person, towards)
    return _side(found, person) if found else _first_stance(sim, person, towards)


def feeling(sim: Simulation, person: str, name: str, towards: str = OWNER_ID) -> int:
    stance = stance_of(sim, person, towards)
    return max(0, shield_max(sim, person) - stance.shield_damage) if name == SHIELD else stance.feelings.get(name, 0)


def shield_max(sim: Simulation, person: str) -> int:
    """Gives someone's full shield. Only characters have one."""
    character = sim.content.characters.get(person)
    if character is None:
        return 0
    own = character.shield.status + character.shield.wariness + character.shield.protection
    return own + (sim.state.standing.rank - 1) * sim.content.relationship_balance.shield_per_rank


def add_feelings(sim: Simulation, person: str, changes: Iterable[tuple[str, int]], towards: str = OWNER_ID) -> None:
    step = sim.content.relationship_balance.threshold_step
    for name, points in changes:
        if points and name in FEELING_RANGES:
            relationship = between(sim, person, towards)
            feelings = _side(relationship, person).feelings
            before = feelings.get(name, 0)
            after = sim.journal.add(feelings, name, FEELING_RANGES[name].clamp(before + points) - before)
            relationship.last_event_at = sim.now
            if towards == OWNER_ID and before // step != after // step:
                _report(sim, person, name, after)


def damage_shield(sim: Simulation, person: str, amount: int) -> int:
    """Damages a shield, and returns what it lost."""
    most, before = shield_max(sim, person), feeling(sim, person, SHIELD)
    after = clamp(before - amount, 0, most)
    if after != before:
        sim.journal.edit(_side(between(sim, person), person)).shield_damage = most - after
        if not after:
            _report(sim, person, SHIELD, 0)
    return before - after


def forget_the_departed(sim: Simulation) -> None:
    """Drops the relationships of guests and staff who have left. One who is remembered loses only their route."""
    state = sim.state
    remembered = {it.id for it in state.story.persons.values()}
    for key in sorted(state.society.relationships):
        units = (it for it in key.split() if it.startswith("unit-"))
        gone = {it for it in units if it not in state.guests and it not in state.workforce.staff}
        if not gone <= remembered:
            sim.journal.discard(state.society.relationships, key)
        elif gone:
            relationship = sim.journal.edit(state.society.relationships[key])
            relationship.route_lock, relationship.route_group = RouteLock.NONE, ""


def _side(relationship: Relationship, person: str) -> Stance:
    return relationship.a_to_b if relationship.actor_a == person else relationship.b_to_a


def _first_stance(sim: Simulation, person: str, towards: str) -> Stance:
    character = sim.content.characters.get(person) if towards == OWNER_ID else None
    starting = vars(character.feelings).items() if character else ()
    return Stance(
        {name: level for name, points in starting if points and (level := FEELING_RANGES[name].clamp(points))}
    )


def _report(sim: Simulation, person: str, name: str, level: int) -> None:
    sim.emit(Fact.RELATIONSHIP_THRESHOLD_CROSSED, "relationships", person, character=person, feeling=name, level=level)
