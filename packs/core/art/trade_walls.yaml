# Walls for the open boughs, the best rooms and the roots.

sprite.wall.veranda:
  palette: palette.storybook
  animations:
    night: {frames: [2]}
  pixels: |
    IIIIIIIIJJJJJJJJJJJJJIII GGGGGGGGHHHHHHHHHHHHHGGG
    IIIIIIIIIJJJJKJJKJJJJJII GGGGGGGGGHHHHIHHIHHHHHGG
    IIIIIIIIIJJJJJKJJJJJJJII GGGGGGGGGHHHHHIHHHHHHHGG
    IIIIIIIIIdJJJJJJJJJJJJJd GGGGGGGGGnHHHHHHHHHHHHHn
    ddddIddddddJJJJJJJJJJJdd nnnnGnnnnnnHHHHHHHHHHHnn
    ddddddddddddJJJJJJJJJddd nnnnnnnnnnnnHHHHHHHHHnnn
    ddddddddddddddddJddddddd nnnnnnnnnnnnnnnnHnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnwnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    dddddddddddddddddddddddd nnnnnnnnnnnnnnnnnnnnnnnn
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbYbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeeeeeeeeeeeeeeeeeeee bbbbbbbbbbbbbbbbbbbbbbbb
    eeeeeveeeeeeeeeeeeeeeeee bbbbbubbbbbbbbbbbbbbbbbb
    evvvvvvvvveeeeeeeeeeeeee buuuuuuuuubbbbbbbbbbbbbb
    EEEEEEEEEEEEEEEEEEEEEEEE EEEEEEEEEEEEEEEEEEEEEEEE
    EEEEEEEEEEEEEEEEEEEEEEEE EEEEEEEEEEEEEEEEEEEEEEEE
    BBBBBBBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBBBBBBB
    vvDDBvvvDDBvvvDDBVVVDDBv uuDDBuuuDDBuuuDDBGGGDDBu
    vvDDBvvvDDBvVVDDBVVVDDBv uuDDBuuuDDBuGGDDBGGGDDBu
    vvDDBvvvDDBvVVDDBVVVDDBv uuDDBuuuDDBuGGDDBGGGDDBu
    vvDDBvvvDDBVVVDDBVVVDDBv uuDDBuuuDDBGGGDDBGGGDDBu
    vvDDBvvvDDBVVVDDBVVVDDBv uuDDBuuuDDBGGGDDBGGGDDBu
    vvDDBvvvDDBVVVDDBVVVDDBv uuDDBuuuDDBGGGDDBGGGDDBu
    vvDDBvvvDDBVVVDDBVVVDDBv uuDDBuuuDDBGGGDDBGGGDDBu
    vvDDBvvvDDBVVVDDBVVVDDBv uuDDBuuuDDBGGGDDBGGGDDBu
    CCCCCCCCCCCCCCCCCCCCCCCC CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC CCCCCCCCCCCCCCCCCCCCCCCC

sprite.wall.starry:
  palette: palette.storybook
  pixels: |
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnndnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnwnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnYnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnndnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nwnnnnnnnnnnnnnnndnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    bbbbbbbbbbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbbbbbbbbbb
    EEEEEEEEEEEEEEEEEEEEEEEE
    EEEEEEEEEEEEEEEEEEEEEEEE
    BBBBBBBBBBBBBBBBBBBBBBBB
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    bbDDBbbbDDBbbbDDBbbbDDBb
    CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCCCCCCCCCC

sprite.wall.earth:
  palette: palette.storybook
  pixels: |
    MMMMMMMCMMMMMMMMCMMMMMMM
    MMMMMMMCMMMMMMMMCMMMMMMM
    MMMMMMMCMMMMMMMCMMMMMMMM
    MMMMMMMMCMMMMMMCMMMMMMMM
    MMMMMMMMCMMMMMMMMMMMMMMM
    MMMMMMMMCCMMMMMMMMMMMMMM
    MMMMMMMMCMCMMMMMMMMMmmmm
    MMMMMMMCMMMCMMMMMMMMmmmm
    MMMMMMMCMMMMMMMMMMMMMAAA
    MMMMMMCMMMMMMMMMMMMMMMMM
    MMMMMMCMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMhMMMMMMMMM
    MMMMmmmmMMMMMMMMMMMMMMMM
    MMMMmmmmMMMMMMMMMMMMMMMM
    MMMMMAAAMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMmmmmMMM
    MMMMMMMMMMMMMMMMMmmmmMMM
    MhhMMMMMMMMMMMMMMMAAAMMM
    MggMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMmmmmMMMMMMMMMMM
    MMMMMMMMMmmmmMMMMMMMMMMM
    MMMMMMMMMMAAAMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    MMMMMMMMMMMMMMMMMMMMMMMM
    AAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAAAAAAAA

sprite.wall.silk:
  palette: palette.storybook
  pixels: |
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQqQQxxxQQqQQxxxQQqQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQqQQxxxQQqQQxxxQQqQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    xxxQQQQQxxxQQQQQxxxQQQQQ
    OOOOOOOOOOOOOOOOOOOOOOOO
    wwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwww
    wwxxxxxxxxwwwwxxxxxxxxww
    wwxxxxxxxxwwwwxxxxxxxxww
    wwxxxxxxxxwwwwxxxxxxxxww
    wwxxxxxxxxwwwwxxxxxxxxww
    wwxxxxxxxxwwwwxxxxxxxxww
    wwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwww
