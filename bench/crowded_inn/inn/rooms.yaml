facility.busy.room:
  abstract: true
  footprint: {width: 3}
  build_gold: 600
  build_materials: 20
  build_minutes: 240
  maintenance_gold: 15
  base_quality: 65
  queue_capacity: 6

facility.busy.reception:
  extends: facility.busy.room
  display_name: Reception
  tags: [welcome]
  staff_min: 1
  capacity: 2
  queue_capacity: 20
  guidance: true
  base_service_minutes: 6
  need_effects: {leisure: -10}
  dirt_per_service: 6
  environment_sources: [{aspect: security, strength: 20, radius: 4}]

facility.busy.cafeteria:
  extends: facility.busy.room
  display_name: Cafeteria
  tags: [food, social]
  footprint: {width: 5}
  staff_door_offsets: [{x: 2}]
  mana_draw: 4
  staff_min: 1
  capacity: 2
  queue_capacity: 12
  base_service_minutes: 25
  base_price: 25
  need_effects: {hunger: -60, leisure: -5}
  inventory_inputs: {item.busy.stew: 1, item.busy.bread: 1}
  dirt_per_service: 15
  noise_per_service: 4

facility.busy.bedroom:
  extends: facility.busy.room
  display_name: Twin room
  tags: [lodging, quiet]
  capacity: 2
  queue_capacity: 0
  opening_hours: [19:00, 02:00]
  lodging: true
  base_price: 60
  need_effects: {sleep: -100}
  inventory_inputs: {item.busy.linen: 1}
  dirt_per_service: 80
  wear_per_service: 10

facility.busy.bath:
  extends: facility.busy.room
  display_name: Bath
  tags: [bath, quiet]
  footprint: {width: 4}
  weight_per_cell: 3
  staff_door_offsets: [{x: 2}]
  mana_draw: 8
  power_priority: luxury
  capacity: 2
  queue_capacity: 8
  base_service_minutes: 40
  base_price: 15
  need_effects: {hygiene: -70, medical: -10}
  inventory_inputs: {item.busy.soap: 1, item.busy.towels: 1, item.busy.water: 1}
  risk_level: 3

facility.busy.shrine:
  extends: facility.busy.room
  display_name: Shrine
  tags: [faith, quiet]
  footprint: {width: 2}
  build_minutes: 120
  capacity: 2
  base_service_minutes: 30
  base_price: 5
  payment_mode: postpaid
  need_effects: {leisure: -25, medical: -10}
  inventory_inputs: {item.busy.candles: 1}
  addiction: {games: -10, drink: -10}
  faith_per_service: 3
  dirt_per_service: 6
  environment_sources: [{aspect: beauty, strength: 30, radius: 3}]

facility.busy.lounge:
  extends: facility.busy.room
  display_name: Lounge
  tags: [quiet]
  capacity: 2
  base_service_minutes: 40
  base_price: 5
  need_effects: {leisure: -20, sleep: -15}
  inventory_inputs: {item.busy.tea: 1}
  dirt_per_service: 6

facility.busy.infirmary:
  extends: facility.busy.room
  display_name: Infirmary
  tags: [care]
  mana_draw: 3
  power_priority: essential
  staff_min: 1
  required_roles: [role.busy.medic]
  primary_skill: medicine
  healing: 50
  capacity: 2
  queue_order: priority
  base_service_minutes: 40
  base_price: 40
  payment_mode: postpaid
  allows_credit: true
  need_effects: {medical: -80}
  inventory_inputs: {item.busy.bandages: 1}
  inventory_outputs: {item.busy.rubbish: 1}

facility.busy.taproom:
  extends: facility.busy.room
  display_name: Taproom
  tags: [social]
  footprint: {width: 4}
  staff_door_offsets: [{x: 3}]
  staff_min: 1
  capacity: 4
  queue_capacity: 8
  base_service_minutes: 50
  base_price: 20
  payment_mode: postpaid
  allows_credit: true
  need_effects: {leisure: -35, intimacy: -40}
  inventory_inputs: {item.busy.ale: 1}
  noise_per_service: 8
  risk_level: 10
  addiction: {drink: 12}
  adult_content: true
  content_tags: [spirits]

facility.busy.card_room:
  extends: facility.busy.room
  display_name: Card room
  tags: [games, social]
  footprint: {width: 4}
  mana_draw: 3
  power_priority: luxury
  capacity: 2
  queue_capacity: 8
  base_service_minutes: 45
  base_price: 35
  allows_credit: true
  need_effects: {leisure: -45, intimacy: -50}
  inventory_inputs: {item.busy.candles: 1}
  noise_per_service: 6
  risk_level: 8
  addiction: {games: 18}
  adult_content: true
  content_tags: [gambling]

facility.busy.kitchen:
  extends: facility.busy.room
  display_name: Kitchen
  staff_door_offsets: [{x: 1}]
  mana_draw: 6
  primary_skill: cooking
  capacity: 0
  dirt_per_service: 40
  environment_sources: [{aspect: noise, strength: 15, radius: 2}]

facility.busy.store:
  extends: facility.busy.room
  display_name: Storeroom
  footprint: {width: 2}
  layer: back
  capacity: 0
  storage: {max_weight: 2500, storage_tags: [cool]}

facility.busy.quarters:
  extends: facility.busy.room
  display_name: Staff quarters
  layer: back
  capacity: 0
  staff_beds: 24

facility.busy.furnace:
  extends: facility.busy.room
  display_name: Mana furnace
  footprint: {width: 2}
  layer: back
  capacity: 0
  mana_output: 40
  mana_fuel: {item.busy.charcoal: 1}
  mana_storage: 240
  environment_sources: [{aspect: noise, strength: 30, radius: 3}]

fixture.busy.corridor:
  display_name: Corridor
  function: corridor
  build_gold: 10
  build_minutes: 8
  environment_sources: [{aspect: cleanliness, strength: 50}]

fixture.busy.back_corridor: {extends: fixture.busy.corridor, layer: back}
fixture.busy.stairs: {extends: fixture.busy.corridor, display_name: Stairs, function: stairs}
fixture.busy.back_stairs: {extends: fixture.busy.stairs, layer: back}
fixture.busy.lift:
  extends: fixture.busy.corridor
  display_name: Lift
  function: lift
  capacity: 6
  cabin: {capacity: 6, minutes_per_floor: 1, mana_draw: 8}
fixture.busy.door: {display_name: Staff door, function: staff_door, layer: back, build_gold: 40, build_minutes: 20}
fixture.busy.floor: {display_name: Floor, function: floor, build_gold: 60, support: 5}
fixture.busy.conduit: {display_name: Conduit, function: conduit, build_gold: 8}
