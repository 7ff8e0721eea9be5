"""What each guest does next."""

from packschema.actions import ModifierTarget
from thetree.engine.arithmetic import scale
from thetree.engine.randomness import Stream, draw
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, FacilityState
from thetree.state.guests import Guest, GuestState
from thetree.systems.inn import guests, services
from thetree.systems.place import facilities, paths
from thetree.systems.records import standing


def decide(sim: Simulation) -> None:
    for guest in [guest for guest in sim.state.guests.values() if not guest.route]:
        if guest.state is GuestState.MOVING:
            facility = sim.state.facilities[guest.facility_id]
            if _can_use(sim, guest, facility):
                services.join_queue(sim, facility, guest)
            else:
                guests.set_state(sim, guest, GuestState.DECIDING)
        if guest.state is GuestState.DECIDING:
            _choose(sim, guest)
        elif guest.state is GuestState.LEAVING:
            guests.depart(sim, guest)


def _choose(sim: Simulation, guest: Guest) -> None:
    balance = sim.content.guest_balance
    ranked = []
    for facility in sim.state.facilities.values():
        travel = paths.travel_minutes(sim, guest.cell, facility.door)
        if travel is not None and sim.now + travel <= guest.planned_exit_at and _can_use(sim, guest, facility):
            whim = draw(sim, Stream.GUEST_DECISION, guest.id, -balance.utility_jitter, balance.utility_jitter)
            ranked.append((-(_utility(sim, guest, facility, travel) + whim), travel, facility.id))
    if ranked and -min(ranked)[0] >= balance.exit_threshold:
        best = sim.state.facilities[min(ranked)[2]]
        guests.set_state(sim, guest, GuestState.MOVING, best.id)
        guests.set_off(sim, guest, best.door)
    else:
        guests.set_state(sim, guest, GuestState.LEAVING)
        guests.set_off(sim, guest, sim.state.world.entrance)


def _can_use(sim: Simulation, guest: Guest, facility: Facility) -> bool:
    if facility.state is not FacilityState.ACTIVE:
        return False
    rated = sim.content.facilities[facility.definition_id].adult_content
    return (
        (sim.content.guests[guest.definition_id].adult_verified or not rated)
        and facilities.price(sim, facility) <= guests.purse(sim, guest)
        and facilities.expected_wait_minutes(sim, facility) is not None
    )


def _utility(sim: Simulation, guest: Guest, facility: Facility, travel_minutes: int) -> int:
    weights = sim.content.guest_balance.utility
    definition, tastes = sim.content.facilities[facility.definition_id], sim.content.guests[guest.definition_id]
    visits = guest.visits.get(facility.definition_id, 0)
    relief = sum(min(-points, guest.needs[need] // standing.TENTHS) for need, points in definition.need_effects.items())
    appeal = (
        relief * weights.need_relief
        + sum(tastes.preference_weights.get(tag, 0) for tag in set(definition.tags)) * weights.preference
        + definition.base_quality * tastes.quality_sensitivity // 100 * weights.quality
        + (visits == 0) * weights.novelty
    )
    return (
        scale(appeal, standing.modifier_percents(sim, ModifierTarget.DEMAND, definition.tags))
        - facilities.price(sim, facility) * 100 // max(1, guests.purse(sim, guest)) * weights.price_burden
        - travel_minutes * weights.travel_minutes
        - (facilities.expected_wait_minutes(sim, facility) or 0) * weights.wait_minutes
        - visits * weights.repetition
    )
