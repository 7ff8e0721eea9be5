"""The page of `balance`, as a designer uses it."""

import json

import pytest
from playwright.sync_api import expect

from tests.compiler.desk import Desk
from tests.pages.reading import HOSTILE, WINDOWS, is_uncovered, layout_faults, words

ROOM = "footprint: {width: 2}, build_gold: 100, dirt_per_service: 0, wear_per_service: 0"
MOD = f"""
item.t.quince: {{display_name: Quince, purchase_price: 1}}
item.t.medlar: {{display_name: Medlar, purchase_price: 2}}
item.t.jar: {{display_name: A jar for perry, purchase_price: 9}}
item.t.perry: {{display_name: Pérry, purchase_price: 90, base_sell_price: 1}}
item.t.twin: {{display_name: Quince, purchase_price: 7}}
item.t.moonbeam: {{display_name: Moonbeam}}
item.t.scrip: {{display_name: Scrip, purchase_price: 1, base_sell_price: 50}}
item.t.odd: {{display_name: {json.dumps(HOSTILE)}, purchase_price: 1}}
item.t.long: {{display_name: {"Unbroken" * 7}, purchase_price: 1}}
research.t.pressing: {{display_name: Pressing, description: Study., faith: 1, minutes: 10}}
facility.t.press: {{display_name: Fruit press, {ROOM}, capacity: 0, unlock_rank: 2, research_requirements: [research.t.pressing]}}
facility.t.bar: {{display_name: Perry bar, {ROOM}, base_price: 200, need_effects: {{leisure: -20}}, inventory_inputs: {{item.t.perry: 1}}}}
facility.t.folly: {{display_name: Folly, {ROOM}, base_price: 1, maintenance_gold: 9000, need_effects: {{leisure: -20}}}}
facility.t.den: {{display_name: Smugglers' den, {ROOM}, base_price: 900, illicit: true, heat_per_service: 100, need_effects: {{leisure: -20}}}}
facility.t.attic: {{display_name: Attic, {ROOM}, need_effects: {{leisure: -20}}, inventory_inputs: {{item.t.moonbeam: 1}}}}
recipe.t.a: {{inputs: {{item.t.quince: 3}}, outputs: {{item.t.perry: 12}}, station: facility.t.press, minutes: 10}}
recipe.t.b: {{inputs: {{item.t.medlar: 3}}, outputs: {{item.t.perry: 12}}, station: facility.t.press, minutes: 20}}
recipe.t.c: {{inputs: {{item.t.medlar: 3}}, outputs: {{item.t.perry: 12}}, station: facility.t.press, minutes: 30}}
recipe.t.odd: {{inputs: {{item.t.long: 1}}, outputs: {{item.t.odd: 2}}, station: facility.t.press, minutes: 30}}
"""  # noqa: E501


@pytest.fixture(scope="module")
def balance(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("balance"))
    desk.pack(MOD)
    done = desk.run("balance", "mod", "-o", "page.html")
    assert done.returncode == 0, done.stdout + done.stderr
    return desk.root / "page.html"


def row_of(page, table, key):
    return page.locator(f"main [data-name='{table}'] tr:has(td:first-child [title='{key}'])")


def test_an_item_is_looked_up_by_keyboard_alone_and_says_what_its_cheapest_way_needs(open_page, balance):
    page = open_page(balance)
    page.keyboard.type("/PERRY")
    assert words(page.locator("#matches a")) == ["Pérry", "Perry bar", "A jar for perry"]
    expect(row_of(page, "rooms", "facility.t.bar")).to_be_visible()
    expect(row_of(page, "rooms", "facility.t.folly")).to_be_hidden()
    page.keyboard.press("Enter")
    bought, made = words(page.locator("dialog .way-card"))
    assert "Needs" not in bought
    assert "make 12 Pérry in Fruit press from 3 Quince" in made
    assert "Needs Fruit press (" in made
    assert made.endswith("rank 2; research: Pressing")
    expect(page.locator("dialog [data-role=uses]")).to_contain_text("serve in Perry bar")
    page.keyboard.press("Escape")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("zzz")
    expect(page.locator("#found")).to_have_text("Nothing found")
    assert "card=" not in page.url


def test_cards_lead_to_one_another_and_are_kept_in_the_address(open_page, balance):
    page = open_page(balance)
    title = page.locator("dialog h2")
    row_of(page, "rooms", "facility.t.bar").get_by_role("link").click()
    page.locator("dialog [data-role=needs]").get_by_role("link", name="Pérry").click()
    page.locator("dialog [data-role=gives]").get_by_role("link", name="Medlar").first.click()
    expect(title).to_contain_text("item.t.medlar")
    page.go_back()
    expect(title).to_contain_text("item.t.perry")
    page.reload()
    expect(title).to_contain_text("item.t.perry")
    page.keyboard.type("/folly")
    expect(title).to_be_hidden()
    expect(page.get_by_role("searchbox")).to_have_value("folly")


def test_every_mention_of_an_item_or_a_room_opens_a_card(open_page, balance):
    page = open_page(balance)
    mentions = page.locator(".name:is([title^='item.'], [title^='facility.'])")
    links = mentions.evaluate_all("all => all.map(it => [it.title, it.getAttribute('href')])")
    cards = page.locator("template").evaluate_all("all => all.map(it => it.dataset.card)")
    assert {key for key, href in links if href == f"#card={key}"} == {key for key, _ in links} <= {*cards}


def test_no_two_rows_read_alike(open_page, balance):
    page = open_page(balance)
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    for table in ("supply", "work", "items"):
        names = words(page.locator(f"[data-name={table}] td:first-child"))
        assert len(names) == len(set(names)) > 5
    assert "Quince item.t.twin" in names


def test_a_column_sorts_by_its_figures_both_ways_and_stays_sorted_after_a_reload(open_page, balance):
    page = open_page(balance)
    rows, heading = page.locator("[data-name=rooms] tbody tr"), page.get_by_role("button", name="Margin a day")

    def margins():
        return [float(it.replace(",", "").replace("−", "-")) for it in words(rows.locator("td:nth-child(4)"))]

    before = margins()
    heading.press("Enter")
    assert margins() == sorted(before) != before
    heading.press("Enter")
    page.reload()
    assert margins() == sorted(before, reverse=True)
    heading.click()
    assert margins() == before


def test_an_illicit_room_shows_what_it_draws_and_is_ranked_apart(open_page, balance):
    page = open_page(balance)
    lawful, risky = words(page.locator(".overview .card"))[:2]
    assert "Smugglers' den" in risky
    assert "Smugglers' den" not in lawful
    assert "chance of an inspection" in risky
    den = row_of(page, "rooms", "facility.t.den")
    expect(den).to_contain_text("illicit")
    assert float(den.locator("[data-heading='Heat a day']").get_attribute("data-value")) > 0


def test_a_room_that_never_pays_back_a_missing_link_and_a_free_loop_are_shown(open_page, balance):
    page = open_page(balance, "#card=facility.t.folly")
    expect(page.locator("dialog")).to_contain_text("it never pays back")
    page.get_by_role("button", name="Close").click()
    expect(row_of(page, "rooms", "facility.t.folly").locator("[data-heading='Days to pay back']")).to_have_text("never")
    gap, loop = words(page.locator("#faults .card"))
    assert gap == "missing link Moonbeam cannot be had"
    assert loop.startswith("free loop buy Scrip from")
    expect(row_of(page, "items", "item.t.moonbeam")).to_contain_text("cannot be had")


def test_a_writers_text_stays_text_in_rows_cards_and_the_address(open_page, balance):
    page = open_page(balance, '#card="]<b>&at=%&sort.rooms=-')
    page.get_by_role("searchbox").fill(HOSTILE)
    page.reload()
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("dialog h2")).to_contain_text(HOSTILE)
    expect(page.locator("dialog [data-role=gives]")).to_contain_text(f"make 2 {HOSTILE}")
    expect(page.locator("img")).to_have_count(0)


def test_headings_stay_in_view_and_a_section_hidden_by_a_search_can_be_gone_to(open_page, balance):
    page = open_page(balance, "#q=scrip")
    page.get_by_role("link", name="Consumption").click()
    expect(page.get_by_role("searchbox")).to_have_value("")
    assert is_uncovered(page.locator("#consumption > p"))
    page.locator("[data-name=items] tbody tr").nth(12).evaluate("it => it.scrollIntoView()")
    for heading in ("#search", "#costs > h2", "[data-name=items] th:first-child"):
        assert is_uncovered(page.locator(heading)), heading


@pytest.mark.parametrize(("size", "zoom"), WINDOWS)
def test_nothing_is_cut_off_or_overlaps_however_it_is_zoomed(open_page, balance, size, zoom):
    page = open_page(balance, size=size, zoom=zoom)
    assert layout_faults(page) == []
    for key in ("facility.t.press", "item.t.long"):
        page.evaluate("key => location.hash = `card=${key}`", key)
        expect(page.locator("dialog h2")).to_contain_text(key)
        assert layout_faults(page, "dialog") == []
