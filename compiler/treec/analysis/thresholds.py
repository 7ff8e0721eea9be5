"""The least that a variable must be for some conditions to hold."""

from treeschema.terms import Junction, Term
from treeschema.variables import Variable


def threshold(term: Term, variable: Variable) -> int:
    """It is 0 if they can hold without the variable's help."""
    if isinstance(term, Junction):
        return (min if term.any else max)((threshold(part, variable) for part in term.parts), default=0)
    return min((max(0, low) for low, high in term.allowed if high >= 0), default=0) if term.variable == variable else 0
