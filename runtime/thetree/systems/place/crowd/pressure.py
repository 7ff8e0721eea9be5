"""What being held up does to someone: deference, pressure and bursts."""

from thetree.state.crowd import Strain
from treeschema.kinds.balance.crowd import CrowdRules

AT_EASE = Strain()


def rank_in_burst(score: int, strain: Strain, rules: CrowdRules) -> int:
    """Gives a burster's rank. All bursts age alike, so two never swap, and the longest wait comes to outbid anyone."""
    return score + rules.burst_bonus + strain.burst_age


def bear(
    strain: Strain, rules: CrowdRules, *, granted: bool, prevails: bool = False, was_yielding: bool = False
) -> bool:
    """Passes a tick for one who wanted a step, and says whether they burst."""
    is_outranked = strain.yields_to != ""
    if strain.yield_left > 1:
        strain.yield_left -= 1
    elif is_outranked:
        strain.yields_to, strain.yield_left = "", 0
    if strain.burst_left:
        # A burst that waits its turn keeps. One that gets nowhere fizzles, so that the other side can have a try.
        strain.burst_left = rules.burst_ticks if prevails else strain.burst_left - 1 + is_outranked
        strain.burst_age = strain.burst_age + 1 if strain.burst_left else 0
    elif granted:
        # To step back after stepping aside is no relief, or two could dance for ever and never burst.
        strain.pressure -= strain.pressure > 0 and not was_yielding
    else:
        strain.pressure += rules.pressure_per_denial
        if strain.pressure >= rules.burst_at:
            strain.pressure, strain.burst_left = 0, rules.burst_ticks
            return True
    return False


def go_unopposed(strain: Strain, rules: CrowdRules) -> None:
    """Passes a tick for one who took a step that nobody else wanted."""
    was_yielding, strain.yields_to, strain.yield_left = strain.yields_to != "", "", 0
    bear(strain, rules, granted=True, was_yielding=was_yielding)


def rest(strain: Strain) -> None:
    """Passes a tick for one who wanted no step."""
    strain.pressure = strain.burst_left = strain.burst_age = 0
    strain.yield_left = max(0, strain.yield_left - 1)
    if not strain.yield_left:
        strain.yields_to = ""
