scenery.world_tree:
  sky:
    colours:
      small_hours: {at: "04:00", top: "121735", horizon: "33386b", light: "6672b4"}
      dawn: {at: "05:45", top: "7fa3d6", horizon: "ffdcae", light: "fae6d8"}
      morning: {at: "08:00", top: "6db3e0", horizon: "e6f4e4", light: "ffffff"}
      afternoon: {at: "16:30", top: "68a9dc", horizon: "fbf0cd", light: "fffaec"}
      sunset: {at: "18:30", top: "66609f", horizon: "ff9f62", light: "f0b99a"}
      dusk: {at: "19:45", top: "262a5a", horizon: "8a5583", light: "8c84bc"}
      night: {at: "21:00", top: "121735", horizon: "2f3a6e", light: "6672b4"}
    sunrise: "05:15"
    sunset: "19:00"
    lamplight: "fff0cf"
    sun: sprite.sky.sun
    moon: sprite.sky.moon
    stars: sprite.sky.stars
    hills: sprite.sky.hills
    clouds: [sprite.sky.cloud_long, sprite.sky.cloud_small, sprite.sky.cloud_small, sprite.sky.cloud_long]
  tree:
    trunk: sprite.tree.trunk
    foot: sprite.tree.foot
    roots: sprite.tree.roots
    crown: sprite.tree.crown
    foliage: sprite.tree.foliage
    bough: sprite.tree.bough
    bough_tip: sprite.tree.bough_tip
    shower: sprite.ornament.new_leaves
    stages:
      young:
        from_rank: 1
        trunk: sprite.tree.young_trunk
        foot: sprite.tree.young_foot
        roots: sprite.tree.young_roots
        crown: sprite.tree.young_crown
        bough_tip: sprite.tree.young_tip
      spreading: {from_rank: 2}
      budding:
        from_rank: 3
        trunk: sprite.tree.budding_trunk
        foot: sprite.tree.budding_foot
        roots: sprite.tree.budding_roots
        crown: sprite.tree.budding_crown
        bough_tip: sprite.tree.budding_tip
        limb: sprite.tree.budding_limb
      flowering:
        from_rank: 4
        trunk: sprite.tree.flowering_trunk
        foot: sprite.tree.flowering_foot
        roots: sprite.tree.flowering_roots
        crown: sprite.tree.flowering_crown
        bough_tip: sprite.tree.flowering_tip
        limb: sprite.tree.flowering_limb
      hanging:
        from_rank: 5
        trunk: sprite.tree.hanging_trunk
        foot: sprite.tree.hanging_foot
        roots: sprite.tree.hanging_roots
        crown: sprite.tree.hanging_crown
        bough_tip: sprite.tree.hanging_tip
        limb: sprite.tree.hanging_limb
      fruiting:
        from_rank: 6
        trunk: sprite.tree.fruiting_trunk
        foot: sprite.tree.fruiting_foot
        roots: sprite.tree.fruiting_roots
        crown: sprite.tree.fruiting_crown
        bough_tip: sprite.tree.fruiting_tip
        limb: sprite.tree.fruiting_limb
      golden:
        from_rank: 7
        trunk: sprite.tree.golden_trunk
        foot: sprite.tree.golden_foot
        roots: sprite.tree.golden_roots
        crown: sprite.tree.golden_crown
        bough_tip: sprite.tree.golden_tip
        limb: sprite.tree.golden_limb
  ornaments:
    blossom:
      flags: [boughs_in_flower]
      crown: [sprite.ornament.blossom, sprite.ornament.blossom, sprite.ornament.small_blossom]
      spacing: 18
      falling: sprite.ornament.petal
    root_blossom:
      flags: [roots_in_flower]
      roots: [sprite.ornament.root_flowers, sprite.ornament.root_flower]
      spacing: 18
    lanterns:
      flags: [lanterns_lit]
      crown: [sprite.ornament.red_lantern, sprite.ornament.gold_lantern, sprite.ornament.rose_lantern]
      spacing: 36
      garland: sprite.ornament.garland
      rising: sprite.ornament.sky_lantern
    root_lanterns:
      flags: [lanterns_lit, lantern_in_the_roots]
      roots: [sprite.ornament.root_lantern]
      spacing: 26
      cellar_garland: sprite.ornament.garland
    door_lanterns:
      flags: [lanterns_lit, lantern_at_the_door]
      roots: [sprite.ornament.root_lantern]
      spacing: 26
      cellar_garland: sprite.ornament.garland
  ground:
    turf: sprite.ground.turf
    meadow: sprite.ground.meadow
    hollow: sprite.ground.hollow
    rim: sprite.ground.rim
    strata:
      loam: {sprite: sprite.ground.loam, floors: 3}
      clay: {sprite: sprite.ground.clay, floors: 5}
      rock: {sprite: sprite.ground.rock, floors: 10}
      deep: {sprite: sprite.ground.deep, floors: 30}
  building:
    walkway: sprite.building.walkway
    railing: sprite.building.railing
    tunnel: sprite.building.tunnel
    lamp: sprite.building.lamp
    stairs: sprite.building.stairs
    entrance: sprite.building.entrance
    post: sprite.building.post
    beam: sprite.building.beam
    roof: sprite.building.roof
    eave: sprite.building.eave
  fittings:
    floor: sprite.fixture.floor
    pillar: sprite.fixture.pillar
    shoring: sprite.fixture.shoring
    lift: sprite.room.lift
    cabin: sprite.fixture.cabin
    conduit: sprite.fixture.conduit
    riser: sprite.fixture.riser
    staff_door: sprite.room.staff_door
    partition: sprite.fixture.partition
    decoration: sprite.fixture.decoration
  backstage:
    light: "8c94c4"
    veil: "232c58a8"
    passage: sprite.backstage.passage
    lamp: sprite.backstage.lamp
    stairs: sprite.backstage.stairs
    screen: sprite.backstage.screen
    facade: sprite.backstage.facade
    window: sprite.backstage.window
    clutter: [sprite.backstage.pegs, sprite.backstage.rota, sprite.backstage.casks]
  works:
    scaffold: sprite.works.scaffold
    stakes: sprite.works.stakes
    digging: sprite.works.digging
    boundary: sprite.works.boundary
    cart: sprite.works.cart
    cargo: sprite.prop.crate
  troubles:
    worn: {sprite: sprite.trouble.cracks}
    worn_out: {tint: "2b1b2478", sprite: sprite.trouble.wreck}
    unsupported: {tint: "2b1b2478", sprite: sprite.trouble.wreck}
    brownout: {tint: "1a205048"}
    no_power: {tint: "101a58b4"}
    closed_by_order: {sprite: sprite.trouble.seals}
  stand_ins:
    room: sprite.room.plain
    person: sprite.person.stranger
    portrait: sprite.portrait.stranger
  icons:
    thought: sprite.icon.thought
    chat: sprite.icon.chat
    hunger: sprite.icon.hunger
    sleep: sprite.icon.sleep
    hygiene: sprite.icon.hygiene
    medical: sprite.icon.medical
    leisure: sprite.icon.leisure
    intimacy: sprite.icon.intimacy
    placard: sprite.icon.placard
    closed: sprite.icon.closed
    outside_hours: sprite.icon.outside_hours
    out_of_stock: sprite.icon.out_of_stock
    no_access: sprite.icon.no_access
    no_staff: sprite.icon.no_staff
    no_power: sprite.icon.no_power
    brownout: sprite.icon.brownout
    worn: sprite.icon.worn
    worn_out: sprite.icon.worn_out
    unsupported: sprite.icon.unsupported
    under_construction: sprite.icon.under_construction
    demolishing: sprite.icon.demolishing
    evacuated: sprite.icon.evacuated
    closed_by_order: sprite.icon.closed_by_order
    filtered_out: sprite.icon.filtered_out
    beds_unmade: sprite.icon.beds_unmade
    missing_definition: sprite.icon.missing_definition
    level: sprite.icon.level
    chosen: sprite.icon.chosen
    collapsed: sprite.icon.collapsed
    trouble: sprite.icon.trouble
    day: sprite.icon.day
    night: sprite.icon.night
    gold: sprite.icon.gold
    reputation: sprite.icon.reputation
    guests: sprite.icon.guests
    pause: sprite.icon.pause
  theme:
    page: sprite.frame.page
    bar: sprite.frame.bar
    ink: "3d2629"
    faint_ink: "7d6a5c"
    accent: "8e2f35"
    gain: "2c6c40"
    bar_ink: "fff6dc"
    button: "f0dcb0"
    button_lit: "ffd36a"
    button_off: "efe8d8"
    button_edge: "9c6a42"
    shade: "2b1b3040"
