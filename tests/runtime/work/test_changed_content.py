"""A running game meets a bundle from which one of its definitions has gone, and any valid balance plays."""

import pytest

from packschema.model import Model
from tests.runtime.work.yard import (
    BAKER,
    BREAD,
    DIGGER,
    FLOUR,
    PORTER,
    SPADE,
    WAITER,
    Yard,
    diners,
    person,
    room,
    staff_balance,
)
from thetree.projections import people
from thetree.systems.inn.staff import payroll
from treeschema.kinds.balance import StaffBalance

RECIPE = "recipe.yard.bread"


def busy_yard(changes=None):
    rule = {"reorder_point": 30, "target_quantity": 40, "preferred_supplier": "supplier.yard.mill"}
    rooms = {
        "store": room("store", -8, stock={FLOUR: 10}, auto_orders={FLOUR: rule}),
        "oven": room("oven", 6, stock={FLOUR: 2}),
        "counter": room("counter", 8),
        "bunks": room("bunks", 3),
    }
    staff = [person(BAKER, works_at="oven"), person(DIGGER, traits=["trait.yard.quick"]), person(WAITER)]
    yard = Yard(rooms, staff, changes)
    yard.wait(10)
    return yard


def test_goods_that_are_gone_are_written_off_with_their_hauls_orders_and_batches():
    yard = busy_yard()
    assert yard.held(yard.staff[1].id, FLOUR)
    yard.swap({RECIPE: {"inputs": {SPADE: 1}}, "supplier.yard.mill": {"items": ()}}, without=[FLOUR])
    logistics = yard.logistics()
    assert ([it.item_id for it in logistics.stock], logistics.hauls, logistics.orders) == ([SPADE], (), ())
    assert (yard.tasks("craft"), yard.room("store").auto_orders) == ([], {})
    yard.wait(60)


@pytest.mark.parametrize("edit", [{"without": [RECIPE]}, {"changes": {RECIPE: {"station": "facility.yard.ward"}}}])
def test_a_batch_whose_recipe_is_gone_is_called_off_and_its_inputs_are_kept(edit):
    yard = busy_yard()
    assert yard.tasks("craft")
    yard.swap(**edit)
    yard.wait(30)
    assert (yard.total(FLOUR), yard.total(BREAD), yard.tasks("craft")) == (12, 0, [])


def test_what_was_bought_from_a_supplier_who_is_gone_still_comes():
    yard = busy_yard()
    (order,) = yard.logistics().orders
    yard.swap(without=["supplier.yard.mill"])
    assert yard.logistics().orders[0].quantity == order.quantity
    yard.wait_till(7)
    assert yard.state.goods.created[FLOUR] == 12 + order.quantity


def test_someone_whose_role_is_gone_leaves_their_load_and_kit_and_is_owed_their_wage():
    yard = busy_yard()
    digger = yard.staff[1]
    yard.swap(without=[DIGGER, PORTER])
    assert ([it.role_id for it in yard.staff], yard.game.project(people.roster).candidates) == ([BAKER, WAITER], ())
    assert (payroll.owed_to(yard.sim, digger.id), yard.total(SPADE), len(yard.logistics().cargo)) == (2, 1, 1)
    yard.wait(120)
    assert yard.logistics().cargo == ()


def test_a_race_or_trait_that_is_gone_modifies_nothing():
    yard = busy_yard()
    yard.swap(without=["trait.yard.quick", "race.yard.folk"])
    assert {it.traits for it in yard.lines()} == {()}
    yard.chore("bunks", minutes=20, role_ids=(DIGGER,), priority=99)
    yard.wait_for(lambda: yard.tasks("chore")[0].work_done)
    assert yard.tasks("chore")[0].work_done == 100


def extreme(model, bound):
    """Every number of a table at its lowest, or at its highest."""
    changes = {}
    for name, field in model.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, Model):
            changes[name] = extreme(field.annotation, bound)
        elif limits := [getattr(it, bound) for it in field.metadata if hasattr(it, bound)]:
            changes[name] = limits[-1]
    return changes


@pytest.mark.parametrize("bound", ["ge", "le"])
@pytest.mark.parametrize("part", [None, "tasks", "dispatch", "fatigue", "health"])
def test_the_extremes_of_the_staff_table_play(bound, part):
    changes = extreme(StaffBalance, bound)
    yard = busy_yard(diners(50) | staff_balance(**{part: changes[part]} if part else changes))
    for _ in range(25):
        yard.wait(60)
    assert yard.game.minute == 1870
