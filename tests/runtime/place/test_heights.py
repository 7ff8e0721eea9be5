"""Rooms that are tied to high or deep floors, and the lifts that reach them."""

import pytest

from tests.runtime.place.site import front, room
from tests.support import core_bundle
from thetree.engine.grid import FLOOR, node_at
from thetree.game import Game
from thetree.systems.place import changes, paths
from treeschema.commands import ExcavateCells


def test_a_room_is_refused_outside_its_floors_and_says_which_they_are(site):
    assert [it.reason for it in site.preview(room("eyrie", 2)).problems] == ["It must stand on floor 1 or higher."]
    assert [it.reason for it in site.preview(room("mine", 2)).problems] == ["It must stand on floor -2 or lower."]
    assert not site.problems(room("eyrie", 2, 1))
    site.order(ExcavateCells(x=2, y=-1, to_x=3, to_y=-2))
    assert "too_high" in site.problems(room("mine", 2, -1))
    assert "too_high" not in site.problems(room("mine", 2, -2))


@pytest.mark.parametrize(
    ("caller_on", "floors"), [(None, [0, 3, 6, 7]), (2, [0, 2, 5, 7])], ids=["alone", "called on the way"]
)
def test_a_fast_cabin_passes_floors_but_none_at_which_it_is_wanted(site, caller_on, floors):
    site.lay("express", 1, to_y=7)
    (lift,) = site.sim.state.movement.lifts.values()
    bodies, seen = [site.walker("a", front(1), front(1, 7))], []
    if caller_on:
        site.walk()
        bodies.append(site.walker("b", front(1, caller_on), front(1, 7)))
    for _ in range(20):
        seen.append((lift.node - front(1)) // FLOOR)
        site.walk()
    assert [*dict.fromkeys(seen)] == floors
    assert all(body.node == front(1, 7) for body in bodies)


@pytest.mark.parametrize(("floor", "rides"), [(1, False), (4, True), (6, True)])
def test_from_four_floors_cores_lift_beats_its_stairs_even_from_the_far_end_of_its_shaft(floor, rides):
    sim = Game.new(core_bundle())._sim
    for y in range(7):
        changes.add_fixture(sim, "fixture.way.lift", node_at((1, y)))
        if y > 2:
            changes.add_fixture(sim, "fixture.way.stairs", node_at((0, y)))
    (lift,) = sim.state.movement.lifts.values()
    lift.node = node_at((1, 6))
    route, _ = paths.find_route(sim, sim.state.world.entrance, (node_at((0, floor)),), staff=False)
    assert (node_at((1, floor)) in route) is rides


@pytest.mark.parametrize("rank", range(3, 8))
def test_each_late_rank_of_core_opens_rooms_and_guests(rank):
    content = core_bundle().registry
    assert sum(it.unlock_rank == rank for it in content.facilities.values()) >= 2
    assert any(it.unlock_rank == rank for it in content.guests.values())


def test_what_cores_deep_rooms_give_comes_from_nowhere_else_and_lies_in_ground_that_needs_shoring():
    content = core_bundle().registry
    rock = content.construction_balance.excavation
    deep = [it for it in content.facilities.values() if it.highest_floor is not None]
    assert all(-it.highest_floor > rock.floors_per_hardness * rock.shoring_hardness for it in deep)
    given = {it.produces.item for it in deep if it.produces}
    assert given == {"item.supply.crystal", "item.drink.sap_wine"}
    assert all(content.items[it].purchase_price is None for it in given)
    assert all(given.isdisjoint(it.outputs) for it in content.recipes.values())
