"""What a crowd does to someone who is in it."""

from msgspec import Struct


class Strain(Struct, omit_defaults=True, gc=False):
    pressure: int = 0
    burst_left: int = 0
    """Ticks. While it is above 0 they are bursting."""
    burst_age: int = 0
    yields_to: str = ""
    yield_left: int = 0
