# The cistern: leaf gutters that drip into a staved butt.

sprite.room.cistern:
  wall: sprite.wall.stone
  props:
    gutter: {sprite: sprite.prop.leaf_gutter, x: 10, y: 29}
    gutter_2: {sprite: sprite.prop.leaf_gutter, x: 38, y: 30, flip: true}
    butt: {sprite: sprite.prop.water_butt, x: 25, y: 4}
    drip: {sprite: sprite.prop.drip, x: 19, y: 22}
    drip_2: {sprite: sprite.prop.drip, x: 28, y: 22}
    pail: {sprite: sprite.prop.pail, x: 42, y: 4}

sprite.prop.water_butt:
  palette: palette.storybook
  pixels: |
    .......AAAAAAAAAAAAAAAAAA...........
    ...AAAAFFFFFFFFFFFFFFFFFFAAAA.......
    ..AFFFFccbbbbbbbbbbbbbbccFFFFA......
    .AFFcccdeecccccccccccccKJcccFFA.....
    .AFFccccccccccccccdddcccccccFFA.....
    .AEFFFFccccccccccccccccccFFFFDA.....
    .AEECDEFFFFFFFFFFFFFFFFFFDCCBDA.....
    ADEECDEECEDDCEDDCEDDCECCBDCCBDCA....
    ADEECDEECEDDCEDDCEDDCECCBDCCBDCAAAA.
    AiiiijjjjjiiiiiiiiiiiihhhhhhhhhAOYOA
    AhhhhhhhhhhhhhhhhhhhhhgggggggggAAoA.
    ADEECDEECEDDCEDDCEDDCECCBDCCBDOYYOOA
    ADEECDEECEDDCEDeCEDDCECCBDCCBDooooOA
    ADEECDEECEDDCEeddEDDCECCBDCCBDCAAAoA
    ADEECDEECEDDCeddccDDCECCBDCCBDCA..A.
    ADEECDEECEDDCdddccDDCECCBDCCBDCA....
    ADEECDEECEDDCEcccEDDCECCBDCCBDCA....
    ADEECDEECEDDCEDDCEDDCECCBDCCBDCA....
    .AiiijjjjjiiiiiiiiiiiihhhhhhhhA.....
    .AhhhhhhhhhhhhhhhhhhhhggggggggA.....
    ..AECDEECEDDCEDDCEDDCECCBDCCBA......
    ..AECDEECEDDCEDDCEDDCECCBDCCBA......
    ...AAAAAAAAAAAAAAAAAAAAAAAAAA.......

sprite.prop.leaf_gutter:
  palette: palette.storybook
  pixels: |
    .GG.GGGGG...........
    GCDGLLLLKGGG........
    .GCKKKKKKLLKGG......
    ..GJddeddKKKLKGG....
    ..GIJJccddeddKKLG...
    ...GIJKJJJccdddKKG..
    ....GHIIJKJJJJcdedG.
    .....GGHHIIIJIIJJcdG
    .......GGGHHHHHGGGG.
    ..........GGGGG.....

sprite.prop.drip:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 180}
  pixels: |
    e d .
    d . .
    . . .
    . e .
    . d .
    . . .
    . . e
    . . d

sprite.prop.pail:
  palette: palette.storybook
  pixels: |
    ...AAA...
    ..AhhhA..
    .AhAAAhA.
    AFcdeccEA
    AEEDEDDCA
    AiijiihgA
    .AEDEDCA.
    .ADCDCBA.
    ..AAAAA..
