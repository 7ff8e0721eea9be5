"""What a run of the benchmark had to do, counted from the game, and the least that a whole day must come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from thetree.projections.load import Load
from treeschema.scalars import MINUTES_PER_DAY

HOUR = 60
FLOORS = {
    "guests": 200,
    "staff": 50,
    "staff_on_duty": 50,
    "shift_changes": 100,
    "facilities": 150,
    "queue_places": 500,
    "guests_queueing_at_peak": 60,
    "longest_queue": 10,
    "open_hauls": 200,
    "wanted_hauls": 200,
    "scheduled_events": 50,
    "events_answered": 50,
    "inspections": 1,
    "shortage_minutes": 120,
    "brownout_minutes": 60,
    "services_completed": 1500,
    "hauls_completed": 500,
    "hours_with_construction": MINUTES_PER_DAY // HOUR,
}


@dataclass(frozen=True)
class Tally:
    """The load of a run. People, rooms, open hauls and scheduled events are means over its minutes."""

    guests: int
    staff: int
    staff_on_duty: int
    shift_changes: int
    """How often someone came on duty or went off."""
    facilities: int
    queue_places: int
    guests_queueing_at_peak: int
    longest_queue: int
    open_hauls: int
    wanted_hauls: int
    scheduled_events: int
    events_answered: int
    inspections: int
    shortage_minutes: int
    brownout_minutes: int
    services_completed: int
    hauls_completed: int
    constructions_completed: int
    hours_with_construction: int

    def shortfalls(self) -> dict[str, int]:
        """Gives the floor of each figure that is under it."""
        return {name: floor for name, floor in FLOORS.items() if getattr(self, name) < floor}


def tally(samples: Sequence[Load]) -> Tally:
    """Sums up the load before the first minute, and after each."""
    first, last, minutes, changes = samples[0], samples[-1], samples[1:], [*pairwise(samples)]
    return Tally(
        guests=round(fmean(it.guests for it in minutes)),
        staff=round(fmean(it.staff for it in minutes)),
        staff_on_duty=round(fmean(len(it.on_duty) for it in minutes)),
        shift_changes=sum(len(before.on_duty ^ after.on_duty) for before, after in changes),
        facilities=round(fmean(it.facilities for it in minutes)),
        queue_places=last.queue_places,
        guests_queueing_at_peak=max(it.guests_queueing for it in minutes),
        longest_queue=max(it.longest_queue for it in minutes),
        open_hauls=round(fmean(it.open_hauls for it in minutes)),
        wanted_hauls=round(fmean(it.wanted_hauls for it in minutes)),
        scheduled_events=round(fmean(it.scheduled_events for it in minutes)),
        events_answered=sum(len(after.answered_pages - before.answered_pages) for before, after in changes),
        inspections=sum(len(after.verdicts - before.verdicts) for before, after in changes),
        shortage_minutes=sum(it.is_short_of_mana for it in minutes),
        brownout_minutes=sum(it.has_brownout for it in minutes),
        services_completed=last.services_completed - first.services_completed,
        hauls_completed=last.hauls_completed - first.hauls_completed,
        constructions_completed=last.constructions_completed - first.constructions_completed,
        hours_with_construction=sum(
            after.constructions_completed > before.constructions_completed
            for before, after in pairwise(samples[::HOUR])
        ),
    )
