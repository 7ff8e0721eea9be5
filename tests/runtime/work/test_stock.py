import pytest

from tests.runtime.work.yard import BAKER, BREAD, BRICK, FLOUR, PORTER, WAITER, WASTE, Yard, diners, person, room
from thetree.engine.errors import RefusedError
from thetree.saves.errors import SaveError
from thetree.state.goods import DOCK, NEVER
from thetree.systems.records import inventory, ledger, reservations
from treeschema.commands import DemolishFacility, PurchaseGoods, SellGoods, SetAutoOrder, SetFacilityPolicy

STALE_SOON = {BREAD: {"shelf_life_minutes": 100}}


def store_with(**stock):
    return {"store": room("store", -8, stock={f"item.yard.{name}": count for name, count in stock.items()})}


def standing_order(reorder_point=10, target_quantity=30, item=FLOUR, **rule):
    rule = {"reorder_point": reorder_point, "target_quantity": target_quantity, **rule}
    return {"store": room("store", -8, auto_orders={item: rule})}


def test_reservations_never_exceed_the_stock():
    """SYS-INV-001"""
    yard = Yard(store_with(flour=5, bread=5))
    sim, store = yard.sim, yard.ids["store"]
    first = reservations.reserve(sim, store, {FLOUR: 3}, "one", "test")
    before = yard.game.digest()
    with pytest.raises(RefusedError):
        reservations.reserve(sim, store, {BREAD: 1, FLOUR: 3}, "another", "test")
    assert yard.game.digest() == before
    assert not yard.game.submit(SellGoods(item=FLOUR, quantity=3)).ok
    reservations.release(sim, first)
    assert inventory.available(sim, store, FLOUR) == 5


def test_guests_who_queue_are_promised_no_more_than_there_is():
    """SYS-INV-001"""
    yard = Yard({"counter": room("counter", -8, stock={BREAD: 3})}, [person(WAITER)], diners(500))
    yard.wait_for(lambda: len(yard.room("counter").queue) == 2)
    yard.wait(20)
    assert [(line.quantity, line.reserved) for line in yard.logistics().stock] == [(3, 3)]
    assert yard.state.last_ids["unit"] > len(yard.staff) + 3


def test_what_spoils_soonest_is_used_first():
    yard = Yard(store_with(flour=2))
    yard.wait(10)
    inventory.create(yard.sim, DOCK, FLOUR, 2)
    inventory.move_all(yard.sim, yard.ids["store"], DOCK)
    yard.order(SellGoods(item=FLOUR, quantity=2))
    assert [stack.created_at for stack in inventory.stacks(yard.sim, DOCK)] == [370]


def test_the_audit_frees_void_reservations_and_then_the_newest():
    yard = Yard(store_with(flour=9))
    sim, store = yard.sim, yard.ids["store"]
    living = yard.chore("store").id
    claims = [(living, NEVER), ("vanished", NEVER), (living, sim.now), (living, NEVER)]
    held = [reservations.reserve(sim, store, {FLOUR: 2}, who, "test", until)[0] for who, until in claims]
    (stack,) = inventory.stacks(sim, store)
    stack.quantity = 3
    reservations.audit(sim)
    assert (list(yard.state.goods.reservations), stack.quantity, stack.reserved) == (held[:1], 3, 2)
    assert "INVENTORY_RESERVATION_OVERFLOW" in yard.logged()
    assert yard.state.notices[-1].category == "overbooked"


@pytest.mark.parametrize("task_type", ["haul", "craft"])
def test_work_whose_goods_have_gone_missing_fails_and_no_stock_goes_negative(task_type):
    rooms = {"oven": room("oven", 8, stock={FLOUR: 4} if task_type == "craft" else {})}
    yard = Yard(rooms if task_type == "craft" else rooms | store_with(flour=4), [person(BAKER)])
    task = yard.wait_for(lambda: next((it for it in yard.tasks(task_type) if it.staff_id), None))
    ((stack, _),) = reservations.reserved_stacks(yard.sim, task.reservation_ids)
    stack.quantity, yard.state.goods.destroyed[FLOUR] = 1, 3
    yard.wait_for(lambda: "TASK_FAILED" in yard.logged(), 50)
    assert (yard.total(FLOUR), yard.total(BREAD)) == (1, 0)


def test_a_game_with_negative_stock_is_refused_and_not_rounded():
    yard = Yard(store_with(flour=4))
    inventory.stacks(yard.sim, yard.ids["store"])[0].quantity = -1
    with pytest.raises(SaveError, match="damaged"):
        yard.swap()


def test_spoiled_goods_turn_to_waste_that_is_carried_out():
    yard = Yard(store_with(bread=6), [person(PORTER)], STALE_SOON)
    yard.wait(99)
    assert yard.total(BREAD) == 6
    yard.wait(1)
    assert (yard.total(BREAD), yard.held("store", WASTE)) == (0, 6)
    yard.wait_for(lambda: not yard.total(WASTE), 30)
    assert yard.logistics().hauls_completed == 1


def test_goods_that_spoil_while_a_guest_queues_are_not_served():
    """SYS-INV-002"""
    yard = Yard({"counter": room("counter", -8, stock={BREAD: 9})}, [person(WAITER)], diners(500) | STALE_SOON)
    counter = yard.room("counter")
    yard.wait(100)
    started = counter.lifetime.services + len(counter.services)
    assert counter.queue
    assert yard.total(BREAD) == len(counter.queue) + len(counter.services)
    yard.wait(60)
    assert (counter.lifetime.services, counter.services, counter.queue) == (started, [], [])
    assert yard.total(WASTE) == 9 - started


def test_goods_that_spoil_before_they_are_fetched_or_cooked_are_left():
    for rooms in ({"oven": room("oven", 10, stock={FLOUR: 2})}, {"oven": room("oven", 5), **store_with(flour=2)}):
        yard = Yard(rooms, [person(BAKER)], {FLOUR: {"shelf_life_minutes": 3}})
        yard.wait(90)
        assert yard.state.goods.created == {FLOUR: 2, WASTE: 2}


def test_a_room_that_serves_spoiled_goods_keeps_them_to_itself_until_it_is_pulled_down():
    rooms = {"counter": room("counter", -8, stock={BREAD: 30}), "other": room("counter", -6, stock={BREAD: 10})}
    yard = Yard(rooms, [person(PORTER)], STALE_SOON)
    yard.order(SetFacilityPolicy(facility_id=yard.ids["counter"], serve_expired=True))
    yard.order(SetAutoOrder(facility_id=yard.ids["other"], item=BREAD))
    yard.wait(200)
    assert (yard.held("counter", BREAD), yard.held("other", BREAD), yard.logistics().hauls) == (30, 0, ())
    yard.order(DemolishFacility(facility_id=yard.ids["counter"], manner="close_first"))
    yard.wait_for(lambda: yard.ids["counter"] not in yard.state.facilities)


def test_a_standing_order_is_placed_once():
    """SYS-LOG-001: not while it is on the road, lies at the entrance, or is being carried in."""
    yard = Yard(standing_order(), [person(PORTER, ["10:00", "18:00"])])
    yard.wait(60)
    assert [(it.quantity, it.supplier, it.arrives_at) for it in yard.logistics().orders] == [(30, "Cart", 480)]
    yard.wait_till(14)
    assert (yard.held("store", FLOUR), yard.state.goods.created, yard.logistics().orders) == (30, {FLOUR: 30}, ())
    assert ledger.cash(yard.sim) == 5000 - 60
    yard.order(SellGoods(item=FLOUR, quantity=20))
    yard.wait(5)
    assert yard.logistics().orders == ()
    yard.order(SellGoods(item=FLOUR, quantity=1))
    yard.wait(5)
    assert [it.quantity for it in yard.logistics().orders] == [21]


def test_a_delivery_too_big_to_send_at_once_is_not_bought_again():
    """SYS-LOG-001"""
    rule = {FLOUR: {"reorder_point": 900, "target_quantity": 900}}
    yard = Yard({"ward": room("ward", -9, auto_orders=rule), "store": room("store", -8)})
    yard.wait_till(17)
    assert (yard.state.goods.created, yard.logistics().orders) == ({FLOUR: 900}, ())


@pytest.mark.parametrize(
    ("rule", "gold", "expected"),
    [
        ({"preferred_supplier": "supplier.yard.mill"}, 5000, [(30, "Mill")]),
        ({"preferred_supplier": "supplier.yard.mill", "max_unit_price": 3}, 5000, [(30, "Cart")]),
        ({"max_unit_price": 1}, 5000, []),
        ({}, 15, [(7, "Cart")]),
        ({"target_quantity": 500}, 5000, [(100, "Cart")]),
        ({"item": BRICK, "reorder_point": 30}, 5000, [(20, "Cart")]),
    ],
)
def test_a_standing_order_minds_its_terms_the_cash_and_the_store(rule, gold, expected):
    yard = Yard(standing_order(**rule), changes={"balance.economy": {"starting_gold": gold}})
    yard.wait(30)
    assert [(it.quantity, it.supplier) for it in yard.logistics().orders] == expected


def test_nothing_is_ordered_for_a_room_that_cannot_be_reached():
    yard = Yard(standing_order())
    yard.cut(-9)
    yard.wait(30)
    assert yard.logistics().orders == ()


def test_deliveries_are_put_away_where_there_is_room_and_the_right_shelf():
    yard = Yard({"near": room("store", -9), "far": room("store", -7)}, [person(PORTER, count=3)])
    yard.order(PurchaseGoods(item=FLOUR, quantity=230, supplier="supplier.yard.mill"))
    yard.order(PurchaseGoods(item=BRICK, quantity=2))
    yard.wait_till(12)
    assert [yard.held(place, FLOUR) for place in ("near", "far", DOCK)] == [100, 100, 30]
    assert yard.held(DOCK, BRICK) == 2
    assert [stack.quality for stack in inventory.stacks(yard.sim, yard.ids["near"])] == [90]


def test_a_great_many_single_goods_are_heaped():
    yard = Yard(store_with(flour=20_000), changes={FLOUR: {"max_stack": 1}})
    yard.order(SellGoods(item=FLOUR, quantity=10_000))
    assert [it.quantity for it in inventory.stacks(yard.sim, yard.ids["store"])] == [10_000]


def test_a_room_orders_for_itself_unless_a_store_orders_for_all():
    ovens = {"one": room("oven", -8), "two": room("oven", -6)}
    alone = Yard(ovens)
    assert [[*alone.room(name).auto_orders] for name in ovens] == [[FLOUR], [FLOUR]]
    store = room("store", -4, auto_orders={FLOUR: {"reorder_point": 5, "target_quantity": 30}})
    supplied = Yard({**ovens, "store": store})
    assert [supplied.room(name).auto_orders for name in ovens] == [{}, {}]


@pytest.mark.parametrize(("most", "orders"), [(1, 0), (2, 1)])
def test_a_standing_order_pays_up_to_just_its_highest_price(most, orders):
    yard = Yard(standing_order(max_unit_price=most))
    yard.wait(30)
    assert len(yard.logistics().orders) == orders


@pytest.mark.parametrize(("homemade_first", "bought"), [(True, []), (False, [16])])
def test_a_standing_order_takes_what_the_inn_has_made_before_it_buys(homemade_first, bought):
    order = {BREAD: {"reorder_point": 10, "target_quantity": 24}}
    rooms = {
        "counter": room("counter", -5, stock={BREAD: 8}, auto_orders=order),
        "oven": room("oven", 5, stock={BREAD: 9}),
    }
    yard = Yard(rooms, changes={"balance.economy": {"goods": {"homemade_first": homemade_first}}})
    yard.wait(5)
    assert [it.quantity for it in yard.state.goods.orders if it.item_id == BREAD] == bought
