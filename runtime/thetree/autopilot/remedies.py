"""Answers yesterday's diagnosis, and takes precautions, by a strategy's remedies."""

from collections.abc import Iterator

from thetree.autopilot import morning_orders
from thetree.autopilot.remedial_work import RemedialWork
from thetree.autopilot.turn_context import TurnContext
from thetree.projections import problems
from thetree.projections.problems import Finding
from treeschema.kinds.strategy import Remedy


def apply(turn: TurnContext) -> bool:
    """Gives the remedies' orders, and says whether other building must wait for theirs."""
    if not turn.strategy.remedies:
        return False
    remedies = [*turn.holding(turn.strategy.remedies)]
    work, orders = RemedialWork(turn), morning_orders.MorningOrders(turn)
    is_building = False
    for finding, fitting in _cases(turn, remedies):
        # A problem gets one order and one piece of work: a dearer bed, say, and another bedroom.
        any(orders.give(it, finding) for it in fitting)
        is_building = is_building or any(work.pursue(it, finding) for it in fitting)
    return is_building


def _cases(turn: TurnContext, remedies: list[Remedy]) -> Iterator[tuple[Finding | None, list[Remedy]]]:
    yield from ((None, [it]) for it in remedies if not it.problems)
    for finding in turn.game.project(problems.diagnosis):
        yield finding, [it for it in remedies if _answers(it, finding)]


def _answers(remedy: Remedy, finding: Finding) -> bool:
    is_its_room = not remedy.at or finding.definition_id in remedy.at
    return finding.cause in remedy.problems and finding.gold >= remedy.min_gold and is_its_room
