"""What keeps a room from serving or making anything, and a recipe from being made."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.projections.why_unused.guests import against_guests
from thetree.projections.why_unused.holdups import Hitch, Holdup
from thetree.projections.why_unused.stoppages import shortages_of, stoppages_of
from thetree.state.construction import COMPLETE, JobKind
from thetree.state.staff import HUNDREDTHS
from thetree.systems.place.facilities import production, status
from thetree.systems.records import inventory
from treeschema.scalars import TaskType


def of_facility(sim: Simulation, key: str) -> Iterator[Holdup]:
    definition, rooms = sim.content.facilities[key], [it for it in status.built(sim, key) if not it.under_construction]
    if not rooms:
        yield from being_built(sim, key) or [Holdup(Hitch.NOT_ORDERED)]
    for room in rooms:
        if stoppages := [*stoppages_of(sim, room, serving=True)]:
            yield from stoppages
        elif room.services or room.queue:
            minutes = min(it.terms.minutes for it in (*room.services, *room.queue))
            yield Holdup(Hitch.BEING_SERVED if room.services else Hitch.QUEUING, key, minutes)
        elif room.terms:
            yield from against_guests(sim, room)
        elif made := definition.produces:
            yield Holdup(
                Hitch.COVERED if production.is_covered(sim, room, made) else Hitch.BATCH_UNDER_WAY,
                needs=made.every_minutes,
                had=made.every_minutes - (room.next_batch_at - sim.now),
            )
        else:
            yield Holdup(Hitch.NO_BATCH)


def of_recipe(sim: Simulation, key: str) -> Iterator[Holdup]:
    recipe, tasks = sim.content.recipes[key], sim.state.workforce.tasks.values()
    stations = [it for it in status.built(sim, recipe.station) if not it.under_construction]
    yield from [] if stations else [Holdup(Hitch.NO_STATION, recipe.station)]
    for room in stations:
        batches = [it for it in tasks if it.type is TaskType.CRAFT and it.target_id == room.id]
        workplaces, stock = sim.content.facilities[recipe.station].workplaces, inventory.available_in(sim, room.id)
        wanted = recipe.inputs | ({recipe.tool: recipe.inputs.get(recipe.tool, 0) + 1} if recipe.tool else {})
        kept = {item: count * recipe.stock_batches * workplaces for item, count in recipe.outputs.items()}
        if own := [it for it in batches if it.subject_id == key]:
            for it in own:
                hitch = Hitch.BATCH_UNDER_WAY if it.work_done else Hitch.NO_WORKER
                yield Holdup(hitch, needs=recipe.minutes, had=it.work_done // HUNDREDTHS)
        elif found := [*stoppages_of(sim, room, serving=False)] or [*shortages_of(sim, room, wanted)]:
            yield from found
        elif all(stock.get(item, 0) >= count for item, count in kept.items()):
            yield from (Holdup(Hitch.IN_STOCK, item, count, stock[item]) for item, count in kept.items())
        elif len(batches) >= workplaces:
            yield from (Holdup(Hitch.NO_WORKPLACE, it.subject_id, workplaces) for it in batches)


def being_built(sim: Simulation, key: str) -> list[Holdup]:
    jobs = (it for it in sim.state.construction.jobs.values() if it.kind is JobKind.BUILD and it.definition_id == key)
    return [Holdup(Hitch.BEING_BUILT, it.hold or "", it.minutes, it.progress * 100 // COMPLETE) for it in jobs]
