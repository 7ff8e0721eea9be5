"""Conditions as tests of single numbers, so that one can say how near each is to holding."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from packc.diagnostics.wording import code
from treeschema import conditions as schema
from treeschema.conditions import Comparison, Condition
from treeschema.scalars import clock_face

_BOUNDS = {
    "eq": "exactly {}",
    "ne": "other than {}",
    "lt": "below {}",
    "lte": "{} or less",
    "gt": "above {}",
    "gte": "{} or more",
}
_STATES = {
    "has_flag": "the flag {} {}to be set",
    "happened": "{} {}to have happened",
    "entity_exists": "{} {}to be at the inn",
    "researched": "{} {}to be done",
    "quest_done": "{} {}to be done",
    "quest_active": "{} {}to be under way",
    "on_expedition": "the owner {1}to be on {0}",
}


@dataclass(frozen=True)
class Predicate:
    """A condition with no `all`, `any` or `not`. One that compares no number reads as 1 or 0."""

    condition: Condition
    wanted: bool = True

    @property
    def is_number(self) -> bool:
        return isinstance(self.condition.body, Comparison)

    @cached_property
    def subject(self) -> str:
        """The same for all that read the same number."""
        key, body = self.condition.key, self.condition.body
        if isinstance(body, str | tuple):
            return f"{key} {body}"
        if isinstance(body, schema.HasHeardTest):
            return " ".join(filter(None, (key, body.person, body.rumour, "damning" * body.damning)))
        named = (value for name, value in body if name not in Comparison.model_fields)
        return " ".join(map(str, (key, *named)))

    def passes(self, reading: int) -> bool:
        return (self.condition.body.holds(reading) if self.is_number else bool(reading)) == self.wanted

    def nearest(self, reading: int) -> int | None:
        """The nearest reading that would pass."""
        edges = [bound for _, bound in self.condition.body.tests()] if self.is_number else [0]
        candidates = [reading, *(edge + step for edge in edges for step in (0, 1, -1))]
        return min(filter(self.passes, candidates), key=lambda it: abs(it - reading), default=None)

    def words(self) -> str:
        """Completes "it needs ...". Unlike the player's words for it, these give IDs."""
        negation, body = "" if self.wanted else "not ", self.condition.body
        if self.is_number:
            bounds = " and ".join(_BOUNDS[name].format(f"{bound:,}") for name, bound in body.tests())
            return f"{self._name()} {bounds}" if self.wanted else f"{self._name()} not to be {bounds}"
        match self.condition:
            case schema.TimeInWindow(time_in_window=(start, end)):
                return f"the time {negation}to be from {clock_face(start)} to {clock_face(end)}"
            case schema.RouteIs():
                return f"the route with {code(body.person)} {negation}to be {code(body.lock)}"
            case schema.Remembers():
                return f"{code(body.person)} {negation}to remember {code(body.intent)}"
            case schema.HasHeard():
                rumour = code(body.rumour) if body.rumour else "a damning rumour" if body.damning else "a rumour"
                return f"{code(body.person)} {negation}to have heard {rumour}"
            case schema.PathExists():
                return f"{'a' if self.wanted else 'no'} way from {code(body.start)} to {code(body.to)}"
        return _STATES[self.condition.key].format(code(body), negation)

    def _name(self) -> str:
        key, body = self.condition.key, self.condition.body
        if isinstance(self.condition, schema.ValueIs):
            return key
        if isinstance(self.condition, schema.PersonIs):
            return f"the {key} of {code(body.person)}"
        if isinstance(self.condition, schema.CounterIs):
            return f"the counter {code(body.name)}"
        which = body.model_dump(mode="json", exclude_defaults=True, exclude=set(Comparison.model_fields))
        return f"{key} ({', '.join(f'{name}: {value}' for name, value in which.items())})" if which else key


@dataclass(frozen=True)
class PredicateGroup:
    """All, or `any`, of its parts."""

    any: bool
    parts: "tuple[Predicate | PredicateGroup, ...]"

    def leaves(self) -> Iterator[Predicate]:
        for part in self.parts:
            yield from part.leaves() if isinstance(part, PredicateGroup) else (part,)


def needs_of(conditions: Iterable[Condition], cast: Mapping[str, str]) -> PredicateGroup:
    """`cast` gives the character who plays a role, where that is known."""
    return PredicateGroup(False, tuple(_need(condition, True, cast) for condition in conditions))


def _need(condition: Condition, wanted: bool, cast: Mapping[str, str]) -> Predicate | PredicateGroup:
    match condition:
        case schema.Not(negated=inner):
            return _need(inner, not wanted, cast)
        case schema.AllOf(all=parts) | schema.AnyOf(any=parts):
            return PredicateGroup(
                isinstance(condition, schema.AnyOf) == wanted, tuple(_need(it, wanted, cast) for it in parts)
            )
        case schema.NotHasFlag(not_has_flag=flag):
            return Predicate(schema.HasFlag(has_flag=flag), not wanted)
        case schema.PersonIs() | schema.RouteIs() | schema.Remembers() | schema.HasHeard() if (
            condition.body.person in cast
        ):
            body = condition.body.model_copy(update={"person": cast[condition.body.person]})
            return Predicate(condition.model_copy(update={condition.attribute: body}), wanted)
    return Predicate(condition, wanted)


Extremes = dict[str, tuple[int, int]]
"""By subject, the lowest and highest readings."""


def widen(extremes: Extremes, others: Iterable[tuple[str, tuple[int, int]]]) -> None:
    for subject, (low, high) in others:
        lowest, highest = extremes.get(subject, (low, high))
        extremes[subject] = min(low, lowest), max(high, highest)


def never_met(needs: Predicate | PredicateGroup, extremes: Extremes) -> list[Predicate]:
    """Those that stand in the way whatever the readings between the extremes. What was never read does not."""
    if isinstance(needs, PredicateGroup):
        found = [never_met(part, extremes) for part in needs.parts]
        return [] if needs.any and not all(found) else [need for each in found for need in each]
    if needs.subject not in extremes:
        return []
    lowest, highest = extremes[needs.subject]
    ends = (needs.nearest(lowest), needs.nearest((lowest + highest) // 2), needs.nearest(highest))
    return [] if any(it is not None and lowest <= it <= highest for it in ends) else [needs]
