# Small signs, and the stand-in for a tile with no art.

sprite.sign.heart:
  palette: palette.storybook
  pixels: |
    ..kk.kk..
    .kRRkRRk.
    kRwQRRRRk
    kRQRRRRrk
    kRRRRRRrk
    .kRRRRrk.
    ..kRRrk..
    ...krk...
    ....k....

sprite.sign.food:
  palette: palette.storybook
  pixels: |
    ....kkk..
    ...koook.
    ..koYOoRk
    ..koOooRk
    ..koooRRk
    .kkxRRrk.
    kwwxkkk..
    .kwk.....
    ..k......

sprite.sign.air:
  palette: palette.storybook
  pixels: |
    ...nnn...
    ..ndddn..
    .ndWWddn.
    ndWeddcdn
    ndWdddcdn
    ndddddcdn
    .nddccdn.
    ..ndddn..
    ...nnn...

sprite.sign.house:
  palette: palette.storybook
  pixels: |
    ....k....
    ...kRk...
    ..kRRrk..
    .kRRRRrk.
    kRRRRrrrk
    .kwwwwxk.
    .kcwCCxk.
    .kwwCCxk.
    ..kkkkk..

sprite.sign.expedition:
  palette: palette.storybook
  pixels: |
    .....kkk...
    ....kERRk..
    ....kEwk...
    ...kwEwwk..
    ..kwwEwwwk.
    .kwxxExxxxk
    .kkkkEkkkk.
    kFFFFFFFFFk
    .kDDDDDDCk.
    kdcCCCCCcdk
    .kkkkkkkkk.

sprite.sign.cracks:
  palette: palette.storybook
  pixels: |
    ................ ................ ................ ..k.........k...
    ................ ................ ...........k.... ..k....k...kZ...
    ................ ................ ...k......kZ.... ..Zk...k..kZ....
    ................ ..........k..... ...k......k..... ...k..kZ..kkk...
    ................ ....k....kZ..... ...Zk....kZ..... ...Zk.Z..kZZZkk.
    .........k...... ....Zk...k...... ....Zk...k...... .kk.Zk...k...ZZ.
    ......k.kZ...... .....Zk.kZ...... .....Zk.kZ...... .ZZkkZk.kZ......
    ......Zkk....... ......Zkkkk..... ......Zkkkk..... ...ZZ.Zkkkk.....
    .......kZ....... .......kZZZk.... .......kZZZkkk.. .......kZZZkkkk.
    ......kZ........ ......kZ...Z.... ..kk..kZk..ZZZ.. kkkk..kZk..ZkZZ.
    ......Z......... .....kZ......... ..ZZkkZ.k....... ZZZZkkZ.k...k...
    ................ .....k.......... ....Zk..Zk...... ....Zk..Zk.kZ...
    ................ .....Z.......... ....kZ...k...... ....kZ...k.Z....
    ................ ................ ...kZ....Z...... ...kZ....Zk.....
    ................ ................ ...Z............ ..kZ......k.....
    ................ ................ ................ ..k.......Zk....

sprite.object.unknown:
  palette: palette.storybook
  pixels: |
    ................
    ..AAAAAAAAAAAA..
    .AFFFFFFFFFFFFA.
    .AFEEEEEEEEEEDA.
    .AFEEEEEEEEEEDA.
    .AFFFFFFFFFFFDA.
    .AEjEEEEEEEEjDA.
    .AEEEBBBBBBEEDA.
    .AEBCEECCEECCDA.
    .AEBCCCEECCCCDA.
    .AEBCEECCEECCDA.
    .AEEECCCCCCEEDA.
    .AEjEEEEEEEEjDA.
    zACCCCCCCCCCCCAz
    zzAAAAAAAAAAAAzz
    ...zzzzzzzzzz...
