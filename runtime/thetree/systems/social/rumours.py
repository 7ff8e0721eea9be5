"""Rumours: who has which, how strongly, and from whom."""

from bisect import bisect_left
from collections.abc import Iterable

from msgspec import Struct

from thetree.engine.arithmetic import faded
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.message import Message
from thetree.state.talk import SAW_IT, Memory, MemoryKind, Rumour, Telling
from thetree.systems.inn.guests import stay
from thetree.systems.social import memories, presence
from treeschema.kinds.balance.society import FULL_STRENGTH
from treeschema.triggers import Fact

Subject = tuple[str, str]
"""A rumour's definition and its facility. Nobody has two rumours on one subject."""


class Heard(Struct, frozen=True, gc=False):
    rumour: Rumour
    position: int
    """The position of their telling in the rumour."""

    @property
    def telling(self) -> Telling:
        return self.rumour.tellings[self.position]


class RumourIndex:
    """A cache of each person's latest telling on each subject, which may have faded since."""

    def __init__(self, sim: Simulation) -> None:
        self.by_person: dict[str, dict[Subject, Heard]] = {}
        self.tellings = 0
        for rumour in sim.state.talk.rumours.values():
            for position in range(len(rumour.tellings)):
                self.add(Heard(rumour, position))

    def add(self, heard: Heard) -> None:
        self.tellings += 1
        telling, subject = heard.telling, subject_of(heard.rumour)
        subjects = self.by_person.setdefault(telling.hearer_id, {})
        if subject not in subjects or subjects[subject].telling.minute <= telling.minute:
            subjects[subject] = heard

    def remove(self, rumour: Rumour) -> None:
        self.tellings -= len(rumour.tellings)
        subject = subject_of(rumour)
        for telling in rumour.tellings:
            subjects = self.by_person.get(telling.hearer_id, {})
            if subject in subjects and subjects[subject].rumour is rumour:
                del subjects[subject]
                if not subjects:
                    del self.by_person[telling.hearer_id]


class _Lifetimes(dict[int, int]):
    """A cache of the age at which a rumour is forgotten, by the strength that it had before any fading."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._balance = sim.content.society_balance.rumours
        self.half_life = self._balance.half_life_minutes

    def __missing__(self, unfaded: int) -> int:
        ages, weakest = range(self._balance.lasts_minutes), max(1, self._balance.weakest)
        self[unfaded] = bisect_left(ages, True, key=lambda age: faded(unfaded, age, self.half_life) < weakest)
        return self[unfaded]


def subject_of(rumour: Rumour) -> Subject:
    return rumour.definition_id, rumour.facility_id


def age_of(sim: Simulation, rumour: Rumour) -> int:
    return sim.now - rumour.tellings[0].minute


def lifetime(sim: Simulation, unfaded: int) -> int:
    """Gives the age at which a rumour of this strength is forgotten."""
    return sim.cached(_Lifetimes)[unfaded]


def strength_of(sim: Simulation, rumour: Rumour, unfaded: int) -> int:
    """Gives what is left of a strength by now, which is 0 once the rumour is forgotten."""
    lifetimes, age = sim.cached(_Lifetimes), age_of(sim, rumour)
    return faded(unfaded, age, lifetimes.half_life) if age < lifetimes[unfaded] else 0


def strength(sim: Simulation, heard: Heard) -> int:
    return strength_of(sim, heard.rumour, heard.telling.strength)


def forgotten_at(sim: Simulation, heard: Heard) -> int:
    tellings = heard.rumour.tellings
    return tellings[0].minute + sim.cached(_Lifetimes)[tellings[heard.position].strength]


def knows(sim: Simulation, person_id: str, subject: Subject) -> bool:
    subjects = sim.cached(RumourIndex).by_person.get(person_id)
    return subjects is not None and subject in subjects and sim.now < forgotten_at(sim, subjects[subject])


def known_to(sim: Simulation, person_id: str) -> list[Heard]:
    """Lists the rumours that someone has, the strongest first, even those that they keep to themselves."""
    subjects = sim.cached(RumourIndex).by_person.get(person_id)
    return _strongest_first(sim, subjects.values()) if subjects else []


def tellable_by(sim: Simulation, person_id: str) -> list[Heard]:
    """Lists the rumours that someone would pass on, the strongest first."""
    return [it for it in known_to(sim, person_id) if not it.telling.hushed]


def _strongest_first(sim: Simulation, all_heard: Iterable[Heard]) -> list[Heard]:
    """Ranks tellings of different rumours, and leaves out those that are forgotten."""
    ranked = [(-left, it.rumour.id, it) for it in all_heard if (left := strength(sim, it))]
    ranked.sort()
    return [it for _, _, it in ranked]


def hearers(sim: Simulation, definition_id: str) -> dict[str, int]:
    """Maps everyone who would pass on a rumour to the minute at which they will have forgotten it."""
    lifetimes = sim.cached(_Lifetimes)
    found: dict[str, int] = {}
    for rumour in _instances_of(sim, definition_id):
        started_at = rumour.tellings[0].minute
        for it in rumour.tellings:
            if not it.hushed and (until := started_at + lifetimes[it.strength]) > found.get(it.hearer_id, sim.now):
                found[it.hearer_id] = until
    return found


def greatest_strength(sim: Simulation, definition_id: str) -> int:
    told = [(rumour, it) for rumour in _instances_of(sim, definition_id) for it in rumour.tellings if not it.hushed]
    return max([strength_of(sim, rumour, it.strength) for rumour, it in told], default=0)


def _instances_of(sim: Simulation, definition_id: str) -> list[Rumour]:
    return [it for it in sim.state.talk.rumours.values() if it.definition_id == definition_id]


def trace(heard: Heard) -> list[Heard]:
    """Lists the tellings from the first witness to this hearer."""
    chain = [heard]
    while (teller := chain[-1].telling.teller) != SAW_IT:
        chain.append(Heard(heard.rumour, teller))
    return chain[::-1]


def start(sim: Simulation, definition_id: str, witness_id: str, facility: Facility | None) -> None:
    facility_id, place_id = (facility.id, facility.definition_id) if facility else ("", "")
    name_key = presence.name_key_of(sim, witness_id)
    if name_key and not knows(sim, witness_id, (definition_id, facility_id)) and _make_room(sim, None):
        rumour = Rumour(sim.next_id("rum"), definition_id, facility_id, place_id, [])
        sim.journal.put(sim.state.talk.rumours, rumour.id, rumour)
        _add(sim, rumour, Telling(witness_id, name_key, SAW_IT, sim.now, FULL_STRENGTH))


def tell(sim: Simulation, heard: Heard, hearer_id: str, name_key: str) -> Heard | None:
    """Passes a rumour on, unless it is no news to the hearer, or too faint to survive the telling."""
    rumour = heard.rumour
    if knows(sim, hearer_id, subject_of(rumour)):
        return None
    left = heard.telling.strength * sim.content.society_balance.rumours.retold_percent // 100
    if not strength_of(sim, rumour, left) or rumour.id not in sim.state.talk.rumours or not _make_room(sim, rumour):
        return None
    told = _add(sim, rumour, Telling(hearer_id, name_key, heard.position, sim.now, left))
    if guest := sim.state.guests.get(hearer_id):
        about = {"rumour": rumour.definition_id, "facility": rumour.place_id}
        sim.emit(Fact.RUMOUR_HEARD, "society", hearer_id, **about, **stay.facts_about(guest))
    return told


def tell_news(sim: Simulation, teller_id: str, hearer_id: str, only: str | None = None) -> Heard | None:
    """Passes on the strongest rumour that the teller has and the hearer has not."""
    subjects = sim.cached(RumourIndex).by_person.get(teller_id)
    if subjects and (name_key := presence.name_key_of(sim, hearer_id)):
        told_of = sim.cached(RumourIndex).by_person.get(hearer_id, {})
        news = [
            it
            for subject, it in subjects.items()
            if only in (None, subject[0]) and (subject not in told_of or forgotten_at(sim, told_of[subject]) <= sim.now)
        ]
        for heard in _strongest_first(sim, news) if news else ():
            if not heard.telling.hushed and (told := tell(sim, heard, hearer_id, name_key)):
                return told
    return None


def is_harmful(sim: Simulation, rumour: Rumour) -> bool:
    definition = sim.content.rumours[rumour.definition_id]
    return definition.evidence > 0 or definition.demand_tenths < 0


def hush(sim: Simulation, definition_id: str | None, person_id: str | None) -> None:
    for rumour in sim.state.talk.rumours.values():
        if rumour.definition_id == definition_id if definition_id else is_harmful(sim, rumour):
            for telling in rumour.tellings:
                if person_id in (None, telling.hearer_id):
                    sim.journal.edit(telling).hushed = True


def place_name(sim: Simulation, place_id: str) -> Message:
    place = sim.content.facilities.get(place_id)
    return Message(place.display_name) if place else sim.phrase("story.the_inn")


def drop(sim: Simulation, rumour: Rumour) -> None:
    sim.journal.pop(sim.state.talk.rumours, rumour.id)
    if index := sim.cached_for_update(RumourIndex):
        index.remove(rumour)
    for topic in (rumour.definition_id, *(it.hearer_id for it in rumour.tellings)):
        sim.naps.announce(topic)


def _add(sim: Simulation, rumour: Rumour, telling: Telling) -> Heard:
    sim.journal.append(rumour.tellings, telling)
    heard = Heard(rumour, len(rumour.tellings) - 1)
    if index := sim.cached_for_update(RumourIndex):
        index.add(heard)
    sim.naps.announce(rumour.definition_id)
    sim.naps.announce(telling.hearer_id)
    if telling.hearer_id in sim.content.characters:
        name_key = sim.content.rumours[rumour.definition_id].display_name
        memories.record(sim, telling.hearer_id, Memory(MemoryKind.RUMOUR, sim.now, "", name_key))
    return heard


def _make_room(sim: Simulation, growing: Rumour | None) -> bool:
    """Drops the oldest rumours to make room for one more telling. False if the one that is growing fills it all."""
    most = sim.content.society_balance.rumours.most_tellings
    while sim.cached(RumourIndex).tellings >= most:
        oldest = next((it for it in sim.state.talk.rumours.values() if it is not growing), None)
        if oldest is None:
            return False
        drop(sim, oldest)
    return True
