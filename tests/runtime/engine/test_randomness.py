"""Random streams."""

from collections import Counter
from dataclasses import replace

from tests.runtime.law_and_progress.town import LAW, Town
from tests.runtime.trade.small_inn import DINER
from tests.support import game_with
from thetree.engine.randomness import Stream, draw, pick_weighted, random_bits
from thetree.timetable import TIMETABLE, Stage


def test_sys_rng_002_guests_luck_does_not_touch_the_authoritys():
    """SYS-RNG-002"""

    def history(extra_guest_draws):
        inspections, stays = {}, set()

        def watch(sim):
            for _ in range(extra_guest_draws):
                draw(sim, Stream.GUEST_SPAWN, "", 0, 99)
                draw(sim, Stream.GUEST_DECISION, "", 0, 99)
            stays.update((guest.id, guest.planned_exit_at) for guest in sim.state.guests.values())
            if inspection := sim.state.authority.inspection:
                inspections.setdefault(inspection.id, (sim.now, inspection.until))

        # The odds owe nothing to how the guests liked their stay.
        odds = {"base": 60, "reputation_percent": 0, "first_day": 1, "days_between": 1}
        timetable = replace(TIMETABLE, stages={**TIMETABLE.stages, Stage.AGGREGATES: (watch,)})
        town = Town(changes={LAW: {"odds": odds}, DINER: {"arrivals_per_day": 6}}, timetable=timetable)
        town.wait_for(6, 6)
        return inspections, town.law.resolutions, stays

    (inspections, verdicts, stays), (*same, other_stays) = history(0), history(1)
    assert [inspections, verdicts] == same
    assert 1 < len(verdicts) <= len(inspections) < 6
    assert stays != other_stays


def test_the_generator_is_fixed_because_saves_depend_on_it():
    assert random_bits(1, "event", "unit-00000001", 1) == 0xE398804C0B5DDFB7


def test_weights_give_their_shares():
    sim = game_with()._sim
    picks = Counter(pick_weighted(sim, Stream.LOOT, "", {"a": 1, "never": 0, "b": 3}) for _ in range(4000))
    assert set(picks) == {"a", "b"}
    assert 900 < picks["a"] < 1100
