"""Mines, villages and other buildings."""

from collections.abc import Generator

from thetree.state.expedition import Square
from thetree.systems.expedition.worldgen.draft import IslandDraft, Work, WorldgenRandom
from thetree.systems.place.crowd.geometry import Box
from treeschema.kinds.expedition.terrain import Furnishing, Ruin, RuinSpot

_SITES = 60


def build_ruins(draft: IslandDraft, rng: WorldgenRandom) -> Work:
    taken: list[Box] = []
    for ruin in draft.terrain.ruins.values():
        for _ in range(ruin.count):
            first: Box | None = None
            for _ in range(rng.within(ruin.buildings)):
                if site := (yield from _find_site(draft, rng, ruin, first, taken)):
                    first = first or site
                    taken.append(Box(site.left - 1, site.top - 1, site.right + 1, site.bottom + 1))
                    _build(draft, rng, ruin, site)


def _find_site(
    draft: IslandDraft, rng: WorldgenRandom, ruin: Ruin, near: Box | None, taken: list[Box]
) -> Generator[None, None, Box | None]:
    width, height, margin = rng.within(ruin.width), rng.within(ruin.height), draft.terrain.margin
    best, best_score = None, -1
    for _ in range(_SITES):
        x, y = draft.somewhere_inland(rng, width, height)
        if near:
            x, y = (corner + rng.between(-ruin.spread_tiles, ruin.spread_tiles) for corner in near[:2])
        site = Box(x, y, x + width, y + height)
        is_inland = min(x, y, draft.width - site.right, draft.height - site.bottom) >= margin
        if is_inland and not any(map(site.overlaps, taken)):
            score = sum((draft.objects[y][x] or draft.ground[y][x]) in ruin.among for x, y in _squares(site))
            if score >= ruin.least_among:
                return site
            if score > best_score:
                best, best_score = site, score
        yield
    return best


def _build(draft: IslandDraft, rng: WorldgenRandom, ruin: Ruin, site: Box) -> None:
    wall, coast = rng.pick(ruin.walls), draft.terrain.coast
    inside = _squares(Box(site.left + 1, site.top + 1, site.right - 1, site.bottom - 1))
    for x, y in _squares(site):
        draft.ground[y][x] = ruin.floor or (coast.sand if draft.ground[y][x] == coast.water else draft.ground[y][x])
        draft.objects[y][x] = "" if (x, y) in inside or rng.passes(ruin.fallen_percent) else wall
    for furnishing in ruin.contents.values():
        for x, y in _spots(rng, furnishing, site, inside):
            if rng.passes(furnishing.chance) and not draft.objects[y][x]:
                draft.objects[y][x] = furnishing.tile


def _spots(rng: WorldgenRandom, furnishing: Furnishing, site: Box, inside: list[Square]) -> list[Square]:
    column, row = (site.left + site.right) // 2, (site.top + site.bottom) // 2
    match furnishing.at:
        case RuinSpot.CENTRE:
            return [(column, row)]
        case RuinSpot.SIDES:
            return [(site.left + 1, row), (site.right - 2, row)]
    return [rng.pick(inside) for _ in range(furnishing.tries)]


def _squares(box: Box) -> list[Square]:
    return [(x, y) for y in range(box.top, box.bottom) for x in range(box.left, box.right)]
