"""What The Tree relies on in a bundle, beyond what any game does."""

from treeschema.kinds.layout import Layout
from treeschema.registry import Registry
from treeschema.space import FARTHEST, Cell, Layer


def can_stand(layout: Layout, registry: Registry) -> bool:
    taken: set[tuple[Layer, Cell]] = set()
    for room in layout.rooms.values():
        facility = registry.facilities[room.facility]
        shape = facility.shape_at(room.x, room.y, room.rotation)
        for cell in shape._replace(height=shape.height * room.floors).cells():
            if max(cell) > FARTHEST or (facility.layer, cell) in taken:
                return False
            taken.add((facility.layer, cell))
    return True
