"""Variants, choices, replies and branches that their own definition rules out, and their sound look-alikes."""

import pytest

from tests.compiler.desk import does, event, override, schedules, scripted
from tests.support import game_with, play

NIGHT = "{time_in_window: [20:00, 23:00]}"
SETTER = event("setter", does("set_flag: x"), trigger="guest_entered")
PAY = "add_ledger_entry: {gold: 500}"


def variants(*conditions):
    return "variants: {" + ", ".join(f"v{n}: {{conditions: [{it}], text: T}}" for n, it in enumerate(conditions)) + "}"


def choices(*fields):
    return "choices: {" + ", ".join(f"c{n}: {{text: T, {it}}}" for n, it in enumerate(fields)) + "}"


def branch(condition, then=PAY, otherwise=None):
    rest = f", else: [{{{otherwise}}}]" if otherwise else ""
    return f"if: {{conditions: [{condition}], then: [{{{then}}}]{rest}}}"


def action(*replies, fields=""):
    listed = "".join(f"r{n}: {{conditions: [{it}], text: T}}, " for n, it in enumerate(replies))
    return f"owner_action.t: {{display_name: A, {fields} replies: {{plain: {{text: T}}, {listed}}}}}\n"


def ending(*epilogues):
    listed = ", ".join(f"e{n}: {{text: T, {it}}}" for n, it in enumerate(epilogues))
    body = f"ending.t: {{title: T, text: T, outcome: won, epilogues: {{{listed}}}}}\n"
    return body + event("end", does("end_game: ending.t"))


WHO = "character: character.t"
CHARACTER = "character.t: {display_name: C}\n"
RANK_3 = "{world_tree_rank_advanced: {rank: 3}}"

FAULTY = {
    "a wider variant first": (event("a", variants("gold >= 10", "gold >= 500")), "shadowed", "move it above `v0`"),
    "a variant with no conditions first": (event("a", variants("", "gold >= 500")), "shadowed", "`v1` is never shown"),
    "two variants that cover all": (
        event("a", variants("gold >= 10", "heat > 3", "gold < 10", "day > 2")),
        "shadowed",
        "one of `v0` and `v2`",
    ),
    "a variant that the event's conditions make certain": (
        event("a", "conditions: [gold > 50]", variants("gold > 5", "heat > 3")),
        "shadowed",
        "`v0` holds whenever",
    ),
    "a wider reply first": (action("target.trust > 5", "target.trust > 50"), "shadowed", "reply `r1` is never given"),
    "a wider epilogue first": (CHARACTER + ending(WHO, f"{WHO}, conditions: [gold > 5]"), "shadowed", "never told"),
    "a variant against the conditions": (
        event("a", "conditions: [day >= 5]", variants("day < 3")),
        "impossible-condition",
        "it needs day below 3, but by the outer `conditions`, day is 5 or more",
    ),
    "a variant against the window": (
        event("a", "start_window: [09:00, 12:00]", variants(NIGHT)),
        "impossible-condition",
        "`start_window`",
    ),
    "a variant against the trigger's filter": (
        event("a", variants("rank == 2"), trigger=RANK_3),
        "impossible-condition",
        "`trigger`",
    ),
    "a variant on a flag that has just been set": (
        event("a", "once_scope: none", does("set_flag: x"), variants("not flag.x")),
        "impossible-condition",
        "`set_flag` has been applied by then",
    ),
    "a variant for the second time of a single event": (
        event("a", variants("happened(event.t.a)")),
        "impossible-condition",
        "only once",
    ),
    "a reply against the action's conditions": (
        action("target.trust < 5", fields="conditions: [target.trust > 20],"),
        "impossible-condition",
        "never given",
    ),
    "a night variant in the morning": (event("a", variants(NIGHT)), "late-condition", "kept waiting"),
    "a night step in the morning": (scripted("Hello.", f"{{if: [{NIGHT}], then: [Dark.]}}"), "late-condition", ""),
    "a step against the window": (
        scripted(f"{{if: [{NIGHT}], then: [Dark.]}}", "Hello.", fields=["start_window: [09:00, 12:00]"]),
        "impossible-condition",
        "`start_window`",
    ),
    "a wider `if` first": (
        event("a", does(branch("gold > 10", otherwise=branch("gold > 500")))),
        "impossible-condition",
        "narrower case first",
    ),
    "an `if` against the conditions": (
        event("a", "conditions: [heat > 50]", does(branch("heat < 10"))),
        "impossible-condition",
        "this `if` never holds",
    ),
    "an `if` against its choice": (
        event("a", choices(f"conditions: [heat > 50], actions: [{{{branch('heat < 10')}}}]", "")),
        "impossible-condition",
        "this `if` never holds",
    ),
    "an `else` that is never taken": (
        event("a", "conditions: [heat > 50]", does(branch("heat > 10", otherwise=PAY))),
        "impossible-condition",
        "`else`",
    ),
    "an `if` in an investment": (
        "investment.t: {display_name: I, description: D, gold: 900, days: 2, "
        f"actions: [{{{branch('heat > 10', branch('heat < 5'))}}}]}}",
        "impossible-condition",
        "this `if` never holds",
    ),
    "a wider `if` first in a text": (
        event("a", text='"{if gold > 10, Some.|{if gold > 500, Much.|None.}}"'),
        "impossible-condition",
        "gold above 500",
    ),
    "no choice": (
        event("a", "conditions: [day >= 2]", choices("conditions: [day == 1]")),
        "closed-choice",
        "none of these choices",
    ),
    "a choice for yesterday": (
        event("a", "conditions: [day >= 2]", "expires_after: 60", choices("conditions: [day == 1]", "")),
        "closed-choice",
        "`c0`",
    ),
    "no choice, though each has its reason": (
        event("a", "conditions: [gold < 5]", choices("cost: {gold: 9}, unavailable_text: No.")),
        "closed-choice",
        "none of these choices",
    ),
    "a cost against the conditions": (
        event("a", "conditions: [gold < 100]", choices("cost: {gold: 200}", "")),
        "closed-choice",
        "it needs gold 200 or more",
    ),
    "a cost in a script": (
        scripted("Hello.", choices("cost: {gold: 200}", ""), fields=["conditions: [gold < 100]"]),
        "closed-choice",
        "`c0`",
    ),
    "a choice against a flag": (
        SETTER + event("a", "conditions: [flag.x]", "expires_after: 60", choices("conditions: [not flag.x]", "")),
        "closed-choice",
        "`c0`",
    ),
    "a night choice in the morning": (event("a", choices(f"conditions: [{NIGHT}]", "")), "closed-choice", "`trigger`"),
}

SOUND = {
    "the narrower variant first": event("a", variants("gold >= 500", "gold >= 10")),
    "variants that overlap": event("a", variants("gold >= 10, heat > 3", "gold >= 500")),
    "epilogues of nobody, which are all told": ending("", "conditions: [gold > 5]"),
    "the plain reply first, which is tried last": action("target.trust > 50"),
    "a reply after the price is paid": action("gold < 50", fields="gold: 40, conditions: [gold >= 50],"),
    "actions that change the cause": event("a", "conditions: [gold < 100]", does(PAY), variants("gold > 400")),
    "actions that change it by another road": event(
        "a", "conditions: [assets < 100]", does(PAY), choices("conditions: [assets > 400]")
    ),
    "a flag that is set only sometimes": event("a", does(branch("gold > 9", "set_flag: x")), variants("not flag.x")),
    "a flag whose setting may be undone": event(
        "a", does("set_flag: x", "add_ledger_entry: {gold: -900, if_short: fail}"), variants("not flag.x")
    ),
    "a morning event that waits for the night": event("a", "start_window: [20:00, 23:00]", variants(NIGHT)),
    "a morning event that is also scheduled": (
        event("a", "once_scope: none", variants(NIGHT)) + event("b", does(schedules("a", "at: 21:00")))
    ),
    "the second time of an event that repeats": event("a", "once_scope: per_day", variants("happened(event.t.a)")),
    "a choice that is meant to be greyed out": event(
        "a", "conditions: [gold < 100]", choices("cost: {gold: 200}, unavailable_text: Too poor.", "")
    ),
    "a choice for tomorrow": event("a", "conditions: [day == 1]", choices("conditions: [day == 2]", "")),
    "a choice to be saved up for": event(
        "a", "conditions: [gold < 100]", "expires_after: 600", choices("cost: {gold: 200}", "")
    ),
    "a test made again after the dialog": event(
        "a", "conditions: [gold > 100]", choices(f"actions: [{{{branch('gold < 50')}}}]")
    ),
    "an `if` after the choice's cost": event(
        "a", choices(f"conditions: [gold > 100], cost: {{gold: 90}}, actions: [{{{branch('gold < 50')}}}]", "")
    ),
    "an `if` after a change": event("a", does(branch("gold < 10", f"{PAY}}}, {{{branch('gold > 400')}"))),
    "a template's variant": (
        event("base", "abstract: true", variants("day < 3"))
        + "event.t.a: {extends: event.t.base, conditions: [day >= 5]}"
    ),
}


@pytest.mark.parametrize(("content", "code", "says"), FAULTY.values(), ids=FAULTY)
def test_it_is_found(desk, content, code, says):
    desk.pack(content)
    desk.warns(code, says=says)


@pytest.mark.parametrize("content", SOUND.values(), ids=SOUND)
def test_it_is_left_alone(desk, content):
    desk.pack(content)
    desk.accepts()


def test_a_variant_that_another_pack_adds_behind_a_wider_one_is_told_there(desk):
    desk.pack(event("a", variants("gold >= 10")), "base")
    desk.pack(override("event.t.a", "variants: {rich: {conditions: [gold >= 500], text: T}}"), on=["base"])
    desk.warns("shadowed", "rich", file="mod/e.yaml")


def test_in_play_an_event_with_no_open_choice_falls_back_at_once():
    fields = ("conditions: [gold > 5]", choices("conditions: [gold < 5]"), "fallback_actions: [{set_flag: fell}]")
    game = play(game_with(event("a", *fields)), 2)
    assert "fell" in game._sim.state.standing.flags
