"""How much of what each facility keeps."""

from collections import Counter

from msgspec import Struct

from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, FacilityState
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory, unlocks
from treeschema.kinds.item import Recipe

RECIPES = Topic()
"""The inn has learned a recipe."""
_WANTS_NOTHING = (FacilityState.MISSING_DEFINITION, FacilityState.BROKEN)


class StockTargets(Struct, frozen=True):
    inputs: dict[str, int]
    outputs: frozenset[str]
    least: dict[str, int]
    """With less of an input than this, some batch or serving cannot begin."""
    restock_at: dict[str, int]
    """It is filled up when it has so few: its share of the full stock, or less than the least."""


NOTHING = StockTargets({}, frozenset(), {}, {})


def recipes_by_station(sim: Simulation) -> dict[str, dict[str, Recipe]]:
    """Builds the cache of the recipes that the inn knows, by station."""
    found: dict[str, dict[str, Recipe]] = {}
    for recipe_id, recipe in sim.content.recipes.items():
        if not unlocks.lacking_research(sim, recipe.research_requirements):
            found.setdefault(recipe.station, {})[recipe_id] = recipe
    return found


class StockTargetsByKind(dict[tuple[str, int], StockTargets]):
    """A cache of what a facility keeps, by definition and capacity."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._sim = sim

    def __missing__(self, key: tuple[str, int]) -> StockTargets:
        sim, (definition_id, capacity) = self._sim, key
        definition, balance = sim.content.facilities[definition_id], sim.content.economy_balance.goods
        recipes = sim.cached(recipes_by_station).get(definition_id, {}).values()
        inputs, least = Counter[str](), Counter[str]()
        for offering in sim.cached(offerings)[definition_id].values():
            least |= Counter(offering.inputs)
            inputs |= Counter(
                {item: count * capacity * balance.stock_rounds for item, count in offering.inputs.items()}
            )
        for recipe in recipes:
            least |= Counter(recipe.inputs)
            batches = recipe.stock_batches * definition.workplaces
            inputs += Counter({item: count * batches for item, count in recipe.inputs.items()})
            inputs |= Counter({recipe.tool: 1} if recipe.tool else {})
        inputs += Counter({item: count * balance.fuel_hours for item, count in definition.mana_fuel.items()})
        outputs = [it for recipe in recipes for it in recipe.outputs]
        outputs += [definition.produces.item] if definition.produces else []
        restock_at = {
            item: min(count - 1, max(count * balance.restock_at_percent // 100, least[item] - 1))
            for item, count in inputs.items()
        }
        keeps = self[key] = StockTargets(dict(sorted(inputs.items())), frozenset(outputs), least, restock_at)
        return keeps


def keeps(sim: Simulation, facility: Facility) -> StockTargets:
    if facility.demolishing or facility.state in _WANTS_NOTHING:
        return NOTHING
    return sim.cached(StockTargetsByKind)[facility.definition_id, facility.capacity]


def inputs_by_facility(sim: Simulation) -> dict[str, dict[str, int]]:
    """Gives the inputs of each facility that keeps any."""
    return {key: inputs for key, facility in sim.state.facilities.items() if (inputs := keeps(sim, facility).inputs)}


def recipes_changed(sim: Simulation) -> None:
    sim.invalidate(recipes_by_station)
    sim.invalidate(StockTargetsByKind)
    sim.naps.announce(RECIPES)
    for key in sim.state.facilities:
        inventory.note_change(sim, key)


def stores_by_item(sim: Simulation) -> dict[str, list[str]]:
    """Builds the cache of the kinds of store in which each item may be put away."""
    stores = {key: set(it.storage.storage_tags) for key, it in sim.content.facilities.items() if it.storage}
    waste = sim.content.economy_balance.goods.waste_item
    return {
        item_id: [key for key, tags in stores.items() if item_id != waste and tags.issuperset(item.storage_tags)]
        for item_id, item in sim.content.items.items()
    }
