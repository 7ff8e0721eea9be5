# Nightlife and the roots, which earn gold and Influence, and mostly draw Heat.

# Lawful nightlife. Its noise spoils the rooms beside it, and drinkers run up tabs.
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
  base_quality: 54
  base_price: 24
  payment_mode: postpaid
  allows_credit: true
  need_effects: {leisure: -35, intimacy: -40}
  inventory_inputs: {item.drink.ale: 1}
  noise_per_service: 8
  risk_level: 10
  addiction: {drink: 12}
  adult_content: true
  content_tags: [spirits]
  wear_per_service: 6
  upgrades:
    - {build_gold: 600, build_materials: 15, quality: 8, capacity: 3, maintenance_gold: 10}
  sprite: sprite.room.taproom

# Crime that pays from the first night, with no staff and no stock. Every throw is Heat.
facility.leisure.dice_den:
  display_name: Dice den
  tags: [games, social]
  footprint: {width: 4}
  build_gold: 900
  build_materials: 25
  build_minutes: 200
  maintenance_gold: 30
  mana_draw: 6
  power_priority: luxury
  capacity: 4
  opening_hours: [14:00, 03:00]
  base_service_minutes: 50
  base_quality: 56
  base_price: 70
  allows_credit: true
  need_effects: {leisure: -45, intimacy: -50}
  noise_per_service: 6
  risk_level: 8
  addiction: {games: 18}
  heat_per_service: 4
  illicit: true
  adult_content: true
  content_tags: [gambling]
  wear_per_service: 6
  upgrades:
    - {build_gold: 700, build_materials: 15, quality: 8, capacity: 2, maintenance_gold: 15}
  policy_schema:
    high_risk: {price_percent: 160, risk_level: 20, heat_per_service: 5, addiction_percent: 150}
    safeguards: {price_percent: 90, risk_level: -8, addiction_percent: 40}
  sprite: sprite.room.dice_den

# The one lawful reason to dig. It needs no soap or Mana, but it is slow to build and the floor is slippery.
facility.hygiene.hot_spring:
  display_name: Hot spring
  tags: [bath, luxury]
  footprint: {width: 4}
  allowed_zones: [underground]
  build_gold: 1300
  build_materials: 35
  build_minutes: 300
  build_difficulty: 30
  unlock_rank: 2
  maintenance_gold: 25
  capacity: 4
  base_service_minutes: 50
  base_quality: 68
  base_price: 24
  need_effects: {hygiene: -80, medical: -25, leisure: -15}
  risk_level: 8
  wear_per_service: 4
  sprite: sprite.room.hot_spring

# Beds for those who sign no register. Little Heat for the gold, and easy for an inspector to prove.
facility.lodging.bolthole:
  display_name: Bolthole
  tags: [lodging, shady]
  footprint: {width: 3}
  allowed_zones: [underground]
  build_gold: 600
  build_materials: 15
  unlock_rank: 2
  maintenance_gold: 10
  capacity: 2
  queue_capacity: 0
  opening_hours: [17:00, 04:00]
  lodging: true
  base_quality: 54
  base_price: 160
  need_effects: {sleep: -90}
  dirt_per_service: 60
  wear_per_service: 40
  heat_per_service: 8
  illicit: true
  environment_sources: [{aspect: concealment, strength: 20}]
  sprite: sprite.room.bolthole

# Three times the taproom's price, for a drink that is evidence in itself.
facility.leisure.moonshine_cellar:
  display_name: Moonshine cellar
  tags: [social, shady]
  footprint: {width: 4}
  allowed_zones: [underground]
  build_gold: 900
  build_materials: 25
  build_minutes: 200
  unlock_rank: 2
  maintenance_gold: 25
  staff_min: 1
  capacity: 4
  opening_hours: [16:00, 04:00]
  base_service_minutes: 45
  base_quality: 56
  base_price: 78
  need_effects: {leisure: -40, intimacy: -50}
  inventory_inputs: {item.drink.moonshine: 1}
  noise_per_service: 6
  risk_level: 12
  addiction: {drink: 20}
  heat_per_service: 3
  illicit: true
  adult_content: true
  content_tags: [spirits]
  wear_per_service: 5
  policy_schema:
    high_risk: {price_percent: 140, risk_level: 20, heat_per_service: 3, addiction_percent: 150}
    safeguards: {price_percent: 90, risk_level: -10, addiction_percent: 40}
  sprite: sprite.room.moonshine_cellar

# The biggest single sale in the inn, at any hour. Its stock must be bought from smugglers, and can be seized.
facility.trade.black_market:
  display_name: Night market
  tags: [trade, shady]
  footprint: {width: 3}
  allowed_zones: [underground]
  build_gold: 900
  build_materials: 20
  build_minutes: 180
  unlock_rank: 2
  maintenance_gold: 25
  capacity: 2
  base_service_minutes: 20
  base_quality: 56
  base_price: 115
  need_effects: {leisure: -45, intimacy: -15}
  inventory_inputs: {item.ware.contraband: 1}
  dirt_per_service: 8
  heat_per_service: 5
  illicit: true
  environment_sources: [{aspect: security, strength: -15, radius: 2}]
  wear_per_service: 5
  sprite: sprite.room.black_market

# A full house pays for it in days. It is loud, it wears out fast, and the front row gets hurt.
facility.leisure.fighting_pit:
  display_name: Fighting pit
  tags: [games, fights, shady]
  footprint: {width: 5}
  allowed_zones: [underground]
  build_gold: 1400
  build_materials: 40
  build_minutes: 300
  unlock_rank: 2
  research_requirements: [research.roots.prize_rules]
  maintenance_gold: 40
  capacity: 6
  opening_hours: [18:00, 03:00]
  base_service_minutes: 50
  base_quality: 58
  base_price: 105
  need_effects: {leisure: -55, intimacy: -45}
  noise_per_service: 10
  dirt_per_service: 30
  wear_per_service: 8
  risk_level: 30
  addiction: {games: 12}
  defense: 10
  heat_per_service: 8
  illicit: true
  adult_content: true
  content_tags: [violence, gambling]
  policy_schema:
    high_risk: {price_percent: 150, risk_level: 30, heat_per_service: 5}
    safeguards: {price_percent: 85, risk_level: -20}
  sprite: sprite.room.fighting_pit
