"""Fields that could do nothing, and tests of people and counts that could never hold."""

import pytest

from tests.compiler.desk import event, needs, override

SHED = "facility.t.shed:\n  display_name: Shed\n  footprint: {width: 1}\n  build_gold: 5\n"
QUEST = "quest.t.q:\n  display_name: Q\n  description: Do it.\n  goals: [{gold: {gte: 9}}]\n"
RAID = "raid.t.r:\n  display_name: R\n  waves: [{threat_strength: 5}]\n  objectives: [gold]\n"
ACTION = "owner_action.t.o:\n  display_name: O\n"
RESPONSE = "response.t.r:\n  display_name: R\n  description: Try.\n"
GIFT = "[{add_value: {faith: 1}}]"
ASKS = "choices: {fine: {text: Fine}}"
UPGRADES = "upgrades: [{build_gold: 5}]"


@pytest.mark.parametrize(
    ("start", "idle", "unmended", "mended"),
    [
        (event("a"), "cooldown_minutes: 60", "once_scope: per_save", "once_scope: none"),
        (event("a"), f"fallback_actions: {GIFT}", "choices: {}", "expires_after: 60"),
        (event("a"), "missing_actor_policy: continue_without", "choices: {}", ASKS),
        (event("a"), "interrupt_policy: uninterruptible", "choices: {}", ASKS),
        (SHED, "base_price: 5", "capacity: 0", "capacity: 1"),
        (SHED, "need_effects: {hunger: -5}", "capacity: 0", "capacity: 1"),
        (SHED, "policy_schema: {high_risk: {unlock_level: 2}}", "upgrades: []", UPGRADES),
        (SHED, "policy_schema: {modes: {a: {display_name: A, unlock_level: 2}}}", "upgrades: []", UPGRADES),
        (ACTION, "owner_stat: reputation", "base_damage: 0", "base_damage: 5"),
        (ACTION, "failure_result: No.", "success: {trust_percent: 50}", "success: {affinity_percent: 50}"),
        (QUEST, f"failure_actions: {GIFT}", "started_by: player", "deadline_minutes: 60"),
        (QUEST, "conditions: [{day: {gte: 2}}]", "started_by: action", "started_by: itself"),
        (RAID, "conditions: [{day: {gte: 2}}]", "daily_chance: 0", "daily_chance: 5"),
        (RESPONSE, "power: 80", "effect: pay_off", "effect: bribe"),
    ],
)
def test_a_field_with_nothing_to_do_is_shown_until_it_has_something(desk, start, idle, unmended, mended):
    desk.pack(f"{start}  {idle}\n  {unmended}\n")
    desk.warns("no-effect", idle, "does nothing here")
    desk.pack(f"{start}  {idle}\n  {mended}\n")
    desk.accepts()


def test_an_override_is_held_to_it_too(desk):
    desk.pack(override("balance.staff", "tasks: {haul: {keeps_progress: true}}"))
    desk.warns("no-effect", "keeps_progress", "leaves no work half done")


@pytest.mark.parametrize(
    "content",
    [
        "facility.t.shed: {extends: facility.food.cafeteria, capacity: 0, staff_min: 0}",
        "patch.t.pious: {select: facility.*, edit: {faith_per_service: 1}}",
        override("raid.root_gang", "daily_chance: 0"),
        RESPONSE + "  effect: pay_off",
    ],
)
def test_what_is_inherited_or_left_out_or_meant_for_many_is_let_be(desk, content):
    desk.pack(content)
    desk.accepts()


@pytest.mark.parametrize(
    ("impossible", "possible", "says"),
    [
        (
            "kindness: {with: character.mira, gte: 101}",
            "lte: 100",
            "the kindness of `character.mira` runs from 0 to 100",
        ),
        (
            "affinity: {with: character.mira, lte: -101}",
            "lte: -100",
            "the affinity of `character.mira` runs from -100 to 100",
        ),
        ("trust: {with: character.mira, lt: 0}", "lt: 1", "the trust of `character.mira` runs from 0 to 100"),
        ("shield: {with: character.mira, lt: 0}", "lte: 0", "the shield of `character.mira` is never below 0"),
        ("mood: {with: character.mira, in_range: [5, -5]}", "lte: -500", "no value of the mood of `character.mira`"),
        ("facilities: {tag: food, lt: 0}", "eq: 0", "facilities (tag: food) is never below 0"),
    ],
)
def test_a_number_about_someone_or_something_has_its_range(desk, impossible, possible, says):
    desk.pack(event("a", needs(impossible)))
    desk.finds("impossible-condition", impossible, says)
    desk.pack(event("a", needs(f"{impossible.partition(',')[0]}, {possible}}}")))
    desk.accepts()


def test_two_tests_exclude_each_other_only_if_they_are_of_one_person(desk):
    trusting = "trust: {with: character.mira, gte: 40}"
    desk.pack(
        event("a", needs(trusting, "trust: {with: character.pike, lt: 40}", "fear: {with: character.mira, lt: 9}"))
    )
    desk.accepts()
    desk.pack(event("a", needs(trusting, "trust: {with: character.mira, lt: 40}")))
    desk.finds("impossible-condition", "lt: 40", "excludes an earlier condition on the trust of `character.mira`")
