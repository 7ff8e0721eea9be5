"""The actions on rumours and guests."""

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.guests import Departure
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.state.story import Actor
from thetree.systems.inn import behaviour
from thetree.systems.inn.guests import stay
from thetree.systems.place.facilities import status
from thetree.systems.social import presence, rumours
from thetree.systems.story import values
from thetree.systems.story.wider_actions import actor_for
from treeschema import actions as schema


def start_rumour(sim: Simulation, sighting: schema.StartRumourArgs, roles: dict[str, Actor]) -> None:
    witness = actor_for(sim, sighting.person, roles)
    room = presence.room_of(sim, witness.id)
    if sighting.facility and not (room and room.definition_id == sighting.facility):
        room = next(iter(status.built(sim, sighting.facility)), None)
        if room is None:
            reason = Message(sim.phrases.reason.exists, {"name": values.name_of(sim, sighting.facility)})
            raise RefusedError(Refusal(ResultCode.NOT_FOUND, reason))
    rumours.start(sim, sighting.rumour, witness.id, room)


def pass_rumour(sim: Simulation, telling: schema.PassRumourArgs, roles: dict[str, Actor]) -> list[Message]:
    """Returns what the player reads."""
    teller = actor_for(sim, telling.teller, roles)
    hearer_id = actor_for(sim, telling.hearer, roles).id if telling.hearer else OWNER_ID
    told = rumours.tell_news(sim, teller.id, hearer_id, telling.rumour)
    if told is None:
        reason = Message(sim.phrases.refusal.no_news, {"name": Message(teller.name_key)})
        raise RefusedError(Refusal(ResultCode.NOT_FOUND, reason))
    return [] if telling.hearer else [Message(sim.phrases.story.hearsay, {"text": rumours.wording(sim, told.rumour)})]


def hush_rumour(sim: Simulation, hushing: schema.HushRumourArgs, roles: dict[str, Actor]) -> None:
    rumours.hush(sim, hushing.rumour, actor_for(sim, hushing.person, roles).id if hushing.person else None)


def sway_guest(sim: Simulation, amends: schema.SwayGuestArgs, roles: dict[str, Actor]) -> None:
    if guest := sim.state.guests.get(actor_for(sim, amends.person, roles).id):
        stay.sway(sim, guest, amends.satisfaction, forgives=amends.forgives)
        if amends.leaves:
            behaviour.send_away(sim, guest, Departure.DISSATISFIED)
