"""The `random` autopilot on an island."""

from collections.abc import Iterator

from thetree.autopilot.dice import Dice
from thetree.game import Game
from treeschema import commands
from treeschema.commands import Payload

_MOVES_TO_AN_EXPEDITION = 10
_ARM = 64
_TRIES = 8


def set_out(game: Game, dice: Dice) -> Iterator[Payload]:
    if islands := [*game.bundle.registry.islands]:
        yield commands.StartExpedition(island=dice.pick(islands))


def explore(game: Game, dice: Dice) -> Iterator[Payload]:
    if not dice.between(0, _MOVES_TO_AN_EXPEDITION):
        yield commands.EndExpedition(abandon=True)
    crafts = [*game.bundle.registry.crafts]
    for _ in range(_TRIES):
        x, y, slot = dice.between(-_ARM, _ARM), dice.between(-_ARM, _ARM), dice.between(0, 3)
        orders = [
            *[commands.Steer(x=dice.between(-1, 1), y=dice.between(-1, 1)), commands.Wield(x=x, y=y)] * 2,
            commands.Steer(),
            commands.PlaceTile(x=x, y=y),
            commands.Interact(),
            commands.SelectSlot(slot=slot),
            commands.MoveStack(slot=slot, to=dice.between(0, 3)),
        ]
        yield dice.pick([*orders, *([commands.CraftGear(craft=dice.pick(crafts))] * 4 if crafts else ())])
