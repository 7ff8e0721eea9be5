"""What a room that has run out tells the player to do."""

from itertools import groupby

import pytest

from tests.runtime.work.yard import BREAD, FLOUR, PORTER, Yard, person, room
from thetree.projections import facility
from treeschema.commands import PurchaseGoods

ORDER = "Order or make more, and see that a porter is on shift."
FETCH = "There is more at the inn. See that a porter is on shift to bring it."
DUE = "More is on its way, and comes at {}."


def empty(kind, staff=(), **others):
    yard = Yard({"empty": room(kind, 9), **others}, staff)
    yard.room("empty").auto_orders.clear()
    return yard


def advice(yard):
    troubles = yard.game.project(facility.panel, yard.ids["empty"]).troubles
    return next((mend for reason, mend in troubles if reason.startswith("Out of")), None)


def test_the_advice_follows_the_goods_from_the_order_to_the_shelf():
    yard = empty("counter", [person(PORTER)])
    seen = [advice(yard)]
    yard.order(PurchaseGoods(item=BREAD, quantity=4))
    for _ in range(160):
        seen.append(advice(yard))
        yard.game.step()
    assert [mend for mend, _ in groupby(seen)] == [ORDER, DUE.format("08:00"), FETCH, None]


def test_a_standing_order_is_a_delivery_on_its_way():
    yard = Yard({"empty": room("counter", 9)})
    yard.wait(5)
    assert advice(yard) == DUE.format("08:00")


def test_the_first_delivery_of_the_item_that_is_lacking_is_the_one_named():
    yard = empty("oven")
    yard.order(PurchaseGoods(item=BREAD, quantity=4))
    assert advice(yard) == ORDER
    for supplier in ("cart", "mill"):
        yard.order(PurchaseGoods(item=FLOUR, quantity=4, supplier=f"supplier.yard.{supplier}"))
    assert advice(yard) == DUE.format("07:00")


@pytest.mark.parametrize(
    ("holder", "loaves", "mend"), [("store", 1, FETCH), ("counter", 10, ORDER), ("counter", 11, FETCH)]
)
def test_goods_elsewhere_count_only_if_they_can_be_spared(holder, loaves, mend):
    assert advice(empty("counter", other=room(holder, 0, stock={BREAD: loaves}))) == mend
