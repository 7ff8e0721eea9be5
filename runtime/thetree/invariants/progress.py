"""Progress, relationships, talk and the law make sense."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, InspectionState
from thetree.state.talk import SAW_IT
from thetree.systems.law.verdicts import HIGHEST_LEVEL
from treeschema.scalars import RouteLock
from treeschema.values import FEELING_RANGES, VALUE_RANGES

_NOT_AT_THE_INN = (InspectionState.SCHEDULED, InspectionState.CLOSED, InspectionState.CANCELLED)


def outsiders(sim: Simulation) -> set[str]:
    """The inspector and raiders who should have a body."""
    inspection, raid = sim.state.authority.inspection, sim.state.authority.raid
    here = inspection is not None and inspection.state not in _NOT_AT_THE_INN
    return {*([INSPECTOR_ID] if here else []), *(raid.raider_ids if raid else [])}


def _progress(sim: Simulation) -> Iterator[str]:
    state, standing, advances = sim.state, sim.state.standing, sim.state.progress.advances
    for name in ("reputation", "faith", "influence", "suspicion", "rank"):
        if getattr(standing, name) != VALUE_RANGES[name].clamp(getattr(standing, name)):
            yield f"{name} is out of its range"
    if not advances or [it.rank for it in advances] != list(range(advances[0].rank, standing.rank + 1)):
        yield "the rank does not follow from the record of advances"
    totals = [(it.minute, it.faith_lifetime, it.guests_lifetime) for it in advances]
    totals.append((sim.now, standing.faith_lifetime, state.economy.guests_lifetime))
    if standing.faith > standing.faith_lifetime or any(
        was > now for pair in pairwise(totals) for was, now in zip(*pair, strict=True)
    ):
        yield "a lifetime total has gone down"
    if len(state.progress.researching) > 1:
        yield "more than one research is under way"


def _relationships(sim: Simulation) -> Iterator[str]:
    relationships = sim.state.society.relationships
    for key, it in relationships.items():
        if key != f"{it.actor_a} {it.actor_b}" or it.actor_a >= it.actor_b:
            yield f"the relationship {key!r} is misfiled"
        for stance in (it.a_to_b, it.b_to_a):
            if stance.shield_damage < 0 or any(
                name not in FEELING_RANGES or FEELING_RANGES[name].clamp(level) != level
                for name, level in stance.feelings.items()
            ):
                yield f"a feeling of {key!r} is out of its range"
    locked = Counter(it.route_group for it in relationships.values() if it.route_lock is RouteLock.EXCLUSIVE_LOCKED)
    if any(count > 1 for count in locked.values()):
        yield "two exclusive routes of one group are locked"


def _law(sim: Simulation) -> Iterator[str]:
    subjects = [it.subject for it in sim.state.authority.evidence.values()]
    if len(subjects) != len(set(subjects)):
        yield "one thing is in evidence twice"
    if not 0 <= sim.state.authority.inspection_level <= HIGHEST_LEVEL:
        yield "the level of inspection is out of its range"
    if (raid := sim.state.authority.raid) and len(raid.raider_ids) != len(set(raid.raider_ids)):
        yield "a raider is counted twice"


def _talk(sim: Simulation) -> Iterator[str]:
    for key, rumour in sim.state.talk.rumours.items():
        tellers = [telling.teller for telling in rumour.tellings]
        if key != rumour.id or tellers[:1] != [SAW_IT] or any(not 0 <= it <= n for n, it in enumerate(tellers[1:])):
            yield f"the rumour {key!r} cannot be traced to its witness"
    if not sim.state.movement.strains.keys() <= sim.state.movement.bodies.keys():
        yield "someone who has left is still under pressure"


CHECKS = (_progress, _relationships, _law, _talk)
