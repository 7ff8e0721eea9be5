"""Whatever validates must play: numbers at the ends of their ranges, under an autopilot that meddles."""

import random

import pytest
from pydantic import ValidationError

from tests.runtime.trade.small_inn import BATH, BED, CAFE, CLINIC, DEN, DINER, ECONOMY, GUESTS, MEMBER, Inn, tuned
from tests.support import play
from thetree.autopilot import Autopilot
from thetree.engine.arithmetic import scale
from thetree.state.standing import Modifier
from thetree.systems.records import standing
from treeschema.actions import MOST_MODIFIERS, ModifierTarget

ROOMS = {3: CAFE, 5: BATH, -3: BED, -5: DEN, 8: CLINIC}
BUSY = {DINER: {"arrivals_per_day": 90, "group_size_weights": [1, 1, 1, 1]}, MEMBER: {"arrivals_per_day": 90}}
ENDS = (-10_000, -100, 0, 1, 100, 1000, 10_000, 5_256_000, 1_000_000_000)
# These only make a run long.
LEFT_ALONE = ("population_cap", "footprint")


def numbers_in(fields, path=()):
    for name, value in fields.items():
        if isinstance(value, int) and name not in LEFT_ALONE:
            yield (*path, name), value
        elif isinstance(value, dict) and name not in LEFT_ALONE:
            yield from numbers_in(value, (*path, name))


def with_extremes(bundle, dice, count):
    definitions = bundle.registry.definitions
    keys = (*ROOMS.values(), DINER, MEMBER, GUESTS, ECONOMY)
    numbers = [(key, *it) for key in keys for it in numbers_in(definitions[key].model_dump())]
    for key, path, value in dice.sample(numbers, count):
        for end in [not value] if isinstance(value, bool) else sorted(ENDS, reverse=dice.random() < 0.5):
            change = end
            for name in reversed(path):
                change = {name: change}
            try:
                bundle = tuned(bundle, {key: change})
            except ValidationError:
                continue
            break
    return bundle


def play_with_extremes(seed):
    dice = random.Random(seed)
    game = Inn(ROOMS, {**BUSY, GUESTS: {"population_cap": 20}}, waiters=1, seed=seed).game
    for minutes in (60, 240, 1200):
        play(game, minutes, Autopilot.RANDOM if seed % 2 else Autopilot.NONE)
        assert game.violations() == []
        game.swap_bundle(with_extremes(game.bundle, dice, 25))
    fork = game.fork()
    assert play(game, 120).digest() == play(fork, 120).digest()
    assert game.violations() == []


@pytest.mark.parametrize("seed", range(4))
def test_extreme_values_play_and_can_be_reloaded_in_mid_service(seed):
    play_with_extremes(seed)


def modified(inn, target, percents, minutes=600):
    for percent in percents:
        standing.add_modifier(inn.sim, Modifier(target, percent, None, inn.sim.now + minutes))
    return scale(100, standing.modifier_percents(inn.sim, target, ()))


@pytest.mark.parametrize("target", ModifierTarget)
@pytest.mark.parametrize(
    ("percents", "combined"), [([300, 300], 900), ([1000] * 40, 1000), ([1000, 1000, 1], 100), ([1000, 1000, 0], 0)]
)
def test_modifiers_multiply_as_far_as_their_limit(target, percents, combined):
    assert modified(Inn({3: CAFE}), target, percents) == combined


def test_a_flood_of_modifiers_drops_those_on_its_own_target_that_end_first():
    inn = Inn({3: CAFE})
    modified(inn, ModifierTarget.DEMAND, [80], minutes=1)
    modified(inn, ModifierTarget.PRICES, [150], minutes=9000)
    assert modified(inn, ModifierTarget.PRICES, [100] * 500) == 150
    assert modified(inn, ModifierTarget.DEMAND, []) == 80
    assert len(inn.state.standing.modifiers) == MOST_MODIFIERS + 1
