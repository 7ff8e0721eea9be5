"""Ores and trees."""

from thetree.systems.expedition.worldgen.draft import IslandDraft, Work, WorldgenRandom
from treeschema.kinds.expedition.terrain import Woods

_FOREST_SITES = 12


def scatter_ores(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    """Turns a share of the rock to ore. It is no chance for each square, so no seed lacks what the best tools need."""
    by_rock: dict[str, list[tuple[int, int, int]]] = {ore.within: [] for ore in draft.terrain.ores.values()}
    for y, row in enumerate(draft.objects):
        for x, tile_id in enumerate(row):
            if tile_id in by_rock:
                by_rock[tile_id].append((-draft.heights[y][x], x, y))
        yield
    for ore in draft.terrain.ores.values():
        rock = sorted(by_rock[ore.within])
        deep = rock[: max(1, len(rock) * ore.deepest_percent // 100)]
        free = [(x, y) for _, x, y in deep if draft.objects[y][x] == ore.within]
        yield
        for number in range(min(len(free), max(1, len(deep) * ore.per_thousand // 1000))):
            x, y = free.pop(rng.below(len(free)))
            draft.objects[y][x] = ore.tile
            by_rock.get(ore.tile, []).append((-draft.heights[y][x], x, y))
            if not number % draft.width:
                yield


def plant_woods(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    for woods in draft.terrain.woods.values():
        yield from _lone_trees(draft, rng, woods)
        yield from _forests(draft, rng, woods)


def _lone_trees(draft: IslandDraft, rng: WorldgenRandom, woods: Woods) -> Work:
    shaded_until, reach = [0] * draft.width, woods.spacing - 1
    for y, row in enumerate(draft.ground):
        for x, ground_id in enumerate(row):
            if (
                ground_id == woods.on
                and shaded_until[x] <= y
                and rng.passes(woods.percent)
                and _plant(draft, woods, x, y)
            ):
                for column in range(max(0, x - reach), min(draft.width, x + reach + 1)):
                    shaded_until[column] = y + woods.spacing
        yield


def _forests(draft: IslandDraft, rng: WorldgenRandom, woods: Woods) -> Work:
    if (forests := woods.forests) is None:
        return
    offsets = range(-forests.radius, forests.radius + 1, forests.spacing)
    places = [(x, y) for y in offsets for x in offsets if x * x + y * y <= forests.radius**2]
    for _ in range(forests.count):
        best: list[tuple[int, int]] = []
        for _ in range(_FOREST_SITES):
            column, row = draft.somewhere_inland(rng)
            best = max(
                best,
                [(column + x, row + y) for x, y in places if _can_grow(draft, woods, column + x, row + y)],
                key=len,
            )
            yield
        for x, y in best:
            if rng.passes(forests.percent):
                _plant(draft, woods, x, y)


def _can_grow(draft: IslandDraft, woods: Woods, x: int, y: int) -> bool:
    return draft.has(x, y) and draft.ground[y][x] == woods.on and draft.objects[y][x] in ("", woods.leaves)


def _plant(draft: IslandDraft, woods: Woods, x: int, y: int) -> bool:
    if not _can_grow(draft, woods, x, y):
        return False
    for column, row in ((x + across, y + down) for down in (-1, 0, 1) for across in (-1, 0, 1)):
        if _can_grow(draft, woods, column, row):
            draft.objects[row][column] = woods.leaves or ""
    draft.objects[y][x] = woods.tree
    return True
