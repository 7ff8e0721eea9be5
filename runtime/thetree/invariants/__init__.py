"""What must be true of any game between two ticks. Saving, loading and the tests all check it."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.invariants import building, islands, people, progress, records, work
from thetree.invariants.caches import stale_caches

__all__ = ["stale_caches", "violations"]


def violations(sim: Simulation) -> Iterator[str]:
    for check in (*records.CHECKS, *people.CHECKS, *work.CHECKS, *building.CHECKS, *progress.CHECKS, *islands.CHECKS):
        yield from check(sim)
