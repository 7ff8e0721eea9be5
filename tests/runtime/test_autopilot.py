"""Autopilots follow strategies from the packs, on a small inn of their own."""

import pytest

from tests.support import bundle_with, play
from thetree.autopilot import Autopilot, follow
from thetree.game import Game
from thetree.projections import observations, progress, relationships
from treeschema.commands import CloseFacility
from treeschema.kinds.strategy import Strategy

INN = """
balance.construction: {override: true, opening_layout: layout.t}
balance.economy:
  override: true
  starting_gold: 1000
  starting_materials: 0
  materials_price: 10
  rank_requirements: {replace: [[{has_flag: grown}], [{day: {gt: 90}}], [], [], [], []]}
patch.t.no_guests: {select: guest.*, edit: {disabled: true}}
layout.t:
  entrance: {x: -10, y: 0}
  fixtures: {hall: {fixture: fixture.way.corridor, x: -10, to_x: 10, y: 0}}
  rooms: {desk: {facility: facility.t.desk, x: -9, y: 0}}
  staff: {hand: {role: role.t.hand}}
role.t.hand: {display_name: Hand, permitted_task_tags: [build, serve], base_wage: 10, hiring_weight: 1000}
facility.t.desk:
  display_name: Desk
  footprint: {width: 2}
  build_gold: 100
  upgrades: [{build_gold: 50, build_minutes: 10}]
  policy_schema: {high_risk: {price_percent: 150}}
facility.t.nook: {display_name: Nook, footprint: {width: 2}, build_gold: 100, build_materials: 5, build_minutes: 10}
facility.t.palace: {extends: facility.t.nook, build_gold: 5000}
facility.t.locked: {extends: facility.t.nook, unlock_rank: 5}
facility.t.cave: {extends: facility.t.nook, allowed_zones: [underground]}
event.t.grow: {title: T, text: T, trigger: morning, automatic_actions: [{set_flag: grown}, {add_value: {faith: 10}}]}
"""
NOOK = {"facility": "facility.t.nook", "x": 2, "y": 0}
DESK = "facility.t.desk"


def inn(content=""):
    return Game.new(bundle_with(INN + content))


def keep(game, minutes, **fields):
    strategy = Strategy.model_validate({"autopilot": "careful", **fields})
    for _ in range(minutes):
        follow(game, strategy)
        game.step()
    return game


def rooms(game):
    return [(room.definition_id.rpartition(".")[2], room.x, room.y) for room in game.snapshot().rooms]


def affairs(game):
    return game.project(observations.affairs)


def test_rooms_are_built_once_with_the_materials_that_they_lack():
    game = keep(inn(), 300, build_order={"a": {"room": NOOK}, "b": {"room": NOOK | {"x": 6, "count": 2}}})
    assert rooms(game) == [("desk", -9, 0), ("nook", 2, 0), ("nook", 6, 0)]
    assert (game.top_bar().gold, game.top_bar().materials) == (700, 0)


def test_a_room_whose_place_is_taken_goes_to_the_nearest_free_one():
    assert rooms(keep(inn(), 120, build_order={"a": {"room": NOOK | {"x": -9}}}))[1:] == [("nook", -7, 0)]


@pytest.mark.parametrize(
    "hopeless",
    [
        {"room": NOOK | {"facility": "facility.t.locked"}},
        {"room": NOOK | {"facility": "facility.t.cave"}},
        {"room": NOOK | {"facility": "facility.t.palace"}, "conditions": [{"day": {"gte": 9}}]},
        {"dig": [{"x": 90, "y": -90}]},
        {"fixtures": [{"fixture": "fixture.way.corridor", "x": 9, "y": 5}]},
        {"upgrade": {"facility": "facility.t.palace"}},
    ],
)
def test_what_cannot_be_built_is_passed_over(hopeless):
    assert rooms(keep(inn(), 120, build_order={"a": hopeless, "b": {"room": NOOK}}))[1:] == [("nook", 2, 0)]


@pytest.mark.parametrize(("first", "reserve"), [("facility.t.palace", 0), ("facility.t.nook", 900)])
def test_it_saves_up_for_what_comes_first_and_keeps_its_reserve(first, reserve):
    order = {"a": {"room": NOOK | {"facility": first}}, "b": {"upgrade": {"facility": DESK}}}
    assert keep(inn(), 120, build_order=order, reserve_gold=reserve).top_bar().gold == 1000


def test_it_advances_rank_and_then_digs_for_a_room():
    cave = {
        "dig": [{"x": 0, "to_x": 2, "y": -1}],
        "fixtures": [
            {"fixture": "fixture.way.stairs", "x": 0, "y": 0, "to_y": -1},
            {"fixture": "fixture.way.corridor", "x": 1, "to_x": 2, "y": -1},
        ],
        "room": {"facility": "facility.t.cave", "x": 1, "y": -1},
    }
    game = keep(inn(), 700, build_order={"a": cave, "b": {"upgrade": {"facility": DESK}}})
    assert (game.top_bar().rank, rooms(game)[1:], affairs(game).rooms[0].level) == (2, [("cave", 1, -1)], 2)


def test_worn_rooms_are_repaired_and_an_empty_purse_takes_the_loan():
    actions = f"[{{set_facility_state: {{facility: {DESK}, state: broken}}}}]"
    game = inn(f"event.t.crash: {{title: T, text: T, trigger: morning, automatic_actions: {actions}}}")
    keep(game, 300, repair_below=30, borrow_below_gold=1001)
    assert affairs(game).rooms[0].durability == 100
    assert game.top_bar().debt == game.bundle.registry.economy_balance.loan.gold


def test_posts_are_filled_from_the_staff_before_anyone_is_hired():
    hand = {"roles": ["role.t.hand"]}
    posts = {
        "clerk": hand | {"works_at": DESK, "shift": {"kind": "flex", "hours": ["20:00", "02:00"]}},
        "spare": hand,
        "waits_for_its_room": hand | {"works_at": "facility.t.nook"},
    }
    game = keep(inn(), 200, posts=posts)
    desk = affairs(game).rooms[0].id
    assert sorted((it.facility_id, it.hours) for it in affairs(game).staff) == [("", (360, 720)), (desk, (1200, 360))]
    orders = len(game._sim.state.commands.records)
    assert len(keep(game, 200, posts=posts)._sim.state.commands.records) == orders


def test_the_first_policy_that_holds_applies_and_with_none_a_room_is_as_built():
    policies = {
        "morning": {"facility": DESK, "conditions": [{"time_in_window": ["06:00", "07:00"]}], "closed": True},
        "later": {"facility": DESK, "price_percent": 120, "high_risk": True},
    }
    game = keep(inn(), 40, policies=policies, owner_at={"a": {"facility": DESK}})
    assert affairs(game).rooms[0].closed
    assert affairs(game).owner_facility_id == affairs(game).rooms[0].id
    desk = affairs(keep(game, 60, policies=policies)).rooms[0]
    assert (desk.closed, desk.policy.price_percent, desk.policy.high_risk) == (False, 120, True)
    game.submit(CloseFacility(facility_id=desk.id))
    desk = affairs(keep(game, 60)).rooms[0]
    assert (desk.closed, desk.policy.price_percent, desk.policy.high_risk) == (False, 100, False)


UNDERTAKINGS = """
research.t.dear: {display_name: T, description: T, faith: 11, minutes: 5}
research.t.cheap: {display_name: T, description: T, faith: 1, minutes: 5}
investment.t.well: {display_name: T, description: T, gold: 300, days: 1}
quest.t.wait: {display_name: T, description: T, goals: [{day: {gte: 9}}]}
"""


@pytest.mark.parametrize(("order", "learned"), [(("dear", "cheap"), set()), (("cheap", "dear"), {"research.t.cheap"})])
def test_it_saves_faith_for_research_in_order_invests_and_takes_quests(order, learned):
    research = {name: {"research": f"research.t.{name}"} for name in order}
    game = keep(inn(UNDERTAKINGS), 100, research=research, investments={"a": {"investment": "investment.t.well"}})
    assert (affairs(game).researched, game.top_bar().gold) == (learned, 700)
    assert "quest.t.wait" in affairs(game).quests_started
    assert not affairs(keep(inn(UNDERTAKINGS), 40, takes_quests=False)).quests_started


def event(actions="[]", choices="{}"):
    return f"event.t.a: {{title: T, text: T, trigger: morning, automatic_actions: {actions}, choices: {choices}}}\n"


@pytest.mark.parametrize(
    ("leanings", "gold", "heat"),
    [({}, 1000, 0), ({"gold": 1}, 1050, 5), ({"gold": 1, "heat": -20, "faith": 50}, 900, 0)],
)
def test_choices_are_weighed_by_their_cost_and_preview(leanings, gold, heat):
    choices = """{
      pass: {text: T},
      steal: {text: T, actions: [{add_ledger_entry: {gold: 50}}, {add_value: {heat: 5}}]},
      give: {text: T, cost: {gold: 100}, actions: [{add_value: {faith: 3}}]},
      beyond_means: {text: T, cost: {gold: 5000}, actions: [{add_value: {faith: 500}}]}}"""
    bar = keep(inn(event(choices=choices)), 5, leanings=leanings).top_bar()
    assert (bar.gold, bar.heat) == (gold, heat)


def test_it_lies_low_and_answers_only_while_the_law_is_about():
    tip = "response.t.tip: {display_name: T, description: T, effect: conceal, gold: 70}\n"
    plea = "response.t.plea: {display_name: T, description: T, effect: conceal, gold: 5}\n"
    fields = {
        "policies": {"a": {"facility": DESK, "when_inspected": True, "closed": True}},
        "responses": {"a": {"response": "response.t.tip"}, "b": {"response": "response.t.plea", "min_evidence": 1}},
    }
    game = keep(inn(tip + plea + event("[{start_inspection: {after_minutes: 60}}]")), 50, **fields)
    assert (affairs(game).rooms[0].closed, game.top_bar().gold) == (True, 930)
    assert (affairs(keep(game, 400, **fields)).rooms[0].closed, game.top_bar().gold) == (False, 930)


RIVAL = "character.t.rival: {display_name: Rival}\n"


@pytest.mark.parametrize("accepts", [True, False])
def test_a_route_is_answered_at_once(accepts):
    game = inn(RIVAL + event("[{set_route_lock: {with: character.t.rival, lock: exclusive_pending}}]"))
    keep(game, 3, accepts_routes=accepts)
    (rival,) = (it for it in game.project(relationships.acquaintances) if it.id == "character.t.rival")
    assert rival.route_lock == ("exclusive_locked" if accepts else "soft")


def test_a_duel_is_fought_out_unless_the_strategy_yields():
    def fight(yields_below):
        game = inn(RIVAL + event("[{start_duel: {with: character.t.rival}}]"))
        return keep(game, 10, yields_below=yields_below).project(relationships.duel)

    stubborn, meek = fight(0), fight(100)
    assert stubborn.result
    assert meek.result
    assert meek.round < stubborn.round


def test_the_strategy_of_highest_priority_is_followed():
    own = f"strategy.t.a: {{autopilot: greedy, priority: 90, build_order: {{a: {{room: {NOOK}}}}}}}"
    assert rooms(play(inn(own), 120, Autopilot.GREEDY))[1:] == [("nook", 2, 0)]


def test_the_random_autopilot_gets_on_in_the_world():
    game = play(inn(UNDERTAKINGS), 5 * 1440, Autopilot.RANDOM)
    given = {record.command.type for record in game._sim.state.commands.records.values()}
    assert game.project(progress.next_rank).rank == 3
    assert given >= {"start_research", "start_quest", "queue_personal_action"}


@pytest.mark.parametrize("autopilot", [Autopilot.CAREFUL, Autopilot.GREEDY, Autopilot.RANDOM])
def test_a_save_and_a_load_change_no_move(core, tmp_path, autopilot):
    game = play(Game.new(core, seed=3), 215, autopilot)
    game.saver.save(tmp_path / "slot")
    loaded = Game.load(core, tmp_path / "slot")
    loaded.set_language("ja")
    assert play(loaded, 700, autopilot).digest() == play(game, 700, autopilot).digest()


def test_idle_answers_and_advances_rank_and_does_nothing_else():
    offer = "event.t.offer: {title: T, text: T, trigger: morning, choices: {a: {text: A}, b: {text: B}}}\n"
    idle, none = (play(inn(offer + UNDERTAKINGS), 120, it) for it in (Autopilot.IDLE, Autopilot.NONE))
    assert (idle.top_bar().rank, none.top_bar().rank) == (2, 1)
    given = [[it.command.type for it in game._sim.state.commands.records.values()] for game in (idle, none)]
    assert [it for it in given[0] if it != "advance_rank"] == given[1] != []
