"""The event graph's page: finding, following and zooming."""

import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.compiler.desk import Desk, does, event, needs, override, schedules

HOSTILE = "</script><img src=x onerror=alert(1)> `a` {{source}} & #at=x"
STORY = f"""\
event.t.warning:
  title: The warning
  text: A gale is coming.
  trigger: morning
  choices:
    rope: {{text: Buy rope, actions: [{{set_flag: ready}}]}}
    nails: {{text: Buy nails, actions: [{{set_flag: ready}}]}}
event.t.gale:
  title: The gale
  trigger: morning
  conditions: [flag.ready]
  script:
    - label: top
    - owner: Hold on!
    - choices:
        wait: {{text: Wait, script: [{{goto: top}}]}}
        run: {{text: Run, actions: [{{{schedules("calm")}}}]}}
event.t.calm: {{title: Café calm, text: Quiet., trigger: scheduled}}
event.t.lost: {{title: The lost one, text: Never., trigger: scheduled}}
event.t.round:
  title: '{HOSTILE}'
  text: '{HOSTILE}'
  trigger: morning
  choices: {{again: {{text: '{HOSTILE}', actions: [{{{schedules("round", "after_days: 1, repeat: true")}}}]}}}}
"""


def drawn(folder, text):
    desk = Desk(folder.resolve())
    desk.pack(text)
    desk.pack(override("event.t.calm", "priority: 3") if text is STORY else "", "fan", ["mod"])
    done = desk.run("graph", "mod", "fan", "-o", "graph.html")
    assert done.returncode == 0, done.stderr
    return desk.root / "graph.html"


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return drawn(tmp_path_factory.mktemp("a story #1"), STORY)


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    shares = needs("counter: {name: n, gte: 0}"), does("add_counter: {name: n}")
    return drawn(tmp_path_factory.mktemp("crowd"), "".join(event(f"e{n}", *shares) for n in range(200)))


def box(page, name):
    return page.locator(f'.box[data-at="event.t.{name}"]')


def heading(page):
    return page.locator("#selection h2")


def settle(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def spot(page, name):
    settle(page)
    return box(page, name).bounding_box()


def test_matches_are_listed_and_stepped_through_by_keys_with_titles_first(open_page, story):
    page = open_page(story)
    page.keyboard.type("/GALE")
    expect(page.locator("#matches li")).to_have_text([re.compile("The gale"), re.compile("The warning")])
    for key, title in (("Enter", "gale"), ("Enter", "warning"), ("Enter", "gale"), ("Shift+Enter", "warning")):
        page.keyboard.press(key)
        expect(heading(page)).to_have_text(f"The {title}")
    expect(page.locator("#found")).to_have_text("2 of 2")
    for query, count in (("cafe", "1 match"), ("ready", "1 of 2"), ("zebra", "No matches")):
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("#found")).to_have_text(count)


def test_a_link_is_a_sentence_that_can_be_followed_and_back_returns(open_page, story):
    page = open_page(story)
    box(page, "warning").click()
    expect(page.locator("#after li")).to_have_text(
        "enables Choosing Buy rope or Buy nails in this event sets the flag ready, which helps The gale: "
        "it asks for the flag ready to be set."
    )
    page.locator("#after").get_by_role("link", name="The gale").press("Enter")
    expect(page.locator(".box")).to_have_count(3)
    for name in ("warning", "gale", "calm"):
        expect(box(page, name)).to_be_in_viewport(ratio=1)
    assert spot(page, "warning")["x"] < spot(page, "gale")["x"] < spot(page, "calm")["x"]
    page.reload()
    expect(heading(page)).to_have_text("The gale")
    page.go_back()
    expect(heading(page)).to_have_text("The warning")
    page.get_by_role("button", name="Two steps").click()
    expect(box(page, "calm")).to_be_in_viewport()
    page.get_by_role("button", name="Whole map").click()
    expect(box(page, "gale")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator(".box")).to_have_count(5)


def test_a_conversation_opens_into_its_steps(open_page, story):
    page = open_page(story, "#at=event.t.gale")
    page.locator("#steps summary").press("Enter")
    steps = ["Needs the flag ready to be set", "Label top", "owner: Hold on!", "Wait wait", "Goes to top", "Run run"]
    expect(page.locator(".steps li > span:first-child")).to_have_text([*steps, "Schedules event.t.calm"])
    expect(page.locator(".steps .place")).to_have_text(["11", "13", "14", "16", "16", "17", "17"])
    page.get_by_role("link", name="top").click()
    expect(page.locator(".steps .label")).to_be_focused()


def test_a_file_and_line_open_in_the_chosen_editor(open_page, story):
    page, path = open_page(story, "#at=event.t.calm"), quote(story.parent.as_posix(), safe="/:").lstrip("/")
    links = page.locator("#selection .place")
    expect(links).to_have_text(["mod/e.yaml:18", "fan/e.yaml:1"])
    expect(links.first).to_have_attribute("href", f"vscode://file/{path}/mod/e.yaml:18")
    page.locator("#settings summary").click()
    page.get_by_label("Open files in").select_option("PyCharm")
    page.reload()
    expect(links.last).to_have_attribute("href", f"pycharm://open?file=/{path}/fan/e.yaml&line=1")


def test_a_page_that_has_been_moved_is_told_where_the_pack_is(open_page, story, tmp_path):
    page = open_page(shutil.copy(story, tmp_path / "moved.html"), "#at=event.t.gale")
    page.locator("#settings summary").click()
    page.get_by_label("The folder of mod").fill('"C:\\My mods\\mod\\"')
    expect(page.locator("#selection .place")).to_have_attribute("href", "vscode://file/C:/My%20mods/mod/e.yaml:8")


def test_the_map_is_dragged_and_zoomed_by_mouse_and_keys(open_page, story):
    page = open_page(story)
    start = spot(page, "gale")
    page.mouse.move(start["x"] + 10, start["y"] + 10)
    page.mouse.down()
    page.mouse.move(start["x"] + 70, start["y"] + 40, steps=3)
    page.mouse.up()
    dragged = spot(page, "gale")
    assert (dragged["x"], dragged["y"]) == pytest.approx((start["x"] + 60, start["y"] + 30), abs=1)
    expect(heading(page)).to_have_count(0)
    page.mouse.move(dragged["x"], dragged["y"])
    page.mouse.wheel(0, -150)
    expect(page.locator("#scale")).to_have_text("140%")
    assert spot(page, "gale")["x"] == pytest.approx(dragged["x"], abs=1)
    for key in ("0", "ArrowRight"):
        page.keyboard.press(key)
    assert spot(page, "gale")["x"] == pytest.approx(start["x"] - 80, abs=1)
    page.keyboard.press("-")
    expect(page.locator("#scale")).to_have_text("71%")


def test_the_map_is_dragged_and_pinched_by_touch(open_page, story):
    page = open_page(story)
    start, screen = spot(page, "gale"), page.context.new_cdp_session(page)

    def touch(*moments):
        for kind, fingers in zip(("touchStart", "touchMove", "touchEnd"), (*moments, []), strict=True):
            points = [{"x": x, "y": 200, "id": finger} for finger, x in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch([300], [350])
    assert spot(page, "gale")["x"] == pytest.approx(start["x"] + 50, abs=1)
    touch([300, 400], [250, 450])
    expect(page.locator("#scale")).to_have_text("200%")


def test_the_overview_moves_the_map(open_page, crowd):
    page = open_page(crowd)
    expect(page.locator("#overview")).to_be_hidden()
    page.keyboard.type("+++++")
    expect(page.locator("#overview")).to_be_visible()
    size, seen = page.locator("#overview").bounding_box(), []
    for share in (0.3, 0.7):
        page.mouse.click(size["x"] + size["width"] * share, size["y"] + size["height"] * share)
        settle(page)
        seen.append({*page.locator(".box small").all_text_contents()})
    assert all(seen)
    assert seen[0].isdisjoint(seen[1])


def test_loops_and_dead_events_are_marked_counted_and_listed(open_page, story):
    page = open_page(story)
    expect(box(page, "lost")).to_contain_text("can never happen")
    expect(box(page, "round")).to_contain_text("in a loop")
    expect(page.locator("#counts a")).to_have_text(["5 events", "1 can never happen", "1 in a loop"])
    page.get_by_role("link", name="1 can never happen").click()
    expect(page.locator("#matches li")).to_have_text([re.compile("The lost one")])


def test_text_stays_text_in_every_place(open_page, story):
    page = open_page(story, "#at=event.t.round&q=onerror")
    page.locator("#steps summary").click()
    for place in ("#selection h2", ".box b", "#matches li", "#after q", ".steps .say", ".steps .choice"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    page.goto(f"{story.as_uri()}#at={quote(HOSTILE)}&only=constructor&view={quote(HOSTILE)}")
    expect(page.locator("#selection")).to_have_text(f"This graph has no {HOSTILE}.")
    expect(page.locator("img")).to_have_count(0)


def test_a_counter_that_many_share_leads_to_all_of_them(open_page, crowd):
    assert crowd.stat().st_size < 1_000_000
    page = open_page(crowd, "#at=event.t.e7")
    page.get_by_role("link", name="See who reads it").click()
    expect(heading(page)).to_have_text("the counter n")
    page.locator("#after").get_by_role("button", name="Show more (100 left)").click()
    expect(page.locator("#after li")).to_have_count(200)
