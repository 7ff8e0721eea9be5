from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from tests.playtest.stage import compiled, errors_of, run, write_mod
from tests.runtime.story.writing import event
from treec.emit.bundle import make_bundle
from treec.playtest.suite import run_tests

STORY = (
    event(
        "deal",
        "expires_after: 30",
        "fallback_actions: [{set_flag: dithered}]",
        "choices:",
        "  pay:",
        "    text: Pay",
        "    cost: {gold: 500}",
        "    actions: [{set_flag: paid}, {schedule_event: {event: event.t.thanks, after_minutes: 60}}]",
        "  bet:",
        "    text: Bet",
        "    actions: [{random: {won: {result: Heads.}, lost: {weight: 9999, result: Tails.}}}]",
        text="It is day {day}.",
    )
    + event("thanks", "conditions: [{any: [{has_flag: paid}, {has_flag: dithered}]}]", trigger="scheduled")
    + event(
        "pal", "participants: {it: {guest: any, remember_as: pal}}", "conditions: day > 99", text="Hi, {person.pal}."
    )
    + event("fame", "conditions: [{reputation: {gte: 80}}, {counter: {name: songs, gte: 0}}]", trigger="anytime")
)
DEAL = "wait_for: {event: event.t.deal}"
GIVEN = "{day: 9, gold: 7, heat: 40, rank: 3, flags: [paid], counters: {songs: 2}, happened: [event.t.deal]}"
AS_GIVEN = "{day: {eq: 9}}, {gold: {eq: 7}}, {heat: {eq: 40}}, {rank: {eq: 3}}, {counter: {name: songs, eq: 2}}"

CASES = {
    "as_given": (GIVEN, [f"expect: [{AS_GIVEN}, {{has_flag: paid}}]", "wait_minutes: 1500"], None),
    "remembered": ("{remembered: {pal: character.mira}}", ["expect: [person.pal == character.mira]"], None),
    "first_choice": ("{}", ["wait_for: {event: event.t.thanks}", "expect: [{gold: {eq: 500}}]"], None),
    "luck": ("{}", [DEAL, "choose: {choice: bet, outcome: won}", "expect_text: {contains: Heads}"], None),
    "expiry": ("{}", [DEAL, "save_and_load: true", "wait_minutes: 31", "expect: [{has_flag: dithered}]"], None),
    "actions": ("{}", ["do: [{add_value: {reputation: 70}}]", "wait_for: {event: event.t.fame}"], None),
    "orders": (
        "{}",
        [
            "command: {close_facility: {facility_id: facility.t.bath}}",
            "expect: [{facilities: {working: true, eq: 0}}]",
        ],
        None,
    ),
    "number": ("{}", ["expect: [{day: {eq: 1}}, {gold: {gte: 5000}}]"], "expected gold 5,000 or more (it is 1,000)"),
    "flag": ("{}", [DEAL, "choose: pay", "expect: [{not_has_flag: paid}]"], "the flag `paid` not to be set"),
    "too_dear": ("{gold: 3}", [DEAL, "choose: pay"], "`pay` cannot be taken: needs gold 500, has 3"),
    "never": ("{}", ["wait_for: {event: event.t.fame, within_minutes: 9}"], "needs reputation 80 or more (it is 15)"),
    "twice": ("{}", [DEAL, "choose: pay", DEAL], "it happens only once"),
    "unscheduled": ("{}", [DEAL, "choose: bet", "wait_for: {event: event.t.thanks, within_minutes: 9}"], "not sched"),
    "text": (
        "{}",
        [DEAL, "expect_text: {contains: day 2}"],
        "it reads: The deal / It is day 1. / Pay / 500 gold / Bet",
    ),
    "refused": ("{}", ["command: {advance_rank: {rank: 4}}"], "`advance_rank` was refused"),
    "undone": ("{}", ["do: [{add_ledger_entry: {gold: -9000, if_short: fail}}]"], "these actions failed"),
}


def pack_test(name, given, steps):
    return f"test.t.{name}:\n  given: {given}\n  steps:\n" + "".join(f"    - {step}\n" for step in steps)


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    tests = "".join(pack_test(name, given, steps) for name, (given, steps, _) in CASES.items())
    return compiled(tmp_path_factory.mktemp("suite"), STORY, tests)


@pytest.fixture(scope="module")
def verdicts(suite):
    with ThreadPoolExecutor(1) as pool:
        return {it.id.removeprefix("test.t."): it for it in run_tests(pool, suite, "")}


@pytest.mark.parametrize("name", CASES)
def test_a_test_passes_or_fails_at_its_last_step_with_what_was_true(verdicts, name):
    _, steps, words = CASES[name]
    failure = verdicts[name].failure
    if words is None:
        assert failure is None
    else:
        assert words in f"{failure.message} {failure.help}"
        assert failure.place.excerpt.endswith(steps[-1])


def test_tests_are_no_part_of_the_bundle(suite):
    assert not [key for key in make_bundle(suite).registry.definitions if key.startswith("test.")]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (["wait_for: {event: event.t.dael}"], "did you mean `event.t.deal`?"),
        ([DEAL, "choose: pya"], "did you mean `pay`?"),
        ([DEAL, "choose: {choice: bet, outcome: draw}"], "its outcomes are `won` and `lost`"),
        (["expect: [{not_has_flag: piad}]"], "did you mean `paid`?"),
        (["wait_for: {event: event.ch01.first_inspection}"], "add `other_events: [core]`"),
        (["command: {take_laon: {}}"], "did you mean `take_loan`?"),
        (["expect_text: {contains: x, lang: fr}"], "no pack has text in `fr`"),
    ],
)
def test_a_test_is_validated_like_other_content(tmp_path, steps, words):
    _, (error,) = errors_of(tmp_path, STORY, pack_test("a", "{}", steps))
    assert words in f"{error.message} {error.help}"
    assert error.place.excerpt.endswith(steps[-1])


def test_what_a_test_sets_does_not_count_for_the_flag_rules(tmp_path):
    _, errors = errors_of(
        tmp_path, event("a", "conditions: [{has_flag: x}]"), pack_test("a", "{}", ["do: [{set_flag: x}]"])
    )
    assert [it.code for it in errors] == ["flag-never-set"]


def test_tests_and_content_keep_to_their_own_folders(tmp_path):
    _, errors = errors_of(tmp_path, pack_test("a", "{}", ["wait_minutes: 1"]), event("a"))
    assert [it.help for it in errors] == ["move it there", "move it out"]


def test_the_command_shows_a_failure_and_writes_junit(tmp_path):
    write_mod(tmp_path, STORY, "".join(pack_test(name, *CASES[name][:2]) for name in ("orders", "number")))
    done = run(tmp_path, "packc", "test", "mod", "--junit", "out.xml")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 of 2 tests passed.")
    assert "--> mod/tests/t.yaml:9:" in done.stdout
    cases = ElementTree.parse(tmp_path / "out.xml").findall("*/testcase")
    assert [(it.get("name"), len(it)) for it in cases] == [("test.t.number", 1), ("test.t.orders", 0)]
