"""The questions that the game waits on: events, duels and routes."""

from collections.abc import Callable

from thetree.autopilot.dice import Dice
from thetree.autopilot.turn_context import SOURCE
from thetree.game import Game
from thetree.projections import observations, probes
from thetree.projections.transcript import OpenMenu, open_menu
from treeschema.commands import ChooseEventOption, ConfirmRoute, DuelMove, Move
from treeschema.kinds.strategy import Strategy

MOST_REPEATS = 200
"""How often one choice is taken in one conversation, before its hub is held to have no way out."""
_PATIENCE_MINUTES = 60


def take_first(game: Game) -> None:
    converse(game, available)


def answer_by(game: Game, strategy: Strategy) -> None:
    if not game.project(observations.awaits_an_answer):
        return
    converse(game, lambda menu: by_worth(game, menu, strategy))
    if bout := game.project(observations.bout):
        move = Move.SURRENDER if bout.owner_health < strategy.yields_below else Move.STRIKE
        game.submit(DuelMove(round=bout.round, move=move), source=SOURCE)
    for person in game.project(observations.pending_routes):
        game.submit(ConfirmRoute(target_id=person, accept=strategy.accepts_routes), source=SOURCE)


def by_worth(game: Game, menu: OpenMenu, strategy: Strategy) -> list[str]:
    stakes = game.project(observations.stakes)

    def worth(choice: str) -> int:
        return sum(weight * stakes[choice][name] for name, weight in strategy.leanings)

    return sorted(available(menu), key=worth, reverse=True)


def by_chance(game: Game, menu: OpenMenu) -> list[str]:
    dice, names = Dice(game, f"choice {sum(menu.taken.values()) or ''}".strip()), available(menu)
    return [dice.pick(names)] if names else []


def answer_by_chance(game: Game) -> None:
    dice = Dice(game, "dealings")
    converse(game, lambda menu: by_chance(game, menu))
    if bout := game.project(observations.bout):
        game.submit(DuelMove(round=bout.round, move=dice.pick(list(Move))), source=SOURCE)
    for person in game.project(observations.pending_routes):
        game.submit(ConfirmRoute(target_id=person, accept=bool(dice.between(0, 1))), source=SOURCE)


def available(menu: OpenMenu) -> list[str]:
    """Returns the open choices that have been taken least in this conversation, so that every way out is tried."""
    fewest = min((it.times_taken for it in menu.offers), default=0)
    return [it.name for it in menu.offers if it.times_taken == fewest < MOST_REPEATS]


def converse(game: Game, best_first: Callable[[OpenMenu], list[str]]) -> None:
    """Answers the open event to its end, since no time passes in it. It walks away from one with no way out."""
    first = menu = game.project(open_menu)
    while first and menu and menu.conversation_id == first.conversation_id and available(menu):
        game.submit(ChooseEventOption(instance_id=menu.instance_id, choice=best_first(menu)[0]), source=SOURCE)
        answered, menu = menu, game.project(open_menu)
        if menu and menu.instance_id == answered.instance_id:
            return
    if menu and menu.offers and not available(menu):
        _walk_away(game, menu)


def _walk_away(game: Game, menu: OpenMenu) -> None:
    """Takes the game's own way out, but first gives the hub's a while in which to open."""
    has_waited = game.minute >= (game.project(probes.last_start, menu.event_id) or 0) + _PATIENCE_MINUTES
    if has_waited and (dialog := game.dialog()) and dialog.way_out:
        game.submit(ChooseEventOption(instance_id=menu.instance_id, choice=dialog.way_out.name), source=SOURCE)
