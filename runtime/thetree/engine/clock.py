"""The calendar. The date turns at midnight, and the business day at 06:00."""

from treeschema.scalars import MINUTES_PER_DAY

MINUTES_PER_HOUR = 60
MORNING = 6 * MINUTES_PER_HOUR
FIRST_MINUTE = MORNING
SUBSTEPS_PER_MINUTE = 10


def day_of(minute: int) -> int:
    return minute // MINUTES_PER_DAY + 1


def business_day_of(minute: int) -> int:
    return day_of(minute - MORNING)


def next_time_of_day(after: int, time_of_day: int) -> int:
    return next_round(after, MINUTES_PER_DAY, time_of_day)


def next_round(after: int, period: int, offset: int = 0) -> int:
    """Gives the next minute that is so far into a period."""
    return after + (offset - after - 1) % period + 1
