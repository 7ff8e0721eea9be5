facility.work.kitchen:
  display_name: Kitchen
  footprint: {width: 3}
  weight_per_cell: 2
  staff_door_offsets: [{x: 1}]
  build_gold: 600
  build_materials: 25
  build_minutes: 180
  maintenance_gold: 15
  mana_draw: 8
  primary_skill: cooking
  capacity: 0
  dirt_per_service: 40
  wear_per_service: 12
  environment_sources: [{aspect: noise, strength: 15, radius: 2}]
  upgrades:
    - {build_gold: 500, build_materials: 15, quality: 20, maintenance_gold: 5}
  sprite: sprite.room.kitchen

facility.work.storeroom:
  display_name: Storeroom
  footprint: {width: 2}
  layer: back
  weight_per_cell: 2
  build_gold: 200
  build_materials: 15
  build_minutes: 90
  maintenance_gold: 3
  capacity: 0
  storage: {max_weight: 400, storage_tags: [dry, cool]}
  sprite: sprite.room.storeroom

facility.work.staff_quarters:
  display_name: Staff quarters
  footprint: {width: 3}
  layer: back
  build_gold: 400
  build_materials: 20
  build_minutes: 150
  maintenance_gold: 8
  capacity: 0
  staff_beds: 4
  sprite: sprite.room.staff_quarters

facility.work.mana_furnace:
  display_name: Mana furnace
  footprint: {width: 2}
  layer: back
  weight_per_cell: 3
  build_gold: 1000
  build_materials: 40
  build_minutes: 240
  build_difficulty: 25
  unlock_rank: 2
  maintenance_gold: 15
  capacity: 0
  mana_output: 40
  mana_fuel: {item.supply.charcoal: 1}
  mana_storage: 240
  environment_sources: [{aspect: noise, strength: 30, radius: 3}, {aspect: beauty, strength: -20, radius: 2}]
  sprite: sprite.room.mana_furnace

# It earns nothing until the night when the gang comes.
facility.work.guardhouse:
  display_name: Guardhouse
  footprint: {width: 2}
  allowed_zones: [boundary]
  weight_per_cell: 2
  build_gold: 600
  build_materials: 30
  build_minutes: 180
  unlock_rank: 2
  maintenance_gold: 20
  capacity: 0
  defense: 25
  environment_sources: [{aspect: security, strength: 40, radius: 5, falloff_percent: 15}]
  sprite: sprite.room.guardhouse
