"""Tuning the interpreter changes no game, and lasts only as long as play."""

import gc

from pydantic import BaseModel

from packschema.model import Model
from tests.support import play
from thetree.autopilot import Autopilot
from thetree.cli.tuning import FOR_FRAMES, for_play
from thetree.game import Game


class Secretive(BaseModel):
    _secret: int = 7


def heirs_of(model):
    return [it for heir in model.__subclasses__() for it in (heir, *heirs_of(heir))]


def test_a_game_goes_the_same_way_and_everything_is_put_back(core):
    thresholds = gc.get_threshold()
    with for_play(), for_play(FOR_FRAMES):
        tuned = play(Game.new(core), 300, Autopilot.CAREFUL).digest()
    assert tuned == play(Game.new(core), 300, Autopilot.CAREFUL).digest()
    assert (gc.get_threshold(), Secretive()._secret) == (thresholds, 7)


def test_no_definition_has_a_private_attribute_which_play_could_not_read(core):
    models = heirs_of(Model)
    assert {type(it) for it in core.registry.definitions.values()} <= {*models}
    assert [it for it in models if it.__private_attributes__] == []
