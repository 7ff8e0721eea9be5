"""The price, quality, length and risk of each service, as a facility offers it now."""

from msgspec import Struct

from thetree.engine.arithmetic import clamp, scale
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Policy, Reason, Terms
from thetree.systems.place import back_ways
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import standing
from treeschema.actions import ModifierTarget
from treeschema.kinds.facility import Facility as Definition
from treeschema.kinds.policy import PolicyMode
from treeschema.prices import NEUTRAL_DEMAND, percent_for_demand, percent_for_quality
from treeschema.services import Offering


class _OwnFactors(Struct):
    policy: list[int]
    level: list[int]
    quality: int


class _Quote(Struct):
    """A service's terms, as far as the market does not set them."""

    offering: Offering
    price_percents: list[int]
    quality: int
    minutes: int
    risk: int


def active_modes(definition: Definition, policy: Policy, *, spoiled: bool = False) -> list[PolicyMode]:
    schema = definition.policy_schema
    modes = (
        schema.modes.get(policy.mode),
        schema.high_risk if policy.high_risk else None,
        schema.safeguards if policy.safeguards else None,
        schema.serve_expired if spoiled else None,
    )
    return [*filter(None, modes)]


def risk_under(definition: Definition, policy: Policy) -> int:
    return clamp(definition.risk_level + sum([mode.risk_level for mode in active_modes(definition, policy)]), 0, 100)


def owner_is_at(sim: Simulation, facility: Facility) -> bool:
    return sim.state.workforce.owner_present and sim.state.workforce.owner_facility_id == facility.id


def capacity_of(definition: Definition, level: int) -> int:
    return definition.capacity and definition.capacity + sum(step.capacity for step in definition.upgrades[: level - 1])


def upkeep_of(definition: Definition, level: int) -> int:
    return definition.maintenance_gold + sum(step.maintenance_gold for step in definition.upgrades[: level - 1])


def demand_for(tags: tuple[str, ...], index: dict[str, int]) -> int:
    total = 0
    for tag in tags:
        total += index.get(tag, NEUTRAL_DEMAND)
    return total // len(tags) if tags else NEUTRAL_DEMAND


def price_factors(
    sim: Simulation, facility: Facility, offering: Offering, policy: Policy, quality: int
) -> dict[str, list[int]]:
    """The percentages that make the price from the base price, by what they are for."""
    own, (demand, *events) = _own_factors(sim, facility, offering, policy, quality), _market_percents(sim, offering)
    return {"policy": own.policy, "level": own.level, "demand": [demand], "quality": [own.quality], "events": events}


def all_that_sets_terms(sim: Simulation, facility: Facility, policy: Policy) -> tuple[object, ...]:
    """Gives a key that is equal for two facilities only if they offer the same terms."""
    place = owner_is_at(sim, facility), back_ways.quality_lost(sim, facility)
    return facility.definition_id, facility.level, policy, *place, *facility.reasons


def quality_bonus(sim: Simulation, facility: Facility, policy: Policy) -> int:
    """Points that the room adds to a service or a batch."""
    definition = sim.content.facilities[facility.definition_id]
    return (
        sum([mode.quality for mode in active_modes(definition, policy)])
        + sum([step.quality for step in definition.upgrades[: facility.level - 1]])
        + sim.content.relationship_balance.owner_quality * owner_is_at(sim, facility)
        - sim.content.construction_balance.works.degraded_quality * (Reason.WORN in facility.reasons)
    )


def terms_under(sim: Simulation, facility: Facility, policy: Policy) -> dict[str, Terms]:
    definition = sim.content.facilities[facility.definition_id]
    if not definition.capacity:
        return {}
    known, alike = sim.cached(_quotes), all_that_sets_terms(sim, facility, policy)
    if (quotes := known.get(alike)) is None:
        quotes = known[alike] = _quote(sim, facility, policy)
    found = {}
    for name, it in quotes.items():
        price = scale(it.offering.price, it.price_percents + _market_percents(sim, it.offering))
        found[name] = Terms(min(price, definition.max_price), it.quality, it.minutes, it.risk)
    return found


def expected_wait(sim: Simulation, facility: Facility, minutes: int, on_their_way: int = 0) -> int | None:
    """Gives the wait of someone who joined behind these others, or None if there is no room, even in the queue."""
    ahead = len(facility.services) + len(facility.used_beds) + len(facility.queue) + on_their_way - facility.capacity
    if ahead < 0:
        return 0
    if ahead >= sim.content.facilities[facility.definition_id].queue_capacity:
        return None
    if facility.used_beds:
        return sim.content.staff_balance.clean_minutes + ahead * minutes // facility.capacity
    soonest = facility.services[0].finish_at - sim.now if facility.services else minutes
    return (soonest if soonest > 0 else 0) + ahead * minutes // facility.capacity


def _quotes(_: Simulation) -> dict[object, dict[str, _Quote]]:
    """Builds the cache of quotes, by all that sets terms."""
    return {}


def _quote(sim: Simulation, facility: Facility, policy: Policy) -> dict[str, _Quote]:
    definition, construction = sim.content.facilities[facility.definition_id], sim.content.construction_balance
    bonus = quality_bonus(sim, facility, policy) - back_ways.quality_lost(sim, facility)
    paces = [mode.speed_percent for mode in _advertised(definition, policy)]
    if Reason.BROWNOUT in facility.reasons:
        paces.append(construction.mana.brownout_speed_percent)
    pace = max(1, scale(100, paces))
    risk = risk_under(definition, policy)
    found = {}
    for name, offering in sim.cached(offerings)[facility.definition_id].items():
        if offering.unlock_level <= facility.level:
            quality = clamp(offering.quality + bonus, 0, 100)
            own = _own_factors(sim, facility, offering, policy, quality)
            percents = [*own.policy, *own.level, own.quality]
            found[name] = _Quote(offering, percents, quality, -(-offering.minutes * 100 // pace), risk)
    return found


def _own_factors(sim: Simulation, facility: Facility, offering: Offering, policy: Policy, quality: int) -> _OwnFactors:
    definition = sim.content.facilities[facility.definition_id]
    return _OwnFactors(
        [policy.price_percent, *[mode.price_percent for mode in _advertised(definition, policy)]],
        [step.price_percent for step in definition.upgrades[: facility.level - 1]],
        percent_for_quality(sim.content.economy_balance, quality - offering.quality),
    )


def _market_percents(sim: Simulation, offering: Offering) -> list[int]:
    """Gives what demand does to a price, and then what events do."""
    demand = percent_for_demand(sim.content.economy_balance, demand_for(offering.tags, sim.state.demand.overall))
    return [demand, *standing.modifier_percents(sim, ModifierTarget.PRICES, offering.tags)]


def _advertised(definition: Definition, policy: Policy) -> list[PolicyMode]:
    """Lists the modes of a quote. A price and a length are quoted before anyone knows whether the goods will spoil."""
    return active_modes(definition, policy, spoiled=policy.serve_expired)
