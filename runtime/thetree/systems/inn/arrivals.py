"""Who comes up the road. Fractions of a guest carry over, so the count owes nothing to chance."""

from packschema.actions import ModifierTarget
from packschema.kinds.guest import Guest as GuestDefinition
from packschema.scalars import MINUTES_PER_DAY, Need
from thetree.engine.arithmetic import clamp, scale
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.randomness import Stream, draw, pick
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.guests import Guest
from thetree.systems.inn import guests
from thetree.systems.records import accounts, ledger, standing

_PERIOD_MINUTES = 30
_WHOLE_GUEST = 10_000


def admit(sim: Simulation) -> None:
    # A game's first tick is 06:01, and its first guests should not wait for half past.
    if sim.now % _PERIOD_MINUTES != 1:
        return
    remainders = sim.state.arrival_remainders
    for definition_id, definition in sim.content.guests.items():
        if not definition.disabled:
            count, remainders[definition_id] = divmod(
                remainders.get(definition_id, _WHOLE_GUEST // 2) + _expected(sim, definition), _WHOLE_GUEST
            )
            for _ in range(min(count, sim.content.guest_balance.population_cap - len(sim.state.guests))):
                _enter(sim, definition_id, definition)


def _expected(sim: Simulation, definition: GuestDefinition) -> int:
    balance = sim.content.guest_balance
    profile = balance.schedule_profiles.get(definition.schedule_profile, ())
    if not any(profile):
        return 0
    share = profile[sim.now % MINUTES_PER_DAY // MINUTES_PER_HOUR] * _PERIOD_MINUTES
    percents = [
        balance.arrivals_base_percent + balance.arrivals_percent_per_reputation * standing.value(sim, "reputation"),
        100 - (100 - balance.arrivals_percent_at_full_heat) * standing.value(sim, "heat") // 100,
        *standing.modifier_percents(sim, ModifierTarget.ARRIVALS, definition.tags),
    ]
    return scale(definition.arrivals_per_day * _WHOLE_GUEST * share // (sum(profile) * MINUTES_PER_HOUR), percents)


def _enter(sim: Simulation, definition_id: str, definition: GuestDefinition) -> None:
    guest_id = sim.next_id("unit")
    spread = sim.content.guest_balance.starting_need_spread

    def between(lowest: int, highest: int) -> int:
        return draw(sim, Stream.GUEST_SPAWN, guest_id, lowest, highest)

    needs = dict.fromkeys(map(str, Need), 0)
    for need, points in definition.starting_needs.items():
        needs[need] = clamp(points + between(-spread, spread), 0, 100) * standing.TENTHS
    name_key = pick(sim, Stream.GUEST_SPAWN, guest_id, [*definition.names.values()] or [definition.display_name])
    exit_at = sim.now + between(definition.stay_minutes.min, definition.stay_minutes.max)
    guest = sim.state.guests[guest_id] = Guest(
        guest_id, definition_id, name_key, sim.state.world.entrance, needs, exit_at
    )
    wealth = between(definition.wealth_min, definition.wealth_max)
    ledger.post(sim, accounts.TRANSFER, ledger.Move(accounts.SYSTEM_SOURCE, accounts.guest_wallet(guest_id), wealth))
    sim.emit(Fact.GUEST_ENTERED, "guests", guest_id, **guests.facts_about(guest))
