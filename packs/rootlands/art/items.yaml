# Icons for the inventory and the owner's hand. Tools lie with their head at the top right.

sprite.item.sand:
  palette: palette.storybook
  pixels: |
    ......kk......
    .....kxxk.....
    ....kxwxFk....
    ...kxxxFFFk...
    ..kxxxFFFFEk..
    .kxxFxFFEFFEk.
    kxxFFFFFFFEEEk
    kFFFEFFFEEEEEk
    .kEEEEEEEEEDk.
    ..kkkkkkkkkk..

sprite.item.dirt:
  palette: palette.storybook
  pixels: |
    ......k.k.....
    .....kKkKk....
    ...kkDDJDkk...
    ..kDDEDDDCCk..
    .kDEDDDCDCCmk.
    .kDDDCDDCCCmk.
    kDDCDDCCCiCmmk
    kDCCCCCmCCmmMk
    kCCiCmCCmmmMMk
    .kmmmmmmMMMMk.
    ..kkkkkkkkkk..

sprite.item.cobble:
  palette: palette.storybook
  pixels: |
    .....kkkk.....
    ....kjjjik....
    ...kjjiiihk...
    ...kjiiihhk...
    ..kkihhhhgkk..
    .kjjjgggjjjik.
    kjjiiihgjiiihk
    kjiiihhjiiihhk
    kiihhhgihhhhgk
    .khgggkkhgggk.
    ..kkkk..kkkk..

sprite.item.wood:
  palette: palette.storybook
  pixels: |
    ........kkk...
    ......kkDDDk..
    ....kkDDEEDCk.
    ...kDDEEDDCCBk
    ..kDEEDDCCBCBk
    .kFFFDDCBCCBBk
    kFEEEFCCCCBBk.
    kFEDDEFCBBBk..
    kFEDFEFBBBk...
    kFEEEEFBBk....
    .kFFFFBkk.....
    ..kkkkk.......

sprite.item.plank:
  palette: palette.storybook
  pixels: |
    .........kk...
    ........kFFk..
    .......kFFFFk.
    ......kFFEFFFk
    .....kFFEFFFDk
    ....kFFFFFFDk.
    ...kFFDFFFDk..
    ..kFFEFFFDk...
    .kFFEFFFDk....
    kFFFFFFDk.....
    kDFFFFDk......
    .kDFFDk.......
    ..kDDk........
    ...kk.........

sprite.item.coal:
  palette: palette.storybook
  pixels: |
    ....kkk......
    ...khhgkk....
    ..khjhgggk...
    .khhhggggAk..
    .khgggAgghgk.
    khgggAAghiggk
    kggggAAhgggAk
    kgggAAAgggAAk
    .kAAAAkgAAAk.
    ..kkkk.kkkk..

sprite.item.iron_ore:
  palette: palette.storybook
  pixels: |
    ....kkkkk....
    ...kjjjiikk..
    ..kjjisoiihk.
    .kjisootiihhk
    kjjsottBiihhk
    kjitBiiisohhk
    kiiiiiioothgk
    kihiihhtBhggk
    .khhhhhhgggk.
    ..kkgggggkk..
    ....kkkkk....

sprite.item.gold_ore:
  palette: palette.storybook
  pixels: |
    ....kkkkk....
    ...kjjjiikk..
    ..kjYOiiiihk.
    .kjYwOoiYOhhk
    kjjOOoCiOohhk
    kjiiCCiiihhhk
    kiiiiiiYOhhgk
    kihiihhOohggk
    .khhhhhhgggk.
    ..kkgggggkk..
    ....kkkkk....

sprite.item.stick:
  palette: palette.storybook
  pixels: |
    ..........k..
    .........kEk.
    ....kk..kEDk.
    ...kKJkkEDk..
    ...kJIkEDk...
    ....kDEDk....
    ....kEDCk....
    ...kEDkk.....
    ..kEDk.......
    .kEDk........
    kDCk.........
    .kk..........

sprite.item.torch:
  palette: palette.storybook
  pixels: |
    ..........k...
    ........kkok..
    .......koook..
    ......koOYOok.
    ......koYwYok.
    ......kROwORk.
    .....khiRORk..
    .....kEhhkk...
    ....kEDkk.....
    ...kEDk.......
    ..kEDk........
    .kEDk.........
    kDCk..........
    .kk...........

sprite.item.door:
  palette: palette.storybook
  pixels: |
    ...kkkkk...
    ..kEEEEEk..
    .kEUuUUUDk.
    kEUUGGGUUDk
    kEUUGeGUUDk
    kEggGGGUUDk
    kEUUuUUuUDk
    kEUUuUUYUDk
    kEUUuUUOUDk
    kEggUUUuUDk
    kEUUuUUuUDk
    kEuuuuuuuDk
    kDDDDDDDDCk
    .kkkkkkkkk.

sprite.item.bed:
  palette: palette.storybook
  pixels: |
    .k............
    kFk...........
    kEkkk.......k.
    kEWWwkkkkkkkFk
    kEwwxwRROORREk
    kExxxwOORROOEk
    kEDDDxRROORREk
    kECCCCrroorrDk
    kDkkkkkkkkkkDk
    .k..........k.

sprite.item.table:
  palette: palette.storybook
  pixels: |
    ........kkk...
    ...kkkkkhjik..
    .kkCCCCChihkk.
    kFFFFFFFFFFFFk
    kFjjjjCFFFFFEk
    kEEEEEEEEEEEEk
    kCCCCCCCCCCCCk
    .kDCkkkkkkDCk.
    .kDCDDDDDDDCk.
    .kDCkkkkkkDCk.
    .kCBk....kCBk.
    ..kk......kk..

sprite.item.wool:
  palette: palette.storybook
  pixels: |
    ....kk.kk....
    ..kkwwkwwkk..
    .kwwWWwWWwwk.
    .kwWWwwwWwwxk
    kwwWwxwwwxwxk
    kwWwwwxxwwwxk
    kwwwWwwwwwxyk
    .kxwwwxwwxxyk
    .kxxwxxxxxyk.
    ..kkyykyyyk..
    ....kk.kkk...

sprite.item.wood_pick:
  palette: palette.storybook
  pixels: |
    ....kkkkk.....
    ...kFFFFEk.k..
    ..kFEEEEEEkDk.
    ...kkkkDEEECk.
    .......kDEEEk.
    ......kDCDEEDk
    .....kDCkkEEDk
    ....kDCk.kEEDk
    ...kDCk...kEDk
    ..kDCk....kEDk
    .kDCk.....kDk.
    kDCk.......k..
    kCk...........
    .k............

sprite.item.stone_pick:
  palette: palette.storybook
  pixels: |
    ....kkkkk.....
    ...kiiiihk.k..
    ..kihhhhhhkDk.
    ...kkkkghhhCk.
    .......kDhhhk.
    ......kDCghhgk
    .....kDCkkhhgk
    ....kDCk.khhgk
    ...kDCk...khgk
    ..kDCk....khgk
    .kDCk.....kgk.
    kDCk.......k..
    kCk...........
    .k............

sprite.item.iron_pick:
  palette: palette.storybook
  pixels: |
    ....kkkkk.....
    ...kWWWWjk.k..
    ..kWjjjjjjkDk.
    ...kkkkijjjCk.
    .......kDjjjk.
    ......kDCijjik
    .....kDCkkjjik
    ....kDCk.kjjik
    ...kDCk...kjik
    ..kDCk....kjik
    .kDCk.....kik.
    kDCk.......k..
    kCk...........
    .k............

sprite.item.wood_sword:
  palette: palette.storybook
  pixels: |
    ...........kk.
    ..........kFFk
    .........kFFEk
    ........kFFEDk
    .......kFFEDk.
    ...k..kFFEDk..
    ..kDkkFFEDk...
    ..kDDFFEDk....
    ...kDDEDk.....
    ...kCDCk......
    .kkCBkCCk.....
    kDCBk.kk......
    kCCk..........
    .kk...........

sprite.item.stone_sword:
  palette: palette.storybook
  pixels: |
    ...........kk.
    ..........kiik
    .........kiihk
    ........kiihgk
    .......kiihgk.
    ...k..kiihgk..
    ..kEkkiihgk...
    ..kEEiihgk....
    ...kEEhgk.....
    ...kCEDk......
    .kkCBkDDk.....
    kECBk.kk......
    kDDk..........
    .kk...........

sprite.item.iron_sword:
  palette: palette.storybook
  pixels: |
    ...........kk.
    ..........kWWk
    .........kWWjk
    ........kWWjik
    .......kWWjik.
    ...k..kWWjik..
    ..kOkkWWjik...
    ..kOOWWjik....
    ...kOOjik.....
    ...kCOok......
    .kkCBkook.....
    kOCBk.kk......
    kook..........
    .kk...........

sprite.item.wood_axe:
  palette: palette.storybook
  pixels: |
    .....kk.......
    ....kFFk..kk..
    ...kFFEEkkDCk.
    ..kFFEEEkDCk..
    ..kFEEEEEECk..
    ..kFEEDDEEDk..
    ..kFEDkDCDDk..
    ...kDkDCkkk...
    ....kDCk......
    ...kDCk.......
    ..kDCk........
    .kDCk.........
    .kCk..........
    ..k...........

sprite.item.stone_axe:
  palette: palette.storybook
  pixels: |
    .....kk.......
    ....kiik..kk..
    ...kiihhkkDCk.
    ..kiihhhkDCk..
    ..kihhhhhhCk..
    ..kihhgghhgk..
    ..kihgkDCggk..
    ...kgkDCkkk...
    ....kDCk......
    ...kDCk.......
    ..kDCk........
    .kDCk.........
    .kCk..........
    ..k...........

sprite.item.iron_axe:
  palette: palette.storybook
  pixels: |
    .....kk.......
    ....kWWk..kk..
    ...kWWjjkkDCk.
    ..kWWjjjkDCk..
    ..kWjjjjjjCk..
    ..kWjjiijjik..
    ..kWjikDCiik..
    ...kikDCkkk...
    ....kDCk......
    ...kDCk.......
    ..kDCk........
    .kDCk.........
    .kCk..........
    ..k...........

sprite.item.apple:
  palette: palette.storybook
  pixels: |
    ......k.kk.
    .....kCkKKk
    ..kkkCkKJk.
    .kRRRCRRRk.
    kRQwRRRRRrk
    kRQRRRRRRrk
    kRRRRRRRRrk
    kRRRRRRRrrk
    .kRRRRRrrk.
    ..krrrrrk..
    ...kkkkk...

sprite.item.raw_meat:
  palette: palette.storybook
  pixels: |
    .......kkkk...
    .....kkQQQQk..
    ....kQQqqqqQk.
    ...kQqqwqqqqk.
    ...kQqwqqqQqRk
    ...kQqqqqQqqRk
    ...kQqqqQqqRRk
    ...kQqqqqqRRk.
    ...kxRRRRRRk..
    .kkwxkkkkkk...
    kwwxk.........
    kwwxk.........
    .kxk..........
    ..k...........

sprite.item.cooked_meat:
  palette: palette.storybook
  pixels: |
    .......kkkk...
    .....kkooook..
    ....koottttok.
    ...kottOCtttk.
    ...kotOttCttBk
    ...kotCtttCtBk
    ...kottCtttBBk
    ...kotttttBBk.
    ...kxBBBBBBk..
    .kkwxkkkkkk...
    kwwxk.........
    kwwxk.........
    .kxk..........
    ..k...........

sprite.item.campfire:
  palette: palette.storybook
  pixels: |
    ......kk......
    .....kook.k...
    ....kRookkok..
    ....koOoRkk...
    ...kRoOOokRk..
    ..kRoOYOoRok..
    ..koOYYYOOok..
    .kkoOYwwYOokk.
    kDDRoYwwYoRDDk
    kCCDRoOOoRDCCk
    .kkCCDDDDCCkk.
    kFDDDCCCCDDDFk
    kECCkkkkkkCCEk
    .kkk......kkk.

sprite.item.furnace:
  palette: palette.storybook
  pixels: |
    .....kkkk.....
    ....kjjihk....
    ...kkSttCkk...
    ..kSSSSSSttk..
    .kSsSSSSSSttk.
    kSSSSjijitttCk
    kStSjAAAAhttCk
    kSSjAARAAAhtCk
    kttiARoRoAhCCk
    kSSjRoYYORhtCk
    kjiihjiihjihhk
    khhhghhhghhggk
    .kkkkkkkkkkkk.

sprite.item.iron_ingot:
  palette: palette.storybook
  pixels: |
    .....kkkkkkk..
    ...kkjjjjjjjk.
    ..kjjjjjjjjihk
    .kjjWjjjjiihhk
    kjjjjjjjiihhhk
    kiiiiiiiihhhhk
    kiiiiiiiihhhk.
    kiiiiiiiihkk..
    .kkkkkkkkk....

sprite.item.gold_ingot:
  palette: palette.storybook
  pixels: |
    .....kkkkkkk..
    ...kkYYYYYYYk.
    ..kYYYYYYYYOok
    .kYYWYYYYOOook
    kYYYYYYYOOoook
    kOOOOOOOOooook
    kOOOOOOOOoook.
    kOOOOOOOOokk..
    .kkkkkkkkk....

sprite.item.snare:
  palette: palette.storybook
  pixels: |
    ......AAAA....
    ....AAFFFEAA..
    ...AFFEFDFEDA.
    ..AFEFDFEFDEDA
    .AFFDFEFDFEEEA
    .AFEFDFEEEDDA.
    AFFDFEEEDDAxA.
    AFEEEEDDAAAxA.
    AEEDDAAAKJAxA.
    ADDAA.ooJ.AyA.
    .AA.oooR...A..

sprite.item.sack:
  palette: palette.storybook
  pixels: |
    ...k.kk.k...
    ..kxkxxkyk..
    ...kxxxyk...
    ...kRRRrk...
    ..kxxxxyyk..
    .kxwxxxxyyk.
    kxwxxxxxyyEk
    kxxxxxxxyyEk
    kxxxxxxyyyEk
    kyxxxyyyyEEk
    .kyyyyEEEEk.
    ..kkkkkkkk..
