"""What dragged a guest's verdict on a service down."""

from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility, Reason
from thetree.systems.place import back_ways, environment
from thetree.systems.records import problems
from treeschema.problems import Cause
from treeschema.space import Aspect

_LEAST_POINTS = 3
"""Nobody complains of less."""
_ASPECTS_OF_COMFORT = 3
_CAUSES = {
    "wait": Cause.WAITING,
    "price": Cause.OVERCHARGING,
    "wear": Cause.WEAR,
    "expectations": Cause.EXPECTATIONS,
    "danger": Cause.DANGER,
}


def on_service(sim: Simulation, fact: DomainEvent) -> None:
    facility, guest = sim.state.facilities.get(fact.entity_ids[0]), sim.state.guests.get(fact.entity_ids[1])
    if facility is None or guest is None:
        return
    lost = {cause: -guest.last_verdict.get(part, 0) for part, cause in _CAUSES.items()}
    if Reason.WORN in facility.reasons:
        lost[Cause.WEAR] += sim.content.construction_balance.works.degraded_quality
    lost[Cause.NO_BACK_WAY] = back_ways.quality_lost(sim, facility)
    if facility.policy.price_percent <= 100:
        # Demand, quality and upgrades move a price too, and none of those is a mistake.
        del lost[Cause.OVERCHARGING]
    lost[Cause.DIRT], lost[Cause.NOISE] = _discomforts(sim, facility)
    for cause, points in lost.items():
        if points >= _LEAST_POINTS:
            problems.note(sim, cause, facility.id, points=points)


def _discomforts(sim: Simulation, facility: Facility) -> tuple[int, int]:
    """Gives what dirt and noise take from the comfort at a door, whatever beauty adds to it."""
    usual, door = sim.content.construction_balance.environment.base, facility.doors[0]
    level = sim.cached(environment.Environment).level
    dirt, noise = usual - level(Aspect.CLEANLINESS, door), level(Aspect.NOISE, door) - usual
    percent, whole = sim.content.guest_balance.satisfaction.comfort_percent, 100 * _ASPECTS_OF_COMFORT
    return dirt * percent // whole, noise * percent // whole
