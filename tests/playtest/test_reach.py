import json

import pytest

from tests.playtest.stage import bundled, run, write_mod
from tests.runtime.story.writing import does, event
from tests.support import core_bundle
from thetree.game import Game
from thetree.playback import play_back
from treec.playtest.search import Found, search
from treec.playtest.targets import Target

SECRET = "cabbacbc"


def link(number):
    """Every answer leads on, and only the end tells whether all were right."""
    onward = f"schedule_event: {{event: event.t.link{number + 1}, after_minutes: 20}}"
    choices = [
        f"  {name}: {{text: Door {name}, actions: [{{{onward}}}, {{set_flag: took_{number}_{name}}}]}}"
        for name in "abc"
    ]
    return event(f"link{number}", "choices:", *choices, trigger="scheduled" if number else "morning")


def step(number):
    """Any answer adds to the tally, which must come out exactly."""
    onward = f"schedule_event: {{event: event.t.step{number + 1}, after_minutes: 1}}"
    choices = [
        f"  by{size}: {{text: Step, actions: [{{{onward}}}, {{add_counter: {{name: tally, amount: {size}}}}}]}}"
        for size in (9, 7, 2)
    ]
    return event(f"step{number}", "choices:", *choices, trigger="scheduled" if number else "morning")


RIGHT = ", ".join(f"{{has_flag: took_{number}_{name}}}" for number, name in enumerate(SECRET))
BLAB = "{start_rumour: {rumour: rumour.t.vow, with: character.t.ana}}, {write_annal: annal.t.vow}"
STORY = (
    "".join(map(link, range(8)))
    + event("link8", f"conditions: [{RIGHT}]", trigger="scheduled")
    + "".join(map(step, range(3)))
    + event("step3", "conditions: [{counter: {name: tally, eq: 16}}]", trigger="scheduled")
    + """
character.t.ana: {display_name: Ana, adult_verified: true}
owner_action.t.chat: {display_name: Chat, target_filter: {characters: [character.t.ana]}, effects: {obligation: 40}}
research.t.lore: {display_name: Lore, description: Old., faith: 0, minutes: 30}
owner_action.t.jest: {display_name: Jest, intent: joke, target_filter: {characters: [character.t.ana]}}
rumour.t.vow: {display_name: A vow, text: The keeper has sworn.}
annal.t.vow: {text: You swore.}
facility.t.study: {extends: facility.t.room, display_name: Study, research_requirements: [research.t.lore]}
"""
    + event("owing", "conditions: [{obligation: {with: character.t.ana, gte: 100}}]", trigger="anytime")
    + event("built", "conditions: [{entity_exists: facility.t.study}]", trigger="anytime")
    + event("dice", "adult_content: true", "content_tags: [gambling]", "replacement_event_id: event.t.tea")
    + event("vow", "choices: {plain: {text: Plain}, swear: {text: Swear, actions: [{set_flag: sworn}]}}")
    + event("feat", "conditions: [{has_flag: sworn}]", does("add_value: {reputation: 70}"), trigger="anytime")
    + event("famous", "conditions: [{reputation: {gte: 80}}]", trigger="anytime")
    + event("tea", trigger="scheduled")
    + event("tell", f"choices: {{mum: {{text: Mum}}, blab: {{text: Blab, actions: [{BLAB}]}}}}")
    + event("heard", "conditions: [{has_heard: {with: character.t.ana, rumour: rumour.t.vow}}]", trigger="anytime")
    + event("written", "conditions: [{annals: {annal: annal.t.vow, gte: 1}}]", trigger="anytime")
    + event("jested", trigger="{owner_spoke: {intent: joke}}")
    + event("rich", "conditions: [{gold: {gte: 90000}}]", "automatic_actions: [{set_flag: rich}]")
    + event("richer", "conditions: [{has_flag: rich}]")
)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return bundled(tmp_path_factory.mktemp("story"), STORY)


@pytest.mark.parametrize("name", ["link8", "step3", "owing", "built", "famous", "tea", "heard", "written"])
def test_the_first_try_finds_a_game_whose_replay_stops_a_minute_before(pool, bundle, name):
    key = f"event.t.{name}"
    (found,) = search(pool, bundle, Target(key), range(1, 2), days=1)
    assert isinstance(found, Found)
    game = Game.at_start_of(bundle, found.replay)
    assert play_back(game, found.replay).describe() == ""
    assert key in game.history.events_happened()
    if name != "tea":
        game = Game.at_start_of(bundle, found.replay)
        play_back(game, found.replay, until=found.replay.end.hand_over_at)
        assert key not in game.history.events_happened()
        game.step()
        assert key in game.history.events_happened()


def test_a_word_or_a_bargain_is_tried_where_that_is_the_trigger(pool, bundle):
    for where, key, deed in ((bundle, "t.jested", "owner_action."), (core_bundle(), "gossip.the_luck_penny", "trade")):
        (found,) = search(pool, where, Target(f"event.{key}"), range(1, 2), days=3)
        assert any(deed in it.words and it.matters for it in found.steps)
        assert play_back(Game.at_start_of(where, found.replay), found.replay).describe() == ""


def test_the_command_gives_eight_three_way_choices_in_words_and_a_replay(tmp_path):
    write_mod(tmp_path, STORY)
    done = run(tmp_path, "packc", "reach", "event.t.link8", "mod", "-o", "way.replay")
    assert "".join(line.partition("choose “Door ")[2][:1] for line in done.stdout.splitlines()) == SECRET
    run(tmp_path, "packc", "build", "mod", "-o", "game.bundle")
    played = run(tmp_path, "thetree", "run", "game.bundle", "--replay", "way.replay", "--format", "json")
    assert "event.t.link8" in json.loads(played.stdout)["events_happened"]


def test_the_command_follows_a_blocker_back_to_its_cause(tmp_path):
    write_mod(tmp_path, STORY)
    done = run(tmp_path, "packc", "reach", "event.t.richer", "mod", "--days", 1, "--tries", 2, "-o", "way.replay")
    assert (done.returncode, (tmp_path / "way.replay").exists()) == (1, False)
    assert "needs gold 90,000 or more; the best of 2 games reached 1,000" in done.stdout
