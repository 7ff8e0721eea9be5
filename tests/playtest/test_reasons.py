"""Each reason for an unseen event is given where it is the truth, and not for a look-alike."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.playtest.stage import compiled
from tests.runtime.story.writing import does, event
from treec.emit.bundle import make_bundle
from treec.playtest import report_page, report_text
from treec.playtest.explore import explore
from treec.playtest.report import make_report
from treec.playtest.scope import Scope

RATED = ("adult_content: true", "content_tags: [gambling]")


def calls(name, more=""):
    return f"schedule_event: {{event: event.t.{name}{more}}}"


def called(name, *lines, more=""):
    return event(f"call_{name}", does(calls(name, more))) + event(name, *lines, trigger="scheduled")


STORY = "".join(
    [
        "balance.time: {override: true, chance_events_per_day: 1}\n",
        event("rated", *RATED, "replacement_event_id: event.t.tame"),
        event("tame", trigger="scheduled"),
        called("unlucky", "chance: 1"),
        called("far", more=", after_days: 9"),
        called("unmet", "conditions: [{gold: {gte: 5000}}]", more=", after_minutes: 5"),
        called("called_off", more=", after_minutes: 60"),
        event("cancels", "priority: 1", does("cancel_event: event.t.called_off")),
        called("expires", "start_window: ['20:00', '21:00']", "expires_after: 30"),
        event("undoes", does(calls("undone"), "add_ledger_entry: {gold: -9000, if_short: fail}")),
        event("undone", trigger="scheduled"),
        event("branches", does(f"if: {{conditions: gold > 7000, then: [{{{calls('branch')}}}]}}")),
        event("branch", trigger="scheduled"),
        event("draws", does(f"random: {{a: {{weight: 1000}}, b: {{weight: 1, actions: [{{{calls('drawn')}}}]}}}}")),
        event("drawn", trigger="scheduled"),
        event("first", "chance: 100", "priority: 90", "once_scope: per_day"),
        event("capped", "chance: 100", "priority: 10"),
        event("untriggered", "chance: 1", trigger="guest_jostled"),
        event("uncast", "chance: 99", "participants: {who: {guest: any}}", trigger="anytime"),
        event("cast", "participants: {who: {staff: any}}", "conditions: gold > 8000", trigger="anytime"),
        # The flag is set for only five minutes, between two full hours.
        event("blinks", does("set_flag: blink", calls("blinked", ", after_minutes: 5")), trigger="anytime"),
        event("blinked", does("clear_flag: blink"), trigger="scheduled"),
        event("wrong_moment", "conditions: [{has_flag: blink}]", trigger="day_started"),
        event("never_at_once", "conditions: [{has_flag: blink}, {day: {gte: 2}}]", trigger="anytime"),
        event("shut", "choices: {a: {text: A, cost: {gold: 6000}}, b: {text: B, cost: {items: {item.t.soup: 9999}}}}"),
        event("half_shut", "choices: {a: {text: A, cost: {gold: 6000}}, b: {text: B}}"),
        """
event.t.spends:
  title: T
  trigger: morning
  automatic_actions: [{set_flag: brief}]
  script:
    - {if: "flag.brief and gold > 4000", then: [Rich.]}
    - {do: [{clear_flag: brief}]}
    - Done.
""",
    ]
)


def explored(content, runs):
    scope = Scope(content, make_bundle(content))
    with ThreadPoolExecutor(1) as pool:
        return make_report(scope, [*explore(pool, scope, range(1, runs + 1), days=1, round_size=4)])


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("story"), STORY)


@pytest.fixture(scope="module")
def report(content):
    return explored(content, 2)


CAUSES = {
    "tame": "it takes the place of `event.t.rated` under the `replace` filter, and no game had it on",
    "unlucky": "2 times, since its chance of 1% did not come up",
    "far": "it was not due before 06:00 on day 10",
    "unmet": "needs gold 5,000 or more; the best of 2 games reached 1,000",
    "called_off": "a `cancel_event` called it off",
    "expires": "it expired 2 times before it could start, 30 minutes after its trigger; it was waiting for its",
    "undone": "the actions of `event.t.undoes` failed and were undone 2 times",
    "branch": "there it needs gold above 7,000; the best of 2 games reached 1,000",
    "drawn": "`event.t.draws` (if a `random` falls on `b`) came, but never scheduled it",
    "capped": "the day's 1 event by chance (`chance_events_per_day`) had started already",
    "untriggered": "its trigger (`guest_jostled`) never came",
    "uncast": "nobody could play `who`",
    "cast": "needs gold above 8,000",
    "wrong_moment": "that was never so in 2 games when its trigger came",
    "never_at_once": "never all held at once: the flag `blink` to be set, by `event.t.blinks`; day 2 or more",
}
SIGNS = {
    "`replace`": {"tame"},
    "did not come up": {"unlucky"},
    "not due": {"far"},
    "called it off": {"called_off"},
    "expired": {"expires"},
    "were undone": {"undone"},
    "falls on `b`) came": {"drawn"},
    "chance_events_per_day": {"capped"},
    "never came": {"untriggered"},
    "could play": {"uncast"},
    "never so": {"wrong_moment"},
    "at once": {"never_at_once"},
}


def reasons(report):
    return {key.removeprefix("event.t."): "\n".join(it.blockers) for key, it in report.events.items() if it.blockers}


@pytest.mark.parametrize("name", CAUSES)
def test_an_unseen_event_is_given_its_cause(report, name):
    assert CAUSES[name] in reasons(report)[name]


def test_no_cause_is_given_to_an_event_that_it_did_not_stop(report):
    assert reasons(report).keys() == CAUSES.keys()
    assert {sign: {name for name, it in reasons(report).items() if sign in it} for sign in SIGNS} == SIGNS


def test_a_replacement_is_seen_by_the_third_game(content):
    assert explored(content, 3).events["event.t.tame"].games == 1


def test_choices_that_close_their_event_are_explained_and_reported(report):
    choices = report.events["event.t.shut"].choices
    assert choices["a"].blockers[0].startswith("needs gold 6,000 or more; the best of 2 games reached 1,000")
    assert choices["b"].blockers[0].startswith("needs the stock of `item.t.soup` 9,999 or more")
    assert [(it.id, it.figures) for it in report.concerns if it.kind == "no_choice"] == [
        ("event.t.shut", {"times": 2, "starts": 2})
    ]


def test_a_line_is_judged_as_things_stood_when_the_script_came_to_it(report):
    (unused,) = (it for it in report.unused if it.id == "event.t.spends")
    assert ("needs gold above 4,000" in unused.reason, "brief" in unused.reason) == (True, False)


def test_only_the_event_that_the_cap_starves_is_reported_in_every_format(report):
    (starved,) = (it for it in report.concerns if it.kind == "starved")
    assert (starved.id, starved.name) == ("event.t.capped", "The capped")
    for shown in (report_text.render(report), report_page.render(report)):
        assert "won its chance 4 times" in shown
