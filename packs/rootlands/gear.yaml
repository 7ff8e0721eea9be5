# What is gathered. `at_the_inn` says what it becomes at home; with no `item`, that is Materials.

gear.sand:
  display_name: Sand
  sprite: sprite.item.sand
  places: tile.sand

gear.dirt:
  display_name: Earth
  sprite: sprite.item.dirt
  places: tile.dirt

gear.cobble:
  display_name: Stone
  sprite: sprite.item.cobble
  places: tile.cobble
  at_the_inn: {per: 2}

gear.wood:
  display_name: Timber
  sprite: sprite.item.wood
  places: tile.log
  at_the_inn: {count: 2}

gear.coal:
  display_name: Coal
  sprite: sprite.item.coal
  at_the_inn: {item: item.supply.charcoal, count: 2}

gear.iron_ore:
  display_name: Iron ore
  sprite: sprite.item.iron_ore
  at_the_inn: {item: item.ore.iron}

gear.gold_ore:
  display_name: Gold ore
  sprite: sprite.item.gold_ore
  at_the_inn: {item: item.ore.gold}

gear.wool:
  display_name: Wool
  sprite: sprite.item.wool
  at_the_inn: {item: item.supply.linen, per: 3}

# Food

gear.apple:
  display_name: Apple
  sprite: sprite.item.apple
  stack: 16
  food: 4

gear.raw_meat:
  display_name: Raw meat
  sprite: sprite.item.raw_meat
  stack: 16
  food: 2
  at_the_inn: {item: item.food.monster_meat}

gear.cooked_meat:
  display_name: Roast meat
  sprite: sprite.item.cooked_meat
  stack: 16
  food: 8

# What is made

gear.plank:
  display_name: Plank
  sprite: sprite.item.plank
  places: tile.planks

gear.stick:
  display_name: Stick
  sprite: sprite.item.stick

gear.iron_ingot:
  display_name: Iron ingot
  sprite: sprite.item.iron_ingot
  at_the_inn: {item: item.ore.iron_ingot}

gear.gold_ingot:
  display_name: Gold ingot
  sprite: sprite.item.gold_ingot
  at_the_inn: {item: item.ore.gold_ingot}

gear.torch:
  display_name: Torch
  sprite: sprite.item.torch
  places: tile.torch
  light_radius: 56

gear.door:
  display_name: Door
  sprite: sprite.item.door
  stack: 16
  places: tile.door_shut

gear.bed:
  display_name: Bed
  sprite: sprite.item.bed
  stack: 4
  places: tile.bed

gear.table:
  display_name: Workbench
  sprite: sprite.item.table
  stack: 4
  places: tile.table

gear.campfire:
  display_name: Campfire
  sprite: sprite.item.campfire
  stack: 4
  places: tile.campfire

gear.furnace:
  display_name: Furnace
  sprite: sprite.item.furnace
  stack: 4
  places: tile.furnace

gear.snare:
  display_name: Snare
  sprite: sprite.item.snare
  stack: 4
  places: tile.snare

# Tools and weapons

gear.wood_pick:
  display_name: Wooden pick
  sprite: sprite.item.wood_pick
  stack: 1
  tool: {kind: pick, tier: 1, speed_percent: 150}
  weapon: {damage: 2, cooldown_ms: 650}

gear.stone_pick:
  display_name: Stone pick
  sprite: sprite.item.stone_pick
  stack: 1
  tool: {kind: pick, tier: 2, speed_percent: 300}
  weapon: {damage: 4, cooldown_ms: 650}

gear.iron_pick:
  display_name: Iron pick
  sprite: sprite.item.iron_pick
  stack: 1
  tool: {kind: pick, tier: 3, speed_percent: 500}
  weapon: {damage: 6, cooldown_ms: 650}

gear.wood_axe:
  display_name: Wooden axe
  sprite: sprite.item.wood_axe
  stack: 1
  tool: {kind: axe, tier: 1, speed_percent: 200, only_on: wood}
  weapon: {damage: 2, cooldown_ms: 650}

gear.stone_axe:
  display_name: Stone axe
  sprite: sprite.item.stone_axe
  stack: 1
  tool: {kind: axe, tier: 2, speed_percent: 350, only_on: wood}
  weapon: {damage: 4, cooldown_ms: 650}

gear.iron_axe:
  display_name: Iron axe
  sprite: sprite.item.iron_axe
  stack: 1
  tool: {kind: axe, tier: 3, speed_percent: 600, only_on: wood}
  weapon: {damage: 6, cooldown_ms: 650}

gear.wood_sword:
  display_name: Wooden sword
  sprite: sprite.item.wood_sword
  stack: 1
  weapon: {damage: 5, cooldown_ms: 500, arc: {radius: 46, degrees: 80}}

gear.stone_sword:
  display_name: Stone sword
  sprite: sprite.item.stone_sword
  stack: 1
  weapon: {damage: 9, cooldown_ms: 450, arc: {radius: 46, degrees: 80}}

gear.iron_sword:
  display_name: Iron sword
  sprite: sprite.item.iron_sword
  stack: 1
  weapon: {damage: 15, cooldown_ms: 380, arc: {radius: 46, degrees: 80}}
