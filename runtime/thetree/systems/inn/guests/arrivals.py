"""Who comes up the road. Fractions of a guest carry over, so the count owes nothing to chance."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from thetree.engine.arithmetic import clamp, divide_towards_zero, scale
from thetree.engine.clock import FIRST_MINUTE, MINUTES_PER_HOUR
from thetree.engine.randomness import Stream, draw, pick, pick_weighted
from thetree.engine.simulation import Simulation
from thetree.state.guests import Guest, Road
from thetree.state.movement import Body, LiftPriority
from thetree.state.notices import Severity
from thetree.systems.inn.guests import acceptance, interests, needs, stay, turned_away, wishes
from thetree.systems.place import movement
from thetree.systems.place.facilities import status, terms
from thetree.systems.records import accounts, ledger, standing
from treeschema.actions import ModifierTarget
from treeschema.conditions import Conditions
from treeschema.kinds.guest import Guest as GuestDefinition
from treeschema.prices import NEUTRAL_DEMAND, purse_at
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.services import ARRIVAL_PERIOD_MINUTES
from treeschema.triggers import Fact

_WHOLE_GUEST = 10_000
_HOURS_PER_DAY = MINUTES_PER_DAY // MINUTES_PER_HOUR


class _Habits(Struct, frozen=True):
    arrivals_by_hour: list[int]
    """How many usually come in each round of an hour, in ten-thousandths of a guest."""
    liked_tags: tuple[str, ...]


def next_round(after: int) -> int:
    # A game's first tick is 06:01, and its first guests should not have to wait for half past.
    return after + 1 if after == FIRST_MINUTE else after - after % ARRIVAL_PERIOD_MINUTES + ARRIVAL_PERIOD_MINUTES


def admit(sim: Simulation, all_hold: Callable[[Simulation, Conditions], bool]) -> None:
    """Lets in those who are due. The story, which is a higher system, says whether their conditions `all_hold`."""
    if next_round(sim.now - 1) != sim.now:
        return
    roads, percents, coming = sim.state.visitors.roads, _percents_for_all(sim), []
    for definition_id, definition in sim.content.guests.items():
        is_unlocked = not definition.disabled and definition.unlock_rank <= sim.state.standing.rank
        if is_unlocked and all_hold(sim, definition.conditions):
            if definition_id not in roads:
                roads[definition_id] = Road(_WHOLE_GUEST // 2, _group_size(sim, definition_id))
            roads[definition_id].remainder += _expected(sim, definition_id, percents)
            coming.append(definition_id)
    # The kinds take turns, and take turns to go first, so that none has all of the last places under the cap.
    first = sim.now // ARRIVAL_PERIOD_MINUTES % len(coming) if coming else 0
    coming = coming[first:] + coming[:first]
    while coming:
        coming = [key for key in coming if _let_one_group_in(sim, key, roads[key])]


def _let_one_group_in(sim: Simulation, definition_id: str, road: Road) -> bool:
    """Admits the next group, if it is due and can get in. If not, it waits for the next round, but not for ever."""
    if road.remainder < road.next_group_size * _WHOLE_GUEST:
        return False
    if _can_come_in(sim, definition_id, road.next_group_size):
        enter_group(sim, definition_id, road.next_group_size)
        road.remainder -= road.next_group_size * _WHOLE_GUEST
        road.next_group_size, road.failures = _group_size(sim, definition_id), 0
        return True
    road.failures += 1
    sim.diagnostics.trace("ARRIVALS_REFUSED", definition_id)
    if road.failures >= sim.content.guest_balance.arrivals.max_failures:
        sim.log(Severity.INFO, "guests", "ARRIVALS_TURNED_AWAY", definition_id, guests=road.remainder // _WHOLE_GUEST)
        turned_away.note(sim, definition_id, road.remainder // _WHOLE_GUEST)
        road.remainder, road.failures = road.remainder % _WHOLE_GUEST, 0
        road.next_group_size = _group_size(sim, definition_id)
    return False


def has_room_for(sim: Simulation, size: int) -> bool:
    is_evacuated = sim.state.visitors.evacuated_until > sim.now
    return not is_evacuated and len(sim.state.guests) + size <= sim.content.guest_balance.population_cap


def _can_come_in(sim: Simulation, definition_id: str, size: int) -> bool:
    """Whether there is room, and a working facility that suits them. Any such can be reached from the entrance."""
    tastes = sim.content.guests[definition_id]
    return has_room_for(sim, size) and any(
        provider.facility.state in status.WORKING and acceptance.suits(tastes, provider.facility, provider.terms)
        for _, listing in interests.on_offer(sim, definition_id)
        for provider in listing.providers.values()
    )


def _percents_for_all(sim: Simulation) -> list[int]:
    """Gives what reputation, room and Heat do to the arrivals of every kind of guest."""
    balance = sim.content.guest_balance.arrivals
    return [
        balance.base_percent + balance.percent_per_reputation * standing.value(sim, "reputation"),
        _room_percent(sim),
        100 - (100 - balance.percent_at_full_heat) * standing.value(sim, "heat") // 100,
    ]


def _room_percent(sim: Simulation) -> int:
    definitions, places = sim.content.facilities, 0
    for facility in sim.state.facilities.values():
        if facility.capacity and facility.state in status.WORKING:
            places += facility.capacity + definitions[facility.definition_id].queue_capacity
    fullness = min(100, 100 * len(sim.state.guests) // max(1, places))
    return 100 - (100 - sim.content.guest_balance.arrivals.percent_when_full) * fullness // 100


def _expected(sim: Simulation, definition_id: str, percents_for_all: list[int]) -> int:
    habits = sim.cached(_habits)[definition_id]
    if not (usual := habits.arrivals_by_hour[sim.now % MINUTES_PER_DAY // MINUTES_PER_HOUR]):
        return 0
    swing = terms.demand_for(habits.liked_tags, sim.state.demand.index.get(definition_id, {})) - NEUTRAL_DEMAND
    percents = [
        *percents_for_all,
        100 + divide_towards_zero(swing * sim.content.economy_balance.demand.arrivals_percent, 100),
        *standing.modifier_percents(sim, ModifierTarget.ARRIVALS, sim.content.guests[definition_id].tags),
    ]
    return min(scale(usual, percents), sim.content.guest_balance.population_cap * _WHOLE_GUEST)


def _habits(sim: Simulation) -> dict[str, _Habits]:
    """Builds the cache of each kind of guest's habits."""
    found = {}
    for key, definition in sim.content.guests.items():
        profile = sim.content.guest_balance.schedule_profiles.get(definition.schedule_profile, [0] * _HOURS_PER_DAY)
        per_day, whole_day = definition.arrivals_per_day * _WHOLE_GUEST, (sum(profile) or 1) * MINUTES_PER_HOUR
        found[key] = _Habits(
            [per_day * share * ARRIVAL_PERIOD_MINUTES // whole_day for share in profile],
            tuple(tag for tag, weight in definition.preference_weights.items() if weight > 0),
        )
    return found


def _group_size(sim: Simulation, definition_id: str) -> int:
    weights = dict(enumerate(sim.content.guests[definition_id].group_size_weights, 1))
    return pick_weighted(sim, Stream.GUEST_SPAWN, definition_id, weights)


def enter_group(sim: Simulation, definition_id: str, size: int) -> None:
    definition = sim.content.guests[definition_id]
    group_id = sim.next_id("group") if size > 1 else ""
    exit_at = sim.now + draw(
        sim, Stream.GUEST_SPAWN, definition_id, definition.stay_minutes.min, definition.stay_minutes.max
    )
    for _ in range(size):
        guest = enter(sim, definition_id, definition, exit_at, group_id)
        if group_id:
            sim.state.visitors.groups.setdefault(group_id, []).append(guest.id)


def enter(sim: Simulation, definition_id: str, definition: GuestDefinition, exit_at: int, group_id: str = "") -> Guest:
    guest_id, balance = sim.next_id("unit"), sim.content.guest_balance
    between, spread = partial(draw, sim, Stream.GUEST_SPAWN, guest_id), balance.starting_need_spread
    levels = dict.fromkeys(needs.NEEDS, 0)
    for need, points in definition.starting_needs.items():
        levels[need] = clamp(points + between(-spread, spread), 0, 100) * standing.TENTHS
    name_key = pick(sim, Stream.GUEST_SPAWN, guest_id, _names_left(sim, definition, group_id))
    guest = Guest(guest_id, definition_id, name_key, group_id, levels, dict.fromkeys(needs.NEEDS, 0), sim.now, exit_at)
    guest.wishes = dict.fromkeys(wishes.on_arrival(sim, definition), False)
    wealth = purse_at(balance, between(definition.wealth_min, definition.wealth_max), standing.value(sim, "influence"))
    priority = LiftPriority.VIP if definition.vip else LiftPriority.ORDINARY
    sim.journal.put(sim.state.guests, guest_id, guest)
    movement.spawn(sim, Body(guest_id, sim.state.world.entrance, staff_access=False, priority=priority))
    ledger.post(sim, accounts.TRANSFER, ledger.Posting(accounts.SYSTEM_SOURCE, accounts.guest_wallet(guest_id), wealth))
    stay.wake(sim, guest, sim.now)
    sim.emit(Fact.GUEST_ENTERED, "guests", guest_id, **stay.facts_about(guest))
    return guest


def _names_left(sim: Simulation, definition: GuestDefinition, group_id: str) -> list[str]:
    """Lists the names that a guest may get. No two of a party share one, if their kind has enough."""
    names = [*definition.names.values()] or [definition.display_name]
    if party := sim.state.visitors.groups.get(group_id):
        taken = [sim.state.guests[key].name_key for key in party]
        return [name for name in names if name not in taken] or names
    return names
