"""Plays a game through commands and projections, as a person does. Its move depends on the game's state alone."""

from enum import StrEnum

from thetree.autopilot import answers, management
from thetree.autopilot.turn_context import TurnContext
from thetree.game import Game
from thetree.projections.transcript import OpenMenu
from treeschema.kinds.strategy import Strategy, Temperament

MINUTES_BETWEEN_MOVES = 30


class Autopilot(StrEnum):
    NONE = "none"
    IDLE = "idle"
    CAREFUL = "careful"
    GREEDY = "greedy"
    RANDOM = "random"


def named(game: Game, name: str) -> Autopilot | Strategy | None:
    """Finds an autopilot, or else a strategy by its ID, with or without `strategy.` in front."""
    name, strategies = name.lower(), game.bundle.registry.strategies
    if name in tuple(Autopilot):
        return Autopilot(name)
    return strategies.get(name) or strategies.get(f"strategy.{name}")


def player_for(game: Game, autopilot: Autopilot | Strategy) -> Autopilot | Strategy:
    """Gives the strategy that an autopilot follows, if it follows one, which spares finding it in every minute."""
    return (
        strategy_for(game, Temperament(autopilot)) if autopilot in (Autopilot.CAREFUL, Autopilot.GREEDY) else autopilot
    )


def play_minute(game: Game, autopilot: Autopilot | Strategy) -> None:
    if isinstance(autopilot, Strategy):
        follow(game, autopilot)
    elif autopilot is Autopilot.NONE:
        answers.take_first(game)
    elif autopilot is Autopilot.IDLE:
        answers.take_first(game)
        if game.minute % MINUTES_BETWEEN_MOVES == 0:
            management.advance_rank(game)
    elif autopilot is Autopilot.RANDOM:
        answers.answer_by_chance(game)
        if game.minute % MINUTES_BETWEEN_MOVES == 0:
            # Imported here since it reads nearly every projection, which no other player waits for.
            from thetree.autopilot.random_policy import give_random_order

            give_random_order(game)
    else:
        follow(game, strategy_for(game, Temperament(autopilot)))
    game.step()


def preferred_choice(game: Game, autopilot: Autopilot, menu: OpenMenu) -> str:
    """Gives the choice that `play_minute` would take. At least one must be available."""
    if autopilot in (Autopilot.NONE, Autopilot.IDLE):
        return answers.available(menu)[0]
    if autopilot is Autopilot.RANDOM:
        return answers.by_chance(game, menu)[0]
    return answers.by_worth(game, menu, strategy_for(game, Temperament(autopilot)))[0]


def follow(game: Game, strategy: Strategy) -> None:
    """Makes this minute's moves, and leaves the clock alone."""
    answers.answer_by(game, strategy)
    if game.minute % MINUTES_BETWEEN_MOVES == 0:
        management.make_round(TurnContext(game, strategy))


def strategy_for(game: Game, temperament: Temperament) -> Strategy:
    """Gives the packs' strategy, or else one that only answers questions, takes quests and advances rank."""
    own = [it for it in game.bundle.registry.strategies.values() if it.autopilot is temperament]
    return max(own, key=lambda it: it.priority) if own else Strategy(autopilot=temperament)
