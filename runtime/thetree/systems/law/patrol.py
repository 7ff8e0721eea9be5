"""Where an inspector goes. They know only what is declared, what they have been told, and what they see on the way."""

from thetree.engine.grid import FLOOR
from thetree.engine.randomness import Stream, draw
from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, EvidenceSource, Inspection, Lead, PatrolStop
from thetree.state.facilities import Facility
from thetree.state.movement import Body
from thetree.state.world import Node
from thetree.systems.law import evidence, testimony
from thetree.systems.place import environment, movement, paths, world
from thetree.systems.place.facilities import status
from thetree.systems.records import standing
from treeschema.kinds.fixture import Function
from treeschema.space import Aspect

_KEPT_TRAIL = 600


def first_leads(sim: Simulation, inspection: Inspection, body: Body) -> list[PatrolStop]:
    authority, balance = sim.state.authority, sim.content.authority_balance
    stops = [
        PatrolStop(Lead.INCIDENT, it.node)
        for it in sim.state.incidents.values()
        if sim.content.incidents[it.definition_id].evidence
    ]
    for facility in sim.state.facilities.values():
        door = facility.doors[0]
        if authority.testimonies.get(facility.id, 0) > sim.now:
            evidence.add(
                sim,
                f"{inspection.id}/{facility.id}/told",
                EvidenceSource.TESTIMONY,
                "testimony",
                balance.evidence.testimony,
                door,
                facility.id,
            )
            sim.journal.discard(authority.testimonies, facility.id)
            stops.append(PatrolStop(Lead.TOLD, door, facility.id))
        elif facility.id in authority.known_illegal:
            stops.append(PatrolStop(Lead.KNOWN, door, facility.id))
        elif not evidence.is_illicit(sim, facility):
            stops.append(PatrolStop(Lead.DECLARED, door, facility.id))
        elif standing.value(sim, "suspicion") >= balance.patrol.hunch_at_suspicion:
            stops.append(PatrolStop(Lead.HUNCH, _guess_near(sim, body, door)))
    return stops


def look_around(sim: Simulation, inspection: Inspection, body: Body) -> None:
    if inspection.trail[-1:] != [body.node] and len(inspection.trail) < _KEPT_TRAIL:
        sim.journal.append(inspection.trail, body.node)
    known = {stop.facility_id for stop in (*inspection.stops, *inspection.searched, *inspection.unreachable)}
    occupants = sim.cached(world.occupants)
    for node in line_of_sight(sim, body.node):
        facility = sim.state.facilities.get(occupants.get(node, ""))
        if facility and facility.id not in known and _is_noticed(sim, inspection, facility):
            known.add(facility.id)
            sim.journal.append(inspection.stops, PatrolStop(Lead.SEEN, facility.doors[0], facility.id))


def line_of_sight(sim: Simulation, node: Node) -> list[Node]:
    """Lists the nodes in view along a corridor, in its layer and floor, up to a partition or one cell past its end."""
    partitions, seen = sim.cached(world.fixtures)[Function.PARTITION], [node]
    for step in (-1, 1):
        for ahead in range(node + step, node + step * (sim.content.authority_balance.patrol.sight_cells + 1), step):
            if ahead in partitions or ahead // FLOOR != node // FLOOR:
                break
            seen.append(ahead)
            if not world.has_way(sim, ahead):
                break
    return seen


def choose_next(sim: Simulation, inspection: Inspection, body: Body) -> PatrolStop | None:
    """The most promising place that there is time for. Those that cannot be reached are noted as such."""
    balance, ranked = sim.content.authority_balance.patrol, []
    scores = {
        Lead.DECLARED: balance.declared_score,
        Lead.HUNCH: balance.hunch_score,
        Lead.INCIDENT: balance.incident_score,
    }
    costs = paths.distances(sim, (body.node,), staff=body.staff_access)
    for index, stop in enumerate(inspection.stops.copy()):
        if (cost := costs[stop.node]) is None:
            sim.journal.remove(inspection.stops, stop)
            sim.journal.append(inspection.unreachable, stop)
            continue
        travel = paths.minutes_for(sim, cost, staff=False)
        overrun = sim.now + travel + balance.search_minutes - inspection.patrol_ends_at
        if overrun < balance.search_minutes:
            potential = sim.content.authority_balance.evidence.illicit_room * (stop.lead not in scores)
            utility = (
                scores.get(stop.lead, balance.lead_score) * balance.suspect_weight + potential * balance.evidence_weight
            )
            ranked.append((travel * balance.travel_weight + max(0, overrun) - utility, index, stop))
    return min(ranked)[2] if ranked else None


def set_off(sim: Simulation, inspection: Inspection, stop: PatrolStop) -> None:
    sim.journal.edit(inspection).heading_for = stop
    movement.go(sim, sim.state.movement.bodies[INSPECTOR_ID], (stop.node,))


def finish_search(sim: Simulation, inspection: Inspection, stop: PatrolStop) -> None:
    sim.journal.remove(inspection.stops, stop)
    sim.journal.append(inspection.searched, stop)
    sim.journal.edit(inspection).heading_for = None
    inspection.searching = False
    evidence.look_for_traces(sim, stop.node)
    if facility := sim.state.facilities.get(stop.facility_id):
        evidence.search(sim, inspection.id, facility, stop.node)
        testimony.question(sim, inspection, facility)


def _is_noticed(sim: Simulation, inspection: Inspection, facility: Facility) -> bool:
    concealment = environment.level(sim, Aspect.CONCEALMENT, facility.doors[0]) + inspection.concealment
    in_use = facility.state in status.WORKING or bool(facility.services)
    # A room that is shut looks like any other door, unless it has had custom today.
    noticeable = in_use or facility.today.services > 0 or facility.dirt > 0
    return (
        evidence.is_illicit(sim, facility)
        and noticeable
        and concealment < sim.content.authority_balance.patrol.hidden_at_concealment
    )


def _guess_near(sim: Simulation, body: Body, door: Node) -> Node:
    error = sim.content.authority_balance.patrol.hunch_error_cells
    guess = door + draw(sim, Stream.AUTHORITY, INSPECTOR_ID, -error, error)
    reachable = paths.distances(sim, (body.node,), staff=body.staff_access)
    return next((node for node in range(guess, door, 1 if door > guess else -1) if reachable[node] is not None), door)
