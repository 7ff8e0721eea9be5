from copy import copy

import pytest

from tests.runtime.society.village import CROWD, Village
from tests.runtime.trade.small_inn import CAFE, MEMBER
from thetree.engine.grid import node_at
from thetree.state.crowd import Strain
from thetree.state.guests import GuestState
from thetree.state.movement import Body, LiftPriority
from thetree.systems.inn.guests import stay
from thetree.systems.place import movement

UPSTAIRS = {
    "fixtures": {"steps": {"fixture": "fixture.t.steps", "x": 0, "y": 0, "to_y": 2}},
    "boughs": {"one": {"x": -2, "to_x": 2, "y": 1}},
}
NARROW = {"cell_capacity": 3, "stairs_cost": 200, "slowest_percent": 100}


def village(keep_side="right", **changes):
    changes |= {"balance.construction": {"walking": NARROW}, CROWD: {"rules": {"keep_side": keep_side}}}
    return Village({-1: CAFE}, changes, layout=UPSTAIRS)


def minutes_on_the_stairs(inn, *climbers):
    """Each is a floor to start from, one to reach, and a priority."""
    bodies, arrivals = [], {}
    for number, (start, end, priority) in enumerate(climbers):
        bodies.append(Body(f"x{number}", node_at((0, start)), False, priority))
        movement.spawn(inn.sim, bodies[-1])
        assert movement.go(inn.sim, bodies[-1], (node_at((0, end)),))
    for minute in range(1, 20):
        inn.game.step()
        arrivals = {it.id: minute for it in bodies if not it.route} | arrivals
    return [arrivals[it.id] for it in bodies]


def test_the_higher_score_takes_the_stairs_and_the_loser_is_only_slowed():
    up = [(0, 1, LiftPriority.ORDINARY), (0, 1, LiftPriority.OWNER), (0, 1, LiftPriority.VIP)]
    assert minutes_on_the_stairs(village(), *up) == [4, 2, 3]


@pytest.mark.parametrize(("keep_side", "minutes"), [("right", [2, 2]), ("none", [2, 3])])
def test_keeping_to_one_side_gives_each_direction_its_own_lane(keep_side, minutes):
    both_ways = [(0, 1, LiftPriority.ORDINARY), (1, 0, LiftPriority.ORDINARY)]
    assert minutes_on_the_stairs(village(keep_side), *both_ways) == minutes


def test_a_vip_is_first_through_a_door():
    inn = village(**{MEMBER: {"vip": True}})
    common, vip = inn.admit(), inn.admit(MEMBER)
    inn.until_in(vip, GuestState.RECEIVING_SERVICE)
    inn.until_in(common, GuestState.QUEUING)


def test_a_burst_is_a_jostle_that_the_guest_remembers_and_talks_about():
    inn = village(**{MEMBER: {"vip": True}, CAFE: {"capacity": 2}})
    common, vip = inn.admit(), inn.admit(MEMBER)
    inn.until(lambda: inn.state.movement.bodies[common.id].route)
    inn.state.movement.strains[common.id] = Strain(burst_left=3)
    inn.until(lambda: vip.satisfaction_samples)
    assert (vip.jostles, common.jostles, "rumour.t.crush" in inn.heard(vip)) == (1, 0, True)
    assert stay.satisfaction(inn.sim, common) - stay.satisfaction(inn.sim, vip) == 3
    assert common.id not in inn.state.movement.strains


def test_being_held_up_again_and_again_ends_in_a_burst():
    inn, meek = village(), Body("meek", node_at((0, 0)), False)
    movement.spawn(inn.sim, meek)
    movement.go(inn.sim, meek, (node_at((0, 2)),))
    pushed = []
    for minute in range(6):
        lord = Body(f"x{minute}", meek.node, False, LiftPriority.OWNER)
        movement.spawn(inn.sim, lord)
        movement.go(inn.sim, lord, meek.goals)
        pushed += movement.walk(inn.sim)
        movement.despawn(inn.sim, lord.id)
    assert pushed == [("meek", "x4")]


def strains_of_one_alone(strain, *, walking):
    inn, body = village(), Body("alone", node_at((-9, 0)), False)
    movement.spawn(inn.sim, body)
    if walking:
        movement.go(inn.sim, body, (node_at((9, 0)),))
    inn.state.movement.strains[body.id] = strain
    for _ in range(4):
        inn.game.step()
        yield copy(inn.state.movement.strains.get(body.id))


def test_a_burst_with_nobody_to_push_ends_after_its_ticks():
    seen = strains_of_one_alone(Strain(burst_left=3), walking=True)
    assert [it and it.burst_left for it in seen] == [2, 1, None, None]


def test_walking_on_ends_deference_and_then_sheds_pressure():
    seen = strains_of_one_alone(Strain(pressure=3, yields_to="gone", yield_left=2), walking=True)
    assert [*seen] == [Strain(pressure=3), Strain(pressure=2), Strain(pressure=1), None]


@pytest.mark.parametrize("strain", [Strain(pressure=9), Strain(burst_left=3), Strain(yields_to="gone", yield_left=1)])
def test_someone_who_has_stopped_is_at_ease(strain):
    assert [*strains_of_one_alone(strain, walking=False)] == [None] * 4
