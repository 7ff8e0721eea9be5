# Rooms that can stand only high in the tree. By the stairs, few guests think them worth the climb.

# The riders fly past an inn that has none.
facility.lodging.griffin_roost:
  display_name: Griffin roost
  tags: [lodging, roost, lofty]
  footprint: {width: 5}
  allowed_zones: [above_ground]
  lowest_floor: 7
  weight_per_cell: 2
  build_gold: 4000
  build_materials: 50
  build_minutes: 300
  unlock_rank: 4
  maintenance_gold: 50
  capacity: 6
  queue_capacity: 0
  opening_hours: [15:00, 04:00]
  lodging: true
  base_quality: 72
  base_price: 130
  need_effects: {sleep: -100}
  dirt_per_service: 30
  wear_per_service: 5
  defense: 15
  sprite: sprite.room.griffin_roost

# Beds that heal, taken at any hour and kept for days. The glass is warmed with Mana.
facility.care.sun_ward:
  display_name: Sun ward
  tags: [care, lodging, cure, quiet, lofty]
  footprint: {width: 6}
  allowed_zones: [above_ground]
  lowest_floor: 9
  build_gold: 8000
  build_materials: 70
  build_minutes: 360
  unlock_rank: 5
  maintenance_gold: 70
  mana_draw: 30
  healing: 60
  capacity: 8
  queue_capacity: 0
  lodging: true
  base_quality: 76
  base_price: 95
  need_effects: {sleep: -100, medical: -80}
  addiction: {games: -40, drink: -40}
  dirt_per_service: 20
  wear_per_service: 3
  environment_sources: [{aspect: beauty, strength: 15, radius: 2}]
  sprite: sprite.room.sun_ward

# The top of the inn sells what only the bottom can dig.
facility.trade.sky_dock:
  display_name: Sky dock
  tags: [trade, airship, lofty]
  footprint: {width: 6}
  allowed_zones: [above_ground]
  lowest_floor: 12
  weight_per_cell: 2
  staff_door_offsets: [{x: 1}]
  build_gold: 18000
  build_materials: 120
  build_minutes: 480
  unlock_rank: 6
  research_requirements: [research.craft.lamp_cutting]
  maintenance_gold: 120
  mana_draw: 60
  capacity: 8
  queue_capacity: 8
  base_service_minutes: 40
  base_quality: 74
  base_price: 40
  need_effects: {leisure: -45}
  dirt_per_service: 4
  wear_per_service: 1
  service_profiles:
    flight: {display_name: Once round the Tree}
    lamp:
      display_name: A star lamp
      minutes: 15
      quality: 78
      price: 150
      need_effects: {leisure: -60, intimacy: -20}
      inventory_inputs: {item.ware.star_lamp: 1}
  sprite: sprite.room.sky_dock

# A ball every night, which takes all the Mana of a crystal hearth.
facility.faith.crown_pavilion:
  display_name: Crown pavilion
  tags: [faith, starlit, music, luxury, lofty]
  footprint: {width: 7, height: 2}
  allowed_zones: [above_ground]
  lowest_floor: 15
  staff_door_offsets: [{x: 1}]
  build_gold: 40000
  build_materials: 200
  build_minutes: 600
  unlock_rank: 7
  maintenance_gold: 250
  mana_draw: 120
  power_priority: luxury
  capacity: 24
  queue_capacity: 12
  opening_hours: [18:00, 04:00]
  base_service_minutes: 120
  base_quality: 80
  base_price: 90
  need_effects: {leisure: -80, intimacy: -80}
  faith_per_service: 10
  dirt_per_service: 2
  wear_per_service: 1
  service_profiles:
    dance: {display_name: A dance under the stars}
    toast:
      display_name: A toast in sap wine
      quality: 84
      price: 180
      inventory_inputs: {item.drink.sap_wine: 1}
  environment_sources: [{aspect: beauty, strength: 40, radius: 4, falloff_percent: 20}]
  sprite: sprite.room.crown_pavilion

# The dearest night in the inn, for the only guests who can pay for it.
facility.lodging.moon_bower:
  display_name: Moon bower
  tags: [lodging, starlit, quiet, luxury, lofty]
  footprint: {width: 4}
  allowed_zones: [above_ground]
  lowest_floor: 15
  build_gold: 16000
  build_materials: 80
  build_minutes: 360
  unlock_rank: 7
  maintenance_gold: 120
  mana_draw: 30
  power_priority: luxury
  capacity: 2
  queue_capacity: 0
  opening_hours: [17:00, 04:00]
  lodging: true
  base_quality: 84
  base_price: 420
  need_effects: {sleep: -100, hygiene: -50, medical: -50}
  faith_per_service: 50
  dirt_per_service: 40
  wear_per_service: 10
  environment_sources: [{aspect: beauty, strength: 25, radius: 2}]
  sprite: sprite.room.moon_bower
