"""Solid bodies on a floor plan, each walking through its way points."""

from collections import Counter
from itertools import combinations

from thetree.systems.place.crowd.arbiter import arbitrate
from thetree.systems.place.crowd.geometry import STILL, Box
from thetree.systems.place.crowd.terms import MoveIntent, WalkableArea
from treeschema.kinds.balance.crowd import CrowdRules

TILE, SIZE = 32, 20
RULES = {"yield_ticks": 10, "pressure_per_denial": 1, "burst_at": 12, "burst_bonus": 100, "burst_ticks": 20}


def rules(keep_side="none", **changes):
    return CrowdRules(keep_side=keep_side, **{**RULES, **changes})


def middle(column, row):
    return column * TILE + TILE // 2, row * TILE + TILE // 2


class Walker:
    def __init__(self, name, at, *way, score=10, pace=4, by_hand=False):
        self.id, (self.x, self.y), self.way = name, at, list(way)
        self.score, self.pace, self.by_hand = score, pace, by_hand

    @property
    def box(self):
        return Box(self.x - SIZE // 2, self.y - SIZE // 2, self.x + SIZE // 2, self.y + SIZE // 2)

    def aim(self):
        return self.way[0]

    def intent(self):
        step = STILL
        if self.way:
            across, down = self.aim()[0] - self.x, self.aim()[1] - self.y
            step = tuple(max(-self.pace, min(self.pace, it)) for it in (across, down))
        return MoveIntent(self.id, self.box, step, self.score, self.pace, self.by_hand)

    def take(self, step, near):
        self.x, self.y = self.x + step[0], self.y + step[1]
        if self.way and max(abs(self.way[0][0] - self.x), abs(self.way[0][1] - self.y)) <= near:
            del self.way[0]


class Floor:
    """`#` is a wall, and so is all that lies off the plan. Every tick checks that nothing overlaps."""

    def __init__(self, plan, walkers, keep_side="none", *, leave=True, near=4, **changes):
        self.rows, self.walkers, self.rules = plan.split(), list(walkers), rules(keep_side, **changes)
        self.area = WalkableArea(self.is_open, 2 * TILE)
        self.strains, self.events, self.leave, self.near = {}, [], leave, near

    def is_open(self, _, box):
        cells = [
            (x, y)
            for x in range(box.left // TILE, (box.right - 1) // TILE + 1)
            for y in range(box.top // TILE, (box.bottom - 1) // TILE + 1)
        ]
        return all(0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) and self.rows[y][x] != "#" for x, y in cells)

    def ruling(self):
        return arbitrate([it.intent() for it in self.walkers], self.strains, self.rules, self.area)

    def tick(self):
        ruling = self.ruling()
        self.strains = ruling.strains
        self.events += ruling.events
        for walker in [*self.walkers]:
            had_a_way = bool(walker.way)
            walker.take(ruling.steps.get(walker.id, STILL), self.near)
            assert self.is_open(walker.id, walker.box)
            if self.leave and had_a_way and not walker.way:
                self.walkers.remove(walker)
        assert not any(one.box.overlaps(other.box) for one, other in combinations(self.walkers, 2))
        return ruling

    def until_through(self, *walkers, within):
        for ticks in range(within):
            if not any(it.way for it in walkers or self.walkers):
                return ticks
            self.tick()
        raise AssertionError(f"still on their way: {[(it.id, it.x, it.y) for it in self.walkers if it.way]}")

    def counts(self):
        return Counter(event.happening.value for event in self.events)

    def happenings(self, *names):
        return [(it.happening.value, it.unit_id, it.other_id) for it in self.events if it.happening.value in names]
