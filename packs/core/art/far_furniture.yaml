# The walls and furniture of the rooms of the later ranks.

sprite.wall.stable:
  palette: palette.storybook
  pixels: |
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyCyyyyyyyyy
    CCByyyyyyyyyCCCCyyyyyyyy
    CCByyyyyyyyCCCCCCyyyyyyy
    CCByyyyyyyCCCyyCCyyyyyyy
    CCByyyyyyCCCyyyCCCyyyyyy
    CCByyyyyCCCyyyyyCCCyyyyy
    CCByyyyCCCyyyyyyyCCCyyyy
    CCByyyyCCyyyyyyyyyCCCyyy
    CCByyyCCCyyyyyyyyyyCCCyy
    CCByyCCCyyyyyyyyyyyyCCyy
    CCByCCCyyyyyyyyyyyyyCCCy
    CCBCCCyyyyyyyyyyyyyyyCCC
    CCCCCyyyyyyyyyyyyyyyyyCy
    CCBCyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    CCByyyyyyyyyyyyyyyyyyyyy
    BBBBBBBBBBBBBBBBBBBBBBBB
    EEEEEEEEEEEEEEEEEEEEEEEE
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    CDDDDDCDDDDDCDDDDDCDDDDD
    FDDDDDCDFDDDFDDDDFOODDDD
    FDFFDDODFFDFFDDDDFOOFDDF
    FFFFFFOFFFOFFFOFFFOOFOOF
    FFFFFFOFFFOFFFOFFFOOFOOF
    FFFFFFOFFFOFFFOFFFOOFOOF
    FFFFFFOFFFOFFFOFFFOOFOOF
    FFFFFFOFFFOFFFOFFFOOFOOF

sprite.wall.crimson:
  palette: palette.storybook
  pixels: |
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrRrrrrrrrrrrrrrrrrr
    rrrrrRoRrrrrrrrrrrrrrrrr
    rrrrrrRrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrRrrrrr
    rrrrrrrrrrrrrrrrrRoRrrrr
    rrrrrrrrrrrrrrrrrrRrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    OOOOOOOOOOOOOOOOOOOOOOOO
    CCCCCCCCCCCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBAAAAAAAABBBBAAAAAAAABB
    BBACCCCCCABBBBACCCCCCABB
    BBACCCCCCABBBBACCCCCCABB
    BBACCCCCCABBBBACCCCCCABB
    BBACCCCCCABBBBACCCCCCABB
    BBACCCCCCABBBBACCCCCCABB
    BBACCCCCCABBBBACCCCCCABB
    BBACCCCCCABBBBACCCCCCABB
    BBAAAAAAAABBBBAAAAAAAABB
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBBBBBBBB

sprite.wall.cavern:
  palette: palette.storybook
  pixels: |
    ggggggggnggggggggggggggg
    ggggggggnggggggggggggggg
    gggggggngggghhhhgggggggg
    gggggggngggggggggggggggg
    ggggggnggggggggggggggggg
    gggggnnggggggggggggggggg
    ggnnnggnngggggggggnnnggg
    nngggggggnngggggnngggnnn
    gggggggggggnngnngggggggg
    gghhhhgggggggngggggggggg
    gggggggggggggngggggggggg
    ggggggggggggngghhhhggggg
    ggggggggggggnggggggggggg
    ggggggggggggnggggggggggg
    gggggggggggngggggggggggg
    gggggggggggngggggggggggg
    gggcggggggggnggggggdgggg
    gggggggggggggngggggggggg
    gggggggggggggngggggggggg
    ggggggggggggggnggggggggg
    ggggggggggggggnnnnnggggg
    nnggggggggggnngggggnnnnn
    ggnnggggggnngggggggngggg
    hhhhnnggnngggggggggngggg
    ggggggnngggggggggggngggg
    gggggggnghhhhgggggggnggg
    ggggggngggggggggggggnggg
    ggggggngggggggggggggnggg
    ggggggngggggggggggggnggg
    gggggnggggggggggggggnggg
    gggggngnnngggggggggggngg
    gggnnnngggnngggggggggngg
    nnngggggggggnngggggggnnn
    ggggggggggggggnngggnnngg
    ggggggggggggggggnnnggggg
    gggggggggggggggggggggggg
    gggggggggggggggggggggggg
    gggggggggggggggggggggggg
    gggggggggggggggggggggggg
    gggggggggggggggggggggggg

sprite.wall.clouds:
  palette: palette.storybook
  animations:
    night: {frames: [2]}
  pixels: |
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnennn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnwnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnYnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dededededededededededede nbnbnbnbnbnbnbnbnbnbnbnb
    edededededededededededed bnbnbnbnbnbnbnbnbnbnbnbn
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbebbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eWWWWWWeeeeeeeeeeeeeeeee bhhhhhhbbbbbbbbbbbbbbbbb
    WWWWWWWWWeeeeeeeeeeeeeeW hhhhhhhhhbbbbbbbbbbbbbbh
    WWWWWWWWWWeeeeeeeeeeeeWW hhhhhhhhhhbbbbbbbbbbbbhh
    WWWWWWWWWWWeWWWWWWeeeWWW hhhhhhhhhhhbhhhhhhbbbhhh
    WWWWWWWWWWWWWWWWWWWeeWWW hhhhhhhhhhhhhhhhhhhbbhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh
    WWWWWWWWWWWWWWWWWWWWWWWW hhhhhhhhhhhhhhhhhhhhhhhh

sprite.wall.glass:
  palette: palette.storybook
  animations:
    night: {frames: [2]}
  pixels: |
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddwdddddwdddddwddddd wnnnnnwnnnnnwnnnnnwnnnnn
    wdddwwdwwdddwdddwwdwwddd wnnnwwnwwnnnwnnnwwnwwnnn
    wddwdddddwddwddwdddddwdd wnnwnnnnnwnnwnnwnnnnnwnn
    wdwdddddddwdwdwdddddddwd wnwnnnnnnnwnwnwnnnnnnnwn
    wdwdddddddwdwdwdddddddwd wnwnnnnnnnwnwnwnnnnnnnwn
    wwdddddddddwwwdddddddddw wwnnnnnnnnnwwwnnnnnnnnnw
    wwdddddddddwwwdddddddddw wwnnnnnnnnnwwwnnnnnnnnnw
    wddddddeddddwddddddddddd wnnnnnYnnnnnwnnnnnnnnnnn
    wdddddedddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wddddeddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddedddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wddeddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wwwwwwwwwwwwwwwwwwwwwwww wwwwwwwwwwwwwwwwwwwwwwww
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwdddddddeddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddddddedddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwdddddeddddd wnnnnnnnnnnnwnnnnnwnnnnn
    wdddddddddddwddddedddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwdddeddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddedddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    wdddddddddddwddddddddddd wnnnnnnnnnnnwnnnnnnnnnnn
    WWWWWWWWWWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWWWWWWWWWW
    yyyyyyyyyyyyyyyyyyyyyyyy yyyyyyyyyyyyyyyyyyyyyyyy
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxx xxxxxxxxxxxxxxxxxxxxxxxx

sprite.prop.wagon:
  image: art/far/wagon.png

sprite.prop.green_wagon:
  image: art/far/green_wagon.png

sprite.prop.mule:
  palette: palette.storybook
  pixels: |
    ...............k.k....
    ..............khkhk...
    ..............khghk...
    .............kghhhk...
    ............kghhkhhk..
    ...kkkkkkkkkghhhhhjjk.
    ..khhRRRRRhghhhhkjjjk.
    .khhhROROrhhhhhk.kkk..
    kghhhRRRRrhhhhhk......
    kgkhhhhhhhhhhhk.......
    kgkhhhiiiihhhhk.......
    .kkhgkgkkkkhgkgk......
    ..khgkgk..khgkgk......
    ..khgkgk..khgkgk......
    ..kAAkAk..kAAkAk......
    ...kk.k....kk.k.......

sprite.prop.hay_bale:
  palette: palette.storybook
  pixels: |
    ..kkkkkkkkkk..
    .kFOFFOFFFOFk.
    kFFFFOFFOFFFOk
    kOFCFFOFFCFOFk
    kFOCOFFOFCFFEk
    kEFCFOEFOCOFEk
    kEECEEEEECEEEk
    .kkkkkkkkkkkk.

sprite.prop.straw:
  palette: palette.storybook
  pixels: |
    ......................................................................
    ...D........D.D...D.DD.D.DD..D.D...D..D..D...D.......D....D..DD.DDD...
    ..DFDDDDDDDDODEDDDODFEDFDFFDDODEDDDODDEDDODDDFDDDDDDDFDDDDODDOEDFOOD..
    ..DFFEEOFFFFOFEFFFOEFEOFFFFOFOOEEFEOOOEFFOOOFFOOFFOOFFFFFFOFFOEFFOOD..
    .DDFFEEOFFFFOFEFFFOEFEOFFFFOFOOEEFEOOOEFFOOOFFOOFFOOFFFFFFOFFOEFFOODD.
    DFFFFEEOFFFFOFEFFFOEFEOFFFFOFOOEEFEOOOEFFOOOFFOOFFOOFFFFFFOFFOEFFOOFFD
    DFFFFEEOFFFFOFEFFFOEFEOFFFFOFOOEEFEOOOEFFOOOFFOOFFOOFFFFFFOFFOEFFOOFFD

sprite.prop.wagon_rug:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kccwcccwcccwcccwcccwcccwccck
    kbbwbbbwbbbwbbbwbbbwbbbwbbbk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkk

sprite.prop.long_table:
  image: art/far/long_table.png

sprite.prop.spit:
  image: art/far/spit.png
  image_frames: 3
  glow: 22
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 220}

sprite.prop.chandelier:
  palette: palette.storybook
  pixels: |
    ...........O...........
    ...........O...........
    ...........O...........
    .o....o....O....o....o.
    .Y....Y....O....Y....Y.
    .w....w....O....w....w.
    .w....w....O....w....w.
    .w....w....O....w...Ow.
    ..OO..............OO...
    ....OOOOOOOOOOOOOO.....
    .........ooooo.........

sprite.prop.great_crystals:
  image: art/far/great_crystals.png
  image_frames: 2
  glow: 26
  animations:
    idle: {frames: [1, 2], frame_ms: 700}

sprite.prop.mine_cart:
  palette: palette.storybook
  pixels: |
    ......k....k..........
    .....kdk..kdk...k.....
    ....kddckkddck.kdk....
    ....kWdckkWdckkddck...
    ...kdWdckdWdcbkWdck...
    ...kdWdckdWdcbkWdcbk..
    ...kddddkdddcbkdccbk..
    kkkkkkkkkkkkkkkkkkkkkk
    .kiiiiiiiiiiiiiiiiiik.
    .khhhhghhhhhhhhghhhgk.
    .khhhhghhhhhhhhghhhgk.
    .khhhhghhhhhhhhghhhgk.
    .khhhhghhhhhhhhghhhgk.
    .kggkkkggggggggkkkggk.
    .kkkkikkkkkkkkkkikkkk.
    ...kiiik......kiiik...
    ...kkikk......kkikk...
    ....kkk........kkk....

sprite.prop.pit_prop:
  palette: palette.storybook
  pixels: |
    kkkkkkkk
    kEEEEEEk
    kDDDDDDk
    kkkkkkkk
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kDCk..
    ..kCCk..
    ..kkkk..

sprite.prop.crystal_hearth:
  image: art/far/crystal_hearth.png
  image_frames: 2
  glow: 28
  animations:
    idle: {frames: [1, 2], frame_ms: 320}

sprite.prop.griffin:
  image: art/far/griffin.png
  image_frames: 2
  animations:
    idle: {frames: [1, 1, 1, 1, 1, 1, 1, 2], frame_ms: 300}

sprite.prop.nest:
  palette: palette.storybook
  pixels: |
    ..................................W...
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkWjkkk
    kDEEDDDCCCCCCDCCDDDDEECCCDCCCDDDCjCDDk
    .kDDEEECCEEEDDDDBBBDDDEECCDDDCCCDDDDk.
    ..kDDDDEEDDDEEBBDDDDEEEDDDDCCDDDBBBk..
    ...kkDDDDCCCDDDDDDEEDDDDCCCCCDDDDkk...
    .....kkkCDDDEEEEEDDCCCDDDDDDCCkkk.....
    ........kkkkDDDDDCCCCCDDDDkkkk........
    ............kkkkkkkkkkkkkk............

sprite.prop.perch:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    kDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDk
    kCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCk
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk

sprite.prop.stone_bunks:
  image: art/far/stone_bunks.png

sprite.prop.bunk_rug:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkkkkk
    kRRRRRRRRRRRRk
    krrOrrrOrrOrrk
    krrrrrrrrrrrrk
    kkkkkkkkkkkkkk

sprite.prop.anvil:
  palette: palette.storybook
  pixels: |
    .kkkkkkkkkkk...
    kjjjjjjjjjjjkk.
    .kiiiiiiiiiijjk
    ..khhhhhhhhkkk.
    ...kkhhggkk....
    ...khhhgggk....
    ..kBCCCCCCBk...
    ..kBCDCCDCBk...
    ..kBCCCCCCBk...
    ...kkkkkkkk....

sprite.prop.forge:
  image: art/far/forge.png
  image_frames: 2
  glow: 24
  animations:
    idle: {frames: [1, 2], frame_ms: 240}

sprite.prop.glow_pool:
  image: art/far/glow_pool.png
  image_frames: 2
  glow: 56
  animations:
    idle: {frames: [1, 2], frame_ms: 500}

sprite.prop.glow_shallows:
  image: art/far/glow_shallows.png

sprite.prop.grotto_rim:
  image: art/far/grotto_rim.png

sprite.prop.stalactites:
  image: art/far/stalactites.png
  image_frames: 2
  animations:
    idle: {frames: [1, 2], frame_ms: 800}

sprite.prop.great_glowcap:
  palette: palette.storybook
  glow: 18
  pixels: |
    ......kkkkkkk.......
    ....kkvvvvvvUkkk....
    ...kvvvvvvWWvvUUk...
    ..kvvvvvvvWWvvvUUk..
    .kvvvWWvvvvvvvvvUUk.
    .kvvvWWvvvvvvWWvUUk.
    kUvvvvvvvvvvvWWvUUUk
    kUUvvvvvvvvvvvvUUUUk
    .kLLLLLLLLLLLLLLLLk.
    ..kkkkkkklllkkkkkk..
    .......klllk........
    .......klllk........
    .......klllk........
    ......klllk.........
    ......klllk.........
    ......klllk.........
    ......klllk.........
    ......klllk.........
    .......klllk........
    .......klllk........
    .......klllk........
    .......klllk........

sprite.prop.proscenium:
  image: art/far/proscenium.png
  glow: 44

sprite.prop.players:
  image: art/far/players.png
  image_frames: 2
  animations:
    idle: {frames: [1, 2], frame_ms: 600}

sprite.prop.gallery:
  image: art/far/gallery.png

sprite.prop.plush_seat:
  palette: palette.storybook
  pixels: |
    .kk.......
    kRRk......
    kRrk......
    kRrk......
    kRrk......
    kRrkkkkkk.
    kRRRRRRRRk
    krrrrrrrrk
    kOkkkkkkOk
    kOk....kOk
    .k......k.

sprite.prop.daybed:
  palette: palette.storybook
  pixels: |
    ..kEkk......................
    .kEEEWk.....................
    kEEEWWWk....................
    .kEEEWWWk...................
    .kEEEEWWk...................
    ..kEEEWWWkkkkkkkkkkkkkkkkkk.
    ...kEEEWWWWWWWWWWWWWWWWWWWWk
    ....kEEWWWWWWWWWWWWWWWWWWWWk
    ....kEEEEEEEEEEEEEEEEEEEEEEk
    .....kEEEEEEEEEEEEEEEEEEEEEk
    .....kDDkkkkkkkkkkkkkkkkDDk.
    .....kDDk..............kDDk.
    .....kDDk..............kDDk.
    .....kDDk..............kDDk.

sprite.prop.sun_rug:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkkkkk
    kwwYYYwYYYwYYk
    kwwOOOwOOOwOOk
    kwwOOOwOOOwOOk
    kwwOOOwOOOwOOk
    kkkkkkkkkkkkkk

sprite.prop.lemon_tree:
  image: art/far/lemon_tree.png

sprite.prop.sun_sign:
  palette: palette.storybook
  pixels: |
    .......O.........
    .......O.........
    ..O....O.....O...
    ...O..ooooo.O....
    ....OooYYYoo.....
    ....oYYJJJYYo....
    ...ooYYJJJYYoo...
    ...oYJJJJJJJYo...
    OOOoYJJJJJJJYoOOO
    ...oYJJJJJJJYo...
    ...ooYYJJJYYoo...
    ....oYYJJJYYo....
    ...O.ooYYYooO....
    ..O...ooooo..O...
    ........O........
    ........O........
    ........O........

sprite.prop.airship:
  image: art/far/airship.png
  image_frames: 2
  animations:
    idle: {frames: [1, 2], frame_ms: 260}

sprite.prop.gangplank:
  palette: palette.storybook
  pixels: |
    ..........................
    k.........................
    EEEkk.....................
    kkkEEEEkk.................
    ....kkkEEEEkk.............
    ........kkkEEEEkkk........
    .............kkEEEEkkk....
    .................kkEEEEkkk
    .....................kkEEE

sprite.prop.star_stall:
  image: art/far/star_stall.png
  glow: 20

sprite.prop.windsock:
  palette: palette.storybook
  pixels: |
    ..............
    .B............
    .Bo...........
    .Booowwo......
    .Booowwooowwoo
    .Booowwooowwoo
    .Booowwooowwoo
    .Bo...........
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............
    .B............

sprite.prop.root_well:
  image: art/far/root_well.png
  image_frames: 3
  glow: 34
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 320}

sprite.prop.pavilion:
  image: art/far/pavilion.png
  glow: 80

sprite.prop.moon_bed:
  image: art/far/moon_bed.png
  glow: 24

sprite.prop.star_quilt:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkkkkkkkk
    kWWccccccccccccck
    kWWbbbbbbbbbbYbbk
    kWWbbbYbbbbbbbbbk
    kWWbbbbbbbYbbbbbk
    kWWbbbbbbbbbbbbbk
    kkkkkkkkkkkkkkkkk

sprite.prop.moonflowers:
  palette: palette.storybook
  pixels: |
    .....v......
    .....v......
    ......v.....
    ..ewe.v.....
    .ewwwev.....
    .wwYwcv.....
    .ewwec.v....
    ..cec..v....
    .......v....
    .......ewe..
    ......ewwwe.
    ......wwYwc.
    .....vewwec.
    .....v.cec..
    .....v......
    .ewev.......
    ewwwe.......
    wwYwc.......
    ewwec.......
    .cec.v......
    .....v......
    .....v......
    .....vewe...
    .....ewwwe..
    .....wwYwc..
    .....ewwec..
    ......cec...
    ......v.....
    ............
    ............

sprite.room.hoist:
  image: art/far/hoist.png
  glow: 30

sprite.room.sap_lift:
  image: art/far/sap_lift.png
  glow: 30
