"""Random streams."""

from collections import Counter
from dataclasses import replace

from tests.support import bundle_with, game_with, wait
from thetree.engine.randomness import Stream, draw, pick_weighted, random_bits
from thetree.game import Game
from thetree.timetable import TIMETABLE, Stage


def test_sys_rng_002_guests_luck_does_not_touch_the_authoritys():
    """SYS-RNG-002"""

    def authority_rolls(extra_guest_draws):
        rolls = []

        def roll(sim):
            for _ in range(extra_guest_draws):
                draw(sim, Stream.GUEST_SPAWN, "", 0, 99)
                draw(sim, Stream.GUEST_DECISION, "", 0, 99)
            rolls.append(draw(sim, Stream.AUTHORITY, "", 0, 99))

        timetable = replace(TIMETABLE, stages={**TIMETABLE.stages, Stage.AGGREGATES: (roll,)})
        return rolls, wait(Game.new(bundle_with(), timetable=timetable), 300).snapshot().people

    (rolls, people), (same_rolls, other_people) = authority_rolls(0), authority_rolls(3)
    assert rolls == same_rolls
    assert len(set(rolls)) > 50
    assert people != other_people


def test_the_generator_is_fixed_because_saves_depend_on_it():
    assert random_bits(1, "event", "unit-00000001", 1) == 0xE398804C0B5DDFB7


def test_weights_give_their_shares():
    sim = game_with()._sim
    picks = Counter(pick_weighted(sim, Stream.LOOT, "", {"a": 1, "never": 0, "b": 3}) for _ in range(4000))
    assert set(picks) == {"a", "b"}
    assert 900 < picks["a"] < 1100
