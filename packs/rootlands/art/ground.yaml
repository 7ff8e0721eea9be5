# The island's ground. Frames with no animation are variants. An edge is the lip that a ground lays on a lower neighbour.

sprite.ground.water:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2, 3, 4], frame_ms: 420}
  pixels: |
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccllccccccccccc ccccllcccccccccc cccccccccccccccc
    cclllccccccccccc cllcclcccccccccc ccllcclccccccccc ccclllcccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccclllccc cccccccccccllccc ccccccccccclcccc ccccccccccllcccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc
    cccccccccccccccc cccccccccccccccc cccccccccccccccc cccccccccccccccc

sprite.ground.sand:
  palette: palette.storybook
  pixels: |
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFxFFF FFFFFFFFFFFFFFFF FFFFFEFFFFFFFFFF FFFxFFFFFFFFFFFF
    FFFyFFFFFFFFFFFF FFFFFFFFFFFyFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFyyFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFxxFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFyFFyFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FyyFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFxxxFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFyFFFyFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFyyFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFxxFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFxFFFFFFFFF FFFFFFFFFFEFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFxFF FFFFFFFFFFFFFFFF FFFFyFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF

sprite.ground.grass:
  palette: palette.storybook
  pixels: |
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJKJJJJ JJJJJJJJJJJJJJJJ JJJJJKJJJJJJJJJJ
    JJJJKJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJKJJJJ JJJJJKJKJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJKJKJJJJ JJJJIJIJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJKJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJIJIJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJKJJJ JJJJIJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJIJIJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJKJJ JJJKJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
    JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ

sprite.ground.dirt:
  palette: palette.storybook
  pixels: |
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDtDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDCCDDDDDDDDDDDD DDDDDDDDtttDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDEEDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDCDDDDDDDDDDD DDDDDDDDDDCCDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDEDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDttDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDtDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDEDDDDDDDDDDD
    DDDDDDDDDDttDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDCDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDCDD
    DDDDDDDDDDDDDDDD DDDDDDttDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD DDDDDDDDDDDDDDDD

sprite.ground.sand_edge:
  palette: palette.storybook
  pixels: |
    FFFFFFFFFFFFFFFF
    yyyFFFFyyyyFFFyy
    eeeyyyyeeeeyyyee
    dddwwweddddwwwdd
    ...d..d....d.d..
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................

sprite.ground.grass_edge:
  palette: palette.storybook
  pixels: |
    JJJJJJJJJJJJJJJJ
    IIJJJJIIIJJJJJII
    ..IIJI...IJJII..
    ....I.....II....
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................

sprite.ground.dirt_edge:
  palette: palette.storybook
  pixels: |
    DDDDDDDDDDDDDDDD
    EEDDDDEEEDDDDDEE
    ..EEDE...EEDEE..
    ....E......E....
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................

sprite.ground.pit:
  palette: palette.storybook
  pixels: |
    Mmmmmmmmmmmmmmmm
    mmmmmmmMmmmmmmmm
    mmmmmmmmmmmmmmmM
    mmmMmmmCmmmmmmmm
    mmmmmCmmmmmmMmmm
    mmmmmmmmMmmmmmmm
    mmmmmmmmmmmmmmmm
    mmmmmMmmmmmmmmmm
    mmmmmmmmmmmmmMmm
    mmmmmmCmmmmmmmmm
    mmmmmmmmmmmmmmMm
    mMmmmmmmmmmmmmmm
    mmmmmmmmmmCmmmmm
    mmmmmmmmmmmmmmmm
    mmmmmmmmmmmmmmmm
    mmmmmmmmmmmMmCmm
