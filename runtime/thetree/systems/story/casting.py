"""Who plays each role of an event."""

from thetree.engine.randomness import Stream, pick
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.guests import Departure, GuestState
from thetree.state.story import Actor, EventInstance
from thetree.systems.place.facilities import status
from thetree.systems.story import conditions, queue, readers
from treeschema.actions import SendAway, every_action
from treeschema.conditions import Condition
from treeschema.kinds import kind_of
from treeschema.kinds.event import ANYONE, Event, Participant


def is_present(sim: Simulation, actor: Actor) -> bool:
    return actor.id in sim.state.movement.bodies or actor.id in sim.content.characters


def locked_actor_ids(sim: Simulation) -> set[str]:
    """An actor is locked for as long as their event has started and not closed, so a lock cannot be left behind."""
    return {actor.id for instance in _started(sim) for actor in instance.roles.values()}


def _started(sim: Simulation) -> list[EventInstance]:
    story = sim.state.story
    return [it for it in (story.open, *(story.waiting[key] for key in sim.cached(queue.Queue).started)) if it]


def on_guest_left(sim: Simulation, fact: DomainEvent) -> None:
    """An event that sends guests away goes on when they have gone. For any other, they are missing."""
    for instance in _started(sim) if fact.payload["departure"] == Departure.SENT_AWAY else ():
        event = sim.content.events[instance.event_id]
        lists = (event.automatic_actions, event.failure_actions, *(it for _, it in event.program.action_lists()))
        if any(isinstance(action, SendAway) for actions in lists for action in every_action(actions)):
            staying = [role for role in instance.present_roles if instance.roles[role].id not in fact.entity_ids]
            sim.journal.edit(instance).present_roles = staying


def has_its_place(sim: Simulation, event: Event) -> bool:
    rule = event.location_rule
    return rule is None or any(facility.state in status.WORKING for facility in status.built(sim, rule))


def cast_key(roles: dict[str, Actor]) -> str:
    return " ".join(sorted(actor.id for actor in roles.values()))


def cast(sim: Simulation, event: Event, instance: EventInstance, *, draws: bool = True) -> dict[str, Actor] | None:
    """Fills every role, or returns None if one cannot be filled. Without `draws` it changes nothing."""
    roles = {role: it for role, it in instance.roles.items() if _fits(it, event.participants.get(role))}
    if not all(_may_take_part(sim, event, actor) for actor in roles.values()):
        return None
    undecided = (
        [it for it in event.conditions if conditions.verdict(sim, it.term) is None]
        if roles or event.participants
        else []
    )
    # The narrowest roles go first, so that `any` does not take the only guest who fits another.
    for role, participant in sorted(
        event.participants.items(),
        key=lambda it: (not it[1].source, ANYONE in (it[1].guest, it[1].staff), len(it[1].characters) > 1),
    ):
        if role not in roles:
            # A named character is wanted whatever part they had in the event before.
            taken = {
                it.id
                for name, it in roles.items()
                if name in event.participants or not (participant.fixed_character or participant.remembered)
            }
            actors = [actor for actor in candidates(sim, event, participant, instance.cause) if actor.id not in taken]
            if undecided or instance.event_id in sim.state.story.met:
                actors = [it for it in actors if _could_start(sim, event, instance, undecided, {**roles, role: it})]
            if not actors:
                return None
            roles[role] = pick(sim, Stream.EVENT, instance.id, actors) if draws and actors[1:] else actors[0]
    return (
        roles if conditions.all_hold(sim, undecided, roles) and _could_start(sim, event, instance, [], roles) else None
    )


def _fits(actor: Actor, participant: Participant | None) -> bool:
    """Whether an inherited actor is someone whom the event's own role of that name asks for."""
    if participant and (participant.character or participant.remembered):
        return actor.id in participant.characters
    wanted = participant and (participant.guest or participant.staff)
    if participant is None or wanted is None:
        return True
    if wanted == ANYONE:
        return kind_of(actor.definition_id) == ("guest" if participant.guest else "role")
    return actor.definition_id == wanted


def _could_start(
    sim: Simulation, event: Event, instance: EventInstance, undecided: list[Condition], roles: dict[str, Actor]
) -> bool:
    """Whether those cast so far suit the conditions about them, and have not met in this event before."""
    met = sim.state.story.met.get(instance.event_id, ())
    return conditions.may_all_hold(sim, undecided, roles) and not (met and cast_key(roles) in met)


def candidates(sim: Simulation, event: Event, participant: Participant, cause: Actor | None) -> list[Actor]:
    if participant.character:
        locked = locked_actor_ids(sim) if participant.characters[1:] else ()
        actors = [readers.actor_named(sim, key, {}) for key in participant.characters if key not in locked]
    elif participant.remembered:
        actors = [it] if (it := sim.state.story.persons.get(participant.remembered)) else []
    elif participant.source and cause:
        actors = [cause]
    else:
        actors = (_staff_at if participant.staff else _guests_at)(sim, event.location_rule)
        locked = locked_actor_ids(sim)
        actors = [actor for actor in actors if actor.id not in locked]
    if (kind := participant.guest or participant.staff) not in (None, ANYONE):
        actors = [actor for actor in actors if actor.definition_id == kind]
    return [actor for actor in actors if _may_take_part(sim, event, actor)] if event.adult_content else actors


def _guests_at(sim: Simulation, location: str | None) -> list[Actor]:
    guests = [guest for guest in sim.state.guests.values() if guest.departure is not Departure.SENT_AWAY]
    if location:
        places = {facility.id for facility in status.built(sim, location)}
        there = (GuestState.QUEUING, GuestState.RECEIVING_SERVICE)
        guests = [guest for guest in guests if guest.facility_id in places and guest.state in there]
    return [Actor(guest.id, guest.definition_id, guest.name_key) for guest in guests]


def _staff_at(sim: Simulation, location: str | None) -> list[Actor]:
    doors = {door for facility in status.built(sim, location or "") for door in facility.staff_doors}
    return [
        Actor(staff.id, staff.role_id, staff.name_key)
        for staff in sim.state.workforce.staff.values()
        if (body := sim.state.movement.bodies.get(staff.id)) and (not location or body.node in doors)
    ]


def _may_take_part(sim: Simulation, event: Event, actor: Actor) -> bool:
    return not event.adult_content or getattr(sim.content.definitions.get(actor.definition_id), "adult_verified", False)
