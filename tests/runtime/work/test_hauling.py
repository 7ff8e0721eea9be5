import pytest

from tests.runtime.work.yard import (
    BACK_CORRIDOR,
    BREAD,
    CORRIDOR,
    DOOR,
    FLOUR,
    PORTER,
    Yard,
    person,
    room,
    staff_balance,
)
from thetree.state.goods import DOCK
from thetree.systems.inn.staff import abilities, tasks
from thetree.systems.records import inventory
from treeschema.commands import BuildFixtures, DemolishFacility, DismissStaff


def bread_run(porters=1, source_x=-6, **options):
    """Ten loaves to be taken from the store to the counter."""
    rooms = {"store": room("store", source_x, stock={BREAD: 10}), "counter": room("counter", 9)}
    return Yard(rooms, [person(PORTER)] * porters, **options)


def laden(yard):
    carrier = yard.wait_for(lambda: next((it for it in yard.staff if yard.held(it.id, BREAD)), None))
    yard.wait(4)
    return carrier


def states(yard):
    return [haul.state for haul in yard.logistics().hauls]


def test_goods_change_hands_only_where_the_carrier_stands():
    """SYS-INV-003"""
    yard = bread_run()
    (porter,), seen = yard.staff, {}
    for _ in range(30):
        yard.wait(1)
        holders = tuple(yard.held(place, BREAD) for place in ("store", porter.id, "counter"))
        seen.setdefault((holders, *states(yard)), yard.x_of(porter.id))
    assert seen == {
        ((10, 0, 0),): -10,
        ((10, 0, 0), "picking_up"): -10,
        ((0, 10, 0), "delivering"): -6,
        ((0, 0, 10),): 9,
    }


@pytest.mark.parametrize(("operation", "weight"), [(0, 10), (35, 13), (100, 20), (500, 20)])
def test_what_each_level_of_operation_carries(operation, weight):
    assert abilities.carry_weight(Yard().sim, operation) == weight


@pytest.mark.parametrize(("skill", "unit_weight", "load"), [(0, 1, 10), (350, 1, 13), (350, 4, 3), (0, 10, 1)])
def test_nobody_takes_more_than_they_can_carry(skill, unit_weight, load):
    changes = {BREAD: {"unit_weight": unit_weight}, "facility.yard.counter": {"capacity": 4}}
    yard = Yard(
        {"store": room("store", -6, stock={BREAD: 40}), "counter": room("counter", 9)}, [person(PORTER)], changes
    )
    yard.staff[0].skills["operation"] = skill
    assert yard.held(laden(yard).id, BREAD) == load


def test_a_carrier_who_collapses_leaves_one_pile_that_another_fetches():
    """SYS-INV-004"""
    yard = bread_run(porters=2)
    carrier = laden(yard)
    yard.mishap("blow", carrier)
    assert (carrier.state, yard.logistics().cargo) == ("incapacitated", ((yard.x_of(carrier.id), 0),))
    while yard.held("counter", BREAD) < 10:
        yard.wait(1)
        assert yard.total(BREAD) == 10
        assert yard.game.minute < 500
    assert yard.logistics().cargo == ()


def test_a_blocked_haul_is_dealt_out_again_once_the_way_is_mended():
    """SYS-LOG-002"""
    yard = bread_run(source_x=5)
    yard.wait(3)
    (haul,) = yard.tasks("haul")
    yard.cut(-2)
    tries = set()
    yard.wait_for(lambda: tries.add(haul.retry_count) or states(yard) == ["blocked"], 40)
    assert (tries, yard.staff[0].state, yard.logged().count("HAUL_BLOCKED")) == ({0, 1, 2}, "available", 1)
    yard.wait(60)
    assert yard.tasks("haul") == [haul]
    yard.order(BuildFixtures(fixture=CORRIDOR, x=-2, y=0))
    yard.wait_for(lambda: haul.staff_id, 40)
    yard.wait_for(lambda: yard.held("counter", BREAD) == 10, 40)


def test_a_carrier_whose_way_is_cut_takes_another():
    back = {"back": {"fixture": BACK_CORRIDOR, "x": 1, "to_x": 5, "y": 0}}
    doors = {name: {"fixture": DOOR, "x": x, "y": 0} for name, x in (("west", 1), ("east", 5))}
    yard = bread_run(fixtures=back | doors)
    laden(yard)
    yard.cut(3)
    yard.wait_for(lambda: yard.held("counter", BREAD) == 10, 30)
    assert "HAUL_BLOCKED" not in yard.logged()


def test_a_load_with_no_way_on_is_held_until_its_deadline_and_then_taken_back_to_the_store():
    yard = bread_run()
    carrier = laden(yard)
    (haul,) = yard.tasks("haul")
    yard.cut(5)
    yard.wait(haul.deadline_at - yard.game.minute - 1)
    assert yard.held(carrier.id, BREAD) == 10
    yard.wait_for(lambda: yard.logistics().cargo, 20)
    yard.wait_for(lambda: yard.held("store", BREAD) == 10, 40)


def test_a_load_whose_destination_is_pulled_down_does_not_jump_back():
    yard = bread_run()
    carrier = laden(yard)
    yard.order(DemolishFacility(facility_id=yard.ids["counter"], manner="emergency"))
    assert (yard.logistics().cargo, yard.held("store", BREAD)) == (((yard.x_of(carrier.id), 0),), 0)
    yard.wait_for(lambda: yard.held("store", BREAD) == 10, 40)


def test_a_dismissed_carrier_delivers_first():
    yard = bread_run()
    yard.order(DismissStaff(staff_id=laden(yard).id))
    yard.wait_for(lambda: not yard.staff, 60)
    assert yard.held("counter", BREAD) == 10


def test_a_haul_that_nobody_takes_lapses_and_is_asked_for_afresh():
    yard = bread_run(porters=0, changes={"balance.economy": {"goods": {"reservation_minutes": 30}}})
    yard.wait(5)
    (first,) = yard.logistics().hauls
    yard.wait(30)
    (second,) = yard.logistics().hauls
    assert (second.id != first.id, second.quantity, second.state) == (True, 10, "reserved")


def test_goods_that_come_in_dribs_and_drabs_share_a_haul():
    yard = Yard({"store": room("store", 5)})
    for _ in range(25):
        inventory.create(yard.sim, DOCK, FLOUR, 1)
        yard.wait(5)
    assert [haul.quantity for haul in yard.logistics().hauls] == [20, 5]


def test_the_emptiest_room_is_supplied_first_from_what_another_can_spare():
    stocks = {"low": 4, "empty": 0, "full": 16}
    rooms = {name: room("counter", -8 + it // 2, stock={BREAD: it}) for name, it in stocks.items()}
    yard = Yard(rooms, [person(PORTER)])
    yard.wait(60)
    assert {name: yard.held(name, BREAD) for name in stocks} == {"low": 4, "empty": 6, "full": 10}


@pytest.mark.parametrize(("detour_weight", "goes_to_the_carrier"), [(0, True), (50, False)])
def test_a_carrier_with_room_takes_the_next_load_if_the_detour_is_short(detour_weight, goes_to_the_carrier):
    rooms = {"store": room("store", -6, stock={BREAD: 3}), "counter": room("counter", 9), "ward": room("ward", 8)}
    yard = Yard(rooms, [person(PORTER)] * 2, staff_balance(dispatch={"detour_weight": detour_weight}))
    carrier = laden(yard)
    inventory.create(yard.sim, yard.ids["ward"], FLOUR, 7)
    yard.wait_for(lambda: len(yard.logistics().hauls) == 2, 5)
    assert (yard.logistics().hauls[1].carrier_id == carrier.id) is goes_to_the_carrier
    yard.wait_for(lambda: yard.held("store", FLOUR) == 7, 60)


def test_mvp_ac_03_back_corridors_speed_up_hauling():
    """MVP-AC-03: the same rooms, goods and porter, with and without a passage behind them."""

    def minutes_to_stock_the_counter(fixtures):
        rooms = {"oven": room("oven", -9, stock={BREAD: 60}), "counter": room("counter", 9)}
        yard = Yard(rooms, [person(PORTER)], {"facility.yard.counter": {"capacity": 6}}, fixtures)
        yard.wait_for(lambda: yard.logistics().hauls_completed == 3)
        assert yard.held("counter", BREAD) == 30
        return yard.game.minute - 360

    back = {
        "back": {"fixture": BACK_CORRIDOR, "x": -9, "to_x": 9, "y": 0},
        "door": {"fixture": DOOR, "x": -9, "y": 0},
    }
    assert minutes_to_stock_the_counter(back) * 100 <= minutes_to_stock_the_counter({}) * 75


def test_the_highest_skill_carries_the_most():
    yard = bread_run()
    (porter,), loads = yard.staff, []
    for skill in (0, 350, 998, 999):
        porter.skills["operation"] = skill
        loads.append(abilities.carry_weight(yard.sim, abilities.operation(porter)))
    assert loads == [10, 13, 19, 20]


@pytest.mark.parametrize("dangerous", [True, False])
def test_a_dangerous_haul_earns_hazard_pay_while_the_load_is_carried(dangerous):
    yard = bread_run(changes=staff_balance(tasks={"haul": {"dangerous": dangerous}}))
    assert laden(yard).today.hazard_minutes == 5 * dangerous


def test_a_carrier_who_waits_long_for_another_try_still_minds_the_rest_of_their_day():
    yard = bread_run(
        changes={"balance.construction": {"opening_layout": "layout.yard", "walking": {"replan_minutes": 900}}}
    )
    carrier = laden(yard)
    yard.cut(5)
    (haul,) = yard.tasks("haul")
    tasks.head_for(yard.sim, haul, carrier)
    tasks.carry_on_to(yard.sim, haul, carrier, yard.room("counter").doors)
    assert carrier.wake_at <= yard.game.minute + 30 < haul.retry_at
