# Beds, baths and care.

# The ordinary bed. Every night leaves work for a cleaner.
facility.lodging.twin_room:
  display_name: Twin room
  tags: [lodging, quiet]
  footprint: {width: 3}
  build_gold: 600
  build_materials: 20
  build_minutes: 180
  maintenance_gold: 10
  capacity: 2
  queue_capacity: 0
  opening_hours: [17:00, 04:00]
  lodging: true
  base_quality: 58
  base_price: 52
  need_effects: {sleep: -100}
  dirt_per_service: 80
  wear_per_service: 50
  upgrades:
    - {build_gold: 400, build_materials: 10, quality: 8, price_percent: 120, maintenance_gold: 5}
    - {build_gold: 900, build_materials: 20, quality: 8, price_percent: 120, maintenance_gold: 10}
  sprite: sprite.room.twin_room

# Twice the beds for less gold, and nobody sleeps well enough in them to praise the inn.
facility.lodging.hammock_loft:
  display_name: Hammock loft
  tags: [lodging]
  footprint: {width: 3}
  allowed_zones: [above_ground]
  build_gold: 400
  build_materials: 12
  maintenance_gold: 8
  capacity: 4
  queue_capacity: 0
  opening_hours: [17:00, 04:00]
  lodging: true
  base_quality: 42
  base_price: 22
  need_effects: {sleep: -80}
  dirt_per_service: 60
  wear_per_service: 25
  upgrades:
    - {build_gold: 300, build_materials: 8, quality: 8, capacity: 2, maintenance_gold: 4}
  sprite: sprite.room.hammock_loft

# One bed that only the rich can pay for. It is what brings nobles up the road.
facility.lodging.canopy_suite:
  display_name: Canopy suite
  tags: [lodging, quiet, luxury]
  footprint: {width: 4}
  allowed_zones: [above_ground]
  build_gold: 1300
  build_materials: 30
  build_minutes: 300
  unlock_rank: 2
  research_requirements: [research.comfort.featherbeds]
  maintenance_gold: 30
  capacity: 1
  queue_capacity: 0
  opening_hours: [17:00, 04:00]
  lodging: true
  base_quality: 74
  base_price: 190
  need_effects: {sleep: -100, hygiene: -30}
  inventory_inputs: {item.supply.linen: 1}
  dirt_per_service: 80
  wear_per_service: 50
  environment_sources: [{aspect: beauty, strength: 15, radius: 1}]
  upgrades:
    - {build_gold: 900, build_materials: 15, quality: 6, price_percent: 125, maintenance_gold: 10}
  sprite: sprite.room.canopy_suite

# It needs no staff, but it is heavy and takes a third of a young tree's Mana.
facility.hygiene.bath:
  display_name: Rainwater bath
  tags: [bath, quiet]
  footprint: {width: 4}
  weight_per_cell: 3
  staff_door_offsets: [{x: 2}]
  build_gold: 700
  build_materials: 30
  build_minutes: 240
  build_difficulty: 20
  maintenance_gold: 15
  mana_draw: 10
  power_priority: luxury
  capacity: 4
  base_service_minutes: 40
  base_quality: 57
  base_price: 16
  need_effects: {hygiene: -70, medical: -10}
  inventory_inputs: {item.supply.soap: 1}
  risk_level: 3
  service_profiles:
    soak: {display_name: A soak}
    private_tub:
      display_name: The tub to yourselves
      quality: 64
      price: 35
      need_effects: {hygiene: -70, medical: -10, leisure: -25}
      per_group: true
      unlock_level: 2
  wear_per_service: 5
  upgrades:
    - {build_gold: 500, build_materials: 20, quality: 9, capacity: 2, maintenance_gold: 10}
  sprite: sprite.room.bath

# It keeps the hurt from collapsing, and a medic is dear on the days when nobody is hurt.
facility.care.infirmary:
  display_name: Infirmary
  tags: [care]
  footprint: {width: 3}
  build_gold: 800
  build_materials: 25
  build_minutes: 240
  maintenance_gold: 20
  mana_draw: 6
  power_priority: essential
  staff_min: 1
  required_roles: [role.medic]
  primary_skill: medicine
  healing: 50
  capacity: 2
  queue_order: priority
  base_service_minutes: 40
  base_quality: 62
  base_price: 60
  payment_mode: postpaid
  allows_credit: true
  need_effects: {medical: -45}
  inventory_inputs: {item.supply.bandages: 1}
  inventory_outputs: {item.waste.rubbish: 1}
  addiction: {games: -30, drink: -30}
  sprite: sprite.room.infirmary
