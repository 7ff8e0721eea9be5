import itertools

import pytest

from tests.runtime.law_and_progress.town import LAW, Town
from tests.runtime.trade.small_inn import CAFE, DEN, MEMBER
from thetree.engine.grid import cell_of
from thetree.projections import law
from thetree.state.authority import InspectionState
from thetree.systems.law import evidence, inspections, verdicts
from thetree.systems.records import accounts, inventory, ledger
from treeschema.commands import CloseFacility, DemolishFacility
from treeschema.scalars import ContentFilter, LedgerCategory

SCREEN = {"fixtures": {"screen": {"fixture": "fixture.t.screen", "x": 2, "y": 0}}}
GUARDS = [{"role": "role.t.guard"}] * 4


def with_a_den(**options):
    return Town({-3: CAFE, 4: DEN}, **options)


def caught():
    """An inspector has found the den, and is going through the books."""
    town = with_a_den()
    town.inspected_until(InspectionState.REVIEWING)
    return town


def test_the_odds_of_an_inspection_and_how_heat_cools():
    town = Town()
    town.apply("add_value: {heat: 60, suspicion: 20, reputation: 35}")
    assert inspections.chance_percent(town.sim) == 5 + 30 + 5 - 5
    town.wait_for(2, 6)
    assert (town.value("heat"), town.value("suspicion")) == (55, 28)


@pytest.mark.parametrize(("base", "visits"), [(0, 0), (100, 2)])
def test_inspections_come_by_chance_but_not_on_days_running(base, visits):
    town = Town(changes={LAW: {"odds": {"first_day": 1, "base": base, "highest": 100, "reputation_percent": 0}}})
    town.wait_for(4, 6)
    assert [it.verdict for it in town.law.resolutions] == ["no_action"] * visits


def test_an_inspector_walks_to_what_they_see_and_the_evidence_is_on_the_map():
    town = with_a_den()
    resolution, shown = town.inspect(), town.game.project(law.law)
    assert (resolution.verdict, resolution.points, town.cash) == ("fine", 12, 1000 - 360)
    assert [(it.facility_id, it.cell) for it in shown.evidence] == [(town.rooms[1].id, cell_of(town.rooms[1].doors[0]))]
    columns = [cell[0] for cell, _ in shown.inspection.trail]
    assert {-3, 4} <= set(columns)
    assert all(abs(a - b) <= 2 for a, b in itertools.pairwise(columns))


def test_sys_aut_001_a_room_behind_a_wall_is_not_found():
    """SYS-AUT-001"""
    town = with_a_den(layout=SCREEN)
    assert (town.inspect().verdict, town.findings(), town.law.known_illegal) == ("no_action", [], {})


def test_a_room_that_is_shut_and_unused_is_not_noticed():
    town = with_a_den()
    town.order(CloseFacility(facility_id=town.rooms[1].id))
    assert town.inspect().verdict == "no_action"


def test_a_hidden_room_is_found_on_a_guests_word_or_on_a_hunch():
    told = with_a_den(layout=SCREEN, changes={DEN: {"need_effects": {"sleep": -90}}, CAFE: {"need_effects": {}}})
    guest = told.seated(MEMBER)
    guest.suspicion = 100
    told.until(lambda: told.law.testimonies)
    told.inspect()
    assert told.findings()[:2] == ["testimony", "illicit_room"]
    suspected = with_a_den(layout=SCREEN)
    suspected.apply("add_value: {suspicion: 20}")
    suspected.inspect()
    assert suspected.findings() == ["illicit_room"]


def test_sys_aut_002_an_incident_counts_once_however_often_it_is_passed():
    """SYS-AUT-002"""
    town = Town({-3: CAFE, -4: CAFE})
    town.befall("clue", town.rooms[0])
    assert [(it.verdict, it.points) for it in (town.inspect(), town.inspect())] == [("warning", 4)] * 2
    assert town.findings() == ["incident"]


def test_sys_aut_003_an_inspection_is_fined_once():
    """SYS-AUT-003"""
    town = with_a_den()
    town.inspect()
    before = town.game.digest()
    verdicts.resolve(town.sim, town.law.inspection)
    assert (town.game.digest(), len(town.entries(LedgerCategory.FINES))) == (before, 1)


def test_sys_aut_004_an_inspector_who_can_reach_nothing_says_so_and_leaves():
    """SYS-AUT-004"""
    hall = {"fixture": "fixture.t.hall", "y": 0}
    town = Town({8: CAFE}, layout={"fixtures": {"hall": {"to_x": 2}, "beyond": {**hall, "x": 6, "to_x": 10}}})
    resolution = town.inspect()
    assert (resolution.ended_early, resolution.unreachable) == (InspectionState.BLOCKED_ENTRY, 1)
    assert "inspector" not in town.state.movement.bodies
    assert "INSPECTION_BLOCKED_ENTRY" in town.codes()


@pytest.mark.parametrize(
    ("points", "verdict", "closed", "confiscated", "arrested", "raided"),
    [
        (9, "warning", False, False, False, False),
        (10, "fine", False, False, False, False),
        (25, "temporary_closure", True, False, False, False),
        (40, "confiscation", True, True, False, False),
        (60, "arrest_attempt", True, True, True, False),
        (80, "raid_escalation", True, True, True, True),
    ],
)
def test_each_penalty_comes_with_the_lesser_ones(points, verdict, closed, confiscated, arrested, raided):
    town = with_a_den(changes={LAW: {"evidence": {"illicit_room": points}}}, staff=[{}])
    den = town.rooms[1]
    inventory.create(town.sim, den.id, "item.t.soup", 3)
    resolution = town.inspect()
    assert (resolution.verdict, resolution.fine) == (verdict, 30 * points * (points >= 10))
    assert town.value("reputation") == (5 if points >= 10 else 15)
    assert (den.closed_until > town.game.minute, town.soup(den)[0] == 0) == (closed, confiscated)
    assert (town.staff[0].detained_until > town.game.minute, town.law.raid is not None) == (arrested, raided)
    assert town.soup(town.rooms[0])[0] == 900


def test_a_case_keeps_heat_up_until_its_room_is_shut():
    town = with_a_den(changes={"balance.economy": {"starting_gold": 9000}})
    town.inspect()
    town.wait_for(5, 7)
    assert (town.value("heat"), verdicts.has_overdue_case(town.sim)) == (20, True)
    town.order(CloseFacility(facility_id=town.rooms[1].id))
    town.wait_for(7, 7)
    assert (town.law.cases, town.value("heat")) == ([], 10)


@pytest.mark.parametrize(
    ("response", "points", "heat", "shut", "raided"),
    [
        ("remedy", 6, 0, True, False),
        ("bribe", 0, 0, False, False),
        ("botch", 27, 15, False, False),
        ("resist", 0, 0, False, True),
    ],
)
def test_answers_to_what_has_been_found(response, points, heat, shut, raided):
    town = caught()
    assert town.respond(response).ok
    assert not town.respond(response).ok
    assert (evidence.points(town.sim), town.value("heat")) == (points, heat)
    assert (town.rooms[1].closed_by_player, town.law.raid is not None) == (shut, raided)
    assert town.inspect().points == points


@pytest.mark.parametrize("response", ["papers", "conceal", "dismiss"])
def test_answers_at_the_door_keep_the_den_from_being_found(response):
    town = with_a_den()
    town.inspected_until(InspectionState.CHECK_IN)
    assert town.respond(response).ok
    assert town.inspect().points == 0


def test_a_bribe_beforehand_calls_the_visit_off():
    town = with_a_den()
    assert not town.respond("bribe").ok
    town.apply("start_inspection: {after_minutes: 60}")
    assert town.respond("bribe").ok
    town.wait(400)
    assert (town.law.inspection.state, town.law.resolutions, town.cash) == (InspectionState.CANCELLED, [], 900)


def raided(**options):
    town = Town(**options)
    town.wait(30)
    town.apply("start_raid: raid.t.gang")
    return town


def outcome(town):
    town.until(lambda: town.law.raid is None)
    town.wait(2)
    return town.happened()


def test_an_undefended_inn_loses_its_door_and_then_its_gold():
    town = raided()
    town.until(lambda: town.cash < 1000)
    assert (town.law.raid.door, town.law.raid.round, town.cash) == (0, 7, 900)
    assert outcome(town) == ["lost"]
    assert [*town.state.movement.bodies] == ["owner"]


def test_guards_beat_off_each_wave_and_are_hurt_for_it():
    town = raided(staff=GUARDS)
    assert (outcome(town), town.cash) == (["won"], 1000)
    assert min(it.health for it in town.staff) < 100


def test_raiders_can_be_paid_to_go_for_good():
    town = raided()
    town.wait(10)
    assert town.respond("pay").ok
    assert (outcome(town), town.cash) == (["won"], 900)


def test_a_raid_whose_definition_has_gone_is_called_off():
    town = raided()
    town.wait(10)
    town.reload({"raid.t.gang": None, LAW: {"penalties": {"raid": "raid.wardens"}}})
    town.wait(5)
    assert (town.law.raid, [*town.state.movement.bodies]) == (None, ["owner"])


def fortnight(room, y, **options):
    """The same guests, and one room to serve them, at the end of the same stairs."""
    layout = {
        "rank": 2,
        "excavated": {"pit": {"x": 3, "to_x": 5, "y": -1}},
        "fixtures": {
            "steps": {"fixture": "fixture.t.steps", "x": 3, "y": -1, "to_y": 0},
            "below": {"fixture": "fixture.t.hall", "x": 3, "to_x": 5, "y": -1},
        },
        "rooms": {"r0": {"facility": room, "x": 5, "y": y, "stock": {}}},
    }
    changes = {MEMBER: {"arrivals_per_day": 12}, CAFE: {"inventory_inputs": {}}}
    town = Town(layout=layout, changes=changes, **options)
    town.wait_for(15, 6)
    return town


def test_mvp_ac_04_rated_rooms_below_ground_earn_more_gold_and_more_heat():
    """MVP-AC-04"""
    lawful, below = fortnight(CAFE, 0), fortnight("facility.t.cellar", -1)
    assert below.cash > lawful.cash > 1000
    assert (lawful.value("heat"), lawful.value("influence")) == (0, 0)
    assert min(below.value("heat"), below.value("influence")) > 20
    assert inspections.chance_percent(below.sim) > inspections.chance_percent(lawful.sim) + 20


@pytest.mark.parametrize(
    ("setting", "serves"),
    [(it, it in (ContentFilter.NONE, ContentFilter.FADE)) for it in ContentFilter],
)
def test_the_content_filter_decides_whether_a_rated_room_serves_anyone(setting, serves):
    town = Town({4: DEN}, {DEN: {"need_effects": {"hunger": -50}}}, content_filter=setting)
    town.admit(MEMBER)
    town.wait(120)
    assert bool(town.rooms[0].lifetime.services) == serves


def test_a_closure_turns_out_those_who_are_being_served_and_gives_them_their_gold_back():
    town = Town({4: DEN}, {LAW: {"evidence": {"illicit_room": 25}}, DEN: {"base_service_minutes": 500}})
    gambler = town.seated(MEMBER)
    town.inspected_until(InspectionState.DEPARTING)
    assert (gambler.departure, town.purse(gambler), town.rooms[0].services) == ("ordered_out", 100, [])
    town.until_gone(gambler)


def test_what_has_been_fined_is_not_fined_again_and_a_clean_visit_lowers_the_level():
    town = with_a_den()
    town.inspect()
    assert town.law.inspection_level == 1
    town.order(DemolishFacility(facility_id=town.rooms[1].id, manner="emergency"))
    assert (town.inspect().points, town.law.inspection_level) == (0, 0)


def test_undeclared_takings_are_found_in_the_books_once():
    town = Town()
    takings = ledger.Posting(accounts.facility_revenue(town.rooms[0].id), accounts.PLAYER_CASH, 600)
    ledger.post(town.sim, LedgerCategory.REVENUE, takings, memo=accounts.UNDECLARED)
    assert [town.inspect().points for _ in range(2)] == [2, 2]
    assert town.findings() == ["undeclared"]
