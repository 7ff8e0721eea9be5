"""What an action does to a variable, and the facts that it makes the simulation report."""

from msgspec import Struct

from treeschema.formulas import Formula, extent
from treeschema.triggers import Fact
from treeschema.variables import Truth, Variable


class Write(Struct, frozen=True, gc=False):
    """What an action does to one variable."""

    variable: Variable
    amount: int | Formula = 1
    sets: bool = False
    """The amount is its new value, and is not added to the old."""
    by_losing: bool = False
    """It comes about only if the owner loses a duel."""
    relays: bool = False
    """It only spreads what something else must have started."""

    @property
    def clears(self) -> bool:
        """Whether it turns a truth off."""
        return self.sets and not self.amount and isinstance(self.variable, Truth)

    @property
    def direction(self) -> int:
        """Above 0 if it raises the variable, below if it lowers it, and 0 if it could go either way.

        For a fixed amount that is added, it is that amount.
        """
        least, most = extent(self.amount)
        if self.sets:
            return (least >= self.variable.range.highest) - (most <= self.variable.range.lowest)
        return max(least, min(most, 1)) if least >= 0 else min(most, -1) if most <= 0 else 0


class Emission(Struct, frozen=True, gc=False):
    """A fact that an action leads to, and that a trigger may be waiting for."""

    fact: Fact
    payload: dict[str, str]
    """As much of it as the action decides."""
    after_minutes: int = 0
    state: str = ""
    """It is reported only if its subject was in some other state than this."""
