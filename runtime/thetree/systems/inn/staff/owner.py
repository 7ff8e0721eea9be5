"""The owner, who lifts a facility's quality and fills a place on its staff just by being there."""

from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.movement import Body, LiftPriority
from thetree.state.staff import OWNER_ID
from thetree.state.world import Node
from thetree.systems.place import movement, paths, stops
from thetree.systems.place.facilities import care

_SENT = Topic()


def enter(sim: Simulation, facility_id: str) -> None:
    facility = sim.state.facilities.get(facility_id)
    node = facility.staff_doors[0] if facility else sim.state.world.entrance
    movement.spawn(sim, Body(OWNER_ID, node, staff_access=True, priority=LiftPriority.OWNER))
    send_to(sim, facility_id)


def leave(sim: Simulation) -> None:
    send_to(sim, "")
    movement.despawn(sim, OWNER_ID)


def whereabouts(sim: Simulation) -> Node:
    """Gives the owner's node, which is the entrance while they are away."""
    body = sim.state.movement.bodies.get(OWNER_ID)
    return body.node if body else sim.state.world.entrance


def send_to(sim: Simulation, facility_id: str) -> None:
    _set_present(sim, present=False)
    sim.naps.announce(_SENT)
    sim.journal.edit(sim.state.workforce).owner_facility_id = facility_id
    _make_way(sim)


def on_arrival(sim: Simulation) -> None:
    """Sees to a stopped owner, who with no way retries as often as anyone may, and if cut off is brought out."""
    workforce, period = sim.state.workforce, sim.content.construction_balance.walking.replan_minutes
    is_on_the_way = workforce.owner_facility_id and not workforce.owner_present
    if movement.take_stopped(sim, (OWNER_ID,)) or (is_on_the_way and sim.now % period == 0):
        _make_way(sim)
    elif not is_on_the_way:
        sim.naps.sleep(on_arrival, stops.STAFF_STOPPING, _SENT)


def _make_way(sim: Simulation) -> None:
    body, facility = (
        sim.state.movement.bodies.get(OWNER_ID),
        sim.state.facilities.get(sim.state.workforce.owner_facility_id),
    )
    if body is None:
        return
    if facility is None:
        movement.halt(sim, body)
    elif not movement.go(sim, body, facility.staff_doors) and paths.from_entrance(sim, staff=True)[body.node] is None:
        movement.bring_out(sim, body)
    _set_present(sim, present=facility is not None and movement.has_arrived(body, facility.staff_doors))


def _set_present(sim: Simulation, *, present: bool) -> None:
    workforce = sim.state.workforce
    if workforce.owner_present != present:
        sim.journal.edit(workforce).owner_present = present
        if facility := sim.state.facilities.get(workforce.owner_facility_id):
            care.staff_changed(sim, facility)
