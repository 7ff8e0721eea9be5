# What stands on the ground, by the middle of its foot. Frames with no animation are variants.

sprite.object.stone:
  palette: palette.storybook
  pixels: |
    ....gggggggg.... ..ggggggg....... ......ggggggg...
    ..ggjjjjjjiigg.. .gjjjjjiiggggg.. ...gggjjjjjiigg.
    .gjjjjjjjiiiihg. gjjjjiiiihgjiig. .ggjjjjjiiiiihhg
    gijjjjiiiiiiihhg gjjiiiiiihgjiihg gijjjiiiiiiiihhg
    gjjjiiiiiiiiihhg gjiiiiiihhgiiihg gjjiiiiiiiiiihhg
    gjjiiiiiiiiiihhg giiiiiiihgjiiihg gjiiiffiiiiihhhg
    gjiiiiiihiiihhhg ghiiiihhhgiiiihg giiifVVfiiiihhgg
    giiiiihhiiiihhhg ghhhhhhggjiiihhg giiiiiViiiihhhgg
    giiiiijjiiiiihhg gghhgggjjiiiihhg giiiiiiiihhhgggg
    giiiiiiiiiiiihhg giggjjjiiiiiihhg ghjiiiiihhggjihg
    ghiiiiiiiiiihhgg gijjjiiiiiiihhgg ghhjjijhhgjjiihg
    ghjjiiiiiijihhgg ghiiiiiiiiiihhgg ghhhhihhgjiiiihg
    ghhhjjijjihhhggg ghhjjiiiijjhhggg ghhhhhhhgiiiihhg
    ghhhhhihhhhhhggg ghhhhjjihhhhhggg ghihhhhhghjjhhgg
    ghihhhghhhhhgggg ghhhhhhhhhghhggg ghhhhghhghhhhhgg
    ghhhhhghhhhhghgg ghihghhhhhghhggg ghhhhghgghhhhggg
    ghhhhghhhhhgghgg ghhhghhhhghhgggg gghhghhgghhhhggg
    kghhgggghhgggggk kghggghhgggggggk kgggggggkghggggk
    kggggggggggggggk kggggggggggggggk kggggggggggggggk
    .kkkkkkkkkkkkkk. .kkkkkkkkkkkkkk. .kkkkkkkkkkkkkk.

sprite.object.coal:
  palette: palette.storybook
  pixels: |
    ....gggggggg....
    ..ggjjjjjjiigg..
    .gjjjjjjkkiiihg.
    gijjjjkkhgkiihhg
    gjjjkkgkkkkiihhg
    gjjkhgkkkiiiihhg
    gjkgkkkiiiiihhhg
    gikkkiiiikkihhhg
    giiiiiikkhgkihhg
    giiiiikhgkkkihhg
    ghiiiikkkkiihhgg
    ghjjiiiiiijihhgg
    ghhhjjijjihhhggg
    ghkkhhihhhhhhggg
    ghkgkkghhhkkgggg
    ghhkkkghhkgkghgg
    ghhhhghhhkkgghgg
    kghhgggghhgggggk
    kggggggggggggggk
    .kkkkkkkkkkkkkk.

sprite.object.iron:
  palette: palette.storybook
  pixels: |
    ....gggggggg....
    ..ggjjjjjjiigg..
    .gjjjjjjjsSiihg.
    gijjjjissoRBihhg
    gjjjissoRRBiihhg
    gjjisoRRBBiiihhg
    gjisoRBiiiiihhhg
    gisRBiiiisSihhhg
    giBBiiissoRBihhg
    giiiiisoRRBiihhg
    ghiiiiRBBiiihhgg
    ghjjiiiiiijihhgg
    ghhhjjijjihhhggg
    ghSohhihhhhhhggg
    ghRRSoghhhSogggg
    ghhBRRghhhRBghgg
    ghhhhghhhhhgghgg
    kghhgggghhgggggk
    kggggggggggggggk
    .kkkkkkkkkkkkkk.

sprite.object.gold:
  palette: palette.storybook
  pixels: |
    ....gggggggg....
    ..ggjjjjjjiWgg..
    .gjjjjjjYYWWWhg.
    gijjjjiiOOoWihhg
    gjjYYOiiiCCiihhg
    gjYwYOoiiiiiihhg
    gjYOOoCiiiiihhhg
    giiooCiiiYOihhhg
    giiiiiiiYwOoihhg
    giiiiiiiOOoCihhg
    ghiiYOiiiCCihhgg
    ghjjOoiiiijihhgg
    ghhhjjijjihhhggg
    ghhhhhihhhhhhggg
    ghiYOhghhYOhgggg
    ghhOOoghhOohghgg
    ghhhhghhhhhgghgg
    kghhgggghhgggggk
    kggggggggggggggk
    .kkkkkkkkkkkkkk.

sprite.object.cobble:
  palette: palette.storybook
  pixels: |
    kkkkkkkkkkkkkkkk
    kwxxxyhwxxxxyhxk
    kxjjjyhxjjjjyhjk
    kxjjjihxjjjjihik
    khhhhhhhhhhhhhhk
    kxjhwxxxyhwxxxyk
    kjjhxjjjyhxjjjyk
    kjihxjjjihxjjjik
    khhhhhhhhhhhhhhk
    kwxxxxyhwxxxxxyk
    kjjjjjihjjjjjjik
    kggggggggggggggk
    kiiihgiiiihgiihk
    kihhhgihhhhgihhk
    kggggggggggggggk
    kihgiiiihgiiiihk
    khhgihhhhgihhhhk
    kggggggggggggggk
    khhhhgghhhhgghgk
    kkkkkkkkkkkkkkkk

sprite.object.planks:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAA
    AxFFFFFFFFFFFFEA
    AFDFFEEEFFFFDFEA
    AFFFFFFFEEEFFFEA
    ADDDDDDDDDDDDDDA
    AFFFFFFFFEEEFFEA
    AFDFEEFFEFDFEFEA
    AFFFFFFFFEEEFFEA
    ADDDDDDDDDDDDDDA
    AFDFFFEEEEFFDFEA
    AFFFEEFFFFFFFFEA
    ABBBBBBBBBBBBBBA
    AEDDBEDDBEDDBEDA
    AEjDBEDCBEjDBEDA
    AEDDBEDCBEDDBDCA
    ADCDBDDDBDDDBDCA
    ADCDBDCDBDDCBDDA
    ADDDBDCDBDDCBDDA
    ACCCBCCCBCCCBCCA
    kkkkkkkkkkkkkkkk

sprite.object.log:
  palette: palette.storybook
  pixels: |
    ......AA........
    .....ADEAAA.....
    ..AAAACDAKJAAA..
    .ADDDDDDJJIFFFA.
    ADEEEDDEEDFEEEFA
    ADDDDDDDDCFEDEFA
    ACCBBBCCCCFDFDFA
    ACCCCCCBBCFEDEFA
    ABBCCBBBBBEEEEEA
    .ABBBBBBBBBEEEA.
    zzAAAAAAAAAAAAzz
    zzzzzzzzzzzzzzzz
    ...zzzzzzzzzz...

sprite.object.tree:
  palette: palette.storybook
  pixels: |
    .............G................ ..............................
    ...........GGJGGGGG........... .................GGG..........
    ..........GKKKKJJJJG.......... ........GGGGGGG.GJJJGGG.......
    .........GGKKKKKKJJIG......... .......GKKKJJJJGKKKKJJIG......
    ........GKKKKKKKJJJIG......... ......GKKKKKKJJKKKKKKJJIG.....
    ......GGJJKLLKKKKJJJIG.GG..... .....GKLLKKKKJJIKKKKKJJIIG....
    .....GJGJJKKKKKKJJJJIIGIIG.... ....GJKKKKKQRJJIIKKKJJIIIG....
    ...GGKKKJJJJKKKKJJJIIIJJJIG... ....GJKKKKKRrJJJIIKJJJJIIG....
    ..GKKKKKKJJJKJJJJIIIIKKJJIGG.. ....GJJJKKKKJJJIIIKJQRJIIHG...
    .GJKKKKKKIJJJJJJJIIIHKKJJIIHG. ....GJJJKJJJJIIIIJJJRrIIIG....
    .GJKKKKKKIJKKKJJJIIHHKKJJJIIHG ...GJIIJJJJJJIJJJIJIIIIHGGG...
    .GJJKKKKJJJKKKKJJIIHKKJJIIIIHG ..GGKIIJJIJJKKJJJIIIIHHHJIIG..
    .GJJKKKKJJKKKKKKJJIIIJJJIIHHG. .GKKKKKIIJJKKKKJJJIIIHHKJJIIG.
    .GIJJJJJIJJKKKKJJJIIIIJIIIHHG. GJJKKKKKJJJKKKKKKJJIIIKKJIIHG.
    .GIJJIIJIJJJKJKJJIIIHIIIIHHHG. .GJKKKKQRJJKKKKJJJIIIHKJJJIHHG
    ..GIIIIIJJJJJJJJJIIHIHIIIHHG.. .GJJKJJRrJJKKKKKJJIIHJJJIIIHHG
    ..GKKHHIIIIJJJIJIIIHHHHHHHIHG. .GIJJJJJIJJJJKJJJJIIHHIIIHHHG.
    .GJJKKHKJIIIJIIIIIHHHHHJIIIHG. .GIIIIIIIJJJJJJIIIIIHHIIIHHG..
    GIJJKKKKJHIIIIIHHHHHJJJJIIHHG. ..GIIHHIIIJJIJJIIQRIHHHHHHHG..
    GIJJJJJJJJHIIHHHHHIIJJIJIIHHG. ..GJJHHKKIIIIIIIIRrHHHHIIHG...
    .GIIIJJIIIIIHHHHHIIIIIIIIIHHG. ...GJJKJKJHHIIIIHHHHJJJQRHHG..
    ..GIIIIIIIIHHJJIIIHIIIIHHHHHG. ...GIJJJJJHHHHHHHHHJJIIRrHHG..
    ..GHIIIIHHHHIIJIIIHHIHHHHHHG.. ..GIIJJIJJIIHHGHHHIIIIIHHHHG..
    ..GHHHHHHHHIIIIIIHHHHHHHHGG... ..GHIIIIIIIHHHGHIIHIIIHHHHG...
    ...GGGGGHHHHHHIIHHHHGGHHG..... ...GGIHHHIHHHGBGGHHHHHHHHG....
    ........GGGHHHHHHHHG..GG...... .....GHHHHHHHGBBBGHHHHHHHG....
    ...........GHHHGGHG........... ......GHGGGGGBBBBBGHGGGGG.....
    ...........AGGGBBGA........... .......G...ACBBBBBAG..........
    ...........ADCCBCBA........... ...........ADCCBCBA...........
    ...........ADDCCCBA........... ...........ADDCCCBA...........
    ...........AEDCBCBA........... ...........AEDCBCBA...........
    ...........AEDCBCBA........... ...........AEDCBCBA...........
    .........zzADDCCCBAzz......... .........zzADDCCCBAzz.........
    .....zzzzzADDCDCCBBAzzzzz..... .....zzzzzADDCDCCBBAzzzzz.....
    ....zzzzzADDCBDCBCBBAzzzzz.... ....zzzzzADDCBDCBCBBAzzzzz....
    ....zzzzzADCAADCAABBAzzzzz.... ....zzzzzADCAADCAABBAzzzzz....
    .....zzzzzAAzzAAzzAAzzzzz..... .....zzzzzAAzzAAzzAAzzzzz.....
    .........zzzzzzzzzzzz......... .........zzzzzzzzzzzz.........

sprite.object.leaves:
  palette: palette.storybook
  pixels: |
    ...L............ ........IKKI....
    .K.KI..K........ .......IQLKJI...
    .IKKI.KI........ ......IKKJIKJI..
    K.IKIKI.K.K..K.. ......IJJIJQIH..
    IKHIKIHKI.IKKIK. K..K..HIIHIIHH..
    .IIHIHII...IHI.. IKKIK..HHHHHH...
    ..HHHHH.....H... .IHI............
    ................ ..H.............
    .........IKKI... ...........K..K.
    ........IKLKJI.. ....L......IKKIK
    .K..K..IKKJIKJI. ..K.KI..K...IHI.
    .IKKIK.IJJIJJIH. ..IKKI.KI....H..
    ..IHI..HIIHIIHH. .K.IKIKI.K......
    ...H....HHHHHH.. .IKHIKIHKI......
    ................ ..IIHIHII.......
    ................ ...HHHHH........

sprite.object.table:
  palette: palette.storybook
  pixels: |
    ..........AAA...
    .AAAAAAAAAhiiAA.
    AFFFFFFFFFhjiFFA
    AFjjjjjCCFFCFFEA
    AFiiiiiBCFFCFFEA
    AFhFhFhFFFFCFFEA
    AFFFFFFFEEFBFFEA
    AEEEEEEEEEEEEEEA
    ACCCCCCCCChihCCA
    ABBAAAAAAAghgBBA
    ADCAAAAAAAAhADCA
    ADCDDDDDDDDDDDCA
    ADCAAAAAAAAAADCA
    ACBAzzzzzzzzACBA
    zAAzzzzzzzzzzAAz
    ...zzzzzzzzzz...

sprite.object.torch:
  palette: palette.storybook
  glow: 44
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 140}
  pixels: |
    ......... ......... .........
    ....o.... .....o... .........
    ...oo.... ......... ...o.....
    ...oOo... ....oo... ...oOo...
    ..oOYo... ...oOOo.. ..oOYOo..
    ..oYwOo.. ..oOwYo.. ..oYwYo..
    ..RYwYR.. ..RYwYR.. ..ROwYR..
    ...ROR... ...ROR... ...ROR...
    ..AhihA.. ..AhihA.. ..AhihA..
    ..AgBgA.. ..AgBgA.. ..AgBgA..
    ...ADA... ...ADA... ...ADA...
    ...AEA... ...AEA... ...AEA...
    ...ADA... ...ADA... ...ADA...
    ...ADA... ...ADA... ...ADA...
    ..zACAz.. ..zACAz.. ..zACAz..
    .zzzAzzz. .zzzAzzz. .zzzAzzz.
    .zzzzzzz. .zzzzzzz. .zzzzzzz.
    ..zzzzz.. ..zzzzz.. ..zzzzz..

sprite.object.door_closed:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFFEA
    AEEEEEEEEEEEEEDA
    AEDCBAAAAAABCDCA
    AECAuuuuuuuuADCA
    AEAUUuUUUuUUuACA
    AEAUUuGGGGUUuACA
    AEAUUuGedGUUuACA
    AEAgggGdcGUUuACA
    AEAUUuGGGGUUuACA
    AEAUUuUUUuUUuACA
    AEAUUuUUUuYOuACA
    AEAUUuUUUuOouACA
    AEAUUuUUUuUUuACA
    AEAgiggUUuUUuACA
    AEAUUuUUUuUUuACA
    AEAUUuUUUuUUuACA
    ADAuuuuuuuuuuACA
    ACAiiiiiiiiiiABA
    kkkhhhhhhhhhhkkk

sprite.object.door_open:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFFEA
    AEEEEEEEEEEEEEDA
    AEDCBAAAAAABCDCA
    AECAuukzzzzzADCA
    AEAUUukzzzzzzACA
    AEAUUukzzzzzzACA
    AEAUduk......ACA
    AEAgduk......ACA
    AEAUUuk......ACA
    AEAUUuk......ACA
    AEAUUuO......ACA
    AEAUUuk......ACA
    AEAUUuk......ACA
    AEAgguk......ACA
    AEAUUuk......ACA
    AEAUUuk......ACA
    ADAuUuk......ACA
    ACAkuukiiiiiiABA
    kkkhkkkhhhhhhkkk

sprite.object.bed:
  palette: palette.storybook
  pixels: |
    ..A..AAAAAA..A..
    .AFAAFFFFFFAAFA.
    .AEEEEEEEEEEEDA.
    .ADCCCCCCCCCCCA.
    .ADxwWWWWWWwxCA.
    .ADxwWWWWWwwxCA.
    .ADxyyyyyyyyxCA.
    .AwwwwwwwwwwwxA.
    .AxxxxxxxxxxxyA.
    .ARRROOORRROOoA.
    .ARRROOORRROOoA.
    .AOOORRROOORRrA.
    .AOOORRROOORRrA.
    .ARRROOORRROOoA.
    .AFrrooorrrooFA.
    .AEEEEEEEEEEEDA.
    .ADCCCCCCCCCCCA.
    zACAAAAAAAAAABAz
    zzAzzzzzzzzzzAzz
    ...zzzzzzzzzz...

sprite.object.chest:
  palette: palette.storybook
  pixels: |
    ...AAAAAAAAAA...
    ..AEOFFFFFFOEA..
    .AEEYEEEEEEYEDA.
    .ADDODDDDDDODCA.
    .ADDODDDDDDODCA.
    .ACCoCCYOCCoCBA.
    .AAAAAAOoAAAAAA.
    .ADDODDOkDDODCA.
    .ACCOCCooCCOCBA.
    .ACCoCCCCCCoCBA.
    .ABBoBBBBBBoBBA.
    zzAAAAAAAAAAAAzz
    zzzzzzzzzzzzzzzz
    ...zzzzzzzzzz...

sprite.object.campfire:
  palette: palette.storybook
  glow: 60
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 150}
  pixels: |
    ................ ................ ................
    ................ ................ ................
    .......o........ ..........O..... .....O..........
    .......oo....... ........o....... ................
    ......Roo..o.... ........oR...... ......o.........
    ......oOoR...... ....o..oOo...... ......oo..R.....
    ....kRoOOokR.... ....kkRoOoRk.... ....kRoOoRok....
    ..kkRoOYOoRokk.. ..kkRioOYOoikk.. ..kkjoOYOOoRkk..
    .kjioOYYYOOojik. .kjiooOYYOoRjik. .kjiRoOYYOOojik.
    .khhoOYwwYOohhk. .khhoOYwYYOohhk. .khhoOYYwYOohhk.
    kjiARoYwwYoRAjik kjiARoYwwYoRAjik kjiARoYwwYoRAjik
    khhADRoOOoRDAhhk khhADRoOOoRDAhhk khhADRoOOoRDAhhk
    .kjFCBAEEABCFik. .kjFCBAEEABCFik. .kjFCBAEEABCFik.
    .kihjiADCAjihhk. .kihjiADCAjihhk. .kihjiADCAjihhk.
    ..kkhhgjighhkk.. ..kkhhgjighhkk.. ..kkhhgjighhkk..
    ....kkkhhkkk.... ....kkkhhkkk.... ....kkkhhkkk....
    .......kk....... .......kk....... .......kk.......

sprite.object.furnace:
  palette: palette.storybook
  glow: 32
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 220}
  pixels: |
    ................ ................ .........ZZ.....
    ................ ........ZZ...... .........Z......
    .......ZZ....... .......ZZZ...... ................
    .....kkZZkk..... .....kkkkkk..... .....kkkkkk.....
    ....kjjjjjik.... ....kjjjjjik.... ....kjjjjjik....
    ....kjkkkkhk.... ....kjkkkkhk.... ....kjkkkkhk....
    ....kiiiihhk.... ....kiiiihhk.... ....kiiiihhk....
    ...kkStttCCkk... ...kkStttCCkk... ...kkStttCCkk...
    ..kSSSSSSStttk.. ..kSSSSSSStttk.. ..kSSSSSSStttk..
    .kSssSSSSSSSttk. .kSssSSSSSSSttk. .kSssSSSSSSSttk.
    kSSsSStSSSSSttCk kSSsSStSSSSSttCk kSSsSStSSSSSttCk
    kSSSSSSSSttSttCk kSSSSSSSSttSttCk kSSSSSSSSttSttCk
    kStSSjijijhtttCk kStSSjijijhtttCk kStSSjijijhtttCk
    kSSSjAAAAAAhttCk kSSSjAAAAAAhttCk kSSSjAAAAAAhttCk
    kSSjAArAARAAhCCk kSSjAAARAAAAhCCk kSSjArAAARAAhCCk
    kttiARoRRoRAhtCk kttiARRoRArAhtCk kttiARRARoRAhtCk
    kSSjRoOoOYoRhtCk kSSjRoOYOoRRhtCk kSSjRoOoOOoRhtCk
    kttioOYYwYOohCCk kttioOYwYYOohCCk kttioYwYYYOohCCk
    kjiihjiiihjiihhk kjiihjiiihjiihhk kjiihjiiihjiihhk
    khhhghhhhghhhggk khhhghhhhghhhggk khhhghhhhghhhggk
    zkkkkkkkkkkkkkkz zkkkkkkkkkkkkkkz zkkkkkkkkkkkkkkz
    ...zzzzzzzzzz... ...zzzzzzzzzz... ...zzzzzzzzzz...

sprite.object.snare:
  palette: palette.storybook
  pixels: |
    .......AAAA.....
    .....AAFFFEAA...
    ....AFFEFDFEDA..
    ...AFEFDFEFDEDA.
    ..AFFDFEFDFEEEA.
    ..AFEFDFEEEDDA..
    .AFFDFEEEDDAxA..
    .AFEEEEDDAAAxA..
    .AEEDDAAAKJAxA..
    .ADDAAzooJzAyA..
    .zAAzoooRzzzAzz.
    .zzzzzzzzzzzzzz.
    ...zzzzzzzzzz...

sprite.object.snare_full:
  palette: palette.storybook
  pixels: |
    .....AA..AA.....
    ....AwwAAwwA....
    ....AwQAAQwA....
    ....AwQAAQwA....
    ....AwFFFFwA....
    ...AFFEFEFEDA...
    ..AFEFDFDFDEDA..
    ..AFDAwwwwADDA..
    .AFEAwkwwkwAEDA.
    .AFDAwwQQwwADDA.
    .AFEFEFEFEFEEDA.
    .ADDDDDDDDDDCCA.
    zzAAAAAAAAAAAAzz
    zzzzzzzzzzzzzzzz
    ...zzzzzzzzzz...

sprite.object.boat:
  palette: palette.storybook
  pixels: |
    ...AAAAAAAAAAAAAAAA.........
    ..AFFFFFFFFFFFFFFFFAAAA.....
    .AFBBBFEBBBBBBBFEBBFFFFAA...
    .AFBCCFEBCCCCCCFEBBBBBBFFAA.
    AFBCDDFEBDDDAxDFEBDDCCCBBFFA
    AFBCCCFEBCCAxACFEBCCxyCCFFEA
    AFBCDDFEBDAxADDFEBDDyxFFEEuA
    AEFCCCFEBAxACCCFEBCFFFEEUuA.
    AuEFFFFFAxAFFFFFFFFEEEUUuA..
    AuUEEEEAxAEEEEEEEEEUUUwuA...
    .AUUUUAxAUUUUUUUUUUwwwuA....
    .AuwwAxxAwwwwwwwwwwuuuAz....
    zzAuuxxFAuuuuuuuuuuAAAzzz...
    .zzAAxFAAAAAAAAAAAAzzzzz....
    ..zzzAAzzzzzzzzzzzzzzzz.....
    ......zzzzzzzzzzzzz.........
