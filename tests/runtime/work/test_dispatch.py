from collections import Counter

import pytest

from tests.runtime.work.yard import (
    BAKER,
    BREAD,
    FLOUR,
    PORTER,
    WAITER,
    Yard,
    diners,
    person,
    room,
    staff_balance,
    tire,
)
from thetree.engine.errors import RefusedError
from thetree.systems.inn.staff import eligibility, tasks
from thetree.systems.place import movement
from treeschema.commands import BuildFacility

ENDS = {"west": room("ward", -9), "east": room("ward", 9)}


def can_do(sim, staff, task):
    return eligibility.is_qualified(sim, staff, task) and eligibility.may_go_to(sim, staff, task)


def pair(changes=None):
    return Yard(ENDS, [person(PORTER), person(PORTER)], changes)


def at_work(yard, **details):
    chore = yard.chore("west", minutes=100, **details)
    yard.wait_for(lambda: chore.work_done >= 1000)
    return chore


@pytest.mark.parametrize(
    ("difference", "second_wins"),
    [
        ({}, False),
        ({"skill": 10}, True),
        ({"fatigue": 1}, True),
        ({"nearer": True}, True),
        ({"nearer": True, "skill": -140}, True),
        ({"nearer": True, "skill": -150}, False),
        ({"own_facility": True, "skill": -240}, True),
        ({"own_facility": True, "skill": -260}, False),
        ({"overtime": True, "skill": -490}, True),
        ({"overtime": True, "skill": -510}, False),
    ],
)
def test_the_best_score_gets_the_task_and_a_tie_goes_to_the_lowest_id(difference, second_wins):
    yard = Yard(ENDS, [person(PORTER), person(PORTER, works_at="east" if difference.get("nearer") else None)])
    first, second = yard.staff
    first.skills["operation"], second.skills["operation"] = 600, 600 + difference.get("skill", 0)
    tire(first, difference.get("fatigue", 0))
    second.facility_id = yard.ids["east"] if difference.get("own_facility") else ""
    first.shift.end = 370 if difference.get("overtime") else first.shift.end
    chore = yard.chore("east")
    yard.wait(1)
    assert chore.staff_id == (second if second_wins else first).id


def test_tasks_are_dealt_by_priority_then_deadline_then_id():
    yard = Yard(ENDS, [person(PORTER)], staff_balance(tasks={"chore": {"interrupt_level": 0}}))
    details = [{"priority": 40}, {}, {}, {"deadline_at": 500}, {"priority": 60}]
    chores, order = [yard.chore("west", minutes=3, **it) for it in details], {}
    yard.wait_for(lambda: order.setdefault(yard.staff[0].task_id) or not yard.tasks("chore"))
    assert [key for key in order if key] == [chores[index].id for index in (4, 3, 1, 2, 0)]


def test_a_task_waits_for_the_role_and_skill_that_it_asks_for():
    yard = Yard(ENDS, [person(PORTER), person(BAKER)])
    chore = yard.chore("west", role_ids=(BAKER,), skill_min=100)
    yard.wait(10)
    assert chore.staff_id == ""
    for staff in yard.staff:
        staff.skills["operation"] = 100
    yard.wait(5)
    assert chore.staff_id == yard.staff[1].id


def test_neither_a_task_nor_its_worker_is_ever_booked_alone():
    """SYS-STF-002: goods that cannot be set aside undo the assignment, and the interruption before it."""
    yard = Yard(ENDS, [person(PORTER)])
    (porter,) = yard.staff
    wanting = yard.chore("east", priority=70, required_items={FLOUR: 1})
    before = yard.game.digest()
    with pytest.raises(RefusedError):
        tasks.assign(yard.sim, wanting, porter)
    assert yard.game.digest() == before
    present = at_work(yard)
    for _ in range(60):
        yard.wait(1)
        assert (wanting.state, wanting.staff_id) == ("blocked", "")
        assert (porter.task_id, present.staff_id, present.state) == (present.id, porter.id, "working")


@pytest.mark.parametrize(
    ("level", "priority", "overdue", "gives_way"),
    [
        (0, 89, True, False),
        (0, 100, False, False),
        (1, 89, True, False),
        (1, 90, False, True),
        (2, 51, False, True),
        (2, 50, False, False),
        (2, 50, True, True),
        (2, 10, True, False),
        (3, 10, True, True),
    ],
)
def test_what_interrupts_each_level(level, priority, overdue, gives_way):
    """SYS-STF-003"""
    yard = Yard(ENDS, [person(PORTER)])
    present = at_work(yard, interrupt_level=level)
    new = yard.chore("east", priority=priority, **{"deadline_at": 0} if overdue else {})
    yard.wait(12)
    assert yard.staff[0].task_id == (new if gives_way else present).id


@pytest.mark.parametrize("keeps_progress", [True, False])
def test_interrupted_work_keeps_its_progress_if_its_rules_say_so(keeps_progress):
    yard = Yard(ENDS, [person(PORTER)], staff_balance(tasks={"chore": {"keeps_progress": keeps_progress}}))
    present = at_work(yard)
    yard.chore("east", priority=95)
    yard.wait(1)
    assert (present.state, present.work_done) == ("open", 1100 * keeps_progress)


@pytest.mark.parametrize(("interrupt_cost", "interrupted"), [(150, False), (10, True)])
def test_someone_near_is_interrupted_only_if_that_costs_less_than_the_walk(interrupt_cost, interrupted):
    yard = pair(staff_balance(dispatch={"interrupt_cost": interrupt_cost}))
    present = yard.chore("east", minutes=100)
    yard.wait(25)
    busy, urgent = present.staff_id, yard.chore("east", priority=95)
    yard.wait(2)
    assert (urgent.staff_id == busy) is interrupted
    assert present.staff_id


@pytest.mark.parametrize(("fatigue", "assigned"), [(89, True), (90, False)])
def test_the_exhausted_are_given_nothing_dangerous(fatigue, assigned):
    """SYS-STF-004"""
    yard = Yard(ENDS, [person(PORTER)])
    (porter,) = yard.staff
    tire(porter, fatigue)
    safe, dangerous = yard.chore("west", priority=10), yard.chore("west", dangerous=True)
    assert (can_do(yard.sim, porter, safe), can_do(yard.sim, porter, dangerous)) == (True, assigned)
    yard.wait(1)
    assert (bool(dangerous.staff_id), porter.state) == (assigned, "moving_to_task" if assigned else "breaking")


@pytest.mark.parametrize("work", ["craft", "haul"])
def test_the_task_of_someone_who_has_vanished_is_open_again(work):
    """SYS-STF-005"""
    stock = {"craft": {FLOUR: 2}, "haul": {BREAD: 4}}[work]
    yard = Yard({"oven": room("oven", -5, stock=stock), "counter": room("counter", 9)}, [person(BAKER)] * 2)
    yard.wait(12)
    (task,) = yard.tasks(work)
    del yard.state.workforce.staff[task.staff_id]
    movement.despawn(yard.sim, task.staff_id)
    yard.swap()
    assert "ORPHAN_TASK_REOPENED" in yard.logged()
    assert yard.state.goods.reservations == {}
    assert [(it.state, it.staff_id) for it in yard.tasks("craft")] == [("open", "")] * (work == "craft")
    yard.wait_for(lambda: yard.held("counter", BREAD) == 4, 120)


def test_someone_who_is_cut_off_holds_up_nobody_else():
    yard = Yard(ENDS, [person(PORTER), person(PORTER, works_at="east")])
    yard.cut(5)
    chores = [yard.chore("west", minutes=4) for _ in range(3)]
    yard.wait(16)
    assert not any(chore.id in yard.state.workforce.tasks for chore in chores)


def test_nobody_stands_idle_beside_work_that_they_could_do():
    """A minute may pass, when someone else has just dropped the task."""
    rooms = {
        "store": room("store", -8, auto_orders={FLOUR: {"reorder_point": 40, "target_quantity": 80}}, stock={FLOUR: 9}),
        "oven": room("oven", -3),
        "first": room("counter", 3),
        "second": room("counter", 8),
    }
    staff = [person(PORTER), person(PORTER, ["09:00", "21:00"]), person(BAKER), person(WAITER, count=2)]
    changes = diners(200) | staff_balance(meal_after_minutes=200) | {"facility.yard.counter": {"dirt_per_service": 150}}
    yard, idle, dealt = Yard(rooms, staff, changes), set(), Counter()
    yard.order(BuildFacility(facility="facility.yard.bunks", x=5, y=0))
    for _ in range(1440):
        yard.game.step()
        waiting = [task for task in yard.state.workforce.tasks.values() if not task.staff_id]
        free = [it for it in yard.staff if it.state == "available"]
        before, idle = idle, {(it.id, task.id) for it in free for task in waiting if can_do(yard.sim, it, task)}
        assert not before & idle, yard.game.minute
        dealt.update(task.type.value for task in yard.state.workforce.tasks.values() if task.staff_id)
    assert set(dealt) == {"serve", "haul", "craft", "clean", "build"}


def test_only_finished_work_teaches_and_only_so_much_a_day():
    yard = Yard(ENDS, [person(PORTER)])
    (porter,) = yard.staff
    at_work(yard)
    assert porter.skills == {}
    for _ in range(5):
        yard.chore("west", minutes=1)
    yard.wait(200)
    assert porter.skills == {"operation": 15}
    yard.wait_till(7)
    yard.chore("west", minutes=1)
    yard.wait(5)
    assert porter.skills == {"operation": 21}


@pytest.mark.parametrize(
    ("traits", "skill", "fatigue", "minutes"),
    [((), 0, 0, 40), ((), 0, 70, 50), ((), 500, 0, 32), (("trait.yard.quick",), 0, 0, 20)],
)
def test_how_long_work_takes(traits, skill, fatigue, minutes):
    yard = Yard(ENDS, [person(PORTER, works_at="west", traits=traits)])
    yard.staff[0].skills["operation"] = skill
    tire(yard.staff[0], fatigue)
    yard.chore("west", minutes=40)
    yard.wait_for(lambda: not yard.tasks("chore"))
    assert yard.game.minute == 361 + minutes


@pytest.mark.parametrize("keeps_progress", [True, False])
def test_an_interrupted_builder_undoes_their_work_unless_the_rules_keep_it(keeps_progress):
    yard = Yard({}, [person(PORTER)], staff_balance(tasks={"build": {"keeps_progress": keeps_progress}}))
    yard.order(BuildFacility(facility="facility.yard.ward", x=-8, y=0))
    (job,) = yard.state.construction.jobs.values()
    done = yard.wait_for(lambda: job.progress > 1000 and job.progress)
    tasks.release(yard.sim, yard.staff[0])
    yard.game._driver.kernel.deliver()
    assert job.progress == done * keeps_progress
    yard.wait_for(lambda: yard.state.facilities)


@pytest.mark.parametrize(("skill", "taken"), [(299, False), (300, True)])
def test_a_task_is_taken_only_with_the_skill_that_it_asks(skill, taken):
    yard = Yard(ENDS, [person(PORTER)])
    chore = yard.chore("west", skill_min=300)
    yard.staff[0].skills[chore.skill] = skill
    yard.wait(10)
    assert bool(chore.staff_id) == taken
