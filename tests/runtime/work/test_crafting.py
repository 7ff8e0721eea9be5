from tests.runtime.work.yard import (
    BAKER,
    BREAD,
    BRICK,
    FLOUR,
    PORTER,
    SPADE,
    WASTE,
    Yard,
    changed,
    own_content,
    person,
    room,
)
from thetree.systems.place.facilities import care
from thetree.systems.records import inventory
from treeschema.commands import StartResearch

RECIPE = "recipe.yard.bread"


def bakery(stock, changes=None, **options):
    """The oven orders nothing, as there is no gold."""
    changes = {"balance.economy": {"starting_gold": 0}, **(changes or {})}
    return Yard({"oven": room("oven", -9, stock=stock)}, [person(BAKER, works_at="oven")], changes, **options)


def second_recipe(**changes):
    return {"recipe.yard.bricks": changed(own_content().registry.recipes[RECIPE], changes)}


def test_a_station_keeps_its_batches_ready_and_then_stops():
    yard = bakery({FLOUR: 20})
    yard.wait(200)
    assert (yard.total(BREAD), yard.total(FLOUR), yard.tasks("craft")) == (8, 16, [])


def test_a_station_with_more_than_half_its_stock_and_less_than_a_batch_is_filled():
    rooms = {"oven": room("oven", -9, stock={FLOUR: 2}), "store": room("store", -6, stock={FLOUR: 9})}
    changes = {"balance.economy": {"starting_gold": 0}, RECIPE: {"inputs": {FLOUR: 3}, "stock_batches": 1}}
    yard = Yard(rooms, [person(BAKER, works_at="oven"), person(PORTER)], changes)
    yard.wait(200)
    assert yard.total(BREAD) >= 4


def test_a_batch_needs_its_tool_and_does_not_use_it_up():
    yard = bakery({FLOUR: 4}, {RECIPE: {"tool": SPADE}})
    yard.wait(60)
    assert yard.total(BREAD) == 0
    inventory.create(yard.sim, yard.ids["oven"], SPADE, 1)
    yard.wait(60)
    assert (yard.total(BREAD), yard.total(SPADE)) == (8, 1)


def test_quality_comes_from_the_cook_the_goods_and_the_recipe():
    yard = bakery({}, {RECIPE: {"difficulty": 7}})
    (baker,) = yard.staff
    baker.skills["cooking"], baker.morale, baker.fatigue, baker.stress = 999, 70, 3000, 5000
    inventory.create(yard.sim, yard.ids["oven"], FLOUR, 2, quality=100)
    yard.wait(40)
    assert [stack.quality for stack in inventory.stacks(yard.sim, yard.ids["oven"])] == [45 + 50 + 2 - 3 - 5 - 7 + 10]


def test_waste_among_the_outputs_does_not_keep_the_cook_going():
    yard = bakery({FLOUR: 20}, {RECIPE: {"outputs": {BREAD: 4, WASTE: 1}}})
    yard.wait(300)
    assert (yard.total(BREAD), yard.total(WASTE)) == (8, 0)


def test_recipes_take_turns_at_one_station():
    yard = bakery({FLOUR: 4}, added=second_recipe(outputs={BRICK: 1}))
    yard.wait(90)
    assert (yard.total(BREAD), yard.total(BRICK)) == (4, 1)


def test_a_batch_whose_inputs_have_spoiled_gives_up_its_workplace():
    changes = {FLOUR: {"shelf_life_minutes": 30}, "balance.economy": {"starting_gold": 0}}
    rooms = {"oven": room("oven", -9, stock={FLOUR: 2, SPADE: 1})}
    added = second_recipe(inputs={SPADE: 1}, outputs={BRICK: 1})
    yard = Yard(rooms, [person(BAKER, ["08:00", "12:00"])], changes, added=added)
    assert [batch.subject_id for batch in yard.tasks("craft")] == [RECIPE]
    yard.wait_till(10)
    assert yard.total(BRICK) == 1


def test_a_recipe_is_supplied_and_made_once_it_has_been_researched():
    rooms = {"oven": room("oven", -9), "store": room("store", -7, stock={FLOUR: 4})}
    yard = Yard(rooms, [person(BAKER)], {RECIPE: {"research_requirements": ("research.yard.baking",)}})
    yard.wait(60)
    assert (yard.held("store", FLOUR), yard.total(BREAD)) == (4, 0)
    yard.order(StartResearch(research="research.yard.baking"))
    yard.wait(100)
    assert yard.total(BREAD) == 8


def test_the_owner_and_the_state_of_the_station_show_in_a_batch():
    def quality(*, owner=False, durability=1000):
        tuning = {"balance.relationship": {"owner_quality": 10}}
        yard = bakery({FLOUR: 2}, tuning, **({"owner_at": "oven"} if owner else {}))
        care.change_durability(yard.sim, yard.room("oven"), durability - 1000)
        yard.wait(40)
        return inventory.stacks(yard.sim, yard.ids["oven"])[0].quality

    worn = own_content().registry.construction_balance.works.degraded_quality
    assert (quality(owner=True) - quality(), quality() - quality(durability=10)) == (10, worn)


def test_a_batch_reserves_its_inputs_in_the_same_order_after_a_load():
    yard = bakery({FLOUR: 20, BRICK: 20}, {RECIPE: {"inputs": {FLOUR: 2, BRICK: 1}}})
    (batch,) = yard.wait_for(lambda: yard.tasks("craft"))
    loaded = yard.game.fork()._sim.state.workforce.tasks[batch.id]
    assert [*batch.required_items] == [*loaded.required_items] == [BRICK, FLOUR]


def test_each_batch_wears_and_dirties_its_station():
    yard = bakery({FLOUR: 4}, {"facility.yard.oven": {"wear_per_service": 7, "dirt_per_service": 5}})
    oven = yard.room("oven")
    before = oven.durability
    yard.wait(100)
    assert (before - oven.durability, oven.dirt) == (14, 10)
