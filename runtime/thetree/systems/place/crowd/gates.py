"""The inn's doors and stairs. Those who want one lane in one minute bid for it, and the losers are only slowed."""

from collections import defaultdict

from thetree.engine.simulation import Simulation
from thetree.state.movement import Body, LiftPriority
from thetree.state.world import Node
from thetree.systems.place.crowd import pressure
from thetree.systems.place.crowd.lane import contend
from thetree.systems.place.graph import Graph
from thetree.systems.place.junctions import Passage
from treeschema.kinds.balance.crowd import KeepSide

Shove = tuple[str, str]
"""Who pushed, and who was pushed."""

_LIFT = Passage.LIFT
_SCORED_AS = {
    LiftPriority.RESCUE: "rescue",
    LiftPriority.GUARD: "guard",
    LiftPriority.OWNER: "owner",
    LiftPriority.VIP: "vip",
}


def settle(sim: Simulation, graph: Graph, walkers: list[Body]) -> tuple[set[str], list[Shove]]:
    """Who must give way in this minute, and who is shoved. A walk's last step is through a door."""
    two_lanes = sim.content.crowd_balance.rules.keep_side is not KeepSide.NONE
    lanes: defaultdict[tuple[Node, Node], list[Body]] = defaultdict(list)
    for body in walkers:
        node, route = body.node, body.route
        ahead = route[-1]
        if not -2 < ahead - node < 2:
            lanes[(node, ahead) if two_lanes or node < ahead else (ahead, node)].append(body)
        elif ahead == route[0]:
            lanes[node if two_lanes else ahead, ahead].append(body)
    losers, shoves = set[str](), list[Shove]()
    scores, strains, rules = sim.cached(_scores), sim.state.movement.strains, sim.content.crowd_balance.rules
    unopposed = set(strains)
    for file in _files(graph, lanes):
        bids = {body.id: scores[body.priority][body.laden] for body in file}
        winner, pushed = contend(bids, strains, rules)
        unopposed.difference_update(bids)
        losers.update(bids)
        losers.discard(winner)
        if pushed:
            # One shove is enough to get through, and spends the burst.
            strains.pop(winner, None)
            shoves.append((winner, pushed[0]))
    _ease(sim, unopposed)
    return losers, shoves


def _ease(sim: Simulation, unit_ids: set[str]) -> None:
    """Passes the minute for those under strain who are in no contest. Their order makes no difference."""
    strains, bodies, rules = sim.state.movement.strains, sim.state.movement.bodies, sim.content.crowd_balance.rules
    for unit_id in unit_ids:
        body, strain = bodies[unit_id], strains[unit_id]
        if body.route and not body.lift_id:
            pressure.go_unopposed(strain, rules)
        else:
            pressure.rest(strain)
        if not strain.pressure and strain == pressure.AT_EASE:
            del strains[unit_id]


def _files(graph: Graph, lanes: dict[tuple[Node, Node], list[Body]]) -> list[list[Body]]:
    """Groups those who contend for one place. A wide way takes several files abreast, and a lift has its own queue."""
    files = []
    for (start, end), bodies in lanes.items():
        if len(bodies) > 1 and graph.crossings.get(start, {}).get(end, (0, None))[1] is not _LIFT:
            if (abreast := graph.capacity.get(end, 1) // 2) < 2:
                files.append(bodies)
            else:
                files += [bodies[file::abreast] for file in range(min(abreast, len(bodies) - abreast))]
    return files


def _scores(sim: Simulation) -> dict[LiftPriority, tuple[int, int]]:
    """Builds the cache of each priority's score, with empty hands and laden."""
    scores = sim.content.crowd_balance.scores
    unladen = {priority: getattr(scores, _SCORED_AS.get(priority, "ordinary")) for priority in LiftPriority}
    return {priority: (score, score + scores.laden) for priority, score in unladen.items()}
