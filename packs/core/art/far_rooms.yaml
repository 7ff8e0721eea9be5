# The rooms of the later ranks.

sprite.room.caravan_yard:
  wall: sprite.wall.stable
  props:
    wagon: {sprite: sprite.prop.wagon, x: 26, y: 4}
    green_wagon: {sprite: sprite.prop.green_wagon, x: 118, y: 4}
    hanging_lantern: {sprite: sprite.prop.hanging_lantern, x: 58, y: 20}
    hay_bale: {sprite: sprite.prop.hay_bale, x: 88, y: 4}
    hay_bale_2: {sprite: sprite.prop.hay_bale, x: 88, y: 11}
    mule: {sprite: sprite.prop.mule, x: 66, y: 7}
    straw: {sprite: sprite.prop.straw, x: 37, y: 3, in_front: true}
    straw_2: {sprite: sprite.prop.straw, x: 107, y: 3, in_front: true}
    wagon_rug: {sprite: sprite.prop.wagon_rug, x: 26, y: 16, in_front: true}
    wagon_rug_2: {sprite: sprite.prop.wagon_rug, x: 118, y: 16, in_front: true}
  spots:
    - {x: 21, y: 17, pose: sleep}
    - {x: 123, y: 17, pose: sleep, flip: true}
    - {x: 32, y: 17, pose: sleep, flip: true}
    - {x: 112, y: 17, pose: sleep}
    - {x: 52, y: 6, pose: sleep}
    - {x: 92, y: 6, pose: sleep, flip: true}
    - {x: 27, y: 5, pose: sleep}
    - {x: 117, y: 5, pose: sleep, flip: true}
    - {x: 80, y: 6, pose: sleep}
    - {x: 66, y: 5, pose: sleep}
  staff_spots:
    - {x: 52, y: 4}

sprite.room.feast_hall:
  wall: sprite.wall.crimson
  props:
    banner: {sprite: sprite.prop.banner, x: 12, y: 20}
    banner_2: {sprite: sprite.prop.banner, x: 156, y: 20}
    chandelier: {sprite: sprite.prop.chandelier, x: 38, y: 26}
    chandelier_2: {sprite: sprite.prop.chandelier, x: 130, y: 26}
    spit: {sprite: sprite.prop.spit, x: 84, y: 4}
    long_table: {sprite: sprite.prop.long_table, x: 35, y: 4, in_front: true}
    long_table_2: {sprite: sprite.prop.long_table, x: 133, y: 4, in_front: true}
  spots:
    - {x: 12, y: 7, pose: sit}
    - {x: 156, y: 7, pose: sit, flip: true}
    - {x: 58, y: 7, pose: sit, flip: true}
    - {x: 110, y: 7, pose: sit}
    - {x: 30, y: 7, pose: sit}
    - {x: 138, y: 7, pose: sit, flip: true}
    - {x: 42, y: 7, pose: sit, flip: true}
    - {x: 126, y: 7, pose: sit}
    - {x: 21, y: 7, pose: sit}
    - {x: 147, y: 7, pose: sit, flip: true}
    - {x: 50, y: 7, pose: sit, flip: true}
    - {x: 118, y: 7, pose: sit}
  staff_spots:
    - {x: 70, y: 4, flip: true}
    - {x: 98, y: 4}

sprite.room.crystal_seam:
  wall: sprite.wall.cavern
  props:
    great_crystals: {sprite: sprite.prop.great_crystals, x: 32, y: 4}
    crystals: {sprite: sprite.prop.crystals, x: 56, y: 4}
    pit_prop: {sprite: sprite.prop.pit_prop, x: 8, y: 4}
    pit_prop_2: {sprite: sprite.prop.pit_prop, x: 88, y: 4}
    mine_cart: {sprite: sprite.prop.mine_cart, x: 73, y: 4}
  staff_spots:
    - {x: 56, y: 4, flip: true}
    - {x: 14, y: 4}

sprite.room.crystal_hearth:
  wall: sprite.wall.stone
  props:
    crystal_hearth: {sprite: sprite.prop.crystal_hearth, x: 24, y: 4}
  staff_spots:
    - {x: 41, y: 4, flip: true}

sprite.room.griffin_roost:
  wall: sprite.wall.clouds
  props:
    perch: {sprite: sprite.prop.perch, x: 22, y: 20}
    perch_2: {sprite: sprite.prop.perch, x: 98, y: 20}
    griffin: {sprite: sprite.prop.griffin, x: 62, y: 4}
    hanging_lantern: {sprite: sprite.prop.hanging_lantern, x: 46, y: 20}
    nest: {sprite: sprite.prop.nest, x: 22, y: 22, in_front: true}
    nest_2: {sprite: sprite.prop.nest, x: 98, y: 22, in_front: true}
    nest_3: {sprite: sprite.prop.nest, x: 22, y: 4, in_front: true}
    nest_4: {sprite: sprite.prop.nest, x: 98, y: 4, in_front: true}
  spots:
    - {x: 17, y: 10, pose: sleep}
    - {x: 103, y: 10, pose: sleep, flip: true}
    - {x: 17, y: 28, pose: sleep}
    - {x: 103, y: 28, pose: sleep, flip: true}
    - {x: 29, y: 10, pose: sleep, flip: true}
    - {x: 91, y: 10, pose: sleep}
  staff_spots:
    - {x: 82, y: 4, flip: true}

sprite.room.delvers_hall:
  wall: sprite.wall.cavern
  props:
    stone_bunks: {sprite: sprite.prop.stone_bunks, x: 23, y: 4}
    stone_bunks_2: {sprite: sprite.prop.stone_bunks, x: 121, y: 4}
    forge: {sprite: sprite.prop.forge, x: 62, y: 4}
    torch: {sprite: sprite.prop.torch, x: 86, y: 21}
    anvil: {sprite: sprite.prop.anvil, x: 86, y: 4}
    bunk_rug: {sprite: sprite.prop.bunk_rug, x: 23, y: 7, in_front: true}
    bunk_rug_2: {sprite: sprite.prop.bunk_rug, x: 23, y: 22, in_front: true}
    bunk_rug_3: {sprite: sprite.prop.bunk_rug, x: 121, y: 7, in_front: true}
    bunk_rug_4: {sprite: sprite.prop.bunk_rug, x: 121, y: 22, in_front: true}
  spots:
    - {x: 13, y: 8, pose: sleep}
    - {x: 131, y: 8, pose: sleep, flip: true}
    - {x: 13, y: 23, pose: sleep}
    - {x: 131, y: 23, pose: sleep, flip: true}
    - {x: 33, y: 8, pose: sleep, flip: true}
    - {x: 111, y: 8, pose: sleep}
    - {x: 33, y: 23, pose: sleep, flip: true}
    - {x: 111, y: 23, pose: sleep}
    - {x: 50, y: 4, pose: sit}
    - {x: 94, y: 5, pose: sit, flip: true}
  staff_spots:
    - {x: 76, y: 4}

sprite.room.glow_grotto:
  wall: sprite.wall.cavern
  props:
    stalactites: {sprite: sprite.prop.stalactites, x: 26, y: 23}
    stalactites_2: {sprite: sprite.prop.stalactites, x: 92, y: 23, flip: true}
    great_glowcap: {sprite: sprite.prop.great_glowcap, x: 11, y: 8}
    great_glowcap_2: {sprite: sprite.prop.great_glowcap, x: 108, y: 8, flip: true}
    glow_pool: {sprite: sprite.prop.glow_pool, x: 60, y: 7}
    glow_shallows: {sprite: sprite.prop.glow_shallows, x: 60, y: 7, in_front: true}
    grotto_rim: {sprite: sprite.prop.grotto_rim, x: 60, y: 4, in_front: true}
  spots:
    - {x: 30, y: 7, pose: bathe}
    - {x: 90, y: 7, pose: bathe, flip: true}
    - {x: 50, y: 7, pose: bathe}
    - {x: 70, y: 7, pose: bathe, flip: true}
    - {x: 20, y: 7, pose: bathe}
    - {x: 100, y: 7, pose: bathe, flip: true}
    - {x: 40, y: 7, pose: bathe}
    - {x: 80, y: 7, pose: bathe, flip: true}
    - {x: 60, y: 7, pose: bathe}
    - {x: 110, y: 7, pose: bathe, flip: true}
  staff_spots:
    - {x: 10, y: 4}

sprite.room.playhouse:
  wall: sprite.wall.crimson
  props:
    proscenium: {sprite: sprite.prop.proscenium, x: 100, y: 4}
    players: {sprite: sprite.prop.players, x: 100, y: 16}
    chandelier: {sprite: sprite.prop.chandelier, x: 30, y: 66}
    plush_seat: {sprite: sprite.prop.plush_seat, x: 8, y: 4}
    plush_seat_2: {sprite: sprite.prop.plush_seat, x: 22, y: 4}
    plush_seat_3: {sprite: sprite.prop.plush_seat, x: 36, y: 4}
    plush_seat_4: {sprite: sprite.prop.plush_seat, x: 50, y: 4}
    gallery: {sprite: sprite.prop.gallery, x: 30, y: 36, in_front: true}
  spots:
    - {x: 52, y: 5, pose: sit}
    - {x: 38, y: 5, pose: sit}
    - {x: 24, y: 5, pose: sit}
    - {x: 10, y: 5, pose: sit}
    - {x: 50, y: 40, pose: sit}
    - {x: 37, y: 40, pose: sit}
    - {x: 24, y: 40, pose: sit}
    - {x: 11, y: 40, pose: sit}
    - {x: 66, y: 4, pose: sit}
    - {x: 45, y: 4, pose: sit}
    - {x: 31, y: 4, pose: sit}
    - {x: 17, y: 4, pose: sit}
    - {x: 44, y: 39, pose: sit}
    - {x: 31, y: 39, pose: sit}
    - {x: 18, y: 39, pose: sit}
    - {x: 6, y: 39, pose: sit}
    - {x: 80, y: 4, pose: sit}
    - {x: 134, y: 4, pose: sit, flip: true}
    - {x: 120, y: 4, pose: sit, flip: true}
    - {x: 94, y: 4, pose: sit}
  staff_spots:
    - {x: 130, y: 16, flip: true}

sprite.room.sun_ward:
  wall: sprite.wall.glass
  props:
    sun_sign: {sprite: sprite.prop.sun_sign, x: 32, y: 20}
    lemon_tree: {sprite: sprite.prop.lemon_tree, x: 72, y: 4}
    hanging_pot: {sprite: sprite.prop.hanging_pot, x: 112, y: 22}
    hanging_pot_2: {sprite: sprite.prop.hanging_pot, x: 54, y: 22}
    hanging_pot_3: {sprite: sprite.prop.hanging_pot, x: 90, y: 22}
    hanging_pot_4: {sprite: sprite.prop.hanging_pot, x: 132, y: 22}
    daybed: {sprite: sprite.prop.daybed, x: 17, y: 4}
    daybed_2: {sprite: sprite.prop.daybed, x: 47, y: 4}
    daybed_3: {sprite: sprite.prop.daybed, x: 97, y: 4, flip: true}
    daybed_4: {sprite: sprite.prop.daybed, x: 127, y: 4, flip: true}
    sun_rug: {sprite: sprite.prop.sun_rug, x: 23, y: 8, in_front: true}
    sun_rug_2: {sprite: sprite.prop.sun_rug, x: 53, y: 8, in_front: true}
    sun_rug_3: {sprite: sprite.prop.sun_rug, x: 91, y: 8, in_front: true}
    sun_rug_4: {sprite: sprite.prop.sun_rug, x: 121, y: 8, in_front: true}
  spots:
    - {x: 13, y: 11, pose: sleep}
    - {x: 131, y: 11, pose: sleep, flip: true}
    - {x: 43, y: 11, pose: sleep}
    - {x: 101, y: 11, pose: sleep, flip: true}
    - {x: 64, y: 4}
    - {x: 80, y: 4, flip: true}
    - {x: 28, y: 6, pose: sit, flip: true}
    - {x: 116, y: 6, pose: sit}
  staff_spots:
    - {x: 72, y: 4}

sprite.room.sky_dock:
  wall: sprite.wall.clouds
  props:
    airship: {sprite: sprite.prop.airship, x: 104, y: 4, flip: true}
    windsock: {sprite: sprite.prop.windsock, x: 54, y: 4}
    gangplank: {sprite: sprite.prop.gangplank, x: 72, y: 4, flip: true}
    star_stall: {sprite: sprite.prop.star_stall, x: 24, y: 4}
    crate: {sprite: sprite.prop.crate, x: 48, y: 4}
    sack: {sprite: sprite.prop.sack, x: 59, y: 4}
  spots:
    - {x: 46, y: 4, flip: true}
    - {x: 66, y: 4}
    - {x: 58, y: 4, flip: true}
    - {x: 78, y: 6}
    - {x: 8, y: 4}
    - {x: 94, y: 4, flip: true}
    - {x: 112, y: 4}
    - {x: 128, y: 4, flip: true}
  staff_spots:
    - {x: 24, y: 4}

sprite.room.root_well:
  wall: sprite.wall.cavern
  props:
    root_well: {sprite: sprite.prop.root_well, x: 48, y: 4}
    candles: {sprite: sprite.prop.candles, x: 26, y: 4}
    candles_2: {sprite: sprite.prop.candles, x: 70, y: 4}
    glowcaps: {sprite: sprite.prop.glowcaps, x: 14, y: 4}
    glowcaps_2: {sprite: sprite.prop.glowcaps, x: 84, y: 4, flip: true}
  spots:
    - {x: 24, y: 4}
    - {x: 72, y: 4, flip: true}
    - {x: 12, y: 4}
    - {x: 84, y: 4, flip: true}
    - {x: 33, y: 4, pose: sit}
    - {x: 63, y: 4, pose: sit, flip: true}
    - {x: 18, y: 4, pose: sit}
    - {x: 78, y: 4, pose: sit, flip: true}
  staff_spots:
    - {x: 6, y: 4}

sprite.room.crown_pavilion:
  wall: sprite.wall.starry
  props:
    pavilion: {sprite: sprite.prop.pavilion, x: 84, y: 4}
    harp: {sprite: sprite.prop.harp, x: 138, y: 4}
    notes: {sprite: sprite.prop.notes, x: 136, y: 30}
    tea_table: {sprite: sprite.prop.tea_table, x: 32, y: 4}
    candles: {sprite: sprite.prop.candles, x: 32, y: 15}
  spots:
    - {x: 78, y: 4}
    - {x: 90, y: 4, flip: true}
    - {x: 50, y: 4}
    - {x: 62, y: 4, flip: true}
    - {x: 106, y: 4}
    - {x: 118, y: 4, flip: true}
    - {x: 64, y: 4}
    - {x: 76, y: 4, flip: true}
    - {x: 92, y: 4}
    - {x: 104, y: 4, flip: true}
    - {x: 36, y: 4}
    - {x: 48, y: 4, flip: true}
    - {x: 120, y: 4}
    - {x: 132, y: 4, flip: true}
    - {x: 14, y: 4}
    - {x: 26, y: 4, flip: true}
    - {x: 144, y: 4}
    - {x: 156, y: 4, flip: true}
  staff_spots:
    - {x: 150, y: 4, flip: true}
    - {x: 20, y: 4}

sprite.room.moon_bower:
  wall: sprite.wall.starry
  props:
    moonflowers: {sprite: sprite.prop.moonflowers, x: 48, y: 7}
    moon_bed: {sprite: sprite.prop.moon_bed, x: 23, y: 4}
    moon_bed_2: {sprite: sprite.prop.moon_bed, x: 73, y: 4, flip: true}
    star_quilt: {sprite: sprite.prop.star_quilt, x: 30, y: 12, in_front: true}
    star_quilt_2: {sprite: sprite.prop.star_quilt, x: 66, y: 12, flip: true, in_front: true}
  spots:
    - {x: 19, y: 14, pose: sleep}
    - {x: 77, y: 14, pose: sleep, flip: true}
  staff_spots:
    - {x: 48, y: 4}
