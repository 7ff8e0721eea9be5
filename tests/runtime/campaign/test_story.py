"""The story that core tells: how much of it there is, that all of it plays, and where its choices lead."""

from functools import cache

import pytest

from tests.support import bundle_with, choose, core_bundle, wait, wait_until
from thetree.autopilot.answers import take_first
from thetree.game import Game
from thetree.projections import hearsay, progress
from thetree.state.message import Message
from thetree.state.story import EventInstance
from thetree.systems.law import raids
from thetree.systems.place import changes
from thetree.systems.records import ledger, standing
from thetree.systems.social import bonds, routes
from thetree.systems.story import casting, conditions, readers, resolution, undertakings
from treeschema.actions import AddModifier, Modifier, TryResponse
from treeschema.conditions import VariableTest
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter, LedgerCategory
from treeschema.triggers import trigger_filter
from treeschema.variables import HappenedVar

LAST_SETTLEMENT = 20_520
LESSONS = ["building", "hiring", "front_and_back", "the_boughs", "the_roots"]


def give(game, gold=0, **values):
    with game._sim.transaction():
        ledger.earn(game._sim, gold, LedgerCategory.REVENUE)
        for name, value in values.items():
            standing.add_value(game._sim, name, value - standing.value(game._sim, name))


def empty_inn(rank=3, content_filter=ContentFilter.NONE, seed=1, **values):
    """No guest ever comes, so only the story moves the meters."""
    game = Game.new(core_bundle(), seed, content_filter=content_filter)
    game._sim.state.standing.rank = rank
    nobody = AddModifier(add_modifier=Modifier(target="arrivals", percent=0, for_days=20))
    undertakings.play_out(game._sim, "test", (nobody,), None)
    give(game, gold=20_000, **values)
    return game


def hurry(game, until=LAST_SETTLEMENT, **answers):
    """Runs only the first minute of each hour. An event gets the answer named after it, or its first."""
    while game.minute < until:
        while dialog := game.dialog():
            first = next(it.name for it in dialog.choices if it.unavailable_because is None)
            assert choose(game, answers.get(dialog.event_id.split(".")[-1], first)).ok
        assert not game._sim.state.clock.halt
        game._sim.state.clock.minute += 59 - game.minute % 60
        game.step()
    return game


def ending_of(game):
    return game.project(progress.ending).definition_id.removeprefix("ending.")


def epilogues_of(game):
    return " ".join(paragraph for it in game.project(progress.ending).epilogues for paragraph in it.paragraphs)


def at_the_last_dawn(game):
    game._sim.state.clock.minute = LAST_SETTLEMENT - 2
    assert not wait(game, 1).ended
    return wait(game, 1)


def test_core_has_a_whole_campaign(core):
    content = core.registry
    assert len(content.events) >= 60
    assert len(content.quests) >= 6
    assert len({it.portrait for it in content.characters.values() if it.portrait}) >= 5
    assert [it.outcome for it in content.endings.values()].count("won") == 3
    for ending in content.endings.values():
        assert {it.character for it in ending.epilogues.values() if not it.conditions} == set(content.characters)


@cache
def busy_inn():
    """Core's events start only when a test starts them."""
    game = Game.new(bundle_with(), 1)
    wait_until(game, lambda: len(game._sim.state.guests) >= 2)
    give(game, gold=5000, faith=100, influence=20)
    return game


def bring_about(sim, condition, roles):
    match condition:
        case VariableTest(has_flag=flag):
            standing.set_flag(sim, flag, on=True)
        case str() if isinstance(wanted := condition.term.variable, HappenedVar):
            sim.journal.put(sim.state.story.happened, wanted.event, sim.now)
        case VariableTest(trust=it):
            bonds.add_feelings(sim, readers.actor_named(sim, it.person, roles).id, [("trust", it.gte)])
        case VariableTest(route=it):
            routes.set_lock(
                sim, it.person, Message(sim.content.characters[it.person].display_name), it.lock, confirmed=True
            )


def started(event_id, choice):
    game = busy_inn().fork()
    sim, event = game._sim, core_bundle().registry.events[event_id]
    roles = {}
    for role, part in event.participants.items():
        anyone = part.model_copy(update={"guest": part.guest and "any", "staff": part.staff and "any"})
        roles[role] = casting.candidates(sim, event.model_copy(update={"location_rule": None}), anyone, None)[0]
    with sim.transaction():
        if raid := trigger_filter(event.trigger).get("raid"):
            raids.schedule(sim, raid, sim.now + 600)
        if choice and choice.actions == (TryResponse(try_response="response.shut_rooms"),):
            changes.add_facility(sim, changes.new_facility(sim, "facility.leisure.dice_den", 3, 2, 0))
        if choice and any(hasattr(it, "facilities") for it in choice.conditions):
            changes.add_facility(sim, changes.new_facility(sim, choice.conditions[0].facilities.facility, 3, 2, 0))
        for condition in choice.conditions if choice else ():
            bring_about(sim, condition, roles)
        resolution.start(sim, EventInstance(sim.next_id("evt"), event_id, sim.now, roles=roles))
    return game


def test_every_event_starts_and_every_choice_can_be_taken(core):
    for event_id, event in core.registry.events.items():
        for choice, entry in event.program.entries.items() or [(None, None)]:
            game = started(event_id, entry and entry.choice)
            assert choice is None or choose(game, choice).ok, (event_id, choice)
            take_first(game)
            assert event_id in game.history.events_happened()
            assert not [it for it in game.history.diagnostics() if it.code.startswith("EVENT_")], (event_id, choice)


def test_the_finale_is_announced_in_the_first_minute(core):
    game = Game.new(core)
    assert "Lantern Night is on day 14" in game.dialog().paragraphs[0]
    assert game._sim.state.progress.quests["quest.main.lantern_night"].deadline_at == LAST_SETTLEMENT


def test_no_lesson_is_learnt_by_doing_nothing(core):
    sim = Game.new(core)._sim
    lessons = [quest for key, quest in core.registry.quests.items() if key.startswith("quest.lesson.")]
    assert [conditions.verdict(sim, quest.goals[0].term) for quest in lessons] == [False] * len(LESSONS)


@pytest.mark.parametrize(("answer", "taught"), [("learn", LESSONS), ("know", [])])
def test_the_lessons_follow_each_other_even_if_ignored_and_can_be_declined(answer, taught):
    """MVP-AC-09, as far as a machine can judge it: the tutorial does show both axes."""
    game = hurry(empty_inn(rank=2), until=6 * MINUTES_PER_DAY, the_keys=answer)
    assert [
        name for it in game.history.events_happened() if (name := it.removeprefix("event.lesson.")) in LESSONS
    ] == taught


def test_the_first_inspection_brings_a_real_inspector():
    game = hurry(empty_inn(), until=2 * MINUTES_PER_DAY + 600)
    assert game.dialog().event_id == "event.ch01.first_inspection"
    choose(game, "open_books")
    wait_until(game, lambda: "event.ch01.first_verdict" in game.history.events_happened(), within_minutes=400)


@pytest.mark.parametrize("content_filter", [ContentFilter.NONE, ContentFilter.DISABLE])
def test_the_plain_answers_meet_every_crisis_and_end_in_the_boughs(content_filter):
    game = hurry(empty_inn(content_filter=content_filter, reputation=30))
    happened, events = game._sim.state.story.happened, game.bundle.registry.events
    days = [at // MINUTES_PER_DAY + 1 for key, at in happened.items() if events[key].category == "crisis"]
    assert (len(days), sum(day > 7 for day in days) >= 3) == (6, True)
    assert ending_of(game) == "house_of_lanterns"
    assert "Mira's name is on the sign" in epilogues_of(game)


def test_the_seed_varies_the_calendar_and_every_calendar_keeps_its_order_and_the_best_ending():
    calendars = set()
    for seed in range(2, 7):
        game = empty_inn(reputation=30, seed=seed)
        hurry(game, a_parcel="keep", the_tree_thirsts="together", lantern_night="door")
        day = {key.split(".")[-1]: at // MINUTES_PER_DAY for key, at in game._sim.state.story.happened.items()}
        assert day["the_warning"] + 1 == day["the_gale"] == day["washed_out"] - 1 == day["fire_warning"] - 1
        assert day["the_gale"] < day["a_yellow_leaf"] == day["the_tree_thirsts"] - 2
        assert len({"a_seed", "the_bees", "a_man_in_timber"} & day.keys()) == 2
        assert ending_of(game) == "the_whole_tree"
        calendars.add(tuple(day.get(it) for it in ("the_gale", "the_tree_thirsts", "rush", "flood", "a_seed")))
    assert len(calendars) >= 4


def test_each_rank_opens_a_chapter_on_a_day_of_its_own_and_the_last_closes_the_story():
    game = empty_inn(rank=7)
    give(game, gold=500_000)
    happened = hurry(at_the_last_dawn(game), until=LAST_SETTLEMENT + 10 * MINUTES_PER_DAY)._sim.state.story.happened
    chapters = ["the_first_word", "the_second_word", "the_third_word", "the_fourth_word", "the_last_words", "lamps_out"]
    days = [happened[f"event.rank.{it}"] // MINUTES_PER_DAY for it in chapters]
    assert days == sorted(set(days))
    assert sum(key.startswith("quest.rank.") for key in game._sim.state.progress.quests) == 5
    assert any(key.startswith("event.hazard.") and key.endswith("_warning") for key in happened)


def test_the_same_inn_ends_in_the_roots_by_other_answers():
    game = hurry(
        empty_inn(reputation=30),
        a_knock_from_below="understand",
        a_parcel="keep",
        a_better_offer="shrug",
        the_gale="barrels",
        a_packed_bag="let_go",
        a_share="consider",
        the_lease="nettle",
        lantern_night="roots",
    )
    assert ending_of(game) == "keeper_of_the_roots"
    assert "Mira took the morning coach" in epilogues_of(game)


def test_the_annals_at_the_ending_tell_this_players_story():
    crooked = {"a_knock_from_below": "understand", "the_gale": "barrels", "lantern_night": "roots"}
    games = (hurry(empty_inn(reputation=30), **answers) for answers in ({}, crooked))
    one, other = (" ".join(it.text for it in game.project(hearsay.annals_at_the_end)) for game in games)
    lines = ("forty families slept dry", "light in the crown", "you looked at something else", "light in the roots")
    assert [(line in one, line in other) for line in lines] == [(True, False)] * 2 + [(False, True)] * 2


def test_the_same_inn_flowers_whole_if_holt_and_nettle_both_trust_the_keeper():
    game = hurry(empty_inn(reputation=30), a_parcel="keep", the_tree_thirsts="together", lantern_night="door")
    assert ending_of(game) == "the_whole_tree"
    assert "mayor of Underbough" in epilogues_of(game)


@pytest.mark.parametrize(
    ("rank", "reputation", "influence", "convictions", "ending"),
    [
        (3, 50, 49, 0, "house_of_lanterns"),
        (3, 59, 50, 0, "keeper_of_the_roots"),
        (3, 100, 90, 0, "keeper_of_the_roots"),
        (3, 100, 89, 0, "house_of_lanterns"),
        (3, 5, 10, 0, "keeper_of_the_roots"),
        (3, 5, 0, 0, "house_of_lanterns"),
        (2, 90, 0, 1, "not_this_year"),
        (2, 10, 60, 2, "under_seal"),
    ],
)
def test_rank_decides_the_win_and_the_meters_its_kind(rank, reputation, influence, convictions, ending):
    game = empty_inn(rank, reputation=reputation, influence=influence)
    game._sim.state.authority.convictions = convictions
    assert ending_of(at_the_last_dawn(game)) == ending


def test_an_inn_that_cannot_pay_its_last_bills_loses_at_any_rank():
    game = empty_inn(rank=3)
    with game._sim.transaction():
        ledger.pay(game._sim, ledger.cash(game._sim), LedgerCategory.FINES)
    assert ending_of(at_the_last_dawn(game)) == "the_duck"
