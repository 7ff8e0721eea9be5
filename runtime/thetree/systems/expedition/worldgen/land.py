"""Hills, the coast, rivers, ponds and their banks."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from thetree.systems.expedition.worldgen.draft import IslandDraft, Work, WorldgenRandom
from thetree.systems.place.crowd.geometry import COMPASS, plus, right_of, times

_PEAK = 4096


def raise_hills(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    for octave in range(draft.terrain.octaves):
        rows = _noise(rng, draft.width, draft.height, max(2, draft.terrain.hill_tiles >> octave))
        for heights, row in zip(draft.heights, rows, strict=True):
            heights[:] = [height + (more >> octave) for height, more in zip(heights, row, strict=True)]
            yield


def shape_the_coast(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    """Lays the sea, the beach and the bands. Those are cut by rank, not height, so every seed gives each its share."""
    terrain, coast, inland = draft.terrain, draft.terrain.coast, []
    for y, bays in enumerate(_noise(rng, draft.width, draft.height, coast.bay_tiles)):
        for x, bay in enumerate(bays):
            shore = min(x, y, draft.width - 1 - x, draft.height - 1 - y) - coast.sea_tiles
            shore -= bay * (coast.ragged_tiles + 1) // _PEAK
            if shore < 0:
                draft.sea.add((x, y))
            elif shore < coast.beach_tiles:
                draft.ground[y][x] = coast.sand
            else:
                inland.append((x, y))
        yield
    bands, heights = [*terrain.bands.values()], sorted([draft.heights[y][x] for x, y in inland])
    shares = [*accumulate(band.share for band in bands)]
    cuts = [heights[len(heights) * share // shares[-1]] for share in shares[:-1]]
    for index, (x, y) in enumerate(inland):
        band = bands[bisect_right(cuts, draft.heights[y][x])]
        draft.ground[y][x], draft.objects[y][x] = band.ground, band.object or ""
        if not index % draft.width:
            yield


def cut_rivers(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    rivers = draft.terrain.rivers
    for _ in range(rivers.count):
        at, course, bend = draft.somewhere_inland(rng), rng.pick(COMPASS), 1
        for _ in range(rivers.length):
            if at in draft.sea:
                break
            draft.flood(*at)
            draft.flood(at[0] + 1, at[1])
            draft.flood(at[0], at[1] + 1)
            bend *= -1 if rng.below(rivers.bend_steps) == 0 else 1
            at = plus(at, times(right_of(course), bend) if rng.passes(rivers.turn_percent) else course)
        yield


def dig_ponds(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    ponds = draft.terrain.ponds
    for _ in range(ponds.count):
        (column, row), across, down = (
            draft.somewhere_inland(rng),
            rng.within(ponds.radius_x),
            rng.within(ponds.radius_y),
        )
        # Half a tile more on each radius, or the ellipse would have a lone square at each end.
        wide, high = 2 * across + 1, 2 * down + 1
        for y in range(-down, down + 1):
            for x in range(-across, across + 1):
                if (2 * x * high) ** 2 + (2 * y * wide) ** 2 <= (wide * high) ** 2:
                    draft.flood(column + x, row + y)
            yield


def sand_the_banks(draft: IslandDraft, _: WorldgenRandom) -> Work:
    coast, ground = draft.terrain.coast, draft.ground
    for y in range(1, draft.height - 1):
        above, row, below = ground[y - 1 : y + 2]
        for x in range(1, draft.width - 1):
            if row[x] != coast.water and coast.water in (above[x], below[x], row[x - 1], row[x + 1]):
                row[x] = coast.sand
        yield


def beach_the_boat(draft: IslandDraft, _: WorldgenRandom) -> Work:
    """Puts the boat on the southern beach nearest to the middle. With no beach, a spit of sand is made."""
    coast, middle = draft.terrain.coast, draft.width // 2

    def shore_at(x: int) -> int:
        return next((y for y in reversed(range(1, draft.height)) if (x, y) not in draft.sea), draft.height // 2)

    def is_beach(x: int) -> bool:
        return all(draft.ground[max(0, shore_at(x) - up)][x] != coast.water for up in range(coast.beach_tiles + 2))

    columns = sorted(range(draft.terrain.margin, draft.width - draft.terrain.margin), key=lambda x: abs(x - middle))
    column = next(filter(is_beach, columns), middle)
    row = shore_at(column)
    for y in (row - 1, row):
        for x in (column - 1, column, column + 1):
            draft.ground[y][x], draft.objects[y][x] = coast.sand, ""
    draft.objects[row][column], draft.landing = coast.boat, (column, row - 1)
    yield


def _noise(rng: WorldgenRandom, width: int, height: int, breadth: int) -> Iterator[list[int]]:
    """Rows of values below `_PEAK`, eased between random ones that lie `breadth` apart."""
    whole, posts = breadth**3, width // breadth + 2
    eased = [step * step * (3 * breadth - 2 * step) for step in range(breadth)]
    lower = [rng.below(_PEAK) for _ in range(posts)]
    for y in range(height):
        if y % breadth == 0:
            upper, lower = lower, [rng.below(_PEAK) for _ in range(posts)]
        level = [one + (other - one) * eased[y % breadth] // whole for one, other in zip(upper, lower, strict=True)]
        yield [one + (other - one) * part // whole for one, other in pairwise(level) for part in eased][:width]
