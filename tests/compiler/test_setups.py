"""Rules about difficulties and scenarios, and the proofs in a pack whose scenario changes the start."""

import pytest

from packc.pipeline import compile_packs
from tests.compiler.desk import event, override
from tests.support import CACHE


def scenario(*lines):
    return "scenario.t.s:\n  display_name: S\n  description: S.\n" + "".join(f"  {line}\n" for line in lines)


def codes(desk):
    return [it.code for it in compile_packs([desk.root], cache=CACHE).findings]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["default: true"], "invalid-value"),
        (["story: [event.finalle]"], "unknown-reference"),
        (["story: [event.fin]"], "unknown-reference"),
        (["start: {layout: layout.nowhere}"], "unknown-reference"),
        (["days: 2", "won_ending: ending.not_this_year"], "invalid-value"),
        (["won_ending: ending.the_whole_tree"], "invalid-value"),
        (["days: 2", "goals: [{gold: {gte: 1}}]", "won_ending: ending.the_whole_tree"], "invalid-value"),
        (["goals: [{has_flag: never}]"], "flag-never-set"),
        (["goals: [{rank: {gte: 3}}, {rank: {lte: 2}}]"], "impossible-condition"),
    ],
)
def test_a_faulty_scenario_is_one_finding(desk, lines, code):
    desk.pack(scenario(*lines))
    assert codes(desk) == [code]


def test_a_pack_can_take_over_the_default(desk):
    desk.pack(scenario("default: true") + override("scenario.lantern_night", "default: false"))
    assert codes(desk) == []


SLOW = """
research.t.slow: {display_name: Slow, description: Slow., faith: 0, minutes: 9000}
facility.t.late: {extends: facility.food.cafeteria, research_requirements: [research.t.slow]}
"""
EARLY = event(
    "a", "conditions: [{day: {lte: 2}}, {facilities: {facility: facility.t.late, gte: 1}}]", trigger="anytime"
)
HUT = """
layout.t.hut:
  extends: layout.first_boughs
  rooms: {late: {facility: facility.t.late, x: 2, y: 1}}
"""


@pytest.mark.parametrize(
    ("content", "start"),
    [
        (event("a", "conditions: [{has_flag: rich}]"), scenario("flags: [rich]")),
        (
            event("a", "conditions: [{has_flag: grim}]"),
            "difficulty.t: {display_name: D, description: D, flags: [grim]}",
        ),
        ("ending.t.e: {title: E, text: E., outcome: won}\n", scenario("days: 2", "won_ending: ending.t.e")),
        (SLOW + EARLY, HUT + scenario("start: {layout: layout.t.hut}")),
        (SLOW + EARLY, scenario("unlock_all: true", "story: [event.t]")),
    ],
)
def test_what_only_another_start_makes_possible_is_not_called_unreachable(desk, content, start):
    desk.pack(content)
    assert codes(desk)
    desk.pack(content + start)
    assert codes(desk) == []
