# Small signs, and the frames of panels.

sprite.icon.thought:
  palette: palette.storybook
  pixels: |
    ..ggggggggggg..
    .gWWWWWWWWWWWg.
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    gWWWWWWWWWWWWWg
    .gWWWWWWWWWWWg.
    ..ggWWWgggggg..
    ...gWgg........
    ....g..........
    ...............

sprite.icon.hunger:
  palette: palette.storybook
  pixels: |
    ....ooo..
    ...oOOoR.
    ...oOooR.
    ...ooooR.
    ...RooRR.
    ..yRRRR..
    yyy......
    .yy......
    .........

sprite.icon.sleep:
  palette: palette.storybook
  pixels: |
    bbbbb....
    ...b.....
    ..b......
    .b.......
    bbbbb....
    .....cccc
    .......c.
    ......c..
    .....cccc

sprite.icon.hygiene:
  palette: palette.storybook
  pixels: |
    ....c....
    ....c....
    ...ccc...
    ..ccccc..
    .cecccbb.
    .cecccbb.
    .cccccbb.
    ..cccbb..
    ...bbb...

sprite.icon.medical:
  palette: palette.storybook
  pixels: |
    ...JJJ...
    ...JKJ...
    ...JKJ...
    JJJJKJJJJ
    JKKKKKKKJ
    IIIJKJIII
    ...JKJ...
    ...JKJ...
    ...III...

sprite.icon.leisure:
  palette: palette.storybook
  pixels: |
    ...PPPPPP
    ...PPPPPP
    ...P....P
    ...P....P
    ...P....P
    .qqP..qqP
    qPPP.qPPP
    PPPP.PPPP
    .PP...PP.

sprite.icon.intimacy:
  palette: palette.storybook
  pixels: |
    .yxyyxy..
    yyyyyyyy.
    .oOOOOoDD
    .oYOOOo.D
    .oYOOOo.D
    .oYOOOoDD
    .oOOOOo..
    .oooooo..
    .........

sprite.icon.closed:
  palette: palette.storybook
  pixels: |
    ..ggggg..
    ..g...g..
    ..g...g..
    .ooooooo.
    .oOOOOOo.
    .oOOkOOo.
    .oOOkOOo.
    .oOOOOOo.
    .ooooooo.

sprite.icon.outside_hours:
  palette: palette.storybook
  pixels: |
    ..bbbbb..
    .bwwkwwb.
    bwwwkwwwb
    bwwwkwwwb
    bwwwkkkwb
    bwwwwwwwb
    bwwwwwwwb
    .bwwwwwb.
    ..bbbbb..

sprite.icon.out_of_stock:
  palette: palette.storybook
  pixels: |
    ..R...R..
    ...R.R...
    ....R....
    ...R.R...
    B.R...R.B
    B.......B
    BDDDDDDDB
    BEEEEEEEB
    BBBBBBBBB

sprite.icon.no_access:
  palette: palette.storybook
  pixels: |
    ..rrrrr..
    .rRRRRRr.
    rRRRRRRRr
    rRRRRRRRr
    rwwwwwwwr
    rRRRRRRRr
    rRRRRRRRr
    .rRRRRRr.
    ..rrrrr..

sprite.icon.trouble:
  palette: palette.storybook
  pixels: |
    ...RRR...
    ...RRR...
    ...RRR...
    ...RRR...
    ....R....
    ....R....
    .........
    ...RRR...
    ...RRR...

sprite.icon.pause:
  palette: palette.storybook
  pixels: |
    .BB..BB.
    .BB..BB.
    .BB..BB.
    .BB..BB.
    .BB..BB.
    .BB..BB.
    .BB..BB.

sprite.icon.day:
  palette: palette.storybook
  pixels: |
    .....k.....
    ..k.kOk.k..
    .kOkkkkkOk.
    ..kkYYYkk..
    .kkYwYYYkk.
    kOkYYYYOkOk
    .kkYYYOOkk.
    ..kkOOOkk..
    .kOkkkkkOk.
    ..k.kOk.k..
    .....k.....

sprite.icon.night:
  palette: palette.storybook
  pixels: |
    ...kkk.....
    ..kwwxk.k..
    .kwwxk.kYk.
    kwwxk...k..
    kwwxk......
    kwwxk....k.
    kwwwxkkkkxk
    kxwwwxxxwxk
    .kxwwwwwxk.
    ..kxxxxxk..
    ...kkkkk...

sprite.icon.gold:
  palette: palette.storybook
  pixels: |
    ...kkkkk...
    ..kOOOOOk..
    .kOYYYYOok.
    kOYwOOOOOok
    kOYOOoOOOok
    kOYOOoOOOok
    kOYOOoOOOok
    kOOOOOOOook
    .koOOOOook.
    ..koooook..
    ...kkkkk...

sprite.icon.reputation:
  palette: palette.storybook
  pixels: |
    .....k.....
    ....kYk....
    ....kYk....
    .kkkYwOkkk.
    kYYYYYOOOOk
    .kOYYYOOok.
    ..kOYOOok..
    ..kOOOOok..
    .kOOokoOok.
    .kook.kook.
    ..kk...kk..

sprite.icon.guests:
  palette: palette.storybook
  pixels: |
    ....kkk....
    ...kDDDk...
    ..kDDDDDk..
    ..kDksksk..
    ..ksssssk..
    ...ksssk...
    ..kUUUUUk..
    .kUUUUUUUk.
    .ksUUUUUsk.
    ..kuuuuuk..
    ...kkkkk...

sprite.icon.placard:
  palette: palette.storybook
  pixels: |
    ........y........
    .......y.y.......
    .......y.y.......
    ......y...y......
    .....y.....y.....
    ....y.......y....
    ....y.......y....
    AAAAAAAAAAAAAAAAA
    AEEEEEEEEEEEEEEEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEwwwwwwwwwwwwwEA
    AEEEEEEEEEEEEEEEA
    AAAAAAAAAAAAAAAAA

sprite.frame.page:
  palette: palette.storybook
  pixels: |
    AHHHHAHHAAAAAAAAAAAAAAHHAHHHHA
    HKKJJHKJHEEEEEEEEEEEEHJKHJJKKH
    HKJJIHHHDDDDDDDDDDDDDDHHHIJJKH
    HJJIHBBBBBBBBBBBBBBBBBBBBHIJJH
    HJIHxxxxxxxxxxxxxxxxxxxxxxHIJH
    AHHBxwwwwwwwwwwwwwwwwwwwwxBHHA
    HKHBxwwwwwwwwwwwwwwwwwwwwxBHKH
    HJHBxwwwwwwwwwwwwwwwwwwwwxBHJH
    AHDBxwwwwwwwwwwwwwwwwwwwwxBDHA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    ADDBxwwwwwwwwwwwwwwwwwwwwxBDDA
    AHDBxwwwwwwwwwwwwwwwwwwwwxBDHA
    HJHBxwwwwwwwwwwwwwwwwwwwwxBHJH
    HKHBxwwwwwwwwwwwwwwwwwwwwxBHKH
    AHHBxwwwwwwwwwwwwwwwwwwwwxBHHA
    HJIHxxxxxxxxxxxxxxxxxxxxxxHIJH
    HJJIHBBBBBBBBBBBBBBBBBBBBHIJJH
    HKJJIHHHDDDDDDDDDDDDDDHHHIJJKH
    HKKJJHKJHCCCCCCCCCCCCHJKHJJKKH
    AHHHHAHHAAAAAAAAAAAAAAHHAHHHHA

sprite.frame.bar:
  palette: palette.storybook
  pixels: |
    CCCCCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBBBBB
    AAAAAAAAAAAAAAAAAA
    EEEEEEEEEEEEEEEEEE
    kkkkkkkkkkkkkkkkkk

sprite.icon.chat:
  palette: palette.storybook
  pixels: |
    .ggggggg.
    gwwwwwwwg
    gwBwBwBwg
    gwwwwwwwg
    .gwggggg.
    .gg......
