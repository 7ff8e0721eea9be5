"""Plays an expedition as a person does: through commands and projections alone."""

from heapq import heappop, heappush

from thetree.projections import expedition, island
from treeschema import commands

TILE = 32
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Castaway:
    def __init__(self, game):
        self.game, self.tiles = game, game.bundle.registry.tiles

    @property
    def scene(self):
        return self.game.project(island.scene)

    @property
    def square(self):
        return tuple(int(it // TILE) for it in self.scene.owner.at)

    def count(self, name):
        slots = self.game.project(expedition.pack_view).slots
        return sum(it[1] for it in slots if it and it[0] == f"gear.{name}")

    def order(self, payload):
        receipt = self.game.submit(payload)
        assert receipt.ok, receipt.reason

    def pass_time(self):
        if dialog := self.game.dialog():
            choice = next(it.name for it in dialog.choices if not it.unavailable_because)
            self.order(commands.ChooseEventOption(instance_id=dialog.instance_id, choice=choice))
        self.game.run_substep()

    def until(self, condition, seconds=30):
        for _ in range(seconds * 20):
            if condition():
                return
            self.pass_time()
        raise AssertionError(f"stuck at {self.square}, on day {self.game.top_bar().day} at {self.game.top_bar().clock}")

    def layers_at(self, square, scene=None):
        scene = scene or self.scene
        return [
            scene.tile_ids[ord(rows[square[1]][square[0]]) - island.FIRST_CODE]
            for rows in (scene.ground, scene.objects)
        ]

    def hold(self, *names):
        """The first of these that there is."""
        slots = [it and it[0] for it in self.game.project(expedition.pack_view).slots]
        if slot := next((slots.index(f"gear.{it}") + 1 for it in names if f"gear.{it}" in slots), None):
            self.order(commands.MoveStack(slot=slot - 1, to=9))
            self.order(commands.SelectSlot(slot=9))

    def craft(self, name, times=1):
        self.order(commands.CraftGear(craft=f"craft.{name}", times=times))

    def aim_at(self, square):
        return {axis: round(square[n] * TILE + TILE / 2 - self.scene.owner.at[n]) for n, axis in enumerate("xy")}

    def way_to(self, is_goal, tier):
        """The quickest, wading and tunnelling where that pays. The goal is its last square."""
        scene, start = self.scene, self.square
        waiting, seen = [(0, start, ())], {start}
        while waiting:
            cost, square, way = heappop(waiting)
            for near in ((square[0] + x, square[1] + y) for x, y in STEPS):
                if near in seen or not (
                    10 < near[0] < len(scene.ground[0]) - 10 and 10 < near[1] < len(scene.ground) - 10
                ):
                    continue
                seen.add(near)
                ground, thing = self.layers_at(near, scene)
                if is_goal(near, thing):
                    return [*way, near]
                tile = self.tiles.get(thing)
                is_wall = tile and tile.solid
                if not is_wall or (tile.mining and (not tile.mining.needs or tile.mining.needs.tier <= tier)):
                    heappush(waiting, (cost + 1 + 6 * bool(is_wall) + 9 * self.tiles[ground].water, near, (*way, near)))
        raise AssertionError("there is no way")

    @property
    def tier(self):
        return max((n for n, it in enumerate(("wood", "stone", "iron"), 1) if self.count(f"{it}_pick")), default=0)

    def mine(self, square):
        self.hold("iron_pick", "stone_pick", "wood_pick")
        self.order(commands.Wield(**self.aim_at(square)))
        self.until(lambda: not self.layers_at(square)[1])
        self.order(commands.Wield(held=False))

    def walk(self, way):
        for square in way:
            if (thing := self.layers_at(square)[1]) and self.tiles[thing].solid:
                self.mine(square)
            self.until(lambda square=square: self._steer_to(square))

    def _steer_to(self, square):
        steering = {axis: (it > 3) - (it < -3) for axis, it in self.aim_at(square).items()}
        self.order(commands.Steer(**steering))
        return not any(steering.values())

    def gather(self, name, count, *tiles):
        while self.count(name) < count:
            *way, goal = self.way_to(lambda _, thing: thing.removeprefix("tile.") in tiles, self.tier)
            self.walk(way)
            self.mine(goal)

    def put_down(self, name, square):
        if self.layers_at(square)[1]:
            self.mine(square)
        self.hold(name)
        self.order(commands.PlaceTile(**self.aim_at(square)))
