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
  purchase_price: 13
  base_sell_price: 2
  quality_range: {min: 10, max: 95}
  shelf_life_minutes: 1440

item.food.flour:
  display_name: Acorn flour
  purchase_price: 2
  base_sell_price: 1
  storage_tags: [dry]

item.food.pie:
  display_name: Meat pie
  purchase_price: 10
  base_sell_price: 3
  shelf_life_minutes: 1440

item.food.herbs:
  display_name: Herbs
  purchase_price: 4
  base_sell_price: 1
  shelf_life_minutes: 7200

item.food.mushrooms:
  display_name: Mushrooms
  base_sell_price: 1
  shelf_life_minutes: 2880
  storage_tags: [cool]

item.food.barley:
  display_name: Barley
  purchase_price: 2
  base_sell_price: 1
  storage_tags: [dry]

item.drink.ale:
  display_name: Ale
  purchase_price: 7
  base_sell_price: 2
  storage_tags: [cool]
  consumption_tags: [drink]

item.drink.moonshine:
  display_name: Moonshine
  purchase_price: 16
  base_sell_price: 5
  legal_status: illegal
  consumption_tags: [drink]

item.ware.charm:
  display_name: Leaf charm
  purchase_price: 10
  base_sell_price: 3

item.ware.contraband:
  display_name: Contraband
  purchase_price: 24
  base_sell_price: 10
  legal_status: illegal

item.supply.soap:
  display_name: Soap
  purchase_price: 4

item.supply.rainwater:
  display_name: Rainwater

item.supply.bandages:
  display_name: Bandages
  purchase_price: 9
  storage_tags: [dry]

item.supply.charcoal:
  display_name: Charcoal
  purchase_price: 3
  unit_weight: 2
  storage_tags: [dry]

item.supply.seeds:
  display_name: Seeds
  purchase_price: 4
  storage_tags: [dry]

item.supply.spores:
  display_name: Spores
  purchase_price: 5

item.supply.tallow:
  display_name: Tallow
  purchase_price: 2
  storage_tags: [cool]

item.supply.candle:
  display_name: Candle
  purchase_price: 4
  base_sell_price: 1

item.supply.linen:
  display_name: Linen
  purchase_price: 10
  base_sell_price: 4
  storage_tags: [dry]

item.supply.heartwood:
  display_name: Fallen heartwood
  purchase_price: 12
  base_sell_price: 6
  unit_weight: 3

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

item.tool.whittling_knife:
  display_name: Whittling knife
  purchase_price: 30
  max_stack: 1

item.tool.copper_coil:
  display_name: Copper coil
  purchase_price: 90
  max_stack: 1
  unit_weight: 4

item.waste.rubbish:
  display_name: Rubbish
