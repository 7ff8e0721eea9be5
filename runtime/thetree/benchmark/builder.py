"""Keeps the builders busy, with work of each kind that makes the game rebuild something."""

from thetree.game import Game
from thetree.projections import building
from treeschema import commands
from treeschema.kinds.fixture import Function
from treeschema.kinds.layout import Layout
from treeschema.space import Layer

_HOURS_BETWEEN_DOORS = 4


class Builder:
    """A player who hourly lengthens a corridor and puts up or pulls down a room, and at times joins the layers anew."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._hour = 0
        self._opening_rooms = {room.id for room in game.snapshot().rooms}
        layout = game.bundle.registry.all(Layout)[game.bundle.registry.construction_balance.opening_layout]
        used = {it.facility for it in layout.rooms.values()} | {it.fixture for it in layout.fixtures.values()}
        palette = [it for it in game.project(building.palette) if it.definition_id in used]
        rooms = (it for it in palette if not it.function and it.layer is Layer.FRONT)
        self._room = min(rooms, key=lambda it: it.minutes)
        self._corridor = next(it for it in palette if (it.function, it.layer) == (Function.CORRIDOR, Layer.FRONT))
        self._door = next(it for it in palette if it.function is Function.STAFF_DOOR)

    def give_orders(self) -> None:
        snapshot = self._game.snapshot()
        ground = [x for x, y in snapshot.world.walkways if y == 0]
        for end in (min(ground) - 1, max(ground) + 1):
            self._game.submit(commands.BuildFixtures(fixture=self._corridor.definition_id, x=end, y=0))
        if self._hour % _HOURS_BETWEEN_DOORS == 0:
            self._first_of([commands.BuildFixtures(fixture=self._door.definition_id, x=x, y=0) for x in ground])
        if added := [room for room in snapshot.rooms if room.id not in self._opening_rooms]:
            self._game.submit(commands.DemolishFacility(facility_id=added[0].id))
        elif not any(site.definition_id == self._room.definition_id for site in snapshot.sites):
            upstairs = (cell for cell in snapshot.world.walkways if cell[1] == 1)
            self._first_of([commands.BuildFacility(facility=self._room.definition_id, x=x, y=y) for x, y in upstairs])
        self._hour += 1

    def _first_of(self, orders: list[commands.Payload]) -> None:
        next((order for order in orders if self._game.submit(order).ok), None)
