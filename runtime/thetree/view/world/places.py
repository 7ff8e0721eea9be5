"""Where each person should be drawn, so that people sit in seats and nobody hides anybody."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter

from msgspec import Struct

from thetree.projections.bodies import Activity, PersonView
from thetree.projections.inn import RoomView
from thetree.view.world.backdrop_sync import Rooms
from thetree.view.world.plan import Plan
from thetree.view.world.rooms import Interior
from treeschema.kinds.art import GuestSpot
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH

_SPACING = 13
_FURTHEST_SHIFT = 2 * CELL_WIDTH
_SHAFT_SHIFT = 8
_QUEUE_SPACING = 15


class Goal(Struct, frozen=True):
    x: float
    y: float
    """The height of the floor."""
    spot: GuestSpot | None = None
    faces_left: bool | None = None


def goals(
    people: Iterable[PersonView], last_x: Mapping[str, int], rooms: Rooms, plan: Plan
) -> Iterator[tuple[PersonView, Goal]]:
    """`last_x` tells which way each is heading: those who meet head on may pass through each other."""
    lanes: defaultdict[tuple[object, ...], list[PersonView]] = defaultdict(list)
    workers: Counter[str] = Counter()
    for person in people:
        if person.facility_id not in rooms:
            moved = person.x_hundredths - last_x.get(person.id, person.x_hundredths)
            lanes[person.layer, person.y_hundredths, person.lift_id, (moved > 0) - (moved < 0)].append(person)
            continue
        room, interior = rooms[person.facility_id]
        if person.activity is Activity.QUEUING:
            yield person, _in_queue(person.place, room, interior, plan)
            continue
        if person.activity is Activity.WORKING:
            spot = interior.staff_spot(workers[room.id])
            workers[room.id] += 1
        else:
            spot = interior.spot(person.place, room.capacity)
        yield person, Goal(interior.area.left + spot.x, -room.y * CELL_HEIGHT, spot, spot.flip)
    for lane in lanes.values():
        yield from _side_by_side(lane, plan)


def _side_by_side(lane: list[PersonView], plan: Plan) -> Iterator[tuple[PersonView, Goal]]:
    lane.sort(key=attrgetter("x_hundredths"))
    wanted = [person.x_hundredths * CELL_WIDTH / 100 for person in lane]
    (floor, between_floors), y = divmod(lane[0].y_hundredths, 100), -lane[0].y_hundredths * CELL_HEIGHT / 100
    if between_floors or lane[0].lift_id:
        spacing, furthest = min(_SPACING, 2 * _SHAFT_SHIFT / max(1, len(lane) - 1)), _SHAFT_SHIFT
    else:
        spacing, furthest = _SPACING, _FURTHEST_SHIFT
    for person, x, apart in zip(lane, wanted, _spread(wanted, spacing), strict=True):
        shift = apart - x if abs(apart - x) <= furthest else (apart - x) % (2 * furthest) - furthest
        # Where the floor ends, they bunch up instead.
        while abs(shift) > _SHAFT_SHIFT and (round((x + shift) / CELL_WIDTH), floor) not in plan.floors:
            shift *= 0.7
        yield person, Goal(x + shift, y)


def _spread(wanted: list[float], spacing: float) -> list[float]:
    """The nearest places to those wanted, in order, that are `spacing` apart. Knots that touch become one."""
    knots: list[tuple[float, int]] = []
    for x in wanted:
        middle, count = x, 1
        while knots and middle - knots[-1][0] < (count + knots[-1][1]) * spacing / 2:
            other, others = knots.pop()
            middle, count = (middle * count + other * others) / (count + others), count + others
        knots.append((middle, count))
    return [middle + (index - (count - 1) / 2) * spacing for middle, count in knots for index in range(count)]


def _in_queue(place: int, room: RoomView, interior: Interior, plan: Plan) -> Goal:
    """A queue forms outside the door, and bunches up where the floor ends."""
    space, floor = 0, -room.y * CELL_HEIGHT
    while (room.x - space - 1, room.y) in plan.floors and space * CELL_WIDTH < room.queuing * _QUEUE_SPACING:
        space += 1
    if not space:
        return Goal(interior.area.left + 8 + place * 5 % CELL_WIDTH, floor, faces_left=False)
    spacing = min(_QUEUE_SPACING, (space * CELL_WIDTH - 12) / max(1, room.queuing - 1))
    return Goal(interior.area.left - 8 - place * spacing, floor, faces_left=False)
