# The parts that join rooms into an inn. A cell is 24 by 40 pixels, and its lowest 4 are the floor.

sprite.building.walkway:
  palette: palette.storybook
  pixels: |
    FFFFFFFFFFFFFFFFFFFFFFFF
    EEEEEEEBEEEEEEEEEEEBEEEE
    DDDDDDDBDDDDDDDDDDDBDDDD
    AAAAAAAAAAAAAAAAAAAAAAAA

sprite.building.railing:
  palette: palette.storybook
  pixels: |
    ........................
    EEEEEEEEEEEEEEEEEEEEEEEE
    BBBBBBBBBBBBBBBBBBBBBBBB
    ..DB......DB......DB....
    ..DB......DB......DB....
    ..DB......DB......DB....
    ..DB......DB......DB....
    ..DB......DB......DB....
    ..DB......DB......DB....
    ..DB......DB......DB....
    ..DB......DB......DB....
    ........................
    ........................
    ........................
    ........................

sprite.building.tunnel:
  palette: palette.storybook
  pixels: |
    CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC
    kkkkkkkkkkCBBkkkkkkkkkkk
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAMMMAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAMMMMAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA
    AAAAAAAAAACBBAAAAAAAAAAA

sprite.building.lamp:
  palette: palette.storybook
  glow: 34
  animations:
    night: {frames: [2]}
  pixels: |
    ................. .................
    ................. .................
    .......BBBBBBBB.. .......BBBBBBBB..
    .......DB...BA... .......DB...BA...
    .......DB..BABA.. .......DB..BABA..
    .......DB.BABBBA. .......DB.BABBBA.
    .......DBBABBBBBA .......DBBABBBBBA
    .......DB..AyyyA. .......DB..AOOOA.
    .......DB..AyxyA. .......DB..AOwOA.
    .......DB..AyxyA. .......DB..AOwOA.
    .......DB..AyyyA. .......DB..AOOOA.
    .......DB..ABBBA. .......DB..ABBBA.
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........
    .......DB........ .......DB........

sprite.building.stairs:
  palette: palette.storybook
  glow: 46
  pixels: |
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA
    AEEkkDDDDDDDBBBEDABBBBAAAAAkkDDA
    AEEkkDDDDDDDBBBEDABBBBAAAAAkkDDA
    AEEkkAAAAAAABBBEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA
    AEEkkAAAADDDDDDEDABBBBAAAAAkkDDA
    AEEkkAAAADDDDDDEDABBBBAAAAAkkDDA
    AEEkkAAAAAAAAAAEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBDDEDADDBBAAAAAkkDDA
    AEEkkAAAAABBBDDEDADDBBAAAAAkkDDA
    AEEkkAAAAABBBAAEDAAABBAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBBBEDADDDDDDAAAkkDDA
    AEEkkAAAAABBBBBEDADDDDDDAAAkkDDA
    AEEkkAAAAABBBBBEDAAAAAAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBDDDDDDDkDDA
    AEEkkAAAAABBBBBEDABBFFFFFFFFkDDA
    AEEkkAAAAABBBBBEDABBEEEEEEEEkDDA
    AEEkkAAAAABBBBBEDABBEEEEEEEEkDDA
    AEEkkAAAAABBBBBEDABBAAAAAAAAkDDA
    AEEkkAAAAABBBBBEFFFFFFFFAAAkkDDA
    AEEkkAAAAABBBBBEEEEEEEEEAAAkkDDA
    AEEkkAAAAABBBBBEEEEEEEEEAAAkkDDA
    AEEkkAAAAABBBBBEAAAAAAAAAAAkkDDA
    AEEkkAAAAABBFFFFFFFFBBAAAAAkkDDA
    AEEkkAAAAABBEEEEEEEEBBAAAAAkkDDA
    AEEkkAAAAABBEEEEEEEEBBAAAAAkkDDA
    AEEkkAAAAABBAAAAAAAABBAAAAAkkDDA
    AEEkkAAAFFFFFFFFDABBBBAAAAAkkDDA
    AEEkkAAAEEEEEEEEDABBBBAAAAAkkDDA
    AEEkkAAAEEEEEEEEDABBBBAAAAAkkDDA
    AEEkkAAAAAAAAAAADABBBBAAAAAkkDDA
    AEEkFFFFFFFFBBBEDABBBBAAAAAkkDDA
    AEEkEEEEEEEEBBBEDABBBBAAAAAkkDDA
    AEEkEEEEEEEEBBBEDABBBBAAAAAkkDDA
    AEEkAAAAAAAABBBEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA
    AEEkkAAAAABBBBBEDABBBBAAAAAkkDDA

sprite.building.entrance:
  palette: palette.storybook
  glow: 44
  animations:
    night: {frames: [2]}
  pixels: |
    ........AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA........ ........AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA........
    .......ARooooooooooooooooooooooooooooooooooRA....... .......ARooooooooooooooooooooooooooooooooooRA.......
    ......ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA...... ......ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA......
    .....ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA..... .....ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA.....
    ....ArrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrA.... ....ArrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrA....
    ...ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA... ...ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA...
    ..ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA.. ..ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA..
    .ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA. .ARRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRA.
    ArrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrA ArrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrA
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA. .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.
    ....ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA.... ....ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA....
    ....ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA.... ....ADDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDA....
    ....AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.... ....AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA....
    ......ADDA.........A............A.........ADDA..A... ......ADDA.........A............A.........ADDA..A...
    ......ADDA......AAAAAAAAAAAAAAAAAAAA......ADDA.ABA.. ......ADDA......AAAAAAAAAAAAAAAAAAAA......ADDA.ABA..
    ......ADDA......AxxxxxxxxxxxxxxxxxxA......ADDAABBBA. ......ADDA......AxxxxxxxxxxxxxxxxxxA......ADDAABBBA.
    ......ADDA......AxxxxxxxJJJJxxxxxxxA......ADDABBBBBA ......ADDA......AxxxxxxxJJJJxxxxxxxA......ADDABBBBBA
    ......ADDA......AxxxxxxJKJJJIxxxxxxA......ADDAAyyyA. ......ADDA......AxxxxxxJKJJJIxxxxxxA......ADDAAOOOA.
    ......ADJK......AxxxxxJJJJJIIIxxxxxA......ADDAAyxyA. ......ADJK......AxxxxxJJJJJIIIxxxxxA......ADDAAOwOA.
    ......AIJJI.....AxxxxxxIIBBIIxxxxxxA......ADDAAyxyA. ......AIJJI.....AxxxxxxIIBBIIxxxxxxA......ADDAAOwOA.
    ......HDHI......AxxxxxxxxBBxxxxxxxxA......ADDAAyyyA. ......HDHI......AxxxxxxxxBBxxxxxxxxA......ADDAAOOOA.
    ......HDDA......AxxxxxxxxBBxxxxxxxxA......ADDAABBBA. ......HDDA......AxxxxxxxxBBxxxxxxxxA......ADDAABBBA.
    ......HDJK......AxxxxxxxBBBBxxxxxxxA......ADDA...... ......HDJK......AxxxxxxxBBBBxxxxxxxA......ADDA......
    ......AIJJI.....AxxxxxxxxxxxxxxxxxxA......ADDA...... ......AIJJI.....AxxxxxxxxxxxxxxxxxxA......ADDA......
    ......HDHI......AAAAAAAAAAAAAAAAAAAA......ADDA...... ......HDHI......AAAAAAAAAAAAAAAAAAAA......ADDA......
    ......HDDA................................ADDA...... ......HDDA................................ADDA......
    ......JKDA................................ADDA...... ......JKDA................................ADDA......
    .....IJJIA................................ADDA...... .....IJJIA................................ADDA......
    ....H.HIDA................................ADDA...... ....H.HIDA................................ADDA......
    ....H.ADDA................................ADDA...... ....H.ADDA................................ADDA......
    ....HJKDDA................................ADDA...... ....HJKDDA................................ADDA......
    ....IJJIDA................................ADDA...... ....IJJIDA................................ADDA......
    ...H.HIDDA................................ADDA...... ...H.HIDDA................................ADDA......
    ...H..ADDA................................ADDA...... ...H..ADDA................................ADDA......
    ...H..JKDA................................ADDA...... ...H..JKDA................................ADDA......
    .....IJJIA................................ADDA...... .....IJJIA................................ADDA......
    ....H.HIDA................................ADDA...... ....H.HIDA................................ADDA......
    ....H.ADDA................................ADDA...... ....H.ADDA................................ADDA......
    ....H.ADJK................................ADDA...... ....H.ADJK................................ADDA......
    ......AIJJI...............................ADDA...... ......AIJJI...............................ADDA......
    ......HDHI................................ADDA...... ......HDHI................................ADDA......
    ......HDDA................................ADDA...... ......HDDA................................ADDA......
    ......HDJK................................ADDA...... ......HDJK................................ADDA......
    ......AIJJI...............................ADDA...... ......AIJJI...............................ADDA......
    ......HDHI................................ADDA...... ......HDHI................................ADDA......
    ......HDDA................................ADDA...... ......HDDA................................ADDA......
    ......HDDAJK..............................ADDA...... ......HDDAJK..............................ADDA......
    ......ADDIJJI.............................ADDA...... ......ADDIJJI.............................ADDA......
    ......ADHAHI..............................ADDA...... ......ADHAHI..............................ADDA......
    ......ADHA................................ADDA...... ......ADHA................................ADDA......
    ......ADHA................................ADDA...... ......ADHA................................ADDA......
    ......AAAA................................AAAA...... ......AAAA................................AAAA......

sprite.building.post:
  palette: palette.storybook
  pixels: |
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    BBBB
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    BBBB
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA
    AEDA

sprite.building.beam:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAA
    CCCCCCCCCCCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    zzzzzzzzzzBBBBzzzzzzzzzz
    zzzzzzzzzzzzzzzzzzzzzzzz

sprite.building.roof:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAA
    FFFFFFFFFFFFFFFFFFFFFFFF
    ooRRRrooRRRrooRRRrooRRRr
    RRRRRrRRRRRrRRRRRrRRRRRr
    RRRRrrRRRRrrRRRRrrRRRRrr
    rrrrrrrrrrrrrrrrrrrrrrrr
    RRrooRRRrooRRRrooRRRrooR
    RRrRRRRRrRRRRRrRRRRRrRRR
    RrrRRRRrrRRRRrrRRRRrrRRR
    rrrrrrrrrrrrrrrrrrrrrrrr
    ooRRRrooRRRrooRRRrooRRRr
    RRRRRrRRRRRrRRRRRrRRRRRr
    RRRRrrRRRRrrRRRRrrRRRRrr
    AAAAAAAAAAAAAAAAAAAAAAAA

sprite.building.eave:
  palette: palette.storybook
  pixels: |
    .........A........
    .........A........
    .........A........
    .........A........
    .........FA.......
    .........FA.......
    .........RFA......
    .........RFA......
    .........RrFA.....
    .........rrrFA....
    .........ooRRFA...
    .........RRRRRFA..
    .........RRRRrFA..
    .........AAAAAAAAA
