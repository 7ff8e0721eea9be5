"""An inn of the tests' own, so that they need nothing of core but its words and art."""

from tests.support import bundle_with, core_bundle
from thetree.game import Game

CAFE, DEN, NOOK = (f"facility.ui.{name}" for name in ("cafe", "den", "nook"))
HALL = "fixture.ui.hall"
GOLD = 5000

PACK = """
balance.time: {override: true, real_ms_per_minute: 500}
balance.construction:
  override: true
  opening_layout: layout.ui.inn
  rank_bounds: [&map {half_width: 12, top: 6, depth: 2}, *map, *map, *map, *map, *map, *map]
balance.economy:
  override: true
  starting_gold: 5000
  starting_materials: 100
  materials_price: 10
  loan: {gold: 3000}
  remove: [auto_order_research]
  rank_requirements: [[{gold: {gte: 100}}], &far [{gold: {gte: 90000}}], *far, *far, *far, *far]

item.ui.soup: {display_name: Aaa soup, purchase_price: 4, base_sell_price: 3}
supplier.ui.cart: {display_name: Cart, items: [item.ui.soup], delivery_times: [08:00]}
fixture.ui.hall: {display_name: Test hall, function: corridor, build_gold: 10}
role.ui.waiter: {display_name: Waiter, permitted_task_tags: [serve, clean, haul, build], base_wage: 10}
trait.ui.prickly: {display_name: Prickly, clashes_with: [trait.ui.prickly]}
character.ui.reeve: {display_name: The reeve, conditions: []}
owner_action.ui.wave: {display_name: Wave, effects: {affinity: 2}}
research.ui.knots: {display_name: Knots, description: Knots., faith: 0, minutes: 7}
investment.ui.sign: {display_name: A sign, description: A sign., gold: 11, days: 2}
quest.ui.hoard: {display_name: A hoard, description: Save up., goals: [{gold: {gte: 8000}}], deadline_minutes: 600}
response.ui.smile: {display_name: Smile, description: Smile., effect: bribe, success_percent: 0}
race.ui.ann: {display_name: Plain, names: {a: Ann}}
race.ui.bob: {display_name: Plain, names: {a: Bob}}
guest.ui.diner:
  display_name: Diner
  arrivals_per_day: 60
  wealth_min: 100
  wealth_max: 100
  starting_needs: {hunger: 90}

facility.ui.nook: {display_name: Test nook, footprint: {width: 1}, build_gold: 100, base_price: 5}
facility.ui.cafe:
  display_name: Test cafe
  footprint: {width: 3}
  build_gold: 300
  capacity: 4
  staff_max: 2
  base_price: 20
  base_service_minutes: 10
  wear_per_service: 20
  need_effects: {hunger: -50}
  upgrades: [{build_gold: 10}]
facility.ui.den:
  display_name: Test den
  footprint: {width: 1}
  build_gold: 200
  opening_hours: [17:00, 03:00]
  heat_per_service: 5
  illicit: true

layout.ui.inn:
  entrance: {x: -8, y: 0}
  fixtures:
    hall: {fixture: fixture.ui.hall, x: -8, to_x: 4, y: 0}
  rooms:
    cafe: {facility: facility.ui.cafe, x: -6, y: 0, stock: {item.ui.soup: 20}}
    den: {facility: facility.ui.den, x: -2, y: 0}
  staff:
    ann: {role: role.ui.waiter, race: race.ui.ann, works_at: cafe, traits: [trait.ui.prickly]}
    bob: {role: role.ui.waiter, race: race.ui.bob, traits: [trait.ui.prickly]}
"""


def morning(*actions):
    """An event whose one choice, "Go on", does these."""
    choice = f"{{text: Go on, actions: [{', '.join(actions)}]}}"
    return f"event.ui.morning: {{title: Morning, text: Well?, trigger: morning, choices: {{go: {choice}}}}}\n"


def inn_bundle(more=""):
    nobody_else = (f"{key}: {{override: true, arrivals_per_day: 0}}\n" for key in core_bundle().registry.guests)
    return bundle_with("".join(nobody_else) + PACK + more)


def inn(more="", seed=1):
    return Game.new(inn_bundle(more), seed)
