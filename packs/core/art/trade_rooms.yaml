# The rooms that an inn builds as it grows.

sprite.room.bakery:
  wall: sprite.wall.brick
  props:
    oven: {sprite: sprite.prop.oven, x: 56, y: 4}
    pie_rack: {sprite: sprite.prop.pie_rack, x: 14, y: 10}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 34, y: 27}
    sack: {sprite: sprite.prop.sack, x: 8, y: 4}
    sack_2: {sprite: sprite.prop.sack, x: 36, y: 4}
  spots:
    - {x: 22, y: 4, pose: idle, flip: true}
    - {x: 32, y: 4, pose: idle, flip: true}
    - {x: 12, y: 4, pose: idle}
  staff_spots:
    - {x: 40, y: 4}

sprite.room.tea_terrace:
  wall: sprite.wall.veranda
  props:
    parasol: {sprite: sprite.prop.parasol, x: 26, y: 6}
    parasol_2: {sprite: sprite.prop.parasol, x: 70, y: 6}
    chair: {sprite: sprite.prop.chair, x: 10, y: 4}
    chair_2: {sprite: sprite.prop.chair, x: 42, y: 4, flip: true}
    chair_3: {sprite: sprite.prop.chair, x: 55, y: 4}
    chair_4: {sprite: sprite.prop.chair, x: 87, y: 4, flip: true}
    tea_table: {sprite: sprite.prop.tea_table, x: 26, y: 4, in_front: true}
    tea_table_2: {sprite: sprite.prop.tea_table, x: 71, y: 4, in_front: true}
  spots:
    - {x: 12, y: 5, pose: sit}
    - {x: 85, y: 5, pose: sit, flip: true}
    - {x: 39, y: 5, pose: sit, flip: true}
    - {x: 57, y: 5, pose: sit}
  staff_spots:
    - {x: 48, y: 6}

sprite.room.stall:
  wall: sprite.wall.plaster
  props:
    stall: {sprite: sprite.prop.stall, x: 30, y: 4}
  spots:
    - {x: 9, y: 4, pose: idle}
  staff_spots:
    - {x: 30, y: 6, flip: true}

sprite.room.hammock_loft:
  wall: sprite.wall.boards
  props:
    hanging_lantern: {sprite: sprite.prop.hanging_lantern, x: 36, y: 15}
    hammock: {sprite: sprite.prop.hammock, x: 19, y: 4, in_front: true}
    hammock_2: {sprite: sprite.prop.hammock, x: 53, y: 4, in_front: true}
    hammock_3: {sprite: sprite.prop.hammock, x: 19, y: 20, in_front: true}
    hammock_4: {sprite: sprite.prop.hammock, x: 53, y: 20, in_front: true}
  spots:
    - {x: 14, y: 11, pose: sleep}
    - {x: 58, y: 11, pose: sleep, flip: true}
    - {x: 14, y: 27, pose: sleep}
    - {x: 58, y: 27, pose: sleep, flip: true}
  staff_spots:
    - {x: 36, y: 4}

sprite.room.canopy_suite:
  wall: sprite.wall.silk
  props:
    four_poster: {sprite: sprite.prop.four_poster, x: 26, y: 4}
    window: {sprite: sprite.prop.window, x: 62, y: 17}
    candles: {sprite: sprite.prop.candles, x: 53, y: 4}
    mirror: {sprite: sprite.prop.mirror, x: 86, y: 4}
    plant: {sprite: sprite.prop.plant, x: 73, y: 4}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 77, y: 27}
    quilt_plum: {sprite: sprite.prop.quilt_plum, x: 32, y: 7, in_front: true}
  spots:
    - {x: 17, y: 11, pose: sleep}
  staff_spots:
    - {x: 62, y: 4, flip: true}

sprite.room.bell_loft:
  wall: sprite.wall.veranda
  props:
    bell: {sprite: sprite.prop.bell, x: 24, y: 5}
    candles: {sprite: sprite.prop.candles, x: 5, y: 4}
  spots:
    - {x: 38, y: 4, pose: idle, flip: true}
    - {x: 12, y: 4, pose: idle}
    - {x: 25, y: 4, pose: idle}

sprite.room.observatory:
  wall: sprite.wall.starry
  props:
    telescope: {sprite: sprite.prop.telescope, x: 34, y: 4}
    orrery: {sprite: sprite.prop.orrery, x: 62, y: 4}
    candles: {sprite: sprite.prop.candles, x: 6, y: 4}
  spots:
    - {x: 16, y: 4, pose: idle}
    - {x: 50, y: 4, pose: idle}

sprite.room.library:
  wall: sprite.wall.pine
  props:
    bookcase: {sprite: sprite.prop.bookcase, x: 13, y: 4}
    bookcase_2: {sprite: sprite.prop.bookcase, x: 59, y: 4}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 36, y: 27}
    armchair: {sprite: sprite.prop.armchair, x: 35, y: 4}
    book_pile: {sprite: sprite.prop.book_pile, x: 47, y: 4}
  spots:
    - {x: 37, y: 6, pose: sit}
    - {x: 18, y: 4, pose: idle, flip: true}
    - {x: 56, y: 4, pose: idle}

sprite.room.music_gallery:
  wall: sprite.wall.sprigged
  props:
    stage: {sprite: sprite.prop.stage, x: 96, y: 4}
    drape: {sprite: sprite.prop.drape, x: 74, y: 4}
    drape_2: {sprite: sprite.prop.drape, x: 114, y: 4, flip: true}
    harp: {sprite: sprite.prop.harp, x: 105, y: 9}
    notes: {sprite: sprite.prop.notes, x: 88, y: 26}
    bunting: {sprite: sprite.prop.bunting, x: 26, y: 31}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 58, y: 27}
    stool: {sprite: sprite.prop.stool, x: 8, y: 4}
    stool_2: {sprite: sprite.prop.stool, x: 20, y: 4}
    stool_3: {sprite: sprite.prop.stool, x: 32, y: 4}
    stool_4: {sprite: sprite.prop.stool, x: 44, y: 4}
    stool_5: {sprite: sprite.prop.stool, x: 56, y: 4}
    stool_6: {sprite: sprite.prop.stool, x: 67, y: 4}
  spots:
    - {x: 56, y: 5, pose: sit}
    - {x: 32, y: 5, pose: sit}
    - {x: 8, y: 5, pose: sit}
    - {x: 44, y: 5, pose: sit}
    - {x: 20, y: 5, pose: sit}
    - {x: 67, y: 5, pose: sit}
  staff_spots:
    - {x: 90, y: 9, flip: true}

sprite.room.hot_spring:
  wall: sprite.wall.earth
  props:
    crystals: {sprite: sprite.prop.crystals, x: 8, y: 14}
    crystals_2: {sprite: sprite.prop.crystals, x: 88, y: 14, flip: true}
    pool: {sprite: sprite.prop.pool, x: 48, y: 9}
    pool_rocks: {sprite: sprite.prop.pool_rocks, x: 48, y: 3, in_front: true}
    steam: {sprite: sprite.prop.steam, x: 48, y: 17, in_front: true}
  spots:
    - {x: 24, y: 9, pose: bathe}
    - {x: 72, y: 9, pose: bathe, flip: true}
    - {x: 40, y: 9, pose: bathe}
    - {x: 56, y: 9, pose: bathe, flip: true}

sprite.room.bolthole:
  wall: sprite.wall.earth
  props:
    ladder: {sprite: sprite.prop.ladder, x: 36, y: 4}
    torch: {sprite: sprite.prop.torch, x: 12, y: 21}
    pallet: {sprite: sprite.prop.pallet, x: 16, y: 4}
    pallet_2: {sprite: sprite.prop.pallet, x: 56, y: 4, flip: true}
    blanket: {sprite: sprite.prop.blanket, x: 22, y: 5, in_front: true}
    blanket_2: {sprite: sprite.prop.blanket, x: 50, y: 5, flip: true, in_front: true}
    larder: {sprite: sprite.prop.larder, x: 57, y: 26}
  spots:
    - {x: 11, y: 7, pose: sleep}
    - {x: 61, y: 7, pose: sleep, flip: true}
  staff_spots:
    - {x: 36, y: 4}

sprite.room.moonshine_cellar:
  wall: sprite.wall.earth
  props:
    jugs: {sprite: sprite.prop.jugs, x: 62, y: 22}
    jugs_2: {sprite: sprite.prop.jugs, x: 84, y: 22}
    torch: {sprite: sprite.prop.torch, x: 22, y: 22}
    barrel: {sprite: sprite.prop.barrel, x: 22, y: 4}
    candles: {sprite: sprite.prop.candles, x: 43, y: 20}
    stool: {sprite: sprite.prop.stool, x: 9, y: 4}
    stool_2: {sprite: sprite.prop.stool, x: 35, y: 4}
    keg: {sprite: sprite.prop.keg, x: 86, y: 4}
    bar: {sprite: sprite.prop.bar, x: 64, y: 4, in_front: true}
    jugs_3: {sprite: sprite.prop.jugs, x: 60, y: 14, in_front: true}
  spots:
    - {x: 9, y: 5, pose: sit}
    - {x: 35, y: 5, pose: sit, flip: true}
    - {x: 46, y: 4, pose: idle}
    - {x: 57, y: 4, pose: idle}
  staff_spots:
    - {x: 76, y: 6, flip: true}

sprite.room.black_market:
  wall: sprite.wall.earth
  props:
    fence_stall: {sprite: sprite.prop.fence_stall, x: 46, y: 4}
    torch: {sprite: sprite.prop.torch, x: 12, y: 21}
    crate: {sprite: sprite.prop.crate, x: 10, y: 4}
  spots:
    - {x: 22, y: 4, pose: idle}
    - {x: 62, y: 4, pose: idle, flip: true}

sprite.room.fighting_pit:
  wall: sprite.wall.stone
  props:
    torch: {sprite: sprite.prop.torch, x: 14, y: 23}
    torch_2: {sprite: sprite.prop.torch, x: 106, y: 23}
    banner: {sprite: sprite.prop.banner, x: 60, y: 22}
    boxers: {sprite: sprite.prop.boxers, x: 60, y: 8}
    ring: {sprite: sprite.prop.ring, x: 60, y: 4}
  spots:
    - {x: 26, y: 4, pose: idle}
    - {x: 94, y: 4, pose: idle, flip: true}
    - {x: 16, y: 4, pose: idle}
    - {x: 104, y: 4, pose: idle, flip: true}
    - {x: 7, y: 4, pose: idle}
    - {x: 113, y: 4, pose: idle, flip: true}

sprite.room.guardhouse:
  wall: sprite.wall.stone
  props:
    weapon_rack: {sprite: sprite.prop.weapon_rack, x: 15, y: 4}
    banner: {sprite: sprite.prop.banner, x: 38, y: 17}
    torch: {sprite: sprite.prop.torch, x: 29, y: 24}
    stool: {sprite: sprite.prop.stool, x: 39, y: 4}
  staff_spots:
    - {x: 36, y: 4, flip: true}

sprite.room.herb_garden:
  wall: sprite.wall.veranda
  props:
    hanging_pot: {sprite: sprite.prop.hanging_pot, x: 12, y: 19}
    hanging_pot_2: {sprite: sprite.prop.hanging_pot, x: 36, y: 20}
    hanging_pot_3: {sprite: sprite.prop.hanging_pot, x: 60, y: 19}
    herb_bed: {sprite: sprite.prop.herb_bed, x: 15, y: 4}
    herb_bed_2: {sprite: sprite.prop.herb_bed, x: 57, y: 4, flip: true}
    plant: {sprite: sprite.prop.plant, x: 36, y: 4}
  staff_spots:
    - {x: 36, y: 4}

sprite.room.brewhouse:
  wall: sprite.wall.brick
  props:
    mash_tun: {sprite: sprite.prop.mash_tun, x: 20, y: 4}
    keg: {sprite: sprite.prop.keg, x: 60, y: 4}
    keg_2: {sprite: sprite.prop.keg, x: 60, y: 19}
    sack: {sprite: sprite.prop.sack, x: 43, y: 4}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 40, y: 27}
  staff_spots:
    - {x: 42, y: 4, flip: true}

sprite.room.workshop:
  wall: sprite.wall.pine
  props:
    tool_board: {sprite: sprite.prop.tool_board, x: 24, y: 22}
    window: {sprite: sprite.prop.window, x: 58, y: 18}
    crate: {sprite: sprite.prop.crate, x: 62, y: 4}
    workbench: {sprite: sprite.prop.workbench, x: 26, y: 4, in_front: true}
  staff_spots:
    - {x: 46, y: 4, flip: true}

sprite.room.mushroom_cellar:
  wall: sprite.wall.earth
  props:
    mushroom_log: {sprite: sprite.prop.mushroom_log, x: 18, y: 4}
    mushroom_log_2: {sprite: sprite.prop.mushroom_log, x: 54, y: 4, flip: true}
    glowcaps: {sprite: sprite.prop.glowcaps, x: 12, y: 27}
    glowcaps_2: {sprite: sprite.prop.glowcaps, x: 58, y: 26, flip: true}
    glowcaps_3: {sprite: sprite.prop.glowcaps, x: 36, y: 4}
  staff_spots:
    - {x: 36, y: 4}

sprite.room.still:
  wall: sprite.wall.earth
  props:
    still: {sprite: sprite.prop.still, x: 26, y: 4}
    glowcaps: {sprite: sprite.prop.glowcaps, x: 40, y: 33}
  staff_spots:
    - {x: 6, y: 4}
