# Rooms that make what the inn would otherwise buy. Each takes a cook's time, and someone must carry for it.

# Cheap herbs, slowly, and it makes the rooms beside it prettier.
facility.work.herb_garden:
  display_name: Hanging garden
  footprint: {width: 3}
  allowed_zones: [above_ground]
  weight_per_cell: 2
  build_gold: 350
  build_materials: 10
  research_requirements: [research.care.herb_lore]
  maintenance_gold: 5
  capacity: 0
  dirt_per_service: 10
  environment_sources: [{aspect: beauty, strength: 30, radius: 4, falloff_percent: 20}]
  sprite: sprite.room.herb_garden

# Ale at a quarter of the carrier's price, which pays only behind a busy taproom.
facility.work.brewhouse:
  display_name: Brewhouse
  footprint: {width: 3}
  layer: back
  weight_per_cell: 3
  build_gold: 500
  build_materials: 20
  build_minutes: 180
  research_requirements: [research.kitchen.brewing]
  maintenance_gold: 8
  mana_draw: 8
  primary_skill: cooking
  capacity: 0
  environment_sources: [{aspect: cleanliness, strength: -10, radius: 2}]
  sprite: sprite.room.brewhouse

# Four small savings under one roof, and hammering all day.
facility.work.workshop:
  display_name: Workshop
  footprint: {width: 3}
  layer: back
  weight_per_cell: 2
  build_gold: 500
  build_materials: 25
  build_minutes: 180
  maintenance_gold: 8
  primary_skill: operation
  capacity: 0
  environment_sources: [{aspect: noise, strength: 25, radius: 2}]
  sprite: sprite.room.workshop

# Stew with no meat to buy, though it is a poorer stew. The beds double as a cool store.
facility.work.mushroom_cellar:
  display_name: Mushroom cellar
  footprint: {width: 3}
  allowed_zones: [underground]
  build_gold: 350
  build_materials: 10
  unlock_rank: 2
  research_requirements: [research.roots.mycology]
  maintenance_gold: 4
  capacity: 0
  storage: {max_weight: 150, storage_tags: [cool]}
  sprite: sprite.room.mushroom_cellar

# Moonshine without the Heat of buying it, and one more room for an inspector with a warrant to find.
facility.work.still:
  display_name: Still
  footprint: {width: 2}
  layer: back
  allowed_zones: [underground]
  build_gold: 600
  build_materials: 15
  build_minutes: 150
  unlock_rank: 2
  research_requirements: [research.roots.distilling]
  maintenance_gold: 10
  primary_skill: cooking
  capacity: 0
  illicit: true
  sprite: sprite.room.still

# A cold wash for a few coins, from water that nobody sells or carries. What is left over makes a garden thrive.
facility.work.cistern:
  display_name: Rain cistern
  tags: [bath]
  footprint: {width: 2}
  allowed_zones: [above_ground]
  weight_per_cell: 3
  build_gold: 250
  build_materials: 10
  build_minutes: 90
  maintenance_gold: 2
  produces: {item: item.supply.rainwater, count: 3, every_minutes: 180, needs_open_sky: true, holds: 16, wear: 4}
  base_service_minutes: 10
  base_quality: 44
  base_price: 4
  need_effects: {hygiene: -40}
  inventory_inputs: {item.supply.rainwater: 1}
  dirt_per_service: 6
  wear_per_service: 0
  sprite: sprite.room.cistern
