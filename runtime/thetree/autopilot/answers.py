"""The questions that the game waits on: events, duels and routes."""

from collections.abc import Callable

from thetree.autopilot.dice import Dice
from thetree.autopilot.turn_context import SOURCE
from thetree.game import Game
from thetree.projections import observations
from thetree.projections.story import DialogView
from treeschema.commands import ChooseEventOption, ConfirmRoute, DuelMove, Move
from treeschema.kinds.strategy import Strategy

_MOST_ANSWERS_IN_A_MINUTE = 200


def take_first(game: Game) -> None:
    converse(game, available)


def answer_by(game: Game, strategy: Strategy) -> None:
    converse(game, lambda dialog: by_worth(game, dialog, strategy))
    if bout := game.project(observations.bout):
        move = Move.SURRENDER if bout.owner_health < strategy.yields_below else Move.STRIKE
        game.submit(DuelMove(round=bout.round, move=move), source=SOURCE)
    for person in game.project(observations.pending_routes):
        game.submit(ConfirmRoute(target_id=person, accept=strategy.accepts_routes), source=SOURCE)


def by_worth(game: Game, dialog: DialogView, strategy: Strategy) -> list[str]:
    stakes = game.project(observations.stakes)

    def worth(choice: str) -> int:
        return sum(weight * stakes[choice][name] for name, weight in strategy.leanings)

    return sorted(available(dialog), key=worth, reverse=True)


def by_chance(game: Game, dialog: DialogView) -> list[str]:
    return (
        [Dice(game, f"choice {len(dialog.earlier) or ''}".strip()).pick(choices)]
        if (choices := available(dialog))
        else []
    )


def answer_by_chance(game: Game) -> None:
    dice = Dice(game, "dealings")
    converse(game, lambda dialog: by_chance(game, dialog))
    if bout := game.project(observations.bout):
        game.submit(DuelMove(round=bout.round, move=dice.pick(list(Move))), source=SOURCE)
    for person in game.project(observations.pending_routes):
        game.submit(ConfirmRoute(target_id=person, accept=bool(dice.between(0, 1))), source=SOURCE)


def available(dialog: DialogView) -> list[str]:
    """Returns the open choices that have been taken least in this conversation, so that no hub is circled for ever."""
    takeable = [choice for choice in dialog.choices if choice.unavailable_because is None]
    fewest = min((choice.times_taken for choice in takeable), default=0)
    return [choice.name for choice in takeable if choice.times_taken == fewest]


def converse(game: Game, best_first: Callable[[DialogView], list[str]]) -> None:
    """Answers the open event to its end, since no time passes in a conversation."""
    first = dialog = game.dialog()
    for _ in range(_MOST_ANSWERS_IN_A_MINUTE):
        if not (first and dialog and dialog.conversation_id == first.conversation_id and (names := best_first(dialog))):
            return
        game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice=names[0]), source=SOURCE)
        answered, dialog = dialog, game.dialog()
        if dialog and dialog.instance_id == answered.instance_id:
            return
