"""Moves bodies along their routes, and frees those who are stuck. It knows nothing of who they are."""

from collections.abc import Container, Hashable
from functools import cache, partial

from thetree.engine.arithmetic import clamp
from thetree.engine.grid import BACK, FLOOR, cell_of, cells_apart
from thetree.engine.shortlist import Shortlist
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.movement import Body
from thetree.state.notices import Severity
from thetree.state.world import Node
from thetree.systems.place import lifts, paths, stops
from thetree.systems.place.crowd import gates
from thetree.systems.place.facilities import waiting
from thetree.systems.place.graph import Graph
from thetree.systems.records import notices

WITH_ROUTES = Shortlist(lambda sim: sim.state.movement.bodies.values(), "route")
_AROUND = (-1, 1, -FLOOR, FLOOR, -FLOOR - 1, -FLOOR + 1, FLOOR - 1, FLOOR + 1)


def spawn(sim: Simulation, body: Body) -> None:
    sim.journal.put_in_order(sim.state.movement.bodies, body.id, body)


def despawn(sim: Simulation, unit_id: str) -> None:
    movement = sim.state.movement
    halt(sim, movement.bodies[unit_id])
    lifts.withdraw(sim, movement.bodies[unit_id])
    sim.journal.pop(movement.bodies, unit_id)
    sim.journal.discard(movement.strains, unit_id)
    if unit_id in movement.stopped:
        sim.journal.remove(movement.stopped, unit_id)


def is_moving(body: Body) -> bool:
    return bool(body.route or body.lift_id)


def has_arrived(body: Body, goals: tuple[Node, ...]) -> bool:
    return body.node in goals and not body.route and not body.lift_id


def go(sim: Simulation, body: Body, goals: tuple[Node, ...]) -> bool:
    """Sets off for the nearest of these, and says whether there is a way. If not, the body stops."""
    if body.goals == goals and is_moving(body):
        return True
    halt(sim, body)
    body.goals, body.times_stuck = goals, 0
    if body.lift_id:
        # Only a rider is still at a lift. They plan the rest when they step out,
        # and until then it is enough that there is a way.
        return paths.distances(sim, goals, staff=body.staff_access)[body.node] is not None
    return body.node in goals or _plan(sim, body)


def halt(sim: Simulation, body: Body) -> None:
    """Stops a body. A rider stays in the cabin until it stops."""
    sim.journal.edit(body).route = []
    body.progress = 0
    if body.lift_id and not lifts.is_riding(sim, body):
        lifts.withdraw(sim, body)


def take_stopped(sim: Simulation, among: Container[str]) -> list[str]:
    """Those of these who have arrived or lost their way since this was last asked, in ID order."""
    movement = sim.state.movement
    if not movement.stopped:
        return []
    taken: list[str] = []
    others: list[str] = []
    for unit_id in movement.stopped:
        (taken if unit_id in among else others).append(unit_id)
    sim.journal.edit(movement).stopped = others
    taken.sort()
    return taken


def walk(sim: Simulation, rule: Hashable = None) -> list[gates.Shove]:
    """Passes a minute on the ways, and says who was shoved in it. If all is still, the rule sleeps until it is not."""
    movement, graph, queues = sim.state.movement, sim.cached(Graph), waiting.WITH_QUEUES.current(sim)
    walkers = [body for body in WITH_ROUTES.current(sim) if not body.lift_id]
    if not (walkers or queues or movement.strains or movement.crowds or lifts.any_busy(sim)):
        sim.naps.sleep(rule, WITH_ROUTES, waiting.WITH_QUEUES)
        return []
    giving_way, shoves = gates.settle(sim, graph, walkers) if len(walkers) > 1 or movement.strains else ((), [])
    density = _step_on(sim, graph, walkers, giving_way) if walkers else {}
    if movement.lifts:
        lifts.run(sim)
        _review_lift_queues(sim)
    _count_crowds(sim, graph, density, queues)
    return shoves


def recover_displaced(sim: Simulation) -> None:
    """After the ways have changed, moves anyone who is left standing on nothing."""
    graph, refuge = sim.cached(Graph), cache(partial(_nearest_way, sim))
    for body in sim.state.movement.bodies.values():
        if body.node not in graph.capacity and not lifts.is_riding(sim, body):
            _relocate(sim, body, refuge(body.node, body.staff_access))


def bring_out(sim: Simulation, body: Body) -> None:
    """Frees someone with no way out, as a last resort: by a nudge onto a way that has one, or else to the entrance."""
    reachable = paths.from_entrance(sim, staff=body.staff_access)
    beside = (body.node + step for step in _AROUND)
    _relocate(sim, body, next((node for node in beside if reachable[node] is not None), sim.state.world.entrance))


def teleport_to_entrance(sim: Simulation, body: Body) -> None:
    _relocate(sim, body, sim.state.world.entrance)


def next_step_cost(graph: Graph, body: Body) -> int | None:
    return graph.step_costs[body.laden][body.route[-1] - body.node].get(body.route[-1])


def _step_on(sim: Simulation, graph: Graph, walkers: list[Body], giving_way: Container[str]) -> dict[Node, int]:
    """Has each take as many steps as their progress pays for. Gives how many are then on foot in each cell."""
    (front_pace, back_pace), (unladen, laden) = graph.paces, graph.step_costs
    slowed = sim.cached(paths.crowding).speed_percents if sim.state.movement.crowds else {}
    now, stuck_since = sim.now, sim.now - graph.walking.stuck_minutes
    density: dict[Node, int] = {}
    for body in walkers:
        node, route, costs = body.node, body.route, laden if body.laden else unladen
        pace = (front_pace if node < BACK else back_pace) * body.speed_percent
        if body.id in giving_way:
            pace = pace * sim.content.crowd_balance.loser_pace_percent // 100
        progress = body.progress + ((pace * slowed[node] // 1_000_000 if node in slowed else pace // 10_000) or 1)
        while (cost := costs[(ahead := route[-1]) - node].get(ahead)) and progress >= cost:
            node = body.node = route.pop()
            body.moved_at, body.times_stuck = now, 0
            if not (progress := progress - cost if route else 0):
                break
        if cost:
            body.progress = progress
        else:
            _wait_to_go_on(sim, graph, body)
            if body.lift_id:
                continue
        density[node] = density[node] + 1 if node in density else 1
        if not route:
            stops.report(sim, body)
        elif body.moved_at <= stuck_since:
            _free_stuck(sim, body)
        elif now >= body.overdue_at and now >= body.replan_from:
            _replan(sim, body)
    return density


def _wait_to_go_on(sim: Simulation, graph: Graph, body: Body) -> None:
    """Has a body wait for a lift, or at a closed way until it may look for another. Neither is being stuck."""
    body.progress = 0
    if graph.is_ride(body.node, body.route[-1]):
        lifts.call(sim, paths.lift_at(sim, body.node), body)
    else:
        body.overdue_at, body.moved_at = body.replan_from, sim.now


def _nearest_way(sim: Simulation, node: Node, staff: bool) -> Node:
    """Finds the way that is nearest to a node and, of those that are as near, one with a way out."""
    reachable, column = paths.from_entrance(sim, staff=staff), node % FLOOR
    candidates = (
        clamp(stretch.start - stretch.start % FLOOR + column, stretch.start, stretch.stop - 1)
        for stretch in sim.cached(Graph).networks[staff].stretches()
    )
    return min(candidates, key=lambda it: (cells_apart(it, node), reachable[it] is None, abs(it - node), it))


def _review_lift_queues(sim: Simulation) -> None:
    """Reroutes those stuck at a lift. With no other way they keep their place: none is teleported from its queue."""
    movement, since = sim.state.movement, sim.now - sim.content.construction_balance.lifts.stuck_minutes
    for body in [movement.bodies[request.unit_id] for lift in movement.lifts.values() for request in lift.requests]:
        if body.moved_at > since:
            continue
        sim.log(Severity.INFO, "movement", "STUCK_AT_LIFT", body.id, body.lift_id)
        body.moved_at = sim.now
        if found := paths.find_route(sim, body.node, body.goals, staff=body.staff_access, takes_lifts=False):
            lifts.withdraw(sim, body)
            _follow(sim, body, *found)


def _free_stuck(sim: Simulation, body: Body) -> None:
    """Tries a new route, then one that ignores crowds, then a nudge. The next step is open, or they would wait."""
    body.times_stuck += 1
    if body.times_stuck <= 2:
        _replan(sim, body, minds_crowds=body.times_stuck == 1)
    else:
        _relocate(sim, body, body.route[-1])


def _replan(sim: Simulation, body: Body, *, minds_crowds: bool = True) -> None:
    ahead, progress = body.route[-1], body.progress
    body.replan_from = sim.now + sim.content.construction_balance.walking.replan_minutes
    if not _plan(sim, body, minds_crowds=minds_crowds) or not body.route:
        stops.report(sim, body)
    elif body.route[-1] == ahead:
        body.progress = progress


def _plan(sim: Simulation, body: Body, *, minds_crowds: bool = True) -> bool:
    found = paths.find_route(sim, body.node, body.goals, staff=body.staff_access, minds_crowds=minds_crowds)
    route, cost = found or ([], 0)
    _follow(sim, body, route, cost)
    if not found:
        sim.log(Severity.WARNING, "movement", "NO_PATH", body.id, **_whereabouts(sim, body))
    return found is not None


def _follow(sim: Simulation, body: Body, route: list[Node], cost: int) -> None:
    minutes = paths.minutes_for(sim, cost * 100 // (body.speed_percent or 1), staff=body.staff_access)
    sim.journal.edit(body).route = route
    body.progress, body.moved_at, body.overdue_at = 0, sim.now, sim.now + 2 * minutes + 1
    WITH_ROUTES.note(sim, body)


def _relocate(sim: Simulation, body: Body, node: Node) -> None:
    nudge = node - body.node in (*_AROUND, 0, BACK, -BACK)
    code, severity = ("NUDGED", Severity.WARNING) if nudge else ("EMERGENCY_TELEPORT", Severity.CRITICAL)
    sim.log(severity, "movement", code, body.id, **_whereabouts(sim, body))
    if not nudge:
        name = notices.name_of(sim, body.id)
        told = sim.phrase("notice.brought_out_named", name=name) if name else sim.phrase("notice.brought_out")
        notices.notify(sim, Severity.WARNING, "brought_out", told, body.id)
    lifts.withdraw(sim, body)
    sim.journal.edit(body).node = node
    body.route, body.progress, body.times_stuck = [], 0, 0
    stops.report(sim, body)


def _whereabouts(sim: Simulation, body: Body) -> dict[str, int | str]:
    goal = str(cell_of(body.goals[0])) if body.goals else ""
    return {"cell": str(cell_of(body.node)), "goal": goal, "graph_revision": sim.state.world.graph_revision}


def _count_crowds(sim: Simulation, graph: Graph, density: dict[Node, int], queues: list[Facility]) -> None:
    """Notes the crowded cells. Walkers and queues fill a cell; those in a cabin, or in a room, do not."""
    movement, capacity = sim.state.movement, graph.capacity
    for lift in movement.lifts.values():
        for request in lift.requests:
            density[request.start] = density.get(request.start, 0) + 1
    for facility in queues:
        door = facility.doors[0]
        density[door] = density.get(door, 0) + len(facility.queue)
    crowds = []
    for node, count in density.items():
        if count > 1 and count > capacity.get(node, count):
            crowds.append((node, count))
    crowds.sort()
    if crowds != movement.crowds:
        movement.crowds = crowds
        sim.invalidate(paths.crowding)
