# Rooms that welcome, feed and equip guests.

# It earns nothing, but a guest who has been welcomed queues more patiently.
facility.service.reception:
  display_name: Reception
  tags: [welcome]
  footprint: {width: 3}
  allowed_zones: [boundary]
  build_gold: 400
  build_materials: 15
  maintenance_gold: 10
  staff_min: 1
  required_roles: [role.host]
  allow_substitutes: true
  capacity: 2
  guidance: true
  base_service_minutes: 8
  base_quality: 48
  need_effects: {leisure: -10}
  dirt_per_service: 6
  environment_sources: [{aspect: security, strength: 20, radius: 4, falloff_percent: 20}]
  sprite: sprite.room.reception

# The steady earner. It needs a cook behind it, and a slow meal pleases more but seats fewer.
facility.food.cafeteria:
  display_name: Cafeteria
  tags: [food, social]
  footprint: {width: 5}
  weight_per_cell: 2
  staff_door_offsets: [{x: 2}]
  build_gold: 800
  build_materials: 30
  build_minutes: 240
  maintenance_gold: 25
  mana_draw: 6
  staff_min: 1
  staff_max: 2
  capacity: 4
  queue_capacity: 6
  base_service_minutes: 45
  base_quality: 44
  base_price: 25
  max_price: 80
  need_effects: {hunger: -60, leisure: -5}
  inventory_inputs: {item.food.stew: 1}
  dirt_per_service: 15
  noise_per_service: 4
  wear_per_service: 3
  upgrades:
    - {build_gold: 600, build_materials: 20, build_minutes: 180, quality: 9, capacity: 2, maintenance_gold: 10}
    - {build_gold: 1400, build_materials: 40, build_minutes: 240, quality: 8, price_percent: 120, maintenance_gold: 15}
  policy_schema:
    modes:
      brisk: {display_name: Eat and go, speed_percent: 150, quality: -8}
      leisurely: {display_name: Three courses, speed_percent: 75, quality: 8, price_percent: 125, unlock_level: 2}
    serve_expired: {quality: -25, risk_level: 20, heat_per_service: 5}
    compensation: {gold: 3, patience_minutes: 20}
  sprite: sprite.room.cafeteria

# Quicker than a meal and sold by whoever bakes it, but it only takes the edge off hunger.
facility.food.bakery:
  display_name: Pie shop
  tags: [food]
  footprint: {width: 3}
  weight_per_cell: 2
  staff_door_offsets: [{x: 1}]
  build_gold: 550
  build_materials: 20
  build_minutes: 150
  research_requirements: [research.kitchen.pastry]
  maintenance_gold: 12
  mana_draw: 6
  primary_skill: cooking
  capacity: 2
  opening_hours: [06:00, 20:00]
  base_service_minutes: 12
  base_quality: 54
  base_price: 16
  need_effects: {hunger: -35}
  inventory_inputs: {item.food.pie: 1}
  wear_per_service: 4
  upgrades:
    - {build_gold: 400, build_materials: 10, quality: 9, capacity: 1, maintenance_gold: 5}
  policy_schema:
    serve_expired: {quality: -20, risk_level: 15, heat_per_service: 5}
  sprite: sprite.room.bakery

# Little gold for a host's wage, but guests leave it happier than anywhere else that a new inn can build.
facility.food.tea_terrace:
  display_name: Tea terrace
  tags: [tea, quiet, social]
  footprint: {width: 4}
  allowed_zones: [above_ground]
  build_gold: 600
  build_materials: 20
  build_minutes: 180
  maintenance_gold: 12
  staff_min: 1
  capacity: 4
  opening_hours: [07:00, 20:00]
  base_service_minutes: 30
  base_quality: 58
  base_price: 14
  need_effects: {hunger: -10, leisure: -30}
  inventory_inputs: {item.food.herbs: 1}
  dirt_per_service: 8
  environment_sources: [{aspect: beauty, strength: 10, radius: 2}]
  wear_per_service: 5
  upgrades:
    - {build_gold: 450, build_materials: 10, quality: 9, capacity: 2, price_percent: 115, maintenance_gold: 5}
  sprite: sprite.room.tea_terrace

# Good margins, better with a workshop, on ground floor that is scarce. Nobody remembers an inn for its shop.
facility.trade.stall:
  display_name: Keepsake stall
  tags: [trade]
  footprint: {width: 2}
  allowed_zones: [boundary]
  build_gold: 450
  build_materials: 12
  maintenance_gold: 10
  capacity: 2
  opening_hours: [07:00, 21:00]
  base_service_minutes: 10
  base_quality: 54
  base_price: 22
  need_effects: {leisure: -25}
  inventory_inputs: {item.ware.charm: 1}
  dirt_per_service: 4
  wear_per_service: 5
  upgrades:
    - {build_gold: 350, build_materials: 10, quality: 9, capacity: 1, maintenance_gold: 5}
  sprite: sprite.room.stall
