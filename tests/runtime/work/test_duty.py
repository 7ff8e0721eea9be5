import pytest

from tests.runtime.work.yard import BREAD, DIGGER, PORTER, SPADE, Yard, person, room, staff_balance, tire
from thetree.systems.records import accounts, inventory, ledger
from treeschema.commands import SetShiftTemplate, Undo
from treeschema.routines import Shift

NIGHT = {"kind": "night"}
FAR_ROOM = {"east": room("ward", 9)}


def changes_of_state(yard, minutes):
    """When the first of the staff enters each state, as hours and minutes."""
    seen = []
    for _ in range(minutes):
        before = yard.staff[0].state
        yard.game.step()
        if yard.staff[0].state != before:
            seen.append((*divmod(yard.game.minute % 1440, 60), yard.staff[0].state))
    return seen


def test_a_night_shift_is_one_shift_on_both_sides_of_midnight():
    """SYS-STF-001"""
    yard = Yard(staff=[person(PORTER, shift=NIGHT)])
    (porter,) = yard.staff
    assert changes_of_state(yard, 1000) == [(17, 30, "commuting"), (18, 0, "available")]
    shift = porter.shift
    yard.wait_till(5, 59)
    assert (porter.shift is shift, shift.id, shift.worked_minutes) == (True, f"{porter.id}/1", 720)
    assert (porter.today.minutes, porter.today.overtime_minutes) == (720, 0)
    yard.wait(1)
    assert (porter.state, ledger.balance(yard.sim, accounts.staff_wallet(porter.id))) == ("off_duty", 72)


def test_one_days_change_of_shift_leaves_the_contract_alone():
    yard = Yard(staff=[person(PORTER)])
    late = Shift.model_validate({"kind": "flex", "hours": ["10:00", "12:00"]})
    yard.order(SetShiftTemplate(staff_id=yard.staff[0].id, shift=late, day=2))
    yard.order(SetShiftTemplate(staff_id=yard.staff[0].id, shift=Shift(kind="off")))
    yard.order(Undo())
    assert changes_of_state(yard, 2 * 1440) == [
        (18, 0, "off_duty"),
        (9, 30, "commuting"),
        (10, 0, "available"),
        (12, 0, "off_duty"),
        (5, 30, "commuting"),
        (6, 0, "available"),
    ]
    assert yard.lines()[0].hours == "06:00–18:00"
    assert yard.game.submit(SetShiftTemplate(staff_id=yard.staff[0].id, shift=late, day=2)).code == "INVALID_PAYLOAD"


@pytest.mark.parametrize(("level", "finishes"), [(0, True), (2, False)])
def test_only_work_that_cannot_be_interrupted_outlasts_the_shift(level, finishes):
    yard = Yard(FAR_ROOM, [person(PORTER, ["06:00", "07:00"])])
    yard.chore("east", minutes=60, interrupt_level=level)
    yard.wait(150)
    assert (yard.tasks("chore") == [], yard.staff[0].state) == (finishes, "off_duty")


def test_a_shift_waits_for_its_equipment():
    yard = Yard({"store": room("store", -5)}, [person(DIGGER, ["08:00", "16:00"])])
    (digger,) = yard.staff
    inventory.destroy(yard.sim, f"{digger.id}/kit", inventory.stacks(yard.sim, f"{digger.id}/kit")[0], 1)
    yard.wait_till(8, 14)
    assert digger.shift.absence is None
    yard.wait(1)
    assert (digger.state, digger.shift.absence, digger.today.minutes) == ("commuting", "no_equipment", 0)
    inventory.create(yard.sim, yard.ids["store"], SPADE, 1)
    yard.wait_for(lambda: digger.state == "available", 40)
    assert (yard.x_of(digger.id), yard.held("store", SPADE), yard.total(SPADE)) == (-5, 0, 1)


@pytest.mark.parametrize("cause", ["path_blocked", "personal", "incident"])
def test_lateness_is_given_its_cause(cause):
    changes = staff_balance(commute_minutes=0, morale={"late_percent": 100})
    yard = Yard(FAR_ROOM, [person(PORTER, shift=NIGHT, works_at="east")], changes)
    (porter,) = yard.staff
    porter.morale = 10 if cause == "personal" else 60
    yard.wait_till(17, 59)
    porter.health = 10 if cause == "incident" else 100
    yard.wait(16)
    assert (porter.shift or porter.next_shift).absence == cause
    assert yard.lines()[0].absence in yard.game.history.notices()[-1].text


def test_work_and_the_night_tire_and_rest_mends():
    yard = Yard(FAR_ROOM, [person(PORTER, ["21:00", "23:00"], works_at="east")])
    (porter,) = yard.staff
    yard.chore("east", minutes=500)
    yard.wait_till(21, 59)
    assert porter.fatigue == 59 * 5
    yard.wait(61)
    assert porter.fatigue == 59 * 5 + 61 * 10
    yard.wait(10)
    assert porter.fatigue == 59 * 5 + 61 * 10 - 100


def test_the_exhausted_must_take_a_break():
    yard = Yard(FAR_ROOM, [person(PORTER, works_at="east")])
    yard.chore("east", minutes=500)
    yard.wait(10)
    tire(yard.staff[0], 90)
    assert changes_of_state(yard, 60) == [(6, 11, "breaking"), (6, 56, "working")]
    assert yard.lines()[0].fatigue == 72


@pytest.mark.parametrize("loaves", [0, 1])
def test_a_meal_break_eats_what_there_is(loaves):
    yard = Yard(
        {"store": room("store", -5, stock={BREAD: loaves})}, [person(PORTER)], staff_balance(meal_after_minutes=60)
    )
    assert changes_of_state(yard, 100) == [(7, 0, "eating"), (7, 20, "available")]
    yard.wait_till(6)
    assert (yard.total(BREAD), yard.lines()[0].morale) == (0, 62 + (3 if loaves else -4))


def test_staff_sleep_in_the_inn_while_there_are_beds():
    yard = Yard({"bunks": room("bunks", -5)}, [person(PORTER, count=2)])
    yard.wait_till(20)
    assert [(it.state, it.id in yard.state.movement.bodies) for it in yard.staff] == [
        ("sleeping", True),
        ("off_duty", False),
    ]
    yard.wait_till(6)
    assert [(it.state, it.morale) for it in yard.staff] == [("available", 67), ("available", 62)]


def test_someone_who_collapses_is_brought_round_and_treated():
    yard = Yard(FAR_ROOM, [person(PORTER), person(PORTER, works_at="east")])
    victim, helper = yard.staff
    yard.chore("east", minutes=500)
    yard.wait(1)
    yard.mishap("blow", victim)
    yard.wait(5)
    assert [(task.target_id, task.staff_id) for task in yard.tasks("rescue")] == [(victim.id, helper.id)]
    yard.wait_for(lambda: victim.state == "seeking_medical", 40)
    assert victim.health == 20
    yard.wait_for(lambda: victim.state == "available", 60)
    assert victim.health == 70


def test_with_no_help_they_come_round_alone_and_go_home_until_they_are_fit():
    yard = Yard(staff=[person(PORTER)])
    yard.mishap("blow", yard.staff[0])
    assert changes_of_state(yard, 600) == [(10, 0, "off_duty"), (15, 0, "available")]
    assert yard.tasks("rescue") == []


def test_dangerous_work_can_end_in_an_accident():
    yard = Yard(FAR_ROOM, [person(PORTER, works_at="east")], staff_balance(health={"accident_per_thousand": 1000}))
    for dangerous, health, stress in ((False, 100, 0), (True, 30, 1000 + 9 * 3)):
        yard.chore("east", minutes=10, dangerous=dangerous)
        yard.wait(12)
        assert (yard.staff[0].health, yard.staff[0].stress) == (health, stress)


def test_staff_flee_and_come_back():
    yard = Yard(FAR_ROOM, [person(PORTER, works_at="east")])
    chore = yard.chore("east", minutes=60, interrupt_level=0)
    yard.wait(10)
    yard.mishap("smoke", yard.staff[0])
    yard.wait(25)
    assert (yard.staff[0].state, yard.x_of(yard.staff[0].id), chore.state) == ("fleeing", -10, "open")
    yard.wait_for(lambda: not yard.tasks("chore"), 100)


def test_those_who_are_cut_off_stay_put_and_are_brought_out_in_the_end():
    yard = Yard(FAR_ROOM, [person(PORTER, works_at="east", count=2)])
    yard.cut(5)
    yard.wait(200)
    assert [(yard.x_of(it.id), it.state) for it in yard.staff] == [(9, "available")] * 2
    assert [task.target_id for task in yard.tasks("rescue")] == [it.id for it in yard.staff]
    yard.wait(100)
    assert ([yard.x_of(it.id) for it in yard.staff], yard.tasks("rescue")) == ([-10, -10], [])


def test_someone_who_is_let_go_in_mid_shift_comes_back_for_their_meal():
    yard = Yard(staff=[person(PORTER)], changes=staff_balance(meal_after_minutes=120))
    (porter,) = yard.staff
    yard.wait(10)
    porter.detained_until, porter.wake_at = yard.game.minute + 200, yard.game.minute
    yard.wait_for(lambda: porter.id not in yard.state.movement.bodies)
    yard.wait_for(lambda: porter.state == "eating")
    assert yard.x_of(porter.id) == -10
