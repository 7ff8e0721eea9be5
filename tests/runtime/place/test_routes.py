"""Which way people go, and what it costs."""

import random
from heapq import heappop, heappush

import pytest

from tests.runtime.place.site import Site, back, front, removal, run
from tests.support import wait
from thetree.engine.grid import BACK, FLOOR
from thetree.invariants import building, stale_caches
from thetree.state.facilities import FacilityState
from thetree.state.movement import CabinState
from thetree.systems.place import environment, movement, paths, world
from thetree.systems.place.graph import Graph
from thetree.systems.records import incidents
from treeschema.commands import DemolishFacility, Demolition
from treeschema.kinds.fixture import Function
from treeschema.space import Aspect


def route(site, start, goal, *, staff=False):
    return paths.find_route(site.sim, start, (goal,), staff=staff)


def crowd(site, crowds):
    site.sim.state.movement.crowds = sorted(crowds.items())
    site.sim.invalidate(paths.crowding)


def with_a_back_way(site):
    site.lay("back", 2, to_x=8)
    site.lay("door", 2)
    site.lay("door", 8)


def test_guests_never_use_the_back(site):
    """SYS-PATH-001"""
    with_a_back_way(site)
    assert back(5) in route(site, front(2), front(8), staff=True)[0]
    assert route(site, front(2), front(8)) == ([front(x) for x in range(8, 2, -1)], 600)
    site.take_up("corridor", 5)
    assert route(site, front(2), front(8)) is None


def test_a_staff_door_costs_120_both_ways_and_only_for_staff(site):
    """SYS-PATH-008"""
    with_a_back_way(site)
    assert route(site, front(2), back(2), staff=True) == ([back(2)], 120)
    assert route(site, back(2), front(2), staff=True) == ([front(2)], 120)
    assert route(site, front(2), back(2)) is None


def test_a_removal_drops_only_the_costs_that_it_affects(site):
    """SYS-PATH-002"""
    with_a_back_way(site)
    room = site.put_up("room", 4)
    guests, staff = (paths.distances(site.sim, (front(2),), staff=it) for it in (False, True))
    assert (guests[front(8)], staff[front(8)]) == (600, 840)
    site.order(DemolishFacility(facility_id=room.id, manner=Demolition.EMERGENCY))
    assert paths.distances(site.sim, (front(2),), staff=True) is staff
    site.order(removal("back", 5, emergency=True))
    assert paths.distances(site.sim, (front(2),), staff=False) is guests
    assert paths.distances(site.sim, (front(2),), staff=True)[front(8)] == 1200


@pytest.mark.parametrize(("name", "node", "staff"), [("corridor", front(11), False), ("back", back(9), True)])
def test_a_way_and_its_routes_come_and_go_together(site, name, node, staff):
    """SYS-PATH-007"""
    with_a_back_way(site)
    x = 9 if staff else 11

    def has_both():
        found = world.has_way(site.sim, node), route(site, front(0), node, staff=staff) is not None
        assert found[0] == found[1]
        return found[0]

    def fail_after(change):
        before = site.game.digest()
        with pytest.raises(ZeroDivisionError), site.sim.transaction():
            _ = change(name, x), has_both(), 1 // 0
        assert (site.game.digest(), site.game.violations()) == (before, [])

    fail_after(site.lay)
    assert not has_both()
    site.finish(run(name, x))
    assert not world.has_way(site.sim, node ^ BACK) or staff
    site.sim.state.movement.bodies["owner"].node = node
    fail_after(site.take_up)
    assert has_both()
    site.finish(removal(name, x))
    assert not has_both()


def test_a_room_that_is_cut_off_has_no_access_until_it_is_joined_again(site):
    room = site.put_up("room", 8)
    site.finish(removal("corridor", 5))
    assert room.state is FacilityState.NO_ACCESS
    site.finish(run("corridor", 5))
    assert room.state is FacilityState.ACTIVE


def test_the_cell_that_costs_290(site):
    site.lay("dusty", 11)
    crowd(site, {front(11): 5})
    around = site.cell(11).environment
    assert (around[Aspect.CLEANLINESS], around[Aspect.SECURITY]) == (60, 30)
    assert route(site, front(10), front(11)) == ([front(11)], 290)


def test_people_go_round_what_they_shun_while_it_lasts(site):
    site.lay("stairs", 6, to_y=1)
    assert front(3, 1) not in route(site, front(0), front(6))[0]
    incidents.create(site.sim, "incident.site.spill", front(3))
    wait(site.game, 1)
    assert front(3, 1) in route(site, front(0), front(6))[0]
    wait(site.game, 5)
    assert front(3, 1) not in route(site, front(0), front(6))[0]
    site.lay("private", 11)
    assert route(site, front(10), front(11))[1] == 100 + 25 + 5000


def steps_from(site, node, staff, *, static):
    """The rules of movement a cell at a time, from the fixtures alone."""
    sim, built = site.sim, site.sim.cached(world.fixtures)
    shunned = 2 if staff and node < BACK else 1
    steps = [(near, 100 * shunned) for near in (node - 1, node + 1)]
    if node in built[Function.STAIRS]:
        steps += [(near, 150 * shunned) for near in (node - FLOOR, node + FLOOR) if near in built[Function.STAIRS]]
    if staff and node | BACK in built[Function.STAFF_DOOR]:
        steps.append((node ^ BACK, 120))
    for lift in sim.state.movement.lifts.values():
        if node in lift.landings and lift.state is not CabinState.OUTAGE:
            wait = 0 if static else 4 + abs(lift.node - node) // FLOOR
            steps += [(near, 100 * (wait + 4 + abs(near - node) // FLOOR)) for near in lift.landings if near != node]
    return {near: cost + (0 if static else toll(site, near)) for near, cost in steps if world.has_way(sim, near)}


def toll(site, node):
    sim = site.sim
    over = dict(sim.state.movement.crowds).get(node, 0) - sim.cached(Graph).capacity[node]
    dirt, danger = (
        100 - environment.level(sim, Aspect.CLEANLINESS, node),
        50 - environment.level(sim, Aspect.SECURITY, node),
    )
    return dirt // 2 + max(0, danger) + 75 * max(0, over)


def dijkstra(site, start, staff, *, static):
    costs, frontier = {}, [(0, start)]
    while frontier:
        cost, node = heappop(frontier)
        if node not in costs:
            costs[node] = cost
            for near, step in steps_from(site, node, staff, static=static).items():
                heappush(frontier, (cost + step, near))
    return costs


def change_at_random(site, dice):
    name = dice.choice(["corridor", "dusty", "back", "back", "stairs", "back_stairs", "lift", "door", "door"])
    fixture, built = site.sim.content.fixtures[f"fixture.site.{name}"], site.sim.cached(world.fixtures)
    x, y, removing = dice.randint(-4, 4), dice.randint(0, 3), dice.random() < 0.2
    rival = {Function.STAIRS: Function.LIFT, Function.LIFT: Function.STAIRS}.get(fixture.function)
    for step in range(1 if removing or name == "door" else dice.randint(1, 4)):
        cell = (x, y + step) if rival else (x + step, y)
        node = back(*cell) if fixture.layer == "back" else front(*cell)
        if removing and node in built[fixture.function]:
            site.take_up(name, *cell)
        elif not removing and node not in built[fixture.function] and node not in built.get(rival, ()):
            site.lay(name, *cell)


@pytest.mark.parametrize("seed", range(10))
def test_searches_agree_with_a_plain_dijkstra_as_the_map_changes(seed):
    site, dice = Site(), random.Random(seed)
    ends = [(front(dice.randint(-4, 4), dice.randint(0, 3)), back(dice.randint(-4, 4), 1)) for _ in range(3)]
    for _ in range(70):
        change_at_random(site, dice)
        ways = sorted(site.sim.cached(Graph).capacity)
        crowd(site, {node: dice.randint(7, 9) for node in dice.sample(ways, 5)})
        for staff in (False, True):
            start = dice.choice([node for node in ways if staff or node < BACK])
            static, dynamic = (dijkstra(site, start, staff, static=it) for it in (True, False))
            for goals in (*ends, ends[0][:1], (dice.choice(ways),)):
                cheapest = [min((it[goal] for goal in goals if goal in it), default=None) for it in (static, dynamic)]
                nodes, cost = paths.find_route(site.sim, start, goals, staff=staff) or ([], None)
                assert [paths.distances(site.sim, goals, staff=staff)[start], cost] == cheapest
                steps = zip([*nodes, start][1:], nodes, strict=True)
                assert sum(steps_from(site, one, staff, static=False)[other] for one, other in steps) == (cost or 0)
    assert list(stale_caches(site.sim)) == []


@pytest.mark.parametrize("seed", range(4))
def test_nobody_walks_a_way_that_has_gone_or_stands_for_long(seed):
    site, dice = Site(), random.Random(seed)
    for _ in range(40):
        change_at_random(site, dice)
    bodies = [site.walker(f"walker-{number:02}", front(0), staff=number % 2 == 0) for number in range(20)]
    still_for = dict.fromkeys((body.id for body in bodies), 0)
    for _ in range(200):
        change_at_random(site, dice)
        ways = sorted(site.sim.cached(Graph).capacity)
        for body in bodies:
            if not movement.is_moving(body):
                movement.go(site.sim, body, (dice.choice(ways),))
        before = [(body.node, [*body.route], body.lift_id) for body in bodies]
        site.walk()
        for body, (node, nodes, in_lift) in zip(bodies, before, strict=True):
            still_for[body.id] = still_for[body.id] + 1 if body.route and not in_lift and body.node == node else 0
            assert still_for[body.id] <= 30
            while not in_lift and node != body.node:
                assert nodes[-1] in steps_from(site, node, body.staff_access, static=True)
                node = nodes.pop()
        assert [fault for check in building.CHECKS for fault in check(site.sim)] == []


def test_distances_that_are_kept_stay_right_when_their_corridor_is_lengthened_to_the_west(site):
    assert paths.distances(site.sim, (front(-8),), staff=False)[front(-7)] == 100
    site.lay("corridor", -11)
    assert route(site, front(-5), front(-8))[1] == route(site, front(-2), front(-5))[1]
    assert paths.distances(site.sim, (front(-8),), staff=False)[front(-11)] == 300
