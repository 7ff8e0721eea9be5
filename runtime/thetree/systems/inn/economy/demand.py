"""What guests are in the mood for, by tag and kind of guest, and the day's fashion."""

from thetree.engine.arithmetic import clamp, divide_towards_zero, scale
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.randomness import Stream, pick
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility
from thetree.systems.inn.guests import interests
from thetree.systems.place.facilities import status
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import standing
from treeschema.actions import ModifierTarget
from treeschema.prices import HIGHEST_DEMAND, NEUTRAL_DEMAND
from treeschema.scalars import MINUTES_PER_DAY


def needs_by_tag(sim: Simulation) -> dict[str, set[str]]:
    """Builds the cache of every tag that a service has, with the needs that such services relieve."""
    found: dict[str, set[str]] = {}
    for services in sim.cached(offerings).values():
        for offering in services.values():
            for tag in offering.tags:
                found.setdefault(tag, set()).update(
                    need for need, points in offering.need_effects.items() if points < 0
                )
    return dict(sorted(found.items()))


def draw_fashion(sim: Simulation) -> None:
    """Picks the day's fashion from what can be built, but nothing rated, which the player may have filtered out.

    A facility with conditions counts once there is one.
    """
    tags = {
        tag
        for key, definition in sim.content.facilities.items()
        if definition.capacity and definition.unlock_rank <= sim.state.standing.rank and not definition.adult_content
        if not definition.conditions or status.built(sim, key)
        for tag in definition.tags
    }
    sim.journal.edit(sim.state.demand).fashion = pick(sim, Stream.WORLD, "fashion", sorted(tags)) if tags else ""


def note_price_change(sim: Simulation, facility: Facility, percent: int) -> None:
    for tag in sorted(set(sim.content.facilities[facility.definition_id].tags)) if percent > 0 else ():
        sim.journal.add(sim.state.demand.price_rises, tag, percent)


def on_guest_left(sim: Simulation, fact: DomainEvent) -> None:
    if need := str(fact.payload["unmet_need"]):
        unmet = sim.state.demand.unmet.setdefault(str(fact.payload["guest"]), {})
        unmet[need] = unmet.get(need, 0) + 1


def pass_hour(sim: Simulation) -> None:
    """Works out this hour's demand, and then lets what is recent fade."""
    recompute(sim)
    demand, percent = sim.state.demand, sim.content.economy_balance.demand.recent_kept_percent
    demand.price_rises = _faded(demand.price_rises, percent)
    demand.unmet = {kind: left for kind, counts in demand.unmet.items() if (left := _faded(counts, percent))}


def recompute(sim: Simulation) -> None:
    """Demand is the same for every kind of guest, except where some have left with a need unmet."""
    demand, unmet_points = sim.journal.edit(sim.state.demand), sim.content.economy_balance.demand.unmet_need_points
    sim.invalidate(interests.DemandUtilities)
    shared = _shared_points(sim)
    usual = {tag: clamp(points, 0, HIGHEST_DEMAND) for tag, points in shared.items()}
    demand.index = {kind: usual.copy() for kind, it in sim.content.guests.items() if not it.disabled}
    for kind, counts in demand.unmet.items():
        for tag, needs in sim.cached(needs_by_tag).items() if kind in demand.index else ():
            if not needs.isdisjoint(counts):
                unmet = sum([count for need, count in counts.items() if need in needs])
                demand.index[kind][tag] = clamp(shared[tag] + unmet * unmet_points, 0, HIGHEST_DEMAND)
    kinds = [*demand.index.values()] or [dict.fromkeys(usual, NEUTRAL_DEMAND)]
    totals = map(sum, zip(*[it.values() for it in kinds], strict=True))
    demand.overall = {tag: total // len(kinds) for tag, total in zip(usual, totals, strict=True)}


def _shared_points(sim: Simulation) -> dict[str, int]:
    economy, demand = sim.content.economy_balance, sim.state.demand
    balance, hour = economy.demand, sim.now % MINUTES_PER_DAY // MINUTES_PER_HOUR
    renown = divide_towards_zero(
        (standing.value(sim, "reputation") - economy.starting_reputation) * balance.reputation_percent, 100
    )
    waits: dict[str, list[int]] = {}
    for facility in sim.state.facilities.values():
        for tag in sim.content.facilities[facility.definition_id].tags if facility.terms else ():
            waits.setdefault(tag, []).append(facility.recent_wait)
    is_modified = any(it.target is ModifierTarget.DEMAND for it in sim.state.standing.modifiers)
    by_hour, fashion_points, rise_percent = balance.by_hour, balance.fashion_points, balance.price_rise_percent
    return {
        tag: (by_hour[tag][hour] if tag in by_hour else NEUTRAL_DEMAND)
        + renown
        + word_of_mouth(sim, tag)
        + fashion_points * (tag == demand.fashion)
        + (scale(100, standing.modifier_percents(sim, ModifierTarget.DEMAND, (tag,))) - 100 if is_modified else 0)
        - demand.price_rises.get(tag, 0) * rise_percent // 100
        - (sum(waits[tag]) * balance.wait_percent // (100 * len(waits[tag])) if tag in waits else 0)
        for tag in sim.cached(needs_by_tag)
    }


def word_of_mouth(sim: Simulation, tag: str) -> int:
    """Points of demand from what those who have left are saying."""
    tenths, most = sim.state.talk.word_of_mouth, sim.content.society_balance.rumours.most_demand
    return clamp(divide_towards_zero(tenths.get(tag, 0) + tenths.get("", 0) * bool(tag), standing.TENTHS), -most, most)


def _faded(counts: dict[str, int], percent: int) -> dict[str, int]:
    return {key: left for key, count in counts.items() if (left := count * percent // 100)}
