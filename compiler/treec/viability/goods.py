"""Each recipe gets its turn and can be finished, and each item has a store and keeps until it is used."""

from collections import defaultdict
from collections.abc import Iterator

from packc.diagnostics.wording import code, counted, did_you_mean, listed
from treec.viability import Fault, Stage
from treec.viability.inn import Inn
from treeschema.kinds.facility import Facility
from treeschema.kinds.item import Recipe
from treeschema.kinds.staff import HIGHEST_OPERATION, task_speed_percent
from treeschema.scalars import MINUTES_PER_DAY, TaskType
from treeschema.services import PLANNING_PERIOD_MINUTES, offerings_of

_TABLE = "balance.staff"
_SHORTEST_HAUL_MINUTES = 2 * PLANNING_PERIOD_MINUTES


def faults(inn: Inn) -> Iterator[Fault]:
    crafters = inn.roles_for(TaskType.CRAFT)
    has_crafters = any(map(inn.is_hired, crafters)) or inn.at_the_opening(crafters)
    rivals: dict[object, dict[str, Recipe]] = defaultdict(dict)
    for key, recipe in inn.content.all(Recipe):
        if (station := inn.rooms.get(recipe.station)) is None:
            continue
        earlier = rivals[recipe.station, frozenset(recipe.outputs.items())]
        if recipe.station in inn.dead:
            yield Fault(key, Stage.USED, None)
        elif not has_crafters:
            yield _no_crafter(inn, key, crafters)
        elif fault := _too_slow(inn, key, recipe, station) or _shadowed(inn, key, recipe, station, earlier):
            yield fault
        earlier[key] = recipe
    yield from _unstored(inn)
    yield from _spoilt(inn)


def _no_crafter(inn: Inn, key: str, crafters: list[str]) -> Fault:
    message = f"{code(key)} is never made: nobody who may `craft` can be on the staff"
    help = "give `craft` to the `permitted_task_tags` of a role that has a `hiring_weight`"
    causes = [*inn.content.former_uses(TaskType.CRAFT), *((it, "hiring_weight") for it in crafters)]
    return Fault(key, Stage.USED, inn.never(key, ("station",), message, help, *causes, (_TABLE, "candidates_per_day")))


def _too_slow(inn: Inn, key: str, recipe: Recipe, station: Facility) -> Fault | None:
    balance, takes = inn.staff_balance, f"a batch takes {recipe.minutes:,} minutes"
    if recipe.minutes > station.open_minutes < MINUTES_PER_DAY:
        speed = task_speed_percent(inn.best_pace_percent, HIGHEST_OPERATION, balance.operation_speed_percent)
        quickest, hours = -(-recipe.minutes * 100 // speed), (recipe.station, "opening_hours")
        why = f"{code(recipe.station)} is open for {station.open_minutes:,}, and a batch is lost when it closes"
        help = "shorten `minutes`, or lengthen the station's `opening_hours`"
        # A batch is called off only at the next round of planning, which may come a little after closing.
        if quickest > station.open_minutes + PLANNING_PERIOD_MINUTES:
            message = f"{code(key)} is never finished: {takes} ({quickest:,} in the quickest hands), {why}"
            return Fault(key, Stage.USED, inn.never(key, ("minutes",), message, help, hours))
        message = f"only a quick worker can finish {code(key)}: {takes}, {why}"
        return Fault(key, None, inn.hardly(key, ("minutes",), message, help, hours))
    if recipe.minutes > max(balance.shift_minutes, MINUTES_PER_DAY // 2):
        message = (
            f"{code(key)} outlasts a shift: {takes} of one worker's time, with no meal or rest, "
            f"and a shift is {balance.shift_minutes:,}"
        )
        help = "`minutes` is work, not waiting: shorten it, or let the goods gather in a facility that `produces` them"
        return Fault(key, None, inn.hardly(key, ("minutes",), message, help))
    return None


def _shadowed(inn: Inn, key: str, recipe: Recipe, station: Facility, earlier: dict[str, Recipe]) -> Fault | None:
    """Of recipes with the same outputs, a station with one workplace takes the first for which it has the inputs."""
    for name, rival in earlier.items() if station.workplaces == 1 else ():
        if (
            all(count <= recipe.inputs.get(item_id, 0) for item_id, count in rival.inputs.items())
            and rival.tool in (None, recipe.tool)
            and set(rival.research_requirements) <= set(recipe.research_requirements)
            and rival.stock_batches >= recipe.stock_batches
        ):
            message = f"{code(key)} is never made: {code(name)} makes the same from no more, and its ID comes first"
            help = f"give it an ID that sorts before {code(name)}, or other `outputs`"
            return Fault(
                key, Stage.USED, inn.never(key, ("outputs",), message, help, (name, "inputs"), rule="shadowed")
            )
    return None


def _unstored(inn: Inn) -> Iterator[Fault]:
    stores = {frozenset(it.storage.storage_tags) for it in inn.rooms.values() if it.storage}
    known = set[str]().union(*stores)
    for key, item in inn.items.items():
        if item.storage_tags and not any(it.issuperset(item.storage_tags) for it in stores):
            message = f"{code(key)} is never put away: no store has {listed(item.storage_tags)}"
            unknown = next((it for it in item.storage_tags if it not in known), None)
            help = (unknown and did_you_mean(unknown, known)) or (
                f"give a facility's `storage` all of them; stores have {listed(sorted(known)) or 'no tags'}"
            )
            causes = (cause for tag in item.storage_tags for cause in inn.content.former_uses(tag))
            yield Fault(key, None, inn.never(key, ("storage_tags",), message, help, *causes))


def _spoilt(inn: Inn) -> Iterator[Fault]:
    """A haul waits to be planned, and then for its carrier to come and go."""
    fleeting = {
        key: life for key, it in inn.items.items() if (life := it.shelf_life_minutes) and life <= _SHORTEST_HAUL_MINUTES
    }
    if not fleeting:
        return
    recipes = [it for _, it in inn.content.all(Recipe)]
    used = [(it.station, item_id) for it in recipes for item_id in (*it.inputs, it.tool)]
    made = {(it.station, item_id) for it in recipes for item_id in it.outputs}
    for key, room in inn.rooms.items():
        inputs = [room.mana_fuel, *(it.inputs for it in offerings_of(room, inn.items).values())]
        used += [(key, item_id) for each in inputs for item_id in each]
        made.update((key, item_id) for item_id in room.inventory_outputs)
        made.update([(key, room.produces.item)] if room.produces else ())
    for room_id, item_id in used:
        if item_id in fleeting and (room_id, item_id) not in made:
            keeps = counted(fleeting.pop(item_id), "minute")
            message = f"{code(item_id)} spoils in {keeps}, which is hardly time to carry it to {code(room_id)}"
            yield Fault(
                item_id, None, inn.hardly(item_id, ("shelf_life_minutes",), message, "these are minutes: a day is 1440")
            )
