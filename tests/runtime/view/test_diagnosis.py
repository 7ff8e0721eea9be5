"""The morning summary says what cost most and leads there, and an upgrade shows its gain."""

import pytest

from tests.runtime.view.little_inn import CAFE, NOOK, inn
from tests.support import play
from thetree.cli.headless import print_day
from thetree.projections import diagnosis, facility, prospects
from thetree.state.problems import Diagnosis, Problem, TroubleSpot
from thetree.systems.records import notices
from thetree.view.navigation import Panel
from thetree.view.panels import problems
from treeschema.commands import UpgradeFacility
from treeschema.controls import Control
from treeschema.problems import Cause

UNSTAFFED = "patch.ui.shut: {select: facility.ui.cafe, edit: {staff_min: 2}}\n"
SHOWN = "patch.ui.better: {select: facility.ui.cafe, edit: {maintenance_gold: 7, mana_draw: 0, upgrades: [%s]}}\n"


def cafe_of(game):
    return next(it for it in game._sim.state.facilities.values() if it.definition_id == CAFE)


def with_problems(game, *found):
    game._sim.state.diagnoses.entries.append(Diagnosis(game._sim.business_day - 1, found, {"lost_sales": 1}))
    return game


def test_the_summary_names_the_costliest_problem_and_a_click_goes_to_its_room(sit_down, capsys):
    player = sit_down(play(inn(UNSTAFFED), 1439))
    player.wait(1500, 500)
    worst = player.game.project(diagnosis.diagnosis).problems[0]
    assert worst.title.startswith("Test cafe: ")
    assert worst.title.endswith(" guests found nobody serving")
    assert {worst.title, f"-{worst.gold:,} G"} <= set(player.reads())
    player.click(worst.title)
    nav = player.screen.ctx.nav
    assert (player.page, nav.place.subject, nav.notes["tab"]) == (None, cafe_of(player.game).id, "room.staff")
    player.click("‹")
    assert (nav.place.panel, worst.title in player.reads()) == (Panel.LEDGER, True)
    print_day(player.game.history.days()[0])
    assert f"Costliest problem ({worst.gold:,} G): {worst.title}" in capsys.readouterr().out


def test_a_room_that_was_lacking_is_put_in_the_players_hand(sit_down):
    player = sit_down(with_problems(inn(), Problem(Cause.UNSERVED, 2, 10, NOOK, "leisure")))
    player.click("Ledger", "Losses", "No room saw to Leisure for 2 guests")
    assert player.screen.ctx.nav.tool.item.definition_id == NOOK
    assert "Upkeep: 0 G a day\nNeeds no staff" in "\n".join(player.reads())


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_problem_has_words_and_its_lead_opens_a_panel_even_when_its_place_has_gone(sit_down, language):
    game = inn()
    places = (TroubleSpot(cafe_of(game).id, 1), TroubleSpot(next(iter(game._sim.state.workforce.staff)), 0))
    here = (Problem(it, 2, 9, CAFE, "item.ui.soup", "", places, (22, 4)) for it in Cause)
    gone = (Problem(it, 1, 9, "facility.gone.room", "item.gone.soup", "", (TroubleSpot("fac-9", 1),)) for it in Cause)
    player = sit_down(with_problems(game, *here, *gone), language=language)
    shown, ctx = game.project(diagnosis.diagnosis).problems, player.screen.ctx
    assert [it for it in shown if "…" in it.title + it.advice or "{" in it.title + it.advice] == []
    assert all(it.lead for it in shown[: len(Cause)])
    for lead in {it.lead for it in shown} - {None}:
        ctx.nav.close()
        problems.follow(ctx, lead)
        player.screen._refresh()
        assert ctx.nav.place, lead


def test_an_upgrade_gives_what_it_showed(sit_down):
    game = inn(SHOWN % "{build_gold: 10, build_minutes: 5, quality: 8, capacity: 2, maintenance_gold: 5}")
    player, cafe = sit_down(game), cafe_of(game)
    player.screen.ctx.nav.open(Panel.FACILITY, cafe.id, tab="room.works")
    player.screen._refresh()
    assert {"4 → 6", "50 → 58", "7 G → 12 G"} <= set(player.reads())
    assert game.submit(UpgradeFacility(facility_id=cafe.id)).ok
    play(game, 300)
    assert (cafe.capacity, game.project(facility.panel, cafe.id).services[0].quality) == (6, 58)
    assert game.project(prospects.upgrade, cafe.id) is None


def test_a_room_says_what_it_takes_to_run_before_it_is_built():
    needs = "maintenance_gold: 7, mana_draw: 3, inventory_inputs: {item.ui.soup: 1}"
    needs = f"{{{needs}, staff_min: 2, required_roles: [role.ui.waiter]}}"
    game = inn(f"patch.ui.needy: {{select: facility.ui.nook, edit: {needs}}}\n")
    upkeep, staff, mana, goods = game.project(prospects.running_costs, NOOK)
    assert (upkeep, staff, goods) == ("Upkeep: 7 G a day", "Staff: 2 × Waiter, about 10 G a shift", "Uses: Aaa soup")
    assert mana.startswith("Mana: needs 3,")


def test_a_notice_finds_one_of_the_staff_who_has_gone_home(sit_down):
    game = play(inn(), 16 * 60)
    sim = game._sim
    absent = next(key for key in sim.state.workforce.staff if key not in sim.state.movement.bodies)
    notices.notify(sim, notices.Severity.WARNING, "strike", sim.phrase("notice.strike", name="Ann"), absent)
    player = sit_down(game)
    player.click("Ann is on strike…")
    assert (player.screen.ctx.nav.place.panel, player.screen.ctx.nav.place.subject) == (Panel.EMPLOYEE, absent)


def test_the_dock_lights_the_panel_that_a_problem_has_led_to(sit_down):
    player = sit_down(with_problems(inn(), Problem(Cause.UNSERVED, 2, 10, NOOK, "leisure")))
    player.click("Ledger", "Losses", "No room saw to Leisure for 2 guests")
    assert [[*it.widget.texts()] for it in player.screen.inn.dock.targets() if it.widget.on] == [["Build"]]
    player.press(Control.BUILD)
    assert player.screen.ctx.nav.place is None
