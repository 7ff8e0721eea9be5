"""The shipped Rootlands, with a flat green field in place of the island and no story."""

from functools import cache, reduce

from packc.api import build_bundle
from tests.runtime.trade.small_inn import tuned
from tests.support import CACHE, STEADY_CORE, quiet_core, usual_folder, write_pack
from thetree.game import Game
from thetree.projections import island
from thetree.systems.expedition import context, creatures, pack, space
from thetree.systems.records import standing
from treeschema import commands
from treeschema.bundle import decode_bundle

ISLAND = "island.rootlands"
FIELD = {
    "terrain": {
        "width": 64,
        "height": 64,
        "coast": {"sea_tiles": 1, "ragged_tiles": 0, "beach_tiles": 2},
        "rivers": {"count": 0},
        "ponds": {"count": 0},
        "ores": {},
        "woods": {},
        "ruins": {},
    }
}
QUIET = """
event.rootlands.the_boat: {override: true, disabled: true}
quest.rootlands.first_tools: {override: true, started_by: player}
patch.t.nobody: {select: guest.*, edit: {arrivals_per_day: 0}}
"""


@cache
def rootlands_with(content=QUIET):
    with usual_folder("packs") as scratch:
        pack = write_pack(scratch / "mod", content + quiet_core(), on=("core", "steady_core", "rootlands"))
        return decode_bundle(build_bundle([pack, STEADY_CORE], CACHE))


class Camp:
    """The owner stands in the middle of the field. Squares are counted from there, and names lack their kind."""

    def __init__(self, changes=None, *, spawns=False, content=QUIET, **options):
        bundle = rootlands_with(content)
        definition = bundle.registry.islands[ISLAND]
        bands = {name: {"ground": "tile.grass", "object": None} for name in definition.terrain.bands}
        edits = [{ISLAND: FIELD}, {ISLAND: {"terrain": {"bands": bands}}}, {} if spawns else {ISLAND: {"spawns": {}}}]
        self.game = Game.new(reduce(tuned, [*edits, changes or {}], bundle), **options)
        self.order(commands.StartExpedition(island=ISLAND))
        self.trip.at = space.middle_of((32, 32))

    @property
    def sim(self):
        return self.game._sim

    @property
    def out(self):
        return context.current(self.sim)

    @property
    def trip(self):
        return self.sim.state.expeditions.trip

    @property
    def held(self):
        return {key.removeprefix("gear."): count for key, count in pack.counts(self.sim).items()}

    @property
    def beasts(self):
        return [*self.out.map.creatures.values()]

    @property
    def pixels(self):
        """How far the owner is from the middle of the field."""
        return tuple(it / space.PIXEL for it in space.towards(space.middle_of((32, 32)), self.trip.at))

    def order(self, payload):
        receipt = self.game.submit(payload)
        assert receipt.ok, receipt.reason

    def refusal(self, payload):
        return self.game.submit(payload).reason

    def give(self, **gear):
        assert pack.change(self.sim, {f"gear.{name}": count for name, count in gear.items()})

    def set_flags(self, *names):
        for name in names:
            standing.set_flag(self.sim, name, on=True)

    def hold(self, name, count=1):
        self.give(**{name: count})
        slots = self.sim.state.expeditions.slots
        self.order(commands.SelectSlot(slot=[it and it.gear_id for it in slots].index(f"gear.{name}")))

    def put(self, name, *squares):
        for x, y in squares or [(1, 0)]:
            self.out.tiles.put((32 + x, 32 + y), f"tile.{name}")

    def tile(self, x=1, y=0):
        square = 32 + x, 32 + y
        return (self.out.tiles.object_id(square) or self.out.tiles.ground_id(square)).removeprefix("tile.")

    def conjure(self, name, x, y=0):
        """At so many pixels from the owner."""
        assert creatures.add(self.out, f"creature.{name}", self.out.point_at((x, y)), nocturnal=name != "sheep")
        return self.beasts[-1]

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.game.run_substep()
        assert self.game.violations() == []

    def seconds_until(self, condition, within=60):
        for substeps in range(within * 20):
            if condition():
                return substeps / 20
            self.game.run_substep()
        return None

    def wait_for(self, hour):
        """With no hunger meanwhile."""
        while self.game.minute % 1440 != hour * 60:
            self.trip.timers.pop("hunger", None)
            self.game.step()

    def told(self):
        return [it.text for it in self.game.project(island.cues, 0) if it.text]
