"""Pace, crowds, lifts, and the freeing of those who are stuck."""

import pytest

from tests.runtime.place.site import Site, back, front
from thetree.state.movement import CabinState, LiftPriority, LiftRequest
from thetree.systems.place import lifts, movement, paths


def with_a_lift(site, top=4):
    site.lay("lift", 1, to_y=top)
    return next(iter(site.sim.state.movement.lifts.values()))


def arrival_order(site, bodies):
    arrived = {}
    for minute in range(200):
        site.walk()
        arrived = {it.id: minute for it in bodies if not it.route} | arrived
    return sorted(arrived, key=arrived.get)


@pytest.mark.parametrize(
    ("start", "goal", "traits", "minutes"),
    [
        (front(0), front(8), {}, 8),
        (front(0), front(8), {"speed_percent": 50}, 16),
        (back(0), back(8), {"staff": True}, 4),
        (front(0), front(0, 2), {}, 3),
        (front(0), front(0, 2), {"laden": True}, 6),
    ],
)
def test_pace(site, start, goal, traits, minutes):
    site.lay("back", 0, to_x=8)
    body = site.walker("a", start, goal, **traits)
    assert site.minutes_until(lambda: body.node == goal) == minutes
    assert movement.take_stopped(site.sim, {"a"}) == ["a"]


def test_a_crowd_slows_people_to_a_quarter_at_most(site):
    walking = site.sim.content.construction_balance.walking
    assert [paths.speed_percent(walking, density, 3) for density in (0, 3, 4, 6, 200)] == [100, 100, 75, 50, 25]


def test_two_hundred_pass_through_one_cell(site):
    """SYS-PATH-006. The crowd alone takes 21 minutes, and giving way on the last step takes the rest."""
    bodies = [site.walker(f"w{n:03}", front(3 - n % 2 * 6), front(n % 2 * 6 - 3)) for n in range(200)]
    assert site.minutes_until(lambda: all(movement.has_arrived(it, it.goals) for it in bodies)) == 24
    assert not site.logged("NUDGED") + site.logged("EMERGENCY_TELEPORT")


def test_a_closed_way_is_gone_round_but_not_more_often_than_every_15_minutes(site):
    site.lay("stairs", 6, to_y=1)
    body = site.walker("a", front(1), front(6))
    site.take_up("corridor", 3)
    site.walk(2)
    assert front(3, 1) in body.route
    site.take_up("corridor", 1, 1)
    site.lay("corridor", 3)
    site.walk(14)
    assert body.node == front(0, 1)
    site.minutes_until(lambda: body.node == front(6), 12)


def test_someone_with_no_way_left_stops_and_is_reported(site):
    body = site.walker("a", front(1), front(6))
    site.take_up("corridor", 3)
    site.walk(3)
    assert (body.node, movement.take_stopped(site.sim, {"a"})) == (front(2), ["a"])
    revision = site.sim.state.world.graph_revision
    assert site.logged("NO_PATH")[0].context == {"cell": "(2, 0)", "goal": "(6, 0)", "graph_revision": revision}


@pytest.mark.parametrize("speed_percent", [0, 1])
def test_someone_who_gets_nowhere_is_rerouted_twice_and_then_nudged(site, speed_percent):
    body = site.walker("a", front(1), front(6), speed_percent=speed_percent)
    assert site.minutes_until(lambda: body.node != front(1)) == 30
    assert (body.node, site.logged("NUDGED")[0].severity) == (front(2), "warning")


def test_someone_whose_way_is_taken_from_under_them_steps_to_the_side_that_leads_out(site):
    site.lay("corridor", -11, to_x=-14)
    body = site.walker("a", front(-12))
    site.take_up("corridor", -12)
    assert (body.node, len(site.logged("NUDGED"))) == (front(-11), 1)


def test_the_last_resort_is_a_logged_teleport(site):
    site.take_up("corridor", 8)
    body = site.walker("a", front(10))
    movement.bring_out(site.sim, body)
    assert (body.node, site.logged("EMERGENCY_TELEPORT")[0].severity) == (front(-10), "critical")


def test_a_ride_takes_its_doors_boarding_and_floors(site):
    lift = with_a_lift(site)
    body, states = site.walker("a", front(1), front(1, 4)), []
    while body.route:
        site.walk()
        states.append(lift.state)
    assert states == [CabinState.DOOR_OPEN] * 3 + [CabinState.MOVING_UP] * 4 + [CabinState.DOOR_OPEN]
    site.walk(3)
    assert (body.node, lift.state) == (front(1, 4), CabinState.IDLE)


def test_a_cabin_keeps_its_direction(site):
    with_a_lift(site, top=8)
    first = site.walker("a", front(1), front(1, 8))
    site.walk()
    down, up = site.walker("b", front(1, 5), front(1, 3)), site.walker("c", front(1, 6), front(1, 7))
    assert arrival_order(site, [first, down, up]) == ["c", "a", "b"]


@pytest.mark.parametrize("names", ["abcde", "edcba", "cadeb"])
def test_those_who_call_together_board_by_priority_and_then_id(names):
    """SYS-PATH-004"""
    site, ranks = Site(), {"e": LiftPriority.RESCUE, "d": LiftPriority.VIP}
    lift = with_a_lift(site)
    bodies = [site.walker(it, front(1), front(1, 4), priority=ranks.get(it, LiftPriority.ORDINARY)) for it in names]
    site.walk()
    assert [rider.unit_id for rider in lift.riders] == ["e", "d"]
    order = arrival_order(site, bodies)
    assert (sorted(order[2:4]), order[4]) == (["a", "b"], "c")


def test_an_hours_wait_goes_before_vips_but_not_before_the_owner(site):
    waits = {LiftPriority.VIP: 5, LiftPriority.OWNER: 0}

    def order(minutes):
        calls = [
            LiftRequest(it.name, 0, 1, it, site.sim.now - waits.get(it, minutes))
            for it in (LiftPriority.ORDINARY, *waits)
        ]
        return [it.unit_id for it in sorted(calls, key=lambda it: lifts.boarding_order(site.sim, it))]

    assert (order(59), order(60)) == (["OWNER", "VIP", "ORDINARY"], ["OWNER", "ORDINARY", "VIP"])


def test_those_in_the_cabin_do_not_crowd_the_landing(site):
    lift = with_a_lift(site)
    for number in range(9):
        site.walker(f"w{number}", front(1), front(1, 4))
    site.walk(2)
    assert (len(lift.riders), site.sim.state.movement.crowds) == (2, [(front(1), 7)])


def test_when_a_lift_stops_people_take_the_stairs(site):
    """SYS-PATH-003"""
    lift = with_a_lift(site)
    bodies = [site.walker(name, front(1), front(1, 4)) for name in "abc"]
    site.walk(5)
    site.lay("stairs", 0, 3, to_y=4)
    site.put_up("hungry", 2)
    assert (lift.state, lift.riders, lift.requests) == (CabinState.OUTAGE, [], [])
    assert [it.category for it in site.sim.state.notices].count("lift") == 1
    for key in movement.take_stopped(site.sim, set("abc")):
        assert movement.go(site.sim, site.sim.state.movement.bodies[key], (front(1, 4),))
    site.walk()
    assert all(front(0, 3) in body.route for body in bodies)
    site.minutes_until(lambda: all(body.node == front(1, 4) for body in bodies), 15)


@pytest.mark.parametrize("stairs", [True, False])
def test_after_30_minutes_at_a_lift_people_look_for_another_way(site, stairs):
    """SYS-PATH-005. With none they keep their place, and are never teleported."""
    lift = with_a_lift(site)
    body = site.walker("a", front(1), front(1, 4))
    lift.busy_until = site.sim.now + 100
    if stairs:
        site.lay("stairs", 0, 3, to_y=4)
    site.walk(30)
    assert (body.lift_id, site.logged("STUCK_AT_LIFT")) == (lift.id, [])
    site.walk()
    assert (bool(body.lift_id), len(site.logged("STUCK_AT_LIFT"))) == (not stairs, 1)
    site.minutes_until(lambda: body.node == front(1, 4), 15 if stairs else 80)
    assert not site.logged("NUDGED") + site.logged("EMERGENCY_TELEPORT")


def test_a_rider_whose_shaft_is_cut_is_set_down_on_a_way(site):
    lift = with_a_lift(site)
    body = site.walker("a", front(1), front(1, 4))
    site.minutes_until(lambda: lift.node == front(1, 2))
    site.take_up("lift", 1, 2)
    assert (body.node, body.lift_id, movement.take_stopped(site.sim, {"a"})) == (front(0, 2), "", ["a"])


def test_someone_who_is_removed_on_the_way_walks_no_further_and_their_namesake_does(site):
    gone = site.walker("walker", front(0), front(8))
    site.walk(2)
    movement.despawn(site.sim, gone.id)
    namesake = site.walker("walker", front(0), front(8))
    site.walk(3)
    assert (gone.node, namesake.node) == (front(2), front(3))


def test_a_walk_goes_on_after_its_ending_is_rolled_back(site):
    body = site.walker("walker", front(0), front(8))
    site.walk(2)
    with pytest.raises(RuntimeError), site.sim.transaction():
        movement.despawn(site.sim, body.id)
        raise RuntimeError
    site.walk(3)
    assert body.node == front(5)
