"""The times of day at which a kind of guest can come in, and be up and about."""

from collections.abc import Iterable

from treec.analysis.constraints import clash
from treec.viability.inn import Inn
from treeschema.conditions import all_of, during
from treeschema.kinds.guest import Guest
from treeschema.scalars import MINUTES_PER_DAY, clock_face
from treeschema.services import ARRIVAL_PERIOD_MINUTES
from treeschema.terms import Junction
from treeschema.variables import ClockVar

_FIRST_ROUND = 6 * 60 + 1
"""A game's first guests do not wait for the half hour."""
_ROUNDS = sorted([*range(0, MINUTES_PER_DAY, ARRIVAL_PERIOD_MINUTES), _FIRST_ROUND])


def rounds_of_profile(inn: Inn, guest: Guest) -> list[int]:
    profile = inn.guest_balance.schedule_profiles[guest.schedule_profile]
    return [it for it in _ROUNDS if profile[it // 60]]


def allowed(guest: Guest, rounds: list[int]) -> list[int]:
    """Gives those of the rounds at which their conditions may hold."""
    term = all_of(guest.conditions)
    if not any(it.variable == ClockVar() for it in term.predicates()) or clash(term) is not None:
        return rounds
    return [it for it in rounds if clash(Junction(False, [during((it, it + 1)), term])) is None]


def entries(inn: Inn, guest: Guest) -> list[int]:
    """Gives the rounds at which a group may try the door. It tries a few times, and waits while its conditions fail."""
    if guest.conditions:
        return allowed(guest, _ROUNDS)
    due = rounds_of_profile(inn, guest)
    patience = (inn.guest_balance.arrivals.max_failures - 1) * ARRIVAL_PERIOD_MINUTES + 1
    return [it for it in _ROUNDS if any((it - first) % MINUTES_PER_DAY <= patience for first in due)]


def overlaps(start: int, minutes: int, window: tuple[int, int], open_minutes: int) -> bool:
    return (start - window[0]) % MINUTES_PER_DAY < open_minutes or (window[0] - start) % MINUTES_PER_DAY <= minutes


def in_words(rounds: Iterable[int]) -> str:
    """Words some rounds as runs, such as "from 06:00 to 22:30"."""
    times, step = {it for it in rounds if it != _FIRST_ROUND}, ARRIVAL_PERIOD_MINUTES
    runs = []
    for first in sorted(it for it in times if (it - step) % MINUTES_PER_DAY not in times):
        last = first
        while (last + step) % MINUTES_PER_DAY in times:
            last += step
        runs.append(f"from {clock_face(first)} to {clock_face(last % MINUTES_PER_DAY)}")
    return " and ".join(runs) or ("at any hour" if times else f"at {clock_face(_FIRST_ROUND)}")
