"""A small inn for the tests of goods and staff. It shares no number, room or person with core."""

from dataclasses import replace
from functools import cache

from packschema.model import Model
from tests.support import bundle_with, wait_until
from thetree.engine.grid import cell_of
from thetree.game import Game
from thetree.projections import goods, people
from thetree.state.staff import HUNDREDTHS
from thetree.systems.inn.staff import tasks
from thetree.systems.records import incidents, inventory
from treeschema import commands
from treeschema.kinds.layout import Layout
from treeschema.registry import Registry
from treeschema.scalars import TaskType

FLOUR, BREAD, WASTE, SPADE, BRICK = (f"item.yard.{it}" for it in ("flour", "bread", "waste", "spade", "brick"))
PORTER, BAKER, WAITER, DIGGER = (f"role.yard.{it}" for it in ("porter", "baker", "waiter", "digger"))
CORRIDOR, BACK_CORRIDOR, DOOR = (f"fixture.yard.{it}" for it in ("corridor", "back_corridor", "door"))

CONTENT = """
item.yard.flour: {display_name: Flour, purchase_price: 2, base_sell_price: 1, shelf_life_minutes: 6000}
item.yard.bread: {display_name: Bread, purchase_price: 4, shelf_life_minutes: 6000}
item.yard.waste: {display_name: Waste}
item.yard.spade: {display_name: Spade, purchase_price: 9, max_stack: 1}
item.yard.brick: {display_name: Brick, purchase_price: 1, unit_weight: 5, storage_tags: [yard]}
supplier.yard.cart: {display_name: Cart, sells_all_legal_items: true, delivery_times: [08:00, 16:00]}
supplier.yard.mill:
  {display_name: Mill, items: [item.yard.flour], price_percent: 200, quality: 90, delivery_times: [07:00]}
recipe.yard.bread:
  {inputs: {item.yard.flour: 2}, outputs: {item.yard.bread: 4}, station: facility.yard.oven, minutes: 20}

research.yard.baking: {display_name: Baking, description: Bread., faith: 0, minutes: 10}

fixture.yard.corridor: {display_name: Corridor, function: corridor, build_gold: 1, build_minutes: 1}
fixture.yard.back_corridor: {extends: fixture.yard.corridor, display_name: Passage, layer: back}
fixture.yard.door: {display_name: Door, function: staff_door, layer: back, build_gold: 1}

facility.yard.room: {abstract: true, footprint: {width: 1}, build_gold: 10, wear_per_service: 0, dirt_per_service: 0}
facility.yard.store:
  {extends: facility.yard.room, display_name: Store, capacity: 0, storage: {max_weight: 100}}
facility.yard.oven:
  {extends: facility.yard.room, display_name: Oven, capacity: 0, staff_door_offsets: [{x: 0}]}
facility.yard.bunks: {extends: facility.yard.room, display_name: Bunks, capacity: 0, staff_beds: 1}
facility.yard.ward: {extends: facility.yard.room, display_name: Ward, capacity: 0, healing: 50}
facility.yard.counter:
  extends: facility.yard.room
  display_name: Counter
  staff_min: 1
  staff_door_offsets: [{x: 0}]
  base_quality: 50
  base_service_minutes: 40
  need_effects: {hunger: -60}
  inventory_inputs: {item.yard.bread: 1}
  policy_schema: {serve_expired: {quality: -20}}

role.yard.porter: {display_name: Porter, permitted_task_tags: [haul, build, clean, rescue, chore], base_wage: 72}
role.yard.baker: {display_name: Baker, permitted_task_tags: [craft, haul, chore], base_wage: 72, hiring_weight: 0}
role.yard.waiter: {display_name: Waiter, permitted_task_tags: [serve], base_wage: 72, hiring_weight: 0}
role.yard.digger:
  {extends: role.yard.porter, display_name: Digger, equipment_requirements: [item.yard.spade], hiring_weight: 0}
race.yard.folk: {display_name: Folk, names: {a: Ash, b: Birch}}
trait.yard.quick: {display_name: Quick, work_speed_percent: 200, wage_percent: 150, hiring_weight: 0}

guest.yard.diner:
  display_name: Diner
  arrivals_per_day: 0
  schedule_profile: yard
  wealth_min: 100
  wealth_max: 100
  base_patience: 300
  stay_minutes: {min: 300, max: 300}
  starting_needs: {hunger: 90}

incident.yard.blow: {display_name: A blow., injury: 100}
incident.yard.scrape: {display_name: A scrape., injury: 70, staff_stress: 10}
incident.yard.smoke: {display_name: Smoke., evacuation_minutes: 5}

balance.guest:
  override: true
  schedule_profiles: {yard: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
balance.relationship: {override: true, owner_quality: 10}
balance.time: {override: true, night: [22:00, 06:00]}
balance.construction:
  override: true
  walking:
    {cost_per_minute: 100, corridor_cost: 100, staff_door_cost: 100, back_speed_percent: 150, replan_minutes: 5}
balance.economy:
  override: true
  starting_gold: 5000
  bankrupt_after_settlements: 5
  goods:
    waste_item: item.yard.waste
    neutral_quality: 50
    quality_percent: 20
    stock_rounds: 10
    reservation_minutes: 480
    restock_priority: 65
    put_away_priority: 35
balance.staff:
  override: true
  candidates_per_day: 3
  trait_percent: 0
  shift_minutes: 720
  overtime_percent: 150
  hazard_percent: 50
  commute_minutes: 30
  late_after_minutes: 15
  meal_item: item.yard.bread
  meal_after_minutes: 2000
  meal_minutes: 20
  carry_weight: 10
  operation_per_weight: 10
  max_carry_weight: 20
  operation_speed_percent: 50
  daily_skill_cap: 15
  clean_at_dirt: 25
  clean_minutes: 15
  tasks:
    serve: {priority: 80, interrupt_level: 1, keeps_progress: false, dangerous: false, deadline_minutes: 15}
    haul: {priority: 55, interrupt_level: 2, keeps_progress: false, dangerous: false, deadline_minutes: 120}
    craft: {priority: 60, interrupt_level: 1, keeps_progress: false, dangerous: false, deadline_minutes: 60}
    clean: {priority: 45, interrupt_level: 3, keeps_progress: true, dangerous: false, deadline_minutes: 180}
    build: {priority: 50, interrupt_level: 2, keeps_progress: true, dangerous: true, deadline_minutes: 240}
    rescue: {priority: 100, interrupt_level: 0, keeps_progress: true, dangerous: false, deadline_minutes: 10}
    chore: {priority: 50, interrupt_level: 2, keeps_progress: true, dangerous: false, deadline_minutes: 360}
  dispatch:
    {urgent_priority: 90, skill_weight: 4, role_weight: 100, travel_weight: 3, fatigue_weight: 2,
     interrupt_cost: 150, overtime_cost: 200, detour_weight: 2, max_retries: 3, blocked_minutes: 20}
  fatigue:
    {working: 5, walking: 4, idle: 1, night_percent: 200, resting: 40, off_duty: 10, in_bed: 20,
     tired: 70, tired_speed_percent: 80, exhausted: 90, break_minutes: 45}
  stress: {crowding: 10, danger: 3, relief: 0, unpaid: 25, high: 80}
  morale:
    {starting: 60, drift_percent: 0, paid: 2, unpaid: -45, fed: 3, hungry: -4, housed: 5, successful: 1,
     overtime: -6, reckless_policy: -7, low: 20, strike_percent: 100, late_percent: 0, late_minutes: 60,
     starting_loyalty: 50, loyalty_step: 2, resign_percent: 0}
  health:
    {accident: incident.yard.scrape, accident_per_thousand: 0, stressed_accident_per_thousand: 0, unfit: 35,
     recovery_per_hour: 3, first_aid_minutes: 15, revived: 20, unaided_minutes: 240, stranded_minutes: 240,
     flee_minutes: 30}
  work_quality:
    {base: 45, skill_percent: 50, level_points: 4, morale_percent: 20, fatigue_percent: 10, stress_percent: 10}
"""


def changed(model, changes):
    """A copy with these fields replaced. A map reaches into the model that its field holds."""
    updates = {
        name: changed(old, new) if isinstance(old := getattr(model, name), Model) and isinstance(new, dict) else new
        for name, new in changes.items()
    }
    return model.model_copy(update=updates)


def edited(bundle, changes, without=(), added=None):
    """Variants are made in memory, as compiling each would take longer than the test that uses it."""
    kept = {key: it for key, it in bundle.registry.definitions.items() if key not in without} | (added or {})
    definitions = {key: changed(it, changes[key]) if key in changes else it for key, it in kept.items()}
    return replace(bundle, registry=Registry(definitions))


@cache
def own_content():
    bundle = bundle_with(CONTENT)
    content = bundle.registry
    changes = {key: {"disabled": True} for key in content.guests if ".yard." not in key}
    changes |= {key: {"hiring_weight": 0} for key in (*content.roles, *content.traits) if ".yard." not in key}
    return edited(bundle, changes, without=[key for key in content.suppliers if ".yard." not in key])


def room(kind, x, **details):
    return {"facility": f"facility.yard.{kind}", "x": x, "y": 0, **details}


def person(role, hours=None, **details):
    shift = {"shift": {"kind": "flex", "hours": hours}} if hours else {}
    return {"role": role, "race": "race.yard.folk", **shift, **details}


def diners(per_day):
    return {"guest.yard.diner": {"arrivals_per_day": per_day}}


def staff_balance(**changes):
    return {"balance.staff": changes}


class Yard:
    """One corridor from x = -10, where the entrance is, to x = 10."""

    def __init__(self, rooms=None, staff=(), changes=None, fixtures=None, added=None, **layout):
        rooms = rooms or {}
        plan = Layout.model_validate(
            {
                "trunk_half_width": 0,
                "entrance": {"x": -10, "y": 0},
                "fixtures": {"front": {"fixture": CORRIDOR, "x": -10, "to_x": 10, "y": 0}, **(fixtures or {})},
                "rooms": rooms,
                "staff": {f"p{number:02}": it for number, it in enumerate(staff)},
                **layout,
            }
        )
        changes = {"balance.construction": {"opening_layout": "layout.yard"}, **(changes or {})}
        self.game = Game.new(edited(own_content(), changes, added={"layout.yard": plan, **(added or {})}))
        self.ids = dict(zip(plan.rooms, self.state.facilities, strict=True))

    @property
    def sim(self):
        return self.game._sim

    @property
    def state(self):
        return self.sim.state

    @property
    def staff(self):
        return list(self.state.workforce.staff.values())

    def room(self, name):
        return self.state.facilities[self.ids[name]]

    def tasks(self, task_type):
        return [task for task in self.state.workforce.tasks.values() if task.type == task_type]

    def held(self, place, item_id):
        return sum(
            it.quantity for it in inventory.stacks(self.sim, self.ids.get(place, place)) if it.item_id == item_id
        )

    def total(self, item_id):
        return sum(line.quantity for line in self.logistics().stock if line.item_id == item_id)

    def logistics(self):
        return self.game.project(goods.logistics)

    def lines(self):
        return self.game.project(people.roster).staff

    def x_of(self, unit_id):
        return cell_of(self.state.movement.bodies[unit_id].node)[0]

    def logged(self):
        return [record.code for record in self.game.history.diagnostics()]

    def order(self, payload):
        receipt = self.game.submit(payload)
        assert receipt.ok, receipt.reason

    def wait(self, minutes):
        for _ in range(minutes):
            self.game.step()
        assert self.game.violations() == []

    def wait_for(self, condition, within_minutes=600):
        found = wait_until(self.game, condition, within_minutes)
        assert self.game.violations() == []
        return found

    def wait_till(self, hour, minute=0):
        self.wait((hour * 60 + minute - self.game.minute - 1) % 1440 + 1)

    def swap(self, changes=None, without=()):
        self.game.swap_bundle(edited(self.game.bundle, changes or {}, without))

    def cut(self, x):
        self.order(commands.RemoveFixtures(fixture=CORRIDOR, x=x, y=0, emergency=True))

    def chore(self, place, minutes=30, **details):
        """As an event asks for one."""
        facility = self.room(place)
        return tasks.create(self.sim, TaskType.CHORE, facility.id, facility.staff_doors, minutes=minutes, **details)

    def mishap(self, name, staff):
        node = self.state.movement.bodies[staff.id].node
        incidents.create(self.sim, f"incident.yard.{name}", node, victim_id=staff.id)
        self.game._driver.kernel.deliver()


def tire(staff, points):
    staff.fatigue = points * HUNDREDTHS
