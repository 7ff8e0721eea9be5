"""What the goods that serve needs cost to someone who starts from one place."""

from collections.abc import Container, Sequence
from operator import attrgetter

from treec.economy.model import EconomyModel
from treec.economy.prices import Order, Prices, cheapest
from treec.economy.process import INN, MERCHANTS, OVERALL, Node, Process, ProcessKind
from treec.economy.reach import reach
from treec.economy.tables.pricing import Pricing
from treec.graphs import spread


def places_in(economy: EconomyModel) -> list[str]:
    definitions = economy.definitions
    merchants = [MERCHANTS] * any(guest.sells for guest in definitions.guests.values())
    return [OVERALL, INN, *merchants, *economy.expedition.regions, *definitions.suppliers]


class ProcessNetwork:
    """The processes that lead to a need, which are all that a route can be made of."""

    def __init__(self, pricing: Pricing) -> None:
        self.pricing = pricing
        self.ends = [process for process in pricing.possible if process.relieves]
        makers: dict[str, list[Process]] = {}
        for process in pricing.priced:
            for good in process.makes:
                makers.setdefault(good, []).append(process)
        upstream = spread(list[Node](self.ends), lambda it: makers.get(it, ()) if isinstance(it, str) else it.uses)
        self.processes = [process for process in pricing.priced if process in upstream]
        self._users: dict[str, list[Process]] = {}
        for process in self.processes:
            for good in process.uses:
                self._users.setdefault(good, []).append(process)
        self._overall: dict[tuple[Order, bool], Prices] = {}

    def overall(self, order: Order, by_work_only: bool) -> Prices:
        if (order, by_work_only) not in self._overall:
            self._overall[order, by_work_only] = cheapest(_allowed(self.processes, by_work_only), order)
        return self._overall[order, by_work_only]

    def completed(self, local: Prices, order: Order, by_work_only: bool) -> Prices:
        """A place's prices, with the goods that it lacks. Only those that a local price bears on are computed anew."""
        overall = self.overall(order, by_work_only)

        def onward(node: Node) -> Sequence[Node]:
            return self._users.get(node, ()) if isinstance(node, str) else [it for it in node.makes if it not in local]

        affected = spread(list[Node](good for good, it in local.items() if it.cost != overall[good].cost), onward)
        known = {**{good: price for good, price in overall.items() if good not in affected}, **local}
        ways = [it for it in self.processes if not all(good in known for good in it.makes)]
        return cheapest(_allowed(ways, by_work_only), order, known)


class Viewpoint:
    """What can be had in a place is priced there, even if it is cheaper at the end of a journey that nobody counts."""

    def __init__(self, network: ProcessNetwork, place: str) -> None:
        pricing = network.pricing
        self.place, self._network, self._pricing = place, network, pricing
        self._is_region = place in pricing.economy.expedition.regions
        self.local: Container[str] = (
            pricing.had if place == OVERALL else reach([it for it in pricing.possible if self._is_here(it)])
        )
        """The goods and tools that can be had without leaving."""
        self._self_sufficient = [
            it for it in network.processes if self._is_here(it) and all(good in self.local for good in it.prerequisites)
        ]
        self._priced_here = reach(self._self_sufficient, wants=attrgetter("uses"))

    def prices(self, order: Order, *, by_work_only: bool = False) -> Prices:
        """The prices of goods here. With `by_work_only`, nothing may be come by without labour."""
        network = self._network
        if self.place == OVERALL:
            return network.overall(order, by_work_only)
        with_tools = [it for it in network.processes if self._is_here(it) and all(map(self._can_be_brought, it.tools))]
        local = cheapest(_allowed(self._self_sufficient, by_work_only), order)
        return network.completed(cheapest(_allowed(with_tools, by_work_only), order, local), order, by_work_only)

    def starting_here(self, processes: Sequence[Process], prices: Prices) -> list[Process]:
        """The processes that have a step in this place, when their goods come in these ways."""
        if self.place == OVERALL:
            return [*processes]
        made_into: dict[Node, list[Node]] = {}
        for good, price in prices.items():
            made_into.setdefault(price.process, []).append(good)
        ways = [*dict.fromkeys((*(price.process for price in prices.values()), *processes))]
        for way in ways:
            for good in way.uses:
                made_into.setdefault(good, []).append(way)
        touched = spread(list[Node](it for it in ways if self.place in it.places), lambda it: made_into.get(it, ()))
        return [process for process in processes if process in touched]

    def needs_imports(self, process: Process) -> bool:
        has_tools = all(good in self.local for good in process.prerequisites)
        return not (has_tools and all(good in self._priced_here for good in process.uses))

    def _is_here(self, process: Process) -> bool:
        """A supplier delivers to the inn, so the inn's work is at hand for them."""
        if self.place == OVERALL or self.place in process.places:
            return True
        if self._is_region:
            return not process.places and process.kind not in (ProcessKind.GIFT, ProcessKind.HAUL)
        return INN in process.places

    def _can_be_brought(self, tool: str) -> bool:
        economy = self._pricing.economy
        return tool in self.local or tool not in economy.definitions.tiles or tool in economy.expedition.placed_from


def _allowed(processes: Sequence[Process], by_work_only: bool) -> list[Process]:
    return [process for process in processes if process.uses or process.cost.minutes or not by_work_only]
