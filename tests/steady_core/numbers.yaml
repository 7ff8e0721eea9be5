# The tests of rules work their sums out from these numbers. When core is retuned and such a test fails, keep the old value here.

balance.construction:
  override: true
  excavation: {floors_per_hardness: 6}
  walking: {stairs_cost: 150, back_speed_percent: 150}
  lifts: {door_minutes: 2, boarding_minutes: 1}

balance.economy:
  override: true
  balance_version: 1
  faith_satisfaction: 70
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

facility.care.infirmary: {override: true, mana_draw: 3}

facility.faith.bell_loft:
  override: true
  base_quality: 61
  base_price: 6
  faith_per_service: 3
  remove: [wear_per_service]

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
  remove: [wear_per_service]

facility.food.bakery:
  override: true
  mana_draw: 4
  base_quality: 50
  remove: [wear_per_service]

facility.food.cafeteria:
  override: true
  mana_draw: 4
  remove: [wear_per_service]

facility.food.tea_terrace:
  override: true
  base_price: 10
  remove: [wear_per_service]

facility.hygiene.bath:
  override: true
  mana_draw: 8
  capacity: 3
  base_price: 12
  remove: [wear_per_service]

facility.hygiene.hot_spring:
  override: true
  base_quality: 58
  base_price: 20
  remove: [wear_per_service]

facility.leisure.dice_den:
  override: true
  mana_draw: 3
  remove: [wear_per_service]

facility.leisure.library:
  override: true
  base_price: 7
  remove: [wear_per_service]

facility.leisure.music_gallery:
  override: true
  base_quality: 62
  base_price: 12
  remove: [wear_per_service]

facility.leisure.taproom:
  override: true
  base_price: 15
  remove: [wear_per_service]

facility.lodging.bolthole: {override: true, wear_per_service: 10}

facility.lodging.canopy_suite: {override: true, wear_per_service: 10}

facility.lodging.hammock_loft: {override: true, base_quality: 36, base_price: 18, wear_per_service: 12}

facility.lodging.twin_room: {override: true, wear_per_service: 10}

facility.trade.stall:
  override: true
  capacity: 1
  base_quality: 46
  base_price: 18
  remove: [wear_per_service]

facility.work.brewhouse: {override: true, mana_draw: 4}

facility.work.cistern:
  override: true
  produces: {count: 2}

facility.work.kitchen: {override: true, mana_draw: 6, wear_per_service: 4}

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
  remove: [expected_quality, price_sensitivity, wishes]

guest.scholar:
  override: true
  remove: [expected_quality, wishes]

guest.smuggler:
  override: true
  remove: [expected_quality, price_sensitivity, wishes, conditions]

guest.traveller:
  override: true
  remove: [expected_quality, wishes]

guest.woodcutter:
  override: true
  remove: [expected_quality, price_sensitivity, wishes]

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

research.building.false_panels: {override: true, faith: 12}

research.care.herb_lore: {override: true, faith: 10}

research.comfort.featherbeds: {override: true, faith: 18}

research.faith.bell_founding: {override: true, faith: 15}

research.faith.star_charts: {override: true, faith: 20}

research.kitchen.brewing: {override: true, faith: 10}

research.kitchen.pastry: {override: true, faith: 8}

research.logistics.auto_order: {override: true, faith: 10}

research.roots.distilling: {override: true, faith: 15}

research.roots.mycology: {override: true, faith: 12}

research.roots.prize_rules: {override: true, faith: 15}

research.trade.fair_measure: {override: true, faith: 30}
