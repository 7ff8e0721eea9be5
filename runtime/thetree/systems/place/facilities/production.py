"""Goods that gather by themselves. A facility is looked at only in the minute in which a batch falls due."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.systems.place.facilities import care, status
from thetree.systems.records import inventory
from treeschema.kinds.facility import Production


def gather_due(sim: Simulation) -> None:
    for key in status.BATCHES.take_due(sim):
        facility = sim.state.facilities.get(key)
        if facility and 0 < facility.next_batch_at <= sim.now:
            definition = sim.content.facilities.get(facility.definition_id)
            sim.journal.edit(facility).next_batch_at = 0
            if definition and definition.produces:
                _gather(sim, facility, definition.produces)
            status.time_next_batch(sim, facility, definition)
    status.BATCHES.sleep(sim, gather_due)


def held(sim: Simulation, facility: Facility, made: Production) -> int:
    return sum(stack.quantity for stack in inventory.stacks(sim, facility.id) if stack.item_id == made.item)


def is_covered(sim: Simulation, facility: Facility, made: Production) -> bool:
    """Whether it needs the sky, and a room in either layer stands above some part of it."""
    return made.needs_open_sky and any(
        other.y > facility.y and other.x < facility.x + facility.width and facility.x < other.x + other.width
        for other in sim.state.facilities.values()
    )


def _gather(sim: Simulation, facility: Facility, made: Production) -> None:
    """Adds a batch. What does not fit is lost, and a batch that gives nothing wears nothing."""
    count = min(made.count, made.holds - held(sim, facility, made))
    if count > 0 and not is_covered(sim, facility, made):
        inventory.create(sim, facility.id, made.item, count)
        care.change_durability(sim, facility, -made.wear)
        sim.diagnostics.trace("BATCH_FINISHED", facility.definition_id)
