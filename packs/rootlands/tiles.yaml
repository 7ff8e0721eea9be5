# Ground

tile.water:
  display_name: Water
  layer: ground
  colour: "5b94c4"
  sprite: sprite.ground.water
  water: true
  speed_percent: 35

tile.sand:
  display_name: Sand
  layer: ground
  colour: "e3b877"
  sprite: sprite.ground.sand
  edge_sprite: sprite.ground.sand_edge
  height: 20
  mining: {ms: 600, drops: loot.sand, leaves: tile.pit, sound: sound.island.soft}

tile.pit:
  display_name: Dug ground
  layer: ground
  colour: "55372f"
  sprite: sprite.ground.pit
  height: 10

tile.dirt:
  display_name: Earth
  layer: ground
  colour: "9c6a42"
  sprite: sprite.ground.dirt
  edge_sprite: sprite.ground.dirt_edge
  height: 30
  mining: {ms: 900, drops: loot.dirt, leaves: tile.pit, sound: sound.island.soft}

tile.grass:
  display_name: Grass
  layer: ground
  colour: "62a04a"
  sprite: sprite.ground.grass
  edge_sprite: sprite.ground.grass_edge
  height: 40
  mining: {ms: 800, drops: loot.dirt, leaves: tile.dirt, sound: sound.island.soft}

# Rock

tile.stone:
  display_name: Stone
  colour: "a9a6b3"
  sprite: sprite.object.stone
  solid: true
  mining: {ms: 3000, needs: {kind: pick, tier: 1}, drops: loot.cobble, sound: sound.island.rock}

tile.coal:
  extends: tile.stone
  display_name: Coal seam
  colour: "4a4658"
  sprite: sprite.object.coal
  mining: {ms: 4000, drops: loot.coal}

tile.iron:
  extends: tile.stone
  display_name: Iron seam
  colour: "d99a73"
  sprite: sprite.object.iron
  mining: {ms: 5000, needs: {tier: 2}, drops: loot.iron_ore}

tile.gold:
  extends: tile.stone
  display_name: Gold seam
  colour: "f6b94a"
  sprite: sprite.object.gold
  mining: {ms: 7000, needs: {tier: 3}, drops: loot.gold_ore}

# What grows

tile.tree:
  display_name: Tree
  tags: [wood]
  colour: "2c5c40"
  sprite: sprite.object.tree
  solid: true
  mining: {ms: 4000, drops: loot.wood, sound: sound.island.soft}

tile.leaves:
  display_name: Undergrowth
  colour: "3f7d45"
  sprite: sprite.object.leaves
  speed_percent: 72
  mining: {ms: 400, drops: loot.windfall, sound: sound.island.soft}

# What is built

tile.log:
  extends: tile.tree
  display_name: Log
  colour: "7a4e36"
  sprite: sprite.object.log

tile.planks:
  display_name: Plank wall
  colour: "c28f55"
  sprite: sprite.object.planks
  solid: true
  mining: {ms: 2000, drops: loot.plank, sound: sound.island.soft}

tile.cobble:
  display_name: Stone wall
  colour: "77738a"
  sprite: sprite.object.cobble
  solid: true
  mining: {ms: 2500, drops: loot.cobble, sound: sound.island.rock}

tile.table:
  display_name: Workbench
  colour: "e3b877"
  sprite: sprite.object.table
  solid: true
  mining: {ms: 2000, drops: loot.table, sound: sound.island.soft}

tile.torch:
  display_name: Torch
  colour: "ffe58a"
  sprite: sprite.object.torch
  light_radius: 88
  mining: {ms: 50, drops: loot.torch}

tile.door_shut:
  display_name: Door
  colour: "3f9487"
  sprite: sprite.object.door_closed
  solid: true
  owner_passes: true
  turns_into: tile.door_open
  mining: {ms: 1000, drops: loot.door, sound: sound.island.soft}

tile.door_open:
  extends: tile.door_shut
  display_name: Open door
  sprite: sprite.object.door_open
  solid: false
  owner_passes: false
  turns_into: tile.door_shut

tile.bed:
  display_name: Bed
  colour: "c8503f"
  sprite: sprite.object.bed
  use: bed
  mining: {ms: 100, drops: loot.bed}

tile.campfire:
  display_name: Campfire
  colour: "e8843c"
  sprite: sprite.object.campfire
  light_radius: 120
  mining: {ms: 200, drops: loot.campfire}

tile.furnace:
  display_name: Furnace
  colour: "a8694a"
  sprite: sprite.object.furnace
  solid: true
  mining: {ms: 2500, drops: loot.furnace, sound: sound.island.rock}

tile.snare:
  display_name: Snare
  colour: "d9bb8a"
  sprite: sprite.object.snare
  mining: {ms: 300, drops: loot.broken_snare}
  produces:
    gives: loot.snared
    every_minutes: 480
    holds: 2
    lifetime: 8
    on: [tile.grass]
    full_sprite: sprite.object.snare_full

# What is found

tile.chest:
  display_name: Chest
  colour: "f6b94a"
  sprite: sprite.object.chest
  solid: true
  use: chest
  mining: {ms: 800, drops: loot.chest, sound: sound.island.soft}

tile.miners_chest:
  extends: tile.chest
  display_name: Miners' chest
  mining: {drops: loot.miners_chest}

tile.boat:
  display_name: Your boat
  colour: "ffffff"
  sprite: sprite.object.boat
  use: boat
