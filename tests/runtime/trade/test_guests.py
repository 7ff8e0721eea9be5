"""How guests arrive, want things, choose and leave."""

import random

import pytest

from tests.runtime.saves.keeping import contents, edit_state
from tests.runtime.trade.small_inn import BATH, BED, CAFE, CLINIC, DEN, DINER, ECONOMY, GUESTS, MEMBER, Inn
from thetree.engine.digest import canonical_bytes
from thetree.game import Game
from thetree.projections import people
from thetree.saves import world_file
from thetree.saves.errors import SaveError
from thetree.state.guests import Departure, GuestState
from thetree.systems.inn.guests import acceptance, choosing, interests, needs, stay
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.records import standing
from treeschema import commands


def choice_of(inn, kind=DINER):
    guest = inn.admit(kind)
    inn.wait(1)
    return inn.state.facilities[guest.facility_id].x if guest.facility_id else None


def cut_the_hall(inn, x):
    inn.order(commands.RemoveFixtures(fixture="fixture.t.hall", x=x[0], to_x=x[1], y=0, emergency=True))


def test_a_guest_does_not_choose_what_they_cannot_pay_for():
    """SYS-GST-001"""
    assert choice_of(Inn({3: CAFE, 9: BATH}, {CAFE: {"base_price": 100, "base_quality": 100}})) == 3
    assert choice_of(Inn({3: CAFE, 9: BATH}, {CAFE: {"base_price": 101, "base_quality": 100}})) == 9
    inn = Inn({3: CAFE}, {CAFE: {"base_price": 101}, DINER: {"starting_needs": {"hunger": 90}}})
    guest = inn.admit()
    inn.until_gone(guest)
    assert guest.departure is Departure.OUT_OF_GOLD


def test_only_members_use_a_rated_facility_however_much_others_crave_it():
    """SYS-GST-002"""
    inn = Inn({3: DEN}, {DINER: {"preference_weights": {"t_games": 100}}})
    outsider, member = inn.admit(), inn.admit(MEMBER)
    outsider.cravings = {"t_games": 100}
    assert inn.game.project(people.guest_detail, outsider.id).options == ()
    inn.until_gone(member)
    assert (outsider.visits, member.visits) == ({}, {DEN: 1})


def test_equal_choices_go_to_the_shorter_walk_and_then_the_lower_id():
    """SYS-GST-003"""
    assert choice_of(Inn({3: CAFE, -3: CAFE})) == 3
    assert choice_of(Inn({-3: CAFE, 3: CAFE})) == -3
    assert choice_of(Inn({5: CAFE, -3: CAFE}, {GUESTS: {"utility": {"travel_minutes": 0}}})) == -3


@pytest.mark.parametrize(
    ("room", "tastes"),
    [
        ({"risk_level": 51}, {"risk_tolerance": 50}),
        ({"base_quality": 39}, {"min_quality": 40}),
        ({"illicit": True}, {"legal_sensitivity": 100}),
        ({"opening_hours": ["06:05", "12:00"]}, {"base_patience": 100}),
    ],
)
def test_what_a_guest_refuses(room, tastes):
    assert choice_of(Inn({3: CAFE}, {CAFE: room, DINER: tastes, GUESTS: {"exit_threshold": -10_000}})) is None


def test_a_guest_sets_off_for_what_will_have_opened_but_not_for_what_they_cannot_reach_in_time():
    assert choice_of(Inn({3: CAFE}, {CAFE: {"opening_hours": ["06:04", "12:00"]}})) == 3
    inn = Inn({9: CAFE})
    guest = inn.admit(stays=9)
    inn.until_gone(guest)
    assert guest.visits == {}


def test_utility_is_itemised():
    inn = Inn({3: CAFE}, {CAFE: {"risk_level": 10}, DINER: {"preference_weights": {"t_food": 10}}})
    (option,) = inn.game.project(people.guest_detail, inn.admit().id).options
    assert [points for _, points in option.parts] == [50 * 8, 10 * 5, 2, 60 * 3, -25 * 5, -3 * 2, -10 * 6 // 2]
    assert option.utility == 471


@pytest.mark.parametrize("seed", range(4))
def test_the_choice_is_the_best_of_every_option_weighed_in_full(seed):
    dice = random.Random(seed)
    kinds = (CAFE, BATH, BED, DEN, CLINIC)
    changes = {
        key: {"base_quality": dice.randint(30, 90), "base_price": dice.randint(0, 40), "risk_level": dice.randint(0, 9)}
        for key in kinds
    }
    changes[dice.choice(kinds)]["opening_hours"] = ["06:40", "08:00"]
    changes[MEMBER] = {"arrivals_per_day": 300, "group_size_weights": [1, 1, 1, 1], "starting_needs": {"medical": 60}}
    changes[GUESTS] = {"starting_need_spread": 40, "utility": {"repetition": 90, "group_fit": 60}}
    changes[ECONOMY] = {"demand": {"utility_percent": 200, "fashion_points": 30}}
    inn, compared = Inn({x: dice.choice(kinds) for x in range(-10, 11) if x}, changes, seed=seed), 0
    for room in inn.rooms:
        inn.game.submit(commands.SetFacilityPolicy(facility_id=room.id, price_percent=dice.randint(50, 200)))
    for _ in range(20):
        inn.wait(9)
        for guest in [it for it in inn.state.guests.values() if it.state is not GuestState.QUEUING]:
            chooser = choosing.Chooser(inn.sim, guest)
            options = [
                (not chooser.is_urgent(it), -sum((*chooser.appeal_parts(it), *place[1])), place[0], room.id, name)
                for it in inn.sim.cached(interests.interests)[MEMBER]
                for room in status.built(inn.sim, it.definition_id)
                for name in [it.offering.name]
                if (place := chooser.place_parts(room, it))
                and acceptance.will_accept(inn.sim, guest, room, it.offering)
            ]
            worthwhile = (choosing.ServiceOption(*it) for it in options if not it[0] or it[1] <= 0)
            assert chooser.best(0) == min(worthwhile, default=None)
            compared += len(options) > 1
    assert compared > 100


def test_whim_changes_a_close_choice_and_no_other():
    def choices(rooms):
        return {choice_of(Inn(rooms, {GUESTS: {"utility_jitter": 5}}, seed=seed)) for seed in range(8)}

    assert choices({3: CAFE, -3: CAFE}) == {3, -3}
    assert choices({9: CAFE, -3: CAFE}) == {-3}


def test_a_price_that_has_risen_is_checked_at_the_door_and_nothing_is_charged():
    inn = Inn({5: CAFE}, {CAFE: {"base_price": 60}})
    guest = inn.until_in(inn.admit(), GuestState.MOVING)
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, price_percent=200))
    inn.until_gone(guest)
    assert (guest.visits, inn.cash) == ({}, 1000)


def test_only_a_debt_and_an_incident_outlast_a_guest():
    """SYS-GST-006"""
    inn = Inn({3: DEN}, {DEN: {"base_price": 120}})
    debtor, sightseer = inn.seated(MEMBER), inn.admit()
    inn.befall("unpaid", victim=debtor)
    inn.until_gone(debtor)
    logs = ("history", "ledger_entries", "notices")
    parts = {
        name: canonical_bytes(getattr(inn.state, name)) for name in inn.state.__struct_fields__ if name not in logs
    }
    assert {name for name, data in parts.items() if debtor.id.encode() in data} == {"ledger", "incidents", "visitors"}
    assert not any(sightseer.id.encode() in data for data in parts.values())
    assert ([*inn.state.visitors.debtors], stay.owes(inn.sim, debtor.id)) == ([debtor.id], 20)


def test_credit_ends_at_the_guests_limit():
    lenient = {GUESTS: {"exit_threshold": -10_000}}
    assert choice_of(Inn({3: DEN}, {**lenient, DEN: {"base_price": 130}}), MEMBER) == 3
    assert choice_of(Inn({3: DEN}, {**lenient, DEN: {"base_price": 131}}), MEMBER) is None
    assert choice_of(Inn({3: CAFE}, {**lenient, CAFE: {"base_price": 101}}), MEMBER) is None


def test_a_craving_comes_with_a_finished_service_and_fades():
    inn = Inn({3: DEN, 4: BED}, {GUESTS: {"lodging": {"checkout_at": "05:00"}}})
    guest = inn.admit(MEMBER)
    inn.until(lambda: inn.rooms[0].services)
    assert guest.cravings == {}
    inn.wait(30)
    assert guest.cravings == {"t_games": 20}
    inn.wait(120)
    assert guest.cravings == {"t_games": 16}


def test_three_failed_routes_send_a_guest_to_guidance_and_then_out():
    """SYS-GST-007"""
    inn = Inn({-5: BED, 9: CAFE, 6: BATH}, {BATH: {"guidance": True, "base_price": 1000}, CAFE: {"base_price": 70}})
    inn.wait_for(1, 9)
    guest = inn.admit()
    inn.until(lambda: inn.rooms[1].services)
    cut_the_hall(inn, (2, 4))
    inn.until(lambda: guest.path_failures == 2)
    assert (guest.state, guest.lodging_id) == (GuestState.DECIDING, inn.rooms[0].id)
    inn.until_in(guest, GuestState.LEAVING)
    assert not guest.lodging_id
    inn.until(lambda: inn.state.movement.bodies[guest.id].node in inn.rooms[2].doors)
    assert "EMERGENCY_TELEPORT" not in inn.codes()
    inn.until_gone(guest)
    assert (guest.brought_out, inn.codes().count("EMERGENCY_TELEPORT")) == (True, 1)


def test_a_guest_whose_way_is_cut_chooses_something_else():
    inn = Inn({9: CAFE, -3: BATH})
    guest = inn.until_in(inn.admit(), GuestState.MOVING)
    cut_the_hall(inn, (6, 6))
    assert paths.from_entrance(inn.sim, staff=False)[inn.rooms[0].doors[0]] is None
    inn.until_gone(guest)
    assert (guest.visits, guest.brought_out) == ({BATH: 1}, False)


FAULTY_NEEDS = {
    "one missing": lambda record: record.pop("hygiene"),
    "one unknown": lambda record: record.update(safety=0),
    "one under another name": lambda record: record.update(rest=record.pop("sleep")),
    "a fraction": lambda record: record.update(sleep=0.5),
}


@pytest.mark.parametrize("field", ["needs", "need_rates"])
@pytest.mark.parametrize("fault", FAULTY_NEEDS)
def test_a_snapshot_without_exactly_the_six_needs_is_refused(field, fault, tmp_path):
    """SYS-GST-008. A reload is a save and a load of the live game, which must then be as it was."""
    inn, slot = Inn({3: CAFE}), tmp_path / "slot"
    guest, game, cause = inn.seated(), inn.game, "int" if fault == "a fraction" else "six needs"
    game.saver.save(slot)
    edit_state(slot, lambda state: FAULTY_NEEDS[fault](getattr(state.guests[guest.id], field)))
    files = contents(slot)
    with pytest.raises(SaveError, match=cause):
        Game.load(game.bundle, slot)
    assert contents(slot) == files

    FAULTY_NEEDS[fault](getattr(guest, field))
    before = world_file.encode(inn.state)
    with pytest.raises(SaveError, match=cause):
        game.swap_bundle(game.bundle)
    assert (world_file.encode(inn.state), inn.state.guests[guest.id] is guest) == (before, True)


def growth(inn, guest, minutes=10):
    before = dict(needs.current(inn.sim, guest))
    inn.wait(minutes)
    return {need: now - before[need] for need, now in needs.current(inn.sim, guest).items() if now != before[need]}


def test_dirt_feeds_only_hygiene_and_harm_only_medical():
    """SYS-GST-010"""
    inn = Inn({3: CAFE}, {CAFE: {"base_service_minutes": 100, "risk_level": 40, "capacity": 2}})
    inn.rooms[0].dirt = 500
    inn.reload({CAFE: {"tags": ["social"]}})
    guest, _ = inn.party(2)
    inn.until_in(guest, GuestState.RECEIVING_SERVICE)
    inn.befall("fall", inn.rooms[0])
    assert growth(inn, guest) == {"hygiene": 50}
    inn.befall("fall", victim=guest)
    assert growth(inn, guest) == {"hygiene": 50, "medical": 70}
    inn.befall("sickness", victim=guest)
    assert growth(inn, guest) == {"hygiene": 50, "medical": 120}


def test_the_hour_raises_nightlife_only_in_members():
    """SYS-GST-011"""
    own_rate = {"need_rates": {"intimacy": 1}}
    rates = {"need_rates": {"intimacy_day": 2, "intimacy_night": 5}}
    inn = Inn({3: BED}, {GUESTS: rates, DINER: own_rate, MEMBER: own_rate, BED: {"capacity": 2}})
    inn.wait_for(1, 17)
    outsider, member = inn.seated(), inn.seated(MEMBER)
    assert (growth(inn, outsider), growth(inn, member)) == ({"intimacy": 10}, {"intimacy": 30})
    inn.wait_for(1, 18)
    assert (growth(inn, outsider), growth(inn, member)) == ({"intimacy": 10}, {"intimacy": 60})


def test_needs_grow_by_activity_and_stay_within_their_range():
    rates = {"moving": {"sleep": 2}, "served": {"leisure": 1000}}
    inn = Inn({9: CAFE}, {GUESTS: {"need_rates": rates}, CAFE: {"need_effects": {"hunger": -100}}})
    guest = inn.until_in(inn.admit(), GuestState.MOVING)
    assert growth(inn, guest, 5) == {"sleep": 10}
    inn.until_in(guest, GuestState.LEAVING)
    assert (guest.needs["leisure"], guest.needs["hunger"]) == (1000, 0)


def test_treatment_comes_before_anything_else_even_after_it_is_time_to_go():
    inn = Inn({2: CAFE, 9: CLINIC})
    guest = inn.admit(stays=1)
    inn.befall("fall", victim=guest)
    inn.until(lambda: guest.facility_id == inn.rooms[1].id)


@pytest.mark.parametrize("harm", ["fall", "sickness"])
def test_free_treatment_that_does_no_good_keeps_nobody_for_ever(harm):
    useless = {"base_price": 0, "healing": 0, "base_service_minutes": 10, "need_effects": {"medical": -1}}
    inn = Inn({3: CLINIC}, {CLINIC: useless, DINER: {"starting_needs": {"medical": 90}}})
    guest = inn.admit(stays=30)
    inn.befall(harm, victim=guest)
    inn.until_gone(guest)


def test_a_guest_who_collapses_is_an_incident_and_comes_round():
    inn = Inn({3: CAFE})
    guest = inn.seated()
    inn.befall("fall", victim=guest)
    inn.befall("fall", victim=guest)
    assert (guest.state, inn.purse(guest), inn.incidents()[-1]) == (GuestState.INCAPACITATED, 100, "collapse")
    inn.wait(60)
    assert guest.health == 20
    inn.until_gone(guest)


def test_no_more_than_four_steps_are_taken_in_a_minute():
    inn = Inn({})
    guest = inn.admit()
    inn.wait(1)
    assert (guest.id in inn.state.guests, inn.codes().count("AI_LOOP_GUARD")) == (True, 1)
    inn.wait(1)
    assert not inn.state.guests


def test_fractions_of_a_guest_carry_over_whatever_the_seed_and_through_a_fork():
    for seed in (1, 2):
        inn = Inn({3: CAFE}, {DINER: {"arrivals_per_day": 12}}, seed=seed)
        inn.wait(200)
        inn.game = inn.game.fork()
        inn.wait_for(1, 17, 59)
        assert inn.state.economy.guests_lifetime == 6


def test_reputation_and_heat_scale_arrivals():
    factors = {"percent_per_reputation": 20, "percent_at_full_heat": 50}
    inn = Inn({3: CAFE}, {DINER: {"arrivals_per_day": 480}, GUESTS: {"arrivals": factors}})
    standing.add_value(inn.sim, "heat", 100)
    inn.wait(1)
    assert len(inn.state.guests) == 10 * 4 // 2


@pytest.mark.parametrize(
    "policy", [commands.CloseFacility, lambda **it: commands.SetFacilityPolicy(admit_only="member", **it)]
)
def test_those_who_find_nothing_for_them_wait_three_rounds_and_then_go_away(policy):
    inn = Inn({3: CAFE}, {DINER: {"arrivals_per_day": 48}})
    inn.order(policy(facility_id=inn.rooms[0].id))
    inn.wait(59)
    assert (inn.state.visitors.roads[DINER].remainder // 10_000, inn.codes()) == (2, [])
    inn.wait(1)
    assert (inn.state.economy.guests_lifetime, inn.codes()) == (0, ["ARRIVALS_TURNED_AWAY"])


def test_the_last_places_under_the_cap_are_shared_between_the_kinds():
    crowds = {"arrivals_per_day": 960}
    inn = Inn({3: CAFE}, {DINER: crowds, MEMBER: crowds, GUESTS: {"population_cap": 10}})
    inn.wait(1)
    assert sorted(guest.definition_id for guest in inn.state.guests.values()) == [DINER] * 5 + [MEMBER] * 5


def test_a_party_that_is_too_large_for_the_cap_does_not_block_the_road():
    crowds = {"arrivals_per_day": 480, "group_size_weights": [1, 0, 0, 1]}
    inn = Inn({3: CAFE}, {DINER: crowds, GUESTS: {"population_cap": 2}})
    inn.wait(700)
    so_far = inn.state.economy.guests_lifetime
    inn.wait(700)
    assert inn.state.economy.guests_lifetime > so_far
    assert len(inn.state.guests) <= 2


def test_guests_of_a_kind_that_has_gone_are_refunded_and_leave():
    inn = Inn({3: CAFE})
    inn.seated(MEMBER)
    inn.queued(MEMBER)
    other = inn.queued()
    inn.reload({MEMBER: None})
    assert ([*inn.state.guests], inn.cash) == ([other.id], 1000)
    inn.wait(60)
    assert inn.cash == 1025


def test_a_second_cafeteria_shortens_the_evening_queue():
    """MVP-AC-02"""

    def evening(rooms):
        rush = {
            DINER: {"arrivals_per_day": 40, "schedule_profile": "supper"},
            CAFE: {"capacity": 3, "queue_capacity": 12},
        }
        inn, queuing = Inn(rooms, rush), []
        inn.wait_for(1, 17)
        for _ in range(420):
            inn.game.step()
            queuing.append(sum(len(room.queue) for room in inn.rooms))
        inn.wait(0)
        served = sum(room.today.services for room in inn.rooms)
        return max(queuing), sum(room.today.waited_minutes for room in inn.rooms) / served, served

    one, two = evening({3: CAFE}), evening({3: CAFE, -5: CAFE})
    assert two[0] < one[0] / 2
    assert two[1] < one[1] / 4
    assert two[2] == 40 > one[2]


@pytest.mark.parametrize(("names", "different"), [(4, 4), (2, 2)])
def test_no_two_of_a_party_share_a_name_while_there_are_names_left(names, different):
    inn = Inn({3: CAFE})
    known = [*inn.sim.content.guests["guest.traveller"].names.items()][:names]
    inn.reload({DINER: {"names": dict(known)}})
    assert {len({guest.name_key for guest in inn.party(4)}) for _ in range(10)} == {different}


@pytest.mark.parametrize(("min_quality", "column"), [(60, 3), (61, None)])
def test_a_guest_puts_up_with_just_the_quality_that_they_ask(min_quality, column):
    assert choice_of(Inn({3: CAFE}, {DINER: {"min_quality": min_quality}})) == column


@pytest.mark.parametrize(("brought_out", "faith"), [(False, 1), (True, 0)])
def test_a_pleased_guest_gives_faith_unless_they_had_to_be_brought_out(brought_out, faith):
    inn = Inn({3: CAFE}, {CAFE: {"base_quality": 100}})
    guest = inn.seated()
    guest.brought_out = brought_out
    inn.until_gone(guest)
    assert standing.value(inn.sim, "faith") == faith


def test_what_a_guest_owes_counts_against_their_credit():
    inn = Inn({3: DEN}, {GUESTS: {"exit_threshold": -10_000}, DEN: {"base_price": 120}})
    guest = inn.seated(MEMBER)
    assert (stay.owes(inn.sim, guest.id), stay.credit_left(inn.sim, guest, inn.rooms[0])) == (20, 10)
