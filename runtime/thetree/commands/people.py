"""The owner's dealings with people, and with the law."""

from thetree.commands.handler import Handler, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal
from thetree.state.message import Message
from thetree.systems.law import responses
from thetree.systems.records import standing
from thetree.systems.social import duels, routes
from thetree.systems.story import law_answers, owner_actions, reasons, undertakings
from treeschema.commands import ConfirmRoute, DuelMove, QueuePersonalAction, ScheduleInspectionResponse
from treeschema.scalars import RouteLock


def _check_action(sim: Simulation, order: QueuePersonalAction) -> Refusal | None:
    action = sim.content.owner_actions.get(order.action)
    target = owner_actions.acquaintance(sim, order.target_id)
    if not action or not target or not owner_actions.suits(action, target):
        return not_found(sim, order.target_id if action else order.action)
    return owner_actions.refusal_of(sim, order.action, target)


def _act(sim: Simulation, order: QueuePersonalAction) -> None:
    target = owner_actions.acquaintance(sim, order.target_id)
    assert target
    owner_actions.perform(sim, order.action, target)


def _check_route(sim: Simulation, order: ConfirmRoute) -> Refusal | None:
    return (
        None if routes.lock_of(sim, order.target_id) is RouteLock.EXCLUSIVE_PENDING else not_found(sim, order.target_id)
    )


def _confirm_route(sim: Simulation, order: ConfirmRoute) -> None:
    target = owner_actions.acquaintance(sim, order.target_id)
    lock = RouteLock.EXCLUSIVE_LOCKED if order.accept else RouteLock.SOFT
    name = Message(target.name_key) if target else sim.phrase("story.someone")
    routes.set_lock(sim, order.target_id, name, lock, confirmed=True)


def _check_move(sim: Simulation, order: DuelMove) -> Refusal | None:
    duel = duels.under_way(sim)
    return None if duel and duel.round == order.round else not_found(sim, "")


def _move(sim: Simulation, order: DuelMove) -> None:
    duel = duels.under_way(sim)
    assert duel
    duels.fight_round(sim, duel, order.move)


def _check_response(sim: Simulation, order: ScheduleInspectionResponse) -> Refusal | None:
    response = sim.content.responses.get(order.response)
    if response is None:
        return not_found(sim, order.response)
    return (
        law_answers.untimely(sim, order.response)
        or reasons.refusal_unless(sim, response.conditions)
        or reasons.shortage(sim, **law_answers.price_of(sim, response))
    )


def _respond(sim: Simulation, order: ScheduleInspectionResponse) -> None:
    response = sim.content.responses[order.response]
    price, odds = law_answers.price_of(sim, response), law_answers.odds_of(sim, response)
    owner_actions.spend(sim, order.response, price.pop("action_points"), price.pop("gold"))
    for name, points in price.items():
        standing.add_value(sim, name, -points)
    if responses.attempt(sim, order.response, odds):
        undertakings.play_out(sim, order.response, response.actions, response.result)
    else:
        undertakings.play_out(sim, order.response, (), response.failure_result)


HANDLERS = (
    Handler(QueuePersonalAction, _check_action, _act, moves_gold=True, needs_the_owner=True),
    Handler(ConfirmRoute, _check_route, _confirm_route),
    Handler(DuelMove, _check_move, _move),
    Handler(ScheduleInspectionResponse, _check_response, _respond, moves_gold=True, needs_the_owner=True),
)
