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
  base_quality: 62
  need_effects: {leisure: -10}
  dirt_per_service: 6
  environment_sources: [{aspect: security, strength: 20, radius: 4, falloff_percent: 20}]
  sprite: sprite.room.reception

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
  mana_draw: 4
  staff_min: 1
  staff_max: 2
  capacity: 4
  queue_capacity: 6
  base_service_minutes: 45
  base_quality: 62
  base_price: 25
  max_price: 80
  need_effects: {hunger: -60, leisure: -5}
  inventory_inputs: {item.food.stew: 1}
  dirt_per_service: 15
  noise_per_service: 4
  upgrades:
    - {build_gold: 600, build_materials: 20, build_minutes: 180, quality: 6, capacity: 2, maintenance_gold: 10}
    - {build_gold: 1400, build_materials: 40, build_minutes: 240, quality: 8, price_percent: 120, maintenance_gold: 15}
  policy_schema:
    modes:
      brisk: {display_name: Eat and go, speed_percent: 150, quality: -8}
      leisurely: {display_name: Three courses, speed_percent: 75, quality: 8, price_percent: 125, unlock_level: 2}
    serve_expired: {quality: -25, risk_level: 20, heat_per_service: 5}
    compensation: {gold: 3, patience_minutes: 20}
  sprite: sprite.room.cafeteria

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
  base_quality: 70
  base_price: 60
  need_effects: {sleep: -100}
  dirt_per_service: 80
  wear_per_service: 10
  upgrades:
    - {build_gold: 400, build_materials: 10, quality: 8, price_percent: 120, maintenance_gold: 5}
    - {build_gold: 900, build_materials: 20, quality: 8, price_percent: 120, maintenance_gold: 10}
  sprite: sprite.room.twin_room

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
  mana_draw: 8
  power_priority: luxury
  capacity: 3
  base_service_minutes: 40
  base_quality: 68
  base_price: 15
  need_effects: {hygiene: -70, medical: -10}
  inventory_inputs: {item.supply.soap: 1}
  risk_level: 3
  service_profiles:
    soak: {display_name: A soak}
    private_tub:
      display_name: The tub to yourselves
      quality: 78
      price: 35
      need_effects: {hygiene: -70, medical: -10, leisure: -25}
      per_group: true
      unlock_level: 2
  upgrades:
    - {build_gold: 500, build_materials: 20, quality: 5, capacity: 1, maintenance_gold: 10}
  sprite: sprite.room.bath

facility.faith.shrine:
  display_name: Leaf shrine
  tags: [faith, quiet]
  footprint: {width: 2}
  allowed_zones: [above_ground]
  build_gold: 500
  build_materials: 10
  maintenance_gold: 5
  capacity: 2
  base_service_minutes: 30
  base_quality: 72
  base_price: 5
  payment_mode: postpaid
  need_effects: {leisure: -25, medical: -10}
  addiction: {games: -10, drink: -10}
  faith_per_service: 3
  dirt_per_service: 6
  environment_sources: [{aspect: beauty, strength: 30, radius: 3}]
  sprite: sprite.room.shrine

facility.care.infirmary:
  display_name: Infirmary
  tags: [care]
  footprint: {width: 3}
  build_gold: 900
  build_materials: 25
  build_minutes: 240
  maintenance_gold: 20
  mana_draw: 3
  power_priority: essential
  staff_min: 1
  required_roles: [role.medic]
  primary_skill: medicine
  healing: 50
  capacity: 2
  queue_order: priority
  base_service_minutes: 40
  base_quality: 70
  base_price: 40
  payment_mode: postpaid
  allows_credit: true
  need_effects: {medical: -80}
  inventory_inputs: {item.supply.bandages: 1}
  inventory_outputs: {item.waste.rubbish: 1}
  addiction: {games: -30, drink: -30}
  sprite: sprite.room.infirmary

facility.leisure.taproom:
  display_name: Taproom
  tags: [social]
  footprint: {width: 4}
  weight_per_cell: 2
  staff_door_offsets: [{x: 3}]
  build_gold: 900
  build_materials: 30
  build_minutes: 240
  maintenance_gold: 25
  staff_min: 1
  capacity: 4
  opening_hours: [16:00, 02:00]
  base_service_minutes: 50
  base_quality: 64
  base_price: 20
  payment_mode: postpaid
  allows_credit: true
  need_effects: {leisure: -35, intimacy: -40}
  inventory_inputs: {item.drink.ale: 1}
  noise_per_service: 8
  risk_level: 10
  addiction: {drink: 12}
  adult_content: true
  content_tags: [spirits]
  sprite: sprite.room.taproom

facility.leisure.dice_den:
  display_name: Dice den
  tags: [games, social]
  footprint: {width: 4}
  build_gold: 900
  build_materials: 25
  build_minutes: 200
  maintenance_gold: 30
  mana_draw: 3
  power_priority: luxury
  capacity: 4
  opening_hours: [17:00, 03:00]
  base_service_minutes: 60
  base_quality: 62
  base_price: 35
  allows_credit: true
  need_effects: {leisure: -45, intimacy: -50}
  noise_per_service: 6
  risk_level: 8
  addiction: {games: 18}
  heat_per_service: 5
  illicit: true
  adult_content: true
  content_tags: [gambling]
  policy_schema:
    high_risk: {price_percent: 160, risk_level: 20, heat_per_service: 5, addiction_percent: 150}
    safeguards: {price_percent: 90, risk_level: -8, addiction_percent: 40}
  sprite: sprite.room.dice_den
