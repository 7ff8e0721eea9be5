"""The guests' state machine."""

from collections.abc import Callable

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.guests import Departure, Guest, GuestState
from thetree.state.movement import Body
from thetree.state.notices import Severity
from thetree.systems.inn.guests import acceptance, choosing, departure, stay
from thetree.systems.inn.problems import lost_sales
from thetree.systems.inn.services import interruptions, lodging, queues, running
from thetree.systems.inn.services.interruptions import Interruption
from thetree.systems.place import movement, paths, stops
from thetree.systems.place.facilities import listings, status, terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records.standing import TENTHS

MOST_TRANSITIONS_PER_MINUTE = 4
_INTERRUPTIONS = {Departure.DANGER: Interruption.EVACUATED, Departure.SENT_AWAY: Interruption.WALKED_OUT}


def think_due(sim: Simulation) -> None:
    guests = sim.state.guests
    for guest_id in movement.take_stopped(sim, guests):
        if (guest := guests[guest_id]).state in _WALKING:
            stay.wake(sim, guest, sim.now)
    for guest_id in stay.WAKING.take_due(sim):
        if guest_id in guests and guests[guest_id].wake_at <= sim.now:
            _think(sim, guests[guest_id])
    if not sim.state.movement.stopped:
        sim.naps.sleep(think_due, stay.WAKING, stops.STOPPING, until=stay.WAKING.next_due(sim))


def send_away(sim: Simulation, guest: Guest, why: Departure) -> None:
    """Makes a guest leave, whatever they are doing."""
    interruptions.withdraw(sim, guest, _INTERRUPTIONS.get(why, Interruption.FAILED))
    sim.journal.edit(guest).departure = why
    if guest.state is not GuestState.INCAPACITATED:
        stay.enter(sim, guest, GuestState.FLEEING if why is Departure.DANGER else GuestState.LEAVING)


def collapse(sim: Simulation, guest: Guest) -> None:
    interruptions.withdraw(sim, guest, Interruption.FAILED, gives_up_bed=False)
    movement.halt(sim, _body(sim, guest))
    stay.enter(sim, guest, GuestState.INCAPACITATED, until=sim.now + sim.content.staff_balance.health.unaided_minutes)


def revive(sim: Simulation, guest: Guest) -> None:
    sim.journal.edit(guest).health = max(guest.health, sim.content.staff_balance.health.revived)
    stay.enter(sim, guest, GuestState.DECIDING)


def _think(sim: Simulation, guest: Guest) -> None:
    for _ in range(MOST_TRANSITIONS_PER_MINUTE):
        if guest.wake_at > sim.now or guest.id not in sim.state.guests:
            return
        _HANDLERS[guest.state](sim, guest)
    if guest.wake_at <= sim.now and guest.id in sim.state.guests:
        sim.log(Severity.INFO, "guests", "AI_LOOP_GUARD", guest.id, state=guest.state.value)
        if guest.state in _PASSING:
            stay.enter(sim, guest, GuestState.DECIDING, until=sim.now + 1)
        else:
            stay.wake(sim, guest, sim.now + 1)


def _decide(sim: Simulation, guest: Guest) -> None:
    """Chooses what a guest does next: emergencies, then obligations, then needs and pleasures, and last the door."""
    if sim.state.visitors.evacuated_until > sim.now or guest.departure:
        send_away(sim, guest, guest.departure or Departure.DANGER)
        return
    chooser, bed = choosing.Chooser(sim, guest), sim.state.facilities.get(guest.lodging_id)
    wants_bed = bed is not None and lodging.is_bedtime(sim, guest)
    has_time = bed is not None or sim.now < guest.planned_exit_at
    option = None
    movement.halt(sim, _body(sim, guest))
    if (has_time and not wants_bed) or (chooser.in_distress and (has_time or not guest.stayed_for_care)):
        option = chooser.best(sim.content.guest_balance.exit_threshold)
    if option and not (option.not_urgent and (wants_bed or not has_time)):
        sim.journal.edit(guest).stayed_for_care = not has_time
        _set_off(sim, guest, sim.state.facilities[option.facility_id], option.service)
    elif bed:
        _set_off(sim, guest, bed, "")
    else:
        lost_sales.note_leaving(sim, chooser)
        _leave(sim, guest, _why_leaving(sim, guest, chooser))


def _why_leaving(sim: Simulation, guest: Guest, chooser: choosing.Chooser) -> Departure:
    if guest.slept:
        return Departure.CHECKED_OUT
    if sim.now >= guest.planned_exit_at:
        return Departure.TIME_UP
    if max(chooser.needs.values()) < sim.content.guest_balance.unmet_need * TENTHS and not guest.let_downs:
        return Departure.CONTENT
    on_offer = (sim.cached(listings.Listings)[key].values() for key in sim.cached(status.by_definition))
    prices = [listing.lowest_price for services in on_offer for listing in services if listing.lowest_price]
    return Departure.OUT_OF_GOLD if chooser.purse < min(prices, default=0) else Departure.DISSATISFIED


def _leave(sim: Simulation, guest: Guest, why: Departure) -> None:
    """Starts a guest on their way out. A party goes when its leader does, except those who have a bed."""
    sim.journal.edit(guest).departure = why
    if sim.state.visitors.groups.get(guest.group_id, [""])[0] == guest.id:
        for companion in stay.companions(sim, guest):
            sim.journal.edit(companion).planned_exit_at = min(companion.planned_exit_at, sim.now)
    stay.enter(sim, guest, GuestState.LEAVING)


def _set_off(sim: Simulation, guest: Guest, facility: Facility, service: str) -> None:
    body = _body(sim, guest)
    if not movement.go(sim, body, facility.doors):
        _lost(sim, guest)
        return
    sim.journal.edit(guest).service = service
    until = None if movement.has_arrived(body, facility.doors) else _next_look(sim)
    stay.enter(sim, guest, GuestState.MOVING, until=until, facility_id=facility.id)


def _move(sim: Simulation, guest: Guest) -> None:
    body, facility = _body(sim, guest), sim.state.facilities.get(guest.facility_id)
    if facility and movement.has_arrived(body, facility.doors):
        sim.journal.edit(guest).path_failures = 0
        _arrive(sim, guest, facility)
    elif facility and not movement.is_moving(body):
        stay.enter(sim, guest, GuestState.REPLANNING, facility_id=facility.id)
    elif facility is None or (guest.service and _has_stopped(facility)) or not (guest.service or guest.lodging_id):
        stay.enter(sim, guest, GuestState.DECIDING)
    elif guest.service and (better := _less_busy_facility(sim, guest, facility)):
        _set_off(sim, guest, better, guest.service)
    else:
        stay.wake(sim, guest, _next_look(sim))


def _arrive(sim: Simulation, guest: Guest, facility: Facility) -> None:
    if guest.service:
        if not queues.join(sim, facility, guest, guest.service):
            stay.enter(sim, guest, GuestState.DECIDING)
    elif guest.lodging_id == facility.id and (night := running.service_of(facility, guest.id)):
        running.settle_in(sim, facility, guest, night)
        if not lodging.is_bedtime(sim, guest):
            stay.wake(sim, guest, min(guest.wake_at, sim.now + sim.content.guest_balance.lodging.rest_minutes))
    else:
        stay.enter(sim, guest, GuestState.DECIDING)


def _has_stopped(facility: Facility) -> bool:
    """Whether a facility has stopped working. One that is only outside its hours may open before they get there."""
    return facility.state not in status.WORKING and not listings.is_only_outside_hours(facility)


def _less_busy_facility(sim: Simulation, guest: Guest, facility: Facility) -> Facility | None:
    """A nearer facility of the same kind with a much shorter wait."""
    offered, gain = facility.terms.get(guest.service), sim.content.guest_balance.shorter_wait_minutes
    wait = terms.expected_wait(sim, facility, offered.minutes) if offered else None
    if offered is None or (wait is not None and wait < gain):
        return None
    node, offering = _body(sim, guest).node, sim.cached(offerings)[facility.definition_id][guest.service]
    distance, walking = paths.distances(sim, facility.doors, staff=False)[node] or 0, sim.state.visitors.heading_for
    for provider in sim.cached(listings.Listings)[facility.definition_id][guest.service].providers.values():
        other = provider.facility
        other_wait = terms.expected_wait(sim, other, provider.terms.minutes, walking.get(other.id, 0))
        if other_wait is not None and (wait is None or other_wait <= wait - gain) and other.state in status.WORKING:
            cost = paths.distances(sim, other.doors, staff=False)[node]
            if cost is not None and cost < distance and acceptance.will_accept(sim, guest, other, offering):
                return other
    return None


def _replan(sim: Simulation, guest: Guest) -> None:
    facility = sim.state.facilities.get(guest.facility_id)
    if facility:
        _set_off(sim, guest, facility, guest.service)
    else:
        stay.enter(sim, guest, GuestState.DECIDING)


def _lost(sim: Simulation, guest: Guest) -> None:
    """Has a guest who found no way choose again or, after several failures, give up their bed and leave."""
    sim.journal.edit(guest).path_failures += 1
    if guest.path_failures >= sim.content.construction_balance.walking.max_path_failures:
        guest.path_failures = 0
        send_away(sim, guest, Departure.DISSATISFIED)
    else:
        stay.enter(sim, guest, GuestState.DECIDING, until=sim.now + 1 if guest.path_failures == 1 else _next_look(sim))


def _queue(sim: Simulation, guest: Guest) -> None:
    facility = sim.state.facilities[guest.facility_id]
    if sim.now >= guest.gives_up_at and not queues.compensate(sim, facility, guest):
        lost_sales.note_walk_out(sim, facility, guest)
        queues.leave(sim, facility, guest, GuestState.ABANDONING)
        sim.journal.add(guest.visits, facility.definition_id, 1)
        return
    entry = next(entry for entry in facility.queue if entry.guest_id == guest.id)
    if sim.now == (overdue_at := queues.overdue_at(sim, entry)):
        option = choosing.Chooser(sim, guest).best(sim.content.guest_balance.exit_threshold)
        if option and option.facility_id != facility.id:
            queues.leave(sim, facility, guest, GuestState.DECIDING)
            _set_off(sim, guest, sim.state.facilities[option.facility_id], option.service)
            return
    stay.wake(sim, guest, min(guest.gives_up_at, overdue_at) if sim.now < overdue_at else guest.gives_up_at)


def _abandon(sim: Simulation, guest: Guest) -> None:
    stay.let_down(sim, guest)
    stay.enter(sim, guest, GuestState.DECIDING)


def _wake_in_service(sim: Simulation, guest: Guest) -> None:
    """Ends a wait in a service: a lodger gets up from a rest, and anyone else has stayed too long."""
    if guest.facility_id != guest.lodging_id:
        interruptions.withdraw(sim, guest, Interruption.WALKED_OUT, gives_up_bed=False)
    else:
        stay.enter(sim, guest, GuestState.DECIDING)


def _exit(sim: Simulation, guest: Guest) -> None:
    """Walks a guest out. With no way they wait, at a place of guidance if they can, and in the end are brought out."""
    body, walking, exit_node = _body(sim, guest), sim.content.construction_balance.walking, (sim.state.world.entrance,)
    if guest.state is GuestState.FLEEING:
        interruptions.withdraw(sim, guest, Interruption.EVACUATED)
        guest.departure = Departure.DANGER
    if movement.has_arrived(body, exit_node):
        stay.enter(sim, guest, GuestState.DESPAWNING)
        return
    stay.wake(sim, guest, _next_look(sim))
    if paths.from_entrance(sim, staff=False)[body.node] is not None:
        movement.go(sim, body, exit_node)
    elif not movement.is_moving(body):
        guest.path_failures += 1
        if guest.path_failures >= walking.max_path_failures:
            guest.brought_out = True
            movement.bring_out(sim, body)
        else:
            desks = [
                it
                for it in sim.state.facilities.values()
                if it.terms and sim.content.facilities[it.definition_id].guidance
            ]
            movement.go(sim, body, tuple(door for desk in desks for door in desk.doors) or exit_node)


def _next_look(sim: Simulation) -> int:
    return sim.now + sim.content.construction_balance.walking.replan_minutes


def _body(sim: Simulation, guest: Guest) -> Body:
    return sim.state.movement.bodies[guest.id]


_WALKING = (GuestState.MOVING, GuestState.LEAVING, GuestState.FLEEING)
_PASSING = (GuestState.DECIDING, GuestState.REPLANNING, GuestState.INTERRUPTED, GuestState.ENTERING)
_HANDLERS: dict[GuestState, Callable[[Simulation, Guest], None]] = {
    GuestState.SPAWNING: lambda sim, guest: stay.enter(sim, guest, GuestState.ENTERING),
    GuestState.ENTERING: lambda sim, guest: stay.enter(sim, guest, GuestState.DECIDING),
    GuestState.DECIDING: _decide,
    GuestState.MOVING: _move,
    GuestState.REPLANNING: _replan,
    GuestState.QUEUING: _queue,
    GuestState.ABANDONING: _abandon,
    GuestState.RECEIVING_SERVICE: _wake_in_service,
    GuestState.INTERRUPTED: lambda sim, guest: stay.enter(sim, guest, GuestState.DECIDING),
    GuestState.FLEEING: _exit,
    GuestState.INCAPACITATED: revive,
    GuestState.LEAVING: _exit,
    GuestState.DESPAWNING: departure.depart,
}
