from dataclasses import replace

import pygame
import pytest

from tests.runtime.view.little_inn import CAFE, DEN, inn, inn_bundle, morning
from tests.runtime.view.tall_inn import tall_inn
from tests.runtime.view.test_dialogs import DUEL, FAIR, ROUTES, unsettled_inn
from tests.runtime.view.test_island_controls import BY_MOUSE as ON_AN_ISLAND
from tests.runtime.view.test_talk import inn_with_a_pedlar, the_pedlar
from tests.support import core_bundle, play, wait_until
from thetree.game import Game
from thetree.projections import facility, law, people
from thetree.state.guests import Belongings
from thetree.state.staff import OWNER_ID
from thetree.view import hud
from thetree.view.navigation import Panel
from treeschema import commands
from treeschema.registry import Registry


def cafe(player):
    return player.centre_of(CAFE)


def den(player):
    return player.centre_of(DEN)


def cell(x, y):
    return lambda player: player.at(x, y)


def inn_without_its_den():
    game = inn()
    kept = {key: it for key, it in game.bundle.registry.definitions.items() if key != DEN}
    kept["layout.ui.inn"] = kept["layout.ui.inn"].model_copy(update={"rooms": {}, "staff": {}})
    game.swap_bundle(replace(game.bundle, registry=Registry(kept)))
    return game


INSPECTION = morning("{start_inspection: {after_minutes: 3}}", "{add_value: {heat: 3}}")
BUILD = ["Build", "Leisure", "Test nook", cell(3, 0)]
BORROW = ["Ledger", "Loan", "Borrow 3,000 G", "Yes, do it"]
BY_MOUSE = {
    "choose_event_option": ["Not this year"],
    "set_content_filter": ["Menu", "Settings", "Fade"],
    "mark_notices_read": ["Journal", "Mark all as read"],
    "retry_boundary": ["Recount the books"],
    "build_facility": BUILD,
    "build_fixtures": ["Build", "Ways", "Test hall", cell(5, 0)],
    "remove_fixtures": ["Build", "Ways", "Test hall", "Remove", cell(4, 0)],
    "excavate_cells": ["Build", "Ways", "Dig", cell(3, -1)],
    "cancel_construction": [*BUILD, cell(3, 0), "Call off this work", "Yes, do it"],
    "demolish_facility": [cafe, "Works", "Pull down", "Yes, do it"],
    "repair_facility": [cafe, "Works", "Repair"],
    "upgrade_facility": [cafe, "Works", "Improve to level 2"],
    "replace_missing_facility": [den, "Works", "Make it: Test nook"],
    "open_facility": [cafe, "Close this room", "Open this room"],
    "close_facility": [cafe, "Close this room"],
    "set_facility_policy": [cafe, "Policy", "+"],
    "set_auto_order": [cafe, "Stock", "Aaa soup", "Keep in stock"],
    "purchase_goods": ["Stock", "Aaa soup", "Buy 10 for…"],
    "sell_goods": ["Stock", "Aaa soup", "Sell 10 for 30 G"],
    "trade_goods": [the_pedlar, "Talk", "Trade", "Spoon", "Buy 3 for…"],
    "purchase_materials": ["Stock", "Buy 10 Materials for 100 G"],
    "take_loan": BORROW,
    "repay_loan": [*BORROW, "Repay 3,000 G"],
    "hire_staff": ["Staff", "Hire", "Hire for…"],
    "dismiss_staff": ["Staff", "Bob · Waiter", "Dismiss", "Yes, do it"],
    "assign_staff": ["Staff", "Bob · Waiter", "Workplace", "Test cafe"],
    "remove_staff": [cafe, "Staff", "Release"],
    "set_shift_template": ["Staff", "Shifts", "Ann", "Shift", "Night shift"],
    "set_owner_presence": [cafe, "Staff", "Work here yourself"],
    "undo": [*BUILD, "Undo"],
    "advance_rank": ["The tree is ready for rank 2!", "Grow to rank 2"],
    "start_research": ["Goals", "Research", "Research · 0 faith · 7 min"],
    "start_investment": ["Goals", "Invest", "Invest · 11 gold · 2 days"],
    "start_quest": ["Goals", "Take it on · 10 h"],
    "queue_personal_action": ["People", "The reeve", "Wave"],
    "confirm_route": ["Go on", "Not now"],
    "duel_move": ["Go on", "Strike"],
    "schedule_inspection_response": ["Go on", "Inspector: …", "Smile"],
}
GAMES = {
    "choose_event_option": lambda: inn(FAIR),
    "mark_notices_read": lambda: play(inn(INSPECTION), 5),
    "retry_boundary": unsettled_inn,
    "repair_facility": lambda: play(inn(), 400),
    "replace_missing_facility": inn_without_its_den,
    "trade_goods": lambda: inn_with_a_pedlar(owner_at_hand=True),
    "confirm_route": lambda: inn(ROUTES),
    "duel_move": lambda: inn(DUEL),
    "schedule_inspection_response": lambda: inn(INSPECTION),
}
EVERY_COMMAND = [payload.command for payload in commands.payloads() if payload.command not in ON_AN_ISLAND]


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_every_command_can_be_given_by_mouse(sit_down, command):
    player = sit_down(GAMES.get(command, inn)())
    for step in BY_MOUSE[command]:
        player.click(step if isinstance(step, str) else step(player))
    # Only orders that were accepted are recorded.
    given = [entry.command.type for entry in player.game.recorder.replay().entries if hasattr(entry, "command")]
    assert given[-1:] == [command]


def test_an_order_that_would_be_refused_is_greyed_out_with_the_games_reason(sit_down):
    player = sit_down(inn())
    player.click("Stock", "Aaa soup", "+", "+", "+")
    sale = player.find("Sell 25 for 75 G").widget
    reason = player.game.check(commands.SellGoods(item="item.ui.soup", quantity=25)).reason
    assert reason
    assert sale.refusal.lower().startswith(reason.lower())
    assert sale.refusal in player.reads()
    digest = player.game.digest()
    player.click("Sell 25 for 75 G")
    assert player.game.digest() == digest


def test_an_idle_room_says_why_and_what_to_do(sit_down):
    player = sit_down(inn())
    player.click(den(player))
    assert {player.room(DEN).status, player.session.kit.phrase("mend.outside_hours")} <= set(player.reads())


def test_a_price_is_previewed_and_opens_into_its_sum(sit_down):
    player = sit_down(inn())
    player.click(cafe(player), "Policy")

    def price():
        return player.game.project(facility.panel, player.room(CAFE).id).services[0].price

    before, tip = price(), player.find("+").widget.tip
    player.click("+", "Room", "Test cafe")
    assert tip == f"Test cafe: Price from {before} to {price()}"
    assert {"Base price", "20 G", "× 110%"} <= set(player.reads())


def test_a_guests_satisfaction_opens_into_its_sum_and_their_panel_goes_when_they_do(sit_down):
    game = inn()

    def judged():
        details = (game.project(people.guest_detail, it.id) for it in game.snapshot().people if it.is_guest)
        return next((it for it in details if it.last_verdict), None)

    guest, player = wait_until(game, judged), sit_down(game)
    player.screen.ctx.nav.visit(guest.id)
    player.press(pygame.K_SPACE)
    player.click("Satisfaction")
    assert {f"{points:+}" for _, points in guest.last_verdict} <= set(player.reads())
    wait_until(game, lambda: game.project(people.guest_detail, guest.id) is None)
    player.wait(500, 500)
    assert player.screen.panel.texts() == []


def test_a_notice_leads_to_its_place(sit_down):
    player = sit_down(inn())
    player.click("Build", "Leisure", "Test nook")
    player.click(player.at(3, 0))
    notice = wait_until(
        player.game, lambda: next((it for it in player.game.history.notices() if "nook" in it.text), None)
    )
    player.wait(100, 17)
    player.click(notice.text)
    assert player.screen.panel.texts()[0] == "Test nook · level 1"
    assert player.at(3, 0)[0] == pytest.approx(player.screen.camera.screen.centerx, abs=30)


def test_meters_appear_as_they_start_to_matter_and_then_stay(sit_down):
    player = sit_down(inn(INSPECTION))
    assert not {"Heat", "Influence", "Materials"} & set(player.screen.bar.texts())
    player.click("Go on", "Build", "Build")
    assert {"Heat", "Materials"} <= set(player.screen.bar.texts())
    assert "Influence" not in player.screen.bar.texts()


def test_the_next_rank_and_the_latest_quest_are_in_sight(sit_down):
    player = sit_down(inn())
    player.click("The tree is ready for rank 2!", "Grow to rank 2")
    assert "Grow to rank 3" in player.screen.inn.slips.texts()
    player.click("Quests", "Take it on · 10 h")
    name, _, goal, deadline = player.screen.inn.slips.texts()[4:8]
    assert (name, deadline) == ("A hoard", "By 16:00")
    assert "8,000" in goal


@pytest.mark.parametrize("wanted", [True, False])
def test_an_inspector_stops_the_clock_if_the_player_wants_that(sit_down, wanted):
    player = sit_down(inn(INSPECTION))
    player.click("Go on", *([] if wanted else ["Menu", "Settings", "Inspections", "Back", "Back to the inn"]))
    player.wait(10_000, 1000)
    assert player.game.project(law.law).inspection.has_arrived
    assert player.game.pacer.paused == wanted


@pytest.mark.parametrize(
    "text", ["W" * 120, "長い名前 " * 20, "\0<b>{x}\n\n", " "], ids=["wide", "long", "odd", "blank"]
)
def test_no_text_of_a_pack_pushes_a_button_out_of_its_pane(sit_down, text):
    bundle = inn_bundle()
    game = Game.new(replace(bundle, source_text=dict.fromkeys(bundle.source_text, text), locales={}))
    player = sit_down(game)
    for key in hud.PANEL_KEYS:
        player.press(key)
        for pane in player.panes:
            assert all(pane.area.left <= it.area.left < it.area.right <= pane.area.right for it in pane.targets())
        assert player.screen.panel.window.height > 0


@pytest.mark.parametrize("language", core_bundle().languages)
def test_the_top_bar_holds_every_meter_in_the_smallest_window(sit_down, language):
    player = sit_down(inn(morning("{add_value: {heat: 3, faith: 3, influence: 3}}")), language=language)
    height = player.screen.bar.area.height
    player.click("Go on")
    player.press(pygame.K_b)
    assert {player.session.kit.value_name(name) for name in hud.METERS} <= set(player.screen.bar.texts())
    assert player.screen.bar.area.height == height


def test_a_standing_order_takes_a_supplier_and_a_price_cap_and_gives_them_up(sit_down):
    player = sit_down(inn())

    def terms():
        rule = player.game.project(facility.panel, player.room(CAFE).id).auto_orders["item.ui.soup"]
        return rule["preferred_supplier"], rule["max_unit_price"]

    player.click(cafe(player), "Stock", "Aaa soup", "Cart · 4 G", "Limit the price")
    player.click("–", nth=-1)
    assert "Nobody sells it so cheaply now, so the order would wait." in player.reads()
    player.click("Keep in stock", "×", cafe(player), "Stock", "Aaa soup", "Keep in stock")
    assert terms() == ("supplier.ui.cart", 3)
    player.click("Whoever is cheapest", "Limit the price", "Keep in stock")
    assert terms() == (None, None)


def test_clicking_an_inspector_opens_the_law(sit_down):
    game = play(inn(INSPECTION), 10)
    player = sit_down(game)
    staff = {it.id for it in game.project(people.roster).staff}
    panels = {player.screen.ctx.nav.panel_for(it) for it in game.snapshot().people if it.id not in staff}
    assert panels - {"guest"} == {"staff", "law"}


def test_two_people_of_one_name_each_open_their_own_panel(sit_down):
    game = play(inn(INSPECTION + "balance.authority: {override: true, patrol: {inspector_name: You}}\n"), 10)
    nav = sit_down(game).screen.ctx.nav
    namesakes = [it for it in game.snapshot().people if it.name == "You"]
    assert sorted((it.id == OWNER_ID, nav.panel_for(it)) for it in namesakes) == [(False, "law"), (True, "staff")]


def test_an_order_is_not_shown_under_other_goods_of_the_same_name(sit_down):
    game = inn("item.ui.twin: {display_name: Aaa soup, purchase_price: 4}\n")
    assert game.submit(commands.PurchaseGoods(item="item.ui.soup", quantity=17, supplier="supplier.ui.cart")).ok
    player = sit_down(game)

    def shows_the_order(item_id):
        player.screen.ctx.nav.open(Panel.ITEM, item_id)
        player.screen.panel.read()
        player.screen.panel.show_sheet()
        return "17" in player.screen.panel.texts()

    assert (shows_the_order("item.ui.soup"), shows_the_order("item.ui.twin")) == (True, False)


def test_the_books_put_building_under_the_profit_and_give_the_loans_interest(sit_down):
    player = sit_down(inn())
    player.click("Build", "Leisure", "Test nook")
    player.click(player.at(3, 0), "Ledger")
    assert player.reads().index("Profit") < player.reads().index("Building")
    player.click("Loan")
    assert player.reads()[player.reads().index("Interest each day") + 1] == "2%"


def test_work_that_waits_says_what_it_is(sit_down):
    player = sit_down(inn())
    player.click(cafe(player), "Works", "Pull down", "Yes, do it", "Build", "Under way")
    assert any(text.startswith("Being pulled down · ") for text in player.reads())


def test_the_opening_view_shows_the_cellar_above_the_dock(sit_down):
    player = sit_down(tall_inn())
    assert player.at(-8, -1)[1] < player.screen.inn.dock.area.top


def test_the_stock_panel_lists_lost_property(sit_down):
    game = inn()
    owner = game.bundle.registry.guests["guest.traveller"].names["a"]
    game._sim.state.visitors.lost_and_found["unit-gone"] = Belongings(owner, game.minute)
    player = sit_down(game)
    player.click("Stock")
    assert {"Lost property", "Odo"} <= set(player.reads())
