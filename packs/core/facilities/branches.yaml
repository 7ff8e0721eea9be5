# The branches, which earn Reputation and Faith more than gold.

# The first source of Faith, and what pilgrims come for. Upgraded, it sends them away delighted.
facility.faith.shrine:
  display_name: Leaf shrine
  tags: [faith, quiet]
  footprint: {width: 2}
  allowed_zones: [above_ground]
  build_gold: 500
  build_materials: 10
  maintenance_gold: 5
  capacity: 3
  base_service_minutes: 30
  base_quality: 58
  base_price: 5
  payment_mode: postpaid
  need_effects: {leisure: -25, medical: -10}
  addiction: {games: -10, drink: -10}
  faith_per_service: 1
  dirt_per_service: 6
  environment_sources: [{aspect: beauty, strength: 30, radius: 3}]
  wear_per_service: 8
  upgrades:
    - {build_gold: 400, build_materials: 10, quality: 9, capacity: 1, maintenance_gold: 3}
    - {build_gold: 800, build_materials: 15, quality: 9, maintenance_gold: 5}
  sprite: sprite.room.shrine

# More Faith than a shrine, and faster. It burns candles, and nobody wants the room next door.
facility.faith.bell_loft:
  display_name: Bell loft
  tags: [faith]
  footprint: {width: 2}
  allowed_zones: [above_ground]
  weight_per_cell: 3
  build_gold: 900
  build_materials: 25
  build_minutes: 240
  build_difficulty: 20
  unlock_rank: 2
  research_requirements: [research.faith.bell_founding]
  maintenance_gold: 15
  capacity: 3
  opening_hours: [06:00, 20:00]
  base_service_minutes: 20
  base_quality: 66
  base_price: 14
  payment_mode: postpaid
  need_effects: {leisure: -25}
  inventory_inputs: {item.supply.candle: 1}
  faith_per_service: 2
  dirt_per_service: 6
  environment_sources: [{aspect: noise, strength: 30, radius: 3}]
  wear_per_service: 8
  upgrades:
    - {build_gold: 600, build_materials: 15, quality: 8, maintenance_gold: 5}
  sprite: sprite.room.bell_loft

# Nightlife that earns Faith instead of Heat, for two guests at a time and only after dark.
facility.faith.observatory:
  display_name: Star deck
  tags: [learning, quiet, luxury]
  footprint: {width: 3}
  allowed_zones: [above_ground]
  build_gold: 1100
  build_materials: 25
  build_minutes: 240
  unlock_rank: 2
  research_requirements: [research.faith.star_charts]
  maintenance_gold: 20
  mana_draw: 8
  power_priority: luxury
  capacity: 3
  opening_hours: [19:00, 04:00]
  base_service_minutes: 40
  base_quality: 72
  base_price: 24
  need_effects: {leisure: -35, intimacy: -35}
  faith_per_service: 1
  dirt_per_service: 4
  wear_per_service: 6
  sprite: sprite.room.observatory

# No staff, stock or Mana, and no great takings: a reader holds a chair for an hour.
facility.leisure.library:
  display_name: Reading room
  tags: [learning, quiet]
  footprint: {width: 3}
  allowed_zones: [above_ground]
  weight_per_cell: 3
  build_gold: 650
  build_materials: 20
  build_minutes: 180
  maintenance_gold: 10
  capacity: 3
  queue_capacity: 2
  base_service_minutes: 60
  base_quality: 58
  base_price: 9
  need_effects: {leisure: -40}
  dirt_per_service: 5
  wear_per_service: 6
  upgrades:
    - {build_gold: 500, build_materials: 10, quality: 8, maintenance_gold: 5}
  sprite: sprite.room.library

# Seats a crowd and pleases all of it, but only while a minstrel plays, and the whole bough hears.
facility.leisure.music_gallery:
  display_name: Minstrels' gallery
  tags: [music, social]
  footprint: {width: 5}
  allowed_zones: [above_ground]
  build_gold: 1000
  build_materials: 30
  build_minutes: 240
  unlock_rank: 2
  maintenance_gold: 20
  staff_min: 1
  required_roles: [role.minstrel]
  capacity: 6
  opening_hours: [14:00, 00:00]
  base_service_minutes: 45
  base_quality: 68
  base_price: 20
  need_effects: {leisure: -45, intimacy: -30}
  noise_per_service: 5
  dirt_per_service: 8
  wear_per_service: 4
  policy_schema:
    modes:
      hymns: {display_name: Hymns and airs, quality: 5, price_percent: 70}
      reels: {display_name: Reels till the boughs shake, price_percent: 130, risk_level: 8, heat_per_service: 1}
  sprite: sprite.room.music_gallery
