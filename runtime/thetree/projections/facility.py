"""One facility, in full."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from thetree.commands.facilities import policy_after
from thetree.engine.arithmetic import scale
from thetree.engine.simulation import Simulation
from thetree.projections import explanations, inn
from thetree.projections.goods import StockLine, stock_in
from thetree.projections.words import Translator
from thetree.state.facilities import Facility, Policy
from thetree.systems.inn.construction import orders, plans
from thetree.systems.place import mana
from thetree.systems.place.facilities import policy, production, terms
from thetree.systems.place.facilities.offerings import offering
from treeschema.commands import SetFacilityPolicy
from treeschema.kinds.facility import FULL_DURABILITY, Production


class ServiceLine(Struct, frozen=True):
    service: str
    name: str
    price: int
    base_price: int
    price_percents: tuple[tuple[str, int], ...]
    """What takes the base price to the price, each with its label."""
    quality: int
    minutes: int
    risk: int


class ProduceLine(Struct, frozen=True):
    name: str
    held: int
    holds: int
    is_covered: bool
    next_in_minutes: int | None
    """The minutes until the next batch, or None while nothing is gathering."""


class FacilityPanel(Struct, frozen=True):
    room: inn.RoomView
    expected_wait_minutes: int | None
    troubles: tuple[tuple[str, str], ...]
    """The reasons that it is not at its best, each with its remedy."""
    services: tuple[ServiceLine, ...]
    produce: ProduceLine | None
    durability: int
    dirt: int
    mana_percent: int | None
    rating: int | None
    services_today: int
    walked_away_today: int
    profit_yesterday: int | None
    staff_ids: tuple[str, ...]
    staff_needed: int
    owner_present: bool
    stock: tuple[StockLine, ...]
    auto_orders: dict[str, dict[str, Any]]
    policy: dict[str, Any]
    pending_policy: dict[str, Any] | None
    switches: tuple[str, ...]
    """The policies that can be turned on and off at its level."""
    modes: dict[str, str]
    admissions: dict[str, str]
    """The tags that it could admit alone, each with the kinds of guest who have it."""
    price_percent_range: tuple[int, int]
    repair_cost: orders.BuildCost | None
    upgrade_cost: orders.BuildCost | None
    job_id: str


def panel(sim: Simulation, words: Translator, facility_id: str) -> FacilityPanel | None:
    if (facility := sim.state.facilities.get(facility_id)) is None:
        return None
    definition, days = sim.content.facilities.get(facility.definition_id), sim.state.days.entries
    step, job = definition and orders.next_upgrade(sim, facility), sim.cached(plans.plans).at_facility.get(facility.id)

    def allowed(**change: Any) -> bool:
        return definition is not None and not policy.refusal_of(
            sim, definition, facility.level, replace(Policy(), **change)
        )

    schema = definition and definition.policy_schema
    return FacilityPanel(
        room=inn.room_view(sim, words, facility),
        expected_wait_minutes=_expected_wait(sim, facility),
        troubles=tuple(
            (words.say(message), words.say(explanations.mend(sim, facility, name)))
            for name, message in explanations.troubles(sim, facility)
            if name != "active"
        ),
        services=_services(sim, words, facility, facility.policy) if definition else (),
        produce=_produce(sim, words, facility, definition.produces) if definition and definition.produces else None,
        durability=facility.durability // 10,
        dirt=facility.dirt // 10,
        mana_percent=mana.supply_percent(sim, facility.id) if definition and definition.mana_draw else None,
        rating=facility.rating,
        services_today=facility.today.services,
        walked_away_today=facility.today.walked_away,
        profit_yesterday=days[-1].profit_by_facility.get(facility.id) if days else None,
        staff_ids=tuple(facility.staff_ids),
        staff_needed=definition.staff_min if definition else 0,
        owner_present=terms.owner_is_at(sim, facility),
        stock=stock_in(sim, words, [facility.id]),
        auto_orders={item_id: asdict(rule) for item_id, rule in sorted(facility.auto_orders.items())},
        policy=asdict(facility.policy),
        pending_policy=asdict(facility.pending_policy) if facility.pending_policy else None,
        switches=tuple(name for name, usual in asdict(Policy()).items() if usual is False and allowed(**{name: True})),
        modes={name: words.text(mode.display_name) for name, mode in schema.modes.items() if allowed(mode=name)}
        if schema
        else {},
        admissions=_admissions(sim, words) if facility.capacity else {},
        price_percent_range=(schema.price.min_percent, schema.price.max_percent) if schema else (100, 100),
        repair_cost=orders.repair_cost(sim, facility) if definition and facility.durability < FULL_DURABILITY else None,
        upgrade_cost=orders.upgrade_cost(step) if step else None,
        job_id=job.id if job else "",
    )


def policy_preview(
    sim: Simulation, words: Translator, order: SetFacilityPolicy
) -> list[tuple[ServiceLine, ServiceLine]]:
    """Gives each service as it is now, and as it would be once all of the change had taken effect."""
    facility = sim.state.facilities.get(order.facility_id)
    if facility is None or facility.definition_id not in sim.content.facilities:
        return []
    now, then = (_services(sim, words, facility, it) for it in (facility.policy, policy_after(facility, order)))
    return list(zip(now, then, strict=True))


def _produce(sim: Simulation, words: Translator, facility: Facility, made: Production) -> ProduceLine:
    held, is_covered = production.held(sim, facility, made), production.is_covered(sim, facility, made)
    is_gathering = facility.next_batch_at and held < made.holds and not is_covered
    name = words.text(sim.content.items[made.item].display_name)
    return ProduceLine(name, held, made.holds, is_covered, facility.next_batch_at - sim.now if is_gathering else None)


def _admissions(sim: Simulation, words: Translator) -> dict[str, str]:
    guests = sim.content.guests.values()
    return {
        tag: " / ".join(words.text(guest.display_name) for guest in guests if tag in guest.tags)
        for tag in sorted({tag for guest in guests for tag in guest.tags})
    }


def _services(sim: Simulation, words: Translator, facility: Facility, under: Policy) -> tuple[ServiceLine, ...]:
    lines = []
    for name, offered in terms.terms_under(sim, facility, under).items():
        service = offering(sim, facility.definition_id, name)
        factors = terms.price_factors(sim, facility, service, under, offered.quality)
        percents = [(words.phrase(f"part.{part}"), scale(100, it)) for part, it in factors.items()]
        changing = tuple(it for it in percents if it[1] != 100)
        lines.append(
            ServiceLine(
                name,
                words.text(service.name_key),
                offered.price,
                service.price,
                changing,
                offered.quality,
                offered.minutes,
                offered.risk,
            )
        )
    return tuple(lines)


def _expected_wait(sim: Simulation, facility: Facility) -> int | None:
    offered = next(iter(facility.terms.values()), None)
    return terms.expected_wait(sim, facility, offered.minutes) if offered else None
