"""Plays a made-up pack."""

import random

from tests.fuzz.ordeal import act, draw, play_beside_a_reload, play_checked, provoke, set_out
from tests.fuzz.valid_packs import valid_pack
from tests.runtime.test_random_play import look_at_everything
from thetree.autopilot import Autopilot
from thetree.harness import HarnessGame
from thetree.projections import probes
from treeschema.bundle import decode_bundle, encode_bundle
from treeschema.setup import Setup


def try_a_pack(folder, seed, minutes, *, drawn=False):
    """Returns its entries."""
    bundle, entries = valid_pack(folder, seed)
    try_a_bundle(decode_bundle(encode_bundle(bundle)), seed, minutes, entries, drawn=drawn)
    return entries


def try_a_bundle(bundle, seed, minutes, suspects=(), *, drawn=False):
    dice, content = random.Random(seed), bundle.registry
    setup = Setup(dice.choice(["", *content.difficulties]), dice.choice(["", *content.scenarios]))
    game = HarnessGame.new(bundle, seed, setup=setup)
    play_checked(game, minutes // 4, (Autopilot.CAREFUL, Autopilot.GREEDY)[seed % 2])
    if seed % 2 and set_out(game, dice):
        play_checked(game, 10)
    provoke(game, dice)
    _force(game, suspects)
    look_at_everything(game)
    if drawn:
        draw(game, dice)
    play_checked(game, minutes // 4)
    if drawn:
        # By now the events that were called for have come.
        draw(game, dice, panels=0)
    play_beside_a_reload(game, minutes // 4)
    play_checked(game, minutes // 4)
    look_at_everything(game)
    play_beside_a_reload(game, 5)


def _force(game, suspects):
    """Most triggers would not come about in a short game, so each event is also called for, or done outright."""
    for key, event in game.bundle.registry.events.items():
        if key in suspects:
            act(game, {"schedule_event": {"event": key, "after_minutes": 1}})
        if key in suspects and not event.participants:
            for condition in event.conditions:
                game.project(probes.holds, condition.term)
            for actions in (event.automatic_actions, *(actions for _, actions in event.program.action_lists())):
                game.apply(actions, key)
