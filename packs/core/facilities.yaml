facility.service.reception:
  display_name: Reception
  tags: [welcome]
  footprint: {width: 3}
  build_gold: 400
  maintenance_gold: 15
  capacity: 2
  base_service_minutes: 8
  base_quality: 62
  need_effects: {leisure: -10}
  sprite: sprite.room.reception

facility.food.cafeteria:
  display_name: Cafeteria
  tags: [food, social]
  footprint: {width: 5}
  build_gold: 800
  maintenance_gold: 40
  capacity: 4
  queue_capacity: 6
  base_service_minutes: 45
  base_quality: 68
  base_price: 25
  need_effects: {hunger: -60, leisure: -5}
  inventory_inputs: {item.food.monster_meat: 1}
  sprite: sprite.room.cafeteria

facility.lodging.twin_room:
  display_name: Twin room
  tags: [lodging, quiet]
  footprint: {width: 3}
  build_gold: 600
  maintenance_gold: 20
  capacity: 2
  queue_capacity: 0
  opening_hours: [20:00, 04:00]
  lodging: true
  base_quality: 74
  base_price: 60
  need_effects: {sleep: -100}
  sprite: sprite.room.twin_room

facility.hygiene.bath:
  display_name: Rainwater bath
  tags: [bath, quiet]
  footprint: {width: 4}
  build_gold: 700
  maintenance_gold: 30
  capacity: 3
  base_service_minutes: 40
  base_quality: 72
  base_price: 15
  need_effects: {hygiene: -70, medical: -10}
  inventory_inputs: {item.supply.soap: 1}
  sprite: sprite.room.bath

facility.faith.shrine:
  display_name: Leaf shrine
  tags: [faith, quiet]
  footprint: {width: 2}
  build_gold: 500
  maintenance_gold: 10
  capacity: 2
  base_service_minutes: 30
  base_quality: 76
  base_price: 5
  payment_mode: postpaid
  need_effects: {leisure: -25, medical: -20}
  sprite: sprite.room.shrine

facility.leisure.dice_den:
  display_name: Dice den
  tags: [games, social]
  footprint: {width: 4}
  build_gold: 900
  maintenance_gold: 45
  capacity: 4
  opening_hours: [17:00, 03:00]
  base_service_minutes: 60
  base_quality: 64
  base_price: 35
  need_effects: {leisure: -45, intimacy: -50}
  heat_per_service: 5
  adult_content: true
  content_tags: [gambling]
  sprite: sprite.room.dice_den
