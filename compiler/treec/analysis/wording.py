"""Milestones and times in a writer's words."""

from packc.diagnostics.wording import code, counted, joined
from treec.analysis.milestones import RankVar
from treeschema.kinds import kind_of
from treeschema.scalars import MINUTES_PER_DAY, clock_face
from treeschema.terms import Spans
from treeschema.variables import DueVar, PresentVar, QuestActiveVar, QuestDoneVar, RoomsVar, Variable

_LONGEST_LOOP_SHOWN = 12
_VERBS = {
    "annal": "be written",
    "character": "be known",
    "ending": "be reached",
    "facility": "be built",
    "guest": "come",
    "incident": "happen",
    "investment": "be made",
    "island": "be visited",
    "owner_action": "be done",
    "raid": "come",
    "recipe": "be made",
    "research": "be done",
    "response": "be tried",
    "role": "be hired",
    "supplier": "deliver",
}


def can_never(target: Variable) -> str:
    if isinstance(target, RankVar):
        return f"the tree can never reach rank {target.rank}"
    verb = "be done" if isinstance(target, QuestDoneVar) else _VERBS.get(kind_of(target.subject), "start")
    return f"{code(target.subject)} can never {verb}"


def name_of(milestone: Variable) -> str:
    if isinstance(milestone, QuestActiveVar | QuestDoneVar):
        return f"the {'end' if isinstance(milestone, QuestDoneVar) else 'start'} of {code(milestone.quest)}"
    if isinstance(milestone, RoomsVar) and milestone.facility:
        return code(milestone.facility)
    if isinstance(milestone, DueVar | PresentVar):
        return code(milestone.key)
    return milestone.describe(code, negated=True).partition(" not to ")[0]


def ring(names: list[str]) -> str:
    """Shows a loop, whose last name is its first. A long one is cut short."""
    return " → ".join([*names[: _LONGEST_LOOP_SHOWN - 1], "…", names[-1]] if names[_LONGEST_LOOP_SHOWN:] else names)


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times) or f"{times:,} times"


def day_of(minute: int) -> str:
    return f"day {minute // MINUTES_PER_DAY + 1:,}"


def moment(minute: int) -> str:
    return f"{clock_face(minute)} on {day_of(minute)}"


def duration(minutes: int) -> str:
    days, rest = divmod(minutes, MINUTES_PER_DAY)
    return counted(days, "day") if days and not rest else counted(minutes, "minute")


def hours_of(spans: Spans) -> str:
    """Says when in the day, as in "at 06:00" or "from 22:00 to 02:00"."""
    if spans[1:] and spans[0][0] == 0 and spans[-1][1] == MINUTES_PER_DAY - 1:
        spans = (*spans[1:-1], (spans[-1][0], spans[0][1]))
    words = [f"at {clock_face(a)}" if a == b else f"from {clock_face(a)} to {clock_face(b + 1)}" for a, b in spans]
    return joined([*words[:3], "later"] if words[4:] else words, "or")
