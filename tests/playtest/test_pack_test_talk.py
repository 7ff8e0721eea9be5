"""The steps of a pack test inside a conversation."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.playtest.stage import compiled
from tests.playtest.test_pack_tests import pack_test
from treec.playtest.suite import run_tests

STORY = f"""
character.t.ana: {{display_name: Ana Voss, adult_verified: true}}
ending.t.won: {{title: Solved, text: Well done., outcome: won, epilogues: {{a: {{text: She wrote.}}}}}}
ending.t.lost: {{title: Cold, text: Too late., outcome: lost}}
event.t.notice: {{title: Notice, trigger: morning, priority: 90, text: A bill is nailed up.}}
event.t.cook:
  title: Kitchen
  trigger: anytime
  conditions: [{{time_in_window: ["06:05", "07:00"]}}]
  participants: {{cook: {{character: character.t.ana}}}}
  script:
    - It falls {{italic, quiet}}.
    - label: hub
    - choices:
        alibi: {{text: Where, once: true, script: [{{cook: In the bath.}}, {{do: [{{set_flag: alibi}}]}}]}}
        press: {{text: Press, conditions: flag.alibi, unavailable_text: Nothing to go on.}}
        bribe: {{text: Bribe, conditions: gold > 90000, hidden_if_unavailable: true}}
        drone: {{text: Drone, script: ["{"And so on. " * 60}The butter was off."]}}
        inner:
          text: More
          script:
            - choices:
                name: {{text: Name, actions: [{{end_game: ending.t.won}}]}}
                boast: {{text: Boast, actions: [{{end_game: ending.t.won}}], script: [choices: {{bow: {{text: Bow}}}}]}}
            - goto: end
        quit: {{text: Quit, actions: [{{end_game: ending.t.lost}}], script: [You go., {{goto: end}}]}}
        slip: {{text: Slip, script: [{{goto: end}}]}}
    - goto: hub
"""
ALWAYS = "drone, inner, quit, slip"


def has(words):
    return f"expect_text: {{contains: {words}}}"


def lacks(words):
    return f"expect_text: {{not_contains: {words}}}"


CASES = {
    "opening": ([has("It falls quiet."), has("Nothing to go on"), has("Where"), lacks("Bribe"), lacks("nailed")], None),
    "since_the_answer": (["choose: alibi", has("Ana Voss"), has("In the bath"), lacks("quiet"), lacks("Where")], None),
    "across_a_save": (
        ["choose: alibi", "save_and_load: true", has("In the bath"), "choose: press", lacks("bath")],
        None,
    ),
    "while_it_waits": (["choose: alibi", "wait_minutes: 9", has("In the bath"), "choose: press"], None),
    "states": ([f"expect_choices: {{available: [{ALWAYS}, alibi], unavailable: [press], hidden: [bribe]}}"], None),
    "spent": (["choose: alibi", "expect_choices: {unavailable: [], hidden: [bribe, alibi]}"], None),
    "ending": (["choose: inner", "choose: name", "expect_ending: ending.t.won", has("Solved"), has("She wrote")], None),
    "ending_midway": (["choose: inner", "choose: boast", "choose: bow", has("Well done.")], None),
    "last_words": (["choose: quit", has("You go."), has("Too late.")], None),
    "silence": (["choose: slip", lacks("nailed")], None),
    "old_page": (["choose: slip", has("nailed")], "nothing has been shown since the last `choose`"),
    "unwanted": (["choose: alibi", lacks("bath")], "holds `bath` it reads: Kitchen / Ana Voss / In the bath. / Press"),
    "far_down": (["choose: drone", has("The butter was bad")], "The butter was off."),
    "too_few": (["expect_choices: {available: [alibi]}"], "hidden: `bribe`; `press` says “Nothing to go on.”"),
    "twice": (["choose: alibi", "choose: alibi"], "it has `once`, and has been taken"),
    "greyed": (["choose: press"], "`press` cannot be taken: Nothing to go on."),
    "too_soon": (
        ["choose: name"],
        "has no choice `name` here `event.t.cook` has these choices here, available: `alibi`",
    ),
    "over": (["choose: quit", "choose: press"], "`event.t.cook` has just ended, with “You go.”"),
    "no_ending": (["expect_ending: ending.t.won"], "no ending `event.t.cook` is open"),
    "other_ending": (
        ["choose: quit", "expect_ending: ending.t.won"],
        "reached `ending.t.lost`, and not `ending.t.won`",
    ),
}


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    tests = "".join(pack_test(name, "{}", ["wait_for: {event: event.t.cook}", *it]) for name, (it, _) in CASES.items())
    with ThreadPoolExecutor(1) as pool:
        found = run_tests(pool, compiled(tmp_path_factory.mktemp("suite"), STORY, tests), "")
        return {it.id.removeprefix("test.t."): it.failure for it in found}


@pytest.mark.parametrize("name", CASES)
def test_a_step_holds_or_says_what_was_true(verdicts, name):
    (steps, words), failure = CASES[name], verdicts[name]
    if words is None:
        assert failure is None
    else:
        assert words in f"{failure.message} {failure.help}"
        assert failure.place.excerpt.endswith(steps[-1])
