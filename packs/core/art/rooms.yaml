# Rooms: a wall, furniture, and the spots of guests and staff. Things on the floor stand at y 4.

sprite.room.reception:
  wall: sprite.wall.plaster
  props:
    window: {sprite: sprite.prop.window, x: 18, y: 17}
    key_rack: {sprite: sprite.prop.key_rack, x: 45, y: 21}
    clock: {sprite: sprite.prop.clock, x: 64, y: 4}
    desk: {sprite: sprite.prop.desk, x: 46, y: 4, in_front: true}
    luggage: {sprite: sprite.prop.luggage, x: 10, y: 4}
  spots:
    - {x: 27, y: 4, pose: idle}
    - {x: 16, y: 4, pose: idle}
  staff_spots:
    - {x: 44, y: 6, flip: true}
    - {x: 57, y: 6, flip: true}

sprite.room.cafeteria:
  wall: sprite.wall.pine
  props:
    hearth: {sprite: sprite.prop.hearth, x: 60, y: 4}
    window: {sprite: sprite.prop.window, x: 25, y: 19}
    crockery: {sprite: sprite.prop.crockery, x: 95, y: 24}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 41, y: 27}
    ceiling_lamp_2: {sprite: sprite.prop.ceiling_lamp, x: 78, y: 27}
    picture: {sprite: sprite.prop.picture, x: 9, y: 24}
    chair: {sprite: sprite.prop.chair, x: 9, y: 4}
    chair_2: {sprite: sprite.prop.chair, x: 42, y: 4, flip: true}
    chair_3: {sprite: sprite.prop.chair, x: 79, y: 4}
    chair_4: {sprite: sprite.prop.chair, x: 112, y: 4, flip: true}
    dining_table: {sprite: sprite.prop.dining_table, x: 25, y: 4, in_front: true}
    dining_table_2: {sprite: sprite.prop.dining_table, x: 95, y: 4, in_front: true}
  spots:
    - {x: 11, y: 5, pose: sit}
    - {x: 109, y: 5, pose: sit, flip: true}
    - {x: 39, y: 5, pose: sit, flip: true}
    - {x: 81, y: 5, pose: sit}
  staff_spots:
    - {x: 54, y: 4, flip: true}
    - {x: 67, y: 4}

sprite.room.twin_room:
  wall: sprite.wall.sprigged
  props:
    window: {sprite: sprite.prop.window, x: 36, y: 19}
    picture: {sprite: sprite.prop.picture, x: 14, y: 25}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 52, y: 27}
    bed: {sprite: sprite.prop.bed, x: 18, y: 4}
    bed_2: {sprite: sprite.prop.bed, x: 54, y: 4, flip: true}
    quilt_red: {sprite: sprite.prop.quilt_red, x: 22, y: 7, in_front: true}
    quilt_blue: {sprite: sprite.prop.quilt_blue, x: 50, y: 7, flip: true, in_front: true}
  spots:
    - {x: 13, y: 10, pose: sleep}
    - {x: 59, y: 10, pose: sleep, flip: true}
  staff_spots:
    - {x: 36, y: 4}

sprite.room.bath:
  wall: sprite.wall.tiled
  props:
    window: {sprite: sprite.prop.window, x: 52, y: 19}
    towels: {sprite: sprite.prop.towels, x: 85, y: 19}
    bathwater: {sprite: sprite.prop.bathwater, x: 42, y: 13}
    spout: {sprite: sprite.prop.spout, x: 10, y: 14}
    plant: {sprite: sprite.prop.plant, x: 85, y: 4}
    tub: {sprite: sprite.prop.tub, x: 42, y: 4, in_front: true}
    duck: {sprite: sprite.prop.duck, x: 69, y: 14, flip: true, in_front: true}
    steam: {sprite: sprite.prop.steam, x: 42, y: 18, in_front: true}
  spots:
    - {x: 24, y: 9, pose: bathe}
    - {x: 58, y: 9, pose: bathe, flip: true}
    - {x: 41, y: 9, pose: bathe}
  staff_spots:
    - {x: 84, y: 4, flip: true}

sprite.room.shrine:
  wall: sprite.wall.leafy
  props:
    altar: {sprite: sprite.prop.altar, x: 24, y: 4}
    bunting: {sprite: sprite.prop.bunting, x: 24, y: 31}
    cushion: {sprite: sprite.prop.cushion, x: 9, y: 4}
    cushion_2: {sprite: sprite.prop.cushion, x: 39, y: 4}
  spots:
    - {x: 9, y: 4, pose: sit}
    - {x: 39, y: 4, pose: sit, flip: true}

sprite.room.dice_den:
  wall: sprite.wall.velvet
  props:
    drape: {sprite: sprite.prop.drape, x: 7, y: 4}
    drape_2: {sprite: sprite.prop.drape, x: 89, y: 4, flip: true}
    dice_sign: {sprite: sprite.prop.dice_sign, x: 48, y: 24}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 26, y: 27}
    ceiling_lamp_2: {sprite: sprite.prop.ceiling_lamp, x: 70, y: 27}
    stool: {sprite: sprite.prop.stool, x: 12, y: 4}
    stool_2: {sprite: sprite.prop.stool, x: 40, y: 4}
    stool_3: {sprite: sprite.prop.stool, x: 56, y: 4}
    stool_4: {sprite: sprite.prop.stool, x: 84, y: 4}
    dice_table: {sprite: sprite.prop.dice_table, x: 26, y: 4, in_front: true}
    dice_table_2: {sprite: sprite.prop.dice_table, x: 70, y: 4, flip: true, in_front: true}
  spots:
    - {x: 12, y: 5, pose: sit}
    - {x: 40, y: 5, pose: sit, flip: true}
    - {x: 56, y: 5, pose: sit}
    - {x: 84, y: 5, pose: sit, flip: true}
  staff_spots:
    - {x: 26, y: 6}
    - {x: 70, y: 6, flip: true}

sprite.room.kitchen:
  wall: sprite.wall.brick
  props:
    stove: {sprite: sprite.prop.stove, x: 56, y: 4}
    larder: {sprite: sprite.prop.larder, x: 20, y: 25}
    sack: {sprite: sprite.prop.sack, x: 8, y: 4}
    worktop: {sprite: sprite.prop.worktop, x: 28, y: 4, in_front: true}
  staff_spots:
    - {x: 40, y: 4}
    - {x: 22, y: 5}

sprite.room.storeroom:
  wall: sprite.wall.boards
  props:
    larder: {sprite: sprite.prop.larder, x: 24, y: 25}
    crate: {sprite: sprite.prop.crate, x: 10, y: 4}
    crate_2: {sprite: sprite.prop.crate, x: 23, y: 4}
    crate_3: {sprite: sprite.prop.crate, x: 14, y: 16}
    barrel: {sprite: sprite.prop.barrel, x: 38, y: 4}
    sack: {sprite: sprite.prop.sack, x: 26, y: 16}

sprite.room.staff_quarters:
  wall: sprite.wall.pine
  props:
    bunk: {sprite: sprite.prop.bunk, x: 18, y: 4}
    window: {sprite: sprite.prop.window, x: 43, y: 18}
    lockers: {sprite: sprite.prop.lockers, x: 61, y: 4}
    stool: {sprite: sprite.prop.stool, x: 43, y: 4}
  spots:
    - {x: 13, y: 8, pose: sleep}
    - {x: 13, y: 23, pose: sleep}

sprite.room.infirmary:
  wall: sprite.wall.whitewash
  props:
    healing_sign: {sprite: sprite.prop.healing_sign, x: 36, y: 22}
    bottles: {sprite: sprite.prop.bottles, x: 15, y: 24}
    window: {sprite: sprite.prop.window, x: 58, y: 20}
    bed: {sprite: sprite.prop.bed, x: 18, y: 4}
    bed_2: {sprite: sprite.prop.bed, x: 54, y: 4, flip: true}
    quilt_blue: {sprite: sprite.prop.quilt_blue, x: 22, y: 7, in_front: true}
    quilt_blue_2: {sprite: sprite.prop.quilt_blue, x: 50, y: 7, flip: true, in_front: true}
  spots:
    - {x: 13, y: 10, pose: sleep}
    - {x: 59, y: 10, pose: sleep, flip: true}
  staff_spots:
    - {x: 36, y: 4, flip: true}

sprite.room.taproom:
  wall: sprite.wall.boards
  props:
    keg: {sprite: sprite.prop.keg, x: 83, y: 4}
    keg_2: {sprite: sprite.prop.keg, x: 83, y: 19}
    bottles: {sprite: sprite.prop.bottles, x: 58, y: 24}
    bunting: {sprite: sprite.prop.bunting, x: 25, y: 31}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 40, y: 23}
    barrel: {sprite: sprite.prop.barrel, x: 22, y: 4}
    tankard: {sprite: sprite.prop.tankard, x: 22, y: 19}
    stool: {sprite: sprite.prop.stool, x: 9, y: 4}
    stool_2: {sprite: sprite.prop.stool, x: 35, y: 4}
    bar: {sprite: sprite.prop.bar, x: 62, y: 4, in_front: true}
    tankard_2: {sprite: sprite.prop.tankard, x: 52, y: 16, in_front: true}
    tankard_3: {sprite: sprite.prop.tankard, x: 68, y: 16, in_front: true}
  spots:
    - {x: 9, y: 5, pose: sit}
    - {x: 35, y: 5, pose: sit, flip: true}
    - {x: 48, y: 4, pose: idle}
    - {x: 62, y: 4, pose: idle, flip: true}
  staff_spots:
    - {x: 72, y: 6, flip: true}

sprite.room.mana_furnace:
  wall: sprite.wall.stone
  props:
    furnace: {sprite: sprite.prop.furnace, x: 24, y: 4}
  staff_spots:
    - {x: 9, y: 4}

sprite.room.plain:
  wall: sprite.wall.plaster
  props:
    window: {sprite: sprite.prop.window, x: 14, y: 18}
    plant: {sprite: sprite.prop.plant, x: 9, y: 4}
    ceiling_lamp: {sprite: sprite.prop.ceiling_lamp, x: 36, y: 27}
    dining_table: {sprite: sprite.prop.dining_table, x: 36, y: 4}
    picture: {sprite: sprite.prop.picture, x: 59, y: 22}
    barrel: {sprite: sprite.prop.barrel, x: 61, y: 4}
    window_2: {sprite: sprite.prop.window, x: 86, y: 18}
    luggage: {sprite: sprite.prop.luggage, x: 86, y: 4}
    crockery: {sprite: sprite.prop.crockery, x: 114, y: 22}
    plant_2: {sprite: sprite.prop.plant, x: 132, y: 4}
