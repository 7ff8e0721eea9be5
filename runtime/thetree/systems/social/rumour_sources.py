"""What starts a rumour: a service, an incident, or a shove on the stairs."""

from collections.abc import Callable

from msgspec import Struct

from thetree.engine.arithmetic import clamp
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility
from thetree.state.staff import OWNER_ID
from thetree.state.talk import Memory, MemoryKind
from thetree.systems.social import memories, presence, rumours
from treeschema.formulas import Formula
from treeschema.kinds.rumour import AfterIncident, AfterJostle, AfterService
from treeschema.terms import PASSING, contains


class _Sight(Struct, frozen=True):
    """A rumour that a service may start, with the kind of guest and the bounds on their verdict that it takes."""

    rumour_id: str
    guest: str | None
    bounds: list[tuple[str, int | Formula]]


def _service_sights(sim: Simulation) -> dict[str, list[_Sight]]:
    """Builds the cache of the rumours that a service may start, by kind of facility."""
    starts = [
        (key, start.service)
        for key, rumour in sim.content.rumours.items()
        for start in rumour.starts_from
        if isinstance(start, AfterService)
    ]
    return {
        place: [
            _Sight(key, seen.guest, seen.satisfaction.bounds() if seen.satisfaction else [])
            for key, seen in starts
            if seen.is_at(place, room)
        ]
        for place, room in sim.content.facilities.items()
    }


def on_service(sim: Simulation, fact: DomainEvent, work_out: Callable[[Simulation, int | Formula], int]) -> None:
    facility, guest = sim.state.facilities.get(fact.entity_ids[0]), sim.state.guests.get(fact.entity_ids[1])
    if facility and guest and (sights := sim.cached(_service_sights).get(facility.definition_id)):
        verdict = clamp(sum(guest.last_verdict.values()), 0, 100)
        for sight in sights:
            is_enough = sight.guest in (None, guest.definition_id)
            for operator, bound in sight.bounds:
                is_enough = is_enough and contains(PASSING[operator](work_out(sim, bound)), verdict)
            if is_enough:
                _witness(sim, sight.rumour_id, guest.id, facility)


def on_incident(sim: Simulation, fact: DomainEvent) -> None:
    incident = sim.state.incidents[fact.entity_ids[0]]
    facility = sim.state.facilities.get(incident.facility_id)
    present = presence.in_room(sim, facility) if facility and facility.definition_id in sim.content.facilities else []
    witnesses = [*dict.fromkeys(filter(None, [incident.victim_id, *present]))]
    name_key, mood = (
        sim.content.incidents[incident.definition_id].display_name,
        sim.content.society_balance.memories.incident_mood,
    )
    for person_id in witnesses:
        memories.record(sim, person_id, Memory(MemoryKind.INCIDENT, sim.now, OWNER_ID, name_key, mood))
    for key, rumour in sim.content.rumours.items():
        if any(isinstance(it, AfterIncident) and it.incident == incident.definition_id for it in rumour.starts_from):
            for person_id in witnesses:
                _witness(sim, key, person_id, facility)


def _jostle_sights(sim: Simulation) -> dict[str, list[str | None]]:
    """By rumour, the kinds of guest whom a shove may set talking. None stands for any."""
    return {
        key: kinds
        for key, rumour in sim.content.rumours.items()
        if (kinds := [it.jostle.guest for it in rumour.starts_from if isinstance(it, AfterJostle)])
    }


def on_jostle(sim: Simulation, fact: DomainEvent) -> None:
    for key, kinds in sim.cached(_jostle_sights).items():
        if None in kinds or fact.payload["guest"] in kinds:
            _witness(sim, key, fact.entity_ids[0], None)


def _witness(sim: Simulation, rumour_id: str, person_id: str, facility: Facility | None) -> None:
    if passes(sim, Stream.TALK, person_id, sim.content.rumours[rumour_id].chance):
        rumours.start(sim, rumour_id, person_id, facility)
