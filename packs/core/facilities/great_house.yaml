# Rooms for crowds, from rank 3.

# Ten beds for one sweep of the broom. It takes ground floor, and nobody sleeps well next door.
facility.lodging.caravan_yard:
  display_name: Caravan yard
  tags: [lodging, caravan]
  footprint: {width: 6}
  allowed_zones: [boundary]
  build_gold: 1800
  build_materials: 40
  build_minutes: 240
  unlock_rank: 3
  maintenance_gold: 30
  capacity: 10
  queue_capacity: 0
  opening_hours: [15:00, 04:00]
  lodging: true
  base_quality: 58
  base_price: 34
  need_effects: {sleep: -90}
  dirt_per_service: 20
  wear_per_service: 3
  environment_sources: [{aspect: noise, strength: 20, radius: 3}]
  sprite: sprite.room.caravan_yard

# It roasts on its own spit, so that it does not hang on the kitchen. A party that orders the whole boar pays as one.
facility.food.feast_hall:
  display_name: Feast hall
  tags: [food, feast, social]
  footprint: {width: 7}
  weight_per_cell: 2
  staff_door_offsets: [{x: 3}]
  build_gold: 2600
  build_materials: 60
  build_minutes: 300
  unlock_rank: 3
  maintenance_gold: 50
  mana_draw: 10
  primary_skill: cooking
  workplaces: 2
  capacity: 12
  queue_capacity: 10
  base_service_minutes: 50
  base_quality: 68
  base_price: 36
  need_effects: {hunger: -75, leisure: -15}
  inventory_inputs: {item.food.roast: 1}
  dirt_per_service: 6
  noise_per_service: 1
  wear_per_service: 1
  service_profiles:
    cut: {display_name: A cut from the spit}
    boar: {display_name: The whole boar, quality: 74, price: 120, per_group: true, unlock_level: 2}
  upgrades:
    - {build_gold: 2000, build_materials: 30, build_minutes: 180, quality: 6, capacity: 4, maintenance_gold: 20}
  sprite: sprite.room.feast_hall

# Twenty seats for one player's wage. What is on the bill is a choice of gold, Reputation or trouble.
facility.leisure.playhouse:
  display_name: Playhouse
  tags: [theatre, music, social]
  footprint: {width: 6, height: 2}
  build_gold: 10000
  build_materials: 120
  build_minutes: 480
  unlock_rank: 5
  research_requirements: [research.arts.stagecraft]
  maintenance_gold: 120
  mana_draw: 40
  power_priority: luxury
  staff_min: 1
  capacity: 20
  queue_capacity: 12
  opening_hours: [13:00, 00:00]
  base_service_minutes: 110
  base_quality: 74
  base_price: 48
  need_effects: {leisure: -70, intimacy: -55}
  dirt_per_service: 3
  noise_per_service: 1
  wear_per_service: 1
  policy_schema:
    modes:
      tragedy: {display_name: A tragedy, quality: 10, price_percent: 80, speed_percent: 80}
      satire: {display_name: A satire on the Wardens, price_percent: 150, heat_per_service: 1}
  sprite: sprite.room.playhouse
