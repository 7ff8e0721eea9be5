"""What problems cost, as the morning's diagnosis has it."""

import pytest

from tests.runtime.trade.small_inn import BED, CAFE, CLINIC, DINER, ECONOMY, GUESTS, SOUP, Inn
from thetree.projections import problems
from thetree.state.guests import GuestState
from thetree.systems.place.facilities import care
from thetree.systems.records import inventory, ledger
from treeschema import commands
from treeschema.scalars import LedgerCategory

HUNGRY = {DINER: {"starting_needs": {"hunger": 60, "sleep": 0}}}
# With a sale of 25 gold, a point of satisfaction is worth 25 * 7 days * 10% / 5 points / 100%, which is 3.5 gold.
WORD_SPREADS = {"arrivals": {"base_percent": 0, "percent_per_reputation": 10}}
STEADY_REPUTATION = {ECONOMY: {"starting_reputation": 10, "max_daily_reputation": 0}}


def diagnosis(inn):
    inn.wait_for(inn.sim.business_day + 1, 6)
    return inn.game.project(problems.diagnosis)


def costs(inn):
    return [(it.cause, it.count, it.gold) for it in diagnosis(inn)]


def test_a_guest_who_is_served_in_full_costs_nothing():
    inn = Inn({3: CAFE}, HUNGRY)
    inn.until_gone(inn.seated())
    assert costs(inn) == []


@pytest.mark.parametrize(
    ("cause", "changes", "mishap"),
    [
        ("unstaffed", {"staff_min": 1}, lambda *_: None),
        ("no_mana", {"mana_draw": 100}, lambda *_: None),
        ("broken", {}, lambda inn, room: inn.befall("wreck", room)),
        ("closed", {}, lambda inn, room: inn.order(commands.CloseFacility(facility_id=room.id))),
        ("out_of_stock", {}, lambda inn, room: inventory.use_up(inn.sim, room.id, SOUP, 90)),
        ("low_quality", {"base_quality": 5}, lambda *_: None),
    ],
)
def test_a_room_that_cannot_serve_costs_its_price_for_each_guest_who_wanted_it(cause, changes, mishap):
    inn = Inn({3: CAFE}, {DINER: HUNGRY[DINER] | {"min_quality": 10}, CAFE: {"base_price": 25} | changes})
    mishap(inn, inn.rooms[0])
    for _ in range(3):
        inn.until_gone(inn.admit())
    (found,) = diagnosis(inn)
    assert (found.cause, found.count, found.gold, [*found.levels]) == (cause, 3, 75, [inn.rooms[0].id])
    assert found.hours == (6 * 60, 60)


def test_no_sale_is_lost_to_a_guest_who_could_not_have_paid_or_did_not_want_it():
    for guest in ({"wealth_min": 24, "wealth_max": 24}, {"starting_needs": {"hunger": 10, "sleep": 0}}):
        choosy = {GUESTS: {"exit_threshold": 200}}
        inn = Inn({3: CAFE}, {DINER: HUNGRY[DINER] | guest, CAFE: {"staff_min": 1}} | choosy)
        inn.until_gone(inn.admit())
        assert "unstaffed" not in [it.cause for it in diagnosis(inn)]


def test_a_markup_that_puts_a_service_out_of_reach_costs_its_usual_price():
    inn = Inn({3: CAFE}, {DINER: HUNGRY[DINER] | {"wealth_min": 30, "wealth_max": 30}})
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, price_percent=200))
    inn.until_gone(inn.admit())
    assert costs(inn) == [("high_price", 1, 25)]


def test_walking_out_of_a_queue_costs_the_quoted_price_once():
    inn = Inn({3: CAFE}, {DINER: HUNGRY[DINER] | {"base_patience": 10}})
    inn.seated()
    inn.until_gone(inn.queued())
    assert costs(inn) == [("queue", 1, 25)]


def test_full_bedrooms_are_one_problem():
    inn = Inn({3: BED, 5: BED}, {DINER: {"starting_needs": {"hunger": 0, "sleep": 60}}})
    for _ in range(2):
        inn.admit()
        inn.wait(20)
    for _ in range(2):
        inn.until_gone(inn.admit())
    assert [(it.cause, it.count, it.gold, it.definition_id) for it in diagnosis(inn)] == [("no_bed", 2, 50, BED)]


def test_a_need_that_no_room_serves_names_a_room_that_could_be_built():
    ill = {DINER: {"starting_needs": {"hunger": 0, "sleep": 0, "medical": 60}}, CLINIC: {"base_quality": 100}}
    inn = Inn({}, ill)
    inn.until_gone(inn.admit())
    (found,) = diagnosis(inn)
    assert (found.cause, found.subject, found.definition_id, found.gold) == ("unserved", "medical", CLINIC, 25)


def test_guests_who_never_get_in_cost_what_the_others_spend():
    one_slow_seat = {GUESTS: {"population_cap": 1}, CAFE: {"base_service_minutes": 120}}
    inn = Inn({3: CAFE}, {DINER: HUNGRY[DINER] | {"arrivals_per_day": 48}} | one_slow_seat)
    found = next(it for it in diagnosis(inn) if it.cause == "turned_away")
    day = inn.state.days.entries[-1]
    assert found.count > 0
    assert found.gold == found.count * day.totals["revenue"] // day.guests


def test_a_complaint_costs_the_custom_that_its_points_would_have_brought():
    inn = Inn({3: CAFE}, HUNGRY | STEADY_REPUTATION | {GUESTS: WORD_SPREADS | {"satisfaction": {"wear_percent": 20}}})
    care.change_durability(inn.sim, inn.rooms[0], -500)
    inn.until_gone(inn.seated())
    assert costs(inn) == [("wear", 1, 35)]


def test_a_wish_is_blamed_on_what_kept_it_from_being_granted():
    def cause(tag, cafe):
        wish = {"wishes": {"it": {"tag": tag, "asks": "Please", "min_quality": 60}}}
        inn = Inn({3: CAFE, 5: BED}, {DINER: wish, CAFE: cafe, GUESTS: WORD_SPREADS} | STEADY_REPUTATION)
        inn.admit()
        inn.wait(10)
        inn.until_gone(inn.admit())
        return {it.cause for it in diagnosis(inn)} - {"no_bed", "waiting"}

    assert cause("t_food", {"staff_min": 0}) == set()
    assert cause("t_food", {"staff_min": 1}) == {"unstaffed"}
    assert cause("t_food", {"base_quality": 55, "upgrades": [{"build_gold": 1, "quality": 5}]}) == {"low_quality"}
    assert cause("t_games", {"staff_min": 0}) == {"missed_wish"}


def test_refunds_fines_and_spoiled_goods_cost_what_they_cost():
    inn = Inn({3: CAFE}, HUNGRY | {SOUP: {"shelf_life_minutes": 600}})
    guest = inn.seated()
    inn.befall("wreck", inn.rooms[0])
    inn.until(lambda: guest.state is not GuestState.RECEIVING_SERVICE)
    ledger.pay(inn.sim, 200, LedgerCategory.FINES)
    found = {cause: (count, gold) for cause, count, gold in costs(inn)}
    assert (found["refunds"], found["fines"]) == ((1, 25), (1, 200))
    assert found["spoilage"][1] == 4 * found["spoilage"][0] >= 4 * 89


def test_someone_who_is_idle_for_most_of_a_shift_is_named_and_a_busy_person_is_not():
    for staff_min, expected in ((0, ["idle_wages"]), (1, [])):
        inn = Inn({3: CAFE}, {"role.t.waiter": {"base_wage": 60}, CAFE: {"staff_min": staff_min}}, waiters=1)
        if not staff_min:
            inn.order(commands.RemoveStaff(staff_id=next(iter(inn.state.workforce.staff))))
        found = diagnosis(inn)
        assert [it.cause for it in found] == expected
        assert all(it.staff_id in inn.state.workforce.staff for it in found)


def test_the_record_survives_a_save_and_stays_bounded():
    inn = Inn({3: CAFE}, HUNGRY | {CAFE: {"staff_min": 1}})
    for _ in range(20):
        inn.until_gone(inn.admit())
    assert len(inn.state.troubles) == 1
    copy = inn.game.fork()
    first = diagnosis(inn)
    while copy.minute < inn.game.minute:
        copy.step()
    assert (copy.project(problems.diagnosis), copy.digest()) == (first, inn.game.digest())
    assert (diagnosis(inn), inn.state.troubles) == ([], {})
    assert inn.game.project(problems.diagnosis, 1) == first


def test_an_incident_is_told_by_the_name_of_its_victim_or_its_room_and_leads_there():
    inn = Inn({3: CAFE}, {"incident.t.theft": {"notice": "incident.accident.notice"}})
    guest, (cafe,) = inn.seated(), inn.rooms
    inn.befall("theft", cafe, guest)
    inn.befall("unpaid", cafe, guest)
    inn.befall("fire", cafe)
    told = [(it.text, it.entity_id) for it in inn.game.history.notices()]
    assert told == [("Diner has been hurt.", guest.id), ("Diner: Unpaid", guest.id), ("Cafe: Fire", cafe.id)]
