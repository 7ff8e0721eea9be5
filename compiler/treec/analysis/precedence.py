"""Whether one milestone always comes before another, and by how long at the least."""

from collections.abc import Container

from treec.analysis.facts import Gate, Prerequisite
from treec.analysis.fixed_point import Gating, Reached, earliest
from treeschema.variables import Variable

_MOST_STEPS = 40


def lead(gating: Gating, reached: Reached, anchors: Container[Variable], need: Prerequisite) -> int | None:
    """Returns the least minutes from an anchor until a prerequisite is met.

    It is None if that may be met without any of them, or if a short search back cannot tell.
    """
    steps = _MOST_STEPS

    def of(need: Prerequisite) -> int | None:
        nonlocal steps
        if isinstance(need, Gate):
            found = (
                of_any(need.parts)
                if need.any
                else max((it for it in map(of, need.parts) if it is not None), default=None)
            )
            return None if found is None else found + need.delay
        if need in anchors:
            return 0
        steps -= 1
        return of_any(gating.get(need, ())) if steps > 0 else None

    def of_any(ways: "tuple[Prerequisite, ...] | list[Prerequisite]") -> int | None:
        least = None
        for way in ways:
            if earliest(gating, reached, way) is not None:
                if (found := of(way)) is None:
                    return None
                least = found if least is None else min(least, found)
        return least

    return of(need)
