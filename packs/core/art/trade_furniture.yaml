# The furniture by which the rooms in trade_rooms.yaml are known.

sprite.prop.oven:
  palette: palette.storybook
  glow: 20
  animations:
    idle: {frames: [1, 2], frame_ms: 260}
  pixels: |
    ...........AAAAAA........... ...........AAAAAA...........
    ..........ARRRRRRA.......... ..........ARRRRRRA..........
    ..........ARRRRRRA.......... ..........ARRRRRRA..........
    ..........ARRRRRRA.......... ..........ARRRRRRA..........
    ..........ARRRRRRA.......... ..........ARRRRRRA..........
    ..........ARRRRRRA.......... ..........ARRRRRRA..........
    ..........ARRRRRRA.......... ..........ARRRRRRA..........
    .........AARRRRRRAA......... .........AARRRRRRAA.........
    .......AARRRRRRRRRRAA....... .......AARRRRRRRRRRAA.......
    ......ARRRRRRRRRRRRRRA...... ......ARRRRRRRRRRRRRRA......
    .....ARRrrRRRRrrRRRRrrA..... .....ARRrrRRRRrrRRRRrrA.....
    ....ARRRRRRRRRRRRRRRRRRA.... ....ARRRRRRRRRRRRRRRRRRA....
    ...ARRRRRRRRRRRRRRRRRRRRA... ...ARRRRRRRRRRRRRRRRRRRRA...
    ..ARRrrRRRRrrRRRRrrRRRRrrA.. ..ARRrrRRRRrrRRRRrrRRRRrrA..
    ..ARRRRRRRRkkkkkkRRRRRRRRA.. ..ARRRRRRRRkkkkkkRRRRRRRRA..
    .ARRRRRRRkkkkkkkkkkRRRRRRRA. .ARRRRRRRkkkkkkkkkkRRRRRRRA.
    .ArrRRRRrkkkkkkkkkkRrrRRRRA. .ArrRRRRrkkkkkkkkkkRrrRRRRA.
    .ARRRRRRkkkkokkokkkkRRRRRRA. .ARRRRRRkkkokkkkokkkRRRRRRA.
    .ARRRRRRkkkoOooOokkkRRRRRRA. .ARRRRRRkkoOokooOokkRRRRRRA.
    .ARRRrrkkkoOYOOYOokkkRRrrRA. .ARRRrrkkkoOYoOYOokkkRRrrRA.
    ARRRRRRkkoOYYYYYYOokkRRRRRRA ARRRRRRkkoOYYYYYYOokkRRRRRRA
    .ARRRRRkkROOYYYYOORkkRRRRRA. .ARRRRRkkROOYYYYOORkkRRRRRA.
    AjjjjjjjjjjjjjjjjjjjjjjjjjjA AjjjjjjjjjjjjjjjjjjjjjjjjjjA
    AhhhhhhhhhhhhhhhhhhhhhhhhhhA AhhhhhhhhhhhhhhhhhhhhhhhhhhA
    AhhhhhhhhhhhhhhhhhhhhhhhhhhA AhhhhhhhhhhhhhhhhhhhhhhhhhhA
    AhhhhhhhhgggggggggghhhhhhhhA AhhhhhhhhgggggggggghhhhhhhhA
    AhhhhhhhhgCCCCCCCCghhhhhhhhA AhhhhhhhhgCCCCCCCCghhhhhhhhA
    AhhhhhhhhgCCCCCCCCghhhhhhhhA AhhhhhhhhgCCCCCCCCghhhhhhhhA
    AhhhhhhhhhhhhhhhhhhhhhhhhhhA AhhhhhhhhhhhhhhhhhhhhhhhhhhA
    .AAAAAAAAAAAAAAAAAAAAAAAAAA. .AAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.pie_rack:
  palette: palette.storybook
  pixels: |
    .AA..................AA.
    ACCA................ACCA
    ACCA..AAAA....AAAA..ACCA
    ACCA.AEFFEA..AEFFEA.ACCA
    ACCAAEFrFrEAAEFrFrEAACCA
    ACCADEEEEEEDDEEEEEEDACCA
    ACCAAiiiiiiAAiiiiiiAACCA
    ADDDDDDDDDDDDDDDDDDDDDDA
    ADDDDDDDDDDDDDDDDDDDDDDA
    ACCAAAAAAAAAAAAAAAAAACCA
    ACCA.AEFFEA..AEFFEA.ACCA
    ACCAAEFrFrEAAEFrFrEAACCA
    ACCADEEEEEEDDEEEEEEDACCA
    ACCAAiiiiiiAAiiiiiiAACCA
    ADDDDDDDDDDDDDDDDDDDDDDA
    ADDDDDDDDDDDDDDDDDDDDDDA
    ACCAAAAAAAAAAAAAAAAAACCA
    ACCA.AEFFEA..AEFFEA.ACCA
    ACCAAEFrFrEAAEFrFrEAACCA
    ACCADEEEEEEDDEEEEEEDACCA
    ACCAAiiiiiiAAiiiiiiAACCA
    ADDDDDDDDDDDDDDDDDDDDDDA
    ADDDDDDDDDDDDDDDDDDDDDDA
    .AAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.tea_table:
  palette: palette.storybook
  pixels: |
    ......................
    ......................
    ..........A...........
    .........AbAA.........
    .......AAccccAA.......
    ......AcAcWccAcA......
    ...AA..AcccccccA.AA...
    ..AWWA..AccccAcAAWWA..
    ..AWWAAAAbbbbAAAAWWA..
    .AwwwwwwwwwwwwwwwwwwA.
    .AwwwwwwwwwwwwwwwwwwA.
    ..AyyyyyyyyyyyyyyyyA..
    ...AAAAAAAhhAAAAAAA...
    .........AhhA.........
    .........AhhA.........
    ......AAAAhhAAAA......
    .....AhhhhhhhhhhA.....
    ......AAAAAAAAAA......

sprite.prop.parasol:
  palette: palette.storybook
  pixels: |
    ....................................
    ..........AAAAAAAAAAAAAAAA..........
    .......AAAwwRRwwRRwwRRwwRRAAA.......
    .....AARwwRRRwwRRRwwRRRwwRRRwAA.....
    ...AARwwwRRRwwwRRRwwwRRRwwwRRRwAA...
    ..ARRwwwRRRwwwwRRRwwwRRRRwwwRRRwwA..
    .ARwwwwRRRwwwwRRRRwwwwRRRwwwwRRRRwA.
    .AwwwRRRRRwwwwRRRRwwwwRRRRwwwwRRRRA.
    AwwwRRRRRwwwwRRRRRwwwwwRRRRwwwwwRRRA
    .AAAAAAAAAAAAAAAABBAAAAAAAAAAAAAAAA.
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................
    ................ABBA................

sprite.prop.stall:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.
    AIIIIwwwwIIIIwwwwIIIIwwwwIIIIwwwwA
    AIIIIwwwwIIIIwwwwIIIIwwwwIIIIwwwwA
    AIIIIwwwwIIIIwwwwIIIIwwwwIIIIwwwwA
    AIIIIwwwwIIIIwwwwIIIIwwwwIIIIwwwwA
    AIIIIwwwwIIIIwwwwIIIIwwwwIIIIwwwwA
    .AIIAAwwAAIIAAwwAAIIAAwwAAIIAAwwA.
    .ACCA.AA..AA..AA..AA..AA..AA.ACCA.
    .ACCA...A.....A.....A.....A..ACCA.
    .ACCA...A.....A.....A.....A..ACCA.
    .ACCA...K.....A.....Q.....A..ACCA.
    .ACCA..KKK....A....QQQ....A..ACCA.
    .ACCA...K.....O.....Q.....K..ACCA.
    .ACCA........OOO.........KKK.ACCA.
    .ACCA.........O...........K..ACCA.
    .ACCA...A..............A.....ACCA.
    .ACCA..AKA....AA......AcA....ACCA.
    .ACCA.AKJJA..AOOA....AcdcA...ACCA.
    .ACCA.AJJIA..AOYOA...AbcbA...ACCA.
    .ACCAAAAIAAAAAAOOAAAAAbbbAAAAACCA.
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    .ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA.
    .ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA.
    .ADDDCCCCCCCCCCCCCCCCCCCCCCCCDDDA.
    .ADDDCCCCCCCCCCCCCCCCCCCCCCCCDDDA.
    .ADDDCCCCCCCCCCCCCCCCCCCCCCCCDDDA.
    .ADDDCCCCCCCCCCCCCCCCCCCCCCCCDDDA.
    .ADDDCCCCCCCCCCCCCCCCCCCCCCCCDDDA.
    .ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA.
    .ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA.
    ..AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA..

sprite.prop.fence_stall:
  palette: palette.storybook
  pixels: |
    .kkkk....kkkk....kkkk....kkkk....kkkk....kkkk.
    kPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPk
    kPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPk
    kPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPk
    kPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPk
    kPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPkkkkPPPPk
    .kPPk.kk.kPPk.kk.kPPk.kk.kPPk.kk.kPPk.kk.kPPk.
    .kBBk.....kk......kk......kk......kk.....kBBk.
    .kBBk....................................kBBk.
    .kBBk....................................kBBk.
    .kBBk....................................kBBk.
    .kBBk....................................kBBk.
    .kBBk..kkkk.................k............kBBk.
    .kBBk.kjjjjk....kkkkkkk....kyk...kk......kBBk.
    .kBBkkjWjjjjk..kBBBBBBBk...kKk..kRRk...k.kBBk.
    .kBBkkjkjjkjk.kBOYOYOYOBk..kKk.kRoRRk.kdkkBBk.
    .kBBkkjjjjjjk.kBCCCCCCCBk.kKLKkkRRRrkkdWdkBBk.
    .kBBk.kjkjjk..kBCCCOCCCBk.kKKKkkRRrrkkcdckBBk.
    .kBBk.kjkjk...kBCCCCCCCBk.kJJJk.krrk..kckkBBk.
    .kBBkkkjjjkkkkkBBBBBBBBBkkkJJJkkOOOOkkOOOkBBk.
    kPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPk
    kPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPk
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    .kOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOk.
    .kppppppppppppppppppppppppppppppppppppppppppk.
    ..kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk..

sprite.prop.hammock:
  palette: palette.storybook
  pixels: |
    F................................F
    .F..............................F.
    ..FF.yy....................yy.FF..
    ....Fxcy..................yxxF....
    .....xccyy..............yycxx.....
    .....xcccxyyy........yyycccxx.....
    .....xcccxxxcyyyyyyyyxxxcccxx.....
    .....xcccxxxcccxxxcccxxxcccxx.....
    .....BBccxxxcccxxxcccxxxcccBB.....
    .......BcxxxcccxxxcccxxxccB.......
    ........BBxxcccxxxcccxxxBB........
    ..........BBBccxxxcccBBB..........
    .............BBBBBBBB.............
    ..................................

sprite.prop.four_poster:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.
    APPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPA
    APPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPA
    APPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPA
    APPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPA
    AOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOA
    ACCCPPPPPPPppppppppppppppppppppppPPPPPPPCCCA
    ACCCPPPPPPPppppppppppppppppppppppPPPPPPPCCCA
    ACCCPPPPPPppppppppppppppppppppppppPPPPPPCCCA
    ACCCPPPPPPpppppppppOpOpOppppppppppPPPPPPCCCA
    ACCCPPPPPppppppppppOOOOOpppppppppppPPPPPCCCA
    ACCCPPPPPppppppppppOYOYOpppppppppppPPPPPCCCA
    ACCCPPPPppppppppppppppppppppppppppppPPPPCCCA
    ACCCPPPPppppppppppppppppppppppppppppPPPPCCCA
    ACCCPPPppppppppppppppppppppppppppppppPPPCCCA
    ACCCPPPppppppppppppppppppppppppppppppPPPCCCA
    ACCCPPppppppppppppppppppppppppppppppppPPCCCA
    ACCCPPppppppppppppppppppppppppppppppppPPCCCA
    ACCCPppppppppppppppppppppppppppppppppppPCCCA
    ACCCPppppppppppppppppppppppppppppppppppPCCCA
    ACCCPWWWWWWWWWpppppppppppppppppppppppppPCCCA
    ACCCPWWWWWWWWWpppppppppppppppppppppppppPCCCA
    ACCCpWWWWWWWWWppppppppppppppppppppppppppCCCA
    ACCCwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCCA
    ACCCwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCCA
    ACCCwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCCA
    ACCCwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCCA
    ACCCwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCCA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    ACCCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACCCA
    ACCCA..................................ACCCA
    .AAA....................................AAA.

sprite.prop.quilt_plum:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAA.
    AwwwPPPPPPPPPPPPPPPPPPPA
    AwwwPPPPPPPPPPPPPPPPPPPA
    AwwwPPPPOPPPPOPPPPOPPPPA
    AwwwPPPPPPPPPPPPPPPPPPPA
    AwwwPPPPPPPPPPPPPPPPPPPA
    AwwwOOOOOOOOOOOOOOOOOOOA
    AwwwPPPPPPPPPPPPPPPPPPPA
    .AAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.mirror:
  palette: palette.storybook
  pixels: |
    ....AAAAA....
    ...AOOOOOA...
    ..AOOOdOOOA..
    ..AOdddddOA..
    .AOOdddddOOA.
    .AOddddWddOA.
    AOOdddWdddOOA
    AOOdddWdddOOA
    AOOddWddddOOA
    AOOdWdddddOOA
    AOOdddddddOOA
    AOOdddddddOOA
    AOOdddddddOOA
    .AOdddddddOA.
    .AOOdddddOOA.
    ..AOdddddOA..
    ..AOOOdOOOA..
    ...AOOOOOA...
    ....AOOOA....
    ....AOOOA....
    ....AOOOA....
    ..AAAOOOAAA..
    .AOOOOOOOOOA.
    ..AAAAAAAAA..

sprite.prop.bell:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2], frame_ms: 700}
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAA. .AAAAAAAAAAAAAAAAAAAAAAAAAAAA.
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    .AAAAAAAAAAAAggggAAAAAAAAAAyA. .AAAAAAAAAAAAggggAAAAAAAAAAyA.
    ............AggggA.........y.. ............AggggA.........y..
    ............AggggA.........y.. ............AggggA.........y..
    ...........AOYYOooA........y.. ...........AOYYOooA........y..
    ..........AOYYOOOooA.......y.. ..........AOYYOOOooA.......y..
    .........AOYYOOOOOooA......y.. .........AOYYOOOOOooA......y..
    .........AOYYOOOOOooA......y.. .........AOYYOOOOOooA......y..
    ........AOYYOOOOOOOooA.....y.. ........AOYYOOOOOOOooA.....y..
    ........AOYYOOOOOOOooA.....y.. ........AOYYOOOOOOOooA.....y..
    ........AOYYOOOOOOOooA.....y.. ........AOYYOOOOOOOooA.....y..
    ........AOYYOOOOOOOooA.....y.. ........AOYYOOOOOOOooAA....y..
    .......AOYYOOOOOOOOOooA....y.. ........AOYYOOOOOOOOOooA...y..
    .......AOYYOOOOOOOOOooA....y.. ........AOYYOOOOOOOOOooA...y..
    ......AOYYOOOOOOOOOOOooA...y.. .......AOYYOOOOOOOOOOOooA..y..
    .....AoYYoooooooooooooooA..y.. ......AoYYoooooooooooooooA.y..
    ....AOYYOOOOOOOOOOOOOOOooA.y.. .....AOYYOOOOOOOOOOOOOOOooAy..
    ....AOYYOOOOOOOOOOOOOOOooA.y.. .....AOYYOOOOOOOOOOOOOOOooAy..
    .....AAAAAAAAAgggAAAAAAAA..y.. ......AAAAAAgggAAAAAAAAAAA.y..
    .............AgggA.........y.. ...........AgggA...........y..
    ..............AAA..........y.. ............AAA............y..
    ...........................y.. ...........................y..
    ...........................y.. ...........................y..
    ...........................y.. ...........................y..
    ..........................RRR. ..........................RRR.
    ..........................RRR. ..........................RRR.
    ..........................RRR. ..........................RRR.
    ..........................RRR. ..........................RRR.
    .............................. ..............................
    .............................. ..............................

sprite.prop.candles:
  palette: palette.storybook
  glow: 14
  pixels: |
    .Y.....
    .o...Y.
    .w...o.
    .w.Y.w.
    .w.o.w.
    .w.w.w.
    OOOOOOO
    ...O...
    ...O...
    ...O...
    ...O...
    ..OOO..

sprite.prop.telescope:
  palette: palette.storybook
  pixels: |
    ................................
    ................................
    .........................AAAAAA.
    .......................AAYOOOOOA
    .....................AAYYOOOOddA
    ...................AAYYOOOOOOddA
    ..................AYYOOOOOOOOddA
    .................AYOOOOOOOOOOddA
    .................AOOOOOOOOOOOddA
    ................AAYOOOOOOOOOOOA.
    ..............AAYYOOOOOOOOOOAA..
    ............AAOYOOOOOOOOOOAA....
    ..........AAOYYOOOOOOOOOAA......
    .........AOYYOOOOOOOOAAA........
    ........AOYOOOOOOOOAA...........
    ........AOOOOOOOOAA.............
    ......AAoOOOOggggA..............
    ....AAoooOOOOggggA..............
    ...AoooooAAAAggggA..............
    ..AooooAA..ADAACADA.............
    ..AooAA....ADAACADA.............
    ...AA.....ADA.ACAADA............
    ..........ADA.ACAADA............
    .........ADA..ACA.ADA...........
    .........ADA..ACA.ADA...........
    ........ADA...ACA..ADA..........
    ........ADA...ACA..ADA..........
    .......ADA....ACA...ADA.........
    .......ADA....ACA...ADA.........
    ......ADA.....ACA....ADA........
    .......A.......A......A.........

sprite.prop.orrery:
  palette: palette.storybook
  pixels: |
    .................
    ......OOOOO......
    ....OOO...OOO....
    ...OO.......ORR..
    ..OO.........RR..
    ..O...........o..
    .OO....YYY.oooOO.
    .O....YYYYo....O.
    .O....YoooY....O.
    .O....oYYYY....O.
    .ccooo.YYY....OO.
    .cc...........O..
    ..OO.........OO..
    ...OO.......OO...
    ....OOO...OOO....
    ......OOOOO......
    ........o........
    ........o........
    ........o........
    ....CCCCCCCCC....
    ....CCCCCCCCC....
    .................

sprite.prop.bookcase:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAA.
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACOOAAAAIIAAAAbbAPPAAACA
    ACFORRAAFIuuAAFbAFPnnACA
    ACOOFRqqIIFuJJbbAPPFnACA
    ACOORRFqIIuuFJbbAPPnnACA
    ACOORRqqIIuuJJbbAPPnnACA
    ACOORRqqIIuuJJbbAPPnnACA
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACnnAAAAAAAqqAAAAAAAPPCA
    ACFnrrAAAAAFqIIAJJAAFPCA
    ACnnFrOOARRqqFIAFJbbPPCA
    ACnnrrFOAFRqqIIAJJFbPPCA
    ACnnrrOOARRqqIIAJJbbPPCA
    ACnnrrOOARRqqIIAJJbbPPCA
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACbbAAAArrAAAAAAAIIAAACA
    ACFbPPAAFrOOAAAAAFIuuACA
    ACbbFPnnrrFORRAqqIIFuACA
    ACbbPPFnrrOOFRAFqIIuuACA
    ACbbPPnnrrOORRAqqIIuuACA
    ACbbPPnnrrOORRAqqIIuuACA
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACuuAAAAAAAnnAOOAAAAAACA
    ACFuJJAbbAAFnAFORRAAAACA
    ACuuFJAFbPPnnAOOFRqqAACA
    ACuuJJAbbFPnnAOORRFqAACA
    ACuuJJAbbPPnnAOORRqqAACA
    ACuuJJAbbPPnnAOORRqqAACA
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCA
    .AAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.armchair:
  palette: palette.storybook
  pixels: |
    .AAAA.........
    AIIIIA........
    AIJIIA........
    AIJIIA........
    AIJIIA........
    AIJIIA........
    AIJIIA........
    AIJIIA........
    AIJIIAAAAAAAA.
    AIIIIJJJJJJJIA
    AIIIIIIIIIIIIA
    AIIIIIIIIIIIIA
    AIIIIIIIIIIIIA
    .ABBAAAAAABBA.
    .ABBA....ABBA.
    ..AA......AA..

sprite.prop.book_pile:
  palette: palette.storybook
  pixels: |
    ..........
    .AAAAAAA..
    AOOOOOOOA.
    AOOOOwwwA.
    .AbbbbbbbA
    .AwwwbbbbA
    ArrrrrrrrA
    ArrrrrwwwA
    .AAAAAAAA.

sprite.prop.harp:
  palette: palette.storybook
  pixels: |
    .................
    .AAAA........AAA.
    AOOOOAAA..AAAOOOA
    AOOOOOOOAAOOOOooA
    AOOAOOOOOOOOOoooA
    AOOAAAAOOOOAAooA.
    AOOA.w.wAwAwoooA.
    AOOA.w.w.w.AooA..
    AOOA.w.w.wAoooA..
    AOOA.w.w.wAooA...
    AOOA.w.w.woooA...
    AOOA.w.w.AooA....
    AOOA.w.wAoooA....
    AOOA.w.wAooA.....
    AOOA.w.woooA.....
    AOOA.w.AooA......
    AOOA.wAoooA......
    AOOA.wAooA.......
    AOOA.AoooA.......
    AOOA.AooA........
    AOOAAoooA........
    AOOAAooA.........
    AOOAoooAA........
    AOOOOOOOOA.......
    AOOOOOOOOA.......
    .AAAAAAAA........

sprite.prop.stage:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    ACCCCOCCCCCCCOCCCCCCCOCCCCCCCOCCCCCCCOCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCA
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.notes:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2], frame_ms: 500}
  pixels: |
    .................. ..................
    .............ww... ..................
    .............w.... .....ww...........
    .............w.... .....w............
    ...........www.... .....w............
    ...ww......ww..... ...www........ww..
    ...w.............. ...ww.........w...
    ...w.............. ..............w...
    .www.............. ............www...
    .ww............... ............ww....
    .................. ..................

sprite.prop.pool_rocks:
  palette: palette.storybook
  pixels: |
    ....................................................................................
    ........................k...............kkkkk.................................k.....
    ....kkkkk....kkkkk...kkkgkkk...........kgggggk.....k......kkkkk....kkkkk...kkkgkkk..
    ..kkgggggkk.khhhhhk.kgggggggk..kkkkk..kgggggggk.kkkhkkk.kkgggggkk.khhhhhk.kgggggggk.
    .kgggggggggkhhhhhhhkgggggggggkkhhhhhkkgggggggggkhhhhhhhkgggggggggkhhhhhhhkgggggggggk
    kggghhhgggghhhhhhhhggghhhgggghhhhhhhhggghhhgggghhhhhhhhggghhhgggghhhhhhhhggghhhggggg
    kggggggggghhhiiihhhggggggggghhhiiihhhggggggggghhhiiihhhggggggggghhhiiihhhggggggggggg
    kggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggggg
    gggggggggghhhhhhhhgggggggggghhhhhhhhgggggggggghhhhhhhhgggggggggghhhhhhhhgggggggggggg
    kgggggggghhhhhhhhhhgggggggghhhhhhhhhhgggggggghhhhhhhhhhgggggggghhhhhhhhhhggggggggggg
    kggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggggg
    kggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggghhhhhhhhhggggggggggg

sprite.prop.pool:
  palette: palette.storybook
  pixels: |
    eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
    dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
    UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU

sprite.prop.crystals:
  palette: palette.storybook
  glow: 18
  pixels: |
    ......n......
    .....nen.....
    ....ndddn....
    ....neddn....
    ....neddn.nn.
    ..nnneddnnccn
    .nccneddnnccn
    .nccneddncccn
    .nccceddnccn.
    ..ncceddnccn.
    ..nccdddcccn.
    ...ncdddccn..
    ...nccnnccn..

sprite.prop.pallet:
  palette: palette.storybook
  pixels: |
    ............................
    ..AAAAAAA...................
    .AyyyyyyyA..................
    .AyyyyyyyAAAAAAAAAAAAAAAAAA.
    AEyyyyyyyEEEEEEEEEEEEEEEEEEA
    AEFEEEEEFEEEEEFEEEEEFEEEEEEA
    AEEEEFEEEEEFEEEEEFEEEEEFEEEA
    AEEEEEEEEEEEEEEEEEEEEEEEEEEA
    .AAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.blanket:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAA.
    AiihhhhhhhhhhhhA
    AiihhhhhhCCChhhA
    AiihhhhhhCCChhhA
    AiihhhhhhCCChhhA
    AiihhhhhhhhhhhhA
    .AAAAAAAAAAAAAA.

sprite.prop.ladder:
  palette: palette.storybook
  pixels: |
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DDEEEEEDD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DDEEEEEDD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DDEEEEEDD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DDEEEEEDD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DDEEEEEDD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DDEEEEEDD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.
    .DD.....DD.

sprite.prop.jugs:
  palette: palette.storybook
  pixels: |
    ....A......A......A.....
    ...ABA....ABA....ABA....
    ...AyAA...AyAA...AyAA...
    ..AyyyyA.AyyyyA.AyyyyA..
    .AyxyyyAAyxyyyAAyxyyyA..
    .AykykyAAykykyAAykykyA..
    .AyykyyAAyykyyAAyykyyA..
    .AykykyAAykykyAAykykyA..
    .AAyyyAAAAyyyAAAAyyyAAA.
    ACCCCCCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCCCCCA
    .AAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.still:
  palette: palette.storybook
  glow: 14
  animations:
    idle: {frames: [1, 2], frame_ms: 240}
  pixels: |
    ...................................... ......................................
    ...........AAAAAA..................... ...........AAAAAA.....................
    ..........AooooooAAAAAAAA............. ..........AooooooAAAAAAAA.............
    ........AAoooooooooooooooAAAAA........ ........AAoooooooooooooooAAAAA........
    .......AoooooAAAooooooooooooooA....... .......AoooooAAAooooooooooooooA.......
    ......AoOoooooA.AAAAAAAAooooooA....... ......AoOoooooA.AAAAAAAAooooooA.......
    ......AoOoooooA.........AOOOOOAAAA.... ......AoOoooooA.........AOOOOOAAAA....
    .....AooOooooooA.........AAAAAOORRA... .....AooOooooooA.........AAAAAOORRA...
    ......AoooooooA..........AARRRRRAA.... ......AoooooooA..........AARRRRRAA....
    .....AAoooooooAA........AOOOOAAAAA.... .....AAoooooooAA........AOOOOAAAAA....
    ....AoooooooooooA........AAAAOORRRA... ....AoooooooooooA........AAAAOORRRA...
    ...AoooooooooooooA.......AAARRRAAA.... ...AoooooooooooooA.......AAARRRAAA....
    ..AooOOoooooooooooA.....AOOOOOAAAA.... ..AooOOoooooooooooA.....AOOOOOAAAA....
    .AoooOOooooooooooooA.....AAAAAOORRA... .AoooOOooooooooooooA.....AAAAAOORRA...
    .AoooOOooooooooooooA.....AARRRRRAA.... .AoooOOooooooooooooA.....AARRRRRAA....
    .AoooOOooooooooooooA....AOOOOAAAAA.... .AoooOOooooooooooooA....AOOOOAAAAA....
    AooooOOoooooooooooooA....AAAAOORRRA... AooooOOoooooooooooooA....AAAAOORRRA...
    .ARRRRRRRRRRRRRRRRRA....AAAARRRAAAAA.. .ARRRRRRRRRRRRRRRRRA....AAAARRRAAAAA..
    .AoooooooooooooooooA...ADDDDDDDDDDDDA. .AoooooooooooooooooA...ADDDDDDDDDDDDA.
    .AoooooooooooooooooA...ADDDDDDDDDDDDA. .AoooooooooooooooooA...ADDDDDDDDDDDDA.
    ..AoooooooooooooooA....AggggggggggggA. ..AoooooooooooooooA....AggggggggggggA.
    ...AoooooooooooooA.....ADDDDDDDDDDDDA. ...AoooooooooooooA.....ADDDDDDDDDDDDA.
    ..AAAoooooooooooAAA....ADDDDDDDDDDDDA. ..AAAoooooooooooAAA....ADDDDDDDDDDDDA.
    .AgggggooooooogggggA...ADDDDDDDDDDDDA. .AgggggooooooogggggA...ADDDDDDDDDDDDA.
    .AgggggggggggggggggA...ADDDDDDDDDDDDA. .AgggggggggggggggggA...ADDDDDDDDDDDDA.
    .AggggkkkkkkkkkggggA...ADDDDDDDDDDDDA. .AggggkkkkkkkkkggggA...ADDDDDDDDDDDDA.
    .AggggkkokkokkkggggA...AggggggggggggA. .AggggkkkokkokkggggA...AggggggggggggA.
    .AggggkoYooYokkggggA...ADDDDDDDDDDDDA. .AggggkkoYooYokggggA...ADDDDDDDDDDDDA.
    .AggggkOYYYYOokggggA...ADDDDDDDDDDDDA. .AggggkoOYYYYOkggggA...ADDDDDDDDDDDDA.
    ..AAAA.........AAAA.....AAAAAAAAAAAA.. ..AAAA.........AAAA.....AAAAAAAAAAAA..

sprite.prop.ring:
  palette: palette.storybook
  pixels: |
    .AAA................................................AAA.
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRCCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRCCCA
    ACCCA..............................................ACCCA
    ACCCA..............................................ACCCA
    ACCCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACCCA
    ACCCxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxCCCA
    AyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyA
    AyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyA
    AyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyA
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.boxers:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2], frame_ms: 420}
  pixels: |
    ....kkkkk..................kkkkk.... ....kkkkk..................kkkkk....
    ...kAAAAAk................kAAAAAk... ...kAAAAAk................kAAAAAk...
    ..kAAAAAAAk..............kAAAAAAAk.. ..kAAAAAAAk..............kAAAAAAAk..
    ..kAASSSSSk..............ktttttAAk.. ..kAASSSSSk..............ktttttAAk..
    ..kASSkSSk................kttkttAk.. ..kASSkSSk................kttkttAk..
    ..kASSkSSk.kkk............kttkttAk.. ..kASSkSSk............kkk.kttkttAk..
    ...kSSSSSSkwwwk..........kttttttk... ...kSSSSSSk..........kwwwkttttttk...
    ....kSSSSkkwwwk...kkk.....kttttk.... ....kSSSSk.....kkk...kwwwkkttttk....
    ...kSSSSSSkwwwk..kwwwkkkkkttttttk... ...kSSSSSSkkkkkwwwk..kwwwkttttttk...
    ..kSSSSSSSSSkk...kwwwttttttttttttk.. ..kSSSSSSSSSSSSwwwk...kktttttttttk..
    ..kSSSSSSSSSk....kwwwttttttttttttk.. ..kSSSSSSSSSSSSwwwk....ktttttttttk..
    ...kSSSSSSkk......kkkkkkkkttttttk... ...kSSSSSSkkkkkkkk......kkttttttk...
    ...kSSSSSkk..............kktttttk... ...kSSSSSkk..............kktttttk...
    ...kRRRRRRRk............kbbbbbbbk... ...kRRRRRRRk............kbbbbbbbk...
    ...kRRRRRRRk............kbbbbbbbk... ...kRRRRRRRk............kbbbbbbbk...
    ...kRRRRRRRk............kbbbbbbbk... ...kRRRRRRRk............kbbbbbbbk...
    ...kSSkkkSSk............kttkkkttk... ...kSSkkkSSk............kttkkkttk...
    ...kSSk.kSSk............kttk.kttk... ...kSSk.kSSk............kttk.kttk...
    ...kSSk.kSSk............kttk.kttk... ...kSSk.kSSk............kttk.kttk...
    ...kSSk.kSSk............kttk.kttk... ...kSSk.kSSk............kttk.kttk...
    ...kAAAkkAAAk..........kAAAkkAAAk... ...kAAAkkAAAk..........kAAAkkAAAk...
    ....kkk..kkk............kkk..kkk.... ....kkk..kkk............kkk..kkk....

sprite.prop.torch:
  palette: palette.storybook
  glow: 22
  animations:
    idle: {frames: [1, 2], frame_ms: 220}
  pixels: |
    ...o... ..o....
    ...oo.. ..oo...
    ..oOo.. ..oOo..
    .oOYOo. .oOYOo.
    .oOYOo. .oOYOo.
    ..oYo.. ..oYo..
    .AgggA. .AgggA.
    .AgggA. .AgggA.
    ..ACA.. ..ACA..
    ..ACA.. ..ACA..
    ..ACA.. ..ACA..
    ..ACA.. ..ACA..
    ..ACA.. ..ACA..
    ...A... ...A...

sprite.prop.weapon_rack:
  palette: palette.storybook
  pixels: |
    .......A.....A............
    ......AjA...AjA...........
    .....AjWjA.AjWjA..........
    .....AjjiA.AjjiA..........
    ......AiA...AiA...........
    ......AgA...AgA...........
    ......AEA...AEA...........
    .AAAAAAEAAAAAEAAAAAAAAAAA.
    ABBCCCCECCCCCECCCCCCCCCBBA
    ABBCCCCECCCCCECCCCCCCCCBBA
    ABBAAAAEAAAAAEAAAAbbbAABBA
    ABBA..AEA...AEA.AbbObbABBA
    ABBA..AEA...AEAAbbbObbbBBA
    ABBA..AEA...AEAbbbbObbbbBA
    ABBA..AEA...AEAbOOOOOOObBA
    ABBA..AEA...AEAbbbbObbbbBA
    ABBA..AEA...AEAbbbbObbbbBA
    ABBA..AEA...AEAbbbbObbbbBA
    ABBA..AEA...AEAAbbbObbbBBA
    ABBAAAAEAAAAAEAAAbbObbABBA
    ABBCCCCECCCCCECCCCbbbCCBBA
    ABBCCCCECCCCCECCCCCCCCCBBA
    ABBAAAAEAAAAAEAAAAAAAAABBA
    ABBA..AEA...AEA.......ABBA
    ABBA..AEA...AEA.......ABBA
    .AA....A.....A.........AA.

sprite.prop.banner:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAA.
    ACCCCCCCCCCA
    .AbbbbbbbbA.
    .AbbbbbbbbA.
    .AbbbbbbbbA.
    .AbbbOObbbA.
    .AbbOOOObbA.
    .AbbOOOObbA.
    .AbbbOObbbA.
    .AbbbOObbbA.
    .AbbbbbbbbA.
    .AbbbbbbbbA.
    .AbbbbbbbbA.
    .AbbbbbbbbA.
    .AbbbAAbbbA.
    .AbbA..AbbA.
    ..AA....AA..
    ............

sprite.prop.herb_bed:
  palette: palette.storybook
  pixels: |
    ........G.G...............
    .......GKGKG......G.......
    ....G...GKG......GPG......
    ...GqG.GKIKG..G.GPwPGG.G..
    ..GqwqG.GIG..GYG.GPGGKGKG.
    ...GqG..GIG.GYwYGGIG.GKG..
    ...GJG..GJG..GYG.GJGGKJKG.
    ..GJJJGGJJJGGJJJGJJJGJJJG.
    .GJJJJJJJJJJJJJJJJJJJJJJJG
    .GGJJJGGJJJGGJJJGJJJGJJJG.
    GFFFFFFFFFFFFFFFFFFFFFFFFG
    GDDDDDDDDDDDDDDDDDDDDDDDDG
    GDDDDDDDDDDDDDDDDDDDDDDDDG
    GCCCCCCCCCCCCCCCCCCCCCCCCG
    GDDDDDDDDDDDDDDDDDDDDDDDDG
    GDDDDDDDDDDDDDDDDDDDDDDDDG
    .GGGGGGGGGGGGGGGGGGGGGGGG.

sprite.prop.hanging_pot:
  palette: palette.storybook
  pixels: |
    ......y......
    ......y......
    .....y.y.....
    .....y.y.....
    ....y...y....
    ....y...y....
    ...y.....y...
    ...QJJKJJQ...
    .JJJKJJwJJJJ.
    .JJJJJJJJJJJ.
    .IJJJJJJJJJI.
    .IRRRRRRRRRI.
    .IRRRRRRRRRI.
    .IRRRRRRRRRIK
    KI.RRRRRRR.I.
    .I..RRRRR..I.
    .I...........
    .IK..........
    .............
    .............

sprite.prop.mash_tun:
  palette: palette.storybook
  pixels: |
    .........................AA.....
    ........................AEEA....
    ...............A.......AEEEA....
    .....AAAAA..AAAwAAA..AAEEEA.....
    ...AAwwwwwAAwwwwwwwAAEExEAAA....
    ..AwwwwwwwwwwwwwwwwxxxxxxxxxA...
    .AwwwwwwwwwwwwwwwwxxxxxxxxxxxA..
    .ADwwwwwwwwwwwwwwwwxxxxxxxxxA...
    .ADDDwwwwwDDwwwwwwwDDCDxDCDDA...
    .ADDDCDDwwDDDCDwDCDDDCDDDCDDA...
    .AggggggwwggggggggggggggggggA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDAAA.
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDOOOA
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDOOOA
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDAAOA
    .AggggggggggggggggggggggggggA.A.
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    .ADDDCDDDCDDDCDDDCDDDCDDDCDDA...
    ..AABBBAAAAAAAAAAAAAAAABBBAA....
    ...ABBBA..............ABBBA.....
    ....AAA................AAA......

sprite.prop.workbench:
  palette: palette.storybook
  pixels: |
    .......................A.A.A......
    ..AA.AA...............AwAwAwA.....
    .AhhAhhA..............AwAwAwA.....
    .AhhAhhA.....A..A.....AwAwAwA.....
    .AhhhhhA....AKAAKA....AwAwAwA.....
    ..AAgAA....AKJJKJJA...AwAwAwA.....
    .AAAgAAAAAAAAJAAJAAAAAAyyyyyAAAAA.
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEA
    AEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEA
    .AACCCAAAAAAAAAAAAAAAAAAAAAACCCAA.
    ..ACCCA....................ACCCA..
    ..ACCCAAAAAAAAAAAAAAAAAAAAAACCCA..
    ..ACCCCCCCCCCCCCCCCCCCCCCCCCCCCA..
    ..ACCCAAAAAAAAAAAAAAAAAAAAAACCCA..
    ..ACCCA....................ACCCA..
    ..ACCCA....................ACCCA..
    ...AAA......................AAA...

sprite.prop.tool_board:
  palette: palette.storybook
  pixels: |
    .AAAAAAAAAAAAAAAAAAAAAAAAAA.
    AyyyyyyyyyyyyyyyyyyyyyyyyyyA
    AyyyyyyyyyyyyyyygggggyyyyyyA
    AyyBBjjjjjjjjyyygggggyyCyyyA
    AyyByBjjjjjjyyyyyyCyyyyCyyyA
    AyyBBjiyiyiyyyyyyyCyyyyCyyyA
    AyyyyyyyyyyyyyyyyyCyyyyhyyyA
    AyyyyyyyyyyyyyyyyyCyyyyhyyyA
    AyyyhhhhhhhyyyyyyyCyyyyhyyyA
    AyyyhyyyyyhyyyyyyyCyyyyhyyyA
    AyyyyyyyyyyyyyyyyyyyyyyyyyyA
    AyyyyyyyyyyyyyyyyyyyyyyyyyyA
    AyyyyyyyyyyyyyyyyyyyyyyyyyyA
    .AAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.mushroom_log:
  palette: palette.storybook
  pixels: |
    ..............................
    .....................kkkk.....
    .....kk............kkRRRRkk...
    ...kkRRkk.........kRRRRRRRRk..
    ..kRRRRRRk........kRRRRRwRRk..
    .kRRRRRwRRk...kk.kRRRwRRRRRRk.
    .kRRwRRRRRk.kkEEkkRRRRRRRRRRk.
    kRRRRRRRRRRkEEEEwEkkkkxxkkkk..
    .kkkkxxkkkkkEwEEEEk..kxxk.....
    ....kxxk...kEEEEEEk..kxxk.....
    ....kxxk....kkxxkk...kxxk.....
    ....kxxk.....kxxk....kxxk.....
    .kkkkxxkkkkkkkxxkkkkkkxxkkkkk.
    kDDDDDDDDDDDDDDDDDDDDDDDDDDFDk
    kCCCCCCCCCCCCCCCCCCCCCCCCCFFFk
    kCCCCCCCCCCCCCCCCCCCCCCCCCFFFk
    kCCCCCCCCCCCCCCCCCCCCCCCCCFFFk
    kCCCCCCCCCCCCCCCCCCCCCCCCCCFCk
    .kkkkkkkkkkkkkkkkkkkkkkkkkkkk.

sprite.prop.glowcaps:
  palette: palette.storybook
  glow: 14
  pixels: |
    ..ddd.....
    .dedddd...
    ...e...dd.
    ...e..dedd
    ...e...e..
    ...e...e..
