"""Batches of recipes. Their inputs are set aside when someone takes one on, and used up when it is done."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.staff import Staff, Task
from thetree.systems.inn.logistics import wants
from thetree.systems.inn.staff import abilities, task_index, tasks
from thetree.systems.place import world
from thetree.systems.place.facilities import care, status, terms
from thetree.systems.records import inventory, reservations
from treeschema.kinds.item import Recipe
from treeschema.scalars import TaskType

_CRAFT = TaskType.CRAFT


def plan(sim: Simulation) -> None:
    """Sees to the batches of every station. It sleeps first, so that any change of its own wakes it again."""
    built, existing = sim.cached(status.by_definition), task_index.of_type(sim, _CRAFT)
    known = sim.cached(wants.recipes_by_station)
    stations = [station for kind in known if kind in built for station in built[kind]]
    sim.naps.sleep(plan, tasks.CHANGED[_CRAFT], world.BUILDING, wants.RECIPES, *[it.id for it in stations])
    for station in stations:
        _plan_for(sim, station, known[station.definition_id], existing.get(station.id, ()))


def _plan_for(sim: Simulation, station: Facility, recipes: dict[str, Recipe], batches: tuple[Task, ...]) -> None:
    """Fills the station's workplaces, each time with the recipe of which it has least."""
    if station.state not in status.WORKING:
        for batch in batches:
            tasks.cancel(sim, batch)
        return
    workplaces = sim.content.facilities[station.definition_id].workplaces
    if len(batches) >= workplaces and all(batch.staff_id for batch in batches):
        return
    stock, kept = inventory.available_in(sim, station.id), []
    for batch in batches:
        if batch.staff_id or (batch.subject_id in recipes and _allot_inputs(stock, recipes[batch.subject_id])):
            kept.append(batch.subject_id)
        else:
            tasks.cancel(sim, batch)
    ready = {key: _batches_ready(sim, stock, recipe) + kept.count(key) for key, recipe in recipes.items()}
    free_places = workplaces - len(kept)
    while free_places > 0 and ready:
        key = min(ready, key=ready.__getitem__)
        recipe = recipes[key]
        if ready[key] < recipe.stock_batches * workplaces and _allot_inputs(stock, recipe):
            # In the order in which a load would put them, since they are reserved in turn.
            inputs = dict(sorted(recipe.inputs.items()))
            details = {"minutes": recipe.minutes, "skill": recipe.skill, "required_items": inputs}
            tasks.create(sim, _CRAFT, station.id, station.staff_doors, subject_id=key, **details)
            ready[key] += 1
            free_places -= 1
        else:
            del ready[key]


def can_go_on(sim: Simulation, batch: Task) -> bool:
    """Whether a batch still has usable inputs. Those that spoil once they are in the pot do no harm."""
    if batch.work_done:
        return reservations.intact(sim, batch.reservation_ids)
    return reservations.are_usable(sim, batch.reservation_ids, batch.target_id)


def finish(sim: Simulation, staff: Staff, batch: Task) -> None:
    station, recipe = sim.state.facilities[batch.target_id], sim.content.recipes[batch.subject_id]
    quality = abilities.work_quality(sim, staff, recipe.skill, level=station.level, difficulty=recipe.difficulty)
    quality += reservations.quality_bonus(sim, batch.reservation_ids) + terms.quality_bonus(
        sim, station, station.policy
    )
    reservations.consume(sim, batch.reservation_ids)
    for item_id, count in recipe.outputs.items():
        inventory.create(sim, station.id, item_id, count, quality)
    care.use(sim, station)
    sim.diagnostics.trace("BATCH_FINISHED", batch.subject_id, station.definition_id)


def _allot_inputs(stock: dict[str, int], recipe: Recipe) -> bool:
    """Counts one batch's inputs as spoken for, if they and the tool are there."""
    if any(stock.get(item_id, 0) < count for item_id, count in recipe.inputs.items()):
        return False
    if recipe.tool and stock.get(recipe.tool, 0) <= recipe.inputs.get(recipe.tool, 0):
        return False
    for item_id, count in recipe.inputs.items():
        stock[item_id] -= count
    return True


def _batches_ready(sim: Simulation, stock: dict[str, int], recipe: Recipe) -> int:
    """Counts the batches in stock. Waste is carried off as it is made, and lack of it is no reason to make more."""
    waste = sim.content.economy_balance.goods.waste_item
    wanted = [item_id for item_id in recipe.outputs if item_id != waste] or [waste]
    return min([stock.get(item_id, 0) // recipe.outputs[item_id] for item_id in wanted])
