"""Queues, services, each kind of interruption, and beds."""

import pytest
from msgspec.structs import replace

from tests.runtime.trade.small_inn import BATH, BED, CAFE, CLINIC, DINER, GUESTS, MEMBER, Inn
from thetree.projections import building, goods
from thetree.state.facilities import Stall
from thetree.state.guests import Departure, GuestState
from thetree.systems.inn.services import interruptions
from thetree.systems.inn.services.interruptions import Interruption
from thetree.systems.inn.staff import vitals
from thetree.systems.place.facilities import care
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import inventory, ledger, reservations
from treeschema import commands

IMPATIENT = {DINER: {"base_patience": 10}}
POSTPAID = {CAFE: {"payment_mode": "postpaid"}}
STAFFED = {CAFE: {"staff_min": 1, "staff_max": 2}}


def test_a_service_is_paid_for_uses_its_goods_and_relieves_the_need():
    inn = Inn({3: CAFE}, {CAFE: {"dirt_per_service": 30, "heat_per_service": 10, "faith_per_service": 10}})
    guest, (cafe,) = inn.seated(), inn.rooms
    assert (inn.cash, inn.purse(guest), inn.soup(cafe)) == (1025, 75, (90, 1))
    inn.wait(29)
    assert guest.needs["hunger"] == 600
    inn.wait(1)
    assert (guest.needs["hunger"], inn.soup(cafe), cafe.dirt, cafe.rating) == (100, (89, 0), 30, 60)
    assert (inn.state.standing.heat_tenths, inn.state.standing.faith, cafe.today.services) == (10, 1, 1)


def test_a_verdict_is_quality_less_markup_wait_and_danger():
    inn = Inn({3: CAFE})
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, price_percent=200))
    inn.seated()
    guest = inn.until_in(inn.queued(), GuestState.RECEIVING_SERVICE)
    waited = inn.rooms[0].services[0].waited_minutes
    inn.befall("fall", inn.rooms[0])
    inn.wait(30)
    parts = {name: points for name, points in guest.last_verdict.items() if points}
    assert parts == {"quality": 60, "price": -20, "wait": -(waited // 2), "danger": -25}
    assert guest.satisfaction_total == 15 - waited // 2 > 0


def test_leaving_a_queue_takes_no_place_and_no_goods():
    """SYS-FAC-002"""
    inn = Inn({3: CAFE}, IMPATIENT)
    first, quitter, patient, (cafe,) = inn.seated(), inn.queued(), inn.queued(MEMBER), inn.rooms
    inn.until(lambda: quitter.let_downs)
    assert [it.guest_id for it in (*cafe.services, *cafe.queue)] == [first.id, patient.id]
    inn.until_in(patient, GuestState.RECEIVING_SERVICE)
    assert [(it.guest_id, it.slot) for it in cafe.services] == [(patient.id, 0)]
    assert (inn.soup(cafe), inn.cash, cafe.today.walked_away) == ((89, 1), 1050, 1)


def test_a_guest_leaves_the_queue_in_the_minute_that_their_patience_ends():
    """SYS-GST-004"""
    inn = Inn({3: CAFE}, IMPATIENT)
    inn.seated()
    guest, (cafe,) = inn.queued(), inn.rooms
    inn.wait(9)
    assert (guest.state, len(cafe.queue), inn.soup(cafe)) == (GuestState.QUEUING, 1, (90, 2))
    inn.wait(1)
    assert (guest.state, cafe.queue, inn.soup(cafe)) == (GuestState.LEAVING, [], (90, 1))
    assert (inn.purse(guest), guest.satisfaction_total) == (100, 25)


def test_patience_is_shorter_in_a_crowd_and_when_tired_and_grows_as_the_queue_moves():
    patience = {"crowding_minutes": 7, "tiredness_percent": 10, "progress_minutes": 4}
    inn = Inn({3: CAFE}, {GUESTS: {"patience": patience}})
    inn.seated()
    second, third = inn.queued(), inn.queued()
    gives_up_at = third.gives_up_at
    assert gives_up_at - inn.sim.now == 100 - 7 - 6
    inn.until_in(second, GuestState.RECEIVING_SERVICE)
    assert third.gives_up_at == gives_up_at + 4


def test_compensation_buys_patience_once():
    inn = Inn({3: CAFE}, {**IMPATIENT, CAFE: {"base_service_minutes": 90}})
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, compensation=True))
    inn.seated()
    guest = inn.queued()
    inn.wait(29)
    assert (guest.state, inn.cash) == (GuestState.QUEUING, 1022)
    inn.wait(1)
    assert (guest.state, inn.cash) == (GuestState.LEAVING, 1022)


def test_a_full_queue_takes_nobody_more():
    inn = Inn({3: CAFE}, {CAFE: {"queue_capacity": 1}})
    guests = [inn.admit() for _ in range(3)]
    inn.wait(120)
    assert [guest.visits for guest in guests] == [{CAFE: 1}, {CAFE: 1}, {}]


def test_a_priority_queue_puts_the_hurt_first_and_then_vips():
    inn = Inn({3: CLINIC}, {MEMBER: {"vip": True}})
    inn.seated()
    plain, vip, hurt = inn.queued(), inn.queued(MEMBER), inn.admit()
    inn.befall("fall", victim=hurt)
    inn.until_in(hurt, GuestState.QUEUING)
    assert [entry.guest_id for entry in inn.rooms[0].queue] == [hurt.id, vip.id, plain.id]


def test_a_guest_who_has_waited_over_twice_what_they_expected_goes_somewhere_better():
    inn = Inn({3: CAFE, 4: BATH}, {CAFE: {"staff_min": 1}})
    inn.order(commands.SetOwnerPresence(facility_id=inn.rooms[0].id))
    inn.wait(5)
    guest = inn.queued()
    inn.order(commands.SetOwnerPresence())
    inn.wait(2)
    assert guest.state is GuestState.QUEUING
    inn.wait(1)
    assert (guest.state, guest.facility_id, guest.let_downs) == (GuestState.MOVING, inn.rooms[1].id, 0)


def test_an_entry_whose_guest_does_not_exist_is_dropped_and_logged():
    inn = Inn({3: CAFE})
    inn.seated()
    guest, (cafe,) = inn.queued(), inn.rooms
    cafe.queue.insert(0, replace(cafe.queue[0], guest_id="unit-99999999", reservation_ids=[]))
    inn.until_in(guest, GuestState.RECEIVING_SERVICE)
    assert inn.codes().count("BROKEN_QUEUE_ENTRY") == 1


def test_a_party_pays_once_even_if_its_payer_leaves_the_queue():
    inn = Inn({3: BATH})
    inn.seated()
    party = inn.party(3)
    inn.until_in(party[2], GuestState.QUEUING)
    assert [entry.terms.price for entry in inn.rooms[0].queue] == [25, 0, 0]
    interruptions.withdraw(inn.sim, party[0], Interruption.WALKED_OUT)
    assert [entry.terms.price for entry in inn.rooms[0].queue] == [25, 0]
    inn.until(lambda: not inn.state.guests)
    assert (inn.rooms[0].lifetime.services, inn.cash) == (4, 1050)


def test_closing_finishes_the_service_and_dismisses_the_queue():
    inn = Inn({3: CAFE})
    served, waiting = inn.seated(), inn.queued()
    inn.order(commands.CloseFacility(facility_id=inn.rooms[0].id))
    inn.until_gone(served)
    assert (served.visits, waiting.let_downs, inn.cash) == ({CAFE: 1}, 1, 1025)


def test_a_breakdown_refunds_once():
    """SYS-FAC-003"""
    inn = Inn({3: CAFE})
    guest, (cafe,) = inn.seated(), inn.rooms
    inn.wait(10)
    inn.befall("wreck", cafe)
    inn.befall("wreck", cafe)
    inn.befall("fire", cafe)
    assert (inn.purse(guest), inn.soup(cafe)) == (100, (89, 0))
    inn.wait(60)
    assert (inn.cash, len({entry.transaction_id for entry in inn.entries("refunds")})) == (1000, 1)


def test_a_stopped_facility_interrupts_its_guest_once():
    """SYS-GST-005"""
    inn = Inn({3: CAFE})
    guest, (cafe,) = inn.seated(), inn.rooms
    inn.befall("wreck", cafe)
    assert guest.state is GuestState.INTERRUPTED
    digest = inn.game.digest()
    interruptions.review(inn.sim, cafe)
    assert inn.game.digest() == digest
    inn.until_gone(guest)
    assert (guest.satisfaction_samples, guest.satisfaction_total, guest.needs["hunger"]) == (1, 25, 600)
    assert (cafe.rating, cafe.lifetime.services) == (25, 0)


def test_a_service_pauses_without_mana_and_resumes():
    inn = Inn({3: CAFE}, {CAFE: {"mana_draw": 5}})
    guest_id = inn.seated().id
    inn.wait(10)
    inn.reload({CAFE: {"mana_draw": 1000}})
    inn.wait(40)
    (service,) = inn.rooms[0].services
    assert (service.stall, service.minutes_left) == (Stall.POWER, 20)
    inn.reload({CAFE: {"mana_draw": 5}})
    inn.wait(40)
    assert (inn.rooms[0].lifetime.services, inn.cash, guest_id in inn.state.guests) == (1, 1025, False)


def test_a_service_fails_if_the_mana_stays_away():
    inn = Inn({3: CAFE}, {CAFE: {"mana_draw": 5}})
    inn.seated()
    inn.reload({CAFE: {"mana_draw": 1000}})
    inn.wait(59)
    assert inn.cash == 1025
    inn.wait(1)
    assert (inn.cash, inn.rooms[0].services) == (1000, [])


def knock_out_the_server(inn):
    vitals.hurt(inn.sim, inn.state.workforce.staff[inn.rooms[0].services[0].staff_id], 100)
    inn.game._driver.kernel.deliver()


def test_a_service_fails_five_minutes_after_its_server_collapses():
    inn = Inn({3: CAFE}, STAFFED, waiters=1)
    guest = inn.seated()
    knock_out_the_server(inn)
    inn.wait(4)
    assert inn.rooms[0].services[0].stall is Stall.STAFF
    inn.wait(1)
    assert (inn.rooms[0].services, inn.purse(guest)) == ([], 100)


def test_a_stand_in_saves_the_service():
    inn = Inn({3: CAFE}, STAFFED, waiters=2)
    guest = inn.seated()
    knock_out_the_server(inn)
    inn.until_gone(guest)
    assert (guest.visits, inn.cash) == ({CAFE: 1}, 1025)


def test_a_fire_drives_everyone_out_at_once():
    inn = Inn({3: CAFE})
    guests = inn.seated(), inn.queued()
    inn.befall("fire", inn.rooms[0])
    assert [guest.state for guest in guests] == [GuestState.FLEEING] * 2
    inn.wait(10)
    assert (inn.state.guests, [guest.departure for guest in guests]) == ({}, [Departure.DANGER] * 2)


def test_a_guest_who_walks_out_pays_for_the_part_that_they_had():
    for mode in ("prepaid", "postpaid"):
        inn = Inn({3: CAFE}, {CAFE: {"base_service_minutes": 100, "base_price": 50, "payment_mode": mode}})
        guest = inn.seated(stays=24)
        started_at = inn.sim.now
        inn.until_gone(guest)
        assert inn.cash - 1000 == (guest.planned_exit_at + 21 - started_at) // 2 == 20


def test_a_postpaid_bill_that_cannot_be_met_is_an_incident_and_the_meal_stays_eaten():
    inn = Inn({3: CAFE}, POSTPAID)
    guest = inn.seated()
    assert inn.cash == 1000
    inn.befall("theft", victim=guest)
    inn.wait(30)
    assert (inn.cash, inn.incidents(), guest.needs["hunger"]) == (1010, ["theft", "unpaid"], 100)


def test_a_service_is_charged_once_though_its_payment_mode_is_reloaded():
    for before, after in (("prepaid", "postpaid"), ("postpaid", "prepaid")):
        inn = Inn({3: CAFE}, {CAFE: {"payment_mode": before}})
        inn.seated()
        inn.reload({CAFE: {"payment_mode": after}})
        inn.wait(40)
        assert inn.cash == 1025


def test_a_lodger_holds_the_bed_while_out_and_it_is_cleaned_before_the_next():
    inn = Inn({3: BED, 6: BATH})
    inn.wait_for(1, 9)
    lodger, (bed, bath) = inn.admit(), inn.rooms
    inn.until(lambda: lodger.facility_id == bath.id)
    other = inn.admit()
    inn.wait_for(2, 7, 59)
    assert (lodger.lodging_id, lodger.facility_id, other.visits) == (bed.id, bed.id, {BATH: 1})
    inn.wait(20)
    assert (lodger.departure, lodger.needs["sleep"], bed.used_beds) == (Departure.CHECKED_OUT, 100, [0])
    late = inn.admit()
    inn.until_gone(late)
    assert not late.slept
    care.clean(inn.sim, bed)
    next_lodger = inn.admit()
    inn.until(lambda: next_lodger.lodging_id)


def test_a_late_arrival_has_their_night_until_checkout():
    inn = Inn({3: BED})
    inn.wait_for(1, 7)
    inn.seated()
    assert inn.rooms[0].services[0].finish_at == 8 * 60


def test_a_lodger_stays_on_while_they_can_pay_whenever_checkout_is():
    for checkout in ("08:00", "05:00"):
        keen = {DINER: {"extend_stay_percent": 100}, BED: {"base_price": 50}}
        inn = Inn({3: BED}, {**keen, GUESTS: {"lodging": {"checkout_at": checkout}}})
        inn.wait_for(1, 20)
        lodger = inn.seated()
        inn.wait_for(2, 12)
        assert (inn.purse(lodger), lodger.lodging_id) == (0, inn.rooms[0].id)
        inn.wait_for(3, 12)
        assert (lodger.visits, lodger.departure) == ({BED: 2}, Departure.CHECKED_OUT)


def test_nobody_stays_on_in_a_room_that_is_shut_by_order():
    inn = Inn({3: BED}, {DINER: {"extend_stay_percent": 100}})
    lodger = inn.seated()
    care.close_by_order(inn.sim, inn.rooms[0], 9 * 60)
    inn.wait_for(1, 8, 30)
    assert (lodger.departure, inn.cash) == (Departure.CHECKED_OUT, 1025)


def test_a_lodger_who_is_driven_out_leaves_their_belongings():
    inn = Inn({3: BED})
    lodger = inn.seated()
    inn.befall("fire", inn.rooms[0])
    inn.until_gone(lodger)
    assert [*inn.state.visitors.lost_and_found] == [lodger.id]


@pytest.mark.parametrize("changes", [{}, POSTPAID])
@pytest.mark.parametrize("loss", ["freed", "overbooked"])
def test_a_service_whose_goods_are_gone_fails_whole_and_costs_the_guest_nothing(changes, loss):
    inn = Inn({3: CAFE}, changes)
    guest, (cafe,) = inn.seated(), inn.rooms
    (service,), (stack,) = cafe.services, inventory.stacks(inn.sim, cafe.id)
    if loss == "freed":
        reservations.release(inn.sim, service.reservation_ids)
    else:
        inn.state.goods.reservations[service.reservation_ids[0]].quantity = stack.reserved = 91
    inn.order(commands.CloseFacility(facility_id=cafe.id))
    inn.wait(30)
    assert (inn.purse(guest), inn.soup(cafe), guest.needs["hunger"], cafe.today.services) == (100, (90, 0), 600, 0)
    assert (cafe.services, inn.codes().count("SERVICE_FAILED")) == ([], 1)


def test_the_bags_of_a_lodger_who_is_driven_out_are_shown_until_they_are_given_away():
    inn = Inn({3: BED}, {BED: {"base_price": 0}, DINER: {"names": {}}})
    guest = inn.admit()
    inn.until(lambda: guest.lodging_id)
    inn.befall("fire", inn.rooms[0])
    assert inn.game.project(goods.lost_property) == []
    inn.until_gone(guest)
    assert (
        inn.game.history.notices()[-1].text == "Diner had to leave without their bags, which are now in lost property."
    )
    assert inn.game.project(goods.lost_property) == [goods.LostLine("Diner", 2 * 1440 + 360)]
    inn.wait_for(3, 5, 59)
    assert inn.game.project(goods.lost_property)
    inn.wait(1)
    assert inn.game.project(goods.lost_property) == []


@pytest.mark.parametrize(
    ("changes", "first", "price"),
    [
        ({"default_service_type": None}, "soak", 25),
        ({"default_service_type": "steam"}, "steam", 40),
        ({"service_profiles": {"soak": {"unlock_level": 2}}}, "steam", 40),
    ],
)
def test_the_default_service_comes_first_and_stands_for_its_facility_in_the_build_menu(changes, first, price):
    inn = Inn({3: BATH}, {BATH: {"service_profiles": {"steam": {"unlock_level": 1, "price": 40}}}})
    inn.reload({BATH: changes})
    assert next(iter(inn.sim.cached(offerings)[BATH])) == first
    assert [it.price for it in inn.game.project(building.palette) if it.definition_id == BATH] == [price]


def test_the_default_service_is_one_of_the_facilitys_own():
    with pytest.raises(ValueError, match="has no `sauna`"):
        Inn({3: BATH}, {BATH: {"default_service_type": "sauna"}})


@pytest.mark.parametrize(("price", "incidents"), [(100, []), (101, ["unpaid"])])
def test_a_postpaid_bill_is_unpaid_only_if_it_is_more_than_the_guest_has(price, incidents):
    inn = Inn(
        {3: CAFE},
        {CAFE: {"payment_mode": "postpaid", "base_price": price}, DINER: {"wealth_min": 190, "wealth_max": 190}},
    )
    guest = inn.seated()
    inn.befall("theft", victim=guest)
    inn.wait(30)
    assert (inn.cash, inn.incidents()) == (1100, ["theft", *incidents])


def test_a_refund_that_the_cash_cannot_cover_is_made_in_full_and_owed():
    inn = Inn({3: CAFE})
    guest = inn.seated()
    inn.order(commands.PurchaseMaterials(quantity=102))
    inn.befall("wreck", inn.rooms[0])
    assert (inn.purse(guest), inn.cash, ledger.arrears(inn.sim)) == (100, 0, 20)


def test_a_lodger_who_is_not_pleased_enough_does_not_stay_on():
    inn = Inn({3: BED}, {DINER: {"extend_stay_percent": 100}, GUESTS: {"lodging": {"extend_satisfaction": 100}}})
    lodger = inn.seated()
    inn.wait_for(1, 8, 30)
    assert (lodger.departure, inn.cash) == (Departure.CHECKED_OUT, 1025)
