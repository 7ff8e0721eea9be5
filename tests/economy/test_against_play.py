"""What the report predicts, against a headless game in which the room never lacks custom."""

import pytest

from tests.runtime.trade.small_inn import BED, CLINIC, DINER, WAITER, Inn
from tests.support import bundle_with
from thetree.game import Game
from thetree.systems.law.inspections import chance_percent
from thetree.systems.records import inventory
from treec.economy.definitions import Definitions
from treec.economy.tables.report import report_on

DAY = 1440
# A cook who neither tires nor gains speed works all day and night.
KITCHEN = """
patch.t.nobody: {select: guest.*, edit: {arrivals_per_day: 0}}
balance.staff: {override: true, operation_speed_percent: 0, health: {accident_per_thousand: 0}}
race.t: {display_name: Plain, fatigue_percent: 0, names: {a: Ann}}
recipe.food.stew: {override: true, stock_batches: 100}
item.food.stew: {override: true, remove: [shelf_life_minutes]}
layout.first_boughs:
  override: true
  rooms: {kitchen: {stock: {item.food.monster_meat: 800, item.food.root_vegetables: 800}}}
  staff:
    cook: {race: race.t}
    night_cook: {role: role.cook, race: race.t, works_at: kitchen, shift: {kind: night}}
"""


def predicted(game):
    registry = game.bundle.registry
    return report_on(Definitions(lambda model: registry.all(model).items(), {}))


def room_in(report, key):
    return next(row for row in report.facilities if row.facility == key)


def test_a_kitchen_makes_within_a_tenth_below_its_capacity():
    """The rest is the cooks' meals, the change of shift, and the minutes until the next batch is dealt out."""
    game = Game.new(bundle_with(KITCHEN), 1)
    made = game._sim.state.goods.created
    before = made["item.food.stew"]
    for _ in range(2 * DAY):
        game.step()
    batches = {it.process: it.capacity_per_day for it in room_in(predicted(game), "facility.work.kitchen").activities}
    expected = (
        2 * batches["recipe.food.stew"] * game.bundle.registry.recipes["recipe.food.stew"].outputs["item.food.stew"]
    )
    assert 0.9 * expected <= made["item.food.stew"] - before <= expected


def test_a_full_guest_room_lets_its_beds_and_earns_its_margin_to_within_a_twentieth():
    """The report also charges wear and cleaning, which are not paid on the day."""
    changes = {
        BED: {"capacity": 2, "base_price": 45, "maintenance_gold": 10, "wear_per_service": 10},
        DINER: {"arrivals_per_day": 24, "schedule_profile": "supper"},
        "balance.economy": {"tax_percent": 0},
        "layout.t.row": {"rooms": {"bed": {"facility": BED, "x": 2, "y": 0}}, "staff": {"cleaner": WAITER}},
    }
    inn = Inn({}, changes)
    inn.wait(DAY + 180)
    cash, nights = inn.cash, inn.rooms[0].lifetime.services
    inn.wait(4 * DAY)
    row = room_in(predicted(inn.game), BED)
    assert inn.rooms[0].lifetime.services - nights == 4 * row.activities[0].capacity_per_day
    assert inn.cash - cash == pytest.approx(float(4 * row.at_capacity.margin_gold_per_day), rel=0.05)


def test_a_cistern_that_is_emptied_gives_exactly_its_daily_and_its_lifetime_output():
    cistern, water = "facility.work.cistern", "item.supply.rainwater"
    inn = Inn({2: cistern}, {cistern: {"produces": {"wear": 45}}})
    (device,) = (it for it in predicted(inn.game).devices if it.device == cistern)
    totals = []
    for _ in range(2 * 4):
        inn.wait(DAY // 2)
        inventory.use_up(inn.sim, inn.rooms[0].id, water, 1000)
        totals.append(inn.state.goods.created[water])
    assert (totals[3], totals[-1]) == (2 * device.per_day_count, device.over_lifetime_count)
    assert inn.rooms[0].state == "broken"


@pytest.mark.parametrize(("hours", "minutes"), [(["19:00", "20:30"], 120), (["12:00", "17:00"], 45)])
def test_a_full_room_with_opening_hours_serves_exactly_its_capacity(hours, minutes):
    room = {"capacity": 2, "opening_hours": hours, "base_service_minutes": minutes, "need_effects": {"hunger": -50}}
    inn = Inn({2: CLINIC}, {CLINIC: room, DINER: {"arrivals_per_day": 400}})
    inn.wait(DAY)
    assert inn.rooms[0].lifetime.services == room_in(predicted(inn.game), CLINIC).activities[0].capacity_per_day


def test_a_full_room_draws_the_heat_of_its_capacity_and_then_the_inspections():
    room = {"capacity": 2, "opening_hours": ["12:00", "17:00"], "base_service_minutes": 45, "heat_per_service": 20}
    changes = {
        CLINIC: room | {"need_effects": {"hunger": -50}},
        DINER: {"arrivals_per_day": 400},
        "balance.authority": {"heat_decay_per_day": 5, "odds": {"first_day": 99, "reputation_percent": 0}},
    }
    inn = Inn({2: CLINIC}, changes)
    full, peaks = room_in(predicted(inn.game), CLINIC).at_capacity, []
    for _ in range(full.full_heat_days):
        inn.wait(DAY - 60)
        peaks.append(inn.state.standing.heat_tenths / 10)
        inn.wait(60)
    assert (peaks[0], peaks[-1]) == (full.heat_per_day, 100)
    assert peaks[-2] < 100
    # Suspicion takes some weeks to follow.
    inn.state.standing.suspicion = 100
    assert chance_percent(inn.sim) == full.inspection_percent
