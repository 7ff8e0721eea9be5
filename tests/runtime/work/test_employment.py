import pytest

from tests.runtime.work.yard import DIGGER, FLOUR, PORTER, SPADE, WAITER, Yard, person, room, staff_balance
from thetree.projections import people
from thetree.state.goods import DOCK
from thetree.systems.inn.staff import hiring, payroll
from thetree.systems.records import inventory, ledger
from treeschema.commands import DismissStaff, HireStaff, SellGoods, SetFacilityPolicy, TakeLoan
from treeschema.routines import Shift

PENNILESS = {"balance.economy": {"starting_gold": 0}}


def candidates(yard):
    return yard.game.project(people.roster).candidates


def test_candidates_come_each_morning_and_signing_costs_a_days_wage():
    yard = Yard()
    first, second, third = candidates(yard)
    assert candidates(Yard()) == (first, second, third)
    yard.wait(60)
    yard.order(HireStaff(candidate_id=second.id))
    yard.order(HireStaff(candidate_id=first.id, shift=Shift(kind="night")))
    assert yard.game.submit(HireStaff(candidate_id=first.id)).code == "NOT_FOUND"
    yard.wait(1)
    assert [(it.id, it.state) for it in yard.lines()] == [(first.id, "off_duty"), (second.id, "available")]
    assert (ledger.cash(yard.sim), candidates(yard)) == (5000 - 2 * 72, (third,))
    yard.wait_till(19)
    assert [it.state for it in yard.lines()] == ["available", "off_duty"]
    yard.wait_till(6)
    assert len({it.id for it in candidates(yard)} - {third.id}) == 3


def folk(names, **details):
    return {"names": {name: f"name.{name}" for name in names}, **details}


def names_on_mornings(yard):
    for _ in range(12):
        hiring.draw_candidates(yard.sim)
        yield sorted(it.name_key.removeprefix("name.") for it in yard.state.workforce.candidates.values())


def test_a_candidate_shares_no_name_with_another_or_with_the_staff():
    yard = Yard(staff=[person(PORTER)], changes={"race.yard.folk": folk("abcd")})
    left = sorted(set("abcd") - {yard.staff[0].name_key[-1]})
    assert [*names_on_mornings(yard)] == [left] * 12


def test_a_race_whose_names_are_all_in_use_makes_way_for_another():
    yard = Yard(changes={"race.yard.folk": folk("a", hiring_weight=50), "race.dwarf": folk("bc", hiring_weight=1)})
    assert [*names_on_mornings(yard)] == [["a", "b", "c"]] * 12


def test_candidates_still_differ_when_the_staff_have_every_name():
    yard = Yard(staff=[person(PORTER, count=4)], changes={"race.yard.folk": folk("abc")})
    assert [*names_on_mornings(yard)] == [["a", "b", "c"]] * 12


def test_wages_reach_a_wallet_without_any_gold_being_created():
    yard = Yard(staff=[person(PORTER)])
    yard.wait_till(6)
    assert yard.state.ledger.balances == {
        "SYSTEM_SOURCE": -5000,
        "PLAYER_CASH": 5000 - 72,
        "EXPENSE:wages": 72,
        f"STAFF_WALLET:{yard.staff[0].id}": 72,
        "EARNINGS": -72,
    }


def test_books_in_which_wages_were_once_created_close_soundly():
    yard = Yard(staff=[person(PORTER)])
    wallet = f"STAFF_WALLET:{yard.staff[0].id}"
    ledger.post(yard.sim, "transfer", ledger.Posting("SYSTEM_SOURCE", wallet, 50))
    yard.wait_till(6)
    assert (yard.game.halted, ledger.balance(yard.sim, wallet)) == (False, 122)
    yard.order(DismissStaff(staff_id=yard.staff[0].id))
    yard.wait_for(lambda: not yard.staff)


def test_nobody_is_hired_without_the_gold():
    yard = Yard(changes=PENNILESS)
    assert yard.game.submit(HireStaff(candidate_id=candidates(yard)[0].id)).code == "INSUFFICIENT_RESOURCE"


def test_a_trait_shows_in_the_wage():
    yard = Yard(changes=staff_balance(trait_percent=100) | {"trait.yard.quick": {"hiring_weight": 1}})
    assert {(it.traits, it.wage) for it in candidates(yard)} == {(("Folk", "Quick"), 108)}


@pytest.mark.parametrize("changes", [{PORTER: {"hiring_weight": 0}}, {PORTER: {"unlock_rank": 2}}])
def test_there_may_be_no_candidates(changes):
    assert candidates(Yard(changes=changes)) == ()


@pytest.mark.parametrize(
    ("hours", "dangerous_minutes", "wage"),
    [(["06:00", "12:00"], 0, 36), (["06:00", "20:00"], 0, 72 + 18), (["06:00", "18:00"], 200, 72 + 10)],
)
def test_wages_go_by_the_minute_with_overtime_and_hazard_pay(hours, dangerous_minutes, wage):
    yard = Yard({"ward": room("ward", -9)}, [person(PORTER, hours)])
    if dangerous_minutes:
        yard.chore("ward", minutes=dangerous_minutes, dangerous=True)
    yard.wait_till(5, 59)
    assert ledger.cash(yard.sim) == 5000
    yard.wait(1)
    assert (ledger.cash(yard.sim), yard.lines()[0].owed) == (5000 - wage, 0)


def test_wages_are_still_owed_to_someone_who_has_left():
    """SYS-STF-006"""
    yard = Yard({"store": room("store", -5)}, [person(DIGGER, works_at="store")], PENNILESS)
    (digger,) = yard.staff
    yard.wait_till(6)
    yard.order(DismissStaff(staff_id=digger.id))
    assert yard.game.submit(DismissStaff(staff_id=digger.id)).code == "NOT_FOUND"
    yard.wait_for(lambda: not yard.staff, 10)
    assert (payroll.owed_to(yard.sim, digger.id), yard.held(DOCK, SPADE)) == (72, 1)
    inventory.create(yard.sim, DOCK, FLOUR, 100)
    yard.order(SellGoods(item=FLOUR, quantity=100))
    yard.wait_till(6)
    assert payroll.owed_to(yard.sim, digger.id) == 0
    assert ledger.cash(yard.sim) <= 100 - 72


def test_the_unpaid_strike_until_they_are_paid():
    yard = Yard({"ward": room("ward", -5)}, [person(PORTER, works_at="ward")], PENNILESS)
    yard.wait_till(6)
    chore = yard.chore("ward")
    yard.wait(60)
    (line,) = yard.lines()
    assert (line.state, line.owed, line.morale, line.stress, line.loyalty) == ("strike", 72, 15, 25, 48)
    assert (chore.staff_id, yard.x_of(line.id)) == ("", -10)
    yard.order(TakeLoan())
    yard.wait_till(7)
    assert (yard.lines()[0].owed, yard.tasks("chore")) == (0, [])


def test_the_stressed_resign_only_at_a_settlement_and_walk_out():
    changes = staff_balance(morale={"resign_percent": 100, "starting_loyalty": 0, "loyalty_step": 0})
    yard = Yard({"ward": room("ward", 5)}, [person(PORTER, works_at="ward", count=2)], changes)
    stressed, calm = yard.staff
    stressed.stress, calm.stress = 8000, 7999
    yard.wait_till(5, 59)
    assert not stressed.leaving
    yard.wait(2)
    assert [it.leaving for it in yard.lines()] == [True, False]
    yard.wait(20)
    assert yard.staff == [calm]


def test_overtime_success_and_a_reckless_policy_move_morale():
    rooms = {"counter": room("counter", -5)}
    yard = Yard(rooms, [person(PORTER, ["06:00", "19:00"]), person(WAITER, works_at="counter")], {})
    yard.chore("counter")
    yard.order(SetFacilityPolicy(facility_id=yard.ids["counter"], serve_expired=True))
    yard.wait_till(6)
    assert [it.morale for it in yard.lines()] == [60 + 2 + 1 - 6, 60 + 2 - 7]


def test_the_overworked_are_warned_of_then_strike_for_a_day_though_paid():
    """Waiting for work is made tiring, so that the last ten hours of each shift are worked tired."""
    fatigue, morale = {"idle": 10, "tired": 11, "exhausted": 100}, {"overworked": -3, "overwork_strike_percent": 100}
    yard = Yard(staff=[person(PORTER)], changes=staff_balance(fatigue=fatigue, morale=morale))
    (porter,) = yard.staff
    mornings = []
    for _ in range(3):
        yard.wait(1440)
        told = [it.category.rpartition(".")[2] for it in yard.state.notices if "overwork" in it.category]
        mornings.append((porter.on_strike, told))
    assert mornings == [
        (False, ["overworked"]),
        (True, ["overworked", "overwork_strike"]),
        (False, ["overworked", "overwork_strike"]),
    ]
