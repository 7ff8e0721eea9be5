"""Lift cabins. A cabin keeps its direction for as long as anyone ahead wants it."""

from thetree.engine.grid import FLOOR
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.movement import Body, CabinState, Lift, LiftPriority, LiftRequest
from thetree.state.notices import Severity
from thetree.systems.place import mana, stops, world
from thetree.systems.records import notices
from treeschema.kinds.fixture import Function

_AT_REST = (CabinState.IDLE, CabinState.OUTAGE)
_UNDER_WAY = (CabinState.MOVING_UP, CabinState.MOVING_DOWN)


def fit_shafts(sim: Simulation) -> None:
    """Gives each shaft its cabin. One that has grown or shrunk gets a new one."""
    lifts, cells = sim.state.movement.lifts, sim.cached(world.fixtures)[Function.LIFT]
    shafts = {f"lift-{shaft[0]:06}-{shaft[-1]:06}": shaft for shaft in world.shafts(cells)}
    for lift_id in sorted(set(lifts) - set(shafts)):
        _let_everyone_out(sim, sim.journal.pop(lifts, lift_id))
    for lift_id in sorted(set(shafts) - set(lifts)):
        landings = shafts[lift_id]
        sim.journal.put_in_order(lifts, lift_id, Lift(lift_id, cells[landings[0]], landings, landings[0]))


def follow_power(sim: Simulation) -> bool:
    """Stops and restarts cabins as their Mana goes and comes, and says whether any did."""
    changed = False
    for lift in sim.state.movement.lifts.values():
        stopped = not mana.supply_percent(sim, lift.id)
        if stopped != (lift.state is CabinState.OUTAGE):
            _let_everyone_out(sim, lift)
            lift.state, lift.direction = CabinState.OUTAGE if stopped else CabinState.IDLE, 0
            changed = True
            if stopped:
                name = Message(sim.content.fixtures[lift.definition_id].display_name)
                stop = sim.phrase("notice.facility_stopped", name=name, reason=sim.phrase("facility.no_power"))
                notices.notify(sim, Severity.WARNING, "lift", stop, lift.id)
    return changed


def call(sim: Simulation, lift: Lift, body: Body) -> None:
    sim.journal.edit(body).lift_id = lift.id
    body.moved_at = sim.now
    sim.journal.append(lift.requests, LiftRequest(body.id, body.node, body.route[-1], body.priority, sim.now))


def is_riding(sim: Simulation, body: Body) -> bool:
    return bool(body.lift_id) and any(it.unit_id == body.id for it in sim.state.movement.lifts[body.lift_id].riders)


def withdraw(sim: Simulation, body: Body) -> None:
    if body.lift_id:
        lift = sim.journal.edit(sim.state.movement.lifts[body.lift_id])
        lift.requests = [request for request in lift.requests if request.unit_id != body.id]
        lift.riders = [request for request in lift.riders if request.unit_id != body.id]
        sim.journal.edit(body).lift_id = ""


def any_busy(sim: Simulation) -> bool:
    return any(map(_is_busy, sim.state.movement.lifts.values()))


def _is_busy(lift: Lift) -> bool:
    return bool(lift.requests) or lift.state not in _AT_REST


def run(sim: Simulation) -> None:
    for lift in sim.state.movement.lifts.values():
        if sim.now >= lift.busy_until and _is_busy(lift):
            if lift.state in _UNDER_WAY:
                lift.node += lift.direction * FLOOR * _floors_passed(sim, lift)
            _at_landing(sim, lift)


def boarding_order(sim: Simulation, request: LiftRequest) -> tuple[int, int, str]:
    starved = sim.now - request.enqueued_at >= sim.content.construction_balance.lifts.starvation_minutes
    return (
        min(request.priority, LiftPriority.STARVED) if starved else request.priority,
        request.enqueued_at,
        request.unit_id,
    )


def _floors_passed(sim: Simulation, lift: Lift) -> int:
    """Gives how far a moving cabin has come: as far as it can, but past no floor at which it is wanted."""
    cabin = sim.content.fixtures[lift.definition_id].cabin
    assert cabin
    wanted = [rider.end for rider in lift.riders] + [request.start for request in lift.requests]
    ahead = [floors for stop in wanted if (floors := (stop - lift.node) // FLOOR * lift.direction) > 0]
    return min(cabin.floors_at_once, min(ahead, default=1))


def _at_landing(sim: Simulation, lift: Lift) -> None:
    balance, cabin = sim.content.construction_balance, sim.content.fixtures[lift.definition_id].cabin
    assert cabin
    alighting = [rider for rider in lift.riders if rider.end == lift.node]
    lift.riders = [rider for rider in lift.riders if rider.end != lift.node]
    lift.direction = _direction(sim, lift)
    here = [it for it in lift.requests if it.start == lift.node and (it.end - it.start) * lift.direction > 0]
    boarding = sorted(here, key=lambda it: boarding_order(sim, it))[: max(0, cabin.capacity - len(lift.riders))]
    aboard = {request.unit_id for request in boarding}
    lift.requests = [request for request in lift.requests if request.unit_id not in aboard]
    lift.riders += boarding
    for request in boarding:
        sim.diagnostics.trace("LIFT_BOARDED", request.unit_id)
    for rider in alighting:
        _step_out(sim, lift, sim.state.movement.bodies[rider.unit_id])
    if alighting or boarding:
        lift.state = CabinState.DOOR_OPEN
        minutes = balance.lifts.door_minutes + balance.lifts.boarding_minutes * (len(alighting) + len(boarding))
    elif lift.direction:
        lift.state = CabinState.MOVING_UP if lift.direction > 0 else CabinState.MOVING_DOWN
        pace = 100 if mana.supply_percent(sim, lift.id) == 100 else balance.mana.brownout_speed_percent
        minutes = -(-cabin.minutes_per_floor * 100 // pace)
    else:
        lift.state, minutes = CabinState.IDLE, 0
    lift.busy_until = sim.now + minutes


def _direction(sim: Simulation, lift: Lift) -> int:
    def pull(request: LiftRequest) -> int:
        return (request.start if request.start != lift.node else request.end) - lift.node

    pulls = [rider.end - lift.node for rider in lift.riders] + [pull(request) for request in lift.requests]
    if not pulls:
        return 0
    if lift.direction:
        return lift.direction if any(it * lift.direction > 0 for it in pulls) else -lift.direction
    return 1 if pull(min(lift.requests, key=lambda it: boarding_order(sim, it))) > 0 else -1


def _step_out(sim: Simulation, lift: Lift, body: Body) -> None:
    sim.journal.edit(body)
    if body.route and body.route[-1] == lift.node:
        body.route = body.route[:-1]
    else:
        # They are on the wrong floor, and need a new route from here.
        body.route = []
    body.node, body.lift_id, body.moved_at, body.progress = lift.node, "", sim.now, 0
    if not body.route:
        stops.report(sim, body)


def _let_everyone_out(sim: Simulation, lift: Lift) -> None:
    bodies = sim.state.movement.bodies
    for rider in lift.riders:
        _step_out(sim, lift, bodies[rider.unit_id])
    for request in lift.requests:
        body = sim.journal.edit(bodies[request.unit_id])
        body.lift_id, body.replan_from = "", 0
    sim.journal.edit(lift).riders = []
    lift.requests = []
