"""What a day's problems cost, as bare figures. The morning summary words them, and autopilots answer them."""

from msgspec import Struct

from thetree.engine.clock import MINUTES_PER_HOUR, MORNING
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.problems import Diagnosis, Problem
from thetree.systems.inn.logistics import purchasing
from thetree.systems.place.facilities import status
from thetree.systems.records import inventory, unlocks
from treeschema.problems import Cause
from treeschema.scalars import MINUTES_PER_DAY


class Finding(Struct, frozen=True):
    cause: Cause
    count: int
    gold: int
    definition_id: str
    """The kind of room where it happened, or that was lacking; "" if there is none, or none any longer."""
    subject: str
    text_key: str
    levels: dict[str, int]
    """The rooms where it happened and that still stand, the costliest first, each with the level that it had then."""
    staff_id: str
    hours: tuple[int, int] | None
    """The minute of the day at which the bulk of it began, and how many minutes that lasted."""


def diagnosis(sim: Simulation, _: Translator, day: int | None = None, most: int | None = None) -> list[Finding]:
    """Lists the problems of a closed day, or of yesterday, the costliest first."""
    record = record_of(sim, day)
    return [_finding(sim, it) for it in record.problems[:most]] if record else []


def record_of(sim: Simulation, day: int | None = None) -> Diagnosis | None:
    wanted = sim.business_day - 1 if day is None else day
    return next((it for it in reversed(sim.state.diagnoses.entries) if it.day == wanted), None)


def is_fresh(sim: Simulation, _: Translator) -> bool:
    """Whether yesterday's diagnosis was made in this very minute."""
    return sim.now % MINUTES_PER_DAY == MORNING


def built_since(sim: Simulation, _: Translator, definition_id: str, finding: Finding) -> int:
    """Counts the rooms of a kind that were finished after one of yesterday's problems was half over."""
    morning = sim.now - (sim.now - MORNING) % MINUTES_PER_DAY
    start, minutes = finding.hours or (MORNING, MINUTES_PER_DAY)
    middle = morning - MINUTES_PER_DAY + (start + minutes // 2 - MORNING) % MINUTES_PER_DAY
    return sum(it.created_at > middle for it in status.built(sim, definition_id))


def standing_order(sim: Simulation, _: Translator, room_id: str, item_id: str) -> int | None:
    """Gives the count to which a room orders an item, 0 if it does not, or None if no order could be set."""
    if unlocks.lacking_research(sim, [sim.content.economy_balance.auto_order_research]):
        return None
    rule = sim.state.facilities[room_id].auto_orders.get(item_id)
    return (rule.target_quantity if rule else 0) if purchasing.offers(sim, item_id) else None


def held(sim: Simulation, _: Translator, item_id: str) -> int:
    return sum(
        it.quantity for key in sim.state.goods.inventories for it in inventory.stacks(sim, key) if it.item_id == item_id
    )


def _finding(sim: Simulation, problem: Problem) -> Finding:
    rooms, staff, hours = sim.state.facilities, sim.state.workforce.staff, problem.hours
    return Finding(
        problem.cause,
        problem.count,
        problem.gold,
        problem.definition_id if problem.definition_id in sim.content.facilities else "",
        problem.subject,
        problem.text_key,
        {
            it.id: it.level
            for it in problem.places
            if it.id in rooms and rooms[it.id].definition_id == problem.definition_id
        },
        next((it.id for it in problem.places if it.id in staff), ""),
        hours and (hours[0] * MINUTES_PER_HOUR % MINUTES_PER_DAY, hours[1] * MINUTES_PER_HOUR),
    )
