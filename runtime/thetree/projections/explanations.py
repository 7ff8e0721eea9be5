"""Why a facility is not serving, and why building work is not moving."""

from packschema.scalars import TaskType
from thetree.engine.simulation import Simulation
from thetree.state.construction import Job
from thetree.state.facilities import Facility
from thetree.state.message import Message
from thetree.systems.inn.logistics import wants
from thetree.systems.place.facilities import status
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory


def troubles(sim: Simulation, facility: Facility) -> list[tuple[str, Message]]:
    """Each by its name among the phrases, the most pressing first. With none, that it is `active`."""
    words = sim.phrases.facility
    found = [(reason.value, status.explain(sim, facility, reason)) for reason in facility.reasons]
    if item_id := _lacking(sim, facility):
        # A room with nothing to serve sends its staff away, so the goods are the cause and not the staff.
        place = next(
            (index for index, (name, _) in enumerate(found) if name in ("no_staff", "worn", "brownout")), len(found)
        )
        found.insert(
            place,
            ("out_of_stock", Message(words.out_of_stock, {"name": Message(sim.content.items[item_id].display_name)})),
        )
    if facility.used_beds and len(facility.used_beds) + len(facility.services) >= facility.capacity:
        found.append(("beds_unmade", Message(words.beds_unmade)))
    return found or [("active", Message(words.active))]


def job_status(sim: Simulation, job: Job) -> Message:
    if job.hold:
        return Message(getattr(sim.phrases.hold, job.hold))
    manned = any(
        it.type is TaskType.BUILD and it.target_id == job.id and it.staff_id
        for it in sim.state.workforce.tasks.values()
    )
    return Message(getattr(sim.phrases.job, job.kind) if manned else sim.phrases.hold.no_builder)


def _lacking(sim: Simulation, facility: Facility) -> str | None:
    """An item for want of which it can do nothing at all."""
    if facility.definition_id not in sim.content.facilities or facility.services:
        return None
    uses = [it.inputs for name, it in sim.cached(offerings)[facility.definition_id].items() if name in facility.terms]
    uses += [
        {**it.inputs, **({it.tool: 1} if it.tool else {})}
        for it in sim.cached(wants.recipes_by_station).get(facility.definition_id, {}).values()
    ]
    uses += [fuel] if (fuel := sim.content.facilities[facility.definition_id].mana_fuel) else []
    if not any(uses):
        return None
    held: dict[str, int] = {}
    for stack in inventory.stacks(sim, facility.id):
        held[stack.item_id] = held.get(stack.item_id, 0) + stack.quantity
    lacking = [next((item_id for item_id, count in use.items() if held.get(item_id, 0) < count), None) for use in uses]
    return lacking[0] if all(lacking) else None
