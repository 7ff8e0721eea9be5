"""Strategies lay out wings, build several rooms at once, and are played by name."""

import pytest

from tests.runtime.test_autopilot import NOOK, inn, keep, rooms
from tests.runtime.test_random_play import look_at_everything
from thetree.autopilot import Autopilot, named
from thetree.projections import ground
from treeschema.kinds.fixture import Function
from treeschema.space import Layer

RICH = """
patch.t.rich: {select: balance.economy, edit: {starting_gold: 9000}}
patch.t.rank: {select: layout.t, edit: {rank: 2}}
facility.t.forge: {extends: facility.t.nook, weight_per_cell: 6, mana_draw: 1}
"""
FUSSY = "patch.t.fussy: {select: balance.construction, edit: {walking: {no_back_way_quality: [9, 9, 9, 9, 9, 9, 9]}}}\n"
STAIRS = {"fixtures": [{"fixture": "fixture.way.stairs", "x": 0, "y": 0, "to_y": 1}]}


def wing(x, y, *names):
    return {"wing": {"x": x, "y": y, "rooms": [f"facility.t.{it}" for it in names]}}


def test_a_wing_goes_outwards_past_what_is_in_its_way_or_locked_and_is_built_once():
    order = {"a": {"room": NOOK | {"facility": "facility.t.desk", "x": -5, "count": 2}}}
    order["b"] = wing(-2, 0, "nook", "locked", "nook", "desk")
    assert rooms(keep(inn(), 500, build_order=order))[1:] == [("desk", -5, 0), ("nook", -3, 0), ("nook", -7, 0)]


def test_a_wing_brings_its_floor_pillars_and_conduit():
    game = keep(inn(RICH), 700, build_order={"a": STAIRS, "b": wing(3, 1, "forge")})
    (forge,) = (it for it in game._sim.state.facilities.values() if it.definition_id == "facility.t.forge")
    assert (forge.x, forge.y, forge.reasons) == (3, 1, [])


def test_a_room_loses_quality_until_a_back_way_joins_it_to_back_stairs():
    game, stairs = inn(FUSSY), {"fixture": "fixture.way.back_stairs", "x": 1, "y": 0}
    (desk,) = game._sim.state.facilities.values()
    keep(game, 400, build_order={"a": {"back_ways": True}})
    doors = game.project(ground.ground, for_staff=True).fixtures[Function.STAFF_DOOR]
    assert (doors, desk.terms["standard"].quality) == ({((0, 0), Layer.BACK), ((-9, 0), Layer.BACK)}, 41)
    keep(game, 120, build_order={"a": {"fixtures": [stairs]}})
    assert (desk.terms["standard"].quality, game.violations()) == (50, [])


def test_a_room_whose_definition_has_vanished_needs_no_back_way():
    game = keep(inn(FUSSY + "facility.t.gone: {extends: facility.t.nook}"), 500, build_order={"a": wing(2, 0, "gone")})
    assert len(game.project(ground.lacking_back_ways)) == 2
    game.swap_bundle(inn(FUSSY).bundle)
    assert len(game.project(ground.lacking_back_ways)) == 1
    look_at_everything(keep(game, 120, build_order={"a": {"back_ways": True}}))


@pytest.mark.parametrize(("at_once", "per_room", "ordered"), [(1, 0, 1), (2, 0, 2), (3, 0, 3), (3, 650, 2)])
def test_it_has_as_many_rooms_on_order_as_it_may_and_can_pay_for(at_once, per_room, ordered):
    slow = "facility.t.slow: {extends: facility.t.nook, build_minutes: 900}"
    order = {"a": wing(2, 0, *["slow"] * 4)}
    game = keep(inn(slow), 150, build_order=order, builds_at_once=at_once, reserve_per_room=per_room)
    assert game.project(ground.works).rooms == ordered


def test_a_strategy_is_found_by_its_name_but_never_in_place_of_an_autopilot():
    game = inn("strategy.t.miser: {reserve_gold: 7}\nstrategy.idle: {reserve_gold: 8}")
    assert [named(game, it).reserve_gold for it in ("t.miser", "strategy.t.miser", "strategy.idle")] == [7, 7, 8]
    assert (named(game, "IDLE"), named(game, "miser")) == (Autopilot.IDLE, None)
