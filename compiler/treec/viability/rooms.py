"""A room fits on the map, and can get the Mana that it draws."""

from collections.abc import Iterator

from packc.diagnostics.wording import code, counted, listed
from treec.viability import Fault, Stage
from treec.viability.inn import Inn
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import Fixture
from treeschema.places import Bounds
from treeschema.space import Layer

_TABLE = "balance.construction"
_MOST_GENERATORS = 20
"""Nobody means one room to need more than this many."""


def faults(inn: Inn) -> Iterator[Fault]:
    bounds, built = (
        inn.building.rank_bounds[-1],
        {it.facility for layout in inn.openings for it in layout.rooms.values()},
    )
    generators = {key: it for key, it in inn.rooms.items() if it.mana_output or it.mana_storage}
    for key, room in inn.rooms.items():
        if key not in built and not _fits(room, bounds):
            yield _too_large(inn, key, room, bounds)
        elif room.mana_draw:
            yield from _unpowered(inn, key, ("mana_draw",), room.mana_draw, generators)
    for key, fixture in inn.content.all(Fixture):
        if fixture.cabin:
            yield from _unpowered(inn, key, ("cabin", "mana_draw"), fixture.cabin.mana_draw, generators)


def _fits(room: Facility, bounds: Bounds) -> bool:
    """Tries each zone at the floor nearest to the ground, and the room's own limits."""
    limits = [it for it in (room.lowest_floor, room.highest_floor) if it is not None]
    for rotation in room.rotations:
        for floor in (0, 1, -room.shape_at(0, 0, rotation).height, *limits):
            shape = room.shape_at(-bounds.half_width, floor, rotation)
            is_inside = bounds.holds(shape.x, floor) and bounds.holds(
                shape.x + shape.width - 1, floor + shape.height - 1
            )
            if is_inside and room.may_stand(shape):
                return True
    return False


def _too_large(inn: Inn, key: str, room: Facility, bounds: Bounds) -> Fault:
    floors = "".join(
        f" {word} floor {floor}"
        for word, floor in (("from", room.lowest_floor), ("up to", room.highest_floor))
        if floor is not None
    )
    message = (
        f"{code(key)} can never be built: it is {room.footprint.width} by {room.footprint.height} cells, "
        f"for {listed(room.allowed_zones, 'or')}{floors}, and the largest map is {2 * bounds.half_width + 1} wide, "
        f"with {counted(bounds.top, 'floor')} above the ground and {bounds.depth} below"
    )
    help = f"make it smaller, allow it another zone, or widen `rank_bounds` in {code(_TABLE)}"
    return Fault(key, Stage.EXISTS, inn.never(key, ("footprint",), message, help, (_TABLE, "rank_bounds")))


def _unpowered(
    inn: Inn, key: str, path: tuple[str, ...], draw: int, generators: dict[str, Facility]
) -> Iterator[Fault]:
    rules, bounds = inn.building.mana, inn.building.rank_bounds[-1]
    least, from_tree = -(-draw * rules.brownout_percent // 100), max(rules.tree_output)
    if least <= from_tree:
        return
    needs = f"it stops with less than {least:,} Mana, and the tree gives at most {from_tree:,}"
    help = f"lower `mana_draw` to {from_tree:,} or less, or add a facility with enough `mana_output`"
    gives = {name: it.mana_output + it.mana_storage for name, it in generators.items()}
    cells = len(Layer) * (2 * bounds.half_width + 1) * (bounds.top + bounds.depth + 1)
    sizes = {name: it.footprint.width * it.footprint.height for name, it in generators.items()}
    most = max((gives[name] * cells // sizes[name] for name in gives), default=0)
    if least > from_tree + most:
        rest = f", and a map full of generators {most:,} more" if most else ""
        message = f"{code(key)} never gets enough Mana: {needs}{rest}"
        yield Fault(key, Stage.WORKS, inn.never(key, path, message, help, (_TABLE, "mana")))
        return
    # A store gives only a burst, so it counts only where nothing gives Mana steadily.
    steady = {name: it.mana_output for name, it in generators.items() if it.mana_output} or gives
    best = max(steady, key=steady.__getitem__)
    if (count := -(-(least - from_tree) // steady[best])) > _MOST_GENERATORS:
        message = f"{code(key)} keeps working only beside {count:,} of {code(best)}: {needs}"
        yield Fault(key, None, inn.hardly(key, path, message, help, (_TABLE, "mana"), (best, "mana_output")))
