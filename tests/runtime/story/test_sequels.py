"""What one event hands on to the next, and what the player is shown of it."""

import pytest

from tests.runtime.story.writing import ASKS, counter, counts, does, event, flags, happened, open_event
from tests.support import choose, game_with, wait
from thetree.game import Game
from thetree.projections import progress

FIRST = "priority: 90"


def then(*names):
    return [f"schedule_event: {{event: event.t.{name}}}" for name in names]


def asks(*actions):
    return f"choices: {{go: {{text: Go, actions: [{', '.join(f'{{{it}}}' for it in actions)}]}}}}"


def sequel(name, *lines, **options):
    return event(name, *lines, trigger="scheduled", **options)


LAUNDRY = event("laundry", "priority: 80", ASKS)


@pytest.mark.parametrize("running", [False, True])
def test_a_follow_up_opens_with_the_choice_ahead_of_what_was_waiting(running):
    game = game_with(event("a", FIRST, asks(*then("b"))) + sequel("b", "priority: 1", ASKS) + LAUNDRY)
    began = game.minute
    if running:
        game.pacer.resume()
    choose(game, "go")
    wait(game, running)
    assert (open_event(game), game.minute - began, happened(game)) == ("b", running, ["a"])


def test_a_chain_of_pages_is_told_in_one_go_and_depth_first():
    chain = sequel("b", does(*then("d"))) + sequel("c") + sequel("d")
    game = game_with(event("a", FIRST, does(*then("b", "c"))) + chain + event("laundry", "priority: 80"))
    assert [page.title for page in game.history.pages()] == ["The a", "The b", "The d", "The c", "The laundry"]


def test_a_follow_up_of_an_open_event_keeps_its_turn_in_a_save(tmp_path):
    game = wait(game_with(event("a", FIRST, does(*then("b")), asks()) + sequel("b", ASKS) + LAUNDRY), 5)
    game.saver.save(tmp_path / "slot")
    loaded = Game.load(game.bundle, tmp_path / "slot")
    choose(loaded, "go")
    assert open_event(loaded) == "b"


def test_a_choice_can_lead_straight_back_to_its_own_event():
    again = "schedule_event: {event: event.t.hub, repeat: true}"
    game = game_with(event("a", FIRST, does(*then("hub"))) + sequel("hub", counts("n"), asks(again)) + LAUNDRY)
    began = game.minute
    for _ in range(3):
        choose(game, "go")
    assert (open_event(game), counter(game, "n"), game.minute) == ("hub", 4, began)


@pytest.mark.parametrize(
    "hours",
    [
        "conditions: [{time_in_window: [22:00, 02:00]}]",
        "conditions: [{not: {time_in_window: [02:00, 22:00]}}]",
        "conditions: [{any: [{time_in_window: [22:00, 24:00]}, {time_in_window: [00:00, 02:00]}]}]",
        "conditions: [{time_in_window: [22:00, 08:00]}, {gold: {gte: 1}}]",
        "start_window: [22:00, 02:00]",
    ],
)
@pytest.mark.parametrize("limit", ["once_scope: per_day", "once_scope: none\n  chance: 100"])
def test_once_a_day_is_once_in_a_night(hours, limit):
    game = game_with(event("owl", limit, hours, counts("n"), trigger="anytime"))
    by_evening = counter(wait(game, 15 * 60), "n")
    assert counter(wait(game, 10 * 60), "n") == by_evening + 1


def test_an_event_with_no_hours_counts_its_days_from_midnight():
    game = game_with(event("a", "once_scope: per_day", counts("n"), trigger="anytime"))
    assert [counter(wait(game, minutes), "n") for minutes in (18 * 60 - 1, 1)] == [1, 2]


def test_a_second_ending_changes_nothing_and_spoils_nothing():
    endings = "".join(f"ending.t.{name}: {{title: {name}, text: T, outcome: won}}\n" for name in ("one", "two"))
    game = game_with(
        endings + event("a", does("end_game: ending.t.one"), asks("set_flag: x", "end_game: ending.t.two"))
    )
    choose(game, "go")
    assert (flags(game), game.project(progress.ending).title) == ({"x"}, "one")


def cast(**roles):
    return f"participants: {{{', '.join(f'{role}: {{character: character.{it}}}' for role, it in roles.items())}}}"


@pytest.mark.parametrize(
    ("inherited", "own", "speaker"),
    [
        ({"aaa": "pike"}, {"who": "mira"}, "Mira"),
        ({"who": "pike"}, {"who": "mira"}, "Mira"),
        ({"aaa": "mira"}, {"who": "mira"}, "Mira"),
        ({"aaa": "pike"}, {}, ""),
        ({}, {"zed": "mira", "abe": "pike"}, "Mira"),
    ],
)
def test_the_speaker_is_the_first_of_the_events_own_roles(inherited, own, speaker):
    game = game_with(event("a", cast(**inherited), does(*then("b"))) + sequel("b", cast(**own), ASKS))
    assert game.dialog().speaker == speaker


def test_a_quests_secret_goals_share_one_line_and_a_met_event_is_named():
    quest = (
        "quest.t.q: {display_name: Q, description: D, started_by: itself, goals: "
        "[{has_flag: butler}, {happened: event.t.a}, {counter: {name: clues, gte: 2}}, {happened: event.t.b}]}\n"
    )
    later = event(
        "b", "conditions: [{day: {gte: 9}}]", does("set_flag: butler", "add_counter: {name: clues, amount: 2}")
    )
    game = wait(game_with(quest + event("a") + later), 2)
    goals = next(it.goals for it in game.project(progress.quests) if it.name == "Q")
    assert [(it.text, it.met) for it in goals] == [
        ("only after “The a”", True),
        ("depends on how the story goes", False),
    ]
