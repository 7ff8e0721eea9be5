fixture.way.swept:
  abstract: true
  environment_sources: [{aspect: cleanliness, strength: 50}]

fixture.way.corridor:
  extends: fixture.way.swept
  display_name: Corridor
  function: corridor
  build_gold: 10
  build_materials: 1
  build_minutes: 8

fixture.way.back_corridor:
  extends: fixture.way.corridor
  display_name: Back corridor
  layer: back
  capacity: 6

fixture.way.stairs:
  extends: fixture.way.swept
  display_name: Stairs
  function: stairs
  build_gold: 60
  build_materials: 3
  build_minutes: 30

fixture.way.back_stairs:
  extends: fixture.way.stairs
  display_name: Back stairs
  layer: back

fixture.way.lift:
  extends: fixture.way.swept
  display_name: Basket lift
  function: lift
  build_gold: 200
  build_materials: 6
  build_minutes: 45
  unlock_rank: 2
  capacity: 6
  cabin: {capacity: 8, floors_at_once: 3, mana_draw: 8}
  sprite: sprite.room.lift

# A carrier takes twice as long on stairs, and no longer in a lift.
fixture.way.hoist:
  extends: fixture.way.lift
  display_name: Goods hoist
  layer: back
  build_gold: 120
  build_materials: 4
  unlock_rank: 3
  cabin: {capacity: 6, floors_at_once: 4, mana_draw: 4}
  sprite: sprite.room.hoist

fixture.way.sap_lift:
  extends: fixture.way.lift
  display_name: Sap lift
  build_gold: 500
  build_materials: 10
  unlock_rank: 5
  capacity: 16
  cabin: {capacity: 20, floors_at_once: 8, mana_draw: 30}
  sprite: sprite.room.sap_lift

fixture.way.staff_door:
  display_name: Staff door
  function: staff_door
  layer: back
  build_gold: 40
  build_materials: 2
  build_minutes: 20
  damping_percent: 20
  sprite: sprite.room.staff_door

fixture.frame.floor:
  display_name: Floor
  function: floor
  build_gold: 20
  build_materials: 2
  build_minutes: 12
  support: 2

fixture.frame.strong_floor:
  display_name: Reinforced floor
  function: floor
  build_gold: 60
  build_materials: 4
  build_minutes: 20
  unlock_rank: 2
  support: 5
  sprite: sprite.fixture.strong_floor

fixture.frame.pillar:
  display_name: Pillar
  function: pillar
  build_gold: 80
  build_materials: 5
  build_minutes: 30
  support: 10

fixture.frame.shoring:
  display_name: Shoring
  function: shoring
  build_gold: 50
  build_materials: 4
  build_minutes: 30
  unlock_rank: 2

fixture.frame.conduit:
  display_name: Mana conduit
  function: conduit
  build_gold: 8
  build_minutes: 5

fixture.trim.felt_screen:
  display_name: Felt screen
  function: partition
  build_gold: 40
  build_materials: 1
  damping_percent: 70
  environment_sources: [{aspect: concealment, strength: 20, radius: 1}]

fixture.trim.potted_fern:
  display_name: Potted fern
  function: decoration
  build_gold: 30
  build_minutes: 5
  environment_sources: [{aspect: beauty, strength: 15, radius: 2}]
  sprite: sprite.prop.plant

fixture.trim.false_panel:
  display_name: False panel
  function: partition
  build_gold: 120
  build_materials: 3
  build_minutes: 30
  research_requirements: [research.building.false_panels]
  damping_percent: 40
  environment_sources: [{aspect: concealment, strength: 35, radius: 2}, {aspect: beauty, strength: -10, radius: 1}]
