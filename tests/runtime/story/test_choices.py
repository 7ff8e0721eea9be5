"""What events say and do."""

import pytest

from tests.runtime.story.writing import ASKS, counter, does, event, flags, happened, open_event, told
from tests.support import choose, game_with, wait, wait_until
from treeschema.commands import ChooseEventOption, SetContentFilter

UNTOLD = "depends on how the story goes"
FAILS = "add_ledger_entry: {gold: -900000, if_short: fail}"


def offering(*fields, also=()):
    return event("a", *also, "choices:", f"  it: {{text: It, {', '.join(fields)}}}", "  other: {text: Other}")


def gold(game):
    return game.top_bar().gold


def test_a_choice_takes_its_cost_and_applies_its_actions():
    game = game_with(
        offering("cost: {gold: 200}", "result: Done.", "actions: [{add_value: {reputation: 4, heat: 200}}]")
    )
    before = game.top_bar()
    assert (game.dialog().choices[0].cost, happened(game)) == ("200 gold", [])
    assert choose(game, "it").ok
    after = game.top_bar()
    assert (before.gold - after.gold, after.reputation - before.reputation, after.heat) == (200, 4, 100)
    assert (game.dialog(), happened(game), told(game)) == (None, ["a"], ["Done."])


def test_sys_evt_001_a_choice_sent_twice_applies_once():
    """SYS-EVT-001"""
    game = game_with(offering("actions: [{add_counter: {name: n}}]"))
    order = ChooseEventOption(instance_id=game.dialog().instance_id, choice="it")
    game.pacer.resume()
    first, second = game.submit(order), game.submit(order)
    game.step()
    assert (game.submit(first.command).code, game.submit(second.command).code) == ("OK", "STATE_CHANGED")
    assert (game.submit(order).code, counter(game, "n")) == ("NOT_FOUND", 1)


@pytest.mark.parametrize(
    ("field", "reason"),
    [
        ("conditions: [{reputation: {gte: 25}}]", "needs reputation 25, has 15"),
        ("conditions: [{not: {day: {in_range: [1, 3]}}}]", "needs day under 1, has 1, or needs day over 3, has 1"),
        ("conditions: [{counter: {name: cellar_rats, lt: 2}}]", UNTOLD),
        ("conditions: [{not_has_flag: old_feud}]", UNTOLD),
        ("conditions: [{happened: event.gossip.a_hat_comes_downstairs}]", UNTOLD),
        ("conditions: [{quest_done: quest.main.the_wardens_charter}]", UNTOLD),
        ("conditions: [{trust: {with: character.pike, gte: 90}}]", UNTOLD),
        ("conditions: [{not_has_flag: old_feud}, {not: {counter: {name: cellar_rats, eq: 2}}}]", UNTOLD),
        ("conditions: [{not_has_flag: old_feud}, {faith: {gte: 9}}]", f"needs faith 9, has 0; {UNTOLD}"),
        ("conditions: [{any: [{not_has_flag: old_feud}, {faith: {gte: 9}}]}]", "needs faith 9, has 0"),
        (
            "conditions: [{time_in_window: [22:00, 2:00]}, {guests: {gt: 5}}]",
            "only from 22:00 to 02:00; needs guests over 5, has 0",
        ),
        (
            "conditions: [{any: [{faith: {gte: 9}}, {heat: {eq: 3}}]}]",
            "needs faith 9, has 0, or needs heat of exactly 3, has 0",
        ),
        ("conditions: [{entity_exists: guest.pilgrim}]", "needs Pilgrim at the inn"),
        ("conditions: [{not: {entity_exists: facility.food.cafeteria}}]", "not with Cafeteria at the inn"),
        ("cost: {gold: 50000}", "needs gold 50,000, has 6,000"),
        ("cost: {faith: 2}", "needs faith 2, has 0"),
    ],
)
def test_a_choice_that_cannot_be_taken_says_why(field, reason):
    game = game_with(offering(field, also=[does("set_flag: old_feud", "set_counter: {name: cellar_rats, value: 2}")]))
    assert game.dialog().choices[0].unavailable_because == choose(game, "it").reason == reason
    assert open_event(game) == "a"


def test_a_hidden_choice_is_left_out():
    game = game_with(offering("cost: {gold: 50000}", "hidden_if_unavailable: true"))
    assert [choice.name for choice in game.dialog().choices] == ["other"]


def test_with_no_choice_to_take_an_event_closes_by_its_fallback():
    game = game_with(
        event("a", "choices: {it: {text: It, cost: {gold: 50000}}}", "fallback_actions: [{set_flag: poor}]")
    )
    assert (game.dialog(), flags(game), told(game)) == (None, {"poor"}, ["Something happens."])


def test_text_is_filled_in_after_the_automatic_actions_and_reflowed():
    text = '"Day {day}: {counter.rats} rats,\\n{{sic}}.\\n\\n雨が\\n降る。"'
    variant = "variants: {rich: {conditions: [{gold: {gte: 90000}}], text: Rich.}}"
    assert told(game_with(event("a", does("add_counter: {name: rats, amount: 3}"), variant, text=text))) == [
        "Day 1: 3 rats, {sic}.",
        "雨が降る。",
    ]
    assert told(game_with(event("a", does("add_ledger_entry: {gold: 90000}"), variant))) == ["Rich."]


def test_branches_pick_one_side():
    branch = "if: {conditions: [{day: {eq: 2}}], then: [{set_flag: then}], else: [{set_flag: otherwise}]}"
    luck = "random: {a: {weight: 1, result: A}, b: {weight: 3, result: B}}"
    games = [game_with(event("a", does(branch, luck)), seed) for seed in range(60)]
    assert flags(games[0]) == {"otherwise"}
    assert 5 < sum(told(game)[-1] == "A" for game in games) < 25


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ([], set()),
        (["transaction_policy: skip_failed"], {"before", "after"}),
        (["transaction_policy: branch_failure", "failure_actions: [{set_flag: failed}]"], {"failed"}),
    ],
)
def test_sys_evt_004_a_failed_action_follows_the_policy(fields, left):
    """SYS-EVT-004"""
    assert flags(game_with(event("a", does("set_flag: before", FAILS, "set_flag: after"), *fields))) == left


def test_a_failure_branch_that_fails_is_undone_and_pauses_the_game():
    fields = "transaction_policy: branch_failure", f"failure_actions: [{{set_flag: failed}}, {{{FAILS}}}]"
    game = game_with(event("a", does(FAILS), "foreground: false", *fields, trigger="anytime"))
    game.pacer.resume()
    game.step()
    assert (flags(game), game.pacer.paused, game.history.notices()[-1].severity) == (set(), True, "critical")


def test_a_choice_that_is_rolled_back_keeps_its_cost_and_says_so():
    game = game_with(offering("cost: {gold: 200}", "result: Done.", f"actions: [{{{FAILS}}}]"))
    choose(game, "it")
    assert (gold(game), told(game)) == (6000, ["It comes to nothing (needs gold 900,000, has 5,800)."])


def test_what_cannot_be_paid_becomes_debt():
    game = game_with(event("a", does("add_ledger_entry: {gold: -6500}")))
    assert (gold(game), game.top_bar().debt) == (0, 500)


def test_goods_are_given_and_taken_only_if_they_are_there():
    def change(count):
        return f"add_or_remove_item: {{item: item.t.key, count: {count}}}"

    steps = does(change(3), change(-2), "set_flag: enough", change(-2))
    game = game_with(
        "item.t.key: {display_name: Key}\n"
        + offering("cost: {items: {item.t.key: 2}}", also=[steps, "transaction_policy: skip_failed"])
    )
    assert game.dialog().choices[0].unavailable_because == "needs Key 2, has 1"


def with_a_guest(policy, *fields):
    cast = "participants: {who: {guest: any}}", f"missing_actor_policy: {policy}"
    game = game_with(event("a", ASKS, *cast, *fields, trigger="anytime"))
    wait_until(game, game.dialog)
    first = game._sim.state.story.open.roles["who"].id
    wait_until(game, lambda: first not in game._sim.state.guests)
    return wait(game, 1), first


def test_sys_evt_002_an_event_whose_actor_leaves_is_cancelled_and_its_payments_reversed():
    """SYS-EVT-002"""
    game, _ = with_a_guest("cancel", does("add_ledger_entry: {gold: -333}"))
    paid, returned = [entry for entry in game._sim.state.ledger_entries.entries if entry.amount == 333]
    assert (returned.related_transaction_id, returned.debit_account) == (paid.transaction_id, paid.credit_account)
    assert (game.dialog(), happened(game)) == (None, [])


def test_sys_evt_002_a_cancelled_event_frees_the_rest_of_its_cast_and_costs_nothing():
    """SYS-EVT-002. A choice's cost is taken only when it is chosen, so none can be left set aside."""
    ana = "ana: {character: character.t.ana}"
    pay = "choices: {pay: {text: Pay, cost: {materials: 5}}}"
    call = does("schedule_event: {event: event.t.b, after_minutes: 1}")
    game = game_with(
        "character.t.ana: {display_name: Ana}\n"
        + event(
            "a",
            pay,
            call,
            f"participants: {{who: {{guest: any}}, {ana}}}",
            "interrupt_policy: interruptible",
            trigger="anytime",
        )
        + event("b", ASKS, f"participants: {{{ana}}}", "interrupt_policy: urgent", trigger="scheduled")
    )
    materials, dialog = game.top_bar().materials, wait_until(game, game.dialog)
    guest_id = game._sim.state.story.open.roles["who"].id
    assert open_event(wait(game, 5)) == "a"
    wait_until(game, lambda: guest_id not in game._sim.state.guests)
    assert open_event(wait(game, 1)) == "b"
    assert not game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice="pay")).ok
    assert (game.top_bar().materials, happened(game), game.violations()) == (materials, [], [])


def test_other_ways_with_a_missing_actor():
    assert open_event(with_a_guest("continue_without")[0]) == "a"
    assert flags(with_a_guest("branch_failure", "failure_actions: [{set_flag: gone}]")[0]) == {"gone"}
    game, first = with_a_guest("replace_with_role")
    assert game._sim.state.story.open.roles["who"].id in set(game._sim.state.guests) - {first}


def test_an_understudy_takes_over_the_lines_in_view_and_the_remembered_name():
    game = game_with("""
event.t.a:
  title: A
  trigger: anytime
  participants: {who: {guest: any, remember_as: witness}}
  missing_actor_policy: replace_with_role
  script: [{who: "I am {person.witness}."}, {choices: {fine: {text: Fine}}}]
""")
    wait_until(game, game.dialog)
    story = game._sim.state.story
    first = story.open.roles["who"]
    wait_until(game, lambda: story.open.roles["who"] != first)
    (line,), name = game.dialog().lines, game.text(story.open.roles["who"].name_key)
    assert (line.speaker, line.paragraphs) == (name, (f"I am {name}.",))
    assert story.persons["witness"] == story.open.roles["who"]


def rated(replacement="event.t.tea"):
    fields = "adult_content: true", "content_tags: [spirits]", f"replacement_event_id: {replacement}"
    brandy = event("brandy", ASKS, "participants: {who: {guest: any}}", *fields, trigger="anytime", text="Brandy.")
    return brandy + (event("tea", ASKS, trigger="scheduled", text='"Tea with {who}."') if replacement != "none" else "")


def filtered(content, setting):
    game = game_with(content)
    game.submit(SetContentFilter(content_filter=setting))
    while not game.dialog() and game.minute < 800:
        game.step()
    return game


def test_the_content_filter_decides_what_opens():
    assert filtered(rated(), "none").dialog().paragraphs == ("Brandy.",)
    faded = filtered(rated(), "fade").dialog()
    assert (faded.title, faded.paragraphs) == ("The brandy", ("What passes here is left untold.",))
    assert filtered(rated(), "disable").dialog() is None
    game = filtered(rated(), "replace")
    assert "someone" not in game.dialog().paragraphs[0]
    choose(game, "fine")
    assert (happened(wait(game, 100)), game.dialog()) == (["tea"], None)


def test_sys_evt_003_with_no_replacement_a_rated_event_is_dropped():
    """SYS-EVT-003"""
    assert filtered(rated("none"), "replace").dialog() is None


def test_only_verified_guests_join_a_rated_event():
    for seed in range(8):
        game = game_with(rated(), seed)
        wait_until(game, game.dialog)
        assert game.bundle.registry.guests[game._sim.state.story.open.roles["who"].definition_id].adult_verified
