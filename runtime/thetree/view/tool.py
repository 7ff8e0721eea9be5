"""What the player is about to build, and where."""

from dataclasses import dataclass

from thetree.projections.building import Buildable
from treeschema.commands import BuildFacility, BuildFixtures, ExcavateCells, RemoveFixtures
from treeschema.kinds.fixture import Function
from treeschema.space import FARTHEST, Cell, Rotation, rectangle

Placement = BuildFacility | BuildFixtures | RemoveFixtures | ExcavateCells

_LEVEL = (Function.CORRIDOR, Function.FLOOR)
_UPRIGHT = (Function.STAIRS, Function.LIFT)


@dataclass
class Tool:
    item: Buildable | None
    """The thing to build, or None to dig."""
    copy_of: str | None = None
    removing: bool = False
    emergency: bool = False
    turns: int = 0
    cell: Cell | None = None
    """The cell under the pointer."""
    anchor: Cell | None = None
    """Where the button went down, while it is held."""

    @property
    def places_room(self) -> bool:
        return self.item is not None and self.item.function is None

    def point_at(self, cell: Cell) -> None:
        self.cell = _on_map(cell[0]), _on_map(cell[1])

    def turn(self) -> None:
        self.turns += 1

    def order(self) -> Placement | None:
        item = self.item
        if self.cell is None:
            return None
        if item and self.places_room:
            rotation = item.rotations[self.turns % len(item.rotations)]
            width = item.width if rotation in (Rotation.NONE, Rotation.HALF) else item.height
            x, y = _on_map(self.cell[0] - (width - 1) // 2), self.cell[1]
            return BuildFacility(facility=item.definition_id, x=x, y=y, rotation=rotation, copy_of=self.copy_of)
        (x, y), (to_x, to_y) = self._corners(self.cell)
        if item is None:
            return ExcavateCells(x=x, y=y, to_x=to_x, to_y=to_y)
        if self.removing:
            return RemoveFixtures(fixture=item.definition_id, x=x, y=y, to_x=to_x, to_y=to_y, emergency=self.emergency)
        return BuildFixtures(fixture=item.definition_id, x=x, y=y, to_x=to_x, to_y=to_y)

    def swept(self) -> list[Cell]:
        """The cells that the drag covers."""
        if self.cell is None:
            return []
        start, end = self._corners(self.cell)
        return rectangle(*start, *end)

    def _corners(self, cell: Cell) -> tuple[Cell, Cell]:
        """A hand that wavers must not lay two corridors."""
        start, function = self.anchor or cell, self.item and self.item.function
        return start, (start[0] if function in _UPRIGHT else cell[0], start[1] if function in _LEVEL else cell[1])


def _on_map(coordinate: int) -> int:
    return max(-FARTHEST, min(FARTHEST, coordinate))
