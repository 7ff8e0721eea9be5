"""What keeps guests from coming, or from choosing a room."""

from collections.abc import Collection, Iterator

from thetree.engine.simulation import Simulation
from thetree.projections.why_unused.holdups import Hitch, Holdup
from thetree.projections.why_unused.stoppages import shortages_of
from thetree.projections.words import Translator
from thetree.state.facilities import Facility, Terms
from thetree.state.guests import Guest
from thetree.systems.inn.guests import acceptance, arrivals, choosing, interests, stay
from thetree.systems.place.facilities import status
from thetree.systems.place.facilities.offerings import offerings
from treeschema.kinds.guest import Guest as GuestDefinition
from treeschema.services import admits

_GUESTS_WEIGHED = 6
"""Weighing every service for a guest is costly, and a few guests at each look add up to many."""
_WHOLE_GUEST = 10_000


def for_newcomer(sim: Simulation, _: Translator, guest_id: str, keys: Collection[str]) -> list[tuple[str, Holdup]]:
    """Weighs a guest who has just come in, with a full purse, against those rooms, or all if their kind is named."""
    if (guest := sim.state.guests.get(guest_id)) is None:
        return []
    rooms = [room for key in keys for room in status.built(sim, key) if room.state.works]
    found = [(room.definition_id, it) for room in rooms for it in _gates(sim, guest, room) if isinstance(it, Holdup)]
    return found + [(guest.definition_id, it) for it in (_present(sim, guest) if guest.definition_id in keys else ())]


def at_the_door(sim: Simulation, _: Translator, definition_id: str) -> list[Holdup]:
    """Says why a kind of guest that is due cannot come in."""
    tastes, road = sim.content.guests[definition_id], sim.state.visitors.roads[definition_id]
    if not arrivals.has_room_for(sim, road.next_group_size):
        return [Holdup(Hitch.CROWDED_OUT, needs=sim.content.guest_balance.population_cap, had=len(sim.state.guests))]
    working = [it for it in sim.state.facilities.values() if it.state.works]
    found = [_distaste(sim, tastes, room, offered) for room in working for offered in room.terms.values()]
    return [it for it in found if it] if found and all(found) else [Holdup(Hitch.NOTHING_OPEN)] * (not found)


def of_guest(sim: Simulation, key: str) -> Iterator[Holdup]:
    definition, road = sim.content.guests[key], sim.state.visitors.roads.get(key)
    if present := [*guests_of_kind(sim, key)]:
        yield from (it for guest in present[-_GUESTS_WEIGHED:] for it in _present(sim, guest))
    elif not definition.arrivals_per_day:
        yield Holdup(Hitch.NO_ARRIVALS)
    elif road and not road.failures and road.remainder < road.next_group_size * _WHOLE_GUEST:
        yield Holdup(Hitch.TOO_FEW_DUE, needs=road.next_group_size, had=road.remainder * 100 // _WHOLE_GUEST)


def guests_of_kind(sim: Simulation, key: str) -> Iterator[Guest]:
    return (it for it in sim.state.guests.values() if it.definition_id == key)


def against_guests(sim: Simulation, room: Facility) -> Iterator[Holdup]:
    willing = []
    for guest in sim.state.guests.values():
        gates = [*_gates(sim, guest, room)]
        yield from (it for it in gates if isinstance(it, Holdup))
        willing += [guest] if any(isinstance(it, str) for it in gates) else []
    yield from [] if sim.state.guests else [Holdup(Hitch.NO_GUESTS)]
    for guest in willing[-_GUESTS_WEIGHED:]:
        scores = _scores(sim, guest)
        own, rival = scores.get(room.definition_id), max(scores, key=scores.__getitem__, default="")
        if (poor := _poor_score(sim, own, "")) or own is None:
            yield from filter(None, [poor])
        elif scores[rival] > own:
            yield Holdup(Hitch.RIVAL, rival, scores[rival], own)
        else:
            yield Holdup(Hitch.NOT_CHOSEN)


def _gates(sim: Simulation, guest: Guest, room: Facility) -> Iterator[Holdup | str]:
    """Yields, for each of a room's services, why a guest would not take it, or else its name."""
    tastes, key = sim.content.guests[guest.definition_id], room.definition_id
    for name, offered in room.terms.items():
        offering = sim.cached(offerings)[key][name]
        price = acceptance.quote(sim, guest, room, offering, offered)
        means = stay.purse(sim, guest) + stay.credit_left(sim, guest, room)
        if shortages := [*shortages_of(sim, room, offering.inputs)]:
            yield from shortages
        elif distaste := _distaste(sim, tastes, room, offered):
            yield distaste
        elif sim.content.facilities[key].lodging and acceptance.has_had_a_bed(guest):
            yield Holdup(Hitch.HAS_HAD_A_BED)
        else:
            yield Holdup(Hitch.PRICE, "", price, means, f"{offering.price:,}") if price > means else name


def _distaste(sim: Simulation, tastes: GuestDefinition, room: Facility, offered: Terms) -> Holdup | None:
    definition = sim.content.facilities[room.definition_id]
    if not admits(tastes, definition):
        return Holdup(Hitch.BARRED, "rated" if definition.adult_content and not tastes.adult_verified else "illicit")
    if acceptance.suits(tastes, room, offered):
        return None
    if offered.risk > tastes.risk_tolerance:
        return Holdup(Hitch.RISK, needs=offered.risk, had=tastes.risk_tolerance)
    if offered.quality < tastes.min_quality:
        return Holdup(Hitch.QUALITY, needs=tastes.min_quality, had=offered.quality)
    return Holdup(Hitch.BARRED, "policy")


def _scores(sim: Simulation, guest: Guest) -> dict[str, int]:
    """Gives the most that each kind of room is worth to a guest now, of those that they could use."""
    chooser, found = choosing.Chooser(sim, guest), dict[str, int]()
    for interest in sim.cached(interests.interests)[guest.definition_id]:
        for room in status.built(sim, key := interest.definition_id):
            if acceptance.will_accept(sim, guest, room, interest.offering) and (
                place := chooser.place_parts(room, interest)
            ):
                score = sum(chooser.appeal_parts(interest)) + sum(place[1])
                found[key] = max(score, found.get(key, score))
    return found


def _poor_score(sim: Simulation, score: int | None, subject: str) -> Holdup | None:
    if score is None:
        return Holdup(Hitch.OUT_OF_THE_QUESTION)
    least = sim.content.guest_balance.exit_threshold
    return Holdup(Hitch.APPEAL, subject, least, score) if score < least else None


def _present(sim: Simulation, guest: Guest) -> list[Holdup]:
    rooms = [it for it in sim.state.facilities.values() if it.state.works]
    gates = [it for room in rooms for it in _gates(sim, guest, room)]
    found = [it for it in gates if isinstance(it, Holdup)] if gates else [Holdup(Hitch.NOTHING_OPEN)]
    if any(isinstance(it, str) for it in gates):
        scores = _scores(sim, guest)
        best = max(scores, key=scores.__getitem__, default="")
        found = [_poor_score(sim, scores.get(best), best) or Holdup(Hitch.NOT_CHOSEN, best)]
    for room in rooms:
        for hitch, requests in ((Hitch.QUEUING, room.queue), (Hitch.BEING_SERVED, room.services)):
            found += [Holdup(hitch, room.definition_id, it.terms.minutes) for it in requests if it.guest_id == guest.id]
    return [it._replace(at_the_inn=True) for it in found]
