"""What keeps a room from working."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.projections.why_unused.holdups import Hitch, Holdup
from thetree.state.facilities import Facility, Reason
from thetree.systems.inn.logistics import purchasing
from thetree.systems.place.facilities import terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory


def stoppages_of(sim: Simulation, room: Facility, *, serving: bool) -> Iterator[Holdup]:
    """A room with nothing to serve frees its staff, so its stock is looked at before they are."""
    definition, first = sim.content.facilities[room.definition_id], next(iter(room.reasons), None)
    if not room.state.works and first is not Reason.NO_STAFF:
        hitch = Hitch.OUTSIDE_HOURS if first is Reason.OUTSIDE_HOURS else Hitch.STOPPED
        yield Holdup(hitch, str(first), definition.mana_draw)
        return
    services = sim.cached(offerings)[room.definition_id] if serving else {}
    shortages = [[*shortages_of(sim, room, services[name].inputs)] for name in room.terms if name in services]
    if services and not room.terms:
        yield Holdup(Hitch.LEVEL, needs=min(it.unlock_level for it in services.values()), had=room.level)
    elif shortages and all(shortages) and not (room.services or room.queue):
        yield from (it for each in shortages for it in each)
    elif not room.state.works:
        yield Holdup(Hitch.NO_STAFF, "", definition.staff_min, len(room.staff_ids) + terms.owner_is_at(sim, room))


def shortages_of(sim: Simulation, room: Facility, wanted: dict[str, int]) -> Iterator[Holdup]:
    for item_id, count in wanted.items():
        if (held := inventory.available(sim, room.id, item_id)) < count:
            price = min(purchasing.offers(sim, item_id).values(), default=None)
            yield Holdup(Hitch.NO_STOCK, item_id, count, held, "" if price is None else f"{price:,}")
