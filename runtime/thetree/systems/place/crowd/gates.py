"""The inn's doors and stairs. Those who want one lane in one minute bid for it, and the losers are only slowed."""

from collections.abc import Container

from thetree.engine.simulation import Simulation
from thetree.state.crowd import Strain
from thetree.state.movement import Body, LiftPriority
from thetree.state.world import Node
from thetree.systems.place.crowd import pressure
from thetree.systems.place.crowd.lane import contend
from thetree.systems.place.graph import Graph
from treeschema.kinds.balance.crowd import CrowdRules, KeepSide

Shove = tuple[str, str]
"""Who pushed, and who was pushed."""
Lane = tuple[Node, Node]
"""The two ends of a step. Where both directions share it, they are in order."""

_NO_SIDE = KeepSide.NONE
_SCORED_AS = {
    LiftPriority.RESCUE: "rescue",
    LiftPriority.GUARD: "guard",
    LiftPriority.OWNER: "owner",
    LiftPriority.VIP: "vip",
}


def settle(sim: Simulation, graph: Graph, walkers: list[Body]) -> tuple[Container[str], list[Shove]]:
    """Who must give way in this minute, and who is shoved."""
    strains, rules = sim.state.movement.strains, sim.content.crowd_balance.rules
    lanes = _lanes(walkers, one_each_way=rules.keep_side is not _NO_SIDE)
    files = _files(graph, lanes) if lanes else []
    if not (files or strains):
        return (), []
    scores, unopposed = sim.cached(_scores), strains.copy()
    losers: dict[str, int] = {}
    shoves = []
    for file in files:
        bids = {}
        for body in file:
            bids[body.id] = scores[body.priority][1 if body.laden else 0]
            unopposed.pop(body.id, None)
        winner, pushed = contend(bids, strains, rules)
        losers |= bids
        losers.pop(winner, None)
        if pushed:
            # One shove is enough to get through, and spends the burst.
            strains.pop(winner, None)
            shoves.append((winner, pushed[0]))
    _ease(sim, unopposed, rules)
    return losers, shoves


def _lanes(walkers: list[Body], *, one_each_way: bool) -> dict[Lane, list[Body]]:
    """Groups those whose next step is off their floor or, being the last of a walk, through a door."""
    lanes: dict[Lane, list[Body]] = {}
    for body in walkers:
        node, route = body.node, body.route
        ahead = route[-1]
        if ahead - node not in (-1, 1):
            lane = (node, ahead) if one_each_way or node < ahead else (ahead, node)
        elif len(route) == 1:
            lane = (node if one_each_way else ahead, ahead)
        else:
            continue
        lanes.setdefault(lane, []).append(body)
    return lanes


def _files(graph: Graph, lanes: dict[Lane, list[Body]]) -> list[list[Body]]:
    """Groups those who contend for one place. A wide way takes several files abreast, and a lift has its own queue."""
    files = []
    for lane, bodies in lanes.items():
        if len(bodies) > 1 and not graph.is_ride(*lane):
            if (abreast := graph.capacity.get(lane[1], 1) // 2) < 2:
                files.append(bodies)
            else:
                files += [bodies[file::abreast] for file in range(min(abreast, len(bodies) - abreast))]
    return files


def _ease(sim: Simulation, unopposed: dict[str, Strain], rules: CrowdRules) -> None:
    """Passes the minute for those under strain who are in no contest. Their order makes no difference."""
    strains, bodies = sim.state.movement.strains, sim.state.movement.bodies
    for unit_id, strain in unopposed.items():
        body = bodies[unit_id]
        if body.route and not body.lift_id:
            pressure.go_unopposed(strain, rules)
        else:
            pressure.rest(strain)
        if not strain.pressure and strain == pressure.AT_EASE:
            del strains[unit_id]


def _scores(sim: Simulation) -> dict[LiftPriority, tuple[int, int]]:
    """Builds the cache of each priority's score, with empty hands and laden."""
    scores = sim.content.crowd_balance.scores
    unladen = {priority: getattr(scores, _SCORED_AS.get(priority, "ordinary")) for priority in LiftPriority}
    return {priority: (score, score + scores.laden) for priority, score in unladen.items()}
