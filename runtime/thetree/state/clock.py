"""Game time, and what can stop it."""

from enum import StrEnum

from msgspec import Struct

from thetree.state.writes import plainly_written


class Halt(StrEnum):
    """A stop that no change of speed or manual step gets past."""

    BOUNDARY_FAILED = "boundary_failed"
    BANKRUPT = "bankrupt"


@plainly_written
class Clock(Struct, gc=False):
    minute: int
    """The minutes since day 1, 00:00."""
    halt: Halt | None = None
    held: bool = False
    """This minute stopped in its boundary, and its later stages have yet to run."""
    boundary_steps_done: list[str] = []
