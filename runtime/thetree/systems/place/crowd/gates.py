"""The inn's doors and stairs. Those who want one lane in one minute bid for it, and the losers are only slowed."""

from collections import defaultdict

from packschema.kinds.balance.crowd import KeepSide
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.movement import Body, LiftPriority
from thetree.state.world import Node
from thetree.systems.place.crowd.arbiter import arbitrate
from thetree.systems.place.crowd.geometry import Box
from thetree.systems.place.crowd.terms import Happening, Intent
from thetree.systems.place.graph import Graph
from thetree.systems.place.junctions import Passage

_BEFORE_THE_GATE = Box(0, 0, 1, 1)
_THROUGH = (1, 0)
_LIFT, _PUSHED = Passage.LIFT, Happening.PUSHED
_SCORED_AS = {
    LiftPriority.RESCUE: "rescue",
    LiftPriority.GUARD: "guard",
    LiftPriority.OWNER: "owner",
    LiftPriority.VIP: "vip",
}


def held_up(sim: Simulation, graph: Graph, walkers: list[Body]) -> list[str]:
    """Those of these who must give way in this minute. A walk's last step is through a door."""
    two_lanes = sim.content.crowd_balance.rules.keep_side is not KeepSide.NONE
    lanes: defaultdict[tuple[Node, Node], list[Body]] = defaultdict(list)
    for body in walkers:
        node, route = body.node, body.route
        ahead = route[-1]
        if not -2 < ahead - node < 2:
            lanes[(node, ahead) if two_lanes or node < ahead else (ahead, node)].append(body)
        elif ahead == route[0]:
            lanes[node if two_lanes else ahead, ahead].append(body)
    losers = []
    for (start, end), bodies in lanes.items():
        if len(bodies) > 1 and graph.crossings.get(start, {}).get(end, (0, None))[1] is not _LIFT:
            abreast = graph.capacity.get(end, 1) // 2 or 1
            for file in range(min(abreast, len(bodies) - abreast)):
                losers += _contest(sim, bodies[file::abreast])
    return losers


def _contest(sim: Simulation, bodies: list[Body]) -> list[str]:
    scores, strains = sim.cached(_scores), sim.state.movement.strains
    intents = [Intent(body.id, _BEFORE_THE_GATE, _THROUGH, scores[body.priority][body.laden]) for body in bodies]
    ruling = arbitrate(intents, strains, sim.content.crowd_balance.rules)
    for body in bodies:
        strains.pop(body.id, None)
    strains.update(ruling.strains)
    for event in ruling.events:
        # One shove is enough to get through, and spends the burst.
        if event.happening is _PUSHED and event.unit_id in strains:
            del strains[event.unit_id]
            sim.emit(Fact.BODY_PUSHED, "crowd", event.unit_id, event.other_id)
    return ruling.held_up


def _scores(sim: Simulation) -> dict[LiftPriority, tuple[int, int]]:
    """With empty hands, and laden."""
    scores = sim.content.crowd_balance.scores
    unladen = {priority: getattr(scores, _SCORED_AS.get(priority, "ordinary")) for priority in LiftPriority}
    return {priority: (score, score + scores.laden) for priority, score in unladen.items()}
