"""A guest's stay: needs, walking, satisfaction and leaving."""

from collections.abc import Mapping

from packschema.scalars import Need, in_window
from thetree.engine.arithmetic import clamp
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.guests import Guest, GuestState
from thetree.state.world import Cell
from thetree.systems.place import paths
from thetree.systems.records import accounts, ledger, standing
from thetree.systems.records.standing import TENTHS

FULL_NEED = 100 * TENTHS


def facts_about(guest: Guest) -> dict[str, int | str]:
    """A guest in a domain event. The name is there because the guest may be gone when it is read."""
    return {"guest": guest.definition_id, "unit": guest.id, "name_key": guest.name_key}


def purse(sim: Simulation, guest: Guest) -> int:
    return ledger.balance(sim, accounts.guest_wallet(guest.id))


def grow_needs(sim: Simulation) -> None:
    night = in_window(sim.now, sim.content.guest_balance.night)
    for guest in sim.state.guests.values():
        definition = sim.content.guests[guest.definition_id]
        for need, rate in definition.need_rates.items():
            if need is not Need.INTIMACY or (night and definition.adult_verified):
                guest.needs[need] = min(FULL_NEED, guest.needs[need] + rate)


def change_needs(sim: Simulation, guest: Guest, effects: Mapping[Need, int]) -> None:
    for need, points in effects.items():
        sim.journal.put(guest.needs, need.value, clamp(guest.needs[need] + points * TENTHS, 0, FULL_NEED))


def rate(sim: Simulation, guest: Guest, satisfaction: int) -> None:
    sim.journal.edit(guest).satisfaction_total += clamp(satisfaction, 0, 100)
    guest.satisfaction_samples += 1


def satisfaction(sim: Simulation, guest: Guest) -> int:
    if not guest.satisfaction_samples:
        return sim.content.guest_balance.let_down_satisfaction
    return guest.satisfaction_total // guest.satisfaction_samples


def set_state(sim: Simulation, guest: Guest, state: GuestState, facility_id: str = "") -> None:
    sim.journal.edit(guest).state = state
    guest.facility_id = facility_id


def set_off(sim: Simulation, guest: Guest, goal: Cell) -> None:
    sim.journal.edit(guest).route = paths.route(sim, guest.cell, goal)
    guest.step_progress = 0


def walk(sim: Simulation) -> None:
    for guest in sim.state.guests.values():
        if guest.route:
            guest.step_progress += sim.content.construction_balance.walk_cost_per_minute
            while guest.route and guest.step_progress >= (cost := paths.step_cost(sim, guest.cell, guest.route[-1])):
                guest.step_progress -= cost
                guest.cell = guest.route.pop()


def depart(sim: Simulation, guest: Guest) -> None:
    verdict = satisfaction(sim, guest)
    take_home = ledger.Move(accounts.guest_wallet(guest.id), accounts.SYSTEM_SINK, purse(sim, guest))
    with sim.transaction():
        ledger.post(sim, accounts.TRANSFER, take_home, source=guest.id)
        if verdict >= sim.content.economy_balance.faith_satisfaction:
            standing.add_value(sim, "faith", 1)
        sim.journal.pop(sim.state.guests, guest.id)
        sim.emit(Fact.GUEST_LEFT, "guests", guest.id, satisfaction=verdict, **facts_about(guest))
