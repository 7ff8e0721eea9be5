"""What every rule of an expedition works with."""

from functools import reduce

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.expedition import Point, Trip
from thetree.state.message import Message
from thetree.systems.expedition import space
from thetree.systems.expedition.cues import CueKind, Cues
from thetree.systems.expedition.tiles import Tiles
from thetree.systems.place.crowd.geometry import Box
from treeschema.kinds.expedition.gear import Gear
from treeschema.kinds.expedition.units import MINUTE_MS, SUBSTEP_MS
from treeschema.scalars import Deed

_MOST_NAMED = 6


class ExpeditionContext:
    def __init__(self, sim: Simulation, trip: Trip) -> None:
        self.sim, self.trip, self.state = sim, trip, sim.state.expeditions
        self.island = sim.content.islands[trip.island_id]
        self.explorer = self.island.explorer
        self.map = self.state.maps[trip.island_id]
        self.tiles = Tiles(sim, self.map)
        self.cues = sim.cached(Cues)

    @property
    def now_ms(self) -> int:
        return self.sim.state.clock.minute * MINUTE_MS + self.trip.substep * SUBSTEP_MS

    @property
    def can_act(self) -> bool:
        return not (self.trip.asleep or self.trip.down_until)

    @property
    def held_id(self) -> str:
        stack = self.state.slots[self.state.in_hand]
        return stack.gear_id if stack else ""

    @property
    def held(self) -> Gear | None:
        return self.sim.content.gear.get(self.held_id)

    def point_at(self, aim: tuple[int, int]) -> Point:
        return self.trip.at[0] + aim[0] * space.PIXEL, self.trip.at[1] + aim[1] * space.PIXEL

    def bodies(self, *, with_owner: bool = True) -> list[Box]:
        creatures = self.sim.content.creatures
        boxes = [space.box_around(it.at, creatures[it.definition_id].body) for it in self.map.creatures.values()]
        return [space.box_around(self.trip.at, self.explorer.body), *boxes] if with_owner else boxes

    def island_phrase(self, key: str, /, **arguments: int | str | Message) -> Message:
        return island_phrase(self.trip.island_id, key, **arguments)

    def tell(self, message: Message) -> None:
        """Shows the player a message, but not over and over while a button is held."""
        if not (self.cues and self.cues[-1].message == message and self.cues[-1].count > self.now_ms - 4 * MINUTE_MS):
            self.cues.add(CueKind.TOLD, self.trip.at, count=self.now_ms, message=message)

    def listed(self, goods: list[tuple[Message, int]]) -> Message | None:
        """The first few names and counts, for a notice."""
        lines = [self.sim.phrase("story.cost", count=count, name=name) for name, count in goods[:_MOST_NAMED]]

        def both(one: Message, other: Message | str) -> Message:
            return self.sim.phrase("reason.both", first=one, second=other)

        if not lines:
            return None
        return both(reduce(both, lines), "…") if len(goods) > _MOST_NAMED else reduce(both, lines)

    def count(self, deed: Deed, what: str, times: int = 1) -> None:
        deeds = self.state.deeds
        if deed not in deeds:
            self.sim.journal.put(deeds, deed.value, {})
        self.sim.journal.add(deeds[deed], what, times)


def current(sim: Simulation) -> ExpeditionContext | None:
    trip = sim.state.expeditions.trip
    return ExpeditionContext(sim, trip) if trip else None


def times_done(sim: Simulation, deed: Deed, what: str | None) -> int:
    counts = sim.state.expeditions.deeds.get(deed, {})
    return counts.get(what, 0) if what else sum(counts.values())


def island_phrase(island_id: str, key: str, /, **arguments: int | str | Message) -> Message:
    """Makes a message of a key of an island's `words`, such as `refusal.too_far`."""
    return Message(f"{island_id}.words.{key}", arguments)


def refused(reason: Message, code: ResultCode = ResultCode.CONFLICT) -> Refusal:
    return Refusal(code, reason)


def refusal_while_away(sim: Simulation) -> Refusal | None:
    if (trip := sim.state.expeditions.trip) is None:
        return None
    return refused(island_phrase(trip.island_id, "refusal.away"), code=ResultCode.NO_ACCESS)
