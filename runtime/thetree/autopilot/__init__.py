"""Plays a game through commands and projections, as a person does. Its move depends on the game's state alone."""

from enum import StrEnum

from packschema.commands import ChooseEventOption
from thetree.autopilot.dice import Dice
from thetree.autopilot.meddling import meddle
from thetree.game import Game

_MINUTES_BETWEEN_MOVES = 30


class Autopilot(StrEnum):
    NONE = "none"
    CAREFUL = "careful"
    GREEDY = "greedy"
    RANDOM = "random"


def play_minute(game: Game, autopilot: Autopilot) -> None:
    _answer_dialog(game, autopilot)
    if autopilot is Autopilot.RANDOM and game.minute % _MINUTES_BETWEEN_MOVES == 0:
        meddle(game)
    game.step()


def _answer_dialog(game: Game, autopilot: Autopilot) -> None:
    dialog = game.dialog()
    choices = [choice for choice in dialog.choices if choice.unavailable_because is None] if dialog else []
    if not dialog or not choices:
        return
    if autopilot is Autopilot.GREEDY:
        choice = min(choices, key=lambda choice: choice.cost_gold)
    elif autopilot is Autopilot.RANDOM:
        choice = Dice(game, "choice").pick(choices)
    else:
        choice = choices[0]
    game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice=choice.name), source="autopilot")
