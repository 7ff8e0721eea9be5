"""The people at the inn, as they are drawn."""

from collections.abc import Iterator
from enum import StrEnum, auto
from operator import attrgetter, indexOf

from msgspec import Struct

from thetree.engine.grid import cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections import looks
from thetree.projections.words import Translator
from thetree.state.guests import Guest, GuestState
from thetree.state.movement import Body
from thetree.state.staff import OWNER_ID, Staff, StaffState
from thetree.systems.inn.guests import needs
from thetree.systems.place import lifts, movement, world
from thetree.systems.place.graph import Graph
from treeschema.scalars import Need, TaskType
from treeschema.space import Layer

__all__ = ["OWNER_ID", "Activity", "PersonView", "people"]

_GUEST_ID = attrgetter("guest_id")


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
    """The level of that need, which is 0 for anyone but a guest."""
    thought: str
    lift_id: str = ""
    """The lift that they are riding."""
    is_chatting: bool = False


def people(sim: Simulation, words: Translator) -> Iterator[PersonView]:
    state, now, graph, kinds = sim.state, sim.now, sim.cached(Graph), sim.content.guests
    riding = {rider.unit_id: lift.id for lift in state.movement.lifts.values() for rider in lift.riders}
    chatting = {key for key, until in state.talk.chatting_until.items() if until > now}
    thoughts = {need.value: (need, words.phrase(f"need.{need}")) for need in Need}
    for body in state.movement.bodies.values():
        where, lift_id, is_chatting = _position(sim, graph, body), riding.get(body.id, ""), body.id in chatting
        if guest := state.guests.get(body.id):
            definition = kinds[guest.definition_id]
            points, strongest = _strongest_need(guest, now)
            need, thought = thoughts[strongest]
            who = (words.text(guest.name_key), words.text(definition.display_name), True, definition.sprite)
            doing = _guest_activity(sim, guest, body)
            yield PersonView(body.id, *who, *where, *doing, need, points // 10, thought, lift_id, is_chatting)
        elif staff := state.workforce.staff.get(body.id):
            role = sim.content.roles[staff.role_id]
            who = (words.text(staff.name_key), words.text(role.display_name), False, looks.sprite_of(sim, words, staff))
            thought = words.phrase(f"staff.{staff.state}")
            doing = _staff_activity(sim, staff, body)
            yield PersonView(body.id, *who, *where, *doing, Need.SLEEP, 0, thought, lift_id, is_chatting)
        elif body.id == OWNER_ID:
            name, sprite = words.phrase("story.owner"), sim.cached(world.opening_layout).owner_sprite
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
    """Gives the strongest need, in tenths. It is the highest of `needs.current`, at half the cost."""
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


def _position(sim: Simulation, graph: Graph, body: Body) -> tuple[Layer, int, int]:
    layer = layer_of(body.node)
    if body.lift_id and lifts.is_riding(sim, body):
        x, y = cell_of(sim.state.movement.lifts[body.lift_id].node)
        return layer, x * 100, y * 100
    x, y = cell_of(body.node)
    cost = movement.next_step_cost(graph, body) if body.route and body.progress else None
    if not cost:
        return layer, x * 100, y * 100
    (to_x, to_y), percent = cell_of(body.route[-1]), min(100, body.progress * 100 // cost)
    return layer, x * 100 + (to_x - x) * percent, y * 100 + (to_y - y) * percent


def _afoot(body: Body) -> tuple[Activity, str, int]:
    walking = bool(body.route) and not body.lift_id
    return Activity.CARRYING if body.laden else Activity.WALKING if walking else Activity.STANDING, "", 0


def _guest_activity(sim: Simulation, guest: Guest, body: Body) -> tuple[Activity, str, int]:
    if guest.state is GuestState.QUEUING:
        queue = sim.state.facilities[guest.facility_id].queue
        return Activity.QUEUING, guest.facility_id, indexOf(map(_GUEST_ID, queue), guest.id)
    if guest.state is GuestState.RECEIVING_SERVICE:
        services = sim.state.facilities[guest.facility_id].services
        slot = services[indexOf(map(_GUEST_ID, services), guest.id)].slot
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
