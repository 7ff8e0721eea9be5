"""Whether an action gives something or takes it."""

from treeschema.arithmetic import evaluate, inputs_of
from treeschema.variables import CarriedVar, MovedBy, StockVar, ValueVar, Variable
from treeschema.writes import Write

_SPENDABLE = (ValueVar("gold"), ValueVar("materials"), ValueVar("faith"))


def is_good(variable: Variable) -> bool:
    """Whether it is something that the inn gathers and spends."""
    return variable in _SPENDABLE or isinstance(variable, StockVar | CarriedVar)


def counters_in(write: Write) -> list[Variable]:
    """Returns the counters that its amount is worked out from."""
    inputs = () if isinstance(write.amount, int) else inputs_of(write.amount.number)
    return [it for it in inputs if it.moved_by is MovedBy.STORY]


def usual_amount(write: Write) -> int:
    """A counter could be negative, but `50 * counter.clues` is meant as a gain. So each variable is taken to be 1."""
    if isinstance(write.amount, int):
        return write.amount
    return write.direction or evaluate(write.amount.number, lambda _: 1)
