"""The questions that the game waits on: events, duels and routes."""

from thetree.autopilot.dice import Dice
from thetree.autopilot.turn_context import SOURCE
from thetree.game import Game
from thetree.projections import observations
from thetree.projections.story import DialogView
from treeschema.commands import ChooseEventOption, ConfirmRoute, DuelMove, Move
from treeschema.kinds.strategy import Strategy


def take_first(game: Game) -> None:
    if dialog := game.dialog():
        _choose(game, dialog, available(dialog)[:1])


def answer_by(game: Game, strategy: Strategy) -> None:
    if dialog := game.dialog():
        _choose(game, dialog, by_worth(game, dialog, strategy))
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
    return [Dice(game, "choice").pick(choices)] if (choices := available(dialog)) else []


def answer_by_chance(game: Game) -> None:
    dice = Dice(game, "dealings")
    if dialog := game.dialog():
        _choose(game, dialog, by_chance(game, dialog))
    if bout := game.project(observations.bout):
        game.submit(DuelMove(round=bout.round, move=dice.pick(list(Move))), source=SOURCE)
    for person in game.project(observations.pending_routes):
        game.submit(ConfirmRoute(target_id=person, accept=bool(dice.between(0, 1))), source=SOURCE)


def available(dialog: DialogView) -> list[str]:
    return [choice.name for choice in dialog.choices if choice.unavailable_because is None]


def _choose(game: Game, dialog: DialogView, best_first: list[str]) -> None:
    if best_first:
        game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice=best_first[0]), source=SOURCE)
