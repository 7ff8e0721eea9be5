"""No story holds the player, fills a save or stalls a minute, and one that keeps within the limits never meets them."""

import pytest

from tests.runtime.story.writing import ASKS, counter, counts, does, event, happened, open_event
from tests.support import choose, game_with, play, wait
from thetree.game import Game
from thetree.state.goods import DOCK
from thetree.systems.records import inventory
from thetree.systems.story import limits
from thetree.systems.story.limits import WALK_AWAY, Limit
from treeschema.commands import ConfirmRoute, DuelMove, Move

SIX_HOURS = 360
AGAIN = "once_scope: none"
NAG = event("nag", AGAIN, counts("nags"), trigger="anytime")
BORE = """
event.t.bore:
  title: A bore
  trigger: morning
  script:
    - label: top
    - choices:
        again: {text: Go on, script: [{goto: top}]}
        leave: {text: Leave, conditions: gold > 900000}
"""


def each_minute(name, *actions, times=1):
    return event(name, AGAIN, "foreground: false", does(*actions * times), trigger="anytime")


def reached(game):
    return [(it.source_id.removeprefix("event.t."), it.limit) for it in limits.reached(game._sim)]


def notices(game, kind):
    return [it for it in game._sim.state.notices if it.message.key.endswith(kind)]


def reloaded(game, tmp_path):
    game.saver.save(tmp_path / "slot")
    return Game.load(game.bundle, tmp_path / "slot")


def test_a_dialog_every_minute_leaves_most_of_the_day_free_and_the_player_is_told():
    game = wait(game_with(NAG), SIX_HOURS - 1)
    assert (counter(game, "nags"), reached(game)) == (limits.MOST_STOPS, [("nag", Limit.DIALOGS)])
    assert [it.count for it in notices(game, "story_put_off")] == [1]
    assert counter(wait(game, 100), "nags") == 2 * limits.MOST_STOPS


def test_a_dialog_each_quarter_of_an_hour_is_never_put_off():
    game = wait(game_with(event("bell", AGAIN, "cooldown_minutes: 15", counts("bells"), trigger="anytime")), 600)
    assert (counter(game, "bells"), reached(game)) == (40, [])


def test_the_rest_of_the_story_goes_on_through_a_flood():
    noon = event("noon", "conditions: [{time_in_window: ['09:00', '09:01']}]", trigger="anytime")
    game = wait(game_with(NAG + noon + each_minute("tally", "add_counter: {name: minutes}")), 200)
    assert ("noon" in happened(game), counter(game, "minutes")) == (True, 200)


def test_events_that_take_turns_are_put_off_too():
    hand_on = "schedule_event: {{event: event.t.e{}, after_minutes: 1, repeat: true}}"
    ring = [
        event(f"e{n}", does(hand_on.format((n + 1) % 400)), AGAIN, trigger="scheduled" if n else "morning")
        for n in range(400)
    ]
    game = wait(game_with("".join(ring)), 500)
    assert game._sim.state.pages.count == 400


def test_an_event_that_only_ever_expires_is_put_off_too():
    fallback = "fallback_actions: [{random: {a: {result: Too late.}}}]"
    late = event("late", "start_window: ['01:00', '02:00']", "expires_after: 1", fallback, ASKS, trigger="anytime")
    assert wait(game_with(late), 200)._sim.state.pages.count == limits.MOST_STOPS


def test_a_faster_clock_does_not_bring_the_flood_back_sooner():
    game = wait(game_with(NAG + "balance.time: {override: true, real_ms_per_minute: 50}"), SIX_HOURS + 100)
    assert counter(game, "nags") == limits.MOST_STOPS


def test_a_game_that_is_saved_in_a_flood_goes_on_the_same(tmp_path):
    game = wait(game_with(NAG), 100)
    loaded = reloaded(game, tmp_path)
    assert wait(loaded, 300).digest() == wait(game, 300).digest()
    assert (reached(loaded), loaded.violations()) == ([("nag", Limit.DIALOGS)], [])


def test_a_conversation_that_goes_round_gains_a_way_out_which_a_save_keeps(tmp_path):
    game = game_with(BORE)
    for _ in range(limits.MOST_REPEATED_ANSWERS + 1):
        assert (game.dialog().way_out, choose(game, WALK_AWAY).ok) == (None, False)
        choose(game, "again")
    game = reloaded(game, tmp_path)
    assert game.dialog().way_out.text == "Walk away from this conversation"
    assert choose(game, WALK_AWAY).ok
    assert (game.dialog(), happened(game), reached(game)) == (None, [], [("bore", Limit.ANSWERS)])


@pytest.mark.parametrize(
    "where",
    [
        "automatic_actions: {}\n  " + ASKS.replace("{", "{{").replace("}", "}}"),
        "choices: {{fine: {{text: Fine, actions: {}}}}}",
    ],
)
def test_a_loop_of_follow_ups_can_be_walked_away_from_and_then_stays_away(where):
    loop = where.format("[{schedule_event: {event: event.t.loop, repeat: true}}]")
    game = wait(game_with(event("loop", AGAIN, loop, trigger="anytime")), 1)
    for _ in range(limits.MOST_REPEATED_ANSWERS + 1):
        assert choose(game, "fine").ok
    assert choose(game, WALK_AWAY).ok
    assert wait(game, SIX_HOURS - 1).dialog() is None
    assert wait(game, 1).dialog().way_out


def test_a_player_may_stay_in_a_menu_for_as_long_as_they_like():
    buy = "{add_counter: {name: bought}}, {schedule_event: {event: event.t.shop, repeat: true}}"
    game = game_with(event("shop", AGAIN, f"choices: {{buy: {{text: Buy, actions: [{buy}]}}, leave: {{text: Go}}}}"))
    for _ in range(250):
        choose(game, "buy")
    assert (counter(game, "bought"), open_event(game), reached(game)) == (250, "shop", [])


def test_a_duel_that_restarts_itself_lets_the_player_go():
    duel = does("start_duel: {with: character.pike, lost_event: event.t.duel}")
    game, fought = game_with(event("duel", AGAIN, "foreground: false", duel)), 0
    while game.submit(DuelMove(round=1, move=Move.SURRENDER)).ok and fought < 100:
        fought += 1
    assert (fought, reached(game)) == (1 + limits.MOST_STOPS, [("duel", Limit.SUMMONS)])


def test_a_route_is_not_asked_about_for_ever():
    game = game_with(each_minute("ask", "set_route_lock: {with: character.mira, lock: exclusive_locked}"))
    asked = [wait(game, 1).submit(ConfirmRoute(target_id="character.mira", accept=False)).ok for _ in range(60)]
    assert sum(asked) == 1 + limits.MOST_STOPS


def test_an_event_that_always_fails_does_not_pause_the_game_for_ever():
    short = "{add_or_remove_item: {item: item.food.pie, count: -1}}"
    policy = "transaction_policy: branch_failure", f"automatic_actions: [{short}]", f"failure_actions: [{short}]"
    game = game_with(event("fail", AGAIN, "foreground: false", *policy, trigger="anytime"))
    assert sum(wait(game, 1)._sim.pause_requested for _ in range(60)) == 1 + limits.MOST_STOPS


PILES = {
    Limit.SCHEDULES: (
        "schedule_event: {event: event.t.later, after_minutes: 9000 + counter.n}",
        lambda state: len(state.story.scheduled),
    ),
    Limit.INCIDENTS: ("create_incident: {incident: incident.t.litter}", lambda state: len(state.incidents)),
    Limit.CHORES: (
        "create_task: {minutes: 1 + counter.n, required_skill_min: 999}",
        lambda state: sum(it.type == "chore" for it in state.workforce.tasks.values()),
    ),
    Limit.GOODS: (
        "add_or_remove_item: {item: item.t.ice, count: 1}",
        lambda state: sum(it.item_id == "item.t.ice" for it in state.goods.inventories[DOCK]),
    ),
}
PROPS = """
event.t.later: {title: Later, text: Now., trigger: morning, conditions: day > 9}
incident.t.litter: {display_name: Litter}
item.t.ice: {display_name: Ice, shelf_life_minutes: 9000, storage_tags: [frozen]}
"""


@pytest.mark.parametrize("limit", PILES)
def test_nothing_piles_up_past_its_limit(limit, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "MOST_OF_A_KIND", 20)
    action, size = PILES[limit]
    game = wait(game_with(PROPS + each_minute("pile", "add_counter: {name: n}", action)), 40)
    assert (size(game._sim.state), reached(game), game.violations()) == (20, [("pile", limit)], [])
    assert len(notices(game, "story_cut_short")) == 1
    assert reloaded(game, tmp_path).digest() == game.digest()


def test_one_pile_leaves_room_for_other_events(monkeypatch):
    monkeypatch.setattr(limits, "MOST_IN_ALL", 20)
    pile = each_minute("pile", "add_counter: {name: n}", PILES[Limit.SCHEDULES][0])
    chain = event(
        "chain",
        AGAIN,
        counts("links").replace("]", ", {schedule_event: {event: event.t.chain, after_minutes: 30, repeat: true}}]"),
    )
    game = wait(game_with(PROPS + pile + chain), 120)
    assert (counter(game, "links"), reached(game)) == (5, [("pile", Limit.SCHEDULES)])


def test_the_books_take_only_so_many_entries_in_a_day(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES_A_DAY", 200)
    game = wait(game_with(each_minute("tips", "add_ledger_entry: {gold: 1}", times=50)), 10)
    assert (game._sim.state.ledger_entries.count <= 200, reached(game)) == (True, [("tips", Limit.LEDGER)])


@pytest.mark.parametrize(
    "action",
    [
        "add_ledger_entry: {gold: N}",
        "add_ledger_entry: {gold: -N}",
        "add_value: {faith: N}",
        "add_value: {materials: N}",
    ],
)
def test_no_total_outgrows_a_save(action, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_TOTAL", 35 * 10**8)
    game = wait(game_with(each_minute("rich", "add_counter: {name: n}", action.replace("N", "1000000000"))), 10)
    assert (counter(game, "n"), reached(game)) == (3, [("rich", Limit.TOTALS)])


def test_a_busy_minute_leaves_the_rest_of_its_events_for_the_next(monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_PER_MINUTE", 20)
    work = does(*["add_counter: {name: n}"] * 10)
    game = game_with("".join(event(f"e{n}", "foreground: false", work) for n in range(5)))
    assert [counter(wait(game, minutes), "n") for minutes in (0, 1, 1)] == [20, 40, 50]


def test_a_list_that_is_longer_than_a_minute_allows_fails(monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_PER_MINUTE", 20)
    game = game_with(event("long", does(*["add_counter: {name: n}"] * 50)))
    assert (counter(game, "n"), reached(game)) == (0, [("long", Limit.ACTIONS)])


def test_a_mountain_of_goods_is_one_heap():
    game = game_with("item.t.pin: {display_name: Pin, max_stack: 1}")
    room = next(iter(game._sim.state.facilities))
    for _ in range(3):
        inventory.create(game._sim, room, "item.t.pin", 10_000)
    assert (len(inventory.usable(game._sim, room, "item.t.pin")), game.violations()) == (1, [])


def test_a_calm_game_keeps_no_record_of_limits():
    assert not play(game_with(event("hello", ASKS)), 60)._sim.state.story.limits
