"""Which part of the world is on the screen.

World pixels are those of the art. x is 0 in the middle of the trunk; y is 0 on the ground and grows downwards.
"""

from pygame import Rect

from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Cell

Point = tuple[int, int]

FLOOR_THICKNESS = 4
MAX_ZOOM = 8
_OPENING_VIEW = (25 * CELL_WIDTH, 6 * CELL_HEIGHT)
_EARTH_IN_VIEW = 36
_CELLARS_IN_VIEW = 2


def foot_of(x: int, y: int) -> Point:
    """The middle of a cell's lower edge."""
    return x * CELL_WIDTH, FLOOR_THICKNESS - y * CELL_HEIGHT


def area_of(x: int, y: int, width: int = 1, height: int = 1) -> Rect:
    """A block of cells, from its lower left one."""
    middle, bottom = foot_of(x, y)
    return Rect(middle - CELL_WIDTH // 2, bottom - height * CELL_HEIGHT, width * CELL_WIDTH, height * CELL_HEIGHT)


def cell_under(point: Point) -> Cell:
    return (point[0] + CELL_WIDTH // 2) // CELL_WIDTH, (FLOOR_THICKNESS - 1 - point[1]) // CELL_HEIGHT


class Camera:
    def __init__(self, screen: Rect) -> None:
        self.screen = screen
        self.limits = Rect((0, 0), _OPENING_VIEW).move_to(midbottom=(0, _EARTH_IN_VIEW))
        """The middle of the view stays within these."""
        self.cellars = 0
        """How many floors have been dug. The opening view takes in the first of them."""
        self.zoom = 1
        self._x = self._y = 0.0
        self._untouched = True
        self.go_home()

    def take_over_from(self, other: "Camera") -> None:
        self.zoom, self._x, self._y, self._untouched = other.zoom, other._x, other._y, other._untouched

    @property
    def view(self) -> Rect:
        width, height = -(-self.screen.width // self.zoom), -(-self.screen.height // self.zoom)
        return Rect(round(self._x - width / 2), round(self._y - height / 2), width, height)

    def go_home(self) -> None:
        fits = min(self.screen.width // _OPENING_VIEW[0], self.screen.height // _OPENING_VIEW[1])
        self.zoom = max(1, min(MAX_ZOOM, fits))
        earth = _EARTH_IN_VIEW + min(self.cellars, _CELLARS_IN_VIEW) * CELL_HEIGHT
        self._x, self._y = 0, earth - self.screen.height / self.zoom / 2
        self._untouched = True

    def resize(self, screen: Rect) -> None:
        self.screen = screen
        if self._untouched:
            self.go_home()

    def pan(self, right: float, down: float) -> None:
        """Moves the camera by screen pixels."""
        self._x = max(self.limits.left, min(self.limits.right, self._x + right / self.zoom))
        self._y = max(self.limits.top, min(self.limits.bottom, self._y + down / self.zoom))
        self._untouched = False

    def centre_on(self, point: Point) -> None:
        self._x, self._y = point
        self.pan(0, 0)

    def zoom_by(self, steps: int, around: Point) -> None:
        """What is at the screen point `around` stays there."""
        before, self.zoom = self.zoom, max(1, min(MAX_ZOOM, self.zoom + steps))
        growth = self.zoom / before - 1
        self.pan((around[0] - self.screen.centerx) * growth, (around[1] - self.screen.centery) * growth)

    def to_world(self, point: Point) -> Point:
        view = self.view
        return view.x + (point[0] - self.screen.x) // self.zoom, view.y + (point[1] - self.screen.y) // self.zoom

    def to_screen(self, area: Rect) -> Rect:
        view, zoom = self.view, self.zoom
        left, top = self.screen.x + (area.x - view.x) * zoom, self.screen.y + (area.y - view.y) * zoom
        return Rect(left, top, area.width * zoom, area.height * zoom)
