"""The numbers that conditions compare and text can show."""

from collections.abc import Callable

from thetree.engine.clock import MINUTES_PER_HOUR, day_of
from thetree.engine.simulation import Simulation
from thetree.state.authority import Raid
from thetree.state.message import Message
from thetree.systems.inn.economy import finance
from thetree.systems.law import evidence, raid_forecast, verdicts
from thetree.systems.place import world
from thetree.systems.place.facilities import status
from thetree.systems.records import inventory, ledger, personality, standing
from thetree.systems.social import bonds, memories, presence, trade
from treeschema.kinds import kind_of
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.space import Shape, Zone
from treeschema.variables import RoomsVar


def _of_the_raid(read: Callable[[Simulation, Raid], int]) -> Callable[[Simulation], int]:
    return lambda sim: read(sim, raid) if (raid := sim.state.authority.raid) else 0


def _last_satisfaction(sim: Simulation) -> int:
    days = sim.state.days.entries
    mean = days[-1].mean_satisfaction if days else None
    return sim.content.economy_balance.neutral_satisfaction if mean is None else mean


def _lowest_durability(sim: Simulation) -> int:
    return min((it.durability for it in sim.state.facilities.values()), default=FULL_DURABILITY) // standing.TENTHS


_READERS: dict[str, Callable[[Simulation], int]] = {
    "day": lambda sim: day_of(sim.now),
    "gold": ledger.cash,
    "materials": lambda sim: sim.state.goods.materials,
    "guests": lambda sim: len(sim.state.guests),
    "staff_count": lambda sim: len(sim.state.workforce.staff),
    "assets": finance.assets,
    "debt": ledger.debt,
    "guests_lifetime": lambda sim: sim.state.economy.guests_lifetime,
    "convictions": lambda sim: sim.state.authority.convictions,
    "last_satisfaction": _last_satisfaction,
    "broken_rooms": lambda sim: sum(not it.durability for it in sim.state.facilities.values()),
    "lowest_durability": _lowest_durability,
    "evidence_points": evidence.points,
    "fine_at_stake": verdicts.fine_at_stake,
    "raid_strength": _of_the_raid(raid_forecast.strength),
    "raid_defense": _of_the_raid(raid_forecast.defense),
    "raid_loss": _of_the_raid(raid_forecast.loss),
    "raid_hour": _of_the_raid(lambda _, raid: raid.until % MINUTES_PER_DAY // MINUTES_PER_HOUR),
}


def game_value(sim: Simulation, name: str) -> int:
    reader = _READERS.get(name)
    return reader(sim) if reader else standing.value(sim, name)


def add(sim: Simulation, name: str, amount: int) -> None:
    if name == "materials":
        inventory.add_materials(sim, max(amount, -sim.state.goods.materials))
    else:
        standing.add_value(sim, name, amount)


def about_person(sim: Simulation, person_id: str, name: str) -> int:
    """Returns a feeling, an axis of personality, or another number that a condition can ask about someone."""
    if not person_id:
        return 0
    guest = sim.state.guests.get(person_id)
    match name:
        case "mood":
            return memories.mood(sim, person_id)
        case "grievances":
            return guest.jostles + guest.let_downs if guest else 0
        case "wares":
            return trade.wares(sim, guest) if guest else 0
    return personality.of(sim, person_id)[name] if name in personality.AXES else bonds.feeling(sim, person_id, name)


def value_name(sim: Simulation, name: str) -> Message:
    return sim.phrase(f"value.{name}")


def name_of(sim: Simulation, definition_id: str) -> Message:
    return Message(sim.content.definitions[definition_id].__dict__["display_name"])


def exists(sim: Simulation, definition_id: str) -> bool:
    match kind_of(definition_id):
        case "facility":
            return bool(status.built(sim, definition_id))
        case "role":
            return any(staff.role_id == definition_id for staff in sim.state.workforce.staff.values())
        case "character":
            return presence.is_here(sim, definition_id)
    return any(guest.definition_id == definition_id for guest in sim.state.guests.values())


def count_rooms(sim: Simulation, which: RoomsVar) -> int:
    anywhere, definitions = which.zone is Zone.ANY, sim.content.facilities
    kinds = [
        key
        for key in ([which.facility] if which.facility else sim.cached(status.by_definition))
        if key in definitions and (which.tag is None or which.tag in definitions[key].tags)
    ]
    return sum(
        which.layer in (None, it.layer)
        and it.level >= which.min_level
        and (it.state in status.WORKING or not which.working)
        and (anywhere or Shape(it.x, it.y, it.width, it.height, (), ()).fits(which.zone))
        for kind in kinds
        for it in status.built(sim, kind)
    )


def count_fixtures(sim: Simulation, fixture_id: str) -> int:
    return [*sim.cached(world.fixtures)[sim.content.fixtures[fixture_id].function].values()].count(fixture_id)
