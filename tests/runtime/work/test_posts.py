import pytest

from tests.runtime.work.yard import BAKER, BREAD, PORTER, WAITER, Yard, diners, person, room, staff_balance, tire
from thetree.state.staff import OWNER_ID
from treeschema.commands import AssignStaff, CloseFacility, DemolishFacility, RemoveStaff, SetOwnerPresence

COUNTER = "facility.yard.counter"


def counters(staff=(), changes=None, **layout):
    rooms = {"near": room("counter", -8, stock={BREAD: 30}), "far": room("counter", 8, stock={BREAD: 30})}
    return Yard(rooms, staff, changes, **layout)


def test_staff_count_only_at_their_post_on_their_shift_and_in_one_place():
    yard = counters([person(WAITER, ["06:00", "08:00"])])
    (waiter,) = yard.staff
    yard.order(AssignStaff(staff_id=waiter.id, facility_id=yard.ids["far"]))
    yard.wait(10)
    assert (waiter.state, yard.room("near").state, yard.room("far").state) == ("moving_to_task", "no_staff", "no_staff")
    yard.wait_for(lambda: yard.x_of(waiter.id) == 8)
    assert (yard.room("near").state, yard.room("far").state) == ("no_staff", "active")
    yard.wait_till(8)
    assert yard.room("far").state == "no_staff"


@pytest.mark.parametrize("mishap", ["collapse", "exhaustion"])
def test_staff_without_health_or_stamina_do_not_count(mishap):
    yard = counters([person(WAITER, works_at="near")])
    assert yard.room("near").state == "active"
    yard.mishap("blow", yard.staff[0]) if mishap == "collapse" else tire(yard.staff[0], 100)
    yard.wait(1)
    assert yard.room("near").state == "no_staff"


@pytest.mark.parametrize("substitutes", [True, False])
def test_a_post_takes_its_required_roles_or_a_substitute(substitutes):
    yard = counters([person(WAITER)], {COUNTER: {"required_roles": (BAKER,), "allow_substitutes": substitutes}})
    yard.wait(10)
    assert (yard.room("near").state == "active") is substitutes
    assert yard.game.submit(AssignStaff(staff_id=yard.staff[0].id, facility_id=yard.ids["far"])).ok is substitutes


def test_someone_assigned_who_may_not_serve_there_keeps_nobody_out():
    changes = {COUNTER: {"required_roles": (WAITER,)}, PORTER: {"permitted_task_tags": ("serve",)}}
    yard = counters([person(PORTER, works_at="near"), person(WAITER)], changes)
    yard.wait(10)
    assert yard.room("near").staff_ids == [yard.staff[1].id]


def test_a_facility_takes_only_so_many_staff_at_one_time():
    halves = [person(WAITER, hours, works_at="near") for hours in (["06:00", "12:00"], ["12:00", "18:00"])]
    yard = counters([*halves, person(WAITER, count=2)], {COUNTER: {"staff_max": 2}})
    codes = [yard.game.submit(AssignStaff(staff_id=it.id, facility_id=yard.ids["near"])).code for it in yard.staff[2:]]
    assert codes == ["OK", "CONFLICT"]


@pytest.mark.parametrize("reason", ["end of shift", "moved", "closed"])
def test_staff_who_are_called_away_finish_their_service_and_start_no_other(reason):
    yard = counters(
        [person(WAITER, ["06:00", "07:30" if reason == "end of shift" else "18:00"], works_at="near")], diners(900)
    )
    (waiter,), near = yard.staff, yard.room("near")
    yard.wait_till(7, 29)
    assert near.services
    assert near.queue
    served = near.lifetime.services
    if reason == "moved":
        yard.order(AssignStaff(staff_id=waiter.id, facility_id=yard.ids["far"]))
    elif reason == "closed":
        yard.order(CloseFacility(facility_id=near.id))
    yard.wait(70)
    assert (near.lifetime.services, near.services, near.staff_ids) == (served + 1, [], [])
    assert yard.room("far").staff_ids == ([] if reason == "end of shift" else [waiter.id] if reason == "moved" else [])


def test_a_stand_in_stays_until_the_rooms_own_staff_are_back():
    staff = [person(WAITER, ["07:00", "18:00"]), person(WAITER)]
    yard = Yard({"far": room("counter", 8, stock={BREAD: 9})}, staff, staff_balance(commute_minutes=0))
    yard.wait_till(7)
    yard.order(AssignStaff(staff_id=yard.staff[0].id, facility_id=yard.ids["far"]))
    for _ in range(40):
        yard.wait(1)
        assert yard.room("far").state == "active"
    assert yard.room("far").staff_ids == [yard.staff[0].id]
    yard.order(RemoveStaff(staff_id=yard.staff[0].id))
    yard.wait(10)
    assert [post.staff_id for post in yard.tasks("serve")] == [yard.staff[0].id]


def test_staff_with_nothing_to_serve_fetch_it():
    rooms = {"store": room("store", -5, stock={BREAD: 5}), "counter": room("counter", 3)}
    yard = Yard(rooms, [person(WAITER, works_at="counter")], {WAITER: {"permitted_task_tags": ("serve", "haul")}})
    yard.wait_for(lambda: yard.held("counter", BREAD) and yard.room("counter").state == "active", 40)


def test_the_owner_fills_a_post_and_lifts_quality_once_they_are_there():
    yard = counters(owner_at="near")

    def offered():
        return [(yard.room(it).state, yard.room(it).terms["standard"].quality) for it in ("near", "far")]

    assert offered() == [("active", 60), ("no_staff", 50)]
    yard.order(SetOwnerPresence(facility_id=yard.ids["far"]))
    yard.wait(15)
    assert offered() == [("no_staff", 50), ("no_staff", 50)]
    yard.wait(1)
    assert offered() == [("no_staff", 50), ("active", 60)]
    yard.order(SetOwnerPresence())
    assert offered() == [("no_staff", 50), ("no_staff", 50)]


def test_the_owner_frees_a_waiter_for_another_room():
    yard = counters([person(WAITER)], owner_at="near")
    yard.wait(25)
    assert (yard.room("near").staff_ids, yard.room("far").staff_ids) == ([], [yard.staff[0].id])


def test_an_owner_with_no_way_there_waits_and_one_who_is_cut_off_is_brought_out():
    for start, goal, ends_at in (("near", "far", 1), ("far", "near", -8)):
        yard = counters(owner_at=start)
        yard.order(SetOwnerPresence(facility_id=yard.ids[goal]))
        yard.cut(2)
        yard.wait(30)
        assert (yard.x_of(OWNER_ID), yard.state.workforce.owner_present) == (ends_at, start == "far")
        assert ("EMERGENCY_TELEPORT" in yard.logged()) is (start == "far")


def test_pulling_a_room_down_frees_the_owner_and_its_staff():
    yard = counters([person(WAITER, works_at="near")], owner_at="near")
    yard.order(DemolishFacility(facility_id=yard.ids["near"], manner="emergency"))
    yard.wait(25)
    assert (yard.state.workforce.owner_facility_id, yard.room("far").staff_ids) == ("", [yard.staff[0].id])


def test_a_room_that_needs_thousands_opens_places_only_for_the_staff_that_there_are():
    changes = {COUNTER: {"staff_min": 10_000, "staff_max": 10_000}}
    yard = Yard({"near": room("counter", -8, stock={BREAD: 30})}, [person(WAITER), person(WAITER)], changes)
    yard.wait(30)
    assert len(yard.tasks("serve")) == 3
    assert (len(yard.room("near").staff_ids), yard.room("near").state) == (2, "no_staff")
