# Furniture. Any room of any pack can use it as a prop.

sprite.prop.window:
  palette: palette.storybook
  animations:
    night: {frames: [2]}
  pixels: |
    ......BBBBBB...... ......BBBBBB......
    BBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBB
    RRRRBdddDddddBRRRR RRRRBnnnDnnnnBRRRR
    RRrRddddDdddddRrRR RRrRnnnnDnnnnnRrRR
    RrRBddddDddWWdBRrR RrRBnnnnDnnwnnBRrR
    RrRdddedDddddddRrR RrRnnnYnDnnnnnnRrR
    RrBdddddDddddddBrR RrBnnnnnDnnnnnnBrR
    OOBdddddDddddddBOO OOBnnnnnDnnnnnnBOO
    RrBDDDDDDDDDDDDBrR RrBDDDDDDDDDDDDBrR
    RrRdddddDddddddRrR RrRnnnnnDnnnnnnRrR
    RrRdddddDddddddRrR RrRnnnnnDnnnnnnRrR
    rrrJJJJdDddddddrrr rrrGGGGnDnnnnnnrrr
    ..BJJJJJDddKKKKB.. ..BGGGGGDnnGGGGB..
    ..BJJJJJDdKKKKKB.. ..BGGGGGDnGGGGGB..
    ..BJJJJJDKKKKKKB.. ..BGGGGGDGGGGGGB..
    .EEEEEEEEEEEEEEEE. .EEEEEEEEEEEEEEEE.
    .BBBBBBBBBBBBBBBB. .BBBBBBBBBBBBBBBB.

sprite.prop.ceiling_lamp:
  palette: palette.storybook
  pixels: |
    ....A....
    ....A....
    ....A....
    ...BBB...
    ..BOOOB..
    .BOYYYOB.
    BOYwwwYOB
    .BOYwYOB.
    ..BoooB..
    ...BBB...
    .........

sprite.prop.plant:
  palette: palette.storybook
  pixels: |
    ....G..G...
    ..GGKGGKG..
    .GKGJKGJGG.
    .GJKIJKJGKG
    .GGJJIJIKJG
    GKJGIJIJJG.
    .GJIIJIIG..
    ..GGIIIG...
    ..GRRRRRG..
    ..GoRRRrG..
    ...GRRrG...
    ...GRRrG...

sprite.prop.desk:
  palette: palette.storybook
  pixels: |
    .........................W......
    .....k..................W.......
    ....OYO............wwwkwW.......
    ...OOOOo...........rrrrrrr......
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    .ADDDDDDDDDDDDDDDDDDDDDDDDDDDDA.
    .ADDBBBBBBBDDBBBBBBBDDBBBBBBBDA.
    .ADDBCCCCCBDDBCCCCCBDDBCCCCCBDA.
    .ADDBCCCCCBDDBCCCCCBDDBCCCCCBDA.
    .ADDBCCCCCBDDBCCCCCBDDBCCCCCBDA.
    .ADDBBBBBBBDDBBBBBBBDDBBBBBBBDA.
    .ADDDDDDDDDDDDDDDDDDDDDDDDDDDDA.
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.key_rack:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAA
    ACCCCCCCCCCCCCCCCCCA
    ACCOOCCOOCCACCCOOCCA
    ACCOCCCOCCCCCCCOCCCA
    ACCOCCCOCCCCCCCOCCCA
    ACCOOCCOOCCCCCCOOCCA
    ACCCCCCCCCCCCCCCCCCA
    ACCCCCCCCCCCCCCCCCCA
    ACCACCCOOCCOOCCOOCCA
    ACCCCCCOCCCOCCCOCCCA
    ACCCCCCOOCCOOCCOOCCA
    ACCCCCCCCCCCCCCCCCCA
    AAAAAAAAAAAAAAAAAAAA

sprite.prop.clock:
  palette: palette.storybook
  pixels: |
    ..AAAAA..
    .ADDDDDA.
    ADDwwwDDA
    ADwwkwwDA
    ADwwkkwDA
    ADDwwwDDA
    ACCCCCCCA
    .ACAAACA.
    .ACAOACA.
    .ACAOACA.
    .ACAOACA.
    .ACAOACA.
    .ACOOOCA.
    .ACAOACA.
    .ACAAACA.
    .ACCCCCA.
    .ACDDDCA.
    .ACDDDCA.
    .ACDDDCA.
    ACCCCCCCA

sprite.prop.luggage:
  palette: palette.storybook
  pixels: |
    .....AAAA.....
    .....A..A.....
    ..AAAAAAAAAA..
    ..AUUUUUUUUA..
    ..AUUUUUUUUA..
    ..AUUUUUUUUA..
    AAAAAAAAAAAAAA
    ARRORRRRRRORRA
    ArrOrrrrrrOrrA
    ArrOrrrrrrOrrA
    ArrOrrrrrrOrrA
    ArrOrrrrrrOrrA
    AAAAAAAAAAAAAA

sprite.prop.dining_table:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2], frame_ms: 260}
  pixels: |
    ...................... ......................
    ....Z...........Z..... .....Z...........Z....
    .....Z...........Z.... ....Z...........Z.....
    ....Z...........Z..... .....Z...........Z....
    ..........O........... ..........Y...........
    ...oOoo...Y....oOoo... ...oOoo...o....oOoo...
    ..bccccb..w...bccccb.. ..bccccb..w...bccccb..
    ...bbbb...w....bbbb... ...bbbb...w....bbbb...
    AAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAA
    AwRRwwRRwwRRwwRRwwRRwA AwRRwwRRwwRRwwRRwwRRwA
    ARwwRRwwRRwwRRwwRRwwRA ARwwRRwwRRwwRRwwRRwwRA
    ARwwRRwwRRwwRRwwRRwwRA ARwwRRwwRRwwRRwwRRwwRA
    AAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAA
    .........ACCA......... .........ACCA.........
    .........ACCA......... .........ACCA.........
    .........ACCA......... .........ACCA.........
    .........ACCA......... .........ACCA.........
    ......AAAAAAAAAA...... ......AAAAAAAAAA......

sprite.prop.chair:
  palette: palette.storybook
  pixels: |
    .A........
    AEA.......
    ADA.......
    ADA.......
    ADA.......
    ADA.......
    ADA.......
    ADAAAAAAA.
    AEEEEEEEEA
    ADAAAAAADA
    ADA....ADA
    ACA....ACA

sprite.prop.stool:
  palette: palette.storybook
  pixels: |
    .AAAAAAA.
    ARRRRRRRA
    .ADAAADA.
    .ADDDDDA.
    .ACAAACA.

sprite.prop.hearth:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 260}
  pixels: |
    ....ghhhhhhhhhhhhhhhhg.... ....ghhhhhhhhhhhhhhhhg.... ....ghhhhhhhhhhhhhhhhg....
    ....ghjjjiiiiiiiihjjjg.... ....ghjjjiiiiiiiihjjjg.... ....ghjjjiiiiiiiihjjjg....
    ....ghiiiiiiiiiiihiiig.... ....ghiiiiiiiiiiihiiig.... ....ghiiiiiiiiiiihiiig....
    ....ghiiiiiiiiiiihiiig.... ....ghiiiiiiiiiiihiiig.... ....ghiiiiiiiiiiihiiig....
    ....ghiiiiiiiiiiihiiig.... ....ghiiiiiiiiiiihiiig.... ....ghiiiiiiiiiiihiiig....
    ....ghhhhhhhgghhhhhhhg.... ....ghhhhhhhgghhhhhhhg.... ....ghhhhhhhgghhhhhhhg....
    ....giiiiiigwwgjiiiiig.... ....giiiiiigwwgjiiiiig.... ....giiiiiigwwgjiiiiig....
    ....giiiiigwbbwgiiiiig.... ....giiiiigwbbwgiiiiig.... ....giiiiigwbbwgiiiiig....
    ....giiiiigwbbwgiiiiig.... ....giiiiigwbbwgiiiiig.... ....giiiiigwbbwgiiiiig....
    ....giiiiiigwwgiiiiiig.... ....giiiiiigwwgiiiiiig.... ....giiiiiigwwgiiiiiig....
    ....ghhhhhhhgghhhhhhhg.... ....ghhhhhhhgghhhhhhhg.... ....ghhhhhhhgghhhhhhhg....
    AAAAAAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAAAAAA
    ADDDDDDDDDDDDDDDDDDDDDDDDA ADDDDDDDDDDDDDDDDDDDDDDDDA ADDDDDDDDDDDDDDDDDDDDDDDDA
    ADDDDDDDDDDDDDDDDDDDDDDDDA ADDDDDDDDDDDDDDDDDDDDDDDDA ADDDDDDDDDDDDDDDDDDDDDDDDA
    AAAAAAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAAAAAA
    ghiiiiiiiiiiihiiiiiiiiiiig ghiiiiiiiiiiihiiiiiiiiiiig ghiiiiiiiiiiihiiiiiiiiiiig
    ghiiiiiiiiiiihiiiiiiiiiiig ghiiiiiiiiiiihiiiiiiiiiiig ghiiiiiiiiiiihiiiiiiiiiiig
    ghiiiiiiiikkkhkkiiiiiiiiig ghiiiiiiiikkkhkkiiiiiiiiig ghiiiiiiiikkkhkkiiiiiiiiig
    ghhhhhhhkkkkkhkkkkhhhhhhhg ghhhhhhhkkkkkhkkkkhhhhhhhg ghhhhhhhkkkkkhkkkkhhhhhhhg
    giiiiiikkkkkkhkkkkkhjjjjig giiiiiikkkkkkhkkkkkhjjjjig giiiiiikkkkkkhkkkkkhjjjjig
    giiiiikkkhhhhhhhhkkkiiiiig giiiiikkkhhhhhhhhkkkiiiiig giiiiikkkhhhhhhhhkkkiiiiig
    giiiiikkkkgihgggkkkkiiiiig giiiiikkkkgihgggkkkkiiiiig giiiiikkkkgihgggkkkkiiiiig
    giiiikkkkkggggggkkkkkiiiig giiiikkkkkggggggkkkkkiiiig giiiikkkkkggggggkkkkkiiiig
    ghhhhkkkkkkggggkkkkkkhhhhg ghhhhkkkkkkggggkkkkkkhhhhg ghhhhkkkkkkggggkkkkkkhhhhg
    ghjjjkkkkkkkkkkkkkkkkiiiig ghjjjkkkkkkkkkkkkkkkkiiiig ghjjjkkkkkkkkkkkkkkkkiiiig
    ghiiikkkkkrorrrrkkkkkiiiig ghiiikkkkkrrrrorkkkkkiiiig ghiiikkkkkrrrrrrkkkkkiiiig
    ghiiikkkrroOrrrorrkkkiiiig ghiiikkkrrrorrOorrkkkiiiig ghiiikkkrrrrorrrrrkkkiiiig
    ghiiikkrrroOoroOrrrkkiiiig ghiiikkrrroOroOorrrkkiiiig ghiiikkrroroOorrorrkkiiiig
    ghhhhkrrroOYOoOOorrrkhhhhg ghhhhkrrrooOoOYOorrrkhhhhg ghhhhkrrrOoOYOooOrrrkhhhhg
    giiiikrrroOYYOYOorrrkjjiig giiiikrrroOYOYYOorrrkjjiig giiiikrroOOYYYOYOorrkjjiig
    giiiikrrRoYwYYwYoRrrkiiiig giiiikrrRoYYwwYYoRrrkiiiig giiiikrrRoYwwYwYoRrrkiiiig
    giiiikrBBBBBBBBBBBBrkiiiig giiiikrBBBBBBBBBBBBrkiiiig giiiikrBBBBBBBBBBBBrkiiiig
    giiiikkBBBBBBBBBBBBkkiiiig giiiikkBBBBBBBBBBBBkkiiiig giiiikkBBBBBBBBBBBBkkiiiig

sprite.prop.crockery:
  palette: palette.storybook
  pixels: |
    ......................
    ......................
    ...bbb..bbb...........
    ..bwwwbbwwwb...RR.....
    ..bwcwbbwcwb..RRRR.O..
    ..bwwwbbwwwb.rRoRR.O..
    ...bbb..bbb...RRRR.O..
    DDDDDDDDDDDDDDDDDDDDDD
    BBBBBBBBBBBBBBBBBBBBBB
    ..B................B..

sprite.prop.bottles:
  palette: palette.storybook
  pixels: |
    ......................
    ...y....y.......y.....
    ...I....r...y...b.....
    ...I...rRr..O...b.....
    ..IJI..rRr.OYO.bcb....
    ..IwI..rwr.OwO.bwb....
    ..IJI..rRr.OOO.bcb....
    DDDDDDDDDDDDDDDDDDDDDD
    BBBBBBBBBBBBBBBBBBBBBB
    ..B................B..

sprite.prop.picture:
  palette: palette.storybook
  pixels: |
    BBBBBBBBBBBBB
    BOOOOOOOOOOOB
    BOdddddddddOB
    BOddYddddddOB
    BOdddddddddOB
    BOddddddIIdOB
    BOdJJJJIIIIOB
    BOJJJJJJIIIOB
    BOJJJJJJJIIOB
    BOOOOOOOOOOOB
    BBBBBBBBBBBBB

sprite.prop.bed:
  palette: palette.storybook
  pixels: |
    AAAA..........................
    AFFA..........................
    ADDA..........................
    ADDA..........................
    ADDA..........................
    ADDA.hhhhh................AAAA
    ADDAhWWWWWh...............AFFA
    ADDhWWWWWWxh..............ADDA
    ADDAhxxxxxhAAAAAAAAAAAAAAAADDA
    ADDAwhhhhhwwwwwwwwwwwwwwwwADDA
    ADDAwwwwwwwwwwwwwwwwwwwwwwADDA
    ADDAwwwwwwwwwwwwwwwwwwwwwwADDA
    ADDAAAAAAAAAAAAAAAAAAAAAAAADDA
    ADDACCCCCCCCCCCCCCCCCCCCCCADDA
    ADDAAAAAAAAAAAAAAAAAAAAAAAADDA
    ADDA......................ADDA
    AAAA......................AAAA

sprite.prop.quilt_red:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAA.
    AWWROOORRROOORRA
    AWWROOORRROOORRA
    AWWROOORRROOORRA
    AWWORRROOORRROOA
    AWWORRROOORRROOA
    AWWORRROOORRROOA
    AAAAAAAAAAAAAAAA

sprite.prop.quilt_blue:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAA.
    AWWbcccbbbcccbbA
    AWWbcccbbbcccbbA
    AWWbcccbbbcccbbA
    AWWcbbbcccbbbccA
    AWWcbbbcccbbbccA
    AWWcbbbcccbbbccA
    AAAAAAAAAAAAAAAA

sprite.prop.tub:
  palette: palette.storybook
  pixels: |
    .....WW..............WW.....WW..............WW............WW......
    AAAAWWeWWAAAAAAAAAAAWWeWWAAWWeWWAAAAAAAAAAAWWeWWAAAAAAAAAWWeWWAAAA
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    ADDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDDA
    AggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggA
    ADDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDDA
    ADDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDDA
    ADDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDDA
    AggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggA
    ADDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDCEDDDDA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA

sprite.prop.bathwater:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    AEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEA
    AddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddA
    AccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA

sprite.prop.steam:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2, 3, 4], frame_ms: 260}
  pixels: |
    ....ZZ..............ZZ................................ZZ.... .....ZZ.............................ZZ..............ZZ...... ....ZZ.............................ZZ....................... ..................ZZ.................ZZ.....................
    .....ZZ.............ZZ..............................ZZ...... .....ZZ............................ZZ...............ZZ...... .................ZZ.................ZZ...................... ...................ZZ..................................ZZ...
    .....ZZ.............................ZZ..............ZZ...... ....ZZ.............................ZZ....................... ..................ZZ.................ZZ..................... ...ZZ...............ZZ................................ZZ....
    .....ZZ............................ZZ...............ZZ...... .................ZZ.................ZZ...................... ...................ZZ..................................ZZ... .....ZZ.............ZZ..............................ZZ......
    ....ZZ.............................ZZ....................... ..................ZZ.................ZZ..................... ...ZZ...............ZZ................................ZZ.... .....ZZ.............................ZZ..............ZZ......
    .................ZZ.................ZZ...................... ...................ZZ..................................ZZ... .....ZZ.............ZZ..............................ZZ...... .....ZZ............................ZZ...............ZZ......
    ..................ZZ.................ZZ..................... ...ZZ...............ZZ................................ZZ.... .....ZZ.............................ZZ..............ZZ...... ....ZZ.............................ZZ.......................
    ...................ZZ..................................ZZ... .....ZZ.............ZZ..............................ZZ...... .....ZZ............................ZZ...............ZZ...... .................ZZ.................ZZ......................
    ...ZZ...............ZZ................................ZZ.... .....ZZ.............................ZZ..............ZZ...... ....ZZ.............................ZZ....................... ..................ZZ.................ZZ.....................
    .....ZZ.............ZZ..............................ZZ...... .....ZZ............................ZZ...............ZZ...... .................ZZ.................ZZ...................... ...................ZZ..................................ZZ...
    .....ZZ.............................ZZ..............ZZ...... ....ZZ.............................ZZ....................... ..................ZZ.................ZZ..................... ...ZZ...............ZZ................................ZZ....
    .....ZZ............................ZZ...............ZZ...... .................ZZ.................ZZ...................... ...................ZZ..................................ZZ... .....ZZ.............ZZ..............................ZZ......
    ....ZZ.............................ZZ....................... ..................ZZ.................ZZ..................... ...ZZ...............ZZ................................ZZ.... .....ZZ.............................ZZ..............ZZ......
    .................ZZ.................ZZ...................... ...................ZZ..................................ZZ... .....ZZ.............ZZ..............................ZZ...... .....ZZ............................ZZ...............ZZ......

sprite.prop.spout:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2], frame_ms: 260}
  pixels: |
    HHHH........ HHHH........
    HJJH........ HJJH........
    HJJH........ HJJH........
    HJJH........ HJJH........
    HJJH........ HJJH........
    HHHHHHHHHHH. HHHHHHHHHHH.
    HKKKKKKKKKH. HKKKKKKKKKH.
    HJJJJJJJJJH. HJJJJJJJJJH.
    HHHHHHHHHHH. HHHHHHHHHHH.
    ........cW.. ........cc..
    ........cc.. ........cc..
    ........cc.. ........cW..
    ........cc.. ........cc..
    ........cW.. ........cc..
    ........cc.. ........cc..
    ........cc.. ........cW..
    ........cc.. ........cc..
    ........cW.. ........cc..
    ........cc.. ........cc..
    ........cc.. ........cW..
    ........cc.. ........cc..
    ........cW.. ........cc..
    ........cc.. ........cc..
    ........cc.. ........cW..

sprite.prop.towels:
  palette: palette.storybook
  pixels: |
    .hhhhhh.qqqqqq.
    BhWWWWhBqQQQQqB
    .hWWWWh.qQQQQq.
    .hWWWWh.qQQQQq.
    .hWWWWh.qQQQQq.
    .hWWWWh.qQQQQq.
    .hWWWWh.qQQQQq.
    .hcccch.qQQQQq.
    .hWWWWh.qqqqqq.
    .hWWWWh........
    .hhhhhh........

sprite.prop.duck:
  palette: palette.storybook
  pixels: |
    ...DD..
    ..DYYD.
    .DDYkRD
    DYDYYD.
    DYYYYOD
    .DOOOD.

sprite.prop.altar:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2], frame_ms: 600}
  pixels: |
    ........EEEEEE........ ........EEEEEE........
    .....EEEOOOOOOEEE..... .....EEEOOOOOOEEE.....
    ....EEOOOOOOOOOOEE.... ....EEOOOOOOOOOOEE....
    ...EOOOwwwwwwwwOOOE... ...EOOOYYYYYYYYOOOE...
    ..EOOOwwwwwwHwwwOOOE.. ..EOOOYYYYYYHYYYOOOE..
    .EEOOwwwwwHHKHwwwOOEE. .EEOOYYYYYHHKHYYYOOEE.
    .EOOwwwwwHKKLHwwwwOOE. .EOOYYYYYHKKLHYYYYOOE.
    .EOwwwwwHKKLKJHwwwwOE. .EOYYYYYHKKLKJHYYYYOE.
    EOOwwwwHKKKLJJHwwwwOOE EOOYYYYHKKKLJJHYYYYOOE
    EOOwwwwHKKLKJJJHwwwOOE EOOYYYYHKKLKJJJHYYYOOE
    EOOwwwHKKKLJJJIHwwwOOE EOOYYYHKKKLJJJIHYYYOOE
    EOOwwwHKKLKJJJIHwwwOOE EOOYYYHKKLKJJJIHYYYOOE
    EOOwwwwHKLJJJIHwwwwOOE EOOYYYYHKLJJJIHYYYYOOE
    EOOwwwwHJLJJIHwwwwwOOE EOOYYYYHJLJJIHYYYYYOOE
    .EOwwwwwHHIIHwwwwwwOE. .EOYYYYYHHIIHYYYYYYOE.
    .EOOwwwwHHHHwwwwwwOOE. .EOOYYYYHHHHYYYYYYOOE.
    .EEOOwwwHHHwwwwwwOOEE. .EEOOYYYHHHYYYYYYOOEE.
    ..OOOOwwwHwwwwwwOOOY.. ..YOOOYYYHYYYYYYOOOO..
    ..YEOOOwwwwwwwwOOOEo.. ..oEOOOYYYYYYYYOOOEY..
    ..w.EEOOOOOOOOOOEE.w.. ..w.EEOOOOOOOOOOEE.w..
    ..w..EEEOOOOOOEEE..w.. ..w..EEEOOOOOOEEE..w..
    .gggggggggggggggggggg. .gggggggggggggggggggg.
    .gjjjjjjRRRRRRjjjjjjg. .gjjjjjjRRRRRRjjjjjjg.
    .gggggggRRRRRRggggggg. .gggggggRRRRRRggggggg.
    ....giiiRRRRRRiiig.... ....giiiRRRRRRiiig....
    ....giiiRRRRRRiiig.... ....giiiRRRRRRiiig....
    ....giiiRRRRRRiiig.... ....giiiRRRRRRiiig....
    ....giiiRRRRRRiiig.... ....giiiRRRRRRiiig....
    ....giiiRRRRRRiiig.... ....giiiRRRRRRiiig....
    ....giiiOOOOOOiiig.... ....giiiOOOOOOiiig....
    ....giiiiiiiiiiiig.... ....giiiiiiiiiiiig....
    ....gggggggggggggg.... ....gggggggggggggg....

sprite.prop.cushion:
  palette: palette.storybook
  pixels: |
    ..AAAAAAAA..
    .ARRRRRRRRA.
    AOrrrrrrrrOA

sprite.prop.bunting:
  palette: palette.storybook
  pixels: |
    yyyyyyy.........yyyyyyyyyyyyy.........yyyyyy
    .RRRR..yyyyyyyyy...cccc..JJJJyyyyyyyywwww...
    .RRRR..wwww..OOOO..cccc..JJJJ..RRRR..wwww...
    ..RR...wwww..OOOO...cc....JJ...RRRR...ww....
    ..RR....ww....OO....cc....JJ....RR....ww....
    ........ww....OO................RR..........
    ............................................

sprite.prop.dice_table:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 1, 1, 1, 2, 3, 2], frame_ms: 150}
  pixels: |
    ...................... ...................... .......WWW............
    ...................... ...................... .......WkW............
    ...................... .......WWW............ .......WWW............
    .................YO... .......WkW.......YO... ...........kWW...YO...
    .......WWW.kWW...Oo... .......WWW.kWW...Oo... ...........WWW...Oo...
    ..YO...WkW.WWW...YO... ..YO.......WWW...YO... ..YO.......WWk...YO...
    AAOoAAAWWWAWWkAAAOoAAA AAOoAAAAAAAWWkAAAOoAAA AAOoAAAAAAAAAAAAAOoAAA
    AJJJJJJJJJJJJJJJJJJJJA AJJJJJJJJJJJJJJJJJJJJA AJJJJJJJJJJJJJJJJJJJJA
    AJJJJJJJJJJJJJJJJJJJJA AJJJJJJJJJJJJJJJJJJJJA AJJJJJJJJJJJJJJJJJJJJA
    ACCCCCCCCCCCCCCCCCCCCA ACCCCCCCCCCCCCCCCCCCCA ACCCCCCCCCCCCCCCCCCCCA
    AAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAA AAAAAAAAAAAAAAAAAAAAAA
    ...ACA..........ACA... ...ACA..........ACA... ...ACA..........ACA...
    ...ACA..........ACA... ...ACA..........ACA... ...ACA..........ACA...
    ...ACA..........ACA... ...ACA..........ACA... ...ACA..........ACA...
    ...ACA..........ACA... ...ACA..........ACA... ...ACA..........ACA...
    ...AAA..........AAA... ...AAA..........AAA... ...AAA..........AAA...

sprite.prop.drape:
  palette: palette.storybook
  pixels: |
    rrRRrrrRRrA
    rrRRrrRRrA.
    rrRRrrRRrA.
    rrRRrrRRrA.
    rrRRrrRRrA.
    rrRRrrRRrA.
    rrRRrrRRrA.
    rrRRrrRRrA.
    rRRrrRRrA..
    rRRrrRRrA..
    rRRrrRRrA..
    rRRrrRRA...
    rRRrrRRA...
    rRRrrRRA...
    rRRrRRA....
    rRRrRRA....
    rRrrRA.....
    rRrRA......
    rRrRA......
    OOOOO......
    OOOOO......
    rRRA.......
    rRRA.......
    rRRA.......
    rRRA.......
    rRrRA......
    rRrRA......
    rRrRA......
    rRrRA......
    rRrRA......
    rRrrRA.....
    rRrrRA.....
    rRrrRA.....

sprite.prop.dice_sign:
  palette: palette.storybook
  pixels: |
    .kkkkkkk............
    kWWWWWWWk..kkkkkkk..
    kWRWWWRWk.kWWWWWWWk.
    kWWWWWWWk.kWWWWWkWk.
    kWWWRWWWk.kWWWWWWWk.
    kWWWWWWWk.kWWWkWWWk.
    kWRWWWRWk.kWWWWWWWk.
    kWWWWWWWk.kWkWWWWWk.
    .kkkkkkk..kWWWWWWWk.
    ...........kkkkkkk..

sprite.prop.barrel:
  palette: palette.storybook
  pixels: |
    ..AAAAAAAAA..
    .ADEEDDDCDCA.
    .ADEEDDDCDCA.
    AgggggggggggA
    ADDEEDDDCDCDA
    ADDEEDDDCDCDA
    ADDEEDDDCDCDA
    ADDEEDDDCDCDA
    ADDEEDDDCDCDA
    ADDEEDDDCDCDA
    ADDEEDDDCDCDA
    AgggggggggggA
    .ADEEDDDCDCA.
    .ADEEDDDCDCA.
    ..AAAAAAAAA..

sprite.prop.crate:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAA
    AEEEEEEEEEEEA
    AECCCCCCCCFEA
    AECDDDDDDFCEA
    AECDDDDDFDCEA
    AECDDDDFDDCEA
    AECDDFFDDDCEA
    AECDFDDDDDCEA
    AECFDDDDDDCEA
    AEFCCCCCCCCEA
    AEEEEEEEEEEEA
    AAAAAAAAAAAAA

sprite.prop.sack:
  palette: palette.storybook
  pixels: |
    ...B.B...
    ..ByByB..
    ...BBB...
    ..BxxyB..
    .BxxxxyB.
    BxxxxxyyB
    BxxRRxyyB
    BxxxxxyyB
    .ByyyyyB.

sprite.prop.larder:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAAAAAA
    ..A......G.....C....A....B..
    .AyA....GyG...CyC..ARA..ByB.
    .AyA...GJKJG..CwC..ArA.BoOoB
    ARRrA..GJJIG..CxC..ARA.BoooB
    ARoRA..GJIJG..CwC..ArA..BoB.
    ARRrA...GIG...CxC..ARA...B..
    ARRrA..GIGIG..CwC..ArA......
    .ArA....G.G...CxC..ARA......
    ..A............C...ArA......
    ....................A.......
    ............................

sprite.prop.stove:
  palette: palette.storybook
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 260}
  pixels: |
    ...............khkkk.... ...............khkkk.... ...............khkkk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ......Z..Z.....khggk.... .....Z..Z......khggk.... .......Z.......khggk....
    .....Z..Z......khggk.... ......Z..Z.....khggk.... .....Z...Z.....khggk....
    ......Z..Z.....khggk.... .....Z..Z......khggk.... ......Z.Z......khggk....
    .......Z.......khggk.... ......Z........khggk.... .....Z...Z.....khggk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ...............khggk.... ...............khggk.... ...............khggk....
    ..AAAAAAAAAAA..khggk.... ..AAAAAAAAAAA..khggk.... ..AAAAAAAAAAA..khggk....
    .AAAAAAAAAAAAA.khggk.... .AAAAAAAAAAAAA.khggk.... .AAAAAAAAAAAAA.khggk....
    ..AoooooooooA..khggk.... ..AoooooooooA..khggk.... ..AoooooooooA..khggk....
    ..AoooooooooA..khggk.... ..AoooooooooA..khggk.... ..AoooooooooA..khggk....
    ..AoooooooooA..khggk.... ..AoooooooooA..khggk.... ..AoooooooooA..khggk....
    ..AoooooooooA..khggk.... ..AoooooooooA..khggk.... ..AoooooooooA..khggk....
    kkAAAAAAAAAAAkkkkkkkkkkk kkAAAAAAAAAAAkkkkkkkkkkk kkAAAAAAAAAAAkkkkkkkkkkk
    khhhhhhhhhhhhhhhhhhhhhhk khhhhhhhhhhhhhhhhhhhhhhk khhhhhhhhhhhhhhhhhhhhhhk
    kggggggggggggggggggggggk kggggggggggggggggggggggk kggggggggggggggggggggggk
    kggggggggggggggggggggggk kggggggggggggggggggggggk kggggggggggggggggggggggk
    kggggggggggggggggggggggk kggggggggggggggggggggggk kggggggggggggggggggggggk
    kggggkkkkkkkkkkkkggggggk kggggkkkkkkkkkkkkggggggk kggggkkkkkkkkkkkkggggggk
    kggggkkkkokkkkkkkggggggk kggggkkkkkkkokkkkggggggk kggggkkkkkkkkkkkkggggggk
    kggggkkkoOkkkokkkggggggk kggggkkkkokkOokkkggggggk kggggkkkkkokkkkkkggggggk
    kggggkkkoOokoOkkkggggggk kggggkkkoOkoOokkkggggggk kggggkkokoOokkokkggggggk
    kggggkkoOYOoOOokkggggggk kggggkkooOoOYOokkggggggk kggggkkOoOYOooOkkggggggk
    kggggkkoOYYOYOokkggggggk kggggkkoOYOYYOokkggggggk kggggkoOOYYYOYOokggggggk
    kggggkRoYwYYwYoRkggggggk kggggkRoYYwwYYoRkggggggk kggggkRoYwwYwYoRkggggggk
    kggggkkkkkkkkkkkkggggggk kggggkkkkkkkkkkkkggggggk kggggkkkkkkkkkkkkggggggk
    kggggggggggggggggggggggk kggggggggggggggggggggggk kggggggggggggggggggggggk
    kkkkkkkkkkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkkkkkkkkkk

sprite.prop.worktop:
  palette: palette.storybook
  pixels: |
    ..........................
    ...EFEFE....JK............
    ..EEEEEED..JJJI..oooK.ii..
    ...DDDDD...IJI..ooo.J.iB..
    AAAAAAAAAAAAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFFFFFFFFFFFFFA
    AFFFFFFFFFFFFFFFFFFFFFFFFA
    AAAAAAAAAAAAAAAAAAAAAAAAAA
    .ADA..................ADA.
    .ADA..................ADA.
    .ADA..................ADA.
    .ADA..................ADA.
    .ADA..................ADA.
    .ADA..................ADA.
    .AAA..................AAA.

sprite.prop.bunk:
  palette: palette.storybook
  pixels: |
    AAA........................AAA
    ADA........................ADA
    ADA........................ADA
    ADA........................ADA
    ADA.hhhhh..................ADA
    ADAhWWWWWh.................ADA
    ADAAhhhhhAAAAAAAAAAAAAAAAAAADA
    ADAwwwwwwwwUUUUUUUUUUUUUUUUADA
    ADAwwwwwwwwUUUUUUUUUUUUUUUUADA
    ADAAAAAAAAAAAAAAAAAAAAAAAAAADA
    ADACCCCCCCCCCCCCCCCCCCCCCCCADA
    ADAAAAAAAAAAAAAAAAAAAAAAAAAADA
    ADA........................ADA
    ADA........................ADA
    ADA........................ADA
    ADA........................ADA
    ADA........................ADA
    ADA........................ADA
    ADA........................ADA
    ADA.hhhhh..................ADA
    ADAhWWWWWh.................ADA
    ADAAhhhhhAAAAAAAAAAAAAAAAAAADA
    ADAwwwwwwwwooooooooooooooooADA
    ADAwwwwwwwwooooooooooooooooADA
    ADAAAAAAAAAAAAAAAAAAAAAAAAAADA
    ADACCCCCCCCCCCCCCCCCCCCCCCCADA
    ADAAAAAAAAAAAAAAAAAAAAAAAAAADA
    ADA........................ADA
    ADA........................ADA
    AAA........................AAA

sprite.prop.lockers:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAA
    AEEEEEEEAEEEEEEA
    ADDDDDDDADDDDDDA
    ADBBBBBDADBBBBDA
    ADBCCCBDADBCCBDA
    ADBCCCBDADBCCBDA
    ADBCCCBDADBCCBDA
    ADBCCCBDADBCCBDA
    ADBCCCBDADBCCBDA
    ADBCCCBDADBCCBDA
    ADBCCCBDADBCCBDA
    ADBBBBBDADBBBBDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDODADODDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    ADDDDDDDADDDDDDA
    AAAAAAAAAAAAAAAA

sprite.prop.healing_sign:
  palette: palette.storybook
  pixels: |
    ....IIIII....
    ..IIWWWWWII..
    .IIWWWWWWWII.
    .IWWWJJJWWWI.
    IWWWWJJJWWWWI
    IWWJJJJJJJWWI
    IWWJJJJJJJWWI
    IWWJJJJJJJWWI
    IWWWWJJJWWWWI
    .IWWWJJJWWWI.
    .IIWWWWWWWII.
    ..IIWWWWWII..
    ....IIIII....

sprite.prop.bar:
  palette: palette.storybook
  pixels: |
    ........................................
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .ACCCCBCCCCCBCCCCCBCCCCCBCCCCCBCCCCCBCA.
    .AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA.

sprite.prop.tankard:
  palette: palette.storybook
  pixels: |
    .BBB..
    BwwwB.
    BOOODB
    BOYODB
    BOOOB.

sprite.prop.keg:
  palette: palette.storybook
  pixels: |
    ......AAAAA......
    ....AAhhhhhAA....
    ..AAhhDDDDDhhAA..
    ..AhDCDDDDDCDhA..
    .AhDDCDDDDDCDDhA.
    .AhDDCDDDDDCDDhA.
    AhDDDCDDDDDCDDDhA
    AhDDDCDDDDDCDDDhA
    AhDDDCDDODDCDDDhA
    AhDDDCDOOODCDDDhA
    AhDDDCDDODDCDDDhA
    .AhDDCDDoDDCDDhA.
    .AhDDCDDDDDCDDhA.
    ..AhDCDDDDDCDhA..
    ..AAhhDDDDDhhAA..
    ..AAAAhhhhhAAAA..
    ..ACCCAAAAACCCA..
    ..ACCCCCCCCCCCA..
    ..AAAAAAAAAAAAA..

sprite.prop.furnace:
  palette: palette.storybook
  glow: 30
  animations:
    idle: {frames: [1, 2, 3], frame_ms: 260}
  pixels: |
    ................AAAAAA............AAAA ................AAAAAA............AAAA ................AAAAAA............AAAA
    ................AooooA............AooA ................AooooA............AooA ................AooooA............AooA
    ................AooooA............AooA ................AooooA............AooA ................AooooA............AooA
    ................AooooA............AooA ................AooooA............AooA ................AooooA............AooA
    ................AooooA............AooA ................AooooA............AooA ................AooooA............AooA
    ...............kkkkkkkk...........AooA ...............kkkkkkkk...........AooA ...............kkkkkkkk...........AooA
    .............kkkggggggkkk.........AooA .............kkkggggggkkk.........AooA .............kkkggggggkkk.........AooA
    ...........kkghhhhhhgggggkk.......AooA ...........kkghhhhhhgggggkk.......AooA ...........kkghhhhhhgggggkk.......AooA
    ..........kkhhhhhhhhhhggggkk......AooA ..........kkhhhhhhhhhhggggkk......AooA ..........kkhhhhhhhhhhggggkk......AooA
    .........kkhhhhhhhhhhhhggggkk.....AooA .........kkhhhhhhhhhhhhggggkk.....AooA .........kkhhhhhhhhhhhhggggkk.....AooA
    ........kkhhhhhhOOOOOOhhggggkk....AooA ........kkhhhhhhOOOOOOhhggggkk....AooA ........kkhhhhhhOOOOOOhhggggkk....AooA
    ........khhhhhOOnnnnnnOOhggggk....AooA ........khhhhhOObbbbbbOOhggggk....AooA ........khhhhhOObbbbbbOOhggggk....AooA
    .......kghhhhOOnnnnnnnnOOgggggk...AooA .......kghhhhOObbbbbbbbOOgggggk...AooA .......kghhhhOObbbbbbbbOOgggggk...AooA
    .......khhhhOOnnnnnnnnnnOOggggk...AooA .......khhhhOObbbbbebbbbOOggggk...AooA .......khhhhOObbbbbbbbbbOOggggk...AooA
    AAAAAAkkhhhhOnnnnnnennnnnOggggkkAAAooA AAAAAAkkhhhhObbbbbedcbbbbOggggkkAAAooA AAAAAAkkhhhhObbbbbbebbWbbOggggkkAAAooA
    AooAOOkghhhOnnnnnnedcnnnnnOggggkOOAooA AooAOOkghhhObbbbbedddcbbbbOggggkOOAooA AooAOOkghhhObbbbbbedcbbbbbOggggkOOAooA
    AooAookghhhOnnnnnedddcnnnnOggggkooAooA AooAookghhhObbbbbeddccbbbbOggggkooAooA AooAookghhhObbbbbedddcbbbbOggggkooAooA
    AooAAAkghhhOnnnnneddccnnnnOggggkAAAAAA AooAAAkghhhObbbbbeWdccbbbbOggggkAAAAAA AooAAAkghhhObbbbbeddccbbbbOggggkAAAAAA
    AooA..kghhhOnnnnneddccnnnnOggggk...... AooA..kghhhObbbbbbdccbbbbbOggggk...... AooA..kghhhObbbbbeddccbbbbOggggk......
    AooA..kgghhOnnnnnndccnnnnnOggggk...... AooA..kgghhObbbbbbbcbbbbbbOggggk...... AooA..kgghhObbbbbbdccbbbbbOggggk......
    AooA..kgghhOnnWnnnncnnnnnnOggggk...... AooA..kgghhObbbbbbbbbbbbbbOggggk...... AooA..kgghhObbbbbbbcbbbbbbOggggk......
    AooA..kkgghhOnnnnnnnnnndnOggggkk...... AooA..kkgghhObbbbbbbbbdbbOggggkk...... AooA..kkgghhObbbbbbbbdbbbOggggkk......
    AooA...kggghOOnnnnnnnnnnOOggggk....... AooA...kggghOObbbbbbbbbbOOggggk....... AooA...kggghOObbbbbbbbbbOOggggk.......
    AooA...kgggghOOnnnnnnnnOOgggggk....... AooA...kgggghOObbbbbbbbOOgggggk....... AooA...kgggghOObbbbbbbbOOgggggk.......
    AooA....kgggggOOnnnnnnOOgggggk........ AooA....kgggggOObbbbbbOOgggggk........ AooA....kgggggOObbbbbbOOgggggk........
    AooA....kkggggggOOOOOOggggggkk........ AooA....kkggggggOOOOOOggggggkk........ AooA....kkggggggOOOOOOggggggkk........
    AooA.....kkggggggggggggggggkk......... AooA.....kkggggggggggggggggkk......... AooA.....kkggggggggggggggggkk.........
    AooA..kkkkkkkkkkkkkkkkkkkkkkkkkk...... AooA..kkkkkkkkkkkkkkkkkkkkkkkkkk...... AooA..kkkkkkkkkkkkkkkkkkkkkkkkkk......
    AooA..khhhhhhhhhhhhhhhhhhhhhhhhk...... AooA..khhhhhhhhhhhhhhhhhhhhhhhhk...... AooA..khhhhhhhhhhhhhhhhhhhhhhhhk......
    AooA..kggggggggggggggggggggggggk...... AooA..kggggggggggggggggggggggggk...... AooA..kggggggggggggggggggggggggk......
    AooA..kggggggggggggggggggggggggk...... AooA..kggggggggggggggggggggggggk...... AooA..kggggggggggggggggggggggggk......
    AooA..kggggggggggggggggggggggggk...... AooA..kggggggggggggggggggggggggk...... AooA..kggggggggggggggggggggggggk......
    AAAA..kkkkkkkkkkkkkkkkkkkkkkkkkk...... AAAA..kkkkkkkkkkkkkkkkkkkkkkkkkk...... AAAA..kkkkkkkkkkkkkkkkkkkkkkkkkk......

sprite.prop.staff_door:
  palette: palette.storybook
  pixels: |
    .....AAAAAA.....
    ...AAUUUUUUAA...
    ..AUUuUUUUuUUA..
    .AUUUuUUUUuUUUA.
    .AUUUuUUUUuUUUA.
    AUUUUuOOOOuUUUUA
    AUUUUOOddOOUUUUA
    AUUUUOddddOUUUUA
    AUUUUOddddOUUUUA
    AUUUUOOddOOUUUUA
    AUUUUuOOOOuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUOOUA
    AUUUUuUUUUuUOOUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AggggggggggggggA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
    AUUUUuUUUUuUUUUA
