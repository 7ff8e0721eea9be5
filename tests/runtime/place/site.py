"""A bare inn with one builder and no guests, whose numbers owe nothing to core's.

floor 2              =                 = is stairs
floor 1        ------=------           on a bough, from column -6 to 6
floor 0    E---------=----------       from the entrance at column -10, to 10
"""

from functools import cache

from tests.support import bundle_with, core_bundle, wait_until
from thetree.engine.grid import node_at
from thetree.game import Game
from thetree.projections import building
from thetree.state.movement import Body
from thetree.systems.place import changes, movement
from thetree.systems.records import ledger
from treeschema.commands import BuildFacility, BuildFixtures, RemoveFixtures
from treeschema.places import Area
from treeschema.space import Layer, Rotation

FIXTURES = {
    "corridor": "function: corridor, environment_sources: [{aspect: cleanliness, strength: 50}]",
    "back": "function: corridor, layer: back, environment_sources: [{aspect: cleanliness, strength: 50}]",
    "dusty": "function: corridor, environment_sources: "
    "[{aspect: cleanliness, strength: 10}, {aspect: security, strength: -20}]",
    "private": "function: corridor, avoidance_cost: 5000",
    "stairs": "function: stairs",
    "back_stairs": "function: stairs, layer: back",
    "lift": "function: lift, capacity: 6, cabin: {capacity: 2, minutes_per_floor: 1, mana_draw: 8}",
    "express": "function: lift, cabin: {capacity: 2, floors_at_once: 3}",
    "door": "function: staff_door, layer: back, damping_percent: 50",
    "floor": "function: floor, support: 2",
    "pillar": "function: pillar, support: 10",
    "shoring": "function: shoring",
    "conduit": "function: conduit",
    "screen": "function: partition, damping_percent: 50",
    "fern": "function: decoration, "
    "environment_sources: [{aspect: beauty, strength: 40, radius: 2, falloff_percent: 25}]",
    "twins": "function: decoration, "
    "environment_sources: [{aspect: beauty, strength: 5}, {aspect: beauty, strength: 5}]",
}
FACILITIES = {
    "room": "maintenance_gold: 7, heat_per_service: 10, environment_sources: [{aspect: noise, strength: 20}], "
    "upgrades: [{build_gold: 200, build_materials: 8, build_minutes: 20}]",
    "heavy": "weight_per_cell: 3",
    "hard": "build_difficulty: 50",
    "walled": "pass_through: false",
    "lodge": "allowed_zones: [boundary]",
    "cellar": "allowed_zones: [underground]",
    "eyrie": "lowest_floor: 1",
    "mine": "highest_floor: -2",
    "late": "unlock_rank: 5",
    "store": "capacity: 0, storage: {max_weight: 500}",
    "vital": "mana_draw: 10, power_priority: essential",
    "lit": "mana_draw: 10",
    "glittering": "mana_draw: 10, power_priority: luxury",
    "hungry": "mana_draw: 28, power_priority: essential",
    "furnace": "capacity: 0, mana_output: 20, mana_fuel: {item.site.coal: 1}",
    "battery": "capacity: 0, mana_storage: 40",
}
BALANCE = """
balance.construction:
  override: true
  opening_layout: layout.site
  rank_bounds:
    - {half_width: 12, top: 6, depth: 0}
    - {half_width: 18, top: 10, depth: 4}
    - {half_width: 24, top: 16, depth: 8}
    - {half_width: 32, top: 24, depth: 14}
    - {half_width: 40, top: 32, depth: 20}
    - {half_width: 48, top: 42, depth: 28}
    - {half_width: 60, top: 56, depth: 40}
  works: {deposit_percent: 25, stalled_warning_minutes: 200, max_builders: 2, reach_cells: 2,
    awkward_reach_percent: 50, early_refund_percent: 75, middle_refund_percent: 50, late_refund_percent: 25,
    demolition_minutes_percent: 40, demolition_refund_percent: 25, emergency_reputation: 3,
    emergency_loss_percent: 25, repair_percent: 30}
  excavation:
    by_hardness:
      - {gold: 20, materials: 1, minutes: 30}
      - {gold: 50, materials: 1, minutes: 60}
      - {gold: 100, materials: 2, minutes: 120}
      - {gold: 200, materials: 4, minutes: 240}
    floors_per_hardness: 1
    hardness_variation_percent: 0
    shoring_hardness: 2
    shoring_span: 4
  walking: {cost_per_minute: 100, corridor_cost: 100, stairs_cost: 150, staff_door_cost: 120, dirt_cost_percent: 50,
    safe_security: 50, crowding_cost: 75, cell_capacity: 3, slowest_percent: 25, back_speed_percent: 200,
    laden_stairs_percent: 50, replan_minutes: 15, stuck_minutes: 10}
  lifts: {door_minutes: 2, boarding_minutes: 1, stuck_minutes: 30, starvation_minutes: 60}
  environment: {base: 50, other_layer_percent: 50, other_floor_percent: 40, noise_radius: 3}
  mana: {tree_output: [28, 28, 28, 28, 28, 28, 28], brownout_percent: 75, brownout_speed_percent: 50,
    min_outage_minutes: 10}
balance.economy: {override: true, starting_gold: 100000, starting_materials: 10000, starting_reputation: 15,
  mana_price_per_thousand: 10}
balance.staff:
  override: true
  operation_speed_percent: 0
  shift_minutes: 720
  health: {accident_per_thousand: 0, stressed_accident_per_thousand: 0}
  fatigue: {working: 0, walking: 0, idle: 0}
role.site.builder: {display_name: Builder, permitted_task_tags: [build, haul], base_wage: 0}
race.site: {display_name: Plain, names: {a: Ada}}
item.site.coal: {display_name: Coal, purchase_price: 1}
incident.site.spill: {display_name: A spill., avoidance_cost: 9000, lasts_minutes: 5}
layout.site:
  rank: 2
  entrance: {x: -10, y: 0}
  boughs: {first: {x: -6, to_x: 6, y: 1}}
  fixtures:
    ground: {fixture: fixture.site.corridor, x: -10, to_x: 10, y: 0}
    bough: {fixture: fixture.site.corridor, x: -6, to_x: 6, y: 1}
    trunk: {fixture: fixture.site.stairs, x: 0, y: 0, to_y: 2}
  rooms: {}
  staff: {ada: {role: role.site.builder, race: race.site}}
"""


@cache
def site_bundle(*without):
    lines = [f"{key}: {{override: true, arrivals_per_day: 0}}" for key in core_bundle().registry.guests]
    cost = "build_gold: 20, build_materials: 4, build_minutes: 5"
    lines += [
        f"fixture.site.{name}: {{display_name: {name}, {cost}, {fields}}}"
        for name, fields in FIXTURES.items()
        if name not in without
    ]
    cost = "footprint: {width: 2}, build_gold: 400, build_materials: 40, build_minutes: 100"
    lines += [
        f"facility.site.{name}: {{display_name: {name}, {cost}, {fields}}}"
        for name, fields in FACILITIES.items()
        if name not in without
    ]
    return bundle_with("\n".join([*lines, BALANCE]))


def front(x, y=0):
    return node_at((x, y))


def back(x, y=0):
    return node_at((x, y), Layer.BACK)


def room(name, x, y=0, **more):
    return BuildFacility(facility=f"facility.site.{name}", x=x, y=y, **more)


def run(name, x, y=0, **more):
    return BuildFixtures(fixture=f"fixture.site.{name}", x=x, y=y, **more)


def removal(name, x, y=0, **more):
    return RemoveFixtures(fixture=f"fixture.site.{name}", x=x, y=y, **more)


class Site:
    def __init__(self):
        self.game = Game.new(site_bundle())

    @property
    def sim(self):
        return self.game.project(lambda sim, _: sim)

    @property
    def jobs(self):
        return list(self.sim.state.construction.jobs.values())

    @property
    def purse(self):
        return ledger.cash(self.sim), self.sim.state.goods.materials

    def spent_since(self, purse):
        return purse[0] - self.purse[0], purse[1] - self.purse[1]

    def order(self, *payloads):
        """Returns the latest job."""
        for payload in payloads:
            receipt = self.game.submit(payload)
            assert receipt.ok, receipt.reason
        return self.jobs[-1] if self.jobs else None

    def finish(self, *payloads):
        self.order(*payloads)
        wait_until(self.game, lambda: not self.jobs, 700)
        assert not (faults := self.game.violations()), faults

    def preview(self, payload):
        return self.game.project(building.preview, payload)

    def problems(self, payload):
        return {problem.name for problem in self.preview(payload).problems}

    def cell(self, x, y=0, layer=Layer.FRONT):
        return self.game.project(building.cell, (x, y), layer)

    def lay(self, name, x, y=0, **more):
        """At once, and for nothing."""
        fixture = self.sim.content.fixtures[f"fixture.site.{name}"]
        for cell in Area(x=x, y=y, **more).cells():
            changes.add_fixture(self.sim, f"fixture.site.{name}", node_at(cell, fixture.layer))

    def take_up(self, name, x, y=0):
        fixture = self.sim.content.fixtures[f"fixture.site.{name}"]
        changes.remove_fixtures(self.sim, fixture.function, [node_at((x, y), fixture.layer)])

    def put_up(self, name, x, y=0):
        facility = changes.new_facility(self.sim, f"facility.site.{name}", x, y, Rotation.NONE)
        changes.add_facility(self.sim, facility)
        return facility

    def walker(self, name, start, goal=None, *, staff=False, **more):
        """A body that is nobody's. Only `walk` moves it."""
        body = Body(name, start, staff, **more)
        movement.spawn(self.sim, body)
        assert goal is None or movement.go(self.sim, body, (goal,))
        return body

    def walk(self, minutes=1):
        for _ in range(minutes):
            self.sim.now += 1
            movement.walk(self.sim)

    def minutes_until(self, condition, within=500):
        for minutes in range(within):
            if condition():
                return minutes
            self.walk()
        raise AssertionError(f"it did not come about within {within} minutes")

    def logged(self, code):
        return [record for record in self.game.history.diagnostics() if record.code == code]
