"""When events start."""

import pytest

from tests.runtime.story.writing import ASKS, counter, counts, does, event, flags, happened, open_event, told
from tests.support import choose, game_with, play, wait, wait_until
from thetree.projections import hearsay


def started_at(game, name):
    return game._sim.state.story.last_started.get(f"event.t.{name}")


def test_a_morning_event_starts_at_six_on_day_one_and_only_once():
    game = game_with(event("a", counts("n")))
    assert happened(game) == ["a"]
    assert counter(wait(game, 1440), "n") == 1


@pytest.mark.parametrize(
    ("fields", "times"),
    [
        (["once_scope: per_day"], 2),
        (["once_scope: none", "cooldown_minutes: 600"], 3),
        (["once_scope: none", "chance: 100"], 2),
        (["once_scope: none", "foreground: false"], 1440),
    ],
)
def test_how_often_an_anytime_event_recurs_in_a_day_and_night(fields, times):
    assert counter(wait(game_with(event("a", counts("n"), *fields, trigger="anytime")), 1440), "n") == times


def test_an_anytime_event_starts_the_minute_that_its_conditions_hold():
    game = game_with(event("a", "conditions: [{time_in_window: [23:30, 02:00]}]", trigger="anytime"))
    assert started_at(wait(game, 1200), "a") == 23 * 60 + 30


def test_chance_follows_the_seed_and_its_odds():
    lucky = [happened(game_with(event("a", "chance: 30"), seed)) == ["a"] for seed in range(200)]
    assert 45 < sum(lucky) < 75


def test_only_so_many_chance_events_open_in_a_day():
    game = game_with("".join(event(f"e{n}", "chance: 100") for n in range(5)) + event("sure"))
    assert happened(game) == ["e0", "e1", "e2", "sure"]
    assert len(happened(wait(game, 1440))) == 6


def test_one_dialog_opens_at_a_time_by_priority_and_background_events_do_not_wait():
    content = event("low", ASKS, "priority: 10") + event("high", ASKS, "priority: 90")
    game = game_with(content + event("quiet", "foreground: false", "priority: 5"))
    assert (open_event(game), happened(game), told(game)) == ("high", ["quiet"], [])
    assert open_event(wait(game, 5)) == "high"
    choose(game, "fine")
    assert open_event(wait(game, 1)) == "low"


def test_a_filtered_trigger_casts_the_guest_who_caused_it():
    trigger = "{service_completed: {facility: facility.food.cafeteria, guest: guest.pilgrim}}"
    game = game_with(event("a", "participants: {diner: {from: trigger}}", ASKS, trigger=trigger, text='"{diner} ate."'))
    wait_until(game, game.dialog)
    diner = game._sim.state.guests[game._sim.state.story.open.roles["diner"].id]
    assert (diner.definition_id, diner.visits["facility.food.cafeteria"]) == ("guest.pilgrim", 1)
    assert game.dialog().paragraphs == (f"{game.text(diner.name_key)} ate.",)


def test_an_event_that_triggers_itself_cannot_hold_up_a_minute():
    actions = does("add_ledger_entry: {gold: -1, category: fines}", "add_counter: {name: n}")
    echo = event("echo", actions, "once_scope: none", trigger="{ledger_transaction_posted: {category: fines}}")
    game = game_with(echo + event("first", does("add_ledger_entry: {gold: -1, category: fines}")))
    assert counter(wait(game, 10), "n") == 10


def test_an_event_can_wait_for_a_category_of_others():
    follower = event("b", trigger="{event_instance_ready: {category: feast}}")
    assert happened(wait(game_with(event("a", "category: feast") + follower), 1)) == ["a", "b"]
    assert happened(wait(game_with(event("a", "category: famine") + follower), 1)) == ["a"]


@pytest.mark.parametrize(
    ("timing", "minute"),
    [
        ("after_minutes: 0", 360),
        ("after_minutes: 90", 450),
        ("after_days: 1", 1800),
        ("at: 20:00", 1200),
        ("at: 05:00", 1740),
        ("after_days: 1, at: 02:00", 1560),
    ],
)
def test_a_scheduled_event_starts_when_it_is_due(timing, minute):
    game = game_with(
        event("a", does(f"schedule_event: {{event: event.t.b, {timing}}}")) + event("b", trigger="scheduled")
    )
    assert started_at(wait(game, 1500), "b") == minute


@pytest.mark.parametrize(("policy", "minute"), [("drop", None), ("wait", 600)])
def test_a_scheduled_event_whose_conditions_fail(policy, minute):
    first = event("a", does(f"schedule_event: {{event: event.t.b, after_minutes: 10, if_unmet: {policy}}}"))
    second = event("b", "conditions: [{time_in_window: [10:00, 11:00]}]", trigger="scheduled")
    assert started_at(wait(game_with(first + second), 300), "b") == minute


def test_a_cancelled_event_does_not_start():
    first = event("a", does("schedule_event: {event: event.t.b, after_minutes: 10}"), "priority: 60")
    game = game_with(first + event("b", trigger="scheduled") + event("c", does("cancel_event: event.t.b")))
    assert happened(wait(game, 20)) == ["a", "c"]


def test_a_loop_that_schedules_itself_twice_does_not_double():
    again = "schedule_event: {event: event.t.b, after_minutes: 5, repeat: true}"
    game = game_with(
        event("a", does(again)) + event("b", does(again, again, "add_counter: {name: n}"), trigger="scheduled")
    )
    assert counter(wait(game, 100), "n") == 20


def test_a_scheduled_event_inherits_roles_and_names_outlast_a_departure():
    later = does("schedule_event: {event: event.t.b, after_days: 2}")
    first = event("a", "participants: {who: {guest: any}}", later, trigger="anytime", text='"{who}"')
    game = wait(game_with(first + event("b", trigger="scheduled", text='"{who}"')), 3200)
    assert told(game)[0] == told(game)[1] != "someone"


def test_once_per_pair_lets_each_guest_meet_a_character_once():
    cast = "participants: {host: {character: character.mira}, who: {from: trigger}}"
    game = wait(game_with(event("a", cast, "once_scope: per_actor_pair", trigger="service_completed")), 600)
    met = [page.roles["who"].id for page in game._sim.state.pages.entries]
    assert 3 < len(met) == len(set(met)) < game.top_bar().services_completed


def test_a_start_window_holds_an_event_until_its_hour():
    assert started_at(wait(game_with(event("a", "start_window: [09:00, 10:00]")), 300), "a") == 540


def test_a_location_casts_only_those_who_are_there():
    fields = "location_rule: facility.food.cafeteria", "participants: {who: {guest: any}}", ASKS
    game = game_with(event("a", *fields, trigger="anytime"))
    wait_until(game, game.dialog)
    guest = game._sim.state.guests[game._sim.state.story.open.roles["who"].id]
    assert game._sim.state.facilities[guest.facility_id].definition_id == "facility.food.cafeteria"


@pytest.mark.parametrize(("policy", "minute"), [("interruptible", 390), ("uninterruptible", 450)])
def test_an_event_expires_behind_another_which_may_extend_its_deadline(policy, minute):
    blocker = event("a", ASKS, "priority: 90", f"interrupt_policy: {policy}")
    game = game_with(blocker + event("b", ASKS, "expires_after: 30", "fallback_actions: [{set_flag: missed}]"))
    wait_until(game, lambda: flags(game))
    assert (game.minute, happened(game)) == (minute, [])


@pytest.mark.parametrize(("policy", "order"), [("interruptible", ["alarm", "a"]), ("uninterruptible", ["a", "alarm"])])
def test_an_urgent_event_sets_the_open_one_aside(policy, order):
    first = event("a", ASKS, counts("n"), f"interrupt_policy: {policy}")
    game = wait(game_with(first + event("alarm", ASKS, "interrupt_policy: urgent", trigger="anytime")), 2)
    assert happened(play(game, 3)) == order
    assert counter(game, "n") == 1


def test_sys_rel_004_an_actor_is_in_one_foreground_event_at_a_time():
    """SYS-REL-004"""
    cast = "participants: {m: {character: character.mira}}"
    game = game_with(event("a", ASKS, cast) + event("alarm", ASKS, cast, "interrupt_policy: urgent", trigger="anytime"))
    assert open_event(wait(game, 3)) == "a"
    choose(game, "fine")
    assert open_event(wait(game, 1)) == "alarm"


def test_a_scheduled_event_rolls_its_chance_but_scheduling_makes_sure_of_any_other():
    calls = [f"schedule_event: {{event: event.t.{it}, after_minutes: {n}}}" for it in "bc" for n in range(1, 41)]
    game = game_with(
        event("a", does(*calls))
        + event("b", "chance: 50", "foreground: false", counts("b"), trigger="scheduled")
        + event("c", "chance: 1", "foreground: false", "once_scope: none", counts("c"))
    )
    wait(game, 60)
    assert 10 < counter(game, "b") < 30
    assert counter(game, "c") == 40


def test_a_title_that_is_quoted_elsewhere_is_filled_in():
    game = game_with(
        """
event.t.tea:
  title: "Tea with {host} on day {day}"
  text: She pours.
  trigger: anytime
  conditions: [{time_in_window: [07:00, 08:00]}]
  participants: {host: {character: character.mira}}
event.t.ask:
  title: A question
  text: Well?
  trigger: anytime
  conditions: [{happened: event.t.tea}]
  choices: {fine: {text: Fine}, later: {text: Later, conditions: [{not: {happened: event.t.tea}}]}}
annal.t.tea: {text: "Of note: {what}.", trigger: {event_instance_ready: {event: event.t.tea}}}
"""
    )
    assert "Tea with Mira on day 1" in wait(game, 70).dialog().choices[1].unavailable_because
    assert "Of note: Tea with Mira on day 1." in [line.text for line in game.project(hearsay.annals_at_the_end)]


def test_an_event_that_waits_for_another_to_have_happened_starts_once_that_is_answered():
    game = game_with(event("a", ASKS) + event("b", "conditions: [{happened: event.t.a}]", trigger="anytime"))
    assert (open_event(wait(game, 5)), happened(game)) == ("a", [])
    assert choose(game, "fine").ok
    assert happened(wait(game, 2)) == ["a", "b"]
