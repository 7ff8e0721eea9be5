"""The page of `explore`, as a writer uses it."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.pages.reading import HOSTILE, WINDOWS, is_uncovered, layout_faults, words
from tests.playtest.stage import compiled, run, write_mod
from treec.emit.bundle import make_bundle
from treec.playtest import games, report_page
from treec.playtest.explore import explore
from treec.playtest.report import make_report
from treec.playtest.scope import Scope

FOLDER = "Ann's $HOME & packs"
ODD = json.dumps(HOSTILE)


def event(name, title, *fields, trigger="morning"):
    lines = (f"title: {title}", "text: It happens.", f"trigger: {trigger}", *fields)
    return f"event.t.{name}:\n" + "".join(f"  {line}\n" for line in lines)


STORY = (
    event(
        "fork",
        "A fork in the road",
        "choices:",
        "  left: {text: Go left, result: A ditch.}",
        "  right: {text: Go right, result: A bog.}",
        "  dear: {text: Hire a coach, cost: {gold: 70000}, actions: [{schedule_event: {event: event.t.coach}}]}",
        "  old: {text: Take the old way, conditions: [{has_flag: old}]}",
    )
    + event(
        "coach",
        "The coach",
        "choices:",
        "  wave: {text: Wave a kerchief}",
        f"  odd: {{text: {ODD}}}",
        trigger="scheduled",
    )
    + event("late", "Much later", "conditions: day >= 20")
    + event("wrong", "Too many rats", "conditions: counter.rats >= 8")
    + event("odd", ODD, "conditions: day >= 2", "automatic_actions: [{set_flag: odd}]", "start_window: [12:00, 13:00]")
    + event("after_odd", "Unbroken" * 7, "conditions: [{has_flag: odd}]")
    + "".join(
        event(
            f"rat{n}", f"Rat {n}", "automatic_actions: [{add_counter: {name: rats, amount: 1}}]", "conditions: day >= 9"
        )
        for n in range(7)
    )
    + event("plague", "The plague", "conditions: counter.rats >= 7")
    + event("off", "Switched off", "disabled: true", "automatic_actions: [{set_flag: old}]")
    + event("dead", "A sequel", "conditions: [{has_flag: old}]")
    + event(
        "shut",
        "All shut",
        "choices: {pay: {text: Pay, cost: {gold: 70000}}}",
        "fallback_actions: [{add_value: {faith: 1}}]",
    )
    + event("end", "The end", "automatic_actions: [{end_game: ending.t.rest}]", "start_window: [23:00, 23:30]")
    + "ending.t.rest: {title: A quiet life, text: So it ends., outcome: won}\n"
    + "facility.t.folly: {extends: facility.food.cafeteria, display_name: Folly, conditions: day >= 40}\n"
)


@pytest.fixture(scope="module")
def explored(tmp_path_factory):
    root = tmp_path_factory.mktemp("explore")
    write_mod(root / FOLDER, STORY)
    done = run(root, "packc", "explore", f"{FOLDER}/mod", "--runs", 1, "--days", 1, "--workers", 1, "-o", "page.html")
    assert done.returncode == 0, done.stdout + done.stderr
    return root / "page.html"


def at(page, key):
    return page.locator(f"[id='{key}']")


def test_each_kind_of_miss_has_a_section_of_its_own(open_page, explored):
    page = open_page(explored)
    for section, has, lacks in [
        ("events", "Much later", "Go left"),
        ("choices", "never taken Hire a coach", "Much later"),
        ("lines", "never shown", "never taken"),
        ("impossible", "A sequel event.t.dead impossible It can come only by way of what is disabled", "Much"),
        ("impossible", "Too many rats event.t.wrong impossible It waits for what no game can", "Much later"),
        ("impossible", "Switched off event.t.off impossible It is disabled", "Hire a coach"),
        ("impossible", "Take the old way", "packc reach"),
        ("unused", "Folly facility.t.folly unused facility", "event.t"),
        ("concerns", "All shut event.t.shut came to its choices with none open", "Folly"),
        ("outcomes", "A quiet life ending.t.rest", "crashed"),
    ]:
        (text,) = words(at(page, section))
        assert has in text
        assert lacks not in text


def test_a_choice_that_was_never_taken_stays_with_its_event_and_leads_to_its_reason(open_page, explored):
    page = open_page(explored)
    page.keyboard.type("/fork road")
    expect(at(page, "event.t.late")).to_be_hidden()
    choices = at(page, "event.t.fork").locator("tr.choice")
    expect(choices).to_contain_text(["Go left", "Go right", "Hire a coach", "Take the old way"])
    choices.nth(2).get_by_role("link", name="never taken").press("Enter")
    reason = at(page, "event.t.fork/choice/dear")
    expect(reason).to_be_focused()
    expect(reason).to_contain_text("needs gold 70,000 or more")


def test_a_search_finds_the_words_of_an_unseen_event_and_its_blocker_can_be_followed_and_come_back_from(
    open_page, explored
):
    page = open_page(explored, size=(1280, 600))
    page.keyboard.type("/kerchief")
    expect(page.locator("#found")).to_have_text("1 found")
    expect(page.get_by_text("Wave a kerchief")).to_be_visible()
    coach = at(page, "event.t.coach")
    expect(coach).to_contain_text("A fork in the road event.t.fork (choice “Hire a coach” dear")
    coach.get_by_role("link", name="A fork in the road").click()
    assert is_uncovered(at(page, "event.t.fork"))
    assert is_uncovered(at(open_page(explored, "#" + page.url.partition("#")[2]), "event.t.fork"))
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("kerchief")


def test_the_rest_of_a_list_opens_and_every_link_leads_somewhere(open_page, explored):
    page = open_page(explored)
    plague = at(page, "event.t.plague")
    more = plague.get_by_role("button", name="and 3 more")
    more.press("Enter")
    assert sorted(words(plague.get_by_role("link"))) == [f"Rat {n}" for n in range(7)]
    targets = page.locator("a").evaluate_all("all => all.map(it => new URLSearchParams(it.hash.slice(1)).get('at'))")
    ids = page.locator("[id]").evaluate_all("all => all.map(it => it.id)")
    assert len(ids) == len({*ids})
    assert {*targets} <= {*ids}
    more.press("Enter")
    expect(plague.get_by_role("link")).to_have_count(4)


def test_the_commands_run_in_a_shell_as_they_are_copied(open_page, explored):
    page = open_page(explored)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    untaken = page.locator("#choices li", has_text="was passed over")
    for place, says in [(untaken, "is taken on day 1"), (page.locator("#lines li"), "is shown on day 1")]:
        button = place.first.get_by_role("button", name="Copy")
        button.click()
        expect(place.first).to_contain_text("Copied")
        command = page.evaluate("navigator.clipboard.readText()") + " --workers 1"
        done = subprocess.run(
            command, shell=True, cwd=explored.parent, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert says in done.stdout, (command, done.stderr)
    expect(at(page, "event.t.late").locator(".command")).to_contain_text("--days 22")


def test_events_are_sorted_with_their_choices(open_page, explored):
    page = open_page(explored, "#sort.seen=-name")
    titles = words(page.locator("#seen tbody tr:first-child b"))
    assert titles == ["The end", "All shut", "A fork in the road"]
    expect(page.locator("#seen tbody").last).to_contain_text("Go left")


def test_a_writers_text_stays_text_in_titles_choices_and_reasons(open_page, explored):
    page = open_page(explored)
    page.get_by_role("searchbox").fill(HOSTILE)
    expect(page.locator("#found")).to_have_text("3 found")
    at(page, "event.t.after_odd").get_by_role("link", name=HOSTILE).click()
    expect(at(page, "event.t.odd")).to_be_focused()
    expect(page.locator("img")).to_have_count(0)


def test_a_crash_is_shown_with_its_seed(open_page, tmp_path, monkeypatch):
    def crash(*_):
        raise ValueError(HOSTILE)

    monkeypatch.setattr(games, "_play_out", crash)
    content = compiled(tmp_path, event("a", "A"))
    scope = Scope(content, make_bundle(content))
    with ThreadPoolExecutor(1) as pool:
        report = make_report(scope, [*explore(pool, scope, range(7, 8), days=1, round_size=1)])
    (tmp_path / "page.html").write_text(report_page.render(report, [Path("-mod")]), encoding="utf-8")
    page = open_page(tmp_path / "page.html")
    page.get_by_role("link", name="Faults").click()
    expect(at(page, "faults")).to_contain_text(f"The game of seed 7 (careful) crashed: ValueError on day 1: {HOSTILE}")
    expect(at(page, "outcomes")).to_contain_text("crashed")
    expect(page.locator(".command code")).to_have_text("packc reach event.t.a ./-mod --line text --seed 7")


@pytest.mark.parametrize(("size", "zoom"), WINDOWS)
def test_nothing_is_cut_off_or_overlaps_however_it_is_zoomed(open_page, explored, size, zoom):
    page = open_page(explored, size=size, zoom=zoom)
    page.locator(".more").first.click()
    assert layout_faults(page) == []
    page.get_by_role("link", name="Untaken choices").click()
    assert is_uncovered(page.locator("#choices > p"))
