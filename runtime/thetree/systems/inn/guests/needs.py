"""A guest's six needs. Between two changes of activity each grows at a fixed rate, so no minute has to visit them."""

from collections.abc import Mapping

from thetree.engine.arithmetic import clamp
from thetree.engine.clock import next_time_of_day
from thetree.engine.simulation import Simulation
from thetree.state.guests import Guest, GuestState
from thetree.systems.records.standing import TENTHS
from treeschema.scalars import Need, in_window

FULL = 100 * TENTHS
NEEDS = tuple(need.value for need in Need)
_HYGIENE, _MEDICAL = Need.HYGIENE.value, Need.MEDICAL.value
_SERVED = GuestState.RECEIVING_SERVICE
_MOVING = (GuestState.MOVING, GuestState.LEAVING, GuestState.FLEEING)


class BaseRates(dict[tuple[str, str, bool], dict[str, int]]):
    """A cache of the rates of needs, by kind of guest, activity, and whether it is night. Guests share its maps."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._content = sim.content

    def __missing__(self, key: tuple[str, str, bool]) -> dict[str, int]:
        definition, balance = self._content.guests[key[0]], self._content.guest_balance.need_rates
        rates = {
            need.value: definition.need_rates.get(need, 0) + getattr(balance, key[1]).get(need, 0) for need in Need
        }
        if definition.adult_verified:
            rates[Need.INTIMACY] += balance.intimacy_night if key[2] else balance.intimacy_day
        self[key] = rates
        return rates


def current(sim: Simulation, guest: Guest) -> dict[str, int]:
    """Gives a guest's needs as they are now, in tenths."""
    minutes, rates = sim.now - guest.needs_at, guest.need_rates
    if not minutes:
        return guest.needs
    levels = {}
    for need, level in guest.needs.items():
        level += rates[need] * minutes
        levels[need] = level if level < FULL else FULL
    return levels


def level(sim: Simulation, guest: Guest, need: Need) -> int:
    grown = guest.needs[need] + guest.need_rates[need] * (sim.now - guest.needs_at)
    return grown if grown < FULL else FULL


def retune(sim: Simulation, guest: Guest) -> None:
    """Works out the rates of a guest's needs again. Call it when anything that sets them has changed."""
    balance, facility = sim.content.guest_balance.need_rates, None
    if guest.state is _SERVED:
        facility = sim.state.facilities[guest.facility_id]
        activity = "asleep" if guest.facility_id == guest.lodging_id else "served"
    else:
        activity = "moving" if guest.state in _MOVING else "waiting"
    rates = sim.cached(BaseRates)[guest.definition_id, activity, in_window(sim.now, sim.content.time_balance.night)]
    if facility and (soiling := facility.dirt * balance.hygiene_at_full_dirt // FULL):
        rates = {**rates, _HYGIENE: rates[_HYGIENE] + soiling}
    if harm := guest.injury + guest.illness:
        rates = {**rates, _MEDICAL: rates[_MEDICAL] + harm * balance.medical_at_full_harm // 100}
    if rates != guest.need_rates:
        sim.journal.edit(guest).needs = current(sim, guest)
        guest.needs_at, guest.need_rates = sim.now, rates


def change(sim: Simulation, guest: Guest, effects: Mapping[str, int]) -> None:
    changed = current(sim, guest).copy()
    for need, points in effects.items():
        changed[need] = clamp(changed[need] + points * TENTHS, 0, FULL)
    sim.journal.edit(guest).needs = changed
    guest.needs_at = sim.now


def follow_the_clock(sim: Simulation) -> None:
    night = sim.content.time_balance.night
    if in_window(sim.now, night) != in_window(sim.now - 1, night):
        for guest in sim.state.guests.values():
            retune(sim, guest)
    sim.naps.sleep(follow_the_clock, until=min(next_time_of_day(sim.now, time) for time in night))


def fade_cravings(sim: Simulation) -> None:
    decay = sim.content.guest_balance.craving_decay_per_hour
    for guest in sim.state.guests.values():
        if guest.cravings:
            sim.journal.edit(guest).cravings = {tag: it - decay for tag, it in guest.cravings.items() if it > decay}
