# Rooms that can stand only in the hard rock, which must be shored, and the hearth that burns what is found there.

# The one source of crystals: no supplier has them.
facility.work.crystal_seam:
  display_name: Crystal seam
  footprint: {width: 4}
  allowed_zones: [underground]
  highest_floor: -7
  build_gold: 1500
  build_materials: 30
  build_minutes: 240
  unlock_rank: 3
  maintenance_gold: 15
  capacity: 0
  produces: {item: item.supply.crystal, count: 4, every_minutes: 120, holds: 40, wear: 2}
  environment_sources: [{aspect: beauty, strength: 25, radius: 3}]
  sprite: sprite.room.crystal_seam

# Three furnaces' Mana, with no charcoal to buy and no din.
facility.work.crystal_hearth:
  display_name: Crystal hearth
  footprint: {width: 2}
  layer: back
  weight_per_cell: 2
  build_gold: 1600
  build_materials: 40
  build_minutes: 240
  unlock_rank: 3
  maintenance_gold: 20
  capacity: 0
  mana_output: 120
  mana_fuel: {item.supply.crystal: 1}
  mana_storage: 240
  sprite: sprite.room.crystal_hearth

# There is no night down here, so its bunks are let at any hour. Delvers come only to an inn that has one.
facility.lodging.delvers_hall:
  display_name: Delvers' hall
  tags: [lodging, deep]
  footprint: {width: 6}
  allowed_zones: [underground]
  highest_floor: -7
  build_gold: 2800
  build_materials: 60
  build_minutes: 300
  unlock_rank: 4
  maintenance_gold: 35
  capacity: 10
  queue_capacity: 0
  lodging: true
  base_quality: 66
  base_price: 60
  need_effects: {sleep: -100}
  dirt_per_service: 20
  wear_per_service: 2
  sprite: sprite.room.delvers_hall

# A bath for ten that also eases cravings, with no soap, staff or Mana.
facility.hygiene.glow_grotto:
  display_name: Glow grotto
  tags: [bath, deep, luxury]
  footprint: {width: 5}
  allowed_zones: [underground]
  highest_floor: -7
  build_gold: 3400
  build_materials: 50
  build_minutes: 360
  unlock_rank: 4
  maintenance_gold: 45
  capacity: 10
  queue_capacity: 8
  base_service_minutes: 60
  base_quality: 76
  base_price: 34
  need_effects: {hygiene: -90, medical: -25, leisure: -25}
  addiction: {games: -20, drink: -20}
  dirt_per_service: 4
  wear_per_service: 1
  environment_sources: [{aspect: beauty, strength: 20, radius: 2}]
  sprite: sprite.room.glow_grotto

# Next to no gold, and ten shrines' Faith. The sap that wells up in it is the wine of the crown pavilion.
facility.faith.root_well:
  display_name: Well of the roots
  tags: [faith, oracle, deep, quiet]
  footprint: {width: 4}
  allowed_zones: [underground]
  highest_floor: -10
  build_gold: 14000
  build_materials: 80
  build_minutes: 480
  unlock_rank: 6
  maintenance_gold: 40
  produces: {item: item.drink.sap_wine, count: 3, every_minutes: 180, holds: 24}
  capacity: 8
  queue_capacity: 8
  base_service_minutes: 60
  base_quality: 82
  base_price: 12
  payment_mode: postpaid
  need_effects: {leisure: -55, medical: -20}
  faith_per_service: 20
  dirt_per_service: 3
  wear_per_service: 1
  environment_sources: [{aspect: beauty, strength: 30, radius: 3}]
  sprite: sprite.room.root_well
