"""What every balance table has, and the table of time."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition
from packschema.scalars import Amount, Count, Percent, Range
from treeschema.scalars import Duration, Minutes, TimeWindow

Weight = Annotated[int, Range(0, 1000)]
Positive = Annotated[int, Range(1, 1000)]
Day = Annotated[tuple[Weight, ...], Field(min_length=24, max_length=24)]
"""A number for each hour, from 00:00."""


class BalanceTable(Definition):
    balance_version: Count = Field(
        description="Raise it when you retune the table; a loaded game then tells the player."
    )


class TimeBalance(BalanceTable):
    """The pace of the game."""

    real_ms_per_minute: Annotated[int, Range(1, 60_000)] = Field(
        description="Real milliseconds for one game minute at normal speed."
    )
    max_ticks_per_frame: Positive = Field(description="Game minutes that a frame may run.")
    backlog_limit_minutes: Duration = Field(description="The game pauses when it falls further behind than this.")
    chance_events_per_day: Amount = Field(description="How many events that have a `chance` may open in one day.")
    deadline_extension_minutes: Minutes = Field(
        description="How long an uninterruptible event can put off the expiry of those waiting behind it."
    )
    important_priority: Percent = Field(description="An event of this priority is autosaved as it opens and closes.")
    night: TimeWindow = Field(description="When guests think of nightlife and staff tire faster.")
