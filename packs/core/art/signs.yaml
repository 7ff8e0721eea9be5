# Why a room is not working, and the marks that people and rooms carry.

sprite.icon.no_staff:
  palette: palette.storybook
  pixels: |
    ..bbb.RR.
    .bbbbb..R
    .bbbbb.R.
    ..bbb..R.
    .........
    .bbbbb.R.
    bbbbbbb..
    bbbbbbb..
    bbbbbbb..

sprite.icon.no_power:
  palette: palette.storybook
  pixels: |
    ...uuu...
    ..uUUu...
    .uUUu....
    uUUUUu...
    uuuUR...R
    ..uUuR.R.
    .uUu..R..
    .uu..R.R.
    .u..R...R

sprite.icon.brownout:
  palette: palette.storybook
  pixels: |
    ....uu...
    ...uUu...
    ..uUu....
    .uUUuuuu.
    .gggiiig.
    ....gig..
    ...gig...
    ...gg....
    ...g.....

sprite.icon.worn_out:
  palette: palette.storybook
  pixels: |
    .r.rr.r..
    rRrR.rRr.
    .rRR.Rr..
    rRR.rRRr.
    rRRr.RRr.
    .rR.RRr..
    rRr.RrRr.
    .r.rr.r..
    .........

sprite.icon.worn:
  palette: palette.storybook
  pixels: |
    .....h.h.
    ....hi.ih
    ....hiiih
    ....hiih.
    ...hihh..
    ..hih....
    .hih.....
    hih......
    .h.......

sprite.icon.unsupported:
  palette: palette.storybook
  pixels: |
    CCC...CCC
    DDDC.CDDD
    ..DD.DD..
    .........
    ...RRR...
    ...RRR...
    .RRRRRRR.
    ..RRRRR..
    ....R....

sprite.icon.under_construction:
  palette: palette.storybook
  pixels: |
    .gggggg..
    ghiiiihg.
    ghhhhhhgg
    .ggDCgg.g
    ...DC....
    ...DC....
    ...DC....
    ...DC....
    ...BB....

sprite.icon.demolishing:
  palette: palette.storybook
  pixels: |
    .....g...
    .....g...
    .....g...
    ....ggg..
    R..gihgg.
    RR.ghggg.
    ...ggggg.
    RR.Rggg..
    RRrRR.R..

sprite.icon.evacuated:
  palette: palette.storybook
  pixels: |
    ....R....
    ...RR....
    ...RRR.R.
    .R.RoRRR.
    .RRRooRR.
    RRooOooRR
    RRoOYOoRR
    .RoYYYoR.
    ..RRRRR..

sprite.icon.closed_by_order:
  palette: palette.storybook
  pixels: |
    CCCCCCC..
    CyyyyyC..
    CyBBByC..
    CyyyyyC..
    CyBByrrr.
    CyyyrRRRr
    CCCCrRORr
    ....rRRRr
    .....r.r.

sprite.icon.filtered_out:
  palette: palette.storybook
  pixels: |
    ........R
    ..ggggg..
    .g...Rg..
    g..bR...g
    g..Rbb..g
    .gR.b..g.
    .Rggggg..
    R........
    .........

sprite.icon.beds_unmade:
  palette: palette.storybook
  pixels: |
    ...I..I..
    ..I..I...
    ...I..I..
    B........
    Bjj.c.cc.
    Bjjcbccbc
    BCCCCCCCB
    BCCCCCCCB
    B.......B

sprite.icon.missing_definition:
  palette: palette.storybook
  pixels: |
    ..PPPPP..
    .PP...PP.
    .PP...PP.
    .....PP..
    ....PP...
    ....PP...
    .........
    ....PP...
    ....PP...

sprite.icon.level:
  palette: palette.storybook
  pixels: |
    ...k...
    ..kYk..
    kkkYkkk
    kYYYOOk
    .kYOOk.
    .kOkok.
    .kk.kk.

sprite.icon.chosen:
  palette: palette.storybook
  pixels: |
    ....kkkkk....
    ....kWYOk....
    ....kWYOk....
    ....kWYOk....
    kkkkkWYOkkkkk
    .kWWWYYYOOOk.
    ..kWYYYYYOk..
    ...kWYYYOk...
    ....kWYOk....
    .....kYk.....
    ......k......

sprite.icon.collapsed:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 180}
  pixels: |
    .Y........... ......Y...... ...........Y.
    YwY.......... .....YwY..... ..........YwY
    .Y.......O... ..O...Y...... ......O....Y.
    ........OYO.. .OYO......... .....OYO.....
    .........O... ..O.......... ......O......
