"""All the tables together."""

from collections.abc import Sequence

from msgspec import Struct

from treec.economy.definitions import Definitions
from treec.economy.model import EconomyModel
from treec.economy.process import MOST_PLACES, OVERALL
from treec.economy.rates import rates_of
from treec.economy.tables import costs
from treec.economy.tables.chains import Dish, Minimum, Route, SupplyChains
from treec.economy.tables.consumption import OWNER, Consumption, DailyNeed, consumption, daily_needs
from treec.economy.tables.demand import RoomDemand
from treec.economy.tables.facilities import Facilities, FacilityRow
from treec.economy.tables.jobs import Jobs
from treec.economy.tables.places import ProcessNetwork, places_in
from treec.economy.tables.pricing import Pricing
from treec.economy.tables.supply import DeviceRow, SupplyRow, devices, supply
from treeschema.kinds.expedition.units import MINUTE_MS
from treeschema.scalars import MINUTES_PER_DAY


class Meta(Struct, frozen=True):
    packs: tuple[str, ...]
    minutes_per_day: int
    island_ms_per_minute: int
    places: tuple[str, ...]
    places_left_out: tuple[str, ...]
    """The places that count in `overall`, but have no tables of their own."""


class BalanceReport(Struct, frozen=True):
    meta: Meta
    facilities: list[FacilityRow]
    hauls: list[costs.HaulRow]
    devices: list[DeviceRow]
    daily_needs: list[DailyNeed]
    daily_minimum: list[Minimum]
    daily_minimum_menu: list[Dish]
    chain_routes: list[Route]
    chain_untimed_routes: list[Route]
    chain_gaps: list[costs.GapRow]
    free_loops: list[costs.LoopRow]
    object_costs: list[costs.ObjectCost]
    consumption: list[Consumption]
    supply: list[SupplyRow]


def report_on(definitions: Definitions, packs: Sequence[str] = ()) -> BalanceReport:
    economy = EconomyModel(definitions, rates_of(definitions))
    pricing, places = Pricing(economy), places_in(economy)
    uses = [*consumption(economy)]
    needs = [*daily_needs(economy, uses)]
    routes, untimed, days = list[Route](), list[Route](), list[tuple[Minimum, list[Dish]]]()
    network = ProcessNetwork(pricing)
    for place in places[:MOST_PLACES]:
        chains = SupplyChains(network, place, needs)
        routes += chains.routes()
        untimed += chains.untimed_routes()
        days += chains.days()
    feeding = sum(day.minutes for day, _ in days if (day.place, day.consumer) == (OVERALL, OWNER))
    return BalanceReport(
        meta=Meta(tuple(packs), MINUTES_PER_DAY, MINUTE_MS, tuple(places[:MOST_PLACES]), tuple(places[MOST_PLACES:])),
        facilities=[*Facilities(pricing, Jobs(pricing, RoomDemand(definitions, uses))).rows()],
        hauls=[*costs.hauls(pricing)],
        devices=[*devices(pricing)],
        daily_needs=needs,
        daily_minimum=[day for day, _ in days],
        daily_minimum_menu=[dish for _, menu in days for dish in menu],
        chain_routes=routes,
        chain_untimed_routes=untimed,
        chain_gaps=[*costs.chain_gaps(pricing)],
        free_loops=[*costs.free_loops(pricing)],
        object_costs=[*costs.object_costs(pricing, MINUTES_PER_DAY - feeding)],
        consumption=uses,
        supply=[*supply(pricing)],
    )
