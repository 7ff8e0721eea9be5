# yaml-language-server: $schema=../../schemas/json/content.schema.json
# A new facility, the goods that it uses, and two edits to core.

item.drink.apple_juice:
  display_name: Apple juice
  purchase_price: 2

facility.food.apple_press:
  display_name: Apple press
  tags: [food, festive]
  footprint: {width: 4}
  build_gold: 350
  maintenance_gold: 10
  capacity: 2
  opening_hours: [08:00, 22:00]
  base_service_minutes: 15
  base_quality: 66
  base_price: 9
  need_effects: {hunger: -20, leisure: -20}
  inventory_inputs: {item.drink.apple_juice: 1}
  sprite: sprite.room.apple_press

# An override names only what it changes. Maps merge by key, so core's rooms stay.
layout.first_boughs:
  override: true
  rooms:
    apple_press: {facility: facility.food.apple_press, x: -10, y: 0, stock: {item.drink.apple_juice: 12}}

# A plain list would replace core's tags; `add` keeps them.
facility.food.cafeteria:
  override: true
  tags: {add: [festive]}
