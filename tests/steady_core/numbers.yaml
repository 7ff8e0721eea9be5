# The tests of rules work their sums out from these numbers. When core is retuned and such a test fails, keep the old value here.

balance.authority:
  override: true
  defense: {hit_percent: 40, harm_percent: 25}

balance.construction:
  override: true
  excavation: {floors_per_hardness: 6}
  walking: {stairs_cost: 150, back_speed_percent: 150}
  lifts: {door_minutes: 2, boarding_minutes: 1}
  remove: [walking.no_back_way_quality]

balance.economy:
  override: true
  balance_version: 1
  neutral_satisfaction: 50
  faith_satisfaction: 70
  rank_requirements:
  - - reputation: {gte: 25}
    - assets: {gte: 10000}
  - - faith_lifetime: {gte: 100}
    - guests_lifetime: {gte: 300}
  - - reputation: {gte: 45}
    - assets: {gte: 50000}
    - facilities: {zone: above_ground, working: true, gte: 1}
    - facilities: {zone: underground, working: true, gte: 1}
  - - faith_lifetime: {gte: 500}
    - {quest_done: quest.main.the_wardens_charter}
    - facilities: {zone: above_ground, working: true, gte: 1}
    - facilities: {zone: underground, working: true, gte: 1}
  - - any:
      - reputation: {gte: 65}
      - influence: {gte: 65}
    - facilities: {zone: above_ground, working: true, gte: 1}
    - facilities: {zone: underground, working: true, gte: 1}
  - - faith_lifetime: {gte: 1500}
    - reputation: {gte: 60}
    - influence: {gte: 40}
    - {quest_done: quest.main.the_crown_of_the_tree}
    - facilities: {zone: above_ground, working: true, gte: 1}
    - facilities: {zone: underground, working: true, gte: 1}
  goods: {new_order_percent: 200}
  remove: [rises, goods.homemade_first]

balance.guest:
  override: true
  balance_version: 1
  remove: [utility.wish, satisfaction.expectation_percent, satisfaction.wear_percent]

balance.staff:
  override: true
  balance_version: 1
  fatigue: {working: 9, walking: 7, off_duty: 11}
  morale: {low: 20}
  remove: [morale.overworked, morale.overwork_strike_percent]

facility.care.infirmary: {override: true, build_gold: 900, mana_draw: 3, base_price: 55}

facility.faith.bell_loft:
  override: true
  base_quality: 61
  base_price: 6
  faith_per_service: 3
  remove: [wear_per_service, upgrades]

facility.faith.observatory:
  override: true
  mana_draw: 4
  capacity: 2
  base_quality: 68
  base_price: 16
  faith_per_service: 2
  remove: [wear_per_service]

facility.faith.shrine:
  override: true
  capacity: 2
  faith_per_service: 2
  remove: [wear_per_service, upgrades]

facility.food.bakery:
  override: true
  mana_draw: 4
  base_quality: 50
  upgrades:
  - {build_gold: 400, build_materials: 10, quality: 6, capacity: 1, maintenance_gold: 5}
  remove: [wear_per_service]

facility.food.cafeteria:
  override: true
  mana_draw: 4
  upgrades:
  - {build_gold: 600, build_materials: 20, build_minutes: 180, quality: 6, capacity: 2, maintenance_gold: 10}
  - {build_gold: 1400, build_materials: 40, build_minutes: 240, quality: 8, price_percent: 120, maintenance_gold: 15}
  remove: [wear_per_service]

facility.food.tea_terrace:
  override: true
  base_price: 10
  upgrades:
  - {build_gold: 450, build_materials: 10, quality: 6, price_percent: 115, maintenance_gold: 5}
  remove: [wear_per_service]

facility.hygiene.bath:
  override: true
  mana_draw: 8
  capacity: 3
  base_price: 12
  upgrades:
  - {build_gold: 500, build_materials: 20, quality: 5, capacity: 1, maintenance_gold: 10}
  remove: [wear_per_service]

facility.hygiene.hot_spring:
  override: true
  base_quality: 58
  base_price: 20
  remove: [wear_per_service]

facility.leisure.dice_den:
  override: true
  mana_draw: 3
  base_price: 50
  heat_per_service: 5
  remove: [wear_per_service, upgrades]

facility.leisure.fighting_pit: {override: true, base_quality: 52, base_price: 75}

facility.leisure.library:
  override: true
  base_price: 7
  remove: [wear_per_service]

facility.leisure.moonshine_cellar:
  override: true
  base_quality: 50
  base_price: 55
  heat_per_service: 5
  remove: [wear_per_service]

facility.leisure.music_gallery:
  override: true
  base_quality: 62
  base_price: 12
  remove: [wear_per_service]

facility.leisure.taproom:
  override: true
  base_price: 15
  remove: [wear_per_service, upgrades]

facility.lodging.bolthole: {override: true, base_quality: 48, base_price: 130, wear_per_service: 10}

facility.lodging.canopy_suite: {override: true, wear_per_service: 10}

facility.lodging.hammock_loft:
  override: true
  base_quality: 36
  base_price: 18
  wear_per_service: 12
  remove: [upgrades]

facility.lodging.twin_room: {override: true, base_price: 45, wear_per_service: 10}

facility.trade.black_market:
  override: true
  base_quality: 50
  base_price: 80
  remove: [wear_per_service]

facility.trade.stall:
  override: true
  capacity: 1
  base_quality: 46
  base_price: 18
  remove: [wear_per_service, upgrades]

facility.work.brewhouse: {override: true, mana_draw: 4}

facility.work.cistern:
  override: true
  produces: {count: 2}

facility.work.kitchen:
  override: true
  mana_draw: 6
  wear_per_service: 4
  upgrades:
  - {build_gold: 500, build_materials: 15, maintenance_gold: 5}

fixture.way.back_corridor:
  override: true
  remove: [capacity]

fixture.way.lift:
  override: true
  cabin: {capacity: 6, minutes_per_floor: 1}
  remove: [cabin.floors_at_once]

guest.adventurer:
  override: true
  remove: [expected_quality, price_sensitivity, wishes]

guest.merchant:
  override: true
  remove: [expected_quality, price_sensitivity, wishes]

guest.noble:
  override: true
  remove: [expected_quality, price_sensitivity, wishes]

guest.pilgrim:
  override: true
  remove: [stay_minutes, expected_quality, price_sensitivity, wishes]

guest.scholar:
  override: true
  remove: [expected_quality, wishes]

guest.smuggler:
  override: true
  arrivals_per_day: 4
  remove: [expected_quality, price_sensitivity, wishes, conditions]

guest.traveller:
  override: true
  remove: [stay_minutes, expected_quality, wishes]

guest.woodcutter:
  override: true
  stay_minutes: {min: 90, max: 200}
  remove: [expected_quality, price_sensitivity, wishes]

incident.collapse: {override: true, heat: 2}

incident.fire:
  override: true
  heat: 4
  facility_damage: 45
  evacuation_minutes: 90
  remove: [injury, harms_everyone, goods_lost_percent, exposure, protections, spread]

item.drink.ale: {override: true, purchase_price: 5}

item.drink.moonshine: {override: true, purchase_price: 12}

item.food.herbs: {override: true, purchase_price: 3}

item.food.pie:
  override: true
  remove: [purchase_price]

item.food.stew:
  override: true
  remove: [purchase_price]

item.supply.bandages: {override: true, purchase_price: 6}

item.supply.soap: {override: true, purchase_price: 2}

raid.root_gang:
  override: true
  waves:
  - {threat_strength: 45, raiders: 3}
  - threat_strength: 60
    raiders: 4
    entry_points: [entrance, roots]
  loot_percent: 1
  remove: [most_loot_per_strength, levy_per_strength, growth, warning_minutes]

raid.wardens:
  override: true
  waves:
  - {threat_strength: 90, raiders: 4}
  remove: [most_loot_per_strength, levy_per_strength, growth, warning_minutes]

research.building.false_panels: {override: true, faith: 12}

research.care.herb_lore: {override: true, faith: 10}

research.comfort.featherbeds: {override: true, faith: 18}

research.faith.bell_founding: {override: true, faith: 15}

research.faith.star_charts: {override: true, faith: 20}

research.kitchen.brewing: {override: true, faith: 10}

research.kitchen.pastry: {override: true, faith: 8}

research.logistics.auto_order: {override: true, faith: 10}

research.roots.distilling:
  override: true
  faith: 15
  research_requirements: [research.kitchen.brewing]

research.roots.mycology: {override: true, faith: 12}

research.roots.prize_rules: {override: true, faith: 15}

research.trade.fair_measure: {override: true, faith: 30}

response.ask_to_leave: {override: true, influence: 8}

response.bribe:
  override: true
  success_percent: 60
  gold: 400
  remove: [ends_inspection, actions]

response.conceal:
  override: true
  gold: 100
  remove: [failure_evidence]

response.negotiate:
  override: true
  success_percent: 70
  remove: [reputation]

response.pay_off: {override: true, success_percent: 80, gold: 600}

response.remedy:
  override: true
  remove: [gold, closure_minutes]

response.resist:
  override: true
  remove: [gold, action_points, levy_percent]

response.show_papers:
  override: true
  remove: [gold]
