recipe.food.stew:
  inputs: {item.food.monster_meat: 4, item.food.root_vegetables: 4}
  outputs: {item.food.stew: 8}
  station: facility.work.kitchen
  tool: item.tool.stewpot
  minutes: 50

recipe.food.mushroom_stew:
  inputs: {item.food.mushrooms: 4, item.food.root_vegetables: 4}
  outputs: {item.food.stew: 8}
  station: facility.work.kitchen
  tool: item.tool.stewpot
  minutes: 40
  difficulty: 10
  research_requirements: [research.roots.mycology]

recipe.food.pie:
  inputs: {item.food.flour: 3, item.food.monster_meat: 2}
  outputs: {item.food.pie: 6}
  station: facility.food.bakery
  minutes: 40

recipe.food.herbs:
  inputs: {item.supply.seeds: 1}
  outputs: {item.food.herbs: 10}
  station: facility.work.herb_garden
  minutes: 60
  skill: operation

# Of two recipes for one thing, a station takes the first by ID for which it has the inputs.
recipe.cistern.herbs:
  inputs: {item.supply.seeds: 1, item.supply.rainwater: 2}
  outputs: {item.food.herbs: 10}
  station: facility.work.herb_garden
  minutes: 15
  skill: operation

recipe.food.mushrooms:
  inputs: {item.supply.spores: 1}
  outputs: {item.food.mushrooms: 10}
  station: facility.work.mushroom_cellar
  minutes: 45
  skill: operation

recipe.drink.ale:
  inputs: {item.food.barley: 8}
  outputs: {item.drink.ale: 10}
  station: facility.work.brewhouse
  minutes: 70

recipe.drink.moonshine:
  inputs: {item.food.root_vegetables: 6, item.supply.charcoal: 2}
  outputs: {item.drink.moonshine: 8}
  station: facility.work.still
  tool: item.tool.copper_coil
  minutes: 80
  difficulty: 10

recipe.supply.soap:
  inputs: {item.supply.tallow: 3}
  outputs: {item.supply.soap: 10}
  station: facility.work.workshop
  minutes: 30
  skill: operation
  stock_batches: 1

recipe.supply.candle:
  inputs: {item.supply.tallow: 4}
  outputs: {item.supply.candle: 6}
  station: facility.work.workshop
  minutes: 30
  skill: operation
  stock_batches: 1

recipe.supply.bandages:
  inputs: {item.supply.linen: 1, item.food.herbs: 2}
  outputs: {item.supply.bandages: 8}
  station: facility.work.workshop
  minutes: 30
  skill: medicine
  research_requirements: [research.care.herb_lore]
  stock_batches: 1

recipe.ware.charm:
  inputs: {item.supply.heartwood: 1}
  outputs: {item.ware.charm: 3}
  station: facility.work.workshop
  tool: item.tool.whittling_knife
  minutes: 60
  skill: operation
  stock_batches: 1
