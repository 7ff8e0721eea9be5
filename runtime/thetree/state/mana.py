"""Who has Mana, and how much."""

from msgspec import Struct

from thetree.state.numbers import Whole


class ManaSupply(Struct, frozen=True):
    percent: int
    """The share that the consumer gets of what it needs. At 0 it is stopped."""
    stopped_at: int = 0


class Mana(Struct):
    supply: dict[str, ManaSupply] = {}
    """The supply of each facility or lift."""
    stored: dict[str, int] = {}
    fuelled_until: dict[str, int] = {}
    restored: list[str] = []
    """Consumers whose power came back, to be looked at again next minute."""
    drawn_this_hour: Whole = 0
    drawn_today: Whole = 0
    """The Mana drawn from the tree, which is what the inn pays for."""
