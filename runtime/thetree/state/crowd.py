"""What a crowd does to someone who is in it."""

from msgspec import Struct

from thetree.state.writes import plainly_written


@plainly_written
class Strain(Struct, omit_defaults=True, gc=False):
    pressure: int = 0
    burst_left: int = 0
    """The ticks of bursting that are left. At 0 they are not bursting."""
    burst_age: int = 0
    yields_to: str = ""
    yield_left: int = 0
