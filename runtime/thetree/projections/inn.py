"""The building and the people in it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from packschema.scalars import Need
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.facilities import Facility, FacilityState
from thetree.state.guests import Guest, GuestState
from thetree.systems.place import facilities, paths

Cell = tuple[int, int]


@dataclass(frozen=True, slots=True)
class WorldView:
    entrance: Cell
    walkways: tuple[Cell, ...]
    stairs: tuple[tuple[Cell, Cell], ...]
    """Each flight, from its lower cell to its upper."""


@dataclass(frozen=True, slots=True)
class RoomView:
    id: str
    revision: int
    definition_id: str
    name: str
    sprite: str | None
    x: int
    y: int
    width: int
    height: int
    working: bool
    closed_by_player: bool
    status: str
    """That it is open, or why it is not."""
    cause: str
    """The name of that status among the phrases: `active`, `closed`, `out_of_stock` and so on."""
    price: int
    capacity: int
    served: int
    queuing: int
    expected_wait_minutes: int | None


class Activity(StrEnum):
    STANDING = auto()
    WALKING = auto()
    QUEUING = auto()
    SERVED = auto()
    SLEEPING = auto()


@dataclass(frozen=True, slots=True)
class PersonView:
    id: str
    name: str
    kind: str
    sprite: str | None
    x_hundredths: int
    y_hundredths: int
    activity: Activity
    facility_id: str
    """Where they are queuing or being served, if they are."""
    place: int
    """Their place in that queue, or their seat in that room, from 0."""
    strongest_need: Need
    strongest_need_points: int
    thought: str


def world_view(sim: Simulation) -> WorldView:
    world = sim.state.world
    return WorldView(world.entrance, tuple(world.walkways), tuple(world.stairs))


def room_view(sim: Simulation, words: Translator, facility: Facility) -> RoomView:
    definition = sim.content.facilities.get(facility.definition_id)
    state, status = facilities.assess(sim, facility)
    return RoomView(
        id=facility.id,
        revision=facility.revision,
        definition_id=facility.definition_id,
        name=words.text(definition.display_name) if definition else facility.definition_id,
        sprite=definition.sprite if definition else None,
        x=facility.door[0],
        y=facility.door[1],
        width=facility.width,
        height=facility.height,
        working=state is FacilityState.ACTIVE,
        closed_by_player=facility.closed_by_player,
        status=words.say(status),
        cause=status.key.rpartition(".")[2],
        price=facilities.price(sim, facility) if definition else 0,
        capacity=definition.capacity if definition else 0,
        served=len(facility.services),
        queuing=len(facility.queue),
        expected_wait_minutes=facilities.expected_wait_minutes(sim, facility) if definition else None,
    )


def guest_view(sim: Simulation, words: Translator, guest: Guest) -> PersonView:
    definition = sim.content.guests[guest.definition_id]
    x, y = guest.cell[0] * 100, guest.cell[1] * 100
    if guest.route:
        ahead = guest.route[-1]
        percent = guest.step_progress * 100 // paths.step_cost(sim, guest.cell, ahead)
        x, y = x + (ahead[0] - guest.cell[0]) * percent, y + (ahead[1] - guest.cell[1]) * percent
    activity, place = _activity(sim, guest)
    need = max(Need, key=lambda need: guest.needs[need])
    return PersonView(
        id=guest.id,
        name=words.text(guest.name_key),
        kind=words.text(definition.display_name),
        sprite=definition.sprite,
        x_hundredths=x,
        y_hundredths=y,
        activity=activity,
        facility_id="" if activity in (Activity.STANDING, Activity.WALKING) else guest.facility_id,
        place=place,
        strongest_need=need,
        strongest_need_points=guest.needs[need] // 10,
        thought=words.text(getattr(words.phrases.need, need)),
    )


def _activity(sim: Simulation, guest: Guest) -> tuple[Activity, int]:
    if guest.state is GuestState.QUEUING:
        queue = sim.state.facilities[guest.facility_id].queue
        return Activity.QUEUING, [entry.guest_id for entry in queue].index(guest.id)
    if guest.state is GuestState.RECEIVING_SERVICE:
        facility = sim.state.facilities[guest.facility_id]
        slot = next(service.slot for service in facility.services if service.guest_id == guest.id)
        return Activity.SLEEPING if sim.content.facilities[facility.definition_id].lodging else Activity.SERVED, slot
    return Activity.WALKING if guest.route else Activity.STANDING, 0
