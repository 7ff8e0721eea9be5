item.food.monster_meat:
  display_name: Monster meat
  purchase_price: 7
  base_sell_price: 3
  shelf_life_minutes: 4320
  storage_tags: [cool]

item.food.root_vegetables:
  display_name: Root vegetables
  purchase_price: 2
  base_sell_price: 1
  shelf_life_minutes: 10080

item.food.stew:
  display_name: Stew
  base_sell_price: 2
  quality_range: {min: 10, max: 95}
  shelf_life_minutes: 1440

item.drink.ale:
  display_name: Ale
  purchase_price: 5
  base_sell_price: 2
  storage_tags: [cool]
  consumption_tags: [drink]

item.supply.soap:
  display_name: Soap
  purchase_price: 2

item.supply.bandages:
  display_name: Bandages
  purchase_price: 6
  storage_tags: [dry]

item.supply.charcoal:
  display_name: Charcoal
  purchase_price: 3
  unit_weight: 2
  storage_tags: [dry]

item.tool.stewpot:
  display_name: Stewpot
  purchase_price: 40
  max_stack: 1
  unit_weight: 5

item.tool.hammer:
  display_name: Hammer
  purchase_price: 25
  max_stack: 5
  unit_weight: 2

item.waste.rubbish:
  display_name: Rubbish

recipe.food.stew:
  inputs: {item.food.monster_meat: 4, item.food.root_vegetables: 4}
  outputs: {item.food.stew: 8}
  station: facility.work.kitchen
  tool: item.tool.stewpot
  minutes: 50

supplier.road.carrier:
  display_name: The north road carrier
  sells_all_legal_items: true
  delivery_times: [08:00, 16:00]

supplier.road.hunters:
  display_name: The hunters' lodge
  items: [item.food.monster_meat]
  price_percent: 140
  quality: 85
  delivery_times: [08:00]
  unlock_rank: 2
