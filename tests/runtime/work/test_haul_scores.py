"""Which carrier takes which haul."""

import pytest

from tests.runtime.work.yard import BAKER, BRICK, PORTER, Yard, person, room, staff_balance, tire
from thetree.state.goods import DOCK
from thetree.systems.inn.logistics import hauling
from thetree.systems.inn.staff import dispatch
from thetree.systems.records import inventory

STORES = {"near": room("store", -9), "far": room("store", 1)}
"""Ten minutes apart, which is 30 points."""


def haul_from(yard, place, priority=55):
    inventory.create(yard.sim, yard.ids[place], BRICK, 1)
    hauling.request(yard.sim, yard.ids[place], DOCK, BRICK, 1, priority)
    return yard.tasks("haul")[-1]


def test_skill_fatigue_and_the_end_of_a_shift_do_not_choose_a_carrier():
    yard = Yard(STORES, [person(PORTER), person(PORTER)])
    first, second = yard.staff
    tire(first, 50)
    first.shift.end, second.skills["operation"] = 365, 900
    haul = haul_from(yard, "far")
    dispatch.run(yard.sim)
    assert haul.staff_id == first.id


@pytest.mark.parametrize(("role_weight", "winner"), [(20, BAKER), (40, PORTER)])
def test_a_porters_trade_is_weighed_against_the_walk(role_weight, winner):
    staff = [person(PORTER), person(BAKER, works_at="far")]
    yard = Yard(STORES, staff, staff_balance(dispatch={"role_weight": role_weight}))
    haul = haul_from(yard, "far")
    dispatch.run(yard.sim)
    assert yard.state.workforce.staff[haul.staff_id].role_id == winner


@pytest.mark.parametrize(
    ("priority", "minutes_waited", "far_wins"),
    [(55, 0, False), (57, 0, False), (59, 0, True), (55, 30, False), (55, 42, True), (45, 150, False), (45, 162, True)],
)
def test_priority_and_the_deadline_are_weighed_against_the_walk(priority, minutes_waited, far_wins):
    yard = Yard(STORES, [person(PORTER)])
    far, near = haul_from(yard, "far", priority), haul_from(yard, "near")
    far.deadline_at -= minutes_waited
    yard.sim.caches.clear()
    dispatch.run(yard.sim)
    assert yard.staff[0].task_id == (far if far_wins else near).id


def test_a_haul_whose_best_carrier_is_taken_gets_the_next_best():
    yard = Yard(STORES, [person(PORTER), person(PORTER)])
    far, near = haul_from(yard, "far"), haul_from(yard, "near")
    dispatch.run(yard.sim)
    assert [it.task_id for it in yard.staff] == [near.id, far.id]


def test_no_score_takes_a_haul_past_other_work_of_a_higher_priority():
    yard = Yard(STORES, [person(PORTER)])
    haul_from(yard, "near", 49)
    chore = yard.chore("far", priority=50)
    dispatch.run(yard.sim)
    assert yard.staff[0].task_id == chore.id
