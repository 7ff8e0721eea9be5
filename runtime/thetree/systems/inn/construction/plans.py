"""The map as it will be once the work that is ordered is done."""

from dataclasses import dataclass, field

from thetree.engine.grid import cell_of, node_at
from thetree.engine.simulation import Simulation
from thetree.state.construction import Job, JobKind
from thetree.state.world import Node
from thetree.systems.place import support, world
from treeschema.kinds.fixture import STANDING, WALKABLE, Function
from treeschema.space import Cell, Layer, Shape


@dataclass
class Plans:
    rooms: dict[Node, Job] = field(default_factory=dict)
    fixtures: dict[tuple[Function, Node], Job] = field(default_factory=dict)
    removals: dict[tuple[Function, Node], Job] = field(default_factory=dict)
    digs: set[Cell] = field(default_factory=set)
    at_facility: dict[str, Job] = field(default_factory=dict)


def plans(sim: Simulation) -> Plans:
    """Builds the cache of what is ordered, by place."""
    found = Plans()
    for job in sim.state.construction.jobs.values():
        match job.kind:
            case JobKind.BUILD:
                found.rooms.update(dict.fromkeys(job.nodes, job))
            case JobKind.FIXTURE:
                found.fixtures[sim.content.fixtures[job.definition_id].function, job.nodes[0]] = job
            case JobKind.REMOVE_FIXTURE:
                found.removals[sim.content.fixtures[job.definition_id].function, job.nodes[0]] = job
            case JobKind.DIG:
                found.digs.add(cell_of(job.nodes[0]))
            case _:
                found.at_facility[job.facility_id] = job
    return found


def will_have(sim: Simulation, function: Function, node: Node) -> bool:
    planned = sim.cached(plans)
    built = node in sim.cached(world.fixtures)[function] and (function, node) not in planned.removals
    return built or (function, node) in planned.fixtures


def will_have_way(sim: Simulation, node: Node) -> bool:
    return any(will_have(sim, function, node) for function in WALKABLE)


def will_be_open(sim: Simulation, cell: Cell) -> bool:
    return world.is_open(sim, cell) or cell in sim.cached(plans).digs


def room_definition_at(sim: Simulation, node: Node) -> str | None:
    if facility_id := sim.cached(world.occupants).get(node):
        return sim.state.facilities[facility_id].definition_id
    job = sim.cached(plans).rooms.get(node)
    return job.definition_id if job else None


def shape_of(sim: Simulation, job: Job) -> Shape:
    return sim.content.facilities[job.definition_id].shape_at(*cell_of(job.nodes[0]), job.rotation)


def structure(sim: Simulation) -> support.Structure:
    planned = support.as_built(sim)
    for job in sim.state.construction.jobs.values():
        if job.kind is JobKind.BUILD:
            planned.add_room(sim, job.definition_id, shape_of(sim, job))
        elif job.kind is JobKind.FIXTURE:
            planned.add_fixture(sim, job.definition_id, cell_of(job.nodes[0]))
        elif job.kind is JobKind.REMOVE_FIXTURE:
            planned.remove_fixture(sim, job.definition_id, cell_of(job.nodes[0]))
    return planned


def will_be_shored(sim: Simulation, cell: Cell) -> bool:
    return will_have(sim, Function.SHORING, node_at(cell))


def will_be_stood_on(sim: Simulation, cell: Cell) -> bool:
    """Whether a fixture that needs a floor will stand on the cell, in either layer."""
    return any(will_have(sim, function, node_at(cell, layer)) for function in STANDING for layer in Layer)
