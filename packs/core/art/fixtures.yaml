# What is built a cell at a time, and what stands in for a fixture that has no sprite.

sprite.fixture.floor:
  palette: palette.storybook
  pixels: |
    CCCCCCCCCCCCCCCCCCCCCCCC
    DDDDDDDDDAEEEEADDDDDDDDD
    CCCCCCCCCAEDDEACCCCCCCCC
    AAAAAAAAAAEDDEAAAAAAAAAA
    .........AEEEEA.........
    .........AAAAAA.........
    .........ABCCBA.........
    ..........ABBA..........
    ...........AA...........

sprite.fixture.strong_floor:
  palette: palette.storybook
  pixels: |
    BBBBBBBBkihhhhhkBBBBBBBB
    CCCCCCCCkijhhjhkCCCCCCCC
    DDDDDDDDkihhhhhkDDDDDDDD
    CCCCCCCCkihhhhhkCCCCCCCC
    BBBBBBBBkihhhhhkBBBBBBBB
    AAAAAAAAkijhhjhkAAAAAAAA
    ........kihhhhhk........
    ........kkkkkkkk........
    ........................

sprite.fixture.pillar:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFEEA
    AEEEDDDDDDDDCCCA
    .AAEDDDDDDDDCAA.
    ...AABBBBBBAA...
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AhjhhhhA....
    ....AhhhhhhA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AhjhhhhA....
    ....AhhhhhhA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ...AAAAAAAAAA...
    ..AjjiiiiiihhA..
    ..AiiiiiihhhgA..
    ..AiihhhhhhggA..
    ..AAAAAAAAAAAA..
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....
    ....AEEDDCBA....

sprite.fixture.shoring:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAA
    EEEEEEEEEEEEEEEEEEEEEEEE
    DiiDDDDDDDDDDDDDDDDDDiiD
    CiiCCCCCCCCCCCCCCCCCCiiC
    AAAAAAAAAAAAAAAAAAAAAAAA
    AEDA.....ADAADA.....AEDA
    AEDA....ADA..ADA....AEDA
    AEDA....ADA..ADA....AEDA
    AEDA...ADA....ADA...AEDA
    AEDA..ADA......ADA..AEDA
    AEDA.ADA........ADA.AEDA
    AEDA.ADA........ADA.AEDA
    AhhAADA..........ADAAhhA
    AEDADA............ADAEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AhhA................AhhA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA
    AEDA................AEDA

sprite.fixture.conduit:
  palette: palette.storybook
  pixels: |
    ..........AAAA..........
    uuuuuuuuuuAOoAuuuuuuuuuu
    UddeddUUUUAOoAUUddUUUUUU
    uuuuuuuuuuAooAuuuuuuuuuu
    ..........AAAA..........

sprite.fixture.riser:
  palette: palette.storybook
  pixels: |
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .udu.
    .udu.
    .udu.
    .udu.
    .udu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    AAAAA
    AOOoA
    AAAAA
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .udu.
    .udu.
    .udu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.
    .uUu.

sprite.fixture.partition:
  palette: palette.storybook
  pixels: |
    ......AAAAAAA......
    ......AEEEEEA......
    AAAAAAAPPPPPAAAAAAA
    AEEEEEAPPPPPAEEEEEA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqQqqAPPqPPAqqQqqA
    AqQwQqAPqwqPAqQwQqA
    AqqQqqAPPqPPAqqQqqA
    AqqJqqAPPJPPAqqJqqA
    AqqJKqAPPJKPAqqJKqA
    AqqJqqAPPJPPAqqJqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    AqqqqqAPPPPPAqqqqqA
    ADDDDDADDDDDADDDDDA
    ADDDDDADDDDDADDDDDA
    ADDDDDADDDDDADDDDDA
    ADDDDDADDDDDADDDDDA
    AAAAAAAAAAAAAAAAAAA
    A.....A.....A.....A
    A.....A.....A.....A

sprite.fixture.decoration:
  palette: palette.storybook
  pixels: |
    ....Q......
    ...QwQ..Y..
    .R..Q..YoY.
    RYR.J...Y..
    .RJ.J..J...
    ..J.JKJ....
    ...JJJ.....
    ..kkkkkk...
    ..kdeddk...
    ...kcck....
    ..kcdccbk..
    .kcdcccbbk.
    .kcwcwcwbk.
    .kccccbbbk.
    ..kcbbbbk..
    ...kkkkk...

sprite.room.lift:
  palette: palette.storybook
  glow: 30
  pixels: |
    AEDDDDDDDDDyDDDDDDDDDDCA
    AEDCCCCCCCCyDCCCCCCCCDCA
    AEDkkkkkkkkFykkkkkkkkDCA
    AEDkABBBAAAFyAAABAAAkDCA
    AEDkAABBAAAyDAAABAAAkDCA
    AEDkAABBAAAyDAAABAAAkDCA
    AEDkAAABBAAFyAAABAAAkDCA
    AEDkAAABBBAFyAAABAAAkDCA
    AEDkAAABABByDAAABAAAkDCA
    AEDkAAABAAByDAAABAAAkDCA
    AEDkAAABAAAFyAAABAAAkDCA
    AEDkAAABAAAFyAAABAAAkDCA
    AEDkAAABAAAyDBAABAAAkDCA
    AEDkAAABAAAyDBBABAAAkDCA
    AEDkAAABAAAFyABBBAAAkDCA
    AEDkAAABAAAFyAABBAAAkDCA
    AEDkAAABAAAyDAAABBAAkDCA
    AEDkAAABAAAyDAAABBAAkDCA
    AEDkAAABAAAFyAAABBBAkDCA
    AEDkAAABAAAFyAAABABBkDCA
    AEDkAAABAAAyDAAABABBkDCA
    AEDkAAABAAAyDAAABBBAkDCA
    AEDkAAABAAAFyAAABBAAkDCA
    AEDkAAABAAAFyAAABBAAkDCA
    AEDkAAABAAAyDAABBAAAkDCA
    AEDkAAABAAAyDABBBAAAkDCA
    AEDkAAABAAAFyBBABAAAkDCA
    AEDkAAABAAAFyBAABAAAkDCA
    AEDkAAABAAAyDAAABAAAkDCA
    AEDkAAABAAAyDAAABAAAkDCA
    AEDkAAABAABFyAAABAAAkDCA
    AEDkAAABABBFyAAABAAAkDCA
    AEDkAAABBBAyDAAABAAAkDCA
    AEDkAAABBAAyDAAABAAAkDCA
    AEDkAABBAAAFyAAABAAAkDCA
    AEDkAABBAAAFyAAABAAAkDCA
    AEDkABBBAAAyDAAABAAAkDCA
    AEDkBBABAAAyDAAABAAAkDCA
    AEDkAAABAAAFyAAABAAAkDCA
    AEDkAAABAAAFyAAABAAAkDCA

sprite.fixture.cabin:
  palette: palette.storybook
  props:
    basket: {sprite: sprite.prop.basket, x: 0, in_front: true}
  pixels: |
    .............AAAA.............
    ............AOYOoA............
    ............AOooOA............
    .............AAAA.............
    ............yy..yy............
    ...........y......y...........
    .........yy........yy.........
    ........AAAAAAAAAAAAAA........
    ....AAAARRwwRRwwRRwwRRAAAA....
    ..AAwwRRRwwRRRwwRRRwwRRRwwAA..
    .ARRwwRRRwwRRRwwRRRwwRRRwwRRA.
    .FDA.AAA.AA.AAAA.AAAA.AA.AAFD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FD........................FD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    .FCCCCCCCCCCCCCCCCCCCCCCCCCCD.
    ..............................
    ..............................
    ..............................

sprite.prop.basket:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    AFFFFFFFFFFFFFFFFFFFFFFFFFFFFA
    AEEEEEEEEEEEEEEEEEEEEEEEEEEEEA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    .ADFFFDDDFFFDDDFFFDDDFFFDDDFA.
    .ACEEECCCEEECCCEEECCCEEECCCEA.
    .AFDDDFFFDDDFFFDDDFFFDDDFFFDA.
    .AECCCEEECCCEEECCCEEECCCEEECA.
    .ADFFFDDDFFFDDDFFFDDDFFFDDDFA.
    .ACEEECCCEEECCCEEECCCEEECCCEA.
    .AFDDDFFFDDDFFFDDDFFFDDDFFFDA.
    .AECCCEEECCCEEECCCEEECCCEEECA.
    ..AAAAAAAAAAAAAAAAAAAAAAAAAA..

sprite.room.staff_door:
  props:
    door: {sprite: sprite.prop.staff_door, x: 0}
