"""Why a facility is not serving, and why building work is not moving."""

from collections.abc import Mapping

from thetree.engine.simulation import Simulation
from thetree.state.construction import Job
from thetree.state.facilities import Facility
from thetree.state.message import Message
from thetree.systems.inn.logistics import wants
from thetree.systems.place.facilities import production, status
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory
from treeschema.scalars import TaskType, clock_face


def troubles(sim: Simulation, facility: Facility) -> list[tuple[str, Message]]:
    """Names a facility's troubles as the phrases do, the most pressing first. With none, it is `active`."""
    found = [(reason.value, status.explain(sim, facility, reason)) for reason in facility.reasons]
    if item_id := lacking(sim, facility):
        # A room with nothing to serve sends its staff away, so the goods are the cause and not the staff.
        place = next(
            (index for index, (name, _) in enumerate(found) if name in ("no_staff", "worn", "brownout")), len(found)
        )
        found.insert(
            place,
            (
                "out_of_stock",
                sim.phrase("facility.out_of_stock", name=Message(sim.content.items[item_id].display_name)),
            ),
        )
    if facility.used_beds and len(facility.used_beds) + len(facility.services) >= facility.capacity:
        found.append(("beds_unmade", sim.phrase("facility.beds_unmade")))
    return found or [("active", sim.phrase("facility.active"))]


def mend(sim: Simulation, facility: Facility, trouble: str) -> Message:
    """What the player can do about one of its troubles, or why they need only wait."""
    if trouble == "out_of_stock" and (item_id := lacking(sim, facility)):
        made = sim.content.facilities[facility.definition_id].produces
        if made and made.item == item_id:
            return sim.phrase("mend.covered" if production.is_covered(sim, facility, made) else "mend.still_gathering")
        if _can_be_hauled(sim, facility, item_id):
            return sim.phrase("mend.awaiting_haul")
        # Whoever ordered it, a delivery goes first to the rooms that have run out.
        if arrivals := [it.arrives_at for it in sim.state.goods.orders if it.item_id == item_id]:
            return sim.phrase("mend.delivery_due", time=clock_face(min(arrivals)))
    return sim.phrase(f"mend.{trouble}")


def _can_be_hauled(sim: Simulation, facility: Facility, item_id: str) -> bool:
    """Says whether a haul of it has been asked for, or some other place has it to spare."""
    tasks = sim.state.workforce.tasks.values()
    if any(it.target_id == facility.id and it.haul and it.haul.item_id == item_id for it in tasks):
        return True
    needs = wants.inputs_by_facility(sim)
    return any(
        key != facility.id and inventory.available(sim, key, item_id) > needs.get(key, {}).get(item_id, 0)
        for key in inventory.shelves(sim)
    )


def manned_jobs(sim: Simulation) -> set[str]:
    return {it.target_id for it in sim.state.workforce.tasks.values() if it.staff_id and it.type is TaskType.BUILD}


def job_status(sim: Simulation, job: Job, *, manned: bool) -> Message:
    if job.hold:
        return sim.phrase(f"hold.{job.hold}")
    return sim.phrase(f"job.{job.kind}" if manned else "hold.no_builder")


class _Uses(dict[tuple[str, ...], list[Mapping[str, int]]]):
    """Use through `sim.cached`. By a definition and the services on offer: the goods for each thing that it can do."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._content = sim.content
        self._offerings = sim.cached(offerings)
        self._recipes = sim.cached(wants.recipes_by_station)

    def __missing__(self, key: tuple[str, ...]) -> list[Mapping[str, int]]:
        definition_id, *offered = key
        uses: list[Mapping[str, int]] = [
            it.inputs for name, it in self._offerings[definition_id].items() if name in offered
        ]
        uses += [
            {**it.inputs, **({it.tool: 1} if it.tool else {})} for it in self._recipes.get(definition_id, {}).values()
        ]
        uses += [fuel] if (fuel := self._content.facilities[definition_id].mana_fuel) else []
        self[key] = uses
        return uses


def lacking(sim: Simulation, facility: Facility) -> str | None:
    """An item for want of which it can do nothing at all."""
    if facility.definition_id not in sim.content.facilities or facility.services:
        return None
    uses = sim.cached(_Uses)[facility.definition_id, *facility.terms]
    if not (uses and all(uses)):
        return None
    held: dict[str, int] = {}
    for stack in inventory.stacks(sim, facility.id):
        held[stack.item_id] = held.get(stack.item_id, 0) + stack.quantity
    short = [next((item_id for item_id, count in use.items() if held.get(item_id, 0) < count), None) for use in uses]
    return short[0] if all(short) else None
