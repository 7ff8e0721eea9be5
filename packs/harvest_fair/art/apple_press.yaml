# yaml-language-server: $schema=../../../schemas/json/content.schema.json
# One picture of our own, in core's colours, set among core's furniture.

sprite.prop.apple_press:
  palette: palette.storybook
  pixels: |
    .....kkkkkkkkkkkk.....
    ....kFEEEEEEEEEEDk....
    .....kkkkkihkkkkk.....
    .........kihk.........
    .kkkkkkkkkhgkkkkkkkkk.
    kFEEEEEEEEEEEEEEEEEEDk
    kDDDDDDDDDDDDDDDDDDDCk
    .kDCkkkkkkihkkkkkkDCk.
    .kDCk....khgk....kDCk.
    .kDCk....kihk....kDCk.
    .kDCk.kkkkhgkkkk.kDCk.
    .kDCkkFEEEEEEEEDkkDCk.
    .kDCkRoRkKJkRRokRkDCk.
    .kDCkrRrRJIRrRrRrkDCk.
    .kDCkECECECECECECkDCk.
    .kDCkihhhhhhhhhhgkDCk.
    .kDCkECECECECECECkDCk.
    .kDCkEODCECEOECECkDCk.
    .kDCkihhhhhhhhhhgkDCk.
    .kDCkDODCDODODCDOkDCk.
    kkkkkkkkkkkkkkkkkkkkkk
    kFEEEEEEEkOOkEEEEEEEDk
    kkDCkkkkkkYOkkkkkkDCkk
    .kDCk....kYOk....kDCk.
    .kDCk...kjiihk...kDCk.
    .kkkk...kkkkkk...kkkk.

sprite.room.apple_press:
  wall: sprite.wall.boards
  props:
    bunting: {sprite: sprite.prop.bunting, x: 26, y: 29}
    more_bunting: {sprite: sprite.prop.bunting, x: 70, y: 29}
    barrel: {sprite: sprite.prop.barrel, x: 85, y: 4}
    crate: {sprite: sprite.prop.crate, x: 11, y: 4}
    press: {sprite: sprite.prop.apple_press, x: 48, y: 4}
  spots:
    - {x: 28, y: 4}
    - {x: 68, y: 4, flip: true}
