"""What a condition asks for, in the player's words: "needs reputation 25, has 18"."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import astuple

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.systems.social import rumours
from thetree.systems.story import conditions, readers, values
from thetree.systems.story.readers import NOBODY, Either, Roles, UncastError
from treeschema.arithmetic import FormulaVar
from treeschema.conditions import Condition
from treeschema.formulas import REMEMBERED
from treeschema.kinds.progress import Starter
from treeschema.scalars import clock_face
from treeschema.terms import PASSING, Junction, Predicate, Term, contains

_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "gte", "gte": "lt", "gt": "lte", "lte": "gt"}
_MOST_PARTS = 4
"""A reason is one line under a button, so a long list is cut to what can be read there."""


def why_not(sim: Simulation, wanted: Iterable[Condition], roles: Roles = NOBODY) -> Message | None:
    """Returns why these do not all hold, or None if they do."""
    failing = [describe(sim, it.term, roles) for it in wanted if not conditions.verdict(sim, it.term, roles)]
    return _join(sim, "reason.both", failing) if failing else None


def untold(sim: Simulation) -> Message:
    """The neutral line that stands for whatever the player cannot see."""
    return sim.phrase("reason.untold")


def refusal_unless(sim: Simulation, wanted: Iterable[Condition], roles: Roles = NOBODY) -> Refusal | None:
    reason = why_not(sim, wanted, roles)
    return Refusal(ResultCode.NOT_UNLOCKED, reason) if reason else None


def shortage(sim: Simulation, **costs: int) -> Refusal | None:
    """Returns the refusal for the first of these values that the inn has too little of."""
    for name, wanted in costs.items():
        held = sim.state.society.action_points if name == "action_points" else values.game_value(sim, name)
        if held < wanted:
            return Refusal(
                ResultCode.INSUFFICIENT_RESOURCE, _test(sim, values.value_name(sim, name), "gte", wanted, held)
            )
    return None


def describe(sim: Simulation, term: Term, roles: Roles = NOBODY) -> Message:
    """Words just the parts of a condition that fail, or all that it asks if it holds."""
    try:
        return _describe(sim, term, roles)
    except UncastError:
        return sim.phrase("reason.exists", name=sim.phrase("story.someone"))


def has_met(sim: Simulation, key: object, roles: Roles = NOBODY) -> bool:
    """Whether the player has come across that event, quest, character or rumour. Anything else is no secret."""
    content, key = sim.content, str(key)
    if key.startswith(REMEMBERED):
        return False
    if event := content.events.get(key):
        return event.foreground and key in sim.state.story.happened
    if quest := content.quests.get(key):
        on_offer = quest.started_by is Starter.PLAYER and conditions.all_hold(sim, quest.conditions)
        return on_offer or key in sim.state.progress.quests
    if character := content.characters.get(key):
        return any(it.id == key for it in roles.values()) or conditions.all_hold(sim, character.conditions)
    return key not in content.rumours or bool(rumours.hearers(sim, key))


def _describe(sim: Simulation, term: Term, roles: Roles) -> Message:
    if isinstance(term, Junction):
        holds = conditions.verdict(sim, term, roles)
        described = [_describe(sim, it, roles) for it in term.parts if holds or not conditions.verdict(sim, it, roles)]
        if term.any:
            described = [it for it in described if it != untold(sim)] or described
        return _join(sim, "reason.either" if term.any else "reason.both", described)
    if term.as_written:
        variable, test, formula, negated = term.as_written
        bound = FormulaVar(formula).worked_out(lambda it: readers.read(sim, it, roles))
        term = Predicate.of(variable, (test, bound), negated=negated)
    is_known = all(has_met(sim, subject, roles) for it in term.variable.inputs for subject in astuple(it))
    match readers.words_for(sim, term.variable, roles) if is_known else None:
        case Message() as name:
            return _comparison(sim, name, term, readers.read(sim, term.variable, roles))
        case Either(wanted, unwanted, arguments):
            hours = {end: clock_face(time) for end, (_, time) in zip(("start", "end"), term.bounds, strict=False)}
            return sim.phrase(unwanted if term.negated else wanted, **arguments | hours)
    return untold(sim)


def _comparison(sim: Simulation, name: Message, test: Predicate, actual: int) -> Message:
    bounds = [(_OPPOSITES[operator] if test.negated else operator, bound) for operator, bound in test.bounds]
    failing = [(operator, bound) for operator, bound in bounds if not contains(PASSING[operator](bound), actual)]
    parts = [_test(sim, name, operator, bound, actual) for operator, bound in failing or bounds]
    return _join(sim, "reason.either" if test.negated else "reason.both", parts)


def _test(sim: Simulation, name: str | Message, operator: str, bound: int, actual: int) -> Message:
    return sim.phrase(f"reason.{operator}", name=name, bound=bound, actual=actual)


def _join(sim: Simulation, joiner: str, parts: list[Message]) -> Message:
    if not parts:
        return sim.phrase("reason.never")
    told = [it for it in parts if it != untold(sim)]
    shown = [*told, untold(sim)] if len(told) < len(parts) else told
    return reduce(lambda first, second: sim.phrase(joiner, first=first, second=second), shown[:_MOST_PARTS])
