"""Whether a facility works, its policies, and its prices."""

import pytest

from tests.runtime.trade.small_inn import BATH, CAFE, DEN, ECONOMY, MEMBER, SOUP, Inn
from thetree.projections import facility as panels
from thetree.state.facilities import FacilityState, Reason
from thetree.state.guests import GuestState
from thetree.state.standing import Modifier
from thetree.systems.place.facilities import care, status
from thetree.systems.records import standing
from treeschema import commands
from treeschema.actions import ModifierTarget
from treeschema.scalars import ContentFilter


def set_policy(inn, **policy):
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, **policy))


def offer(inn):
    return next(iter(inn.rooms[0].terms.values()))


def test_an_open_facility_without_its_staff_serves_nobody():
    """SYS-FAC-001"""
    inn = Inn({3: CAFE}, {CAFE: {"staff_min": 1}})
    (cafe,) = inn.rooms
    assert (cafe.closed_by_player, cafe.state) == (False, FacilityState.NO_STAFF)
    inn.until_gone(inn.admit())
    assert cafe.lifetime.services == 0
    inn.order(commands.SetOwnerPresence(facility_id=cafe.id))
    inn.until(lambda: cafe.state is FacilityState.ACTIVE)
    assert offer(inn).quality == 70


def test_every_reason_is_kept_and_the_most_pressing_is_the_state():
    inn = Inn({3: CAFE}, {CAFE: {"staff_min": 1, "mana_draw": 1000}})
    (cafe,) = inn.rooms
    assert (cafe.state, cafe.reasons) == (FacilityState.NO_POWER, [Reason.NO_POWER, Reason.NO_STAFF])
    inn.order(commands.CloseFacility(facility_id=cafe.id))
    assert cafe.state is FacilityState.CLOSED
    inn.befall("wreck", cafe)
    assert cafe.state is FacilityState.BROKEN
    assert cafe.reasons == [Reason.WORN_OUT, Reason.CLOSED, Reason.NO_POWER, Reason.NO_STAFF]
    troubles = inn.game.project(panels.panel, cafe.id).troubles
    assert len(troubles) == 4
    assert all(reason and mend for reason, mend in troubles)


def test_a_stopped_facility_is_reported_once():
    inn = Inn({3: CAFE})
    inn.befall("wreck", inn.rooms[0])
    inn.wait(180)
    told = [(notice.text, notice.count) for notice in inn.game.history.notices() if "Cafe" in notice.text]
    assert told == [("Cafe: Wreck", 1), ("Cafe: Broken", 1)]


def test_use_wears_a_facility_until_it_is_degraded_and_then_broken():
    inn = Inn({3: CAFE}, {CAFE: {"wear_per_service": 750}})
    inn.until_gone(inn.seated())
    assert (inn.rooms[0].state, offer(inn).quality) == (FacilityState.DEGRADED, 45)
    inn.until_gone(inn.seated())
    assert inn.rooms[0].state is FacilityState.BROKEN


def test_a_brownout_slows_the_service():
    inn = Inn({3: CAFE}, {CAFE: {"mana_draw": 36}})
    assert (inn.rooms[0].reasons, offer(inn).minutes) == ([Reason.BROWNOUT], 60)


def test_hours_and_orders_open_and_shut_it_on_the_minute():
    inn = Inn({3: CAFE}, {CAFE: {"opening_hours": ["06:20", "07:10"]}})
    care.close_by_order(inn.sim, inn.rooms[0], 6 * 60 + 25)
    open_at = []
    for _ in range(90):
        inn.wait(1)
        open_at += [inn.game.minute] * inn.rooms[0].state.works
    assert open_at == [*range(6 * 60 + 25, 7 * 60 + 10)]


def test_the_content_filter_shuts_a_rated_facility():
    inn = Inn({3: DEN})
    inn.order(commands.SetContentFilter(content_filter=ContentFilter.REPLACE))
    assert inn.rooms[0].reasons == [Reason.FILTERED_OUT]
    inn.until_gone(inn.admit(MEMBER))
    assert inn.cash == 1000


def test_a_price_is_rounded_half_up():
    inn = Inn({3: CAFE})
    set_policy(inn, price_percent=90)
    assert offer(inn).price == 23


def test_a_price_is_rounded_once_after_every_percentage():
    inn = Inn({3: BATH}, {BATH: {"base_price": 15}})
    inn.rooms[0].level = 2
    standing.add_modifier(inn.sim, Modifier(ModifierTarget.PRICES, 110, None, inn.sim.now + 7))
    set_policy(inn, price_percent=110)
    lines = inn.game.project(panels.panel, inn.rooms[0].id).services
    assert [(line.name, line.price) for line in lines] == [("Soak", 20), ("Steam", 20)]
    assert [percent for _, percent in lines[0].price_percents] == [110, 110, 110]
    inn.wait(7)
    assert offer(inn).price == 18


def test_quality_raises_the_price_as_far_as_its_ceiling():
    inn = Inn({3: CAFE}, {CAFE: {"max_price": 40}, ECONOMY: {"quality_price_percent": 200}})
    inn.order(commands.SetOwnerPresence(facility_id=inn.rooms[0].id))
    inn.wait(10)
    assert offer(inn).price == 30
    set_policy(inn, price_percent=200)
    assert offer(inn).price == 40


def test_a_change_of_mode_waits_until_nobody_is_being_served():
    inn = Inn({3: CAFE})
    guest = inn.seated()
    set_policy(inn, mode="brisk", price_percent=120)
    assert (offer(inn).price, offer(inn).minutes) == (30, 30)
    inn.until_in(guest, GuestState.LEAVING)
    assert (offer(inn).minutes, offer(inn).quality, inn.rooms[0].pending_policy) == (15, 50, None)


def test_high_risk_waits_for_the_half_hour_and_can_be_previewed():
    inn = Inn({3: CAFE})
    ((now, then),) = inn.game.project(
        panels.policy_preview, commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, high_risk=True)
    )
    assert ((now.price, now.risk), (then.price, then.risk)) == ((25, 0), (50, 20))
    set_policy(inn, high_risk=True)
    inn.wait(29)
    assert offer(inn).price == 25
    inn.wait(1)
    assert (offer(inn).price, offer(inn).risk) == (50, 20)


def test_a_service_takes_the_house_rules_of_its_start_and_the_rest_of_its_quote():
    inn = Inn({3: CAFE}, {CAFE: {"risk_level": 30}})
    inn.seated()
    guest = inn.queued()
    set_policy(inn, safeguards=True, high_risk=True)
    inn.until_in(guest, GuestState.RECEIVING_SERVICE)
    (service,) = inn.rooms[0].services
    assert inn.rooms[0].policy.high_risk
    assert (service.policy.safeguards, service.policy.high_risk) == (True, False)
    assert (service.terms.price, service.terms.risk) == (25, 20)


def test_spoiled_goods_are_served_only_by_policy_and_make_guests_ill():
    inn = Inn({3: CAFE}, {SOUP: {"shelf_life_minutes": 40}})
    set_policy(inn, serve_expired=True)
    inn.wait(60)
    guest = inn.seated()
    inn.wait(30)
    assert (inn.purse(guest), guest.last_verdict["quality"], guest.illness) == (80, 30, 50)
    careful = Inn({3: CAFE}, {SOUP: {"shelf_life_minutes": 40}})
    careful.wait(60)
    careful.until_gone(careful.admit())
    assert careful.entries("revenue") == []


@pytest.mark.parametrize(
    "policy", [{"price_percent": 201}, {"price_percent": 49}, {"mode": "grand"}, {"admit_only": "royal"}]
)
def test_a_policy_that_is_not_offered_is_refused(policy):
    inn = Inn({3: CAFE})
    receipt = inn.game.submit(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, **policy))
    assert (receipt.code, inn.rooms[0].pending_policy) == ("INVALID_PAYLOAD", None)


def test_admitting_only_some_lets_those_inside_stay():
    inn = Inn({3: CAFE})
    inside = inn.seated()
    set_policy(inn, admit_only="member")
    outside, member = inn.admit(), inn.admit(MEMBER)
    inn.until_gone(member)
    assert [guest.visits for guest in (inside, outside, member)] == [{CAFE: 1}, {}, {CAFE: 1}]


def test_a_facility_whose_definition_has_gone_refunds_its_guests_and_stays_as_a_placeholder():
    inn = Inn({3: CAFE})
    guests = inn.seated(), inn.queued()
    inn.reload({CAFE: None})
    (cafe,) = inn.rooms
    assert (cafe.state, cafe.services, cafe.queue) == (FacilityState.MISSING_DEFINITION, [], [])
    assert ([inn.purse(guest) for guest in guests], inn.cash) == ([100, 100], 1000)
    assert status.name_of(inn.sim, cafe) == CAFE
    inn.wait(30)
    assert not inn.state.guests


def test_a_policy_that_has_gone_is_reset():
    inn = Inn({3: CAFE})
    set_policy(inn, mode="brisk")
    inn.reload({CAFE: {"policy_schema": {"modes": {}}}})
    assert (inn.rooms[0].policy.mode, offer(inn).minutes) == ("", 30)


def test_a_notice_that_is_repeated_is_unread_again():
    inn = Inn({3: CAFE})
    inn.befall("unpaid", inn.rooms[0])
    inn.order(commands.MarkNoticesRead())
    inn.befall("unpaid", inn.rooms[0])
    assert [it.count for it in inn.state.notices if not it.read] == [2]
