"""`explore` and `reach` inside conversations."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.playtest.stage import compiled, run, write_mod
from thetree.game import Game
from thetree.playback import play_back
from treec.emit.bundle import make_bundle
from treec.playtest import report_page, report_text
from treec.playtest.explore import explore
from treec.playtest.pack_test_writer import tests_for as pack_tests_for
from treec.playtest.report import make_report
from treec.playtest.scope import Scope
from treec.playtest.search import Found, search
from treec.playtest.suite import run_tests
from treec.playtest.targets import Target, choices_of, lines_of

STORY = """
character.t.ana: {display_name: Ana, adult_verified: true}
character.t.bo: {display_name: Bo, adult_verified: true}
character.t.cy: {display_name: Cy, adult_verified: true}
owner_action.t.chat: {display_name: Chat, target_filter: {characters: [character.t.ana]}, effects: {obligation: 40}}
event.t.body:
  title: A body
  trigger: morning
  priority: 90
  participants: {culprit: {character: [character.t.ana, character.t.bo, character.t.cy], remember_as: culprit}}
  text: "It is {if gold > 90000, a rich|a poor} house."
  variants: {famous: {conditions: reputation > 90, text: All the town has come.}}
event.t.cook:
  title: The cook
  trigger: morning
  script:
    - The kitchen falls quiet.
    - label: hub
    - choices:
        leave: {text: Leave, script: [{goto: end}]}
        weather: {text: Weather, script: [Wet.]}
        knock: {text: Knock, actions: [{add_counter: {name: knocks}}]}
        alibi:
          text: Alibi
          once: true
          script:
            - choices:
                drop: {text: Drop it, script: [You let it go.]}
                shout: {text: Shout, script: [She shuts her mouth.]}
                press:
                  text: Press
                  conditions: counter.knocks >= 3
                  unavailable_text: She has not come to the door.
                  script: [She gives way., {do: [{set_flag: alibi}, {add_counter: {name: clues}}]}]
    - goto: hub
event.t.maid:
  title: The maid
  trigger: morning
  conditions: day >= 2
  script:
    - label: hub
    - choices:
        leave: {text: Leave, script: [{goto: end}]}
        lie: {text: Lie, actions: [{add_counter: {name: lies}}]}
        ask:
          text: Ask
          once: true
          script:
            - choices:
                drop: {text: Drop it}
                press: {text: Press, conditions: flag.alibi, actions: [{add_counter: {name: clues}}]}
    - goto: hub
event.t.trial:
  title: The trial
  trigger: anytime
  conditions: happened(event.t.maid)
  script:
    - choices:
        wait: {text: Wait}
        accuse:
          text: Accuse
          conditions: counter.clues * 2 - counter.lies >= 4
          script:
            - if: person.culprit == character.t.cy
              then: ["Cy confesses{if counter.knocks == 7, , half deaf}.", {do: [{set_flag: solved}]}]
              else: [It was not Cy.]
event.t.reward: {title: Reward, trigger: anytime, conditions: flag.solved, text: Well done.}
event.t.owing:
  title: Owing
  trigger: anytime
  conditions: [{obligation: {with: character.t.ana, gte: 100}}]
  text: Ana owes you.
"""
DAYS, SEEDS = 2, range(1, 9)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("story"), STORY)


@pytest.fixture(scope="module")
def bundle(content):
    return make_bundle(content)


@pytest.fixture(scope="module")
def report(content, bundle):
    with ThreadPoolExecutor(1) as pool:
        games = [*explore(pool, scope := Scope(content, bundle), range(1, 5), days=1, round_size=1)]
    return make_report(scope, games)


def target(bundle, name, words):
    key = f"event.t.{name}"
    by_text = {it.text: it for it in lines_of(bundle, key).values()}
    return (choices_of(bundle, key) | by_text)[words] if words else Target(key)


def line(report, name, text):
    return next(it for it in report.events[f"event.t.{name}"].lines.values() if it.text == text)


def test_explore_counts_each_showing_of_a_line_once(report):
    cook = report.events["event.t.cook"]
    assert line(report, "cook", "The kitchen falls quiet.").times == cook.times == 4
    assert line(report, "cook", "Wet.").times == cook.choices["weather"].times > 0
    assert line(report, "cook", "You let it go.").times == cook.choices["drop"].times > 0
    assert line(report, "cook", "She has not come to the door.").times == cook.choices["alibi"].times


def test_explore_counts_the_variants_and_branches_of_a_page(report):
    lines = report.events["event.t.body"].lines
    assert (lines["text"].times, [it.times for it in lines["text"].branches.values()]) == (4, [0, 4])
    assert lines["text"].branches["if1"].blockers[0].startswith("needs gold above 90,000; the best of 4 games")
    assert lines["variants.famous.text"].blockers[0].startswith("needs reputation above 90")


def test_what_was_missed_in_a_conversation_is_explained_in_every_format(report):
    (blocker,) = report.events["event.t.cook"].choices["press"].blockers
    assert blocker.startswith("needs the counter `knocks` 3 or more; the best of 4 games reached 1 with its event open")
    assert line(report, "cook", "She gives way.").blockers == ["it comes after the choice `press`, which was not taken"]
    for shown in (report_text.render(report), report_page.render(report)):
        assert [it for it in ("She gives way.", "a rich", "of 12 lines shown") if it not in shown] == []


WAYS = [
    ("cook", "She gives way."),
    ("cook", "She has not come to the door."),
    ("maid", "press"),
    ("trial", "accuse"),
    ("trial", "It was not Cy."),
    ("trial", ", half deaf"),
    ("reward", ""),
]


@pytest.mark.parametrize(("name", "words"), WAYS)
def test_reach_finds_its_way_with_a_replay_that_plays(pool, bundle, name, words):
    results = (it for seed in SEEDS for it in search(pool, bundle, target(bundle, name, words), [seed], DAYS))
    found = next(it for it in results if isinstance(it, Found))
    game = Game.at_start_of(bundle, found.replay)
    assert play_back(game, found.replay).describe() == ""
    assert f"event.t.{name}" in game.history.events_happened()
    assert not [it for it in found.steps if "“Weather”" in it.words and it.answered.taken.get("weather")]


def test_the_tests_that_reach_writes_pass(pool, content, bundle, tmp_path):
    targets = [target(bundle, *it) for it in (*WAYS, ("owing", ""), ("body", "a poor"))]
    written = [
        next(it for it in pack_tests_for(content, pool, bundle, each, SEEDS, DAYS) if isinstance(it, str))
        for each in targets
    ]
    verdicts = [*run_tests(pool, compiled(tmp_path, STORY, "".join(written)), "")]
    assert [it.failure for it in verdicts] == [None] * len(targets)
    assert written[0].endswith("choose: press\n    - expect_text: {contains: She gives way.}\n")


def test_the_command_takes_a_line_by_its_words_and_says_when_they_are_not_enough(tmp_path):
    write_mod(tmp_path, STORY)
    done = run(tmp_path, "packc", "reach", "event.t.cook", "mod", "--line", "GIVES way", "--tries", 1)
    assert [it.partition("choose “")[2][:5] for it in done.stdout.splitlines()[1:6]].count("Knock") == 3
    assert "It reads “She gives way.”" in done.stdout
    done = run(tmp_path, "packc", "reach", "event.t.cook", "mod", "--line", "she")
    assert (done.returncode, "3 lines of `event.t.cook` have those words" in done.stderr) == (1, True)


def test_explore_can_search_for_the_rest_and_fails_on_what_is_left(tmp_path):
    write_mod(tmp_path, STORY)
    words = ("--runs", 1, "--days", DAYS, "--reach", "--tries", 4, "--format", "json")
    done = run(tmp_path, "packc", "explore", "mod", *words)
    events = json.loads(done.stdout)["events"]
    lines = [it for event in events.values() for it in event["lines"].values()]
    assert [it["text"] for it in lines if it["status"] == "not_seen"] == ["All the town has come."]
    assert (events["event.t.reward"]["status"], done.returncode) == ("reached", 1)
