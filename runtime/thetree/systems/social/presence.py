"""Who is where, and who is free to talk."""

from operator import attrgetter

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.guests import GuestState
from thetree.state.staff import OWNER_ID, StaffState
from treeschema.scalars import in_window

_UNCONSCIOUS = (StaffState.SLEEPING, StaffState.INCAPACITATED)
_GUEST_ID = attrgetter("guest_id")


def name_key_of(sim: Simulation, person_id: str) -> str | None:
    """Gives the key of someone's name, or None if they are not, or are no longer, in the game."""
    if unit := sim.state.guests.get(person_id) or sim.state.workforce.staff.get(person_id):
        return unit.name_key
    if character := sim.content.characters.get(person_id):
        return character.display_name
    return sim.phrase("story.owner").key if person_id == OWNER_ID else None


def is_here(sim: Simulation, person_id: str) -> bool:
    if character := sim.content.characters.get(person_id):
        return character.visiting_hours is None or in_window(sim.now, character.visiting_hours)
    return person_id in sim.state.movement.bodies


def is_asleep(sim: Simulation, person_id: str) -> bool:
    if guest := sim.state.guests.get(person_id):
        in_bed = guest.facility_id == guest.lodging_id and guest.state is GuestState.RECEIVING_SERVICE
        return in_bed or guest.state is GuestState.INCAPACITATED
    staff = sim.state.workforce.staff.get(person_id)
    return staff is not None and staff.state in _UNCONSCIOUS


def is_chatting(sim: Simulation, person_id: str) -> bool:
    return sim.state.talk.chatting_until.get(person_id, 0) > sim.now


def characters_by_haunt(sim: Simulation) -> dict[str, list[str]]:
    """Builds the cache of the characters who spend their time in each kind of facility."""
    found: dict[str, list[str]] = {}
    for key, character in sim.content.characters.items():
        for place in dict.fromkeys(character.haunts):
            found.setdefault(place, []).append(key)
    return found


def in_room(sim: Simulation, facility: Facility) -> list[str]:
    """Guests who are served or queue there, its staff, and the characters who haunt it. Lodgers keep to their beds."""
    served = () if sim.content.facilities[facility.definition_id].lodging else facility.services
    people = [*map(_GUEST_ID, served), *map(_GUEST_ID, facility.queue), *facility.staff_ids]
    for key in sim.cached(characters_by_haunt).get(facility.definition_id, ()):
        if key in sim.state.talk.acquainted and is_here(sim, key):
            people.append(key)
    return people


def room_of(sim: Simulation, person_id: str) -> Facility | None:
    """Gives the room that a guest is using or making for, or in which one of the staff works."""
    unit = sim.state.guests.get(person_id) or sim.state.workforce.staff.get(person_id)
    return sim.state.facilities.get(unit.facility_id) if unit else None


def note_acquaintances(sim: Simulation, character_ids: list[str]) -> None:
    sim.journal.edit(sim.state.talk).acquainted = character_ids
