"""What guests come for and expect, and the costs that rise."""

import pytest

from tests.runtime.trade.small_inn import BATH, CAFE, DINER, ECONOMY, GUESTS, SOUP, Inn
from thetree.projections import outlook, people
from thetree.systems.inn.guests import stay
from thetree.systems.inn.logistics import purchasing
from treeschema.commands import SetFacilityPolicy

NOTHING = {"by_day": [], "by_rank": []}
SUPPER = {"tag": "t_food", "asks": "Supper, please.", "points": 10}


def rules(diner=None, satisfaction=None, **rises):
    steady = dict.fromkeys(("expectations", "wages", "goods", "rent"), NOTHING)
    return {
        DINER: diner or {"vip": False},
        GUESTS: {"satisfaction": {"expectation_percent": 50, "wear_percent": 20, **(satisfaction or {})}},
        ECONOMY: {"rises": steady | {name: NOTHING | rise for name, rise in rises.items()}},
    }


def wishing(**terms):
    return rules({"wishes": {"supper": SUPPER | terms}})


def verdict_of(inn):
    """One diner's stay, in which a room of quality 60 serves them once for 25 gold."""
    guest = inn.admit()
    inn.until(lambda: guest.id not in inn.state.guests)
    return stay.satisfaction(inn.sim, guest)


@pytest.mark.parametrize(
    ("room", "terms", "expected"),
    [
        (CAFE, {}, 70),
        (BATH, {}, 50),
        (CAFE, {"max_price": 25, "min_quality": 60}, 70),
        (CAFE, {"max_price": 24}, 50),
        (CAFE, {"min_quality": 61}, 50),
        (BATH, {"arriving": ["05:00", "07:00"]}, 50),
        (BATH, {"arriving": ["18:00", "05:00"]}, 60),
        (BATH, {"from_day": 2}, 60),
        (BATH, {"from_rank": 2}, 60),
    ],
)
def test_a_wish_adds_its_points_or_takes_them(room, terms, expected):
    assert verdict_of(Inn({2: room}, wishing(**terms))) == expected


def test_a_wish_costs_nothing_while_there_is_still_time():
    inn = Inn({2: BATH}, wishing())
    guest = inn.seated()
    guest.satisfaction_total, guest.satisfaction_samples = 60, 1
    detail = inn.game.project(people.guest_detail, guest.id)
    assert (detail.satisfaction, [it.met for it in detail.wishes]) == (60, [False])


def test_a_guest_goes_first_to_what_they_came_for():
    changes = wishing() | {BATH: {"need_effects": {"hunger": -55}}}
    changes[GUESTS]["utility"] = {"wish": 100}
    inn = Inn({1: BATH, 5: CAFE}, changes)
    assert inn.seated().facility_id == inn.rooms[1].id


def test_a_wish_that_a_changed_pack_has_dropped_is_forgotten():
    inn = Inn({2: BATH}, wishing())
    key = inn.seated().id
    inn.reload({DINER: {"wishes": {}}})
    guest = inn.state.guests[key]
    inn.until(lambda: guest.id not in inn.state.guests)
    assert stay.satisfaction(inn.sim, guest) == 60


@pytest.mark.parametrize(("expects", "rise", "expected"), [(40, 0, 70), (80, 0, 50), (40, 30, 55), (None, 30, 60)])
def test_a_service_is_judged_against_what_was_expected(expects, rise, expected):
    changes = rules({"expected_quality": expects}, expectations={"by_day": [rise]})
    assert verdict_of(Inn({2: CAFE}, changes)) == expected


def test_guests_notice_wear_long_before_a_room_is_degraded():
    inn = Inn({2: CAFE}, rules())
    inn.rooms[0].durability = 500
    assert verdict_of(inn) == 50


@pytest.mark.parametrize(("sensitivity", "expected"), [(0, 60), (100, 40), (200, 20)])
def test_the_thrifty_mind_a_markup_more(sensitivity, expected):
    inn = Inn({2: CAFE}, rules({"price_sensitivity": sensitivity}))
    inn.order(SetFacilityPolicy(facility_id=inn.rooms[0].id, price_percent=200))
    assert verdict_of(inn) == expected


def test_costs_rise_on_their_day_and_are_foretold():
    rises = {
        "rent": {"by_day": [0, 30], "by_rank": [5, 50]},
        "goods": {"by_day": [0, 50]},
        "wages": {"by_day": [0, 10]},
    }
    inn = Inn({2: BATH}, rules(**rises) | {"role.t.waiter": {"base_wage": 100}}, waiters=1)
    (waiter,) = inn.state.workforce.staff.values()

    def costs():
        return waiter.wage, purchasing.offers(inn.sim, SOUP)["supplier.t.cart"]

    forecast = inn.game.project(outlook.forecast)
    assert "The rent is 35 gold a day." in forecast.by_day[2]
    assert "The rent is 50 gold a day." in forecast.at_next_rank
    assert "From tomorrow: The rent is 35 gold a day." in [
        inn.game._driver.words.say(it.message) for it in inn.state.notices
    ]
    inn.wait_for(2, 5, 59)
    assert costs() == (100, 4)
    inn.wait(1)
    assert costs() == (110, 6)
    inn.wait_for(3, 6)
    assert [day.totals["maintenance"] for day in inn.state.days.entries] == [-5, -35]


@pytest.mark.parametrize(
    ("room", "terms", "met"), [(CAFE, {}, True), (CAFE, {"max_price": 9}, False), (BATH, {}, False)]
)
def test_the_player_sees_whether_any_room_would_grant_a_wish(room, terms, met):
    changes = wishing(**terms)
    changes[DINER]["arrivals_per_day"] = 1
    (kind,) = Inn({2: room}, changes).game.project(outlook.clientele)
    assert [(it.met, it.terms.split(" · ")[0]) for it in kind.wishes] == [(met, "Cafe")]
