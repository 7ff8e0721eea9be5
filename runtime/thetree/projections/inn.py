"""The building and the people in it, as they are drawn."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from msgspec import Struct

from packschema.kinds.fixture import WALKABLE, Function
from packschema.scalars import Need, TaskType
from packschema.space import Bounds, Cell, Layer
from thetree.engine.grid import BACK, cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections import explanations
from thetree.projections.words import Translator
from thetree.state.construction import COMPLETE, Job, JobKind
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.state.guests import Guest, GuestState
from thetree.state.movement import Body, Lift
from thetree.state.staff import OWNER_ID, Staff, StaffState
from thetree.systems.inn.guests import needs
from thetree.systems.place import lifts, movement, world
from thetree.systems.place.facilities import status, terms
from thetree.systems.place.graph import Graph


@dataclass(frozen=True, slots=True)
class FixtureView:
    definition_id: str
    function: Function
    layer: Layer
    cell: Cell
    sprite: str | None


@dataclass(frozen=True, slots=True)
class WorldView:
    """The same object for as long as none of it changes."""

    bounds: Bounds
    entrance: Cell
    trunk_half_width: int
    boughs: frozenset[Cell]
    excavated: frozenset[Cell]
    fixtures: tuple[FixtureView, ...]
    walkways: tuple[Cell, ...]
    """Every cell of the front layer that can be walked on."""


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
    layer: Layer
    door: Cell
    level: int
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


@dataclass(frozen=True, slots=True)
class SiteView:
    """Building work."""

    id: str
    kind: str
    name: str
    definition_id: str
    sprite: str | None
    layer: Layer
    cells: tuple[Cell, ...]
    progress_percent: int
    status: str
    function: Function | None
    """Of the fixture that is being put in or taken out."""
    held_up: bool
    """Something other than the want of a builder stops it."""


@dataclass(frozen=True, slots=True)
class CargoView:
    """Goods that lie about: a delivery at the entrance, or a load that was dropped."""

    layer: Layer
    cell: Cell
    stacks: int
    is_delivery: bool


@dataclass(frozen=True, slots=True)
class LiftView:
    id: str
    layer: Layer
    cabin: Cell
    state: str
    riders: int
    waiting: int


class Activity(StrEnum):
    STANDING = auto()
    WALKING = auto()
    QUEUING = auto()
    SERVED = auto()
    SLEEPING = auto()
    CARRYING = auto()
    WORKING = auto()
    COLLAPSED = auto()


class PersonView(Struct, frozen=True, gc=False):
    """Hundreds are made each minute, and a struct is made many times faster than a frozen dataclass."""

    id: str
    name: str
    kind: str
    is_guest: bool
    sprite: str | None
    layer: Layer
    x_hundredths: int
    y_hundredths: int
    activity: Activity
    facility_id: str
    """Where they are queuing, being served, working or sleeping, if they are."""
    place: int
    """Their place in that queue, or their seat in that room, from 0."""
    strongest_need: Need
    strongest_need_points: int
    """0 for anyone but a guest."""
    thought: str
    lift_id: str = ""
    """The lift that they are riding."""
    is_chatting: bool = False


class _LatestWorld:
    """Use through `sim.cached`. A large map takes milliseconds to describe, and seldom changes."""

    def __init__(self, _: Simulation) -> None:
        self.made_from: tuple[object, ...] = ()
        self.view: WorldView | None = None
        self.fixtures: dict[tuple[str, int], FixtureView] = {}


class _LatestRooms(dict[str, tuple[tuple[object, ...], RoomView]]):
    """Use through `sim.cached`. Each room's view, with all that it was made from. Most do not change in a minute."""

    def __init__(self, _: Simulation) -> None:
        super().__init__()


def world_view(sim: Simulation) -> WorldView:
    latest, state = sim.cached(_LatestWorld), sim.state.world
    made_from = (state.revision, sim.state.standing.rank)
    if latest.view is None or latest.made_from != made_from:
        fixtures = sim.cached(world.fixtures)
        latest.fixtures = {
            (key, node): latest.fixtures.get((key, node))
            or FixtureView(key, function, layer_of(node), cell_of(node), sim.content.fixtures[key].sprite)
            for function, placed in fixtures.items()
            for node, key in sorted(placed.items())
        }
        latest.made_from, latest.view = (
            made_from,
            WorldView(
                bounds=world.bounds(sim),
                entrance=cell_of(state.entrance),
                trunk_half_width=state.trunk_half_width,
                boughs=sim.cached(world.bough_cells),
                excavated=sim.cached(world.excavated_cells),
                fixtures=tuple(latest.fixtures.values()),
                walkways=tuple(sorted({cell_of(node) for it in WALKABLE for node in fixtures[it] if node < BACK})),
            ),
        )
    return latest.view


def rooms(sim: Simulation, words: Translator) -> Iterator[RoomView]:
    latest = sim.cached(_LatestRooms)
    for it in sim.state.facilities.values():
        wait = _expected_wait(sim, it)
        made_from = (
            (words, it.definition_id, it.revision, it.level, it.state, it.closed_by_player, it.capacity),
            (*it.reasons, it.closed_until, it.evacuated_until, explanations.lacking(sim, it)),
            (*it.terms.values(), len(it.services), len(it.queue), len(it.used_beds), wait),
        )
        if it.id not in latest or latest[it.id][0] != made_from:
            latest[it.id] = made_from, room_view(sim, words, it)
        yield latest[it.id][1]


def _expected_wait(sim: Simulation, facility: Facility) -> int | None:
    offered = next(iter(facility.terms.values()), None)
    return terms.expected_wait(sim, facility, offered.minutes) if offered else None


def room_view(sim: Simulation, words: Translator, facility: Facility) -> RoomView:
    definition = sim.content.facilities.get(facility.definition_id)
    cause, message = explanations.troubles(sim, facility)[0]
    return RoomView(
        id=facility.id,
        revision=facility.revision,
        definition_id=facility.definition_id,
        name=words.text(definition.display_name) if definition else facility.definition_id,
        sprite=definition.sprite if definition else None,
        x=facility.x,
        y=facility.y,
        width=facility.width,
        height=facility.height,
        layer=facility.layer,
        door=cell_of(facility.doors[0]),
        level=facility.level,
        working=facility.state in status.WORKING and cause != "out_of_stock",
        closed_by_player=facility.closed_by_player,
        status=words.say(message),
        cause=cause,
        price=min((it.price for it in facility.terms.values()), default=0),
        capacity=facility.capacity,
        served=len(facility.services),
        queuing=len(facility.queue),
        expected_wait_minutes=_expected_wait(sim, facility),
    )


def sites(sim: Simulation, words: Translator) -> Iterator[SiteView]:
    manned = explanations.manned_jobs(sim)
    return (_site_view(sim, words, job, job.id in manned) for job in sim.state.construction.jobs.values())


def _site_view(sim: Simulation, words: Translator, job: Job, manned: bool) -> SiteView:
    fixture = sim.content.fixtures.get(job.definition_id)
    definition = sim.content.facilities.get(job.definition_id) or fixture
    return SiteView(
        id=job.id,
        kind=job.kind.value,
        name=words.text(
            definition.display_name
            if definition
            else words.phrases.job.dig
            if job.kind is JobKind.DIG
            else words.phrases.job.demolish
        ),
        definition_id=job.definition_id,
        sprite=definition.sprite if definition else None,
        layer=layer_of(job.nodes[0]),
        cells=tuple(map(cell_of, job.nodes)),
        progress_percent=job.progress * 100 // COMPLETE,
        status=words.say(explanations.job_status(sim, job, manned=manned)),
        function=fixture.function if fixture else None,
        held_up=job.hold is not None,
    )


def cargo(sim: Simulation) -> Iterator[CargoView]:
    goods = sim.state.goods
    for key, node in {DOCK: sim.state.world.entrance, **goods.cargo}.items():
        if stacks := goods.inventories.get(key):
            yield CargoView(layer_of(node), cell_of(node), len(stacks), key == DOCK)


def lift_view(lift: Lift) -> LiftView:
    return LiftView(
        lift.id, layer_of(lift.node), cell_of(lift.node), lift.state.value, len(lift.riders), len(lift.requests)
    )


def people(sim: Simulation, words: Translator) -> Iterator[PersonView]:
    state, now, graph = sim.state, sim.now, sim.cached(Graph)
    riding = {rider.unit_id: lift.id for lift in state.movement.lifts.values() for rider in lift.riders}
    chatting = {key for key, until in state.talk.chatting_until.items() if until > now}
    thoughts = {need.value: (need, words.text(getattr(words.phrases.need, need))) for need in Need}
    for body in state.movement.bodies.values():
        where, lift_id = (layer_of(body.node), *_position(sim, graph, body)), riding.get(body.id, "")
        is_chatting = body.id in chatting
        if guest := state.guests.get(body.id):
            definition = sim.content.guests[guest.definition_id]
            points, strongest = _strongest_need(guest, now)
            need, thought = thoughts[strongest]
            who = (words.text(guest.name_key), words.text(definition.display_name), True, definition.sprite)
            doing = _guest_activity(sim, guest, body)
            yield PersonView(body.id, *who, *where, *doing, need, points // 10, thought, lift_id, is_chatting)
        elif staff := state.workforce.staff.get(body.id):
            role = sim.content.roles[staff.role_id]
            who = (words.text(staff.name_key), words.text(role.display_name), False, role.sprite)
            thought = words.text(getattr(words.phrases.staff, staff.state))
            doing = _staff_activity(sim, staff, body)
            yield PersonView(body.id, *who, *where, *doing, Need.SLEEP, 0, thought, lift_id, is_chatting)
        elif body.id == OWNER_ID:
            name, sprite = words.text(words.phrases.story.owner), sim.cached(world.opening_layout).owner_sprite
            doing = (
                (Activity.WORKING, state.workforce.owner_facility_id, 0)
                if state.workforce.owner_present
                else _afoot(body)
            )
            yield PersonView(body.id, name, name, False, sprite, *where, *doing, Need.SLEEP, 0, "", lift_id)
        else:
            name, sprite = _outsider(sim, words, body)
            yield PersonView(body.id, name, name, False, sprite, *where, *_afoot(body), Need.SLEEP, 0, "", lift_id)


def _strongest_need(guest: Guest, now: int) -> tuple[int, str]:
    """In tenths. It is the highest of `needs.current`, at half the cost."""
    minutes, rates, most, strongest = now - guest.needs_at, guest.need_rates, -1, ""
    for need, level in guest.needs.items():
        if (grown := level + rates[need] * minutes if minutes else level) > most:
            most, strongest = grown, need
    return min(most, needs.FULL), strongest


def _outsider(sim: Simulation, words: Translator, body: Body) -> tuple[str, str | None]:
    """A raider, or the inspector."""
    raid, patrol = sim.state.authority.raid, sim.content.authority_balance.patrol
    if raid and body.id in raid.raider_ids:
        return words.text(sim.content.raids[raid.definition_id].display_name), sim.content.raids[
            raid.definition_id
        ].sprite
    return words.text(patrol.inspector_name), patrol.inspector_sprite


def _position(sim: Simulation, graph: Graph, body: Body) -> tuple[int, int]:
    if body.lift_id and lifts.is_riding(sim, body):
        x, y = cell_of(sim.state.movement.lifts[body.lift_id].node)
        return x * 100, y * 100
    x, y = cell_of(body.node)
    cost = movement.step_cost(graph, body, body.node, body.route[-1]) if body.route and body.progress else None
    if not cost:
        return x * 100, y * 100
    (to_x, to_y), percent = cell_of(body.route[-1]), min(100, body.progress * 100 // cost)
    return x * 100 + (to_x - x) * percent, y * 100 + (to_y - y) * percent


def _afoot(body: Body) -> tuple[Activity, str, int]:
    walking = bool(body.route) and not body.lift_id
    return Activity.CARRYING if body.laden else Activity.WALKING if walking else Activity.STANDING, "", 0


def _guest_activity(sim: Simulation, guest: Guest, body: Body) -> tuple[Activity, str, int]:
    if guest.state is GuestState.QUEUING:
        queue = sim.state.facilities[guest.facility_id].queue
        return Activity.QUEUING, guest.facility_id, [entry.guest_id for entry in queue].index(guest.id)
    if guest.state is GuestState.RECEIVING_SERVICE:
        services = sim.state.facilities[guest.facility_id].services
        slot = next(service.slot for service in services if service.guest_id == guest.id)
        return Activity.SLEEPING if guest.facility_id == guest.lodging_id else Activity.SERVED, guest.facility_id, slot
    return (Activity.COLLAPSED, "", 0) if guest.state is GuestState.INCAPACITATED else _afoot(body)


def _staff_activity(sim: Simulation, staff: Staff, body: Body) -> tuple[Activity, str, int]:
    if staff.state is StaffState.WORKING and not body.laden:
        task = sim.state.workforce.tasks[staff.task_id]
        indoors = task.type is not TaskType.HAUL and task.target_id in sim.state.facilities
        return Activity.WORKING, task.target_id if indoors else "", 0
    if staff.state is StaffState.SLEEPING and staff.until and staff.place_id in sim.state.facilities:
        sleepers = [it.id for it in sim.state.workforce.staff.values() if it.place_id == staff.place_id]
        return Activity.SLEEPING, staff.place_id, sleepers.index(staff.id)
    return (Activity.COLLAPSED, "", 0) if staff.state is StaffState.INCAPACITATED else _afoot(body)
