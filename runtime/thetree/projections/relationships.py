"""The people whom the owner knows, what can be done with each, and duels."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.progress import why_not
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.state.story import Actor
from thetree.systems.social import bonds, daily, duels, routes
from thetree.systems.story import owner_actions, readers
from treeschema.commands import QueuePersonalAction
from treeschema.scalars import RouteLock
from treeschema.values import FEELING_RANGES

Parts = tuple[tuple[str, int], ...]


class ActionLine(Struct, frozen=True):
    """A preview: it gives the odds, never the roll."""

    action_id: str
    name: str
    action_points: int
    gold: int
    success_percent: int
    shield_damage: int
    effects: Parts
    heat: int
    unavailable_because: str | None


class Acquaintance(Struct, frozen=True):
    id: str
    name: str
    description: str
    portrait: str | None
    is_staff: bool
    feelings: Parts
    shield: int
    shield_max: int
    route_lock: RouteLock
    route: str
    actions: tuple[ActionLine, ...]


class RouteQuestion(Struct, frozen=True):
    """An exclusive route that waits for `ConfirmRoute`."""

    target_id: str
    name: str
    portrait: str | None
    warning: str
    closes: tuple[str, ...]
    """The names of those whose routes it would end."""


class DuelView(Struct, frozen=True):
    name: str
    portrait: str | None
    round: int
    max_rounds: int
    move_by: int
    owner_health: int
    opponent_health: int
    blows: tuple[str, ...]
    result: str
    """The result, which is empty while the duel is being fought."""


def acquaintances(sim: Simulation, words: Translator) -> list[Acquaintance]:
    return [_acquaintance(sim, words, actor) for actor in owner_actions.acquaintances(sim)]


def acquaintance(sim: Simulation, words: Translator, person_id: str) -> Acquaintance | None:
    return next((_acquaintance(sim, words, it) for it in owner_actions.acquaintances(sim) if it.id == person_id), None)


def route_questions(sim: Simulation, words: Translator) -> list[RouteQuestion]:
    pending = (
        it for _, it in sorted(sim.state.society.relationships.items()) if it.route_lock is RouteLock.EXCLUSIVE_PENDING
    )
    questions = []
    for person in map(routes.partner_in, pending):
        name = _name(sim, words, person)
        closes = tuple(_name(sim, words, routes.partner_in(it)) for it in routes.rivals_of(sim, person))
        questions.append(
            RouteQuestion(
                person,
                name,
                _portrait(sim, person),
                words.phrase("notice.route_pending", name=name),
                closes,
            )
        )
    return questions


def duel(sim: Simulation, words: Translator) -> DuelView | None:
    """The one being fought, or the last."""
    if (fight := sim.state.society.duel) is None:
        return None
    name = words.text(fight.opponent.name_key)
    blows = []
    for blow in fight.exchanges:
        side, outcome = "owner" if blow.by_owner else "opponent", "misses" if blow.damage is None else "hits"
        blows.append(words.phrase(f"duel.{side}_{outcome}", name=name, count=blow.damage or 0))
    return DuelView(
        name=name,
        portrait=_portrait(sim, fight.opponent.id),
        round=fight.round,
        max_rounds=sim.content.relationship_balance.duels.max_rounds,
        move_by=fight.move_by,
        owner_health=duels.health_of(sim, OWNER_ID),
        opponent_health=duels.health_of(sim, fight.opponent.id),
        blows=tuple(blows),
        result=words.phrase(f"duel.{fight.result}", name=name) if fight.result else "",
    )


def rivalry_warnings(sim: Simulation, words: Translator, staff_id: str, facility_id: str) -> list[str]:
    """The preview of assigning someone, or a candidate, to a facility."""
    workforce = sim.state.workforce
    staff = workforce.staff.get(staff_id) or workforce.candidates.get(staff_id)
    return [
        words.phrase("notice.would_clash", name=Message(staff.name_key), other=Message(other.name_key))
        for other in workforce.staff.values()
        if staff and other is not staff and other.facility_id == facility_id
        if daily.clash(sim, staff, other) or daily.are_rivals(sim, staff, other)
    ]


def _acquaintance(sim: Simulation, words: Translator, actor: Actor) -> Acquaintance:
    character, lock = sim.content.characters.get(actor.id), routes.lock_of(sim, actor.id)
    about = character.description if character else sim.content.roles[actor.definition_id].display_name
    actions = (
        ActionLine(
            action_id=key,
            name=words.text(it.display_name),
            action_points=it.action_points,
            gold=it.gold,
            success_percent=owner_actions.success_percent(sim, it, actor.id),
            shield_damage=owner_actions.shield_damage(sim, key, actor.id),
            effects=tuple((words.phrase(f"feeling.{name}"), points) for name, points in it.effects if points),
            heat=it.risk,
            unavailable_because=why_not(sim, words, QueuePersonalAction(action=key, target_id=actor.id)),
        )
        for key, it in sim.content.owner_actions.items()
        if owner_actions.suits(it, actor) and not it.intent
    )
    return Acquaintance(
        id=actor.id,
        name=words.text(actor.name_key),
        description=words.say(readers.story_text(sim, about)) if about else "",
        portrait=_portrait(sim, actor.id),
        is_staff=character is None,
        feelings=tuple((words.phrase(f"feeling.{it}"), bonds.feeling(sim, actor.id, it)) for it in FEELING_RANGES),
        shield=bonds.feeling(sim, actor.id, bonds.SHIELD),
        shield_max=bonds.shield_max(sim, actor.id),
        route_lock=lock,
        route=words.phrase(f"route.{lock}"),
        actions=tuple(actions),
    )


def _name(sim: Simulation, words: Translator, person: str) -> str:
    character, unit = (
        sim.content.characters.get(person),
        sim.state.workforce.staff.get(person) or sim.state.guests.get(person),
    )
    key = character.display_name if character else unit.name_key if unit else None
    return words.text(key) if key else words.phrase("story.someone")


def _portrait(sim: Simulation, person: str) -> str | None:
    character = sim.content.characters.get(person)
    return character.portrait if character else None
