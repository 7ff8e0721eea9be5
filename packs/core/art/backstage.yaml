# The back layer: the framework behind the rooms, and how it looks from the front.

sprite.backstage.passage:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAAAAAAAAAAAA
    EjEEEEEEEEEEEEEEEEEEEEEE
    CCCCCCCCCCCCCCCCCCCCCCCC
    AAAAAAAAAAAAAAAAAAAAAAAA
    DCA.......CDA...........
    DCA......CDA............
    DCA.....CDA.............
    DCA....CDA..............
    DCA...CDA...............
    DCA...CDA...............
    DCA..CDA................
    DCA.CDA.................
    DCACDA..................
    DCADA...................
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................
    AAAAAAAAAAAAAAAAAAAAAAAA
    FFFFFFFFFFFFFFFFFFFFFFFF
    DDDDDDDDDDDDDDDDDDDDDDDD
    GuuuuuGuuuuuGuuuuuGuuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    GUuuuuGUuuuuGUuuuuGUuuuu
    BBBBBBBBBBBBBBBBBBBBBBBB
    AAAAAAAAAAAAAAAAAAAAAAAA
    DCA.....................
    DCA.....................
    DCA.....................
    DCA.....................

sprite.backstage.lamp:
  palette: palette.storybook
  glow: 30
  pixels: |
    ...h...
    ...h...
    ...h...
    ..kkk..
    .khhhk.
    kihhhgk
    .kOYOk.
    .kYwYk.
    .kOYOk.
    ..kkk..

sprite.backstage.aprons:
  palette: palette.storybook
  pixels: |
    kDDDDDDDDDDDDDDk
    kBBiBBBBiBBBBiBk
    .kwkwkkdkdkkkEk.
    .kwwwkkdddk.kEk.
    .kwwwkkdddk.kEk.
    kwwwwwkcdcdkkEk.
    kwxxxwkddddkkEk.
    kwxwxwkcdcdkFFFk
    kwwwwwkddddkFOFk
    kxwxwxkkkkkkOFOk
    .kkkkk.....kOkOk

sprite.backstage.slate:
  palette: palette.storybook
  pixels: |
    AAAAAAAAAAAAAA
    AEEEEEEEEEEEEA
    AEGGGGGGGGGGEA
    AEGjjjGjGjjGEA
    AEGGGGGGGGGGEA
    AEGjjGjjjGGGEA
    AEGGGGGGGGQGEA
    AEGjjjjGGQQQEA
    AEGGGGGGGGGGEA
    AEEEEEEEEEEEEA
    AAAAAAAAAAAAAA

sprite.backstage.pegs:
  props:
    aprons: {sprite: sprite.backstage.aprons, x: 1, y: 18}

sprite.backstage.rota:
  props:
    slate: {sprite: sprite.backstage.slate, x: 1, y: 18}
    sack: {sprite: sprite.prop.sack, x: 5, y: 4}

sprite.backstage.casks:
  props:
    barrel: {sprite: sprite.prop.barrel, x: 0, y: 4}

sprite.backstage.stairs:
  palette: palette.storybook
  glow: 36
  pixels: |
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDGGuGGGGuGGEDGkDCA
    ADCkGEDFFFFFFFFFFEDGkDCA
    ADCkGEDDDDDDDDDDDEDGkDCA
    ADCkGEDkkkkkkkkkkEDGkDCA

sprite.backstage.facade:
  palette: palette.storybook
  pixels: |
    BDDDDDDDDDDDDDDDDDDDDDDD
    BCCCCCCCCCCCCCCCCCCCCCCC
    BCCCCCCCCCCCCCCCCCCCCCCC
    BCCCCCCCCCCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDDDDDDDBDDDDDDDDDDDD
    CCCCCCCCCCCBCCCCCCCCCCCC
    CCCCCCCCCCCBCCCCCCCCCCCC
    CCCCCCCCCCCBCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDDDDDDDDDDDDDDDDDDBD
    CCCCCCCCCCCCCCCCCCCCCCBC
    CCCCCCCCCCCCCCCCCCCCCCBC
    CCCCCCCCCCCCCCCCCCCCCCBC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDDDDDBDDDDDDDDDDDDDD
    CCCCCCCCCBCCCCCCCCCCCCCC
    CCCCCCCCCBCCCCCCCCCCCCCC
    CCCCCCCCCBCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDDDDDDDDDDDDDDDDBDDD
    CCCCCCCCCCCCCCCCCCCCBCCC
    CCCCCCCCCCCCCCCCCCCCBCCC
    CCCCCCCCCCCCCCCCCCCCBCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDDDBDDDDDDDDDDDDDDDD
    CCCCCCCBCCCCCCCCCCCCCCCC
    CCCCCCCBCCCCCCCCCCCCCCCC
    CCCCCCCBCCCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDDDDDDDDDDDDDDBDDDDD
    CCCCCCCCCCCCCCCCCCBCCCCC
    CCCCCCCCCCCCCCCCCCBCCCCC
    CCCCCCCCCCCCCCCCCCBCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB
    DDDDDBDDDDDDDDDDDDDDDDDD
    CCCCCBCCCCCCCCCCCCCCCCCC
    CCCCCBCCCCCCCCCCCCCCCCCC
    CCCCCBCCCCCCCCCCCCCCCCCC
    BBBBBBBBBBBBBBBBBBBBBBBB

sprite.backstage.window:
  palette: palette.storybook
  glow: 16
  animations:
    night: {frames: [2]}
  pixels: |
    ...AAAAAAAAAA... ...AAAAAAAAAA...
    AAAAEEEEEEEEAAAA AAAAEEEEEEEEAAAA
    AUuAEnnEEnnEAUuA AUuAEOOEEOOEAUuA
    AUuAEnbEEbnEAUuA AUuAEOYEEYOEAUuA
    AUuAEEEEEEEEAUuA AUuAEEEEEEEEAUuA
    AUuAEnnEEnnEAUuA AUuAEOOEEOOEAUuA
    AUuAEbnEEnnEAUuA AUuAEYOEEOOEAUuA
    AUuAEnnEEnnEAUuA AUuAEOOEEOOEAUuA
    AAAAEEEEEEEEAAAA AAAAEEEEEEEEAAAA
    ..AFFFFFFFFFFA.. ..AFFFFFFFFFFA..
    ..AAAAAAAAAAAA.. ..AAAAAAAAAAAA..
